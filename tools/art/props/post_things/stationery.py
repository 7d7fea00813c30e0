"""The signs that say which floor has which card, a mailbag, and the Scrum Master's notes."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, NIGHT, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props import weapons
from tools.art.props.effects.materials import BLUE, footprint, inked, tube
from tools.art.props.effects.timing import film_cycle
from tools.art.props.missiles_offices import CARDS
from tools.art.props.offices_things.supplies import BEIGE, paper
from tools.art.sheet import Reel

_FLOORS = {"blue": "BOARD ROOM", "green": "MAIL ROOM"}


def _sign(pen: Pen, color: str, *, done: bool) -> None:
    """It stands to the left of its lift."""
    tone, emblem = CARDS[f"{color}_card"]
    tone = tone.toward(NIGHT, 0.6) if done else tone
    with pen.at((0, -46)):
        footprint(pen, -40, 40)
        pen.shape(rectangle(-7, -170, 14, 166), CHARCOAL, 4, 1)
        pen.shape(rounded(-38, -10, 76, 10), CHARCOAL, 3, 1)
        if not done:
            pen.fill(rounded(-88, -352, 176, 192, 12), tone.base, 0.8, blur=7)
        pen.shape(rounded(-84, -348, 168, 184, 10), tone, 0, 1.2)
        pen.fill(rounded(-78, -342, 156, 172, 6), "#101428")
        ink = tone.light if done else WHITE
        inscribe(pen, _FLOORS[color], (-14, -306), 30, ink, room=(118, 58))
        pen.shape("M50,-322 L72,-306 50,-290Z", tone, 0, 0.6)
        pen.shape(rounded(-42, -266, 84, 56, 7), tone, 3, 1)
        pen.shape(rectangle(-33, -254, 20, 16), GOLD, 2, 0.6)
        with pen.at((17, -238), scale=1.5):
            pen.shape(emblem, IVORY, 0, 0.9)
        inscribe(pen, f"{color.upper()} CARD", (0, -189), 23, tone.light, room=(146, 26))
        if done:
            with pen.at((0, -238), -14):
                inscribe(pen, "DONE", (0, 0), 52, GOLD.base, room=(170, 40), ink=3)


def _mailbag(pen: Pen) -> None:
    pen.shape("M-20,-13 L12,-4 12,4 -20,13 -15,0Z", BEIGE, 3)
    paper(pen, (-22, -2), 70, 0.8)
    sack = "M8,-5 Q34,-34 84,-32 Q112,-28 110,2 Q112,32 82,33 Q34,34 8,5Z"
    with pen.inside(pen.shape(sack, BEIGE, 9, 1.2)):
        pen.fill(rectangle(88, -40, 7, 80), BLUE.base)
        pen.fill(rectangle(97, -40, 5, 80), RED.base)
        pen.stroke(ellipse(58, 0, 17), 2.4, RED.shadow)
        letter(pen, "@", (58, -2), 26, RED.shadow, face="reading")
    tube(pen, [(9, -7), (9, 7)], 4, RED)


def _note(pen: Pen, phase: float) -> None:
    with pen.at((0, 0), 16 * sin(phase * tau)):
        pen.shape("M-20,-19 L20,-19 Q19,6 25,18 L-16,20 Q-21,6 -20,-19Z", GOLD, 3, 1.1)
        for y, end in ((-9, 12), (0, 8), (9, 14)):
            pen.brush([(-12, y), (end, y - 1)], 2.4, INK)


def clips() -> dict[str, Reel | Picture]:
    room = Bounds(-110, -420, 110, -30)
    signs = {
        f"{color}_floor_{state}": render(
            partial(_sign, color=color, done=done), room, density=BROAD
        )
        for color in _FLOORS
        for state, done in (("sign", False), ("done", True))
    }
    return {
        **signs,
        **weapons.clips({"mailbag": weapons.Weapon(_mailbag, (108, 0), (60, 0))}),
        "sticky_note": film_cycle(
            lambda pen, phase: inked(partial(_note, phase=phase))(pen),
            Bounds(-36, -34, 36, 34),
            16,
            4,
        ),
    }
