"""What sweeps the lorries from the right: a sign for the top deck to duck, and a toll barrier."""

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import TIN, inked, stripes, tube, warning_tape
from tools.art.sheet import Reel

_UNDERSIDE = -284
_OUT_OF_SIGHT = -720
_AIR = "#dcf0ff"
_BOOTH = Tone("#e8a030", "#a85828", "#ffd880")


def _wake(pen: Pen, x: float, heights: range) -> None:
    fade = linear((x, 0), (x + 120, 0), (0, _AIR, 0.6), (1, _AIR, 0))
    for y in heights:
        pen.brush([(x, y), (x + 70 + y % 50, y)], 4, fade, ends=(1, 0))


def _sign(pen: Pen) -> None:
    for x in (-44, 44):
        tube(pen, [(x, _UNDERSIDE - 100), (x, _OUT_OF_SIGHT - 9)], 8, TIN)
    pen.shape(rounded(-76, _UNDERSIDE - 140, 152, 120, 8), GOLD, 5, 1.4)
    pen.stroke(rounded(-69, _UNDERSIDE - 133, 138, 104, 6), 2.6, INK)
    letter(pen, "LOW\nOVERHEAD", (0, _UNDERSIDE - 94), 25, INK)
    with pen.at((0, _UNDERSIDE - 46)):
        pen.shape("M-7,-14 L7,-14 7,-4 16,-4 0,12 -16,-4 -7,-4Z", RED, 2, 0.8)
    warning_tape(pen, rounded(-78, _UNDERSIDE - 24, 156, 24, 3), 28)


def _overhead_sign(pen: Pen) -> None:
    _wake(pen, 76, range(_UNDERSIDE - 4, _UNDERSIDE - 140, -27))
    inked(_sign)(pen)


def _booth_and_arm(pen: Pen) -> None:
    """The booth is beyond the lorry, and its arm reaches across the deck at shin height."""
    with pen.layer(), pen.at((14, -70), scale=0.5):
        pen.shape(rounded(-22, -184, 104, 184, 5), _BOOTH, 5, 0.7)
        pen.shape(rounded(-12, -150, 84, 76, 5), CHARCOAL, 0, 0.5)
        pen.shape(rounded(-34, -202, 128, 22, 5), RED, 2, 0.7)
        pen.wash(INK, 0.35)
        letter(pen, "PAY\nUP", (30, -112), 30, GOLD.light)
    arm = "M12,-80 L26,-80 14,4 -26,4Z"
    pen.shape(arm, IVORY, 4, 1.5)
    with pen.inside(arm), pen.at((0, 0), 90):
        stripes(pen, rounded(-100, -40, 110, 80), RED, 32, 0.2)
    pen.shape(ellipse(19, -80, 9), CHARCOAL, 3)
    pen.shape(ellipse(-6, -20, 25), RED, 3, 1.3)
    pen.shape(rounded(-23, -25, 34, 10, 2), Tone.flat(WHITE), 0, 0.4)


def _toll_barrier(pen: Pen) -> None:
    pen.fill(ellipse(-4, 8, 34, 7), INK, 0.5)
    _wake(pen, 18, range(-4, -46, -14))
    inked(_booth_and_arm)(pen)


def clips() -> dict[str, Reel | Picture]:
    return {
        "overhead_sign": render(
            _overhead_sign, Bounds(-90, _OUT_OF_SIGHT, 200, -270), density=BROAD
        ),
        "toll_barrier": render(_toll_barrier, Bounds(-46, -190, 150, 20), density=BROAD),
    }
