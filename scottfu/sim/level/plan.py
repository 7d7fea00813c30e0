"""The fixed layout of a level in the simulation's units: sections, checkpoints and fights."""

from msgspec import Struct


class PendingArrival(Struct, frozen=True):
    """An enemy who has yet to join his wave."""

    fighter: int
    side: str
    after: int
    phase: int


class Arena(Struct, frozen=True):
    """A fight: where the screen locks, and who comes."""

    left: int
    waves: tuple[tuple[PendingArrival, ...], ...]
    music: str | None


class CheckpointPlan(Struct, frozen=True):
    """Where a checkpoint is, and the time limit that starts there, if any."""

    name: str
    x: int
    seconds: int | None = None


class SectionPlan(Struct, frozen=True):
    """A stretch of the level with one backdrop. There is no way back into the one before."""

    name: str
    left: int
    right: int
    scenery: str


class LevelPlan(Struct, frozen=True):
    """A level, laid out in order from left to right."""

    sections: tuple[SectionPlan, ...]
    stops: tuple[CheckpointPlan, ...]
    arenas: tuple[Arena, ...]
    boss_ids: tuple[int, ...]
    doors: tuple[int, ...]
    """Their places in the level's terrain."""
    hazards: tuple[int, ...]
    """Their places in the level's hazards, from left to right."""
    hazard_xs: tuple[int, ...]
    margin: int
    locked_margin: int
    """See `WorldState.margin`."""
    first_spawned_id: int
    """Ids below it are those of the heroes, and of the fighters that the level places."""
