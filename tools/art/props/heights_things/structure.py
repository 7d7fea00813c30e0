"""The tower's cores, floors and top girder, and the hoist and the pallet that go up it."""

from collections.abc import Callable
from random import Random

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, NIGHT, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import (
    ORANGE,
    TIN,
    Sketch,
    inked,
    plank,
    tube,
    warning_tape,
)

CONCRETE = Tone("#8884a8", "#545078", "#c4c0dc")
DIM_CONCRETE = Tone("#585880", "#383860", "#7878a4")
PRIMER = Tone("#e85c40", "#983040", "#ffac80")
DEEP = 48
"""How far behind the fighters' line a floor goes."""
HOIST_WIDTH, PALLET_WIDTH = 1280, 240
_END, _PITCH = 40, 240
_FACE = 320, 280
_POST = 240

Span = Callable[[Pen, float, float], None]


def _spanned(name: str, span: Span, top: int, foot: int) -> dict[str, Picture]:
    """`span` is told where its ends are, and must repeat every `_PITCH`."""

    def cut(left: float, right: float, width: int) -> Picture:
        return render(lambda pen: span(pen, left, right), Bounds(0, top, width, foot))

    return {
        f"{name}_left": cut(1, 2 * _PITCH, _END),
        f"{name}_middle": cut(-_END, 2 * _PITCH, _PITCH),
        f"{name}_right": cut(-_END, _END - 1, _END),
    }


def _floor(pen: Pen, left: float, right: float) -> None:
    top, chance = rectangle(left, -DEEP, right - left, DEEP + 18), Random("floor")
    pen.contour(rectangle(left, 1 - DEEP, right - left, DEEP + 45), 1.2)
    pen.fill(top, linear((0, -DEEP), (0, 18), (0, DIM_CONCRETE.shadow), (1, CONCRETE.base)))
    with pen.inside(top):
        pen.brush([(140, -DEEP), (110, 18)], 2, NIGHT, 0.5, ends=(0.6, 1))
        for _ in range(26):
            x, y = chance.uniform(0, _PITCH - 50), chance.uniform(8 - DEEP, 14)
            color = chance.choice((NIGHT, "#c8e0ff"))
            pen.brush([(x, y), (x + chance.uniform(10, 50), y)], 2.2, color, 0.2)
    edge = rectangle(left, 18, right - left, 28)
    pen.fill(edge, CONCRETE.shadow)
    with pen.inside(edge):
        pen.fill(rectangle(left, 18, right - left, 12), GOLD.shadow)
        for x in range(-_END, _PITCH + _END, 40):
            pen.fill([(x + 10, 18), (x + 30, 18), (x + 20, 30), (x, 30)], CHARCOAL.shadow)
            pen.fill(ellipse(x + 20, 38, 2), NIGHT)
        pen.fill(rectangle(left, 18, right - left, 2), CONCRETE.light)


def _face(pen: Pen) -> None:
    """Shuttered concrete, with a slot through which the stairwell's lamp shows."""
    (width, height), chance = _FACE, Random("core")
    pen.wash(DIM_CONCRETE.shadow, blend="SrcOver")
    for x in range(0, width, 160):
        for y in range(0, height, 140):
            tone = DIM_CONCRETE.toward(NIGHT, chance.uniform(0.05, 0.3))
            shade = linear((0, y), (0, y + 140), (0, tone.base), (1, tone.shadow))
            pen.fill(rectangle(x + 1, y + 1, 158, 138), shade)
            pen.fill(rectangle(x + 1, y + 1, 158, 2), tone.light)
            for across in (24, 136):
                for down in (30, 104):
                    run = [(x + across, y + down), (x + across, y + down + chance.uniform(10, 32))]
                    pen.brush(run, 5, "#784048", 0.4, ends=(1, 0))
                    pen.fill(ellipse(x + across, y + down, 3.4), INK)
    pen.glow((80, 200), 76, ORANGE.base, 0.35)
    slot = pen.shape(rectangle(62, 160, 36, 88), CHARCOAL, 0)
    pen.fill(slot, linear((0, 160), (0, 248), (0, "#f0b060"), (1, "#884040")))
    with pen.inside(slot):
        pen.fill("M62,250 L62,238 74,238 74,226 86,226 86,214 100,214 100,250Z", "#48243c")
        pen.fill(rectangle(62, 160, 7, 88), NIGHT, 0.6)
    pen.shape(rectangle(56, 248, 48, 6), DIM_CONCRETE, 0, 0.6)
    tube(pen, [(250, -10), (250, height + 10)], 7, DIM_CONCRETE)
    pen.shape(rounded(242, 66, 16, 8, 2), DIM_CONCRETE, 2, 0.7)


def _column(pen: Pen) -> None:
    pen.shape(rectangle(-13, -20, 26, _POST + 40), DIM_CONCRETE, 9, 0.8)
    for y in range(40, _POST, 80):
        pen.brush([(-13, y), (13, y)], 1.2, INK, 0.5, ends=(1, 1))


