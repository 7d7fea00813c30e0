"""Carrying a shield, and being slow to turn with it."""

from scottfu.data.moves import Count, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.combat.hits import Blow
from scottfu.sim.fighters.fighter import FREE, Fighter, Memory

AT_EASE = FREE | {State.TAUNT, State.LAND}


class Outflanked(Memory, frozen=True):
    """How long the hero has been behind him."""

    ticks: int = 0


class Shield(Behaviour, frozen=True):
    """He blocks whatever comes from in front, except while he recovers from an attack."""

    turns_after: Count = 0
    """Ticks for which the hero must be behind him before he turns."""

    def amend(self, me: Fighter, intent: Intent) -> Intent:
        if intent.face != -me.facing:
            me.forget(Outflanked)
            return intent
        ticks = me.recall(Outflanked).ticks + 1
        me.remember(Outflanked(ticks))
        return Intent() if ticks <= self.turns_after else intent

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        raised = me.frame < me.attack.recovery_frame if me.attack else me.state in AT_EASE
        return raised and blow.attacker is not None and blow.way == -me.facing
