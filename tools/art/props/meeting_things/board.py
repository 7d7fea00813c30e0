"""The board table, those who sit behind it, and their slide."""

from functools import partial
from typing import NamedTuple

from tools.art.cast.zombies import intern, intern_acts, manager, manager_acts
from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, NIGHT, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import SHADE
from tools.art.props.entrances.parts import entrance, x_mark
from tools.art.props.offices_things.supplies import SLATE, WATER, paper
from tools.art.reactions.body import Body, Reach
from tools.art.rig.actor import Actor
from tools.art.rig.character import Character
from tools.art.rig.pose import Pose, Trail
from tools.art.scenery.workshop import moved
from tools.art.sheet import Reel

MAHOGANY = Tone("#8c3c30", "#481c28", "#d08058")
HIDE = Tone("#702038", "#38142c", "#b84858")
FAR_EDGE, NEAR_EDGE, FOOT = -130, -102, -36
HALF_PLACE = 90
"""Of the table's length, for one who sits at it."""
_SCALE = 0.9
_ABOVE_THE_TABLE = Bounds(-100, -330, 120, FAR_EDGE + 8)
_RISES_BY = 44


class _Member(NamedTuple):
    character: Character
    body: Body
    head: float
    """Its height, as he sits."""


_MEMBERS = {
    "manager": _Member(manager.MANAGER, manager_acts.BODY, -204),
    "intern": _Member(intern.INTERN, intern_acts.BODY, -182),
}


def _figure(member: _Member, pose: Pose, rise: float, *, woken: bool) -> Picture:
    def draw(pen: Pen) -> None:
        head = member.head - rise
        with pen.layer():
            Actor(member.character, pose, (8, head), _SCALE).draw(pen, "#88c0ff")
            if woken:
                gloom = (0, "#101858", 0.7), (0.6, "#18386c", 0.5), (1, TOXIC.shadow, 0.5)
                pen.wash(linear((0, head - 40), (0, FAR_EDGE), *gloom))
            else:
                pen.wash(linear((0, head), (0, FAR_EDGE), (0, NIGHT, 0.2), (1, NIGHT, 0.5)))
        for x in (10, 25) if woken else ():
            pen.glow((x, head - 2), 22, TOXIC.base, 0.9, blend="SrcOver")
            pen.fill(ellipse(x, head - 2, 5, 5.6), TOXIC.light)

    return render(draw, _ABOVE_THE_TABLE, density=BROAD)


def _member(name: str, member: _Member) -> dict[str, Reel | Picture]:
    key, woken = member.body.key, partial(_figure, member, woken=True)
    at_rest = Reach(60, 0.8, "relaxed"), Reach(42, 0.9, "relaxed")
    seated = key((0, 8, 4), "blank", at_rest)
    stooping = key((18, 14, 0), "blank", at_rest)

    def looming(sway: float) -> Pose:
        arms = Reach(-14 - sway, 1, "open", 40), Reach(-34 + sway, 1, "open", 40)
        return key((sway / 2, 2, 0), "blank", arms, trail=Trail(sway / 20, lift=0.5))

    staring, pushing = woken(seated, 0), woken(stooping, 16)
    swaying = [woken(looming(sway), _RISES_BY) for sway in (-7, 7)]
    coming_up = [moved(swaying[0], (0, drop)) for drop in (14, 8, 3)]
    going_down = [moved(pushing, (0, drop)) for drop in (0, 14, 36, 60)]
    return {
        f"{name}_seated": _figure(member, seated, 0, woken=False),
        f"{name}_rising": Reel([staring] * 3 + [moved(pushing, (0, 6)), pushing, *coming_up], 56),
        f"{name}_risen": Reel(swaying, 50),
        f"{name}_ducking": Reel(going_down, 16),
    }


def _chair(pen: Pen) -> None:
    back = "M-58,-120 L-62,-218 Q-62,-252 -14,-254 Q34,-252 34,-218 L30,-120Z"
    with pen.inside(pen.shape(back, HIDE, 10, 1.2)):
        pen.stroke(back, 7, GOLD.shadow, 0.8)
        for y in range(-228, -130, 24):
            for x in (-38, -14, 10):
                pen.fill(ellipse(x, y, 2.2), HIDE.shadow)


def _top(pen: Pen, outline: str) -> None:
    sheen = (0, MAHOGANY.shadow), (0.55, MAHOGANY.light), (1, MAHOGANY.base)
    pen.fill(outline, linear((0, FAR_EDGE), (0, NEAR_EDGE), *sheen))


