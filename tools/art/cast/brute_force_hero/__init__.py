"""Brute Force as a guest hero. Most of his drawings are borrowed from the boss's sheet."""

from functools import cache

from tools.art.cast.brute_force import face_of
from tools.art.cast.brute_force.figure import brute_force
from tools.art.cast.brute_force.physique import Heft
from tools.art.cast.brute_force.stance import STAND
from tools.art.cast.brute_force_hero import poses
from tools.art.ink.picture import Picture
from tools.art.loans import Lender, aimed, marked, moved, silent
from tools.art.rig.sprite import sprite
from tools.art.sheet import Reel, write_sheet

_CARRIED_AT = -28
"""The heading of a weapon that he is not swinging, which keeps it clear of his arm."""


def bake() -> None:
    write_sheet("brute_force_hero", clips())


@cache
def _picture(pose: Heft) -> Picture:
    picture = sprite(brute_force(pose), pose)
    return picture if pose.aim is not None else aimed(picture, _CARRIED_AT)


def _drawn(*keys: Heft) -> list[Picture]:
    return list(map(_picture, keys))


def clips() -> dict[str, Reel | Picture]:
    boss = Lender("brute_force", _CARRIED_AT)
    cheer = boss.whole("gloat")
    kept = ("stand", "walk", "hit", "fly", "crash", "down", "portrait", "portrait_hurt")
    shove = _drawn(*poses.jab())
    return {
        **{name: boss.whole(name) for name in kept},
        **{name: Reel(each) for name, each in (_moves(boss) | _attacks(boss)).items()},
        "run": Reel(_drawn(*poses.run()), stride=poses.RUN_STRIDE),
        "crouch": Reel(_drawn(*poses.crouch()), 60),
        "hold": Reel(_drawn(poses.hold()), 60),
        "use": Reel([shove[0], shove[2]], 24),
        "cheer": Reel(marked(cheer.pictures, hand="grip"), cheer.ticks),
        "portrait_cheer": face_of(STAND.but(expression="laugh", head_tilt=-8, helmet_pop=4)),
    }


def _moves(boss: Lender) -> dict[str, list[Picture]]:
    ball, aloft = _drawn(*poses.cannonball()), _drawn(*poses.jump())
    standing_up = silent(boss("flop", 21, 22, 23))
    return {
        "skid": boss("charge", 18, 19, 20),
        "jump": [*moved(boss("flop", 8), 0, 8), aloft[0], aloft[0], aloft[1]],
        "land": standing_up[1:],
        "pick_up": boss("pound", 0, 1, 1, 0),
        "teeter": boss("clothesline", 12, 13, 14, 13, 14, 15),
        "catch": [*_drawn(poses.catch()), *boss("bat_back", 3, 4, 5, 6)],
        "dodge": [*ball, *ball[:2], *standing_up],
        "roll": [*reversed(ball), *standing_up[1:]],
        "rise": [*_drawn(*poses.sitting_up()), *standing_up[1:]],
    }


def _attacks(boss: Lender) -> dict[str, list[Picture]]:
    settle, low = boss("pound", 20), _drawn(poses.crouch()[1])
    cocked, shove, spent = _drawn(*poses.jab())
    reach_back, swept = _drawn(*poses.sweep())
    loaded, thrust, level, down = _drawn(*poses.swing())
    hoisted, passed = _drawn(*poses.throw())
    holding = _drawn(poses.hold())
    pound = [
        *boss("pound", 7, 8, 9, 10),
        *marked(boss("pound", 11, 12), strike=(112, -26)),
        *boss("pound", 13, 15, 18, 19, 20),
    ]
    return {
        "jab": [cocked, shove, spent, cocked],
        "cross": [
            *boss("whistle", 0, 1),
            *marked(boss("bat_back", 0), strike=(96, -104)),
            *boss("bat_back", 1, 2, 3, 4, 5, 6),
        ],
        "uppercut": [*boss("pound", 0, 1), *_drawn(*poses.uppercut()), *boss("pound", 19, 20)],
        "roundhouse": [
            *boss("clothesline", 1, 2, 8),
            *marked(boss("clothesline", 9, 10), strike=(150, -164)),
            *silent(boss("clothesline", 11, 12, 13, 15, 16, 17)),
        ],
        "side_kick": [*settle, *_drawn(*poses.punt()), *settle],
        "low_punch": [*low, *_drawn(poses.low_punch()), *low],
        "sweep": [reach_back, swept, *low],
        "jump_punch": [*_drawn(*poses.axe_handle()), *_drawn(poses.jump()[0])],
        "flying_kick": [*boss("flop", 10, 11, 12), *marked(boss("flop", 13), strike=(0, -30))],
        "splat": [
            *marked(boss("flop", 14), strike=(0, -20)),
            *silent(boss("flop", 15, 16, 19, 20, 21, 22, 23)),
        ],
        "shoulder": [
            *boss("charge", 1, 10),
            *marked(boss("charge", *range(11, 17)), strike="head"),
            *boss("charge", 17, 18, 19, 20, 21),
        ],
        "slide": [
            *boss("flop", 12),
            *_drawn(*poses.belly_slide()) * 3,
            *silent(boss("flop", 19, 20, 21, 22, 23)),
        ],
        "stamp": [*_drawn(*poses.stamp()), *silent(boss("flop", 22, 23))],
        "knee": [*_drawn(*poses.head_butt()), *holding],
        "throw": [*holding, hoisted, hoisted, passed, spent, *settle],
        "back_throw": [*holding, *_drawn(*poses.back_throw())],
        "swing": [loaded, level, aimed(cocked, -70), *settle],
        "smash": [cocked, aimed(loaded, -160), down, aimed(spent, 10), *settle],
        "thrust": [aimed(cocked, -6), thrust, aimed(cocked, -12)],
        "hurl": [loaded, passed, spent, *settle],
        "special": pound,
        "super": [
            *boss("rage", 6, 5),
            *marked(boss("rage", 7, 8, 9, 10, 11), strike="head"),
        ],
        "super_finish": pound,
    }
