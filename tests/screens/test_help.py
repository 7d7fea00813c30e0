"""Help covers the whole game, and all of it can be drawn."""

import pytest
from msgspec.structs import replace

from scottfu.data.levels import own_stage
from scottfu.data.media.help_pages import load_help
from scottfu.data.routes import secret_stages
from scottfu.screens.play.credits import Credits
from tests.arena import STORY

CARDS = [card for page in load_help() for card in page.cards]


def reach_the_disk(game):
    game.services.data.saves[1].change(lambda save: replace(save, reached=("story_9_disk",)))


@pytest.mark.long
def test_every_tab_fits_and_every_page_draws(game):
    reach_the_disk(game)
    game.choose("HELP")
    book = game.scene
    assert len(book.tabs()) == len({page.tab for page in book.pages})
    pictures = set()
    for _ in book.pages:
        pictures.add(hash(bytes(game.picture().get_buffer())))
        game.press("right")
    assert len(pictures) == len(book.pages)


def test_every_enemy_power_up_and_stage_has_a_card_but_a_secret_stage():
    sheets = {figure.sheet for card in CARDS for figure in card.figures}
    clips = {figure.clip for card in CARDS for figure in card.figures}
    foes = {name: kind for name, kind in STORY.fighters.items() if kind.role.hostile}
    assert [name for name, kind in foes.items() if kind.looks[0].sheet not in sheets] == []
    assert {name for name, item in STORY.things.items.items() if item.power or item.key} <= clips
    names = {n: own_stage("story", n).level.name for n, _ in enumerate(STORY.tuning.levels, 1)}
    headings = {card.heading for card in CARDS}
    missing = {number for number, name in names.items() if name.upper() not in headings}
    assert missing == secret_stages(STORY.tuning).keys()


def test_help_and_the_credits_keep_the_disk_secret_until_a_save_has_reached_it(game):
    def shown():
        game.choose("HELP")
        headings = {card.heading for page in game.scene._cards.values() for card in page.cards}
        game.press("escape")
        cast = Credits(game.services, STORY, game.app.flow.title)._cast
        return "THE DOUBLE" in headings, STORY.fighters["double"] in cast

    assert shown() == (False, False)
    reach_the_disk(game)
    assert shown() == (True, True)


def test_up_and_down_jump_from_tab_to_tab(game):
    game.choose("HELP")
    book, opened = game.scene, []
    for key in ("down", "down", "right", "up", "up", "up"):
        game.press(key)
        opened.append(book.pages[book.index].tab)
    assert opened == ["Goal", "Moves", "Moves", "Goal", "Controls", "Modes"]
