"""The Mall: Captcha, who has failed his own test."""

from tools.art.cast.captcha import acts
from tools.art.cast.captcha.figure import CAPTCHA
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import sets, words
from tools.art.ink.color import WHITE
from tools.art.ink.palette import GOLD, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor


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
