"""What a bot may know: the things on screen, in world units, and the rules of the game."""

from copy import copy
from typing import NamedTuple, Protocol

from msgspec.structs import astuple

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import State
from scottfu.data.rules import Rules
from scottfu.data.things import MissileKind
from scottfu.sim import state
from scottfu.sim.ai.behaviours.ambushes import Ambush
from scottfu.sim.ai.behaviours.breaks_free import Battered
from scottfu.sim.ai.behaviours.counters import Guarding
from scottfu.sim.ai.behaviours.learns import LastMove
from scottfu.sim.ai.turns import Riled
from scottfu.sim.combat import missiles
from scottfu.sim.command import LEFT, RIGHT, Command
from scottfu.sim.fighters.fighter import Fighter, Weapon
from scottfu.sim.level import doors, hazards, zones
from scottfu.sim.level.terrain import Slab
from scottfu.sim.state import SCREEN
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World


class Seen(NamedTuple):
    id: int
    name: str
    kind: FighterKind
    x: float
    y: float
    vx: float
    vy: float
    """Speeds in a slide or a flight; walking shows only as a change of place."""
    grounded: bool
    facing: int
    state: str
    age: int
    """Ticks into the state's animation."""
    health: int
    guarding: bool
    riled: bool
    safe: int
    weapon: Weapon | None
    struck: tuple[int, ...]
    bowling: bool
    juggles: int
    battered: int
    """Blows that he has been seen to take since his last attack."""
    lesson: tuple[str, int]
    """The move that was last seen to hit him, and how many times running."""
    ticks_left: int
    """Of his ring, or of his time on the ground or in a hold."""
    falls: int
    in_fight: bool

    @property
    def is_a_threat(self) -> bool:
        """Neither knocked out nor playing dead."""
        return self.health > 0 and (self.state != State.DOWN or self.ticks_left > 0)


class Thing(NamedTuple):
    kind: str
    x: float
    y: float


class Flying(NamedTuple):
    kind: MissileKind
    x: float
    y: float
    vx: float
    vy: float
    friendly: bool
    age: int = 0


class Sight(NamedTuple):
    tick: int
    rules: Rules
    hero: Seen
    player: state.Player
    """His meter and powers, and what his own fingers last did."""
    enemies: tuple[Seen, ...]
    items: tuple[Thing, ...]
    """Weapons among them."""
    props: tuple[Thing, ...]
    """Only whole ones, and never what is inside."""
    missiles: tuple[Flying, ...]
    hazards: tuple[hazards.Danger, ...]
    slabs: frozenset[Slab]
    edges: tuple[int, int]
    """These three are as the simulation gives them, in subunits."""
    locked: bool
    freeze: int
    score: int
    goal: int
    """The way that the HUD's progress bar says to go."""
    weather: tuple[zones.Weather, ...]
    """Only what is under way, or has given its warning."""
    doors: tuple[doors.Door, ...]
    keys: tuple[str, ...]
    time_left: int | None
    partners: tuple[float, ...]
    """Where the other heroes are."""

    @property
    def packs(self) -> tuple[float, ...]:
        kinds = self.rules.things.items
        return tuple(item.x for item in self.items if item.kind in kinds and kinds[item.kind].heals)


class Bot(Protocol):
    def command(self, sight: Sight) -> Command: ...


def look(world: World, player: int = 0) -> Sight:
    hero, own = world.fighters[player], world.players[player]
    left, right = world.camera.left, world.camera.left + SCREEN
    bosses = (world.fighters[boss] for boss in world.boss_ids)
    standing = (each for each in bosses if each.health and each.state != State.WAITING)
    # A boss in ambush must be walked past before he will get up.
    goal = next(
        (world.section.right if each.remembers(Ambush) else each.x for each in standing), hero.x
    )
    props, own = world.things.props, copy_of(own)
    own.powers = dict(own.powers)
    return Sight(
        world.tick,
        world.stage.rules,
        _seen(hero),
        own,
        tuple([_seen(e) for e in world.active if left <= e.x <= right and e.kind.role.hostile]),
        tuple([_thing(e) for e in world.pickups if left <= e.x <= right and not e.away]),
        tuple(
            [
                _thing(each)
                for each in world.props
                if left <= each.x <= right and (each.health or not props[each.kind].health)
            ]
        ),
        tuple([_flying(world, each) for each in world.missiles if left <= each.x <= right]),
        tuple([each for each in hazards.in_view(world) if _shows(each, left, right)]),
        frozenset(world.terrain.between(left, right)),
        world.edges,
        world.arena is not None,
        world.freeze,
        world.score.total,
        LEFT if goal < hero.x else RIGHT,
        tuple([each for each in zones.about(world) if each.phase != "idle"]),
        tuple([each for each in doors.shut(world) if each.right >= left and each.left <= right]),
        world.progress.keys,
        world.progress.time_left,
        tuple([each.x / SUBUNITS for each in world.heroes if each is not hero and each.health]),
    )


def copy_of(player: state.Player) -> state.Player:
    return copy(player)


def reach(attacker: FighterKind, attack: str, defender: FighterKind) -> int:
    boxes = (attacker.attacks[attack].hitbox, defender.hurtbox)
    return sum(box.front for box in boxes if box)


def wind_up(kind: FighterKind, attack: str) -> int:
    """Ticks from the press to contact."""
    return kind.animations[attack].ticks_to(kind.attacks[attack].contact_frame)


def _seen(fighter: Fighter) -> Seen:
    return Seen(
        fighter.id,
        fighter.kind_name,
        fighter.kind,
        fighter.x / SUBUNITS,
        fighter.y / SUBUNITS,
        fighter.vx / SUBUNITS,
        fighter.vy / SUBUNITS,
        fighter.grounded,
        fighter.facing,
        fighter.state,
        fighter.counter // (fighter.animation.speed or 1),
        fighter.health,
        fighter.remembers(Guarding),
        fighter.remembers(Riled),
        fighter.safe,
        fighter.weapon,
        fighter.struck,
        fighter.thrown_by is not None,
        fighter.juggles,
        fighter.recall(Battered).blows,
        astuple(fighter.recall(LastMove)),
        fighter.count,
        fighter.falls,
        fighter.in_fight,
    )


def _shows(danger: hazards.Danger, left: int, right: int) -> bool:
    """One that sweeps the screen is announced before it comes into view."""
    return bool(danger.vx) or (danger.area.right >= left and danger.area.left <= right)


def _thing(thing: state.Pickup | state.PropState) -> Thing:
    return Thing(thing.kind, thing.x / SUBUNITS, thing.y / SUBUNITS)


def _flying(world: World, missile: state.Missile) -> Flying:
    x, y, vx, vy = (each / SUBUNITS for each in (missile.x, missile.y, missile.vx, missile.vy))
    friendly = world.is_hero(world.fighters[missile.owner])
    return Flying(missiles.kind_of(world, missile), x, y, vx, vy, friendly, missile.age)
