"""Loads Survival's files, and makes from them the rules that each wave is played by."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec.structs import replace

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.checks.level_checks import known_names
from scottfu.data.derived_modes import SURVIVAL
from scottfu.data.fighters import FighterKind
from scottfu.data.loading import load_content
from scottfu.data.moves import Attack
from scottfu.data.perks import Perk, with_perk
from scottfu.data.reader.conform import Name
from scottfu.data.reader.problems import ContentError, Problem, unknown
from scottfu.data.rules import RuleFiles, Rules, assemble, load_rules, read_rules
from scottfu.data.survival_format import SurvivalConfig
from scottfu.data.tuning import NORMAL


@CATALOG.cached
def load_survival() -> SurvivalConfig:
    survival = load_content(SurvivalConfig, Content.WAVES)
    if problems := list(_wave_problems(survival)):
        raise ContentError(CATALOG.find(Content.WAVES), *problems)
    return survival


@CATALOG.cached
def load_perks() -> dict[str, Perk]:
    perks = load_content(dict[Name, Perk], Content.PERKS)
    if problems := list(_perk_problems(perks)):
        raise ContentError(CATALOG.find(Content.PERKS), *problems)
    return perks


def daily_seed(day: date) -> int:
    """The date's own digits, so that `--seed` can play any day again."""
    return int(f"{day:%Y%m%d}")


def survival_rules(wave: int = 1, perks: Sequence[str] = (), heroes: int = 1) -> Rules:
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
    overtime = max(0, wave - survival.overtime_after[: max(1, heroes)][-1])
    extra = (wave - 1) // survival.damage_every + overtime
    missiles = {
        name: replace(kind, attack=_heavier(kind.attack, extra))
        for name, kind in things.missiles.items()
    }
    fighters = {
        name: _survival_enemy(kind, extra) if kind.role.hostile else kind
        for name, kind in fighters.items()
    }
    written = RuleFiles(tuning, replace(things, missiles=missiles), fighters)
    for perk in perks:
        written = with_perk(written, load_perks()[perk])
    return assemble(SURVIVAL, NORMAL, written)


def _survival_enemy(kind: FighterKind, extra: int) -> FighterKind:
    """Here nobody holds a captive, or the disk that goes with one."""
    attacks = {name: _heavier(attack, extra) for name, attack in kind.attacks.items()}
    return replace(kind, attacks=attacks, captive=None)


def _heavier(attack: Attack, extra: int) -> Attack:
    return replace(attack, damage=attack.damage + extra) if attack.damage else attack


def _wave_problems(survival: SurvivalConfig) -> Iterator[Problem]:
    named: list[tuple[str, str | None]] = [
        ("enemy", name) for name in (*survival.enemies, *survival.minions)
    ]
    named += [("item", name) for name in (*survival.treats, survival.boss_treat)]
    for setting in survival.settings:
        named += [("music", setting.music), ("music", setting.boss_music)]
        named += [("scenery", place.scenery) for place in setting.places]
        named += [("zone", zone) for place in setting.places for zone in place.zones]
        named += [("terrain", each.kind) for each in setting.terrain]
        named += [("hazard", name) for name in setting.hazards]
        named += [("entrance", name) for place in setting.places for name in place.entrances]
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
