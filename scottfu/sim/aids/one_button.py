"""Chooses what a press of the one button does: whichever of the hero's inputs is worth most."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scottfu.data.aid_tuning import OneButton
from scottfu.data.moves import Button, Stance, State, Trait
from scottfu.data.rules import swing_with
from scottfu.sim.aids import strings
from scottfu.sim.aids.aided import Aided
from scottfu.sim.aids.foresight import HORIZON, Foresight, Hit, Outlook, Pose, ticks_until
from scottfu.sim.combat.boxes import area_at
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.effects.rebound import Rebound
from scottfu.sim.combat.effects.wield import Wield
from scottfu.sim.command import toward
from scottfu.sim.fighters import grabs, heroes
from scottfu.sim.fighters.fighter import HOLDING, ON_HIS_FEET, STUNNED, Fighter
from scottfu.sim.level import props
from scottfu.sim.state import WorldState
from scottfu.sim.units import approach, fixed

_BLOWS = (Button.PUNCH, Button.KICK)
_FEELS_THE_GROUND_EVERY = fixed(16)
_REBOUND_TICKS, _DRIFT = 30, fixed(8)
_LEAPS_TO_WITHIN = fixed(44)


class Choice(NamedTuple):
    """An input for this tick. With no `button`, he walks or steers toward a later one."""

    worth: int
    button: Button | None = None
    way: int = 0
    down: bool = False
    leaps_at: int | None = None


class Chooser:
    """For one hero, on one tick. A direction that his player holds is never gone against."""

    def __init__(self, world: WorldState, hero: Fighter, tuning: OneButton) -> None:
        self._world, self._hero, self._kind = world, hero, hero.kind
        self._tuning, self._worth = tuning, tuning.worth
        self._player, self._aided = world.players[hero.id], hero.recall(Aided)
        self._sight = Foresight(world, hero)
        held = self._player.command.move
        self._ways = (held,) if held else (hero.facing, -hero.facing)
        self._victim = None if hero.partner is None else world.fighters[hero.partner]

    def best(self) -> Choice | None:
        """None if nothing would land. Of two that are worth the same, the first."""
        return max(filter(None, self._choices()), key=lambda each: each.worth, default=None)

    def _choices(self) -> Iterator[Choice | None]:
        hero = self._hero
        if hero.attack:
            yield from self._cancels(hero.attack.follow_ups)
        elif hero.state in HOLDING:
            yield from self._in_a_hold()
        elif not hero.grounded:
            yield from self._in_the_air()
        elif self._is_time_for_the_super():
            yield Choice(0, Button.SUPER)
        elif hero.state == State.RUN:
            yield from (self._blow(m, b, hero.facing) for b, m in self._moves(Stance.RUN))
        elif hero.state == State.CATCH and (answers := self._moves(Stance.CATCH)):
            yield from (self._blow(move, button, hero.facing) for button, move in answers)
        elif hero.state in ON_HIS_FEET:
            for way in self._ways:
                yield from self._standing(way)

    def _moves(self, stance: Stance) -> list[tuple[Button, str]]:
        moves = self._kind.moves.get(stance, {})
        return [(each, moves[each]) for each in _BLOWS if each in moves]

    def _is_time_for_the_super(self) -> bool:
        if not 0 < self._world.tuning.full_meter <= self._player.meter:
            return False
        crowd = [each for each in self._sight.in_sight if not each.untouchable]
        return len(crowd) >= self._tuning.super_from or any(e.kind.role.leads for e in crowd)

    def _standing(self, way: int) -> Iterator[Choice | None]:
        hero, foe = self._hero, self._foe_ahead(way)
        body = heroes.body_underfoot(self._world, hero)
        over = dict(self._moves(Stance.OVER)) if body else {}
        armed = [(Button.PUNCH, swing_with(hero.weapon.kind))] if hero.weapon else None
        for button, move in armed or self._moves(Stance.STAND):
            yield self._after_stepping_in(move, button, way, foe)
        for button, move in self._moves(Stance.CROUCH):
            if button not in over:
                yield self._after_stepping_in(move, button, way, foe, down=True)
        if body and hero.way_to(body.x) == way:
            yield from (self._stamp(move, button, body) for button, move in over.items())
        if foe:
            yield self._grab(foe, way)
        if foe and (foe.combo or abs(foe.x - hero.x) <= fixed(self._tuning.leaps_within)):
            yield self._leap(foe)

    def _cancels(self, follow_ups: dict[Button, str]) -> Iterator[Choice | None]:
        hero = self._hero
        for button, move in follow_ups.items():
            if button is not Button.JUMP:
                yield self._with_him(move, button) if self._victim else self._blow(move, button)
            elif self._victim:
                yield self._leap_with(self._victim)
            else:
                yield from (self._leap(e) for e in self._sight.foes if e.id in hero.struck)
        if hero.grounded and not self._victim and (foe := self._foe_ahead(hero.facing)):
            yield self._grab(foe, hero.facing, after=ticks_until(hero, hero.animation.frames))

    def _in_a_hold(self) -> Iterator[Choice | None]:
        hero = self._hero
        if hero.state != State.CARRY_JUMP:
            for way in self._ways:
                stance = Stance.HOLD if way == hero.facing else Stance.HOLD_BACK
                yield from (self._with_him(m, b, way) for b, m in self._moves(stance))
            yield self._leap_with(self._victim) if self._victim else None
        elif self._aided.leaps_at is not None and hero.vy > 0:
            yield Choice(0, way=self._player.command.move)
        else:
            yield from (self._with_him(m, b) for b, m in self._moves(Stance.HOLD_AIR))

    def _in_the_air(self) -> Iterator[Choice | None]:
        """In a jump of his own, the player has chosen the moment, and perhaps some other aim."""
        if self._aided.leaps_at is None:
            yield from (self._blow(move, button) for button, move in self._moves(Stance.AIR))
        yield from (self._leap(e) for e in self._sight.foes if e.id == self._aided.leaps_at)

    def _foe_ahead(self, way: int) -> Fighter | None:
        return next((each for each in self._sight.foes if self._hero.way_to(each.x) == way), None)

    def _after_stepping_in(
        self, move: str, button: Button, way: int, foe: Fighter | None, *, down: bool = False
    ) -> Choice | None:
        hero, box = self._hero, self._sight.blow_of(move)[0]
        at_once = self._blow(move, button, way, down=down)
        body = foe and self._sight.body_of(foe, self._wind_up(move))
        if not (box and body):
            return at_once
        gap = min((body.left - hero.x) * way, (body.right - hero.x) * way) - fixed(box.front)
        if (steps := self._steps(gap, way, self._tuning.steps_in)) and (
            later := self._blow(move, None, way, steps)
        ):
            return at_once if at_once and at_once.worth >= later.worth else later
        return at_once

    def _steps(self, distance: int, way: int, most: int) -> list[Pose]:
        """None at all if it is too far, or there is a wall or a drop on the way."""
        hero, speed = self._hero, fixed(self._kind.walk_speed)
        ticks = -(-distance // speed)
        if not 0 < ticks <= most or hero.state == State.CATCH:
            return []
        clear = self._world.room(hero.x, hero.y, way, distance) == distance
        if not (clear and self._has_ground(hero.x + way * distance)):
            return []
        return [Pose(hero.x + way * speed * (each + 1), hero.y) for each in range(ticks)]

    def _has_ground(self, x: int) -> bool:
        """At the height that he last stood on, all the way from him to there."""
        hero, terrain = self._hero, self._world.terrain
        places = (*range(hero.x, x, toward(x - hero.x) * _FEELS_THE_GROUND_EVERY), x)
        return all(terrain.holds(each, hero.footing) for each in places)

    def _wind_up(self, move: str) -> int:
        return self._kind.animations[move].ticks_to(self._kind.attacks[move].contact_frame)

    def _blow(
        self,
        move: str,
        button: Button | None,
        way: int = 0,
        lead_in: Sequence[Pose] = (),
        *,
        down: bool = False,
    ) -> Choice | None:
        """One that hits nothing is still a choice if it ducks what is coming."""
        hero, sight, way = self._hero, self._sight, way or self._hero.facing
        outlook = sight.outlook(move, way, lead_in)
        aloft = (sight.now, *lead_in)[-1].aloft
        if (outlook.risky and hero.attack) or (aloft and self._may_fall(move, way, outlook)):
            return None
        if outlook.hits:
            first, *others = outlook.hits
            gain = self._gain(move, way, first) - first.tick * self._worth.tick
            gain += sum(each.damage for each in others) * self._worth.damage
        elif not lead_in and (self._dents_a_prop(move, way) or self._ducks(outlook.risky)):
            # Nothing that would hit somebody is worth as little, unless it is risky.
            gain = self._worth.touch - self._worth.risk // 2 - self._wind_up(move)
        else:
            return None
        landing = self._kind.attacks[move].on_landing
        gain -= self._kind.animations[landing].ticks * self._worth.tick if landing else 0
        return Choice(gain - self._cost(move, risky=outlook.risky), button, way, down)

    def _may_fall(self, move: str, way: int, outlook: Outlook) -> bool:
        """Whether it could carry him off the ground that he is over. A rebound takes him on."""
        attack = self._kind.attacks[move]
        rebound, lunge = Rebound.of(attack), Lunge.of(attack)
        speed = fixed((lunge or rebound).speed) if rebound else 0
        farthest = outlook.ends_at + way * (speed * _REBOUND_TICKS + _DRIFT)
        return self._has_ground(self._hero.x) and not self._has_ground(farthest)

    def _ducks(self, risky: bool) -> bool:
        return not (risky or self._hero.attack) and self._sight.is_in_danger

    def _dents_a_prop(self, move: str, way: int) -> bool:
        hero, box = self._hero, self._kind.attacks[move].hitbox
        if box is None or way != self._ways[0]:
            return False
        return props.any_in(self._world, area_at(box, hero.x, hero.y, way))

    def _gain(self, move: str, way: int, hit: Hit) -> int:
        worth, attack, foe = self._worth, self._kind.attacks[move], hit.foe
        gain = worth.touch + hit.damage * worth.damage
        if hit.staggers:
            left = foe.health - hit.damage
            dazed = attack.reaction == State.DIZZY and foe.grounded and self._hero.grounded
            held = left and dazed and not foe.combo and grabs.can_hold(self._hero, foe)
            gain += max(self._promise(move, left), self._in_his_hands(foe, left) if held else 0)
            if Trait.BOWLS in attack.traits or not left:
                gain += self._bowled(foe, way, bowls=Trait.BOWLS in attack.traits)
        return gain

    def _promise(self, move: str, health: int) -> int:
        return min(strings.promises(self._kind)[move], health) * self._worth.promise

    def _bowled(self, body: Fighter, way: int, *, bowls: bool = True) -> int:
        """One who is only knocked out flies into nobody but a boss."""
        worth, within = self._worth, fixed(self._tuning.bowls_within)
        return sum(
            worth.bowled_leader if each.kind.role.leads else worth.bowled * bowls
            for each in self._sight.in_sight
            if each.upright and each.y == body.footing and 0 < (each.x - body.x) * way <= within
        )

    def _cost(self, move: str, *, risky: bool = False) -> int:
        return self._aided.recent.count(move) * self._worth.repeat + risky * self._worth.risk

    def _stamp(self, move: str, button: Button, body: Fighter) -> Choice | None:
        way, amount = self._hero.way_to(body.x), self._kind.attacks[move].damage
        gain = self._gain(move, way, Hit(body, amount, 0)) if body.health else self._worth.touch
        cost = self._cost(move, risky=self._sight.outlook(move, way).risky)
        return Choice(gain - cost - self._wind_up(move) * self._worth.tick, button, way, down=True)

    def _grab(self, foe: Fighter, way: int, after: int = 0) -> Choice | None:
        """`after` ticks, he is free to walk."""
        world, hero = self._world, self._hero
        if not grabs.can_grab(world, hero, foe) or self._sight.is_in_danger:
            return None
        if not (body := self._sight.body_of(foe, HORIZON)):
            return None
        reach = self._kind.wrestling.reach if self._kind.wrestling else 0
        meets_at = fixed(world.tuning.body_gap + foe.kind.bulk + reach)
        distance = max(1, abs((body.left + body.right) // 2 - hero.x) - meets_at)
        steps = self._steps(distance, way, self._tuning.steps_to_grab)
        ticks = after + len(steps)
        open_for = ticks_until(foe, foe.animation.frames) if foe.state in STUNNED else None
        if not steps or (after > 0 if open_for is None else open_for <= ticks):
            return None
        return Choice(self._in_his_hands(foe, foe.health) - len(steps) * self._worth.tick, way=way)

    def _in_his_hands(self, foe: Fighter, health: int) -> int:
        return self._promise(State.HOLD, health) + self._best_bowled(foe) - self._cost(State.HOLD)

    def _best_bowled(self, body: Fighter) -> int:
        return max(self._bowled(body, way) for way in self._ways)

    def _with_him(self, move: str, button: Button, way: int = 0) -> Choice | None:
        """A move on the enemy whom he holds, or with him."""
        hero, kind, victim, worth = self._hero, self._kind, self._victim, self._worth
        if victim is None:
            return None
        attack, outlook = kind.attacks[move], self._sight.outlook(move, hero.facing)
        amount = strings.damage_of(kind, move)
        gain = sum(each.damage for each in outlook.hits) * worth.damage
        if strings.throws(kind, move):
            flies = -hero.facing if Trait.TURNS in attack.traits else hero.facing
            gain += self._bowled(victim, flies) if Trait.BOWLS in attack.traits else 0
        elif victim.count <= kind.animations[move].ticks + self._world.tuning.input_buffer:
            return None
        else:
            amount = min(wield.wear, victim.health - 1) if (wield := Wield.of(attack)) else amount
            if left := max(0, victim.health - amount):
                gain += self._promise(move, left) + self._best_bowled(victim)
        gain += min(amount, victim.health) * worth.damage - self._wind_up(move) * worth.tick
        return Choice(gain - self._cost(move, risky=outlook.risky), button, way or hero.facing)

    def _leap_with(self, victim: Fighter) -> Choice | None:
        if not (self._hero.carries and (moves := self._moves(Stance.HOLD_AIR))):
            return None
        worth = max(
            min(strings.damage_of(self._kind, move), victim.health) * self._worth.damage
            - self._cost(move)
            for _, move in moves
        )
        return Choice(worth - self._worth.leap, Button.JUMP, leaps_at=victim.id)

    def _leap(self, foe: Fighter) -> Choice | None:
        """The next input on the way to hitting him from the air, where that does most."""
        hero, way = self._hero, self._hero.way_to(foe.x)
        path = self._flight_at(foe, way)
        if way not in self._ways or not (path and self._has_ground(path[-1].x)):
            return None
        choices = []
        for button, move in self._moves(Stance.AIR):
            delay = self._best_moment(move, way, foe, path)
            if delay is not None and (choice := self._blow(move, button, way, path[:delay])):
                choices.append((choice, delay))
        if not choices:
            return None
        choice, delay = max(choices, key=lambda each: each[0].worth)
        if hero.grounded:
            cost = self._worth.leap * (foe.grounded and not foe.kind.hovers)
            return Choice(choice.worth - cost, Button.JUMP, way, leaps_at=foe.id)
        return Choice(choice.worth, way=_steering(foe, hero.x, way)) if delay else choice

    def _flight_at(self, foe: Fighter, way: int) -> list[Pose]:
        """His pose on each tick until he lands."""
        kind, pose = self._kind, self._sight.now
        path: list[Pose] = []
        speed = fixed(kind.run_speed if self._player.running else kind.air_speed)
        control = fixed(self._world.tuning.physics.air_control)
        if not pose.aloft:
            pose = Pose(pose.x, pose.y, way * speed, fixed(kind.jump_speed), aloft=True)
        while (pose := self._sight.after(pose)).aloft and len(path) < HORIZON:
            path.append(pose)
            pose = pose._replace(vx=approach(pose.vx, _steering(foe, pose.x, way) * speed, control))
        return path

    def _best_moment(self, move: str, way: int, foe: Fighter, path: list[Pose]) -> int | None:
        """How many ticks along that path to begin the move: the first at which it does most."""
        sight, wind_up, harms = self._sight, self._wind_up(move), {}
        for delay in range(self._hero.grounded, len(path) - wind_up, 2):
            pose = path[delay + wind_up]
            reaches = sight.reaches(move, way, pose, foe, delay + wind_up)
            if reaches and (harm := sight.harm(move, way, pose, foe)) is not None:
                harms[delay] = harm
        return max(harms, key=harms.__getitem__, default=None)


def _steering(foe: Fighter, x: int, way: int) -> int:
    return way if (foe.x - x) * way > _LEAPS_TO_WITHIN else 0
