"""Draws the editor: the level, gizmos, minimap, panels, buttons and status bar."""

from collections.abc import Iterable, Sequence, Set
from itertools import islice

from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import Aim
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.places import START, at, by_part
from scottfu.editor.model.sentences import sentence_on
from scottfu.editor.model.wiring import Wiring
from scottfu.editor.ui import plot, viewport
from scottfu.editor.ui.advice import advice
from scottfu.editor.ui.backdrops import Backdrops
from scottfu.editor.ui.chrome import draw_widgets
from scottfu.editor.ui.crop import Crop, crop_of
from scottfu.editor.ui.gizmos import Gizmos
from scottfu.editor.ui.kept import KeptPicture
from scottfu.editor.ui.minimap import MAP, Minimap
from scottfu.editor.ui.painter import LevelPainter
from scottfu.editor.ui.picture import LevelPicture
from scottfu.editor.ui.scrollbar import draw_scrollbar
from scottfu.editor.ui.status import draw_status
from scottfu.editor.ui.widgets import Widget
from scottfu.editor.ui.workspace import Workspace
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, CYAN, GOLD, GREEN, INK, LILAC, NIGHT, PAPER, RED, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import _, shown
from scottfu.ui.text import line_pitch, lines_that_fit, shortened, width_of, write

_NAME = Style(24, CREAM, least=24)
_NAME_AREA = Rect(690, 6, 242, 40)
_CAPTION = Style(17, INK, "reading", ink=0)
_CAPTION_WIDTH, _CAPTION_LINES = 880, 5
_MOST_LINKS, _MOST_LINKS_LOOKED_AT = 24, 1000
_MOST_FRAMES = 150


