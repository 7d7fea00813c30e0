"""The ends of containers: one that enemies come out of, the stores, and the pirates' den."""

from functools import partial

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import BLUE, PINK, VIOLET, footprint, tube
from tools.art.props.entrances.parts import UPRIGHT, at_night, box, entrance, gloom, swung
from tools.art.sheet import Reel

MOUTH = Bounds(-56, -214, 56, -10)
_RUSTY = Tone("#c87840", "#844038", "#f0b070")
_STORES = "SHIP'S\nSTORES"
_ROOM = Bounds(-134, -236, 84, 18)


def _frame(pen: Pen, tone: Tone, light: str) -> None:
    footprint(pen, -68, 68)
    with at_night(pen):
        pen.shape(rectangle(-70, -230, 140, 229), tone.toward(tone.shadow, 0.5), 5, 1.3)
        for x in (-70, 57):
            for y in (-230, -14):
                pen.shape(rectangle(x, y, 13, 13), STEEL, 2, 0.6)
    gloom(pen, box(MOUTH), light)


def _door(pen: Pen, amount: float, tone: Tone, words: str) -> None:
    with at_night(pen), swung(pen, MOUTH.left, amount) as inside:
        pen.shape(box(MOUTH, 1), tone.toward(tone.shadow, 0.7 * inside), 4, 1)
        for y in range(-190, -20, 40):
            pen.fill(rectangle(-54, y, 108, 12), INK, 0.22)
        if not inside:
            for x in (-40, 40):
                tube(pen, [(x, -212), (x, -12)], 3, STEEL)
                tube(pen, [(x, -84), (x * 0.55, -80)], 3, STEEL)
            pen.shape(rounded(-33, -182, 66, 44), IVORY, 2, 0.8)
            letter(pen, words, (0, -160), 14, tone.shadow)


def _shut_stores(pen: Pen) -> None:
    with pen.at((0, -UPRIGHT)):
        _frame(pen, BLUE, IVORY.base)
        _door(pen, 0, BLUE, _STORES)
        tube(pen, "M-9,-96 L-9,-106 C-9,-119 9,-119 9,-106 L9,-96", 4, STEEL)
        pen.shape(rounded(-15, -100, 30, 24, 4), GOLD, 3, 0.9)


def clips() -> dict[str, Reel | Picture]:
    doors = (
        ("freight_door", _RUSTY, TOXIC.shadow, "LIVE\nTHREADS", UPRIGHT),
        ("stores_door", BLUE, IVORY.base, _STORES, UPRIGHT),
        ("den_door", VIOLET, PINK.base, "NOT A\nSECRET", 0),
    )
    shut = {"stores_shut": render(_shut_stores, _ROOM._replace(top=_ROOM.top - UPRIGHT))}
    return shut | {
        clip: drawn
        for name, tone, light, words, set_back in doors
        for clip, drawn in entrance(
            name,
            partial(_frame, tone=tone, light=light),
            partial(_door, tone=tone, words=words),
            _ROOM,
            MOUTH,
            set_back,
        ).items()
    }
