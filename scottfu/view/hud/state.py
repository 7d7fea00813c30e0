"""The plain data that the HUD is given each tick."""

from typing import Literal, NamedTuple

from scottfu.gfx.sheets import Drawing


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


class HeldItem(NamedTuple):
    """A weapon, power-up or key that a hero carries."""

    picture: Drawing
    left: float | None
    """The share of its uses or time that remains, unless it lasts for good."""
    wears: bool = False
    """It wears out with use, and not with time."""


class HeroResources(NamedTuple):
    """A hero's lives, special meter (0 to 1) and items. One that the mode lacks is None."""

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


class HudState(NamedTuple):
    """Everything that the HUD shows on one tick."""

    hero: FighterStatus
    enemy: FighterStatus | None
    score: int
    hits: int
    multiplier: int
    stage: str
    progress: float
    """From 0 at the start of the stage to 1 at its end."""
    seconds: int
    resources: HeroResources = HeroResources()
    wave: tuple[WaveMember, ...] = ()
    deadline: Deadline | None = None
    partner: tuple[FighterStatus, HeroResources] | None = None
