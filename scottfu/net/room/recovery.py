"""Finds that a game has drifted from the host's, and puts his state in its place."""

import logging
from collections.abc import Callable

from scottfu.net.play.match import Match
from scottfu.net.protocol import messages
from scottfu.net.protocol.connection import LOST_AFTER_SECONDS
from scottfu.net.room import notices
from scottfu.session.session import Session

_log = logging.getLogger(__name__)


class Recovery:
    """While it is under way, the game stands still."""

    def __init__(self, post: Callable[[messages.Request], None], now: float) -> None:
        self._post, self._now = post, now
        self._asked_at: float | None = None
        self._drifted_by = 0
        """A tick of the whole game."""

    @property
    def is_under_way(self) -> bool:
        return self._asked_at is not None

    @property
    def has_failed(self) -> bool:
        return self._asked_at is not None and self._now - self._asked_at > LOST_AFTER_SECONDS

    def keep_time(self, now: float) -> None:
        self._now = now

    def check(self, match: Match) -> None:
        """Begins, if a checksum is not the host's."""
        tick = match.checksums.mismatch(match.agreed, has_ended=match.has_ended)
        if tick is not None:
            self.begin(match, tick)

    def begin(self, match: Match, tick: int) -> None:
        """Asks for the host's state."""
        tick, same = match.in_whole_game(tick), match.checksums.confirmed
        last_same = "never in this stage" if same is None else f"at {match.in_whole_game(same)}"
        _log.warning(
            "desync at tick %d (last in step %s): taking the host's state", tick, last_same
        )
        self._drifted_by, self._asked_at = tick, self._now
        self._post(messages.Desynced(tick))

    def finish(self, match: Match, hosts: Session, leg: int, tick: int) -> notices.Recovered:
        self._asked_at, before = None, match.world
        match.adopt(hosts, leg, tick)
        return notices.Recovered(self._drifted_by, match.world is not before)

    def cancel(self) -> None:
        self._asked_at = None
