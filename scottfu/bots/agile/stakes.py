"""What the things that a forecast shows are worth, in points of a counted enemy's health."""

from typing import NamedTuple

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.sight import is_counted, ticks_left
from scottfu.data.fighters import FighterKind, Role
from scottfu.data.moves import Attack, Stance, State
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.behaviours.blind_side import BlindSide, is_in_the_way
from scottfu.sim.ai.behaviours.gets_up import GetsUp, Lengthened
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.ai.behaviours.retaliates import Retaliates
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.fighters.grabs import can_grab
from scottfu.sim.units import fixed

_MINION = 0.45
"""His share of a counted enemy's worth, since another takes his place."""
_KNOCK_OUT = 1.5
_KNOCK_DOWN = 0.3
"""For each other counted enemy who is then faced without him."""
_RILING = 0.8
_A_BOSS_DAZED = 0.06
"""For each tick of it."""
_A_BOSS_IN_THE_WAY = 5.0
"""Of his own cargo: what it will do to him, by the odds that he stays there."""
_CATCH = 1.0
"""Of the attack that he no longer has to keep away from."""
_FULL_METER = 5.0
_DEBT = 1.0
"""For each point borrowed, which a blow would take before it is repaid."""
_DEBT_NEAR_THE_END = 4.0
_LOW_HEALTH = 2
_A_WEAPONS_USE = 0.8
_TICKS_PER_HEALTH = 34
"""How fast it expects to get through the counted enemies."""
_UNSEEN_HEALTH = 5
"""What it supposes a counted enemy who is off screen to have."""
_A_COUNT_LENGTHENED = 3.0
_ONE_BLOW = 2
_PROMISE_KEPT = 0.85
_BOWLED = 0.7
"""The share of those in its way that a thrown body tends to reach."""


class Promise(NamedTuple):
    """Damage that the hero has set up, by a chain or a hold, and the ticks that it will add."""

    damage: float = 0
    ticks: float = 0


_JUGGLE = Promise(damage=2, ticks=20)
"""What a jump after a launcher tends to add."""


class Stakes(NamedTuple):
    """How a fight stands, beyond what is in a forecast."""

    unseen: int = 0
    """Counted enemies who are up, but off screen."""
    patience: float = 1
    """It falls toward 0 while no counted enemy is hurt: minions and style then count for less."""

    def gain(self, start: Forecast, end: Forecast) -> float:
        gain = _CATCH * bool(end.catch)
        for before, after in zip(start.foes, end.foes, strict=True):
            if after.health < before.health:
                gain += self._worth_of_damage(before, after, end) * self._weight(after)
            elif phase_of(after) > phase_of(before):
                # The blow that won a phase has filled his health for the next.
                gain += before.health + _KNOCK_OUT
            elif not before.health and _times_lengthened(after) > _times_lengthened(before):
                gain += _A_COUNT_LENGTHENED * (before.count < self._ticks_to_finish(after, end))
            if after.kind.role is Role.BOSS and after.id in end.met:
                gain += _A_BOSS_DAZED * max(0, _dazed_for(after) - _dazed_for(before))
            if BlindSide.of(after.kind) and after.health >= before.health - _ONE_BLOW:
                now = is_in_the_way(end.world, after, end.hero)
                gain += _A_BOSS_IN_THE_WAY * (now - is_in_the_way(start.world, before, start.hero))
        means = _worth_of_his_means(end) - _worth_of_his_means(start)
        # A blow that does nothing is not worth making for the meter alone.
        gain += means if gain else min(0, means)
        if start.hero.weapon and not end.hero.weapon:
            gain -= start.hero.weapon.uses * _A_WEAPONS_USE
        return gain

    def promise(self, start: Forecast, end: Forecast, wait: int, *, chains: bool) -> Promise:
        """The best that he could go on to do to one enemy, after `wait` ticks."""
        hero, best = end.hero, Promise()
        for before, foe in zip(start.foes, end.foes, strict=True):
            if not foe.health or (foe.id not in end.met and foe.id != hero.partner):
                continue
            if chains and hero.attack and foe.id in hero.struck and foe.health < before.health:
                # One in armour is never launched, so there is nobody to jump after.
                barred = {hero.state, State.JUMP} if Armor.of(foe.kind) else {hero.state}
                chain = _chain(hero.kind, hero.attack, barred)
                best = max(best, self._kept(chain, foe, end))
            if hero.state == State.CATCH:
                best = max(best, self._kept(_strongest(hero.kind, Stance.CATCH), foe, end))
            held = foe.id == hero.partner and foe.state == State.HELD and foe.count > wait
            if held or (before.state != foe.state and _can_be_grabbed(end, foe, wait)):
                damage, ticks = self._kept(_strongest(hero.kind, Stance.HOLD), foe, end)
                best = max(best, Promise(damage + self._worth_of_bowling(foe, end), ticks))
        return best

    def should_wait(self, foe: Fighter, forecast: Forecast) -> bool:
        """Whether he is softened up, and best left standing until the others are too."""
        return foe.health <= _ONE_BLOW and self._worth_of_felling(foe, forecast) < 0

    def _kept(self, promise: Promise, foe: Fighter, end: Forecast) -> Promise:
        damage = promise.damage
        if damage >= foe.health:
            damage = foe.health + self._worth_of_felling(foe, end)
        return promise._replace(damage=damage * self._weight(foe) * _PROMISE_KEPT)

    def _weight(self, foe: Fighter) -> float:
        return _MINION * self.patience if foe.kind.minion else 1

    def _worth_of_damage(self, before: Fighter, after: Fighter, end: Forecast) -> float:
        damage = before.health - after.health
        if not after.health:
            return damage + self._worth_of_felling(before, end, after.y)
        if not before.upright or after.upright:
            return damage
        others = sum(e.health > 0 and not e.kind.minion for e in end.foes if e is not after)
        return damage + _KNOCK_DOWN * others - _RILING * bool(Retaliates.of(after.kind))

    def _worth_of_felling(self, foe: Fighter, end: Forecast, height: int = 0) -> float:
        """It is a loss if he would be up again before the rest are down."""
        gets_up = GetsUp.of(foe.kind)
        if gets_up is None or not foe.in_fight or height < 0:
            return _KNOCK_OUT
        if not foe.kind.role.leads and any(e.kind.role.leads for e in end.foes):
            return 0
        count = gets_up.first_count + gets_up.longer_by * foe.falls
        in_time = self._ticks_to_finish(foe, end) <= count
        return _KNOCK_OUT if in_time else -_KNOCK_OUT * self.patience

    def _ticks_to_finish(self, but: Fighter, forecast: Forecast) -> int:
        health = sum(e.health for e in forecast.foes if is_counted(e) and e.id != but.id)
        return (health + self.unseen * _UNSEEN_HEALTH) * _TICKS_PER_HEALTH

    def _worth_of_bowling(self, thrown: Fighter, forecast: Forecast) -> float:
        """Of the better side to throw him to."""
        bowling, sides = forecast.world.tuning.bowling, [0.0, 0.0]
        for foe in forecast.foes:
            if bowling and foe is not thrown and foe.upright:
                damage = min(foe.health, bowling.damage)
                sides[foe.x > forecast.hero.x] += damage * self._weight(foe)
        return max(sides) * _BOWLED


