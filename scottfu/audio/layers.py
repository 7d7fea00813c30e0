"""The layers that play over a track as a fight heats up, and the sting that ends the fight.

A layer is cut into cells of half a bar, and a cell that recurs is stored once. Each is decoded
just before it is due and put on a lane at its exact frame, so a whole layer is never held.
"""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct, json

from scottfu.audio.device import BLEND_FRAMES, AudioDevice, Sound
from scottfu.audio.pack import SoundPack

CELLS_A_BAR = 2
LEAD_FRAMES = 2 * BLEND_FRAMES
"""A cell starts this far ahead of its beat, so that the blend is over before the first hit."""
STING = "sting"

_MARGIN_FRAMES = 3072
"""How far the device may be from where it says it is."""


class Intensity(IntEnum):
    """How hot the fight is. A layer plays at its own intensity and above."""

    WALKING = 0
    FIGHTING = 1
    PEAK = 2


class Chart(Struct, frozen=True):
    """The order in which a track's cells are played."""

    frames: int
    bars: Annotated[int, Meta(gt=0)]
    layers: dict[Intensity, list[str | None]]
    """A cell's name for each half bar, or None for a rest."""

    def __post_init__(self) -> None:
        if any(len(cells) != self.cells for cells in self.layers.values()):
            raise ValueError("a layer is not as long as its track")
        if self.frames < 4 * _MARGIN_FRAMES * self.cells:
            raise ValueError("its bars are too short to be decoded in time")

    @property
    def cells(self) -> int:
        return self.bars * CELLS_A_BAR

    @property
    def cell_frames(self) -> int:
        """A cell runs on under the blend into the next, and then blends out itself."""
        return -(-self.frames // self.cells) + 2 * BLEND_FRAMES

    def start_of(self, cell: int) -> int:
        """Cells and frames both count on from lap to lap."""
        return cell * self.frames // self.cells - LEAD_FRAMES


class Layers:
    """Keeps each layer's lane a cell ahead of the music. Raises what `SoundPack` and devices do."""

    def __init__(self, device: AudioDevice, pack: SoundPack, intensity: Intensity) -> None:
        """Call just before the track starts."""
        self._device = device
        self._pack = pack
        self._chart = chart = json.decode(pack.index, type=Chart)
        # A lane of one bar repeats in time if the game stalls.
        lanes = device.music.open_lanes(len(chart.layers), round(chart.frames / chart.bars))
        self._lanes = dict(zip(chart.layers, lanes, strict=True))
        self._playing = {layer: intensity >= layer for layer in chart.layers}
        self._written = dict.fromkeys(chart.layers, 0)
        for layer in chart.layers:
            self._write(layer, 0)

    def update(self, intensity: Intensity | None) -> None:
        """Decodes one cell at most. With no `intensity`, the layers stay as they are."""
        chart, position = self._chart, self._device.music.position
        cell = (position - _MARGIN_FRAMES) * chart.cells // chart.frames + 1
        if chart.start_of(cell) < position + _MARGIN_FRAMES:
            return
        for layer, was_playing in self._playing.items():
            playing = was_playing if intensity is None or cell % CELLS_A_BAR else intensity >= layer
            if (cell, playing) != (self._written[layer], was_playing):
                self._playing[layer] = playing
                self._write(layer, cell)
                return

    def _write(self, layer: Intensity, cell: int) -> None:
        chart = self._chart
        name = chart.layers[layer][cell % chart.cells]
        sound: Sound | None = None
        if name and self._playing[layer]:
            sound = self._device.decode(self._pack.ogg(name))
        self._lanes[layer].put(sound, chart.start_of(cell), chart.cell_frames)
        self._written[layer] = cell
