"""Going through with an attack in spite of light blows."""

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.combat.hits import Blow
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Commits(Behaviour, frozen=True):
    """For the last `ticks` before contact, only a blow that launches him stops his attack."""

    ticks: Positive

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        committed = me.attack and 0 <= me.attack.contact_frame - me.frame < self.ticks
        return True if committed and not blow.launches else None
