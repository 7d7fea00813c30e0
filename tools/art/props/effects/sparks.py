"""The flash of a blow that travels right: a burst that snaps open and breaks into shards."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tools.art.ink.color import WHITE, Color
from tools.art.ink.geometry import ellipse, points, rotated, star, vector
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD
from tools.art.props.effects.emblems import arc, burst, faceted_star, twinkle
from tools.art.props.effects.timing import around, film, keyed, slowing
from tools.art.sheet import Reel


class Heat(NamedTuple):
    """A spark's colours, from the outside in. The core is always white."""

    ink: Color
    edge: Color
    body: Color


FIRE = Heat("#6b1230", "#ff6a2a", "#ffe14e")
PAIN = Heat("#4a0c38", "#ff2f62", "#ffa8c8")
ENERGY = Heat("#0c3a34", TOXIC.shadow, TOXIC.base)

# Keyed by the share of a spark's life gone by.
_BURST_SIZE = {0: 0.85, 0.1: 1.1, 0.2: 1.04, 0.3: 0.9, 0.42: 0.6, 0.54: 0.28, 0.55: 0}
_BURST_CORE = {0: 0.46, 0.1: 0.4, 0.2: 0.36, 0.5: 0.24}
_SHARD_REACH = {0.2: 0.85, 0.35: 1.1, 0.6: 1.28, 1: 1.4}
_SHARD_LENGTH = {0.2: 0.5, 0.4: 0.56, 0.7: 0.36, 1: 0.1}


@dataclass(frozen=True)
class Spark:
    seed: int
    radius: float
    ticks: int
    heat: Heat = FIRE
    spike_count: int = 9
    streak_count: int = 0

    def draw(self, pen: Pen, tick: float) -> None:
        life = tick / self.ticks
        if self.streak_count:
            self._shock_wave(pen, life)
            self._streaks(pen, life)
        if life > 0.2:
            self._shards(pen, life)
        self.flash(pen, life)

    def _spikes(self) -> list[tuple[float, float]]:
        """Long and short by turns, and stunted toward the attacker so that the fist shows."""
        chance = Random(self.seed)
        first = chance.uniform(-25, 25)
        spikes = []
        for index in range(self.spike_count):
            turn = first + (index + chance.uniform(-0.2, 0.2)) * 360 / self.spike_count
            length = chance.uniform(0.66, 0.8) if index % 2 else chance.uniform(1, 1.22)
            backward = max(0, -rotated((1, 0), turn)[0])
            spikes.append((turn, self.radius * length * (1 - 0.42 * backward**2)))
        return spikes

    def flash(self, pen: Pen, life: float) -> None:
        size = keyed(life, _BURST_SIZE)
        if not size:
            return
        outline = burst(self._spikes(), self.radius * keyed(life, _BURST_CORE)) * size
        pen.glow((0, 0), self.radius * 1.25 * size, self.heat.body, 0.55, blend="SrcOver")
        pen.stroke(outline, 3.2, self.heat.ink)
        pen.stroke(outline, 0.8, self.heat.edge)
        pen.fill(outline, self.heat.edge)
        pen.fill(outline * 0.8, self.heat.body if life else WHITE)
        pen.fill(outline * 0.56, WHITE)

    def _shards(self, pen: Pen, life: float) -> None:
        for index, (turn, length) in enumerate(self._spikes()):
            # The short spikes burn out first.
            age = life * (1.3 if index % 2 else 1)
            if age < 1:
                tip, size = length * keyed(age, _SHARD_REACH), length * keyed(age, _SHARD_LENGTH)
                shard(pen, turn, tip, size, size * 0.15 + 0.6, self.heat)

    def _shock_wave(self, pen: Pen, life: float) -> None:
        if not 0 < life < 0.7:
            return
        spread = slowing(life / 0.7)
        with pen.at((self.radius * 0.45 * spread, 0), stretch=(0.5, 1)):
            wave = arc(self.radius * (0.55 + 0.6 * spread), -50, 230)
            pen.brush(wave, keyed(life, {0: 11, 0.35: 8, 0.7: 1}), WHITE, 0.9)

    def _streaks(self, pen: Pen, life: float) -> None:
        chance = Random(-self.seed)
        for index in range(self.streak_count):
            turn = -24 + 66 * (index + chance.random()) / self.streak_count
            reach = self.radius * chance.uniform(1.5, 2.2)
            age = life / chance.uniform(0.7, 1)
            head, tail = reach * slowing(age * 1.1 + 0.16), reach * slowing(age) * (0.7 + 0.3 * age)
            if age < 0.9:
                line = [rotated((tail, 0), turn), rotated((head, 0), turn)]
                pen.brush(line, 5 * (1 - age) + 0.6, WHITE if index % 2 else self.heat.body)


def shard(pen: Pen, turn: float, tip: float, length: float, girth: float, heat: Heat) -> None:
    shoulder = tip - length * 0.32
    kite = points([(tip, 0), (shoulder, girth), (tip - length, 0), (shoulder, -girth)])
    with pen.at((0, 0), turn):
        pen.stroke(kite, min(3.4, girth * 1.3), heat.ink)
        pen.stroke(kite, min(1.4, girth * 0.6), heat.edge)
        pen.fill(kite, heat.body)
        pen.fill(kite * (1, 0.4), WHITE)


