"""Each stage in miniature, standing on (0, 0)."""

from typing import NamedTuple

from tools.art.cast.double.head import CYAN, MAGENTA
from tools.art.cast.road_hog.cargo import tyre
from tools.art.comics.city_map.land import cuboid, tree
from tools.art.comics.city_map.roads import spaced
from tools.art.comics.panels.campaign import sets
from tools.art.comics.panels.campaign.docks import CONTAINER
from tools.art.comics.panels.campaign.offices import CONCRETE
from tools.art.comics.panels.campaign.train import LIVERY
from tools.art.ink.color import INK, WHITE, Color, Tone, linear
from tools.art.ink.geometry import Point, Points, ellipse, rectangle, rotated, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, NIGHT, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props import hog_van
from tools.art.props.effects.materials import ORANGE
from tools.art.props.items.diskette import draw_diskette
from tools.art.rig.pose import Drawing
from tools.art.scenery import landmarks

BEHIND_THE_STOP = 22
INK_WEIGHT = 1.5
STONE = Tone("#9c88b8", "#5c4c84", "#d0c0e8")
CANDY = Tone("#f078b0", "#a83c84", "#ffc0dc")
SKY_BLUE = Tone("#68a0e0", "#3c5ca8", "#b0d8ff")


class Landmark(NamedTuple):
    draw: Drawing
    light: Color


def draw_site(pen: Pen, level: str, spot: Point) -> None:
    with pen.at((spot[0], spot[1] - BEHIND_THE_STOP)):
        pen.fill(ellipse(0, 0, 92, 11), INK, 0.45)
        LANDMARKS[level].draw(pen)


def draw_disk(pen: Pen, spot: Point, way: Points, *, found: bool) -> None:
    """Until it is found, it is only a diskette-shaped fault in the sky."""
    centre = (spot[0], spot[1] - 84)
    for index, (place, _) in enumerate(spaced(way, 15)):
        pixel = rectangle(place[0] - 4, place[1] - 4, 8, 8)
        pen.fill(pixel, (CYAN, MAGENTA)[index % 2].base, 1 if found else 0.4)
    pen.glow(centre, 130, MAGENTA.base, 0.8 if found else 0.35, blend="SrcOver")
    with pen.at(centre, scale=0.5):
        sets.glitches(pen, (0, 0), (90, 50), 44 if found else 16, CYAN.base, MAGENTA.base)
    with pen.at(centre, -10):
        for shift, tone in ((-5, CYAN), (5, MAGENTA), (0, None)):
            with pen.layer(), pen.at((shift, 0), scale=2.1):
                draw_diskette(pen)
                if tone or not found:
                    pen.wash(tone.base if tone else NIGHT)
        if not found:
            letter(pen, "?", (0, 0), 70, MAGENTA.light, ink=3)


def _girder(pen: Pen, line: str, tone: Tone, width: float = 3) -> None:
    for each, color in ((width + 3.5, INK), (width, tone.base)):
        pen.stroke(line, each, color, closed=False)


