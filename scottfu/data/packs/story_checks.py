"""Checks the names, poses and flags in a pack's panels, forks and endings."""

from collections.abc import Collection, Iterator

from scottfu.data.catalog import CATALOG
from scottfu.data.checks.level_checks import known_names
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.packs.pack_format import HERO, PARTNER, Actor, PackManifest, StoryPanel
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import Problem, unknown
from scottfu.data.rules import Rules
from scottfu.language import N_


def actor_names(rules: Rules) -> list[str]:
    return [HERO, PARTNER, *rules.fighters]


def poses_of(who: str, rules: Rules) -> list[str]:
    """For whoever is playing, those that every hero has."""
    kinds = rules.tuning.playable if who in (HERO, PARTNER) else (who,)
    first, *others = (_poses_on(rules.fighters[each].looks[0].sheet) for each in kinds)
    return [pose for pose in first if all(pose in each for each in others)]


# Translators: a mistake in a file. Keep what is in straight quotes as it is: it is a key in that
# file.
def story_problems(
    manifest: PackManifest, rules: Rules, flags: Collection[str]
) -> Iterator[Problem]:
    """`flags` are those that its levels set."""
    names = known_names(rules) | {"actor": actor_names(rules)}
    for place, value, marks in parts_of(manifest):
        if place[:1] not in (("story",), ("endings",), ("forks",)):
            continue
        if (what := marks.get("one_of")) and value not in names[what]:
            yield Problem(unknown(what, value, names[what]), place)
        elif "reads" in marks and value not in flags:
            # Translators: "it" is a flag: a marker that something has happened.
            cause = N_("no level sets it: {cause}", cause=unknown("flag", value, flags))
            yield Problem(cause, place)
        elif isinstance(value, Actor) and value.who in names["actor"]:
            if value.pose not in (poses := poses_of(value.who, rules)):
                yield Problem(unknown("pose", value.pose, poses), (*place, "pose"))
        elif isinstance(value, StoryPanel):
            if value.picture and value.scenery:
                yield Problem(N_('give either "picture" or "scenery"'), place)
            if place[0] == "endings" and (value.before or value.after):
                cause = N_('an ending\'s panel needs no "before" or "after"; remove it')
                yield Problem(cause, place)


@CATALOG.cached
def _poses_on(sheet: str) -> tuple[str, ...]:
    return tuple(each for each in load_sheet_index(sheet) if not each.startswith("portrait"))
