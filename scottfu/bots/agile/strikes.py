"""The attacks open to the hero, each a way of getting in range and pressing in time."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from scottfu.bots.agile import blows, move_model
from scottfu.bots.agile.fighter_facts import Pose
from scottfu.bots.agile.sketch import Body, Sketch
from scottfu.data.moves import Button, Stance, State
from scottfu.sim.combat.effects.hurl import Hurl
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.fighters.fighter import ON_HIS_FEET

_BUTTONS = (Button.PUNCH, Button.KICK)
_PATIENCE = {Stance.STAND: 14, Stance.CROUCH: 14, Stance.RUN: 30, Stance.AIR: 40}
"""Ticks for getting in range."""
_RUN_UP = 70
_THROWS_WITHIN = range(60, 200)
_SURE_BY = 4
_LOOKS_EVERY = 3
_LOOKS_FOR = 10


class Option(NamedTuple):
    name: str
    play: Callable[[Sketch], Iterator[Command]]
    """Each command is played on the scene before the next is asked for."""


def strikes(scene: Sketch) -> Iterator[Option]:
    hero, state = scene.hero, scene.hero.pose.state
    if hero.pose.attack and move_model.can_follow_up(hero):
        for button, move in hero.pose.attack.follow_ups.items():
            yield Option(move, partial(press, Command(0, button)))
    elif state == State.HOLD:
        for stance, way in ((Stance.HOLD, 0), (Stance.HOLD_BACK, -hero.facing)):
            buttons = {move: button for button, move in hero.kind.moves.get(stance, {}).items()}
            for move, button in buttons.items():
                yield Option(move, partial(press, Command(way, button)))
    elif state in ON_HIS_FEET or state == State.JUMP:
        for index in _targets(scene):
            yield from _strikes_at(scene, index)
    if move_model.is_charged(scene) and hero.grounded and state in ON_HIS_FEET:
        yield Option(Button.SPECIAL, special)


def press(command: Command, scene: Sketch) -> Iterator[Command]:
    yield command


def special(scene: Sketch) -> Iterator[Command]:
    """Down, then up."""
    if scene.player.command.down:
        yield WAIT
    yield Command(down=True)
    yield Command(press=Button.JUMP)


def would_land(scene: Sketch, pose: Pose, foe: Body, way: int) -> bool:
    """Whether the attack, begun on the next tick, meets him if both keep moving as they are."""
    hero, attack, gravity = scene.hero, pose.attack, scene.leap.gravity
    theirs = foe.pose.hurtbox or foe.kind.hurtbox
    if attack is None or theirs is None:
        return False
    gap, box = (foe.x - hero.x) * way, attack.hitbox
    if box is None:
        return int(gap) in _THROWS_WITHIN and foe.pose.upright and not foe.vx
    lunge = Lunge.of(attack)
    speed = hero.vx * way if not hero.grounded else lunge.speed if lunge else 0
    first = int(pose.contact / scene.haste) + 1
    if foe.pose.hurtbox is None and (foe.pose.then != State.STAND or _busy_for(foe) > first):
        return False
    for ticks in range(first, first + min(attack.contact_frames, _LOOKS_FOR), _LOOKS_EVERY):
        drift = foe.pace * ticks if foe.grounded else foe.vx * ticks
        then = max(gap + drift * way, min(gap, foe.stop) if foe.pace else -inf) - speed * ticks
        above = _height(foe, ticks, gravity) - _height(hero, ticks, gravity)
        level = above + theirs.bottom <= box.top and box.bottom <= above + theirs.top
        if level and then <= box.front + theirs.front - _SURE_BY and (then >= 0 or speed):
            return True
    return False


def _busy_for(foe: Body) -> float:
    return foe.pose.ticks - foe.age


def _height(body: Body, ticks: int, gravity: float) -> float:
    return body.y if body.grounded else body.y + ticks * (body.vy - gravity * (ticks + 1) / 2)


def _targets(scene: Sketch) -> list[int]:
    """The nearest on each side who can be hit, or soon will be."""
    nearest: dict[int, tuple[float, int]] = {}
    for index, foe in enumerate(scene.foes):
        if (foe.pose.hurtbox or foe.pose.then == State.STAND) and blows.is_open(scene, foe):
            offset = foe.x - scene.hero.x
            nearest[toward(offset)] = min(
                nearest.get(toward(offset), (inf, 0)), (abs(offset), index)
            )
    return [index for _, index in nearest.values()]


def _strikes_at(scene: Sketch, index: int) -> Iterator[Option]:
    hero, foe = scene.hero, scene.foes[index]
    gap, closing = abs(foe.x - hero.x), abs(foe.pace or foe.vx)
    way = toward(foe.x - hero.x)
    width = foe.kind.hurtbox.front if foe.kind.hurtbox else 0
    speeds = {Stance.RUN: hero.kind.run_speed, Stance.AIR: hero.kind.air_speed}
    for stance in _PATIENCE if hero.grounded else (Stance.AIR,):
        if stance == Stance.RUN and gap < _RUN_UP and hero.pose.state != State.RUN:
            continue
        covers = _PATIENCE[stance] * (speeds.get(stance, hero.kind.walk_speed) + closing)
        for button in _BUTTONS:
            move = move_model.move_for(hero, stance, button)
            pose = hero.facts.poses[move or State.STAND]
            if not (move and pose.attack) or blows.blocks(foe, pose.attack, way, move):
                continue
            hurls = Hurl.of(pose.attack) is not None
            reach = pose.attack.hitbox.front if pose.attack.hitbox else _THROWS_WITHIN.stop * hurls
            if gap <= reach + width + covers:
                yield Option(move, partial(_close_in, stance, button, pose, index))
    if hero.grounded and move_model.can_grab(hero, foe):
        yield Option(State.HOLD, partial(_grab, index))


def _close_in(
    stance: Stance, button: Button, pose: Pose, index: int, scene: Sketch
) -> Iterator[Command]:
    hero, foe, player = scene.hero, scene.foes[index], scene.player
    way = toward(foe.x - hero.x)
    if stance == Stance.AIR and hero.grounded:
        yield Command(way, Button.JUMP)
    for _ in range(_PATIENCE[stance]):
        state = hero.pose.state
        if stance == Stance.AIR and hero.grounded and not player.press_left:
            return
        running = state == State.RUN
        ready = running == (stance == Stance.RUN) and (stance != Stance.AIR or not hero.grounded)
        if would_land(scene, pose, foe, way):
            if ready:
                yield Command(way, button, stance == Stance.CROUCH)
                return
            if running:
                yield WAIT
                continue
        if stance == Stance.RUN and not player.running and player.command.move == way:
            yield WAIT
        else:
            yield Command(way if (foe.x - hero.x) * way > scene.tuning.body_gap else 0)


def _grab(index: int, scene: Sketch) -> Iterator[Command]:
    hero, foe = scene.hero, scene.foes[index]
    while move_model.can_grab(hero, foe):
        yield Command(toward(foe.x - hero.x))
