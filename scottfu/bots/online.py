"""Has bots play this computer's seats in an online game."""

from collections.abc import Callable

from scottfu.bots.autoplay import pick_perk
from scottfu.bots.sight import Bot, look
from scottfu.net.play.match import Match, Shown
from scottfu.net.protocol.packets import Presence
from scottfu.net.room.room import Room
from scottfu.session.decisions import Decision, WayOn
from scottfu.session.session import Status
from scottfu.sim.command import WAIT, Command
from scottfu.sim.world import World

_LOOKS_AGAIN_EVERY_TICKS = 16
"""In between, it does not see what a rollback has changed."""


class OnlineAutoplay:
    """A person allows for his input delay. A bot is shown the tick that its command is for."""

    def __init__(self, room: Room, bot_for: Callable[[int], Bot]) -> None:
        self._room, self._bot_for = room, bot_for
        self._shown: World | None = None
        self._bots: dict[int, Bot] = {}
        self._ahead: World | None = None
        self._ahead_tick = self._looked_at = 0
        self._has_voted = False

    def step(self) -> Shown:
        """In place of `Room.step`. It goes on to each next stage, and never plays again."""
        room, match = self._room, self._room.match
        if match is None:
            return Shown()
        if match.world is not self._shown:
            self._shown, self._bots, self._ahead, self._has_voted = match.world, {}, None, False
            room.presence = Presence.PLAYING
        shown = room.step(lambda seat: self._command(match, seat))
        if match.session.status is Status.STAGE_WON and not self._has_voted:
            self._has_voted = True
            room.requests.vote(Decision(WayOn.ADVANCE, pick_perk(match.session)))
        return shown

    def _command(self, match: Match, seat: int) -> Command:
        world = self._foresee(match, match.ledger.reach(seat))
        if world.outcome or not world.players[seat].seated:
            self._bots.pop(seat, None)
            return WAIT
        if seat not in self._bots:
            self._bots[seat] = self._bot_for(seat)
        return self._bots[seat].command(look(world, seat))

    def _foresee(self, match: Match, tick: int) -> World:
        is_fresh = self._looked_at <= match.tick < self._looked_at + _LOOKS_AGAIN_EVERY_TICKS
        if self._ahead is None or not is_fresh or self._ahead_tick > tick:
            self._ahead = match.world.copy()
            self._ahead_tick = self._looked_at = match.tick
        while self._ahead_tick < tick:
            self._ahead.step(*match.commands_at(self._ahead, self._ahead_tick))
            self._ahead_tick += 1
        return self._ahead
