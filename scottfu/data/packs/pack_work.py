"""A pack as the editor holds it: one value, which may still have mistakes."""

from msgspec import Struct

from scottfu.data.level_format import Level
from scottfu.data.packs.pack_format import PackManifest
from scottfu.data.reader.parts import parts_of
from scottfu.data.rules import DEFAULT_RULES


class PackWork(Struct, frozen=True):
    """Its manifest spells each file in one way, and lists no level twice."""

    manifest: PackManifest
    levels: tuple[Level, ...]
    """In the manifest's order."""
    media: dict[str, bytes] = {}
    """Pictures and music, by path. It may have some that are no longer used."""
    missing: dict[str, str] = {}
    """The hashes of any that have gone from the disk, by path."""

    @property
    def rules_name(self) -> str:
        return self.levels[0].rules or DEFAULT_RULES

    @property
    def used_media(self) -> dict[str, bytes]:
        return {name: self.media[name] for name in self.files if name not in self.missing}

    @property
    def files(self) -> list[str]:
        """The paths of the pictures and music that it uses."""
        return [each.value for each in parts_of(self.manifest) if "file" in each.marks]

    def level_in(self, file: str) -> Level:
        return self.levels[self.manifest.levels.index(file)]
