"""What the shelf needs to know of each pack, kept so that no pack need stay in memory."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scottfu.data.packs.opening import PackError, load_pack
from scottfu.data.packs.pack import Pack
from scottfu.data.packs.pack_format import PackManifest
from scottfu.data.reader.problems import ContentError
from scottfu.gfx.canvas import Image
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import cause_of, from_data, joined, later, shown
from scottfu.screens.packs.covers import cover_of


class PackLabel(NamedTuple):
    """A pack, without its levels, pictures and music."""

    manifest: PackManifest
    cover: Image
    fingerprint: str
    board: str
    stages: dict[str, str]
    """Each level's name, by its id, to be shown."""
    is_own: bool

    def words(self, text: str) -> str:
        """As `Pack.words`."""
        return from_data(text) if self.is_own else text


class Labels:
    """A zip is read again only once it has changed."""

    def __init__(self, sheet_cache: SheetCache) -> None:
        self._sheet_cache = sheet_cache
        self._kept: dict[Path, tuple[object, PackLabel | str]] = {}

    def of(self, path: Path) -> PackLabel | str:
        """Or, for one that cannot be played, why not."""
        stamp = object()
        with suppress(OSError):
            if path.is_file():
                stamp = path.stat().st_mtime_ns, path.stat().st_size
        if path not in self._kept or self._kept[path][0] != stamp:
            self._kept[path] = stamp, self._read(path)
        return self._kept[path][1]

    def _read(self, path: Path) -> PackLabel | str:
        try:
            pack = load_pack(path)
        except ContentError as error:
            return first_mistakes(error)
        cover = cover_of(pack, self._sheet_cache)
        stages = stage_names(pack)
        return PackLabel(pack.manifest, cover, pack.fingerprint, pack.board, stages, pack.is_own)


def stage_names(pack: Pack) -> dict[str, str]:
    return {level: pack.words(name) for level, name in pack.stage_names.items()}


def first_mistakes(error: ContentError, most: int = 2) -> str:
    """Without the pack's own path."""
    if not isinstance(error, PackError):
        return later(lambda: _as_a_sentence(shown(error.problems[0].told)))
    mistakes = [ContentError(e.source, problem) for e in error.errors for problem in e.problems]
    return joined("\n", *map(cause_of, mistakes[:most]))


def _as_a_sentence(cause: str) -> str:
    return f"{cause[:1].upper()}{cause[1:]}."
