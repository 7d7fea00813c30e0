"""Editor gizmos: labels, outlines, drag handles, jump arcs, ranges, links and the bot's trail."""

from collections.abc import Iterable
from math import dist

from scottfu.data.fighters import FighterKind, Role
from scottfu.data.level_format import (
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
from scottfu.editor.model.layout import SKY, Extent, Layout
from scottfu.editor.model.places import START, at, kind_of
from scottfu.editor.model.reach import jump_arc
from scottfu.editor.model.titles import SORTS, thing_title, tip_title
from scottfu.editor.model.trial import CELL, Report
from scottfu.editor.ui.dots import dot
from scottfu.editor.ui.icons import Icons
from scottfu.editor.ui.labels import fit_label
from scottfu.editor.ui.viewport import AREA, Viewport
from scottfu.editor.ui.widgets import GO
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CYAN, GOLD, GREEN, INK, NIGHT, PAPER, PINK, PLUM, RED, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import N_, NP_, _, from_id, ngettext, shown
from scottfu.sim.ai.behaviour import ranges_of
from scottfu.ui import plates
from scottfu.ui.text import shortened, width_of, write
from scottfu.ui.text_size import FLOOR

_TAG = Style(16, PAPER, ink=2, least=16)
_DARK_TAG = Style(16, INK, ink=0, least=16)
_PLUS = Style(28, GOLD, ink=2)
_BLUE = (40, 110, 190)
_MINIONS = (24, 104, 112)
_DASH = 14
_LEAST_BAR = (4, 12)
_BAR_FOR_WORDS = 18
_SMALL_TAG = Style(13, PAPER, ink=1, least=13)
_MOST_TAGS, _MOST_FACES = 16, 60
_TAG_STEP = 24
"""Tags come in few widths, since each width is a plate to make."""
_ARROW = 13
_FULL_CHIP = 45
_ENDINGS = {
    "won": N_("THE BOT WON HERE"),
    "died": N_("THE BOT LOST HERE"),
    "stuck": N_("THE BOT GOT STUCK"),
}


# Translators: short tags on things in the editor's picture of a level. SAYS marks a trigger with
# speech, and {room} is the name of the room that a doorway leads to.
class Gizmos:
    """Draws the editor-only markers over the viewport, for one frame."""

    def __init__(self, canvas: Canvas, view: Viewport, layout: Layout) -> None:
        self._canvas, self._view, self._layout = canvas, view, layout
        self._detailed = view.lens.shows_members
        self._tags_left, self._faces_left = _MOST_TAGS, _MOST_FACES

    def draw_things(self, places: Iterable[Place], icons: Icons) -> None:
        layout = self._layout
        for place in places:
            if place[0] not in ("items", "terrain") or self._detailed:
                self._thing(place)
            if self._detailed and self._faces_left > 0:
                for member, area in layout.members_of(place).items():
                    self._member(member, self._view.rect_of(area), icons)
        start = self._rect(START)
        self._tag(NP_("noun", "START"), (start.centerx, start.top - 22), GO)
        self._finish()

    def draw_outline(self, place: Place, color: Color) -> None:
        rect = self._rect(place).inflate(8, 8)
        self._canvas.rect(INK, rect.inflate(4, 4), 7, radius=10)
        self._canvas.rect(color, rect, 3, radius=8)

    def draw_frames(self, places: Iterable[Place], color: Color) -> None:
        """Thin outlines, for many things at once."""
        for place in places:
            self._canvas.rect(color, self._rect(place).inflate(4, 4), 2)

    def draw_box(self, box: Extent) -> None:
        rect = self._view.rect_of(box).inflate(2, 2)
        self._canvas.rect(INK, rect.inflate(4, 4), 6)
        self._canvas.rect(CYAN, rect, 2)

    def draw_link(self, start: Place, end: Place | IntVec, color: Color, width: int) -> None:
        """An arrow from one thing to another, or to a place on the screen."""
        source = self._rect(start)
        target = (
            self._rect(end) if isinstance(end[0], str) else Rect(int(end[0]), int(end[1]), 0, 0)
        )
        x, y = _edge_of(source, target.center)
        tip_x, tip_y = _edge_of(target, (x, y))
        length = max(1, dist((x, y), (tip_x, tip_y)))
        across, down = ((_ARROW + width) * each / length for each in (tip_x - x, tip_y - y))
        neck = tip_x - across, tip_y - down
        head = [(tip_x, tip_y), *((neck[0] + e * down, neck[1] - e * across) for e in (-0.5, 0.5))]
        self._canvas.line(INK, [(x, y), neck], width + 4)
        self._canvas.polygon(INK, head, 4)
        self._canvas.line(color, [(x, y), neck], width)
        self._canvas.polygon(color, head)
        self._canvas.draw(dot(color, width + 4), (x, y), "center")

    def draw_handles(self, place: Place) -> None:
        for handle in self._layout.handles(place, self._view.lens):
            x, y = self._view.on_screen(handle.x, handle.y)
            if handle.key == "ambush_at":
                self._dashed(x, y, self._view.on_screen(0, 0)[1], GOLD)
                self._tag(N_("GETS UP HERE"), (x, y - 32), plates.DARK)
            self._canvas.circle(INK, (x, y), 14)
            self._canvas.circle(GOLD, (x, y), 11)
            for way in (-1, 1):
                arrow = [(x + 8 * way, y), (x + 2 * way, y - 5), (x + 2 * way, y + 5)]
                self._canvas.polygon(INK, arrow)

    def draw_guides(self, place: Place) -> None:
        layout, area = self._layout, self._layout.areas[place]
        thing = at(layout.level, place)
        if not self._detailed:
            return
        if isinstance(thing, Enemy):
            ranges = _labelled_ranges(layout.rules.fighters[thing.kind]).items()
            for row, ((name, far), color) in enumerate(zip(ranges, (CYAN, PINK), strict=False)):
                self._range(name, thing.x, layout.foot_of(thing) - 12 - 15 * row, far, color)
        elif place == START:
            self._jumps(thing, area.bottom)
        elif isinstance(thing, Ground):
            match layout.rules.things.terrain[thing.kind].shape:
                case "pit":
                    self._jumps(area.left, 0)
                case "platform" | "wall":
                    self._jump_onto(area.left, area.top)

    def draw_report(self, report: Report) -> None:
        view, step = self._view, dot(GREEN, 4)
        if self._detailed:
            cells = range(view.left // CELL, (view.left + view.width) // CELL + 1)
            spots = {(x // 4, y // 4) for cell in cells for x, y in report.trail.get(cell, ())}
            corners = (view.on_screen(4 * x - 2, 4 * y + 2) for x, y in spots)
            self._canvas.draw_all([(step, each) for each in corners])
        cross = Style(64 if self._detailed else 32, RED, ink=4)
        for x in report.deaths:
            write(self._canvas, "×", cross, view.on_screen(x, 14), "center")
        x, y = self._view.on_screen(report.x, 150)
        if report.ending and AREA.left <= x <= AREA.right:
            won = report.ending == "won"
            self._dashed(x, y, self._view.on_screen(0, 0)[1], GREEN if won else PINK)
            self._tag(_ENDINGS[report.ending], (x, y), GO if won else plates.HOT)

    def _rect(self, place: Place) -> Rect:
        return self._view.rect_of(self._layout.areas[place])

    def _thing(self, place: Place) -> None:
        thing = at(self._layout.level, place)
        match thing:
            case Ground(moves=Motion() as motion):
                self._path(motion, *self._layout.areas[place].middle)
            case Trigger():
                self._bar(
                    self._rect(place),
                    N_("SAYS") if thing.says else shown(SORTS[Trigger]).upper(),
                    _MINIONS,
                )
                return
            case Doorway():
                self._label(place, _("TO {room}", room=thing.to.upper()), -40)
            case Fight():
                rect, margin = self._rect(place), self._layout.rules.tuning.locked_margin
                floor = min(AREA.bottom, self._view.on_screen(0, thing.y - 32)[1])
                for edge in (thing.x + margin, thing.x + thing.width - margin):
                    if self._detailed:
                        self._dashed(self._view.on_screen(edge, 0)[0], rect.bottom, floor, PINK)
                words = ngettext(
                    "LOCKED FIGHT: {count} WAVE", "LOCKED FIGHT: {count} WAVES", len(thing.waves)
                )
                self._bar(rect, words, RED, NP_("noun", "FIGHT"))
            case Zone():
                self._bar(self._rect(place), shown(from_id(thing.kind, "thing")).upper(), _BLUE)
            case TipPlace():
                words = _("{label}: {value}", label=SORTS[TipPlace], value=tip_title(thing.kind))
                short = shown(SORTS[TipPlace]).upper() * self._detailed
                self._bar(self._rect(place), words.upper(), PLUM, short)
            case Section():
                self._section(thing, self._rect(place))
            case Checkpoint():
                self._label(place, thing.name.upper(), 18)
            case Prop(holds=str(prize)):
                self._label(place, shown(thing_title(prize, self._layout.rules)).upper(), 28)
        if isinstance(thing, Conditional | Enemy) and thing.only_if:
            self._label(place, N_("APPEARS"), 18, plates.POINTED_AT)
        elif isinstance(thing, Conditional) and thing.unless:
            self._label(place, N_("VANISHES"), 18, plates.POINTED_AT)

    def _section(self, section: Section, rect: Rect) -> None:
        words = section.name.upper()
        words = _("ROOM: {name}", name=words) if section.room else words
        if self._detailed:
            self._dashed(rect.left, AREA.top, AREA.bottom, GOLD)
            self._bar(rect, words, PLUM)
            return
        foot = self._view.on_screen(0, -32)[1]
        self._canvas.fill(GOLD, (rect.left - 1, rect.top, 2, foot + 24 - rect.top))
        self._bar(rect, "", PLUM)
        room = self._view.on_screen(self._layout.section_at(section.x)[1], 0)[0] - rect.left - 10
        if room > 2 * _TAG_STEP:
            write(
                self._canvas,
                shortened(words, _SMALL_TAG, room),
                _SMALL_TAG,
                (rect.left + 5, foot + 14),
            )

    def _member(self, place: Place, rect: Rect, icons: Icons) -> None:
        if not rect.overlaps(AREA):
            return
        layout, small = self._layout, rect.height < _FULL_CHIP
        self._faces_left -= 1
        self._canvas.rect(INK, rect, radius=9)
        self._canvas.rect(_MINIONS if "minions" in place else NIGHT, rect.inflate(-4, -4), radius=7)
        style = _SMALL_TAG if small else _TAG
        if layout.is_slot(place):
            words = N_("+ MINIONS") if place[-2:] == ("kinds", 0) else ""
            words = N_("+ WAVE") if place[-2] == "waves" else words
            label = fit_label(words, style._replace(least=FLOOR), rect.inflate(-4, -4).size)
            if words and label.is_whole and label.height <= rect.height - 4:
                label.draw(self._canvas, rect)
            else:
                write(self._canvas, "+", _PLUS, rect.center, "center")
            return
        face = icons.face(layout.rules.fighters[kind_of(at(layout.level, place))])
        self._canvas.draw(face, rect.center, "center", Transform(scale=self._view.zoom))
        if place[-2:] == ("enemies", 0):
            write(self._canvas, str(int(place[3]) + 1), style, rect.topleft, "midtop")
        elif place[-2:] == ("kinds", 0):
            at_once = at(layout.level, place[:-2]).at_once
            write(self._canvas, f"×{at_once}", style, (rect.centerx, rect.bottom), "center")

    def _label(
        self, place: Place, text: str, above: int, plate_style: plates.PlateStyle = plates.DARK
    ) -> None:
        if self._detailed and self._tags_left > 0 and (rect := self._rect(place)).overlaps(AREA):
            self._tags_left -= 1
            self._tag(text, (rect.centerx, max(AREA.top + 50, rect.top - above)), plate_style)

    def _finish(self) -> None:
        level, kinds = self._layout.level, self._layout.rules.fighters
        x, y = self._view.on_screen(end_of_the_way(level), 170)
        if AREA.left <= x <= AREA.right + 40:
            cast = [each.kind for each in level.enemies]
            cast += [each.kind for f in level.fights for wave in f.waves for each in wave.enemies]
            boss = any(kinds[name].role is Role.BOSS for name in cast)
            side = 12 if self._detailed else 5
            top = AREA.top if self._view.zoom >= 1 else self._view.on_screen(0, SKY)[1]
            foot = min(AREA.bottom, self._view.on_screen(0, -32)[1])
            for row in range((foot - top) // side):
                for column in range(2):
                    square = (x + side * (column - 2), top + side * row, side, side)
                    self._canvas.fill(PAPER if (row + column) % 2 else INK, square)
            if self._detailed:
                self._tag(
                    N_("END: BEAT THE BOSS TO WIN") if boss else NP_("noun", "FINISH"),
                    (x - 70, y),
                    GO,
                )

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
        name, color = (N_("RUNNING JUMP"), GOLD) if running else (NP_("noun", "JUMP"), GREEN)
        if not points:
            return
        for shade, width in ((INK, 9), (color, 4)):
            self._canvas.line(shade, points, width)
        left, top = points[len(points) * (3 if running else 1) // 4]
        place = (left + (12 if running else -12), top - 8)
        write(
            self._canvas,
            name,
            Style(16, color, least=16),
            place,
            "midleft" if running else "midright",
        )

    def _range(self, name: str, x: int, y: int, far: int, color: Color) -> None:
        (left, down), (right, _) = (self._view.on_screen(x + way * far, y) for way in (-1, 1))
        for shade, width in ((INK, 7), (color, 3)):
            self._canvas.line(shade, [(left, down), (right, down)], width)
            for end in (left, right):
                self._canvas.line(shade, [(end, down - 8), (end, down + 8)], width)
        style, middle = Style(16, color, least=16), (round((left + right) / 2), round(down))
        self._canvas.rect(INK, Rect.at(middle, (width_of(name, style) + 8, 20), "center"), radius=6)
        write(self._canvas, name, style, middle, "center")

    def _bar(self, rect: Rect, text: str, color: Color, short: str = "") -> None:
        """It is never too small to see, and has whichever of the two texts fits."""
        grown = (max(0, least - side) for least, side in zip(_LEAST_BAR, rect.size, strict=True))
        bar = rect.inflate(*grown).intersection(AREA.inflate(40, 40))
        if not all(bar.size):
            return
        if bar.height < _BAR_FOR_WORDS:
            self._canvas.fill(INK, bar.inflate(2, 2))
            self._canvas.fill(color, bar)
        else:
            self._canvas.rect(INK, bar, radius=9)
            self._canvas.rect(color, bar.inflate(-5, -5), radius=7)
        style = _TAG if self._view.zoom >= 1 else _SMALL_TAG
        fitting = (e for e in (text, short) if e and width_of(e, style) <= bar.width)
        if words := text if self._view.zoom >= 1 else next(fitting, ""):
            write(self._canvas, words, style, bar.center, "center")

    def _tag(self, text: str, centre: tuple[int, int], plate_style: plates.PlateStyle) -> None:
        style = _DARK_TAG if plate_style is GO else _TAG
        rect = Rect.at(
            centre, (-(-(width_of(text, style) + 22) // _TAG_STEP) * _TAG_STEP, 30), "center"
        )
        if rect.overlaps(AREA):
            rect = rect.clamp(AREA.inflate(-8, 0))
            plates.draw_plate(self._canvas, rect, plate_style)
            write(self._canvas, text, style, rect.center, "center")

    def _dashed(self, x: int, top: int, bottom: int, color: Color) -> None:
        first = max(top, top + (AREA.top - top) // (2 * _DASH) * 2 * _DASH)
        for y in range(first, min(bottom, AREA.bottom), 2 * _DASH):
            self._canvas.fill(INK, (x - 3, y - 1, 7, _DASH + 2))
            self._canvas.fill(color, (x - 1, y + 1, 3, _DASH - 2))


def _edge_of(rect: Rect, toward: IntVec) -> IntVec:
    """Its nearest point, so that an arrow covers nothing of it."""
    return min(rect.right, max(rect.left, toward[0])), min(rect.bottom, max(rect.top, toward[1]))


# Translators: on the lines that show how far an enemy sees, and how far he attacks.
def _labelled_ranges(kind: FighterKind) -> dict[str, int]:
    sight, _, reach = ranges_of(kind) or (0, 0, 0)
    return {
        name: far for name, far in ((N_("SEES"), sight), (NP_("verb", "ATTACKS"), reach)) if far
    }
