"""A fighter's plate, medallion and pips, each drawn round the medallion's centre."""

from dataclasses import replace
from functools import partial
from math import cos, tau

from tools.art.ink.color import INK, WHITE, Shader, Tone, linear, mix, radial
from tools.art.ink.geometry import Points, ellipse, points, rotated
from tools.art.ink.palette import CHARCOAL, NIGHT
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.interface.hud.skins import ALARM, FLASH, SKINS, SLOT, Skin
from tools.art.props.effects.debt import BORROWED, hatch
from tools.art.props.effects.emblems import arc, rim, twinkle
from tools.art.props.effects.timing import around, film, keyed
from tools.art.rig.cycles import phases
from tools.art.rig.sprite import PORTRAIT_RADIUS
from tools.art.sheet import Reel

SLANT = 0.25
PIPS_START, PIP_TOP, PIP_HEIGHT = 60, -5, 24
NAME_MIDDLE = -30
STRIP_LENGTH = 330
"""As long as the longest pip; the game cuts shorter ones from it."""

_PULSE_TICKS = 36
_EMBER = "#ffa050"
"""Low pips pulse toward this, since white means a pip just lost."""
_GLOW_TICKS = 60
_HORN = "M-15,-46 L-6,-60 L0,-80 L6,-60 L15,-46Z"


def slab(one_end: float, other_end: float, top: float, foot: float) -> Points:
    """A leaning bar, whose ends are measured level with the foot of the pips."""
    corners = ((one_end, top), (other_end, top), (other_end, foot), (one_end, foot))
    return points([(x + (PIP_TOP + PIP_HEIGHT - y) * SLANT, y) for x, y in corners])


def sheen(tone: Tone, top: float, foot: float) -> Shader:
    return linear((0, top), (0, foot), (0, tone.light), (0.45, tone.base), (1, tone.shadow))


def _plate(pen: Pen, skin: Skin) -> None:
    side, end = skin.side, skin.side * skin.length
    foot = PIP_TOP + PIP_HEIGHT
    # The lean pushes the top of everything to the right, so a tab stops short on that side.
    tab_end = end - 14 if side > 0 else -skin.name_length - 34
    tab = slab(0, tab_end, NAME_MIDDLE - 17, PIP_TOP)
    pen.stroke(tab, 4, INK, 0.9)
    tint = mix(NIGHT, skin.backdrop[0], 0.34)
    pen.fill(tab, linear((50 * side, 0), (tab_end, 0), (0, tint), (0.75, NIGHT)))
    pen.fill(slab(0, tab_end, NAME_MIDDLE - 17, NAME_MIDDLE - 15), skin.backdrop[0], 0.55)
    if skin.horned:
        with pen.at((end, PIP_TOP + PIP_HEIGHT / 2), stretch=(side, 1)):
            fin = "M-30,-14 L-14,-22 L20,-36 L12,-12 L28,-2 L14,7 L26,30 L-10,20 L-30,14Z"
            rim(pen, fin, 2.4)
            pen.shape(fin, CHARCOAL, 0, 0)
            pen.stroke(fin, 1.6, skin.metal.shadow)
    frame = slab(0, end + side * 5, PIP_TOP - 6, foot + 6)
    rim(pen, frame, 2.6)
    pen.fill(frame, sheen(skin.metal, PIP_TOP - 10, foot + 6))
    pen.fill(slab(0, end + side * 2, PIP_TOP - 3.5, foot + 3.5), INK)


def _marked_plate(skin: Skin) -> Picture:
    # Pips lean right, so a row that runs left starts further from the medallion.
    start = PIPS_START - 4 if skin.side > 0 else -PIPS_START - 2
    marks = {
        "first_pip": (start, PIP_TOP),
        "last_pip": (skin.side * skin.length, PIP_TOP),
        "name": (skin.side * (PIPS_START - 4), NAME_MIDDLE),
        "name_limit": (skin.side * skin.name_length, NAME_MIDDLE),
    }
    if skin.side > 0:
        marks["score"] = (skin.length - 14, NAME_MIDDLE + 1)
    return replace(render(partial(_plate, skin=skin), Bounds(-430, -60, 430, 50)), marks=marks)


