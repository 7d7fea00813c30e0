"""The executive swivel chair, and its pose. The chair's own space has the seat at (0, 0)."""

from dataclasses import dataclass

from tools.art.cast.dr_x.colors import ARMOR, LINING, SUIT
from tools.art.cast.dr_x.pilot import Machine, draw_pilot, head_of
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import Point, Points, ellipse, rectangle, rotated, vector
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.rig.pose import Pair, Pose

NOSE = (84, 14)
CASTORS = 58
"""How far below the seat they hang."""
SAW_SPREAD = 60


@dataclass(frozen=True)
class Hover(Pose):
    seat: Pair = (0, -92)
    tilt: float = 0
    """Degrees that the nose dips."""
    swivel: float = 1
    """The seat's width as it turns: -1 faces backward."""
    jets: float = 1
    spread: float = 46
    """How far out the castors are. Beyond `SAW_SPREAD`, they are saws."""
    stem: float = 1
    """At 0 the castors are drawn up against the hull."""
    flicker: float = 0
    alarm: bool = False


def locate(pose: Hover, point: Point) -> Points:
    return rotated(vector(*point) * (pose.swivel, 1), pose.tilt) + pose.seat


def _spots(pose: Hover) -> dict[str, Point]:
    """A pose can mark only a limb, so the nose stands in for an arm and a castor for a leg."""
    return {
        "head": locate(pose, head_of(pose)),
        "far_arm": locate(pose, NOSE),
        "far_leg": rotated((pose.spread, CASTORS), pose.tilt) + pose.seat,
    }


def _draw(pen: Pen, pose: Hover) -> None:
    with pen.at(pose.seat, pose.tilt):
        _base(pen, pose)
        with pen.at((0, 0), stretch=(pose.swivel, 1)):
            _backrest(pen)
            with pen.at((0, 2)):
                draw_pilot(pen, pose)
            _hull(pen, pose)


def _base(pen: Pen, pose: Hover) -> None:
    hub = 30 + (CASTORS - 42) * pose.stem
    pen.shape(rectangle(-7, 20, 14, hub - 20), STEEL, 5)
    for index, share in enumerate((-0.45, 0.45, -1, 1, 0)):
        x, y = pose.spread * share, hub + (6, 6, 11, 11, 14)[index] * pose.stem
        leg = [(0, hub - 3), (x * 0.6, hub - 2), (x, y - 3)]
        pen.stroke(leg, 9, closed=False)
        pen.stroke(leg, 5.4, STEEL.base if index > 1 else STEEL.shadow, closed=False)
        with pen.at((x, y)):
            _castor(pen, pose, index)


def _castor(pen: Pen, pose: Hover, index: int) -> None:
    if pose.jets:
        flame = pose.jets * (17 + 5 * ((index + round(pose.flicker * 6)) % 3 - 1))
        pen.shape(f"M-7,4 Q-8,{4 + flame / 2} 0,{6 + flame} Q8,{4 + flame / 2} 7,4Z", TOXIC, 0, 0.4)
        pen.fill(f"M-3.5,4 L0,{4 + flame * 0.7} 3.5,4Z", WHITE)
    if pose.spread > SAW_SPREAD:
        teeth = [rotated((14 + 7 * (n % 2), 0), n * 18 + pose.flicker * 36) for n in range(20)]
        pen.shape([(x, y * 0.7) for x, y in teeth], STEEL, 3, 0.8)
    pen.shape("M-8,5 Q-10,-7 0,-7 Q10,-7 8,5Z", GOLD, 2.5, 0.8)


def _backrest(pen: Pen) -> None:
    frame = "M-62,6 Q-70,-50 -82,-84 L-88,-138 -58,-112 -26,-114 -2,-142 4,-84 Q0,-40 6,6Z"
    pen.shape(frame, ARMOR, 7, 1.2, highlights=["M-6,-130 L0,-86 -5,-86 -10,-124Z"])
    cushion = "M-52,6 Q-58,-50 -68,-84 Q-70,-102 -52,-102 L-20,-104 Q-6,-102 -6,-84 L-2,6Z"
    with pen.inside(pen.shape(cushion, LINING, 6, 0.8)):
        for y in range(-120, 20, 26):
            pen.brush([(-74, y), (0, y + 52)], 1, LINING.shadow, ends=(1, 1))
            pen.brush([(0, y), (-74, y + 52)], 1, LINING.shadow, ends=(1, 1))


def _hull(pen: Pen, pose: Hover) -> None:
    lamp = RED if pose.alarm else TOXIC
    pen.shape("M-60,-4 L-84,-8 -88,22 -56,20Z", STEEL, 5)
    pen.shape("M-82,-11 L-91,-12 -95,25 -86,25Z", GOLD, 2, 0.8)
    pen.shape("M38,-10 Q38,-25 49,-25 Q60,-25 60,-10Z", RED, 3, highlights=[ellipse(52, -20, 4, 2)])
    hull = "M-68,-10 L62,-10 Q82,-2 88,14 Q66,38 0,38 Q-64,38 -68,-10Z"
    shine = "M20,2 L62,2 Q72,6 76,13 Q56,6 20,6Z"
    with pen.inside(pen.shape(hull, ARMOR, 10, 1.25, highlights=[shine])):
        pen.shape("M-70,16 Q0,32 92,14 L92,44 -70,44Z", SUIT, 0, 0.7)
        pen.shape("M74,-10 Q62,14 68,40 L96,40 96,-10Z", STEEL, 5, 0.8)
        for index, x in enumerate(range(-36, 60, 18)):
            lit = (index + round(pose.flicker * 6)) % 3 == 0
            pen.fill(ellipse(x, 29 - abs(x - 4) / 16, 4, 2.6), lamp.light if lit else lamp.shadow)
    pen.shape("M-72,-14 L64,-14 Q70,-9 68,-3 L-71,-3Z", GOLD, 3)
    pen.shape(ellipse(4, 8, 15), GOLD, 3)
    pen.shape(ellipse(4, 8, 11), SUIT, 0, 0.6)
    for bar in ("M-2,2 L10,14", "M10,2 L-2,14"):
        pen.brush(bar, 4.5, lamp.base, ends=(0.6, 0.6))
    _mug(pen)


def _mug(pen: Pen) -> None:
    pen.stroke(ellipse(-66, -24, 5), 4.6)
    pen.stroke(ellipse(-66, -24, 5), 2, IVORY.base)
    pen.shape("M-65,-33 L-49,-33 -50,-14 -64,-14Z", IVORY, 3, 0.8)
    for bar in ("M-60,-28 L-54,-19", "M-54,-28 L-60,-19"):
        pen.brush(bar, 2, ARMOR.base, ends=(1, 1))


POD = Machine(_draw, _spots, Bounds(-230, -400, 220, 24))
