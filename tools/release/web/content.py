"""Sorts the game's content into what comes with the program and what is fetched when wanted."""

import msgspec

from scottfu.data.catalog import CATALOG, GAME_ROOT, Content
from scottfu.platform.web.albums import AlbumTable, part_name
from scottfu.platform.web.downloads import FETCHED, SENT_PACKED
from tools.release.web import tooling
from tools.release.web.albums import cut
from tools.release.web.site import Site


def add_fetched(site: Site) -> tuple[dict[str, bytes], dict[str, AlbumTable]]:
    """Returns what stands in for them in the catalog, by path, and each album's table."""
    stand_ins, tables = {}, {}
    for sort in FETCHED:
        for name in CATALOG.ids(sort) if "{}" in sort.value else [""]:
            path = sort.value.format(name)
            if sort is Content.ALBUM:
                tables[name], parts = cut(name)
                stand_ins[path] = msgspec.json.encode(tables[name])
                for number, part in enumerate(parts):
                    site.add(part_name(name, number), part)
            else:
                stand_ins[path], contents = b"", (GAME_ROOT / path).read_bytes()
                packed = sort in SENT_PACKED
                site.add(path, tooling.compressed(contents) if packed else contents, packed=packed)
    return stand_ins, tables


def data_files() -> dict[str, bytes]:
    """The rules, levels, indexes and the like, by path."""
    files = (file for each in ("assets", "levels") for file in (GAME_ROOT / each).rglob("*.json"))
    return {file.relative_to(GAME_ROOT).as_posix(): file.read_bytes() for file in files}
