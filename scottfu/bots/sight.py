"""What a bot may know: the part of the world that is on screen, and the rules of the game."""

from abc import ABC, abstractmethod
from functools import cached_property, partial
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from scottfu.bots.stand_in import StandIn, save_part
from scottfu.bots.thought import Thought, conclude
from scottfu.data.fighters import FighterKind
from scottfu.data.level_format import Ground, Hazard, Level, Prop, size_of
from scottfu.data.levels import Stage
from scottfu.data.moves import State
from scottfu.data.things import ZoneKind
from scottfu.sim.ai.behaviours.ambushes import Ambush
from scottfu.sim.ai.behaviours.keeps_away import Station
from scottfu.sim.ai.turns import Turn
from scottfu.sim.command import LEFT, RIGHT, Command, toward
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import doorways
from scottfu.sim.level.climbs import height_to_climb
from scottfu.sim.level.lineup import line_up
from scottfu.sim.level.plan import Arena
from scottfu.sim.level.terrain import Slab
from scottfu.sim.rng import Rng
from scottfu.sim.snapshot import NO_SNAPSHOT, Pickup, Player
from scottfu.sim.state import SCREEN
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World

_EMPTY_PROP = Prop("", 0)
_NO_RNG = Rng(0)
_INTENTIONS = (Turn, Station, Ambush)
"""What enemies remember that does not show on screen."""


class Glance(NamedTuple):
    """The few things that a bot watches on every tick, to know when to think again."""

    health: int
    """With what he has borrowed."""
    enemies: int
    missiles: int
    attack_began: bool


class Sight:
    """One seat's view of one tick: a copy of what is on screen, less whatever does not show.

    It is kept encoded until it is asked for, since a bot with a plan asks only for its `glance`.
    """

    def __init__(self, world: World, seat: int) -> None:
        left, right = self._span = world.camera.left, world.camera.left + SCREEN
        hero, seats, props = world.fighters[seat], len(world.players), world.things.props
        others = [each for each in world.active if left <= each.x <= right and each.id >= seats]
        pickups = [each for each in world.pickups if left <= each.x <= right and not each.away]
        if world.section.tall:
            others = [each for each in others if world.at_screen_height(each.y)]
            pickups = [each for each in pickups if world.at_screen_height(each.y)]
        fighters = world.fighters[:seats] + others
        missiles = [each for each in world.missiles if left <= each.x <= right]
        saved = save_part(
            world,
            rng=_NO_RNG,
            at_checkpoint=NO_SNAPSHOT,
            habits={},
            fighters=fighters,
            awake=[each.id for each in fighters if each.id in world.awake],
            players=[
                e if n == seat else Player(e.seated, returning=e.returning)
                for n, e in enumerate(world.players)
            ],
            missiles=missiles,
            pickups=pickups,
            props=[
                each
                for each in world.props
                if left <= each.x <= right
                and (each.health or not props[each.kind].health)
                and world.at_screen_height(each.y)
            ],
        )
        self._decode = partial(StandIn, world, saved, len(world.fighters))
        self._terrain = world.terrain
        self.seat, self.tick, self.rules = seat, world.tick, world.stage.rules
        self.invited = world.players[seat].invited
        """Whether he is being prompted to join a partner's super."""
        self.goal = _way_to_goal(world, hero)
        """The way that the HUD's progress bar says to go."""
        self.climb = height_to_climb(world, hero)
        """How high its arrow says to go first, if at all."""
        self.doorways = doorways.unvisited(world) if world.plan.doorways else []
        self.markers = [
            toward(each.x - left)
            for each in world.active
            if not left <= each.x <= right and is_counted(each) and each.health
        ]
        """The edge at which the HUD points to each counted enemy who is up, but out of sight."""
        began = not world.freeze and any(
            not (each.age or each.stopped) and each.attack for each in others
        )
        health = hero.health + world.players[seat].debt
        self.glance = Glance(health, len(others), len(missiles), began)

    @cached_property
    def _seen(self) -> StandIn:
        seen = self._decode()
        for fighter in seen.active:
            if not seen.is_hero(fighter):
                _hide_intentions(fighter)
        return seen

    @property
    def hero(self) -> Fighter:
        return self._seen.fighters[self.seat]

    @property
    def player(self) -> Player:
        """His meter and powers, and what his own fingers last did."""
        return self._seen.players[self.seat]

    @property
    def enemies(self) -> list[Fighter]:
        return [each for each in self._seen.active if each.kind.role.hostile]

    @property
    def partners(self) -> list[Fighter]:
        return [each for each in self._seen.heroes if each.id != self.seat and each.health]

    @property
    def pickups(self) -> list[Pickup]:
        return self._seen.pickups

    @cached_property
    def slabs(self) -> frozenset[Slab]:
        slabs, shows = self._terrain.between(*self._span), self._seen.at_screen_height
        return frozenset(each for each in slabs if each.solid or shows(each.top))

    @cached_property
    def world(self) -> StandIn:
        """All that is seen, in a level that holds nothing else. Step only copies of it."""
        seen, progress = self._seen, self._seen.progress
        zones = [
            (zone, age)
            for number, age in progress.zones.items()
            for zone in (seen.stage.level.zones[number],)
            if _is_at_work(seen.things.zones[zone.kind], age)
        ]
        level = replace(self._level(), zones=tuple(zone for zone, _ in zones))
        seen.stage = stage = Stage(level, self.rules)
        arena = replace(seen.arena, waves=()) if seen.arena else Arena(0, 0, (), None)
        seen.plan = replace(
            line_up(stage, seen.terrain, ())[1],
            sections=(seen.section,),
            arenas=(arena,),
            first_spawned_id=seen.plan.first_spawned_id,
        )
        progress.zones = {number: age for number, (_, age) in enumerate(zones)}
        progress.section = progress.fight = progress.stop = progress.next_turn = 0
        progress.opened = ()
        seen.rebuild_terrain()
        return seen

    def _level(self) -> Level:
        level, opened = self._seen.stage.level, self._seen.progress.opened
        left, right = (each / SUBUNITS for each in self._span)

        movers = self._seen.plan.movers
        passing = {movers[each.mover].number for each in self.slabs if each.mover is not None}

        def ground_shows(number: int, ground: Ground) -> bool:
            if ground.moves:
                return number in passing
            return (
                number not in opened
                and ground.x <= right
                and left <= ground.x + size_of(ground, self.rules)[0]
            )

        def hazard_shows(hazard: Hazard) -> bool:
            box = self.rules.things.hazards[hazard.kind].attack.hitbox
            return box is not None and hazard.x + box.back <= right and left <= hazard.x + box.front

        props = [_EMPTY_PROP] * len(level.props)
        for each in self._seen.props:
            if each.index < len(props):
                props[each.index] = Prop(each.kind, (placed := level.props[each.index]).x, placed.y)
        return Level(
            level.format,
            level.name,
            level.scenery,
            level.length,
            level.start,
            terrain=tuple(each for n, each in enumerate(level.terrain) if ground_shows(n, each)),
            hazards=tuple(filter(hazard_shows, level.hazards)),
            entrances=tuple(
                replace(each, holds=()) for each in level.entrances if left <= each.x <= right
            ),
            props=tuple(props),
        )