def _table(pen: Pen) -> None:
    left, width = -HALF_PLACE - 1, 2 * HALF_PLACE + 2
    pen.fill(
        rectangle(left + 1, FOOT, width - 2, 22),
        linear((0, FOOT), (0, FOOT + 22), (0, SHADE, 0.7), (1, SHADE, 0)),
    )
    pen.fill(rectangle(left, NEAR_EDGE, width, FOOT - NEAR_EDGE), "#301424")
    pen.shape(rectangle(-76, -80, 152, 36), MAHOGANY.toward(NIGHT, 0.55), 3, 0.6)
    x_mark(pen, (0, -62), 9, GOLD.toward(NIGHT, 0.45))
    _top(pen, f"M{left},{FAR_EDGE} L{-left},{FAR_EDGE} {-left},{NEAR_EDGE} {left},{NEAR_EDGE}Z")
    for y, height, color in (
        (FAR_EDGE - 1, 2, INK),
        (NEAR_EDGE, 12, MAHOGANY.shadow),
        (NEAR_EDGE, 2, GOLD.base),
        (-90, 2, INK),
    ):
        pen.fill(rectangle(left, y, width, height), color)
    pen.glow((0, -112), 60, TOXIC.shadow, 0.6, flatten=0.2)
    pen.shape(rounded(-27, -148, 54, 34, 3), SLATE.toward(NIGHT, 0.35), 3, 0.9)
    x_mark(pen, (0, -131), 7)
    pen.shape(rounded(42, -128, 13, 16, 2), IVORY, 3, 0.7)
    with pen.at((-54, -114), stretch=(1.2, 0.5)):
        paper(pen, (0, 0), 10)


def _table_end(pen: Pen) -> None:
    pen.fill(f"M0,{NEAR_EDGE} L-40,{NEAR_EDGE} -34,{FOOT} 0,{FOOT}Z", "#301424")
    pen.shape(f"M0,{NEAR_EDGE} L-74,-114 Q-78,-90 0,-89Z", MAHOGANY.toward(NIGHT, 0.4), 0, 0.8)
    end = f"M0,{FAR_EDGE} C-98,{FAR_EDGE} -98,{NEAR_EDGE} 0,{NEAR_EDGE}"
    _top(pen, end + "Z")
    pen.stroke(end, 2, GOLD.shadow, closed=False)


def _jug(pen: Pen) -> None:
    pen.shape("M-9,-146 L12,-148 8,-138 Q16,-114 6,-113 L-6,-113 Q-16,-114 -7,-138Z", WATER, 3, 0.7)


def _minutes(pen: Pen, amount: float) -> None:
    """They are thrown up by whoever comes from under the table."""
    for way in (-1.3, -0.5, 0.9):
        with pen.at(
            (way * 50 * amount, -111 - 70 * amount / abs(way) ** 0.5),
            stretch=(1, 0.4 + 0.6 * amount),
        ):
            paper(pen, (0, 0), way * 60 * amount)


def _slide(pen: Pen, title: str, words: str, ground: str, ink: str) -> None:
    pen.shape(rounded(-128, -496, 256, 184, 5), CHARCOAL, 3, 1.2)
    pen.fill(rectangle(-120, -488, 240, 168), ground)
    inscribe(pen, title, (0, -462), 24, ink, room=(224, 18), face="reading")
    inscribe(pen, words, (0, -386), 80, ink, room=(216, 100))


def clips() -> dict[str, Reel | Picture]:
    screen, mouth = Bounds(-134, -502, 134, -306), Bounds(-70, -330, 70, FAR_EDGE)
    usual = partial(
        _slide,
        title="Item 1 of 4,096",
        words="WHY SO MANY MEETINGS?",
        ground="#e8dcc8",
        ink="#284098",
    )
    yours = partial(_slide, title="Next item:", words="YOU.", ground=RED.shadow, ink=WHITE)
    return {
        **{k: v for name, member in _MEMBERS.items() for k, v in _member(name, member).items()},
        "board_chair": render(_chair, Bounds(-70, -262, 42, -116), density=BROAD),
        "board_table": render(_table, Bounds(-HALF_PLACE - 1, -154, HALF_PLACE + 1, -12)),
        "board_table_end": render(_table_end, Bounds(-82, -134, 0, -30)),
        "agenda": render(usual, screen, density=BROAD),
        "agenda_you": render(yours, screen, density=BROAD),
        **entrance("under_the_table", _jug, _minutes, Bounds(-90, -236, 70, -100), mouth, 0),
    }
