"""Tours of the menus' rarer states: full saves and tables, locks, and packs in trouble."""

from msgspec.structs import replace

from scottfu.data.goals import load_goals
from scottfu.data.progress import Loadout
from scottfu.data.survival import load_perks
from scottfu.language import from_data, shown
from scottfu.screens.menus.slots import SlotSelect
from scottfu.screens.scores.high_scores import HighScores
from scottfu.session.survival_run import Run
from scottfu.storage.career import Career
from scottfu.storage.scores import Board, Entry
from tests.arena import STORY
from tests.packs.making import as_zip, full_files
from tests.proof.faults import LONGEST_NAME
from tests.screens.test_help import reach_the_disk
from tests.screens.test_transfer import drop
from tests.ways import WAYS_TO, chooses

_ARRIVAL_TICKS = 45
_PARTIES = (["Malgosia"], ["Malgosia", "Brute Force"], ["Malgosia", "Scott", "Grace", "Ten-X"])


def saves(reader):
    """More than there are slots for, of marked games that have been finished."""
    game = reader.game
    slots = game.services.data.saves
    save = slots[0].value
    for heroes in (["malgosia", "brute_force_hero"], STORY.tuning.heroes):
        party = tuple(map(Loadout, heroes))
        start = replace(save.progress, party=party, helped=True, rule_changes=("big_heads",))
        for __ in range(2):
            full = replace(save, progress=start, finished=True)
            slots.add(full)
    for page in range(2):
        game.app.stack.push(SlotSelect(game.services, print, page))
        reader.look(page, ticks=_ARRIVAL_TICKS)


def tables(reader):
    """Parties, a boss rush, the game's own pack and old rules."""
    game = reader.game
    boards = {
        Board("boss_rush", "hard"): "Boss Rush: Hard",
        Board("story", "normal", retired="0.1.0"): "Story: Normal",
        Board("story", "easy", "pack/own"): "Pier Pressure: Easy",
    }

    def filled(scores):
        for board, title in boards.items():
            for heroes in _PARTIES:
                shares = (123_456,) * len(heroes) if heroes[1:] else ()
                entry = Entry("Player", 987_654, " & ".join(heroes), "2026-09-28", True, heroes[-1])
                entry = replace(entry, shares=shares, splits=(10**5,) * 8, helped=not shares)
                scores = scores.with_game(board, title, entry, 8, 10**6)
            scores = scores.with_stage(board, title, STORY.tuning.levels[0], 123_456, 10**5)
        return scores

    game.services.data.scores.change(filled)
    game.app.stack.push(book := HighScores(game.services))
    for index, page in enumerate(book.pages):
        if page.tab in ("Boss Rush", "Old rules", "Pier Pressure: Easy"):
            book.index = index
            reader.look(f"{page.tab} {index}", ticks=20)


def has_records(game):
    reach_the_disk(game)

    def won(scores):
        for level in STORY.tuning.levels:
            scores = scores.with_stage(Board("story"), "Story: Normal", level, 999_999, 10**5)
        tables = (replace(each, stage_secrets=STORY.tuning.levels) for each in scores.tables)
        return replace(scores, tables=tuple(tables))

    game.services.data.scores.change(won)


def blurbs(reader):
    scene = reader.game.scene
    for stage in scene.map.names:

        def draw(canvas, blend, stage=stage):
            scene.map.draw_names(canvas, stage)
            scene.map.draw_card(canvas, stage, scene.map.blurb(stage), _ARRIVAL_TICKS)

        scene.draw, scene.hints = draw, ()
        reader.look(stage)


def wordiest_goals(reader):
    for field in ("title", "how"):
        goals = load_goals()
        name = max(goals, key=lambda each: len(shown(from_data(getattr(goals[each], field)))))
        reader.monkeypatch.setattr(Career, "next_goal", lambda career, name=name: name)
        reader.game.scene.next_goal._career = None
        reader.look(name, ticks=_ARRIVAL_TICKS)


def every_perk(reader):
    scene = reader.game.scene
    scene.run = Run(0, scene.run.start, 23, tuple(load_perks()))
    reader.look("perks")


def next_page(reader):
    reader.game.scene.turn_to(1)
    reader.look(ticks=20)


def packs_in_trouble(reader):
    game = reader.game
    shelf, data, folder = game.scene, game.services.data, game.services.data.folder

    def dialog(state):
        reader.look(state, ticks=20)
        game.app.stack.pop()

    shelf.refresh("night-out")
    game.choose("REMOVE")
    dialog("remove")
    files = full_files()
    files["pack.json"] = files["pack.json"] | {"about": LONGEST_NAME}
    drop(game, as_zip(folder.with_name("other.zip"), files))
    dialog("namesake")
    game.choose("PLAY", "ADA", "HARD")
    game.press("escape")
    game.get_ready()
    game.app.flow.title()
    data.notices.clear()
    game.app.flow.packs.browse()
    game.wait_for("PackShelf")
    shelf = game.scene
    reader.look("saved", ticks=_ARRIVAL_TICKS)
    game.choose("NEW GAME")
    dialog("new game")
    data.packs.remove(data.packs.installed()["night-out"])
    shelf.refresh("night-out")
    reader.look("gone", ticks=_ARRIVAL_TICKS)


def opens_the_gallery(game):
    game.services.data.career.change(lambda career: career.with_done("unlock/gallery"))


def one_that_is_locked(reader):
    reader.game.scene.grid.select(len(reader.game.scene.grid.cells) // 2)
    reader.look("locked", ticks=_ARRIVAL_TICKS)


AFTERWARDS = {
    "SlotSelect": saves,
    "StageSelect-all": blurbs,
    "Title-notice": wordiest_goals,
    "Extras": wordiest_goals,
    "RunResults": every_perk,
    "Help-touch": next_page,
    "PackShelf": packs_in_trouble,
}
"""These go on from the end of another tour, since the way to a screen costs the most."""
FURTHER = {
    "HighScores-parties": (WAYS_TO["HighScores"], tables),
    "StageSelect-all": ([has_records, *WAYS_TO["StageSelect"]], None),
    "RuleSwitches-locked": ([chooses("EXTRAS", "RULE CHANGES")], one_that_is_locked),
    "CastGallery-unmet": ([opens_the_gallery, *WAYS_TO["CastGallery"][1:]], one_that_is_locked),
    "ComicShelf-unseen": ([opens_the_gallery, *WAYS_TO["ComicShelf"][1:]], one_that_is_locked),
}
"""By name: the way to each, and how to go round it if it is not simply browsed."""
