"""Draws a level as it stands before play, with the game's own scenery and sprites."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from scottfu.data.fighters import FighterKind
from scottfu.data.level_format import (
    Doorway,
    Enemy,
    Entrance,
    Ground,
    Hazard,
    Item,
    Prop,
    SetPiece,
)
from scottfu.data.levels import Stage
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.draft import BLANK
from scottfu.editor.model.layout import Layout
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.gfx.restyle import AS_DRAWN, Restyle
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing
from scottfu.gfx.variants import variant
from scottfu.sim.command import toward
from scottfu.sim.world import World
from scottfu.view.culling import cull_stacked
from scottfu.view.level.scenery import Scenery, SceneryCache
from scottfu.view.level.terrain import TerrainView
from scottfu.view.level.things import LYING_HEIGHT, SET_BACK
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT, PixelPos, WorldViewport

_POSES = ("stand", "down", "portrait", "go", "alert")
_SCENERIES_KEPT = 2

_Placed = TypeVar("_Placed", bound=Enemy | Item | Prop | Hazard | SetPiece)


class LevelPainter:
    """Draws a level from its data, for the viewport, thumbnails and previews. Caches scenery."""

    def __init__(self, sheet_cache: SheetCache) -> None:
        self._sheet_cache = sheet_cache
        self.poses = cache(_poses)
        """A few drawings from a sheet, without the hundreds of others."""
        self.sceneries = SceneryCache(_SCENERIES_KEPT)
        self._ground: tuple[tuple[Ground, ...], TerrainView] | None = None

    def poses_of(self, kind: FighterKind) -> dict[str, Drawing]:
        return self.poses(kind.looks[0].sheet, Restyle.of(kind, kind.looks[0]))

    def scenery(self, name: str, length: int, *, exact: bool = True) -> Scenery:
        """Cached scenery. Building it is slow, so unless `exact`, any cached length will do."""
        held = self.sceneries.lengths_of(name)
        if not exact and held and length not in held:
            length = held[0]
        return self.sceneries.get(name, length)

    def forget_scenery(self) -> None:
        self.sceneries.clear()

    def paint(
        self,
        canvas: Canvas,
        layout: Layout,
        left: int,
        tick: float,
        *,
        rise: int = 0,
        exact: bool = True,
    ) -> None:
        """`left` and `rise` are in world units, and the canvas is the size of the game's."""
        in_view = [s for s in layout.sections if s[0] < left + SCREEN_WIDTH and left < s[1]]
        for start, end, name in in_view[:_SCENERIES_KEPT]:
            length, into = (end - start) * PIXELS_PER_UNIT, (left - start) * PIXELS_PER_UNIT
            scenery, camera = self.scenery(name, length, exact=exact), min(into, length - WIDTH)
            # Scenery is slow to draw on a new layer, so it is drawn on the canvas and then moved.
            before = canvas.snapshot((0, 0, max(0, -into), HEIGHT))
            scenery.draw_back(canvas, max(0, camera), tick, rise * PIXELS_PER_UNIT)
            if shift := max(0, camera) - into:
                canvas.draw(canvas.snapshot(), (shift, 0))
            canvas.draw(before)
        viewport = WorldViewport(canvas, left * PIXELS_PER_UNIT, rise * PIXELS_PER_UNIT)
        self.paint_things(viewport, layout, tick)
        level, hero = layout.level, layout.rules.fighters[layout.rules.tuning.heroes[0]]
        if viewport.sees(level.start * PIXELS_PER_UNIT):
            stand = self.poses_of(hero)["stand"]
            viewport.draw(stand, _spot(level.start, layout.rest(level.start, 0)))

    def paint_things(self, viewport: WorldViewport, layout: Layout, tick: float) -> None:
        level, things, ground = layout.level, layout.rules.things, self._ground_of(layout)
        for _, piece in _seen(viewport, level.set_pieces):
            self._paint_set_piece(viewport, layout, piece)
        doors: list[Entrance | Doorway] = [*level.doorways, *level.entrances]
        near = [each for each in doors if viewport.sees(each.x * PIXELS_PER_UNIT)]
        for entrance in cull_stacked(near, lambda each: (each.kind, each.x, 0)):
            self._paint_entrance(viewport, layout, entrance)
        ground.draw(viewport, tick)
        ground.draw_pit_fronts(viewport, tick)

        def show(sheet: str, clip: str, x: int, y: int, back: int = 0) -> None:
            across, down = _spot(x, y)
            drawing = self._sheet_cache.sheet(sheet)[clip].looped(tick)
            viewport.draw(drawing, (across, down - (0 if y else back)))

        stops = [each.x for each in level.checkpoints if viewport.sees(each.x * PIXELS_PER_UNIT)]
        for x in cull_stacked(stops, lambda x: (None, x, 0)):
            show("props", "checkpoint", x, layout.rest(x, 0), SET_BACK)
        for _, prop in _seen(viewport, level.props):
            show(things.props[prop.kind].sheet, prop.kind, prop.x, layout.foot_of(prop), SET_BACK)
        for _, hazard in _seen(viewport, level.hazards):
            show(things.hazards[hazard.kind].sheet, f"{hazard.kind}_active", hazard.x, hazard.y)
        for _, item in _seen(viewport, level.items):
            if item.kind in things.items:
                show(things.items[item.kind].sheet, item.kind, item.x, layout.foot_of(item))
            else:
                self._paint_weapon(viewport, layout, item)
        for number, enemy in _seen(viewport, level.enemies):
            self._paint_enemy(viewport, layout, enemy, number)

    def _paint_entrance(
        self, viewport: WorldViewport, layout: Layout, entrance: Entrance | Doorway
    ) -> None:
        sheet = self._sheet_cache.sheet(layout.rules.things.entrances[entrance.kind].sheet)
        for clip in (entrance.kind, f"{entrance.kind}_opening"):
            viewport.draw(sheet[clip].still, _spot(entrance.x, entrance.y))

    def _paint_set_piece(self, viewport: WorldViewport, layout: Layout, piece: SetPiece) -> None:
        kind = layout.rules.things.set_pieces[piece.kind]
        if clip := kind.idle or kind.after or kind.playing:
            drawing = self._sheet_cache.clip(kind.sheet, clip).still
            viewport.draw(variant(drawing, -1 if piece.mirrored else 1), _spot(piece.x, piece.y))

    def _paint_weapon(self, viewport: WorldViewport, layout: Layout, item: Item) -> None:
        drawing = self._sheet_cache.clip(
            layout.rules.things.weapons[item.kind].sheet, item.kind
        ).still
        (x, y), (across, down) = _spot(item.x, layout.foot_of(item)), drawing.marks["centre"]
        viewport.draw(drawing, (x - across, y - LYING_HEIGHT - down))

    def _paint_enemy(
        self, viewport: WorldViewport, layout: Layout, enemy: Enemy, number: int
    ) -> None:
        looks = [look for look in layout.rules.fighters[enemy.kind].looks if not look.hero]
        look = (looks or layout.rules.fighters[enemy.kind].looks)[number % (len(looks) or 1)]
        poses = self.poses(look.sheet, Restyle.of(layout.rules.fighters[enemy.kind], look))
        pose = poses.get("stand" if enemy.ambush_at is None else "down", poses["stand"])
        facing = toward(layout.level.start - enemy.x)
        viewport.draw(variant(pose, facing), _spot(enemy.x, layout.foot_of(enemy)))

    def _ground_of(self, layout: Layout) -> TerrainView:
        """All of it, where it is put, whatever it waits for."""
        placed = layout.level.terrain
        if self._ground is None or self._ground[0] != placed:
            still = tuple(Ground(each.kind, each.x, each.width, each.height) for each in placed)
            world = World(Stage(replace(BLANK, terrain=still), layout.rules), seed=0)
            self._ground = placed, TerrainView(world, self._sheet_cache)
        return self._ground[1]


def _seen(viewport: WorldViewport, things: Iterable[_Placed]) -> Sequence[tuple[int, _Placed]]:
    """Each with how many of its kind come before it in the level."""
    counts: dict[str, Iterator[int]] = defaultdict(count)
    numbered = ((next(counts[each.kind]), each) for each in things)
    seen = [(number, each) for number, each in numbered if viewport.sees(each.x * PIXELS_PER_UNIT)]
    return cull_stacked(seen, lambda each: (each[1].kind, each[1].x, each[1].y))


def _poses(sheet: str, style: Restyle = AS_DRAWN) -> dict[str, Drawing]:
    clips = SheetCache().sheet(sheet, style)
    return {name: clips[name].still for name in _POSES if name in clips}


def _spot(x: int, y: int) -> PixelPos:
    return x * PIXELS_PER_UNIT, GROUND - y * PIXELS_PER_UNIT
