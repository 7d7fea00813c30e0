"""Sparks, dust, shadows and signs: the `effects` sheet."""

from tools.art.props.effects import countdown, ground, moods, sparks, words
from tools.art.sheet import write_sheet


def bake() -> None:
    families = (sparks, words, ground, moods, countdown)
    write_sheet("effects", {name: clip for each in families for name, clip in each.clips().items()})
