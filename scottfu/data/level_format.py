"""What a level file holds. The docstrings and descriptions here go into its JSON Schema."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from scottfu.data.reader.conform import Name
from scottfu.data.reader.parts import parts_of
from scottfu.data.rules import SCREEN_WIDTH, Rules
from scottfu.data.words import verbatim, words

FIRST_FORMAT, LEVEL_FORMAT = 1, 2
LONGEST_LEVEL = 1_000_000
MOST_THINGS = 5000
LONGEST_NAME = 80
HIGHEST, HIGHEST_IF_TALL = 260, 2000
LONGEST_LINE, MOST_LINES = 90, 6
MOST_LEGS, MOST_COPIES = 20, 24
MOST_MOVERS, MOST_BELTS = 200, 40
"""In a level. Each works on everything near it on every tick."""
FASTEST_PLATFORM = 12
"""Units a tick, across and up together."""
LOWEST_PLATFORM = 10
NARROWEST, WIDEST = 30, 4000
WIDEST_FIGHT = 2 * SCREEN_WIDTH
LONGEST_DELAY = 3600
MOST_MINIONS_AT_ONCE, MOST_MINIONS_SCORED = 8, 200
MOST_VARIANTS, MOST_COLORS = 200, 3
SIZES, SPEEDS, HEALTHS = range(75, 151), range(50, 201), range(1, 1000)
"""Of a variant. The first two are percentages."""
NO_WEAPON = "none"
ENTRANCE_MARGIN = 30
"""An entrance opens only if it is this far inside the screen."""
SECTION_ENTRANCE = 70
"""How far into a section the hero starts it."""


def one_of(names: str) -> Meta:
    """Marks a name that must be in one of the lists of `known_names`."""
    return Meta(extra={"one_of": names}, extra_json_schema={"$ref": f"#/$defs/{names}_names"})


# A field of one of these types is checked, and described in the schema, wherever it is in a level.
Position = Annotated[
    int, Meta(ge=0, description="World units from the level's left edge.", extra={"x": True})
]
Height = Annotated[int, Meta(ge=0, le=HIGHEST_IF_TALL, description="World units above the ground.")]
Ticks = Annotated[int, Meta(ge=0, le=LONGEST_DELAY, description="Sixtieths of a second.")]
ShownName = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
EnemyName = Annotated[Name, one_of("enemy")]
ItemName = Annotated[Name, one_of("item")]
SceneryName = Annotated[Name, one_of("scenery")]
RulesName = Annotated[Name, one_of("rules")]
MusicName = Annotated[Name, one_of("music")]
OnlyFrom = Annotated[
    Annotated[Name, one_of("difficulty")] | None,
    Meta(description="Left out on any easier difficulty."),
]
Seconds = Annotated[
    Annotated[int, Meta(ge=10, le=3600)] | None,
    Meta(description="The time allowed to reach the next checkpoint, or a life is lost."),
]
NewName = Annotated[Name, Meta(min_length=1, max_length=40, description="What levels call it.")]
_MANY = Meta(max_length=MOST_THINGS)
_FlagName = Annotated[Name, Meta(min_length=1, max_length=LONGEST_NAME)]
SetFlag = Annotated[_FlagName, Meta(extra={"sets": True}, description="A flag that it sets.")]
ReadFlag = Annotated[_FlagName, Meta(extra={"reads": True}, description="A flag that it heeds.")]
Tall = Annotated[bool, Meta(description="Things may be far higher, and the camera climbs.")]
Distance = Annotated[int, Meta(ge=-WIDEST, le=WIDEST)]
Speech = Annotated[str, Meta(min_length=1, max_length=LONGEST_LINE)]


def _within(numbers: range, description: str) -> Meta:
    return Meta(ge=numbers[0], le=numbers[-1], description=description)


class _Part(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The base of a level's types. Keys at their defaults are not written."""


class Conditional(_Part, frozen=True, kw_only=True):
    """The base of those that can be there only if one flag is set, or only until another is."""

    only_if: ReadFlag | None = field(default=None, name="if")
    unless: ReadFlag | None = None

    def is_there(self, flags: Container[str]) -> bool:
        return (self.only_if is None or self.only_if in flags) and self.unless not in flags


