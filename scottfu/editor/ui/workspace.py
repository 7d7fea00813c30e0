"""The state of the editor's interface, and the commands that its buttons and keys run."""

from collections.abc import Callable
from functools import partial

from scottfu.data.level_format import MOST_VARIANTS, Level, Variant
from scottfu.data.reader.problems import Place
from scottfu.data.rules import load_rules
from scottfu.editor.model import casting
from scottfu.editor.model.clipboard import Clipboard
from scottfu.editor.model.draft import Draft
from scottfu.editor.model.edits import retyped
from scottfu.editor.model.field import Aim, Edit, Field
from scottfu.editor.model.pasting import Paste
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui import viewport
from scottfu.editor.ui.enemy_form import EnemyForm
from scottfu.editor.ui.form import Form
from scottfu.editor.ui.icons import Icons
from scottfu.editor.ui.painter import LevelPainter
from scottfu.editor.ui.palette_bar import PaletteBar
from scottfu.editor.ui.panel import PropertyPanel
from scottfu.editor.ui.plot import Plot
from scottfu.editor.ui.saving import Saver
from scottfu.editor.ui.test_play import TestPlay
from scottfu.editor.ui.verdict import VerdictPanel
from scottfu.gfx.geometry import Rect, Vec
from scottfu.language import N_, later, ngettext
from scottfu.screens.stack import Services

_INTO_THE_VIEW = 80


class Workspace:
    """The editor's panes, the mouse's position, and the commands that need more than the model."""

    def __init__(
        self,
        services: Services,
        draft: Draft,
        painter: LevelPainter,
        new_seed: Callable[[], int],
        saver: Saver,
    ) -> None:
        self._services, self._painter = services, painter
        self.bench = Workbench(draft, Clipboard(services.data.levels.clipboard), self._tell)
        self.view = viewport.Viewport()
        self.icons = Icons(painter, draft.rules)
        self.palette_bar = PaletteBar(self.bench, self.icons)
        self.form = Form(services, self._apply, self._take_aim, _retyped)
        self.panel = PropertyPanel(self.bench, self.form, self._open_settings)
        self.test_play = TestPlay(services, self.bench, painter, new_seed, self._go_to)
        self.verdict = VerdictPanel(self.bench, self.form, self.test_play, self._go_to)
        self.plot = Plot(self.test_play)
        self.saver = saver
        self.pointer = (-1, -1)
        self._aimed: tuple[Aim, Level, frozenset[Place]] | None = None
        self.view.centre_on(draft.level.start)
        self.view.update(self.bench.layout)

    @property
    def spot(self) -> Vec | None:
        """Where in the level the mouse is."""
        inside = viewport.AREA.contains(self.pointer) and not self.form.chooser
        return self.view.in_world(self.pointer) if inside else None

    @property
    def aim(self) -> Aim | None:
        """What the next click in the level chooses. Any edit or other selection calls it off."""
        if (
            self._aimed
            and self._aimed[1] is self.bench.level
            and self._aimed[2] is self.bench.selection
        ):
            return self._aimed[0]
        self._aimed = None
        return None

    def aimed_at(self) -> Place | None:
        """A face stands for its fight."""
        under = self.bench.under(*self.spot) if self.spot else None
        return under[:2] if under and len(under) > 1 else None

    def shoot(self) -> bool:
        """Chooses the thing under the mouse, and says whether it would do."""
        aim, place = self.aim, self.aimed_at()
        if not (options := aim.options_at(place) if aim and place else []):
            return False
        self._aimed = None
        if len(options) == 1:
            self.form.take(options[0])
        else:
            self.form.offer(options, Rect(*self.pointer, 120, 0))
        return True

    def zoom(self, way: int) -> None:
        """About the mouse, if it is over the level."""
        self.view.zoom_by(
            way, self.bench.layout, self.pointer if self.spot else viewport.AREA.center
        )
        self.bench.lens = self.view.lens

    def fit(self) -> None:
        self.view.fit(self.bench.layout)
        self.bench.lens = self.view.lens

    def actual_size(self) -> None:
        self.view.actual_size(self.bench.layout)
        self.bench.lens = self.view.lens

    def play(self) -> None:
        self.end_drag()
        self.saver.autosave()
        x = self.spot[0] if self.spot else self.view.left + _INTO_THE_VIEW * bool(self.view.left)
        self.test_play.play_from(max(0, round(x)))

    def run_bot(self) -> None:
        self.end_drag()
        self.test_play.run_bot()

    def back_out(self) -> None:
        self.end_drag()
        if self.aim:
            self._aimed = None
        elif self.bench.in_hand or self.bench.selection:
            self.deselect()
        elif self.test_play.plot_is_open:
            self.test_play.toggle_plot()
        else:
            self.saver.leave()

    def deselect(self) -> None:
        self.bench.in_hand = self.bench.selected = None

    def toggle_snapping(self) -> None:
        self.bench.snapping = not self.bench.snapping

    def erase(self) -> None:
        """Deletes what is under the mouse or, if nothing is, drops what is in hand."""
        if self.aim:
            self._aimed = None
        elif isinstance(self.bench.in_hand, Paste) or not (
            self.spot and self.bench.rub_out(*self.spot)
        ):
            self.bench.in_hand = None

    def paste(self) -> None:
        self.bench.paste(*self.spot or self.view.in_world(viewport.AREA.center))

    def end_drag(self) -> None:
        self.palette_bar.dragged = None
        self.bench.release()

    def _go_to(self, place: Place) -> None:
        self.bench.selected, self.bench.in_hand = place, None
        area = self.bench.layout.areas[place]
        self.view.centre_on(area.middle[0], area.top)

    def _tell(self, notice: str) -> None:
        if notice not in self._services.data.notices:
            self._services.data.notices.append(notice)

    def _apply(self, edit: Edit) -> None:
        self.bench.change(edit(self.bench.level))

    def _take_aim(self, aim: Aim) -> None:
        self.bench.in_hand = None
        self._aimed = aim, self.bench.level, self.bench.selection

    # Translators: the buttons give an enemy's new settings to all of his kind, or only to those who
    # are selected.
    def _open_settings(self) -> None:
        level, rules, selection = self.bench.level, self.bench.rules, self.bench.selection
        if (kind := casting.common_kind(level, rules, selection)) is None:
            return

        def done(variant: Variant, *, for_all: bool = False) -> None:
            changed = casting.with_settings(level, rules, selection, variant, for_all=for_all)
            if len(changed.variants) > MOST_VARIANTS:
                self._tell(
                    later(
                        lambda: ngettext(
                            "A level can have {count} enemy of its own, and no more.",
                            "A level can have {count} enemies of its own, and no more.",
                            MOST_VARIANTS,
                        )
                    )
                )
            else:
                self.bench.change(changed)

        ways_out: dict[str, Callable[[Variant], None]] = {N_("OK"): done}
        if casting.has_others(level, kind, selection):
            ways_out = {N_("ALL LIKE HIM"): partial(done, for_all=True), N_("ONLY SELECTED"): done}
        variant = casting.variant_of(level, kind)
        form = EnemyForm(self._services, self._painter, load_rules(rules.name), variant, ways_out)
        self._services.stack.push(form, wipe=False)


def _retyped(field: Field, level: Level, text: str) -> Level:
    return retyped(level, (*field.owners[0], *field.place), text)
