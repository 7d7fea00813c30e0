"""The wrecking ball, the old wall in its way, and the dust and masonry as that comes down."""

from functools import partial
from math import cos, sin
from random import Random

from tools.art.ink.color import INK, WHITE, Tone, linear, radial
from tools.art.ink.geometry import Region, ellipse, path, rectangle, rounded, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, NIGHT, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, Picture, render
from tools.art.props.effects.emblems import burst, rim, sunny
from tools.art.props.effects.materials import TIN, grounded, inked, tube, warning_tape
from tools.art.props.effects.timing import around, film, slowing
from tools.art.props.furniture.wear import crack, dent
from tools.art.props.terrain.walls import BRICK
from tools.art.sheet import Reel

IRON = Tone("#8c98c8", "#444880", "#e0ecff")
DUST = Tone("#d8a8a0", "#8c5878", "#ffe8d0")
RADIUS = 92
DUST_TICKS = 72
_LINK = 72
_WALL = "M-40,0 L-40,-560 70,-560 70,-540 130,-540 130,-560 220,-560 220,0Z"
_BATTERED = (
    "M-40,0 L-40,-70 -8,-96 -16,-130 22,-160 4,-200 16,-236 -22,-256 -40,-300 -40,-500 -6,-500"
    " -6,-530 70,-540 130,-540 130,-560 220,-560 220,0Z"
)


def _ball(pen: Pen) -> None:
    tube(pen, ellipse(0, -RADIUS - 14, 15), 9, TIN)
    pen.shape(rounded(-24, -RADIUS - 6, 48, 20, 6), IRON, 4, 1.3)
    ball = pen.shape(ellipse(0, 0, RADIUS), IRON, 0, 1.8)
    shine = radial((34, -40), 150, (0, "#d8e4ff"), (0.4, IRON.base), (1, IRON.shadow))
    pen.fill(ball, shine)
    with pen.inside(ball):
        warning_tape(pen, "M-96,22 Q0,62 96,22 L96,48 Q0,92 -96,48Z", 34)
        with pen.outside(ellipse(16, -18, RADIUS)):
            pen.fill(ball, NIGHT, 0.5)
        pen.brush("M24,-74 Q58,-62 72,-28", 11, WHITE, 0.85)
        dent(pen, (-46, -50), IRON, 1.2)
    with pen.at((0, -6), -7):
        letter(pen, "rm -rf", (0, 0), 46, IVORY.base, face="reading", ink=2)


def _chain(pen: Pen) -> None:
    tube(pen, "M-10,12 Q0,-6 10,12 L10,32 Q0,50 -10,32 L-10,12", 6, TIN)
    tube(pen, [(0, 36), (0, _LINK + 6)], 7, STEEL)
    tube(pen, [(0, -6), (0, 8)], 7, STEEL)


def _brickwork(pen: Pen, outline: Region) -> None:
    form, chance = pen.shape(outline, Tone.flat("#583040"), 0, 1.6), Random("bricks")
    area = path(outline).getBounds()
    with pen.inside(form):
        for row, y in enumerate(range(-560, 60, 20)):
            for x in range(-128 - row % 2 * 22, 230, 44):
                tone = BRICK.toward(chance.choice((NIGHT, BRICK.shadow)), chance.uniform(0.05, 0.4))
                if area.intersects(path(brick := rectangle(x + 1, y + 1, 42, 18)).getBounds()):
                    pen.fill(brick, tone.base)
                    pen.fill(rectangle(x + 1, y + 1, 42, 3), tone.light, 0.6)


def _wall(pen: Pen, *, damaged: bool) -> None:
    outline = _BATTERED if damaged else _WALL
    _brickwork(pen, outline)
    with pen.inside(outline):
        pen.fill(outline, linear((-40, 0), (220, 0), (0.3, NIGHT, 0), (1, NIGHT, 0.5)))
        window = pen.shape("M44,-380 L44,-470 Q90,-520 136,-470 L136,-380Z", CHARCOAL, 60, 1.2)
        with pen.inside(window):
            tube(pen, [(90, -500), (90, -380)], 5, IVORY)
            tube(pen, [(44, -440), (136, -440)], 5, IVORY)
        pen.shape(rectangle(34, -380, 112, 12), IVORY, 4)
        warning_tape(pen, rectangle(-42, -34, 264, 34), 36)
    with pen.at((104, -270), 12 if damaged else -3):
        pen.shape(rounded(-86, -58, 172, 116, 5), IVORY, 5, 1.2)
        pen.fill(rectangle(-86, -52, 172, 40), RED.base)
        letter(pen, "LEGACY CODE", (0, -32), 25, WHITE)
        letter(pen, "DO NOT\nTOUCH", (0, 22), 29, INK)
    if damaged:
        for place, turn in (((16, -160), -80), ((10, -236), -170), ((-8, -96), -50)):
            with pen.at(place, turn, stretch=(2.6, 5)):
                pen.stroke("M0,0 L4,7 -2,12 3,19 0,26", 1.1, INK, closed=False)
        crack(pen, (150, -540), 10, 4)


