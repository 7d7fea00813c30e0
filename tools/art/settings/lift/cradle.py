"""The open platform: its deck, its rail, and the cogs that wind it up the tower."""

import math
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK
from tools.art.ink.geometry import ellipse, rectangle, rotated
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import warning_tape
from tools.art.scenery import ground, signs
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel, Grade
from tools.art.scenery.workshop import Workshop, animate, layer
from tools.art.settings.atrium.regalia import BRASS, BRASS_LIGHT, BRASS_SHADOW, badge
from tools.art.settings.lift.plating import plates
from tools.art.sheet import Reel

CLIMB = 2.25
"""How far the lift rises in a tick."""
TOOTH = 18
RACKS = (174, SCREEN_WIDTH - 174)

_DECK_TOP, _DECK_FOOT, _RAIL = 432, 507, 378
_TEETH = 12
_COG = _TEETH * TOOTH / math.tau
_COG_HEIGHT = 298
_IRON, _IRON_LIGHT = "#383058", "#8078ac"


def _axle(side: int) -> float:
    return RACKS[side > 0] + side * (_COG + 11)


def _cog(easel: Easel, progress: float, side: int) -> None:
    outline = [
        rotated((_COG + reach, 0), (tooth + share + progress) * 360 / _TEETH) * (-side, 1)
        for tooth in range(_TEETH)
        for share, reach in ((0, -4), (0.15, 4), (0.45, 4), (0.6, -4))
    ]
    easel.block(outline, BRASS)
    easel.rim_light(outline, BRASS_LIGHT, (-1, 1.5))
    easel.block(ellipse(0, 0, _COG - 10), BRASS_SHADOW)
    for tooth in range(_TEETH):
        x, y = rotated((_COG - 14, 0), (tooth - side * progress) * 360 / _TEETH)
        easel.fill(ellipse(x, y, 1.8), BRASS)
    easel.block(ellipse(0, 0, 15), _IRON)
    easel.fill(badge((0, 0), 8), BRASS_LIGHT)


def _beacon(easel: Easel, progress: float) -> None:
    sweep = math.cos(progress * math.tau)
    easel.glow((sweep * 14, 0), 34, "#ffa030", 0.85 - 0.45 * abs(sweep), flatten=0.6)
    easel.block("M-6,7 L-6,-2 Q0,-11 6,-2 L6,7Z", "#f08828")
    easel.fill(ellipse(sweep * 3, 1, 2.4, 4), "#fff4c0")


def _winch(easel: Easel, side: int, text: str) -> None:
    with easel.at((_axle(side), 0), stretch=(side, 1)):
        frame = f"M-22,{_DECK_TOP} L-12,290 10,282 30,244 44,244 44,320 78,{_DECK_TOP}Z"
        easel.block(frame, _IRON)
        easel.rim_light(frame, _IRON_LIGHT, (-1.6, 1))
        for y in range(346, _DECK_TOP, 9):
            easel.line((0, y), (42, y), 3, INK, 0.5)
        easel.attach("beacon", (37, 237))
    place = (SCREEN_WIDTH / 2 + side * 190, _RAIL + 20)
    signs.notice(easel, text, place, (104, 28), "#80745c")


def _platform(easel: Easel) -> None:
    for x in range(0, SCREEN_WIDTH + 1, 80):
        easel.box(x - 2.5, _RAIL, 5, _DECK_TOP - _RAIL, BRASS_SHADOW)
        for lean in (-80, 80):
            easel.line((x, _RAIL + 4), (x + lean, _DECK_TOP - 6), 1.4, BRASS_SHADOW)
    easel.box(-9, _RAIL - 3, SCREEN_WIDTH + 18, 5, BRASS)
    easel.line((-9, _RAIL - 2), (SCREEN_WIDTH + 9, _RAIL - 2), 1, BRASS_LIGHT)
    _winch(easel, -1, "MAXIMUM LOAD\n255 HENCHMEN")
    _winch(easel, 1, "PRIVILEGE\nESCALATOR")
    ground.band(easel, _DECK_TOP, _DECK_FOOT, "#504878", "#70689c")
    with easel.wrapped(SCREEN_WIDTH):
        plates(easel, SCREEN_WIDTH, (_DECK_TOP, 464, _DECK_FOOT), 6, "#d0c8f0")
    for row, y in enumerate(range(_DECK_TOP + 6, _DECK_FOOT - 2, 7)):
        for x in range(row % 2 * 10, SCREEN_WIDTH + 1, 20):
            tilt = 1 if row % 2 else -1
            easel.line((x - 3, y - tilt), (x + 3, y + tilt), 1.2, "#b0a8d8", 0.3)
    easel.glow((SCREEN_WIDTH / 2, 470), 400, "#ffd0a0", 0.3, flatten=0.1)
    easel.box(-9, _DECK_TOP - 7, SCREEN_WIDTH + 18, 8, _IRON)


def _girder(easel: Easel) -> None:
    for x in range(0, SCREEN_WIDTH + 1, 80):
        for lean in (-40, 40):
            easel.line((x, _DECK_FOOT + 10), (x + lean, SCREEN_HEIGHT + 6), 8, INK)
            easel.line((x, _DECK_FOOT + 10), (x + lean, SCREEN_HEIGHT + 6), 5.5, _IRON)
    warning_tape(easel, rectangle(-30, _DECK_FOOT, SCREEN_WIDTH + 60, 12), 30)
    easel.wash(INK, 0.35)


def _cogs(workshop: Workshop, side: int) -> Layer:
    """A layer to itself keeps a cog in step with the rack, since attached loops start anywhere."""
    name, ticks = "right_cog" if side > 0 else "left_cog", round(TOOTH / CLIMB)
    turning = animate(
        partial(_cog, side=side), Bounds(-42, -42, 42, 42), ticks, Grade(distance=0.15)
    )
    workshop.loop(name, Reel(turning, ticks))
    return layer(name, [(name, _axle(side), _COG_HEIGHT)])


def layers(workshop: Workshop) -> list[Layer]:
    workshop.glow("beacon", Reel(animate(_beacon, Bounds(-50, -24, 50, 24), 12), ticks=60))
    platform = workshop.strip("platform", _platform, Bounds(0, 228, SCREEN_WIDTH, SCREEN_HEIGHT), 1)
    return [platform, _cogs(workshop, -1), _cogs(workshop, 1)]


def girder(workshop: Workshop) -> Layer:
    return workshop.strip("girder", _girder, Bounds(0, _DECK_FOOT, SCREEN_WIDTH, SCREEN_HEIGHT), 1)
