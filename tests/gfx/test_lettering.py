"""The words that the game writes on baked art."""

import pygame
import pytest

from scottfu.data.media.lettering import Inscription, load_lettering
from scottfu.data.media.sheets import load_sheet_index
from scottfu.gfx.lettering import fitted, lettered
from scottfu.gfx.pictures import load_thumbnail
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import load_clip
from scottfu.language import STRETCHED, speaking

pytestmark = pytest.mark.usefixtures("display")

BALLOON = Inscription("", (0, 0), (220, 70), 30, "#ffffff")


def pixels(image, area=None):
    surface = image.pixels(image.size)
    return pygame.image.tobytes(surface.subsurface(area) if area else surface, "RGBA")


def test_words_that_fit_keep_their_size_and_their_line():
    assert fitted(BALLOON, "BEEP?") == (("BEEP?",), 30)


def test_longer_words_take_even_lines_before_they_shrink():
    assert fitted(BALLOON, "NOT MY BUG, IT IS YOURS") == (("NOT MY BUG,", "IT IS YOURS"), 30)


def test_a_word_that_is_too_wide_shrinks_whole():
    lines, size = fitted(BALLOON, "SPEICHERZUGRIFFSFEHLER!")
    assert lines == ("SPEICHERZUGRIFFSFEHLER!",)
    assert 12 < size < 20


def test_a_given_break_is_kept_and_a_no_break_space_is_not_broken():
    assert fitted(BALLOON, "A\nB").lines == ("A", "B")
    assert len(fitted(BALLOON, "VRAIMENT\N{NARROW NO-BREAK SPACE}TRÈS\xa0LONG\xa0?").lines) == 1


def test_the_file_has_words_for_each_drawing_of_the_clips_that_it_names():
    for sheet, clips in load_lettering().sheets.items():
        index = load_sheet_index(sheet)
        assert {n: len(each) for n, each in clips.items()} == {
            n: len(index[n].cells) for n in clips
        }


def test_a_drawing_follows_the_language_and_stays_in_its_place():
    plaster = load_clip("gauges", "patch_kick").still
    english = lettered(plaster)
    with speaking(STRETCHED):
        assert pixels(lettered(plaster).image) != pixels(english.image)
    assert lettered(plaster) is english
    (x, y), (was_x, was_y) = english.origin, plaster.origin
    left_end = (0, 0, 8, plaster.size[1])
    assert (
        pixels(english.image, (x - was_x, y - was_y, *left_end[2:]))[3::4]
        == (pixels(plaster.image, left_end)[3::4])
    )


def test_words_beyond_a_drawings_pixels_are_not_cut_off():
    sign = lettered(load_clip("effects", "go").still)
    inked = sign.image.bounds()
    assert 0 < inked.left < sign.origin[0] - 60


def test_a_panel_and_its_thumbnail_follow_the_language():
    cache = SheetCache()

    def both():
        return pixels(cache.picture("clear_9")), pixels(load_thumbnail("clear_9", (320, 180)))

    english = both()
    with speaking(STRETCHED):
        assert all(now != before for now, before in zip(both(), english, strict=True))
