"""Builds a small level, plays it, and remembers every tick.

Fighter 0 is the hero, and enemies are numbered from 1 in the order given. Ticks count from 1.
"""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import msgspec

from scottfu.bots.registry import make_bot
from scottfu.bots.script import Script, parse_inputs
from scottfu.bots.sight import look
from scottfu.data.level_format import (
    Arrival,
    Checkpoint,
    Doorway,
    Enemy,
    Entrance,
    Exit,
    Fight,
    Ground,
    Hazard,
    Item,
    Level,
    Prop,
    Section,
    SetPiece,
    TipPlace,
    Trigger,
    Wave,
    Zone,
)
from scottfu.data.levels import Stage
from scottfu.data.moves import State
from scottfu.data.rules import load_rules
from scottfu.sim.command import WAIT
from scottfu.sim.events import Struck
from scottfu.sim.state import SCREEN
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World

HERO = 0
START = 1000
LEFT, RIGHT = -1, 1
SIDES = (LEFT, RIGHT)
MINDLESS = (
    "prowler",
    "sentry",
    "brawler",
    "keeps_away",
    "flanks",
    "taunts",
    "runs_down",
    "leapfrogs",
    "breeds",
    "lurks",
    "tags_up",
    "double_teams",
    "fetches",
    "rouses",
    "whistles",
    "snatches",
    "streams",
    "quizzes",
    "holds_sales",
    "riffs",
    "solos",
    "makes_room",
    "baits",
    "burns_copies",
    "restores",
    "fails_over",
    "ships_cargo",
    "heaves",
    "blind_side",
    "takes_cover",
    "breaks_free",
)
"""The behaviours by which an enemy acts of his own accord."""
DUMMIES = {"thug": {"without": MINDLESS}, "dr_x": {"without": MINDLESS}}
"""Changes that make enemies do nothing unless told to."""
STORY = load_rules("story")
STORY_ENEMIES = [name for name, kind in STORY.fighters.items() if kind.role.hostile]
_PARTS = {
    "enemies": Enemy,
    "items": Item,
    "sections": Section,
    "checkpoints": Checkpoint,
    "fights": Fight,
    "terrain": Ground,
    "hazards": Hazard,
    "props": Prop,
    "zones": Zone,
    "entrances": Entrance,
    "tips": TipPlace,
    "doorways": Doorway,
    "triggers": Trigger,
    "set_pieces": SetPiece,
    "exits": Exit,
}


def thug(x, ambush_at=None):
    return Enemy("thug", x, ambush_at)


def dr_x(x):
    return Enemy("dr_x", x)


def pack(x):
    return Item("health", x)


def fight(x, *waves):
    """Each wave is a list of arrivals, or of their kinds."""
    arrivals = ([Arrival(e) if isinstance(e, str) else e for e in wave] for wave in waves)
    return Fight(x, tuple(Wave(tuple(wave)) for wave in arrivals))


def changed_kind(kind, without=(), **fields):
    """That kind of fighter with other fields, and without some behaviours."""
    kept = {name: each for name, each in kind.behaviours.items() if name not in without}
    return msgspec.structs.replace(kind, **({"behaviours": kept} | fields))


def stage_of(
    *things,
    start=START,
    length=3000,
    changes=None,
    mode="classic",
    difficulty="normal",
    tall=False,
    added=None,
):
    """`changes` replaces fields of fighter kinds, to try one rule apart from the others.

    `added` gives further kinds of things, by sort.
    """
    parts = {key: tuple(t for t in things if type(t) is kind) for key, kind in _PARTS.items()}
    rules = load_rules(mode, difficulty)
    kinds = {
        name: changed_kind(kind, **(changes or {}).get(name, {}))
        for name, kind in rules.fighters.items()
    }
    level = Level(1, "Arena", "neighborhood", length, start, mode, tall=tall, **parts)
    more = {sort: getattr(rules.things, sort) | new for sort, new in (added or {}).items()}
    things = msgspec.structs.replace(rules.things, **more)
    return Stage(level, replace(rules, fighters=kinds, things=things))


def bot_run(stage, bot, seed, ticks):
    world, player = World(stage, seed), make_bot(bot, seed)
    while not world.outcome and world.tick < ticks:
        world.step(player.command(look(world)))
    return world


