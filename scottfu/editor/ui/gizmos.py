"""Editor gizmos: labels, outlines, drag handles, jump arcs, ranges and the bot's trail."""

from scottfu.data.fighters import FighterKind, Role
from scottfu.data.level_format import (
    Arrival,
    Checkpoint,
    Conditional,
    Doorway,
    Enemy,
    Fight,
    Ground,
    Motion,
    Prop,
    Section,
    TipPlace,
    Trigger,
    Zone,
    end_of_the_way,
)
from scottfu.data.reader.problems import Place
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.layout import Extent, Layout
from scottfu.editor.model.palette import kind_of, spelt
from scottfu.editor.model.places import START, at
from scottfu.editor.model.reach import jump_arc
from scottfu.editor.model.trial import Report
from scottfu.editor.ui.icons import Icons
from scottfu.editor.ui.viewport import AREA, Viewport
from scottfu.editor.ui.widgets import GO
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GOLD, GREEN, INK, NIGHT, PAPER, PINK, PLUM, RED, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.sim.ai.behaviour import ranges_of
from scottfu.ui import plates
from scottfu.ui.text import width_of, write
from scottfu.view.culling import StackKey, cull_stacked

_TAG = Style(16, PAPER, ink=2)
_DARK_TAG = Style(16, INK, ink=0)
_PLUS = Style(28, GOLD, ink=2)
_BLUE = (40, 110, 190)
_MINIONS = (24, 104, 112)
_DASH = 14
_ENDINGS = {"won": "THE BOT WON HERE", "died": "THE BOT LOST HERE", "stuck": "THE BOT GOT STUCK"}


