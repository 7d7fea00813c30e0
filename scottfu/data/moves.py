"""Animations and attacks. Distances are world units, speeds units a tick, and times ticks."""

from enum import StrEnum, auto
from typing import Annotated, Any, Final, Literal

from msgspec import Meta

from scottfu.data.loading import Record
from scottfu.data.reader.conform import Name

COUNTS_PER_FRAME = 100

Positive = Annotated[int, Meta(ge=1)]
Count = Annotated[int, Meta(ge=0)]
Speed = Annotated[float, Meta(ge=0)]
Listing = dict[Name, dict[Name, Any]]
"""Behaviours or attack effects by name, in order, each with its settings.

Their code is in the simulation, which gives the settings their types (`sim/components.py`).
"""


def list_setting(listing: Listing, name: str, key: str) -> list[Any]:
    """A setting that is a list, for checks that run before the simulation has validated it."""
    value = listing.get(name, {}).get(key)
    return value if isinstance(value, list) else []


class State:
    """The states that the engine knows. A fighter's attacks and other animations are states too.

    So a state is any name, and these are plain strings. An enum's members are also slower to read.
    """

    STAND: Final = "stand"
    WALK: Final = "walk"
    PUNCH: Final = "punch"
    KICK: Final = "kick"
    HIT: Final = "hit"
    FALL: Final = "fall"
    DOWN: Final = "down"
    RISE: Final = "rise"

    RUN: Final = "run"
    SKID: Final = "skid"
    CROUCH: Final = "crouch"
    JUMP: Final = "jump"
    LAND: Final = "land"
    PICK_UP: Final = "pick_up"
    USE: Final = "use"
    HOLD: Final = "hold"
    CARRY: Final = "carry"
    CARRY_JUMP: Final = "carry_jump"
    TEETER: Final = "teeter"
    ROLL: Final = "roll"
    CATCH: Final = "catch"
    DODGE: Final = "dodge"
    DART: Final = "dart"
    TOSS: Final = "toss"
    CANNONBALL: Final = "cannonball"

    HIT_HARD: Final = "hit_hard"
    DIZZY: Final = "dizzy"
    FLY: Final = "fly"
    TUMBLE: Final = "tumble"
    CRASH: Final = "crash"
    HELD: Final = "held"
    SEIZED: Final = "seized"
    ARRIVE: Final = "arrive"
    EMERGE: Final = "emerge"
    TAUNT: Final = "taunt"
    RAGE: Final = "rage"
    WAITING: Final = "waiting"
    GONE: Final = "gone"


Reaction = Literal["hit", "hit_hard", "dizzy", "fly"]
"""The states into which a blow can put someone."""


class Button(StrEnum):
    """An action that a player can press for."""

    PUNCH = auto()
    KICK = auto()
    JUMP = auto()
    SPECIAL = auto()
    USE = auto()
    DODGE = auto()
    SUPER = auto()


class Stance(StrEnum):
    """A hero's posture, which with a button picks his move."""

    STAND = auto()
    CROUCH = auto()
    AIR = auto()
    RUN = auto()
    ARMED = auto()
    HOLD = auto()
    HOLD_BACK = auto()
    HOLD_AIR = auto()
    """He has jumped with whomever he carries."""
    CATCH = auto()
    """He has just caught a blow."""
    OVER = auto()
    """He crouches over a body on the floor."""


class Trait(StrEnum):
    """A yes-or-no property of an attack."""

    AROUND = auto()
    """It hits behind him too."""
    PASSES = auto()
    """Bodies do not stop him, nor he them."""
    SAFE = auto()
    """He cannot be hit until it is over."""
    BOWLS = auto()
    """Whoever it sends flying knocks others over."""
    UNBLOCKABLE = auto()
    UNCATCHABLE = auto()
    SPENDS_METER = auto()
    """It is a super: it reaches all that is on screen within its hitbox, whatever is between."""
    ENDS_A_SPECIAL = auto()
    """It follows from a special, and so wins back neither meter nor health."""
    SPIKES = auto()
    """It drives a body in the air down, to bounce off the ground."""
    STAMPS = auto()
    """It reaches those who lie on the floor."""
    RECKLESS = auto()
    """An enemy's attack or missile that hits other enemies too."""
    TURNS = auto()
    """He ends it facing the other way."""


class Animation(Record, frozen=True):
    """A state's timing. Each tick adds `speed` to a counter, and every 100 on it is one frame."""

    frames: Positive = 1
    speed: Count = COUNTS_PER_FRAME
    loops: bool = False
    then: Name = State.STAND
    clip: Name | None = None
    """What is drawn, if not the clip of the same name."""
    sound: Name | None = None

    @property
    def length(self) -> int:
        return self.frames * COUNTS_PER_FRAME

    def ticks_to(self, frame: int) -> int:
        return -(-frame * COUNTS_PER_FRAME // self.speed)

    @property
    def ticks(self) -> int:
        return self.ticks_to(self.frames)


class Box(Record, frozen=True):
    """A hitbox or hurtbox, edges included: forward and up from the ground under a fighter."""

    back: int
    front: int
    bottom: int
    top: int


class Offset(Record, frozen=True):
    """A point, forward and up from the ground under a fighter."""

    x: int = 0
    y: int = 0


class Attack(Record, frozen=True, dict=True):
    """A move that can hurt: its timing, hitbox, damage, effects and sounds."""

    damage: Count
    hitbox: Box | None = None
    contact_frame: Count = 0
    contact_frames: Positive = 1
    recovery: Count | None = None
    """Frames after contact. An attack that gives it needs no animation, and runs a frame a tick."""
    then: Name = State.STAND
    clip: Name | None = None
    height: Literal["high", "low"] | None = None
    """How an enemy's attack is announced."""
    traits: tuple[Trait, ...] = ()
    hurtbox: Box | None = None
    follow_ups: dict[Button, Name] = {}
    """Moves that cut its recovery short, once it has connected. One may be `jump`."""
    repeats_every: Count = 0
    """Frames after which it can hit the same enemy again."""
    cost: Count = 0
    """The health that a hero borrows for it."""
    safe_ticks: Count = 0
    """For how long he cannot be hit, if he has paid."""

    reaction: Reaction = State.HIT
    push: float = 0
    lift: Speed = 0

    effects: Listing = {}
    """What it does besides hitting: files in `sim/combat/effects/`."""
    on_landing: Name | None = None
    """The state that landing puts him in. Without one, it starts his recovery."""
    on_wall: Name | None = None
    """The state that running into a wall puts him in."""

    sound: Name | None = None
    contact_sound: Name | None = None
    impact: Name | None = None
    burst: Name | None = None
    """An effect drawn round him on contact."""

    @property
    def recovery_frame(self) -> int:
        return self.contact_frame + self.contact_frames

    @property
    def heavy(self) -> bool:
        return self.damage > 1 or self.reaction == State.FLY

    @property
    def is_super(self) -> bool:
        return Trait.SPENDS_METER in self.traits
