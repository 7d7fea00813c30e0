"""The hall: coats, the stairs and a sampler."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted
from tools.art.settings.house import decor
from tools.art.settings.house.decor import BRASS, OAK, PAINT
from tools.art.settings.house.plan import CEILING, FAR_CORNER, FRONT_WALL, SKIRTING

SPAN = (FRONT_WALL + FAR_CORNER, 1080)
_FIRST_STEP, _TREAD, _RISER, _STEPS = 720, 21, 27, 11
_COATS = (Tone("#d8a040", "#986030", "#f8d070"), Tone("#c04850", "#782848", "#e88070"))


def draw(easel: Easel) -> None:
    easel.fill(decor.wall(SPAN), "#38807c")
    for x in range(*SPAN, 30):
        easel.fill(rectangle(x, CEILING, 13, SKIRTING - CEILING), "#58a090")
        easel.line((x + 21, CEILING), (x + 21, SKIRTING), 1, "#e0d090", 0.5)
    decor.panelling(easel, SPAN, "#305860")
    decor.frame(easel, (700, 232), (84, 52), "#e8d8b0")
    easel.fill(
        fitted("There's no\nplace like\n127.0.0.1", (700, 232), 14, 74, "reading"), "#a02840"
    )
    _coats(easel)
    _stairs(easel)
    decor.floorboards(easel, SPAN, "#a06c48")
    decor.woodwork(easel, SPAN)
    _runner(easel)
    easel.spill((700, 232), 110, "#ffd090", 0.4)
    decor.pendant(easel, 800, Tone("#e87838", "#a84430", "#ffc078"))


def _coats(easel: Easel) -> None:
    easel.shape(rectangle(540, 240, 96, 9), OAK, 2, 0.5)
    for x, cloth in zip((564, 612), _COATS, strict=True):
        with easel.at((x, 246)):
            easel.shape(
                "M0,0 Q-20,8 -20,44 L-23,104 Q0,112 23,104 L20,44 Q20,8 0,0Z", cloth, 7, 0.6
            )
            for fold in ("M0,6 L1,106", "M-12,24 L-14,76", "M12,24 L14,76"):
                easel.brush(fold, 1.3)
            easel.shape(ellipse(0, 0, 3), BRASS, 1, 0.4)


def _stairs(easel: Easel) -> None:
    """They climb to the right, over the place for a cupboard."""
    treads = [(_FIRST_STEP + n * _TREAD, SKIRTING - (n + 1) * _RISER) for n in range(_STEPS)]
    profile = [corner for x, y in treads for corner in ((x, y + _RISER), (x, y))]
    side = [*profile, (SPAN[1], profile[-1][1]), (SPAN[1], SKIRTING)]
    with easel.inside(decor.wall(SPAN)):
        for x, y in treads:
            easel.shape(rectangle(x + 8, y - 66, 5, 66), PAINT, 2, 0.4)
        (x, y), (last_x, last_y) = treads[0], treads[-1]
        rail = [(x, y - 54), (last_x + 12, last_y - 70)]
        easel.stroke(rail, 10, NIGHT, closed=False)
        easel.stroke(rail, 7.5, OAK.base, closed=False)
        easel.block(side, "#806058")
        with easel.inside(side):
            for x in range(_FIRST_STEP, SPAN[1], _TREAD):
                easel.box(x, CEILING, _TREAD, SKIRTING, easel.varied("#8c6454", 0.15), 0.6)
        for x, y in treads:
            easel.shape(rectangle(x - 4, y - 2, _TREAD + 6, 6), OAK, 2, 0.5)
        easel.shape(rectangle(_FIRST_STEP - 9, SKIRTING - 88, 13, 88), OAK, 4, 0.6)
        easel.shape(ellipse(_FIRST_STEP - 2.5, SKIRTING - 96, 9), OAK, 4, 0.6)


def _runner(easel: Easel) -> None:
    for inset, color in ((0, "#802838"), (6, "#d8a058"), (8, "#9c3040")):
        easel.fill(
            decor.patch((590 + inset * 2, 1020 - inset * 2), 458 + inset, 504 - inset), color
        )
    for x in range(636, 990, 48):
        middle = decor.on_floor(x, 481)[0]
        easel.fill(
            [(middle - 18, 481), (middle - 8, 472), (middle + 18, 481), (middle + 8, 490)],
            "#d8a058",
        )
