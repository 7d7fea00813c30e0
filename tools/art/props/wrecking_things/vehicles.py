"""The chained-up digger and its driver, and those who make off each way at the fork."""

from functools import cache, partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    ORANGE,
    TIN,
    VIOLET,
    Sketch,
    grounded,
    inked,
    plank,
    tube,
    warning_tape,
)
from tools.art.props.fixtures.onlookers.acting import performance
from tools.art.props.fixtures.onlookers.people import PEOPLE
from tools.art.props.furniture.wear import crack, sketches_by_state
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import paint
from tools.art.scenery.stage import first_drawing
from tools.art.scenery.workshop import moved
from tools.art.sheet import Reel

PAINT = Tone("#f0b030", "#a86430", "#ffe498")
DRIVER = PEOPLE["builder"]
_GLASS = "M-44,-164 L-44,-272 44,-272 Q72,-224 76,-164Z"
_SET_BACK = (0, -26)


def _wheel(pen: Pen, x: float, radius: float, hub: Tone) -> None:
    pen.shape(ellipse(x, -radius, radius), CHARCOAL, 4, 1.2)
    pen.shape(ellipse(x, -radius, radius * 0.55), hub, 3, 0.8)
    pen.fill(ellipse(x, -radius, radius * 0.15), INK)


def _digger(pen: Pen) -> None:
    boom = "M70,-96 L128,-300 Q140,-330 176,-326 L240,-290 226,-268 172,-290 112,-84Z"
    pen.shape(boom, PAINT, 9, 1.3)
    tube(pen, [(130, -120), (166, -280)], 6, STEEL)
    tube(pen, [(124, -94), (148, -200)], 13, CHARCOAL)
    pen.shape("M222,-304 L248,-300 244,-92 226,-92Z", PAINT, 7, 1.3)
    pen.shape("M214,-100 L256,-100 Q284,-40 236,-4 L166,-6 186,-20Z", TIN, 10, 1.3)
    for place in ((234, -284), (235, -94)):
        pen.shape(ellipse(*place, 7), STEEL, 2)
    pen.shape(rounded(-170, -62, 310, 62, 31), CHARCOAL, 6, 1.4)
    for x, radius in ((-138, 22), (-84, 13), (-40, 13), (4, 13), (50, 13), (108, 22)):
        pen.shape(ellipse(x, -31, radius), TIN, 4)
        pen.fill(ellipse(x, -31, 4), INK)
    for x in range(-144, 124, 16):
        for y in (-62, -6):
            pen.fill(rectangle(x, y, 5, 6), CHARCOAL.light)
    tube(pen, [(-140, -150), (-140, -204), (-152, -214)], 10, CHARCOAL)
    pen.shape(
        "M-190,-70 L-190,-136 Q-186,-164 -156,-164 L60,-164 112,-110 112,-70Z", PAINT, 12, 1.4
    )
    pen.shape("M-56,-84 L-56,-284 50,-284 Q88,-226 90,-84Z", PAINT, 8, 1.4)
    pen.shape(rounded(-64, -294, 122, 13), CHARCOAL, 3)
    pen.shape("M-18,-294 Q-18,-316 -4,-316 Q10,-316 10,-294Z", ORANGE, 3)
    glass = pen.shape(_GLASS, CHARCOAL, 0, 1.1)
    pen.fill(glass, linear((0, -272), (0, -164), (0, "#ffe0a0"), (1, "#c06848")))
    warning_tape(pen, rectangle(-190, -86, 302, 18), 28)
    letter(pen, "DIG", (-124, -138), 26, INK)
    letter(pen, "+trace", (-124, -112), 20, INK, face="reading")


def _trapped(pen: Pen, pose: Pose) -> None:
    with pen.at(_SET_BACK), pen.inside(_GLASS):
        paint(pen, DRIVER.character, pose, (10, -98), 1.2)
        pen.brush([(30, -160), (74, -270)], 14, WHITE, 0.3)


def _links(pen: Pen, start: Point, end: Point) -> None:
    for step in range(9):
        x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
        tube(pen, ellipse(x, y, 7, 6), 3.4, STEEL)