class Gizmos:
    """Draws the editor-only markers over the viewport, for one frame."""

    def __init__(self, canvas: Canvas, view: Viewport, layout: Layout) -> None:
        self._canvas, self._view, self._layout = canvas, view, layout

    def draw_things(self, icons: Icons) -> None:
        layout = self._layout
        left, right = self._view.left, self._view.left + SCREEN_WIDTH
        seen = [
            (p, area) for p, area in layout.areas.items() if left < area.right and area.left < right
        ]
        for place, area in cull_stacked(seen, _stack_key):
            rect = self._view.rect_of(area)
            if place == START:
                self._tag("START", (rect.centerx, rect.top - 22), GO)
            elif layout.is_slot(place):
                self._slot(place, rect)
            else:
                self._thing(place, rect, icons)
        self._finish()

    def draw_outline(self, place: Place, color: Color) -> None:
        rect = self._view.rect_of(self._layout.areas[place]).inflate(8, 8)
        self._canvas.rect(INK, rect.inflate(4, 4), 7, radius=10)
        self._canvas.rect(color, rect, 3, radius=8)

    def draw_handles(self, place: Place) -> None:
        for handle in self._layout.handles(place):
            x, y = self._view.on_screen(handle.x, handle.y)
            if handle.key == "ambush_at":
                self._dashed(x, y, self._view.on_screen(0, 0)[1], GOLD)
                self._tag("GETS UP HERE", (x, y - 32), plates.DARK)
            self._canvas.circle(INK, (x, y), 14)
            self._canvas.circle(GOLD, (x, y), 11)
            for way in (-1, 1):
                arrow = [(x + 8 * way, y), (x + 2 * way, y - 5), (x + 2 * way, y + 5)]
                self._canvas.polygon(INK, arrow)

    def draw_guides(self, place: Place) -> None:
        layout, area = self._layout, self._layout.areas[place]
        thing = at(layout.level, place)
        if isinstance(thing, Enemy):
            ranges = _labelled_ranges(layout.rules.fighters[thing.kind]).items()
            for row, ((name, far), color) in enumerate(zip(ranges, (CYAN, PINK), strict=False)):
                self._range(name.upper(), thing.x, layout.foot_of(thing) - 5 - 15 * row, far, color)
        elif place == START:
            self._jumps(thing, area.bottom)
        elif isinstance(thing, Ground):
            match layout.rules.things.terrain[thing.kind].shape:
                case "pit":
                    self._jumps(area.left, 0)
                case "platform" | "wall":
                    self._jump_onto(area.left, area.top)

    def draw_report(self, report: Report) -> None:
        for x, y in report.trail:
            if AREA.contains(spot := self._view.on_screen(x, y)):
                self._canvas.circle(INK, spot, 4)
                self._canvas.circle(GREEN, spot, 2)
        for x in report.deaths:
            write(self._canvas, "×", Style(64, RED, ink=4), self._view.on_screen(x, 14), "center")
        x, y = self._view.on_screen(report.x, 150)
        if AREA.left <= x <= AREA.right:
            won = report.ending == "won"
            self._dashed(x, y, self._view.on_screen(0, 0)[1], GREEN if won else PINK)
            self._tag(_ENDINGS[report.ending or "stuck"], (x, y), GO if won else plates.HOT)

    def _thing(self, place: Place, rect: Rect, icons: Icons) -> None:
        thing = at(self._layout.level, place)
        if isinstance(thing, Conditional) and (words := _condition(thing)):
            self._tag(words, (rect.centerx, max(AREA.top + 50, rect.top - 18)), plates.POINTED_AT)
        match thing:
            case Ground(moves=Motion() as motion):
                self._path(motion, *self._layout.areas[place].middle)
            case Trigger():
                self._bar(rect, "SAYS" if thing.says else "TRIGGER", _MINIONS)
            case Doorway():
                self._tag(f"TO {thing.to.upper()}", rect.center, plates.DARK)
            case Fight():
                margin = self._layout.rules.tuning.locked_margin
                for edge in (thing.x + margin, thing.x + thing.width - margin):
                    self._dashed(self._view.on_screen(edge, 0)[0], rect.bottom, AREA.bottom, PINK)
                waves = len(thing.waves)
                self._bar(rect, f"LOCKED FIGHT: {waves} WAVE{'S' * (waves > 1)}", RED)
            case Arrival() | str():
                self._chip(place, rect)
                self._canvas.draw(icons.face(kind_of(thing)), rect.center, "center")
                if place[-2:] == ("enemies", 0):
                    write(self._canvas, str(int(place[3]) + 1), _TAG, rect.topleft, "midtop")
                elif place[-2:] == ("kinds", 0):
                    at_once = at(self._layout.level, place[:-2]).at_once
                    write(self._canvas, f"×{at_once}", _TAG, (rect.centerx, rect.bottom), "center")
            case Zone():
                self._bar(rect, spelt(thing.kind).upper(), _BLUE)
            case TipPlace():
                self._bar(rect, f"TIP: {spelt(thing.kind).upper()}", PLUM)
            case Section():
                self._dashed(rect.left, AREA.top, AREA.bottom, GOLD)
                self._bar(rect, "ROOM: " * thing.room + thing.name.upper(), PLUM)
            case Checkpoint():
                self._tag(thing.name.upper(), (rect.centerx, rect.top - 18), plates.DARK)
            case Prop(holds=str(prize)):
                self._tag(spelt(prize).upper(), (rect.centerx, rect.top - 28), plates.DARK)

    def _finish(self) -> None:
        level, kinds = self._layout.level, self._layout.rules.fighters
        x, y = self._view.on_screen(end_of_the_way(level), 170)
        if AREA.left <= x <= AREA.right + 40:
            cast = [each.kind for each in level.enemies]
            cast += [each.kind for f in level.fights for wave in f.waves for each in wave.enemies]
            boss = any(kinds[name].role is Role.BOSS for name in cast)
            for row in range(AREA.height // 12):
                for column in range(2):
                    square = (x - 24 + 12 * column, AREA.top + 12 * row, 12, 12)
                    self._canvas.fill(PAPER if (row + column) % 2 else INK, square)
            self._tag("END: BEAT THE BOSS TO WIN" if boss else "FINISH", (x - 70, y), GO)

    def _path(self, motion: Motion, x: int, y: int) -> None:
        points = [self._view.on_screen(x, y)]
        for leg in motion.legs:
            x, y = x + leg.right, y + leg.up
            points.append(self._view.on_screen(x, y))
        for shade, width in ((INK, 7), (CYAN, 3)):
            self._canvas.line(shade, points, width)
            for point in points[1:]:
                self._canvas.circle(shade, point, width + 3)

    def _jump_onto(self, edge: int, top: int) -> None:
        """From the highest footing just before it, so that the jump peaks at its edge."""
        if arc := jump_arc(self._layout.rules, running=False):
            x = edge - round(max(arc, key=lambda point: point[1])[0])
            self._arc(x, self._layout.rest(x, top - 1), running=False)

    def _jumps(self, x: int, y: int) -> None:
        self._arc(x, y, running=True)
        self._arc(x, y, running=False)

    def _arc(self, x: int, y: int, *, running: bool) -> None:
        arc = jump_arc(self._layout.rules, running=running, drop=y)
        points = [self._view.on_screen(x + across, y + up) for across, up in arc]
        name, color = ("RUNNING JUMP", GOLD) if running else ("JUMP", GREEN)
        if not points:
            return
        for shade, width in ((INK, 9), (color, 4)):
            self._canvas.line(shade, points, width)
        left, top = points[len(points) * (3 if running else 1) // 4]
        place = (left + (12 if running else -12), top - 8)
        write(self._canvas, name, Style(16, color), place, "midleft" if running else "midright")

    def _range(self, name: str, x: int, y: int, far: int, color: Color) -> None:
        (left, down), (right, _) = (self._view.on_screen(x + way * far, y) for way in (-1, 1))
        for shade, width in ((INK, 7), (color, 3)):
            self._canvas.line(shade, [(left, down), (right, down)], width)
            for end in (left, right):
                self._canvas.line(shade, [(end, down - 8), (end, down + 8)], width)
        write(self._canvas, name, Style(16, color), ((left + right) / 2, down), "center")

    def _slot(self, place: Place, rect: Rect) -> None:
        self._chip(place, rect)
        words = "+ WAVE" if place[-2] == "waves" else "+ MINIONS" * (place[-2:] == ("kinds", 0))
        write(self._canvas, words or "+", _TAG if words else _PLUS, rect.center, "center")

    def _chip(self, place: Place, rect: Rect) -> None:
        self._canvas.rect(INK, rect, radius=9)
        self._canvas.rect(_MINIONS if "minions" in place else NIGHT, rect.inflate(-4, -4), radius=7)

    def _bar(self, rect: Rect, text: str, color: Color) -> None:
        shown = rect.intersection(AREA.inflate(40, 0))
        self._canvas.rect(INK, shown, radius=9)
        self._canvas.rect(color, shown.inflate(-5, -5), radius=7)
        write(self._canvas, text, _TAG, shown.center, "center")

    def _tag(self, text: str, centre: tuple[int, int], plate_style: plates.PlateStyle) -> None:
        style = _DARK_TAG if plate_style is GO else _TAG
        rect = Rect.at(centre, (width_of(text, style) + 30, 30), "center")
        if rect.overlaps(AREA):
            rect = rect.clamp(AREA.inflate(-8, 0))
            plates.draw_plate(self._canvas, rect, plate_style)
            write(self._canvas, text, style, rect.center, "center")

    def _dashed(self, x: int, top: int, bottom: int, color: Color) -> None:
        for y in range(top, bottom, 2 * _DASH):
            self._canvas.fill(INK, (x - 3, y - 1, 7, _DASH + 2))
            self._canvas.fill(color, (x - 1, y + 1, 3, _DASH - 2))


def _condition(thing: Conditional) -> str:
    flags = (("IF", thing.only_if), ("UNLESS", thing.unless))
    return ", ".join(f"{word} {spelt(flag).upper()}" for word, flag in flags if flag)


def _stack_key(marked: tuple[Place, Extent]) -> StackKey:
    place, area = marked
    return (place[0], len(place), area.right - area.left), area.left, area.top


def _labelled_ranges(kind: FighterKind) -> dict[str, int]:
    sight, _, reach = ranges_of(kind) or (0, 0, 0)
    return {name: far for name, far in (("Sees", sight), ("Attacks", reach)) if far}
