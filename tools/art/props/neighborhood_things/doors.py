"""Where enemies come out in the house, and the door to its cellar."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.effects.materials import BLUE, LEAF, ORANGE, footprint, tube
from tools.art.props.entrances.parts import at_night, box, entrance, gloom, swung
from tools.art.sheet import Reel

MAHOGANY = Tone("#b06c48", "#703c38", "#e0a070")
_ENAMEL = Tone("#f0e8d0", "#b0a0a8", "#ffffff")
_STONE = Tone("#d0b8a8", "#907888", "#f8e8d0")
_AT_THE_WALL = 94
_CUPBOARD, _CELLAR = Bounds(-54, -186, 54, 0), Bounds(-38, -156, 38, 0)
_FRIDGE, _HEARTH = Bounds(-58, -226, 58, -14), Bounds(-68, -136, 68, -10)
_ROOM = Bounds(-150, -280, 130, 16)


def _cupboard(pen: Pen) -> None:
    with at_night(pen):
        pen.shape(rectangle(-65, -197, 130, 197), MAHOGANY, 4)
    gloom(pen, box(_CUPBOARD), ORANGE.shadow)


def _cupboard_door(pen: Pen, amount: float) -> None:
    with at_night(pen), swung(pen, _CUPBOARD.left, amount):
        pen.shape(box(_CUPBOARD), MAHOGANY, 3)
        for y, height in ((-172, 76), (-80, 66)):
            pen.shape(rectangle(-40, y, 80, height), Tone.flat(MAHOGANY.shadow), 0, 0.6)
        pen.shape(ellipse(44, -88, 5), GOLD, 2, 0.7)


def _fridge(pen: Pen) -> None:
    footprint(pen, -66, 66)
    with at_night(pen):
        pen.shape(rounded(-68, -238, 136, 238, 16), _ENAMEL, 8, 1.1)
    pen.shape(box(_FRIDGE, 0, 8), Tone("#a8e0f8", "#68a8d8", "#ffffff"), 8, 0.7)
    for x, y, tone in ((-40, -170, GOLD), (16, -116, LEAF), (-22, -62, RED)):
        pen.shape(rounded(x, y - 26, 26, 26, 7), tone, 4, 0.6)
        pen.fill(rectangle(-58, y, 116, 4), IVORY.base)


def _fridge_door(pen: Pen, amount: float) -> None:
    with at_night(pen), swung(pen, _FRIDGE.left - 4, amount) as inside:
        pen.shape(box(_FRIDGE, 4, 12), _ENAMEL, 7)
        if not inside:
            pen.shape(rounded(42, -150, 8, 56, 4), STEEL, 2, 0.8)
            with pen.at((-10, -176), -6):
                pen.shape(rectangle(-34, -24, 68, 48), GOLD, 0, 0.6)
                letter(pen, "CODE\nFREEZE", (0, 2), 16, RED.shadow)
            pen.shape(ellipse(-12, -201, 5), BLUE, 2, 0.6)


def _fireplace(pen: Pen) -> None:
    with at_night(pen):
        pen.shape(rectangle(-98, -166, 196, 166), _STONE, 6)
        pen.shape(rounded(-112, -180, 224, 16, 3), MAHOGANY, 4)
        pen.shape(rounded(-106, -10, 212, 14, 3), _STONE, 4)
    gloom(pen, box(_HEARTH, 0, 14), ORANGE.base)
    pen.glow((0, -20), 66, ORANGE.base, 0.9)
    for x in range(-40, 41, 16):
        pen.shape(ellipse(x, -18 - x % 7, 11, 8), ORANGE, 4, 0.6)


def _fire_guard(pen: Pen, amount: float) -> None:
    """Soot comes down the chimney ahead of him."""
    for x in range(-60, 61, 30) if 0 < amount < 1 else ():
        puff = ellipse(x * (0.6 + amount), -120 + 80 * amount + x % 23, 12 + 20 * amount)
        pen.shape(puff, CHARCOAL, 7, 0)
    with pen.at((0, -4), stretch=(1, 1 - 0.85 * amount)):
        for x in range(-60, 61, 20):
            tube(pen, [(x, 0), (x, -44)], 2.4, CHARCOAL)
        tube(pen, [(-66, -44), (66, -44)], 4, GOLD)


def _cellar_stairs(pen: Pen) -> None:
    pen.shape(rectangle(-45, -163, 90, 163), MAHOGANY.toward(CHARCOAL.base, 0.4), 3)
    gloom(pen, box(_CELLAR), TOXIC.base)
    pen.glow((0, -20), 62, TOXIC.shadow, 0.9)
    for step in range(4):
        pen.fill(rectangle(-36 + step * 6, -10 - step * 13, 72 - step * 12, 4), TOXIC.light, 0.7)


def _cellar_door(pen: Pen, amount: float) -> None:
    with swung(pen, _CELLAR.left, 0.3 + 0.7 * amount):
        pen.shape(box(_CELLAR), CHARCOAL, 4)
        letter(pen, "WWW", (0, -116), 22, TOXIC.base)
        pen.shape(ellipse(28, -74, 4), GOLD, 2, 0.7)


def clips() -> dict[str, Reel | Picture]:
    return {
        **entrance("cupboard", _cupboard, _cupboard_door, _ROOM, _CUPBOARD, _AT_THE_WALL),
        **entrance("fridge", _fridge, _fridge_door, _ROOM, _FRIDGE, _AT_THE_WALL - 14),
        **entrance("fireplace", _fireplace, _fire_guard, _ROOM, _HEARTH, _AT_THE_WALL - 4),
        **entrance("cellar_door", _cellar_stairs, _cellar_door, _ROOM, _CELLAR, _AT_THE_WALL),
    }
