"""Small pictures that the online screens share: cables, signals, faces and a room's code."""

from math import cos, pi, sin

from scottfu.data.progress import Loadout
from scottfu.data.rules import load_rules
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CREAM, CYAN, GOLD, GREEN, INK, MAUVE, PAPER, PLUM, RED, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, Vec
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import _, from_data
from scottfu.session.modes import STORY
from scottfu.ui import plates
from scottfu.ui.seat_marks import seat_color, seat_mark
from scottfu.ui.text import fit_block, write
from scottfu.ui.text_size import grown
from scottfu.view.fighters.costumes import Costume

BAD_PING_MS = 250
PING_WIDTH = 112
_BARS_UP_TO_MS = (BAD_PING_MS, 160, 90)
"""Each is worth a bar."""
_BAR_COLORS = (RED, GOLD, GREEN, GREEN)
_BAR_WIDTH, _BAR_PITCH, _BAR_STEP = 5, 8, 5
_PING = Style(17, PAPER, ink=2)
_CABLE_POINTS, _PACKETS, _PACKET_TICKS = 20, 3, 90
_WAVES, _WAVE_TICKS, _WAVE_POINTS, _WAVE_SPREAD = 3, 72, 9, pi / 4
_FACE_RADIUS_AT_FULL_SIZE = 50


def costume_of(hero: Loadout) -> Costume:
    return Costume.of(load_rules(STORY).fighters[hero.hero], hero.colors)


def name_of(hero: Loadout) -> str:
    return from_data(load_rules(STORY).fighters[hero.hero].looks[0].name)


def draw_face(
    canvas: Canvas,
    sheet_cache: SheetCache,
    hero: Loadout,
    middle: Vec,
    radius: int,
    seat: int | None = None,
    clip: str = "portrait",
) -> None:
    rim = GOLD if seat is None else seat_color(seat)
    for color, extra in ((INK, 6), (rim, 3), (PLUM, 0)):
        canvas.circle(color, middle, radius + extra)
    face = costume_of(hero).clip(sheet_cache, clip).still
    size = Transform(scale=radius / _FACE_RADIUS_AT_FULL_SIZE)
    canvas.draw(face.image, middle, face.origin, size)
    if seat is not None:
        corner = (middle[0] - radius * 0.9, middle[1] + radius * 0.8)
        canvas.draw(seat_mark(seat, max(24, radius * 4 // 5)), corner, "center")


def draw_ping(canvas: Canvas, left: int, y: int, ping_ms: int, *, is_bad: bool = False) -> None:
    """Signal bars, and the figure beside them."""
    lit = 1 if is_bad else 1 + sum(ping_ms < each for each in _BARS_UP_TO_MS)
    for place in range(len(_BAR_COLORS)):
        height = _BAR_STEP * (place + 1)
        bar = Rect(left + place * _BAR_PITCH, y + 10 - height, _BAR_WIDTH, height)
        canvas.fill(INK, bar.inflate(4, 4))
        canvas.fill(_BAR_COLORS[lit - 1] if place < lit else MAUVE, bar)
    # Translators: milliseconds, for a message to reach the other computer and come back.
    figure, indent = _("{ping} ms", ping=ping_ms), len(_BAR_COLORS) * _BAR_PITCH + 4
    write(canvas, figure, _PING, (left + indent, y + 1), width=grown(PING_WIDTH) - indent)


def draw_cable(
    canvas: Canvas, start: Vec, end: Vec, sag: float, age: float | None, reach: float = 1
) -> None:
    """It is laid for the `reach` of the way, and ends in a plug. With an `age`, packets run."""

    def at(share: float) -> Vec:
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        return x, y + sag * 4 * share * (1 - share)

    points = [at(reach * each / _CABLE_POINTS) for each in range(_CABLE_POINTS + 1)]
    canvas.line(INK, points, 11)
    canvas.line(MAUVE if age is None else CYAN, points, 5)
    for packet in range(_PACKETS) if age is not None else ():
        place = at(reach * (((age or 0) / _PACKET_TICKS + packet / _PACKETS) % 1))
        canvas.circle(INK, place, 10)
        canvas.circle(CREAM, place, 6.5)
    plug = Rect.at((round(points[-1][0]), round(points[-1][1])), (26, 18), "center")
    canvas.rect(INK, plug.inflate(8, 8), radius=6)
    canvas.rect(GOLD, plug, radius=3)


def draw_waves(canvas: Canvas, source: Vec, reach: int, age: float, color: Color = CYAN) -> None:
    """A signal that spreads upward."""
    for wave in range(_WAVES):
        share = (age / _WAVE_TICKS + (wave + 0.7) / _WAVES) % 1
        radius, width = reach * (0.2 + 0.8 * share), max(2, round(9 * sin(pi * share)))
        turns = (_WAVE_SPREAD * (2 * n / (_WAVE_POINTS - 1) - 1) for n in range(_WAVE_POINTS))
        arc = [(source[0] + radius * sin(e), source[1] - radius * cos(e)) for e in turns]
        canvas.line(INK, arc, width + 6)
        canvas.line(color, arc, width)


def draw_laptop(canvas: Canvas, sheet_cache: SheetCache, middle: Vec, scale: float = 1) -> None:
    image = sheet_cache.clip("weapons", "laptop").still.image
    canvas.draw(image, middle, "center", Transform(scale=scale) if scale != 1 else None)


def draw_ticket(canvas: Canvas, area: Rect, text: str, size: int) -> None:
    """A code, an address or a number, to be read out."""
    plates.draw_plate(canvas, area, plates.FIELD)
    style = Style(size, CREAM, ink=0, fade_to=GOLD)
    write(canvas, text, style, area.center, "center", width=area.width - 20)


def write_within(
    canvas: Canvas, text: str, style: Style, area: Rect, *, centred: bool = True
) -> None:
    """A paragraph that is fitted to the area, and is half way down it."""
    block = fit_block(text, style, area.size)
    block.draw(canvas, area.move(0, (area.height - block.size[1]) // 2), centred=centred)
