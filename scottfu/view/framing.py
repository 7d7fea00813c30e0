"""What the camera must show of a fight, and what it would like to."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Attack, State
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.behaviours.drives import Drives
from scottfu.sim.ai.behaviours.quizzes import Quizzes
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.combat.effects.teleport import Teleport
from scottfu.sim.combat.effects.upheave import heaps_of
from scottfu.sim.components import cached_on_argument
from scottfu.sim.fighters.fighter import KNOCKED_DOWN, Fighter
from scottfu.sim.level import hazards, zones
from scottfu.sim.snapshot import PropState
from scottfu.sim.state import SCREEN
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World
from scottfu.view.level.road import drop_of, rise_of
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT

_PIXELS = PIXELS_PER_UNIT / SUBUNITS

# All in pixels.
_ROUND_A_BODY = 24
"""A drawing is larger than its hurtbox, and a shake moves it."""
_ROUND_A_THING = 60
"""Half of a missile, of its mark on the ground or of a pick-up."""
_ELBOW_ROOM = 24
_BEFORE_A_HERO = 80
_COMES_WITHIN = 200
"""An enemy this near the picture's edge is about to be in it."""
_CLOSING_IN = 150
_PIT_MATTERS, _PIT_IS_NEAR = 380, 240
_INTO_A_PIT = 150
_LOOKS_AHEAD_TICKS = 8


class Extent:
    """A part of the 1280×720 picture, which grows as things are added to it.

    It always reaches the picture's foot, so that the floor stays in view.
    """

    __slots__ = ("left", "right", "top")

    def __init__(self) -> None:
        self.left: float = WIDTH
        self.right: float = 0
        self.top: float = HEIGHT

    def add(self, left: float, right: float, top: float = HEIGHT) -> None:
        """What lies beyond the picture takes it only as far as the edge."""
        if left < self.left:
            self.left = left if left > 0 else 0
        if right > self.right:
            self.right = right if right < WIDTH else WIDTH
        if top < self.top:
            self.top = top if top > 0 else 0

    @property
    def width(self) -> float:
        """Of the narrowest view that holds it."""
        return max(self.right - self.left, (HEIGHT - self.top) * WIDTH / HEIGHT)


def enemies_about(world: World) -> list[Fighter]:
    """Those in the picture or about to be, who are up or will be."""
    left = world.camera.left - _COMES_WITHIN / _PIXELS
    right = left + (WIDTH + 2 * _COMES_WITHIN) / _PIXELS
    return [
        each
        for each in world.active
        if (each.health or each.count) and left < each.x < right and each.kind.role.hostile
    ]


def _swings_in_view(world: World, prop: PropState) -> bool:
    loose = world.things.props[prop.kind].loose
    return bool(loose and loose.tether) and world.on_screen(prop.x)


