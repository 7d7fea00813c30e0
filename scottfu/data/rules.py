"""A mode's rules: its tuning, fighters and things, adjusted for one difficulty."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from msgspec.structs import asdict, astuple, replace

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.checks.fighter_checks import Known, fighter_problems
from scottfu.data.fighters import FighterKind, Role
from scottfu.data.loading import Record, load_content
from scottfu.data.moves import Animation, Attack, Box, Button, Stance, State, Trait
from scottfu.data.party_tuning import TeamMove
from scottfu.data.reader.conform import Name
from scottfu.data.reader.problems import ContentError, Problem, unknown
from scottfu.data.things import (
    EntranceKind,
    GroundKind,
    HazardKind,
    HeapKind,
    ItemKind,
    MissileKind,
    PropKind,
    SetPieceKind,
    WeaponKind,
    ZoneKind,
)
from scottfu.data.tuning import NORMAL, Difficulty, Tip, Tuning
from scottfu.data.variants import read_fighter
from scottfu.data.words import spelt

TICKS_PER_SECOND = 60
SCREEN_WIDTH = 640
"""In world units."""

DEFAULT_RULES = "story"


class Things(Record, frozen=True):
    """The kinds of everything that is not a fighter, by id."""

    items: dict[Annotated[Name, spelt("In the editor: an item.", "thing")], ItemKind] = {}
    weapons: dict[Name, WeaponKind] = {}
    missiles: dict[Name, MissileKind] = {}
    props: dict[Annotated[Name, spelt("In the editor: a thing to break.", "thing")], PropKind] = {}
    terrain: dict[
        Annotated[Name, spelt("In the editor: a pit, wall, platform or door.", "thing")], GroundKind
    ] = {}
    heaps: dict[Name, HeapKind] = {}
    hazards: dict[Annotated[Name, spelt("In the editor: a hazard.", "thing")], HazardKind] = {}
    zones: dict[
        Annotated[Name, spelt("In the editor: a zone, such as wind.", "thing")], ZoneKind
    ] = {}
    entrances: dict[
        Annotated[Name, spelt("In the editor: where enemies come from.", "thing")], EntranceKind
    ] = {}
    set_pieces: dict[
        Annotated[Name, spelt("In the editor: a piece of scenery that moves.", "thing")],
        SetPieceKind,
    ] = {}
    tips: dict[Annotated[Name, spelt("In the editor: the subject of a tip.", "tip")], Tip] = {}


class RuleFiles(NamedTuple):
    """Rules as their files give them, before any difficulty."""

    tuning: Tuning
    things: Things
    fighters: dict[str, FighterKind]


@dataclass(frozen=True)
class Rules:
    """Everything that the simulation needs to know about a mode, at one difficulty."""

    name: str
    difficulty: str
    tuning: Tuning
    things: Things
    fighters: dict[str, FighterKind]
    further_names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The scenery and music that a pack's levels may name besides the game's."""
    variant_words: frozenset[str] = frozenset()
    """The names and titles that a level or a pack has given to its own fighters."""

    @property
    def difficulties(self) -> list[str]:
        return list(self.tuning.difficulties) or [NORMAL]

    @property
    def usual_difficulties(self) -> list[str]:
        """Those that are open from the start, which are all that a level can name."""
        extra = [name for name, each in self.tuning.difficulties.items() if each.unlock]
        return [name for name in self.difficulties if name not in extra]

    def captive_of(self, playing: Collection[str]) -> str | None:
        return next((each for each in self.tuning.captives if each not in playing), None)

    @property
    def pressure(self) -> Difficulty:
        return self.tuning.difficulties.get(self.difficulty, Difficulty())


def rules_names() -> list[str]:
    return CATALOG.ids(Content.RULES)


def swing_with(weapon: str) -> str:
    """The name of a hero's attack with that weapon."""
    return f"swing_{weapon}"


def percent(number: int, share: int) -> int:
    return (number * share + 50) // 100


@CATALOG.cached
def load_rules(name: str, difficulty: str = NORMAL) -> Rules:
    return assemble(name, difficulty, read_rules(name))


def assemble(name: str, difficulty: str, source: RuleFiles) -> Rules:
    """Rules that have no difficulties are the same at any."""
    tuning, things, written = source
    if not tuning.difficulties:
        difficulty = NORMAL
    elif difficulty not in tuning.difficulties:
        raise ContentError(name, Problem(unknown("difficulty", difficulty, tuning.difficulties)))
    pressure = tuning.difficulties.get(difficulty, Difficulty())
    weapons = {
        weapon: replace(kind, uses=max(1, percent(kind.uses, pressure.weapon_uses)))
        for weapon, kind in things.weapons.items()
    }
    items = {
        item: replace(kind, heals=kind.heals and max(1, percent(kind.heals, pressure.healing)))
        for item, kind in things.items.items()
    }
    known: Known = {
        "fighter": written,
        "weapon": things.weapons,
        "animation set": tuning.animation_sets,
    }
    fighters = {}
    for fighter, kind in written.items():
        fighters[fighter] = kind = prepared(kind, pressure, tuning, things)
        if problems := list(fighter_problems(kind, known)):
            raise ContentError(Content.FIGHTER.value.format(name, fighter), *problems)
    return Rules(name, difficulty, tuning, replace(things, weapons=weapons, items=items), fighters)


