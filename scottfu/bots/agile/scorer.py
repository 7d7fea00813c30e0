"""Plays an option forward and says what it is worth. Gains are in points of enemy health."""

from typing import NamedTuple

from scottfu.bots.agile import move_model
from scottfu.bots.agile.foresight import step
from scottfu.bots.agile.sketch import Body, Sketch
from scottfu.bots.agile.strikes import Option
from scottfu.bots.sight import Sight
from scottfu.data.moves import Attack, Button, Stance, State
from scottfu.sim.ai.behaviours.gets_up import GetsUp
from scottfu.sim.ai.behaviours.retaliates import Retaliates
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.command import WAIT, Command
from scottfu.sim.fighters.fighter import ON_HIS_FEET

HURT = 0.25
"""What a point of the hero's health costs, against gains, which are per tick."""
_LATER_HARM = 0.7
_HARM_FADES_TICKS = 400
"""Harm that is still some way off may yet be avoided."""
_RETHINK_TICKS = 6
_LONGEST_PLAN = 130
_TICKS_TO_JUMP_CLEAR = 7
_TICKS_TO_WALK_CLEAR = 30
_BETWEEN_ATTACKS = 14
"""Ticks lost in lining up the next."""
_TICKS_TO_RECOVER = 40
_KNOCK_OUT = 1.5
_KNOCK_DOWN = 0.3
"""For each other enemy who is then faced without him."""
_RILING = 0.8
_FULL_METER = 6.5
_A_WEAPONS_USE = 0.8
_TICKS_PER_HEALTH = 26
"""How fast it expects to get through a crowd."""
_PROMISE_KEPT = 0.85
_CAN_CHOOSE = ON_HIS_FEET | {State.HOLD, State.JUMP, State.USE, State.SEIZED}
_DUCK = Command(down=True)


class ActionPlan(NamedTuple):
    name: str
    commands: list[Command]
    """As far as the next moment to think."""
    gain: float
    """Per tick."""
    cost: float
    hurt: bool
    end: Sketch
    whole: list[Command]


def can_choose(scene: Sketch) -> bool:
    """Whether a command on the next tick would be obeyed."""
    hero = scene.hero
    if scene.freeze:
        return False
    return hero.pose.state in _CAN_CHOOSE or move_model.can_follow_up(hero)


def judge(option: Option, start: Sketch, sight: Sight) -> ActionPlan:
    scene, commands = start.copy(), list[Command]()
    hero = scene.hero

    def play(command: Command) -> bool:
        """Returns whether there is any point in going on."""
        step(scene, command)
        commands.append(command)
        return not scene.hurt and len(commands) < _LONGEST_PLAN

    going = all(map(play, option.play(scene)))
    while going and not (commands and can_choose(scene)):
        going = play(Command(press=Button.JUMP) if hero.pose.state == State.CRASH else WAIT)
    next_choice, (promise, more_ticks) = len(commands), _promise(start, scene)
    while going and (hero.pose.attack or not hero.grounded):
        going = play(WAIT)
    hurt, ticks = scene.hurt, scene.clock - start.clock + _BETWEEN_ATTACKS
    for _ in range(0 if hurt else _aftermath(scene)):
        step(scene, _DUCK)
    gain = _gain(start, scene, sight)
    spent = ticks + (_TICKS_TO_RECOVER if hurt else 0)
    rate = max(gain / spent, (gain + promise) / (spent + more_ticks))
    harm = hurt + (scene.hurt - hurt) * _LATER_HARM + scene.risk
    cost = harm * HURT * (1 - ticks / _HARM_FADES_TICKS)
    soon = (each.press in (Button.PUNCH, Button.KICK) for each in commands[:_RETHINK_TICKS])
    if can_choose(start) and not any(soon):
        next_choice = min(next_choice, _RETHINK_TICKS)
    return ActionPlan(
        option.name, commands[:next_choice], rate, cost, scene.hurt > 0, scene, commands
    )


def _aftermath(scene: Sketch) -> int:
    """For how long he must stay safe afterwards, to leave time for the next dodge."""
    leaping = any(f.pose.attack and not f.grounded and Pounce.of(f.pose.attack) for f in scene.foes)
    if leaping or any(each.kind.marked for each in scene.missiles):
        return _TICKS_TO_WALK_CLEAR
    return _TICKS_TO_JUMP_CLEAR if scene.foes or scene.missiles or scene.hazards else 0


def _gain(start: Sketch, end: Sketch, sight: Sight) -> float:
    gain, standing = 0.0, sum(foe.health > 0 for foe in start.foes)
    for before, after in zip(start.foes, end.foes, strict=True):
        if after.health == before.health:
            continue
        gain += before.health - after.health
        if not after.health:
            gain += _KNOCK_OUT if _stays_down(after, end, sight) else -_KNOCK_OUT
        elif before.pose.upright and not after.pose.upright:
            gain += _KNOCK_DOWN * (standing - 1) - _RILING * bool(Retaliates.of(after.kind))
    if end.player.meter < start.player.meter:
        gain -= _FULL_METER
    if start.hero.weapon and not end.hero.weapon:
        gain -= start.hero.weapon.uses * _A_WEAPONS_USE
    return gain


def _stays_down(foe: Body, scene: Sketch, sight: Sight) -> bool:
    """Whether the rest can be finished before his count runs out."""
    gets_up, seen = GetsUp.of(foe.kind), next(each for each in sight.enemies if each.id == foe.id)
    if gets_up is None or not seen.in_fight or foe.y < 0:
        return True
    count = gets_up.first_count + gets_up.longer_by * seen.falls
    return sum(each.health for each in scene.foes) * _TICKS_PER_HEALTH <= count


def _promise(start: Sketch, scene: Sketch) -> tuple[float, float]:
    """The damage that he has set up, by a chain or a hold, and the ticks that it will add."""
    hero, attacks = scene.hero, scene.hero.kind.attacks
    best = (0.0, 0.0)
    for before, foe in zip(start.foes, scene.foes, strict=True):
        held = foe.pose.state == State.HELD and scene.clock + _RETHINK_TICKS < scene.hold_ends
        stunned = _is_there_for_the_taking(scene, foe) and before.pose.state != foe.pose.state
        if hero.pose.attack and foe.id in hero.struck and foe.health and not foe.guarding:
            damage, ticks = _chain(hero, hero.pose.attack)
        elif held or stunned:
            moves = hero.kind.moves.get(Stance.HOLD, {}).values()
            throw = max(moves, key=lambda move: attacks[move].damage)
            damage, ticks = attacks[throw].damage, hero.facts.poses[throw].ticks
        else:
            continue
        worth = foe.health + _KNOCK_OUT if damage >= foe.health else damage
        best = max(best, (worth * _PROMISE_KEPT, ticks))
    return best


def _is_there_for_the_taking(scene: Sketch, foe: Body) -> bool:
    walk = (abs(foe.x - scene.hero.x) - scene.tuning.body_gap) / scene.hero.kind.walk_speed
    return move_model.can_grab(scene.hero, foe) and walk + _RETHINK_TICKS < foe.pose.ticks - foe.age


def _chain(hero: Body, attack: Attack) -> tuple[float, float]:
    """The most that its follow-ups do, and in how many more ticks."""
    best = (0.0, 0.0)
    for move in attack.follow_ups.values():
        pose = hero.facts.poses[move]
        if pose.attack and pose.attack is not attack:
            damage, ticks = _chain(hero, pose.attack)
            best = max(
                best, (pose.attack.damage + damage, pose.ticks - (attack.recovery or 0) + ticks)
            )
    return best
