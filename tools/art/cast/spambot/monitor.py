"""The Spambot's head: a monitor with rabbit's ears, and the faces that it shows."""

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded, vector
from tools.art.ink.palette import GOLD, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Pose

TIN = Tone("#22d8c8", "#12869c", "#b4fff0")
GLASS = Tone("#123c38", "#0c2230", "#1e5a48")
ALARM = Tone("#e02c3c", "#a0173c", "#ff5a50")
_DOT = 5
_CHART = """\
set         grit        laugh       hurt        worried     ko          drowsy      flat
#.........# #.........# .##.....##. ###.....### ..#.....#.. #.#.....#.# ........... ...........
###.....### .###...###. #..#...#..# #.#.....#.# .##.....##. .#.......#. ####...#### ##########.
####...#### ..##...##.. ........... ###.....### .##.....##. #.#.....#.# .##.....##. #........##
.##.....##. ........... .#########. ....###.... ........... ........... ........... #.#......##
........... .#########. ..#######.. ...#...#... ........... ..#######.. ........... #........##
..#######.. .#.#.#.#.#. ...#####... ...#...#... ..#.#.#.#.. ......###.. ....###.... ##########.
..#.#.#.#.. .#########. ........... ....###.... .#.#.#.#.#. ......###.. ........... ...........
"""
_FACES = {name: rows for name, *rows in zip(*map(str.split, _CHART.splitlines()), strict=True)}
_SHOWN_AS = {"alarm": "grit", "shout": "set", "winded": "worried", "dizzy": "ko"}


def draw_monitor(pen: Pen, pose: Pose) -> None:
    face = _SHOWN_AS.get(pose.expression, pose.expression)
    _aerials(pen, pose, droop=50 if face in ("flat", "ko") else 0)
    pen.shape("M-26,-38 L-54,-26 Q-60,0 -54,24 L-26,36Z", TIN.toward(TIN.shadow, 0.45), 4)
    for y in (-14, -3, 8):
        pen.brush([(-52, y), (-41, y - 1)], 1.3, ends=(1, 1))
    pen.shape(rounded(-36, -42, 90, 82, 14), TIN, 4, highlights=[rounded(-16, -39, 58, 4, 2)])
    glass = ALARM if pose.expression in ("alarm", "hurt") else GLASS
    with pen.inside(pen.shape(rounded(-25, -31, 72, 56, 13), glass, 3, 0.8)):
        pen.fill("M22,-34 L38,-34 4,28 -12,28Z", glass.light, 0.7)
        color = WHITE if glass is ALARM else GOLD.base if face == "flat" else TOXIC.base
        for row, dots in enumerate(_FACES[face]):
            for column in (at for at, dot in enumerate(dots) if dot == "#"):
                pen.fill(rectangle(-16 + column * _DOT, -21 + row * _DOT, 5.4, 5.4), color)
    pen.shape(ellipse(38, 32, 3.6), RED, 0, 0.5)
    pen.brush("M-18,32 L14,32", 1.4, ends=(1, 1))


def _aerials(pen: Pen, pose: Pose, droop: float) -> None:
    root = vector(6, -44)
    for splay in (-1, 1):
        tip = rotated((0, -34), splay * (26 + droop) - 20 * pose.trail.hair) + root
        pen.stroke([root, tip], 5.5, closed=False)
        pen.stroke([root, tip], 2, STEEL.base, closed=False)
        pen.shape(ellipse(tip[0], tip[1], 6), RED, 1.2, 0.8)
    pen.shape(ellipse(6, -42, 13, 9), STEEL, 2, 0.8)
