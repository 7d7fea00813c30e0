"""What can be wrong with a translation."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import get_args

from babel.messages import Catalog, Message
from fontTools.ttLib import TTFont

from scottfu.data.catalog import Content
from scottfu.gfx.fonts import Face, font_file
from scottfu.language.messages import FIELD
from tools.translate.catalogs import english_of, entries, forms_of
from tools.translate.source import BUTTON_MARKS

_BRACKETED = re.compile(r"\[[^\[\]]*]")
_ONE_OR_MORE = re.compile(r"\[[^\[\]|]*\|[^\[\]|]*]")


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
    is_caption = any(file == Content.COMICS.value for file, _ in source.locations)
    for index, form in enumerate(forms):
        wanted, found = _fields(english), _fields(form)
        # The first form may say "one" in words, or have a figure where the English does not.
        spare = (
            {"count"} if source.pluralizable and (index == 0 or "count" not in wanted) else set()
        )
        if wanted - spare != found - spare:
            yield f"its fields must be {_listed(wanted)}, and not {_listed(found)}"
        if _buttons(form) != _buttons(english):
            yield "its button marks differ from the English"
        if _signs(form, is_caption) != _signs(english, is_caption):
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


def _signs(text: str, is_caption: bool) -> list[str]:
    """A caption may have as many choices between one hero and more as its language needs."""
    return re.findall(
        r"[{}\[\]|]", FIELD.sub("", _ONE_OR_MORE.sub("", text) if is_caption else text)
    )


def _margins(text: str) -> tuple[bool, bool]:
    return text[0].isspace(), text[-1].isspace()


@cache
def _letters() -> set[str]:
    """Those that every face has."""
    faces = (TTFont(font_file(face)).getBestCmap() for face in get_args(Face))
    return set.intersection(*({chr(code) for code in face} for face in faces))
