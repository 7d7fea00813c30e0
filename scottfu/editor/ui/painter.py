"""Draws a level as it stands before play, with the game's own scenery and sprites."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from scottfu.data.fighters import FighterKind, Look
from scottfu.data.level_format import (
    Checkpoint,
    Doorway,
    Enemy,
    Entrance,
    Ground,
    Hazard,
    Item,
    Prop,
    SetPiece,
    size_of,
)
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.reader.problems import Place
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.places import START, at
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.lettering import lettered
from scottfu.gfx.restyle import AS_DRAWN, Restyle
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Clip, Drawing
from scottfu.gfx.variants import variant
from scottfu.sim.command import toward
from scottfu.view.culling import cull_stacked
from scottfu.view.level.scenery import SceneryCache
from scottfu.view.level.terrain_pieces import TerrainPiece, depth_of
from scottfu.view.level.terrain_tiling import draw_piece, draw_posts
from scottfu.view.level.things import LYING_HEIGHT, SET_BACK
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT, PixelPos, WorldViewport

BEHIND_TERRAIN = ("set_pieces", "doorways", "entrances")
BEFORE_TERRAIN = ("checkpoints", "props", "hazards", "items", "enemies")

_SCENERIES_KEPT = 2
_CLIPS_KEPT = 400

Sprite = tuple[Drawing, PixelPos]


class LevelPainter:
    """Draws a level from its data, for the viewport, thumbnails and previews. Caches scenery."""

    def __init__(self, sheet_cache: SheetCache) -> None:
        self._sheet_cache = sheet_cache
        self.clip = lru_cache(_CLIPS_KEPT)(self._clip)
        """One clip from a sheet, without the rest. A pose that it lacks is `stand`."""
        self.sceneries = SceneryCache(_SCENERIES_KEPT)
        self._numbered: tuple[tuple[Enemy, ...], list[int]] = (), []

    def pose(self, kind: FighterKind, name: str = "stand", look: Look | None = None) -> Clip:
        look = look or kind.looks[0]
        return self.clip(look.sheet, name, _style_of(look, kind.scale))

    def forget_scenery(self) -> None:
        self.sceneries.clear()

    def paint(self, canvas: Canvas, layout: Layout, left: int, tick: float) -> None:
        """One screen of the game, from `left`, which must lie in one section."""
        start, end, name = layout.section_at(left)
        scenery = self.sceneries.get(name, (end - start) * PIXELS_PER_UNIT)
        scenery.draw_back(canvas, (left - start) * PIXELS_PER_UNIT, tick)
        viewport = WorldViewport(canvas, left * PIXELS_PER_UNIT, 0)
        self.paint_things(viewport, layout, tick)
        for drawing, where in self.sprites_of(layout, START, tick):
            viewport.draw(drawing, where)

    def paint_things(self, viewport: WorldViewport, layout: Layout, tick: float) -> None:
        left = viewport.left // PIXELS_PER_UNIT
        near = layout.near(left, left + SCREEN_WIDTH)
        for part in (*BEHIND_TERRAIN, "terrain", *BEFORE_TERRAIN):
            things = getattr(layout.level, part)
            piles = [(getattr(things[n], "kind", ""), things[n].x, n) for n in near[part]]
            tops = [n for _, _, n in cull_stacked(piles, lambda each: (*each[:2], 0))]
            if part == "terrain":
                self.paint_terrain(viewport, layout, tops, tick)
                continue
            for index in tops:
                for drawing, where in self.sprites_of(layout, (part, index), tick):
                    viewport.draw(drawing, where)

    def paint_terrain(
        self, viewport: WorldViewport, layout: Layout, indexes: Iterable[int], tick: float
    ) -> None:
        """Each piece where it is put, whatever it waits for."""
        level, kinds = layout.level, layout.rules.things.terrain
        pieces = [self._piece(layout, level.terrain[each], each) for each in indexes]
        for piece in sorted(pieces, key=depth_of):
            if piece.shape == "platform" and kinds[piece.kind].posts:
                draw_posts(viewport, piece)
            draw_piece(viewport, piece, "", tick)
        for piece in pieces:
            if piece.shape == "pit":
                draw_piece(viewport, piece, "_front", tick)

    def sprites_of(self, layout: Layout, place: Place, tick: float) -> Sequence[Sprite]:
        """The drawings of anything but terrain."""
        rules, things = layout.rules, layout.rules.things
        match thing := at(layout.level, place):
            case Enemy():
                return [self._enemy(layout, thing, int(place[1]))]
            case Item(kind=name) if name in things.items:
                drawing = self.clip(things.items[name].sheet, name).looped(tick)
                return [(drawing, _spot(thing.x, layout.foot_of(thing)))]
            case Item(kind=name):
                drawing = self.clip(things.weapons[name].sheet, name).still
                (x, y), (across, down) = (
                    _spot(thing.x, layout.foot_of(thing)),
                    drawing.marks["centre"],
                )
                return [(drawing, (x - across, y - LYING_HEIGHT - down))]
            case Prop(kind=name):
                drawing = self.clip(things.props[name].sheet, name).looped(tick)
                return [(drawing, _set_back(thing.x, layout.foot_of(thing)))]
            case Hazard(kind=name):
                drawing = self.clip(things.hazards[name].sheet, f"{name}_active").looped(tick)
                return [(drawing, _spot(thing.x, thing.y))]
            case Checkpoint():
                drawing = self.clip("props", "checkpoint").looped(tick)
                return [(drawing, _set_back(thing.x, layout.rest(thing.x, 0)))]
            case Entrance(kind=name) | Doorway(kind=name):
                clips = (
                    self.clip(things.entrances[name].sheet, e) for e in (name, f"{name}_opening")
                )
                return [(each.still, _spot(thing.x, thing.y)) for each in clips]
            case SetPiece(kind=name):
                kind = things.set_pieces[name]
                if clip := kind.idle or kind.after or kind.playing:
                    drawing = variant(
                        lettered(self.clip(kind.sheet, clip).still), -1 if thing.mirrored else 1
                    )
                    return [(drawing, _spot(thing.x, thing.y))]
            case int(start):
                hero = self.pose(rules.fighters[rules.tuning.heroes[0]])
                return [(hero.still, _spot(start, layout.rest(start, 0)))]
        return ()

    def _enemy(self, layout: Layout, enemy: Enemy, index: int) -> Sprite:
        kind = layout.rules.fighters[enemy.kind]
        looks = [look for look in kind.looks if not look.hero] or kind.looks
        look = looks[self._numbers(layout.level.enemies)[index] % len(looks)]
        pose = self.pose(kind, "stand" if enemy.ambush_at is None else "down", look).still
        facing = toward(layout.level.start - enemy.x)
        return variant(pose, facing), _spot(enemy.x, layout.foot_of(enemy))

    def _numbers(self, enemies: tuple[Enemy, ...]) -> list[int]:
        """How many of his kind come before each in the level, which decides his look."""
        if self._numbered[0] is not enemies:
            counts = defaultdict[str, "count[int]"](count)
            self._numbered = enemies, [next(counts[each.kind]) for each in enemies]
        return self._numbered[1]

    def _piece(self, layout: Layout, ground: Ground, number: int) -> TerrainPiece:
        kind = layout.rules.things.terrain[ground.kind]
        width, height = (side * PIXELS_PER_UNIT for side in size_of(ground, layout.rules))
        left, sheet = ground.x * PIXELS_PER_UNIT, self._sheet_cache.sheet(kind.sheet)
        return TerrainPiece(ground.kind, kind.shape, left, width, GROUND - height, number, sheet)

    def _clip(self, sheet: str, name: str, style: Restyle = AS_DRAWN) -> Clip:
        name = name if name in load_sheet_index(sheet) else "stand"
        return self._sheet_cache.clip(sheet, name, style)


@lru_cache(_CLIPS_KEPT)
def _style_of(look: Look, scale: int) -> Restyle:
    return Restyle.of_look(look)._replace(scale=scale)


def _spot(x: int, y: int) -> PixelPos:
    return x * PIXELS_PER_UNIT, GROUND - y * PIXELS_PER_UNIT


def _set_back(x: int, y: int) -> PixelPos:
    """What stands on the ground stands a little behind the fighters."""
    across, down = _spot(x, y)
    return across, down - (0 if y else SET_BACK)
