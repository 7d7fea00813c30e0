"""The metalwork that a badge's emblem is set in."""

from tools.art.ink.color import INK, WHITE, Tone, linear, mix, radial
from tools.art.ink.geometry import Outline, ellipse, points, rotated, shifted
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import arc, rim

BRONZE = Tone("#e08e50", "#93482c", "#ffd0a0")

SHIELD = "M0,-52 Q22,-41 45,-43 C49,4 38,36 0,56 C-38,36 -49,4 -45,-43 Q-22,-41 0,-52Z"

_FEATHERS = ((26, 0.74), (8, 0.85), (-10, 0.95), (-28, 1))
_FEATHER = "M0,-8 Q30,-9 56,-13 Q54,6 30,9 L0,8Z"


def setting(pen: Pen, outline: Outline, metal: Tone, enamel: Tone, inset: float = 0.8) -> None:
    """A bevelled metal border round a field of rayed enamel."""
    edge = points(outline)
    rim(pen, edge, 2.6)
    pen.fill(
        edge, linear((30, -45), (-30, 45), (0, metal.light), (0.4, metal.base), (1, metal.shadow))
    )
    bevel = linear((30, -40), (-30, 40), (0, metal.shadow), (0.7, metal.base), (1, metal.light))
    pen.fill(edge * (inset + (1 - inset) * 0.42), bevel)
    field = edge * inset
    pen.stroke(field, 2.4)
    pen.fill(field, radial((0, -4), 46, (0, enamel.light), (0.55, enamel.base), (1, enamel.shadow)))
    with pen.inside(field):
        for turn in range(8, 360, 30):
            pen.fill([(0, 0), rotated((70, 0), turn), rotated((70, 0), turn + 14)], WHITE, 0.13)
        pen.stroke(shifted(field, (-1, 2)), 4, INK, 0.25)


def ribbons(pen: Pen, cloth: Tone, stripe: str) -> None:
    tail = "M-12,0 L12,0 L12,66 L0,57 L-12,66Z"
    for turn in (-24, 24):
        with pen.at((0, 0), turn):
            rim(pen, tail, 2.2)
            pen.shape(tail, cloth, 3, 0)
            with pen.inside(tail):
                pen.stroke([(0, 0), (0, 66)], 6, stripe, closed=False)


def wings(pen: Pen, metal: Tone, span: float) -> None:
    for side in (-1, 1):
        for turn, length in _FEATHERS:
            with pen.at((0, 0), stretch=(side, 1)), pen.at((20, -2), turn, span * length):
                rim(pen, _FEATHER, 1.8)
                pen.shape(_FEATHER, metal, 4, 0, highlights=["M20,-7 L52,-10.5 L24,-3Z"])


def laurels(pen: Pen, leaves: Tone, radius: float) -> None:
    leaf = "M0,0 Q7,-7 0,-18 Q-7,-7 0,0Z"
    for side in (-1, 1):
        for turn in range(104, 176, 14):
            with pen.at((0, 0), stretch=(side, 1)):
                for splay in (-38, -100):
                    with pen.at(rotated((0, -radius), turn), turn + splay):
                        pen.shape(leaf, leaves, 2.4, 1.4)


def gem(pen: Pen, x: float, y: float, radius: float, stone: Tone) -> None:
    top, right, foot, left = (x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)
    pen.shape([top, right, foot, left], stone, 0, 1.2, shadows=[[left, (x, y), foot]])
    pen.fill([top, right, (x, y)], stone.light)


def podium_disc(pen: Pen, metal: Tone) -> None:
    rim(pen, ellipse(0, 0, 15), 2)
    pen.fill(ellipse(0, 0, 15), linear((9, -12), (-9, 12), (0, metal.light), (1, metal.shadow)))
    pen.shape(ellipse(0, 0, 11.6), metal, 0, 0)
    pen.stroke(ellipse(0, 0, 11.6), 1, mix(metal.shadow, INK, 0.2), 0.8)
    pen.brush(arc(13.5, 5, 80), 2, WHITE)
    pen.brush(arc(10, 175, 280), 1.8, metal.light, 0.9)
