"""Makes enemies fight as a group: who attacks, where the rest wait, and who goes round behind."""

from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.behaviours.flanks import CLEAR_OF_EDGE, Flanks
from scottfu.sim.ai.behaviours.keeps_away import KeepsAway, Station
from scottfu.sim.ai.turns import Riled, Turn, end_turn
from scottfu.sim.command import LEFT, RIGHT, toward
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

_NEAREST_STATION = fixed(60)
_TURN_LAPSES_TICKS = 150


def direct(world: WorldState) -> None:
    crowd = [each for each in world.active if each.alert and each.upright and Brawler.of(each.kind)]
    for enemy in crowd:
        if enemy.remembers(Turn) and _wastes_his_turn(world, enemy):
            end_turn(enemy)
    if world.progress.next_turn:
        world.progress.next_turn -= 1
    for hero in world.heroes if crowd else ():
        his = [each for each in crowd if world.nearest_hero(each.x) is hero]
        his.sort(key=lambda each: abs(each.x - hero.x))
        sides = {way: [each for each in his if _side(each, hero) == way] for way in (LEFT, RIGHT)}
        for way, side in sides.items():
            waiting = [each for each in side if not each.remembers(Turn)]
            _post(world, hero, way, waiting, alone=len(crowd) == 1)
            if len(side) > len(sides[-way]) + 1:
                _send_behind(world, hero, way, waiting)
        _give_turn(world, hero, his)


def _wastes_his_turn(world: WorldState, enemy: Fighter) -> bool:
    """One who cannot get at the hero must not keep the others waiting."""
    stuck = enemy.state == State.STAND and (enemy.age + 1) % _TURN_LAPSES_TICKS == 0
    return stuck or (enemy.state in FREE and not world.on_screen(enemy.x))


def _side(enemy: Fighter, hero: Fighter) -> int:
    return toward(enemy.x - hero.x, -enemy.facing)


def _post(world: WorldState, hero: Fighter, way: int, side: list[Fighter], *, alone: bool) -> None:
    """Spaces them out, more tightly where the screen leaves less room."""
    inset = world.margin + CLEAR_OF_EDGE
    edge = world.camera.left + (SCREEN - inset if way == RIGHT else inset)
    room, spacing = (edge - hero.x) * way, fixed(world.tuning.crowd.spacing)
    if len(side) > 1:
        spacing = max(0, min(spacing, (room - _NEAREST_STATION) // (len(side) - 1)))
    station = 0
    for rank, enemy in enumerate(side):
        keeps_away = KeepsAway.of(enemy.kind)
        wanted = fixed(keeps_away.distance) if keeps_away else 0
        # The last one standing closes in, so that a fight never ends in a chase.
        if alone and not Armor.of(enemy.kind):
            wanted = _NEAREST_STATION
        farthest = room - spacing * (len(side) - 1 - rank)
        station = max(_NEAREST_STATION, station + spacing, min(wanted, farthest))
        enemy.remember(Station(station))


def _send_behind(world: WorldState, hero: Fighter, way: int, waiting: list[Fighter]) -> None:
    nearest = next((each for each in waiting if each.state in FREE), None)
    if nearest and (flanks := Flanks.of(nearest.kind)):
        flanks.vault(world, nearest, hero, way)


def _give_turn(world: WorldState, hero: Fighter, his: list[Fighter]) -> None:
    holders = [each for each in his if each.remembers(Turn)]
    if world.progress.next_turn or len(holders) >= world.stage.rules.pressure.attackers:
        return
    ready = [
        each
        for each in his
        if not (each.rest or each.remembers(Turn))
        and each.state in FREE
        and world.on_screen(each.x)
    ]
    if not ready or not hero.health:
        return
    # Whoever is riled, or else the nearest of those on the quieter side.
    busy = [_side(each, hero) for each in holders]
    chosen = min(ready, key=lambda each: (not each.remembers(Riled), busy.count(_side(each, hero))))
    if brawler := Brawler.of(chosen.kind):
        brawler.take_turn(world, chosen, hero)
    world.progress.next_turn = world.tuning.crowd.between_turns
