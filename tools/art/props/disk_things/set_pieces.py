"""The box that turns gravity off, the brace that falls with a loop, and the Double's mirror."""

from functools import partial
from random import Random

from tools.art.cast.double.head import CYAN, GLASS, MAGENTA, SHELL
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle, rotated, rounded, star
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import GOLD, IVORY, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.disk_things.parts import POINTER, window
from tools.art.props.effects.materials import BLUE, footprint
from tools.art.props.glitches import closing_brace
from tools.art.sheet import Reel

_PANE = ellipse(0, -216, 84, 132)


def _preferences(pen: Pen, ticked: bool, pointer: tuple[int, int]) -> None:
    window(pen, Bounds(-110, -132, 110, 0), "", BLUE)
    inscribe(pen, "Preferences", (-101, -118), 15, room=(170, 14), face="reading", align="left")
    for row, label in enumerate(("Enemies", "Gravity", "Mercy")):
        y = -88 + 32 * row
        pen.shape(rectangle(-94, y - 11, 22, 22), IVORY, 0, 0.9)
        inscribe(pen, label, (-60, y), 23, INK, room=(160, 18), face="reading", align="left")
        if not row or (row == 1 and ticked):
            pen.stroke([(-90, y), (-84, y + 7), (-70, y - 14)], 5, TOXIC.shadow, closed=False)
    # Mirrored, to keep to the left of the words, which the game writes over the picture.
    with pen.at(pointer, stretch=(-1, 1)):
        pen.shape(POINTER, MAGENTA, 4, 1.3)


def _mirror(pen: Pen, shattered: float | None) -> None:
    """Something in it is watching."""
    with pen.at((0, -40)):
        footprint(pen, -80, 80)
        pen.shape("M-80,0 L-62,-26 -20,-36 -14,-90 14,-90 20,-36 62,-26 80,0Z", SHELL, 6, 1.2)
        for turn in range(-180, 1, 20):
            x, y = rotated((1, 0), turn)
            pen.shape(ellipse(x * 106, y * 156 - 216, 9), TOXIC if turn % 40 else MAGENTA, 2, 0.8)
        pen.shape(ellipse(0, -216, 98, 146), SHELL, 6, 1.3)
        pen.shape(_PANE, GLASS, 0, 0.9)
        pen.shape(rounded(-44, -76, 88, 24, 4), GOLD, 3, 0.8)
        letter(pen, "MIRROR 1", (0, -64), 17, INK)
        if shattered is None:
            _reflection(pen)
        else:
            _shards(pen, shattered)


def _reflection(pen: Pen) -> None:
    with pen.inside(_PANE):
        pen.fill(_PANE, linear((0, -348), (0, -84), (0, CYAN.light), (1, CYAN.shadow)))
        pen.fill(rounded(-34, -290, 68, 70, 4), GLASS.base, 0.8)
        pen.fill("M-66,-204 L66,-204 24,-84 -24,-84Z", GLASS.base, 0.8)
        for way in (-1, 1):
            pen.fill(
                [(way * 24, -274), (way * 5, -264), (way * 5, -252), (way * 24, -256)], TOXIC.base
            )
        for left, width in ((30, 26), (66, 8)):
            pen.fill(
                [(left, -350), (left + width, -350), (left + width - 150, -80), (left - 150, -80)],
                WHITE,
                0.35,
            )


def _shards(pen: Pen, flown: float) -> None:
    chance = Random("shards")
    with pen.inside(_PANE), pen.outside(star(0, -216, 170, 72, 9, 8)):
        pen.fill(_PANE, CYAN.shadow)
    for turn in range(0, 360, 24) if flown < 1 else ():
        x, y = rotated((chance.uniform(30, 70) * (0.7 + 1.7 * flown), 0), turn)
        with pen.at((x, y - 216 + 70 * flown**2), turn + 200 * flown, 1.1 - flown / 2):
            pen.shape("M-16,10 L2,-24 16,6Z", CYAN, 4, 0.7)


def clips() -> dict[str, Reel | Picture]:
    def preferences(ticked: bool, x: int, y: int) -> Picture:
        sketch = partial(_preferences, ticked=ticked, pointer=(x, y))
        return render(sketch, Bounds(-176, -138, 116, 76), density=BROAD)

    def mirror(shattered: float | None) -> Picture:
        return render(
            partial(_mirror, shattered=shattered), Bounds(-190, -430, 190, 0), density=BROAD
        )

    waiting, clicked = preferences(True, -120, -4), preferences(False, -82, -56)
    nearing = [preferences(True, *at) for at in ((-104, -34), (-82, -56))]
    return {
        "preferences": waiting,
        "preferences_changing": Reel([waiting, *nearing, nearing[-1], clicked], 40),
        "preferences_changed": preferences(False, -120, -4),
        "falling_brace": render(closing_brace, Bounds(-70, -330, 70, 10), density=BROAD),
        "mirror": mirror(None),
        "mirror_shattering": Reel([mirror(flown) for flown in (0, 0.35, 0.7)], 18),
        "mirror_shattered": mirror(1),
    }
