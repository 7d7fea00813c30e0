"""What flies when something breaks. The origin is where it broke."""

from dataclasses import dataclass
from math import cos, exp
from random import Random

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Outline, rectangle, rotated, star, vector
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds
from tools.art.props.effects.emblems import arc, twinkle
from tools.art.props.effects.ground import DUST, LANDING, cloud
from tools.art.props.effects.materials import BLUE, ORANGE, PINK, TEAL, TIN, WOOD
from tools.art.props.effects.sparks import Spark
from tools.art.props.effects.timing import film, keyed, slowing
from tools.art.sheet import Reel

_SPLINTERS = (
    "M-17,-4 L13,-5 9,-2 18,0 11,2 14,5 -15,4 -11,0Z",
    "M-14,0 L2,-3 15,-1 0,3Z",
    "M-9,-5 L8,-5 5,-1 11,4 -9,5Z",
)
_SCRAP = (
    "M-11,-6 L3,-9 12,-2 6,1 8,8 -7,6Z",
    star(0, 0, 6, 6, 3),
    "M-10,-3 Q0,-10 11,-2 L8,3 Q0,-3 -8,3Z",
)
CHIPS = ("M-9,-6 L10,-3 -2,9Z", "M-6,-6 L5,-7 8,4 -4,6Z", "M-11,0 L4,-5 9,3Z")
_PAPER = (
    rectangle(-5, -3, 10, 6),
    star(0, 0, 6.5, 3),
    "M-9,0 Q-4,-7 0,-1 Q4,4 9,-3 L9,1 Q4,8 0,3 Q-4,-3 -9,4Z",
)


@dataclass(frozen=True)
class Spray:
    """Pieces thrown between two headings, which slow in the air and then fall."""

    shapes: tuple[Outline, ...]
    tones: tuple[Tone, ...]
    count: int = 13
    ticks: int = 30
    reach: float = 125
    fall: float = 110
    headings: tuple[float, float] = (-185, 5)
    ink: float = 1

    def draw(self, pen: Pen, tick: float) -> None:
        chance = Random(self.tones[0].base)
        life = tick / self.ticks
        first, last = self.headings
        for index in range(self.count):
            turn = first + (last - first) * (index + chance.random()) / self.count
            flown = self.reach * chance.uniform(0.4, 1) * (1 - 0.85 * exp(-4.5 * life))
            spin = chance.uniform(0, 360) + chance.uniform(-16, 16) * tick
            size = chance.uniform(0.7, 1.2) * keyed(life * chance.uniform(1, 1.2), {0.7: 1, 1: 0})
            flip = cos(index + tick * 0.3)
            if size > 0.15:
                place = rotated((flown, 0), turn) + vector(0, self.fall * life**2)
                tone = self.tones[index % len(self.tones)]
                with pen.at(place, spin, size, (1, 0.45 + 0.55 * abs(flip))):
                    face = tone if flip > -0.5 else Tone(tone.light, tone.base, WHITE)
                    pen.shape(self.shapes[index % len(self.shapes)], face, 2, self.ink)

    def shatter(self, pen: Pen, tick: float) -> None:
        self.draw(pen, tick)
        twinkle(pen, (0, 0), keyed(tick, {0: 44, 2: 34, 6: 0}))


SPRAYS = {
    "shards_wood": Spray(_SPLINTERS, (WOOD,)),
    "shards_metal": Spray(_SCRAP, (TIN, STEEL)),
    "shards_plastic": Spray(CHIPS, (RED, IVORY, BLUE, ORANGE), count=16),
    "confetti": Spray(_PAPER, (PINK, GOLD, TEAL, TOXIC, BLUE), 50, 54, 140, 120, (-215, 35), 0.45),
}
_RUBBLE = Spray(CHIPS, (DUST,), 10, 24, 120, 60, (115, 255))


def _wall_hit(pen: Pen, tick: float) -> None:
    """The wall is the upright line through the origin, and all of this is to its left."""
    with pen.at((0, 0), -90, 0.8):
        for side in (-1, 1):
            with pen.at((0, 0), stretch=(side, 1)):
                cloud(pen, LANDING, tick / 24)
    with pen.inside(rectangle(-200, -200, 208, 400)):
        if tick < 12:
            with pen.at((0, 0), stretch=(0.6, 1)):
                pen.brush(arc(50 + 60 * slowing(tick / 12), 180, 360), 12 - tick, WHITE)
        with pen.at((0, 0), 180, stretch=(0.85, 1.25)):
            Spark(60, 62, 16, spike_count=12).flash(pen, tick / 16)
    _RUBBLE.draw(pen, tick)


def _ground_hit(pen: Pen, tick: float) -> None:
    """The same smash, a size larger and on the ground."""
    with pen.at((0, 0), 90, 1.25):
        _wall_hit(pen, tick)


def clips() -> dict[str, Reel]:
    room = Bounds(-160, -150, 160, 210)
    return {
        **{
            name: film(each.shatter, room, each.ticks, hold=2, density=BROAD)
            for name, each in SPRAYS.items()
        },
        "wall_hit": film(_wall_hit, Bounds(-140, -130, 16, 170), 24, hold=2, density=BROAD),
        "ground_hit": film(_ground_hit, Bounds(-215, -180, 170, 20), 24, hold=2, density=BROAD),
    }
