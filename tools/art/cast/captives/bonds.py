"""Malgosia's network cable, let out to go round someone of Scott's build."""

from dataclasses import replace

from tools.art.cast.malgosia.cable import draw_bonds
from tools.art.cast.scott.figure import BUILD
from tools.art.ink.geometry import Outline, Points, points
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.pose import CLOTH_OVER_ARM, Arm, Hand, Pose
from tools.art.rig.skeleton import Figure

LET_OUT = (1.62, 1.06)


class _Broadened(Figure):
    def torso(self, outline: Outline) -> Points:
        return super().torso(points(outline) * LET_OUT)


def bound(character: Character) -> Character:
    """Pose the result with `pinned`."""

    def over_torso(pen: Pen, figure: Figure) -> None:
        if character.over_torso:
            character.over_torso(pen, figure)
        draw_bonds(pen, _Broadened(figure.build, figure.pose))

    return replace(character, over_torso=over_torso)


def pinned(pose: Pose, flare: float = 0, hand: Hand = "back") -> Pose:
    """`pose` with its elbows held in. `flare`, from 0 to 1, strains the forearms outward."""
    figure = Figure(BUILD, pose)
    reach, drop, wrist = 27 + 8 * flare, 4 - 5 * flare, 10 + 30 * flare
    near, far = figure.on_torso(-reach, drop), figure.on_torso(reach, drop)
    return pose.but(
        near_arm=Arm((near[0], near[1]), hand, wrist, 0.9, elbow=1, length=0.85),
        far_arm=Arm((far[0], far[1]), hand, -wrist, 0.9, length=0.85),
        order=CLOTH_OVER_ARM,
    )
