"""The reactions cut down to their key drawings."""

from collections.abc import Callable

from tools.art.reactions import LOOP_TICKS, reaction_poses
from tools.art.reactions.body import Body
from tools.art.rig.character import Character
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import reel
from tools.art.sheet import Reel

_KEPT = {
    "hit": (0, 1, 3, 4, 5),
    "hit_hard": (0, 1, 3, 5, 7),
    "dizzy": (0, 2, 4, 6, 8, 10),
    "fly": (0, 2, 3, 4, 6),
    "tumble": (0, 2, 4, 6, 8),
    "crash": (0, 1, 2, 4, 6),
    "down": (0, 2, 4, 6),
    "rise": (0, 2, 3, 4, 5, 6),
    "vault": (0, 3, 6),
    "land": (1, 2),
    "held": (0, 2, 4, 6),
}
"""The drawings that carry each reaction. The rest are left out to keep the sheets small."""


def key_reactions(body: Body) -> dict[str, list[Pose]]:
    return {
        name: [poses[index] for index in _KEPT[name]] if name in _KEPT else poses
        for name, poses in reaction_poses(body).items()
    }


def spare_reactions(
    character: Character, body: Body, dress: Callable[[Pose], Pose] = lambda pose: pose
) -> dict[str, Reel]:
    return {
        name: reel(character, [dress(pose) for pose in poses], ticks=LOOP_TICKS.get(name, 0))
        for name, poses in key_reactions(body).items()
    }


_SCANT = {
    "hit": (0, 1, 4),
    "hit_hard": (0, 3, 7),
    "dizzy": (0, 3, 6, 9),
    "fly": (0, 3, 6),
    "tumble": (0, 2, 5, 7),
    "crash": (0, 2, 6),
    "down": (0, 4),
    "rise": (2, 3, 5),
    "vault": (0, 3, 6),
    "land": (1,),
    "held": (0, 4),
}


def scant_reactions(
    character: Character, body: Body, dress: Callable[[Pose], Pose]
) -> dict[str, Reel]:
    """Fewer drawings still, for a figure whose kit makes each one large."""
    return {
        name: reel(
            character,
            [dress(poses[index]) for index in _SCANT.get(name, (0, -1))],
            ticks=LOOP_TICKS.get(name, 0),
        )
        for name, poses in reaction_poses(body).items()
    }