def _deadlock(pen: Pen, damaged: bool) -> None:
    for side in (-1, 1):
        for y in (-168, -84):
            _links(pen, (side * 76, y), (side * 10, -126))
    with pen.at((0, -126), 12 if damaged else 0):
        tube(pen, "M-24,34 L-24,10 C-24,-22 24,-22 24,10 L24,34", 11, STEEL)
        pen.shape(rounded(-46, 26, 92, 78, 12), VIOLET, 10, 1.4)
        letter(pen, "DEADLOCK", (0, 44), 16.5, WHITE)
        pen.fill("M-5,76 C-16,58 16,58 5,76 L8,94 -8,94Z", INK)
        if damaged:
            crack(pen, (26, 56), 10, 1.8)


def _sprung(pen: Pen) -> None:
    _links(pen, (-76, -6), (10, -4))
    with pen.at((40, -14), 14):
        tube(pen, "M-20,-6 C-40,-46 -70,-26 -56,-10", 9, STEEL)
        pen.shape("M-34,-14 L-6,-20 4,-8 36,-14 38,12 -34,12Z", VIOLET, 6, 1.2)


def _trolley(pen: Pen) -> None:
    tube(pen, [(-110, -50), (-110, -230)], 5, STEEL)
    pen.shape("M-176,-236 L-6,-236 22,-212 -6,-188 -176,-188Z", BLUE, 4, 1.2)
    inscribe(pen, "NIGHT TRAIN", (-84, -212), 25, room=(172, 36))
    pen.shape("M-20,-50 L-8,-100 8,-100 20,-50Z", RED, 5)
    tube(pen, [(-56, -112), (56, -88)], 7, GOLD)
    for x in (-66, 76):
        first_drawing("spambot", "stand").paste(pen, (x, -50))
    plank(pen, -130, -54, 260, 18)
    pen.shape(rectangle(-120, -37, 240, 12), RED, 3)
    for x in (-80, 80):
        _wheel(pen, x, 25, STEEL)


def _dumper(pen: Pen) -> None:
    """Drawn going left, so that its sign can be read."""
    with pen.at((0, 0), stretch=(-1, 1)):
        first_drawing("spammer", "stand").paste(pen, (-64, -30))
        pen.shape("M-130,-34 L-130,-84 -20,-92 0,-60 120,-60 120,-34Z", PAINT, 8, 1.3)
        pen.shape("M-6,-150 L168,-150 116,-62 10,-62Z", ORANGE, 12, 1.4)
        for x in (-80, 76):
            _wheel(pen, x, 34, PAINT)
    pen.shape("M-140,-208 L-166,-184 -140,-160 10,-160 10,-208Z", Tone.flat("#1c8858"), 0, 1.2)
    inscribe(pen, "SUPERHIGHWAY", (-72, -184), 20, room=(152, 36))
    letter(pen, "BULK MAIL", (-72, -118), 22, IVORY.base, ink=1.2)


def _rattling(sketch: Sketch, ahead: float = 0) -> Reel:
    """It is drawn `ahead` of its place, so that it can start beyond a section's end."""
    drawn = render(grounded(sketch, -120, 120), Bounds(-184, -244, 184, 20), density=BROAD)
    return Reel([moved(drawn, (ahead, -3 * abs(sin(step / 8 * tau)))) for step in range(4)], 12)


def clips() -> dict[str, Reel | Picture]:
    def parked(pen: Pen) -> None:
        with pen.at(_SET_BACK):
            grounded(_digger, -170, 250)(pen)

    @cache
    def free(pose: Pose) -> Picture:
        return render(lambda pen: paint(pen, DRIVER.character, pose, scale=1.2), room)

    room, acts = Bounds(-90, -240, 90, 12), performance(DRIVER.character.build, DRIVER.stoop)
    locks = sketches_by_state("deadlock", _deadlock, _sprung)
    pleas = [*acts["gasp"][0], acts["flinch"][0][1]]
    in_cab = [render(partial(_trapped, pose=each), Bounds(-48, -302, 80, -186)) for each in pleas]
    return {
        **{name: render(inked(each), Bounds(-90, -182, 90, 12)) for name, each in locks.items()},
        "digger": render(parked, Bounds(-198, -362, 290, 0), density=BROAD),
        "driver_trapped": Reel(in_cab, 48),
        "driver_cheer": Reel(list(map(free, acts["cheer"][0])), acts["cheer"][1]),
        "driver_watch": Reel(list(map(free, acts["watch"][0])), acts["watch"][1]),
        "rail_trolley": _rattling(_trolley),
        "dumper": _rattling(_dumper, 138),
    }