def _rubble(pen: Pen) -> None:
    chance = Random("rubble")
    pen.shape("M-90,-4 Q-20,-44 80,-48 Q200,-50 300,-4Z", DUST.toward(NIGHT, 0.4), 10)
    for _ in range(30):
        x = chance.uniform(-80, 290)
        y = -chance.uniform(6, 8 + 44 * (1 - abs(x - 105) / 190))
        with pen.at((x, y), chance.uniform(-35, 35)):
            pen.shape(rectangle(-19, -8, 38, 16), BRICK.toward(NIGHT, chance.uniform(0, 0.4)), 4)
    with pen.at((170, -62), 14):
        pen.shape("M-62,-20 L60,-20 48,0 62,20 -62,20Z", IVORY, 3)
        letter(pen, "DEPRECATED", (-4, 0), 17, RED.base)


def _dust(pen: Pen, tick: float) -> None:
    age, chance = tick / DUST_TICKS, Random("dust")
    spread, left = 0.4 + 0.6 * slowing(age * 1.5), min(1, 1.9 * (1 - age))
    for rank, (count, reach) in enumerate(((7, 0.95), (9, 0.7), (8, 0.35))):
        puffs = []
        for number in range(count):
            turn, size = 3.14 * number / (count - 1), chance.uniform(54, 88) * left**0.8
            x = cos(turn) * 270 * spread * (0.6 + 0.4 * reach)
            y = -40 - sin(turn) * 400 * reach * (1 - 0.35 * age) - 30 * age
            puffs.append(ellipse(x, y, size * (0.7 + 0.3 * spread)))
        tone = DUST.toward(DUST.shadow, 0.5 - rank * 0.25)
        with pen.layer(min(1, left + 0.25)):
            pen.stroke(union(*puffs), 4, "#482c48")
            for puff in puffs:
                pen.shape(puff, tone, 16 * left, 0)


def _caption(pen: Pen) -> None:
    bang = burst([(turn, 150 if turn % 40 else 112) for turn in range(0, 360, 20)], 92)
    with pen.at((0, 0), -7):
        with pen.at((0, 0), stretch=(1.7, 0.8)):
            rim(pen, bang, 3)
            pen.fill(bang, RED.base)
            pen.fill(bang * 0.8, RED.shadow)
        letter(pen, "BREAKING\nCHANGE!", (0, 0), 60, sunny(-56, 56), ink=4)


def _masonry(pen: Pen, outline: str) -> None:
    _brickwork(pen, outline)
    pen.rim_light(outline, GOLD.shadow, (-2, 3))


def clips() -> dict[str, Reel | Picture]:
    def wall(*, damaged: bool) -> Picture:
        sketch = grounded(partial(_wall, damaged=damaged), -40, 220)
        return render(sketch, Bounds(-58, -568, 238, 20), density=BROAD)

    large = "M-62,-40 L4,-40 4,-20 48,-20 48,20 26,20 26,40 -40,40 -40,0 -62,0Z"
    return {
        "wrecking_ball": render(inked(_ball), Bounds(-100, -134, 100, 100)),
        "wrecking_ball_chain": render(_chain, Bounds(-16, 0, 16, _LINK)),
        "legacy_wall": wall(damaged=False),
        "legacy_wall_damaged": wall(damaged=True),
        "legacy_wall_broken": render(inked(_rubble), Bounds(-110, -104, 320, 16), density=BROAD),
        "wall_dust": film(_dust, Bounds(-370, -540, 370, 50), DUST_TICKS, 8, PLAIN),
        "wall_caption": render(_caption, Bounds(-270, -150, 270, 150), density=BROAD),
        "masonry_large": render(inked(partial(_masonry, outline=large)), around(68)),
        "masonry_small": render(
            inked(partial(_masonry, outline="M-18,-20 L26,-20 26,0 4,0 4,20 -40,20 -40,0 -18,0Z")),
            around(46),
        ),
    }
