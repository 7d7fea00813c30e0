"""What there is to smash in the house."""

from functools import partial
from random import Random

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.palette import GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import BLUE, LEAF, PINK, Sketch, grounded, plank, tube
from tools.art.props.furniture.wear import crack, sketches_by_state, states
from tools.art.props.neighborhood_things.doors import MAHOGANY

_CLOCK_SET_BACK = 66
"""It stands against the far wall, over the cellar's door."""


def _shards(pen: Pen, *tones: Tone) -> None:
    chance = Random(str(tones))
    for x in range(-40, 41, 11):
        with pen.at((x, chance.uniform(-8, 2)), chance.uniform(0, 360)):
            pen.shape("M-9,5 L0,-8 10,3 2,7Z", chance.choice(tones), 2, 0.8)


def _tulip(pen: Pen, place: Point, turn: float) -> None:
    with pen.at(place, turn):
        tube(pen, [(0, 0), (0, -30)], 2.2, LEAF)
        pen.shape("M-7,-44 L-3,-39 0,-46 3,-39 7,-44 Q9,-28 0,-28 Q-9,-28 -7,-44Z", PINK, 2.5, 0.8)


def _vase(pen: Pen, damaged: bool) -> None:
    for turn in (-24, 0, 22):
        _tulip(pen, (0, -88), turn)
    body = (
        "M-17,-94 L17,-94 Q6,-80 22,-66 Q40,-42 15,-6 L19,0 -19,0 -15,-6 Q-40,-42 -22,-66"
        " Q-6,-80 -17,-94Z"
    )
    with pen.inside(pen.shape(body, IVORY, 9, 1.2)):
        for y in (-68, -16):
            pen.stroke(f"M-34,{y} Q0,{y + 8} 34,{y}", 5, BLUE.shadow, closed=False)
        for x in (-19, 0, 19):
            pen.stroke(ellipse(x, -40, 6, 9), 3, BLUE.base)
    if damaged:
        crack(pen, (4, -70), 0, 1.6)


def _vase_remains(pen: Pen) -> None:
    _shards(pen, IVORY, BLUE)
    _tulip(pen, (6, -8), 78)


def _teapot(pen: Pen, place: Point, turn: float) -> None:
    with pen.at(place, turn):
        tube(pen, "M12,-10 Q24,-10 26,-24", 4.5, RED)
        tube(pen, "M-13,-20 Q-28,-16 -13,-6", 3, RED)
        pen.shape(ellipse(0, -14, 17, 14), RED, 4)
        pen.shape(ellipse(0, -30, 4), IVORY, 1, 0.7)
        for x, y in ((-7, -16), (4, -9), (6, -20)):
            pen.fill(ellipse(x, y, 2.4), IVORY.base)


def _tea_table(pen: Pen, damaged: bool) -> None:
    for side in (-1, 1):
        knee = 52 if damaged and side > 0 else 32
        tube(pen, f"M{side * 38},-60 Q{side * knee},-24 {side * 44},0", 6, MAHOGANY)
    with pen.at((0, -66), 7 if damaged else 0):
        _teapot(pen, (-20, 0), 0)
        pen.shape(rounded(12, -22, 34, 22, 3), PINK, 4, 0.9)
        pen.shape(
            "M11,-23 L47,-23 47,-15 41,-11 35,-16 29,-11 23,-16 17,-11 11,-15Z", IVORY, 1.5, 0.7
        )
        pen.shape(ellipse(29, -27, 4), RED, 1, 0.7)
        pen.shape(rounded(-54, 0, 108, 10, 4), MAHOGANY, 3, 1.1)
        pen.shape("M-34,0 L34,0 30,16 15,24 0,28 -15,24 -30,16Z", IVORY, 3, 0.8)


def _table_remains(pen: Pen) -> None:
    for x, turn in ((-54, 14), (4, -16)):
        with pen.at((x, -10 - (x < 0) * 12), turn):
            plank(pen, 0, 0, 52, 10, MAHOGANY)
    _teapot(pen, (26, -16), 100)


def _plate_stack(pen: Pen, damaged: bool) -> None:
    """One more push, and it overflows."""
    lean = 16 if damaged else 7
    for level in range(13):
        with pen.at((lean * ((level - 5) ** 2 - 25) / 30, -level * 8.5), level % 3 * 2 - 2):
            pen.shape("M-31,-9 L31,-9 Q24,0 14,0 L-14,0 Q-24,0 -31,-9Z", IVORY, 2.5, 0.8)
            pen.brush([(-26, -6.5), (26, -6.5)], 2, (BLUE, RED, GOLD)[level % 3].base)
    with pen.at((lean * 0.8, -111)):
        tube(pen, "M10,-16 Q22,-12 9,-5", 2.4, BLUE)
        pen.shape("M-12,-20 L12,-20 Q12,0 0,0 Q-12,0 -12,-20Z", BLUE, 3, 0.9)


def _clock_face(pen: Pen, place: Point, turn: float = 0) -> None:
    with pen.at(place, turn):
        pen.shape(ellipse(0, 0, 30), GOLD, 3)
        pen.shape(ellipse(0, 0, 24), IVORY, 2, 0.6)
        for hour in range(12):
            with pen.at((0, 0), hour * 30):
                pen.fill(rectangle(-0.8, -22, 1.6, 4), INK)
        pen.stroke("M13,3 L0,0 9,-16", 2.4, closed=False)


def _tall_clock(pen: Pen, damaged: bool) -> None:
    pen.shape(rectangle(-36, -170, 72, 130), MAHOGANY, 8, 1.2)
    pen.shape(rounded(-46, -48, 92, 48, 3), MAHOGANY, 8, 1.2)
    pen.shape("M-46,-164 L-46,-228 Q0,-272 46,-228 L46,-164Z", MAHOGANY, 8, 1.2)
    pen.shape(rounded(-22, -154, 44, 96, 18), Tone.flat("#302038"), 0, 0.8)
    tube(pen, [(0, -152), (6, -88)], 2.4, GOLD)
    pen.shape(ellipse(7, -80, 11), GOLD, 3, 0.8)
    _clock_face(pen, (0, -202), 30 if damaged else 0)
    if damaged:
        crack(pen, (28, -160), 0, 2.4)
        crack(pen, (-24, -46), 0, 1.5)


def _clock_remains(pen: Pen) -> None:
    for x, y, turn in ((-84, -4, -6), (34, -2, 4), (-76, -16, 12)):
        with pen.at((x, y), turn):
            plank(pen, 0, 0, 56, 12, MAHOGANY)
    with pen.at((66, -14), stretch=(1, 0.55)):
        _clock_face(pen, (0, 0), 70)


def _against_the_wall(pen: Pen, sketch: Sketch) -> None:
    with pen.at((0, -_CLOCK_SET_BACK)):
        grounded(sketch, -44, 44)(pen)


def clips() -> dict[str, Picture]:
    clock = sketches_by_state("tall_clock", _tall_clock, _clock_remains)
    return {
        **states("vase", _vase, _vase_remains, 24),
        **states("tea_table", _tea_table, _table_remains, 46),
        **states("plate_stack", _plate_stack, lambda pen: _shards(pen, IVORY, IVORY, RED), 26),
        **{
            name: render(partial(_against_the_wall, sketch=sketch), Bounds(-110, -340, 110, -30))
            for name, sketch in clock.items()
        },
    }
