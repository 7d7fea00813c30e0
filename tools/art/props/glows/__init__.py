"""Flares, embers, chips, splashes and streaks: the `glows` sheet."""

from tools.art.props.glows import bits, flares
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("glows", gathered(flares, bits))
