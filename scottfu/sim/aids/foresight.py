"""What a move would meet in the next moments, if nobody began anything new.

It goes only by what is on screen, so that a bot's stand-in world foresees the same.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from scottfu.data.moves import Attack, Box, Trait
from scottfu.sim.ai.behaviour import behaviours_of
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.turns import Riled
from scottfu.sim.combat import damage, missiles
from scottfu.sim.combat.boxes import Area, area_at, area_of
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.combat.effects.wield import Wield
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import FLYING, Fighter
from scottfu.sim.fighters.motion import falling
from scottfu.sim.state import WorldState
from scottfu.sim.units import approach, clamp, fixed, share

HORIZON = 56
"""Ticks."""

_NEAR = fixed(240)
_MOST_FOES = 4
_SHOT_CARRIES = 200
_TIME_TO_ANSWER = 6
"""A blow that lands this soon after a move has ended cannot be got out of."""


class Pose(NamedTuple):
    """A body's place and speed on one tick."""

    x: int
    y: int
    vx: int = 0
    vy: int = 0
    aloft: bool = False


class Hit(NamedTuple):
    """Someone whom a move would hit, unblocked."""

    foe: Fighter
    damage: int
    tick: int

    @property
    def staggers(self) -> bool:
        return self.damage > 0 and not (Armor.of(self.foe.kind) or self.foe.remembers(Riled))


class Outlook(NamedTuple):
    """How a move would go."""

    hits: list[Hit]
    risky: bool
    """He would be hit in it."""
    ends_at: int


class _Threat(NamedTuple):
    """A blow or a missile that is on its way."""

    area: Area
    vx: int
    ticks: range
    attacker: int | None = None


