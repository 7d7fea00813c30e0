"""Technical debt round a hero: pips of health that he borrows, wins back or loses."""

from math import sin

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Region
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds
from tools.art.props.effects.debris import CHIPS, Spray
from tools.art.props.effects.emblems import rim, twinkle
from tools.art.props.effects.materials import stripes
from tools.art.props.effects.timing import film, keyed, slowing
from tools.art.sheet import Reel

BORROWED = Tone("#6df06a", "#22b058", "#d8ffb8")
_HATCH = Tone("#0f5a3c", "#0f5a3c", "#0f5a3c")
_PIP = "M-15,-11 L21,-11 L15,11 L-21,11Z"
_PIECES = Spray(CHIPS, (BORROWED,), 14, 32, 110, 150)


def hatch(pen: Pen, region: Region) -> None:
    """What marks health as borrowed, for those who cannot tell green from gold."""
    stripes(pen, region, _HATCH, 9, 0.9)


def _pip(pen: Pen, *, borrowed: bool) -> None:
    rim(pen, _PIP, 2.6)
    pen.shape(_PIP, BORROWED if borrowed else GOLD, 3, 0)
    if borrowed:
        hatch(pen, _PIP)


def _borrowed(pen: Pen, tick: float) -> None:
    size = keyed(tick, {0: 0.5, 4: 1.2, 8: 1, 26: 1, 34: 0.1})
    for side in (-1, 1):
        with pen.at((side * 26 * slowing(tick / 8), -tick * 0.8), side * 8 * sin(tick / 5), size):
            _pip(pen, borrowed=tick >= 6)


def _repaid(pen: Pen, tick: float) -> None:
    """It flips over like a coin, and comes up gold."""
    rise, flip = 44 * slowing(tick / 20), keyed(tick, {2: 1, 7: 0.1, 12: 1.25, 16: 1})
    with pen.at((0, -rise), scale=keyed(tick, {26: 1, 34: 0.1}), stretch=(1, flip)):
        _pip(pen, borrowed=tick < 7)
    twinkle(pen, (22, -rise - 12), keyed(tick, {8: 0, 12: 24, 24: 0}))
    twinkle(pen, (-24, -rise + 8), keyed(tick, {14: 0, 18: 14, 28: 0}))


def clips() -> dict[str, Reel]:
    room = Bounds(-64, -84, 64, 24)
    return {
        "debt_borrowed": film(_borrowed, room, 34, hold=2, density=BROAD),
        "debt_repaid": film(_repaid, room, 34, hold=2, density=BROAD),
        "debt_lost": film(
            _PIECES.draw, Bounds(-130, -110, 130, 180), _PIECES.ticks, hold=2, density=BROAD
        ),
    }
