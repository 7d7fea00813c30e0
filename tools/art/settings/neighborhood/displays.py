"""What is in the shop windows, each drawn about the middle of its sill."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.windows import SILHOUETTE
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.neighborhood.furniture import IRON, PAPER, STEEL, WOOD
from tools.art.sheet import Reel

DOUGH = Tone("#f0b060", "#b8684a", "#ffdc9a")
PACKETS = ("#c8485a", "#4c8ca4", "#e0a84c", "#6a9c64", "#8a5ca4")


def add_loops(workshop: Workshop) -> None:
    workshop.loop(
        "washing", Reel(animate(_washing, Bounds(-15, -15, 15, 15), 16), ticks=56), bright=True
    )


def cafe_tables(easel: Easel) -> None:
    for x in (-52, 52):
        easel.line((x, -90), (x, -66), 1, SILHOUETTE)
        easel.fill(f"M{x - 10},-58 Q{x},-76 {x + 10},-58Z", SILHOUETTE)
        easel.glow((x, -56), 26, "#fff0c0", 0.7)
        easel.box(x - 20, -16, 40, 3, SILHOUETTE, edge=0)
        easel.line((x, -14), (x, 0), 3, SILHOUETTE)
    for x, facing in ((-84, 1), (-20, -1), (22, 1)):
        with easel.at((x, 0), stretch=(facing, 1)):
            easel.fill(ellipse(3, -42, 7, 8), SILHOUETTE)
            easel.fill("M-10,0 Q-12,-32 0,-34 Q8,-30 12,-21 L22,-20 22,-16 8,-15 8,0Z", SILHOUETTE)
            easel.line((27, -17), (31, -31), 2.2, "#bce8ff")


def groceries(easel: Easel) -> None:
    for y in (-50, -26, -2):
        for x in range(-104, 104, 13):
            height = easel.between(11, 19)
            packet = darker(easel.random.choice(PACKETS), 0.15)
            easel.box(x, y - height, 10, height, packet, 0.6)
            easel.box(x + 2, y - height + 4, 6, 3, PAPER, edge=0)
        _shelf(easel, y)


def washers(easel: Easel) -> None:
    for x in (-92, -78, -20, 64, 84):
        easel.box(x, -70, 11, 14, easel.random.choice(PACKETS), 0.6)
        easel.fill(ellipse(x + 5.5, -63, 3), PAPER)
    for x in (-78, -26, 26, 78):
        easel.box(x - 23, -56, 46, 58, "#a8a4cc")
        easel.box(x - 23, -56, 46, 10, "#7c7cb0", 0.8)
        easel.fill(ellipse(x + 15, -51, 2.4), "#c8485a")
        easel.block(ellipse(x, -23, 17), STEEL.base)
        easel.block(ellipse(x, -23, 13), "#2c3c6c")
        if x != 26:
            easel.attach("washing", (x, -23))


def cakes(easel: Easel) -> None:
    for x in range(-90, 100, 30):
        easel.shape(f"M{x - 12},-40 C{x - 13},-58 {x + 13},-58 {x + 12},-40Z", DOUGH, 3, 0.5)
        for cut in (-5, 1, 7):
            easel.brush([(x + cut - 3, -46), (x + cut, -52)], 1.4, DOUGH.light)
    _shelf(easel, -40)
    for x in (-72, 0, 72):
        icing = easel.random.choice(("#e8789c", "#8a5058", "#e0c8d0"))
        easel.box(x - 21, -15, 42, 15, icing, 0.7)
        easel.box(x - 13, -26, 26, 11, icing, 0.7)
        easel.fill(ellipse(x, -29, 3), "#c8304a")


def cabinets(easel: Easel) -> None:
    easel.fill(rectangle(-110, -90, 220, 90), "#2c2060", 0.85)
    for x, color in zip((-80, -27, 27, 80), PACKETS, strict=False):
        easel.box(x - 20, -74, 40, 76, darker(color, 0.35))
        easel.box(x - 17, -71, 34, 9, color, 0.6)
        easel.box(x - 15, -57, 30, 24, "#1c2450", 0.8)
        for _ in range(7):
            pixel = easel.random.choice(("#7cf0e0", "#ffd864", "#ff7cb0"))
            easel.box(x + easel.between(-13, 10), easel.between(-55, -38), 3, 3, pixel, edge=0)
        easel.box(x - 22, -26, 44, 7, color, 0.8)
        easel.block(ellipse(x - 9, -30, 2.6), "#e8485a", 0.6)
    easel.attach("television", (27, -45))


def fish_tanks(easel: Easel) -> None:
    for x in (-70, 0, 70):
        easel.box(x - 30, -48, 60, 40, "#3c8ca4")
        easel.box(x - 31, -51, 62, 5, IRON.base, 0.6)
        easel.box(x - 31, -9, 62, 9, WOOD.shadow, 0.6)
        for _ in range(5):
            root = x + easel.between(-26, 26)
            easel.brush([(root, -9), (root + 3, -easel.between(18, 34))], 3, "#2c6a5a", ends=(1, 0))
        for y in (-36, -22):
            with easel.at(
                (x + easel.between(-16, 16), y), stretch=(easel.random.choice((-1, 1)), 1)
            ):
                easel.fill("M8,0 Q2,-7 -4,-1 L-9,-4 -9,4 -4,1 Q2,7 8,0Z", "#ffa048")


def counter(easel: Easel) -> None:
    for x in (-80, -27, 27, 80):
        easel.line((x, -90), (x, -62), 1, SILHOUETTE)
        easel.block(ellipse(x, -58, 5), "#fff0c0", 0.6)
    easel.fill(ellipse(-4, -46, 7, 8), SILHOUETTE)
    easel.fill("M-18,-24 Q-18,-40 -4,-39 Q10,-40 10,-24Z", SILHOUETTE)
    easel.block("M-10,-52 L-10,-58 C-20,-72 12,-72 2,-58 L2,-52Z", PAPER, 0.6)
    easel.box(-110, -26, 220, 28, "#4c7c94")
    easel.box(-110, -28, 220, 4, PAPER, 0.6)
    for x in range(-88, 100, 44):
        easel.line((x, -10), (x, 0), 3, STEEL.light)
        easel.block(ellipse(x, -12, 12, 4), "#c8485a", 0.7)


def barber_chairs(easel: Easel) -> None:
    for x in (-62, 52):
        easel.block(ellipse(x, -52, 22, 24), "#8c94c4", 2)
        easel.brush([(x - 12, -46), (x + 8, -68)], 4, "#ffffff", 0.5)
        easel.block(f"M{x - 16},-12 L{x - 14},-38 {x + 14},-38 {x + 16},-12Z", "#a8344a")
        easel.box(x - 22, -15, 44, 7, "#7c284c")
        easel.box(x - 4, -8, 8, 8, STEEL.light)
    # A thug is having his crest seen to.
    easel.block("M43,-50 L34,-58 44,-56 41,-68 50,-59 53,-72 56,-58 65,-65 60,-51Z", "#d8488c", 0.7)
    easel.fill(ellipse(52, -46, 9, 10), SILHOUETTE)
    easel.block("M30,-6 Q34,-36 52,-38 Q70,-36 74,-6Z", "#b8a8c8", 0.7)
    easel.fill(ellipse(6, -62, 7, 8), SILHOUETTE)
    easel.fill("M-6,0 Q-8,-50 4,-54 L22,-52 33,-64 36,-61 24,-45 14,-44 14,0Z", SILHOUETTE)
    easel.box(-36, -46, 24, 2.5, SILHOUETTE, edge=0)
    for x, color in zip((-34, -26, -18), PACKETS, strict=False):
        easel.box(x, -56, 5, 10, color, 0.6)


def _shelf(easel: Easel, y: float) -> None:
    easel.box(-110, y, 220, 3, SILHOUETTE, edge=0)


def _washing(easel: Easel, progress: float) -> None:
    for index, color in enumerate(PACKETS[:3]):
        with easel.at((0, 0), progress * 360 + index * 120):
            easel.fill("M2,-3 Q6,-12 11,-3 Q12,6 5,7 Q6,2 2,-3Z", color)
    easel.brush("M-9,-3 Q-7,-9 0,-10", 2, "#ffffff", 0.6)
