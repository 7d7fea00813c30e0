"""The two fonts have what the game's languages need, and every letter fits its line."""

import unicodedata
from pathlib import Path
from typing import get_args

import pytest

from scottfu.gfx.fonts import Face, Style, font_file
from scottfu.ui.text import line_pitch

ttlib = pytest.importorskip("fontTools.ttLib")

LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)]))
MARKS = "ẞ«»‹›„“”‚‘’–—…€"
FROM_BABEL = "\N{THIN SPACE}\N{NARROW NO-BREAK SPACE}‰∞≈≃−"
TRANSLATIONS = Path(__file__).parents[2] / "locale"


@pytest.fixture(scope="module", params=get_args(Face))
def font(request):
    with ttlib.TTFont(font_file(request.param)) as opened:
        yield opened


def lacking(font, text):
    printed = {each for each in set(text) if unicodedata.category(each) != "Cc"}
    return sorted(printed - set(map(chr, font.getBestCmap())))


def test_a_font_has_the_latin_letters_and_the_marks_of_six_languages(font):
    assert lacking(font, LATIN + MARKS + FROM_BABEL) == []


def test_a_font_has_every_letter_of_the_translations_in_both_cases(font):
    text = "".join(file.read_text(encoding="utf-8") for file in TRANSLATIONS.glob("*.po"))
    letters = "".join(set(text))
    assert lacking(font, letters + letters.upper() + letters.lower()) == []


def test_no_letter_leaves_its_line_or_meets_the_next_line(font):
    glyphs = [font["glyf"][name] for name in font.getGlyphOrder()]
    top = max(glyph.yMax for glyph in glyphs if glyph.numberOfContours)
    foot = min(glyph.yMin for glyph in glyphs if glyph.numberOfContours)
    assert font["hhea"].descent <= foot < top <= font["hhea"].ascent
    assert top - foot < line_pitch(Style(font["head"].unitsPerEm))
