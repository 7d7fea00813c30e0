"""The moments at which a tutorial tip is useful, and the deeds that show it has been learnt."""

from collections.abc import Callable

from scottfu.data.moves import Attack, Button, State
from scottfu.sim.ai.behaviours.baits import DANGLE
from scottfu.sim.ai.behaviours.bats_back import BAT_BACK
from scottfu.sim.ai.behaviours.blind_side import is_in_the_way
from scottfu.sim.ai.behaviours.burns_copies import copies_of
from scottfu.sim.ai.behaviours.patches import PatchNotes
from scottfu.sim.ai.behaviours.paunch import DAZED, WINDED, Paunch
from scottfu.sim.ai.behaviours.perches import Perched
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.ai.behaviours.quizzes import NextQuiz, Quiz
from scottfu.sim.ai.behaviours.riffs import Riff
from scottfu.sim.ai.behaviours.rouses import ROUSE
from scottfu.sim.ai.behaviours.ships_cargo import cargo_of
from scottfu.sim.ai.behaviours.solos import is_soloing
from scottfu.sim.ai.turns import Riled
from scottfu.sim.combat import floor, parcels
from scottfu.sim.combat.catches import can_be_caught
from scottfu.sim.events import (
    CalledOut,
    CleanBuild,
    Crashed,
    DebtChanged,
    JoinedIn,
    Revived,
    Struck,
)
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import FLYING, HOLDING, Fighter
from scottfu.sim.level import doors, props, zones
from scottfu.sim.party import revival, team_super
from scottfu.sim.units import fixed
from scottfu.sim.world import World

Condition = Callable[[World, Fighter], object]

_NEAR, _FAR = fixed(130), fixed(320)


def _enemies(world: World) -> list[Fighter]:
    return [each for each in world.active if each.kind.role.hostile and world.on_screen(each.x)]


def _nearest(world: World, hero: Fighter) -> int:
    distances = (abs(each.x - hero.x) for each in _enemies(world) if each.upright)
    return min(distances, default=_FAR)


def _wind_ups(world: World) -> list[Attack]:
    """Those that are announced, by a glint or a mark."""
    swings = ((each.attack, each.frame) for each in _enemies(world) if each.attack)
    early = (attack for attack, frame in swings if frame < attack.contact_frame)
    return [attack for attack in early if attack.height or not can_be_caught(attack)]


def _is_surrounded(world: World, hero: Fighter) -> bool:
    near = (each for each in _enemies(world) if each.upright and abs(each.x - hero.x) < _NEAR)
    return len({each.x < hero.x for each in near}) > 1


def _is_counting(world: World, hero: Fighter) -> bool:
    return any(each.is_on_the_count for each in _enemies(world))


def _is_launching(world: World, hero: Fighter) -> bool:
    attack = hero.attack
    return bool(attack and hero.struck and Button.JUMP in attack.follow_ups)


def _has_hit_a_paunch(world: World, hero: Fighter) -> bool:
    struck = (each for each in _enemies(world) if each.id in hero.struck)
    return any(Paunch.of(each.kind) and each.state not in DAZED for each in struck)


def _has_hit_in_the_air(world: World, hero: Fighter) -> bool:
    return not hero.grounded and any(
        isinstance(event, Struck)
        and event.attacker == hero.id
        and len(world.fighters[event.defender].combo) > 1
        for event in world.events
    )


def _is_beside_a_partner(world: World, hero: Fighter) -> bool:
    """With enemies in sight to be thrown at, and none too near for reading."""
    beside = (each for each in world.heroes if each.health and abs(each.x - hero.x) < _NEAR)
    return len(list(beside)) > 1 and _NEAR < _nearest(world, hero) < _FAR


def _could_join_a_super(world: World, hero: Fighter) -> bool:
    team, others = world.tuning.teamwork, (each for each in world.heroes if each is not hero)
    charged = any(world.players[each.id].meter >= world.tuning.full_meter for each in others)
    return charged and team is not None and team_super.has_the_meter(world, hero, team.super)


