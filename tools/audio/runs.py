"""Quick runs of named notes, such as "E5 B5 E6", for the effects that carry a tune."""

from collections.abc import Callable

from tools.audio.studio.notation import key_of
from tools.audio.studio.samples import Signal, spaced
from tools.audio.studio.synth import blip, hertz, ring


def run(
    pitches: str, gap: float, length: float, voice: Callable[[float, float], Signal] = blip
) -> Signal:
    """A note every `gap` seconds, each `length` seconds long."""
    sounds = (voice(length, hertz(key_of(name))) for name in pitches.split())
    return spaced(sounds, gap)


def chimes(pitches: str, gap: float, length: float) -> Signal:
    return run(pitches, gap, length, ring)
