"""Sparks, dust, debris, auras and signs: the `effects` sheet."""

from tools.art.props.effects import (
    answers,
    code,
    countdown,
    debris,
    debt,
    ground,
    moods,
    powers,
    sparks,
    warnings,
    words,
)
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    families = (sparks, words, ground, moods, countdown, warnings, debris, code, powers)
    write_sheet("effects", gathered(*families, answers, debt), "effects")
