"""The parts of `rules.json` for catches, dodges, combos, the count and the grade after a fight."""

from typing import Annotated

from msgspec import Meta

from scottfu.data.fighters import Percent
from scottfu.data.loading import Record
from scottfu.data.moves import Count, Positive, Speed
from scottfu.data.words import words


class Catch(Record, frozen=True):
    """The parry. Times are ticks."""

    window: Count = 0
    """How long a tap toward a blow waits for it, its own tick included."""
    lockout: Count = 0
    """After the window, a further tap catches nothing for this long, and starts the wait again."""
    safe: Count = 0
    meter: Count = 0
    missile_speed: Positive = 100
    """At which one flies back, in percent."""


class Dodge(Record, frozen=True):
    """The roll along the ground, and the dart through the air. Their animations give the length."""

    speed: Speed = 0
    rolls_for: Count = 0
    safe: Count = 0
    dart_speed: Speed = 0
    dart_safe: Count = 0


class Combos(Record, frozen=True):
    """What makes every combo end, and what one pays."""

    quicker_a_repeat: Count = 0
    """How much faster, in percent, a stun passes for each earlier use of the same move."""
    heavier_a_repeat: Percent = 0
    heavier_a_hit: Percent = 0
    """The share of its lift that a blow loses, for each such use and for each earlier hit."""
    least_lift: Percent = 100
    most_repeats: Count = 0
    most_hits: Count = 0
    """With either, a combo is spent: its victim falls clear or breaks free. 0 is no limit."""
    most_blows: Count = 0
    """After so many since his last attack, no new combo can be started on an enemy."""
    paid_from: Positive = 1
    points: Count = 0
    """From that many hits, a combo pays this times its hits times its damage."""


class TheCount(Record, frozen=True):
    """Working the count, and the reward for a Clean Build: a wave in which nobody got up."""

    lengthened_by: Count = 0
    """Ticks, for a stamp or a thrown body."""
    most_lengthenings: Count = 0
    clean_from: Positive = 1
    """The fewest enemies who could have got up."""
    clean_points: Count = 0
    """For each of them."""
    clean_meter: Count = 0
    clean_health: Count = 0


class Grade(Record, frozen=True):
    """A code review's verdict, and the least mark out of 100 that earns it."""

    mark: Percent
    letter: str
    verdict: Annotated[str, words("The verdict of a code review, after a fight. Keep it short.")]
    points: Count = 0


class Review(Record, frozen=True):
    """The grade after a fight. Variety, speed and care are each marked out of 100, and averaged."""

    full_variety: Positive
    """Different moves landed, with the catch as one."""
    par_ticks_a_health: Positive
    """For each point of damage dealt. Twice as slow is no marks."""
    marks_a_damage: Positive
    """Lost for each point taken."""
    grades: Annotated[tuple[Grade, ...], Meta(min_length=1)]
    """Worst first."""
