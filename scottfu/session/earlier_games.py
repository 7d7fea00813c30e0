"""Starts a career with what the scores, statistics and saves of release 0.1.0 had earned."""

from collections.abc import Iterable, Iterator

from scottfu.data.derived_modes import SURVIVAL
from scottfu.data.goals import ACHIEVEMENT, UNLOCK, goals_named, must_be_unaided
from scottfu.language import N_
from scottfu.session.deeds import deeds_of_winning
from scottfu.session.modes import STORY
from scottfu.storage.career import BEGUN, Best, Career, Deed, Feat, Tally
from scottfu.storage.player_data import PlayerData
from scottfu.storage.saves import Save
from scottfu.storage.scores import BETWEEN_HEROES, Entry, Scores, Table

# These describe that release, and do not follow today's content.
_MET_BY: dict[str, dict[str, tuple[str, ...]]] = {
    "story_1_neighborhood": {
        "The Park": ("thug",),
        "High Street": ("slugger",),
        "": ("brute_force",),
    },
    "story_2_roadworks": {"Scaffold Yard": ("spammer", "skater"), "": ("core_dump",)},
    "story_3_train": {
        "The Tunnel": ("bug",),
        "The Viaduct": ("daemon",),
        "": ("race", "condition"),
    },
    "story_4_offices": {
        "Open Plan": ("intern", "gatekeeper"),
        "The Server Room": ("manager",),
        "": ("root",),
    },
    "story_5_tower": {"The Lift": ("bruiser",), "": ("dr_x", "dr_x_pod", "dr_x_mech")},
}
"""By stage, in order: who is first met before each checkpoint and, last, before its end."""
_SEEN_AFTER = {
    "story_1_neighborhood": ("clear_1", "panel_cookies"),
    "story_2_roadworks": ("clear_2", "panel_train"),
    "story_3_train": ("clear_3", "panel_offices"),
    "story_4_offices": ("clear_4", "panel_tower"),
    "story_5_tower": ("clear_5", "panel_loop", "panel_found", "panel_sunrise"),
}
_WAVES_A_BOSS = 5
_HITS_A_MULTIPLIER, _HIGHEST_MULTIPLIER = 10, 5


def credit_earlier_games(data: PlayerData) -> None:
    """Once: from then on, scores and statistics include games that earn nothing."""
    store = data.career
    if store.value.has(BEGUN) or store.is_foreign:
        return
    scores, saves = data.scores.value, [slot.value for slot in data.saves]
    if with_earlier_games(store.value, scores, saves) is store.value:
        return
    store.change(lambda career: with_earlier_games(career, scores, saves))
    unlocks, achievements = (
        sum(map(store.value.has, goals_named(sort))) for sort in (UNLOCK, ACHIEVEMENT)
    )
    if unlocks or achievements:
        # Translators: Both fields are numbers, and may be 0. Extras is on the title's menu.
        notice = N_(
            "Welcome back! Your earlier games have earned you {unlocks} of the new unlocks "
            "and {achievements} of the achievements. They are under Extras.",
            unlocks=unlocks,
            achievements=achievements,
        )
        data.notices.append(notice)


def with_earlier_games(career: Career, scores: Scores, saves: Iterable[Save]) -> Career:
    """The very same career, if it has begun or they have earned nothing."""
    if career.has(BEGUN):
        return career
    deeds = list(_of_scores(scores))
    entered = {entry.id for table in scores.tables for entry in table.entries}
    for save in saves:
        deeds += _of_save(save, entered=save.game_id in entered)
    return career.with_deeds(deeds).with_done(BEGUN).with_goals_met() if deeds else career


def _of_scores(scores: Scores) -> Iterator[Deed]:
    if knockouts := scores.statistics.knockouts:
        yield Tally("knockouts", knockouts)
    if rises := scores.statistics.best_streak // _HITS_A_MULTIPLIER:
        yield Best("multiplier", min(_HIGHEST_MULTIPLIER, 1 + rises))
    for table in scores.tables:
        for entry in table.entries:
            yield from (
                deed
                for deed in _of_entry(table, entry)
                if not (entry.marked and must_be_unaided(deed.name))
            )
        if table.board.mode == STORY and not table.board.level:
            for stage in table.stage_bests:
                yield from _of_clearing(stage)


def _of_entry(table: Table, entry: Entry) -> Iterator[Deed]:
    board = table.board
    if board.level:
        # A daily run is also in Survival's own table.
        if board.mode == SURVIVAL:
            yield Best("daily_waves", entry.waves)
        elif entry.won:
            yield Feat("custom_level_won")
        return
    yield Tally("score", entry.score)
    yield Feat("met/thug")
    if board.mode == SURVIVAL:
        yield Best("waves", entry.waves)
        for stage in list(_MET_BY)[: (entry.waves + 1) // _WAVES_A_BOSS]:
            yield from (Feat(f"met/{kind}") for kind in _MET_BY[stage][""])
    elif board.mode == STORY and entry.won:
        yield from deeds_of_winning(board.difficulty)
        for stage in _MET_BY:
            yield from _of_clearing(stage)
        for hero in entry.hero.lower().split(BETWEEN_HEROES):
            yield Tally(f"cleared_as/{hero}", len(_MET_BY))
    elif entry.won:
        yield Feat(f"{board.mode}_won")
        yield Feat("met/dr_x")


def _of_save(save: Save, *, entered: bool) -> Iterator[Deed]:
    """A finished game's score and heroes have been counted from its top ten."""
    if save.progress is None:
        return
    cleared = [each for each in _MET_BY if each in save.reached]
    if save.finished:
        yield Feat(f"won/{save.difficulty}")
    else:
        cleared = cleared[:-1]
        if score := 0 if entered else _total(save.progress.score):
            yield Tally("score", score)
        for hero in {each.hero for each in save.progress.party if each.seated and cleared}:
            yield Tally(f"cleared_as/{hero}", len(cleared))
    for stage in cleared:
        yield from _of_clearing(stage)
    yield from _met_before(save.stage or "", save.progress.checkpoint)


def _total(tallies: dict[str, int]) -> int:
    return sum(each for name, each in tallies.items() if name.endswith(("carried", "_points")))


def _of_clearing(stage: str) -> Iterator[Deed]:
    yield Feat(f"cleared/{stage}")
    yield from (Feat(f"seen/{picture}") for picture in _SEEN_AFTER.get(stage, ()))
    for kinds in _MET_BY.get(stage, {}).values():
        yield from (Feat(f"met/{kind}") for kind in kinds)


def _met_before(stage: str, checkpoint: str) -> Iterator[Deed]:
    """A checkpoint that is not listed comes after those that are."""
    for name, kinds in _MET_BY.get(stage, {}).items() if checkpoint else ():
        if name:
            yield from (Feat(f"met/{kind}") for kind in kinds)
        if name == checkpoint:
            return
