"""Adding, removing and ordering a pack's levels, and the forks between them."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from msgspec.structs import replace

from scottfu.data.level_format import Level, flags_set_in
from scottfu.data.packs.pack_format import MANIFEST, PACK_FORMAT, Branch, PackManifest
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.rules import DEFAULT_RULES, load_rules
from scottfu.editor.model.casting import free_kind, renamed
from scottfu.editor.model.draft import BLANK
from scottfu.editor.model.field import Choice, Field, Option, Row
from scottfu.editor.model.naming import free_name, free_path
from scottfu.editor.model.packs.draft import PackDraft
from scottfu.editor.model.packs.enemies import kinds_in, shared
from scottfu.editor.model.packs.lists import RefusedError, dropped, inserted, swapped
from scottfu.editor.model.places import added, amended, put
from scottfu.editor.model.script_fields import new_fork
from scottfu.editor.model.titles import labelled, spelt
from scottfu.editor.model.wiring import reflagged
from scottfu.language import N_, NP_
from scottfu.storage.custom_levels import file_stem

THE_END = N_("The end")

_FORKS = ("manifest", "forks")


def new_pack(name: str) -> PackWork:
    level = replace(BLANK, name="Stage 1")
    return PackWork(PackManifest(PACK_FORMAT, name, (f"{file_stem(level.name)}.json",)), (level,))


def with_a_new_stage(work: PackWork) -> PackWork:
    taken = {each.name for each in work.levels}
    name = next(e for n in count(len(work.levels) + 1) if (e := f"Stage {n}") not in taken)
    return with_stage(work, replace(BLANK, name=name, rules=work.levels[0].rules))


def with_stage(work: PackWork, level: Level) -> PackWork:
    """At the end. Its variants and its exits get names that the pack does not have."""
    if (level.rules or DEFAULT_RULES) != work.rules_name:
        raise RefusedError(
            N_("{name} is not played by the same rules as this pack.", name=level.name)
        )
    taken = kinds_in(work) | {each.kind for each in level.variants}
    for index, variant in enumerate(level.variants):
        if any(each.kind == variant.kind for each in work.manifest.variants):
            taken.add(kind := free_kind(variant.kind, taken))
            level = put(renamed(level, {variant.kind: kind}), ("variants", index, "kind"), kind)
    flags = {flag for each in work.levels for flag in flags_set_in(each)} if level.exits else set()
    for way in (each for each in level.exits if each.sets in flags):
        level = reflagged(level, way.sets, free_name(way.sets, flags | flags_set_in(level)))
    file = free_path(file_stem(level.name), ".json", (*work.manifest.levels, MANIFEST))
    work, _ = added(work, ("manifest", "levels"), file)
    return added(work, ("levels",), replace(level))[0]


def without_stage(work: PackWork, index: int) -> PackWork:
    """Its forks and its panels go with it."""
    manifest, file = work.manifest, work.manifest.levels[index]
    work = amended(
        dropped(dropped(work, ("levels", index)), ("manifest", "levels", index)),
        ("manifest",),
        forks=tuple(each for each in manifest.forks if file not in (each.after, each.to)),
        story=tuple(each for each in manifest.story if file not in (each.before, each.after)),
    )
    endings = (replace(e, after=None) if e.after == file else e for e in manifest.endings)
    return put(work, ("manifest", "endings"), tuple(endings))


def with_stages_swapped(work: PackWork, one: int, other: int) -> PackWork:
    return swapped(swapped(work, ("levels",), one, other), ("manifest", "levels"), one, other)


def way_on(work: PackWork, file: str) -> str | None:
    """Where a level leads if no flag says otherwise."""
    files = work.manifest.levels
    plain = (e.to for e in work.manifest.forks if e.after == file and e.only_if is None)
    return next(plain, (*files, None)[files.index(file) + 1])


def leading(work: PackWork, file: str, to: str | None) -> PackWork:
    """With that as its way on."""
    forks = (each for each in work.manifest.forks if each.after != file or each.only_if)
    work = put(work, _FORKS, tuple(forks))
    return work if way_on(work, file) == to else added(work, _FORKS, Branch(file, to))[0]


def forked(work: PackWork, file: str, flag: str, to: str) -> PackWork:
    """It comes before the level's plain way on, which would otherwise hide it."""
    forks = work.manifest.forks
    plain = (n for n, each in enumerate(forks) if each.after == file and each.only_if is None)
    return inserted(work, (*_FORKS, next(plain, len(forks))), Branch(file, to, flag))


