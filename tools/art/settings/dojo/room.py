"""The garage itself: paper screens over breeze blocks, the rolled-up door, the mat and rafters."""

from itertools import pairwise

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Tone, linear
from tools.art.ink.geometry import Points, ellipse, points, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import Beam, pool, streak
from tools.art.scenery.masonry import bricks
from tools.art.scenery.workshop import Workshop
from tools.art.settings.dojo.plan import (
    CEDAR,
    DOOR_LEFT,
    DOOR_RIGHT,
    DOOR_TOP,
    LACQUER,
    LANTERN,
    LANTERNS,
    MIDDLE,
    MOONLIGHT,
    PHOSPHOR,
    SKIRTING,
    TOP,
    WIDTH,
)

_DOORWAY = rectangle(DOOR_LEFT, DOOR_TOP, DOOR_RIGHT - DOOR_LEFT, SKIRTING)
_LINTEL, _DADO = 96, 330
_SCREENS = (273, DOOR_RIGHT + 24)
_SCREEN_WIDTH = 198
_STEEL = Tone("#9098b8", "#585880", "#d0d8f0")
_INDIGO = Tone("#4858b0", "#283070", "#8098e0")
_SPREAD = 0.0034
"""How much wider the floor is for each unit that it comes nearer."""
_MAT_ROWS = (426, 452, 484, 522)
_MAT_HALF, _TATAMI = 560, 140


def wall(easel: Easel) -> None:
    with easel.outside(_DOORWAY):
        bricks(easel, rectangle(-9, TOP, WIDTH + 18, SKIRTING - TOP + 9), "#9080a0", 54)
        for x in range(0, WIDTH, 30):
            easel.box(x, _DADO, 30, SKIRTING - _DADO + 3, easel.varied(CEDAR.base, 0.3), 0.7)
        easel.shape(rectangle(-9, _DADO - 7, WIDTH + 18, 9), CEDAR, 3, 0.5)
    for left in _SCREENS:
        _paper_screen(easel, left)
    _rolled_door(easel)
    easel.shape(rectangle(-9, _LINTEL - 26, WIDTH + 18, 22), CEDAR, 6, 0.6)
    for x in (9, 261, DOOR_LEFT - 12, DOOR_RIGHT + 12, 1179, WIDTH - 9):
        easel.shape(rectangle(x - 12, TOP - 9, 24, SKIRTING - TOP + 12), LACQUER, 7, 0.7)
        easel.box(x - 14, SKIRTING - 26, 28, 29, "#383050")
        easel.box(x - 14, _LINTEL - 28, 28, 26, "#c89840")
    easel.wash(linear((0, -40), (0, 130), (0, NIGHT, 0.85), (1, NIGHT, 0)))
    for x in LANTERNS:
        easel.spill((x, 150), 230, LANTERN, 0.75)
    easel.spill((MIDDLE, 60), 260, "#ff70a0", 0.5, flatten=0.4)
    easel.spill((110, 290), 170, PHOSPHOR, 0.4)
    for x in (DOOR_LEFT - 1, DOOR_RIGHT + 1):
        with easel.lit():
            easel.brush([(x, DOOR_TOP + 6), (x, SKIRTING)], 3, MOONLIGHT)


def _paper_screen(easel: Easel, left: float) -> None:
    """Lit from behind, with the shadows of bamboo on it."""
    top, height = _LINTEL, _DADO - 7 - _LINTEL
    paper = rectangle(left, top, _SCREEN_WIDTH, height)
    with easel.lit(), easel.inside(paper):
        easel.fill(paper, linear((0, top), (0, _DADO), (0, "#803840"), (1, "#301838")))
        easel.glow((left + _SCREEN_WIDTH / 2, top + 90), 150, "#ff9030", 0.75)
        for _ in range(4):
            _bamboo(easel, left + easel.between(15, _SCREEN_WIDTH - 15))
        for column in range(7):
            x = left + column * _SCREEN_WIDTH / 6
            easel.line((x, top), (x, _DADO), 2.2 if column % 3 else 6, "#381c30")
        for row in range(7):
            y = top + row * height / 6
            easel.line((left, y), (left + _SCREEN_WIDTH, y), 2.2 if row % 6 else 7, "#381c30")


def _bamboo(easel: Easel, x: float) -> None:
    with easel.at((x, _DADO), easel.between(-7, 7)):
        for y in range(0, -250, -42):
            easel.fill(rounded(-3, y - 40, 6, 40, 2), "#482040", 0.42, blur=1)
            for _ in range(2):
                tip = (easel.between(-44, 44), y - 40 + easel.between(-8, 22))
                easel.brush([(0, y - 40), tip], 6, "#482040", 0.34)


