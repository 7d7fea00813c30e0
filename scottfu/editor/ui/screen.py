"""The level editor's screen."""

from collections.abc import Callable
from time import perf_counter

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.draft import Draft
from scottfu.editor.ui import palette_bar, panel, verdict, viewport
from scottfu.editor.ui.commands import REPEATING, chord_of, shortcuts, toolbar, zoom_buttons
from scottfu.editor.ui.display import Display
from scottfu.editor.ui.minimap import MAP, Minimap
from scottfu.editor.ui.painter import LevelPainter
from scottfu.editor.ui.plot import GRAPH
from scottfu.editor.ui.saving import DraftSaver, Saver
from scottfu.editor.ui.scrollbar import climb_to, is_on_scrollbar
from scottfu.editor.ui.widgets import Widget, widget_at
from scottfu.editor.ui.workspace import Workspace
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Vec
from scottfu.input.actions import Action, Click, Input, Interrupted, Point, Press, Release
from scottfu.input.mouse import is_a_click
from scottfu.input.touch import Dragging
from scottfu.screens.stack import Scene, Services

_AUTOSAVE_EVERY_TICKS = TICKS_PER_SECOND
_SECONDS_A_FRAME = 0.011
"""For the editor, and for the work that goes on behind it. The last step may run over."""
_LEAST_SHARE = 0.25
"""Of the time that drawing takes, for that work, on a machine that has none to spare."""
_SECONDS_WHILE_CHANGING, _SECONDS_FOR_A_SURPRISE = 0.001, 0.003
"""Such a frame may take longer to draw than the last did."""
_TICKS_A_ZOOM = 4
"""A touchpad sends the steps of a wheel far faster than a finger turns one."""
_SCROLL_PIXELS = 120
_EDGE, _EDGE_SCROLL = 24, 12
_SCROLLS = {Action.MENU_LEFT: -1, Action.MENU_UP: -1, Action.MENU_RIGHT: 1, Action.MENU_DOWN: 1}


