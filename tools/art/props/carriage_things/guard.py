"""The train's guard, tied up in a mail sack until someone breaks it open."""

from dataclasses import replace
from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import WOOD, footprint, inked, tube
from tools.art.props.effects.timing import film_cycle
from tools.art.props.fixtures.onlookers.acting import performance
from tools.art.props.fixtures.onlookers.people import PEOPLE
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import paint
from tools.art.settings.train_inside.passengers import head
from tools.art.sheet import Reel

_LOOKS_LIKE = "janitor"
_SACKING = Tone("#ecd4a0", "#b08868", "#fff4d0")
_ROOM = Bounds(-80, -230, 80, 20)
_FREE_SCALE = 1.1


def _sack(pen: Pen, ropes: tuple[int, ...]) -> None:
    sack = "M-16,-104 Q-40,-90 -38,-40 Q-48,-2 -28,-1 L28,-1 Q48,-3 39,-40 Q40,-90 16,-104Z"
    pen.shape(sack, _SACKING, 9, 1.4)
    head(pen, _LOOKS_LIKE, "gasp", (0, -126), 0.52)
    pen.shape("M-18,-98 L-28,-112 -10,-106 0,-110 10,-105 28,-112 18,-98Z", _SACKING, 3, 1)
    for y in ropes:
        tube(pen, f"M-38,{y} Q0,{y + 12} 39,{y - 3}", 5, WOOD)
    with pen.at((0, -44), -8):
        pen.shape(rounded(-31, -15, 62, 30, 3), IVORY, 0, 0.8)
        letter(pen, "GUARD", (0, -6), 14, INK)
        letter(pen, "2nd CLASS", (0, 8), 10, RED.shadow)


def _wriggling(pen: Pen, phase: float, ropes: tuple[int, ...]) -> None:
    footprint(pen, -38, 38)
    with pen.at((0, 0), 6 * sin(phase * tau)):
        inked(partial(_sack, ropes=ropes))(pen)


def _freed(pen: Pen, pose: Pose) -> None:
    footprint(pen, -44, 44)
    pen.shape("M-50,0 Q-46,-20 -24,-18 L26,-20 Q48,-18 52,0Z", _SACKING, 5, 1.2)
    with pen.at((0, -4), scale=_FREE_SCALE):
        paint(pen, replace(PEOPLE[_LOOKS_LIKE].character, arm_trim=None), pose)


def clips() -> dict[str, Reel | Picture]:
    poses, ticks = performance(PEOPLE[_LOOKS_LIKE].character.build, 0)["cheer"]
    cheers = [render(partial(_freed, pose=pose), _ROOM, density=BROAD) for pose in poses]
    tight, loose = (partial(_wriggling, ropes=ropes) for ropes in ((-86, -74, -22), (-22,)))
    return {
        "tied_guard": film_cycle(tight, _ROOM, 36, 6, BROAD),
        "tied_guard_damaged": film_cycle(loose, _ROOM, 16, 4, BROAD),
        "tied_guard_broken": Reel(cheers, ticks + 8),
    }
