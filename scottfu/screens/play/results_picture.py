"""What any results screen has beside its figures."""

from collections.abc import Callable

from scottfu.data.progress import Progress
from scottfu.gfx.canvas import Canvas
from scottfu.screens.extras.mark import Mark, mark_of
from scottfu.screens.extras.next_goal import NextGoal
from scottfu.screens.party.scoreboard import draw_shares, shares_in
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Services
from scottfu.screens.stunt_doubles import draw_beside_results
from scottfu.sim.world import World
from scottfu.ui.aids import draw_veil

Backdrop = Callable[[Canvas, float], None]
"""Draws itself, at an age."""

_GOAL_AND_MARK, _BOTH_HIGH = ((24, 630), (24, 6)), ((24, 12), (24, 90))
_ABOVE_THE_FOOT = (24, 538)
_SHARES_FOOT = (332, 620)


class ResultsPicture:
    """A picture with each player's share, the next goal and the game's mark.

    The larger of them keep to its foot, since the jokes are at its top.
    """

    def __init__(
        self,
        services: Services,
        world: World,
        picture: str | Backdrop,
        start: Progress | None,
        *,
        won: bool,
    ) -> None:
        self.next_goal = NextGoal(services)
        self.marked = mark_of(start) if start else ""
        self.shares = shares_in(world)
        self.foot_is_taken = False
        """Whether something else lies where the next goal would."""
        self._sheet_cache, self._picture, self._won = services.sheet_cache, picture, won
        self._mark = Mark(services.sheet_cache, world.rule_changes)
        self._aids = services.aids
        self._roster = Roster.playing(world)

    def draw(self, canvas: Canvas, age: float) -> None:
        sheet_cache = self._sheet_cache
        if isinstance(self._picture, str):
            canvas.draw(self._roster.picture(sheet_cache, self._picture))
            for double in () if self.shares else self._roster.doubles[:1]:
                draw_beside_results(canvas, sheet_cache, double, age, won=self._won)
        else:
            self._picture(canvas, age)
        if self._aids().high_contrast:
            draw_veil(canvas, thin=True)
        draw_shares(canvas, sheet_cache, self.shares, _SHARES_FOOT, age)
        goal, mark = _GOAL_AND_MARK
        if self.foot_is_taken:
            goal, mark = _BOTH_HIGH if self.shares else (_ABOVE_THE_FOOT, mark)
        self.next_goal.draw(canvas, goal, rises=goal is _ABOVE_THE_FOOT)
        self._mark.draw(canvas, self.marked, mark)
