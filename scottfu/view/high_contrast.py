"""What high contrast adds to a world: plain floors, bright edges, and signs by shape."""

from collections.abc import Iterable
from functools import cache
from itertools import product

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import INK, WHITE, Color
from scottfu.gfx.geometry import IntVec, Rect, Vec
from scottfu.sim.fighters.fighter import FALLEN
from scottfu.sim.level import hazards
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World
from scottfu.ui.aids import VEIL
from scottfu.view import outlines
from scottfu.view.culling import cull_stacked
from scottfu.view.lighting.stage import LitFighter
from scottfu.view.viewport import GROUND, WorldViewport, offset, pixel_pos, pixels

ON_THINGS = (168, 164, 196)
"""The tint of terrain, entrances and the like, which matter less than their edges."""
IN_THE_WAY = (70, 66, 100)
"""The tint of a set piece that usually stands in front of the fighters."""
FLOOR, EDGE = (54, 50, 88), (196, 206, 255)

_FLOOR_BEHIND, _FLOOR_IN_FRONT = 38, 24
"""Pixels from the fighters' line. It takes in every lane."""
_EDGE_HEIGHT, _EDGE_INK = 4, 2
_BRINK, _BRINK_STRIPE = (16, 110), 14
_POINTER_CLEARANCE = 8
_SIGN_CLEARANCE, _HIGHEST_SIGN = 30, 260
_BRACKETS, _BRACKET_ARM, _BRACKETS_RISE = 88, 20, 32
_SHEARS_IN_STEPS_OF = 4
"""Pixels, at most, with no GPU."""
_OVERSAMPLE = 3
_DANGER, _PICKUP = outlines.DANGER[0][0], outlines.PICKUP[0][0]


class HighContrast:
    """It keeps nothing from tick to tick, so it is right after a rewind."""

    def __init__(self, world: World) -> None:
        self._world = world

    def draw_floors(self, viewport: WorldViewport) -> None:
        """Call it before the terrain. Each is a plain band."""
        for left, right in self._floors(viewport):
            (x, y), width = viewport.place((left, GROUND)), round(right - left)
            band = Rect(x, y - _FLOOR_BEHIND, width, _FLOOR_BEHIND + _FLOOR_IN_FRONT)
            viewport.canvas.fill(FLOOR, band)

    def draw_edges(self, viewport: WorldViewport, ledges: Iterable[tuple[int, int, int]]) -> None:
        """Call it after the terrain. A ledge is its left, top and width, in level pixels."""
        canvas = viewport.canvas
        for left, top, width in ledges:
            edge = Rect.at(viewport.place((left, top)), (width, _EDGE_HEIGHT))
            canvas.fill(INK, edge.inflate(2 * _EDGE_INK, 2 * _EDGE_INK))
            canvas.fill(EDGE, edge)
        for start, end in self._floors(viewport):
            front = viewport.place((start, GROUND + _FLOOR_IN_FRONT))
            canvas.fill(EDGE, Rect.at(front, (round(end - start), _EDGE_HEIGHT)))
            canvas.draw(_brink(), viewport.place((start, GROUND - _FLOOR_BEHIND)))
            canvas.draw(_brink(), viewport.place((end, GROUND - _FLOOR_BEHIND)), "topright")

    def draw_signs(self, viewport: WorldViewport, lit: Iterable[LitFighter]) -> None:
        """A triangle over each hazard that is live, and a pointer over a hero who has no mark."""
        world, canvas = self._world, viewport.canvas
        live = [each for each in hazards.in_view(world) if each.phase != "idle" and not each.vx]
        for danger in cull_stacked(live, lambda e: (e.kind, e.x // SUBUNITS, e.y // SUBUNITS)):
            x, foot = pixel_pos(danger.x, danger.y)
            top = max(pixel_pos(0, danger.area.top)[1], foot - _HIGHEST_SIGN)
            canvas.draw(_triangle(), viewport.place((x, top - _SIGN_CLEARANCE)), "center")
        for sprite, place, _, _, _ in lit if len(world.heroes) == 1 else ():
            if world.is_hero(sprite.fighter) and sprite.fighter.state not in FALLEN:
                above = offset(place, (0, sprite.overhead[1] - sprite.y - _POINTER_CLEARANCE))
                canvas.draw(_pointer(), viewport.place(above), "center")

    def draw_brackets(self, viewport: WorldViewport) -> None:
        """Round whatever can be picked up."""
        left, right = viewport.span
        shown = [each for each in self._world.pickups if left < each.x < right and not each.away]
        for each in cull_stacked(shown, lambda e: (None, e.x // SUBUNITS, e.y // SUBUNITS)):
            middle = offset(pixel_pos(each.x, each.y), (0, -_BRACKETS_RISE))
            viewport.canvas.draw(_brackets(), viewport.place(middle), "center")

    def _floors(self, viewport: WorldViewport) -> list[tuple[float, float]]:
        """The ends of each, in level pixels. One that runs on is cut off well out of sight."""
        first, last = viewport.span
        return [
            (pixels(max(first, each.left)), pixels(min(last, each.right)))
            for each in self._world.terrain.solid_between(first, last)
            if not each.top and each.left < last and first < each.right
        ]


def hide_the_level_floor(canvas: Canvas, slope: float) -> None:
    """A shear bares a corner, in which the floor's edge would show a second time."""
    (width, height), raised = canvas.size, 0 if slope > 0 else canvas.size[0]
    top = height - abs(slope) * width / 2 - _SHEARS_IN_STEPS_OF
    canvas.polygon(VEIL, [(width / 2, height), (raised, height), (raised, top)])


def _drawn(size: IntVec, shapes: Iterable[tuple[Color, Iterable[Vec]]]) -> Image:
    layer = new_layer((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    layer.fill((*INK, 0))
    for color, corners in shapes:
        layer.polygon(color, [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in corners])
    return layer.resized(size)


def _box(left: float, top: float, right: float, foot: float) -> list[Vec]:
    return [(left, top), (right, top), (right, foot), (left, foot)]


@cache
def _brink() -> Image:
    (width, height), stripe = _BRINK, _BRINK_STRIPE
    stripes = (
        (_DANGER, [(2, y), (width - 2, y - 10), (width - 2, y - 10 + stripe), (2, y + stripe)])
        for y in range(0, height + stripe, 2 * stripe)
    )
    return _drawn(_BRINK, [(INK, _box(0, 0, width, height)), *stripes])


@cache
def _triangle() -> Image:
    return _drawn(
        (52, 46),
        [
            (INK, [(26, 0), (52, 46), (0, 46)]),
            (_DANGER, [(26, 8), (45, 42), (7, 42)]),
            (INK, [(23, 18), (29, 18), (28, 32), (24, 32)]),
            (INK, _box(23.5, 35, 28.5, 39.5)),
        ],
    )


@cache
def _pointer() -> Image:
    outer = [(0, 0), (19, 7), (38, 0), (19, 30)]
    return _drawn((38, 30), [(INK, outer), (WHITE, [(7, 6), (19, 10.5), (31, 6), (19, 24.5)])])


@cache
def _brackets() -> Image:
    side, arm = _BRACKETS, _BRACKET_ARM
    shapes = []
    for color, inset, thick in ((INK, 0, 8), (_PICKUP, 2, 4)):
        end, bend = arm - inset, inset + thick
        corner = (inset, inset), (end, inset), (end, bend), (bend, bend), (bend, end), (inset, end)
        for across, down in product((0, side), repeat=2):
            shapes.append((color, [(abs(across - x), abs(down - y)) for x, y in corner]))
    return _drawn((side, side), shapes)