class Foresight:
    """For one hero, on one tick."""

    def __init__(self, world: WorldState, hero: Fighter) -> None:
        self._world, self._hero = world, hero
        self.now = Pose(hero.x, hero.y, hero.vx * (not hero.grounded), hero.vy, not hero.grounded)
        self.in_sight = [
            each
            for each in world.active
            if each.kind.role.hostile
            and each.health
            and each.id != hero.partner
            and world.on_screen(each.x)
            and world.at_screen_height(each.y)
        ]
        self.in_sight.sort(key=lambda each: abs(each.x - hero.x))
        self.foes = [
            each
            for each in self.in_sight
            if abs(each.x - hero.x) <= _NEAR and each.hurtbox and damage.can_be_hit(world, each)
        ][:_MOST_FOES]
        """Those who can be hit, nearest first."""
        self._courses = {each.id: self._course_of(each) for each in self.foes}

    def body_of(self, foe: Fighter, tick: int) -> Area | None:
        """None once he has crashed to the floor."""
        course = self._courses[foe.id]
        return course[min(tick, len(course) - 1)]

    def after(self, pose: Pose) -> Pose:
        """The hero's, a tick later."""
        return self._moved(pose, self._hero.footing)

    def outlook(self, move: str, way: int, lead_in: Sequence[Pose] = ()) -> Outlook:
        """`lead_in` has his pose on each tick before he begins it."""
        kind, begins = self._hero.kind, len(lead_in)
        attack, animation = kind.attacks[move], kind.animations[move]
        contact = range(*map(animation.ticks_to, (attack.contact_frame, attack.recovery_frame)))
        path, pose, lunge = list(lead_in), (self.now, *lead_in)[-1], Lunge.of(attack)
        hits: dict[int, Hit | None] = {}
        for age in range(min(animation.ticks, HORIZON)):
            if lunge and age in contact:
                pose = pose._replace(vx=way * fixed(lunge.speed))
            was_aloft, pose = pose.aloft, self.after(pose)
            if was_aloft and not pose.aloft:
                break
            path.append(pose)
            for foe in self.foes if age in contact else ():
                if foe.id not in hits and self.reaches(move, way, pose, foe, begins + age):
                    amount = self.harm(move, way, pose, foe)
                    hits[foe.id] = None if amount is None else Hit(foe, amount, begins + age)
        # A missile is counted on for only the first whom it meets.
        landed = [each for each in hits.values() if each][: None if attack.hitbox else 1]
        own = attack.hurtbox or kind.hurtboxes.get(move, kind.hurtbox)
        boxes = [kind.hurtbox] * begins + [None if Trait.SAFE in attack.traits else own] * HORIZON
        return Outlook(landed, self._is_hit(path, boxes, way, landed), pose.x)

    def reaches(self, move: str, way: int, pose: Pose, foe: Fighter, tick: int) -> bool:
        box, attack = self.blow_of(move)
        if not (box and (body := self.body_of(foe, tick))):
            return False
        area = area_at(box, pose.x, pose.y, way)
        faced = (body.left + body.right - 2 * pose.x) * way >= 0 or Trait.AROUND in attack.traits
        met = faced and area.meets(body)
        return met and not self._world.terrain.walls_off(pose.x, foe.x, area.top)

    def harm(self, move: str, way: int, pose: Pose, foe: Fighter) -> int | None:
        """None if he would block it. His behaviours are shown a twin, which they may change."""
        hero, attack = self._hero, self.blow_of(move)[1]
        striker = replace(hero, x=pose.x, y=pose.y, grounded=not pose.aloft, facing=way, state=move)
        twin = replace(foe, memory=dict(foe.memory))
        striker.kind, twin.kind = hero.kind, foe.kind
        swung = hero.partner if Wield.of(attack) else None
        body = None if swung is None else self._world.fighters[swung]
        by_hand = attack is hero.kind.attacks[move]
        blow = Blow(striker, twin, attack, toward(foe.x - pose.x, way), move * by_hand, body=body)
        if damage.is_blocked(blow):
            return None
        amount = attack.damage
        for each in behaviours_of(foe.kind).damage_taken:
            amount = each.damage_taken(twin, blow, amount)
        return min(amount, foe.health)

    def blow_of(self, move: str) -> tuple[Box | None, Attack]:
        """Where a move hits, and with what. One that fires a missile hits all along its way."""
        attack = self._hero.kind.attacks[move]
        for shot in () if attack.hitbox else shots_of(attack):
            fired = self._world.things.missiles[shot.kind].attack
            if box := fired.hitbox:
                return Box(
                    0, _SHOT_CARRIES, shot.start.y + box.bottom, shot.start.y + box.top
                ), fired
        return attack.hitbox, attack

    @cached_property
    def is_in_danger(self) -> bool:
        """Whether he would soon be hit, if he stood as he is."""
        ticks, hero = 2 * _TIME_TO_ANSWER, self._hero
        return self._is_hit([self.now] * ticks, [hero.kind.hurtbox] * ticks, hero.facing, ())

    def _is_hit(
        self, path: Sequence[Pose], boxes: Sequence[Box | None], way: int, hits: Sequence[Hit]
    ) -> bool:
        stopped_at = {each.foe.id: each.tick for each in hits if each.staggers}
        for threat in self._threats:
            first, last = threat.ticks.start, min(threat.ticks.stop, len(path) + _TIME_TO_ANSWER)
            if threat.attacker in stopped_at:
                last = min(last, stopped_at[threat.attacker] + 1)
            for tick in range(max(first, self._hero.safe), last):
                pose = path[min(tick, len(path) - 1)] if path else self.now
                box = boxes[tick] if tick < len(path) else self._hero.kind.hurtbox
                x = pose.x - (tick - first) * threat.vx
                if box and area_at(box, x, pose.y, way).meets(threat.area):
                    return True
        return False

    @cached_property
    def _threats(self) -> list[_Threat]:
        return [*self._blows_coming(), *self._missiles_coming()]

    def _blows_coming(self) -> Iterator[_Threat]:
        for foe in self.in_sight:
            attack = foe.attack
            if attack and attack.hitbox and self._hero.id not in foe.struck:
                frames, lunge = (attack.contact_frame, attack.recovery_frame), Lunge.of(attack)
                first, last = (max(0, ticks_until(foe, each)) for each in frames)
                vx = foe.facing * fixed(lunge.speed) if lunge else 0
                yield _Threat(area_of(foe, attack.hitbox), vx, range(first, last), foe.id)

    def _missiles_coming(self) -> Iterator[_Threat]:
        world = self._world
        for each in world.missiles:
            if each.vx and not (each.vy or world.is_hero(world.fighters[each.owner])):
                kind = missiles.kind_of(world, each)
                if box := kind.attack.hitbox:
                    ticks = range(max(0, kind.delay - each.age), HORIZON)
                    yield _Threat(area_at(box, each.x, each.y, toward(each.vx)), each.vx, ticks)

    def _course_of(self, foe: Fighter) -> list[Area | None]:
        """His body on each tick, until it comes to rest."""
        physics, (left, right), box = self._world.tuning.physics, self._world.edges, foe.hurtbox
        assert box
        pose, spiked = Pose(foe.x, foe.y, foe.vx, foe.vy, not foe.grounded), foe.spiked
        course: list[Area | None] = [area_of(foe, box)] * (foe.stopped + 1)
        while (pose.vx or pose.aloft) and len(course) < HORIZON:
            before, pose = pose, self._moved(pose, foe.footing)
            if before.aloft and not pose.aloft and foe.state in FLYING:
                if not spiked:
                    return [*course, None]
                vx, vy = share(before.vx, physics.skid), fixed(physics.ground_bounce_lift)
                pose, spiked = Pose(pose.x, pose.y, vx, vy, aloft=True), False
            x = clamp(pose.x, min(left, foe.x), max(right, foe.x))
            course.append(area_at(box, x, pose.y, foe.facing))
        return course

    def _moved(self, pose: Pose, ground: int) -> Pose:
        (x, y, vx, vy, aloft), physics = pose, self._world.tuning.physics
        if not aloft:
            return Pose(x + vx, y, approach(vx, 0, fixed(physics.friction))) if vx else pose
        vy = falling(vy, physics)
        if vy <= 0 and y + vy <= ground:
            return Pose(x + vx, ground)
        return Pose(x + vx, y + vy, vx, vy, aloft=True)


def ticks_until(fighter: Fighter, frame: int) -> int:
    """He comes to that frame of his present state."""
    animation = fighter.animation
    played = fighter.counter // animation.speed
    return fighter.stopped + (animation.ticks_to(frame) - played) * 100 // fighter.haste
