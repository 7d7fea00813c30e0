"""Ten-X as a guest hero. Many of his drawings are borrowed from the rival's sheet."""

from functools import cache

from tools.art.cast.ten_x import PORTRAIT_HEAD, PORTRAIT_SCALE
from tools.art.cast.ten_x.figure import TEN_X
from tools.art.cast.ten_x.stance import STANCE
from tools.art.cast.ten_x_hero import poses
from tools.art.ink.picture import Picture
from tools.art.loans import Lender, aimed, marked, moved, silent
from tools.art.rig.acting import portraits
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import sprite
from tools.art.sheet import Reel, write_sheet

_CARRIED_AT = -66
"""The heading of a weapon that he is not swinging, which keeps it clear of the keytar."""
_DIVES_AT = -34


def bake() -> None:
    write_sheet("ten_x_hero", clips())


@cache
def _picture(pose: Pose) -> Picture:
    return aimed(sprite(TEN_X, pose), _CARRIED_AT)


def _drawn(*keys: Pose) -> list[Picture]:
    return list(map(_picture, keys))


def clips() -> dict[str, Reel | Picture]:
    rival = Lender("ten_x", _CARRIED_AT)
    kept = ("stand", "walk", "hit", "fly", "crash", "down", "rise", "land")
    winking = STANCE.but(aim=None, expression="friendly")
    return {
        **{name: rival.whole(name) for name in (*kept, "portrait", "portrait_hurt")},
        **{name: Reel(each) for name, each in (_moves(rival) | _attacks(rival)).items()},
        "run": Reel(_drawn(*poses.run()), stride=poses.RUN_STRIDE),
        "crouch": Reel(_drawn(*poses.crouch()), 30),
        "hold": Reel(_drawn(poses.hold()), 60),
        "use": Reel(rival("salute", 2, 3), 24),
        "cheer": Reel(marked(rival("taunt", 4, 5), hand=(-58, -222)), 24),
        "portrait_cheer": portraits(TEN_X, winking, PORTRAIT_SCALE, PORTRAIT_HEAD)["portrait"],
    }


def _moves(rival: Lender) -> dict[str, list[Picture]]:
    ball, standing_up = _drawn(*poses.somersault()), silent(rival("land"))
    return {
        "skid": _drawn(poses.skid()),
        "jump": rival("vault"),
        "pick_up": silent(rival("land", 1, 0, 0, 1)),
        "teeter": _drawn(*poses.teeter()) * 3,
        "catch": [*_drawn(poses.catch()) * 2, *rival("solo", 1)],
        "dodge": [*ball, *ball[:2], *rival("knee_slide", 7), *standing_up],
        "roll": [*reversed(ball), *standing_up],
    }


def _attacks(rival: Lender) -> dict[str, list[Picture]]:
    settle, low, holding = rival("stand", 1), _drawn(poses.crouch()[0]), _drawn(poses.hold())
    hoisted, thrown, spent = _drawn(*poses.throw())
    loaded, level, stooped, thrust, drawn_back = _drawn(*poses.wielding())
    slam, spent_slam = _drawn(*poses.smash())
    return {
        "jab": _drawn(*poses.jab()),
        "cross": [*rival("taunt", 0), *_drawn(poses.chord()), *rival("taunt", 2), *settle],
        "uppercut": [*_drawn(*poses.uppercut()), *rival("swing", 0), *settle],
        "roundhouse": [
            *rival("swing", 0, 1),
            *marked(rival("swing", 5), strike=(140, -154)),
            *rival("swing", 6, 6, 8),
        ],
        "side_kick": [
            *rival("high_note", 0, 1),
            *marked(rival("high_note", 5), strike=(76, -150)),
            *rival("high_note", 0),
            *settle,
        ],
        "low_punch": [*low, *_drawn(poses.low_jab()), *low],
        "sweep": [*_drawn(*poses.low_note()), *low],
        "jump_punch": [*_drawn(*poses.chop()), *rival("vault", 1)],
        "flying_kick": _drawn(*poses.split_leap()),
        "shoulder": [
            *rival("stage_dive", 1),
            *marked(moved(rival("stage_dive", 5, 6, 6, 7), 0, _DIVES_AT), strike="head"),
            *rival("stage_dive", 8),
            *silent(rival("stage_dive", 8)),
            *silent(rival("land")),
        ],
        "slide": [
            *rival("knee_slide", 1),
            *marked(rival("knee_slide", 5, 6), strike=(46, -14)) * 3,
            *rival("knee_slide", 7, 7, 1),
        ],
        "stamp": [*_drawn(*poses.stamp()), *settle],
        "knee": [*_drawn(*poses.earful()), *holding],
        "throw": [*holding, hoisted, hoisted, thrown, spent, *settle],
        "back_throw": [*holding, *_drawn(*poses.back_throw())],
        "swing": [aimed(loaded, -140), aimed(level, 0), aimed(spent, -70), *settle],
        "smash": [aimed(hoisted, -100), aimed(loaded, -170), aimed(stooped, 12), spent, *settle],
        "thrust": [aimed(drawn_back, -4), aimed(thrust, 0), aimed(drawn_back, -20), *settle],
        "hurl": [aimed(loaded, -165), thrown, spent, *settle],
        "special": [*rival("taunt", 0), *marked(rival("solo", 2, 3, 0, 1), strike=(40, -110))],
        "last_chord": [*marked(rival("solo", 2), strike=(40, -110)), *rival("taunt", 4, 5, 4, 10)],
        "super": [*rival("taunt", 5, 2), *marked(rival("climax"), strike="head")],
        "super_finish": [*rival("swing", 0, 1, 1), slam, spent_slam, *rival("swing", 6, 8)],
    }
