"""Turns a pack's files into a `PackWork`, and back."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from scottfu.data.checks.variant_checks import variant_problems
from scottfu.data.level_format import LEVEL_FORMAT, Level
from scottfu.data.packs.contents import (
    MOST_BYTES,
    FileError,
    PackContents,
    folded_path,
    open_contents,
    tidy_path,
)
from scottfu.data.packs.course import Course
from scottfu.data.packs.media import PackMedia
from scottfu.data.packs.opening import load_pack
from scottfu.data.packs.pack_format import MANIFEST, PACK_FORMAT, PackManifest
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.packs.story_checks import story_problems
from scottfu.data.reader import documents
from scottfu.data.reader.lenient_json import Node
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.data.rules import rules_names
from scottfu.editor.model.draft import names_are_known
from scottfu.editor.model.packs.surroundings import Surroundings
from scottfu.editor.model.places import at, put
from scottfu.editor.model.texts import level_text, tidy_text
from scottfu.language import N_

_OPENING_KEYS = ("format", "name", "author", "about", "cover")
_MENDABLE = ("pose", "if", "unless")
"""A wrong name under any other key cannot be drawn."""


def files_of(work: PackWork) -> dict[str, bytes]:
    """By path, as `build_pack` takes them."""
    members = msgspec.to_builtins(work.manifest)
    opening = {key: members[key] for key in _OPENING_KEYS if key in members}
    texts = dict(zip(work.manifest.levels, map(level_text, work.levels), strict=True))
    texts[MANIFEST] = tidy_text(opening | members)
    return {name: text.encode() for name, text in texts.items()} | work.used_media


def work_in(path: Path) -> PackWork:
    """It may have mistakes, but no file, key or name that is unknown. Raises `ContentError`."""
    with suppress(ContentError, FileError, KeyError), open_contents(path) as contents:
        if can_be_edited(work := _read(contents)):
            return work
    # The loader has the words and the lines.
    load_pack(path)
    raise ContentError(path, Problem(N_("it changed as it was being read; try again")))


def can_be_edited(work: PackWork) -> bool:
    manifest, name = work.manifest, work.rules_name
    if name not in rules_names() or any(variant_problems(manifest.variants, name)):
        return False
    around, shared = Surroundings.of(work), {each.kind for each in manifest.variants}
    told = story_problems(manifest, around.rules(), ())
    return (
        all(at(manifest, each.place) in work.missing for each in media_of(work).problems)
        and all(each.place[-1] in _MENDABLE for each in told)
        and all(
            not any(variant_problems(level.variants, name, shared))
            and names_are_known(level, around.rules(level))
            for level in work.levels
        )
    )


def media_of(work: PackWork) -> PackMedia:
    contents = PackContents.in_memory(MANIFEST, {MANIFEST: b""} | work.used_media)
    return PackMedia(work.manifest, contents, lambda _: True)


def _read(contents: PackContents) -> PackWork:
    def parsed(file: str, newest: int) -> Node:
        data = contents.read(file, documents.LARGEST_FILE)
        return documents.parse_versioned(data, file, newest)[0]

    manifest = documents.build(parsed(MANIFEST, PACK_FORMAT), PackManifest, MANIFEST)
    levels = [documents.build(parsed(e, LEVEL_FORMAT), Level, e) for e in manifest.levels]
    spellings, media = dict[str, str](), {}
    for place, typed, marks in list(parts_of(manifest)):
        if "file" in marks:
            path = spellings.setdefault(folded_path(typed), tidy_path(typed))
            manifest, media[path] = put(manifest, place, path), contents.read(typed, MOST_BYTES)
    return PackWork(_with_one_file_each(manifest), tuple(levels), media)


def _with_one_file_each(manifest: PackManifest) -> PackManifest:
    """A level that is listed again gets a file of its own, by which its saves still know it."""
    course, files = Course(manifest), dict[str, str]()
    for level, typed in zip(course.ids, manifest.levels, strict=True):
        files[level] = tidy_path(typed) if course.id_of(typed) == level else f"{level}.json"
    for place, typed, _ in list(parts_of(manifest)):
        if place and place[-1] in ("before", "after", "to"):
            manifest = put(manifest, place, files[course.id_of(typed)])
    return replace(manifest, levels=tuple(files.values()))
