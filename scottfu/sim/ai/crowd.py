"""Makes enemies fight as a group: who attacks, where the rest wait, and who goes round behind."""

from typing import NamedTuple

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import State
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.behaviours.flanks import Flanks
from scottfu.sim.ai.behaviours.keeps_away import KeepsAway, Station
from scottfu.sim.ai.turns import Riled, Turn, end_turn
from scottfu.sim.ai.vaults import CLEAR_OF_EDGE
from scottfu.sim.command import LEFT, RIGHT, toward
from scottfu.sim.components import cached_on_argument
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import SUBUNITS, clamp, fixed

_NEAREST_STATION = fixed(60)
_TURN_LAPSES_TICKS = 150
_FIRST_FOR_TICKS = 30


class _Manner(NamedTuple):
    """How a kind of enemy waits for his turn."""

    distance: int
    """The station that he would like."""
    hangs_back: bool
    armored: bool


@cached_on_argument
def _manner_of(kind: FighterKind) -> _Manner:
    armored = Armor.of(kind) is not None
    if keeps_away := KeepsAway.of(kind):
        return _Manner(keeps_away.distance * SUBUNITS, keeps_away.behind_minions, armored)
    return _Manner(0, hangs_back=False, armored=armored)


def direct(world: WorldState) -> None:
    if world.progress.next_turn:
        world.progress.next_turn -= 1
    crowd = [each for each in world.active if each.alert and each.upright and Brawler.of(each.kind)]
    if not crowd:
        return
    if len(world.heroes) == 1:
        _surround(world, world.heroes[0], crowd, alone=len(crowd) == 1)
    else:
        _share_out(world, crowd)


def _share_out(world: WorldState, crowd: list[Fighter]) -> None:
    """Each goes for the nearest hero. The heroes take it in turns to be first for an attacker."""
    heroes = world.heroes
    shares: dict[int, list[Fighter]] = {hero.id: [] for hero in heroes}
    for enemy in crowd:
        shares[world.nearest_hero(enemy.x).id].append(enemy)
    most = percent(world.stage.rules.pressure.attackers, world.growth.attackers)
    if len([each for each in crowd if each.remembers(Turn)]) >= most:
        world.progress.next_turn = world.progress.next_turn or 1
    first = world.clock // _FIRST_FOR_TICKS % len(heroes)
    for hero in heroes[first:] + heroes[:first]:
        if shares[hero.id]:
            _surround(world, hero, shares[hero.id], alone=len(crowd) == 1)


def _surround(world: WorldState, hero: Fighter, enemies: list[Fighter], *, alone: bool) -> None:
    """Directs those to whom this hero is the nearest."""
    enemies.sort(key=lambda each: abs(each.x - hero.x))
    holders: list[Fighter] = []
    waiting: dict[int, list[Fighter]] = {LEFT: [], RIGHT: []}
    more_on_right = 0
    for enemy in enemies:
        side = _side(enemy, hero)
        more_on_right += side
        holds = enemy.remembers(Turn) and _keeps_his_turn(world, enemy)
        (holders if holds else waiting[side]).append(enemy)
    for way, queue in waiting.items():
        if queue:
            _post(world, hero, way, queue, alone=alone)
            if more_on_right * way > 1:
                _send_behind(world, hero, way, queue)
    if not world.progress.next_turn and len(holders) < world.stage.rules.pressure.attackers:
        _give_turn(world, hero, enemies, holders)


def _keeps_his_turn(world: WorldState, enemy: Fighter) -> bool:
    """Ends the turn of one who cannot get at the hero, since he must not keep others waiting."""
    stuck = (enemy.age + 1) % _TURN_LAPSES_TICKS == 0 and enemy.state == State.STAND
    if stuck or (enemy.state in FREE and not world.on_screen(enemy.x)):
        end_turn(enemy)
        return False
    return True


def _side(enemy: Fighter, hero: Fighter) -> int:
    return toward(enemy.x - hero.x, -enemy.facing)


def _post(world: WorldState, hero: Fighter, way: int, side: list[Fighter], *, alone: bool) -> None:
    """Spaces them out, more tightly where the screen leaves less room."""
    inset = world.margin + CLEAR_OF_EDGE
    edge = world.camera.left + (SCREEN - inset if way == RIGHT else inset)
    room, crowd = (edge - hero.x) * way, world.tuning.crowd
    if len(side) > 1:
        side = sorted(side, key=lambda each: _manner_of(each.kind).hangs_back)
    gaps = [fixed(crowd.minion_spacing if each.kind.minion else crowd.spacing) for each in side]
    spare = room - _NEAREST_STATION if room > _NEAREST_STATION else 0
    if (needed := sum(gaps) - gaps[0]) > spare:
        gaps = [gap * spare // needed for gap in gaps]
    station, behind = 0, sum(gaps)
    for place, enemy in enumerate(side):
        manner, gap = _manner_of(enemy.kind), gaps[place]
        # The last one standing closes in, so that a fight never ends in a chase.
        wanted = _NEAREST_STATION if alone and not manner.armored else manner.distance
        behind -= gap
        station = clamp(wanted, max(_NEAREST_STATION, station + gap), room - behind)
        if enemy.recall(Station).distance != station:
            enemy.remember(Station(station))


def _send_behind(world: WorldState, hero: Fighter, way: int, waiting: list[Fighter]) -> None:
    nearest = next((each for each in waiting if each.state in FREE), None)
    if nearest and (flanks := Flanks.of(nearest.kind)):
        flanks.vault(world, nearest, hero, way)


def _give_turn(
    world: WorldState, hero: Fighter, his: list[Fighter], holders: list[Fighter]
) -> None:
    ready = [
        each
        for each in his
        if not (each.rest or each.remembers(Turn))
        and each.state in FREE
        and world.on_screen(each.x)
    ]
    if not ready or not hero.health:
        return
    # Whoever is riled, or else the nearest on the quieter side. Minions come last.
    busy = [_side(each, hero) for each in holders]
    chosen = min(
        ready,
        key=lambda each: (
            not each.remembers(Riled),
            each.kind.minion,
            busy.count(_side(each, hero)),
        ),
    )
    if brawler := Brawler.of(chosen.kind):
        brawler.take_turn(world, chosen, hero)
    world.progress.next_turn = world.tuning.crowd.between_turns * 100 // world.growth.attackers
