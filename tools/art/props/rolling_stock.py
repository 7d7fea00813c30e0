"""Whole carriages, seen from the side, and the track under them: the `rolling_stock` sheet."""

from functools import partial
from random import Random

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, Picture, render
from tools.art.props.effects.materials import ORANGE, Sketch, stripes, tube, warning_tape
from tools.art.props.effects.timing import film, keyed, slowing
from tools.art.settings.train_country.speed import DEPTHS
from tools.art.settings.train_inside.passengers import ASLEEP, head
from tools.art.sheet import Reel, write_sheet

_LENGTH, _RAIL = 960, 260
"""A carriage is drawn from the left end of its roof, and the rail is this far below that."""
_WHEELS = (116, 204, _LENGTH - 204, _LENGTH - 116)
_WINDOWS = range(166, 800, 126)
_PANE = rounded(-49, 54, 98, 80, 12)
_PASSENGERS = ("granny", "student", "builder", "scientist", "sysadmin", "spotter")
_CARS = {
    "sleeping_car": (Tone("#c03058", "#701c44", "#f06878"), "THE OVERNIGHT BUILD", ASLEEP),
    "dining_car": (Tone("#209070", "#145054", "#68d8a0"), "DINING PHILOSOPHERS", "grin"),
    "mail_van": (Tone("#3868c8", "#243480", "#78b0f8"), "POST REQUESTS ONLY", None),
}
_IRON = Tone("#585478", "#282440", "#9894bc")
_ROOF = ((0, "#585878"), (0.2, "#c0c4dc"), (0.55, "#8888a4"), (1, "#403c5c"))
_LAMPLIGHT = ((0, "#d87830"), (0.5, "#ffc060"), (1, "#ffe098"))

_TILE, _TRACK_TICKS = 192, 6
_FAR, _NEAR, _FOOT = -66, 6, 72
_BURST_TICKS = 35


def bake() -> None:
    room = Bounds(-24, -40, _LENGTH + 24, _RAIL + 4)
    alarm = film(_alarm, Bounds(0, 44, _LENGTH + 30, _RAIL + 10), 8, hold=4, density=BROAD)
    burst = film(_burst, Bounds(-230, -510, 230, -60), _BURST_TICKS, hold=5, density=PLAIN)
    clips: dict[str, Reel | Picture] = {"coupling": burst, **_track_clips()}
    for name, (livery, title, mood) in _CARS.items():
        car = partial(_carriage, livery=livery, title=title, mood=mood)
        clips |= {name: render(car, room, density=BROAD), f"{name}_cast_off": alarm}
    write_sheet("rolling_stock", clips, "scenery")


def _carriage(pen: Pen, livery: Tone, title: str, mood: str | None) -> None:
    _underframe(pen)
    for end, way in ((0, 1), (_LENGTH, -1)):
        with pen.at((end, 0), stretch=(way, 1)):
            for x in (-20, -12, -4):
                pen.shape(rounded(x, 14, 10, 172, 5), CHARCOAL, 3, 0.9)
            pen.shape(rectangle(-16, 197, 30, 8), _IRON, 2)
            pen.shape(rounded(-20, 189, 7, 24, 3), STEEL, 2)
    body = pen.shape(rounded(2, 10, _LENGTH - 4, 190, 10), livery, 0, 1.8)
    with pen.inside(body):
        pen.fill(rectangle(0, 44, _LENGTH, 100), "#f0dcb0")
        for y in (42, 144, 188):
            pen.fill(rectangle(0, y, _LENGTH, 2.4), GOLD.base)
        pen.fill(rectangle(0, 149, _LENGTH, 5), livery.light, 0.6)
        pen.fill(body, linear((0, 20), (0, 200), (0, INK, 0.6), (0.2, INK, 0.1), (1, INK, 0.4)))
    letter(pen, title, (_LENGTH / 2, 169), 27, GOLD.base, ink=1.2)
    for x in (24, _LENGTH - 88):
        pen.shape(rounded(x, 36, 64, 158, 6), livery, 4, 1)
        pen.shape(rounded(x + 12, 54, 40, 60, 8), Tone.flat("#e89c48"), 0, 1)
        pen.shape(rounded(x + 44, 128, 14, 5, 2), GOLD, 1, 0.7)
    for x, who in zip(_WINDOWS, _PASSENGERS, strict=True):
        with pen.at((x, 0)):
            _window(pen, partial(_passenger, who=who, mood=mood) if mood else _parcels)
    _roof(pen)


