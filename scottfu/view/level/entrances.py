"""Draws a level's entrances, and the enemies who are coming out of them.

It keeps nothing from tick to tick, so it is right after a rewind.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from scottfu.data.level_format import Entrance
from scottfu.data.moves import State
from scottfu.data.things import EntranceKind
from scottfu.gfx.canvas import Transform
from scottfu.gfx.colors import INK, WHITE, mixed
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.gfx.variants import variant
from scottfu.sim.level.entrances import Emerging
from scottfu.sim.world import World
from scottfu.ui.easing import clamped
from scottfu.view.culling import cull_stacked
from scottfu.view.fighters.renderer import in_hand
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT, PixelPos, WorldViewport, lerp

_FAR_SCALE = 0.8
_LIGHT_STEPS = 5
"""He grows and brightens in so few steps, for a back end that keeps each picture ready-made."""
_FROM_THE_SIDE = 0.4
"""Of the way from the middle of the mouth to its edge, so that he comes out going forward."""
_CLEARS_THE_SILL = 8
_HIDDEN_BY = 30
_THROUGH_THE_DOOR = 0.45
_LANDS_AT = 0.86
_ARMS_LENGTH = 150
"""How far round the mouth he may show, by the time that he is through it."""


class Pose(NamedTuple):
    """An emerging enemy on one frame."""

    drawing: Drawing
    place: PixelPos
    through: float
    """From 0 in the depths of the entrance to 1 once he is clear of it."""
    over: float
    """Where the ground below him is, for his shadow."""
    behind_sill: bool = False


class EntrancesView:
    """Draws each entrance as a body, whoever is still inside it, and then its door."""

    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world, self._sheet_cache = world, sheet_cache
        self._entrances = world.stage.level.entrances
        self.light = WHITE
        """What falls on an enemy once he is out."""

    def draw(self, viewport: WorldViewport, sprites: Sequence[FighterSprite], blend: float) -> None:
        """`sprites` are those in `State.EMERGE`. `draw_leaving` takes over as each gets clear."""
        inside = {sprite.fighter.recall(Emerging).entrance: sprite for sprite in sprites}
        for number, entrance in self._seen(viewport):
            sheet, foot, sprite = self._sheet(entrance), _foot(entrance), inside.get(number)
            body = sheet[entrance.kind].still
            door = self.door(number, sprite.fighter.age if sprite else 0)
            viewport.draw(body, foot)
            if sprite is None or (pose := self.pose(sprite, blend)).through >= 1:
                viewport.draw(door, foot)
                continue
            past_the_door = pose.through > 0 and not pose.behind_sill
            if past_the_door:
                viewport.draw(door, foot)
            # If the door is still open from the last one, he looms out of the dark.
            opened = self._age(sprite, blend) / sheet[f"{entrance.kind}_opening"].ticks
            with viewport.canvas.clipped(_mouth(viewport, body, foot, pose)):
                self._draw_fighter(viewport, sprite, pose, round(255 * clamped(opened)))
            if not past_the_door:
                viewport.draw(door, foot)

    def draw_leaving(
        self, viewport: WorldViewport, sprites: Sequence[FighterSprite], blend: float
    ) -> None:
        for sprite in sprites:
            if (pose := self.pose(sprite, blend)).through >= 1:
                shadow = self._sheet_cache.sheet("effects")["shadow"].still
                viewport.draw(shadow, (pose.place[0], pose.over))
                self._draw_fighter(viewport, sprite, pose, 255)

    def door(self, number: int, opening_for: int) -> Drawing:
        """One that is wanted again before it has shut turns back from where it is."""
        entrance, world = self._entrances[number], self._world
        sheet, left_at = self._sheet(entrance), world.progress.left_at.get(number)
        opening, closing = sheet[f"{entrance.kind}_opening"], sheet[f"{entrance.kind}_closing"]
        opened = opening_for / opening.ticks
        closed = 1 if left_at is None else (world.clock - left_at) / closing.ticks
        return closing.at(closed) if 1 - closed > opened else opening.at(opened)

    def pose(self, sprite: FighterSprite, blend: float) -> Pose:
        """He waits for the door, and then takes the rest of his time to reach his place."""
        emerging, sheet = sprite.fighter.recall(Emerging), sprite.sheet
        entrance = self._entrances[emerging.entrance]
        clips, way_out = self._sheet(entrance), self._kind(entrance).way_out
        wait = clips[f"{entrance.kind}_opening"].ticks
        done = clamped((self._age(sprite, blend) - wait) / max(1, emerging.ticks - wait))
        (x, y), (half_width, sill) = _foot(entrance), clips[entrance.kind].still.marks["sill"]
        start, end = (x - sprite.facing * half_width * _FROM_THE_SIDE, y + sill), (x, sprite.y)
        if way_out == "walk":
            place = lerp(start, end, done)
            return Pose(sheet[State.WALK].at(done), place, done / _THROUGH_THE_DOOR, place[1])
        if done >= _LANDS_AT:
            landing = sheet.get("land", sheet[State.STAND])
            return Pose(landing.at((done - _LANDS_AT) / (1 - _LANDS_AT)), end, 1, end[1])
        done /= _LANDS_AT
        tall = sheet[State.STAND].still.origin[1] * _FAR_SCALE
        below = tall + _HIDDEN_BY if way_out == "leap" else 0
        height, top_at = _arc(start[1] + below, start[1] - _CLEARS_THE_SILL, end[1], done)
        drawing = (
            sheet.get("vault", sheet[State.WALK]).at(done) if done else sheet[State.STAND].still
        )
        return Pose(drawing, (lerp(start, end, done)[0], height), done / top_at, end[1], below > 0)

    def _draw_fighter(
        self, viewport: WorldViewport, sprite: FighterSprite, pose: Pose, alpha: int
    ) -> None:
        near = int(clamped(pose.through) * _LIGHT_STEPS) / _LIGHT_STEPS
        scale = _FAR_SCALE + (1 - _FAR_SCALE) * near
        tint = mixed(INK, self.light, near) if near < 1 or self.light != WHITE else None
        body = variant(pose.drawing, sprite.facing)
        parts = [(body, (0, 0))]
        if weapon := sprite.fighter.weapon:
            sheet = self._sheet_cache.sheet(self._world.things.weapons[weapon.kind].sheet)
            held = sheet[weapon.kind].still
            parts.insert(0, (in_hand(held, body, sprite.facing), body.marks["grip"]))
        for drawing, (across, down) in parts:
            place = viewport.place((pose.place[0] + across * scale, pose.place[1] + down * scale))
            transform = (drawing.transform or Transform())._replace(scale=scale, tint=tint)
            viewport.canvas.draw(drawing.image, place, drawing.origin, transform, alpha=alpha)

    def _age(self, sprite: FighterSprite, blend: float) -> float:
        return sprite.fighter.age + (0 if self._world.freeze else blend)

    def _seen(self, viewport: WorldViewport) -> Sequence[tuple[int, Entrance]]:
        flags = self._world.progress.flags
        seen = [
            (number, each)
            for number, each in enumerate(self._entrances)
            if viewport.sees(_foot(each)[0]) and each.is_there(flags)
        ]
        return cull_stacked(seen, lambda each: (each[1].kind, each[1].x, 0))

    def _kind(self, entrance: Entrance) -> EntranceKind:
        return self._world.things.entrances[entrance.kind]

    def _sheet(self, entrance: Entrance) -> Sheet:
        return self._sheet_cache.sheet(self._kind(entrance).sheet)


def _foot(entrance: Entrance) -> PixelPos:
    return entrance.x * PIXELS_PER_UNIT, GROUND - entrance.y * PIXELS_PER_UNIT


def _arc(start: float, top: float, end: float, done: float) -> tuple[float, float]:
    """The height of a jump so far through it, and how far through it the top comes."""
    up, down = sqrt(start - top), sqrt(max(0, end - top))
    return top + (done * (up + down) - up) ** 2, up / (up + down)


def _mouth(viewport: WorldViewport, body: Drawing, foot: PixelPos, pose: Pose) -> Rect:
    """Where he can be seen: the opening at first, and more as he comes forward."""
    (left, top), (right, sill) = body.marks["lintel"], body.marks["sill"]
    (x, y), grown = viewport.place(foot), round(_ARMS_LENGTH * pose.through**2)
    bottom = sill if pose.behind_sill else sill + _ARMS_LENGTH
    return Rect(x + left - grown, y + top - grown, right - left + 2 * grown, bottom - top + grown)
