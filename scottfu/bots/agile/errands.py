"""Things worth going out of the way for: health, powers, weapons and whatever breaks."""

from collections import Counter
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from scottfu.bots.agile import travel
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import Move, MoveModel
from scottfu.bots.agile.travel import Waypoint
from scottfu.bots.sight import Sight
from scottfu.data.moves import Box, Button, Stance, State
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.level import loose
from scottfu.sim.level.doorways import WITHIN_REACH
from scottfu.sim.level.plan import DoorwayPlan
from scottfu.sim.level.terrain import HALF_BODY
from scottfu.sim.snapshot import Pickup, PropState
from scottfu.sim.units import SUBUNITS, fixed

_PATIENCE_TICKS, _PATIENCE_FOR_A_KEY_TICKS = 300, 900
_LONGEST_TRY = 40
_SMASH_FROM = fixed(46)
_SWINGS_FROM = fixed(40)
_FARTHEST = fixed(320)
_SAFE_FROM_FOES = fixed(100)
_HURRIES_WITH_TICKS = 3600

Thing = Pickup | PropState | DoorwayPlan


class Errand(NamedTuple):
    """A trip to an item or a prop."""

    thing: Thing
    spot: Waypoint
    deed: Command
    """What to do on getting there."""
    urgent: bool = False
    """Worth doing in the middle of a fight."""
    needed: bool = False
    """The way on may depend on it."""


class Errands:
    """Chooses errands, and gives up on those that take too long."""

    def __init__(self, moves: MoveModel, *, thorough: bool) -> None:
        """Unless it is thorough, it goes only for keys and powers, which a level may need."""
        self._moves, self._thorough = moves, thorough
        self._spent: Counter[tuple[str, int]] = Counter()
        self._last_tick = 0

    def choose(self, sight: Sight, forecast: Forecast, *, searching: bool) -> Errand | None:
        hero = forecast.hero
        time_left = sight.world.progress.time_left
        hurried = time_left is not None and time_left < _HURRIES_WITH_TICKS
        thorough = searching or (self._thorough and not hurried)
        foes = [foe.x for foe in forecast.foes if foe.health]

        def sensible(errand: Errand) -> bool:
            x, item = errand.spot.x, forecast.world.things.items.get(errand.thing.kind)
            needed = errand.needed or (item and item.key)
            patience = _PATIENCE_FOR_A_KEY_TICKS if needed else _PATIENCE_TICKS
            if abs(x - hero.x) > _FARTHEST or self._spent[_key(errand)] > patience:
                return False
            left, right = min(x, hero.x) - _SAFE_FROM_FOES, max(x, hero.x) + _SAFE_FROM_FOES
            return not foes or (errand.urgent and not any(left < foe < right for foe in foes))

        found = filter(sensible, filter(None, self._find(sight, forecast, thorough=thorough)))
        return min(found, key=lambda errand: abs(errand.spot.x - hero.x), default=None)

    def spend(self, errand: Errand, tick: int) -> None:
        """So that it gives up on what turns out to be impossible."""
        self._spent[_key(errand)] += min(tick - self._last_tick, _LONGEST_TRY)
        self._last_tick = tick

    def try_all_again(self) -> None:
        self._spent.clear()

    def _find(self, sight: Sight, forecast: Forecast, *, thorough: bool) -> Iterator[Errand | None]:
        hero, things, funds = forecast.hero, forecast.world.things, sight.world.score.total
        thing: Thing
        for thing in sight.world.pickups:
            if item := things.items.get(thing.kind):
                power = item.power is not None and thing.kind not in forecast.player.powers
                heals = item.heals > 0 and hero.health < hero.full_health
                if power or item.key or (thorough and (heals or not (item.heals or item.power))):
                    yield _touch(
                        forecast, thing, fixed(item.touch_range) / 2, urgent=power or heals
                    )
            elif thorough and not hero.weapon and _wants_a_weapon(forecast):
                near = fixed(forecast.world.tuning.reach_for_things) / 2
                yield _visit(forecast, thing, near, Command(0, Button.PUNCH), urgent=True)
        for thing in sight.doorways if thorough else ():
            errand = _visit(forecast, thing, WITHIN_REACH / 2, Command(0, Button.JUMP))
            yield errand and errand._replace(needed=True)
        for thing in sight.world.props:
            prop = things.props[thing.kind]
            if prop.sturdy:
                yield _swing_at(forecast, thing, self._moves)
            elif prop.solid and prop.health:
                yield _break_down(forecast, thing, prop.box, self._moves)
            elif not thorough:
                continue
            elif prop.bumps:
                yield _touch(forecast, thing, fixed(prop.box.front) / 2)
            elif prop.health:
                yield _smash(forecast, thing, prop.box, self._moves)
            elif prop.sells and prop.sells.price <= funds and 2 * hero.health <= hero.full_health:
                yield _visit(
                    forecast,
                    thing,
                    fixed(prop.box.front) / 2,
                    Command(0, Button.PUNCH, False, True),
                )