class Bot(Protocol):
    """A source of commands for one seat."""

    def command(self, sight: Sight) -> Command: ...


class Thinker(ABC):
    """A bot for which one tick can take longer than a frame. Pauses never change its choice."""

    @abstractmethod
    def think(self, sight: Sight) -> Thought[Command]: ...

    def command(self, sight: Sight) -> Command:
        return conclude(self.think(sight))


def look(world: World, player: int = 0) -> Sight:
    return Sight(world, player)


def is_a_threat(enemy: Fighter) -> bool:
    """Neither knocked out nor playing dead."""
    return enemy.health > 0 and (enemy.state != State.DOWN or enemy.count > 0)


def is_counted(enemy: Fighter) -> bool:
    """Whether the wave goes on until he is down."""
    return enemy.in_fight and not enemy.kind.minion


def ticks_into(fighter: Fighter) -> int:
    """How far into his state's animation he is."""
    return fighter.counter // (fighter.animation.speed or 1)


def ticks_left(fighter: Fighter) -> int:
    """Until his state's animation ends, with his hit-stop and at his pace."""
    animation = fighter.animation
    step = animation.speed * fighter.haste // 100
    return fighter.stopped - (fighter.counter - animation.length) // step if step else 0


def reach(attacker: FighterKind, attack: str, defender: FighterKind) -> int:
    """In world units, from centre to centre."""
    boxes = (attacker.attacks[attack].hitbox, defender.hurtbox)
    return sum(box.front for box in boxes if box)


def wind_up(kind: FighterKind, attack: str) -> int:
    """Ticks from the press to contact."""
    return kind.animations[attack].ticks_to(kind.attacks[attack].contact_frame)


def _is_at_work(zone: ZoneKind, age: int) -> bool:
    """Under way or announced, and more than a change of light."""
    return zone.phase_at(age)[0] != "idle" and bool(
        zone.wind or zone.belt or zone.sweep or zone.tilt or zone.bends
    )


def _way_to_goal(world: World, hero: Fighter) -> int:
    for boss in map(world.fighters.__getitem__, world.boss_ids):
        if boss.health and boss.state != State.WAITING:
            # A boss in ambush must be walked past before he will get up.
            return LEFT if not boss.remembers(Ambush) and boss.x < hero.x else RIGHT
    return RIGHT


def _hide_intentions(enemy: Fighter) -> None:
    enemy.rest = 0
    for memory in _INTENTIONS:
        enemy.forget(memory)
