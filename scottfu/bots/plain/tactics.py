"""What a player who understands the game does, given how things seem to stand."""

from scottfu.bots.plain.guess import Foe, Guess
from scottfu.bots.sight import Sight, reach, wind_up
from scottfu.data.moves import Button, State
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.units import SUBUNITS

STAND_OFF = 25
"""How far outside his reach to stop and let a thug come."""
DUEL_MARGIN = 3
"""How far outside a boss's reach to wait."""
BAIT_PATIENCE = 4
"""Ticks, beyond the bot's own delay, to wait for a boss to take the bait."""
DUEL_ROOM = 60
"""How far off a thug has to be, beyond reach, to be ignored during a duel."""


class Tactics:
    """Classic's rules of thumb: strike as a thug walks into range, and bait a boss's punch."""

    def __init__(self, delay: int) -> None:
        self._patience = delay + BAIT_PATIENCE
        self._baited_at = -self._patience

    def decide(self, sight: Sight, now: Guess) -> Command:
        walkers = sorted(
            (foe for foe in now.foes if foe.kind.walk_speed), key=lambda foe: _danger_in(foe, now)
        )
        boss = min(
            (foe for foe in now.foes if not foe.kind.walk_speed),
            key=lambda foe: abs(foe.x - now.x),
            default=None,
        )
        if boss and _gap(boss, now) <= 0:
            return self._close_quarters(boss, now, sight.tick)
        for foe in walkers:
            if strike := _strike(foe, now):
                return strike
        if walkers and _gap(walkers[0], now) < (DUEL_ROOM if boss else STAND_OFF):
            return WAIT
        if sight.hero.health < now.hero.health and (pack := _safe_pack(sight, now)) is not None:
            return Command(toward(pack - now.x))
        return self._duel(boss, now, sight.tick) if boss else Command(sight.goal)

    def _duel(self, boss: Foe, now: Guess, tick: int) -> Command:
        """From outside his reach: draw his punch, then step in behind it."""
        ready_to_bait = not boss.busy and tick - self._baited_at >= self._patience
        if _gap(boss, now) > DUEL_MARGIN or _is_open(boss, now) or ready_to_bait:
            return Command(toward(boss.x - now.x))
        return WAIT

    def _close_quarters(self, boss: Foe, now: Guess, tick: int) -> Command:
        way = toward(boss.x - now.x)
        if _is_open(boss, now):
            return Command(way, Button.KICK)
        self._baited_at = tick
        return Command(-way)


def _gap(foe: Foe, now: Guess) -> float:
    return abs(foe.x - now.x) - reach(now.hero, State.PUNCH, foe.kind)


def _danger_in(foe: Foe, now: Guess) -> float:
    return foe.busy + max(0, _gap(foe, now)) / foe.kind.walk_speed


def _strike(foe: Foe, now: Guess) -> Command | None:
    """The attack, if any, that meets him just as he can be hit."""

    def lands(attack: str) -> bool:
        ticks = wind_up(now.hero, attack) + 1
        in_reach = foe.distance_after(ticks, now.x) <= reach(now.hero, attack, foe.kind)
        return in_reach and foe.untouchable < ticks

    way = toward(foe.x - now.x)
    if lands(State.PUNCH):
        return Command(way, Button.PUNCH)
    if lands(State.KICK) and foe.health > now.hero.attacks[State.PUNCH].damage:
        return Command(way, Button.KICK)
    return None


def _is_open(boss: Foe, now: Guess) -> bool:
    """His punch has gone by, and a kick begun now lands before his next one can."""
    if boss.swing_age is None:
        return False
    punch = boss.kind.animations[State.PUNCH]
    gone_by = punch.ticks_to(boss.kind.attacks[State.PUNCH].contact_frame + 1)
    return gone_by <= boss.swing_age < punch.ticks + boss.kind.rest


def _safe_pack(sight: Sight, now: Guess) -> float | None:
    """The nearest health pack with no enemy in the way."""

    def clear(pack: float) -> bool:
        way = toward(pack - now.x)
        return not any(
            0 <= (foe.x - now.x) * way <= abs(pack - now.x) + reach(now.hero, State.PUNCH, foe.kind)
            for foe in now.foes
        )

    items = sight.rules.things.items
    packs = (e.x / SUBUNITS for e in sight.pickups if e.kind in items and items[e.kind].heals)
    return min(filter(clear, packs), key=lambda pack: abs(pack - now.x), default=None)