def run(errand: Errand, ticks: int, forecast: Forecast) -> Iterator[Command]:
    hero = forecast.hero
    while (ticks > 0 or not hero.grounded) and not travel.is_at(forecast, errand.spot):
        ticks -= 1
        yield travel.head_for(forecast, errand.spot)
    if ticks <= 0:
        return
    if hero.state == State.RUN:
        yield WAIT
    if hero.state != State.USE:
        yield errand.deed
    if errand.deed.holding:
        yield from repeat(Command(holding=True), ticks)


def _wants_a_weapon(forecast: Forecast) -> bool:
    """A wrestler keeps his hands free, unless he faces a leader who is too big to pick up."""
    leaders = (foe for foe in forecast.foes if foe.health and foe.kind.role.leads)
    return not forecast.hero.kind.wrestling or any(not foe.can(State.HELD) for foe in leaders)


def _key(errand: Errand) -> tuple[str, int]:
    return errand.thing.kind, errand.thing.x // SUBUNITS


def _visit(
    forecast: Forecast, thing: Thing, near: float, deed: Command, *, urgent: bool = False
) -> Errand | None:
    ledge = forecast.ground.ledge_under(thing.x, thing.y)
    if ledge is None or ledge.top != thing.y or not travel.can_get_to(forecast, ledge):
        return None
    return Errand(thing, Waypoint(thing.x, ledge, near), deed, urgent)


def _touch(forecast: Forecast, thing: Thing, near: float, *, urgent: bool = False) -> Errand | None:
    """From the ledge below it, with a jump if need be."""
    ledge, body = forecast.ground.ledge_under(thing.x, thing.y), forecast.hero.kind.hurtbox
    if ledge is None or body is None or not travel.can_get_to(forecast, ledge):
        return None
    overhead = thing.y - ledge.top - fixed(body.top)
    if overhead > forecast.leap.height:
        return None
    deed = Command(0, Button.JUMP) if overhead > 0 else WAIT
    return Errand(thing, Waypoint(thing.x, ledge, near), deed, urgent)


def _smash(forecast: Forecast, thing: Thing, box: Box, moves: MoveModel) -> Errand | None:
    way = toward(thing.x - forecast.hero.x)
    for move in sorted(moves.attacks(forecast, Stance.STAND), key=_upright_and_strong_first):
        if move.attack and move.attack.hitbox and move.attack.hitbox.bottom <= box.top:
            return _visit(forecast, thing, _SMASH_FROM, move.toward(way))
    return None


def _break_down(forecast: Forecast, wall: Thing, box: Box, moves: MoveModel) -> Errand | None:
    """From its foot, since there is no ledge under its middle."""
    way = toward(wall.x - forecast.hero.x)
    x = wall.x + fixed(box.back if way > 0 else box.front) - way * 2 * HALF_BODY
    errand = _smash(forecast, PropState(0, wall.kind, x, wall.y, 0), box, moves)
    if errand is None:
        return None
    spot = errand.spot._replace(near=HALF_BODY)
    return errand._replace(spot=spot, deed=errand.deed._replace(move=way), needed=True)


def _swing_at(forecast: Forecast, wall: Thing, moves: MoveModel) -> Errand | None:
    """From behind where something hangs that could knock it down."""
    world = forecast.world
    for prop in world.props:
        kind = world.things.props[prop.kind]
        if kind.loose and kind.loose.tether:
            rest = loose.anchor_of(world, prop).x
            way = toward(wall.x - rest)
            behind = PropState(0, prop.kind, rest - way * _SWINGS_FROM, wall.y, 0)
            if errand := _smash(forecast, behind, kind.box, moves):
                spot, deed = errand.spot._replace(near=HALF_BODY), errand.deed._replace(move=way)
                return errand._replace(spot=spot, deed=deed, needed=True)
    return None


def _upright_and_strong_first(move: Move) -> tuple[bool, int]:
    return move.press.down, -(move.attack.damage if move.attack else 0)
