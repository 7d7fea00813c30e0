"""The play screen for one boss of a rush."""

from collections.abc import Sequence

from scottfu.data.boss_rush import ladder
from scottfu.gfx.canvas import Canvas
from scottfu.screens.play.play import Play
from scottfu.session.boss_rush import BossRush
from scottfu.sim.snapshot import Outcome
from scottfu.view.hud.rush_clock import draw_rush_clock

_ABOVE_A_PROMPT = 46


class RushPlay(Play):
    """It adds the clock, which makes way for a prompt."""

    best: Sequence[int] = ()
    """The splits to beat."""

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        rush, won = self.session.mode, self.world.outcome is Outcome.VICTORY
        if isinstance(rush, BossRush) and not self.world.freeze:
            shown = (each.slide for each in self.tutorial_prompts.states if each.showing)
            lift = round(_ABOVE_A_PROMPT * max(shown, default=0))
            ticks, rungs = rush.clock(self.world), len(ladder())
            draw_rush_clock(canvas, ticks, rush.rung, rungs, self.best, won=won, lift=lift)