class Framing:
    """Measures one tick of a world.

    `needed` holds the heroes and every threat. `wanted` also holds whatever could soon be one, with
    room to spare, so that a camera which eases toward it is there before it has to be.
    """

    __slots__ = ("_ground", "_left", "_world", "needed", "wanted")

    def __init__(self, world: World) -> None:
        self._world = world
        self._left = world.camera.left
        self._ground = GROUND + rise_of(world)
        self.needed, self.wanted = Extent(), Extent()
        for hero in world.heroes:
            if hero.state != State.GONE:
                self._add_body(hero, _BEFORE_A_HERO, needed=hero.state != State.ARRIVE)
            if not hero.health:
                # He comes back from above.
                self.wanted.add(0, WIDTH)
        if world.progress.fork or world.tilt.now or world.terrain.moving:
            # The exits, what slides and what can be jumped onto are anywhere in the picture.
            self.wanted.add(0, WIDTH)

    def add_the_fight(self, enemies: Iterable[Fighter]) -> None:
        world = self._world
        for enemy in enemies:
            self._add_enemy(enemy)
        if world.missiles:
            self._add_missiles()
        if world.plan.hazard_xs:
            self._add_hazards()
        if world.progress.zones:
            self._add_weather()
        if drop_of(world):
            # A closer view would be half wheels.
            self.wanted.add(0, WIDTH)
        if len(world.terrain.floors) > 1:
            self._add_pits()
        if world.plan.loose and any(_swings_in_view(world, each) for each in world.props):
            self.wanted.add(0, WIDTH)

    def add_place(self, x: int, room: int = _ROUND_A_THING) -> None:
        across = self._across(x)
        if 0 < across < WIDTH:
            self.wanted.add(across - room, across + room)

    def _across(self, x: int) -> float:
        return (x - self._left) * _PIXELS

    def _add_body(self, fighter: Fighter, room: int, *, needed: bool) -> None:
        x, body = (fighter.x - self._left) * _PIXELS, fighter.kind.hurtbox
        half = (body.front * PIXELS_PER_UNIT if body else 0) + _ROUND_A_BODY
        head = self._ground - (body.top * PIXELS_PER_UNIT if body else 0) - _ROUND_A_BODY
        if needed and -half < x < WIDTH + half:
            self.needed.add(x - half, x + half, head - fighter.y * _PIXELS)
        height, ahead = fighter.y, fighter.vx * _LOOKS_AHEAD_TICKS * _PIXELS
        if not needed and fighter.state in KNOCKED_DOWN:
            height = fighter.footing
        elif fighter.vy > 0:
            height += self._climb(fighter.vy)
        left, right = (x + ahead, x) if ahead < 0 else (x, x + ahead)
        self.wanted.add(left - half - room, right + half + room, head - height * _PIXELS)

    def _climb(self, speed: float) -> int:
        """How much higher something that is rising at that speed will go."""
        return int(speed * speed / (2 * self._world.tuning.physics.gravity * SUBUNITS))

    def _add_enemy(self, enemy: Fighter) -> None:
        if Drives.of(enemy.kind):
            self.wanted.add(0, WIDTH)
        attack = enemy.attack
        if Quizzes.of(enemy.kind):
            # His tiles take up the whole picture.
            self.wanted.add(0, WIDTH)
        if enemy.kind.minion and not (attack or self._is_nearly_in_range(enemy)):
            return
        self._add_body(enemy, _ELBOW_ROOM, needed=attack is not None)
        if attack and not enemy.unleashed and (reach := _reach_of(attack)):
            hero = self._world.nearest_hero(enemy.x)
            x, rise = self._across(hero.x), enemy.footing + self._climb(reach.lift)
            tall = enemy.kind.hurtbox.top * PIXELS_PER_UNIT if enemy.kind.hurtbox else 0
            top = self._ground - max(reach.up, rise * _PIXELS + tall) - _ROUND_A_BODY
            self.wanted.add(x - reach.across, x + reach.across, top)

    def _is_nearly_in_range(self, minion: Fighter) -> bool:
        """One who is not may wait out of view, as he does off the screen."""
        distance = abs(minion.x - self._world.nearest_hero(minion.x).x) * _PIXELS
        unarmed, armed = _ranges_of(minion.kind)
        return distance < (armed if minion.weapon else unarmed) + _CLOSING_IN

    def _add_missiles(self) -> None:
        """One that has passed every hero is no threat, and is let go."""
        world = self._world
        for missile in world.missiles:
            if world.is_hero(world.fighters[missile.owner]):
                continue
            x, way = self._across(missile.x), (missile.vx > 0) - (missile.vx < 0)
            if any((x - self._across(e.x)) * way < 2 * _ROUND_A_THING for e in world.heroes):
                top = self._ground - missile.y * _PIXELS - _ROUND_A_THING
                self.needed.add(x - _ROUND_A_THING, x + _ROUND_A_THING, top)
                self.wanted.add(x - _ROUND_A_THING, x + _ROUND_A_THING, top)

    def _add_hazards(self) -> None:
        """An idle one is wanted too, or the camera would keep time with it."""
        if self._world.arena is None:
            # The picture is free to scroll again, and may bring one in at any moment.
            placed, edge = self._world.plan.hazard_xs, self._left + SCREEN
            if bisect_left(placed, edge) < bisect_left(placed, edge + SCREEN // 2):
                self.wanted.add(WIDTH, WIDTH)
        for danger in hazards.in_view(self._world):
            area = danger.area
            left, right = self._across(area.left), self._across(area.right)
            top = self._ground - area.top * _PIXELS
            self.wanted.add(left - _ROUND_A_BODY, right + _ROUND_A_BODY, top)
            if danger.phase != "idle" and right > 0 and left < WIDTH:
                self.needed.add(left - _ROUND_A_BODY, right + _ROUND_A_BODY, top)

    def _add_weather(self) -> None:
        """What sweeps or blows across the picture is announced at its edge."""
        for weather in zones.about(self._world):
            if weather.kind.sweep or weather.kind.wind:
                self.wanted.add(0, WIDTH)
                if weather.phase != "idle":
                    self.needed.add(0, WIDTH)

    def _add_pits(self) -> None:
        for hero in self._world.heroes:
            x, matters = self._across(hero.x), round(_PIT_MATTERS / _PIXELS)
            floor = self._world.terrain.solid_between(hero.x - matters, hero.x + matters)
            ends = [end for each in floor if not each.top for end in (each.left, each.right)]
            for brink in map(self._across, ends):
                if abs(brink - x) < _PIT_MATTERS:
                    self.wanted.add(brink - _INTO_A_PIT, brink + _INTO_A_PIT)
                if abs(brink - x) < _PIT_IS_NEAR:
                    self.needed.add(brink - _ROUND_A_THING, brink + _ROUND_A_THING)


@cached_on_argument
def _ranges_of(kind: FighterKind) -> tuple[float, ...]:
    """From how many pixels he may begin an attack, without a weapon and with one."""
    if (brawler := Brawler.of(kind)) is None:
        return WIDTH, WIDTH
    return tuple(
        max((e.far for e in brawler.options if e.armed in (None, armed)), default=0)
        * PIXELS_PER_UNIT
        for armed in (False, True)
    )


class _Reach(NamedTuple):
    """The room that an attack will take once it is let go."""

    across: float
    """Pixels to each side of the hero."""
    up: float
    """Pixels from the ground."""
    lift: float
    """The speed at which the attacker will leave the ground, in the simulation's units."""


@cached_on_argument
def _reach_of(attack: Attack) -> _Reach | None:
    """None for one that starts from where the attacker stands."""
    starts = [shot.start for shot in shots_of(attack) if shot.at_hero]
    teleport, pounce, heaps = Teleport.of(attack), Pounce.of(attack), list(heaps_of(attack))
    if not (starts or teleport or pounce or heaps):
        return None
    across = max([teleport.distance if teleport else 0, *(abs(each.x) for each in starts)])
    up = HEIGHT if heaps else max((each.y for each in starts), default=0) * PIXELS_PER_UNIT
    spare = _ROUND_A_THING + _ELBOW_ROOM
    return _Reach(across * PIXELS_PER_UNIT + spare, up, pounce.lift * SUBUNITS if pounce else 0)
