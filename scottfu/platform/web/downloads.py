"""Has the page fetch the art and sound that did not come with the program.

The catalog lists each as an empty file. Pictures stay in the page, which draws them. Anything
else is written over its empty file once `has` finds that it has arrived.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from math import inf

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.downloads import Downloads, Wanted
from scottfu.data.media.packing import unpacked
from scottfu.platform.web.albums import AlbumTable, part_name, table_of
from scottfu.platform.web.page import PageDownloads

FETCHED = (
    *(Content.ALBUM, Content.PICTURE),
    *(Content.TRACK, Content.LAYERS, Content.AMBIENCE, Content.SOUNDS),
    *(Content.PACK, Content.LANGUAGE),
)
SENT_PACKED = (Content.LANGUAGE, Content.SOUNDS)
"""With Zstandard, since a plain file server compresses nothing. No other sort would gain much."""
_KEPT_IN_THE_PAGE = (Content.ALBUM, Content.PICTURE)


def files_of(wanted: Wanted, table: Callable[[str], AlbumTable] = table_of) -> list[str]:
    """Their names in the site's manifest, if it has them."""
    sort, name, clips = wanted
    if sort is not Content.ALBUM:
        return [sort.value.format(name)]
    if not CATALOG.has(sort, name):
        return []
    return [part_name(name, part) for part in table(name).parts_of(clips)]


class WebDownloads(Downloads):
    """The page's `Downloads`."""

    def __init__(self, page: PageDownloads) -> None:
        self._page = page
        self._sizes: dict[str, int] = json.loads(page.sizes())
        self._here: set[Wanted] = set()

    def has(self, *wanted: Wanted) -> bool:
        return all(each in self._here or self._take_in(each) for each in wanted)

    def fetch(self, wanted: Iterable[Wanted], most: float = inf) -> Iterator[float]:
        names = self._listed(wanted, most)
        self._page.fetch_now(names)
        at_first = self._page.bytes_left(names)
        while left := self._page.bytes_left(names):
            yield max(0, 1 - left / at_first)

    def fetch_ahead(self, wanted: Iterable[Wanted], most: float = inf) -> None:
        self._page.fetch_ahead(self._listed(wanted, most))

    @property
    def whole_size(self) -> int:
        return sum(self._sizes.values())

    def keep_everything(self) -> None:
        self._page.keep_everything()

    def _take_in(self, wanted: Wanted) -> bool:
        if self._page.bytes_left(self._listed([wanted])):
            return False
        self._here.add(wanted)
        for name in () if wanted.sort in _KEPT_IN_THE_PAGE else files_of(wanted):
            if contents := self._page.read(name):
                file, sent = (
                    CATALOG.path(wanted.sort, *filter(None, [wanted.name])),
                    contents.to_bytes(),
                )
                file.write_bytes(unpacked(sent) if wanted.sort in SENT_PACKED else sent)
        return True

    def _listed(self, wanted: Iterable[Wanted], most: float = inf) -> str:
        """The files that make up its first `most` bytes, as JSON."""
        names: dict[str, None] = {}
        for name in (name for each in wanted for name in files_of(each)):
            if name in self._sizes and name not in names:
                most -= self._sizes[name]
                if most < 0:
                    break
                names[name] = None
        return json.dumps(list(names))
