"""What is bolted to a lorry: roof lamps, an upper deck, seats, a valve and a skylight."""

from dataclasses import replace
from math import sin, tau

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, union
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    ORANGE,
    TIN,
    grounded,
    inked,
    tube,
    warning_tape,
)
from tools.art.props.effects.timing import film_cycle
from tools.art.props.entrances.parts import FLAT, at_night, entrance, gloom
from tools.art.props.vehicles import CAB_TOP, PLATE
from tools.art.rig.fumes import plume
from tools.art.sheet import Reel

_DECK_TILE = 64
_BREW = Tone("#a8602c", "#60301c", "#f0c080")
_SKYLIGHT = Bounds(-56, -16, 56, 4)


def _roof_lamps(pen: Pen) -> None:
    """The cab itself is part of its vehicle's picture."""
    for x in range(120, 210, 24):
        pen.glow((x + 8, CAB_TOP - 24), 22, GOLD.base, 0.6, blend="SrcOver")
        pen.shape(rounded(x, CAB_TOP - 30, 16, 13, 5), GOLD, 2, 0.8)


def _ramp(pen: Pen) -> None:
    pen.shape(rectangle(-8, -10, _DECK_TILE + 16, 14), PLATE, 0)
    pen.shape(rectangle(-8, 4, _DECK_TILE + 16, 17), ORANGE, 4, 1.2)
    for x in (16, 48):
        pen.fill(ellipse(x, 12, 7, 3.4), INK)


def _ramp_end(pen: Pen) -> None:
    warning_tape(pen, rounded(0, -11, 26, 33, 3), 14)


def _ram(pen: Pen) -> None:
    pen.shape(rectangle(-7, -4, 14, 48), ORANGE, 4)
    pen.fill(ellipse(0, 20, 2.6), INK)


def _seat(pen: Pen) -> None:
    """A bench seen from its end, 60 units by 40."""
    for x in (16, 104):
        tube(pen, [(x, -30), (x, 0)], 7, STEEL)
    with pen.inside(pen.shape(rounded(0, -82, 120, 56, 10), BLUE, 8, 1.3)):
        for x in range(8, 120, 20):
            for y in (-70, -52):
                pen.fill(
                    f"M{x},{y + 6} L{x + 6},{y - 4} {x + 12},{y + 6}Z",
                    (GOLD, RED)[x // 20 % 2].base,
                )
    pen.shape(rounded(-2, -40, 124, 18, 7), BLUE, 5, 1.1)
    tube(pen, [(4, -82), (116, -82)], 6, GOLD)


def _valve(pen: Pen, lift: float = 0, lamp: Tone = CHARCOAL) -> None:
    warning_tape(pen, rounded(-42, -6, 84, 13, 4), 16)
    pen.shape(rounded(-28, -22, 56, 18, 3), TIN, 4, 1.1)
    pen.shape(ellipse(0, -13, 5.5), lamp, 1.5, 0.8)
    with pen.at((0, -22 - lift), 0.5 * lift if lift < 20 else 0):
        tube(pen, [(0, -8), (0, -20)], 4, STEEL)
        pen.shape(ellipse(0, -21, 15, 4), RED, 1.5, 0.9)
        pen.shape("M-32,0 Q0,-22 32,0Z", TIN, 3, 1.1)


def _simmering(pen: Pen, phase: float) -> None:
    beat = (1 + sin(phase * tau)) / 2
    pen.glow((0, -16), 68, RED.base, 0.4 + 0.5 * beat, flatten=0.55, blend="SrcOver")
    for side in (-1, 1):
        plume((side * 24, -24), -90 + side * 52, 56, phase)(pen)
    inked(lambda pen: _valve(pen, 9 * beat, RED))(pen)


def _spouting(pen: Pen, phase: float) -> None:
    """A geyser of coffee, with the lid dancing on top."""
    heights = [(step + phase) * 28 for step in range(6)]
    gouts = (ellipse(5 * sin(y / 11), -26 - y * 0.85, 17 + y / 9, 24) for y in heights)
    with pen.inside(pen.shape(union(rectangle(-16, -60, 32, 44), *gouts), _BREW, 7, 1.2)):
        for y in heights:
            pen.brush([(8 - y % 13, -26 - y), (10 - y % 13, -56 - y)], 4, _BREW.light)
    for side in (-1, 1):
        plume((side * 16, -168), -90 + side * 80, 52, phase)(pen)
    inked(lambda pen: _valve(pen, 158 + 4 * sin(phase * tau), RED))(pen)


def _skylight(pen: Pen) -> None:
    with at_night(pen):
        pen.shape("M-58,-22 L66,-22 62,9 -66,9Z", TIN, 3, 1.1)
    gloom(pen, "M-50,-16 L58,-16 55,3 -56,3Z", GOLD.light)


def _skylight_lid(pen: Pen, amount: float) -> None:
    """Light leaks round it even when it is shut."""
    pen.glow((0, -8), 76, GOLD.base, 0.55, flatten=0.4, blend="SrcOver")
    with at_night(pen), pen.at((0, -18), stretch=(1, 1 - 3.6 * amount)):
        pen.shape("M-50,0 L58,0 55,18 -56,18Z", PLATE, 2, 1)
        pen.stroke([(-14, 11), (14, 11)], 3, INK, closed=False)


def clips() -> dict[str, Reel | Picture]:
    valve, tile = Bounds(-76, -230, 76, 24), Bounds(0, -14, _DECK_TILE, 24)
    return {
        "cab": render(_roof_lamps, Bounds(90, CAB_TOP - 50, 240, CAB_TOP)),
        "upper_deck_left": render(_ramp_end, Bounds(-2, -14, 28, 24)),
        "upper_deck_middle": replace(render(_ramp, tile), marks={"end": (_DECK_TILE, 0)}),
        "upper_deck_right": render(_ramp_end, Bounds(-2, -14, 28, 24)),
        "upper_deck_post": render(_ram, Bounds(-10, 0, 10, 40)),
        "bus_seat": render(grounded(_seat, 6, 114), Bounds(-14, -92, 134, 20)),
        "java_valve": render(inked(_valve), valve),
        "java_valve_warning": film_cycle(_simmering, valve, 12, 4, BROAD),
        "java_valve_active": film_cycle(_spouting, valve, 12, 3, BROAD),
        **entrance("skylight", _skylight, _skylight_lid, Bounds(-80, -76, 80, 26), _SKYLIGHT, FLAT),
    }