def prepared(
    kind: FighterKind, pressure: Difficulty, tuning: Tuning, things: Things
) -> FighterKind:
    """A fighter as he is played, from what his file says."""
    kind = _pressed(kind, pressure) if kind.role.hostile else kind
    return _completed(_enlarged(kind), tuning, things)


@CATALOG.cached
def read_rules(name: str) -> RuleFiles:
    tuning, kinds = load_content(Tuning, Content.RULES, name), CATALOG.ids(Content.FIGHTER, name)
    for key, heroes in (("heroes", tuning.heroes), ("guests", tuning.guests)):
        for index, hero in enumerate(heroes):
            if hero not in kinds:
                problem = Problem(unknown("fighter", hero, kinds), (key, index))
                raise ContentError(CATALOG.find(Content.RULES, name), problem)
    fighters = {kind: read_fighter(name, kind) for kind in kinds}
    return RuleFiles(tuning, _read_things(name), fighters)


def _read_things(rules: str) -> Things:
    merged = asdict(Things())
    for group in CATALOG.ids(Content.THINGS, rules):
        for sort, kinds in asdict(load_content(Things, Content.THINGS, rules, group)).items():
            for name in kinds.keys() & merged[sort].keys():
                file = CATALOG.find(Content.THINGS, rules, group)
                raise ContentError(file, Problem("another file has this name", (sort, name)))
            merged[sort] |= kinds
    things = Things(**merged)
    named = [each.sells.item for each in things.props.values() if each.sells]
    named += [each.key for each in things.terrain.values() if each.key]
    for item in set(named) - things.items.keys():
        raise ContentError(
            Content.THINGS.value.format(rules, "*"), Problem(unknown("item", item, things.items))
        )
    return things


def _pressed(kind: FighterKind, pressure: Difficulty) -> FighterKind:
    attacks = {
        name: replace(attack, contact_frame=percent(attack.contact_frame, pressure.wind_up))
        for name, attack in kind.attacks.items()
    }
    health, rest = max(1, percent(kind.health, pressure.health)), percent(kind.rest, pressure.rest)
    kept = {name: each for name, each in kind.behaviours.items() if name not in pressure.without}
    return replace(kind, attacks=attacks, health=health, rest=rest, behaviours=kept)


def _enlarged(kind: FighterKind) -> FighterKind:
    """With his boxes at his `scale`."""
    if kind.scale == 100:
        return kind

    def grown(box: Box) -> Box:
        return Box(*(percent(edge, kind.scale) for edge in astuple(box)))

    attacks = {
        name: replace(
            attack,
            hitbox=attack.hitbox and grown(attack.hitbox),
            hurtbox=attack.hurtbox and grown(attack.hurtbox),
        )
        for name, attack in kind.attacks.items()
    }
    hurtboxes = {state: grown(box) for state, box in kind.hurtboxes.items()}
    hurtbox, bulk = kind.hurtbox and grown(kind.hurtbox), percent(kind.bulk, kind.scale)
    return replace(kind, attacks=attacks, hurtbox=hurtbox, hurtboxes=hurtboxes, bulk=bulk)


def _reaching(attack: Attack, farther: int) -> Attack:
    if not (farther and (box := attack.hitbox)):
        return attack
    return replace(attack, hitbox=replace(box, front=box.front + farther))


def _completed(kind: FighterKind, tuning: Tuning, things: Things) -> FighterKind:
    """Adds what follows from the rest: weapons' swings, team moves and animations."""
    attacks = dict(kind.attacks)
    if kind.role is Role.HERO:
        attacks |= {
            swing_with(name): _reaching(weapon.swing, kind.weapon_reach)
            for name, weapon in things.weapons.items()
        }
        if team := tuning.teamwork:
            attacks[State.TOSS] = _borrowing(kind, team.throw.toss)
            attacks[State.CANNONBALL] = _borrowing(kind, team.throw.cannonball)
    of_attacks = {
        name: Animation(attack.recovery_frame + attack.recovery, then=attack.then, clip=attack.clip)
        for name, attack in attacks.items()
        if attack.recovery is not None
    }
    shared = tuning.animation_sets.get(kind.animation_set or "", {})
    return replace(kind, attacks=attacks, animations=shared | of_attacks | kind.animations)


def _borrowing(hero: FighterKind, move: TeamMove) -> Attack:
    """Drawn as that move of his own or, if he lacks it, as his punch."""
    own = hero.moves.get(move.stance, {}).get(move.button)
    name = own or hero.moves.get(Stance.STAND, {}).get(Button.PUNCH, "")
    attack = hero.attacks.get(name)
    borrowed = replace(move.attack, clip=(attack and attack.clip) or name)
    if not (borrowed.hitbox and attack and attack.hitbox):
        return borrowed
    # The box must fit the drawing.
    around = (each for each in attack.traits if each is Trait.AROUND)
    return replace(borrowed, hitbox=attack.hitbox, traits=(*borrowed.traits, *around))
