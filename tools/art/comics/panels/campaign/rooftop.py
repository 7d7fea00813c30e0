"""The top of Dr. X's tower, above the clouds."""

from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import sets
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import Point, ellipse
from tools.art.ink.palette import STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import arc

DECK = Tone("#6c4c8c", "#3c2c60", "#c88ca0")


def draw_roof(pen: Pen, tilt: float = 0, along: int = 1500) -> None:
    """Enlarged and raised, so that the floor shows above the caption."""
    with devices.camera(pen, tilt, 1.3), pen.at((0, -50)):
        sets.scenery(pen, "summit", along)


def draw_dish(pen: Pen, foot: Point, scale: float) -> None:
    metal = STEEL.toward(DECK.base, 0.35)
    with pen.at(foot, scale=scale):
        devices.solid(pen, "M-60,0 L-14,-190 14,-190 60,0 34,0 0,-130 -34,0Z", DECK, 9)
        with pen.at((0, -210), 28):
            devices.solid(pen, "M-130,-40 Q0,90 130,-40Z", metal, 22)
            devices.solid(pen, ellipse(0, -40, 130, 28), metal.toward(INK, 0.3), 10)
            pen.stroke("M-80,-40 L0,-130 80,-40", 6, INK, closed=False)
            devices.solid(pen, ellipse(0, -130, 14), TOXIC, 4)
            with pen.at((0, -130)):
                for radius in (44, 80, 116):
                    pen.glow((0, 0), 150, TOXIC.base, 0.3)
                    pen.brush(arc(radius, -135, -45), 11, TOXIC.light)
