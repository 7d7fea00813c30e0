"""A setting as the player is offered it, in Options and on the first launch."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from scottfu.language import N_, joined
from scottfu.screens.stack import Services
from scottfu.ui.rows import Choice, Switch

ON_OFF: Mapping[object, str] = {False: N_("Off"), True: N_("On")}

# Translators: it follows what an option does. A * beside a high score shows that it had help.
_SCORES = {True: N_("Marks scores with a *."), False: N_("Does not mark scores.")}


class Option(NamedTuple):
    """Its words, where it is kept in `Settings`, and the name of each of its values."""

    label: str
    section: str
    key: str
    note: str
    names: Mapping[object, str] = ON_OFF

    def row(
        self,
        services: Services,
        then: Callable[[object], None] | None = None,
        kind: type[Choice] = Choice,
    ) -> Choice:
        """`then` is given each new value, once it is in effect. On or off is always a switch."""

        def read() -> object:
            return getattr(getattr(services.preferences.now, self.section), self.key)

        def write(value: object) -> None:
            services.preferences.change(self.section, **{self.key: value})
            services.audio.play("menu_move")
            if then:
                then(value)

        kind = Switch if self.names is ON_OFF else kind
        return kind(self.label, self.note, dict(self.names), read, write)


def scored(note: str, *, marks: bool) -> str:
    """The note, and whether the option marks a score."""
    return joined(" ", note, _SCORES[marks])
