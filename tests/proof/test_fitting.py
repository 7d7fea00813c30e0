"""Text is fitted to its room, and larger text is larger."""

import pytest

from scottfu.gfx.backend import graphics
from scottfu.gfx.geometry import Rect
from scottfu.screens.dialogs import Question
from scottfu.ui import styles
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import fit_block, fit_line, width_of, wrap, write, write_centred
from scottfu.ui.text_size import FLOOR, GROWTH, LARGER_FLOOR, use_larger_text
from tests.proof.ledger import Ledger
from tests.proof.reader import Reader
from tests.screens.test_options import open_row
from tests.ways import paused

WORDS = "A thug who gets up again is worth nothing the second time, so keep him down."


@pytest.fixture
def reader(launch, monkeypatch):
    reader = Reader(monkeypatch)
    reader.begin(launch("--mute"), larger=False)
    return reader


def sizes(reader, ticks=20):
    reader.look(ticks=ticks)
    return {each.text: each.style.size for each in reader.marks if each.text}


def test_a_line_steps_down_no_further_than_it_must_and_is_cut_only_at_the_floor(display):
    full = width_of(WORDS, styles.NOTE)
    assert fit_line(WORDS, styles.NOTE, full) == (WORDS, styles.NOTE)
    text, style = fit_line(WORDS, styles.NOTE, full * 4 // 5)
    larger = style._replace(size=style.size + 1)
    assert text == WORDS and width_of(text, style) <= full * 4 // 5 < width_of(text, larger)
    text, style = fit_line(WORDS, styles.NOTE, full // 3)
    assert text.endswith("…") and style.size >= FLOOR and width_of(text, style) <= full // 3


def test_a_paragraph_wraps_before_it_shrinks(display):
    roomy, tight = (fit_block(WORDS, styles.BODY, (300, height)) for height in (200, 90))
    assert roomy.style == styles.BODY and tight.style.size < styles.BODY.size
    assert " ".join(tight.lines) == WORDS and tight.size[0] <= 300 and tight.size[1] <= 90


@pytest.mark.parametrize("space", ["\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"])
def test_no_line_ends_at_a_no_break_space(display, space):
    width = width_of("Vous avez 12", styles.BODY) + 2
    assert wrap(f"Vous avez 12{space}500", styles.BODY, width) == ("Vous avez", f"12{space}500")


def test_a_word_is_broken_only_if_shrinking_will_not_do(display):
    word = "Geschwindigkeitsbegrenzung"
    width = width_of(word, styles.BODY)
    assert fit_block(word, styles.BODY, (width - 30, 0)).lines == (word,)
    broken = fit_block(word, styles.BODY, (width // 2, 0))
    assert "".join(broken.lines) == word and broken.size[0] <= width // 2
    assert wrap("Super-Sonderangebot", styles.BODY, 190)[0] == "Super-"
    assert wrap("ab", styles.BODY, 0) == ("a", "b")


def test_what_cannot_be_fitted_is_all_shown_a_page_at_a_time(display):
    use_larger_text(True)
    pages = {}
    for age in range(0, 2000, 50):
        write_centred(canvas := Ledger(), WORDS, styles.BODY, Rect(0, 0, 300, 90), age=age)
        pages[" ".join(each.text for each in canvas.marks)] = None
        assert all(e.style.size >= GROWTH * styles.BODY.size for e in canvas.marks)
    assert len(pages) > 1 and " ".join(pages) == WORDS


def test_text_that_has_been_fitted_is_not_measured_again(display, monkeypatch):
    def draw():
        write(Ledger(), WORDS, styles.BODY, (0, 0), width=700)
        write_centred(Ledger(), WORDS, styles.BODY, Rect(0, 0, 300, 90))

    draw()
    monkeypatch.setattr(graphics(), "text_width", None)
    monkeypatch.setattr(graphics(), "text", None)
    draw()


@pytest.mark.parametrize("label", ["NATÜRLICH, SOFORT", "JA, NATÜRLICH, UND ZWAR SOFORT, BITTE"])
def test_a_dialogs_buttons_grow_to_their_words_and_share_one_size(reader, label):
    game = reader.game
    game.app.stack.push(Question(game.services, "SURE?", WORDS, MenuButton(label, print)))
    shown = sizes(reader)
    assert shown[label] == shown["NO"] and reader.faults == []
    assert (shown[label] == styles.LABEL.size) == (len(label) < 20)


def test_larger_text_applies_at_once_to_options_and_to_the_game_beneath(reader):
    game = reader.game
    paused(game)
    open_row(game, "ACCESSIBILITY", "Larger text")
    note = game.scene.section.row.note
    before = sizes(reader)
    game.press("return")
    after = sizes(reader, ticks=0)
    assert all(after[each] >= GROWTH * before[each] for each in (note, "Larger text", "Back"))
    game.press("escape", "escape", "escape")
    assert game.screen == "Play" and sizes(reader, ticks=0)["SCOTT"] >= LARGER_FLOOR


def test_a_list_scrolls_to_every_row_by_key_and_by_click(reader):
    game = reader.game
    game.services.preferences.change("video", larger_text=True)
    open_row(game, "KEYBOARD", "Walk left")
    rows = game.scene.section
    first, last = rows.rows[0].label, rows.rows[-1].label
    assert last not in sizes(reader)
    game.press("up")
    assert last in (shown := sizes(reader)) and first not in shown
    for _ in rows.rows:
        game.click(rows._scrollbar.topleft)
    assert first in sizes(reader) and game.screen == "Options"


def test_helps_cards_get_more_pages_and_not_smaller_words(reader):
    game, pages = reader.game, []
    for larger in (False, True):
        game.services.preferences.change("video", larger_text=larger)
        game.choose("HELP")
        game.press("down")
        reader.look(ticks=20)
        read = [each.style.size for each in reader.marks if each.text.endswith(".")]
        pages.append((len(game.scene.pages), min(read), max(read)))
        game.press("escape")
    (count, _, largest), (larger_count, smallest, _) = pages
    assert larger_count > count and smallest >= GROWTH * largest
