"""Which part of a session's history the instant replay shows."""

from collections.abc import Iterator
from typing import NamedTuple

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.session.highlights import Kind
from scottfu.session.session import Session
from scottfu.sim.snapshot import Outcome

BEFORE_A_FALL_TICKS = 15 * TICKS_PER_SECOND
AFTER_A_WIN_TICKS = 2 * TICKS_PER_SECOND
YOUNG_FIGHT_TICKS = 4 * TICKS_PER_SECOND
"""For so long the last fight's review may still be up, and that fight is the one meant."""


class Episode(NamedTuple):
    """A fight, or the last seconds before a life that was lost between fights."""

    start: int
    end: int
    outcome: Outcome | None
    """None for a fight that is still going on."""
    decided_at: int
    """The tick of the outcome, or else the end."""


def latest_episode(session: Session) -> Episode | None:
    """A level with no fights, such as Classic's, has none."""
    if not (session.replayable and session.world.plan.arenas):
        return None
    first = session.history.first_tick
    episodes = [each for each in _episodes(session) if first <= each.start < each.decided_at]
    if len(episodes) > 1:
        start, end, outcome, _ = episodes[-1]
        if outcome is None and end - start < YOUNG_FIGHT_TICKS:
            return episodes[-2]
    return episodes[-1] if episodes else None


def _episodes(session: Session) -> Iterator[Episode]:
    """None crosses a cut, where the scenery may change."""
    history, world = session.history, session.world
    moments = history.highlights.moments
    cuts = [each.tick for each in moments if each.kind is Kind.CUT]
    # A fight that has outlasted the history is shown from as far back as that goes.
    began = last_cut = history.first_tick

    def ending(start: int, tick: int, outcome: Outcome, afterward: int = 0) -> Episode:
        end = min(world.tick, tick + afterward, *(cut - 1 for cut in cuts if cut >= tick))
        return Episode(max(start, last_cut), end, outcome, min(tick, end))

    for tick, kind, in_fight, _, _ in moments:
        if kind is Kind.CUT:
            last_cut = tick
        elif kind is Kind.FIGHT_BEGAN:
            began = tick
        elif kind is Kind.FIGHT_WON:
            yield ending(began, tick, Outcome.VICTORY, AFTER_A_WIN_TICKS)
        elif kind is Kind.LIFE_LOST and not in_fight:
            yield ending(tick - BEFORE_A_FALL_TICKS, tick, Outcome.DEFEAT)
    if world.arena:
        yield Episode(began, world.tick, world.outcome, world.tick)
