"""What Survival's waves are made from, and the rules that each is played by."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from scottfu.content import documents
from scottfu.content.conform import Name
from scottfu.content.fighters import FighterKind, Percent
from scottfu.content.level_checks import known_names
from scottfu.content.level_format import Wave
from scottfu.content.locations import RULES
from scottfu.content.moves import Attack, Count, Positive
from scottfu.content.perks import Perk, with_perk
from scottfu.content.problems import Problem, unknown
from scottfu.content.rules import Rules, Written, assemble, load_rules, read_rules
from scottfu.content.tuning import NORMAL, Difficulty, Scoring

SURVIVAL = "survival"

Names = Annotated[tuple[Name, ...], Meta(min_length=1)]


class Recruit(Struct, frozen=True):
    cost: Positive
    from_wave: Positive = 1
    most: Positive = 5
    """In one squad."""


class Place(Struct, frozen=True):
    name: str
    scenery: Name
    length: Positive
    """That of its section in the campaign, which its landmarks are laid out for."""
    zones: Annotated[tuple[Name | None, ...], Meta(min_length=1)] = (None,)
    """One is picked."""


class Feature(Struct, frozen=True):
    """Terrain, with whichever measures its kind leaves open."""

    kind: Name
    width: Positive | None = None
    height: Positive | None = None


class Setting(Struct, frozen=True):
    music: Name
    places: Annotated[tuple[Place, ...], Meta(min_length=1)]
    """The boss is met at the end of the last."""
    locals: Names
    terrain: tuple[Feature, ...]
    hazards: Names
    props: Names
    weapons: Names
    boss: Annotated[tuple[Wave, ...], Meta(min_length=1)]
    boss_music: Name = "boss"
    boss_zone: Name | None = None


class Tier(Struct, frozen=True):
    from_wave: Positive
    pressure: Difficulty


class Survival(Struct, frozen=True):
    extends: Name
    """The rules whose fighters, things and tuning it plays by."""
    scoring: Scoring
    wave_points: Count
    """For surviving a wave, times its number."""
    heals: Count
    """Between waves."""
    offered: Positive

    budget: Positive
    budget_a_wave: Count
    squad_budget: Positive
    """A wave with more to spend than this comes in more squads."""
    most_squads: Positive
    kinds_a_wave: Positive
    enemies: dict[Name, Recruit]

    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1)]
    health_a_wave: Count
    """The percentage that enemies gain."""
    damage_every: Positive
    """Enemies' blows and missiles do one more after each so many waves."""

    features_from_wave: Positive
    """Before it the ground is flat and safe, and the weather calm."""
    feature_chance: Percent
    """On each side of the screen."""
    treats: Names
    boss_treat: Name
    settings: Annotated[tuple[Setting, ...], Meta(min_length=1)]
    """A round has a wave in each, and ends with the boss of the next in this order."""


@cache
def load_survival() -> Survival:
    return documents.load(RULES / SURVIVAL / "waves.json", Survival, _wave_problems)


@cache
def load_perks() -> dict[str, Perk]:
    return documents.load(RULES / SURVIVAL / "perks.json", dict[Name, Perk], _perk_problems)


def daily_seed(day: date) -> int:
    """The date's own digits, so that `--seed` can play any day again."""
    return int(f"{day:%Y%m%d}")


def survival_rules(wave: int = 1, perks: Sequence[str] = ()) -> Rules:
    survival = load_survival()
    tuning, things, fighters = read_rules(survival.extends)
    tier = [each for each in survival.tiers if each.from_wave <= wave][-1].pressure
    pressure = replace(tier, health=tier.health + survival.health_a_wave * (wave - 1))
    tuning = replace(
        tuning,
        levels=(),
        lives=1,
        won_by_fights=True,
        scoring=survival.scoring,
        difficulties={NORMAL: pressure},
    )
    extra = (wave - 1) // survival.damage_every
    missiles = {
        name: replace(kind, attack=_heavier(kind.attack, extra))
        for name, kind in things.missiles.items()
    }
    fighters = {
        name: _survival_enemy(kind, extra) if kind.role.hostile else kind
        for name, kind in fighters.items()
    }
    written = Written(tuning, replace(things, missiles=missiles), fighters)
    for perk in perks:
        written = with_perk(written, load_perks()[perk])
    return assemble(SURVIVAL, NORMAL, written)


def _survival_enemy(kind: FighterKind, extra: int) -> FighterKind:
    """Here nobody holds a captive, or the disk that goes with one."""
    attacks = {name: _heavier(attack, extra) for name, attack in kind.attacks.items()}
    return replace(kind, attacks=attacks, captive=None)


def _heavier(attack: Attack, extra: int) -> Attack:
    return replace(attack, damage=attack.damage + extra) if attack.damage else attack


def _wave_problems(survival: Survival) -> Iterator[Problem]:
    named: list[tuple[str, str | None]] = [("enemy", name) for name in survival.enemies]
    named += [("item", name) for name in (*survival.treats, survival.boss_treat)]
    for setting in survival.settings:
        named += [("music", setting.music), ("music", setting.boss_music)]
        named += [("scenery", place.scenery) for place in setting.places]
        named += [("zone", zone) for place in setting.places for zone in place.zones]
        named += [("zone", setting.boss_zone)]
        named += [("terrain", each.kind) for each in setting.terrain]
        named += [("hazard", name) for name in setting.hazards]
        named += [("prop", name) for name in setting.props]
        named += [("item", name) for name in setting.weapons]
        named += [("recruit", name) for name in setting.locals]
        named += [("enemy", each.kind) for squad in setting.boss for each in squad.enemies]
    known = known_names(load_rules(survival.extends)) | {"recruit": list(survival.enemies)}
    yield from _unknown(named, known)
    if survival.tiers[0].from_wave != 1:
        yield Problem("the first tier must start at wave 1", ("tiers", 0, "from_wave"))
    if not any(e.from_wave == 1 and e.cost <= survival.budget for e in survival.enemies.values()):
        yield Problem("the first wave can afford nobody; add a cheaper enemy", ("enemies",))


def _perk_problems(perks: dict[str, Perk]) -> Iterator[Problem]:
    survival = load_survival()
    rules = load_rules(survival.extends)
    named: list[tuple[str, str | None]] = []
    for perk in perks.values():
        named += [("item", perk.weapon), ("item", perk.power), ("prop", perk.prop)]
        named += [("move", name) for change in perk.moves for name in change.of]
    moves = {name for hero in rules.tuning.heroes for name in rules.fighters[hero].attacks}
    yield from _unknown(named, known_names(rules) | {"move": sorted(moves)})
    if sum(perk.repeats for perk in perks.values()) < survival.offered:
        yield Problem(f'a long run would run out; give {survival.offered} perks "repeats"')


def _unknown(named: list[tuple[str, str | None]], known: dict[str, list[str]]) -> Iterator[Problem]:
    for what, name in named:
        if name and name not in known[what]:
            yield Problem(unknown(what, name, known[what]))
