"""The format of `waves.json`, from which Survival's waves are generated."""

from typing import Annotated

from msgspec import Meta

from scottfu.data.fighters import Percent
from scottfu.data.level_format import Wave
from scottfu.data.loading import Record
from scottfu.data.moves import Count, Positive
from scottfu.data.reader.conform import Name
from scottfu.data.tuning import Difficulty, Scoring
from scottfu.data.words import words

Names = Annotated[tuple[Name, ...], Meta(min_length=1)]


class Recruit(Record, frozen=True):
    """An enemy that waves may include, and his cost from a wave's budget."""

    cost: Positive
    from_wave: Positive = 1
    most: Positive = 5
    """In one squad."""


class Location(Record, frozen=True):
    """A backdrop in which a wave can be fought."""

    name: Annotated[str, words("The name of a place, on the HUD. Keep it short.")]
    scenery: Name
    length: Positive
    """That of its section in the campaign, which its landmarks are laid out for."""
    entrances: Names
    zones: Annotated[tuple[Name | None, ...], Meta(min_length=1)] = (None,)
    """One is picked."""


class TerrainChoice(Record, frozen=True):
    """Terrain, with whichever measures its kind leaves open."""

    kind: Name
    width: Positive | None = None
    height: Positive | None = None


class Setting(Record, frozen=True):
    """The music, places, enemies and boss that Survival takes from one Story stage."""

    music: Name
    places: Annotated[tuple[Location, ...], Meta(min_length=1)]
    """The boss is met at the end of the last."""
    locals: Names
    terrain: tuple[TerrainChoice, ...]
    hazards: Names
    props: Names
    weapons: Names
    boss: Annotated[tuple[Wave, ...], Meta(min_length=1)]
    boss_music: Name = "boss"


class Tier(Record, frozen=True):
    """The difficulty from a given wave on."""

    from_wave: Positive
    pressure: Difficulty


class SurvivalConfig(Record, frozen=True):
    """All of Survival's numbers and tables."""

    extends: Name
    """The rules whose fighters, things and tuning it plays by."""
    scoring: Scoring
    wave_points: Count
    """For surviving a wave, times its number."""
    heals: Count
    """Between waves."""
    offered: Positive
    boss_every: Positive
    """Waves. There must be at least as many settings."""

    budget: Positive
    budget_a_wave: Count
    squad_budget: Positive
    """A wave with more to spend than this comes in more squads."""
    most_squads: Positive
    squad_size: Positive
    """The most who must be down at once."""
    kinds_a_wave: Positive
    enemies: dict[Name, Recruit]
    minions: Names
    """A wave has two of these kinds."""
    minions_at_once: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    """By wave. The last holds from there on."""
    minions_scored: Count
    """In each squad."""

    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1)]
    health_a_wave: Count
    """The percentage that enemies gain."""
    damage_every: Positive
    """Enemies' blows and missiles do one more after each so many waves."""
    overtime_after: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    """For one hero, two and so on: the wave after which they do one more with every wave."""

    features_from_wave: Positive
    """Before it the ground is flat and safe, and the weather calm."""
    feature_chance: Percent
    """On each side of the screen."""
    treats: Names
    boss_treat: Name
    settings: Annotated[tuple[Setting, ...], Meta(min_length=1)]
    """A round has a wave in each, and ends with the boss of the next in this order."""
