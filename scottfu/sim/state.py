"""A world's state, which every system in this package works on, and how it is saved and loaded."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from msgspec import json

from scottfu.data.levels import Stage
from scottfu.data.moves import State
from scottfu.data.party_tuning import Growth
from scottfu.data.rules import SCREEN_WIDTH, Things
from scottfu.data.tuning import Tuning
from scottfu.sim.events import Event
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.fighters.shapes import kind_of
from scottfu.sim.level.paths import slab_at
from scottfu.sim.level.plan import Arena, LevelPlan, SectionPlan
from scottfu.sim.level.terrain import Slab, Terrain, build_terrain
from scottfu.sim.snapshot import SAVED_FIELDS, Snapshot, decode_snapshot
from scottfu.sim.units import SUBUNITS, clamp, fixed

SCREEN = fixed(SCREEN_WIDTH)
_OUT_OF_SIGHT = fixed(40)
_SEEN_BELOW, _SEEN_ABOVE = fixed(130), fixed(324)
"""Between these, from the camera's rise, some of whoever stands there is on screen."""


def span(fighters: Sequence[Fighter]) -> tuple[int, int]:
    """The x of the leftmost and of the rightmost."""
    left = right = fighters[0].x
    for each in fighters:
        if each.x < left:
            left = each.x
        elif each.x > right:
            right = each.x
    return left, right


def checksum(saved: bytes) -> str:
    return blake2b(saved, digest_size=8).hexdigest()


