"""Captain Torrent takes Ten-X aboard as freight, and goes down with his downloads."""

from tools.art.cast.captain_torrent import reactions, stance
from tools.art.cast.captain_torrent.figure import captain
from tools.art.cast.captain_torrent.head import SURF
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import sets, words
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import GOLD, NIGHT, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor

CONTAINER = Tone("#209c98", "#14586c", "#70dcc8")
SWELL_PITCH = 160


def ahead(pen: Pen) -> None:
    with devices.camera(pen, 3, 1.1):
        sets.scenery(pen, "container_yard", 1200)
    sets.spotlight(pen, (920, 300), "#ffb060", 0.55)
    with pen.at((250, -20), -6):
        for width, color in ((11, INK), (5, STEEL.base)):
            pen.stroke("M0,0 L0,170 -84,250", width, color, closed=False)
            pen.stroke([(0, 170), (84, 250)], width, color)
        devices.solid(pen, ellipse(0, 160, 24), GOLD)
        sets.prop(pen, "things_docks", "outsourcing_crate", (0, 520), 1.5)
    laughing = stance.laughing()[0]
    Actor(captain(laughing), laughing, (1010, 290), 3.1, mirrored=True).draw(pen, GOLD.light)
    words.balloon(pen, "YO HO HO, AND A\nBOTTLE OF RAM!", (620, 100), (860, 250), 36)
    words.balloon(pen, "IS THIS\nFIRST CLASS?", (560, 330), (410, 350), 24)


def beaten(pen: Pen) -> None:
    with devices.camera(pen, 6, 1.18):
        sets.scenery(pen, "ship_deck", 600)
    sets.spotlight(pen, (330, 320), SURF.shadow, 0.6)
    with pen.at((990, 440), 13):
        _container(pen)
        sets.prop(pen, "things_docks", "crab", (110, -142), 1.7)
    slumped = reactions.dizzy()[0].but(in_front=())
    Actor(captain(slumped), slumped, (290, 270), 2.2).draw(pen, GOLD.light)
    sets.stars(pen, (286, 130), 130)
    _swell(pen, 548, 0, SURF.toward(NIGHT, 0.35))
    sets.prop(pen, "things_docks", "cod", (690, 540), 1.4, -52)
    sets.prop(pen, "things_docks", "duck", (96, 560), 1.6, -8)
    _swell(pen, 610, SWELL_PITCH // 2, SURF.toward(NIGHT, 0.55))
    words.balloon(pen, "ARR... WE BE\nSYNCING!", (560, 96), (420, 240), 28)


def _container(pen: Pen) -> None:
    with pen.inside(devices.solid(pen, rectangle(-240, -140, 480, 280), CONTAINER, 14)):
        for x in range(-216, 230, 32):
            pen.fill(rectangle(x, -120, 12, 240), CONTAINER.shadow, 0.7)
    words.sign(pen, "SEEDERS: 0\nTIME LEFT: 9 YEARS", (0, -30), 0, 36, ink=RED.shadow, listed=True)


def _swell(pen: Pen, level: int, shift: int, water: Tone) -> None:
    crests = " ".join(
        f"Q{x + SWELL_PITCH * 0.6},{level + 52} {x + SWELL_PITCH},{level}"
        for x in range(-SWELL_PITCH - shift, devices.WIDTH, SWELL_PITCH)
    )
    surface = f"M{-SWELL_PITCH - shift},{level} {crests}"
    with pen.inside(devices.solid(pen, f"{surface} L1500,760 -300,760Z", water, 0)):
        pen.stroke(surface, 18, WHITE, 0.8, closed=False)
