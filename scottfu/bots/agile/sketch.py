"""The picture in a bot's head: a rough sketch of a sight that it can play forward."""

from copy import copy
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from scottfu.bots.agile.fighter_facts import FactsCache, FighterFacts, Pose
from scottfu.bots.agile.ground import GroundMap, Leap, survey
from scottfu.bots.sight import Flying, Seen, Sight, Thing, copy_of
from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Attack, Box, State
from scottfu.data.rules import Things
from scottfu.data.things import Cycle, Phase
from scottfu.data.tuning import Tuning
from scottfu.sim.fighters.fighter import FLYING, Weapon
from scottfu.sim.level.hazards import Danger
from scottfu.sim.level.terrain import Slab
from scottfu.sim.state import Player
from scottfu.sim.units import SUBUNITS

_ARMS_LENGTH = 60
_CAMERA_DRIFT = 45
"""What sweeps the screen moves with the camera, so its place is known only this well."""


class Body(Struct):
    id: int
    kind: FighterKind
    facts: FighterFacts
    pose: Pose
    age: float
    x: float
    y: float
    vx: float
    vy: float
    grounded: bool
    facing: int
    health: int
    guarding: bool
    safe: int
    weapon: Weapon | None
    struck: tuple[int, ...]
    bowling: bool
    juggles: int
    battered: int
    lesson: tuple[str, int]
    fired: bool
    """His attack has done what it does on first contact."""
    pace: float = 0
    """How he is walking, until he is `stop` from the hero."""
    stop: float = 0
    idle: int = 0
    """Ticks for which he has been free to start something unseen."""

    def enter(self, state: str) -> None:
        self.pose, self.age, self.struck, self.fired = self.facts.poses[state], 0, (), False
        self.pace = 0

    def can(self, state: str) -> bool:
        return state in self.kind.animations

    def take_off(self, vx: float, vy: float) -> None:
        self.vx, self.vy, self.grounded = vx, vy, False

    def is_in(self, box: Box, x: float, y: float, facing: int, margin: float) -> bool:
        """Whether a box, grown by `margin` along the ground, would hurt him."""
        mine = self.pose.hurtbox
        if mine is None or y + box.bottom > self.y + mine.top or self.y + mine.bottom > y + box.top:
            return False
        ahead = (self.x - x) * facing
        back, front = (
            (mine.back, mine.front) if facing == self.facing else (-mine.front, -mine.back)
        )
        return box.back - margin <= ahead + front and ahead + back <= box.front + margin


class Timer(NamedTuple):
    period: int
    active_from: int
    age: int
    """Ticks into its cycle when it was seen."""

    def is_on(self, clock: int) -> bool:
        return (self.age + clock) % self.period >= self.active_from


class HazardSketch(NamedTuple):
    attack: Attack
    x: float
    y: float
    vx: float
    timer: Timer


class Gust(NamedTuple):
    wind: float
    timer: Timer


class Sketch(Struct):
    tuning: Tuning
    things: Things
    ground: GroundMap
    hero: Body
    player: Player
    foes: list[Body]
    missiles: tuple[Flying, ...]
    hazards: tuple[HazardSketch, ...]
    gusts: tuple[Gust, ...]
    weapons: tuple[Thing, ...]
    shops: tuple[Thing, ...]
    tick: int
    freeze: int
    delay: int
    haste: float
    leap: Leap
    held: int | None
    hold_ends: int
    clock: int = 0
    """Ticks since the sight, leaving out hit-stop."""
    hurt: float = 0
    risk: float = 0
    """Damage that an enemy could do with an attack that has not been seen yet."""

    def copy(self) -> "Sketch":
        twin = copy(self)
        twin.hero, twin.player = copy(self.hero), copy_of(self.player)
        twin.foes = [copy(foe) for foe in self.foes]
        twin.hurt = twin.risk = 0
        return twin


