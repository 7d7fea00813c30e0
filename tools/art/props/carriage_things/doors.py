"""Ways in and through: the hatch in the roof, compartments, connecting doors and a secret one."""

from tools.art.ink.color import INK, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import TEAL, TIN, VIOLET, footprint, tube, warning_tape
from tools.art.props.entrances.parts import at_night, box, entrance, gloom, rivets, swung
from tools.art.props.furniture.wear import crack, sketches_by_state
from tools.art.settings.train_inside.shell import AMBER, BRASS, MAHOGANY
from tools.art.sheet import Reel

_DOORWAY = Bounds(-56, -232, 56, -4)
_CUBBY = Bounds(-50, -204, 50, -4)
_GLASS = Tone("#e8b068", "#b87048", "#fff0c0")
_ROOF = -560


def _frame(pen: Pen, mouth: Bounds, tone: Tone, light: str) -> None:
    footprint(pen, mouth.left - 10, mouth.right + 10)
    with at_night(pen):
        pen.shape(
            rounded(mouth.left - 12, mouth.top - 26, 2 * mouth.right + 24, 26 - mouth.top, 6),
            tone,
            5,
            1.2,
        )
        pen.contour(box(mouth))
    gloom(pen, box(mouth), light)


def _compartment(pen: Pen) -> None:
    _frame(pen, _DOORWAY, MAHOGANY, AMBER)
    pen.shape(rounded(-34, -253, 68, 16, 3), BRASS, 1.5, 0.7)
    letter(pen, "PRIVATE", (0, -245), 13, INK)


def _sliding_door(pen: Pen, amount: float) -> None:
    with pen.inside(box(_DOORWAY)), pen.at((104 * amount, 0)), at_night(pen):
        pen.shape(box(_DOORWAY), MAHOGANY, 4, 1)
        pane = pen.shape(rounded(-38, -214, 76, 92, 22), _GLASS, 6, 0.9)
        with pen.inside(pane):
            pen.shape(rectangle(-40, -216, 80, 44), Tone.flat("#305848"), 0, 0.7)
        pen.stroke(pane, 2.4, BRASS.base)
        pen.shape(rounded(-38, -100, 76, 74, 4), MAHOGANY.toward(MAHOGANY.shadow, 0.6), 0, 0.7)
        pen.shape(rounded(-51, -128, 6, 28, 3), BRASS, 1.5, 0.7)


def _cubby(pen: Pen) -> None:
    _frame(pen, _CUBBY, VIOLET, TEAL.base)
    letter(pen, "FIRST CLASS", (0, -217), 17, GOLD.base, ink=1)


def _cubby_door(pen: Pen, amount: float) -> None:
    with swung(pen, _CUBBY.right, amount) as inside, at_night(pen):
        pen.shape(box(_CUBBY), VIOLET.toward(VIOLET.shadow, 0.5), 4, 1)
        if not inside:
            letter(pen, "1", (0, -136), 76, GOLD.base, ink=2)
            pen.shape(ellipse(-36, -92, 6), BRASS, 2, 0.7)


def _bulkhead(pen: Pen) -> None:
    """Seen nearly edge on, from the far wall to the near side of the aisle."""
    pen.shape(f"M-28,-250 L28,-290 28,{_ROOF} -28,{_ROOF}Z", TIN.toward(TIN.shadow, 0.8), 6, 1.3)
    rivets(pen, *((x, y) for x in (-18, 18) for y in range(-310, _ROOF, -44)))
    pen.shape("M22,-286 L32,-292 32,-34 22,-28Z", BRASS, 2, 1)
    warning_tape(pen, "M-30,-248 L32,-292 32,-310 -30,-266Z", 14)


def _connecting_door(pen: Pen, damaged: bool) -> None:
    _bulkhead(pen)
    with pen.at((0, 0), 2.5 if damaged else 0):
        pen.shape("M-28,-250 L24,-286 24,-28 -28,14Z", MAHOGANY, 6, 1.5)
        pen.shape("M-17,-232 L14,-254 14,-172 -17,-148Z", _GLASS, 4, 1)
        pen.shape("M-17,-96 L14,-120 14,-46 -17,-20Z", Tone.flat(MAHOGANY.shadow), 0, 0.8)
        with pen.at((-2, -134), -36):
            pen.shape(rounded(-21, -8, 42, 16, 3), IVORY, 0, 0.7)
            letter(pen, "PUSH", (0, 0), 13, INK)
        if damaged:
            crack(pen, (0, -240), 8, 2.4)
            crack(pen, (-6, -100), -14, 2)
    pen.shape("M-34,-246 L-25,-252 -25,14 -34,20Z", BRASS, 2, 1)


def _fallen_door(pen: Pen) -> None:
    _bulkhead(pen)
    pen.shape("M26,-22 L196,-22 170,6 -2,6Z", MAHOGANY, 3, 1.2)
    pen.shape("M120,-17 L174,-17 158,0 104,0Z", _GLASS, 2, 0.8)
    crack(pen, (146, -17), 60, 1.2)


def _way_down(pen: Pen) -> None:
    """An open hatch, with the corridor's light coming up through it."""
    well = "M-58,-34 L78,-34 88,10 -68,10Z"
    pen.shape("M-58,-36 L-50,-170 70,-170 78,-36Z", TIN.toward(AMBER, 0.3), 6, 1.4)
    letter(pen, "WAY IN", (10, -138), 26, INK)
    pen.shape("M-4,-116 L24,-116 24,-88 42,-88 10,-54 -22,-88 -4,-88Z", GOLD, 3, 1.2)
    warning_tape(pen, "M-70,-40 L90,-40 104,20 -84,20Z", 24)
    pen.contour(well, 1.4)
    pen.fill(well, linear((0, -34), (0, 10), (0, "#b85828"), (1, "#ffe098")))
    with pen.inside(well):
        for y in (-24, -8, 8):
            tube(pen, [(-16, y), (36, y)], 3, CHARCOAL)
    for x in (-16, 36):
        tube(pen, f"M{x},8 L{x},-52 Q{x},-66 {x - 10},-60", 4, STEEL)
    shaft = linear((0, 10), (0, -250), (0, "#ffd078", 0.55), (1, AMBER, 0))
    pen.fill("M-66,8 L86,8 112,-250 -104,-250Z", shaft, blur=5)


def clips() -> dict[str, Reel | Picture]:
    room, tall = Bounds(-90, -270, 130, 20), Bounds(-44, _ROOF, 204, 28)
    doors = sketches_by_state("connecting_door", _connecting_door, _fallen_door)
    return {
        **entrance("compartment", _compartment, _sliding_door, room, _DOORWAY),
        **entrance("first_class_door", _cubby, _cubby_door, room, _CUBBY),
        **{name: render(sketch, tall, density=BROAD) for name, sketch in doors.items()},
        "way_down": render(_way_down, Bounds(-120, -256, 124, 28), density=BROAD),
    }