def _underframe(pen: Pen) -> None:
    pen.shape(rectangle(10, 196, _LENGTH - 20, 14), _IRON, 4, 1.2)
    tube(pen, [(270, 208), (350, 238), (610, 238), (690, 208)], 4, _IRON)
    pen.shape(rounded(376, 206, 96, 34, 4), _IRON, 5)
    pen.shape(rounded(490, 210, 100, 26, 13), _IRON, 5)
    for x in _WHEELS:
        with pen.at((x, _RAIL - 31)):
            pen.shape(ellipse(0, 0, 30), STEEL, 3, 1.3)
            pen.shape(ellipse(0, 0, 24), _IRON, 4, 0.7)
            for turn in (20, 140, 260):
                pen.brush(
                    [rotated((19, 0), turn + by) for by in range(0, 90, 10)], 2.6, STEEL.base, 0.7
                )
    for left, right in (_WHEELS[:2], _WHEELS[2:]):
        pen.shape(rounded(left - 14, 219, right - left + 28, 15, 6), CHARCOAL, 3, 1.1)
        for x in (left, right):
            pen.shape(ellipse(x, 228, 8), GOLD, 2, 0.9)


def _roof(pen: Pen) -> None:
    for x in range(120, _LENGTH, 180):
        pen.shape(f"M{x - 20},-18 Q{x - 18},-34 {x},-34 Q{x + 18},-34 {x + 20},-18Z", _IRON, 4)
    roof = f"M0,26 Q-2,-22 44,-22 L{_LENGTH - 44},-22 Q{_LENGTH + 2},-22 {_LENGTH},26Z"
    pen.contour(roof, 1.8)
    pen.fill(roof, linear((0, -22), (0, 26), *_ROOF))
    with pen.inside(roof):
        for x in range(120, _LENGTH, 120):
            pen.stroke(f"M{x + 6},-22 Q{x - 3},0 {x - 3},26", 1.4, INK, 0.6, closed=False)
            for y in range(-12, 24, 9):
                pen.fill(ellipse(x + 7 - y / 6, y, 1.4), WHITE, 0.6)
        for x in (-2, _LENGTH - 26):
            warning_tape(pen, rectangle(x, -24, 28, 52), 18)
    pen.shape(rounded(-2, 23, _LENGTH + 4, 6, 3), STEEL, 2, 1)


def _window(pen: Pen, within: Sketch) -> None:
    pen.stroke(_PANE, 8, INK)
    pen.stroke(_PANE, 4.5, GOLD.shadow)
    pen.fill(_PANE, linear((0, 54), (0, 134), *_LAMPLIGHT))
    with pen.inside(_PANE):
        for way in (-1, 1):
            with pen.at((0, 54), stretch=(way, 1)):
                pen.shape(
                    "M28,0 Q32,36 46,48 L42,84 54,84 54,0Z", RED.toward(RED.shadow, 0.6), 3, 0.6
                )
        within(pen)


def _passenger(pen: Pen, who: str, mood: str) -> None:
    pen.shape(ellipse(0, 142, 28, 20), _IRON, 4, 0.8)
    head(pen, who, mood, (0, 104), 0.46, 16 if mood == ASLEEP else 0)


def _parcels(pen: Pen) -> None:
    paper = Tone("#c88848", "#905838", "#f0c078")
    for x, y, width in ((-34, 106, 38), (4, 100, 32), (-20, 84, 30)):
        pen.shape(rectangle(x, y, width, 36), paper, 3, 0.7)
        pen.fill(rectangle(x + width / 2 - 1, y, 2, 36), IVORY.base)