def _girder(pen: Pen, left: float, right: float) -> None:
    width = right - left
    web = pen.shape(rectangle(left + 2, 0, width - 4, 54), PRIMER.toward(PRIMER.shadow, 0.5), 0)
    with pen.inside(web):
        pen.fill(rectangle(left, 12, width, 11), PRIMER.shadow)
        for x in range(0, _PITCH, 80):
            pen.shape(ellipse(x + 40, 35, 17, 9), CHARCOAL, 0, 0.7)
            for y in (27, 37, 47):
                pen.shape(ellipse(x + 6, y, 2.2), PRIMER, 0, 0.4)
    pen.shape(rectangle(left, 52, width, 8), PRIMER, 3)
    flange = pen.shape(rectangle(left, -14, width, 28), PRIMER, 0, 1.2)
    with pen.inside(flange):
        sheen = linear((0, -14), (0, 7), (0, PRIMER.shadow), (1, PRIMER.base))
        pen.fill(rectangle(left, -14, width, 21), sheen)
        pen.fill(rectangle(left, 6, width, 2), PRIMER.light)


def _stanchion(pen: Pen) -> None:
    dim = PRIMER.toward(NIGHT, 0.5)
    pen.shape(rectangle(-8, -20, 16, _POST + 40), dim, 0, 0.8)
    pen.fill(rectangle(-3, -20, 7, _POST + 40), dim.shadow)


def _hoist(pen: Pen) -> None:
    rail, middle, dim = -150, HOIST_WIDTH / 2, GOLD.toward(NIGHT, 0.4)
    for x in range(10, HOIST_WIDTH, 210):
        tube(pen, [(x, rail), (x, -30)], 7, dim)
        if x + 210 < HOIST_WIDTH:
            tube(pen, [(x, rail + 4), (x + 105, -40), (x + 210, rail + 4)], 3, DIM_CONCRETE)
    tube(pen, [(10, rail), (HOIST_WIDTH - 10, rail)], 7, dim)
    pen.shape(rounded(middle - 70, -196, 140, 166, 10), dim, 12, 1.2)
    pen.shape(rounded(middle - 52, -176, 104, 62, 5), CHARCOAL, 0)
    for x in range(-44, 46, 8):
        tube(pen, [(middle + x, -170), (middle + x + 2, -120)], 4, TIN.toward(NIGHT, 0.3))
    letter(pen, "HOISTING", (middle, -92), 22, INK)
    deck = pen.shape(rectangle(2, -36, HOIST_WIDTH - 4, 54), TIN, 0, 1.3)
    pen.fill(deck, linear((0, -36), (0, 18), (0, "#404870"), (1, "#8494bc")))
    for row, y in enumerate((-26, -12, 5)):
        for x in range(14 + row % 2 * 16, HOIST_WIDTH - 20, 32):
            pen.brush([(x, y + 2), (x + 14, y - 2)], 2.6, TIN.base, 0.6)
    zigzag = [(20 + step * 62, 40 + step % 2 * 38) for step in range(21)]
    tube(pen, zigzag, 6, ORANGE)
    tube(pen, [(82, 80), (HOIST_WIDTH - 82, 80)], 8, ORANGE)
    warning_tape(pen, rounded(2, 16, HOIST_WIDTH - 4, 26, 3), 44)
    pen.shape(rounded(middle - 150, 20, 300, 34), IVORY, 3)
    letter(pen, "MAX LOAD: 255 PERSONS", (middle, 37), 22, INK)


def _ropes(*places: float) -> Picture:
    def draw(pen: Pen) -> None:
        for x in places:
            tube(pen, [(x, -_POST - 9), (x, 9)], 3.4, TIN.toward(NIGHT, 0.3))

    return render(draw, Bounds(min(places) - 5, -_POST, max(places) + 5, 0))


def _pallet(pen: Pen) -> None:
    middle = PALLET_WIDTH / 2
    tube(pen, [(10, 2), (middle, -230), (PALLET_WIDTH - 10, 2)], 3, STEEL)
    pen.shape(ellipse(middle, -230, 12), GOLD, 3)
    for x in (4, middle - 14, PALLET_WIDTH - 32):
        plank(pen, x, 10, 28, 16)
    for y in (1, 24):
        plank(pen, 2, y, PALLET_WIDTH - 4, 10)


def _call_box(light: Tone) -> Sketch:
    def draw(pen: Pen) -> None:
        tube(pen, [(0, -30), (0, -170)], 7, STEEL)
        pen.shape(rounded(-42, -232, 84, 78, 6), GOLD, 6, 1.2)
        pen.shape("M0,-224 L20,-202 8,-202 8,-188 -8,-188 -8,-202 -20,-202Z", light, 2, 0.9)
        letter(pen, "UPLOAD", (0, -171), 18, INK)
        pen.brush([(-34, -226), (-34, -200)], 3, WHITE, 0.7)

    return inked(draw)


def clips() -> dict[str, Picture]:
    post, sign = Bounds(-16, 0, 16, _POST), Bounds(-48, -240, 48, 0)
    return {
        **_spanned("concrete_core", _floor, -DEEP, 48),
        **_spanned("floor_slab", _floor, -DEEP, 48),
        **_spanned("top_girder", _girder, -16, 62),
        "concrete_core_face": render(_face, Bounds(0, 0, *_FACE), density=BROAD),
        "floor_slab_post": render(_column, post),
        "top_girder_post": render(_stanchion, post),
        "builders_hoist": render(_hoist, Bounds(0, -200, HOIST_WIDTH, 88), density=BROAD),
        "builders_hoist_cable": _ropes(-22, 22),
        "hoist_waiting": render(_call_box(RED), sign),
        "hoist_called": render(_call_box(TOXIC), sign),
        "pallet": render(inked(_pallet), Bounds(0, -246, PALLET_WIDTH, 38)),
        "pallet_cable": _ropes(0),
    }
