"""Saving himself, and going back to the save."""

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.events import Healed
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Backup(Memory, frozen=True):
    """Where he stood, and with how much health."""

    x: int = 0
    y: int = 0
    health: int = 0


class Restores(Memory, frozen=True):
    """How often he has gone back."""

    times: int = 0


class NextBackup(Cooldown, frozen=True):
    """The wait before he saves, or goes back."""


class BacksUp(Behaviour, frozen=True):
    """He saves his place and health and, `every` so many ticks later, is put back as he was.

    Being made dizzy in between spoils the backup.
    """

    every: Positive
    most: Positive
    saved: Callout
    restored: Callout
    spoilt: Callout

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state == State.DIZZY and me.remembers(Backup):
            me.forget(Backup)
            NextBackup.start(world, me, self.every)
            self.spoilt.make(world, me)
        return False

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        times = me.recall(Restores).times
        if not me.alert or times == self.most or NextBackup.is_running(world, me):
            return None
        NextBackup.start(world, me, self.every)
        if me.remembers(Backup):
            self._restore(world, me)
            me.remember(Restores(times + 1))
        else:
            me.remember(Backup(me.x, me.y, me.health))
            self.saved.make(world, me)
        return None

    def _restore(self, world: WorldState, me: Fighter) -> None:
        backup = me.recall(Backup)
        me.forget(Backup)
        if world.on_screen(backup.x, world.margin) and world.terrain.holds(backup.x, backup.y):
            me.x, me.y, me.footing = backup.x, backup.y, backup.y
        me.health = backup.health
        world.events.append(Healed(me.id))
        self.restored.make(world, me)
