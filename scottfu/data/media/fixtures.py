"""The format of fixtures: the glass, signs, puddles and onlookers that react to a fight.

They are only seen and heard, and change no rule. Distances are in pixels.
"""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, field

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.moves import Count, Positive
from scottfu.data.reader.problems import unknown

BURSTS_SHEET = "fixtures"

Cause = Literal[
    "step",
    "blow",
    "heavy_blow",
    "flight",
    "crash",
    "knock_out",
    "combo",
    "clean_build",
    "super",
    "hero_down",
]
"""Something in a fight that a fixture may answer."""


class FixtureState(Record, frozen=True):
    """One thing that a fixture does, and what it shows and plays on beginning it."""

    clip: str = ""
    """It is drawn as `KIND_CLIP`. By default this is the state's own name."""
    then: str = ""
    """The state that follows by itself. Without one, this state lasts."""
    ticks: Count = 0
    """Until `then`, with the clip looping. By default the clip plays once."""
    sound: str = ""
    gain: float = 0.5
    burst: str = ""
    """A clip of `BURSTS_SHEET`, played once where the cause met the fixture."""
    burst_in_front: bool = False
    glows: bool = False
    """The setting's tint does not dim it."""
    calm: str = ""
    """The state that stands in for this one with the calm assist."""


class Trigger(Record, frozen=True):
    """A change of state, and what sets it off."""

    states: tuple[str, ...] = field(name="from")
    by: tuple[Cause, ...]
    to: str
    within: Count = 0
    """How far outside the fixture's outline the cause may be."""


class Manner(Record, frozen=True):
    """How some kinds of fixture behave: a state machine, which starts in its first state."""

    states: Annotated[dict[str, FixtureState], Meta(min_length=1)]
    triggers: tuple[Trigger, ...]
    """The first that fits is taken."""
    turns: bool = False
    """It faces the nearest hero."""

    def __post_init__(self) -> None:
        named = [name for each in self.states.values() for name in (each.then, each.calm) if name]
        named += [name for each in self.triggers for name in (*each.states, each.to)]
        _require("state", named, self.states)
        for state in self.states:
            self.outcome(state)

    @property
    def start(self) -> str:
        return next(iter(self.states))

    def outcome(self, state: str) -> str:
        """The state that it comes to rest in, if it is left alone."""
        for _ in self.states:
            if not self.states[state].then:
                return state
            state = self.states[state].then
        raise ValueError(f"the state {state} never comes to rest")


class FixtureKind(Record, frozen=True):
    """Its clips are named after it. One with just its name, if any, is drawn behind the others."""

    sheet: str
    manner: str
    width: Positive
    height: Count
    set_back: Count = 46
    """How far behind the fighters' line it stands."""
    burst_height: Count = 0


class Furnishing(Record, frozen=True):
    """The fixtures of one setting."""

    groups: Annotated[
        tuple[Annotated[tuple[str, ...], Meta(min_length=1)], ...], Meta(min_length=1)
    ]
    """Of kinds. The groups come in turn, and so do the kinds in each, where there is room."""
    tint: Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
    period: Positive
    """Each stretch of this length has one fixture at most."""

    @property
    def kinds(self) -> list[str]:
        return [name for group in self.groups for name in group]


class Fixtures(Record, frozen=True):
    """All that `assets/fixtures.json` holds."""

    manners: dict[str, Manner]
    kinds: dict[str, FixtureKind]
    settings: dict[str, Furnishing]

    def __post_init__(self) -> None:
        _require("manner", (each.manner for each in self.kinds.values()), self.manners)
        for each in self.settings.values():
            _require("fixture", each.kinds, self.kinds)

    def sheets_of(self, setting: str) -> set[str]:
        if setting not in self.settings:
            return set()
        return {BURSTS_SHEET, *(self.kinds[name].sheet for name in self.settings[setting].kinds)}


def _require(noun: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in sorted(set(names).difference(known)):
        raise ValueError(unknown(noun, name, list(known)))


@CATALOG.cached
def load_fixtures() -> Fixtures:
    return load_content(Fixtures, Content.FIXTURES)
