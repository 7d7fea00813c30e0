"""What lets each of several players find his hero, and see how a team move is coming on."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin

from scottfu.gfx import big_heads
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, PlacedImage
from scottfu.gfx.colors import INK, PLUM, WHITE, Color
from scottfu.gfx.geometry import IntVec, Rect, Vec
from scottfu.gfx.sheets import Sheet
from scottfu.sim.fighters.fighter import FALLEN, Fighter
from scottfu.sim.party import revival
from scottfu.sim.world import World
from scottfu.ui.seat_marks import seat_color, seat_mark
from scottfu.view.lighting.stage import LitFighter
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import WorldViewport, pixels

_PUMPS_EVERY_TICKS = 16
_MARK = 42
_HEIGHT, _HEIGHT_WHEN_DOWN = 244, 112
_POINTER, _POINTS_FROM = (7, 11), 17
_RING, _RING_WIDTH, _RING_STEP = (116, 26), 4, 12
"""Each seat's ring is wider than the last, so that all show when heroes stand on one spot."""
_RING_CORNERS, _OVERSAMPLE = 40, 3
_BAR, _BAR_INK, _BAR_RISE = (72, 9), 3, 34


class PartySigns:
    """A ring on the ground under each hero, and his mark over everything else."""

    def __init__(self, world: World, effects: Sheet, sounds: PositionalAudio) -> None:
        self._sounds = sounds
        self._world = world
        self._heart = effects["heart"]

    def update(self) -> None:
        """Call on each tick of the world's clock. A revival is heard as it goes on."""
        world = self._world
        if len(world.heroes) > 1 and not world.clock % _PUMPS_EVERY_TICKS:
            for hero in world.heroes:
                if revival.is_helping(world, hero):
                    self._sounds.play("revive_pump", pixels(hero.x))

    def draw_rings(self, viewport: WorldViewport, lit: Sequence[LitFighter]) -> None:
        terrain = self._world.terrain
        rings = [
            _centred(_ring(sprite.fighter.id), viewport.place((place[0], sprite.underfoot[1])))
            for sprite, place, _, _, _ in self._heroes(lit)
            if terrain.under(sprite.fighter.x, sprite.fighter.y)
        ]
        if rings:
            viewport.canvas.draw_all(rings)

    def draw_marks(self, viewport: WorldViewport, lit: Sequence[LitFighter], tick: float) -> None:
        """In a heap they stand in a row, and each points to its own hero."""
        if not (heroes := self._heroes(lit)):
            return
        heroes.sort(key=lambda each: (each[1][0], each[0].fighter.id))
        heads = [viewport.place(place) for _, place, _, _, _ in heroes]
        canvas, marks = viewport.canvas, []
        for each, (x, y), across in zip(heroes, heads, spread([x for x, _ in heads]), strict=True):
            hero = each[0].fighter
            y -= (_HEIGHT_WHEN_DOWN if hero.state in FALLEN else _HEIGHT) * hero.kind.scale // 100
            y -= big_heads.RISE * self._world.tuning.big_heads
            _draw_pointer(canvas, seat_color(hero.id), (across, y), x)
            marks.append((hero, (round(across), y)))
        canvas.draw_all([_centred(seat_mark(hero.id, _MARK), at) for hero, at in marks])
        for hero, (x, y) in marks:
            self._draw_progress(canvas, hero, (x, y - _BAR_RISE), tick)

    def _heroes(self, lit: Sequence[LitFighter]) -> list[LitFighter]:
        world = self._world
        if len(world.heroes) == 1:
            return []
        return [each for each in lit if world.is_hero(each[0].fighter) and not each[0].scripted]

    def _draw_progress(self, canvas: Canvas, hero: Fighter, place: Vec, tick: float) -> None:
        world, team = self._world, self._world.tuning.teamwork
        player = world.players[hero.id]
        if team and player.heaving:
            _draw_bar(canvas, place, player.heaving / team.throw.ticks, seat_color(hero.id))
        elif team and revival.can_be_revived(world, hero):
            self._heart.looped(tick).draw(canvas, place[0], place[1] - _BAR_RISE + 8)
            if player.revived:
                _draw_bar(canvas, place, player.revived / team.revival.ticks, WHITE)
            elif world.lives > 1 and (left := revival.time_left(world, hero)):
                _draw_bar(canvas, place, left / team.revival.waits, seat_color(hero.id))


def spread(places: Sequence[float]) -> list[float]:
    """Moves places, which are in order, no further than keeps their marks apart."""
    rows: list[tuple[float, int]] = []
    for place in places:
        middle, count = place, 1
        while rows and middle - rows[-1][0] < _MARK * (count + rows[-1][1]) / 2:
            other, more = rows.pop()
            middle, count = (middle * count + other * more) / (count + more), count + more
        rows.append((middle, count))
    return [middle + _MARK * (n - (count - 1) / 2) for middle, count in rows for n in range(count)]


def _centred(image: Image, centre: IntVec) -> PlacedImage:
    width, height = image.size
    return image, (centre[0] - width // 2, centre[1] - height // 2)


def _draw_pointer(canvas: Canvas, color: Color, mark: Vec, hero_x: float) -> None:
    (x, y), (half, length) = mark, _POINTER
    for paint, extra in ((INK, 3), (color, 0)):
        top = y + _POINTS_FROM - extra
        tip = (x + (hero_x - x) / 2, y + _POINTS_FROM + length + 2 * extra)
        canvas.polygon(paint, [(x - half - extra, top), (x + half + extra, top), tip])


def _draw_bar(canvas: Canvas, place: Vec, share: float, color: Color) -> None:
    bar = Rect.at((round(place[0]), round(place[1])), _BAR, "center")
    canvas.rect(INK, bar.inflate(2 * _BAR_INK, 2 * _BAR_INK), radius=2 * _BAR_INK)
    canvas.fill(PLUM, bar)
    canvas.fill(color, bar.with_width(round(bar.width * share)))


@lru_cache(maxsize=8)
def _ring(seat: int) -> Image:
    size = _RING[0] + seat * _RING_STEP, _RING[1] + seat * _RING_STEP // 2
    wide, high = (each * _OVERSAMPLE / 2 for each in size)
    layer, color = new_layer((round(2 * wide), round(2 * high))), seat_color(seat)
    layer.fill((*color, 0))
    for alpha, inset in ((230, 1), (0, _RING_WIDTH * _OVERSAMPLE)):
        angles = (2 * pi * corner / _RING_CORNERS for corner in range(_RING_CORNERS))
        across, down = wide - inset, high - inset * 0.7
        layer.polygon(
            (*color, alpha), [(wide + across * cos(e), high + down * sin(e)) for e in angles]
        )
    return layer.resized(size)
