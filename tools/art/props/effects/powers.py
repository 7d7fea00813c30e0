"""How a power-up shows on the hero. The origin is at his feet."""

from math import cos, pi, sin, tau

from tools.art.ink.color import WHITE, linear, radial
from tools.art.ink.geometry import ellipse, points, rectangle, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds
from tools.art.props.effects.emblems import arc, twinkle
from tools.art.props.effects.ground import DUST
from tools.art.props.effects.materials import COFFEE, tube
from tools.art.props.effects.sparks import FIRE
from tools.art.props.effects.timing import film, keyed, slowing
from tools.art.sheet import Reel

_AURA_TICKS = 36
_SPRING_TICKS = 16
_TRAIL_TICKS = 20


def flame(pen: Pen, sway: float = 0) -> None:
    """A tongue of fire 40 tall, standing on the origin."""
    tongue = points(
        "M0,2 C-15,2 -16,-12 -10,-24 L-6,-17 C-7,-28 -1,-33 2,-40 C4,-28 14,-24 13,-10 Q12,2 0,2Z"
    ).copy()
    tongue[:, 0] += sway * (tongue[:, 1] / 40) ** 2
    pen.stroke(tongue, 2.6, FIRE.ink)
    pen.fill(tongue, FIRE.edge)
    pen.fill(tongue * 0.68, FIRE.body)
    pen.fill(tongue * 0.32, WHITE)


def coil(pen: Pen, radius: float, length: float) -> None:
    """A spring that hangs from the origin."""
    turns = 3
    pitch = length / turns
    for turn in range(turns):
        y = turn * pitch
        tube(pen, [(radius, y + pitch * 0.6), (-radius, y + pitch)], 2, CHARCOAL)
    for turn in range(turns):
        y = turn * pitch
        tube(pen, f"M{-radius},{y} Q0,{y + pitch} {radius},{y + pitch * 0.6}", 2.8, STEEL)
    pen.shape(rounded(-radius - 1, length, 2 * radius + 2, 3.4, 1.5), GOLD, 1.2, 0.9)


def _spring(pen: Pen, tick: float) -> None:
    """The origin is at its top, against the sole."""
    coil(pen, 9, 16 + 4 * sin(tick / _SPRING_TICKS * tau))


def _power_up(pen: Pen, tick: float) -> None:
    width = keyed(tick, {0: 20, 4: 62, 12: 52, 30: 0})
    beam = linear((0, 0), (0, -290), (0, GOLD.light, 0.6), (0.5, GOLD.base, 0.3), (1, GOLD.base, 0))
    pen.glow((0, 0), 96, GOLD.base, keyed(tick, {0: 1, 36: 0}), flatten=0.22, blend="SrcOver")
    for share in (1, 0.55):
        pen.fill(rounded(-width * share, -290, 2 * width * share, 298, 14), beam)
    for delay in (0, 6, 12):
        if 0 <= (age := (tick - delay) / 22) < 1:
            with pen.at((0, -230 * age**1.3), stretch=(1, 0.22)):
                hoop = arc(76 - 26 * age, 40, 320)
                pen.brush(hoop, 30 * (1 - age), FIRE.edge)
                pen.brush(hoop, 18 * (1 - age), GOLD.light)
    for index in range(10):
        if 0 < (age := (tick - index * 1.4) / 22) < 1:
            x, y = 68 * sin(index * 2.4), -30 - index % 3 * 30 - 170 * age
            pen.brush([(x, y), (x, y + 46)], 4 * sin(pi * age), GOLD.base)
            twinkle(pen, (x, y), 15 * sin(pi * age))


def _firewall(pen: Pen, tick: float) -> None:
    """A shell of glowing bricks that is clear in the middle, with flames round its edge."""
    phase = tick / _AURA_TICKS
    pen.glow((0, 0), 92, FIRE.edge, 0.8, flatten=0.2, blend="SrcOver")
    with pen.at((0, -100), stretch=(0.68, 1)):
        shell = ellipse(0, 0, 124)
        with pen.layer(), pen.inside(shell), pen.inside(rectangle(-130, -130, 260, 236)):
            for row in range(-7, 7):
                heat = 0.55 + 0.35 * sin((phase + row / 7) * tau)
                for column in range(-3, 4):
                    brick = rectangle((column - row % 2 / 2) * 46, row * 18, 43, 15.5)
                    pen.fill(brick, FIRE.edge, heat)
                    pen.stroke(brick, 1.6, FIRE.body)
            pen.wash(radial((0, 0), 124, (0.68, WHITE, 0), (1, WHITE, 1)), blend="DstIn")
        edge = arc(124, -148, 148)
        pen.stroke(edge, 7, FIRE.edge, closed=False)
        pen.stroke(edge, 3, GOLD.light, closed=False)
    for index in range(12):
        side, age = (-1) ** index, (phase + index // 2 + index % 2 / 2) / 6 % 1
        turn = 2.55 * (1 - age)
        size = (0.75 + 0.2 * sin(age * 9 * tau)) * keyed(age, {0: 0.1, 0.1: 1, 0.8: 0.8, 1: 0.1})
        with pen.at((side * 85 * sin(turn), -96 - 124 * cos(turn)), scale=size):
            flame(pen, 9 * sin(age * 12 * tau))


def _espresso(pen: Pen, tick: float) -> None:
    """Left behind by a hero who runs right."""
    life = tick / _TRAIL_TICKS
    for index, height in enumerate((26, 58, 92, 122, 150)):
        head, length = -18 - index % 2 * 14 - 60 * life, (96 - index % 3 * 18) * (1 - life)
        line = [(head - length, -height), (head, -height)]
        pen.brush(line, 5.5 * (1 - life), COFFEE.light if index % 2 else WHITE, 0.9)
    for x, height in ((-30, 150), (-48, 96), (-34, 40)):
        with pen.at((x - 34 * slowing(life), -height - 26 * life), -35, 0.7 + 0.6 * life):
            wisp = "M0,0 C-12,-8 10,-16 0,-25 C-8,-33 6,-40 6,-33"
            pen.brush(wisp, 7 * (1 - life) + 1, DUST.light, 0.85 * (1 - life**2))


def clips() -> dict[str, Reel]:
    return {
        "power_up": film(_power_up, Bounds(-100, -294, 100, 24), 36, hold=2, density=BROAD),
        "firewall_aura": film(
            _firewall, Bounds(-110, -260, 110, 22), _AURA_TICKS, hold=3, density=BROAD
        ),
        "espresso_trail": film(
            _espresso, Bounds(-140, -236, 0, 0), _TRAIL_TICKS, hold=2, density=BROAD
        ),
        "spring": film(_spring, Bounds(-16, -6, 16, 28), _SPRING_TICKS, hold=2),
    }