class Editor(Scene):
    """The editor's scene: routes the mouse and keys to its `Workspace`, and has that drawn."""

    dragging = Dragging.GRABS

    def __init__(
        self,
        services: Services,
        draft: Draft,
        painter: LevelPainter,
        new_seed: Callable[[], int],
        saver: Saver | None = None,
    ) -> None:
        """Without a `saver`, the level has a file of its own."""
        super().__init__(services)
        saver = saver or DraftSaver(services, draft, self.leave)
        self.workspace = Workspace(services, draft, painter, new_seed, saver)
        self.bench, self.view = self.workspace.bench, self.workspace.view
        self._display = Display(self.workspace, painter)
        self._pressed_at = self.workspace.pointer
        self._shortcuts = shortcuts(self.workspace)
        self._follow: Callable[[], None] | None = None
        """What the mouse drags, if it is not something in the level."""
        self._carrying = False
        """With toggles: the drag goes on until the next click."""
        self._grabbed: Vec | None = None
        """The spot that the middle button holds."""
        self._buttons: tuple[object, list[Widget]] = None, []
        self._may_zoom_at = 0
        self._drawn_in = 0.0
        self._began_at: float | None = None
        """This frame's first tick."""
        self._has_worked = False

    def widgets(self) -> list[Widget]:
        """Those that can be clicked."""
        chooser = self.workspace.form.chooser
        return list(chooser.widgets()) if chooser else self._panes()

    def resume(self) -> None:
        self.audio.ducked = True
        self._let_go()

    def close(self) -> None:
        self.workspace.saver.autosave()

    def handle(self, event: Input) -> None:
        workspace = self.workspace
        match event:
            case Point(place):
                workspace.pointer = place
            case Click(place) if self._carrying and self.bench.dragging:
                self.handle(Release(place))
                self._let_go()
            case Click(place):
                workspace.pointer = self._pressed_at = place
                self._click()
            case Release(place) if self._carrying and is_a_click(self._pressed_at, place):
                pass
            case Release(place):
                workspace.pointer = place
                self._follow_pointer()
                if workspace.palette_bar.dragged and workspace.spot:
                    self.bench.in_hand = None
                    self.bench.put_down(workspace.palette_bar.dragged, *workspace.spot)
                self._let_go()
            case Interrupted():
                self._let_go()
            case Press() if workspace.form.chooser:
                self._press_in_a_list(event)
            case Press(wheel=True):
                self._turn_wheel(_way_of(event))
            case Press():
                self._press(event)

    def update(self) -> None:
        # Not every frame is drawn once the editor is left alone, as it is while the bot plays.
        if self._has_worked or self._began_at is None:
            self._began_at, self._has_worked = perf_counter(), False
        bench, area, (across, down) = self.bench, viewport.AREA, self.workspace.pointer
        if bench.dragging and self.workspace.pointer != self._pressed_at:
            self.view.scroll(
                _EDGE_SCROLL * ((across > area.right - _EDGE) - (across < area.left + _EDGE))
            )
            self.view.climb(
                _EDGE_SCROLL * ((down < area.top + _EDGE) - (down > area.bottom - _EDGE))
            )
        if not self.services.controls.is_down("mouse_middle"):
            self._grabbed = None
        elif self._grabbed:
            self.view.hold(self._grabbed, self.workspace.pointer)
        self.view.update(bench.layout)
        # Once a tick, since a mouse may report many moves in one.
        self._follow_pointer()
        self.workspace.palette_bar.update()
        self.audio.music(bench.draft.track_id(bench.level.music))
        if self.age % _AUTOSAVE_EVERY_TICKS == 0 and not bench.dragging:
            self.workspace.saver.autosave()
            bench.clipboard.refresh()

    def load_step(self) -> bool:
        """A frame's worth at once, since the editor may have more time to spare than a menu."""
        if self._has_worked:
            return False
        self._has_worked, now = True, perf_counter()
        spare = (self._began_at or now) + _SECONDS_A_FRAME - self._drawn_in - now
        if self._display.is_steady:
            until = now + max(spare, self._drawn_in * _LEAST_SHARE)
        elif spare > _SECONDS_FOR_A_SURPRISE:
            until = now + _SECONDS_WHILE_CHANGING
        else:
            return False
        worked = going = self.work_step(may_be_long=self._display.is_at_rest)
        while going and perf_counter() < until:
            going = self.work_step(may_be_long=False)
        return worked

    def work_step(self, *, may_be_long: bool = True) -> bool:
        """Scenery, the search for mistakes and the bot's game all go on behind the editor."""
        bench, play = self.bench, self.workspace.test_play
        # A frame that shows a change has enough to do.
        settled = not bench.dragging and bench.layout is self._display.drawn
        return (
            (settled and bench.judge.step(bench.layout))
            or self._display.backdrops.load_step()
            or (settled and (may_be_long or not play.is_setting_up) and play.step())
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        start = perf_counter()
        self._display.draw(canvas, self._panes(), self.age + blend)
        self._drawn_in, self._began_at, self._has_worked = perf_counter() - start, None, False

    def _panes(self) -> list[Widget]:
        workspace = self.workspace
        drawer = workspace.plot if workspace.test_play.plot_is_open else workspace.palette_bar
        panes = (drawer, workspace.panel, workspace.verdict)
        return [
            *self._toolbar(),
            *zoom_buttons(workspace),
            *(w for e in panes for w in e.widgets()),
        ]

    def _toolbar(self) -> list[Widget]:
        bench, saver = self.bench, self.workspace.saver
        draft = bench.draft
        state = (
            saver.saved,
            draft.changed,
            draft.file,
            draft.can_undo,
            draft.can_redo,
            bench.snapping,
        )
        if state != self._buttons[0]:
            self._buttons = state, list(toolbar(self.workspace))
        return self._buttons[1]

    def _let_go(self) -> None:
        self._follow, self._carrying = None, False
        self.workspace.end_drag()

    def _press(self, press: Press) -> None:
        upright = Action.MENU_UP in press or Action.MENU_DOWN in press
        if run := self._shortcuts.get(chord := chord_of(press, self.services.controls)):
            if chord in REPEATING or not press.repeat:
                run()
        elif chord == "mouse_middle":
            self._grabbed = self.workspace.spot
        elif upright and self.view.highest(self.bench.layout):
            self.view.climb(-_way_of(press) * _SCROLL_PIXELS)
        elif not press.ctrl:
            self.view.scroll(_way_of(press) * _SCROLL_PIXELS)

    def _press_in_a_list(self, press: Press) -> None:
        form = self.workspace.form
        if form.chooser and press.wheel:
            form.chooser.turn(_way_of(press))
        elif chord_of(press, self.services.controls) in ("escape", "pad_east", "mouse_right"):
            form.chooser = None

    def _turn_wheel(self, way: int) -> None:
        workspace, pointer = self.workspace, self.workspace.pointer
        if palette_bar.AREA.contains(pointer) and not workspace.test_play.plot_is_open:
            workspace.palette_bar.turn(way)
        elif verdict.AREA.contains(pointer):
            workspace.verdict.turn(way)
        elif panel.AREA.contains(pointer):
            workspace.panel.turn(way)
        elif self._shift_is_down or not workspace.spot:
            self.view.scroll(way * _SCROLL_PIXELS)
        elif self.age >= self._may_zoom_at:
            self._may_zoom_at = self.age + _TICKS_A_ZOOM
            workspace.zoom(-way)

    @property
    def _shift_is_down(self) -> bool:
        return self.services.controls.is_down("lshift", "rshift")

    def _click(self) -> None:
        workspace, bench, pointer = self.workspace, self.bench, self.workspace.pointer
        self._let_go()
        on_the_plot = workspace.test_play.plot_is_open and GRAPH.contains(pointer)
        if widget := widget_at(self.widgets(), pointer):
            if widget.enabled:
                self.audio.play("menu_move")
                widget.run()
        elif workspace.form.chooser:
            workspace.form.chooser = None
        elif is_on_scrollbar(self.view, bench.layout, pointer):
            self._follow = lambda: climb_to(self.view, bench.layout, workspace.pointer)
        elif workspace.spot and workspace.aim:
            self.audio.play("stamp" if workspace.shoot() else "menu_deny", gain=0.6)
        elif spot := workspace.spot:
            before, selection = bench.level, bench.selection
            deselects = selection and not (bench.under(*spot) or bench.handle_at(*spot))
            bench.press(*spot, adding=self._shift_is_down)
            idle = bench.level is before and bench.selection == selection and not deselects
            self._carrying = (
                idle and self.services.controls.toggles().holds and not self._shift_is_down
            )
            self.audio.play("menu_move" if bench.level is before else "stamp", gain=0.6)
        elif on_the_plot or MAP.inflate(16, 8).contains(pointer):
            if on_the_plot and self.view.lens.squeezed:
                workspace.actual_size()
            minimap = Minimap(MAP, bench.layout)
            self._follow = lambda: self.view.centre_on(minimap.x_at(workspace.pointer[0]))

    def _follow_pointer(self) -> None:
        if self._follow:
            self._follow()
        else:
            self.bench.drag(*self.view.in_world(self.workspace.pointer))


def _way_of(press: Press) -> int:
    return sum(way for action, way in _SCROLLS.items() if action in press)
