"""The Road Hog gives Dr. X a lift, and then runs out of road."""

from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.road_hog import aboard, afoot
from tools.art.cast.road_hog.cargo import crate, tyre
from tools.art.cast.road_hog.figure import ROAD_HOG
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import sets, words
from tools.art.comics.panels.defeat import CACKLING
from tools.art.comics.panels.roles import placed
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Point
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.props import hog_van
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.actor import Actor
from tools.art.rig.fumes import plume

MOTORWAY_BLUE = Tone("#3068d0", "#203c90", "#80b0ff")
VAN_AT, VAN_SCALE, WHEELIE = (640, 640), 1.55, -5
SPILT = (((70, 590), -12), ((620, 600), 8), ((720, 612), -20), ((665, 505), 24))

WINDED = afoot.BODY.grounded(
    afoot.BODY.key(
        (-12, 12, -10), "dizzy", (Reach(124, 0.9, "relaxed"), Reach(16, 0.85, "relaxed", 40)),
        (Kick(2, 0.95), Kick(-14, 0.9)), head_size=1.2,
    )
)  # fmt: skip


def ahead(pen: Pen) -> None:
    with devices.camera(pen, -4, 1.12):
        sets.scenery(pen, "fibre", 300)
    sets.spotlight(pen, (700, 340), "#60c8ff", 0.45)
    devices.speed_lines(pen, 40, WHITE, 0.45)
    devices.contact_shadow(pen, (620, 650), 520)
    with pen.at(VAN_AT, WHEELIE):
        with pen.at((0, 0), stretch=(VAN_SCALE, VAN_SCALE)):
            for exhaust in ((-290, -50), (-276, -350)):
                plume(exhaust, 184, 170, 0.3, hog_van.SOOT)(pen)
            hog_van.draw_van(pen)
            for axle in hog_van.AXLES.values():
                with pen.at(axle):
                    tyre(pen, 46, 20, GOLD)
            with pen.inside(hog_van.WINDOW):
                Actor(DR_X, CACKLING, (158, -226), 0.8).draw(pen, GOLD.light)
        hog = Actor(ROAD_HOG, aboard.driving()[0], (0, 0), VAN_SCALE * 1.1)
        placed(hog, (0, -aboard.FLOOR), (-10, -aboard.FLOOR * VAN_SCALE)).draw(pen, GOLD.light)
    words.balloon(pen, "EVERY LANE\nIS MY LANE!", (330, 88), (540, 230), 34)
    devices.sound(pen, "HONK!", (1090, 150), 10, 92, GOLD)


def beaten(pen: Pen) -> None:
    with devices.camera(pen, 3, 1.09):
        sets.scenery(pen, "flyover", 300)
    words.sign(pen, "THIS LINK\nIS BROKEN", (1000, 110), 9, 42, MOTORWAY_BLUE, post=300, ink=WHITE)
    with pen.at((930, 450), 8, stretch=(0.95, 0.95)):
        plume((250, -10), -100, 220, 0.4, hog_van.SOOT)(pen)
        hog_van.draw_wreck(pen)
    sets.spotlight(pen, (330, 320), "#ff90a0", 0.45)
    hog = Actor(ROAD_HOG, WINDED, (300, 290), 2.5)
    devices.contact_shadow(pen, hog.locate((20, 0)), 280)
    hog.draw(pen, GOLD.light)
    for place, turn in SPILT:
        _crate(pen, place, turn)
    sets.stars(pen, (296, 160), 130)
    words.balloon(pen, "BUFFER...\nING...", (570, 110), (450, 240), 30)


def _crate(pen: Pen, place: Point, turn: float) -> None:
    with pen.at(place, turn, stretch=(1.5, 1.5)):
        crate(pen)