class Pose(NamedTuple):
    state: str
    frame: int


class Arena:
    def __init__(self, *things, seed=1, **layout):
        self.world = World(stage_of(*things, **layout), seed, forks=True)
        self._poses = []
        self._events = []

    @property
    def hero(self):
        return self.world.hero

    @property
    def score(self):
        return self.world.score

    def __getitem__(self, fighter):
        return self.world.fighters[fighter]

    def x(self, fighter=HERO):
        return self[fighter].x / SUBUNITS

    def y(self, fighter=HERO):
        return self[fighter].y / SUBUNITS

    def step(self, command=WAIT):
        self._events += [(self.world.tick, event) for event in self.world.step(command)]
        self._poses.append([Pose(each.state, each.frame) for each in self.world.fighters])
        return self

    def play(self, inputs):
        """`inputs` is written as for `scottfu simulate --inputs`."""
        steps = parse_inputs(inputs)
        script = Script(steps)
        for _ in range(sum(step.ticks for step in steps)):
            self.step(script.command(None))
        return self

    def until(self, done, command=WAIT, patience=2000):
        for _ in range(patience):
            if done():
                return self
            self.step(command)
        raise AssertionError(f"still waiting after {patience} ticks")

    def wait_for(self, fighter, state, patience=2000):
        return self.until(lambda: self[fighter].state == state, patience=patience)

    def knock_out(self, fighter):
        """Stands the hero before him and sweeps him off his last point of health."""
        self.until(lambda: self[fighter].upright and self.hero.state == State.STAND)
        self[fighter].health = 1
        way = LEFT if self[fighter].x < self.world.camera.left + SCREEN // 2 else RIGHT
        self.put(HERO, self.x(fighter) - way * 50).hero.facing = way
        return self.play("down+kick").until(lambda: not self[fighter].health, patience=30)

    def put(self, fighter, x):
        self[fighter].x = round(x * SUBUNITS)
        self.world.wake(self[fighter])
        return self

    def order(self, fighter, attack):
        """Starts an attack as if it had been chosen on the tick just played."""
        self[fighter].swing(attack, [])
        return self

    def moves(self, fighter=HERO):
        """The attacks that he has made, in order."""
        return [state for state, _ in self.spells(fighter) if state in self[fighter].kind.attacks]

    def events(self, kind):
        return [event for _, event in self._events if isinstance(event, kind)]

    def ticks_of(self, kind, **fields):
        return [
            tick
            for tick, event in self._events
            if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
        ]

    def blows(self):
        """Each as (tick, attacker, defender, damage)."""
        return [
            (tick, event.attacker, event.defender, event.damage)
            for tick, event in self._events
            if isinstance(event, Struck)
        ]

    def spells(self, fighter):
        """His states in order, each with how many ticks it lasted."""
        states = (poses[fighter].state for poses in self._poses)
        return [(state, len(list(ticks))) for state, ticks in groupby(states)]

    def frames(self, fighter, state):
        """The frame on each tick that he spent in this state."""
        return [poses[fighter].frame for poses in self._poses if poses[fighter].state == state]


def dummies(*things, **layout):
    return Arena(*things, changes=DUMMIES, **layout)


def story(*things, **layout):
    return Arena(*things, mode="story", **layout)


def story_dummies(*things, health=None, **layout):
    """No enemy does anything unless told to. With `health`, each has that much."""
    dummy = {"without": (*MINDLESS, "retaliates")} | ({"health": health} if health else {})
    return story(*things, changes=dict.fromkeys(STORY_ENEMIES, dummy), **layout)


def unbeatable(*things, **layout):
    """The hero has health to spare, so that live enemies can be watched for long."""
    return story(*things, changes={"scott": {"health": 999}}, **layout)


def bout(attacker, offset, defender="thug"):
    """The hero and one dummy `offset` away, the attacker facing the other.

    Returns the arena, the attacker's number and the defender's.
    """
    arena = dummies(Enemy(defender if attacker == "scott" else attacker, START))
    striker, target = (HERO, 1) if attacker == "scott" else (1, HERO)
    arena.put(target, START + offset)
    arena[striker].facing = LEFT if offset < 0 else RIGHT
    return arena, striker, target
