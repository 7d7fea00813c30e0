"""Finds words that spill off their plates or lie on each other."""

from itertools import combinations

import pytest

from scottfu.gfx.geometry import CANVAS_SIZE, Rect
from scottfu.ui import plates, text
from tests.recording import RecordingCanvas

SETTLED_TICKS = 30


def lines_on(canvas, words, made_plates):
    """Each line that was drawn, with where its ink lies and the plate that it is written on."""
    lines, under = [], [whole := Rect.at((0, 0), CANVAS_SIZE)]
    for image, area in canvas.drawn:
        if image in made_plates:
            under.insert(0, Rect.at(area.topleft, made_plates[image]).inflate(-2 * plates.RIM, 0))
        elif words.get(image):
            ink = image.bounds().move(*area.topleft)
            plate = next((each for each in under if each.contains(ink.center)), whole)
            lines.append((words[image], ink, plate))
    return lines


@pytest.fixture
def misfits(monkeypatch):
    words, made_plates = {}, {}
    render_text, plate = text.render_text, plates._plate

    def noted_text(line, style):
        picture = render_text(line, style)
        words[picture] = line
        return picture

    def noted_plate(size, finish):
        picture = plate(size, finish)
        made_plates[picture] = size
        return picture

    def look(game, ticks=SETTLED_TICKS):
        game.wait(ticks)
        canvas = RecordingCanvas()
        with monkeypatch.context() as patch:
            patch.setattr(text, "render_text", noted_text)
            patch.setattr(plates, "_plate", noted_plate)
            game.scene.draw(canvas, 0)
        lines = lines_on(canvas, words, made_plates)
        assert lines
        spilt = [
            line
            for line, ink, on in lines
            if ink.left < on.left or ink.right > on.right or ink.bottom > on.bottom
        ]
        pairs = combinations(lines, 2)
        return spilt + [(a[0], b[0]) for a, b in pairs if a[1].inflate(-2, -2).overlaps(b[1])]

    return look
