"""The baker's palettes: what choosing indices for size may change, and what it may not."""

import pytest

from scottfu.data.media.packing import packed


@pytest.fixture(scope="module")
def figure():
    """A fighter as he is rendered, his palette, and the indices chosen for him."""
    for library in ("skia", "imagequant", "webp", "PIL"):
        pytest.importorskip(library)
    from tools.art.cast.thug.spike import SPIKE
    from tools.art.cast.thug.stance import SLOUCH
    from tools.art.palettes import indexed, palette_for
    from tools.art.rig.sprite import sprite

    pixels = sprite(SPIKE, SLOUCH).pixels
    palette, _ = palette_for([pixels], frugal=True)
    return pixels, palette, indexed(pixels, palette, frugal=True)


def test_solid_pixels_stay_solid_and_clear_ones_clear(figure):
    pixels, palette, indices = figure
    for alpha in (0, 255):
        assert set(palette[indices][pixels[..., 3] == alpha, 3]) == {alpha}


def test_flat_colours_stay_true(figure):
    pixels, palette, indices = figure
    middle = pixels[1:-1, 1:-1].astype(int)
    around = (pixels[:-2, 1:-1], pixels[2:, 1:-1], pixels[1:-1, :-2], pixels[1:-1, 2:])
    flat = (sum(abs(middle - each).max(axis=2) for each in around) <= 4) & (middle[..., 3] == 255)
    assert abs(palette[indices][1:-1, 1:-1] - middle)[flat].mean() < 2.5


def test_the_chosen_indices_pack_smaller_than_the_nearest_colours(figure, monkeypatch):
    from tools.art import palettes

    pixels, palette, indices = figure
    monkeypatch.setattr(palettes, "RUN_BITS", float("inf"))
    nearest = palettes.indexed(pixels, palette, frugal=True)
    assert len(packed(indices.tobytes())) < 0.85 * len(packed(nearest.tobytes()))


def test_rendering_only_what_is_drawn_on_loses_nothing(figure):
    from tools.art.cast.thug.spike import SPIKE
    from tools.art.cast.thug.stance import SLOUCH
    from tools.art.ink.picture import render
    from tools.art.rig.sprite import STAGE, paint

    whole = render(lambda pen: paint(pen, SPIKE, SLOUCH), STAGE).trimmed().pixels
    assert whole.shape == figure[0].shape
    assert abs(whole[..., 3].astype(int) - figure[0][..., 3]).mean() < 0.1
