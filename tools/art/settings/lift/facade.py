"""What streams down past the platform: the tower's storeys and wisps of cloud."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.picture import Bounds
from tools.art.scenery import signs, skies
from tools.art.scenery.easel import SCREEN_WIDTH, Easel, Grade
from tools.art.scenery.workshop import Spot, Workshop, falling, layer
from tools.art.settings.atrium.regalia import BRASS, BRASS_SHADOW, VIRUS, badge
from tools.art.settings.lift.cradle import CLIMB, RACKS, TOOTH
from tools.art.settings.lift.tenants import DEPARTMENTS, HEIGHT, WIDTH, Department

_STOREY = 10 * TOOTH
_HALF = SCREEN_WIDTH / 2 - RACKS[0]
_BAYS = (-280, -88, 104)
_WINDOW = (WIDTH, HEIGHT)
_SILL = 54
_BEHIND_GLASS = Grade(haze="#302858", distance=0.12)
_MULLIONS = (59, 117)
_TUBE = "#ffe0a8"
_UNLIT = "#181440"


def _mirrored_city(easel: Easel, left: float) -> None:
    """The dawn and the street lights, in the foot of a dark window."""
    foot = _SILL + HEIGHT
    dawn = linear((0, foot - 60), (0, foot), (0, "#c060c0", 0), (1, "#ff80a0", 0.4 + left / 900))
    easel.fill(rectangle(left, _SILL, *_WINDOW), dawn)
    for x in range(round(left), round(left) + WIDTH, 11):
        height = easel.between(5, 24)
        easel.fill(rectangle(x, foot - height, 11.5, height), _UNLIT, 0.6)
        easel.fill(rectangle(x + easel.between(2, 8), foot - height / 2, 1.4, 2), "#ffe080")


def _storey(easel: Easel) -> None:
    """Drawn a little beyond its own height, so that it joins the next."""
    curve = ((0, "#141838"), (0.3, "#222c50"), (0.85, "#384068"), (1, "#946488"))
    easel.box(-_HALF, -3, 2 * _HALF, _STOREY + 6, linear((-_HALF, 0), (_HALF, 0), *curve), 0)
    for y in (6, 42, 168):
        easel.line((-_HALF, y), (_HALF, y), 1.2, INK, 0.5)
    easel.box(-_HALF, 160, 2 * _HALF, 5, BRASS_SHADOW, 0.7)
    for left in _BAYS:
        dawn = linear(
            (-_HALF, _SILL), (_HALF, 160), (0, "#142458"), (0.6, "#285c90"), (1, "#b078a8")
        )
        easel.box(left, _SILL, *_WINDOW, dawn, 1.6)
        with easel.inside(rectangle(left, _SILL, *_WINDOW)):
            for x, width in ((50, 26), (86, 7)):
                top, foot = (left + x + 50, _SILL - 9), (left + x, 170)
                easel.line(top, foot, width, "#b0d8ff", 0.12)
            _mirrored_city(easel, left)
        for x in _MULLIONS:
            easel.line((left + x, _SILL), (left + x, 158), 2, "#1c1440")
        easel.fill(badge((left + 88, 24), 10), BRASS)
        easel.spill((left + 88, 30), 28, "#ffa030", 0.35)
    for x in (-96, 96):
        easel.spill((x, 100), 76, "#40e0a0", 0.3)
        with easel.lit():
            easel.fill(rounded(x - 5, 60, 10, 92, 5), VIRUS, 0.22, blur=4)
            easel.fill(rounded(x - 1.2, 60, 2.4, 92, 1), VIRUS, 0.6)
    for side in (-1, 1):
        with easel.at((side * _HALF, 0), stretch=(side, 1)):
            for y in range(-TOOTH, _STOREY + TOOTH, TOOTH):
                easel.block([(4, y), (14, y + 3), (14, y + 9), (4, y + 12)], BRASS)
            easel.box(-14, -3, 20, _STOREY + 6, "#585080")
            easel.box(-8, -3, 7, _STOREY + 6, "#282048", 0)
            easel.box(-22, 14, 26, 18, BRASS_SHADOW)
            easel.spill((4, 90), 40, "#ff8040", 0.5, flatten=2.2)
            with easel.lit():
                easel.fill(ellipse(-9, 90, 2.6), "#ff5048")
                easel.line((5, -3), (5, _STOREY + 3), 1, "#a86878" if side > 0 else "#3858a0")


def _office(easel: Easel, department: Department) -> None:
    room = rectangle(0, _SILL, *_WINDOW)
    easel.fill(room, linear((0, _SILL), (0, _SILL + HEIGHT), (0, department.light), (1, "#483060")))
    with easel.inside(room), easel.at((WIDTH / 2, _SILL + HEIGHT)):
        easel.glow((0, -HEIGHT), 90, "#fff0c0", 0.45)
        department.draw(easel)
    easel.stroke(room, 2, "#1c1440")
    easel.box(0, 10, WIDTH, 28, INK)
    easel.shine((WIDTH / 2, _SILL + 30), 260, mix(department.light, _TUBE, 0.6), strength=0.7)
    easel.spill((WIDTH / 2, _SILL + 60), 170, "#ffa848", 0.45)
    with easel.lit():
        easel.fill(signs.fitted(department.name, (WIDTH / 2, 24), 15, WIDTH - 12), "#78c890")
        easel.line((30, _SILL + 2), (WIDTH - 30, _SILL + 2), 2.4, _TUBE)


def _blinds(easel: Easel) -> None:
    for left, slats in zip((0, *_MULLIONS), (5, 12, 3), strict=True):
        for slat in range(slats):
            easel.box(left + 2, _SILL + 1 + slat * 6, 55, 4.4, "#585888", 0.6)
        easel.line((left + 8, _SILL), (left + 8, _SILL + 22 + slats * 6), 0.8, "#9088b8")


def _empty_desks(easel: Easel) -> None:
    with easel.at((0, _SILL + HEIGHT)):
        for x in (30, 88):
            easel.fill(rectangle(x - 25, -26, 50, 26), _UNLIT)
            easel.fill(rectangle(x - 3, -32, 6, 8), _UNLIT)
            easel.fill(rounded(x - 15, -52, 30, 22), _UNLIT)
            with easel.lit():
                easel.fill(rounded(x - 13, -50, 26, 18), "#10484c")
                easel.fill(badge((x, -41), 5), VIRUS, 0.8)
        easel.fill("M137,-18 L157,-18 154,0 140,0Z", _UNLIT)
        for turn in range(-44, 45, 22):
            with easel.at((147, -16), turn):
                easel.fill(ellipse(0, -22, 4, 16), _UNLIT)


def _tenancies(workshop: Workshop) -> list[Spot]:
    """Each storey has one lit bay, and something to see in one of the dark ones."""
    bay = Bounds(-3, 6, WIDTH + 3, 162)
    workshop.piece("blinds", _blinds, bay)
    workshop.piece("empty_desks", _empty_desks, bay)
    spots: list[Spot] = []
    for floor, department in enumerate(DEPARTMENTS):
        draw = partial(_office, department=department)
        workshop.piece(f"office_{floor}", draw, bay, _BEHIND_GLASS)
        for along, name in enumerate((f"office_{floor}", ("blinds", "empty_desks")[floor % 2])):
            left = SCREEN_WIDTH / 2 + _BAYS[(floor * 2 + along) % len(_BAYS)]
            spots.append((name, left, floor * _STOREY))
    return spots


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("storey", _storey, Bounds(-_HALF - 18, 0, _HALF + 18, _STOREY))
    offices = _tenancies(workshop)
    for name, reach, body, underside in (
        ("far_wisp", 90, "#3c4898", "#f098a0"),
        ("near_wisp", 190, "#384490", "#e890a8"),
    ):
        draw = partial(skies.cloud, reach=reach, body=body, underside=underside)
        workshop.piece(name, draw, Bounds(-255, -60, 255, 24))
    far = [("far_wisp", 70, 60), ("far_wisp", 890, 230), ("far_wisp", 20, 470)]
    near = [("near_wisp", 930, 0), ("near_wisp", 40, 420), ("near_wisp", 840, 760)]
    return [
        falling(layer("far_wisps", far, 0), CLIMB * 0.15, 690),
        falling(layer("near_wisps", near, 0), CLIMB * 0.5, 1200),
        falling(layer("storeys", [("storey", SCREEN_WIDTH / 2)]), CLIMB, _STOREY),
        falling(layer("offices", offices), CLIMB, _STOREY * len(DEPARTMENTS)),
    ]