def sketch(
    sight: Sight, sheet_cache: FactsCache, before: Sight | None = None, delay: int = 0
) -> Sketch:
    """`before` is the sight of a tick earlier, which shows who is backing off."""
    tuning, things, kind = sight.rules.tuning, sight.rules.things, sight.hero.kind
    hero = _body(sight.hero, sheet_cache)
    powers = [(things.items[name].power, ticks) for name, ticks in sight.player.powers.items()]
    lasting = [(power, ticks) for power, ticks in powers if power and ticks > delay]
    hero.safe = max([hero.safe, *(ticks for power, ticks in lasting if power.untouchable)])
    spring = max((power.spring for power, _ in lasting), default=100) / 100
    was_at = {each.id: each.x for each in before.enemies} if before else {}
    foes = [
        _foe(each, sheet_cache, hero, was_at.get(each.id, each.x))
        for each in sight.enemies
        if each.is_a_threat or each.state in FLYING
    ]
    held = next((each for each in sight.enemies if _is_held_by(each, sight.hero)), None)
    winds = (each for each in sight.weather if each.kind.wind)
    gusts = tuple(Gust(each.kind.wind, _timer(each.kind, each.phase, each.age)) for each in winds)
    drag = sum(abs(gust.wind) for gust in gusts) / 2
    return Sketch(
        tuning,
        things,
        survey(_barriers(sight), sight.edges),
        hero,
        copy_of(sight.player),
        foes,
        sight.missiles,
        tuple(_hazard(each, things) for each in sight.hazards),
        gusts,
        tuple(each for each in sight.items if each.kind in things.weapons),
        tuple(each for each in sight.props if _is_open(each, sight)),
        sight.tick,
        sight.freeze,
        delay,
        max((power.haste for power, _ in lasting), default=100) / 100,
        Leap(kind.jump_speed * spring, kind.air_speed - drag, tuning.physics.gravity),
        held.id if held else None,
        held.ticks_left if held else 0,
    )


def _body(seen: Seen, sheet_cache: FactsCache) -> Body:
    facts = sheet_cache[seen.name]
    pose = facts.poses[seen.state]
    return Body(
        seen.id,
        seen.kind,
        facts,
        pose,
        pose.ticks - seen.ticks_left if seen.state == State.DOWN else seen.age,
        seen.x,
        seen.y,
        seen.vx,
        seen.vy,
        seen.grounded,
        seen.facing,
        seen.health,
        seen.guarding or seen.riled,
        seen.safe,
        seen.weapon,
        seen.struck,
        seen.bowling,
        seen.juggles,
        seen.battered,
        seen.lesson,
        seen.age >= pose.contact,
    )


def _foe(seen: Seen, sheet_cache: FactsCache, hero: Body, was_at: float) -> Body:
    foe = _body(seen, sheet_cache)
    if seen.state == State.WALK:
        foe.pace = seen.x - was_at or seen.facing * seen.kind.walk_speed
        distance = abs(seen.x - hero.x)
        foe.stop = next((stop for stop in foe.facts.stops if stop < distance), distance)
    return foe


def _hazard(danger: Danger, things: Things) -> HazardSketch:
    cycle = things.zones[danger.kind] if danger.vx else things.hazards[danger.kind]
    attack, box = danger.attack, danger.attack.hitbox
    if danger.vx and box:
        wider = Box(box.back - _CAMERA_DRIFT, box.front + _CAMERA_DRIFT, box.bottom, box.top)
        attack = replace(attack, hitbox=wider)
    x, y, vx = (each / SUBUNITS for each in (danger.x, danger.y, danger.vx))
    return HazardSketch(attack, x, y, vx, _timer(cycle, danger.phase, danger.age))


def _timer(cycle: Cycle, phase: Phase, age: int) -> Timer:
    began = {"idle": 0, "warning": cycle.idle, "active": cycle.idle + cycle.warning}
    return Timer(cycle.period, began["active"], began[phase] + age)


def _barriers(sight: Sight) -> frozenset[Slab]:
    """A door that he has the key to will be open by the time that he gets there."""
    keys = {*sight.keys, *sight.player.powers}
    opening = {(door.left, door.right) for door in sight.doors if door.kind.key in keys}
    return frozenset(slab for slab in sight.slabs if (slab.left, slab.right) not in opening)


def _is_open(prop: Thing, sight: Sight) -> bool:
    sale = sight.rules.things.props[prop.kind].sells
    return bool(sale and sight.score >= sale.price and sight.hero.health < sight.hero.kind.health)


def _is_held_by(enemy: Seen, hero: Seen) -> bool:
    return enemy.state == State.HELD and 0 < (enemy.x - hero.x) * hero.facing < _ARMS_LENGTH
