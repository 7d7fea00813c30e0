"""The dialog that offers to go on from a checkpoint or the start, once the lives have run out."""

from collections.abc import Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, later, ngettext
from scottfu.screens.dialogs import Dialog
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.stack import Services
from scottfu.sim.world import World
from scottfu.ui.menu import MenuButton
from scottfu.ui.showcase import showcase
from scottfu.view.fighters.costumes import costumes_in

_STAGE = (640, 270)
_GROUND = 250
_HORIZON = _GROUND - 24
_PITCH = 120


class ContinueOffer(Dialog):
    """Shows the heroes waiting at the checkpoint, and says what going on from there costs."""

    content_height = _STAGE[1]
    dozes_after = None

    def __init__(self, services: Services, world: World, buttons: Sequence[MenuButton]) -> None:
        stop = world.progress.stop
        name = world.plan.stops[stop].name if stop else world.stage.level.name
        checkpoint = world.stage.words(name)
        # Translators: Under "CONTINUE?". The checkpoint is the name of a place, such as "The Park".
        detail = later(
            lambda: ngettext(
                "From {checkpoint}, with {count} life and your score at zero.",
                "From {checkpoint}, with {count} lives and your score at zero.",
                world.tuning.lives,
                checkpoint=checkpoint,
            )
        )
        super().__init__(services, N_("CONTINUE?"), detail, buttons)
        self._heroes = costumes_in(world)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        stage, sheets = Rect.at(area.center, _STAGE, "center"), self.sheet_cache
        left, ground = stage.centerx - _PITCH * len(self._heroes) // 2, stage.top + _GROUND
        with showcase(canvas, stage, _HORIZON):
            sheets.clip("props", "checkpoint_lit").looped(self.age).draw(canvas, left, ground)
            for place, hero in enumerate(self._heroes, 1):
                drawing = hero.clip(sheets, "stand").looped(self.age)
                draw_standing(canvas, sheets, drawing, (left + place * _PITCH, ground))
