"""Sparks, dust, debris, auras and signs: the `effects` sheet."""

from tools.art.props.effects import (
    code,
    countdown,
    debris,
    ground,
    moods,
    powers,
    sparks,
    warnings,
    words,
)
from tools.art.sheet import write_sheet


def bake() -> None:
    families = (sparks, words, ground, moods, countdown, warnings, debris, code, powers)
    write_sheet("effects", {name: clip for each in families for name, clip in each.clips().items()})
