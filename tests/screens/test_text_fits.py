"""On every screen, words stay on their plates and off each other."""

from itertools import product

import pytest
from msgspec.structs import replace

from scottfu.data.media.comics import load_comics
from scottfu.data.survival import load_perks
from scottfu.screens.dialogs import Message
from scottfu.screens.play.story import caption_lines
from scottfu.screens.roster import Roster
from scottfu.sim.snapshot import Outcome
from scottfu.storage.scores import Board, Entry
from scottfu.ui import styles, text
from scottfu.ui.text import even_lines
from tests.arena import STORY
from tests.screens.test_help import reach_the_disk
from tests.virtual_pad import FLIGHT_STICK, VirtualPad

COMPANIES = [
    Roster(hero, captive, partner, others=others)
    for hero, captive in product(STORY.tuning.heroes, STORY.tuning.captives)
    for partner, others in [(None, ()), *product(STORY.tuning.heroes, [(), ("ada",)])]
]


def fill_tables(game):
    entry = Entry("W" * 16, 9_999_999, "Malgosia & Scott", "2001-12-28", True, "", True, 100)
    entry = replace(entry, rules_changed=True)
    boards = [Board("story"), Board("survival"), Board("story", level="custom")]
    for board in (*boards, Board("survival", retired="0.1.0")):
        for _ in range(10):
            game.services.data.scores.change(
                lambda scores, board=board: scores.with_game(board, "W" * 40, entry, 8, 10**6)
            )


@pytest.mark.long
@pytest.mark.parametrize("way", [["HELP"], ["HIGH SCORES"], ["EXTRAS", "ABOUT"]])
def test_every_page_of_a_book(game, misfits, way):
    fill_tables(game)
    reach_the_disk(game)
    game.choose(*way)
    for _ in game.scene.pages:
        assert misfits(game) == []
        game.press("right")


def test_every_section_of_options(game, misfits):
    game.choose("OPTIONS")
    for _ in game.labels:
        game.press("right")
        assert misfits(game) == []
        game.press("escape", "down")


def test_setting_up_a_gamepad(game, misfits):
    pad = VirtualPad(game, "Retro Pad", FLIGHT_STICK)
    for buttons in ([0], [0], range(11)):
        pad.press(*buttons)
        assert misfits(game) == []
    assert game.scene.step.control == "right_shoulder"


@pytest.mark.long
def test_the_way_from_the_title_to_a_top_ten_for_two(game, misfits):
    for keys in (["return"], ["return"], ["up"], ["return"], ["return"], ["return"], ["return"]):
        game.press(*keys)
        assert misfits(game) == []
    game.press("escape")
    game.get_ready()
    game.press("escape")
    assert misfits(game) == []
    game.choose("RESTART")
    assert misfits(game) == []
    game.press("escape", "escape")
    score = game.world.score
    score.carried = score.knockout_points = 1_000_000
    score.spent = score.best_streak = score.secrets = 100
    game.world.outcome = Outcome.DEFEAT
    game.wait_for("Results")
    assert misfits(game, ticks=200) == []
    game.press("return", "left")
    assert (game.screen, misfits(game)) == ("ContinueOffer", [])
    for screen in ("NameEntry", "TopTenAfterGame"):
        game.press("return")
        game.type("W" * 16)
        assert (game.screen, misfits(game)) == (screen, [])
    game.choose("MAIN MENU", "PLAY", "STORY")
    assert (game.screen, misfits(game)) == ("SlotSelect", [])


@pytest.mark.parametrize("detail", ["It went wrong. " * 14, "It went wrong. " * 200, "W" * 200])
def test_a_dialog_holds_a_message_of_any_length(game, misfits, detail):
    game.app.stack.push(Message(game.services, "NOT SAVED", detail), wipe=False)
    assert misfits(game) == []


@pytest.mark.long
def test_every_caption_is_two_lines_at_most_whoever_is_playing(game):
    comics = load_comics()
    scenes = [comics.opening, *comics.after.values(), *(each.panels for each in comics.endings)]
    panels = [panel for each in scenes for panel in each]
    captions = {roster.caption(panel) for roster in COMPANIES for panel in panels}
    assert [each for each in captions if len(caption_lines(each)) > 2 or "|" in each] == []


def test_even_lines_keep_every_word_in_no_more_lines_and_leave_none_alone(game):
    for perk in load_perks().values():
        lines = even_lines(perk.text, styles.BODY, 300)
        assert " ".join(lines) == perk.text
        assert len(lines) == len(text.wrap(perk.text, styles.BODY, 300))
    ragged = "Two at once, from both sides. The way it was meant."
    assert text.wrap(ragged, styles.BODY, 308)[-1] == "meant."
    assert all(" " in line for line in even_lines(ragged, styles.BODY, 308))
