"""Rubber ducks, the door that they lead to, and the boxes that hide it."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.lettering import letter
from tools.art.ink.palette import IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import ORANGE, TEAL, grounded, inked
from tools.art.props.entrances.parts import box, entrance, gloom, swung
from tools.art.props.furniture.wear import sketches_by_state
from tools.art.props.offices_things.supplies import paper
from tools.art.sheet import Reel

RUBBER = Tone("#ffdc30", "#e89420", "#fff8b0")
CARDBOARD = Tone("#b88c64", "#785450", "#dcb888")
_DOORWAY = Bounds(-46, -196, 46, -4)


def _duck(pen: Pen) -> None:
    """About 100 long, sitting on the origin and facing right."""
    pen.shape("M-48,-46 Q-24,-30 4,-40 L34,-38 Q52,0 12,0 L-18,0 Q-50,-4 -48,-46Z", RUBBER, 7, 1.1)
    pen.shape("M34,-58 Q48,-62 58,-56 Q52,-44 34,-46Z", ORANGE, 3)
    pen.shape(ellipse(18, -58, 22), RUBBER, 5, 1.1, highlights=[ellipse(22, -72, 8, 3)])
    pen.brush("M-26,-26 Q-14,-4 10,-20", 1.6)
    pen.fill(ellipse(27, -62, 3.6, 4.6), INK)
    pen.fill(ellipse(28, -64, 1.3), WHITE)


def _duckling(pen: Pen) -> None:
    with pen.at((0, 0), scale=0.3):
        _duck(pen)


def _frame(pen: Pen) -> None:
    pen.shape(box(_DOORWAY, 8), IVORY, 4, 1.2)
    gloom(pen, box(_DOORWAY), RUBBER.base)


def _door(pen: Pen, amount: float) -> None:
    with swung(pen, _DOORWAY.left, amount) as inside:
        pen.shape(box(_DOORWAY), TEAL, 5, 1)
        if not inside:
            pen.shape(ellipse(0, -140, 30), IVORY, 2, 0.9)
            with pen.at((-2, -123), scale=0.44):
                _duck(pen)
            pen.shape(ellipse(34, -88, 5), RUBBER, 2, 0.7)


def _archive(pen: Pen, damaged: bool) -> None:
    for row, words in enumerate(("TAX", "MORE TAX", "NO DUCKS")):
        with pen.at(((-3, 4, -2)[row], -row * 74), (0, 2, -3)[row] * (1 + 2 * damaged)):
            pen.shape(rectangle(-62, -74, 124, 74), CARDBOARD, 7, 1.2)
            pen.shape(rectangle(-65, -76, 130, 15), CARDBOARD, 3, 0.9)
            pen.shape(rectangle(-48, -46, 96, 28), IVORY, 0, 0.6)
            letter(pen, words, (0, -32), 18, INK)


def _spilt(pen: Pen) -> None:
    pen.shape("M-84,0 L-78,-18 -50,-10 -44,0Z", CARDBOARD, 3)
    for x in (-34, 56, 72):
        paper(pen, (x, -7), x)


def clips() -> dict[str, Reel | Picture]:
    boxes, room = sketches_by_state("archive", _archive, _spilt), Bounds(-96, -244, 96, 20)
    return {
        **{name: render(grounded(e, -62, 62), room, density=BROAD) for name, e in boxes.items()},
        **entrance("duck_door", _frame, _door, Bounds(-110, -210, 60, 8), _DOORWAY, 16),
        "duckling": render(inked(_duckling), Bounds(-22, -30, 24, 6)),
    }
