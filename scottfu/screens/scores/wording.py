"""Words what the player's files hold in English: tables' titles, heroes' names and dates."""

from contextlib import suppress
from datetime import date

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.language import N_, from_data, from_id, full_date, later
from scottfu.session.modes import STORY
from scottfu.storage.names import NAMELESS
from scottfu.storage.scores import BETWEEN_HEROES, Entry, Table, is_a_packs

# Translators: the names of the ways to play.
MODE_NAMES = {
    STORY: N_("Story"),
    "classic": N_("Classic"),
    SURVIVAL: N_("Survival"),
    BOSS_RUSH: N_("Boss Rush"),
}


def title_of(table: Table) -> str:
    """A player's level or pack keeps its name."""
    board = table.board
    if board.mode == SURVIVAL and board.level:
        return N_("Daily Run")
    name = table.title.removesuffix(f": {board.difficulty.title()}")
    has_difficulty = name != table.title
    if not board.level:
        name = MODE_NAMES.get(board.mode, name)
    elif is_a_packs(board.level) and name.lower().replace(" ", "_") in CATALOG.ids(Content.PACK):
        name = from_data(name)
    if not has_difficulty:
        return name
    # Translators: a table of high scores, for a mode, a level or a pack.
    return N_("{name}: {difficulty}", name=name, difficulty=from_id(board.difficulty))


def name_of(entry: Entry) -> str:
    # Translators: in the high scores, for somebody who gave no name.
    return N_("Player") if entry.name == NAMELESS else entry.name


def heroes_of(entry: Entry) -> list[str]:
    return [from_data(each) for each in entry.hero.split(BETWEEN_HEROES)]


def date_of(stored: str) -> str:
    """What is not a date, in a file that was edited, is shown as it is."""
    with suppress(ValueError):
        day = date.fromisoformat(stored[:10])
        return later(lambda: full_date(day))
    return stored[:10]
