"""Finds the lamps, windows and fires of a setting that shine into the view."""

import math
from typing import NamedTuple

from scottfu.data.media.scenery import Layer, Light, SceneryLayout
from scottfu.data.media.sheets import load_sheet_index
from scottfu.gfx.colors import Color, from_hex
from scottfu.gfx.geometry import IntVec, Rect, union
from scottfu.view.level.parallax import VIEW, LayerMotion, copies

_WAVER_RATES = (0.13, 0.29)
"""In radians a tick. Both are under three cycles a second, so that nothing flashes."""


class ScreenLight(NamedTuple):
    """A `Light`, placed on the screen before any zoom."""

    x: int
    y: int
    radius: int
    color: Color
    strength: float
    flicker: float
    phase: int
    """Ticks added to the clock, so that two fires do not waver in step."""

    def strength_at(self, tick: float) -> float:
        """Its strength with its flicker."""
        if not self.flicker:
            return self.strength
        slow, quick = (math.sin((tick + self.phase) * rate) for rate in _WAVER_RATES)
        return self.strength * (1 - self.flicker * (2 + slow + quick) / 4)


class LevelLights:
    """A setting's lights, fitted to a level. They move exactly as their pieces do."""

    def __init__(self, layout: SceneryLayout, length_px: int) -> None:
        last_camera_x = max(0, length_px - VIEW.width)
        self._layers = [
            _LitLayer(layer, layout, last_camera_x)
            for layer in layout.back + layout.front
            if any(each.piece in layout.lights for each in layer.placements)
        ]
        self._places: list[IntVec] = []
        self._seen: list[ScreenLight] = []

    def in_view(self, camera_x: float, tick: float, rise: int = 0) -> list[ScreenLight]:
        """Those that reach the screen. It is the same list until one of them moves."""
        places = [layer.motion.place(camera_x, tick, rise) for layer in self._layers]
        if places != self._places:
            self._places, self._seen = places, []
            for layer, place in zip(self._layers, places, strict=True):
                self._seen += layer.seen_from(*place)
        return self._seen


class _LitLayer:
    """The lights of one repeat of a layer, each with the left and right edges of its piece."""

    def __init__(self, layer: Layer, layout: SceneryLayout, last_camera_x: int) -> None:
        self.motion = LayerMotion(layer, last_camera_x, layout.sky_climb)
        self._placed: list[tuple[ScreenLight, int, int]] = []
        lit = [each for each in layer.placements if each.piece in layout.lights]
        reaches = _reaches(layout, {each.piece for each in lit})
        for placement in lit:
            piece = reaches[placement.piece]
            for light in layout.lights[placement.piece]:
                look = light.radius, from_hex(light.color), light.strength, light.flicker
                for x, y in copies(layer, placement, _reach(light)):
                    placed = ScreenLight(x + light.x, y + light.y, *look, placement.phase + light.x)
                    self._placed.append((placed, x + piece.left, x + piece.right))

    def seen_from(self, scroll: int, sunk: int) -> list[ScreenLight]:
        left, top, room_left, room_right = self.motion.window(scroll, sunk)
        right, bottom = left + VIEW.width, top + VIEW.height
        return [
            ScreenLight(x - left, y - top, radius, color, strength, flicker, phase)
            for (x, y, radius, color, strength, flicker, phase), start, end in self._placed
            if left - radius < x < right + radius
            and top - radius < y < bottom + radius
            and room_left <= start
            and end <= room_right
        ]


def _reach(light: Light) -> Rect:
    return Rect(light.x - light.radius, light.y - light.radius, 2 * light.radius, 2 * light.radius)


def _reaches(layout: SceneryLayout, pieces: set[str]) -> dict[str, Rect]:
    """The box round all the drawings of each piece, by which a margin leaves it out."""
    clips = {
        name: clip for sheet in layout.sheets for name, clip in load_sheet_index(sheet.name).items()
    }
    return {
        piece: union(
            [
                Rect(part.x - cell.origin[0], part.y - cell.origin[1], *cell.box[2:])
                for part in layout.pieces[piece]
                for cell in clips[part.clip].cells
            ]
        )
        for piece in pieces
    }
