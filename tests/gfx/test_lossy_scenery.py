"""What storing scenery in few bytes must leave as it was."""

import io

import pytest


def test_solid_parts_clear_parts_and_wide_glows_keep_their_alpha():
    for library in ("skia", "scipy", "webp", "PIL"):
        pytest.importorskip(library)
    import numpy as np
    from PIL import Image

    from tools.art.lossy import lossy_webp

    drawing = np.full((32, 200, 4), (250, 200, 90, 0), np.uint8)
    drawing[:, :20, 3], drawing[:, 20, 3], drawing[:, 40:, 3] = 255, 140, np.arange(160)
    stored = np.asarray(Image.open(io.BytesIO(lossy_webp(drawing)))).astype(int)
    strays = np.abs(stored - drawing)
    assert not np.delete(strays[..., 3], 20, axis=1).any()
    assert strays[:, 20, 3].max() < 26
    assert strays[drawing[..., 3] > 0][:, :3].max() < 8
