"""What enemies want. A brain is asked only while its fighter is free to act."""

from collections.abc import Callable
from typing import NamedTuple

from scottfu.data.fighters import AiConfig
from scottfu.data.moves import State
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import FALLEN, FLYING, Fighter
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import SUBUNITS, fixed

_SLACK = fixed(14)
"""How far off his station he gets before he bothers to move."""
_PATIENCE_TICKS = 40


class Intent(NamedTuple):
    face: int = 0
    move: int = 0
    """Against the way that he faces, it is a retreat."""
    act: str | None = None
    """An attack, or another state to go into. With a move, it is for when he cannot make that."""


Brain = Callable[[WorldState, Fighter, AiConfig, Fighter], Intent]


def prowler(world: WorldState, me: Fighter, mind: AiConfig, hero: Fighter) -> Intent:
    """Closes in once he sees the hero, then draws lots for when to strike."""
    distance, way = abs(hero.x - me.x), toward(hero.x - me.x, me.facing)
    if distance >= mind.sight * SUBUNITS:
        return Intent()
    if distance > mind.attack_range * SUBUNITS:
        return Intent(way, way)
    # Offsetting by id keeps a crowd from drawing, and so striking, in unison.
    if (world.tick + me.id) % mind.draw_interval == 0:
        number = world.rng.below(mind.draw_from)
        if number < len(mind.draws):
            return Intent(way, act=mind.draws[number])
    return Intent(way)


def sentry(world: WorldState, me: Fighter, mind: AiConfig, hero: Fighter) -> Intent:
    """Holds his ground and punches whoever comes near."""
    near = abs(hero.x - me.x) <= mind.attack_range * SUBUNITS and not me.rest
    return Intent(toward(hero.x - me.x, me.facing), act=State.PUNCH if near else None)


def brawler(world: WorldState, me: Fighter, mind: AiConfig, hero: Fighter) -> Intent:
    """Waits at the station that the crowd gives him and, on his turn, makes his play."""
    distance, way = abs(hero.x - me.x), toward(hero.x - me.x, me.facing)
    if world.is_shut_out(me):
        return Intent()
    if not me.alert and me.in_fight:
        return Intent(move=me.facing)
    if not me.alert:
        me.alert = distance < fixed(mind.sight) and world.on_screen(me.x)
        return Intent()
    if not world.on_screen(me.x, world.margin):
        inward = toward(world.camera.left + SCREEN // 2 - me.x)
        return Intent(inward, inward)
    if me.plan is not None:
        return _make_play(world, me, mind, hero, way)
    slack = 0 if me.state == State.WALK else _SLACK
    if distance > me.station + slack + (_SLACK if slack else fixed(me.kind.walk_speed)):
        return Intent(way, way)
    if distance < me.station - slack - fixed(me.kind.walk_speed):
        room = world.on_screen(me.x - way * _SLACK, world.margin)
        return Intent(way, -way if room else 0)
    taunts = me.can(State.TAUNT) and not me.kind.armor
    if taunts and not world.rng.below(world.tuning.crowd.taunt_one_in):
        return Intent(way, act=State.TAUNT)
    return Intent(way)


def _make_play(world: WorldState, me: Fighter, mind: AiConfig, hero: Fighter, way: int) -> Intent:
    play, distance = mind.plays[me.plan or 0], abs(hero.x - me.x)
    # From another level, a high blow could not be ducked or a low one jumped.
    apart = hero.footing != me.y or world.terrain.walls_off(me.x, hero.x, me.y)
    if apart or distance > fixed(play.far):
        return Intent(way, way)
    if hero.state in FALLEN or hero.state in FLYING:
        return Intent(way)
    if distance < fixed(play.near) and not (me.state == State.WALK and me.age > _PATIENCE_TICKS):
        return Intent(way, -way, act=play.attack)
    return Intent(way, act=play.attack)


BRAINS: dict[str, Brain] = {"prowler": prowler, "sentry": sentry, "brawler": brawler}
