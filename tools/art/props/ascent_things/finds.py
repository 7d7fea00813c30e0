"""The Tower's two weapons, and the painting that hides the door of Dr. X's panic room."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props import weapons
from tools.art.props.ascent_things.lift import BRASS
from tools.art.props.ascent_things.race import GLASS
from tools.art.props.effects.materials import TIN, VIOLET, grounded, tube
from tools.art.props.entrances.parts import box, entrance, gloom, rivets, swung, x_mark
from tools.art.props.furniture.wear import sketches_by_state
from tools.art.props.tower_things.fittings import virus
from tools.art.sheet import Reel

_HATCH = Bounds(-48, -196, 48, -4)
_CANVAS = Tone("#58487c", "#302450", "#8070a8")


def _trophy(pen: Pen) -> None:
    """It is held by the stem, with its cup forward."""
    for side in (-1, 1):
        tube(pen, f"M46,{14 * side} C46,{46 * side} 84,{46 * side} 80,{24 * side}", 5, GOLD)
    tube(pen, [(-12, 0), (30, 0)], 9, GOLD)
    pen.shape(rounded(-28, -18, 17, 36, 2), CHARCOAL, 3)
    shine = "M44,-12 Q60,-21 86,-21 L86,-15 Q62,-15 44,-12Z"
    pen.shape("M24,0 C26,-24 60,-27 90,-27 L90,27 C60,27 26,24 24,0Z", GOLD, 7, highlights=[shine])
    pen.shape(rounded(88, -31, 8, 62, 4), GOLD, 2)
    x_mark(pen, (62, 2), 11, VIOLET)


def _test_tube(pen: Pen) -> None:
    glass = pen.shape(rounded(-18, -13, 150, 26, 13), GLASS, 3, 1.1)
    with pen.inside(glass):
        pen.shape(rectangle(34, -14, 104, 28), TOXIC, 7, 0)
        virus(pen, (104, 0), 0.38, 20)
        for x, y in ((50, 4), (64, -3), (78, 5)):
            pen.stroke(ellipse(x, y, 3), 1.2, WHITE)
        pen.brush([(0, -8), (120, -8)], 3.4, WHITE, 0.9)
    pen.shape("M-30,-15 L-10,-12 -10,12 -30,15Z", RED, 4)


def _painting(pen: Pen, damaged: bool) -> None:
    """A door's wheel sticks out from behind it."""
    tube(pen, ellipse(66, -120, 19), 5, RED)
    with pen.at((0, 0), -4 if damaged else -1):
        pen.shape(rectangle(-66, -250, 132, 238), BRASS, 5, 1.3)
        with pen.inside(pen.shape(rectangle(-53, -237, 106, 190), _CANVAS, 0, 0.8)):
            pen.glow((0, -170), 110, GOLD.base, 0.5)
            pen.shape(rectangle(-34, -214, 68, 170), IVORY.toward(_CANVAS.base, 0.3), 6)
            for y in range(-206, -56, 18):
                for x in range(-34 - y % 36, 34, 36):
                    pen.stroke(rectangle(max(x, -34), y, min(36, 34 - x, x + 70), 18), 1, INK, 0.5)
            if damaged:
                pen.shape("M-30,-170 L0,-150 26,-176 18,-130 36,-104 0,-116 -26,-96Z", TIN, 6)
        letter(pen, "JUST A WALL", (0, -34), 16, INK)
        letter(pen, "oil on canvas", (0, -21), 11, INK, face="reading")


def _splinters(pen: Pen) -> None:
    for x, turn in ((-72, 14), (70, -20)):
        with pen.at((x, -10), turn):
            pen.shape(rectangle(-24, -6, 48, 12), BRASS, 3)


def _hatchway(pen: Pen) -> None:
    pen.shape(box(_HATCH, 11, 22), TIN.toward(CHARCOAL.base, 0.5), 5, 1.3)
    gloom(pen, box(_HATCH, 0, 14), "#ff90c0")


def _hatch(pen: Pen, amount: float) -> None:
    with swung(pen, _HATCH.left, amount) as inside:
        pen.shape(box(_HATCH, 0, 14), LEATHER if inside else TIN, 6, 1)
        if inside:
            return
        rivets(pen, *((x, y) for x in (-38, 38) for y in range(-180, -10, 32)))
        letter(pen, "DON'T\nPANIC", (0, -160), 20, RED.shadow)
        for turn in (0, 60, 120):
            with pen.at((6, -92), turn):
                tube(pen, [(-20, 0), (20, 0)], 3, STEEL)
        tube(pen, ellipse(6, -92, 21), 5, RED)


def clips() -> dict[str, Reel | Picture]:
    arms = {
        "trophy": weapons.Weapon(_trophy, (94, 0), (44, 0)),
        "test_tube": weapons.Weapon(_test_tube, (130, 0), (52, 0)),
    }
    paintings = {
        name: render(grounded(sketch, -66, 66), Bounds(-102, -262, 102, 20), density=BROAD)
        for name, sketch in sketches_by_state("painting", _painting, _splinters).items()
    }
    return {
        **weapons.clips(arms),
        **paintings,
        **entrance("panic_door", _hatchway, _hatch, Bounds(-116, -214, 66, 14), _HATCH),
    }
