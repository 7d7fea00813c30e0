"""Turns a pack's panels and endings into the campaign's `Comics`."""

from collections import defaultdict
from collections.abc import Callable

from scottfu.data.media.comics import ComicPanel, Comics, Ending
from scottfu.data.media.lent import Photo
from scottfu.data.packs.course import Course
from scottfu.data.packs.media import PackMedia
from scottfu.data.packs.pack_format import Actor, PackManifest, StoryPanel


class PosedPanel(ComicPanel, frozen=True, kw_only=True):
    """A panel that is put together from a background and the cast's poses."""

    cast: tuple[Actor, ...]
    photo: Photo | None
    scenery: str
    """Behind the cast, unless there is a photo."""
    x: int
    music: str | None


def posed(
    panel: StoryPanel, media: PackMedia, usual_scenery: str, to: str | None = None
) -> PosedPanel:
    return PosedPanel(
        "",
        panel.caption,
        to=to,
        flag=panel.only_if,
        unless=panel.unless,
        cast=panel.cast,
        photo=media.photos.get(panel.picture or ""),
        scenery=media.scenery_id(panel.scenery or usual_scenery),
        x=panel.x,
        music=panel.music and media.track_id(panel.music),
    )


def comics_of(
    manifest: PackManifest, course: Course, media: PackMedia, scenery_of: Callable[[str], str]
) -> Comics:
    """A panel with no background of its own has that of its level, which `scenery_of` gives."""
    opening, after = [], defaultdict[str, list[ComicPanel]](list)
    for panel in manifest.story:
        if panel.after:
            level = course.id_of(panel.after)
            following = course.id_of(panel.before) if panel.before else None
            after[level].append(posed(panel, media, scenery_of(level), following))
    for panel in (each for each in manifest.story if not each.after):
        level = course.id_of(panel.before) if panel.before else course.ids[0]
        if level == course.ids[0]:
            opening.append(posed(panel, media, scenery_of(level)))
        for earlier in course.leading_to(level):
            after[earlier].append(posed(panel, media, scenery_of(level), level))
    endings = tuple(
        Ending(
            each.title,
            "",
            level,
            tuple(posed(panel, media, scenery_of(level)) for panel in each.panels),
            flag=each.only_if,
            unless=each.unless,
        )
        for each in manifest.endings
        for level in ([course.id_of(each.after)] if each.after else course.last_levels)
    )
    shown_first = tuple(each for each in opening if each.suits(None, ()))
    return Comics(shown_first, {level: tuple(each) for level, each in after.items()}, endings)
