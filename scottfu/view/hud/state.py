"""What the HUD is told each tick."""

from typing import Literal, NamedTuple

from scottfu.gfx.sheets import Drawing


class FighterStatus(NamedTuple):
    identity: int
    """Tells apart two fighters of the same name."""
    name: str
    portrait: Drawing
    """Facing right, with its origin at the centre of the medallion."""
    health: int
    full_health: int
    boss: bool = False


class HeldItem(NamedTuple):
    picture: Drawing
    left: float | None
    """The share of its uses or time that remains, unless it lasts for good."""
    wears: bool = False


class HeroResources(NamedTuple):
    """What the rules lack is None."""

    lives: int | None = None
    meter: float | None = None
    held: tuple[HeldItem, ...] = ()


class Deadline(NamedTuple):
    seconds: int
    used: float


class WaveMember(NamedTuple):
    """One enemy of a wave."""

    state: Literal["coming", "up", "down"]
    left: float = 0
    """The share of his count that remains."""


class HudState(NamedTuple):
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