def _rolled_door(easel: Easel) -> None:
    for y in range(_LINTEL - 4, DOOR_TOP, 9):
        easel.shape(rectangle(DOOR_LEFT, y, DOOR_RIGHT - DOOR_LEFT, 9), _STEEL, 3, 0.4)
    for x in range(DOOR_LEFT, DOOR_RIGHT, 30):
        easel.box(x, DOOR_TOP, 30, 7, "#e8c040" if x // 30 % 2 else "#302840", 0.5)
    easel.block(rounded(MIDDLE - 18, DOOR_TOP - 12, 36, 6, 3), "#302840")
    easel.attach(Beam(MOONLIGHT, 250, 250, 0.2, mouth=190), (MIDDLE, 270))


def _on_floor(across: float, y: float) -> tuple[float, float]:
    return MIDDLE + across * (1 + (y - SKIRTING) * _SPREAD), y


def _patch(left: float, right: float, far: float, near: float) -> Points:
    corners = (left, far), (right, far), (right, near), (left, near)
    return points([_on_floor(*each) for each in corners])


def floor(easel: Easel) -> None:
    for left in range(-750, 750, 30):
        board = _patch(left, left + 30, SKIRTING - 3, SCREEN_HEIGHT + 3)
        easel.block(board, easel.varied("#a06848", 0.28), 0.7)
        joint = easel.between(SKIRTING, SCREEN_HEIGHT)
        easel.line(_on_floor(left, joint), _on_floor(left + 30, joint), 0.7, alpha=0.5)
    _mat(easel)
    easel.wash(linear((0, SKIRTING), (0, SKIRTING + 26), (0, NIGHT, 0.6), (1, NIGHT, 0)))
    with easel.spilling():
        moonlit = _patch(DOOR_LEFT - MIDDLE, DOOR_RIGHT - MIDDLE, SKIRTING, SCREEN_HEIGHT)
        fade = linear((0, SKIRTING), (0, SCREEN_HEIGHT), (0, "#5890ff", 0.9), (1, "#5890ff", 0.1))
        easel.fill(moonlit, fade, blur=3)
    for x in LANTERNS:
        pool(easel, x, LANTERN, 210, 0.7)
        with easel.lit():
            streak(easel, x, (SKIRTING + 6, SCREEN_HEIGHT), 26, LANTERN, 0.2, ripple=0)
    with easel.lit():
        streak(easel, MIDDLE - 20, (SKIRTING - 30, 510), 60, MOONLIGHT, 0.3, ripple=0)
    for petal in ground.scatter(easel, Bounds(DOOR_LEFT, SKIRTING + 3, DOOR_RIGHT, 450), 46):
        easel.fill(ellipse(petal[0], petal[1], 2.8, 1.2), "#ffb8d8")
    ground.vignette(easel)


def _mat(easel: Easel) -> None:
    far, near = _MAT_ROWS[0], _MAT_ROWS[-1]
    easel.block(_patch(-_MAT_HALF - 12, _MAT_HALF + 12, far - 4, near + 7), LACQUER.base)
    for row, (top, foot) in enumerate(pairwise(_MAT_ROWS)):
        for start in range(-_MAT_HALF - row % 2 * _TATAMI // 2, _MAT_HALF, _TATAMI):
            left, right = max(start, -_MAT_HALF), min(start + _TATAMI, _MAT_HALF)
            tatami = _patch(left, right, top, foot)
            easel.fill(tatami, easel.varied("#a0a068", 0.2, "#e8e0a0"))
            for y in range(top + 3, foot, 3):
                easel.line(_on_floor(left, y), _on_floor(right, y), 0.6, alpha=0.12)
            easel.stroke(tatami, 2.4, "#304848")
    # A power symbol for a crest.
    with easel.at((MIDDLE, (far + near) / 2), stretch=(1, 0.24)):
        easel.stroke(ellipse(0, 0, 170), 9, WHITE, 0.5)
        ring = "M-50,-92 C-150,-30 -110,108 0,108 C110,108 150,-30 50,-92"
        easel.stroke(ring, 24, LACQUER.base, 0.85, closed=False)
        easel.fill(rectangle(-8, -140, 16, 150), LACQUER.base, 0.85)


def rafters(workshop: Workshop) -> Layer:
    return workshop.strip("rafters", _rafter, Bounds(0, TOP, 480, 45), 1.25)


def _rafter(easel: Easel) -> None:
    for sag, color in ((38, "#3878c8"), (26, "#d8b040")):
        cable = f"M0,10 Q240,{10 + sag * 1.4} 480,10"
        easel.stroke(cable, 4.4, NIGHT, closed=False)
        easel.stroke(cable, 2.4, color, closed=False)
    easel.shape(rectangle(-9, -18, 498, 30), CEDAR.toward(NIGHT, 0.3), 6, 0.7)
    easel.shape(rectangle(225, TOP - 9, 30, -TOP + 30), CEDAR.toward(NIGHT, 0.2), 6, 0.7)
    with easel.lit():
        easel.brush([(20, 12), (460, 12)], 1.6, LANTERN, 0.6)


def cushions(workshop: Workshop) -> Layer:
    """Where onlookers would kneel, along the near edge of the mat."""
    return workshop.strip("cushions", _cushions, Bounds(0, 501, 870, SCREEN_HEIGHT), 1.3)


def _cushions(easel: Easel) -> None:
    for x, cloth in ((110, LACQUER), (250, _INDIGO), (640, LACQUER)):
        with easel.at((x, SCREEN_HEIGHT)):
            easel.shape("M-58,6 Q-56,-14 -48,-19 Q0,-27 48,-19 Q56,-14 58,6Z", cloth, 5, 0.8)
            easel.brush("M-14,-13 Q0,-8 14,-13", 2)
            with easel.lit():
                easel.brush("M-46,-19 Q0,-27 46,-19", 1.6, LANTERN, 0.7)
    with easel.at((760, SCREEN_HEIGHT)):
        easel.stroke("M-13,-20 Q0,-46 13,-20", 2.6, NIGHT, closed=False)
        easel.shape("M14,-6 Q26,-10 31,-21 L34,-19 Q32,0 14,4Z", _INDIGO, 2, 0.7)
        easel.shape(ellipse(0, -4, 21, 18), _INDIGO, 5, 0.8)
        with easel.lit():
            easel.brush("M-17,-14 Q0,-28 17,-14", 1.6, MOONLIGHT, 0.8)
