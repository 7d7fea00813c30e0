"""Fighting in the dark."""

from scottfu.data.fighters import Percent
from scottfu.data.moves import Count
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.fighters.fighter import Fighter


class CutsThePower(Behaviour, frozen=True):
    """From one of his phases until he is beaten, it is as dark as in a zone.

    In the phase before, the room is lit by its red emergency lights.
    """

    phase: Count
    darkness: Percent


def darkness_from(fighter: Fighter) -> int:
    cut = CutsThePower.of(fighter.kind)
    return cut.darkness if cut and fighter.health and phase_of(fighter) >= cut.phase else 0


def is_about_to_cut_the_power(fighter: Fighter) -> bool:
    cut = CutsThePower.of(fighter.kind)
    return bool(cut and fighter.health and phase_of(fighter) == cut.phase - 1)
