"""Runs a fighter's state machine: plays his animation, and moves him on when it ends."""

from scottfu.data.moves import COUNTS_PER_FRAME, State, Trait
from scottfu.sim.ai.behaviour import behaviours_of
from scottfu.sim.ai.turns import end_turn
from scottfu.sim.events import GotUp
from scottfu.sim.fighters.fighter import HELPLESS, Fighter
from scottfu.sim.state import WorldState


def advance(world: WorldState, fighter: Fighter) -> None:
    """Lets one tick pass."""
    fighter.age += 1
    if fighter.rest:
        fighter.rest -= 1
    if fighter.safe:
        fighter.safe -= 1
    if fighter.state == State.DOWN:
        _count_down(world, fighter)
    else:
        animation = fighter.animation
        fighter.counter += animation.speed * fighter.haste // 100
        length = animation.frames * COUNTS_PER_FRAME
        if animation.loops:
            fighter.counter %= length
        elif fighter.counter >= length:
            _finish(world, fighter, animation.then)
    if fighter.combo and fighter.state not in HELPLESS:
        fighter.combo, fighter.picked_up = (), False


def get_up(world: WorldState, fighter: Fighter) -> None:
    fighter.enter(State.RISE)
    world.events.append(GotUp(fighter.id))
    for each in behaviours_of(fighter.kind).on_get_up:
        each.on_get_up(world, fighter)


def _come_to_rest(world: WorldState, fighter: Fighter) -> None:
    fighter.lie_down()
    if fighter.health:
        fighter.count = world.tuning.physics.lying
        return
    fighter.falls += 1
    fighter.count = 0
    for each in behaviours_of(fighter.kind).on_knocked_out:
        each.on_knocked_out(world, fighter)


def _count_down(world: WorldState, fighter: Fighter) -> None:
    if fighter.count:
        fighter.count -= 1
        if not fighter.count:
            get_up(world, fighter)


def _finish(world: WorldState, fighter: Fighter, then: str) -> None:
    if fighter.state in (State.FALL, State.CRASH):
        _come_to_rest(world, fighter)
        return
    if fighter.attack:
        end_turn(fighter)
        if fighter.does(Trait.TURNS):
            fighter.facing = -fighter.facing
    for each in behaviours_of(fighter.kind).on_state_end:
        each.on_state_end(world, fighter)
    if then in fighter.kind.attacks:
        fighter.swing(then, world.events)
    else:
        fighter.enter(then if fighter.grounded or not fighter.can(State.JUMP) else State.JUMP)
