"""The heroes and the captive, as captions and speech name them."""

from scottfu.data.rules import DEFAULT_RULES, load_rules
from scottfu.language import N_, Person, from_data, from_id

TEAM = "team"

# Translators: All the other heroes, of a party of three or four. It is a comic's {partner}.
_THE_TEAM = Person(N_("the team"), frozenset({TEAM}))


def person_of(name: str) -> Person:
    """A hero, a guest or a captive. One who never fights is the cat."""
    if kind := load_rules(DEFAULT_RULES).fighters.get(name):
        return Person(from_data(kind.looks[0].name), frozenset({name, kind.pronoun}))
    return Person(from_id(name), frozenset({name, "he"}))


def people_in_a_comic(heroes: list[str], captive: str) -> dict[str, Person]:
    """However many the heroes are, `partner` takes a verb as one person does."""
    hero = person_of(heroes[0])
    people = {"hero": hero, "heroes": hero, "captive": person_of(captive)}
    if not heroes[1:]:
        return people
    partner = _THE_TEAM if heroes[2:] else person_of(heroes[1])
    if partner == hero:
        # Translators: The second of two players who have chosen the same hero.
        partner = Person(N_("{hero} Two", hero=hero.name), hero.traits - {heroes[0]})
    # Translators: A comic's {heroes}, when they are several. The partner may be "the team".
    both = N_("{hero} and {partner}", hero=hero.name, partner=partner.name)
    return people | {"partner": partner, "heroes": Person(both, hero.traits | partner.traits)}
