"""Chandeliers that fail, and what is left to see by: the storm, exit signs and crashed screens."""

from functools import partial
from random import Random

from tools.art.ink.color import WHITE, Color, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, NIGHT
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, Picture, render
from tools.art.props.effects.materials import tube
from tools.art.props.offices_things.supplies import SLATE
from tools.art.sheet import Reel

_SOFT = 0.5
_CANDLE, _STORM, _EXIT, _CRASH = "#ffc060", "#78b0ff", "#30ff90", "#2868ff"
_UNLIT = "#081830"
_HANGS_AT, _TUBE = -440, -466
_TOP = -860
"""Out of sight, however high the camera is."""
_FLICKER, _FLICKER_TICKS = (0, 1, 0), 42
"""Slow enough that nothing flashes more than three times a second."""


def _chandelier(pen: Pen, *, on: bool) -> None:
    metal = GOLD if on else GOLD.toward(NIGHT, 0.8)
    pen.stroke([(0, _TOP), (0, _HANGS_AT)], 3, metal.shadow, closed=False)
    with pen.at((0, _HANGS_AT)):
        for x in (-66, 66, -34, 34):
            tube(pen, f"M0,-6 Q{x * 0.9},26 {x},-14", 4, metal)
            pen.shape(ellipse(x, -24, 10, 12), SLATE.toward(NIGHT, 0.5), 3, 0.7)
            if on:
                pen.fill(ellipse(x, -24, 10, 12), "#fff8e0")
        pen.shape("M0,-44 L10,-10 0,26 -10,-10Z", metal, 4, 0.9)


def _candlelight(pen: Pen) -> None:
    fall = linear((0, _HANGS_AT), (0, -70), (0, _CANDLE, 0.5), (1, _CANDLE, 0))
    pen.fill(f"M-66,{_HANGS_AT - 10} L66,{_HANGS_AT - 10} 190,-70 -190,-70Z", fall, blur=9)
    pen.glow((0, _HANGS_AT - 22), 170, _CANDLE, 0.9, flatten=0.7, blend="SrcOver")
    pen.glow((0, 6), 220, _CANDLE, 0.45, flatten=0.28, blend="SrcOver")


def _window_light(pen: Pen, color: Color, strength: float) -> None:
    """It slants down from the right, and lays the shape of its panes on the floor."""
    for pane in (-1, 0, 1):
        x = pane * 112
        shaft = [(x + 150, -520), (x + 230, -520), (x + 66, -20), (x - 30, -20)]
        air = linear((0, -520), (0, -20), (0, color, 0), (0.3, color, 0.36), (1, color, 0.04))
        pen.fill(shaft, air, strength, blur=5)
        for top, foot in ((-28, 8), (14, 62)):
            far, near = x - top * 0.9, x - foot * 0.9
            patch = [(far - 48, top), (far + 48, top), (near + 48, foot), (near - 48, foot)]
            pen.fill(patch, color, 0.62 * strength, blur=2)


def _thunderbolt(pen: Pen, strength: float) -> None:
    chance = Random("bolt")
    trunk = [(chance.uniform(-36, 36) + y / 8 + 50, y) for y in range(-600, -210, 36)]
    pen.glow((0, -410), 250, "#c8dcff", 0.9 * strength, blend="SrcOver")
    for number, (x, y) in enumerate(trunk[1:8:2]):
        way = 1 if number % 2 else -1
        fork = [(x + way * (step * 30 + step % 2 * 22), y + step * 24) for step in range(5)]
        pen.brush(fork, 5, WHITE, strength, ends=(1, 0))
    pen.stroke(trunk, 20, _STORM, 0.5 * strength, closed=False)
    pen.brush(trunk, 10, WHITE, strength, ends=(0.7, 0.3))


