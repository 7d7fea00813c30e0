"""Writing and reading a piece's files: the track, and the pack of its layers and its sting."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from msgspec import json

from scottfu.audio.layers import STING, Chart, Intensity
from scottfu.audio.pack import SoundPack, packed
from scottfu.data.catalog import Content, own_path
from tools.audio.studio.cells import cut, joined
from tools.audio.studio.effect import Effect
from tools.audio.studio.files import QUALITY, read_ogg, write_ogg
from tools.audio.studio.filters import eased, limited
from tools.audio.studio.mixdown import CEILING, LIMITER_SECONDS, master, mix
from tools.audio.studio.samples import Signal, faded, frames, gain
from tools.audio.studio.score import Piece, Section
from tools.audio.studio.takes import decoded, decoded_in_stereo, encoded

STING_LOUDNESS = -16.0

_UNDER_LAYERS_QUALITY = 1  # About 75 kbit/s, which keeps all the music under 18 MB.
_STING_SECONDS = 1.3
_STING_TEMPO = 150
# In dBFS, so that any cell of one layer fits on top of any cell of the other.
_CEILINGS = {Intensity.FIGHTING: -8.3, Intensity.PEAK: -13.5}
_LEAST_GIVEN = 0.5  # The track gives way to its layers no further than this.


class Track(NamedTuple):
    """A baked piece, decoded."""

    mixes: dict[Intensity, Signal]
    layers: tuple[Signal, ...] = ()
    chart: Chart | None = None
    sting: Signal | None = None


def write_track(name: str, piece: Piece) -> None:
    stems = master(piece)
    track = stems.pop(piece.calmest)
    if not stems:
        write_ogg(own_path(Content.TRACK, name), track)
        return
    if len(stems) > 1:
        for level, stem in stems.items():
            stems[level] = limited(stem, _CEILINGS[level] + piece.trim, LIMITER_SECONDS / 2)
    cells, orders = {STING: _sting(name, piece)}, {}
    for level, stem in stems.items():
        own, orders[level] = cut(piece, piece.stems[level], stem, level.name.lower())
        cells |= own
    chart = Chart(track.shape[1], piece.bars, orders)
    pack = packed(encoded(cells, QUALITY), json.encode(chart))
    own_path(Content.LAYERS, name).write_bytes(pack)
    # A shared cell was limited along with other bars than those it now meets, and then encoded.
    for layers in accumulate(_layers_in(SoundPack(pack), chart)):
        track = _under(track, layers, gain(CEILING + piece.trim))
    write_ogg(own_path(Content.TRACK, name), track, _UNDER_LAYERS_QUALITY)


def read_track(name: str, piece: Piece) -> Track:
    track = read_ogg(own_path(Content.TRACK, name))
    if len(piece.stems) == 1:
        return Track({piece.calmest: track})
    pack = SoundPack(own_path(Content.LAYERS, name).read_bytes())
    chart = json.decode(pack.index, type=Chart)
    layers = _layers_in(pack, chart)
    mixes = zip((piece.calmest, *chart.layers), accumulate((track, *layers)), strict=True)
    return Track(dict(mixes), layers, chart, decoded(pack.ogg(STING)))


def sting_of(piece: Piece) -> Piece:
    if not piece.sting:
        raise ValueError("a piece with layers needs a sting")
    sections = (Section("sting", 1, piece.sting),)
    return replace(piece, tempo=_STING_TEMPO, swing=0, sections=sections, loops=False)


def _layers_in(pack: SoundPack, chart: Chart) -> tuple[Signal, ...]:
    cells = {cell: decoded_in_stereo(pack.ogg(cell)) for cell in pack.takes}
    return tuple(joined(chart, cells, order) for order in chart.layers.values())


def _sting(name: str, piece: Piece) -> Signal:
    """Mono, and mastered as an effect is, but written in stereo to share the cells' tables."""
    played = mix(sting_of(piece)).mean(axis=0)[: frames(_STING_SECONDS)]
    ended = faded(played, 0, _STING_SECONDS / 4)
    sound = Effect(name, lambda *_: ended, STING_LOUDNESS, takes=1, blow=False).render(0)
    return np.stack([sound, sound])


def _under(track: Signal, layers: Signal, ceiling: float) -> Signal:
    """The track, turned down wherever it would carry the sum past `ceiling`."""
    room = ceiling - np.sign(track) * layers
    allowed = np.clip(room / np.maximum(np.abs(track), 1e-9), _LEAST_GIVEN, 1)
    return track * eased(allowed.min(axis=0), LIMITER_SECONDS)
