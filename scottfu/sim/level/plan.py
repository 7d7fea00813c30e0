"""The fixed layout of a level in the simulation's units: sections, checkpoints and fights."""

from msgspec import Struct

from scottfu.data.level_format import Minions


class PendingArrival(Struct, frozen=True):
    """An enemy who has yet to join his wave."""

    fighter: int
    side: str
    after: int
    phase: int


class WavePlan(Struct, frozen=True):
    """Those who must all be down at once, and the minions who come until then."""

    arrivals: tuple[PendingArrival, ...]
    minions: Minions | None


class Arena(Struct, frozen=True):
    """A fight: its ground, and who comes."""

    left: int
    right: int
    waves: tuple[WavePlan, ...]
    music: str | None


class EntrancePlan(Struct, frozen=True):
    """Where enemies come out of the scenery."""

    number: int
    """Its place among the level's entrances."""
    x: int
    ticks: int
    holds: tuple[str, ...]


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
    entrances: tuple[EntrancePlan, ...]
    """From left to right."""
    margin: int
    locked_margin: int
    """See `WorldState.margin`."""
    first_spawned_id: int
    """Ids below it are those of the heroes, and of the fighters that the level places."""
