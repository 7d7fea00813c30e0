"""The editor's minimap."""

from scottfu.data.fighters import Role
from scottfu.data.level_format import HIGHEST, Enemy, Entrance, Fight, Ground
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.places import START, at, is_member
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GOLD, GREEN, INK, LILAC, ORANGE, PAPER, PINK, PLUM, Color
from scottfu.gfx.geometry import Rect

_SECTIONS = (PLUM, (84, 60, 122))
_FIGHT = (150, 52, 92)
_FLOOR = 6
_DOORWAY = (8, 12)
_DOTS = {"enemies": PINK, "items": GOLD, "props": LILAC, "hazards": ORANGE, "checkpoints": CYAN}


class Minimap:
    """The whole level scaled to one strip, with its terrain, fights and things marked."""

    def __init__(self, area: Rect, layout: Layout) -> None:
        self._area, self._layout = area, layout
        self._scale = area.width / layout.level.length

    def x_at(self, across: int) -> float:
        return (across - self._area.left) / self._scale

    def draw(self, canvas: Canvas) -> None:
        layout, area = self._layout, self._area
        canvas.rect(INK, area.inflate(6, 6), radius=5)
        for number, (left, right, _) in enumerate(layout.sections):
            canvas.fill(_SECTIONS[number % 2], self._span(left, right))
        for fight in layout.level.fights:
            canvas.fill(_FIGHT, self._span(fight.x, fight.x + fight.width).inflate(-1, 0))
        canvas.fill(LILAC, (area.left, area.bottom - _FLOOR, area.width, _FLOOR))
        for place, extent in layout.areas.items():
            if is_member(place):
                continue
            thing = at(layout.level, place)
            if isinstance(thing, Ground):
                self._draw_ground(canvas, thing, self._span(extent.left, extent.right), extent.top)
            elif isinstance(thing, Entrance):
                self._draw_entrance(canvas, thing)
            elif place == START:
                self._dot(canvas, layout.level.start, extent.bottom, GREEN, 5)
            elif place[0] in _DOTS:
                boss = isinstance(thing, Enemy) and self._is_boss(thing.kind)
                self._dot(
                    canvas, extent.middle[0], extent.bottom, _DOTS[str(place[0])], 4 + 3 * boss
                )
            elif isinstance(thing, Fight):
                boss = any(self._is_boss(e.kind) for wave in thing.waves for e in wave.enemies)
                self._dot(canvas, extent.middle[0], HIGHEST // 2, PINK, 4 + 3 * boss)

    def frame(self, canvas: Canvas, left: int) -> None:
        window = self._span(left, left + SCREEN_WIDTH).inflate(6, 6)
        canvas.rect(GOLD, window, 3, radius=5)

    def flag(self, canvas: Canvas, x: int, color: Color) -> None:
        across, top = self._span(x, x).left, self._area.top
        canvas.polygon(INK, [(across - 9, top), (across + 9, top), (across, top + 17)])
        canvas.polygon(color, [(across - 6, top + 2), (across + 6, top + 2), (across, top + 13)])

    def _is_boss(self, kind: str) -> bool:
        return self._layout.rules.fighters[kind].role is Role.BOSS

    def _draw_ground(self, canvas: Canvas, ground: Ground, span: Rect, top: int) -> None:
        floor, y = self._area.bottom - _FLOOR, self._down(top)
        match self._layout.rules.things.terrain[ground.kind].shape:
            case "pit":
                canvas.fill(INK, (span.left, floor, span.width, _FLOOR))
            case "platform":
                canvas.fill(PAPER, (span.left, y, span.width, 2))
            case _:
                canvas.fill(LILAC, (span.left, y, span.width, floor - y))

    def _draw_entrance(self, canvas: Canvas, entrance: Entrance) -> None:
        """A doorway, which has an enemy's colour if it holds any."""
        foot = self._span(entrance.x, entrance.x).left, self._area.bottom - _FLOOR
        doorway = Rect.at(foot, _DOORWAY, "midbottom")
        canvas.fill(PINK if entrance.holds else PAPER, doorway)
        canvas.fill(INK, doorway.inflate(-4, -2).move(0, 1))

    def _dot(self, canvas: Canvas, x: int, y: int, color: Color, radius: int) -> None:
        centre = self._span(x, x).left, max(self._area.top + radius, self._down(y) - radius)
        canvas.circle(INK, centre, radius + 1)
        canvas.circle(color, centre, radius - 1)

    def _down(self, y: int) -> int:
        room = self._area.height - _FLOOR
        return self._area.top + room - round(room * min(y, HIGHEST) / HIGHEST)

    def _span(self, left: int, right: int) -> Rect:
        start, end = (
            self._area.left + round(min(x, self._layout.level.length) * self._scale)
            for x in (left, right)
        )
        return Rect(start, self._area.top, max(2, end - start), self._area.height)