def _medallion(pen: Pen, tick: float, skin: Skin) -> None:
    for turn in (45, 135, 225, 315) if skin.horned else ():
        with pen.at((0, 0), turn):
            rim(pen, _HORN, 2.4)
            glow = skin.metal.toward(WHITE, 0.5 * _pulse(tick / _GLOW_TICKS))
            pen.shape(_HORN, glow, 0, 0, shadows=["M0,-80 L15,-46 L0,-46Z"])
    rim(pen, ellipse(0, 0, 51.5), 3)
    pen.fill(ellipse(0, 0, 51.5), sheen(skin.metal, -52, 52))
    pen.brush(arc(49, 15, 75), 2.6, WHITE, 0.9)
    pen.brush(arc(49, 200, 240), 1.6, skin.metal.light, 0.8)
    pen.fill(ellipse(0, 0, PORTRAIT_RADIUS + 2.4), INK)
    disc = ellipse(0, 0, PORTRAIT_RADIUS)
    pen.fill(disc, radial((0, -6), 52, (0.3, skin.backdrop[0]), (1, skin.backdrop[1])))
    with pen.inside(disc):
        for turn in range(0, 360, 30):
            ray = [(0, 0), rotated((60, 0), turn), rotated((60, 0), turn + 14)]
            pen.fill(ray, WHITE, 0.14)


def _strip(tone: Tone, *, glossy: bool = True, hatched: bool = False) -> Picture:
    def draw(pen: Pen) -> None:
        foot = PIP_TOP + PIP_HEIGHT
        with pen.at((0, -PIP_TOP)):
            pen.fill(slab(0, STRIP_LENGTH, PIP_TOP, foot), sheen(tone, PIP_TOP - 3, foot))
            if hatched:
                hatch(pen, slab(0, STRIP_LENGTH, PIP_TOP, foot))
            if glossy:
                pen.fill(slab(2, STRIP_LENGTH - 2, PIP_TOP + 2, PIP_TOP + 5), WHITE, 0.75)
                pen.fill(slab(0, STRIP_LENGTH, foot - 3, foot), mix(tone.shadow, INK, 0.18))

    strip = render(draw, Bounds(0, 0, STRIP_LENGTH + PIP_HEIGHT * SLANT, PIP_HEIGHT))
    return replace(strip, marks={"end": (STRIP_LENGTH, 0)})


def _pulse(phase: float) -> float:
    return (1 - cos(phase * tau)) / 2


def _glint(pen: Pen, tick: float) -> None:
    with pen.at((0, 0), tick * 5):
        twinkle(pen, (0, 0), keyed(tick, {0: 4, 6: 17, 18: 0}))


def clips() -> dict[str, Reel | Picture]:
    made: dict[str, Reel | Picture] = {
        "pip_empty": _strip(Tone(SLOT.base, SLOT.base, INK), glossy=False),
        "pip_white": _strip(FLASH),
        "pip_debt": _strip(BORROWED, glossy=False, hatched=True),
        "glint": film(_glint, around(20), 18, hold=2),
    }
    for name, skin in SKINS.items():
        struck = replace(skin, metal=FLASH, backdrop=(ALARM.light, ALARM.base))
        ticks = _GLOW_TICKS if skin.horned else 1
        pulses = [skin.low_pip.toward(_EMBER, 0.6 * _pulse(phase)) for phase in phases(12)]
        made |= {
            f"{name}_plate": _marked_plate(skin),
            f"{name}_medallion": film(partial(_medallion, skin=skin), around(66), ticks, hold=6),
            f"{name}_medallion_struck": film(partial(_medallion, skin=struck), around(66), 1),
            f"{name}_pip": _strip(skin.metal),
            f"{name}_pip_low": Reel([_strip(tone) for tone in pulses], _PULSE_TICKS),
        }
    return made
