"""A fallen hero: the life that is spent on him, and how he comes back into play as it stands."""

from scottfu.data.moves import State
from scottfu.sim.combat import damage
from scottfu.sim.combat.blows import victims
from scottfu.sim.combat.boxes import area_of
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.events import CameBack, LifeLost
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import progression
from scottfu.sim.party import landing, revival
from scottfu.sim.snapshot import Outcome, Player
from scottfu.sim.state import WorldState


def update(world: WorldState) -> None:
    if _must_start_again(world):
        _spend_life(world)
        progression.go_back(world)
    for hero in world.heroes:
        player = world.players[hero.id]
        if not hero.health:
            if hero.is_out and not world.is_decided:
                _wait(world, player, hero)
        elif hero.state == State.GONE:
            # A pit that has cost him only health.
            landing.drop_in(world, hero)
        elif player.blast_due and hero.grounded:
            player.blast_due = False
            _blast(world, hero)


def _must_start_again(world: WorldState) -> bool:
    """Rules with no `comeback` replay from the last checkpoint, once every hero has fallen."""
    if world.tuning.comeback or not (world.lives > 1 or world.has_endless_lives):
        return False
    return not world.is_decided and all(hero.is_out for hero in world.heroes)


def _wait(world: WorldState, player: Player, hero: Fighter) -> None:
    if player.returning:
        player.out_for += 1
        if player.out_for > world.tuning.respawn_after:
            player.returning, player.blast_due = False, True
            _come_back(world, hero)
    elif world.lives > 1 or world.has_endless_lives:
        if not revival.time_left(world, hero):
            player.returning, player.out_for = True, 0
            _spend_life(world)
    # The last life is whoever's is still up. The others wait for his help, or the next section.
    elif world.lives and all(e.is_out and not world.players[e.id].returning for e in world.heroes):
        _spend_life(world)
        world.outcome = Outcome.DEFEAT
    else:
        revival.bring_within_reach(world, hero)


def _spend_life(world: WorldState) -> None:
    world.spend_life()
    world.events.append(LifeLost())


def _come_back(world: WorldState, hero: Fighter) -> None:
    hero.health = hero.full_health
    progression.refill_time(world)
    landing.drop_in(world, hero)


def _blast(world: WorldState, hero: Fighter) -> None:
    world.events.append(CameBack(hero.id))
    blast = world.tuning.comeback
    if blast and blast.hitbox:
        for enemy in list(victims(world, area_of(hero, blast.hitbox), hostile=True)):
            damage.land(world, Blow(None, enemy, blast, toward(enemy.x - hero.x), height=hero.y))
