"""The notes that Ten-X plays: a blue one flies at the head, and a pink one along the ground."""

from tools.art.cast.ten_x.colors import BASS, TREBLE
from tools.art.cast.ten_x.keytar import quaver, quavers
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import film_cycle
from tools.art.rig.cycles import wave
from tools.art.rig.finish import finished
from tools.art.rig.smears import speed_lines
from tools.art.sheet import write_sheet

LOOP_TICKS = 24


def bake() -> None:
    notes = {
        "high_note": film_cycle(_high_note, Bounds(-96, -40, 40, 40), LOOP_TICKS, hold=4),
        "low_note": film_cycle(_low_note, Bounds(-96, -64, 40, 12), LOOP_TICKS, hold=4),
    }
    write_sheet("missiles_ten_x", notes)


def _high_note(pen: Pen, phase: float) -> None:
    _stave(pen, phase, 0, TREBLE.base)
    with finished(pen), pen.at((0, 0), 10 * wave(phase), 1.12 + 0.08 * wave(2 * phase)):
        quavers(pen, TREBLE)


def _low_note(pen: Pen, phase: float) -> None:
    _stave(pen, phase, -18, BASS.base)
    with finished(pen), pen.at((0, -24), 10 * wave(phase), 1.08 + 0.08 * wave(2 * phase)):
        quaver(pen, BASS)


def _stave(pen: Pen, phase: float, middle: float, color: str) -> None:
    lines = (
        [(x, middle + y + 4 * wave(phase, -x / 70)) for x in range(-90, -9, 8)] for y in (-9, 0, 9)
    )
    speed_lines(*lines, width=3, color=color)(pen)