def _exit_sign(pen: Pen) -> None:
    pen.glow((0, -400), 130, _EXIT, 0.6, flatten=0.8, blend="SrcOver")
    for x in (-40, 40):
        pen.stroke([(x, _TOP), (x, -420)], 2, NIGHT, closed=False)
    pen.shape(rounded(-62, -426, 124, 52, 5), CHARCOAL, 2, 1)
    pen.fill(rounded(-56, -420, 112, 40, 3), "#10b860")
    letter(pen, "exit(0)", (0, -402), 28, WHITE, face="reading")


def _dead_tube(pen: Pen) -> None:
    """It covers one of the Open Plan's tubes, and turns its beam to the blue of the storm."""
    shade = linear((0, _TUBE), (0, -120), (0, _UNLIT, 0.8), (0.4, _UNLIT, 0.5), (1, _UNLIT, 0))
    pen.fill(f"M-98,{_TUBE - 12} L98,{_TUBE - 12} 168,-120 -168,-120Z", shade, blur=9)
    pen.glow((0, -350), 420, _CRASH, 0.62, flatten=0.55, blend="SrcOver")
    pen.fill(rounded(-95, _TUBE - 6, 190, 12, 4), "#101c48")


def _crashed_desk(pen: Pen) -> None:
    pen.glow((0, -190), 150, _CRASH, 0.75, blend="SrcOver")
    pen.glow((0, -14), 150, "#4890ff", 0.7, flatten=0.3, blend="SrcOver")
    pen.fill(ellipse(0, -46, 112, 9), _UNLIT, 0.7, blur=3)
    dim = SLATE.toward("#101850", 0.7)
    for x in (-92, 46):
        pen.shape(rectangle(x, -128, 46, 82), dim, 6, 0.9)
    pen.shape(rounded(-102, -138, 204, 11), dim, 2, 0.9)
    pen.fill(rectangle(-98, -138, 196, 3), _STORM)
    for x, turn, face in ((-48, -4, ":("), (48, 4, "0%")):
        with pen.at((x, -138), turn):
            pen.shape(rectangle(-6, -16, 12, 16), dim, 0, 0.8)
            pen.shape(rounded(-45, -80, 90, 66, 4), CHARCOAL, 0, 1)
            pen.fill(rectangle(-40, -75, 80, 56), _CRASH)
            letter(pen, face, (-14, -57), 26, WHITE, face="reading")
            for row, length in enumerate((62, 44)):
                pen.fill(rectangle(-33, -37 + row * 7, length, 2.4), WHITE, 0.8)


def clips() -> dict[str, Reel | Picture]:
    hung, floor = Bounds(-84, _TOP, 84, _HANGS_AT + 32), Bounds(-232, -524, 356, 72)
    lamps = [render(partial(_chandelier, on=on), hung, density=BROAD) for on in (False, True)]
    glow = render(_candlelight, Bounds(-224, -590, 224, 72), density=_SOFT)
    nothing = render(lambda _: None, Bounds(0, 0, 2, 2))

    def window(color: Color, strength: float) -> Picture:
        return render(partial(_window_light, color=color, strength=strength), floor, density=_SOFT)

    sky = Bounds(-252, -662, 252, -158)
    bolts = [render(partial(_thunderbolt, strength=s), sky, density=PLAIN) for s in (1, 0.45)]
    return {
        "chandelier_on": lamps[True],
        "chandelier_failing": Reel([lamps[on] for on in _FLICKER], _FLICKER_TICKS),
        "chandelier_off": lamps[False],
        "candlelight": glow,
        "candlelight_failing": Reel([glow if on else nothing for on in _FLICKER], _FLICKER_TICKS),
        "moonlight": window(_STORM, 0.9),
        "storm_light": Reel([window("#d0e4ff", 1.2), window("#a0c4ff", 0.9)]),
        "thunderbolt": Reel([bolts[0], *bolts], 36),
        "dead_tube": render(_dead_tube, Bounds(-420, -582, 420, -110), density=_SOFT),
        "exit_sign": render(_exit_sign, Bounds(-132, _TOP, 132, -290), density=BROAD),
        "crashed_desk": render(_crashed_desk, Bounds(-152, -342, 152, 34), density=BROAD),
    }
