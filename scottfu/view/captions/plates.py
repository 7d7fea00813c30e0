"""Finds each caption room at its side of the screen, and draws it on a plate."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, INK, LILAC, NIGHT, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, IntVec, Rect, rotated
from scottfu.language import N_, from_data
from scottfu.sim.command import RIGHT
from scottfu.ui import plates
from scottfu.ui.easing import ease_out
from scottfu.ui.text import render_text
from scottfu.view.captions.heard import Arrow, Heard
from scottfu.view.hud.hud import HUD_FOOT

_USUAL, _URGENT = plates.PlateStyle(NIGHT, INK, LILAC), plates.PlateStyle(NIGHT, INK, GOLD)
_WORDS, _TAG = Style(21, PAPER, "reading", ink=0), Style(15, GOLD, ink=0)
_BEHIND = N_("BEHIND")
_URGENT_RANK = 2
_PADDING, _GAP, _MARGIN = (20, 6), 8, 10
_WIDTH_STEP = 16
"""Each size of plate is drawn and kept, so there should be few."""
_ROWS = 5
_INSETS = ((0, 0.0), (180, 1.5), (330, 2.5))
"""How far in from its edge a caption may move, and how many rows lower that is as bad as."""
_ARRIVES_TICKS, _ARRIVES_FROM, _FADES_TICKS = 6, 24, 8
_NUDGE_TICKS, _NUDGE = 12, 7
_ARROW, _OVERSAMPLE = 26, 4
_ARROW_CORNERS = ((1, 0), (0, 0.95), (0, 0.4), (-0.9, 0.4), (-0.9, -0.4), (0, -0.4), (0, -0.95))


def find_room(heard: Sequence[Heard], covered: Iterable[Rect]) -> None:
    """Each stays where it is for as long as it can, so that it can be read."""
    fixed = list(covered)
    for each in heard:
        taken = fixed + [e.area for e in heard if e.area and e is not each]
        size = _size_of(each)
        if not each.area or each.area.width < size[0] or any(map(each.area.overlaps, taken)):
            places = _places(size, each.side)
            each.area = next((e for e in places if not any(map(e.overlaps, taken))), places[0])


def draw_captions(canvas: Canvas, heard: Iterable[Heard], blend: float) -> None:
    for each in heard:
        if not each.area:
            continue
        to_come = 1 - ease_out((each.age + blend) / _ARRIVES_TICKS)
        area = each.area.move(round(each.side * _ARRIVES_FROM * to_come), 0)
        alpha = 255 * min(each.ticks_left, _FADES_TICKS) // _FADES_TICKS
        plate_style = _URGENT if each.caption.rank == _URGENT_RANK else _USUAL
        canvas.draw(plates.plate_image(area.size, plate_style), area.topleft, alpha=alpha)
        parts = _parts_of(each)
        x = area.centerx - _width_of(parts) // 2
        for part in parts:
            across, down = _nudge_of(each) if each.arrow and part is _arrow(each.arrow) else (0, 0)
            canvas.draw(part, (x + across, area.centery + down), "midleft", alpha=alpha)
            x += part.width + _GAP


def _parts_of(heard: Heard) -> list[Image]:
    """From left to right. The arrow is at the end nearer the screen's edge."""
    parts = [_arrow(heard.arrow)] if heard.arrow else []
    parts += [render_text(_BEHIND, _TAG)] if heard.behind else []
    parts.append(render_text(from_data(heard.caption.text), _WORDS))
    return parts[::-1] if heard.side == RIGHT else parts


def _width_of(parts: Sequence[Image]) -> int:
    return sum(each.width + _GAP for each in parts) - _GAP


def _size_of(heard: Heard) -> IntVec:
    parts, (across, down) = _parts_of(heard), _PADDING
    steps = -(-(_width_of(parts) + 2 * across) // _WIDTH_STEP)
    return steps * _WIDTH_STEP, max(each.height for each in parts) + 2 * down


def _places(size: IntVec, side: int) -> list[Rect]:
    """The best first: high up, so as to be over the fighters' heads, and then near the edge."""
    (width, height), places = size, []
    for (inset, cost), row in product(_INSETS, range(_ROWS)):
        middle = WIDTH // 2 + side * ((WIDTH - width) // 2 - _MARGIN - inset)
        top = HUD_FOOT + _GAP + row * (height + _GAP)
        places.append((row + cost, Rect.at((middle, top), size, "midtop")))
    return [area for _, area in sorted(places)]


def _nudge_of(heard: Heard) -> IntVec:
    """The arrow jabs each time that the sound is heard."""
    reach = _NUDGE * (1 - ease_out(heard.since_heard / _NUDGE_TICKS))
    across, down = rotated((reach, 0), heard.arrow.value if heard.arrow else 0)
    return round(across), round(down)


@cache
def _arrow(arrow: Arrow) -> Image:
    half = _ARROW * _OVERSAMPLE // 2
    layer = new_layer((2 * half, 2 * half))
    layer.fill((*GOLD, 0))
    corners = (rotated(each, arrow.value) for each in _ARROW_CORNERS)
    layer.polygon(GOLD, [(half * (1 + x), half * (1 + y)) for x, y in corners])
    return layer.resized((_ARROW, _ARROW))
