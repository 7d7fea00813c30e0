"""A pack's pictures and music: taking a file in, and the backdrops and tracks made from them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from scottfu.data.media.lent import Photo, Tune, digest
from scottfu.data.packs.backdrops import floor_names
from scottfu.data.packs.contents import MOST_BYTES, FileError
from scottfu.data.packs.pack_format import NO_FLOOR, PackBackdrop, PackTrack
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.packs.photos import LARGEST_PHOTO, read_photo
from scottfu.data.packs.tunes import LARGEST_TUNE, read_tune
from scottfu.data.reader.problems import Place
from scottfu.editor.model.draft import BLANK
from scottfu.editor.model.field import Choice, Field, Option, Row, switch
from scottfu.editor.model.naming import free_path
from scottfu.editor.model.packs.lists import (
    RefusedError,
    dropped,
    levels_naming,
    own_kind,
    renamed_in,
)
from scottfu.editor.model.places import added, at, put
from scottfu.editor.model.titles import full_stop, spelt
from scottfu.language import N_, from_id
from scottfu.storage.custom_levels import file_stem

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg")
TRACK_ENDINGS = (".ogg", ".mp3", ".wav", ".flac", ".opus")
BACKDROPS, TRACKS = ("manifest", "backdrops"), ("manifest", "music")

_OTHER_SOUNDS = (".m4a", ".aac", ".wma", ".mid", ".midi", ".oga", ".aiff")
"""These are refused as music, and anything else as a picture."""
_KEYS: dict[Place, str] = {BACKDROPS: "scenery", TRACKS: "music"}
"""What a level calls one of each list."""
_ROOM_FOR_LEVELS = 20 << 20


class Upload(NamedTuple):
    """A picture or a piece of music that has been read and checked."""

    name: str
    media: Photo | Tune


def read_upload(file: Path) -> Upload:
    """Raises `RefusedError`, before reading a file that is too large."""
    is_music = file.suffix.lower() in (*TRACK_ENDINGS, *_OTHER_SOUNDS)
    read, most = (read_tune, LARGEST_TUNE) if is_music else (read_photo, LARGEST_PHOTO)
    try:
        if not file.is_file():
            raise FileError(N_("{file} is not a file"))
        if file.stat().st_size > most:
            raise FileError.too_large(most)
        return Upload(file.name, read(file.read_bytes()))
    except FileError as error:
        raise RefusedError(full_stop(error.about(file.name))) from error
    except OSError as error:
        raise RefusedError(full_stop(FileError.unreadable(error).about(file.name))) from error


def with_file(work: PackWork, upload: Upload, place: Place) -> PackWork:
    """With the file in the pack, and its path at that place."""
    work, path = _stored(work, upload)
    return put(work, place, path)


def with_backdrop_or_track(work: PackWork, upload: Upload) -> PackWork:
    work, path = _stored(work, upload)
    row, sort = (
        (BACKDROPS, PackBackdrop) if isinstance(upload.media, Photo) else (TRACKS, PackTrack)
    )
    kind = own_kind(PurePosixPath(path).stem, {each.kind for each in at(work, row)})
    return added(work, row, sort(kind, path))[0]


def without(work: PackWork, place: Place) -> PackWork:
    """Whatever used that backdrop or track goes back to the usual one."""
    key = _KEYS[place[:-1]]

    def usual(use: Place) -> str | None:
        return None if use[0] == "manifest" or "fights" in use else getattr(BLANK, key)

    return dropped(renamed_in(work, (key,), at(work, place).kind, usual), place)


def with_name(work: PackWork, place: Place, name: str) -> PackWork:
    old = at(work, place).kind
    kind = own_kind(name, {each.kind for each in at(work, place[:-1])} - {old})
    return put(renamed_in(work, (_KEYS[place[:-1]],), old, lambda _: kind), (*place, "kind"), kind)


# Translators: the rows of a backdrop or a track. Floor: the ground that is put under a photo.
# Repeats: the photo is tiled.
def media_rows(work: PackWork, place: Place) -> Iterator[Row]:
    """For a backdrop or a track."""
    kind, key = at(work, place).kind, _KEYS[place[:-1]]

    def stages() -> list[Option]:
        return [
            Option(
                e.name, partial(put, place=("levels", n, key), value=kind), getattr(e, key) == kind
            )
            for n, e in enumerate(work.levels)
        ]

    yield Field(
        N_("Name"),
        ("name",),
        read=lambda _: spelt(kind),
        write=lambda e, to: with_name(e, place, to),
    )
    if place[:-1] == BACKDROPS:
        yield Field(N_("Floor"), ("floor",), floor_names(), _floor_title, (place,))
        yield switch(N_("Repeats"), "repeats")._replace(owners=(place,))
    yield Choice(
        N_("Used in"), ", ".join(levels_naming(work, (key,), kind)) or N_("Choose a stage…"), stages
    )


def _floor_title(name: str) -> str:
    return N_("None") if name == NO_FLOOR else from_id(name)


def _stored(work: PackWork, upload: Upload) -> tuple[PackWork, str]:
    data, typed = upload.media.contents, PurePosixPath(upload.name)
    if same := [path for path, each in work.media.items() if each == data]:
        return work, same[0]
    if len(data) + sum(map(len, work.used_media.values())) > MOST_BYTES - _ROOM_FOR_LEVELS:
        raise RefusedError(
            N_("There is no room for it: a pack can hold {most} MB.", most=MOST_BYTES >> 20)
        )
    if found := [path for path, name in work.missing.items() if name == digest(data)]:
        missing = {path: name for path, name in work.missing.items() if path not in found}
        media = work.media | dict.fromkeys(found, data)
        return replace(work, media=media, missing=missing), found[0]
    folder = "pictures" if isinstance(upload.media, Photo) else "music"
    ending = typed.suffix.lower() if typed.suffix.lower() in PICTURE_ENDINGS + TRACK_ENDINGS else ""
    path = free_path(f"{folder}/{file_stem(typed.stem)}", ending, (*work.media, *work.missing))
    return put(work, ("media",), work.media | {path: data}), path
