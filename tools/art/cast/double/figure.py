"""A wireframe body on ribbon cables, with a trail of error boxes for a cape."""

from dataclasses import dataclass

import numpy as np

from tools.art.cast.double.head import CYAN, GLASS, MAGENTA, SHELL, draw_head, draw_mane
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import (
    Path,
    Points,
    ellipse,
    points,
    rectangle,
    rotated,
    star,
    union,
    vector,
)
from tools.art.ink.palette import GOLD, IVORY, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.cycles import wave
from tools.art.rig.hose import Hose
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Bone, Build, Figure, Limb

BUILD = Build(
    torso=58,
    shoulders=((-22, -50), (21, -51)),
    hip_spread=7,
    arm=(39, 39),
    leg=(52, 52),
    neck=(2, -61),
    neck_radius=5,
    head_offset=(4, -29),
    head_scale=0.56,
    chest_radius=20,
    hand_size=1.35,
    foot_size=1.2,
)

_STRANDS = (RED.base, GOLD.base, TOXIC.base, CYAN.base)
_SLICES = ((-62, -40, 30, 27), (-38, -25, 25, 18), (-23, -12, 16, 12), (-10, 0, 11, 13))
"""Each slice of the torso: its top and foot, and half its width at both."""
_THIGH = ((0, 11), (55, 13), (100, 6), (100, -6), (40, -11), (0, -10))
_SHIN = ((0, 7), (25, 10), (100, 5), (100, -5), (35, -12), (0, -7))
_CAPE_BOXES = 6
_CAPE_PAPER = Tone("#7c8cd8", "#505cb0", "#b0bcf0")


@dataclass(frozen=True)
class _Ribbon(Hose):
    """An arm of flat cable."""

    def draw(self, pen: Pen, limb: Limb) -> None:
        outer, inner = self._edges(limb)
        pen.contour(self.silhouette(limb))
        for index, color in enumerate(_STRANDS):
            strand = outer + (inner - outer) * (index + 0.5) / len(_STRANDS)
            pen.stroke(strand, self.radius / 2 + 0.3, color, closed=False)
        if not limb.near:
            pen.fill(self.silhouette(limb), GLASS.base, 0.3)
        pen.shape(limb.lower("M74,10 L100,10 100,-10 74,-10Z"), GLASS, 0, 0.8)
        pen.stroke(limb.lower([(87, 7), (87, -7)]), 2, MAGENTA.base, closed=False)
        x, y = limb.upper.start
        _facet(pen, star(x, y, 15, 13, 3, limb.upper.heading), SHELL)


class _Wireframe:
    """A leg of a few dark polygons, with their edges lit."""

    tone, seat, covers_shoe = GLASS, 7, False

    def draw(self, pen: Pen, limb: Limb) -> None:
        pen.contour(self._form(limb))
        for bone, corners in ((limb.lower, _SHIN), (limb.upper, _THIGH)):
            self._bone(pen, bone, points(corners), MAGENTA.base if limb.near else MAGENTA.shadow)
        x, y = limb.upper.end
        _facet(pen, star(x, y, 10, 7, 2, limb.upper.heading), SHELL)

    def _form(self, limb: Limb) -> Path:
        return union(limb.upper(_THIGH), limb.lower(_SHIN))

    def _bone(self, pen: Pen, bone: Bone, corners: Points, wire: str) -> None:
        placed = bone(corners)
        pen.fill(placed, GLASS.base)
        pen.fill(placed[[0, 1, 4]], GLASS.light)
        pen.fill(placed[[1, 2, 3]], SHELL.base)
        pen.stroke(placed, 1.7, wire)
        pen.stroke(placed[[0, 4, 1, 3]], 1.1, wire, closed=False)


def _facet(pen: Pen, corners: Points, tone: Tone) -> None:
    pen.shape(corners, tone, 0, 0.9)
    middle = corners.mean(axis=0)
    pen.fill([middle, *corners[:2]], tone.light)
    pen.fill([middle, *corners[-3:-1]], tone.shadow)


def _torso(pen: Pen, figure: Figure) -> None:
    """Its slices do not quite line up."""
    pen.stroke(figure.torso("M0,0 L0,-56"), 7, CYAN.base, closed=False)
    for index, (top, foot, above, below) in enumerate(_SLICES):
        slip = 3.5 * wave(figure.pose.trail.phase, index * 0.3) * bool(index)
        corners = points([(-above, top), (above, top), (below, foot), (-below, foot)])
        shine = figure.torso([(slip, top), (above + slip, top), (slip + below * 0.6, foot)])
        form = pen.shape(figure.torso(corners + vector(slip, 0)), GLASS, 0, highlights=[shine])
        pen.stroke(form, 1.7, MAGENTA.base)
        zigzag = [(-below, foot), (-above / 2, top), (0, foot), (above / 2, top), (below, foot)]
        pen.stroke(
            figure.torso(points(zigzag) + vector(slip, 0)), 1, MAGENTA.base, 0.8, closed=False
        )
    x, y = figure.on_torso(4, -43)
    pen.shape(star(x, y, 14, 8, 8), TOXIC, 0, 0.7)
    pen.shape(ellipse(x, y, 6), Tone.flat(WHITE), 0, 0.5)


def error_box(
    pen: Pen, width: float, height: float, bar: Tone = MAGENTA, paper: Tone = IVORY
) -> None:
    """About its middle. It has no words, since he is mirrored."""
    left, top, unit = -width / 2, -height / 2, height / 8
    pen.shape(rectangle(left, top, width, height), paper, unit / 2, 0.8)
    pen.shape(rectangle(left, top, width, 2 * unit), bar, 0, 0.5)
    pen.fill(rectangle(left + unit / 2, top + unit / 2, unit, unit), WHITE)
    x, y = left + 2.6 * unit, top + 4.8 * unit
    pen.fill(ellipse(x, y, 1.8 * unit), RED.base)
    for way in (-1, 1):
        cross = [(x - 0.8 * unit, y - way * 0.8 * unit), (x + 0.8 * unit, y + way * 0.8 * unit)]
        pen.stroke(cross, unit * 0.55, WHITE, closed=False)
    for row in (3.8, 5.4):
        pen.fill(rectangle(left + 5.4 * unit, top + row * unit, width - 6.6 * unit, unit / 2), INK)


def _cape(pen: Pen, figure: Figure) -> None:
    trail = figure.pose.trail
    place, places = figure.on_torso(-18, -46), []
    for index in range(_CAPE_BOXES):
        places.append(np.minimum(place, (np.inf, -20)))
        swing = 112 + 34 * trail.cloth + 30 * trail.lift + 16 * wave(trail.phase, index / 7)
        place = place + rotated((19, 0), swing + 3 * index)
    for index, at in reversed(list(enumerate(places))):
        with pen.at(at):
            error_box(
                pen, 40 + 2 * index, 28 + 1.5 * index, SHELL if index % 2 else MAGENTA, _CAPE_PAPER
            )


DOUBLE = Character(
    BUILD,
    CYAN,
    arms=_Ribbon(GLASS, 7),
    legs=_Wireframe(),
    shoe=Sneaker(CYAN),
    head=draw_head,
    torso=_torso,
    gloves=IVORY,
    hair_behind=draw_mane,
    behind_body=_cape,
)
