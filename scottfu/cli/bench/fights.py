"""The fights that are measured, and the hero's play in them."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from msgspec.structs import replace

from scottfu.data.level_format import (
    Arrival,
    Enemy,
    Fight,
    Ground,
    Hazard,
    Item,
    Leg,
    Level,
    Motion,
    Prop,
    Wave,
    Zone,
)
from scottfu.data.levels import Stage, own_stage
from scottfu.data.moves import Button
from scottfu.data.rules import SCREEN_WIDTH, load_rules
from scottfu.session.modes import STORY
from scottfu.sim.command import Command, toward
from scottfu.sim.world import World

_LENGTH, _THINGS_EVERY = 7000, 250
_FIGHT_AT = 900
_ATTACKS = (Button.PUNCH, Button.PUNCH, Button.PUNCH, Button.KICK, Button.JUMP, Button.KICK)
_TICKS_A_PRESS, _OUT_OF_STEP = 12, 17
_FIRST_STAGES = 5
_HOIST_HEIGHT = 20
_HOIST_PATH = (Leg(up=-_HOIST_HEIGHT, ticks=10), Leg(ticks=60), Leg(up=900, ticks=600))
_CASTS = (
    ("park", "thug slugger"),
    ("scaffold_yard", "spammer thug skater slugger"),
    ("train_tunnel", "bug thug slugger daemon spammer skater"),
    ("cubicles", "intern thug spammer slugger gatekeeper bug manager skater daemon bruiser"),
    ("laboratory", "bruiser thug spammer gatekeeper skater slugger daemon bug intern manager"),
    ("food_court", "shopper thug influencer slugger skater spammer"),
    ("fibre", "thug courier slugger skater spammer daemon"),
    ("quayside", "phisher thug slugger pirate spammer skater"),
    ("memory_lane", "worm thug slugger spammer gatekeeper skater"),
)
"""A setting and enemies for each stage. They do not follow its level, so that figures compare."""


class Brawl(NamedTuple):
    """One case."""

    name: str
    enemies: int
    stage: Stage
    heroes: int = 1


def stages() -> Iterator[Brawl]:
    """Later cases come last, so that each keeps its place from one release to the next."""
    numbers = range(1, len(load_rules(STORY).tuning.levels) + 1)
    yield from map(_case, numbers[:_FIRST_STAGES])
    yield Brawl("A crowd", 24, brawl(1, 24))
    yield Brawl("Ten times the level", 6, brawl(1, 6, _LENGTH * 10))
    yield Brawl("Scrolling, in the rain", 0, brawl(2, 0))
    yield from map(_case, numbers[_FIRST_STAGES:])
    yield Brawl("Four heroes", 10, brawl(1, 10), heroes=4)
    yield Brawl("A tilting deck", 6, _tilting_deck())
    yield Brawl("A climb", 6, _climb())


def _case(number: int) -> Brawl:
    return Brawl(own_stage(STORY, number).level.name, 6, brawl(number, 6))


def _tilting_deck() -> Stage:
    level, rules = (stage := brawl(8, 6)).level, stage.rules
    return Stage(replace(level, scenery="ship_deck", zones=(Zone("listing", 0, _LENGTH),)), rules)


def _climb() -> Stage:
    """A hoist rises out of the floor and carries the fight up, so the camera is never still."""
    level, rules = (stage := brawl(2, 6)).level, stage.rules
    hoist = Ground("deck", _FIGHT_AT, SCREEN_WIDTH, _HOIST_HEIGHT, Motion(_HOIST_PATH))
    terrain = (*level.terrain, hoist)
    return Stage(replace(level, scenery="monolith_heights", tall=True, terrain=terrain), rules)


def brawl(number: int, enemies: int, length: int = _LENGTH) -> Stage:
    """One locked fight with a stage's own enemies and scenery, in a level as full as a real one."""
    own = own_stage(STORY, number)
    scenery, kinds = _CASTS[number - 1]
    wave = tuple(
        Arrival(kind, "right" if n % 2 else "left")
        for n, kind in enumerate(islice(cycle(kinds.split()), enemies))
    )
    spots = range(_FIGHT_AT + 1500, length, _THINGS_EVERY)
    level = Level(
        format=1,
        name=own.level.name,
        scenery=scenery,
        length=length,
        start=_FIGHT_AT + 320 if wave else 320,
        enemies=tuple(Enemy("thug", x) for x in spots),
        items=tuple(Item("coin", x) for x in spots),
        props=tuple(Prop("bin", x) for x in spots),
        terrain=tuple(Ground("manhole", x + 100) for x in spots[::2]),
        hazards=tuple(Hazard("sprinkler", x + 100) for x in spots[1::2]),
        fights=(Fight(_FIGHT_AT, (Wave(wave),)),) if wave else (),
    )
    return Stage(level, own.rules)


def fight_on(world: World, seat: int = 0) -> Command:
    """Keeps everyone alive, so that the fight stays the same size, and attacks the nearest."""
    for fighter in world.active:
        fighter.health = fighter.full_health if fighter.health else 0
    hero, (turn, tick) = (
        world.fighters[seat],
        divmod(world.tick + seat * _OUT_OF_STEP, _TICKS_A_PRESS),
    )
    nearest = min(
        (each.x - hero.x for each in world.active[len(world.heroes) :]), key=abs, default=0
    )
    return Command(toward(nearest), None if tick else _ATTACKS[turn % len(_ATTACKS)])
