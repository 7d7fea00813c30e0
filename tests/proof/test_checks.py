"""Each check finds the fault that it is for, and lets sound text by."""

from datetime import date
from gettext import NullTranslations

import pytest

from scottfu.gfx.backend import new_layer
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.key_names import key_label
from scottfu.language import STRETCHED, Language, _, full_date, use
from scottfu.ui import plates, styles
from scottfu.ui.bubbles import draw_bubble
from scottfu.ui.text import render_text, shortened, write, write_centred
from scottfu.ui.text_size import use_larger_text
from tests.proof.faults import faults_in
from tests.proof.ledger import Ledger, watch_images
from tests.proof.reader import Reader

PLATE = Rect(400, 300, 200, 60)
LONG = "Rather more than it can hold"


@pytest.fixture
def canvas(display, monkeypatch):
    watch_images(monkeypatch)
    return Ledger()


def found(canvas):
    return [each.what for each in faults_in(canvas.marks)]


def button(canvas, label, area=PLATE, **how):
    plates.draw_plate(canvas, area, plates.DARK)
    write(canvas, label, styles.LABEL, area.center, "center", **how)


@pytest.mark.parametrize("style", [styles.HEADLINE, styles.BODY, styles.SMALL_LABEL])
def test_a_line_is_noted_where_its_pixels_are(canvas, style):
    write(canvas, " Émigré jay", style, (100, 100), "topleft")
    pixels = render_text(" Émigré jay", style).bounds(128).move(100, 100)
    ink = canvas.marks[0].ink.inflate(2 * style.ink, 2 * style.ink)
    assert all(abs(a - b) <= 2 + style.drop for a, b in zip(ink, pixels, strict=True))


def test_text_that_leaves_the_screen_its_clip_or_its_plate(canvas):
    button(canvas, "Sound")
    assert found(canvas) == []
    write(canvas, LONG, styles.BODY, (1200, 20))
    with canvas.clipped((0, 0, 100, 100)):
        write(canvas, LONG, styles.BODY, (10, 50))
    button(canvas, LONG, PLATE.move(0, 100))
    assert found(canvas) == ["off the screen", "clipped", "off its plate"]


def test_text_that_reaches_the_slant_of_a_tall_plate(canvas):
    width = render_text("Ending", styles.LABEL).width + 2 * plates.RIM
    button(canvas, "Ending", Rect(100, 100, width, 40))
    assert found(canvas) == []
    button(canvas, "Ending", Rect(400, 100, width, 134))
    assert found(canvas) == ["off its plate"]


def test_text_that_is_hidden_by_a_frame_but_not_by_an_outline_or_a_tint(canvas):
    button(canvas, "Sound")
    canvas.rect((0, 0, 0), PLATE, width=2)
    canvas.rect((0, 0, 0, 90), PLATE)
    assert found(canvas) == []
    canvas.rect((0, 0, 0), PLATE.with_width(100))
    assert found(canvas) == ["covered"]


def test_a_line_of_a_paragraph_that_misses_its_plate_altogether(canvas):
    plates.draw_plate(canvas, PLATE.with_height(36), plates.DARK)
    write_centred(canvas, "one\ntwo", styles.BODY, PLATE.with_height(0))
    assert [(each.what, each.text) for each in faults_in(canvas.marks)] == [
        ("off its plate", "two")
    ]


def test_text_is_followed_through_layers_that_are_kept_and_resized(canvas):
    inner, outer = new_layer((120, 40)), new_layer((400, 100))
    write(inner, LONG, styles.BODY, (0, 20))
    outer.draw(inner, (200, 20))
    canvas.draw(outer.resized((800, 200)), (100, 100))
    (fault,) = faults_in(canvas.marks)
    assert fault.what == "clipped" and abs(fault.place.left - 500) < 8


def test_only_a_players_text_may_be_cut_short(canvas):
    write(canvas, shortened("Big Joe", styles.BODY, 50), styles.BODY, (10, 50))
    assert found(canvas) == []
    button(canvas, LONG, width=150)
    write_centred(canvas, LONG * 9, styles.BODY, Rect(0, 100, 300, 60))
    assert found(canvas) == ["cut short"] * 2


def test_a_word_that_is_broken_in_two(canvas):
    write_centred(canvas, "Super-Angebot", styles.BODY, Rect(0, 100, 90, 0))
    write_centred(canvas, "Sonderangebot", styles.BODY, Rect(0, 300, 90, 0))
    assert found(canvas) == ["broken in two"]


@pytest.mark.parametrize(
    ("larger", "style", "is_legible"),
    [
        (False, Style(13), True),
        (False, Style(12), False),
        (True, Style(13), True),
        (True, Style(18, least=18), False),
    ],
)
def test_text_under_the_floor(canvas, larger, style, is_legible):
    use_larger_text(larger)
    write(canvas, "Small print", style, (10, 50))
    assert found(canvas) == ([] if is_legible else ["too small"])


def test_text_that_meets_other_text_or_is_covered(canvas):
    write(canvas, LONG, styles.BODY, (10, 50))
    write(canvas, "Beneath", styles.BODY, (10, 84))
    write(canvas, LONG, styles.BODY, (200, 330))
    assert found(canvas) == []
    write(canvas, "Across", styles.BODY, (200, 55))
    plates.draw_plate(canvas, PLATE, plates.DARK)
    assert found(canvas) == ["overlaps", "covered"]


def test_a_bubble_may_hide_what_is_under_it(canvas):
    write(canvas, LONG, styles.BODY, (500, 350))
    draw_bubble(canvas, "In the way", (640, 400))
    assert canvas.marks[0].box.overlaps(canvas.marks[1].box) and found(canvas) == []


def test_a_letter_that_the_font_lacks(canvas):
    write(canvas, "Małgosia ☃", styles.BODY, (10, 50))
    assert [(e.what, e.detail) for e in faults_in(canvas.marks)] == [("no glyph", "for ['☃']")]


@pytest.mark.parametrize(
    ("words", "faults"),
    [
        (lambda: _("Stage {number}", number=3), []),
        (lambda: _("Well done, {name}", name="Zoë"), []),
        (lambda: "1P  12,500  ×3  0:42  v0.2.0  /home/me/scores.zip", []),
        (lambda: full_date(date(2026, 9, 3)), []),
        (lambda: _("Press {key}", key=key_label("lshift", None)), []),
        (lambda: "Stage 3", ["not translated"]),
        (lambda: "K.O.", ["not translated"]),
        (lambda: _("Next: {what}", what="a boss"), ["English glued in"]),
        (lambda: _("Wave") + " cleared", ["English glued in"]),
    ],
)
def test_english_in_the_false_language(canvas, words, faults):
    use(STRETCHED)
    write(canvas, words(), styles.BODY, (10, 50))
    assert found(canvas) == faults


def test_a_message_that_a_real_catalog_lacks(game, monkeypatch):
    reader = Reader(monkeypatch)
    use(Language("xx", NullTranslations()))
    reader.begin(game, larger=False)
    reader.look(ticks=30)
    assert ("not in the catalog", "PLAY") in [each[:2] for _state, each in reader.faults]


def test_a_fault_names_the_line_that_drew_it(game, monkeypatch):
    reader = Reader(monkeypatch)
    reader.begin(game, larger=False)
    game.scene.menu.buttons[0] = game.scene.menu.buttons[0]._replace(label=LONG * 3)
    reader.look(ticks=30)
    ((_state, fault),) = reader.faults
    widget, screen = (each.partition(":")[0] for each in fault.source.split(" < "))
    assert (widget, screen) == ("scottfu/ui/menu.py", "scottfu/screens/menus/title.py")
