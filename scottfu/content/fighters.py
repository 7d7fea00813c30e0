"""What a kind of fighter can do. Distances are world units and times are ticks."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from scottfu.content.conform import Name

COUNTS_PER_FRAME = 100

Positive = Annotated[int, Meta(ge=1)]
Count = Annotated[int, Meta(ge=0)]


class State(StrEnum):
    STAND = "stand"
    WALK = "walk"
    PUNCH = "punch"
    KICK = "kick"
    HIT = "hit"
    FALL = "fall"
    DOWN = "down"
    RISE = "rise"


class Role(StrEnum):
    HERO = "hero"
    ENEMY = "enemy"
    BOSS = "boss"
    CAPTIVE = "captive"

    @property
    def hostile(self) -> bool:
        return self in ("enemy", "boss")


class Animation(Struct, frozen=True):
    """Each tick adds `speed` to a counter, and every 100 on it is one frame."""

    frames: Positive
    speed: Count = 0
    loops: bool = False

    @property
    def length(self) -> int:
        return self.frames * COUNTS_PER_FRAME

    def ticks_to(self, frame: int) -> int:
        return -(-frame * COUNTS_PER_FRAME // self.speed)

    @property
    def ticks(self) -> int:
        return self.ticks_to(self.frames)


class Box(Struct, frozen=True):
    """Measured from the ground under a fighter, forward and up. Its edges belong to it."""

    back: int
    front: int
    bottom: int
    top: int


class Attack(Struct, frozen=True):
    damage: Positive
    contact_frame: Count
    hitbox: Box
    sound: Name


class Mind(Struct, frozen=True):
    """Which brain plays the fighter, and its tuning."""

    brain: Literal["prowler", "sentry"]
    attack_range: Positive
    sight: Count = 0
    draw_interval: Positive = 1
    draw_from: Positive = 1
    draws: tuple[State, ...] = ()
    """The attack for drawing 0, 1 and so on. Any higher number does nothing."""


class GetsUp(Struct, frozen=True):
    first_count: Positive
    longer_by: Count


class Captive(Struct, frozen=True):
    kind: Name
    behind: Positive


class Look(Struct, frozen=True):
    sheet: Name
    name: str


class FighterKind(Struct, frozen=True):
    role: Role
    looks: Annotated[tuple[Look, ...], Meta(min_length=1)]
    animations: dict[State, Animation]
    health: Count = 0
    walk_speed: Annotated[float, Meta(ge=0)] = 0
    hurtbox: Box | None = None
    attacks: dict[State, Attack] = {}
    mind: Mind | None = None
    rest: Count = 0
    """Ticks between the end of one attack and the start of the next."""
    counters: bool = False
    """After being hit, his next attack needs no rest and he guards through it."""
    gets_up: GetsUp | None = None
    captive: Captive | None = None
    points: Count = 0
    footstep: Name = "step"
