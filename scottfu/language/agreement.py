"""Puts people's names into a caption or a line of speech, and makes its words agree with them."""

import re
from collections.abc import Container, Mapping
from typing import NamedTuple

from scottfu.language.messages import Phrase, later, shown

CHOICE = re.compile(r"\[(?:(\w+) (?=\w+=))?([^\[\]]*\|[^\[\]]*)]")
"""The innermost: `[one hero|more]`, or `[captive ada=Adę|he=go|ją]`."""


class Person(NamedTuple):
    """Somebody whom a message names."""

    name: str
    traits: frozenset[str]
    """What a choice can ask about: his id, and "he" or "she"."""


def naming(message: str, people: Mapping[str, Person]) -> str:
    """A player's own text gets the names, and is otherwise left as it is."""
    if not isinstance(message, Phrase):
        return later(lambda: _with_names(message, people))
    return later(lambda: _with_names(agreed(shown(message), people), people))


def agreed(text: str, people: Mapping[str, Person]) -> str:
    """With each choice made. One about nobody in particular is by whether there is a partner."""

    def chosen(choice: re.Match[str]) -> str:
        *options, otherwise = choice[2].split("|")
        if choice[1] is None:
            return otherwise if "partner" in people else options[0]
        traits: Container[str] = people[choice[1]].traits if choice[1] in people else ()
        asked = (each.partition("=") for each in options)
        return next((words for trait, _, words in asked if trait in traits), otherwise)

    while CHOICE.search(text):
        text = CHOICE.sub(chosen, text)
    return text


def _with_names(text: str, people: Mapping[str, Person]) -> str:
    for role, person in people.items():
        text = text.replace(f"{{{role}}}", shown(person.name))
    return text
