"""The parts of `rules.json` for more than one hero: how the enemy grows, and what they can do."""

from scottfu.data.fighters import Percent
from scottfu.data.loading import Record
from scottfu.data.moves import Attack, Button, Count, Positive, Stance
from scottfu.data.reader.conform import Name


class Growth(Record, frozen=True):
    """What a party of some size meets. The defaults are one hero's."""

    health: Positive = 100
    """Of those who come to a fight, minions aside, in percent."""
    attackers: Positive = 100
    """How many have a turn at once and how often one is given, in percent."""
    standing: Count = 0
    """More on their feet."""
    minions: Count = 0
    """More at once."""
    waves: Positive = 100
    """Of what a wave of Survival can spend, in percent."""
    servings: Positive = 1
    """How many heroes a piece of food heals."""


class Revival(Record, frozen=True):
    """Getting a fallen partner up, by crouching over him."""

    reach: Positive
    ticks: Positive
    waits: Positive
    """Ticks for which he lies unhelped before a life is spent on him."""
    gives_up_after: Count
    """From then on he can ask for that at once."""
    health: Positive
    cost: Count
    """The helper's health. It never takes his last point."""


class TeamMove(Record, frozen=True):
    """An attack that every hero has, and that borrows the drawings of one of his own."""

    stance: Stance
    button: Button
    attack: Attack


class PartnerThrow(Record, frozen=True):
    """One hero holds punch beside another who crouches."""

    reach: Positive
    ticks: Positive
    """For which both must keep it up."""
    hoist: float
    """The upward speed with which the other leaves the ground."""
    toss: TeamMove
    cannonball: TeamMove


class TeamSuper(Record, frozen=True):
    """Partners join in a super while it holds the world."""

    meter: Percent
    """The share of a full meter that it takes."""
    waits: Count
    """Ticks added to the freeze, if anyone could join."""
    freeze: Positive
    """The least that is left of it once someone has."""
    blast: Attack
    """Hits everyone on screen as it ends. Its damage is for each hero."""


class Teamwork(Record, frozen=True):
    """What heroes can do only together."""

    revival: Revival
    throw: PartnerThrow
    super: TeamSuper
    tips: tuple[Name, ...] = ()
    """Shown in any level, when each is first of use."""
