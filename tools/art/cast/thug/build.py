"""The lanky frame that all the thugs share, so that one set of poses fits them all."""

from tools.art.rig.skeleton import Build

BUILD = Build(
    torso=56,
    shoulders=((-15, -46), (15, -47)),
    hip_spread=5,
    arm=(33, 31),
    leg=(46, 46),
    neck=(5, -57),
    neck_radius=5,
    head_offset=(5, -13),
    head_scale=0.42,
    chest_radius=15,
    hand_size=1.08,
    foot_size=1.12,
    scale=1.04,
)
