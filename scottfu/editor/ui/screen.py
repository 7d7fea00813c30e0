"""The level editor's screen: hands the mouse and keys to a workbench, and shows the result."""

from collections.abc import Callable

from scottfu.data.reader.problems import Place
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.draft import Draft
from scottfu.editor.model.fields import Field
from scottfu.editor.model.places import put
from scottfu.editor.model.trial import Report
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui import display, panel, tray, viewport
from scottfu.editor.ui.dialogs import Naming
from scottfu.editor.ui.filing import Filing
from scottfu.editor.ui.icons import Icons
from scottfu.editor.ui.painter import Painter
from scottfu.editor.ui.shortcuts import REPEATING, chord_of, shortcuts
from scottfu.editor.ui.strip_map import StripMap
from scottfu.editor.ui.test_play import TestPlay
from scottfu.editor.ui.toolbar import toolbar
from scottfu.editor.ui.widgets import Widget
from scottfu.gfx.canvas import Canvas
from scottfu.input.actions import Action, Click, Input, Interrupted, Point, Press, Release
from scottfu.screens.stack import Scene, Services

_KEPT_EVERY_TICKS = TICKS_PER_SECOND
_SCROLL = 80
_EDGE, _EDGE_SCROLL = 24, 8
_SCROLLS = {Action.MENU_LEFT: -1, Action.MENU_UP: -1, Action.MENU_RIGHT: 1, Action.MENU_DOWN: 1}


class Editor(Scene):
    def __init__(
        self, services: Services, draft: Draft, painter: Painter, new_seed: Callable[[], int]
    ) -> None:
        super().__init__(services)
        self.bench = Workbench(draft)
        self.view = viewport.Viewport(painter)
        self.icons = Icons(painter, draft.rules)
        self.tray = tray.Tray(self.bench, self.icons)
        self.panel = panel.PropertyPanel(self.bench, self._type_into, self._go_to)
        self.pointer = (-1, -1)
        self.test_play = TestPlay(services, self.bench, painter, new_seed, self._go_to)
        self.filing = Filing(services, draft, self.leave)
        self._on_the_map = False
        self._pressed_at = self.pointer
        self._shortcuts = shortcuts(self)
        self.view.centre_on(draft.level.start)
        self.view.update(draft.level.length)

    @property
    def spot(self) -> tuple[float, float] | None:
        """Where in the level the mouse is."""
        inside = viewport.AREA.contains(self.pointer)
        return self.view.in_world(self.pointer) if inside else None

    def widgets(self) -> list[Widget]:
        return [*toolbar(self), *self.tray.widgets(), *self.panel.widgets()]

    def resume(self) -> None:
        self.audio.ducked = True
        self._let_go()

    def close(self) -> None:
        self.filing.keep()

    def handle(self, event: Input) -> None:
        match event:
            case Point(place):
                self.pointer = place
                self._follow_pointer()
            case Click(place):
                self.pointer = self._pressed_at = place
                self._click()
            case Release(place):
                self.pointer = place
                if self.tray.lifted and self.spot:
                    self.bench.in_hand = None
                    self.bench.put_down(self.tray.lifted, *self.spot)
                self._let_go()
            case Interrupted():
                self._let_go()
            case Press():
                self._press(event)

    def update(self) -> None:
        bench, area, across = self.bench, viewport.AREA, self.pointer[0]
        if bench.dragging and self.pointer != self._pressed_at:
            way = (across > area.right - _EDGE) - (across < area.left + _EDGE)
            self.view.scroll(way * _EDGE_SCROLL)
        before = self.view.left
        self.view.update(bench.level.length)
        if self.view.left != before and bench.dragging:
            self._follow_pointer()
        self.tray.update()
        self.audio.music(bench.level.music)
        if self.age % _KEPT_EVERY_TICKS == 0 and not bench.dragging:
            self.filing.keep()

    def draw(self, canvas: Canvas, blend: float) -> None:
        display.draw(canvas, self, self.age + blend)

    def play(self) -> None:
        self._set_work_aside()
        x = self.spot[0] if self.spot else self.view.left + _SCROLL * bool(self.view.left)
        self.test_play.play_from(round(x))

    def try_it(self) -> None:
        self._set_work_aside()
        self.test_play.send_bot(self._show_ending)

    def back_out(self) -> None:
        self._let_go()
        if self.bench.in_hand or self.bench.selected:
            self.show_level()
        else:
            self.filing.leave()

    def show_level(self) -> None:
        self.bench.in_hand = self.bench.selected = None

    def toggle_snapping(self) -> None:
        self.bench.snapping = not self.bench.snapping

    def rub_out(self) -> None:
        """With nothing under the mouse, it empties the hand."""
        if not (self.spot and self.bench.rub_out(*self.spot)):
            self.bench.in_hand = None

    def paste(self) -> None:
        if self.bench.clipboard:
            spot = self.spot or self.view.in_world(viewport.AREA.center)
            self.bench.put_down(self.bench.clipboard, *spot)

    def _press(self, press: Press) -> None:
        way = sum(way for action, way in _SCROLLS.items() if action in press)
        if run := self._shortcuts.get(chord := chord_of(press, self.services.controls)):
            if chord in REPEATING or not press.repeat:
                run()
        elif press.wheel and tray.AREA.contains(self.pointer):
            self.tray.turn(way)
        elif press.wheel and panel.MISTAKES.contains(self.pointer):
            self.panel.turn(way)
        elif not press.ctrl:
            self.view.scroll(way * _SCROLL)

    def _click(self) -> None:
        self._let_go()
        if spot := self.spot:
            before = self.bench.level
            self.bench.press(*spot)
            self.audio.play("menu_move" if self.bench.level is before else "stamp", gain=0.6)
        elif display.MAP.inflate(16, 8).contains(self.pointer):
            self._on_the_map = True
            self._follow_pointer()
        elif (widget := display.widget_at(self.widgets(), self.pointer)) and widget.enabled:
            self.audio.play("menu_move")
            widget.run()

    def _follow_pointer(self) -> None:
        if self._on_the_map:
            self.view.centre_on(StripMap(display.MAP, self.bench.layout).x_at(self.pointer[0]))
        else:
            self.bench.drag(*self.view.in_world(self.pointer))

    def _let_go(self) -> None:
        self._on_the_map, self.tray.lifted = False, None
        self.bench.release()

    def _set_work_aside(self) -> None:
        self._let_go()
        self.filing.keep()

    def _go_to(self, place: Place) -> None:
        self.bench.selected, self.bench.in_hand = place, None
        self.view.centre_on(self.bench.layout.areas[place].middle[0])

    def _type_into(self, field: Field) -> None:
        def done(name: str) -> None:
            self.bench.change(put(self.bench.level, field.place, name))

        naming = Naming(self.services, field.text(self.bench.level), done)
        self.services.stack.push(naming, wipe=False)

    def _show_ending(self, report: Report) -> None:
        self.show_level()
        self.view.centre_on(report.x)
