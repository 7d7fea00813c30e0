"""The languages that the game has: English, and one for each compiled catalog."""

import struct
from collections.abc import Iterable
from gettext import GNUTranslations

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.language import ENGLISH, N_, STRETCHED, Language
from scottfu.language.codes import best_match


def known_codes() -> list[str]:
    return [ENGLISH.code, *CATALOG.ids(Content.LANGUAGE)]


def code_for(wanted: Iterable[str | None]) -> str:
    """The known language that suits these best. They are in order of preference."""
    return best_match(filter(None, wanted), known_codes()) or ENGLISH.code


@CATALOG.cached
def load_language(code: str) -> Language:
    """Raises `ContentError`."""
    for language in (ENGLISH, STRETCHED):
        if code == language.code:
            return language
    file = CATALOG.find(Content.LANGUAGE, code)
    try:
        with file.open("rb") as stream:
            return Language(code, GNUTranslations(stream))
    except (OSError, ValueError, LookupError, struct.error) as error:
        raise ContentError(file, Problem(N_("it is damaged; install the game again"))) from error
