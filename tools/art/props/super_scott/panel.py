"""The cut-in: his face, his fist and the name of the move, on a slanted strip."""

from random import Random

from tools.art.cast.scott.figure import SCOTT
from tools.art.cast.scott.stance import GUARD
from tools.art.cast.scott.story.keys import bent, fist, key
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, rotated, rounded, shifted, vector
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.emblems import SUNLIT, SUNSET
from tools.art.props.super_scott.graph import BRANCH_COLORS, DEEP, LIGHT, branch, commit
from tools.art.rig.actor import Actor

WIDTH, HEIGHT = 1280, 240
_STRIP = "M-20,40 L1300,8 1300,200 -20,232Z"
_ABOVE_ITS_FOOT = "M-20,0 L1300,0 1300,200 -20,232Z"
_SLANT = -1.4
_FACE = (222, 128)


def _backdrop(pen: Pen) -> None:
    pen.fill(_STRIP, linear((0, 0), (WIDTH, 0), (0.1, LIGHT.shadow), (0.5, "#2446b4"), (1, DEEP)))
    for column in range(52):
        for row in range(18):
            x, y = column * 14 + row % 2 * 7, row * 14
            pen.fill(ellipse(x, y, 5.5 * (1 - column / 52)), LIGHT.base, 0.5)
    chance = Random(1)
    for _ in range(46):
        way = rotated((1, 0), chance.uniform(-11, 9))
        start = chance.uniform(240, 800)
        line = [vector(*_FACE) + way * reach for reach in (start, start + 520)]
        pen.brush(line, chance.uniform(2, 6), LIGHT.base, 0.4)


def _history(pen: Pen) -> None:
    """A tidy graph, about to be overwritten."""
    main, side = BRANCH_COLORS[0], BRANCH_COLORS[2]
    branch(pen, "M130,62 Q160,62 172,52 Q184,42 210,42 L420,42", side)
    branch(pen, "M4,62 L420,62", main)
    for place, color in (((130, 62), main), ((236, 42), side), ((300, 62), main)):
        commit(pen, place, 9, color)


def _title(pen: Pen) -> None:
    inscribe(
        pen, "FORCE PUSH", (0, -22), 124, SUNLIT,
        room=(720, 90), ink=5, fade_to=SUNSET, shadow=RED.base,
    )  # fmt: skip
    _history(pen)
    prompt = rounded(-290, 42, 282, 38, 7)
    pen.fill(prompt, INK)
    pen.stroke(prompt, 2.5, LIGHT.base)
    letter(pen, "> git push --force", (-274, 60), 30, TOXIC.base, face="reading", align="left")


def _draw(pen: Pen) -> None:
    with pen.inside(_STRIP):
        _backdrop(pen)
    for width, color in ((14, INK), (6, WHITE)):
        pen.stroke(_STRIP, width, color)
    pose = key(
        (0, -80),
        (16, 8, 4),
        (bent(150, 60), fist(84, -152, size=1.5, wrist=-22)),
        (GUARD.near_leg, GUARD.far_leg),
        "shout",
        (0.9, 1, 0.5),
    )
    with pen.inside(shifted(_ABOVE_ITS_FOOT, (0, -6))):
        Actor(SCOTT, pose, _FACE, 3.3).draw(pen, LIGHT.base)
    with pen.at((896, 120), _SLANT):
        _title(pen)


def clips() -> dict[str, Picture]:
    return {"panel": render(_draw, Bounds(0, 0, WIDTH, HEIGHT), density=BROAD)}
