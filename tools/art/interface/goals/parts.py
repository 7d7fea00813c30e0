"""Small things that several emblems are made of."""

from tools.art.ink.color import INK, WHITE, Color, Tone
from tools.art.ink.geometry import Outline, Point, ellipse, rectangle, rounded, star
from tools.art.ink.palette import GOLD, IVORY, SKIN, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import SCREEN, tube


def line(pen: Pen, points: Outline, width: float = 2.4, color: Color = INK) -> None:
    pen.stroke(points, width, color, closed=False)


def tick(pen: Pen, place: Point, scale: float = 1, tone: Tone = TOXIC) -> None:
    with pen.at(place, scale=scale):
        pen.shape("M-17,1 L-10,-6 -4,1 12,-16 19,-9 -4,15Z", tone, 2.5, 1.6)


def bang(pen: Pen, place: Point, radius: float, tone: Tone = GOLD) -> None:
    pen.shape(star(place[0], place[1], radius, radius * 0.55, 8, 10), tone, 0, 1.3)
    pen.fill(star(place[0], place[1], radius * 0.55, radius * 0.3, 8, 10), WHITE)


def arrow_head(pen: Pen, place: Point, turn: float, tone: Tone, size: float = 1) -> None:
    """Pointing right."""
    with pen.at(place, turn, size):
        pen.shape("M-3,-11 L14,0 -3,11Z", tone, 2, 1.5)


def face(
    pen: Pen, place: Point, scale: float = 1, hair: Tone | None = None, mood: str = "glad"
) -> None:
    """A round head, 32 units across. He is `glad`, `out` or `asleep`."""
    with pen.at(place, scale=scale):
        if hair:
            tufts = "M-16,-2 L-20,-17 -11,-15 -9,-25 -1,-18 6,-26 9,-16 19,-19 16,-2Z"
            pen.shape(tufts, hair, 2, 1.5)
        pen.shape(ellipse(0, 0, 16, 15), SKIN, 2.6, 1.5)
        for x in (-6, 6):
            if mood == "out":
                line(pen, [(x - 3, -5), (x + 3, 1)], 2)
                line(pen, [(x + 3, -5), (x - 3, 1)], 2)
            elif mood == "asleep":
                line(pen, f"M{x - 3.5},-2 Q{x},2 {x + 3.5},-2", 1.8)
            else:
                pen.fill(ellipse(x, -2, 2.2, 3.2), INK)
        if mood == "glad":
            pen.shape("M-7,4 Q0,6 7,4 Q5,11 0,11 Q-5,11 -7,4Z", Tone.flat(WHITE), 0, 0.9)
        else:
            pen.fill(ellipse(0, 8, 3.4, 2.8), "#7a1c34")


def floppy(pen: Pen, place: Point, turn: float, scale: float, tone: Tone) -> None:
    with pen.at(place, turn, scale):
        pen.shape("M-28,-28 L20,-28 28,-20 28,28 -28,28Z", tone, 3, 1.6)
        pen.shape(rectangle(-14, -28, 28, 18), STEEL, 2, 1)
        pen.fill(rectangle(4, -25, 6, 12), SCREEN)
        pen.shape(rounded(-21, -3, 42, 31, 2), IVORY, 0, 1)
        for y in (7, 16):
            line(pen, [(-14, y), (14, y)], 2.6, tone.base)


def monitor(pen: Pen, case: Tone = IVORY, glass: Color = SCREEN) -> None:
    """Its screen is centred on (0, -6)."""
    pen.shape("M-8,16 L8,16 11,26 19,27 19,33 -19,33 -19,27 -11,26Z", case, 2.5, 1.5)
    pen.shape(rounded(-32, -31, 64, 50, 6), case, 3, 1.6)
    pen.shape(rounded(-26, -25, 52, 38, 4), Tone.flat(glass), 0, 1)


def page(pen: Pen) -> None:
    pen.shape("M-24,-32 L12,-32 24,-20 24,32 -24,32Z", IVORY, 3, 1.6)
    pen.shape("M12,-32 L12,-20 24,-20Z", STEEL, 0, 1.1)


def pin(pen: Pen, place: Point, turn: float, scale: float = 1) -> None:
    with pen.at(place, turn, scale):
        body = (
            "M0,-24 C9,-24 4,-12 5,-8 C13,4 10,16 6,22 L-6,22 "
            "C-10,16 -13,4 -5,-8 C-4,-12 -9,-24 0,-24Z"
        )
        with pen.inside(pen.shape(body, IVORY, 2.5, 1.5)):
            pen.fill(rectangle(-8, -11, 16, 4.5), "#ee3540")


def loop(pen: Pen, points: Outline, tone: Tone, tip: Point, turn: float) -> None:
    """A bent arrow."""
    tube(pen, points, 7, tone)
    arrow_head(pen, tip, turn, tone)
