"""The rows that choose a language. Each language goes by its own name."""

from dataclasses import dataclass
from functools import partial

from scottfu.data.languages import known_codes
from scottfu.language import N_, NP_, current
from scottfu.language.formats import own_name
from scottfu.screens.stack import Services
from scottfu.ui.rows import Choice, Pick

_NOTE = N_("All languages but English are machine translations.")
_NARROW = 300


@dataclass
class _LanguageRow(Choice):
    """It suits half the screen, and looks up only the name that it shows, since each is slow."""

    @property
    def value_name(self) -> str:
        return own_name(str(self.read()))

    @property
    def value_width(self) -> int:
        return _NARROW


def language_list(services: Services) -> list[Pick]:
    def pick(code: str | None, label: str, note: str) -> Pick:
        choice = services.preferences.language
        return Pick(label, note, partial(_choose, services, code), lambda: choice.chosen == code)

    follows = N_("The language of your computer or browser.")
    return [
        pick(None, NP_("language", "Automatic"), follows),
        *(pick(code, own_name(code), _NOTE) for code in known_codes()),
    ]


def language_row(services: Services) -> Choice:
    """All of them in one row, which shows the one in use."""
    return _LanguageRow(
        N_("Language"),
        _NOTE,
        {code: code for code in known_codes()},
        lambda: services.preferences.language.chosen or current().code,
        partial(_choose, services),
    )


def _choose(services: Services, code: object) -> None:
    services.preferences.choose_language(code if isinstance(code, str) else None)
    services.audio.play("menu_move")