def _worth_of_his_means(forecast: Forecast) -> float:
    """His meter, less his debt."""
    player, tuning = forecast.player, forecast.world.tuning
    meter = _FULL_METER * player.meter / (tuning.full_meter or 1)
    if not player.debt:
        return meter
    owed = player.debt - player.repaid / tuning.blows_per_health
    # Each point is riskier than the last, since it takes longer to repay.
    price = _DEBT_NEAR_THE_END if forecast.hero.health <= _LOW_HEALTH else _DEBT
    return meter - price * owed * (1 + owed / forecast.hero.full_health * 2)


def _times_lengthened(foe: Fighter) -> int:
    return foe.recall(Lengthened).times


def _dazed_for(foe: Fighter) -> int:
    """Ticks for which he will be open to blows, and make none."""
    busy = foe.attack or foe.state in FREE or foe.untouchable or foe.animation.loops
    return 0 if busy else ticks_left(foe)


def _can_be_grabbed(forecast: Forecast, foe: Fighter, wait: int) -> bool:
    hero = forecast.hero
    gap = abs(foe.x - hero.x) - fixed(forecast.world.tuning.body_gap)
    walk = gap / fixed(hero.kind.walk_speed)
    return wait + walk < ticks_left(foe) and can_grab(forecast.world, hero, foe)


def _strongest(kind: FighterKind, stance: Stance) -> Promise:
    moves = kind.moves.get(stance, {}).values()
    ends = (Promise(kind.attacks[move].damage, kind.animations[move].ticks) for move in moves)
    return max(ends, default=Promise())


def _chain(kind: FighterKind, attack: Attack, used: set[str]) -> Promise:
    """The most that its follow-ups do, each once, and in how many more ticks."""
    best = Promise()
    for move in attack.follow_ups.values():
        if move in used:
            continue
        if move == State.JUMP:
            best = max(best, _JUGGLE)
        elif move in kind.attacks:
            following = kind.attacks[move]
            damage, more = _chain(kind, following, used | {move})
            more += kind.animations[move].ticks - (attack.recovery or 0)
            best = max(best, Promise(following.damage + damage, more))
    return best
