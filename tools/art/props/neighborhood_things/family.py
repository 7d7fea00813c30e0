"""The family on the sofa, who never look away from the television, and what is on it."""

from functools import cache
from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rotated, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import ORANGE, PINK
from tools.art.props.effects.timing import film_cycle
from tools.art.props.fixtures.onlookers.people import PEOPLE
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose
from tools.art.rig.sprite import paint
from tools.art.sheet import Reel

_FAMILY = {"dad": "sysadmin", "gran": "granny", "teenager": "student"}
_SIZE, _SCREEN_LIGHT = 1.25, "#78d0ff"
_ROOM = Bounds(-70, -220, 80, 24)
_SCREEN = rounded(-80, -55, 160, 110, 11)

_SITTING = Pose(
    (0, -46),
    near_arm=Arm((12, -62), "grip"),
    far_arm=Arm((32, -54), "relaxed"),
    near_leg=Leg((22, -8)),
    far_leg=Leg((38, -10)),
    lean=-3,
    order=CHIN_OVER_ARM,
)
_FIDGETS = {
    "dad": _SITTING.near_hand(16, -92).but(head_tilt=-6),
    "gran": _SITTING.but(lean=10, bend=10),
    "teenager": _SITTING.far_hand(32, -98).but(lean=6, head_tilt=8),
}
_TICKS = {"dad": 200, "gran": 170, "teenager": 230}


def _viewer(name: str) -> dict[str, Reel]:
    character = PEOPLE[_FAMILY[name]].character

    @cache
    def drawn(pose: Pose) -> Picture:
        return render(
            lambda pen: paint(pen, character, pose, scale=_SIZE, rim=_SCREEN_LIGHT),
            _ROOM,
            density=BROAD,
        )

    blink = _SITTING.but(expression="blink")
    watching = [*[_SITTING] * 8, blink, *[_SITTING] * 5, *[_FIDGETS[name]] * 6]
    laugh = _SITTING.far_hand(42, -112, hand="point").but(expression="laugh", head_tilt=-8)
    laughing = [laugh, laugh.but(lean=-10, head_tilt=-18)]
    return {
        name: Reel(list(map(drawn, watching)), _TICKS[name]),
        f"{name}_laughs": Reel(list(map(drawn, laughing)), _TICKS[name] // 10),
    }


def _buffering(pen: Pen, phase: float) -> None:
    """It is drawn over the screen's own blue."""
    for dot in range(8):
        age = (phase - dot / 8) % 1
        x, y = rotated((0, -33), dot * 45)
        pen.fill(ellipse(x, y, 8 - 5 * age), WHITE if age < 0.4 else "#183c90")
    letter(pen, "99%", (0, 0), 21, ink=1.6)


def _cat_video(pen: Pen, phase: float) -> None:
    pen.fill(_SCREEN, linear((0, -55), (0, 55), (0, PINK.base), (1, GOLD.base)))
    with pen.inside(_SCREEN), pen.at((0, 10), 14 * sin(phase * tau)):
        pen.shape(ellipse(0, 50, 30), ORANGE, 5)
        pen.shape(
            "M-36,0 L-36,-48 -14,-30 14,-30 36,-48 36,0 Q34,28 0,28 Q-34,28 -36,0Z", ORANGE, 5
        )
        for side in (-1, 1):
            pen.shape(ellipse(side * 15, -7, 9, 10), Tone.flat(WHITE), 0, 0.7)
            pen.fill(ellipse(side * 14, -6, 5.5, 7), INK)
            pen.brush(f"M0,8 Q{side * 5},20 {side * 12},12", 2)
            pen.brush([(side * 22, 10), (side * 52, 6)], 1.6)
        pen.fill("M-4,5 L4,5 0,10Z", PINK.shadow)


def clips() -> dict[str, Reel]:
    screen = Bounds(-82, -56, 82, 56)
    return {
        **{clip: reel for name in _FAMILY for clip, reel in _viewer(name).items()},
        "buffering": film_cycle(_buffering, screen, 48, 6, BROAD),
        "cat_video": film_cycle(_cat_video, screen, 32, 8, BROAD),
    }
