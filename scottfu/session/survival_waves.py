"""Makes the level for one wave of Survival, from the seed, its number and the party's size."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from itertools import cycle
from typing import TypeVar

from msgspec.structs import replace

from scottfu.data.level_format import (
    LEVEL_FORMAT,
    Arrival,
    Entrance,
    Fight,
    Ground,
    Hazard,
    Level,
    Minions,
    Prop,
    Wave,
    Zone,
)
from scottfu.data.rules import Rules, percent
from scottfu.data.survival import load_survival
from scottfu.data.survival_format import Location, Setting, TerrainChoice
from scottfu.language import N_, from_data
from scottfu.sim.rng import Rng

T = TypeVar("T")

_GROUND = 1080
# Across it. A feature near each end leaves the middle, where heroes start, flat and safe.
_START = 500
_FEATURES = (215, 865)
_ENTRANCES = (350, 730)
_WEAPON, _TREAT, _PERK_PROP = 445, 625, 555
_CLEAR_OF_THE_ENDS = 100
_TICKS_BETWEEN_ARRIVALS = 45
_ONE_IN_FROM_ABOVE = 6
_MINION_KINDS = 2


class Purpose(IntEnum):
    """What random numbers are for. Each has its own, so that no perk changes later waves."""

    TOUR = auto()
    LEVEL = auto()
    OFFER = auto()
    PICK = auto()
    LUCK = auto()


def rng_for(seed: int, number: int, purpose: Purpose) -> Rng:
    return Rng(Rng(seed).below(1 << 64) + (number << 8) + purpose)


def shuffled(rng: Rng, things: Iterable[T]) -> list[T]:
    left = list(things)
    return [left.pop(rng.below(len(left))) for _ in range(len(left))]


def has_boss(wave: int) -> bool:
    return wave % load_survival().boss_every == 0


def wave_name(seed: int, wave: int) -> str:
    place = _place(rng_for(seed, wave, Purpose.LEVEL), _setting(seed, wave), wave)
    # Translators: A level of Survival, and the name of where it is fought.
    return N_("Wave {wave}: {place}", wave=wave, place=from_data(place.name))


def wave_level(
    seed: int, wave: int, rules: Rules, props: Iterable[str] = (), heroes: int = 1
) -> Level:
    """`props` are those that perks add."""
    survival, rng = load_survival(), rng_for(seed, wave, Purpose.LEVEL)
    setting, boss = _setting(seed, wave), has_boss(wave)
    place = _place(rng, setting, wave)
    last = place.length - _GROUND
    x = last if boss else _CLEAR_OF_THE_ENDS + rng.below(last - 2 * _CLEAR_OF_THE_ENDS)
    treat = survival.boss_treat if boss else _pick(rng, survival.treats)
    held = ((_WEAPON, _pick(rng, setting.weapons)), (_TREAT, treat))
    holders = zip(cycle(shuffled(rng, setting.props)), held)
    grown = rules.tuning.growth_for(heroes).waves
    level = Level(
        LEVEL_FORMAT,
        str(wave_name(seed, wave)),
        place.scenery,
        place.length,
        x + _START,
        music=setting.boss_music if boss else setting.music,
        fights=(
            Fight(x, setting.boss if boss else _squads(rng, wave, setting, grown), width=_GROUND),
        ),
        entrances=tuple(Entrance(_pick(rng, place.entrances), x + at) for at in _ENTRANCES),
        props=(
            *(Prop(kind, x + at, holds=item) for kind, (at, item) in holders),
            *(Prop(kind, x + _PERK_PROP) for kind in props),
        ),
    )
    if boss or wave < survival.features_from_wave:
        return level
    level = replace(level, zones=_zones(_pick(rng, place.zones), place))
    return _with_features(level, rng, setting, rules)


def _place(rng: Rng, setting: Setting, wave: int) -> Location:
    """It is the level's first draw."""
    return setting.places[-1] if has_boss(wave) else _pick(rng, setting.places)


def _pick(rng: Rng, things: Sequence[T]) -> T:
    return things[rng.below(len(things))]


def _setting(seed: int, wave: int) -> Setting:
    settings = load_survival().settings
    lap, step = divmod(wave - 1, load_survival().boss_every)
    lair = settings[lap % len(settings)]
    others = (each for each in settings if each is not lair)
    return lair if has_boss(wave) else shuffled(rng_for(seed, lap, Purpose.TOUR), others)[step]


def _zones(kind: str | None, place: Location) -> tuple[Zone, ...]:
    return (Zone(kind, 0, place.length),) if kind else ()


def _with_features(level: Level, rng: Rng, setting: Setting, rules: Rules) -> Level:
    features: list[TerrainChoice | str] = [*setting.terrain, *setting.hazards]
    terrain, hazards = [], []
    for middle in (level.fights[0].x + at for at in _FEATURES):
        if rng.below(100) >= load_survival().feature_chance:
            continue
        feature = _pick(rng, features)
        if isinstance(feature, str):
            # Each starts idle, so that none is sprung on anyone.
            offset = rng.below(rules.things.hazards[feature].idle + 1)
            hazards.append(Hazard(feature, middle, offset=offset))
        else:
            width = feature.width or rules.things.terrain[feature.kind].width or 0
            terrain.append(Ground(feature.kind, middle - width // 2, feature.width, feature.height))
    return replace(level, terrain=tuple(terrain), hazards=tuple(hazards))


def _squads(rng: Rng, wave: int, setting: Setting, grown: int) -> tuple[Wave, ...]:
    """`grown` is the percentage of the usual budget."""
    survival = load_survival()
    budget = percent(survival.budget + survival.budget_a_wave * (wave - 1), grown)
    count = min(survival.most_squads, -(-budget // survival.squad_budget))
    share = budget // count
    able = [n for n, e in survival.enemies.items() if e.from_wave <= wave and e.cost <= share]
    local = shuffled(rng, (name for name in able if name in setting.locals))[:1]
    # Few kinds give a wave its character, and leave few sheets to load.
    kinds = list(dict.fromkeys((*local, *shuffled(rng, able))))[: survival.kinds_a_wave]
    minions = Minions(
        tuple(shuffled(rng, survival.minions)[:_MINION_KINDS]),
        survival.minions_at_once[:wave][-1],
        survival.minions_scored,
    )
    return tuple(Wave(_squad(rng, kinds, share), minions) for _ in range(count))


def _squad(rng: Rng, kinds: Sequence[str], budget: int) -> tuple[Arrival, ...]:
    recruits, most = load_survival().enemies, load_survival().squad_size
    squad: list[str] = []
    while len(squad) < most and (
        able := [
            name
            for name in kinds
            if recruits[name].cost <= budget and squad.count(name) < recruits[name].most
        ]
    ):
        squad.append(_pick(rng, able))
        budget -= recruits[squad[-1]].cost
    return tuple(_arrival(rng, kind, turn) for turn, kind in enumerate(squad))


def _arrival(rng: Rng, kind: str, turn: int) -> Arrival:
    after = turn * _TICKS_BETWEEN_ARRIVALS
    if turn and not rng.below(_ONE_IN_FROM_ABOVE):
        return Arrival(kind, "above", after)
    return Arrival(kind, "entrance", after)
