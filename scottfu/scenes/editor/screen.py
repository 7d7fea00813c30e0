"""The level editor's screen: hands the mouse and keys to a workbench, and shows the result."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from scottfu.content.level_format import Level
from scottfu.content.levels import Stage
from scottfu.content.problems import Place
from scottfu.content.rules import SCREEN_WIDTH, TICKS_PER_SECOND
from scottfu.desktop.actions import Action, Click, Input, Interrupted, Point, Press, Release
from scottfu.editing.draft import Draft
from scottfu.editing.fields import Field
from scottfu.editing.places import put
from scottfu.editing.rehearsal import world_from
from scottfu.editing.trial import Report, Trial
from scottfu.editing.workbench import Workbench
from scottfu.scenes.editor import display, panel, tray, viewport
from scottfu.scenes.editor.dialogs import BotAtWork, Naming
from scottfu.scenes.editor.filing import Filing
from scottfu.scenes.editor.icons import Icons
from scottfu.scenes.editor.painter import Painter
from scottfu.scenes.editor.rehearsal import Rehearsal
from scottfu.scenes.editor.shortcuts import chord_of
from scottfu.scenes.editor.strip_map import StripMap
from scottfu.scenes.editor.widgets import GO, Widget, lit
from scottfu.scenes.stack import Scene, Services
from scottfu.ui import plates

_KEPT_EVERY_TICKS = TICKS_PER_SECOND
_SCROLL = 80
_EDGE, _EDGE_SCROLL = 24, 8
_NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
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
        self.panel = panel.Panel(self.bench, self._type_into, self._go_to)
        self.pointer = (-1, -1)
        self._tried: tuple[Level, Report] | None = None
        self._painter, self._new_seed = painter, new_seed
        self._filing = Filing(services, draft, self.leave)
        self._on_the_map = False
        self._pressed_at = self.pointer
        self._shortcuts = self._list_shortcuts()
        self.view.centre_on(draft.level.start)
        self.view.update(draft.level.length)

    @property
    def report(self) -> Report | None:
        """The bot's game, for as long as the level is the one that it played."""
        return self._tried[1] if self._tried and self._tried[0] is self.bench.level else None

    @property
    def spot(self) -> tuple[float, float] | None:
        """Where in the level the mouse is."""
        inside = viewport.AREA.collidepoint(self.pointer)
        return self.view.in_world(self.pointer) if inside else None

    def widgets(self) -> list[Widget]:
        return [*self._toolbar(), *self.tray.widgets(), *self.panel.widgets()]

    def resume(self) -> None:
        self.audio.ducked = True
        self._let_go()

    def close(self) -> None:
        self._filing.keep()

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
            self._filing.keep()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        display.draw(canvas, self, self.age + blend)

    def _toolbar(self) -> Iterator[Widget]:
        bench, draft = self.bench, self.bench.draft

        def slot(left: int, width: int) -> pygame.Rect:
            return pygame.Rect(left, 6, width, 40)

        saved = draft.file is not None and not draft.changed
        where = f"Saved as {draft.file}" if saved else "Saves it under Custom levels. (Ctrl+S)"
        yield Widget("← BACK", slot(6, 104), self._filing.leave, "Leaves the editor. (Esc)")
        finish = plates.HOT if draft.changed else plates.DARK
        yield Widget("SAVED" if saved else "SAVE", slot(108, 96), self._filing.save, where, finish)
        yield Widget(
            "UNDO",
            slot(212, 88),
            bench.undo,
            "Takes back the last change. (Ctrl+Z)",
            enabled=draft.can_undo,
        )
        yield Widget(
            "REDO", slot(298, 88), bench.redo, "Does it again. (Ctrl+Y)", enabled=draft.can_redo
        )
        tip = "Lines things up on a grid. (G)"
        yield Widget("SNAP", slot(394, 88), self._toggle_snapping, tip, lit(bench.snapping))
        tip = "The level's name, setting, length and music."
        yield Widget("LEVEL", slot(480, 92), self._show_level, tip)
        tip = "Plays from the left of this view. Enter plays from the mouse."
        yield Widget("PLAY", slot(936, 110), self._play, tip, GO, size=22)
        tip = "The expert bot plays your level, and shows how far it got. (B)"
        yield Widget("CAN IT BE BEATEN?", slot(1046, 226), self._try_it, tip, plates.SELECTED)

    def _list_shortcuts(self) -> dict[str, Callable[[], object]]:
        bench, view = self.bench, self.view
        return {
            "escape": self._back_out,
            "pad_east": self._back_out,
            "return": self._play,
            "b": self._try_it,
            "g": self._toggle_snapping,
            "delete": bench.delete,
            "mouse_right": self._rub_out,
            "ctrl+s": self._filing.save,
            "ctrl+z": bench.undo,
            "ctrl+y": bench.redo,
            "ctrl+shift+z": bench.redo,
            "ctrl+c": bench.copy,
            "ctrl+x": bench.cut,
            "ctrl+v": self._paste,
            "ctrl+d": bench.duplicate,
            "home": lambda: view.centre_on(0),
            "end": lambda: view.centre_on(bench.level.length),
            "pageup": partial(view.scroll, -SCREEN_WIDTH),
            "pagedown": partial(view.scroll, SCREEN_WIDTH),
            **{f"shift+{key}": partial(bench.nudge, *way) for key, way in _NUDGES.items()},
        }

    def _press(self, press: Press) -> None:
        way = sum(way for action, way in _SCROLLS.items() if action in press)
        if run := self._shortcuts.get(chord_of(press)):
            run()
        elif press.wheel and tray.AREA.collidepoint(self.pointer):
            self.tray.turn(way)
        elif press.wheel and panel.MISTAKES.collidepoint(self.pointer):
            self.panel.turn(way)
        elif not press.ctrl:
            self.view.scroll(way * _SCROLL)

    def _click(self) -> None:
        self._let_go()
        if spot := self.spot:
            before = self.bench.level
            self.bench.press(*spot)
            self.audio.play("menu_move" if self.bench.level is before else "stamp", gain=0.6)
        elif display.MAP.inflate(16, 8).collidepoint(self.pointer):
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

    def _back_out(self) -> None:
        self._let_go()
        if self.bench.in_hand or self.bench.selected:
            self._show_level()
        else:
            self._filing.leave()

    def _show_level(self) -> None:
        self.bench.in_hand = self.bench.selected = None

    def _toggle_snapping(self) -> None:
        self.bench.snapping = not self.bench.snapping

    def _rub_out(self) -> None:
        """With nothing under the mouse, it empties the hand."""
        if not (self.spot and self.bench.rub_out(*self.spot)):
            self.bench.in_hand = None

    def _paste(self) -> None:
        if self.bench.clipboard:
            spot = self.spot or self.view.in_world(viewport.AREA.center)
            self.bench.put_down(self.bench.clipboard, *spot)

    def _go_to(self, place: Place) -> None:
        self.bench.selected, self.bench.in_hand = place, None
        self.view.centre_on(self.bench.layout.areas[place].middle[0])

    def _type_into(self, field: Field) -> None:
        def done(name: str) -> None:
            self.bench.change(put(self.bench.level, field.place, name))

        naming = Naming(self.services, field.text(self.bench.level), done)
        self.services.stack.push(naming, wipe=False)

    def _is_playable(self) -> bool:
        """If not, it goes to the first mistake."""
        self._let_go()
        self._filing.keep()
        if mistakes := self.bench.mistakes:
            self.audio.play("menu_back")
            if (notice := f"Fix this first. {mistakes[0].text}.") not in self.services.data.notices:
                self.services.data.notices.append(notice)
            if mistakes[0].place:
                self._go_to(mistakes[0].place)
        return not mistakes

    def _play(self) -> None:
        if self._is_playable():
            x = self.spot[0] if self.spot else self.view.left + _SCROLL * bool(self.view.left)
            world = world_from(self.bench.layout, round(x), self._new_seed())
            self.services.stack.push(Rehearsal(self.services, world, self._painter.scenery))

    def _try_it(self) -> None:
        def done(report: Report) -> None:
            self._tried = self.bench.level, report
            self._show_level()
            self.view.centre_on(report.x)
            self.audio.play("wave_clear" if report.ending == "won" else "menu_back")

        if self._is_playable():
            trial = Trial(Stage(self.bench.level, self.bench.rules))
            self.services.stack.push(BotAtWork(self.services, trial, done), wipe=False)
