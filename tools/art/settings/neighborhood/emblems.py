"""The emblems over the shops, each drawn about the middle of its parapet."""

import math

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, union
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Workshop, animate
from tools.art.settings.neighborhood.displays import DOUGH, PACKETS
from tools.art.settings.neighborhood.furniture import IRON, PAPER
from tools.art.settings.neighborhood.park import tube
from tools.art.sheet import Reel

CHINA = Tone("#f4e0dc", "#a890b6", "#ffffff")


def add_loops(workshop: Workshop) -> None:
    workshop.loop("steam", Reel(animate(_steam, Bounds(-30, -48, 30, 3), 18), ticks=90))
    workshop.loop(
        "barber_pole", Reel(animate(_stripes, Bounds(-9, -33, 9, 33), 12), ticks=60), bright=True
    )
    workshop.glow(
        "loop_sign",
        Reel(animate(_loop_sign, Bounds(-78, -45, 78, 45), 20, density=PLAIN), ticks=100),
    )
    dark, bright = animate(_open_sign, Bounds(-48, -27, 48, 27), 2)
    workshop.glow("open_sign", Reel([bright] * 9 + [dark, bright, dark], ticks=240))


def coffee_cup(easel: Easel) -> None:
    tube(easel, "M26,-38 C52,-44 50,-14 20,-16", CHINA.base, 5)
    easel.shape("M-32,-46 L32,-46 C32,-16 22,-9 12,-8 L-12,-8 C-22,-9 -32,-16 -32,-46Z", CHINA, 8)
    easel.shape(ellipse(0, -46, 32, 5), Tone.flat("#6a3838"), 0, 0.7)
    easel.shape("M-46,-10 L46,-10 Q38,-1 20,-1 L-20,-1 Q-38,-1 -46,-10Z", CHINA, 3)
    easel.fill(fitted("{ }", (2, -27), 22, 40), "#b8485c")
    easel.attach("steam", (0, -50))


def open_all_hours(easel: Easel) -> None:
    easel.box(-46, -52, 92, 44, "#2c2450", 2)
    easel.attach("open_sign", (0, -30))


def washing_line(easel: Easel) -> None:
    easel.stroke("M-86,-42 Q0,-24 86,-42", 1, PAPER, closed=False)
    shirt = "M-7,0 L7,0 16,6 12,12 8,9 8,26 -8,26 -8,9 -12,12 -16,6Z"
    sock = "M-3,0 L4,0 4,12 10,16 7,21 -3,15Z"
    for index, (x, garment) in enumerate(((-54, shirt), (-22, sock), (12, shirt), (50, sock))):
        with easel.at((x, -33 - x * x / 820), -x / 9):
            easel.block(garment, (PAPER, *PACKETS)[index], 0.9)


def cookie(easel: Easel) -> None:
    bite = union(ellipse(22, -76, 12), ellipse(31, -63, 12), ellipse(39, -52, 10))
    with easel.outside(bite):
        easel.shape(ellipse(0, -43, 38), DOUGH, 7)
    for x, y in ((-18, -60), (0, -66), (-24, -40), (-4, -46), (16, -40), (-10, -22), (12, -20)):
        with easel.at((x, y), easel.between(0, 90)):
            easel.fill("M-4,-3 L3,-4 5,2 -2,4Z", "#5c3040")


def loop_board(easel: Easel) -> None:
    for x in (-40, 36):
        easel.shape(rectangle(x, -20, 4, 16), IRON, 0, 0.6)
    easel.block("M-74,-70 L-64,-80 64,-80 74,-70 74,-24 64,-14 -64,-14 -74,-24Z", "#2c2450", 2)
    easel.attach("loop_sign", (0, -47))


def snake(easel: Easel) -> None:
    body = (
        "M-120,-8 C-90,-4 -92,-44 -64,-44 C-36,-44 -46,-10 -16,-10 "
        "C14,-10 4,-50 32,-50 C60,-50 50,-10 76,-10 C100,-10 82,-54 102,-60"
    )
    tube(easel, body, "#7cc868", 12)
    easel.brush("M122,-58 L138,-55", 2, "#e8485a", ends=(1, 0.4))
    easel.shape(ellipse(109, -62, 16, 10), Tone("#7cc868", "#4c8c5c", PAPER), 3)
    easel.shape(ellipse(108, -69, 5), CHINA, 0, 0.6)
    easel.fill(ellipse(109.5, -69, 2.2), NIGHT)
    easel.brush("M106,-59 Q114,-55 123,-59", 1.4)


def pancakes(easel: Easel) -> None:
    easel.shape("M-62,-13 L62,-13 Q52,-4 30,-4 L-30,-4 Q-52,-4 -62,-13Z", CHINA, 3)
    for level in range(6):
        easel.shape(ellipse(easel.between(-4, 4), -19 - level * 9, 44, 8), DOUGH, 4, 0.7)
    syrup = (
        "M-32,-66 Q0,-75 32,-66 Q34,-44 27,-44 Q22,-46 22,-58 Q10,-56 8,-36 Q0,-30 -2,-56 "
        "Q-14,-58 -18,-50 Q-26,-46 -32,-66Z"
    )
    easel.shape(syrup, Tone("#a85038", "#743040", PAPER), 2, 0.5)
    easel.shape("M-9,-68 L-7,-78 11,-77 10,-67Z", Tone("#ffe888", "#e0a84c", PAPER), 2, 0.6)
    easel.attach("steam", (0, -78))


def barber_pole(easel: Easel) -> None:
    for y in (-63, 3):
        easel.shape(ellipse(0, y, 9, 7), CHINA, 3, 0.7)
    easel.box(-7, -60, 14, 60, NIGHT, 2)
    easel.attach("barber_pole", (0, -30))


def _steam(easel: Easel, progress: float) -> None:
    for x in (-15, 0, 15):
        wisp = [
            (x + 4 * math.sin(rise / 6 + x - progress * math.tau), -rise)
            for rise in range(0, 38, 2)
        ]
        easel.brush(wisp, 4, "#ffe8e0", 0.6)


def _stripes(easel: Easel, progress: float) -> None:
    glass = rectangle(-7, -30, 14, 60)
    easel.fill(glass, PAPER)
    with easel.inside(glass):
        for index in range(-3, 5):
            y = (index - progress * 2) * 14
            easel.line((-10, y + 6), (10, y - 6), 6, "#3f5aa4" if index % 2 else "#c8384e")
        easel.fill(rectangle(-7, -30, 4, 60), NIGHT, 0.35)


def _loop_sign(easel: Easel, progress: float) -> None:
    def along(share: float) -> tuple[float, float]:
        return 56 * math.cos(share * math.tau), 20 * math.sin(2 * share * math.tau)

    figure = [along(step / 60) for step in range(60)]
    for width, color, alpha in ((14, "#ff4f9a", 0.14), (8, "#ff4f9a", 0.35), (3, "#ffb0d8", 1)):
        easel.stroke(figure, width, color, alpha)
    for lead in (0, 0.5):
        easel.glow(along((progress / 2 + lead) % 1), 15, "#ffffff", 1)


def _open_sign(easel: Easel, progress: float) -> None:
    letters = fitted("OPEN", (0, -6), 24, 70)
    if progress:
        neon(easel, letters, "#ff5c7c")
    else:
        easel.fill(letters, "#8a3c68")
    neon(easel, fitted("0x18 HOURS", (0, 12), 12, 74, "reading"), "#5fc8ff")
