"""What a kind of fighter can do."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from scottfu.data.loading import Record
from scottfu.data.moves import (
    Animation,
    Attack,
    Box,
    Button,
    Count,
    Listing,
    Positive,
    Speed,
    Stance,
    list_setting,
)
from scottfu.data.reader.conform import Name
from scottfu.data.words import words

Percent = Annotated[int, Meta(ge=0, le=100)]
HexColor = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]


class Role(StrEnum):
    """Which side a fighter is on."""

    HERO = "hero"
    ENEMY = "enemy"
    RIVAL = "rival"
    """He leads a wave as a boss does, but the level goes on."""
    BOSS = "boss"
    CAPTIVE = "captive"

    @property
    def hostile(self) -> bool:
        return self in ("enemy", "rival", "boss")

    @property
    def leads(self) -> bool:
        """Whether he makes an entrance, has the big health bar, and ends his wave by falling."""
        return self in ("rival", "boss")


class Captive(Record, frozen=True):
    """The prisoner who stands a distance `behind` a boss."""

    kind: Name
    behind: Positive


class Look(Record, frozen=True):
    """A sprite sheet that a kind may be drawn with, and the name shown with it."""

    sheet: Name
    name: Annotated[str, words("A fighter's name, as over his health bar. Keep it short.")]
    hero: Name | None = None
    """For a captive: which hero this is."""
    color: HexColor | None = None
    """Of his health bar, for one who must be told from another."""
    recolor: tuple[tuple[HexColor, HexColor], ...] = ()
    """Colours of the sheet, each with what it becomes. Their shades follow them."""
    voice: Name | None = None
    """The sheet whose voice he has, if not this one's."""


class Colors(Record, frozen=True):
    """A set of colours that a hero can be played in."""

    name: Annotated[str, words("The name of a hero's outfit, often a pun.")]
    recolor: tuple[tuple[HexColor, HexColor], ...] = ()


class Special(Record, frozen=True):
    """One of the attacks that a hero may choose for his special, before a game."""

    title: Annotated[str, words("The name of a hero's special move.")]
    text: Annotated[str, words("What a special move is good for.")]
    """What it is good for, in a short line."""
    sheet: Name | None = None
    """A small sheet with its clips, if they are not on his own. It is loaded only when chosen."""


class Guest(Record, frozen=True):
    """What a boss who can be played has, in place of a hero's part in the story."""

    twin: Look
    """The boss, on the boss's sheet, as he is when the guest meets him."""
    twin_title: Annotated[str, words("Under a boss's name, when he is also being played.")]
    greeting: Annotated[str, words("Said by this boss, as a hero, on meeting himself.")]
    """What the guest says to anyone who is drawn from that sheet."""
    retort: Annotated[str, words("The answer of the boss whom he meets.")]
    asides: Annotated[
        tuple[Annotated[str, words("Said by this boss, as a hero, beside a comic's panel.")], ...],
        Meta(min_length=1),
    ]
    """What he says beside a comic's panels. The first is for the opening."""


class MimicsLeap(Record, frozen=True):
    """How a mimic makes a move that the hero makes in the air."""

    lift: Speed
    speed: Speed
    far: Positive
    """From how far off."""
    reach: Positive
    """The most that its hitbox has."""


class Mimicry(Record, frozen=True):
    """What a hero's colours and moves become, in one who takes his shape."""

    damage: Positive
    wind_up: Positive
    recovery: Count
    highest_low_blow: Positive
    leap: MimicsLeap
    sound: Name
    """Of each wind-up."""
    recolor: tuple[tuple[HexColor, HexColor], ...] = ()
    animations: dict[Name, Animation] = {}
    """These override the hero's."""


class Wrestling(Record, frozen=True):
    """How a wrestler takes hold of an ordinary enemy who is not even stunned, and carries him."""

    reach: Count
    """How much sooner than their bodies meet."""
    holding: Positive
    """Ticks until the enemy struggles free."""
    slippery: Count
    """Ticks for which one who has done so cannot be touched."""
    walk_speed: Speed
    jump_speed: Speed
    air_speed: Speed
    turning: Count
    """Ticks for which back must be held to turn round. Until then it asks for a back throw."""