class Enemy(_Part, frozen=True):
    """A fighter and where he starts."""

    kind: EnemyName
    x: Position
    ambush_at: Annotated[
        Position | None, Meta(description="He plays dead until the hero gets this far.")
    ] = None
    y: Height = 0
    only_from: OnlyFrom = None
    only_if: Annotated[ReadFlag | None, Meta(description="He drops in once it is set.")] = field(
        default=None, name="if"
    )
    sets: Annotated[SetFlag | None, Meta(description="Once all who set it are beaten.")] = None


class Variant(_Part, frozen=True):
    """A new kind of enemy: one of the game's, with these changes."""

    kind: NewName
    like: EnemyName
    name: (
        Annotated[
            str,
            words("A fighter's name, as over his health bar."),
            Meta(min_length=1, max_length=24),
        ]
        | None
    ) = None
    title: Annotated[
        Annotated[str, Meta(max_length=50)] | None,
        words("Under a boss's name as he enters."),
        Meta(description="Under a boss's name."),
    ] = None
    look: Annotated[Name | None, Meta(description="Which one, of a kind that has several.")] = None
    colors: Annotated[
        tuple[Name | None, ...],
        Meta(max_length=MOST_COLORS, description='For his main colours: "red" or "#ff0000".'),
    ] = ()
    size: Annotated[int, _within(SIZES, "In percent.")] | None = None
    health: Annotated[int, _within(HEALTHS, "On Normal.")] | None = None
    speed: Annotated[int, _within(SPEEDS, "Of his walk and his turns, in percent.")] = 100
    behaviours: Annotated[tuple[Annotated[Name, one_of("behaviour")], ...], _MANY] = ()
    without: Annotated[tuple[Annotated[Name, one_of("behaviour")], ...], _MANY] = ()
    weapon: Annotated[Name, one_of("weapon")] | None = None
    boss: bool | None = None


Variants = Annotated[tuple[Variant, ...], Meta(max_length=MOST_VARIANTS)]


class Item(_Part, frozen=True):
    """Something to pick up."""

    kind: ItemName
    x: Position
    y: Height = 0
    returns: Annotated[bool, Meta(description="It comes back, for a power-up that is needed.")] = (
        False
    )


class Prop(_Part, frozen=True):
    """Something to break or to buy from."""

    kind: Annotated[Name, one_of("prop")]
    x: Position
    y: Height = 0
    holds: ItemName | None = None
    returns: Annotated[bool, Meta(description="What it holds comes back once taken.")] = False
    sets: SetFlag | None = None


class Leg(_Part, frozen=True):
    """Part of a path: so far right and up, in so long. With neither, it is a pause."""

    ticks: Annotated[int, Meta(ge=1, le=LONGEST_DELAY)]
    right: Distance = 0
    up: Distance = 0
    eased: Annotated[bool, Meta(description="It starts and stops gently.")] = False
    waits_for: ReadFlag | None = None


class Motion(_Part, frozen=True):
    """A platform's path. One that repeats begins again from where the platform was put."""

    legs: Annotated[tuple[Leg, ...], Meta(min_length=1, max_length=MOST_LEGS)]
    repeats: bool = False
    copies: Annotated[
        int,
        Meta(ge=1, le=MOST_COPIES, description="How many follow each other round, evenly spaced."),
    ] = 1
    offset: Annotated[Ticks, Meta(description="How far along it starts.")] = 0


class Ground(Conditional, frozen=True):
    """A pit, wall, platform or door, from its left edge. Some kinds have a size of their own."""

    kind: Annotated[Name, one_of("terrain")]
    x: Position
    width: Annotated[int, Meta(ge=NARROWEST, le=WIDEST)] | None = None
    height: Annotated[int, Meta(ge=LOWEST_PLATFORM, le=HIGHEST_IF_TALL)] | None = None
    moves: Motion | None = None
    sets: SetFlag | None = None


class Hazard(Conditional, frozen=True):
    """It hurts whoever touches it while it is active."""

    kind: Annotated[Name, one_of("hazard")]
    x: Position
    y: Height = 0
    offset: Annotated[Ticks, Meta(description="How far into its cycle it starts.")] = 0


class Arrival(_Part, frozen=True):
    """An enemy who joins a fight."""

    kind: EnemyName
    side: Literal["left", "right", "above", "entrance"] = "right"
    after: Ticks = 0
    phase: Annotated[
        int,
        Meta(ge=0, le=9, description="He waits until a boss has raged this often, or all he will."),
    ] = 0
    only_from: OnlyFrom = None


