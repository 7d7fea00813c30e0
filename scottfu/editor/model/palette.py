"""The editor's palette: everything that can be placed, listed from the rules."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from scottfu.data.checks.level_checks import holdable_names
from scottfu.data.fighters import Role
from scottfu.data.level_format import (
    Arrival,
    Checkpoint,
    Doorway,
    Enemy,
    Entrance,
    Fight,
    Ground,
    Hazard,
    Item,
    Line,
    Prop,
    Section,
    SetPiece,
    TipPlace,
    Trigger,
    Wave,
    Zone,
)
from scottfu.data.rules import Rules, load_rules
from scottfu.language import N_, NP_

FIRST_LINE = Line("Hello, world!")
_FIRST_WIDTHS = {"pit": 80, "platform": 160, "wall": 80, "door": 30}
_FIRST_HEIGHT = 70
_FIRST_REACH = 300
_ONE_AT_A_TIME = ("fights", "sections", "checkpoints", "zones", "tips", "triggers", "doorways")


class Stamp(NamedTuple):
    """A thing from the palette, ready to be placed."""

    part: str
    """The level's list for it."""
    thing: Any

    @property
    def repeats(self) -> bool:
        """Whether it stays in hand once put down. Nobody wants two fights in one place."""
        return self.part not in _ONE_AT_A_TIME


class Tab(NamedTuple):
    """One tab of the palette."""

    name: str
    advice: str
    stamps: tuple[Stamp, ...]


def palette(rules: Rules) -> list[Tab]:
    """A level's own enemies come first in their tabs."""
    things, usual = rules.things, load_rules(rules.name).fighters

    def fighters(*roles: Role) -> list[Stamp]:
        cast = ((name, kind) for name, kind in rules.fighters.items() if kind.role in roles)
        ordered = sorted(cast, key=lambda e: (e[0] in usual, roles.index(e[1].role), e[1].points))
        return [Stamp("enemies", Enemy(name, 0)) for name, _ in ordered]

    def ground(shape: str) -> list[Stamp]:
        names = (name for name, kind in things.terrain.items() if kind.shape == shape)
        return [Stamp("terrain", _ground(name, rules)) for name in names]

    def each(part: str, sort: type, names: Iterable[str], *more: int) -> list[Stamp]:
        return [Stamp(part, sort(name, 0, *more)) for name in names]

    special = [
        Stamp("fights", Fight(0, (Wave((Arrival(plainest_enemy(rules)),)),))),
        Stamp("checkpoints", Checkpoint("Checkpoint", 0)),
        Stamp("sections", Section("New Place", 0, "park")),
        *each("tips", TipPlace, list(things.tips)[:1], _FIRST_REACH),
        Stamp("triggers", Trigger(0)),
        *(Stamp("doorways", Doorway(name, 0, "")) for name in list(things.entrances)[:1]),
    ]
    # Translators: the palette's tabs, and what is said of each. All fourteen share one line, so
    # keep to about 9 letters. Props are things to smash, and Scenes are moving scenery.
    tabs = (
        (
            NP_("palette", "ENEMIES"),
            N_("They attack when the hero comes near."),
            fighters(Role.ENEMY, Role.RIVAL),
        ),
        (
            NP_("palette", "BOSSES"),
            N_("Beat every boss to win."),
            fighters(Role.BOSS, Role.CAPTIVE),
        ),
        (
            NP_("palette", "ENTRANCES"),
            N_("Enemies come out of them."),
            each("entrances", Entrance, things.entrances),
        ),
        (
            NP_("palette", "ITEMS"),
            N_("They float where you put them."),
            each("items", Item, things.items),
        ),
        (NP_("palette", "WEAPONS"), N_("Punch picks one up."), each("items", Item, things.weapons)),
        (
            NP_("palette", "PROPS"),
            N_("Most can be smashed, and can hide a prize."),
            each("props", Prop, things.props),
        ),
        (NP_("palette", "WALLS"), N_("They can be climbed and stood on."), ground("wall")),
        (NP_("palette", "PLATFORMS"), N_("The hero jumps up through them."), ground("platform")),
        (NP_("palette", "PITS"), N_("Falling in costs a life."), ground("pit")),
        (
            NP_("palette", "HAZARDS"),
            N_("They hurt enemies too."),
            each("hazards", Hazard, things.hazards),
        ),
        (NP_("palette", "DOORS"), N_("Each comes with its key."), ground("door")),
        (
            NP_("palette", "WEATHER"),
            N_("It lasts along the blue bar."),
            each("zones", Zone, things.zones, _FIRST_REACH),
        ),
        (
            NP_("palette", "SCENES"),
            N_("They are only seen, and a trigger can make them play."),
            each("set_pieces", SetPiece, things.set_pieces),
        ),
        (
            NP_("palette", "SPECIAL"),
            N_("Fights shut the hero in. Triggers make things happen."),
            special,
        ),
    )
    allowed = ("enemies", "items", *rules.tuning.level_parts)
    return [
        Tab(name, advice, usable)
        for name, advice, stamps in tabs
        if (usable := tuple(stamp for stamp in stamps if stamp.part in allowed))
    ]


def plainest_enemy(rules: Rules) -> str:
    """The one with the most looks, who is made to come in crowds."""
    enemies = (name for name in holdable_names(rules) if not rules.fighters[name].minion)
    return max(enemies, key=lambda name: len(rules.fighters[name].looks))


def _ground(name: str, rules: Rules) -> Ground:
    kind = rules.things.terrain[name]
    width = None if kind.width else _FIRST_WIDTHS[kind.shape]
    return Ground(name, 0, width, None if kind.height or kind.shape == "pit" else _FIRST_HEIGHT)