class Display:
    """It keeps what is costly to work out, for as long as the level and the view stay the same."""

    def __init__(self, workspace: Workspace, painter: LevelPainter) -> None:
        self._workspace, self._bench, self._view = workspace, workspace.bench, workspace.view
        self.backdrops = Backdrops(painter.sceneries, self._bench.draft.scenery_id)
        self.backdrops.load_now(self._bench.layout, self._view)
        self._picture = LevelPicture(painter)
        self._map, self._mapped = KeptPicture(MAP.inflate(6, 6)), workspace.bench.layout
        self.drawn: Layout | None = None
        """That of the last frame."""
        self._kept = KeptPicture(viewport.AREA)
        self._pictured: object = None
        self._panes: object = None
        """These two are what the last frame showed."""
        self._tick = self._animated_for = 0.0
        self._cropped: tuple[object, Crop] | None = None
        self._previewed: tuple[object, tuple[Layout, list[Place]] | None] = None, None
        self._chosen: tuple[object, dict[str, set[int]]] = None, {}
        self._said: tuple[object, str] = None, ""

    @property
    def is_steady(self) -> bool:
        """Whether the next frame will take no longer to draw than the last."""
        state = self._picture_state()
        alike = (state, self._panes_state()) == (self._pictured, self._panes)
        return alike and (self._is_animated() or self._kept.holds(state, self._animated_for))

    @property
    def is_at_rest(self) -> bool:
        """Whether it will only copy its picture of the level."""
        return self.is_steady and not self._is_animated()

    def draw(self, canvas: Canvas, widgets: Sequence[Widget], tick: float) -> None:
        workspace, chooser = self._workspace, self._workspace.form.chooser
        self.drawn, self._panes = self._bench.layout, self._panes_state()
        self._draw_level(canvas, tick)
        canvas.rect(INK, viewport.AREA.inflate(6, 6), 3)
        self._draw_map(canvas, tick)
        name = shortened(self._bench.level.name, _NAME, _NAME_AREA.width)
        write(canvas, name, _NAME, _NAME_AREA.center, "center")
        workspace.panel.draw(canvas)
        workspace.verdict.draw(canvas)
        if workspace.test_play.plot_is_open:
            workspace.plot.draw(canvas, self._bench.layout, self._view, tick)
        pointer = None if self._bench.dragging else workspace.pointer
        hovered = draw_widgets(canvas, widgets, chooser, pointer)
        draw_status(canvas, hovered.tip if hovered else advice(workspace))

    def _picture_state(self) -> object:
        revisions = self.backdrops.revision, self._picture.revision
        bench = self._bench
        return self._layout(), self._view.place, bench.selection, bench.dragging, revisions

    def _panes_state(self) -> object:
        workspace = self._workspace
        return workspace.test_play.plot_is_open, workspace.form.chooser, self._mapped

    def _is_animated(self) -> bool:
        """It stands still whenever there is a better use for the frame."""
        busy = self._bench.dragging or self._workspace.test_play.running
        return self._view.zoom >= 1 and not (busy or self._crop(self._layout()).is_busy)

    def _draw_picture(self, canvas: Canvas, tick: float) -> None:
        state, animated = self._picture_state(), self._is_animated()
        self._animated_for += (tick - self._tick) * animated
        if state == self._pictured and not animated:
            canvas.fill(NIGHT)
            self._kept.draw(canvas, self._paint_picture, state, self._animated_for)
        else:
            self._kept.forget()
            self._paint_picture(canvas)
        self._pictured, self._tick = state, tick

    def _paint_picture(self, canvas: Canvas) -> None:
        """All of the level that does not follow the mouse or the bot."""
        view, layout, tick = self._view, self._layout(), self._animated_for
        crop, exact = self._crop(layout), not (self._preview() or self._bench.dragging)
        self.backdrops.draw(canvas, view, layout, tick, exact=exact)
        with canvas.clipped(viewport.AREA):
            self._picture.draw(canvas, view, layout, crop, self._chosen_by_part(), tick)
            gizmos = Gizmos(canvas, view, layout)
            gizmos.draw_things(crop.marked, self._workspace.icons)
            self._draw_links(gizmos, layout)

    def _draw_level(self, canvas: Canvas, tick: float) -> None:
        bench, view, layout, preview = self._bench, self._view, self._layout(), self._preview()
        self._draw_picture(canvas, tick)
        with canvas.clipped(viewport.AREA):
            gizmos, marked = Gizmos(canvas, view, layout), self._crop(layout).marked
            play = self._workspace.test_play
            if play.report and not play.is_out_of_date:
                gizmos.draw_report(play.report)
            for place in self._at_fault(layout):
                gizmos.draw_outline(place, RED)
            if aim := self._workspace.aim:
                self._draw_aim(gizmos, aim, marked)
            elif preview:
                _draw_chosen(gizmos, layout, set(preview[1]), marked, CYAN)
            else:
                self._draw_selection(gizmos, layout, marked)
            draw_scrollbar(canvas, view, bench.layout)
            self._draw_caption(canvas)

    def _draw_selection(self, gizmos: Gizmos, layout: Layout, marked: list[Place]) -> None:
        bench, spot = self._bench, self._workspace.spot
        if spot and not bench.dragging and (under := bench.under(*spot)):
            gizmos.draw_outline(under, PAPER)
        _draw_chosen(gizmos, layout, bench.selection, marked, GOLD)
        if bench.selected and not bench.box:
            gizmos.draw_handles(bench.selected)
        if bench.box:
            gizmos.draw_box(bench.box)

    def _draw_aim(self, gizmos: Gizmos, aim: Aim, marked: list[Place]) -> None:
        workspace, aimed_at = self._workspace, self._workspace.aimed_at()
        gizmos.draw_frames(filter(aim.options_at, marked), CYAN)
        fits = bool(aimed_at and aim.options_at(aimed_at))
        if aimed_at and fits:
            gizmos.draw_outline(aimed_at, GREEN)
        if selected := self._bench.selected:
            gizmos.draw_outline(selected, GOLD)
            if workspace.spot:
                gizmos.draw_link(selected, workspace.pointer, GREEN if fits else CYAN, 4)

    def _draw_links(self, gizmos: Gizmos, layout: Layout) -> None:
        """The selection's are bright. Close up, the others that are in view show too."""
        wiring, selection, view = self._bench.wiring, self._bench.selection, self._view
        bright, faint = [], []
        for link in islice(_placed_links(wiring), _MOST_LINKS_LOOKED_AT):
            if not selection.isdisjoint(link):
                bright.append(link)
            elif view.lens.shows_members and any(
                0 <= at(layout.level, each).x - view.left <= view.width for each in link
            ):
                faint.append(link)
        for link in faint[: max(0, _MOST_LINKS - len(bright))]:
            gizmos.draw_link(*link, LILAC, 2)
        for link in bright[:_MOST_LINKS]:
            gizmos.draw_link(*link, CYAN, 4)

    def _draw_caption(self, canvas: Canvas) -> None:
        """What to point at, or the selected thing's links as a sentence."""
        workspace, area = self._workspace, viewport.AREA
        if aim := workspace.aim:
            words = f"{shown(aim.prompt)} {_('Right-click or Esc to give up.')}"
        elif not (words := self._sentence()):
            return
        lines, pitch = (
            lines_that_fit(words, _CAPTION, _CAPTION_WIDTH, _CAPTION_LINES),
            line_pitch(_CAPTION),
        )
        size = max(width_of(each, _CAPTION) for each in lines) + 28, len(lines) * pitch + 12
        box = Rect.at((area.centerx, area.bottom - 6), size, "midbottom")
        if box.inflate(0, 20).contains(workspace.pointer):
            box = Rect.at((area.centerx, area.top + 6), size, "midtop")
        canvas.rect(INK, box.inflate(6, 6), radius=8)
        canvas.rect(CYAN if aim else CREAM, box, radius=5)
        for row, line in enumerate(lines):
            write(
                canvas, line, _CAPTION, (box.centerx, box.top + 5 + (row + 0.5) * pitch), "center"
            )

    def _sentence(self) -> str:
        wiring, place = state = self._bench.wiring, self._bench.selected
        if state != self._said[0]:
            self._said = state, sentence_on(wiring, place) if place else ""
        return self._said[1]

    def _draw_map(self, canvas: Canvas, tick: float) -> None:
        """It catches up when a drag is over, and a frame after the level, to spread the work."""
        layout, play = self._bench.layout, self._workspace.test_play
        self._map.draw(canvas, Minimap(MAP, self._mapped).draw, self._mapped)
        self._mapped = self._mapped if self._bench.dragging else layout
        minimap = Minimap(MAP, layout)
        if play.report and not play.is_out_of_date:
            plot.mark(canvas, minimap, play.report, self._workspace.plot.stretches(tick))
        minimap.frame(canvas, self._view.left, self._view.left + self._view.width)
        for place in self._at_fault(layout):
            minimap.flag(canvas, layout.areas[place].middle[0], RED)

    def _at_fault(self, layout: Layout) -> list[Place]:
        """The list may be a few frames behind the level."""
        places = (each.place for each in self._bench.judge.mistakes)
        return [each for each in places if each and each in layout.areas]

    def _layout(self) -> Layout:
        """With whatever is about to be put down."""
        return preview[0] if (preview := self._preview()) else self._bench.layout

    def _preview(self) -> tuple[Layout, list[Place]] | None:
        bench, spot = self._bench, self._workspace.spot
        state = bench.layout, bench.in_hand, bench.dragging, bench.selection, bench.grid, spot
        if state != self._previewed[0]:
            addition = bench.preview(*spot) if spot else None
            added = addition and (bench.layout_of(addition.level), addition.places)
            self._previewed = state, added or None
        return self._previewed[1]

    def _crop(self, layout: Layout) -> Crop:
        state = layout, self._view.place
        if self._cropped is None or self._cropped[0] != state:
            self._cropped = state, crop_of(layout, self._view)
        return self._cropped[1]

    def _chosen_by_part(self) -> dict[str, set[int]]:
        if (selection := self._bench.selection) is not self._chosen[0]:
            self._chosen = selection, {part: set(e) for part, e in by_part(selection).items()}
        return self._chosen[1]


def _draw_chosen(
    gizmos: Gizmos, layout: Layout, chosen: Set[Place], marked: list[Place], color: Color
) -> None:
    if len(chosen) == 1:
        (place,) = chosen
        gizmos.draw_guides(place)
        gizmos.draw_outline(place, color)
    elif chosen:
        faces = (each for place in marked for each in layout.members_of(place))
        places = (*marked, START, *(faces if len(chosen) < _MOST_FRAMES else ()))
        gizmos.draw_frames((each for each in places if each in chosen), color)


def _placed_links(wiring: Wiring) -> Iterable[tuple[Place, Place]]:
    """A fork's exits have no place in the level."""
    return (each for each in wiring.links() if each[0][0] != "exits" and each[0] != each[1])
