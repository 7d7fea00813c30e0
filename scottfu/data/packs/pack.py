"""A pack that has been read and checked, and the stages that it is played as."""

import dataclasses
from collections.abc import Sequence
from functools import cached_property

import msgspec
from msgspec.structs import replace

from scottfu.data.custom_enemies import rules_with
from scottfu.data.level_format import Level, flags_set_in
from scottfu.data.levels import Stage
from scottfu.data.media.comics import Comics
from scottfu.data.media.lent import Photo, Tune, digest
from scottfu.data.packs.contents import zipped
from scottfu.data.packs.course import Course
from scottfu.data.packs.media import PackMedia
from scottfu.data.packs.pack_format import PackManifest
from scottfu.data.packs.story import comics_of
from scottfu.data.reader.parts import parts_of
from scottfu.data.rules import Rules
from scottfu.data.tuning import NORMAL
from scottfu.language import from_data


class Pack:
    """`load_pack` and `build_pack` make one. It holds all its files, so they may then change."""

    def __init__(
        self,
        manifest: PackManifest,
        levels: Sequence[Level],
        level_fingerprints: Sequence[str],
        rules_name: str,
        media: PackMedia,
        files: dict[str, bytes],
        *,
        is_own: bool = False,
    ) -> None:
        self.is_own = is_own
        """Whether it came with the game, so that its words are translated."""
        self.manifest, self.name, self.author = manifest, manifest.name, manifest.author
        self.levels = levels
        """As their files have them, in the manifest's order."""
        self.rules_name, self.media, self.course = rules_name, media, Course(manifest)
        self.files = files
        """Only those that it uses, by path."""
        self._level_fingerprints = level_fingerprints
        self._stages: dict[tuple[int, str], Stage] = {}

    @property
    def cover(self) -> Photo | None:
        return self.media.photos.get(self.manifest.cover or "")

    @property
    def stage_names(self) -> dict[str, str]:
        """Each level's, by its id."""
        return dict(zip(self.course.ids, (each.name for each in self.levels), strict=True))

    @cached_property
    def fingerprint(self) -> str:
        media: list[Photo | Tune] = [*self.media.photos.values(), *self.media.tunes.values()]
        said = msgspec.json.encode((self.manifest, self._level_fingerprints, self.rules_name))
        return digest(said, *(each.contents for each in media))

    @cached_property
    def board(self) -> str:
        """Players have stored it: never change how it is made."""
        ids, links = self.course.ids, map(self.course.links_from, self.course.ids)
        ways = [[(ids.index(link.to), link.flag) for link in each] for each in links]
        played = self._level_fingerprints, ways, self.manifest.variants
        return f"pack/{digest(msgspec.json.encode(played, order='sorted'))}"

    @cached_property
    def comics(self) -> Comics:
        sceneries = dict(zip(self.course.ids, (each.scenery for each in self.levels), strict=True))
        return comics_of(self.manifest, self.course, self.media, sceneries.__getitem__)

    @cached_property
    def flags(self) -> list[str]:
        """All that its levels set."""
        return sorted({flag for level in self.levels for flag in flags_set_in(level)})

    def stage(self, number: int = 1, difficulty: str = NORMAL) -> Stage:
        if (number, difficulty) not in self._stages:
            level = self.levels[number - 1]
            dressed, rules = self.media.dress(level), self.rules_for(level, difficulty)
            stage = Stage(dressed, rules, number, pack=self, has_own_words=self.is_own)
            self._stages[number, difficulty] = stage
        return self._stages[number, difficulty]

    def words(self, text: str) -> str:
        return from_data(text) if self.is_own else text

    def rules_for(self, level: Level | None = None, difficulty: str = NORMAL) -> Rules:
        """With the pack's map, names and variants, and any that the level adds."""
        manifest, ids = self.manifest, self.course.ids
        variants = (*manifest.variants, *(level.variants if level else ()))
        rules = rules_with(self.rules_name, difficulty, variants)
        tuning = replace(
            rules.tuning,
            levels=tuple(ids),
            links={each: self.course.links_from(each) for each in ids},
            lasting_flags=tuple(dict.fromkeys((*rules.tuning.lasting_flags, *self._lasting_flags))),
        )
        names = {
            "scenery": tuple(each.kind for each in manifest.backdrops),
            "music": tuple(each.kind for each in manifest.music),
        }
        return dataclasses.replace(rules, tuning=tuning, further_names=names)

    def zipped(self) -> bytes:
        """The file to share. It loads with the same fingerprint."""
        return zipped(self.files)

    @cached_property
    def _lasting_flags(self) -> list[str]:
        """Those that the manifest heeds, or a level that does not itself set them."""
        heeded = _flags_read_in(self.manifest)
        for level in self.levels:
            heeded |= _flags_read_in(level) - flags_set_in(level)
        return [each for each in self.flags if each in heeded]


def _flags_read_in(document: Level | PackManifest) -> set[str]:
    return {each.value for each in parts_of(document) if "reads" in each.marks}
