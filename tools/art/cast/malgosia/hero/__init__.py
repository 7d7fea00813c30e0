"""Malgosia as a hero of Story mode, with a frying pan and a dancer's kicks."""

from collections.abc import Callable

from tools.art.cast.malgosia.hero import (
    answers,
    borrowed,
    grabs,
    kicks,
    kitchen_sink,
    missile,
    moving,
    special,
    swats,
)
from tools.art.cast.malgosia.hero.figure import HEROINE
from tools.art.cast.malgosia.hero.keys import STANCE, hand
from tools.art.cast.malgosia.hero.pan import gripped
from tools.art.cast.scott import knocks
from tools.art.cast.scott.clip import Clip, above_ground, carrying
from tools.art.ink.geometry import rectangle
from tools.art.ink.picture import Picture
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet

_ONE_SHOTS: tuple[Callable[[], list[Pose]], ...] = (
    moving.skid, moving.jump, moving.land, moving.pick_up,
    swats.jab, swats.cross, swats.uppercut, swats.low_punch, swats.jump_punch, swats.shoulder,
    swats.slide, kicks.side_kick, kicks.roundhouse, kicks.sweep, kicks.flying_kick,
    kicks.stamp, answers.catch, answers.riposte, answers.dodge, kitchen_sink.super_finish,
    grabs.knee, grabs.throw, grabs.back_throw, special.special,
    borrowed.swing, borrowed.smash, borrowed.thrust, borrowed.hurl,
    borrowed.hit, borrowed.teeter, borrowed.fly, borrowed.crash, borrowed.rise, borrowed.roll,
)  # fmt: skip
"""Each is baked under the name of its function."""


def clips() -> dict[str, Clip]:
    keyed = {
        "stand": Clip(moving.stand(), moving.STAND_TICKS),
        "walk": Clip(moving.walk(), stride=moving.STRIDE),
        "run": Clip(moving.run(), stride=moving.RUN_STRIDE),
        "crouch": Clip(moving.crouch(), moving.CROUCH_TICKS),
        "use": Clip(moving.use(), moving.USE_TICKS),
        "cheer": Clip(moving.cheer(), moving.CHEER_TICKS),
        "hold": Clip(grabs.hold(), grabs.HOLD_TICKS),
        "armed_stand": Clip(borrowed.armed_stand(), moving.STAND_TICKS),
        "armed_walk": Clip(borrowed.armed_walk(), stride=moving.STRIDE),
        "down": Clip(borrowed.down(), knocks.DOWN_TICKS),
        "super": Clip(kitchen_sink.summon()),
        **{move.__name__: Clip(move()) for move in _ONE_SHOTS},
    }
    return {
        name: clip._replace(poses=[carrying(gripped(above_ground(pose))) for pose in clip.poses])
        for name, clip in keyed.items()
    }


def bake() -> None:
    reels = {name: reel(HEROINE, *clip) for name, clip in clips().items()}
    portraits = {
        "portrait": _portrait("set", head_tilt=2),
        "portrait_hurt": _portrait("hurt", head_tilt=-10),
        "portrait_cheer": _portrait("wink", head_tilt=-6),
    }
    write_sheet("malgosia_hero", {**reels, **portraits})
    write_sheet("missiles_malgosia", {"gong_wave": missile.gong_wave()})


def _portrait(expression: str, head_tilt: float) -> Picture:
    pose = STANCE.but(near_arm=hand(-22, -80), far_arm=hand(22, -80))
    pose = pose.but(expression=expression, head_tilt=head_tilt, trail=Trail(hair=-0.45))
    ponytail = rectangle(-80, -1, 45, 45)
    return portrait(HEROINE, pose, scale=1.42, head_at=(1, -4), overhangs=[ponytail])
