"""Which language the player wants, and putting it into use."""

import logging
from collections.abc import Callable, Sequence

from scottfu.data.catalog import Content
from scottfu.data.downloads import Wanted, downloads
from scottfu.data.languages import code_for, known_codes, load_language
from scottfu.data.reader.problems import ContentError
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.language import ENGLISH, N_, use
from scottfu.language.codes import best_match

_PATIENCE_TICKS = 3 * TICKS_PER_SECOND

_log = logging.getLogger(__name__)


class LanguageChoice:
    """A flag comes first, then the settings, and then the system's own preferences."""

    def __init__(
        self, system: Sequence[str], flag: str | None, tell: Callable[[str], None]
    ) -> None:
        self.flag = flag
        """It holds for this run, or until the player chooses in Options."""
        self.chosen: str | None = None
        """None if it is left to the system, as it is by a code that this release does not know."""
        self._system, self._tell = system, tell
        self._wanted: str | None = None
        self._waited: int | None = None
        """Ticks for which a catalog has been on its way."""
        use(ENGLISH)

    def apply(self, stored: str | None) -> None:
        self.chosen = self.flag or best_match([stored or ""], known_codes())
        wanted = self.chosen or code_for(self._system)
        if wanted != self._wanted:
            self._wanted, self._waited = wanted, 0
            self.update()

    def update(self) -> None:
        """Call once a tick. In a web page, the old language stays until the new one is here."""
        if self._waited is None or self._wanted is None:
            return
        self._waited += 1
        if downloads().ask_for(Wanted(Content.LANGUAGE, self._wanted)):
            self._waited = None
            self._use(self._wanted)
        elif self._waited == _PATIENCE_TICKS:
            self._tell(N_("The language will change once it has been downloaded."))

    def _use(self, code: str) -> None:
        try:
            use(load_language(code))
        except ContentError as error:
            _log.warning("%s", error)
            self._tell(N_("That language's file is damaged. Install the game again."))
