"""Ten-X goes shopping, and Captcha fails his own test."""

from tools.art.cast.captcha import acts
from tools.art.cast.captcha.figure import CAPTCHA
from tools.art.cast.ten_x import stance
from tools.art.cast.ten_x.colors import BASS, TREBLE
from tools.art.cast.ten_x.figure import TEN_X
from tools.art.cast.ten_x.keytar import flying_note
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import sets, words
from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor

BASKET = "M-230,-250 L230,-226 180,-84 -180,-84Z"
ABOVE_THE_BASKETS_FLOOR = "M500,0 L1280,0 1280,380 1060,388 1028,534 672,578 600,420Z"
# What he has run into: the clip, its place, size and turn.
WRECKAGE = (
    ("present", (330, 350), 1.2, -28),
    ("beach_ball", (130, 330), 1.1, 0),
    ("mannequin", (330, 560), 1.3, -62),
    ("cake_stand", (1190, 330), 1.1, 34),
)
NOTES = (((560, 290), BASS, -20), ((1100, 110), TREBLE, 14), ((470, 400), TREBLE, -10))


def ahead(pen: Pen) -> None:
    with devices.camera(pen, -4, 1.12):
        sets.scenery(pen, "concourse", 1200)
    sets.spotlight(pen, (860, 280), BASS.base, 0.5)
    devices.speed_lines(pen, 26, WHITE, 0.4)
    for clip, place, scale, turn in WRECKAGE:
        sets.prop(pen, "things_mall", clip, place, scale, turn)
    devices.contact_shadow(pen, (840, 650), 270)
    with pen.at((860, 640), -7):
        pen.fill(BASKET, INK, 0.55)
    with pen.inside(ABOVE_THE_BASKETS_FLOOR):
        Actor(TEN_X, stance.soloing()[0], (830, 150), 2.4).draw(pen, GOLD.light)
    with pen.at((860, 640), -7):
        _trolley(pen)
    for place, tone, turn in NOTES:
        with pen.at(place, scale=2.4):
            flying_note((0, 0), tone, 1, turn)(pen)
    words.balloon(pen, "YOU'LL NEVER CATCH ME!\nI'M AGILE!", (400, 110), (730, 170), 38)


def _trolley(pen: Pen) -> None:
    with pen.inside(BASKET):
        for width, color in ((9, INK), (4, STEEL.base)):
            for x in range(-230, 231, 38):
                pen.stroke([(x, -260), (x * 0.78, -80)], width, color)
            for y in (-190, -138):
                pen.stroke([(-230, y - 6), (230, y + 6)], width, color)
    for width, color in ((19, INK), (11, STEEL.base)):
        pen.stroke(BASKET, width, color)
        pen.stroke("M-290,-290 L-240,-280 -180,-84 -200,-44 190,-44", width, color, closed=False)
    devices.solid(pen, rounded(-326, -308, 62, 32, 14), RED)
    for x in (-160, 160):
        devices.solid(pen, ellipse(x, -22, 34), CHARCOAL)
        devices.solid(pen, ellipse(x, -22, 13), STEEL, 4)
    words.sign(pen, "10 ITEMS\nOR FEWER", (0, -160), 2, 30, RED, ink=WHITE)


def beaten(pen: Pen) -> None:
    with devices.camera(pen, 3, 1.09):
        sets.scenery(pen, "department_store", sets.LAST_SCREEN)
    sets.spotlight(pen, (320, 300), GOLD.base)
    with words.screen(pen, (980, 330), (400, 220), 4):
        words.listing(
            pen, (-172, -60), 36,
            ("> verify captcha", TOXIC.base), ("0 of 9 correct", WHITE),
            ("Probably a robot", RED.light),
        )  # fmt: skip
    slumped = acts.dumbfounded()[0].but(in_front=())
    chief = Actor(CAPTCHA, slumped, (370, 240), 2.3)
    devices.contact_shadow(pen, chief.locate((0, 0)), 220)
    chief.draw(pen, GOLD.light)
    sets.stars(pen, (360, 110), 124)
    words.balloon(pen, "BEEP?", (620, 110), (470, 250), 34)
