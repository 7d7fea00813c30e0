"""The Mainframe's hands at full stretch, the rip that they make, and the light that it lets in."""

from functools import partial
from math import cos, radians, sin
from random import Random

from tools.art.cast.dr_x.colors import ARMOR, SUIT
from tools.art.cast.dr_x_mech.parts import BEIGE
from tools.art.ink.color import WHITE, radial
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, Picture, render
from tools.art.props.effects.emblems import SUNLIT, SUNSET, burst, rim
from tools.art.props.effects.materials import inked, tube
from tools.art.props.effects.timing import around
from tools.art.props.entrances.parts import x_mark
from tools.art.props.radome.dome import DAWN, FOOT, PLATE, RIB, SEAM, TOP
from tools.art.sheet import Reel

_SUNLIGHT = "#ffe8b0"
_RAYS = 900
_SOFT = 0.25
"""The density of the flood of light, which has no edges."""
_WRIST = (-250, -400)
_ARM = "M-330,-420 C-470,-440 -520,-600 -470,-900"


def _arm(pen: Pen) -> None:
    tube(pen, _ARM, 84, ARMOR.toward(ARMOR.shadow, 0.4))
    for x, y, turn in (
        (-410, -456, -48), (-452, -514, -24), (-478, -586, -12), (-490, -660, -4),
        (-490, -740, 4), (-482, -820, 8),
    ):  # fmt: skip
        with pen.at((x, y), turn):
            pen.shape(rounded(-50, -9, 100, 18, 8), BEIGE, 5, 1.2)


def _finger(pen: Pen, curl: float) -> None:
    """Three keycaps, end to end. The last hooks round the edge of the roof."""
    pen.shape(rounded(-6, -21, 58, 42, 7), BEIGE, 8, 1.5, highlights=[rectangle(6, -14, 34, 14)])
    with pen.at((52, 0), 18 * curl):
        pen.shape(
            rounded(0, -20, 50, 40, 7), BEIGE, 8, 1.5, highlights=[rectangle(10, -13, 28, 13)]
        )
        with pen.at((48, 0), 50 * curl):
            pen.shape(rounded(0, -19, 46 - 12 * curl, 38, 12), ARMOR, 8, 1.5)
            pen.shape(ellipse(0, 0, 9), GOLD, 3)
        pen.shape(ellipse(0, 0, 9), GOLD, 3)


def _hand(pen: Pen, curl: float) -> None:
    _arm(pen)
    with pen.at(_WRIST, 6):
        with pen.inside(pen.shape("M-110,-56 L0,-72 0,72 -110,56Z", BEIGE, 16, 1.8)):
            for x in (-84, -62, -40):
                pen.brush([(x, -36), (x, 36)], 8, SUIT.base, ends=(1, 1))
        with pen.at((80, 70), 62 - 26 * curl):
            _finger(pen, -curl / 2)
        for row in (-1.5, -0.5, 0.5, 1.5):
            with pen.at((146 - 6 * abs(row), 45 * row), row * (13 - 11 * curl)):
                _finger(pen, curl)
        shine = "M40,-80 L138,-84 138,-70 36,-66Z"
        palm = "M0,-62 L36,-90 148,-94 Q160,0 148,94 L36,90 0,62Z"
        pen.rim_light(pen.shape(palm, ARMOR, 20, 1.9, highlights=[shine]), DAWN, (-4, 2))
        pen.shape(rounded(-14, -78, 26, 156, 8), GOLD, 7, 1.5)
        x_mark(pen, (84, 0), 40)


def _crack(pen: Pen) -> None:
    line = [(x - 20, y) for x, y in SEAM]
    pen.fill(rectangle(-26, TOP, 52, FOOT - TOP), DAWN, 0.55, blur=26)
    for number, (x, y) in enumerate(line[1:-2]):
        way = 1 if number % 2 else -1
        fork = [(x, y), (x + 50 * way, y - 6), (x + 74 * way, y - 34), (x + 124 * way, y - 40)]
        pen.brush(fork, 7, _SUNLIGHT, ends=(1, 0))
    pen.brush(line, 22, DAWN, ends=(0.4, 1))
    pen.brush(line, 10, WHITE, ends=(0.3, 1))


def _torn_edge(pen: Pen) -> None:
    for number, (x, y) in enumerate(SEAM[1:-1:2]):
        wire = f"M{x - 20},{y} Q{x + 50},{y - 20} {x + 60},{y + 50}"
        tube(pen, wire, 5, (RED, GOLD, RIB)[number % 3])
    hem = [(x, FOOT + 10 + 20 * (n % 2)) for n, x in enumerate(range(-880, 0, 55))]
    pen.shape([(-880, FOOT), *hem, (0, FOOT)], PLATE, 0, 1)
    pen.stroke([*hem, *SEAM], 9, DAWN, closed=False)
    pen.stroke([*hem, *SEAM], 3.4, _SUNLIGHT, closed=False)


def _flood(pen: Pen) -> None:
    chance = Random("rays")
    light = radial((0, 0), _RAYS, (0, _SUNLIGHT, 0.9), (0.5, DAWN, 0.45), (1, DAWN, 0))
    for turn in range(0, 360, 24):
        ends = (turn + each for each in (0, chance.uniform(7, 14)))
        tips = [(_RAYS * cos(radians(each)), _RAYS * sin(radians(each))) for each in ends]
        pen.fill([(0, 0), *tips], light, blur=6)
    pen.glow((0, 0), _RAYS / 2, _SUNLIGHT, 0.9, blend="SrcOver")


def _plate(pen: Pen) -> None:
    form = pen.shape("M-52,36 L-8,-50 14,-14 30,-20 54,34 10,26Z", RIB, 9, 1.4)
    pen.rim_light(form, DAWN, (-3, 4))
    for x, y in ((-34, 24), (-8, -26), (34, 20)):
        pen.shape(ellipse(x, y, 3.4), STEEL, 0, 0.6)


def _strut(pen: Pen) -> None:
    tube(pen, "M-50,10 L0,-6 46,14", 16, RIB)
    tube(pen, "M46,14 Q62,16 58,32", 3, RED)


def _caption(pen: Pen) -> None:
    bang = burst([(turn, 150 if turn % 40 else 116) for turn in range(0, 360, 20)], 96)
    with pen.at((0, 0), -6):
        with pen.at((0, 0), stretch=(1.7, 0.6)):
            rim(pen, bang, 3)
            pen.fill(bang, ARMOR.base)
            pen.fill(bang * 0.8, ARMOR.shadow)
        inscribe(
            pen, "raise Roof()", (0, 0), 60, SUNLIT,
            room=(390, 46), face="reading", ink=4, fade_to=SUNSET,
        )  # fmt: skip


def clips() -> dict[str, Reel | Picture]:
    hands = {
        name: render(partial(_hand, curl=curl), Bounds(-552, -900, 70, -160), density=BROAD)
        for name, curl in (("hand_open", 0), ("hand_gripping", 1))
    }
    return {
        **hands,
        "dome_crack": render(_crack, Bounds(-150, TOP, 150, FOOT + 14), density=PLAIN),
        "dome_torn": render(_torn_edge, Bounds(-890, TOP, 110, FOOT + 40), density=PLAIN),
        "daybreak": render(_flood, Bounds(-_RAYS, -520, _RAYS, 400), density=_SOFT),
        "roof_plate": render(inked(_plate), around(62), density=BROAD),
        "roof_strut": render(inked(_strut), around(68), density=BROAD),
        "roof_caption": render(_caption, Bounds(-270, -120, 270, 120), density=BROAD),
    }