class FighterKind(Record, frozen=True, dict=True):
    """The contents of one file in `assets/rules/MODE/fighters/`."""

    role: Role
    looks: Annotated[tuple[Look, ...], Meta(min_length=1)]
    colors: Annotated[tuple[Colors, ...], Meta(min_length=1)] = (Colors("Original"),)
    """A hero needs as many as there are seats, so that no two players look alike."""
    complexion: tuple[HexColor, ...] = ()
    """Those of his skin and hair, which must not be taken for shades of his clothes."""
    like: Name | None = None
    """For a variant: the kind from whom he takes all that his file leaves out."""
    scale: Annotated[int, Meta(ge=100, le=125)] = 100
    """Of his drawings and boxes, in percent. Any smaller, and a high blow could not be ducked."""
    animations: dict[Name, Animation] = {}
    animation_set: Name | None = None
    """Shared animations from the rules, which his own override."""
    health: Count = 0
    walk_speed: Speed = 0
    run_speed: Speed = 0
    jump_speed: Speed = 0
    """Upward, at take-off."""
    air_speed: Speed = 0
    hurtbox: Box | None = None
    bulk: Count = 0
    """How much farther off than usual his body stops a hero, and the screen's edge him."""
    hurtboxes: dict[Name, Box] = {}
    """For the states in which he has another."""
    attacks: dict[Name, Attack] = {}
    moves: dict[Stance, dict[Button, Name]] = {}
    specials: dict[Name, Special] = {}
    """By their attacks' names. The first is the one in `moves`, and another takes its place."""
    wrestling: Wrestling | None = None
    super_title: Annotated[str, words("The name of a hero's super move.")] = ""
    """Written on his super's panel, if that has no lettering."""
    super_face_x: Count = 255
    """How far across that panel his face is, for a team super's close-up."""
    guest: Guest | None = None
    weapon: Name | None = None
    weapon_reach: Count = 0
    """How much farther than usual a hero's swings reach, for one with long arms."""

    behaviours: Listing = {}
    """How an enemy fights: files in `sim/ai/behaviours/`."""
    rest: Count = 0
    """Ticks between the end of one attack and the start of the next."""
    open_while_reeling: bool = False
    """He can be hit while he is stunned or flying."""
    minion: bool = False
    """One of a crowd: he takes second place to the others, and goes when their fight is won."""
    hovers: bool = False
    """He hovers at the height of his hurtbox, and any blow sends him flying."""
    captive: Captive | None = None
    mimicry: Mimicry | None = None
    points: Count = 0
    footstep: Name = "step"
    block_sound: Name = "block"
    secret_until: Name | None = None
    """A stage's level. The credits leave him out until a save has reached it."""
    title: Annotated[str, words("Under a boss's name as he enters, or a hero's.")] = ""
    """A line for the entrance of a boss or rival."""
    pronoun: Literal["he", "she"] = "he"
    """For a translation's words to agree with a hero."""
    billing: Annotated[str | None, words("The name by which a boss is announced.")] = None
    """The name that his entrance announces, if not his own. If it is empty, there is none."""

    @property
    def rages(self) -> int:
        """How often he can rage: as his health falls, or as he starts each further lap."""
        laps = list_setting(self.behaviours, "laps", "laps")
        return max(len(list_setting(self.behaviours, "phases", "rages")), len(laps) - 1)

    def look_in(self, colors: int) -> Look:
        """A hero's, in that one of his `colors`."""
        swaps, kept = self.colors[colors].recolor, ((each, each) for each in self.complexion)
        return replace(self.looks[0], recolor=(*swaps, *kept)) if swaps else self.looks[0]

    def special(self, chosen: str | None = None) -> str | None:
        """The attack that his special is: the chosen one if he has it, or else his usual one."""
        usual = self.moves.get(Stance.STAND, {}).get(Button.SPECIAL)
        return chosen if chosen in self.specials else usual

    def sheets_of(self, *specials: str | None) -> list[str]:
        """The sheets that those specials add to his look's."""
        own = (self.specials[each] for each in specials if each in self.specials)
        return [each.sheet for each in own if each.sheet]

    def usual_name(self, state: str) -> str:
        """To a perk, a tip or a lesson, any of his specials is the special."""
        return Button.SPECIAL if state in self.specials else state