class Minions(_Part, frozen=True):
    """Light enemies who keep coming while a wave lasts. It does not wait for them to be beaten."""

    kinds: Annotated[
        tuple[EnemyName, ...], Meta(min_length=1, max_length=20, description="They come in turn.")
    ]
    at_once: Annotated[
        int, Meta(ge=1, le=MOST_MINIONS_AT_ONCE, description="How many are up at a time.")
    ] = 4
    scored: Annotated[
        int, Meta(ge=0, le=MOST_MINIONS_SCORED, description="Any after so many give no points.")
    ] = 12


class Wave(_Part, frozen=True):
    """It ends when everyone in it is down at once, or when its bosses are."""

    enemies: Annotated[tuple[Arrival, ...], Meta(min_length=1, max_length=40)]
    minions: Minions | None = None
    sets: SetFlag | None = None
    phases: Annotated[
        tuple[SetFlag, ...], Meta(max_length=9, description="A flag for each rage of its boss.")
    ] = ()


class Fight(Conditional, frozen=True):
    """The heroes are kept to this ground, from x on, until every wave is beaten."""

    x: Position
    waves: Annotated[tuple[Wave, ...], Meta(min_length=1, max_length=100)]
    music: MusicName | None = None
    width: Annotated[int, Meta(ge=SCREEN_WIDTH, le=WIDEST_FIGHT)] = SCREEN_WIDTH
    y: Height = 0
    sets: SetFlag | None = None


class Entrance(Conditional, frozen=True):
    """Enemies come out of it: those of a fight that has it on screen, and any that it holds."""

    kind: Annotated[Name, one_of("entrance")]
    x: Position
    holds: Annotated[
        tuple[EnemyName, ...], Meta(max_length=8, description="They come out as a hero nears.")
    ] = ()
    y: Height = 0


class Doorway(Conditional, frozen=True):
    """The way into a room. It is drawn as an entrance of that kind."""

    kind: Annotated[Name, one_of("entrance")]
    x: Position
    to: Annotated[ShownName, verbatim(), Meta(description="The name of a section that is a room.")]
    y: Height = 0
    key: ItemName | None = None


class Section(_Part, frozen=True):
    """From x on, the level has this scenery. It starts with a checkpoint and has no way back."""

    name: Annotated[ShownName, words("The name of a place, on the HUD. Keep it short.")]
    x: Position
    scenery: SceneryName
    seconds: Seconds = None
    tall: Tall = False
    room: Annotated[bool, Meta(description="It is off the way, behind a doorway.")] = False


class Checkpoint(_Part, frozen=True):
    """Refills health, and is where a saved game or a continue starts."""

    name: Annotated[ShownName, words("The name of a checkpoint.")]
    x: Position
    seconds: Seconds = None


class Zone(Conditional, frozen=True):
    """Wind, darkness or the like, while a hero is between x and until."""

    kind: Annotated[Name, one_of("zone")]
    x: Position
    until: Position


class TipPlace(_Part, frozen=True):
    """A prompt that may be shown between x and until."""

    kind: Annotated[Name, one_of("tip")]
    x: Position
    until: Position | None = None


class Line(_Part, frozen=True):
    """A speech bubble. It comes from a fighter on screen or, with an x, from that place."""

    text: Annotated[Speech, words("A speech bubble.")]
    who: Annotated[Name, one_of("speaker")] = "hero"
    x: Position | None = None
    y: Height = 0
    by_hero: Annotated[
        dict[
            Annotated[Name, one_of("hero")],
            Annotated[Speech, words("A speech bubble, when this hero is played.")],
        ],
        Meta(description="What is said in its place, by who plays."),
    ] = {}


class Trigger(Conditional, frozen=True):
    """It goes off once, when a hero in its section is this far on and this high."""

    x: Position
    y: Height = 0
    until: Position | None = None
    after: Ticks = 0
    sets: SetFlag | None = None
    says: Annotated[tuple[Line, ...], Meta(max_length=MOST_LINES)] = ()
    drops: Annotated[ItemName | None, Meta(description="It falls from above at x.")] = None
    anywhere: Annotated[bool, Meta(description="It does not matter where the hero is.")] = False
    takes: Annotated[ItemName | None, Meta(description="It waits for a hero to pick one up.")] = (
        None
    )
    wins: Annotated[bool, Meta(description="The level is won, whoever is left.")] = False