class WorldState(Snapshot):
    """A snapshot, together with the fixed data that it refers to and what follows from it."""

    __slots__ = (
        "active",
        "captive",
        "events",
        "heroes",
        "plan",
        "rule_changes",
        "stage",
        "terrain",
        "things",
        "tuning",
    )

    stage: Stage
    tuning: Tuning
    """The rules' own, unless a zone has changed its gravity."""
    things: Things
    plan: LevelPlan
    terrain: Terrain
    """Follows from the stage, `heaps`, the clock, and what `progress` has opened and flagged."""
    captive: str | None
    """Which hero Dr. X holds. It changes only the pictures."""
    rule_changes: tuple[str, ...]
    """The rules of `stage` already have them."""
    heroes: tuple[Fighter, ...]
    """Those who are being played. Follows from `players`."""
    active: tuple[Fighter, ...]
    """Follows from `awake`."""
    events: list[Event]
    """What happened on the last tick."""

    def save(self) -> bytes:
        """The state as JSON. It can be loaded into any world made from the same stage and party."""
        return json.encode(self)

    def load(self, saved: bytes) -> None:
        """Goes to a saved state in place. Its fighters, players and so on are new objects."""
        snapshot = decode_snapshot(saved)
        now, then = self.progress, snapshot.progress
        same = (
            then.opened == now.opened and then.flags == now.flags and snapshot.heaps == self.heaps
        )
        for name in SAVED_FIELDS:
            setattr(self, name, getattr(snapshot, name))
        if same:
            self.place_movers()
        else:
            self.rebuild_terrain()
        if then.bent != now.bent:
            self.retune()
        rules = self.stage.rules
        for fighter in self.fighters:
            name, shape = fighter.kind_name, fighter.shape
            fighter.kind = kind_of(rules, name, shape) if shape else rules.fighters[name]
            if fighter.memory:
                fighter.restore_memory()
        self.list_fighters()
        self.events = []

    def rebuild_terrain(self) -> None:
        progress = self.progress
        self.terrain = build_terrain(self.stage, progress.opened, self.heaps, progress.flags)
        self.place_movers()

    def place_movers(self) -> None:
        if self.plan.movers:
            self.terrain = self.terrain.with_moving(self.movers_at(self.clock))

    def movers_at(self, clock: int) -> list[Slab]:
        """Those that were put in this section."""
        flags, section, placed = self.progress.flags, self.section, self.stage.level.terrain
        return [
            slab_at(each, clock, flags)
            for each in self.plan.movers
            if section.left <= each.slab.left < section.right
            and placed[each.number].is_there(flags)
        ]

    def retune(self) -> None:
        """Brings `tuning` up to date with `progress.bent`."""
        tuning = self.stage.rules.tuning
        gravity = min((self.things.zones[each].gravity for each in self.progress.bent), default=100)
        self.tuning = tuning.with_gravity(gravity)

    def list_fighters(self) -> None:
        """Brings `heroes` and `active` up to date. Every system reads them, so they are kept."""
        fighters = self.fighters
        self.heroes = tuple([fighters[n] for n, each in enumerate(self.players) if each.seated])
        self.active = tuple([fighters[each] for each in self.awake])

    def checksum(self) -> str:
        return checksum(self.save())

    @property
    def multiplier(self) -> int:
        return self.score.multiplier(self.tuning.scoring)

    @property
    def hero(self) -> Fighter:
        """The first who is being played."""
        return self.heroes[0]

    @property
    def growth(self) -> Growth:
        return self.tuning.growth_for(len(self.heroes))

    @property
    def spawned(self) -> list[Fighter]:
        """Those who were added in play, whether or not they are still there."""
        return self.fighters[self.plan.first_spawned_id :]

    @property
    def boss_ids(self) -> tuple[int, ...]:
        return self.plan.boss_ids

    @property
    def bosses_are_beaten(self) -> bool:
        bosses = self.plan.boss_ids
        return bool(bosses) and not any(self.fighters[each].health for each in bosses)

    @property
    def is_decided(self) -> bool:
        """The final blow has landed, so the level will be won as soon as the bodies have."""
        if self.plan.boss_ids:
            return self.bosses_are_beaten
        if self.progress.fork:
            return True
        return self.tuning.won_by_fights and self.progress.fight == len(self.plan.arenas)

    @property
    def ticks_to_win(self) -> int:
        """Those played in this level, less any spent choosing at its fork."""
        return self.tick - (self.progress.fork.age if self.progress.fork else 0)

    @property
    def heroes_are_spared(self) -> bool:
        return self.tuning.forgiveness.after_winning and self.is_decided

    @property
    def section(self) -> SectionPlan:
        return self.plan.sections[self.progress.section]

    @property
    def arena(self) -> Arena | None:
        return None if self.progress.wave is None else self.plan.arenas[self.progress.fight]

    @property
    def margin(self) -> int:
        """How near anyone can walk to the end of a section, or of a fight's ground."""
        return self.plan.margin if self.progress.wave is None else self.plan.locked_margin

    @property
    def edges(self) -> tuple[int, int]:
        """As far as anyone can walk, left and right."""
        plan, progress = self.plan, self.progress
        if fork := progress.fork:
            return fork.left + plan.margin, fork.left + SCREEN - plan.margin
        if progress.wave is None:
            section = plan.sections[progress.section]
            return section.left + plan.margin, section.right - plan.margin
        arena = plan.arenas[progress.fight]
        return arena.left + plan.locked_margin, arena.right - plan.locked_margin

    @property
    def vicinity(self) -> tuple[int, int]:
        """Left and right of all that a hero could touch, so that a long level costs no more."""
        left, right = span(self.heroes)
        return left - SCREEN, right + SCREEN

    def room(self, x: int, y: int, way: int, wanted: int, bulk: int = 0) -> int:
        """How much of `wanted` can be gone before a wall or an edge."""
        left, right = self.edges
        to_edge = (right - x if way > 0 else x - left) - bulk * SUBUNITS
        return self.terrain.room(x, y, way, clamp(to_edge, 0, wanted))

    def is_shut_out(self, fighter: Fighter) -> bool:
        """Whether a fight that he is no part of has locked with him outside its ground."""
        if fighter.in_fight or (arena := self.arena) is None:
            return False
        return not arena.left - _OUT_OF_SIGHT <= fighter.x <= arena.right + _OUT_OF_SIGHT

    def on_screen(self, x: int, margin: int = 0) -> bool:
        return margin <= x - self.camera.left <= SCREEN - margin

    def at_screen_height(self, y: int) -> bool:
        """Only a tall section can have anyone above the screen or below it."""
        return not self.section.tall or -_SEEN_BELOW < y - self.camera.rise < _SEEN_ABOVE

    @property
    def has_endless_lives(self) -> bool:
        """Lives are shared, so the first seat's command decides for all."""
        return self.players[0].command.immortal

    def spend_life(self) -> None:
        self.lives -= not self.has_endless_lives

    def is_hero(self, fighter: Fighter) -> bool:
        return fighter.id < len(self.players)

    def seat(self, hero: Fighter, *, seated: bool) -> None:
        self.players[hero.id].seated = seated
        self.list_fighters()

    def keep_awake(self, ids: Iterable[int]) -> None:
        self.awake = tuple(ids)
        self.list_fighters()

    def wake(self, fighter: Fighter) -> None:
        self.keep_awake(sorted({*self.awake, fighter.id}))

    def dismiss(self, fighter: Fighter) -> None:
        fighter.enter(State.GONE)
        self.keep_awake(each for each in self.awake if each != fighter.id)
        if fighter.id >= self.plan.first_spawned_id:
            self.vacated.setdefault(fighter.id, self.tick)

    def nearest_hero(self, x: int) -> Fighter:
        heroes = self.heroes
        if len(heroes) == 1:
            return heroes[0]
        return min(heroes, key=lambda hero: (not hero.health, abs(hero.x - x)))