def _alarm(pen: Pen, tick: float) -> None:
    """Laid over a carriage that is cast off: its brakes are on, and everyone is at a window."""
    chance = Random(tick)
    for x, who in list(zip(_WINDOWS, _PASSENGERS, strict=True))[1::2]:
        with pen.at((x, 0)):
            _window(pen, partial(_staring, who=who, shake=chance.uniform(-3, 3)))
    for x in _WHEELS:
        with pen.at((x - 8, _RAIL - 2)):
            for _ in range(10):
                turn, reach = chance.uniform(2, 44), chance.uniform(50, 118)
                spark = [
                    rotated((-reach * share, 0), turn) for share in (chance.uniform(0, 0.5), 1)
                ]
                pen.brush(spark, 5.5, chance.choice((GOLD.base, GOLD.light, ORANGE.base)))
            pen.fill(star(0, -2, chance.uniform(11, 16), 5, 7, tick * 9), WHITE)


def _staring(pen: Pen, who: str, shake: float) -> None:
    pen.shape(ellipse(0, 142, 28, 20), _IRON, 4, 0.8)
    head(pen, who, "gasp", (shake, 98), 0.54, 2 * shake)


def _burst(pen: Pen, tick: float) -> None:
    """A coupling parts: steam, a flash, flying links and a word. The origin is on the rail."""
    chance, out = Random("coupling"), slowing((tick + 4) / _BURST_TICKS)
    with pen.at((0, -_RAIL)):
        puffs = []
        for _ in range(11):
            x, y = rotated((chance.uniform(50, 150) * out, 0), chance.uniform(0, 360))
            size = chance.uniform(30, 52) * keyed(tick, {0: 0.5, 12: 1, _BURST_TICKS: 0.1})
            puffs.append(ellipse(x * 0.8, y + 10 - tick, size))
        pen.shape(union(*puffs), IVORY, 9, 1)
        if tick < 12:
            size = keyed(tick, {0: 120, 5: 180, 10: 110})
            pen.shape(star(0, 0, size, size * 0.4, 11, tick * 3), ORANGE, 0, 1.6)
            pen.fill(star(0, 0, size * 0.7, size * 0.28, 11, tick * 3), GOLD.light)
        for _ in range(6):
            x, y = rotated((chance.uniform(120, 205) * out, 0), chance.uniform(190, 350))
            with pen.at((x, y + tick * tick / 14), tick * chance.uniform(-20, 20)):
                tube(pen, [*ellipse(0, 0, 12, 7), (12, 0)], 4, STEEL)
        with pen.at((0, -130 - 70 * out), -8, keyed(tick, {0: 0.6, 5: 1.1, 10: 1, 25: 1, 30: 0.8})):
            word = letter(pen, "KA-CHUNK!", (0, 0), 66, GOLD.base, ink=4)
            stripes(pen, word, Tone.flat(GOLD.light), 30, 0.5)


def _track(pen: Pen, tick: float) -> None:
    pen.wash(
        linear((0, _FAR), (0, _FOOT), (0, DEPTHS), (0.4, "#383450"), (1, DEPTHS)), blend="SrcOver"
    )
    travel, chance = tick / _TRACK_TICKS * _TILE, Random("ballast")
    for lap in range(-1, 3):
        pen.fill(rectangle(lap * _TILE - travel, -30, 70, 56), "#604850", blur=9)
    for _ in range(26):
        x, y, half = chance.uniform(0, _TILE), chance.uniform(-48, 66), chance.uniform(20, 60)
        for lap in range(-1, 3):
            middle = x - travel + lap * _TILE
            pen.brush([(middle - half, y), (middle + half, y)], 2, "#7870a0", 0.6)
    for y in (-24, -1):
        pen.fill(rectangle(0, y, _TILE, 7), INK)
        pen.fill(rectangle(0, y, _TILE, 2.4), "#b8c8f0")


def _track_clips() -> dict[str, Reel | Picture]:
    """A pit with no ends to speak of. Its near half hides whoever falls."""
    clips: dict[str, Reel | Picture] = {}
    for layer, top, foot in (("", _FAR, _NEAR), ("_front", _NEAR, _FOOT)):
        middle = Bounds(0, top, _TILE, foot)
        clips[f"track_middle{layer}"] = film(_track, middle, _TRACK_TICKS, density=PLAIN)
        for end, left in (("left", 0), ("right", -2)):
            sliver = Bounds(left, top, left + 2, foot)
            clips[f"track_{end}{layer}"] = render(partial(_track, tick=0), sliver, density=PLAIN)
    return clips
