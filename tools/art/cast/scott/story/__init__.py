"""The clips that Story mode adds to Scott's sheet, a file to each family of moves."""

from collections.abc import Callable

from tools.art.cast.scott import stance
from tools.art.cast.scott.clip import Clip, above_ground, fluttering
from tools.art.cast.scott.story import (
    air,
    armed,
    charges,
    defence,
    errands,
    force_push,
    grabs,
    kicks,
    low,
    moving,
    punches,
    recoveries,
    special,
    spikes,
)
from tools.art.rig.pose import Pose

_ONE_SHOTS: tuple[Callable[[], list[Pose]], ...] = (
    moving.skid, moving.jump, moving.land, errands.pick_up, errands.teeter,
    punches.jab, punches.cross, punches.uppercut, kicks.roundhouse, kicks.side_kick,
    low.low_punch, low.sweep, air.jump_punch, air.flying_kick, charges.shoulder, charges.slide,
    grabs.knee, grabs.throw, grabs.back_throw, special.special,
    armed.swing, armed.smash, armed.thrust, armed.hurl,
    recoveries.fly, recoveries.rise, recoveries.roll,
    defence.catch, defence.dodge, spikes.stamp, spikes.hammer, force_push.super_finish,
)  # fmt: skip
"""Each is baked under the name of its function."""


def clips() -> dict[str, Clip]:
    keyed = {
        "run": Clip(moving.run(), stride=moving.RUN_STRIDE),
        "crouch": Clip(moving.crouch(), moving.CROUCH_TICKS),
        "use": Clip(errands.use(), errands.USE_TICKS),
        "hold": Clip(grabs.hold(), grabs.HOLD_TICKS),
        "armed_stand": Clip(armed.armed_stand(), stance.STAND_TICKS),
        "armed_walk": Clip(armed.armed_walk(), stride=stance.STRIDE),
        "super": Clip(fluttering(force_push.pull())),
        # It must end on exactly the first drawing of `down`, so its tie is left alone.
        "crash": Clip(recoveries.crash()),
        **{move.__name__: Clip(fluttering(move())) for move in _ONE_SHOTS},
    }
    return {
        name: clip._replace(poses=[above_ground(pose) for pose in clip.poses])
        for name, clip in keyed.items()
    }