def flag_words(work: PackWork, flag: str) -> str:
    ways = (way.name for level in work.levels for way in level.exits if way.sets == flag)
    return next(ways, spelt(flag))


# Translators: the rows of a pack's stage. A sign names one road of a fork. "If" something has
# happened, "Go to" that stage. "Its own" counts the stage's kinds of enemy.
def stage_rows(draft: PackDraft, index: int) -> Iterator[Row]:
    work, own = draft.now, (("levels", index),)
    file, level, later = work.manifest.levels[index], work.levels[index], _later(work, index)

    def name_of(to: str | None) -> str:
        return work.level_in(to).name if to else THE_END

    def ways_on() -> list[Option]:
        ways = (*later, None)
        return [Option(name_of(e), partial(leading, file=file, to=e), e == to) for e in ways]

    to = way_on(work, file)
    yield Field(N_("Name"), ("name",), owners=own)
    for number, way in enumerate(level.exits):
        label = N_("Left sign") if way.side == "left" else N_("Right sign")
        remove = partial(_without_exits, index=index)
        yield Field(label, ("exits", number, "name"), owners=own, remove=remove)
    forks = [n for n, each in enumerate(work.manifest.forks) if each.after == file and each.only_if]
    for number in forks:
        place, fork = (*_FORKS, number), work.manifest.forks[number]
        flags, words = draft.flags() or [str(fork.only_if)], partial(flag_words, work)
        yield Field(
            N_("If"), ("only_if",), flags, words, (place,), remove=partial(dropped, place=place)
        )
        yield Field(N_("Go to"), ("to",), later or [fork.to], name_of, (place,))
    yield Choice(N_("Otherwise") if forks else N_("Then"), name_of(to), ways_on)
    if later:
        yield Choice(NP_("road", "Fork"), N_("+ Add"), partial(_new_forks, draft, index))
    if level.variants:
        share = [Option(N_("Share them with the whole pack"), partial(shared, index=index))]
        yield Choice(
            N_("Enemies"), N_("Its own: {count}", count=len(level.variants)), lambda: share
        )


def _later(work: PackWork, index: int) -> tuple[str, ...]:
    return work.manifest.levels[index + 1 :]


def _new_forks(draft: PackDraft, index: int) -> list[Option]:
    work = draft.now
    file, to = work.manifest.levels[index], (_later(work, index)[:2])[-1]
    so_far = (flag for each in work.manifest.levels[: index + 1] for flag in draft.flags_of(each))

    def with_exits(work: PackWork) -> PackWork:
        exits = new_fork(draft.flags())
        return forked(put(work, ("levels", index, "exits"), exits), file, exits[0].sets, to)

    allowed = "exits" in load_rules(work.rules_name).tuning.level_parts
    can_pick = allowed and not work.levels[index].exits
    return [
        Option(N_("The players pick left or right"), with_exits if can_pick else None),
        *(
            Option(
                labelled(N_("If"), flag_words(work, each)),
                partial(forked, file=file, flag=each, to=to),
            )
            for each in dict.fromkeys(so_far)
        ),
    ]


def _without_exits(work: PackWork, index: int) -> PackWork:
    flags = {each.sets for each in work.levels[index].exits}
    forks = tuple(each for each in work.manifest.forks if each.only_if not in flags)
    return put(put(work, _FORKS, forks), ("levels", index, "exits"), ())
