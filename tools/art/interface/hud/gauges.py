"""Small bars, each as a drawing for every step of its filling. An origin is at the top left."""

from collections.abc import Callable
from functools import partial

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.interface.hud.pieces import series, shares, sheen, slab
from tools.art.interface.hud.skins import SKY, SLOT, SUNNY
from tools.art.props.effects.emblems import rim
from tools.art.sheet import Reel

_ORANGE = Tone("#ff8a30", "#d0561c", "#ffc890")
_METER = (168, 6)
_PULSE_TICKS = 40


def condition(left: float) -> Tone:
    return TOXIC if left > 0.6 else _ORANGE if left > 0.3 else RED


def _bar(pen: Pen, filled: float, size: tuple[int, int], tone: Callable[[float], Tone]) -> None:
    width, height = size
    trough = slab(0, width, 0, height, level=height)
    rim(pen, trough, 1.4)
    pen.fill(trough, SLOT.light)
    if filled:
        pen.fill(slab(0, width * filled, 0, height, height), sheen(tone(filled), -1, height + 1))


def _gauge(size: tuple[int, int], steps: int, tone: Callable[[float], Tone]) -> Reel:
    bounds = Bounds(-4, -4, size[0] + 8, size[1] + 4)
    return series(partial(_bar, size=size, tone=tone), bounds, shares(steps))


def _full_meter(pen: Pen, glow: float) -> None:
    tone = SUNNY.toward(WHITE, glow)
    _bar(pen, 1, _METER, lambda _: tone)
    place, color = (_METER[0] + 34, 4), tone.light if glow else WHITE
    inscribe(pen, "SUPER READY!", place, 13, color, room=(150, 10), align="right", ink=2)


def clips() -> dict[str, Reel]:
    return {
        "meter": _gauge(_METER, 42, lambda _: SKY),
        "meter_full": series(_full_meter, Bounds(-4, -6, 212, 18), (0, 0.6), _PULSE_TICKS),
        "wear": _gauge((29, 4), 12, condition),
        "time_left": _gauge((29, 4), 12, lambda _: SUNNY),
        "mark": _gauge((92, 6), 20, condition),
        "deadline": _gauge((200, 15), 40, lambda used: condition(1 - used)),
    }
