"""What can be wrong with a translation."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import get_args

from babel.messages import Catalog, Message
from fontTools.ttLib import TTFont

from scottfu.data.catalog import Content
from scottfu.data.people import TEAM
from scottfu.data.rules import DEFAULT_RULES, load_rules
from scottfu.gfx.fonts import Face, font_file
from scottfu.language.agreement import CHOICE, agreed
from scottfu.language.messages import FIELD
from tools.translate.catalogs import english_of, entries, forms_of
from tools.translate.source import BUTTON_MARKS

_BRACKETED = re.compile(r"\[[^\[\]]*]")
_IN_SPEECH = frozenset({"hero", "captive"})
_IN_A_COMIC = _IN_SPEECH | {"heroes", "partner"}


def mistakes_in(catalog: Catalog, template: Catalog, code: str) -> Iterator[str]:
    wanted = Catalog(code).plural_forms
    if catalog.plural_forms != wanted:
        yield f"its Plural-Forms must be {wanted}"
    for source in entries(template):
        message = catalog.get(source.id, source.context)
        if message is None or message.id != source.id or not any(forms_of(message)):
            causes = ["it is missing"]
        elif message.fuzzy:
            causes = ["it is fuzzy"]
        else:
            causes = list(faults_of(source, forms_of(message), catalog.num_plurals))
        yield from (f"{english_of(source)!r}: {cause}" for cause in causes)
    for message in entries(catalog):
        if template.get(message.id, message.context) is None:
            yield f"{english_of(message)!r}: it is no longer used; run update"


def faults_of(source: Message, forms: tuple[str, ...], plurals: int) -> Iterator[str]:
    """Of one message's translation."""
    count, english = plurals if source.pluralizable else 1, english_of(source)
    if len(forms) != count or not all(forms):
        yield f"it needs {count} plural forms"
        return
    roles = _roles_in(source)
    for index, form in enumerate(forms):
        wanted, found = _fields(english), _fields(form)
        # The first form may say "one" in words, or have a figure where the English does not.
        spare = (
            {"count"} if source.pluralizable and (index == 0 or "count" not in wanted) else set()
        )
        if roles:
            yield from _faults_of_agreement(english, form, roles)
        elif wanted - spare != found - spare:
            yield f"its fields must be {_listed(wanted)}, and not {_listed(found)}"
        if _buttons(form) != _buttons(english):
            yield "its button marks differ from the English"
        if _signs(form, roles) != _signs(english, roles):
            yield "its { } [ ] or | differ from the English"
        if _margins(form) != _margins(english):
            yield "the spaces at its ends differ from the English"
        if lacking := sorted(set(form + form.upper()) - _letters() - {"\n"}):
            yield f"the fonts lack {', '.join(f'{e!r} (U+{ord(e):04X})' for e in lacking)}"


def _fields(text: str) -> set[str]:
    return set(FIELD.findall(text)) - BUTTON_MARKS


def _listed(fields: set[str]) -> str:
    return " ".join(f"{{{each}}}" for each in sorted(fields)) or "none"


def _buttons(text: str) -> list[Counter[str]]:
    """All of them, and those in brackets, which are left out if the player lacks the button."""
    parts = text, "".join(_BRACKETED.findall(text))
    return [Counter(e for e in FIELD.findall(part) if e in BUTTON_MARKS) for part in parts]


def _signs(text: str, roles: frozenset[str]) -> list[str]:
    """A caption or a speech may have as many choices as its language needs."""
    return re.findall(r"[{}\[\]|]", FIELD.sub("", agreed(text, {}) if roles else text))


def _roles_in(source: Message) -> frozenset[str]:
    """Whom its words may name, and agree with."""
    about = " ".join(source.auto_comments)
    if any(file == Content.COMICS.value for file, _ in source.locations):
        return _IN_A_COMIC if "caption" in about else frozenset()
    return _IN_SPEECH if about.startswith("A speech bubble") else frozenset()


def _faults_of_agreement(english: str, form: str, roles: frozenset[str]) -> Iterator[str]:
    """A name may be spelt out in a choice, in place of its field."""
    tuning, named, rest = load_rules(DEFAULT_RULES).tuning, _fields(form), form
    traits = {*tuning.playable, *tuning.captives, "he", "she", TEAM}
    while choice := CHOICE.search(rest):
        *options, otherwise = choice[2].split("|")
        if choice[1]:
            named.add(choice[1])
            if any(each.partition("=")[0] not in traits or "=" not in each for each in options):
                yield f"all options but the last must start with {'= '.join(sorted(traits))}="
            if "=" in otherwise:
                yield "a choice's last option is for everybody else, and has no ="
        elif options[1:] or "=" in choice[2] or "partner" not in roles:
            yield f"{choice[0]} must say whom it is about, as in [hero she=a|b]"
        rest = rest.replace(choice[0], "")
    if not named <= roles:
        yield f"it can name only {_listed(set(roles))}"
    elif (
        missing := _fields(english)
        - named
        - ({"heroes"} if {"hero", "partner"} <= named else set())
    ):
        yield f"it must name {_listed(missing)}"
    if "{partner}" in agreed(form, {}):
        yield "{partner} belongs in the second half of [a|b]"


def _margins(text: str) -> tuple[bool, bool]:
    return text[0].isspace(), text[-1].isspace()


@cache
def _letters() -> set[str]:
    """Those that every face has."""
    faces = (TTFont(font_file(face)).getBestCmap() for face in get_args(Face))
    return set.intersection(*({chr(code) for code in face} for face in faces))
