"""Makes enemies fight as a group: who attacks, where the rest wait, and who goes round behind."""

from scottfu.data.moves import State
from scottfu.sim.ai.leaps import leap
from scottfu.sim.command import LEFT, RIGHT, toward
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

_NEAREST_STATION = fixed(60)
_CLEAR_OF_EDGE = fixed(16)
_ROOM_TO_LAND = fixed(40)
_VAULTS_FROM = fixed(170)
_LANDS_BEHIND = fixed(110)
_VAULT_HEIGHT = fixed(85)
_TURN_LAPSES_TICKS = 150


def direct(world: WorldState) -> None:
    crowd = [
        each
        for each in world.active
        if each.alert and each.upright and each.kind.mind and each.kind.mind.plays
    ]
    for enemy in crowd:
        if enemy.plan is not None and _wastes_his_turn(world, enemy):
            enemy.end_turn()
    if world.progress.next_turn:
        world.progress.next_turn -= 1
    for hero in world.heroes if crowd else ():
        his = [each for each in crowd if world.nearest_hero(each.x) is hero]
        his.sort(key=lambda each: abs(each.x - hero.x))
        sides = {way: [each for each in his if _side(each, hero) == way] for way in (LEFT, RIGHT)}
        for way, side in sides.items():
            _post(
                world,
                hero,
                way,
                [each for each in side if each.plan is None],
                alone=len(crowd) == 1,
            )
            if len(side) > len(sides[-way]) + 1:
                _send_behind(world, hero, way, side)
        _give_turn(world, hero, his)


def _wastes_his_turn(world: WorldState, enemy: Fighter) -> bool:
    """One who cannot get at the hero must not keep the others waiting."""
    stuck = enemy.state == State.STAND and (enemy.age + 1) % _TURN_LAPSES_TICKS == 0
    return stuck or (enemy.state in FREE and not world.on_screen(enemy.x))


def _side(enemy: Fighter, hero: Fighter) -> int:
    return toward(enemy.x - hero.x, -enemy.facing)


def _post(world: WorldState, hero: Fighter, way: int, side: list[Fighter], *, alone: bool) -> None:
    """Spaces them out, more tightly where the screen leaves less room."""
    inset = world.margin + _CLEAR_OF_EDGE
    edge = world.camera.left + (SCREEN - inset if way == RIGHT else inset)
    room, spacing = (edge - hero.x) * way, fixed(world.tuning.crowd.spacing)
    if len(side) > 1:
        spacing = max(0, min(spacing, (room - _NEAREST_STATION) // (len(side) - 1)))
    station = 0
    for rank, enemy in enumerate(side):
        wanted = fixed(enemy.kind.mind.keeps_off) if enemy.kind.mind else 0
        # The last one standing closes in, so that a fight never ends in a chase.
        if alone and not enemy.kind.armor:
            wanted = _NEAREST_STATION
        farthest = room - spacing * (len(side) - 1 - rank)
        enemy.station = station = max(_NEAREST_STATION, station + spacing, min(wanted, farthest))


def _send_behind(world: WorldState, hero: Fighter, way: int, side: list[Fighter]) -> None:
    x, (left, right) = hero.x - way * _LANDS_BEHIND, world.edges
    vaulter = next((each for each in side if each.plan is None and each.state in FREE), None)
    if vaulter is None or not vaulter.can(State.JUMP) or not vaulter.grounded:
        return
    if abs(vaulter.x - hero.x) > _VAULTS_FROM or not (
        left < x < right and world.on_screen(x, world.margin + _CLEAR_OF_EDGE)
    ):
        return
    spots = [
        world.terrain.under(x + near, hero.footing) for near in (-_ROOM_TO_LAND, 0, _ROOM_TO_LAND)
    ]
    clear = all(spots) and not world.terrain.walls_off(vaulter.x, x, hero.footing)
    if clear and not world.rng.below(world.tuning.crowd.vault_one_in):
        leap(world, vaulter, x, hero.footing, hero.footing + _VAULT_HEIGHT)


def _give_turn(world: WorldState, hero: Fighter, his: list[Fighter]) -> None:
    holders = [each for each in his if each.plan is not None]
    if world.progress.next_turn or len(holders) >= world.stage.rules.pressure.attackers:
        return
    ready = [
        each
        for each in his
        if each.plan is None and not each.rest and each.state in FREE and world.on_screen(each.x)
    ]
    if not ready or not hero.health:
        return
    # Whoever is riled, or else the nearest of those on the quieter side.
    busy = [_side(each, hero) for each in holders]
    chosen = min(ready, key=lambda each: (not each.riled, busy.count(_side(each, hero))))
    chosen.plan = _choose_play(world, chosen, abs(chosen.x - hero.x))
    world.progress.next_turn = world.tuning.crowd.between_turns


def _choose_play(world: WorldState, enemy: Fighter, distance: int) -> int | None:
    """One that he would have to back off for is the last resort."""
    plays = enemy.kind.mind.plays if enemy.kind.mind else ()
    able = [
        index
        for index, play in enumerate(plays)
        if play.armed in (None, enemy.weapon is not None)
        and (not play.phases or enemy.phase in play.phases)
    ]
    able = [index for index in able if fixed(plays[index].near) <= 2 * distance] or able
    hat = [index for index in able for _ in range(plays[index].weight)]
    return hat[world.rng.below(len(hat))] if hat else None
