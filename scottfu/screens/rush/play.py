"""The play screen for one boss of a rush."""

from collections.abc import Sequence

from scottfu.data.boss_rush import ladder
from scottfu.gfx.canvas import Canvas
from scottfu.screens.play.play import Play
from scottfu.session.boss_rush import BossRush
from scottfu.sim.snapshot import Outcome
from scottfu.view.hud.rush_clock import draw_rush_clock


class RushPlay(Play):
    """It adds the clock, which makes way for a prompt."""

    best: Sequence[int] = ()
    """The splits to beat."""

    def draw_corner(self, canvas: Canvas, foot: int) -> int:
        rush, won = self.session.mode, self.world.outcome is Outcome.VICTORY
        assert isinstance(rush, BossRush)
        ticks, rungs = rush.clock(self.world), len(ladder())
        return draw_rush_clock(canvas, ticks, rush.rung, rungs, self.best, won=won, foot=foot)
