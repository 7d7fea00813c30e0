"""The plain data that the HUD is given each tick."""

from typing import Literal, NamedTuple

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
    boss: bool = False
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


class HeroResources(NamedTuple):
    """A hero's lives, super meter (0 to 1) and items. One that the mode lacks is None."""

    lives: int | None = None
    meter: float | None = None
    held: tuple[HeldItem, ...] = ()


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
    """What a ribbon shows: a true combo with its damage, or a streak with its multiplier."""

    hits: int = 0
    damage: int = 0
    points: int = 0
    """What it paid, once it has ended."""
    multiplier: int = 1


class HudState(NamedTuple):
    """Everything that the HUD shows on one tick."""

    hero: FighterStatus
    enemy: FighterStatus | None
    score: int
    hits: int
    """In the streak."""
    multiplier: int
    stage: str
    progress: float
    """From 0 at the start of the stage to 1 at its end."""
    seconds: int
    resources: HeroResources = HeroResources()
    wave: tuple[WaveMember, ...] = ()
    deadline: Deadline | None = None
    partner: tuple[FighterStatus, HeroResources] | None = None
    combos: tuple[HitCount, ...] = ()
    """Each player's, where the rules count them. They take the streak's place on the ribbon."""
    clean: bool | None = None
    """Whether the wave can still be a Clean Build, or None if it never could."""
    review: Reviewed | None = None
    """Given on the one tick on which a fight is graded."""
