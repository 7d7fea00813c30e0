"""A pack's panels, the figures in them, and its endings."""

from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from scottfu.data.checks.level_checks import known_names
from scottfu.data.level_format import LONGEST_LINE
from scottfu.data.packs.pack_format import (
    HERO,
    LONGEST_CAPTION,
    LONGEST_TITLE,
    PARTNER,
    Actor,
    PackEnding,
    StoryPanel,
)
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.packs.story import PosedPanel, posed
from scottfu.data.packs.story_checks import poses_of
from scottfu.data.reader.problems import Place
from scottfu.data.rules import SCREEN_WIDTH, Rules
from scottfu.editor.model.field import (
    Choice,
    Edit,
    Field,
    Option,
    Row,
    or_else,
    percentage,
    side_words,
)
from scottfu.editor.model.packs.draft import PackDraft
from scottfu.editor.model.packs.lists import dropped, inserted, swapped
from scottfu.editor.model.packs.stages import flag_words, way_on
from scottfu.editor.model.places import added, amended, at, put
from scottfu.editor.model.titles import fighter_title, media_title
from scottfu.language import N_, NP_, from_id

STORY, ENDINGS = ("manifest", "story"), ("manifest", "endings")

_STANDING = "stand"
_ALONG = range(0, 20 * SCREEN_WIDTH + 1, SCREEN_WIDTH // 4)
_MOMENTS, _SIZES = range(0, 101, 10), range(50, 201, 10)
_PLACES = range(0, 101, 5)


class Moment(NamedTuple):
    """When a panel is shown. With none of these, it opens the pack."""

    before: str | None = None
    after: str | None = None
    ending: int | None = None

    @property
    def row(self) -> Place:
        return STORY if self.ending is None else (*ENDINGS, self.ending, "panels")


def moment_of(work: PackWork, place: Place) -> Moment:
    panel = at(work, place)
    return Moment(panel.before, panel.after) if place[:2] == STORY else Moment(ending=int(place[2]))


# Translators: when a comic's panel is shown, between a pack's stages. Keep it short.
def moment_words(work: PackWork, moment: Moment) -> str:
    before, after = (each and work.level_in(each).name for each in moment[:2])
    if moment.ending is not None:
        return N_("Ending: {title}", title=work.manifest.endings[moment.ending].title)
    if before and after:
        return N_("From {one} to {other}", one=after, other=before)
    if before:
        return N_("Before {stage}", stage=before)
    return N_("After {stage}", stage=after) if after else NP_("story", "Opening")


def panels_in(work: PackWork) -> list[Place]:
    """In the order of play."""
    manifest = work.manifest

    def when(index: int) -> tuple[int, bool]:
        panel = manifest.story[index]
        file = panel.after or panel.before
        return manifest.levels.index(file) if file else 0, bool(panel.after)

    places: list[Place] = [(*STORY, n) for n in sorted(range(len(manifest.story)), key=when)]
    for number, ending in enumerate(manifest.endings):
        places += [(*ENDINGS, number, "panels", n) for n in range(len(ending.panels))]
    return places


def usual_scenery(work: PackWork, place: Place) -> str:
    """That of a panel with no background of its own."""
    moment = moment_of(work, place)
    if moment.ending is not None:
        file = work.manifest.endings[moment.ending].after or work.manifest.levels[-1]
        return work.level_in(file).scenery
    return work.level_in(moment.after or moment.before or work.manifest.levels[0]).scenery


def with_panel(work: PackWork, moment: Moment, panel: StoryPanel | None = None) -> PackWork:
    """The last of its moment. A new one has the hero in it."""
    panel = replace(
        panel or StoryPanel(cast=(Actor(HERO),)), before=moment.before, after=moment.after
    )
    return added(work, moment.row, panel)[0]


def with_next_panel(work: PackWork, place: Place) -> PackWork:
    """The same scene again, with nothing yet said."""
    panel = at(work, place)
    cast = tuple(replace(each, says=None) for each in panel.cast)
    following = (*place[:-1], int(place[-1]) + 1)
    return inserted(work, following, replace(panel, cast=cast, caption="", music=None))


def reordering(work: PackWork, place: Place, way: int) -> Edit | None:
    """Swaps a panel with the next that way, if they are shown at the same moment."""
    moment = moment_of(work, place)
    alike = [each for each in panels_in(work) if moment_of(work, each) == moment]
    if not 0 <= (index := alike.index(place) + way) < len(alike):
        return None
    return partial(swapped, row=moment.row, one=int(place[-1]), other=int(alike[index][-1]))


def with_ending(work: PackWork) -> PackWork:
    """It comes before any that always fits, which would hide it."""
    endings = work.manifest.endings
    plain = (n for n, each in enumerate(endings) if always_fits(each))
    ending = PackEnding(f"Ending {len(endings) + 1}" if endings else "Happily Ever After")
    return inserted(work, (*ENDINGS, next(plain, len(endings))), ending)


def always_fits(ending: PackEnding) -> bool:
    return not (ending.after or ending.only_if or ending.unless)


def actor_title(who: str, rules: Rules) -> str:
    if who == PARTNER:
        return N_("Player {number}", number=2)
    return N_("The hero") if who == HERO else fighter_title(who, rules)


def castable(draft: PackDraft) -> list[str]:
    """The pack's own come first."""
    own = (each.kind for each in draft.now.manifest.variants)
    return list(dict.fromkeys((HERO, PARTNER, *own, *draft.rules.fighters)))


def recast(actor: Actor, who: str, rules: Rules) -> Actor:
    """In a pose that he has."""
    poses = poses_of(who, rules)
    pose = next(each for each in (actor.pose, _STANDING, *poses) if each in poses)
    return replace(actor, who=who, pose=pose)


def as_shown(draft: PackDraft, place: Place) -> PosedPanel:
    """A pose that is a mistake gives way to one that can be drawn."""
    panel, rules = at(draft.now, place), draft.rules
    cast = tuple(recast(each, each.who, rules) for each in panel.cast)
    return posed(replace(panel, cast=cast), draft.media, usual_scenery(draft.now, place))


# Translators: the short rows of a comic's panel. Behind: its background. Along: how far along the
# scenery. Same: the music does not change.
def panel_rows(draft: PackDraft, place: Place, choose_a_picture: Option) -> Iterator[Row]:
    work, own, names = draft.now, (place,), known_names(draft.rules)
    media = partial(media_title, rules=draft.rules)
    panel, now = at(work, place), moment_of(work, place)

    def moving(to: Moment) -> Edit:
        return lambda work: work if to == now else with_panel(dropped(work, place), to, panel)

    def moments() -> list[Option]:
        return [Option(moment_words(work, e), moving(e), e == now) for e in _moments(work)]

    def behind(words: str, scenery: str | None = None, picture: str | None = None) -> Option:
        edit = partial(amended, place=place, scenery=scenery, picture=picture)
        return Option(words, edit, (scenery, picture) == (panel.scenery, panel.picture))

    def backgrounds() -> list[Option]:
        sceneries = dict.fromkeys((*(e.kind for e in work.manifest.backdrops), *names["scenery"]))
        pictures = dict.fromkeys(filter(None, (*draft.media.photos, panel.picture)))
        return [
            behind(N_("Its stage's setting")),
            choose_a_picture,
            *(behind(PurePosixPath(each).name, picture=each) for each in pictures),
            *(behind(media(each), each) for each in sceneries),
        ]

    yield optional_text(N_("Caption"), "caption", place, LONGEST_CAPTION, N_("TYPE A CAPTION"), "")
    yield Choice(N_("When"), moment_words(work, now), moments)
    yield Choice(
        NP_("panel", "Behind"), next(e.label for e in backgrounds() if e.chosen), backgrounds
    )
    if not panel.picture:
        yield Field(NP_("panel", "Along"), ("x",), _ALONG, owners=own)
    yield Field(
        N_("Music"), ("music",), (None, *names["music"]), or_else(media, NP_("music", "Same")), own
    )
    if now.before or now.after or now.ending is not None or panel.only_if or panel.unless:
        yield from _conditions(draft, place)


# Translators: the short rows of a figure in a panel. Moment: how far through his pose. Across and
# Up: where he stands. He may be facing "The middle".
def actor_rows(draft: PackDraft, place: Place) -> Iterator[Row]:
    rules, actor, own = draft.rules, at(draft.now, place), (place,)
    title = partial(actor_title, rules=rules)
    yield optional_text(N_("Says"), "says", place, LONGEST_LINE, N_("TYPE A LINE"), None)
    yield Field(
        N_("Who"), ("who",), castable(draft), title, own, write=partial(recast, rules=rules)
    )
    yield Field(
        N_("Pose"), ("pose",), poses_of(actor.who, rules), partial(from_id, sort="pose"), own
    )
    yield Field(NP_("panel", "Moment"), ("moment",), _MOMENTS, percentage, own)
    yield Field(
        N_("Facing"),
        ("facing",),
        (None, "left", "right"),
        or_else(side_words, N_("The middle")),
        own,
    )
    yield Field(N_("Size"), ("size",), _SIZES, percentage, own)
    across = Field(NP_("panel", "Across"), ("x",), (None, *_PLACES), _across, own, goes_round=False)
    yield across._replace(values=(None, *sorted({*_PLACES, actor.x or 0})))
    yield Field(NP_("panel", "Up"), ("y",), _PLACES, percentage, own)


def ending_rows(draft: PackDraft, index: int) -> Iterator[Row]:
    work, place = draft.now, (*ENDINGS, index)

    def stage(file: str | None) -> str:
        return work.level_in(file).name if file else N_("Any last stage")

    last = (each for each in work.manifest.levels if way_on(work, each) is None)
    yield Field(N_("Title"), ("title",), owners=(place,), longest=LONGEST_TITLE)
    yield Field(NP_("stage", "After"), ("after",), (None, *last), stage, (place,))
    yield from _conditions(draft, place)


def _conditions(draft: PackDraft, place: Place) -> Iterator[Row]:
    work, flags = draft.now, (None, *draft.flags())
    for label, key, nothing in (
        (N_("Only if"), "only_if", N_("Always")),
        (N_("Unless"), "unless", N_("Never")),
    ):
        if len(flags) > 1 or at(work, (*place, key)):
            yield Field(label, (key,), flags, partial(_flag_or, work, nothing), (place,))


def _flag_or(work: PackWork, nothing: str, flag: str | None) -> str:
    return flag_words(work, flag) if flag else nothing


# Translators: the figures in a panel stand evenly apart.
def _across(x: int | None) -> str:
    return N_("Spread out") if x is None else percentage(x)


def optional_text(
    label: str, key: str, place: Place, longest: int, prompt: str, empty: object
) -> Field:
    """One that may be left blank."""
    clear = partial(put, place=(*place, key), value=empty)
    field = Field(label, (key,), spell=lambda words: words or "", owners=(place,), remove=clear)
    return field._replace(longest=longest, prompt=prompt)


def _moments(work: PackWork) -> Iterator[Moment]:
    manifest = work.manifest
    yield Moment()
    for index, file in enumerate(manifest.levels):
        yield from [Moment(before=file)] * bool(index)
        yield Moment(after=file)
        ways = {way_on(work, file), *(each.to for each in manifest.forks if each.after == file)}
        if len(ways) > 1:
            yield from (Moment(each, file) for each in manifest.levels if each in ways)
    yield from (Moment(ending=n) for n in range(len(manifest.endings)))
