"""Knocking a ticking parcel at an enemy, as an option."""

from collections.abc import Iterator
from functools import partial

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import Move, MoveModel
from scottfu.bots.agile.option import Option
from scottfu.data.moves import Stance, State
from scottfu.sim.combat import parcels
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.units import fixed

_WALKS_TO_A_PARCEL = fixed(140)
_PATIENCE_TICKS = 50
_LOW_ENOUGH = fixed(30)
_SAME_RANGE = fixed(70)


def returns(forecast: Forecast, moves: MoveModel) -> Iterator[Option]:
    hero, ticking = forecast.hero, parcels.ticking(forecast.world)
    parcel = min(ticking, key=lambda each: abs(each.x - hero.x), default=None)
    if parcel is None or (gap := abs(parcel.x - hero.x)) > _WALKS_TO_A_PARCEL:
        return
    blows = (each for each in moves.attacks(forecast, Stance.STAND) if not each.ranged)
    if move := min(blows, key=lambda each: each.wind_up, default=None):
        index = forecast.world.missiles.index(parcel)
        for way in sorted({toward(foe.x - parcel.x) for foe in forecast.foes if foe.upright}):
            situation = parcel.kind, gap // _SAME_RANGE, way == toward(parcel.x - hero.x)
            yield Option("return", partial(_return, index, way, move), None, situation)


def _return(index: int, way: int, move: Move, forecast: Forecast) -> Iterator[Command]:
    """He gets behind it, waits for it to come down, and strikes."""
    hero, box = forecast.hero, move.attack and move.attack.hitbox
    parcel = forecast.world.missiles[index]
    for _ in range(_PATIENCE_TICKS):
        ahead = (parcel.x - hero.x) * way
        if box and not 0 <= ahead <= fixed(box.front):
            yield Command(way if ahead > 0 else -way)
        elif parcel.y - hero.y > _LOW_ENOUGH or hero.state == State.RUN:
            yield WAIT
        else:
            yield move.aimed(hero, way)
            return
