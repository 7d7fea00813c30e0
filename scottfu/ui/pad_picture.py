"""A large diagram of a gamepad, with some of its controls highlighted."""

from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import CREAM, GOLD, INK, LILAC, MAUVE, NIGHT, PLUM, Color
from scottfu.gfx.geometry import Rect

SIZE = (520, 290)

_DONE = (24, 150, 96)
_OVERSAMPLE = 2
_INK = 4
_BODY = ((44, 56, 432, 168, 84), (44, 76, 124, 208, 62), (352, 76, 124, 208, 62))
_SHINE = (130, 66, 260, 8, 4)
_HUB = (114, 122, 32, 32, 0)
_WELLS = ((74, 82, 112, 112, 56), (330, 78, 120, 120, 60), (222, 136, 76, 76, 38))
_BEHIND = {
    "left_trigger": (108, 6, 56, 44, 16),
    "right_trigger": (356, 6, 56, 44, 16),
    "left_shoulder": (84, 36, 104, 44, 16),
    "right_shoulder": (332, 36, 104, 44, 16),
}
_IN_FRONT = {
    "dpad_up": (114, 92, 32, 32, 6),
    "dpad_down": (114, 152, 32, 32, 6),
    "dpad_left": (84, 122, 32, 32, 6),
    "dpad_right": (144, 122, 32, 32, 6),
    "north": (374, 87, 32, 32, 16),
    "south": (374, 157, 32, 32, 16),
    "west": (339, 122, 32, 32, 16),
    "east": (409, 122, 32, 32, 16),
    "back": (212, 98, 36, 16, 8),
    "start": (272, 98, 36, 16, 8),
}
"""Every shape is its left, top, width, height and the radius of its corners."""
_KNOB = (238, 152, 44, 44, 22)
_KNOB_TILTS = {"stick_right": (18, 0), "stick_down": (0, 18)}

_RoundedBox = tuple[int, int, int, int, int]


def centre_of(control: str) -> tuple[int, int]:
    """Where a control is in the diagram."""
    return Rect(*(_BEHIND | _IN_FRONT).get(control, _knob(control))[:4]).center


@lru_cache(maxsize=1)
def pad_picture(wanted: str | None, done: frozenset[str]) -> Image:
    """The diagram, with the `wanted` control in gold and those that are `done` in green."""
    big = new_layer((SIZE[0] * _OVERSAMPLE, SIZE[1] * _OVERSAMPLE))
    big.fill((*INK, 0))

    def draw_control(name: str, shape: _RoundedBox) -> None:
        _fill(big, INK, shape, _INK)
        _fill(big, GOLD if name == wanted else _DONE if name in done else LILAC, shape)
        if name == wanted:
            _fill(big, CREAM, shape, -6)

    for name, shape in _BEHIND.items():
        draw_control(name, shape)
    for color, grown in ((INK, _INK + 1), (LILAC, 0), (MAUVE, -3)):
        for shape in _BODY:
            _fill(big, color, shape, grown)
    _fill(big, LILAC, _SHINE)
    for shape in _WELLS:
        _fill(big, PLUM, shape)
    _fill(big, NIGHT, _HUB, _INK)
    for name, shape in _IN_FRONT.items():
        draw_control(name, shape)
    way = wanted if wanted in _KNOB_TILTS else "stick_down"
    draw_control(way, _knob(wanted))
    return big.resized(SIZE)


def _knob(way: str | None) -> _RoundedBox:
    x, y = _KNOB_TILTS.get(way or "", (0, 0))
    return _KNOB[0] + x, _KNOB[1] + y, *_KNOB[2:]


def _fill(big: Canvas, color: Color, shape: _RoundedBox, grown: int = 0) -> None:
    *box, radius = (each * _OVERSAMPLE for each in shape)
    grown *= _OVERSAMPLE
    area = Rect(*box).inflate(2 * grown, 2 * grown)
    big.rect(color, area, radius=max(0, radius + grown))
