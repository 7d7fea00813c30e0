"""What a bot may know: the things on screen, in world units."""

from typing import NamedTuple, Protocol

from scottfu.content.fighters import FighterKind
from scottfu.content.rules import SCREEN_WIDTH
from scottfu.sim.command import LEFT, RIGHT, Command
from scottfu.sim.fighter import Fighter
from scottfu.sim.units import SUBUNITS, view_left
from scottfu.sim.world import World


class Seen(NamedTuple):
    kind: FighterKind
    x: float
    facing: int
    state: str
    age: int
    """Ticks into the state's animation."""
    health: int
    guarding: bool


class Sight(NamedTuple):
    tick: int
    hero: Seen
    enemies: tuple[Seen, ...]
    packs: tuple[float, ...]
    goal: int
    """The way that the HUD's progress bar says to go."""


class Player(Protocol):
    def command(self, sight: Sight) -> Command: ...


def look(world: World) -> Sight:
    hero = world.hero
    left = view_left(hero.x / SUBUNITS, world.stage.level.length) * SUBUNITS
    right = left + SCREEN_WIDTH * SUBUNITS
    enemies = [each for each in world.fighters if left <= each.x <= right]
    bosses = (world.fighters[boss] for boss in world.boss_ids)
    goal = next((boss.x for boss in bosses if boss.health), hero.x)
    return Sight(
        world.tick,
        _seen(hero),
        tuple(_seen(each) for each in enemies if each.kind.role.hostile),
        tuple(pack.x / SUBUNITS for pack in world.pickups if left <= pack.x <= right),
        LEFT if goal < hero.x else RIGHT,
    )


def reach(attacker: FighterKind, attack: str, defender: FighterKind) -> int:
    boxes = (attacker.attacks[attack].hitbox, defender.hurtbox)
    return sum(box.front for box in boxes if box)


def wind_up(kind: FighterKind, attack: str) -> int:
    """Ticks from the press to contact."""
    return kind.animations[attack].ticks_to(kind.attacks[attack].contact_frame)


def toward(offset: float) -> int:
    return LEFT if offset < 0 else RIGHT


def _seen(fighter: Fighter) -> Seen:
    age = fighter.counter // (fighter.animation.speed or 1)
    x = fighter.x / SUBUNITS
    return Seen(
        fighter.kind, x, fighter.facing, fighter.state, age, fighter.health, fighter.guarding
    )
