"""Story's way of attacking: wait for a turn in the crowd, then approach and strike."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.loading import Record
from scottfu.data.moves import Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent, Ranges
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.ai.turns import Turn
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import KNOCKED_DOWN, Fighter
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

_PATIENCE_TICKS = 40
"""How long he backs off to make room for an attack, before he makes it anyway."""


class AttackOption(Record, frozen=True):
    """An attack that an enemy may choose when it is his turn, and from how far."""

    attack: str
    far: Positive
    near: Count = 0
    weight: Positive = 1
    armed: bool | None = None
    """Only with, or only without, a weapon."""
    phases: tuple[Count, ...] = ()
    """Only in these, counted from 0."""


class Brawler(Behaviour, frozen=True):
    """He comes on screen and attacks on his turn. Between turns, later behaviours decide."""

    sight: Count
    options: Annotated[tuple[AttackOption, ...], Meta(min_length=1)]

    def needs(self) -> Iterable[Need]:
        return [Need("attack", option.attack) for option in self.options]

    def ranges(self) -> Ranges:
        reaches = [option.far for option in self.options]
        return Ranges(self.sight, min(reaches), max(reaches))

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if world.is_shut_out(me):
            return Intent()
        if not me.alert and me.in_fight:
            return Intent(move=me.facing)
        if not me.alert:
            in_view = world.on_screen(me.x) and world.at_screen_height(me.y)
            me.alert = in_view and abs(hero.x - me.x) < fixed(self.sight)
            return Intent()
        if not world.on_screen(me.x, world.margin):
            inward = toward(world.camera.left + SCREEN // 2 - me.x)
            return Intent(inward, inward)
        if me.remembers(Turn):
            return _attack(world, me, hero, self.options[me.recall(Turn).option])
        return None

    def take_turn(self, world: WorldState, me: Fighter, hero: Fighter) -> None:
        """Draws an option by weight. One that he would have to back off for is the last resort."""
        options, distance = self.options, abs(me.x - hero.x)
        able = [
            index
            for index, option in enumerate(options)
            if option.armed in (None, me.weapon is not None)
            and (not option.phases or phase_of(me) in option.phases)
        ]
        able = [index for index in able if fixed(options[index].near) <= 2 * distance] or able
        if lots := [index for index in able for _ in range(options[index].weight)]:
            me.remember(Turn(lots[world.rng.below(len(lots))]))


def _attack(world: WorldState, me: Fighter, hero: Fighter, option: AttackOption) -> Intent:
    distance, way = abs(hero.x - me.x), me.way_to(hero.x)
    # From another level, a high blow could not be ducked or a low one jumped.
    apart = hero.footing != me.y or world.terrain.walls_off(me.x, hero.x, me.y)
    # A charge stops at a pit, so he would go on making it from the far side.
    if not me.y and me.kind.attacks[option.attack].on_wall:
        apart = apart or world.terrain.has_pit_between(me.x, hero.x)
    if apart or distance > fixed(option.far):
        return Intent(way, way)
    if hero.state in KNOCKED_DOWN:
        return Intent(way)
    if distance < fixed(option.near) and not (me.state == State.WALK and me.age > _PATIENCE_TICKS):
        return Intent(way, -way, act=option.attack)
    return Intent(way, act=option.attack)
