"""What the campaign's panels are staged with: the game's own sceneries, weather and light."""

from random import Random

from tools.art.cast.dr_x.pilot import Machine, Piloted
from tools.art.comics.panels import devices
from tools.art.comics.panels.devices import HEIGHT, WIDTH
from tools.art.ink.color import INK, Color
from tools.art.ink.geometry import Point, rectangle, vector
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.rig.finish import finished
from tools.art.rig.sprite import ink_scale
from tools.art.scenery.stage import Stage, baked, first_drawing

SECTION_LENGTH = 5000
LAST_SCREEN = SECTION_LENGTH - WIDTH


def scenery(pen: Pen, name: str, camera_x: int, rise: int = 0) -> None:
    """One screen of a baked setting, without what passes in front of the fighters."""
    # Pieces that abut would show seams if each were tilted by itself.
    stage = Stage(baked(name), SECTION_LENGTH)
    screen = Bounds(0, 0, WIDTH, HEIGHT)

    def draw(own: Pen) -> None:
        stage.draw_back(own.canvas, camera_x, 0, rise)

    render(draw, screen, oversample=1, density=BROAD).paste(pen)


def spotlight(pen: Pen, centre: Point, color: Color, strength: float = 0.6) -> None:
    """Light the set behind a figure, and let the rest of it fall away."""
    pen.glow(centre, 560, color, strength)
    devices.rays(pen, centre, color, strength / 4, count=14)
    devices.halftone(pen, devices.away_from(centre, 340, 1200), INK, 0.35)
    devices.vignette(pen, centre, 0.35)


def rain(pen: Pen) -> None:
    chance = Random(2)
    for _ in range(70):
        top = vector(chance.uniform(0, WIDTH + 40), chance.uniform(-60, HEIGHT))
        pen.brush([top, top + vector(-0.3, 1) * chance.uniform(50, 110)], 2.2, "#d0ecff", 0.4)


def stars(pen: Pen, centre: Point, radius: float) -> None:
    """What a beaten boss sees."""
    with pen.at(centre, -8):
        for turn, size in ((310, 16), (70, 20), (190, 24)):
            devices.orbiting_star(pen, radius, 0.26, turn, size)


def machine(
    pen: Pen, kind: Machine[Piloted], pose: Piloted, foot: Point, scale: float, rim: Color
) -> None:
    """One of Dr. X's machines, inked as finely as an `Actor` of that scale."""
    ink = ink_scale(scale)
    with pen.at(foot, stretch=(ink, ink)):
        own = Pen(pen.canvas)
        with own.at((0, 0), scale=scale / ink):
            for smear in pose.behind:
                smear(own)
        with finished(own, rim), own.at((0, 0), scale=scale / ink):
            kind.draw(own, pose)


def prop(pen: Pen, sheet: str, clip: str, place: Point, scale: float = 1, turn: float = 0) -> None:
    """The first drawing of a baked clip. It is sharp up to a scale of about 1.5."""
    with pen.at(place, turn):
        first_drawing(sheet, clip).paste(pen, scale=scale)


def glitches(pen: Pen, centre: Point, spread: Point, count: int, *colors: Color) -> None:
    """Loose pixels."""
    chance = Random(count)
    for _ in range(count):
        x, y = (chance.gauss(at, each) // 8 * 8 for at, each in zip(centre, spread, strict=True))
        size = chance.choice((8, 8, 16, 24))
        block = rectangle(x, y, size * chance.choice((1, 1, 3)), size)
        pen.fill(block, chance.choice(colors), chance.uniform(0.45, 0.95))
