"""The open platform: its deck, parapet and floodlights, and the cogs that wind it up."""

import math
from functools import partial
from typing import NamedTuple

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle, rotated
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import warning_tape
from tools.art.scenery import ground, signs
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, Halo, pool, streak
from tools.art.scenery.workshop import Workshop, animate, layer
from tools.art.settings.atrium.regalia import BRASS, BRASS_LIGHT, BRASS_SHADOW, badge
from tools.art.settings.lift.plating import plates
from tools.art.sheet import Reel

CLIMB = 2.25
"""How far the lift rises in a tick."""
TOOTH = 18
RACKS = (174, SCREEN_WIDTH - 174)

_DECK_TOP, _DECK_FOOT, _RAIL = 432, 516, 372
_TEETH = 12
_COG = _TEETH * TOOTH / math.tau
_COG_HEIGHT = 298
_IRON, _IRON_LIGHT = "#383058", "#8078ac"
_FLOOD, _AMBER = "#88ecf4", "#ffa030"
_LAMP = (50, 204)
"""Each floodlight's place, outward from its cog's axle."""
_AIM, _THROW = 44, 390
"""Degrees inward from straight down, and the length of the beam."""


class _Flood(NamedTuple):
    """The beam of the floodlight on one `side`."""

    side: int

    @property
    def bounds(self) -> Bounds:
        return Bounds(-_THROW, -15, _THROW, _DECK_FOOT - _LAMP[1] + 30)

    def draw(self, easel: Easel) -> None:
        with easel.at((0, 0), self.side * _AIM):
            Beam(_FLOOD, _THROW, 84, 0.75, mouth=12).draw(easel)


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
    easel.spill((0, -24), 80, _AMBER, 0.7)


def _beacon(easel: Easel, progress: float) -> None:
    sweep = math.cos(progress * math.tau)
    easel.glow((sweep * 14, 0), 34, _AMBER, 0.85 - 0.45 * abs(sweep), flatten=0.6)
    easel.block("M-6,7 L-6,-2 Q0,-11 6,-2 L6,7Z", "#f08828")
    easel.fill(ellipse(sweep * 3, 1, 2.4, 4), "#fff4c0")


def _winch(easel: Easel, side: int) -> None:
    with easel.at((_axle(side), 0), stretch=(side, 1)):
        easel.box(_LAMP[0] - 3, _LAMP[1], 6, 170, _IRON)
        frame = f"M-22,{_DECK_TOP} L-12,290 10,282 30,262 58,262 58,320 88,{_DECK_TOP}Z"
        easel.block(frame, _IRON)
        easel.rim_light(frame, _IRON_LIGHT, (-1.6, 1))
        for y in range(346, _DECK_TOP, 9):
            easel.line((0, y), (50, y), 3, INK, 0.5)
            with easel.lit():
                easel.line((3, y), (47, y), 1.6, "#ff7028", (y - 330) / 130)
        warning_tape(easel, rectangle(30, 264, 28, 9), 12)
        easel.box(88, _RAIL - 12, 18, 10, _IRON)
        easel.attach("beacon", (97, _RAIL - 19))
        easel.spill((97, _RAIL - 10), 90, _AMBER, 0.7)
        pool(easel, 30, _AMBER, 130, 0.5)
        with easel.lit():
            streak(easel, 25, (_DECK_TOP - 30, 510), 26, "#ff7028", 0.3, ripple=0)
        easel.spill(_LAMP, 190, _FLOOD, 0.45)


def _floodlight(easel: Easel, side: int) -> None:
    with easel.at((_axle(side), 0), stretch=(side, 1)):
        with easel.at(_LAMP, _AIM):
            easel.block("M-19,0 L-17,-12 Q-14,-26 0,-27 Q14,-26 17,-12 L19,0Z", INK)
            for y in (-8, -14):
                easel.line((-15, y), (15, y), 1.4, _IRON)
            with easel.lit():
                easel.fill(ellipse(0, 0, 18, 5.5), WHITE)
        easel.shine(_LAMP, 560, _FLOOD, _Flood(side))
        easel.attach(Halo(_FLOOD, 66, 1, flare=True), (_LAMP[0] - 5, _LAMP[1] + 5))