LASTING: dict[str, Condition] = {
    "always": lambda world, hero: True,
    "enemy_near": lambda world, hero: _nearest(world, hero) < _NEAR and not hero.weapon,
    "enemy_far": lambda world, hero: _NEAR < _nearest(world, hero) < _FAR,
    "partner_near": _is_beside_a_partner,
    "team_charged": _could_join_a_super,
    "surrounded": _is_surrounded,
    "meter_full": lambda world, hero: (
        world.players[hero.id].meter >= world.tuning.full_meter and _nearest(world, hero) < _FAR
    ),
    "weapon_near": lambda world, hero: not hero.weapon and weapons.within_reach(world, hero),
    "armed": lambda world, hero: hero.weapon,
    "buggy": lambda world, hero: any(
        len(each.recall(PatchNotes).bugs) > 1 for each in _enemies(world)
    ),
    "shop_near": props.shop_for,
    "enemy_perched": lambda world, hero: any(each.remembers(Perched) for each in _enemies(world)),
    "copied": lambda world, hero: any(copies_of(world, each) for each in _enemies(world)),
    "cargo_exposed": lambda world, hero: any(
        cargo_of(world, each) and not is_in_the_way(world, each, hero) for each in _enemies(world)
    ),
    "habits_stolen": lambda world, hero: any(each.shape for each in _enemies(world)),
    "quizzed": lambda world, hero: any(each.recall(Quiz).answers for each in _enemies(world)),
    "second_phase": lambda world, hero: 1 in map(phase_of, _enemies(world)),
    "third_phase": lambda world, hero: 2 in map(phase_of, _enemies(world)),
    "clean_so_far": lambda world, hero: not world.progress.got_up and _is_counting(world, hero),
}
"""A tip with one of these can wait, and gives way to a tip whose moment is brief."""

BRIEF: dict[str, Condition] = {
    "enemy_dizzy": lambda world, hero: (
        not hero.weapon
        and any(each.state == State.DIZZY and each.can(State.HELD) for each in _enemies(world))
    ),
    "high_attack": lambda world, hero: any(each.height == "high" for each in _wind_ups(world)),
    "low_attack": lambda world, hero: any(each.height == "low" for each in _wind_ups(world)),
    "catchable_attack": lambda world, hero: any(map(can_be_caught, _wind_ups(world))),
    "marked_attack": lambda world, hero: not all(map(can_be_caught, _wind_ups(world))),
    "catching": lambda world, hero: hero.state == State.CATCH,
    "rousing": lambda world, hero: any(each.state == ROUSE for each in _enemies(world)),
    "baiting": lambda world, hero: any(each.state == DANGLE for each in _enemies(world)),
    "batting": lambda world, hero: any(each.state == BAT_BACK for each in _enemies(world)),
    "riffing": lambda world, hero: any(each.remembers(Riff) for each in _enemies(world)),
    "soloing": lambda world, hero: any(map(is_soloing, _enemies(world))),
    "partner_down": lambda world, hero: any(revival.can_be_revived(world, e) for e in world.heroes),
    "paunch": _has_hit_a_paunch,
    "in_debt": lambda world, hero: world.players[hero.id].debt,
    "launching": _is_launching,
    "body_near": lambda world, hero: any(
        abs(each.x - hero.x) < _NEAR and floor.can_be_stamped(world, each)
        for each in _enemies(world)
    ),
    "counting": _is_counting,
    "ticking": lambda world, hero: parcels.ticking(world),
    "on_his_perch": lambda world, hero: any(
        each.remembers(Perched) and each.y == hero.footing for each in _enemies(world)
    ),
    "holding": lambda world, hero: hero.state in HOLDING,
    "knocked_down": lambda world, hero: hero.state in FLYING or hero.state == State.CRASH,
    "riled": lambda world, hero: any(
        each.remembers(Riled) and each.upright for each in _enemies(world)
    ),
    "patch_held": lambda world, hero: any(
        isinstance(each, CalledOut) and each.sound == "patch_held" for each in world.events
    ),
    "seized": lambda world, hero: hero.state == State.SEIZED,
    "door_near": lambda world, hero: any(
        abs(door.left - hero.x) < _NEAR and not doors.has_key(world, hero, door)
        for door in doors.shut(world)
    ),
    "zone_warning": lambda world, hero: any(each.phase == "warning" for each in zones.about(world)),
}
TRIGGERS = LASTING | BRIEF

DEEDS: dict[str, Condition] = {
    "revival": lambda world, hero: any(isinstance(each, Revived) for each in world.events),
    "team_super": lambda world, hero: any(isinstance(each, JoinedIn) for each in world.events),
    "air_hit": _has_hit_in_the_air,
    "debt_repaid": lambda world, hero: DebtChanged(hero.id, 1) in world.events,
    "clean_build": lambda world, hero: any(isinstance(each, CleanBuild) for each in world.events),
    "paunch_winded": lambda world, hero: any(
        Paunch.of(each.kind) and each.state == WINDED for each in _enemies(world)
    ),
    "quiz_passed": lambda world, hero: any(each.remembers(NextQuiz) for each in _enemies(world)),
    "crash": lambda world, hero: any(isinstance(each, Crashed) for each in world.events),
}
