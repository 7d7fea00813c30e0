"""A set of rules: the fighters, items and scoring of one way to play."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from scottfu.content import documents
from scottfu.content.conform import Name
from scottfu.content.fighters import Count, FighterKind, Positive, State
from scottfu.content.locations import RULES
from scottfu.content.problems import Problem, unknown

TICKS_PER_SECOND = 60
SCREEN_WIDTH = 640
"""In world units."""

DEFAULT_RULES = "classic"


class ItemKind(Struct, frozen=True):
    heals: Positive
    touch_range: Positive
    points: Count


class Rank(Struct, frozen=True):
    score: Count
    title: str
    comment: str


class Scoring(Struct, frozen=True):
    hits_per_multiplier: Positive
    highest_multiplier: Positive
    par_speed: Positive
    """Units a second. A level's par time is its length at this speed."""
    per_second_under_par: Count
    per_health_left: Count
    no_damage: Count
    ranks: tuple[Rank, ...]

    def rank_of(self, score: int) -> int:
        return sum(score >= rank.score for rank in self.ranks[1:])


class Tuning(Struct, frozen=True):
    level: Name
    hero: Name
    input_buffer: Positive
    """For how many ticks, its own included, a press waits for the hero to be free."""
    body_gap: Positive
    """How near the hero can walk to an enemy who is on his feet."""
    edge_margin: Count
    items: dict[Name, ItemKind]
    scoring: Scoring


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    tuning: Tuning
    fighters: dict[str, FighterKind]


def rules_names() -> list[str]:
    return sorted(file.parent.name for file in RULES.glob("*/rules.json"))


@cache
def load_rules(name: str) -> Rules:
    files = {file.stem: file for file in sorted((RULES / name / "fighters").glob("*.json"))}

    def check_fighter(kind: FighterKind) -> Iterator[Problem]:
        if kind.captive and kind.captive.kind not in files:
            yield Problem(unknown("fighter", kind.captive.kind, files), ("captive", "kind"))
        yield from animation_problems(kind)

    def check_tuning(tuning: Tuning) -> Iterator[Problem]:
        if tuning.hero not in files:
            yield Problem(unknown("fighter", tuning.hero, files), ("hero",))

    return Rules(
        name,
        documents.load(RULES / name / "rules.json", Tuning, check_tuning),
        {kind: documents.load(file, FighterKind, check_fighter) for kind, file in files.items()},
    )


def animation_problems(kind: FighterKind) -> Iterator[Problem]:
    """Every state that a fighter can get into needs an animation that lets him out again."""
    needed = {State.STAND, *kind.attacks, *(kind.mind.draws if kind.mind else ())}
    needed |= {State.HIT, State.FALL} if kind.hurtbox else set()
    needed |= {State.WALK} if kind.walk_speed else set()
    needed |= {State.RISE} if kind.gets_up else set()
    for state in sorted(needed - kind.animations.keys()):
        yield Problem(f'"{state}" is missing; add it', ("animations",))
    for state, animation in kind.animations.items():
        if not animation.loops and not animation.speed:
            yield Problem("this would never end; give it a speed", ("animations", state))
        if state in kind.attacks and kind.attacks[state].contact_frame >= animation.frames:
            cause = f"past the last frame, which is {animation.frames - 1}"
            yield Problem(cause, ("attacks", state, "contact_frame"))
