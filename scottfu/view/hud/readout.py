"""What the HUD is told each tick."""

from dataclasses import dataclass

from scottfu.ui.sheets import Drawing


@dataclass(frozen=True)
class Gauge:
    identity: int
    """Tells apart two fighters of the same name."""
    name: str
    portrait: Drawing
    """Facing right, with its origin at the centre of the medallion."""
    health: int
    full_health: int
    boss: bool = False


@dataclass(frozen=True)
class Readout:
    hero: Gauge
    enemy: Gauge | None
    score: int
    hits: int
    multiplier: int
    stage: str
    progress: float
    """From 0 at the start of the stage to 1 at its end."""
    seconds: int