def _parapet(easel: Easel) -> None:
    """Solid, so that nothing streams past behind the fighters' legs."""
    steel = linear((0, _RAIL), (0, _DECK_TOP), (0, "#303054"), (1, "#181428"))
    for x in range(0, SCREEN_WIDTH, 80):
        if RACKS[0] - 80 < x < RACKS[1]:
            easel.box(x, _RAIL, 80, _DECK_TOP - _RAIL, steel)
            easel.stroke(rectangle(x + 7, _RAIL + 9, 66, 31), 1, _IRON_LIGHT, 0.4)
            with easel.lit():
                easel.line((x + 32, _DECK_TOP - 3), (x + 48, _DECK_TOP - 3), 1.8, _AMBER)
        else:
            easel.line((x, _RAIL + 4), (x + 80, _DECK_TOP - 6), 1.4, BRASS_SHADOW)
            easel.line((x + 80, _RAIL + 4), (x, _DECK_TOP - 6), 1.4, BRASS_SHADOW)
    for x in range(0, SCREEN_WIDTH + 1, 80):
        easel.box(x - 2.5, _RAIL, 5, _DECK_TOP - _RAIL, BRASS_SHADOW)
    easel.box(-9, _RAIL - 3, SCREEN_WIDTH + 18, 5, BRASS)
    with easel.lit():
        easel.line((-9, _RAIL - 2), (SCREEN_WIDTH + 9, _RAIL - 2), 1, BRASS, 0.6)
    for x, text in ((280, "MAXIMUM LOAD\n255 HENCHMEN"), (680, "PRIVILEGE\nESCALATOR")):
        signs.notice(easel, text, (x, _RAIL + 24.5), (66, 31), "#181428", BRASS)


def _deck(easel: Easel) -> None:
    ground.band(easel, _DECK_TOP, SCREEN_HEIGHT, "#383434", "#545048")
    with easel.wrapped(SCREEN_WIDTH):
        plates(easel, SCREEN_WIDTH, (_DECK_TOP, 468, _DECK_FOOT), 6, "#d0c8f0")
    for row, y in enumerate(range(_DECK_TOP + 6, _DECK_FOOT - 2, 7)):
        for x in range(row % 2 * 10, SCREEN_WIDTH + 1, 20):
            tilt = 1 if row % 2 else -1
            easel.line((x - 3, y - tilt), (x + 3, y + tilt), 1.2, "#b0a8d8", 0.3)
    easel.box(-9, _DECK_TOP - 7, SCREEN_WIDTH + 18, 8, _IRON)
    for side in (-1, 1):
        pool(easel, SCREEN_WIDTH / 2 + side * 120, _FLOOD, 270, 0.75)
        with easel.lit():
            easel.glow((SCREEN_WIDTH / 2 + side * 120, 474), 170, _FLOOD, 0.16, flatten=0.2)


def _platform(easel: Easel) -> None:
    _parapet(easel)
    for side in (-1, 1):
        _winch(easel, side)
    _deck(easel)


def _girder(easel: Easel) -> None:
    easel.box(-9, _DECK_FOOT, SCREEN_WIDTH + 18, 30, _IRON)
    warning_tape(easel, rectangle(-30, _DECK_FOOT, SCREEN_WIDTH + 60, 12), 30)
    easel.spill((SCREEN_WIDTH / 2, _DECK_FOOT), 620, _AMBER, 0.4)


def _cogs(workshop: Workshop, side: int) -> Layer:
    """A layer to itself keeps a cog in step with the rack, since attached loops start anywhere."""
    name, ticks = "right_cog" if side > 0 else "left_cog", round(TOOTH / CLIMB)
    turning = animate(partial(_cog, side=side), Bounds(-42, -42, 42, 42), ticks)
    workshop.loop(name, Reel(turning, ticks))
    return layer(name, [(name, _axle(side), _COG_HEIGHT)])


def layers(workshop: Workshop) -> list[Layer]:
    workshop.glow("beacon", Reel(animate(_beacon, Bounds(-50, -24, 50, 24), 12), ticks=60))
    platform = workshop.strip("platform", _platform, Bounds(0, 168, SCREEN_WIDTH, SCREEN_HEIGHT), 1)
    lamps = {"left_floodlight": -1, "right_floodlight": 1}
    for name, side in lamps.items():
        workshop.piece(name, partial(_floodlight, side=side), Bounds(0, 150, SCREEN_WIDTH, 249))
    floodlights = layer("floodlights", [(name, 0) for name in lamps], period=SCREEN_WIDTH)
    return [platform, _cogs(workshop, -1), _cogs(workshop, 1), floodlights]


def girder(workshop: Workshop) -> Layer:
    return workshop.strip("girder", _girder, Bounds(0, _DECK_FOOT, SCREEN_WIDTH, SCREEN_HEIGHT), 1)
