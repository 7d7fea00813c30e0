"""Each stage's scenery with its boss, who keeps to the middle third for a narrow frame."""

from collections.abc import Callable

from tools.art.cast.brute_force.figure import brute_force
from tools.art.cast.brute_force.stance import FLEX
from tools.art.cast.captain_torrent import stance as captain_stance
from tools.art.cast.captain_torrent.figure import captain
from tools.art.cast.captcha.acts import READY
from tools.art.cast.captcha.figure import CAPTCHA
from tools.art.cast.core_dump import stance as core_dump_stance
from tools.art.cast.core_dump.figure import core_dump
from tools.art.cast.double import stance as double_stance
from tools.art.cast.double.figure import DOUBLE
from tools.art.cast.double.head import MAGENTA
from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.race_condition import stance as twin_stance
from tools.art.cast.race_condition.figure import sprinter
from tools.art.cast.race_condition.kit import CONDITION, RACE
from tools.art.cast.road_hog import afoot
from tools.art.cast.road_hog.figure import ROAD_HOG
from tools.art.cast.root import presence
from tools.art.cast.root.cables import GLOW
from tools.art.cast.root.figure import ROOT
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import rooftop, sets
from tools.art.comics.panels.defeat import CACKLING
from tools.art.ink.color import Color
from tools.art.ink.palette import GOLD, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor


def _pose_for_the_camera(pen: Pen, light: Color, *bosses: Actor) -> None:
    pen.glow(devices.CENTRE, 480, light, 0.55)
    devices.rays(pen, devices.CENTRE, light, 0.14)
    devices.vignette(pen, devices.CENTRE, 0.4)
    for boss in bosses:
        devices.contact_shadow(pen, boss.locate((0, 0)), 170)
        boss.draw(pen, light)


def _neighborhood(pen: Pen) -> None:
    sets.scenery(pen, "park", 1240)
    _pose_for_the_camera(pen, GOLD.base, Actor(brute_force(FLEX), FLEX, (660, 240), 1.9))


def _roadworks(pen: Pen) -> None:
    sets.scenery(pen, "roadworks", 0)
    pose = core_dump_stance.standing()[0]
    _pose_for_the_camera(pen, GOLD.base, Actor(core_dump(pose), pose, (630, 240), 2.2))


def _train(pen: Pen) -> None:
    sets.scenery(pen, "train_country", 0)
    race = Actor(sprinter(RACE), twin_stance.LIMBER, (548, 220), 2.2, mirrored=True)
    condition = Actor(sprinter(CONDITION), twin_stance.LIMBER, (732, 220), 2.2)
    _pose_for_the_camera(pen, "#90b0ff", race, condition)


def _offices(pen: Pen) -> None:
    sets.scenery(pen, "server_room", 1240)
    _pose_for_the_camera(pen, GLOW.base, Actor(ROOT, presence.gloating()[0], (630, 230), 2))


def _tower(pen: Pen) -> None:
    rooftop.draw_roof(pen)
    rooftop.draw_dish(pen, (1040, 610), 1.05)
    _pose_for_the_camera(pen, TOXIC.base, Actor(DR_X, CACKLING, (610, 220), 2.4))


def _mall(pen: Pen) -> None:
    sets.scenery(pen, "concourse", 1100)
    _pose_for_the_camera(pen, GOLD.base, Actor(CAPTCHA, READY, (660, 230), 2.1))


def _highway(pen: Pen) -> None:
    sets.scenery(pen, "fibre", 300)
    _pose_for_the_camera(pen, "#60c8ff", Actor(ROAD_HOG, afoot.gloating()[0], (640, 250), 2.2))


def _docks(pen: Pen) -> None:
    sets.scenery(pen, "quayside", 1200)
    pose = captain_stance.laughing()[0]
    _pose_for_the_camera(pen, GOLD.base, Actor(captain(pose), pose, (610, 240), 2))


def _disk(pen: Pen) -> None:
    sets.scenery(pen, "memory_lane", 1200)
    double = Actor(DOUBLE, double_stance.laughing()[0], (650, 210), 2.1)
    _pose_for_the_camera(pen, MAGENTA.base, double)


_BY_STAGE = (_neighborhood, _roadworks, _train, _offices, _tower, _mall, _highway, _docks, _disk)
POSTCARDS: dict[str, Callable[[Pen], None]] = {
    f"stage_{number}": draw for number, draw in enumerate(_BY_STAGE, 1)
}