class SetPiece(Conditional, frozen=True):
    """Something that is only seen. It idles until its flag is set, and then plays."""

    kind: Annotated[Name, one_of("set_piece")]
    x: Position
    y: Height = 0
    waits_for: ReadFlag | None = None
    mirrored: bool = False


class Exit(_Part, frozen=True):
    """One way of a fork. The heroes choose by walking off that side, once the level is won."""

    side: Literal["left", "right"]
    name: Annotated[ShownName, words("On a sign at a fork in the road.")]
    sets: SetFlag


class Level(_Part, frozen=True):
    """A Scott Fu level. Beat every boss to win or, if there is none, reach the right edge."""

    format: Annotated[int, Meta(ge=FIRST_FORMAT, le=LEVEL_FORMAT)]
    name: Annotated[ShownName, words("A stage's name.")]
    scenery: SceneryName
    length: Annotated[int, Meta(ge=SCREEN_WIDTH, le=LONGEST_LEVEL)]
    start: Position
    rules: Annotated[RulesName | None, Meta(description="How it is played without --mode.")] = None
    enemies: Annotated[tuple[Enemy, ...], _MANY] = ()
    items: Annotated[tuple[Item, ...], _MANY] = ()
    music: MusicName = "neighborhood"
    sections: Annotated[tuple[Section, ...], _MANY] = ()
    checkpoints: Annotated[tuple[Checkpoint, ...], _MANY] = ()
    fights: Annotated[tuple[Fight, ...], _MANY] = ()
    terrain: Annotated[tuple[Ground, ...], _MANY] = ()
    hazards: Annotated[tuple[Hazard, ...], _MANY] = ()
    props: Annotated[tuple[Prop, ...], _MANY] = ()
    zones: Annotated[tuple[Zone, ...], _MANY] = ()
    entrances: Annotated[tuple[Entrance, ...], _MANY] = ()
    tips: Annotated[tuple[TipPlace, ...], _MANY] = ()
    doorways: Annotated[tuple[Doorway, ...], _MANY] = ()
    triggers: Annotated[tuple[Trigger, ...], _MANY] = ()
    set_pieces: Annotated[tuple[SetPiece, ...], _MANY] = ()
    exits: Annotated[tuple[Exit, ...], Meta(max_length=2)] = ()
    tall: Tall = False
    variants: Variants = ()


_ADDED_IN_FORMAT_2: dict[type, tuple[str, ...]] = {
    Level: ("entrances", "doorways", "triggers", "set_pieces", "exits", "tall", "variants"),
    Conditional: ("only_if", "unless"),
    Section: ("tall", "room"),
    Ground: ("moves", "sets"),
    Prop: ("sets",),
    Enemy: ("only_if", "sets"),
    Fight: ("y", "sets"),
    Wave: ("minions", "sets", "phases"),
}


def format_needed(level: Level) -> int:
    """The oldest format that can hold it, so that as many releases as possible can read it."""
    parts = (each.value for each in parts_of(level))
    return 2 if any(map(_needs_format_2, parts)) else FIRST_FORMAT


def _needs_format_2(part: object) -> bool:
    match part:
        case Fight(width=width) if width != SCREEN_WIDTH:
            return True
        case Arrival(side="entrance"):
            return True
    added = (keys for sort, keys in _ADDED_IN_FORMAT_2.items() if isinstance(part, sort))
    return any(getattr(part, key) for keys in added for key in keys)


def flags_set_in(level: Level) -> set[str]:
    return {each.value for each in parts_of(level) if "sets" in each.marks}


def enemies_in(level: Level) -> list[Enemy | Arrival]:
    """Those who are placed, and those who come in its waves."""
    waves = (wave for fight in level.fights for wave in fight.waves)
    return [*level.enemies, *(each for wave in waves for each in wave.enemies)]


def end_of_the_way(level: Level) -> int:
    """The level's length without its rooms, which lie beyond."""
    return min((each.x for each in level.sections if each.room), default=level.length)


def size_of(ground: Ground, rules: Rules) -> tuple[int, int]:
    kind = rules.things.terrain[ground.kind]
    return kind.width or ground.width or 0, kind.height or ground.height or 0
