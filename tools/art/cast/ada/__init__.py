"""Ada, Scott's teammate, who fights like a breakdancer.

Comic panels draw `figure.ADA` with any of `expressions.EXPRESSIONS`.
"""

from tools.art.cast.ada import (
    borrowed,
    evasions,
    floorwork,
    grabs,
    heels,
    moving,
    multithreading,
    rushes,
    special,
    stance,
    toprock,
)
from tools.art.cast.ada.figure import ADA
from tools.art.cast.scott import knocks
from tools.art.cast.scott.clip import Clip, above_ground, carrying
from tools.art.cast.scott.story import armed, errands, recoveries
from tools.art.ink.picture import Picture
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet

_HER_OWN = (
    moving.skid, moving.jump, moving.land, toprock.jab, toprock.cross, toprock.side_kick,
    floorwork.uppercut, floorwork.roundhouse, floorwork.low_punch, floorwork.sweep,
    rushes.shoulder, rushes.slide, rushes.jump_punch, rushes.flying_kick, special.special,
    special.freeze, grabs.knee, grabs.throw, grabs.back_throw, borrowed.roll, evasions.catch,
    evasions.dodge, evasions.dart, heels.stamp, heels.heel_drop,
)  # fmt: skip
_UNCHANGED = (recoveries.fly, recoveries.crash, errands.teeter)
_ENDING_ON_HER_FEET = (knocks.hit, recoveries.rise, errands.pick_up)
_WITH_A_WEAPON = (armed.swing, armed.smash, armed.thrust, armed.hurl)


def clips() -> dict[str, Clip]:
    """One-shots are baked under the names of their functions."""
    keyed = {
        "stand": Clip(stance.standing(), stance.STAND_TICKS),
        "walk": Clip(stance.walking(), stride=stance.STRIDE),
        "armed_stand": Clip([*map(borrowed.armed, stance.standing())], stance.STAND_TICKS),
        "armed_walk": Clip([*map(borrowed.armed, stance.walking())], stride=stance.STRIDE),
        "run": Clip(moving.run(), stride=moving.RUN_STRIDE),
        "crouch": Clip(moving.crouch(), moving.CROUCH_TICKS),
        "cheer": Clip(moving.cheer(), moving.CHEER_TICKS),
        "hold": Clip(grabs.hold(), grabs.HOLD_TICKS),
        "use": Clip(errands.use(), errands.USE_TICKS),
        "down": Clip(knocks.down(), knocks.DOWN_TICKS),
        "super": Clip(multithreading.spin_up()),
        "super_finish": Clip(multithreading.join()),
        **{move.__name__: Clip(move()) for move in _HER_OWN + _UNCHANGED},
        **{
            move.__name__: Clip(borrowed.ending_in_her_guard(move()))
            for move in _ENDING_ON_HER_FEET
        },
        **{move.__name__: Clip(borrowed.wielding(move())) for move in _WITH_A_WEAPON},
    }
    return {
        name: clip._replace(poses=[carrying(above_ground(pose)) for pose in clip.poses])
        for name, clip in keyed.items()
    }


def bake() -> None:
    portraits = {
        "portrait": _portrait("set", head_tilt=2),
        "portrait_hurt": _portrait("hurt", head_tilt=-12),
        "portrait_cheer": _portrait("joy", head_tilt=-7),
    }
    write_sheet("ada", {**{name: reel(ADA, *clip) for name, clip in clips().items()}, **portraits})


def _portrait(expression: str, head_tilt: float) -> Picture:
    pose = stance.AT_EASE.but(expression=expression, head_tilt=head_tilt)
    return portrait(ADA, pose, scale=1.36, head_at=(-2, -3))
