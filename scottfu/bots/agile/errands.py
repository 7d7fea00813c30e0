"""Things worth going out of the way for: health, powers, weapons and whatever breaks."""

from collections import Counter
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from scottfu.bots.agile import move_model, travel
from scottfu.bots.agile.sketch import Sketch
from scottfu.bots.agile.travel import Waypoint
from scottfu.bots.sight import Sight, Thing
from scottfu.data.moves import Box, Button, Stance, State
from scottfu.sim.command import WAIT, Command, toward

_PATIENCE_TICKS, _PATIENCE_FOR_A_KEY_TICKS = 300, 900
_LONGEST_TRY = 40
_SMASH_FROM = 46
_FARTHEST = 320
_SAFE_FROM_FOES = 100
_HURRIES_WITH_TICKS = 3600


class Errand(NamedTuple):
    thing: Thing
    spot: Waypoint
    deed: Command
    """What to do on getting there."""
    urgent: bool = False
    """Worth doing in the middle of a fight."""


class Errands:
    def __init__(self, *, thorough: bool) -> None:
        """Unless it is thorough, it goes only for keys and powers, which a level may need."""
        self._thorough = thorough
        self._spent: Counter[tuple[str, int]] = Counter()
        self._last_tick = 0

    def choose(self, sight: Sight, scene: Sketch, *, searching: bool) -> Errand | None:
        hero = scene.hero
        hurried = sight.time_left is not None and sight.time_left < _HURRIES_WITH_TICKS
        thorough = searching or (self._thorough and not hurried)
        foes = [foe.x for foe in scene.foes if foe.health]

        def sensible(errand: Errand) -> bool:
            x, item = errand.spot.x, scene.things.items.get(errand.thing.kind)
            patience = _PATIENCE_FOR_A_KEY_TICKS if item and item.key else _PATIENCE_TICKS
            if abs(x - hero.x) > _FARTHEST or self._spent[_key(errand)] > patience:
                return False
            left, right = min(x, hero.x) - _SAFE_FROM_FOES, max(x, hero.x) + _SAFE_FROM_FOES
            return not foes or (errand.urgent and not any(left < foe < right for foe in foes))

        found = filter(sensible, filter(None, self._find(sight, scene, thorough=thorough)))
        return min(found, key=lambda errand: abs(errand.spot.x - hero.x), default=None)

    def spend(self, errand: Errand, tick: int) -> None:
        """So that it gives up on what turns out to be impossible."""
        self._spent[_key(errand)] += min(tick - self._last_tick, _LONGEST_TRY)
        self._last_tick = tick

    def try_all_again(self) -> None:
        self._spent.clear()

    def _find(self, sight: Sight, scene: Sketch, *, thorough: bool) -> Iterator[Errand | None]:
        hero, things = scene.hero, scene.things
        for thing in sight.items:
            if item := things.items.get(thing.kind):
                power = item.power is not None and thing.kind not in scene.player.powers
                heals = item.heals > 0 and hero.health < hero.kind.health
                if power or item.key or (thorough and (heals or not (item.heals or item.power))):
                    yield _touch(scene, thing, item.touch_range / 2, urgent=power or heals)
            elif thorough and not hero.weapon:
                near = scene.tuning.reach_for_things / 2
                yield _visit(scene, thing, near, Command(0, Button.PUNCH), urgent=True)
        for thing in sight.props if thorough else ():
            prop = things.props[thing.kind]
            if prop.bumps:
                yield _touch(scene, thing, prop.box.front / 2)
            elif prop.health:
                yield _smash(scene, thing, prop.box)
            elif thing in scene.shops and 2 * hero.health <= hero.kind.health:
                yield _visit(
                    scene, thing, prop.box.front / 2, Command(0, Button.PUNCH, False, True)
                )


def run(errand: Errand, ticks: int, scene: Sketch) -> Iterator[Command]:
    hero = scene.hero
    while (ticks > 0 or not hero.grounded) and not travel.is_at(scene, errand.spot):
        ticks -= 1
        yield travel.head_for(scene, errand.spot)
    if ticks <= 0:
        return
    if hero.pose.state == State.RUN:
        yield WAIT
    if hero.pose.state != State.USE:
        yield errand.deed
    if errand.deed.holding:
        yield from repeat(Command(holding=True), ticks)


def _key(errand: Errand) -> tuple[str, int]:
    return errand.thing.kind, round(errand.thing.x)


def _visit(
    scene: Sketch, thing: Thing, near: float, deed: Command, *, urgent: bool = False
) -> Errand | None:
    ledge = scene.ground.ledge_under(thing.x, thing.y)
    if ledge is None or ledge.top != thing.y or not travel.can_get_to(scene, ledge):
        return None
    return Errand(thing, Waypoint(thing.x, ledge, near), deed, urgent)


def _touch(scene: Sketch, thing: Thing, near: float, *, urgent: bool = False) -> Errand | None:
    """From the ledge below it, with a jump if need be."""
    ledge, body = scene.ground.ledge_under(thing.x, thing.y), scene.hero.kind.hurtbox
    if ledge is None or body is None or not travel.can_get_to(scene, ledge):
        return None
    overhead = thing.y - ledge.top - body.top
    if overhead > scene.leap.height:
        return None
    deed = Command(0, Button.JUMP) if overhead > 0 else WAIT
    return Errand(thing, Waypoint(thing.x, ledge, near), deed, urgent)


def _smash(scene: Sketch, thing: Thing, box: Box) -> Errand | None:
    hero, way = scene.hero, toward(thing.x - scene.hero.x)
    for stance in (Stance.STAND, Stance.CROUCH):
        for button in (Button.KICK, Button.PUNCH):
            attack = hero.kind.attacks.get(move_model.move_for(hero, stance, button) or "")
            if attack and attack.hitbox and attack.hitbox.bottom <= box.top:
                deed = Command(way, button, stance == Stance.CROUCH)
                return _visit(scene, thing, _SMASH_FROM, deed)
    return None
