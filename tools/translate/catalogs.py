"""Makes, reads and writes the template and the translations. The same words give the same bytes."""

import io
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.translate.found import Found

_HEADERS = (
    "Project-Id-Version",
    "Language",
    "Plural-Forms",
    "MIME-Version",
    "Content-Type",
    "Content-Transfer-Encoding",
)
_MOST_COMMENTS = _MOST_FILES = 3


class _Undated(Catalog):
    """Its header has no date, person or tool, which would change while its words did not."""

    def __init__(self, code: str | None) -> None:
        about = f"Scott Fu, in a machine translation ({code})" if code else "Scott Fu's words"
        super().__init__(code, header_comment=f"# {about}. See docs/translating.md.", fuzzy=False)

    def _get_mime_headers(self) -> list[tuple[str, str]]:
        headers = dict(super()._get_mime_headers()) | {"Project-Id-Version": "Scott Fu"}
        headers[_HEADERS[-1]] += "\n"
        return [(name, headers[name]) for name in _HEADERS if name in headers]


def template_of(found: Iterable[Found]) -> Catalog:
    """Raises `ValueError` if a message has two plurals, or has one only in some places."""
    template = _Undated(None)
    for text, context, file, comment in found:
        message = template.get(text, context)
        if message is None:
            message = template.add(text, context=context)
            # Babel takes "50% faster" for a format.
            message.flags.clear()
        if message.id != text:
            raise ValueError(f"{file}: {text!r} is {message.id!r} elsewhere")
        if (file, 0) not in message.locations and len(message.locations) < _MOST_FILES:
            message.locations.append((file, 0))
        comments = message.auto_comments
        if comment and comment not in comments and len(comments) < _MOST_COMMENTS:
            comments.append(comment)
    return template


def updated(template: Catalog, code: str, old: Catalog | None = None) -> Catalog:
    """With the template's messages. One that has been reworded keeps its translation, as fuzzy."""
    new, old = _Undated(code), old or _Undated(code)
    new.header_comment = old.header_comment
    gone = {english_of(e): e for e in entries(old) if not template.get(e.id, e.context)}
    for wanted in entries(template):
        had = same = old.get(wanted.id, wanted.context)
        if had is None and (near := get_close_matches(english_of(wanted), gone, 1, 0.8)):
            had = gone[near[0]]
        blank = ("",) * new.num_plurals if wanted.pluralizable else ""
        message = new.add(
            wanted.id, blank, wanted.locations, (), wanted.auto_comments, context=wanted.context
        )
        message.flags.clear()
        if had and had.pluralizable == wanted.pluralizable and any(forms_of(had)):
            message.string, message.user_comments = had.string, had.user_comments
            if had.fuzzy or not same or had.id != wanted.id:
                message.flags.add("fuzzy")
    return new


def entries(catalog: Catalog) -> list[Message]:
    """All but the header."""
    return [each for each in catalog if each.id]


def english_of(message: Message) -> str:
    """Its plural, if it has one."""
    return message.id if isinstance(message.id, str) else message.id[-1]


def forms_of(message: Message) -> tuple[str, ...]:
    string = message.string or ""
    return (string,) if isinstance(string, str) else tuple(string)


def is_translated(message: Message) -> bool:
    return all(forms_of(message)) and not message.fuzzy


def read(file: Path) -> Catalog:
    """Raises `PoFileError`."""
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def as_po(catalog: Catalog) -> bytes:
    """Unwrapped, so that a message can be searched for and a change to it is one line."""
    file = io.BytesIO()
    write_po(file, catalog, width=0, include_lineno=False)
    return file.getvalue()


def as_mo(catalog: Catalog, code: str) -> bytes:
    """Whatever is missing or fuzzy is left out, and so is shown in English."""
    compiled, file = _Undated(code), io.BytesIO()
    for message in filter(is_translated, entries(catalog)):
        compiled.add(message.id, message.string, context=message.context)
    write_mo(file, compiled)
    return file.getvalue()
