"""Grace, who looked after the servers for forty years, and wrestles.

Comic panels draw `figure.GRACE` with any of `expressions.EXPRESSIONS`.
"""

from functools import cache, partial

from tools.art.cast.grace import armed, blows, carrying, defences, moving, powers, throws
from tools.art.cast.grace.figure import BUILD, GRACE
from tools.art.cast.grace.keys import SETTLED
from tools.art.cast.scott import clip
from tools.art.cast.scott.clip import Clip
from tools.art.ink.picture import Picture
from tools.art.reactions import LOOP_TICKS
from tools.art.rig.sprite import portrait, sprite
from tools.art.sheet import Reel, write_sheet

_ONE_SHOTS = (
    moving.skid, moving.jump, moving.land,
    blows.jab, blows.cross, blows.uppercut, blows.roundhouse, blows.side_kick, blows.low_punch,
    blows.sweep, blows.stamp, blows.jump_punch, blows.flying_kick, blows.shoulder, blows.slide,
    carrying.carry_jump, carrying.club, carrying.whirl, carrying.pluck, carrying.scoop,
    throws.throw, throws.back_throw, throws.air_throw, throws.piledriver, throws.head_crash,
    powers.special, powers.hard_reset, powers.pair_up,
    armed.swing, armed.smash, armed.thrust, armed.hurl,
    defences.catch, defences.dodge, defences.roll, defences.rise, defences.pick_up, defences.teeter,
)  # fmt: skip
"""Each is baked under the name of its function."""


def clips() -> dict[str, Clip]:
    knocks = defences.KNOCKS
    keyed = {
        "stand": Clip(moving.standing(), moving.STAND_TICKS),
        "walk": Clip(moving.walking(), stride=moving.STRIDE),
        "armed_stand": Clip([*map(armed.armed, moving.standing()[::2])], moving.STAND_TICKS),
        "armed_walk": Clip([*map(armed.armed, moving.walking())], stride=moving.STRIDE),
        "run": Clip(moving.run(), stride=moving.RUN_STRIDE),
        "crouch": Clip(moving.crouch(), moving.CROUCH_TICKS),
        "cheer": Clip(moving.cheer(), moving.CHEER_TICKS),
        "hold": Clip(carrying.hold(), carrying.HOLD_TICKS),
        "carry": Clip(carrying.carry(), stride=carrying.CARRY_STRIDE),
        "use": Clip(defences.use(), defences.USE_TICKS),
        "super": Clip(powers.stamping()),
        "super_finish": Clip(powers.sitting_down()),
        "hit": Clip([*knocks["hit"][:-1], SETTLED]),
        "fly": Clip(knocks["fly"]),
        "crash": Clip(knocks["crash"]),
        "down": Clip(knocks["down"], LOOP_TICKS["down"]),
        **{move.__name__: Clip(move()) for move in _ONE_SHOTS},
    }
    return {
        name: each._replace(
            poses=[clip.carrying(clip.above_ground(pose, BUILD), BUILD) for pose in each.poses]
        )
        for name, each in keyed.items()
    }


def bake() -> None:
    drawn = cache(partial(sprite, GRACE))
    reels = {
        name: Reel([*map(drawn, poses)], ticks, stride)
        for name, (poses, ticks, stride) in clips().items()
    }
    portraits = {
        "portrait": _portrait("set", head_tilt=2),
        "portrait_hurt": _portrait("hurt", head_tilt=-12),
        "portrait_cheer": _portrait("joy", head_tilt=-7),
    }
    write_sheet("grace", {**reels, **portraits})


def _portrait(expression: str, head_tilt: float) -> Picture:
    pose = moving.AT_EASE.but(expression=expression, head_tilt=head_tilt)
    return portrait(GRACE, pose, scale=1.36, head_at=(-2, -5))
