"""What the dojo's files hold: its ground, its belts, and its courses of lessons and trials."""

from typing import Annotated

from msgspec import Meta

from scottfu.data.fighters import Percent
from scottfu.data.loading import Record
from scottfu.data.moves import Positive
from scottfu.data.reader.conform import Name
from scottfu.data.rewording import Instead
from scottfu.data.tuning import NORMAL
from scottfu.data.words import words


class Foe(Record, frozen=True):
    """An opponent, and where he stands."""

    kind: Name = "thug"
    at: int = 48
    """Units to the right of the hero."""
    health: Positive | None = None
    """Without it, he cannot be knocked out."""
    fights: bool = False
    attack: Name | None = None
    """The only one that any of his kind makes."""


class Setup(Record, frozen=True, kw_only=True):
    """Who and what is on the mat, and what is never allowed to run out."""

    foes: Annotated[tuple[Foe, ...], Meta(min_length=1)] = (Foe(),)
    start: Positive = 440
    """Where the hero stands."""
    weapon: Name | None = None
    """It lies behind him."""
    meter: bool = False
    """Whether his meter is kept full."""
    heals: bool = False
    """Whether his health is."""
    difficulty: Name = NORMAL


class Exercise(Setup, frozen=True, kw_only=True):
    """Deeds to be done in order. A deed is one of the hero's moves landing, or is in `deeds`."""

    say: Annotated[str, words("In the dojo: how to do an exercise.")]
    """How to do it. `{punch}` and the like stand for the player's controls."""
    steps: Annotated[tuple[Name, ...], Meta(min_length=1)]
    instead: Instead = {}
    """Of `say`."""
    combo: bool = False
    """Its blows must be these and no others, in one true combo."""
    avoid: tuple[Name, ...] = ()
    """Deeds that fail it."""
    hurts: bool = False
    """Being hit is part of it."""
    shown: tuple[Name, ...] = ()
    """What a demonstration does, if the steps leave that open."""


class Trial(Exercise, frozen=True, kw_only=True):
    """A combo to land."""

    name: Annotated[str, words("In the dojo: the name of a combo, often a pun.")]
    combo: bool = True


class Lesson(Record, frozen=True):
    """The exercises that teach one mechanism."""

    name: Annotated[str, words("In the dojo: a lesson's name.")]
    about: Annotated[str, words("In the dojo: what a lesson teaches.")]
    exercises: Annotated[tuple[Exercise, ...], Meta(min_length=1)]


class Course(Record, frozen=True):
    """One page of the dojo, all of which is played as one hero."""

    title: Annotated[str, words("In the dojo: a page's tab.")]
    hero: Name
    names: dict[Name, Annotated[str, words("The name of a hero's move. Keep it short.")]] = {}
    """What the hero's moves are called, wherever that is not their own name."""
    lessons: dict[Name, Lesson] = {}
    trials: tuple[Trial, ...] = ()


class Deed(Record, frozen=True):
    """Something other than a blow that a step can ask for."""

    name: Annotated[str, words("In the dojo: a step in a list. Keep it short.")]
    keys: Annotated[str, words("In the dojo: the buttons for a step.")] = ""
    """`{toward}` and `{away}` stand for left or right, by where the opponent is."""
    advice: Annotated[str, words("In the dojo: said to a player who was hit.")] = ""
    """For whoever is hit instead."""
    fault: Annotated[str, words("In the dojo: why an exercise failed.")] = ""
    """For whoever was to avoid it."""


class Belt(Record, frozen=True):
    """A rank, and the share of all lessons and trials that earns it."""

    name: Name
    title: Annotated[str, words("In the dojo: a rank, as in judo.")]
    share: Percent


class DojoConfig(Record, frozen=True):
    """The contents of `dojo.json`."""

    scenery: Name
    music: Name
    width: Positive
    courses: tuple[Name, ...]
    belts: Annotated[tuple[Belt, ...], Meta(min_length=1)]
    deeds: dict[Name, Deed]
    weapons: tuple[Name, ...]
    """Those that free practice offers."""
