"""Things that stand on the pavement, each about x = 0."""

from tools.art.ink.color import Color, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT, RED
from tools.art.scenery import foliage
from tools.art.scenery.easel import RIM_LIGHT, Easel
from tools.art.scenery.signs import fitted, notice
from tools.art.settings.neighborhood.plan import LAMPLIGHT

STEEL = Tone("#66749c", "#3e4270", "#a8a4c4")
WOOD = Tone("#96605c", "#5c3850", "#d08c70")
IRON = Tone("#33305a", "#201a3c", "#5e5488")
PAPER = "#e4d0d4"


def post(easel: Easel, top: float, foot: float, x: float = 0) -> None:
    easel.ground_shadow(x, foot, 10)
    easel.shape(rectangle(x - 2, top, 4, foot - top), STEEL, 1.6, 0.6)


def mailbox(easel: Easel, number: str, paint: Tone) -> None:
    easel.ground_shadow(0, 394, 12)
    with easel.at((0, 394)):
        easel.shape("M-3,0 L-3,-62 3,-62 3,0Z", WOOD, 2, 0.6)
        easel.shape("M-23,-58 L-23,-74 Q-22,-83 -12,-83 L15,-83 Q24,-81 24,-58Z", paint, 4, 0.7)
        easel.brush([(-12, -81), (16, -81)], 1.4, paint.light)
        easel.shape("M14,-66 L14,-95 25,-95 25,-88 16.5,-88 16.5,-66Z", RED, 0, 0.5)
        easel.fill(fitted(number, (-4, -69), 15, 30), PAPER)
        easel.spill((0, -72), 44, LAMPLIGHT, 0.3)


def hydrant(easel: Easel) -> None:
    paint = Tone("#c8485a", "#7c284c", "#f08a70")
    easel.ground_shadow(0, 424, 20)
    with easel.at((0, 424), scale=0.9):
        for part in (
            rectangle(-17, -35, 34, 11),
            rectangle(-10, -44, 20, 40),
            rectangle(-3, -60, 6, 6),
            "M-11,-45 C-10,-60 10,-60 11,-45Z",
            rectangle(-14, -46, 28, 5),
            "M-14,-5 L14,-5 15,1 -15,1Z",
            ellipse(1, -29, 6),
        ):
            easel.shape(part, paint, 3, 0.7)
        easel.brush("M2,-54 Q8,-52 9,-47", 1.6, paint.light)


def bins(easel: Easel) -> None:
    for x, size in ((-23, 1), (23, 0.9)):
        with easel.at((x, 403 - x * 0.06), scale=size):
            easel.ground_shadow(0, 0, 28)
            easel.shape("M-21,-58 L21,-58 18,0 Q0,5 -18,0Z", STEEL, 7, 0.7)
            for rib in range(-13, 16, 7):
                easel.brush([(rib * 1.1, -50), (rib, -5)], 1.3, NIGHT, 0.7)
            with easel.at((0, -59), 6 + x / 4):
                easel.shape("M-6,-7 L-5,-12 5,-12 6,-7Z", STEEL, 0, 0.6)
                easel.shape("M-24,2 L-23,-3 Q0,-13 23,-3 L24,2 Q0,6 -24,2Z", STEEL, 2.5, 0.7)
                easel.brush("M2,-7 Q14,-7 22,-3", 1.3, RIM_LIGHT)


def dumpster(easel: Easel) -> None:
    paint = Tone("#3f7c78", "#2a4c62", "#7ab494")
    easel.ground_shadow(0, 408, 70)
    for x in (-46, 46):
        easel.shape(ellipse(x, 403, 6), IRON, 2, 0.6)
    easel.shape("M-64,334 L64,334 58,400 -58,400Z", paint, 8, 0.7)
    easel.shape("M-66,330 L-58,317 58,317 66,330Z", IRON, 0, 0.7)
    easel.shape(rectangle(-68, 329, 136, 8), paint, 2, 0.7)
    easel.brush([(-40, 318), (58, 318)], 1.4, RIM_LIGHT)
    easel.fill(fitted("GARBAGE\nCOLLECTOR", (2, 360), 16, 100), PAPER)
    easel.fill(fitted("comes when it likes", (2, 386), 10, 100, "reading"), PAPER)
    easel.attach("stray_cat", (34, 318))


def bench(easel: Easel) -> None:
    easel.ground_shadow(0, 406, 58)
    for x in (-44, 40):
        easel.shape(rectangle(x, 346, 4, 60), IRON, 0, 0.6)
    for y, half in ((348, 52), (358, 52), (368, 52), (381, 56)):
        easel.shape(rectangle(-half, y, half * 2, 7), WOOD, 2, 0.6)
        easel.brush([(-half + 14, y + 1), (half, y + 1)], 1.2, WOOD.light)


def bus_stop(easel: Easel) -> None:
    easel.ground_shadow(0, 398, 96)
    glass = linear((0, 262), (0, 380), (0, "#9cb4ec", 0.4), (1, "#6c64b4", 0.3))
    easel.fill(rectangle(-84, 262, 168, 118), glass)
    for x, width in ((-60, 9), (-44, 3)):
        easel.brush([(x - 14, 330), (x + 26, 268)], width, "#ffd8e8", 0.3)
    for x in (-86, 20, 84):
        easel.shape(rectangle(x - 2, 256, 5, 142), IRON, 0, 0.6)
    easel.shape(rectangle(-78, 368, 92, 6), WOOD, 2, 0.6)
    easel.shape(
        "M-98,262 L-94,248 Q0,232 94,248 L98,262Z", Tone("#3f6a94", "#2c3c6c", PAPER), 4, 0.7
    )
    easel.brush("M-20,240 Q40,239 94,249", 1.6, RIM_LIGHT)
    easel.box(24, 268, 58, 96, "#4c8ca4")
    post(easel, 214, 422, x=126)
    easel.block(ellipse(126, 222, 27), "#b83c54")
    easel.block(ellipse(126, 222, 21), PAPER, 0)
    easel.fill(fitted("NULL", (126, 222), 17, 37), NIGHT)
    notice(easel, "BUS STOP", (126, 259), (54, 15), "#3f6a94", PAPER)
    with easel.lit():
        easel.line((-70, 264), (10, 264), 3, "#d8f8ff")
        easel.fill(fitted("NEXT\nBUS", (53, 290), 16, 48), "#a8d8e8")
        notice(easel, "NaN\nmin", (53, 332), (44, 38), NIGHT, "#ffb450")
    easel.shine((0, 264), 290, "#70d8ff", strength=0.6)


