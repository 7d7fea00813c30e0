"""Checks on the game's own files that are too slow for each launch. `scottfu check` runs them."""

from collections.abc import Iterator
from typing import Any

from scottfu.data.boss_rush import RushConfig
from scottfu.data.catalog import CATALOG, Content
from scottfu.data.custom_enemies import VariantKit
from scottfu.data.dojo import load_courses
from scottfu.data.dojo_format import Course, DojoConfig
from scottfu.data.fighters import FighterKind
from scottfu.data.goals import Goal
from scottfu.data.levels import load_stage
from scottfu.data.loading import load_content
from scottfu.data.media.captions import Captions
from scottfu.data.media.comics import Comics
from scottfu.data.media.fixtures import Fixtures
from scottfu.data.media.gallery import Gallery
from scottfu.data.media.help_pages import CardPage
from scottfu.data.media.mix import Mix
from scottfu.data.perks import Perk
from scottfu.data.reader import documents
from scottfu.data.reader.conform import Name
from scottfu.data.reader.problems import ContentError, Problem
from scottfu.data.remixes import Remixes
from scottfu.data.rule_changes import RuleChange
from scottfu.data.rules import Things, load_rules
from scottfu.data.survival import load_perks
from scottfu.data.survival_format import SurvivalConfig
from scottfu.data.tuning import Tuning
from scottfu.data.variants import Written, is_variant


@CATALOG.cached
def check_game_data() -> None:
    """Raises `ContentError` for the first file with a mistake."""
    for kind, sort, ids in typed_files():
        # The slower reader also refuses a key given twice, and tidies what msgspec takes as it is.
        file = CATALOG.path(sort, *ids)
        tidied = documents.load(file, kind)
        # The words on pictures keep the line breaks that tidying would take out.
        if tidied != load_content(kind, sort, *ids) and sort is not Content.LETTERING:
            cause = 'write names like "dr_x", and text with single spaces and composed accents'
            raise ContentError(file, Problem(cause))
    for mode in CATALOG.ids(Content.RULES):
        for difficulty in load_rules(mode).difficulties:
            load_rules(mode, difficulty)
        for level in load_rules(mode).tuning.levels:
            load_stage(CATALOG.path(Content.LEVEL, level), mode)
    load_perks()
    load_courses()


def typed_files() -> Iterator[tuple[Any, Content, tuple[str, ...]]]:
    """The type, sort and ids of each file that is written by hand, apart from levels."""
    for mode in CATALOG.ids(Content.RULES):
        yield Tuning, Content.RULES, (mode,)
        for name in CATALOG.ids(Content.THINGS, mode):
            yield Things, Content.THINGS, (mode, name)
        for name in CATALOG.ids(Content.REMIX, mode):
            yield Remixes, Content.REMIX, (mode, name)
        for name in CATALOG.ids(Content.FIGHTER, mode):
            yield Written if is_variant(mode, name) else FighterKind, Content.FIGHTER, (mode, name)
    yield from ((tuple[CardPage, ...], Content.HELP, (name,)) for name in CATALOG.ids(Content.HELP))
    yield SurvivalConfig, Content.WAVES, ()
    yield dict[Name, Perk], Content.PERKS, ()
    yield DojoConfig, Content.DOJO, ()
    yield from ((Course, Content.COURSE, (name,)) for name in CATALOG.ids(Content.COURSE))
    yield RushConfig, Content.RUSH, ()
    yield Comics, Content.COMICS, ()
    yield dict[str, Goal], Content.GOALS, ()
    yield dict[Name, RuleChange], Content.RULE_CHANGES, ()
    yield VariantKit, Content.VARIANTS, ()
    yield Gallery, Content.GALLERY, ()
    yield Mix, Content.MIX, ()
    yield Captions, Content.CAPTIONS, ()
    yield Fixtures, Content.FIXTURES, ()
