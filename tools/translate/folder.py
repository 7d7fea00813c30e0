"""The translations' files in a checkout, and what is done to them."""

from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError

from scottfu.data.catalog import Content
from scottfu.language import ENGLISH
from tools.translate import catalogs
from tools.translate.checks import mistakes_in


class RefusedError(Exception):
    """The message says what to mend."""


class Translations:
    """`locale/` and `assets/locale/` under a root, and the template that they should follow."""

    def __init__(self, root: Path, template: Catalog) -> None:
        self._root, self.template = root, template
        self._pot = root / "locale" / "scottfu.pot"

    @property
    def codes(self) -> list[str]:
        return sorted(each.stem for each in self._pot.parent.glob("*.po"))

    def po(self, code: str) -> Path:
        return self._pot.with_name(f"{code}.po")

    def read(self, code: str) -> Catalog:
        try:
            return catalogs.read(self.po(code))
        except (OSError, PoFileError, ValueError, LookupError) as error:
            raise RefusedError(f"locale/{code}.po cannot be read: {error}") from error

    def extract(self) -> None:
        _write(self._pot, catalogs.as_po(self.template))

    def add(self, typed: str) -> str:
        """Returns its code, as the files spell it."""
        try:
            code = str(Locale.parse(typed.replace("-", "_"), resolve_likely_subtags=False))
        except (UnknownLocaleError, ValueError) as error:
            raise RefusedError(f"{typed} is no language's code, as it or pt_BR is") from error
        if code in (ENGLISH.code, *self.codes):
            raise RefusedError(f"the game already has {code}")
        _write(self.po(code), catalogs.as_po(catalogs.updated(self.template, code)))
        return code

    def update(self, code: str) -> None:
        _write(
            self.po(code), catalogs.as_po(catalogs.updated(self.template, code, self.read(code)))
        )

    def compile(self, code: str) -> None:
        _write(self._mo(code), catalogs.as_mo(self.read(code), code))

    def shared_mistakes(self) -> Iterator[str]:
        if not _holds(self._pot, catalogs.as_po(self.template)):
            yield "locale/scottfu.pot is out of date; run update"
        for file in sorted(self._mo(ENGLISH.code).parent.glob("*.mo")):
            if file.stem not in self.codes:
                yield f"assets/locale/{file.name} has no .po file"

    def mistakes(self, code: str) -> Iterator[str]:
        catalog = self.read(code)
        yield from (f"locale/{code}.po: {e}" for e in mistakes_in(catalog, self.template, code))
        if not _holds(self._mo(code), catalogs.as_mo(catalog, code)):
            yield f"assets/locale/{code}.mo is out of date; run compile"

    def _mo(self, code: str) -> Path:
        return Content.LANGUAGE.path_in(self._root, code)


def _holds(file: Path, contents: bytes) -> bool:
    return file.is_file() and file.read_bytes() == contents


def _write(file: Path, contents: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(contents)