def _windows(pen: Pen, xs: range, ys: range, size: Point, tone: Tone = GOLD) -> None:
    for x in xs:
        for y in ys:
            pen.shape(rectangle(x, y, *size), tone.toward(NIGHT, (x * y) % 5 // 4 * 0.7), 0, 0.7)


def _neighborhood(pen: Pen) -> None:
    for x, y in ((-84, -8), (-30, -44), (42, -46), (88, -10)):
        with pen.at((x, y), scale=1.35):
            tree(pen)
    for x, y, size, wall in ((-52, -8, 0.85, SKY_BLUE), (54, -8, 0.85, CANDY), (0, 0, 1.15, IVORY)):
        with pen.at((x, y), scale=size):
            pen.shape(rectangle(11, -72, 9, 24), LIVERY, 2, INK_WEIGHT)
            pen.shape("M-25,0 L-25,-40 0,-64 25,-40 25,0Z", wall, 6, INK_WEIGHT)
            pen.shape("M-33,-36 L0,-72 33,-36 26,-32 0,-59 -26,-32Z", RED, 2, INK_WEIGHT)
            pen.shape(rectangle(3, -24, 14, 24), CONTAINER, 2)
            pen.shape(rectangle(-18, -26, 14, 14), GOLD, 0)
            pen.shape(ellipse(0, -43, 5), GOLD, 0)


def _roadworks(pen: Pen) -> None:
    cuboid(pen, -12, 70, 44, STONE, 14, INK_WEIGHT)
    _windows(pen, range(-5, 50, 16), range(-36, -10, 17), (9, 10), CHARCOAL)
    for line in ("M-10,-46 L-10,-92 58,-92 58,-46", "M24,-46 L24,-92 58,-69 -10,-69 24,-46"):
        _girder(pen, line, RED)
    _girder(pen, "M-58,0 L-58,-126 -44,-126 -44,0 -58,-21 -44,-42 -58,-63 -44,-84 -58,-105", GOLD)
    pen.stroke("M-84,-120 L-51,-144 60,-120 82,-74", 2, STEEL.base, closed=False)
    _girder(pen, "M-88,-119 L68,-119", GOLD, 7)
    pen.shape(rectangle(-90, -116, 20, 16), STONE, 3, INK_WEIGHT)
    pen.shape(rounded(-62, -116, 26, 20, 4), ORANGE, 3, INK_WEIGHT)
    pen.shape(ellipse(85, -66, 15), CHARCOAL, 4, INK_WEIGHT, highlights=[ellipse(90, -72, 5)])
    for x in (-80, -28, 80):
        with pen.at((x, 2)), pen.inside(pen.shape("M-10,0 L-2,-24 2,-24 10,0Z", ORANGE, 2, 1.2)):
            pen.fill(rectangle(-10, -14, 20, 5), WHITE)


def _mall(pen: Pen) -> None:
    hub = x, y = 50, -82
    for turn in range(0, 360, 45):
        pen.stroke([hub, rotated((38, 0), turn) + hub], 2, CYAN.light)
    for width, color in ((6, INK), (3, CYAN.base)):
        pen.stroke(ellipse(x, y, 38), width, color)
    for turn in range(0, 360, 45):
        across, down = rotated((38, 0), turn)
        pen.shape(ellipse(x + across, y + down, 6), (GOLD, RED)[turn % 2], 2)
    with pen.inside(pen.shape(ellipse(-30, -62, 38, 40), CYAN, 8, INK_WEIGHT)):
        for radius in (10, 25):
            pen.stroke(ellipse(-30, -62, radius, 40), 1.5, CYAN.shadow)
    cuboid(pen, -84, 152, 56, CANDY, 14, INK_WEIGHT)
    _windows(pen, range(-76, 60, 28), range(-22, -21), (23, 21))
    for index, x in enumerate(range(-84, 68, 19)):
        pen.shape(rounded(x, -31, 19, 13, 4), (RED, IVORY)[index % 2], 0)
    letter(pen, "SALE!", (-8, -50), 30, GOLD.base, ink=2.5)


def _train(pen: Pen) -> None:
    with pen.inside(pen.shape(rectangle(-96, -42, 192, 42), STONE, 4, INK_WEIGHT)):
        for x in range(-87, 90, 37):
            pen.shape(rounded(x, -29, 26, 50, 13), Tone.flat(NIGHT), 0)
    for x, y, radius in ((8, -128, 17), (36, -122, 13), (58, -110, 9)):
        pen.shape(ellipse(x, y, radius * 1.25, radius), IVORY, 5, 1.2)
    pen.fill("M90,-68 L150,-86 150,-50Z", linear((90, 0), (150, 0), (0, WHITE), (1, GOLD.base, 0)))
    for x in (-94, -38):
        pen.shape(rounded(x, -82, 52, 32, 6), LIVERY, 5, INK_WEIGHT)
        _windows(pen, range(x + 6, x + 44, 15), range(-75, -74), (10, 11))
    pen.shape("M62,-76 L59,-100 77,-100 74,-76Z", CHARCOAL, 3, INK_WEIGHT)
    pen.shape(rounded(36, -80, 54, 30, 12), CONTAINER, 6, INK_WEIGHT)
    pen.shape(rounded(18, -94, 28, 44, 4), LIVERY, 5, INK_WEIGHT)
    pen.shape(rectangle(25, -86, 14, 14), GOLD, 0)
    for x in (-82, -54, -26, 2, 32, 56, 76):
        pen.shape(ellipse(x, -48, 7), STEEL, 2, 1.2)


def _highway(pen: Pen) -> None:
    for x in (-62, 0, 62):
        pen.shape(rectangle(x - 7, -34, 14, 34), STONE, 4, INK_WEIGHT)
    _girder(pen, "M-66,-40 L-66,-100", STEEL)
    pen.shape(rounded(-94, -128, 58, 34, 5), SKY_BLUE.toward("#2040c0", 0.6), 0, INK_WEIGHT)
    letter(pen, "WWW", (-65, -111), 19)
    pen.shape("M-98,-24 Q0,-48 98,-24 L98,-36 Q0,-60 -98,-36Z", CYAN, 4, INK_WEIGHT)
    for y, tone in ((-56, MAGENTA), (-68, GOLD), (-80, CYAN)):
        pen.brush([(-100, y + 6), (-30, y)], 5, tone.base)
    with pen.at((20, -46), -4, 0.19):
        hog_van.draw_van(pen)
        for axle in hog_van.AXLES.values():
            with pen.at(axle):
                tyre(pen, 46, 0, GOLD)


def _docks(pen: Pen) -> None:
    _girder(pen, "M-66,0 L-56,-104 -46,-104 -36,0 -62,-40 -42,-70", ORANGE)
    pen.stroke("M-76,-104 L-51,-130 24,-106 24,-86", 2, STEEL.base, closed=False)
    _girder(pen, "M-78,-104 L34,-104", ORANGE, 6)
    for x, y, tone in ((-10, -34, RED), (24, -34, GOLD), (-10, -52, SKY_BLUE), (8, -74, CONTAINER)):
        pen.shape(rectangle(x, y - 17, 33, 17), tone, 2, 1.2)
        for rib in range(x + 5, x + 30, 6):
            pen.fill(rectangle(rib, y - 14, 1.5, 11), tone.shadow)
    _girder(pen, "M84,-70 L84,-122", STEEL, 2)
    pen.shape("M85,-122 Q100,-128 118,-120 L118,-98 Q100,-106 85,-100Z", CHARCOAL, 0, 1.2)
    pen.shape(ellipse(101, -114, 6), IVORY, 0, 0)
    for x in (99, 104):
        pen.fill(ellipse(x, -114, 1.6), INK)
    pen.shape(rectangle(64, -76, 38, 42), IVORY, 5, INK_WEIGHT)
    _windows(pen, range(68, 96, 11), range(-69, -68), (8, 9))
    hull = "M-36,-42 L-14,-34 112,-34 104,0 -14,0Z"
    with pen.inside(pen.shape(hull, CHARCOAL, 4, INK_WEIGHT)):
        pen.fill(rectangle(-40, -9, 160, 10), RED.base)
    letter(pen, "BIG DATA", (46, -21), 14)


def _offices(pen: Pen) -> None:
    tone = CONCRETE.toward(WHITE, 0.15)
    for left, width, height in ((-58, 66, 104), (8, 46, 66), (54, 34, 42)):
        cuboid(pen, left, width, height, tone, 14, INK_WEIGHT)
        across = range(left + 6, left + width - 8, 14)
        _windows(pen, across, range(9 - height, -12, 15), (9, 9), TOXIC)
    pen.shape(rounded(-70, -130, 92, 28, 5), CHARCOAL, 0, INK_WEIGHT)
    letter(pen, "X-CORP", (-24, -116), 21, TOXIC.base)


def _tower(pen: Pen) -> None:
    scale = 1.42
    for side in (-1, 1):
        beam = linear((0, 0), (0, -320), (0, TOXIC.light, 0.45), (1, TOXIC.light, 0))
        pen.fill([(30 * side, 0), (60 * side, -330), (130 * side, -330)], beam)
    with pen.inside(rectangle(-100, -400, 200, 402)):
        with pen.at((0, 0), scale=scale):
            pen.stroke(landmarks.TOWER, 4)
        landmarks.tower(pen, (0, 0), scale, "#6c3890", "#ffb0a0")
    for radius in (14, 26, 38):
        pen.stroke(ellipse(0, -176 * scale, radius, radius / 4), 1.6, TOXIC.light, 0.8)


LANDMARKS = {
    "story_1_neighborhood": Landmark(_neighborhood, "#ffa860"),
    "story_2_roadworks": Landmark(_roadworks, GOLD.base),
    "story_3_train": Landmark(_train, "#90b0ff"),
    "story_4_offices": Landmark(_offices, TOXIC.shadow),
    "story_5_tower": Landmark(_tower, TOXIC.shadow),
    "story_6_mall": Landmark(_mall, MAGENTA.base),
    "story_7_highway": Landmark(_highway, CYAN.shadow),
    "story_8_docks": Landmark(_docks, "#ffb060"),
}
