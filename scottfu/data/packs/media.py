"""A pack's pictures and music: read, checked, and lent to the game."""

from collections.abc import Callable, Iterator
from functools import cache

import msgspec
from msgspec.structs import replace

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.level_format import Level
from scottfu.data.media.lent import Photo, Tune, lend
from scottfu.data.packs.backdrops import floor_names, floor_of, scenery_from
from scottfu.data.packs.contents import UNDECODABLE, FileError, PackContents
from scottfu.data.packs.pack_format import NO_FLOOR, PackManifest
from scottfu.data.packs.photos import LARGEST_PHOTO, read_photo
from scottfu.data.packs.tunes import LARGEST_TUNE, read_tune
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import Problem, quoted, unknown
from scottfu.language import N_

CanDecode = Callable[[Photo | Tune], bool]
"""Tries a file on the platform's own decoder, which is slow, and the last word."""

_STAND_IN = "neighborhood"
"""The setting or the track that the editor uses for one whose file is missing."""


class PackMedia:
    """Its ids last for as long as it is held."""

    def __init__(
        self, manifest: PackManifest, contents: PackContents, can_decode: CanDecode
    ) -> None:
        self.photos: dict[str, Photo] = {}
        self.tunes: dict[str, Tune] = {}
        """Both are by file, as `pack.json` spells it."""
        self.problems = [*self._read(manifest, contents, can_decode), *_name_problems(manifest)]
        self._sceneries = {
            each.kind: lend(
                scenery_from(each, photo),
                photo.contents,
                msgspec.json.encode((each.floor, each.repeats)),
            )
            for each in manifest.backdrops
            if (photo := self.photos.get(each.picture))
        }
        self._tracks = {
            each.kind: lend(tune, tune.contents)
            for each in manifest.music
            if (tune := self.tunes.get(each.file))
        }
        self._own_sceneries = {each.kind for each in manifest.backdrops}
        self._own_tracks = {each.kind for each in manifest.music}

    def scenery_id(self, name: str) -> str:
        """What the view knows it by. The game's own keep their names."""
        if name in self._sceneries:
            return self._sceneries[name][0]
        return _STAND_IN if name in self._own_sceneries else name

    def track_id(self, name: str) -> str:
        if name in self._tracks:
            return self._tracks[name][0]
        return _STAND_IN if name in self._own_tracks else name

    def dress(self, level: Level) -> Level:
        """With those ids in place of the pack's names, as it must be to be drawn or heard."""
        return replace(
            level,
            scenery=self.scenery_id(level.scenery),
            music=self.track_id(level.music),
            sections=tuple(replace(e, scenery=self.scenery_id(e.scenery)) for e in level.sections),
            fights=tuple(
                replace(e, music=e.music and self.track_id(e.music)) for e in level.fights
            ),
        )

    def _read(
        self, manifest: PackManifest, contents: PackContents, can_decode: CanDecode
    ) -> Iterator[Problem]:
        photo_in, tune_in, decodes = cache(read_photo), cache(read_tune), cache(can_decode)
        for place, name, marks in parts_of(manifest):
            try:
                media: Photo | Tune
                match marks.get("file"):
                    case "photo":
                        media = self.photos[name] = photo_in(contents.read(name, LARGEST_PHOTO))
                    case "track":
                        media = self.tunes[name] = tune_in(contents.read(name, LARGEST_TUNE))
                    case _:
                        continue
                if not decodes(media):
                    raise FileError(UNDECODABLE)
            except FileError as error:
                yield Problem(error.about(quoted(name)), place)


def _name_problems(manifest: PackManifest) -> Iterator[Problem]:
    for key, sort, names in (
        ("backdrops", Content.SCENERY, [each.kind for each in manifest.backdrops]),
        ("music", Content.TRACK, [each.kind for each in manifest.music]),
    ):
        for index, name in enumerate(names):
            place = key, index, "kind"
            if CATALOG.has(sort, name):
                cause = N_("the game has its own {name}; use another name", name=quoted(name))
                yield Problem(cause, place)
            elif name in names[:index]:
                yield Problem(N_("{name} is used twice; rename one", name=quoted(name)), place)
    for index, backdrop in enumerate(manifest.backdrops):
        if backdrop.floor != NO_FLOOR and not floor_of(backdrop.floor):
            cause = unknown("floor", backdrop.floor, floor_names())
            yield Problem(cause, ("backdrops", index, "floor"))
