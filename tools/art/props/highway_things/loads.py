"""What the lorries carry: things to break, roll and swing, and a driver who has been posted."""

from functools import partial

from tools.art.cast.courier.parcel import CARDBOARD
from tools.art.cast.road_hog.cargo import tyre
from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props import weapons
from tools.art.props.effects.materials import BLUE, ORANGE, grounded, inked, tube
from tools.art.props.furniture.wear import crack, dent, states
from tools.art.reactions.accents import quiver
from tools.art.rig.face import ear
from tools.art.sheet import Reel

_SKIN = Tone("#b87850", "#7c443c", "#dca078")
_HAIR = Tone("#d8d4e4", "#8c84a8", "#ffffff")
_TYRE_RADIUS = 40


def _carton(pen: Pen, x: float, y: float, width: float, height: float, words: str) -> None:
    pen.shape(rounded(x, y, width, height, 2), CARDBOARD, 6, 1.2)
    pen.fill(rectangle(x + width / 2 - 5, y, 10, height * 0.3), CARDBOARD.light)
    letter(pen, words, (x + width / 2, y + height * 0.62), 15, RED.shadow)


def _packets(pen: Pen, damaged: bool) -> None:
    _carton(pen, -42, -52, 84, 52, "2 OF 3")
    with pen.at((-4, -52), -10 if damaged else 0):
        _carton(pen, -30, -44, 62, 44, "3 OF 3")
    if damaged:
        dent(pen, (-24, -22), CARDBOARD)
        crack(pen, (22, -50))


def _flattened(pen: Pen) -> None:
    for x, turn in ((-22, -12), (20, 9), (0, 0)):
        with pen.at((x, -4), turn):
            pen.shape("M-28,3 L-24,-9 -6,-5 8,-12 28,-7 26,3Z", CARDBOARD, 3)


def _driver_head(pen: Pen, expression: str) -> None:
    """In head space."""
    pen.shape(ellipse(-44, 6, 20), _HAIR, 4)
    pen.shape("M-34,-14 C-34,-52 40,-52 42,-14 Q52,62 12,64 Q-38,60 -34,-14Z", _SKIN, 4)
    ear(pen, _SKIN)
    faces.draw_eyes(pen, expression)
    faces.draw_brows(pen, expression, _HAIR.base)
    faces.draw_mouth(pen, expression, lambda pen: pen.brush("M4,32 Q18,42 34,32", 1.6))
    pen.shape(ellipse(34, 13, 10, 8), _SKIN, 1.5, 0.7, joint=ellipse(25, 8, 7))
    pen.shape("M-38,-20 C-42,-74 42,-78 44,-28Z", BLUE, 4)
    pen.shape("M4,-26 Q44,-40 76,-24 Q44,-18 4,-20Z", IVORY, 2, 0.9)


def _wrapped(pen: Pen, rock: float, expression: str) -> None:
    with pen.at((0, 0), rock):
        for x in (-20, 2):
            pen.shape(rounded(x, -14, 28, 14, 6), CHARCOAL, 2)
        with pen.inside(pen.shape(rounded(-30, -124, 60, 114, 22), CARDBOARD, 8, 1.3)):
            for y in (-102, -40):
                pen.shape(f"M-34,{y} L34,{y + 12} 34,{y + 21} -34,{y + 9}Z", RED, 0, 0.6)
        with pen.at((0, -66), -6):
            pen.shape(rounded(-31, -11, 62, 22, 2), IVORY, 0, 0.7)
            letter(pen, "DRIVER", (0, 0), 15, RED.shadow)
        with pen.at((-1, -146), scale=0.48):
            _driver_head(pen, expression)
    quiver((0, -140), 44, (-160, -20))(pen)


def _freed(pen: Pen, wave: float) -> None:
    _flattened(pen)
    for x in (-13, 11):
        tube(pen, [(x, -70), (x, -14)], 19, BLUE)
        pen.shape(rounded(x - 11, -16, 28, 14, 6), CHARCOAL, 2)
    for arm in ("M-22,-110 L-42,-90 -26,-74", f"M22,-110 L46,-124 {50 + wave},-154"):
        tube(pen, arm, 12, _SKIN)
    pen.shape(ellipse(50 + wave, -160, 10), _SKIN, 2)
    with pen.inside(pen.shape(rounded(-28, -124, 56, 62, 18), ORANGE, 7, 1.2)):
        pen.shape(rectangle(-30, -90, 60, 9), STEEL, 0, 0.5)
    with pen.at((-1, -146), -wave / 2, 0.48):
        _driver_head(pen, "laugh")


def _loose_tyre(pen: Pen) -> None:
    tyre(pen, _TYRE_RADIUS, hub=RED)


def _wrench(pen: Pen) -> None:
    pen.shape(rounded(-16, -5.5, 92, 11, 5), STEEL, 3, 1.2)
    pen.shape(rounded(-18, -7, 44, 14, 6), RED, 3)
    jaws = "M66,-8 Q70,-22 88,-20 L102,-12 84,-7 80,0 84,7 102,12 88,20 Q70,22 66,8Z"
    pen.shape(jaws, STEEL, 4, 1.2)
    pen.brush([(32, -2), (64, -2)], 2, WHITE)


def _speed_sign(pen: Pen) -> None:
    """It has no figures, since the game mirrors it."""
    tube(pen, [(-22, 0), (104, 0)], 6, STEEL)
    pen.shape(ellipse(118, 0, 29), IVORY, 3, 1.2)
    pen.shape(ellipse(118, 0, 25), RED, 3, 0.4)
    pen.shape(rounded(112, -17, 12, 34, 2), Tone.flat(WHITE), 0, 0.4)
    pen.fill(ellipse(96, 0, 1.8), INK)
    pen.shape(rounded(-26, -5, 10, 10), GOLD, 2)


def clips() -> dict[str, Reel | Picture]:
    room = Bounds(-64, -196, 76, 20)

    def loop(ticks: int, *sketches: partial[None]) -> Reel:
        return Reel([render(grounded(each, -28, 28), room) for each in sketches], ticks)

    own = {
        "wrench": weapons.Weapon(_wrench, (100, 0), (42, 0)),
        "road_sign": weapons.Weapon(_speed_sign, (146, 0), (66, 0)),
    }
    return {
        **states("packets", _packets, _flattened, 40),
        "posted_driver": loop(
            24, *(partial(_wrapped, rock=e, expression="worried") for e in (-4, 4))
        ),
        "posted_driver_damaged": loop(1, partial(_wrapped, rock=9, expression="hurt")),
        "posted_driver_broken": loop(28, *(partial(_freed, wave=each) for each in (-8, 8))),
        "loose_tyre": render(inked(_loose_tyre), Bounds(-48, -48, 48, 48)),
        **weapons.clips(own),
    }
