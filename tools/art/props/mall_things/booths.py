"""A photo booth, a fitting room, a ball pit, and the door to lost property."""

from functools import partial
from math import pi, sin
from random import Random

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    ORANGE,
    PINK,
    TEAL,
    VIOLET,
    WOOD,
    footprint,
    stripes,
    tube,
)
from tools.art.props.entrances.parts import at_night, box, entrance, gloom, swung
from tools.art.sheet import Reel

MOUTH = Bounds(-50, -222, 50, -6)
PIT = Bounds(-84, -250, 84, -62)
_BALLS = (RED, GOLD, BLUE, LEAF, PINK, ORANGE)


def _booth(name: str, tone: Tone, pen: Pen) -> None:
    footprint(pen, -68, 68)
    with at_night(pen):
        pen.shape(rounded(-68, -236, 136, 236, 5), tone, 7, 1.3)
        pen.shape(rounded(-74, -272, 148, 42, 12), tone.toward(INK, 0.6), 3, 1.2)
        pen.contour(box(MOUTH))
    gloom(pen, box(MOUTH), tone.base)
    pen.glow((0, -251), 70, tone.light, 0.4, flatten=0.4)
    letter(pen, name, (0, -251), 22, tone.light)


def _curtain(tone: Tone, pen: Pen, amount: float) -> None:
    with at_night(pen), pen.at((MOUTH.left, 0), stretch=(1 - 0.84 * amount, 1)):
        hem = 8 * sin(amount * pi)
        cloth = f"M0,-218 L100,-218 {100 + hem},-38 Q76,-30 50,-38 Q26,-30 0,-38Z"
        stripes(pen, pen.shape(cloth, tone, 4), Tone.flat(tone.shadow), 20)
    tube(pen, [(MOUTH.left, -219), (MOUTH.right, -219)], 4, STEEL)


def _pit(pen: Pen) -> None:
    footprint(pen, -96, 96)
    with at_night(pen):
        pen.shape(rounded(-96, -66, 192, 66, 14), BLUE, 7, 1.3)
        pen.shape(rounded(-100, -70, 200, 20, 10), GOLD, 4, 1.1)
        letter(pen, "OBJECT POOL", (0, -27), 22, WHITE, ink=1.5)


def _balls(pen: Pen, amount: float) -> None:
    luck = Random("balls")
    with at_night(pen), pen.outside(rectangle(-100, -70, 200, 70)):
        for y, reach in ((-86, 54), (-73, 84)):
            for x in range(-reach, reach + 1, 18):
                thrown = amount * luck.uniform(0, 70) * (abs(x) < 60)
                place = (x * (1 + thrown / 90), y - thrown + luck.uniform(-3, 3))
                pen.shape(ellipse(*place, 10), luck.choice(_BALLS), 3, 0.7)


def _staff_door(pen: Pen, amount: float) -> None:
    with swung(pen, MOUTH.right, amount) as inside, at_night(pen):
        pen.shape(box(MOUTH), WOOD, 5, 1.1)
        if not inside:
            pen.shape(rounded(-30, -190, 60, 44), IVORY, 2, 0.7)
            letter(pen, "?", (0, -168), 38, INK)
            pen.shape(ellipse(-36, -110, 6), GOLD, 2, 0.7)


def clips() -> dict[str, Reel | Picture]:
    room = Bounds(-90, -286, 130, 20)

    def booth(name: str, sign: str, walls: Tone, cloth: Tone) -> dict[str, Reel | Picture]:
        return entrance(name, partial(_booth, sign, walls), partial(_curtain, cloth), room, MOUTH)

    return {
        **booth("photo_booth", "SNAPSHOTS", TEAL, RED),
        **booth("fitting_room", "TRY / CATCH", PINK, VIOLET),
        **entrance("ball_pit", _pit, _balls, Bounds(-124, -180, 124, 20), PIT),
        **entrance("staff_door", partial(_booth, "LOST STUFF", LEAF), _staff_door, room, MOUTH),
    }