def _clang(pen: Pen, tick: float) -> None:
    """The shield lights up cell by cell, and the sparks bounce back at the attacker."""
    spread = slowing(tick / 10 + 0.2)
    with pen.layer(keyed(tick, {5: 1, 14: 0})):
        for column, row in ((0, 0), (0, -1), (0, 1), (0, -2), (0, 2), (1, -0.5), (1, 0.5)):
            size = keyed(tick - abs(row) * 1.2, {-2: 0, 0: 13, 6: 12, 13: 3})
            with pen.at((4 + column * 16 + row**2 * 2.6, row * 24), stretch=(0.72, 1)):
                cell = star(0, 0, size, size, 3, 30)
                pen.stroke(cell, 5, ENERGY.ink, 0.8)
                pen.fill(cell, ENERGY.edge, 0.75)
                pen.stroke(cell, 2.2, TOXIC.light)
        with pen.at((30 - 16 * spread, 0), stretch=(0.5, 1)):
            ripple = arc(44 + 24 * spread, 190, 350)
            pen.brush(ripple, 15 - tick, ENERGY.body)
            pen.brush(ripple, 7 - tick / 2, WHITE)
    for turn, reach in ((112, 62), (138, 76), (163, 54), (204, 60), (226, 78), (250, 58)):
        if tick < 12:
            shard(pen, turn, reach * spread, 28 - 2.1 * tick, 3.6 - tick / 4.5, ENERGY)
    flash = keyed(tick, {0: 36, 1: 48, 3: 34, 7: 0})
    with pen.at((0, 0), 12 + tick * 3):
        twinkle(pen, (0, 0), flash, ENERGY.body)
        twinkle(pen, (0, 0), flash * 0.78)


def _knockout(pen: Pen, tick: float) -> None:
    spread = slowing(tick / 17 + 0.08)
    radius, width = 84 * spread, keyed(tick, {0: 22, 4: 15, 9: 6, 15: 0})
    if width and tick:
        # The ring's hole is off centre, so it thins like a brush stroke.
        hole = radius - width
        with pen.outside(ellipse(-width * 0.4, 0, hole - 1.5)):
            pen.fill(ellipse(0, 0, radius + 1.5), FIRE.edge, min(1, width / 3))
        with pen.outside(ellipse(-width * 0.4, 0, hole)):
            pen.fill(ellipse(0, 0, radius), FIRE.body)
            pen.fill(ellipse(0, 0, radius - width * 0.35), WHITE)
    for index in range(10):
        if 1 < tick < 14:
            reach = (128 if index % 2 else 108) * spread
            shard(pen, index * 36 + 8, reach, 52 - 3.6 * tick, 4.6 - tick * 0.28, FIRE)
    Spark(seed=40, radius=62, ticks=12, spike_count=12).flash(pen, tick / 12)
    for turn, reach, size in _THROWN_STARS:
        place = rotated((reach * spread, 0), turn) + vector(0, 0.06 * tick**2)
        with pen.at(place, turn + tick * 17, keyed(tick, {0: 0.2, 4: 1.15, 14: 1, 20: 0.1})):
            faceted_star(pen, size)


_THROWN_STARS = ((-152, 92, 11), (-104, 112, 15), (-58, 116, 12), (-14, 118, 16), (38, 96, 11))


def _small_knockout(pen: Pen, tick: float) -> None:
    """Only the stars, so that five at once hide nobody."""
    for turn, reach, size in _THROWN_STARS[::2]:
        place = rotated((reach * 0.6 * slowing(tick / 14 + 0.1), 0), turn) + vector(
            0, 0.05 * tick**2
        )
        with pen.at(place, turn + tick * 17, keyed(tick, {0: 0.3, 4: 0.95, 11: 0.8, 16: 0.1})):
            faceted_star(pen, size)
    twinkle(pen, (0, 0), keyed(tick, {0: 34, 2: 40, 8: 0}))


def _finish(pen: Pen, tick: float) -> None:
    """A slash of light across the blow, inside a wheel of rays."""
    spread, fade = slowing(tick / 16 + 0.3), keyed(tick, {0: 1, 6: 0.8, 16: 0})
    chance = Random(50)
    for index in range(22) if fade else ():
        turn, reach = index * 360 / 22 + chance.uniform(-6, 6), chance.uniform(140, 200) * spread
        ray = [rotated((reach * (1 - 0.55 * fade), 0), turn), rotated((reach, 0), turn)]
        pen.brush(ray, 7 * fade, WHITE if index % 2 else FIRE.body)
    for turn, length in ((-24, 205), (66, 130)) if fade else ():
        slash = [rotated((-length * spread, 0), turn), rotated((length * spread, 0), turn)]
        pen.brush(slash, 17 * fade**2, PAIN.edge)
        pen.brush(slash, 9 * fade**2, WHITE)
    Spark(51, 78, 20, FIRE, 12, 9).draw(pen, tick)


def clips() -> dict[str, Reel]:
    sparks = {"spark_hurt": Spark(31, 41, 12, PAIN, spike_count=12)}
    for variant in range(3):
        sparks[f"spark_light_{variant}"] = Spark(10 + variant, 34, 10, spike_count=9 + variant)
        sparks[f"spark_heavy_{variant}"] = Spark(20 + variant, 51, 14, FIRE, 10 + variant, 7)
    return {
        **{
            name: film(spark.draw, around(130), spark.ticks, density=BROAD)
            for name, spark in sparks.items()
        },
        "spark_block": film(_clang, around(90), 14, density=BROAD),
        "spark_finish": film(_finish, around(210), 20, hold=2, density=BROAD),
        "knockout": film(_knockout, around(140), 20, density=BROAD),
        "knockout_small": film(_small_knockout, around(84), 16, hold=2, density=BROAD),
    }
