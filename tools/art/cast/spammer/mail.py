"""What the Spammer delivers. Each is drawn about its own middle."""

from tools.art.cast.spammer.colors import NOSE, SERGE, UNIFORM
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing

TIN_RADIUS = 19


def envelope(pen: Pen) -> None:
    """Air mail, stuffed until it bulges."""
    packet = "M-25,-14 Q0,-20 25,-14 Q28,0 25,14 Q0,20 -25,14 Q-28,0 -25,-14Z"
    with pen.inside(pen.shape(packet, IVORY, 3)), pen.outside(rectangle(-22, -12, 44, 24)):
        for index, x in enumerate(range(-42, 30, 9)):
            dash = [(x, 20), (x + 5, 20), (x + 21, -20), (x + 16, -20)]
            pen.fill(dash, (RED if index % 2 else UNIFORM).base)
    pen.brush("M-23,-12 L0,4 23,-12", 1.3, ends=(0.7, 0.7))
    pen.shape(ellipse(0, 3, 5.5), RED, 1.5, 0.6)


def tin(pen: Pen) -> None:
    """Potted meat, end on."""
    pen.shape(ellipse(0, 0, TIN_RADIUS), STEEL, 3)
    pen.shape(ellipse(0, 0, TIN_RADIUS - 4), SERGE, 0, 0.5)
    pen.shape(ellipse(0, 7, 8, 4.5), NOSE, 1.5, 0.4)
    letter(pen, "MMM", (0, -4), 11, GOLD.base)


def in_hand(thing: Drawing) -> Drawing:
    def draw(pen: Pen) -> None:
        with pen.at((25, -2), 90, 0.9):
            thing(pen)

    return draw


def loose_letter(pen: Pen) -> None:
    pen.shape(rectangle(-10, -7, 20, 14), IVORY, 1.5, 0.6)
    pen.brush("M-9,-6 L0,1 9,-6", 0.8, ends=(0.8, 0.8))
    pen.fill(ellipse(0, 1, 2), RED.base)


def flurry(*letters: tuple[float, float, float]) -> Drawing:
    """Letters in the air, each an x, a y and a turn."""

    def draw(pen: Pen) -> None:
        for x, y, turn in letters:
            with pen.at((x, y), turn):
                loose_letter(pen)

    return draw
