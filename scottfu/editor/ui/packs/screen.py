"""The pack editor's screen."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scottfu.data.packs.pack import Pack
from scottfu.data.reader.problems import ContentError
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.mistakes import Mistake
from scottfu.editor.model.packs.draft import PackDraft, StageDraft
from scottfu.editor.ui.chrome import draw_widgets, history_buttons, toolbar_slot
from scottfu.editor.ui.commands import chord_of
from scottfu.editor.ui.labels import faint_print, write_label
from scottfu.editor.ui.packs.cover_page import CoverPage
from scottfu.editor.ui.packs.desk import VIEW, Desk
from scottfu.editor.ui.packs.enemy_page import EnemyPage
from scottfu.editor.ui.packs.media_pages import BackdropPage, MusicPage
from scottfu.editor.ui.packs.page import PANEL, Page
from scottfu.editor.ui.packs.panes import MISTAKES, Panes
from scottfu.editor.ui.packs.stage_page import StagePage
from scottfu.editor.ui.packs.stage_saver import StageSaver
from scottfu.editor.ui.packs.story_page import EndingPage, StoryPage
from scottfu.editor.ui.painter import LevelPainter
from scottfu.editor.ui.screen import Editor
from scottfu.editor.ui.status import draw_status
from scottfu.editor.ui.widgets import GO, Widget, lit, widget_at, widget_beyond
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, CYAN
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import (
    Action,
    Click,
    Input,
    Interrupted,
    Point,
    Press,
    Release,
)
from scottfu.input.mouse import is_a_click
from scottfu.input.touch import Dragging
from scottfu.language import N_, _
from scottfu.screens.dialogs import Question
from scottfu.screens.packs.labels import first_mistakes
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import shortened, write

_TAB, _NAME_AREA = Rect(8, 52, 182, 36), Rect(420, 6, 490, 40)
_STATE = Rect(304, 10, 112, 32)
_NAME = Style(26, CREAM)
_KEPT_EVERY_TICKS = TICKS_PER_SECOND
_WAYS = {
    Action.MENU_LEFT: (-1, 0),
    Action.MENU_RIGHT: (1, 0),
    Action.MENU_UP: (0, -1),
    Action.MENU_DOWN: (0, 1),
}


class PackOutlets(NamedTuple):
    """What can be done with a pack that has no mistakes."""

    play: Callable[[Pack], None]
    install: Callable[[Pack], None]
    export: Callable[[Pack], None]


class PackEditor(Scene):
    """A tab for each part of a pack. The arrows move the pointer, so a pad can work it too."""

    dragging = Dragging.GRABS

    def __init__(
        self,
        services: Services,
        draft: PackDraft,
        new_seed: Callable[[], int],
        outlets: PackOutlets,
    ) -> None:
        super().__init__(services)
        self.desk = desk = Desk(services, draft, LevelPainter(services.sheet_cache))
        self._new_seed, self._outlets = new_seed, outlets
        others = (StoryPage, EndingPage, EnemyPage, BackdropPage, MusicPage, CoverPage)
        self.pages: list[Page] = [StagePage(desk, self._open_stage), *(e(desk) for e in others)]
        self.page = self.pages[0]
        self._panes = Panes(desk, self._visit)
        self._seen = desk.work
        self._widgets: list[Widget] | None = None
        self._judged = desk.judge.mistakes
        self._pointer, self._by_arrows, self._dragging = (-1, -1), False, False
        self._picked_up_at: tuple[int, int] | None = None
        """With toggles, where the drag began that goes on until the next click."""
        self._shortcuts: dict[str, Callable[[], object]] = {
            "ctrl+z": draft.undo,
            "ctrl+y": draft.redo,
            "ctrl+shift+z": draft.redo,
            "ctrl+s": desk.keep,
        }

    def widgets(self) -> list[Widget]:
        """Those that can be clicked."""
        chooser = self.desk.form.chooser
        return list(chooser.widgets()) if chooser else self._own_widgets()

    def take_in(self, file: Path) -> None:
        """A level, a picture or a track has been dropped on the window, or chosen."""
        self.desk.form.chooser = None
        self._let_go()
        self._catch_up()
        if file.suffix.lower() == ".json":
            self.desk.take_level(file)
        else:
            self.desk.take_media(file, self.page.with_picture)

    def resume(self) -> None:
        self.audio.ducked = False
        self._let_go()

    def close(self) -> None:
        if self.desk.keep():
            self.desk.draft.file.tidy()
        self.desk.painter.forget_scenery()

    def leave(self) -> None:
        def lose_them() -> None:
            self.services.stack.pop()
            self.services.stack.pop()

        if self.desk.keep():
            super().leave()
        else:
            detail = N_("Your latest changes cannot be saved. Stay, and Export may still work.")
            question = Question(
                self.services, N_("LOSE THEM?"), detail, MenuButton(N_("LEAVE"), lose_them)
            )
            self.services.stack.push(question, wipe=False)

    def handle(self, event: Input) -> None:
        self._catch_up()
        match event:
            case Point(place):
                self._pointer, self._by_arrows = place, False
            case Click(place) if self._picked_up_at:
                self._picked_up_at = None
                self.handle(Release(place))
            case Click(place):
                self._pointer, self._by_arrows = place, False
                self._click()
            case Release(place) if self._picked_up_at and is_a_click(self._picked_up_at, place):
                pass
            case Release(place):
                self._pointer = place
                self._follow_pointer()
                self._let_go()
            case Interrupted():
                self._let_go()
            case Press():
                self._let_go()
                self._press(event)
                self._widgets = None

    def update(self) -> None:
        self._catch_up()
        self._follow_pointer()
        self.audio.music(self.page.music() if self.page.places else "map")
        if self.age % _KEPT_EVERY_TICKS == 0 and not self._dragging:
            self.desk.keep()

    def load_step(self) -> bool:
        desk = self.desk
        return not self._dragging and (
            desk.backgrounds.load_step() or desk.judge.step() or desk.thumbnails.load_step()
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        widgets, chooser, page = self._own_widgets(), self.desk.form.chooser, self.page
        self.draw_wallpaper(canvas)
        name = shortened(self.desk.work.manifest.name.upper(), _NAME, _NAME_AREA.width)
        write(canvas, name, _NAME, _NAME_AREA.center, "center")
        if self.desk.draft.file.path:
            state = _("Saved") if self.desk.draft.is_kept else _("Saving…")
            write_label(canvas, state, faint_print(), _STATE, centred=False)
        if page.places:
            page.draw(canvas, self.age + blend)
        else:
            page.draw_empty(canvas)
        self._panes.draw(canvas, page)
        hovered = draw_widgets(canvas, widgets, chooser, None if self._dragging else self._pointer)
        if hovered and self._by_arrows:
            canvas.rect(CYAN, hovered.area.inflate(6, 6), 3, radius=8)
        draw_status(canvas, hovered.tip if hovered else page.advice)

    def _own_widgets(self) -> list[Widget]:
        self._catch_up()
        if self._widgets is None:
            self._widgets = [*self._toolbar(), *self._panes.widgets(self.page)]
        return self._widgets

    def _catch_up(self) -> None:
        """With the pack as it is now. It turns to the page of whatever has been added."""
        desk = self.desk
        if desk.work is not self._seen:
            self._seen, self._widgets, desk.asked_for = desk.work, None, None
            for page in self.pages:
                count = len(page.places)
                if page.catch_up() and len(page.places) > count:
                    self.page = page
        if desk.judge.mistakes is not self._judged:
            self._judged, self._widgets = desk.judge.mistakes, None

    def _toolbar(self) -> Iterator[Widget]:
        draft, outlets = self.desk.draft, self._outlets
        yield Widget(
            N_("← BACK"), toolbar_slot(6, 104), self.leave, N_("Every change is kept. (Esc)")
        )
        yield from history_buttons(draft, 118, draft.undo, draft.redo)
        tip = N_("Plays the whole pack, story and all, and then comes back. Nothing is scored.")
        yield Widget(
            N_("PLAY"), toolbar_slot(922, 110), partial(self._use, outlets.play), tip, GO, size=22
        )
        tip = N_("Puts it on your own shelf, with saves and top tens.")
        yield Widget(
            N_("INSTALL"), toolbar_slot(1032, 114), partial(self._use, outlets.install), tip
        )
        tip = N_("Gives you the whole pack as one file, to keep or to send to a friend.")
        export = partial(self._use, outlets.export)
        yield Widget(N_("EXPORT"), toolbar_slot(1146, 126), export, tip, plates.SELECTED, size=22)
        for index, page in enumerate(self.pages):
            area, run = _TAB.move(index * (_TAB.width - 2), 0), partial(self._turn_to, page)
            yield Widget(page.title, area, run, page.advice, lit(page is self.page))

    def _turn_to(self, page: Page) -> None:
        self.page = page

    def _open_stage(self, index: int) -> None:
        desk = self.desk
        stage = StageDraft(desk.draft, index)
        saver = StageSaver(desk, stage, partial(self._use, self._outlets.export))
        self.services.stack.push(Editor(self.services, stage, desk.painter, self._new_seed, saver))

    def _visit(self, mistake: Mistake) -> None:
        for page in (each for each in self.pages if mistake.place in each.places):
            self._turn_to(page)
            page.select(page.places.index(mistake.place or ()))

    def _use(self, outlet: Callable[[Pack], None]) -> None:
        desk = self.desk
        self._catch_up()
        desk.keep()
        if mistakes := [each for each in desk.judge.finish() if not each.playable]:
            self._visit(mistakes[0])
            desk.refuse(N_("FIX THIS FIRST"), mistakes[0].sentence)
            return
        try:
            pack = desk.draft.build()
        except ContentError as error:
            desk.refuse(N_("FIX THIS FIRST"), first_mistakes(error))
        else:
            outlet(pack)

    def _click(self) -> None:
        self._let_go()
        self.desk.asked_for = None
        if widget := widget_at(self.widgets(), self._pointer):
            if widget.enabled:
                self.audio.play("menu_move")
                widget.run()
        elif self.desk.form.chooser:
            self.desk.form.chooser = None
        elif self.page.places and VIEW.contains(self._pointer):
            before = self.page.actor
            self.page.press(self._pointer)
            self._dragging = True
            again = before is not None and self.page.actor == before
            if again and self.services.controls.toggles().holds:
                self._picked_up_at = self._pointer
        self._widgets = None

    def _press(self, press: Press) -> None:
        form, chord = self.desk.form, chord_of(press, self.services.controls)
        way = next((way for action, way in _WAYS.items() if action in press), None)
        if chord in self._shortcuts and not form.chooser:
            self._shortcuts[chord]()
        elif way and press.wheel:
            self._turn_wheel(sum(way))
        elif way:
            if widget := widget_beyond(self.widgets(), self._pointer, way):
                self._pointer, self._by_arrows = widget.area.center, True
                self.audio.play("menu_move")
        elif Action.CONFIRM in press and self._by_arrows:
            self._click()
            self._let_go()
            if form.chooser:
                self._pointer = next(form.chooser.widgets()).area.center
        elif Action.BACK in press and form.chooser:
            form.chooser = None
        elif Action.BACK in press and chord != "mouse_right":
            self.leave()

    def _turn_wheel(self, way: int) -> None:
        page = self.page
        if chooser := self.desk.form.chooser:
            chooser.turn(way)
        elif PANEL.contains(self._pointer):
            self._panes.turn_sheet(way)
        elif MISTAKES.contains(self._pointer):
            self._panes.turn_mistake(way)
        elif 0 <= page.selected + way < len(page.places):
            page.select(page.selected + way)

    def _follow_pointer(self) -> None:
        if self._dragging:
            self.page.drag(self._pointer)

    def _let_go(self) -> None:
        self._dragging, self._widgets, self._picked_up_at = False, None, None
        self.desk.draft.settle()