def lost_pointer(easel: Easel) -> None:
    """A notice board. The missing pointer is a dog."""
    for x in (-34, 34):
        easel.ground_shadow(x, 392, 9)
        easel.shape(rectangle(x - 3, 240, 6, 152), WOOD, 2, 0.6)
    easel.shape(rectangle(-44, 236, 88, 98), WOOD, 3, 0.7)
    easel.shape("M-52,238 L0,222 52,238Z", IRON, 0, 0.7)
    with easel.at((0, 285), -3):
        easel.box(-35, -43, 70, 86, "#cdb8c4")
        easel.fill(fitted("LOST", (0, -32), 18, 58), "#b02c48")
        easel.fill(
            "M-28,-17 L-15,-13 5,-13 10,-20 16,-20 19,-17 28,-16 27,-12 16,-10 12,-4 20,-2 18,5 "
            "15,4 16,1 8,1 8,11 4,11 3,0 -9,-2 -11,4 -10,11 -14,11 -17,2 -16,-10Z",
            "#5c3850",
        )
        easel.fill(fitted("POINTER", (0, 21), 13, 60), NIGHT)
        easel.fill(fitted("last seen at 0x0", (0, 34), 9, 62, "reading"), NIGHT)
    easel.spill((10, 250), 110, LAMPLIGHT, 0.35)


def road_sign(easel: Easel, text: str, plate: str, color: Color = "#d8a44c") -> None:
    post(easel, 230, 420)
    with easel.at((0, 246), 45):
        easel.box(-28, -28, 56, 56, color)
        easel.stroke(rectangle(-25, -25, 50, 50), 1.5, NIGHT)
    easel.fill(fitted(text, (0, 246), 16, 42), NIGHT)
    notice(easel, plate, (0, 303), (70, 28), "#cdb8c4")
    easel.spill((10, 236), 90, LAMPLIGHT, 0.4)


def street_sign(easel: Easel) -> None:
    post(easel, 232, 420)
    notice(easel, "MAIN() ST", (0, 240), (84, 19), "#2c6a66", PAPER)
    notice(easel, "BRANCH AVE", (10, 262), (84, 17), "#25545e", PAPER)
    easel.spill((10, 240), 90, LAMPLIGHT, 0.4)


def for_sale(easel: Easel) -> None:
    easel.ground_shadow(-44, 392, 9)
    easel.shape(rectangle(-47, 258, 6, 134), WOOD, 2, 0.6)
    easel.shape(rectangle(-54, 266, 100, 5), WOOD, 2, 0.6)
    for x in (-26, 32):
        easel.line((x, 271), (x, 279), 1.4)
    notice(easel, "FOR SALE", (3, 288), (78, 20), "#a8344a", PAPER)
    notice(easel, "3 beds, 2 baths,\n1 known bug", (3, 312), (78, 28), "#cdb8c4")
    easel.spill((10, 280), 80, LAMPLIGHT, 0.3)


def bicycle(easel: Easel, paint: Color = "#e0944a") -> None:
    easel.ground_shadow(0, 398, 52)
    with easel.at((0, 376)):
        for hub in (-32, 32):
            easel.stroke(ellipse(hub, 0, 20), 3.6, "#1c1634")
            easel.stroke(ellipse(hub, 0, 17.5), 1, STEEL.light)
            for turn in range(0, 180, 30):
                with easel.at((hub, 0), turn):
                    easel.line((-17, 0), (17, 0), 0.5, STEEL.light, 0.7)
        frame = "M-14,-38 L-4,1 -32,0 -13,-30 22,-32 -4,1 22,-32 32,0 19,-44 11,-47"
        easel.stroke(frame, 4.6, NIGHT, closed=False)
        easel.stroke(frame, 2.8, paint, closed=False)
        easel.shape("M-24,-42 L-6,-41 -8,-38 -22,-36Z", IRON, 0, 0.6)


def leaf_pile(easel: Easel) -> None:
    easel.ground_shadow(0, 401, 44)
    easel.line((14, 390), (38, 306), 2.6, WOOD.light)
    for tine in range(-3, 4):
        easel.line((37, 310), (42 + tine * 4, 292 + tine), 1.2, STEEL.light)
    foliage.crown(easel, (0, 388), (30, 7), 11, 11, foliage.AUTUMN)
    foliage.litter(easel, -46, 46, 394, 406, 26)


def cones(easel: Easel) -> None:
    plastic = Tone("#e8743e", "#a4404a", PAPER)
    for x, y in ((-20, 418), (22, 426)):
        with easel.at((x, y)):
            easel.ground_shadow(0, 0, 19)
            stripe = [rectangle(-12, -25, 24, 8)]
            easel.shape("M-11,-3 L-3,-38 3,-38 11,-3Z", plastic, 3, 0.7, highlights=stripe)
            easel.shape(rectangle(-15, -4, 30, 4), plastic, 1.5, 0.7)
