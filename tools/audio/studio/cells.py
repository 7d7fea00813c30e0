"""Cutting a stem into cells of half a bar, each kept once, and joining them up again."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from scottfu.audio.device import BLEND_FRAMES
from scottfu.audio.layers import CELLS_A_BAR, Chart
from tools.audio.studio.notation import BAR, Note
from tools.audio.studio.samples import Signal
from tools.audio.studio.score import Instrument, Piece

_CELL_STEPS = BAR // CELLS_A_BAR

Order = list[str | None]


def cut(
    piece: Piece, instruments: Sequence[Instrument], stem: Signal, prefix: str
) -> tuple[dict[str, Signal], Order]:
    """The cells by name, and their order. Half bars with the same notes share a cell."""
    chart = Chart(stem.shape[1], piece.bars, {})
    places: dict[frozenset[tuple[str, Note]], list[int]] = defaultdict(list)
    for place, notes in enumerate(_notes_by_cell(piece, instruments)):
        if notes:
            places[frozenset(notes)].append(place)
    cells, order = {}, Order([None] * chart.cells)
    for number, alike in enumerate(places.values()):
        name = f"{prefix}_{number}"
        takes = (stem.take(_frames_of(chart, place), axis=1, mode="wrap") for place in alike)
        # The quietest has the least of other notes still ringing in it.
        cells[name] = min(takes, key=lambda take: float(np.square(take).sum()))
        for place in alike:
            order[place] = name
    return cells, order


def joined(chart: Chart, cells: Mapping[str, Signal], order: Order) -> Signal:
    """A lap of the layer, as the game plays it."""
    layer = np.zeros((2, chart.frames))
    rising = (np.arange(BLEND_FRAMES) + 0.5) / BLEND_FRAMES
    for place, name in enumerate(order):
        if name:
            length = chart.start_of(place + 1) - chart.start_of(place)
            shape = np.concatenate([rising, np.ones(length - BLEND_FRAMES), 1 - rising])
            frames = _frames_of(chart, place)[: len(shape)] % chart.frames
            layer[:, frames] += cells[name][:, : len(shape)] * shape
    return layer


def _frames_of(chart: Chart, place: int) -> np.ndarray[tuple[int], np.dtype[np.int64]]:
    return np.arange(chart.start_of(place), chart.start_of(place) + chart.cell_frames)


def _notes_by_cell(piece: Piece, instruments: Sequence[Instrument]) -> list[set[tuple[str, Note]]]:
    """Each note is in every cell that it is held through, timed from that cell's start."""
    cells: list[set[tuple[str, Note]]] = [set() for _ in range(piece.bars * CELLS_A_BAR)]
    for instrument in instruments:
        for note in piece.phrase(instrument).notes:
            last = int(np.ceil((note.start + note.length) / _CELL_STEPS))
            for place in range(int(note.start // _CELL_STEPS), min(last, len(cells))):
                from_here = replace(note, start=note.start - place * _CELL_STEPS)
                cells[place].add((instrument.name, from_here))
    return cells
