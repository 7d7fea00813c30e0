"""Making the hero prove that he is not a robot."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from scottfu.data.loading import Record
from scottfu.data.moves import Box, Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.ai.behaviours.privileged import chip
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.turns import end_turn, interrupt
from scottfu.sim.combat import hit_stop
from scottfu.sim.combat.boxes import area_at, area_of
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.level import arrivals
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import clamp, fixed

QUIZ = "quiz"
TILE = Box(back=-24, front=24, bottom=0, top=48)

_HANGS_AT = fixed(100)
"""Over a standing hero's head, and within reach of any hero's jump."""
_PITCH = fixed(104)
_BETWEEN_ANSWERS = 24
"""Ticks, so that one blow cannot pick two tiles."""


class Tile(Struct, frozen=True, array_like=True, gc=False):
    """A picture that hangs in the air."""

    x: int
    y: int
    picture: str
    picked_at: int | None = None
    """The time on the world's clock at which it was hit."""


class Quiz(Memory, frozen=True):
    """The last that he set. It is open while any of its `answers` are left."""

    wanted: str = ""
    tiles: tuple[Tile, ...] = ()
    dealt_at: int = 0
    """When the pictures last changed."""
    robots_due: tuple[int, ...] = ()
    """The x of each wrong answer that has yet to let one out."""

    @property
    def answers(self) -> list[Tile]:
        return [e for e in self.tiles if e.picture == self.wanted and e.picked_at is None]


class NextQuiz(Cooldown, frozen=True):
    """The wait before he will set another."""


class Round(Record, frozen=True):
    """How hard a quiz is."""

    tiles: Annotated[int, Meta(ge=2, le=5)]
    matches: Positive = 1
    shuffles_every: Count = 0
    """Ticks after which each picture moves on to the next tile."""


class Quizzes(Behaviour, frozen=True):
    """Blows only chip him, until jumping blows have picked every tile with the picture he shows.

    A wrong tile lets out a `robot`.
    """

    pictures: Annotated[tuple[str, ...], Meta(min_length=2)]
    rounds: Annotated[tuple[Round, ...], Meta(min_length=1)]
    """For each phase."""
    every: Positive
    """Ticks from one being passed to the next being set."""
    damage_a_point: Positive
    robot: str
    denied: Callout
    right: Callout
    wrong: Callout
    passed: Callout

    def needs(self) -> Iterable[Need]:
        return [
            Need("animation", QUIZ),
            Need("animation", State.DIZZY),
            Need("fighter", self.robot),
        ]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        quiz = me.recall(Quiz)
        if quiz.robots_due:
            self._let_out_robots(world, me, quiz)
        due = me.alert and not (quiz.answers or NextQuiz.is_running(world, me))
        if not (due and world.on_screen(me.x, world.margin)):
            return None
        end_turn(me)
        me.remember(self._deal(world, for_phase(me, self.rounds)))
        return Intent(me.way_to(hero.x), act=QUIZ)

    def tick(self, world: WorldState, me: Fighter) -> bool:
        quiz = me.recall(Quiz)
        if not (me.health and quiz.answers):
            return False
        for hero in world.heroes:
            if not hero.grounded and (tile := _tile_hit_by(world, hero, quiz)):
                self._mark(world, me, hero, tile)
                return False
        every = for_phase(me, self.rounds).shuffles_every
        # Never under the fist of one who has already jumped.
        if every and world.clock - quiz.dealt_at >= every and all(e.grounded for e in world.heroes):
            me.remember(_shuffled(quiz, world.clock))
        return False

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return chip(me, amount, self.damage_a_point) if _shrugs_off(me, blow) else amount

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if me.health and _shrugs_off(me, blow) and me.recall(Quiz).answers:
            self.denied.make(world, me)

    def _deal(self, world: WorldState, round: Round) -> Quiz:
        others = list(self.pictures)
        wanted = others.pop(world.rng.below(len(others)))
        first = world.rng.below(len(others))
        decoys = range(first, first + round.tiles - round.matches)
        pictures = [others[each % len(others)] for each in decoys]
        for _ in range(round.matches):
            pictures.insert(world.rng.below(len(pictures) + 1), wanted)
        (left, right), half = world.edges, _PITCH * (len(pictures) - 1) // 2
        start = clamp(world.camera.left + SCREEN // 2, left + half, right - half) - half
        tiles = []
        for number, picture in enumerate(pictures):
            x = start + number * _PITCH
            tiles.append(Tile(x, world.terrain.resting_height(x, 0) + _HANGS_AT, picture))
        return Quiz(wanted, tuple(tiles), world.clock)

    def _mark(self, world: WorldState, me: Fighter, hero: Fighter, tile: Tile) -> None:
        quiz = me.recall(Quiz)
        tiles = (replace(e, picked_at=world.clock) if e is tile else e for e in quiz.tiles)
        quiz = replace(quiz, tiles=tuple(tiles))
        hit_stop.hold(world.tuning.hit_stop.heavy, hero)
        if tile.picture != quiz.wanted:
            quiz = replace(quiz, robots_due=(*quiz.robots_due, tile.x))
            self.wrong.make(world, hero)
        elif quiz.answers:
            self.right.make(world, hero)
        else:
            interrupt(me, State.DIZZY)
            me.vx = 0
            NextQuiz.start(world, me, self.every)
            self.passed.make(world, hero)
        me.remember(quiz)

    def _let_out_robots(self, world: WorldState, me: Fighter, quiz: Quiz) -> None:
        for x in quiz.robots_due[: max(0, arrivals.free_places(world))]:
            if robot := arrivals.summon(world, me, self.robot):
                robot.x, robot.y = x, world.terrain.resting_height(x, 0) + _HANGS_AT
                robot.take_off(0, 0)
                robot.enter(State.JUMP)
        me.remember(replace(quiz, robots_due=()))


def _shrugs_off(me: Fighter, blow: Blow) -> bool:
    return me.state != State.DIZZY and not blow.attack.is_super


def _tile_hit_by(world: WorldState, hero: Fighter, quiz: Quiz) -> Tile | None:
    attack = hero.live_attack
    if not (attack and attack.hitbox) or attack.is_super:
        return None
    picks = (each.picked_at for each in quiz.tiles if each.picked_at is not None)
    if any(world.clock - each < _BETWEEN_ANSWERS for each in picks):
        return None
    area = area_of(hero, attack.hitbox)
    met = (e for e in quiz.tiles if e.picked_at is None and area.meets(area_at(TILE, e.x, e.y)))
    return min(met, key=lambda each: abs(each.x - hero.x), default=None)


def _shuffled(quiz: Quiz, now: int) -> Quiz:
    pictures = [each.picture for each in quiz.tiles if each.picked_at is None]
    moved_on = iter(pictures[-1:] + pictures[:-1])
    tiles = (replace(e, picture=next(moved_on)) if e.picked_at is None else e for e in quiz.tiles)
    return replace(quiz, tiles=tuple(tiles), dealt_at=now)
