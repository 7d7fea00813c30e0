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
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet(
        "effects", gathered(sparks, words, ground, moods, countdown, warnings, debris, code, powers)
    )
