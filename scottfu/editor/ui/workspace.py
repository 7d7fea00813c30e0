"""The state of the editor's interface, and the commands that its buttons and keys run."""

from collections.abc import Callable

from scottfu.data.reader.problems import Place
from scottfu.editor.model.draft import Draft
from scottfu.editor.model.edits import retyped
from scottfu.editor.model.field import Field
from scottfu.editor.model.layout import SKY
from scottfu.editor.model.trial import Report
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui import palette_bar, panel, viewport
from scottfu.editor.ui.dialogs import Naming
from scottfu.editor.ui.icons import Icons
from scottfu.editor.ui.painter import LevelPainter
from scottfu.editor.ui.saving import DraftSaver
from scottfu.editor.ui.test_play import TestPlay
from scottfu.screens.stack import Services

SCROLL_STEP = 80


class Workspace:
    """The editor's panes, the mouse's position, and the commands that need more than the model."""

    def __init__(
        self,
        services: Services,
        draft: Draft,
        painter: LevelPainter,
        new_seed: Callable[[], int],
        leave: Callable[[], None],
    ) -> None:
        self._services = services
        self.bench = Workbench(draft)
        self.view = viewport.Viewport(painter)
        self.icons = Icons(painter, draft.rules)
        self.palette_bar = palette_bar.PaletteBar(self.bench, self.icons)
        self.panel = panel.PropertyPanel(self.bench, self._type_into, self._go_to)
        self.test_play = TestPlay(services, self.bench, painter, new_seed, self._go_to)
        self.saver = DraftSaver(services, draft, leave)
        self.pointer = (-1, -1)
        self.dragging_map = False
        self.view.centre_on(draft.level.start)
        self.view.update(self.bench.layout)

    @property
    def spot(self) -> tuple[float, float] | None:
        """Where in the level the mouse is."""
        inside = viewport.AREA.contains(self.pointer)
        return self.view.in_world(self.pointer) if inside else None

    def play(self) -> None:
        self._prepare_test_play()
        x = self.spot[0] if self.spot else self.view.left + SCROLL_STEP * bool(self.view.left)
        self.test_play.play_from(round(x))

    def run_bot(self) -> None:
        self._prepare_test_play()
        self.test_play.run_bot(self._show_ending)

    def back_out(self) -> None:
        self.end_drag()
        if self.bench.in_hand or self.bench.selected:
            self.deselect()
        else:
            self.saver.leave()

    def deselect(self) -> None:
        self.bench.in_hand = self.bench.selected = None

    def toggle_snapping(self) -> None:
        self.bench.snapping = not self.bench.snapping

    def erase(self) -> None:
        """Deletes what is under the mouse or, if nothing is, drops the palette's selection."""
        if not (self.spot and self.bench.rub_out(*self.spot)):
            self.bench.in_hand = None

    def paste(self) -> None:
        if self.bench.clipboard:
            spot = self.spot or self.view.in_world(viewport.AREA.center)
            self.bench.put_down(self.bench.clipboard, *spot)

    def end_drag(self) -> None:
        self.dragging_map, self.palette_bar.dragged = False, None
        self.bench.release()

    def _prepare_test_play(self) -> None:
        self.end_drag()
        self.saver.autosave()

    def _go_to(self, place: Place) -> None:
        self.bench.selected, self.bench.in_hand = place, None
        area = self.bench.layout.areas[place]
        self.view.centre_on(area.middle[0], area.top if area.top > SKY else 0)

    def _type_into(self, field: Field) -> None:
        def done(name: str) -> None:
            self.bench.change(retyped(self.bench.level, field.place, name))

        naming = Naming(self._services, field.text(self.bench.level), done)
        self._services.stack.push(naming, wipe=False)

    def _show_ending(self, report: Report) -> None:
        self.deselect()
        self.view.centre_on(report.x)
