"""The plain data that the HUD is given each tick."""

from typing import Literal, NamedTuple

from scottfu.gfx.colors import Color
from scottfu.gfx.sheets import Drawing
from scottfu.sim.events import Reviewed


class FighterStatus(NamedTuple):
    """What a fighter's panel shows."""

    identity: int
    """Tells apart two fighters of the same name."""
    name: str
    portrait: Drawing
    """Facing right, with its origin at the centre of the medallion."""
    health: int
    full_health: int
    skin: str = "enemy"
    """Which plate of the `hud` sheet it is on."""
    color: Color | None = None
    """Of his bar and name, if he has one of his own."""
    debt: int = 0
    """Health beyond `health` that he has borrowed."""
    repaid: float = 0
    """The share of the next point of it that he has won back."""
    phases: tuple[int, ...] = ()
    """The health at which each of a boss's later phases begins."""


class HeldItem(NamedTuple):
    """A weapon, power-up or key that a hero carries."""

    picture: Drawing
    left: float | None
    """The share of its uses or time that remains, unless it lasts for good."""
    wears: bool = False
    """It wears out with use, and not with time."""


class Deadline(NamedTuple):
    """A time limit: the seconds left, and the share of it that is used."""

    seconds: int
    used: float


class WaveMember(NamedTuple):
    """One enemy in the wave counter."""

    state: Literal["coming", "up", "down"]
    left: float = 0
    """The share that remains of the time until he gets up."""
    side: int = 0
    """Which way he is off the screen, if he is."""
    seconds: int = 0
    """Until he gets up."""


class HitCount(NamedTuple):
    """What a ribbon shows: a true combo with its damage or, in Classic, a streak."""

    hits: int = 0
    damage: int = 0
    points: int = 0
    """What it paid, once it has ended."""


class Seat(NamedTuple):
    """What is one player's own."""

    hero: FighterStatus
    meter: float | None = None
    """From 0 to 1, unless the mode has no super."""
    held: tuple[HeldItem, ...] = ()
    combo: HitCount = HitCount()
    score: int = 0
    """His share, in a party."""


class HudState(NamedTuple):
    """Everything that the HUD shows on one tick."""

    seats: tuple[Seat, ...]
    """Those that are taken. A hero's identity is his seat's number, from 0."""
    enemies: tuple[FighterStatus, ...]
    """None, one, or a pair of twins."""
    score: int
    multiplier: int
    stage: str
    progress: float
    """From 0 at the start of the stage to 1 at its end."""
    seconds: int
    lives: int | None = None
    wave: tuple[WaveMember, ...] = ()
    clean: bool | None = None
    """Whether the wave can still be a Clean Build, or None if it never could."""
    deadline: Deadline | None = None
    review: Reviewed | None = None
    """Given on the one tick on which a fight is graded."""
