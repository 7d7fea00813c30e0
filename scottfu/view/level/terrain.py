"""Draws a level's pits, walls and platforms."""

from collections.abc import Iterator
from typing import NamedTuple

from scottfu.data.level_format import size_of
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Sheet
from scottfu.sim.level import castoffs, movers
from scottfu.sim.world import World
from scottfu.view.culling import StackKey, cull_stacked
from scottfu.view.viewport import GROUND, MARGIN, PIXELS_PER_UNIT, WorldViewport, lerp, pixel_pos

_POST_INSET = 22
_MOST_BETWEEN_POSTS = 320
_CULLED_EVERY = 256
"""Pixels that the camera can move before the level is searched again."""
_BACK_TO_FRONT = ("pit", "platform", "wall", "door")


class _TerrainPiece(NamedTuple):
    """One pit, platform, wall or door, measured in pixels."""

    kind: str
    shape: str
    left: int
    width: int
    top: int
    number: int
    sheet: Sheet


class TerrainView:
    """Draws the terrain near the camera, tiling each piece to its width."""

    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world, stage = world, world.stage
        self._opened_at: dict[int, float] = {}
        pieces = []
        for number, ground in enumerate(stage.level.terrain):
            width, height = (side * PIXELS_PER_UNIT for side in size_of(ground, stage.rules))
            kind, left = stage.rules.things.terrain[ground.kind], ground.x * PIXELS_PER_UNIT
            sheet = sheet_cache.sheet(kind.sheet)
            pieces.append(
                _TerrainPiece(ground.kind, kind.shape, left, width, GROUND - height, number, sheet)
            )
        # The widest of a pile comes last, and so is the one that is drawn.
        placed = stage.level.terrain
        still = (each for each in pieces if not placed[each.number].moves)
        self._pieces = sorted(still, key=lambda piece: piece.width)
        self._by_number = pieces
        self._seen_from: int | None = None
        self._near: list[_TerrainPiece] = []

    def draw(self, viewport: WorldViewport, tick: float, blend: float = 1) -> None:
        opened, kinds = set(self._world.progress.opened), self._world.things.terrain
        for piece in self._seen(viewport):
            if piece.shape == "platform" and kinds[piece.kind].posts:
                self._draw_posts(viewport, piece)
            if piece.number in opened:
                self._draw_open_door(viewport, piece, tick)
            else:
                self._opened_at[piece.number] = tick
                self._draw_piece(viewport, piece, "", tick)
        for piece, cast_off in self._moving(viewport, blend):
            self._draw_cable(viewport, piece)
            self._draw_piece(viewport, piece, "", tick)
            if cast_off and (alarm := piece.sheet.get(f"{piece.kind}_cast_off")):
                viewport.draw(alarm.looped(tick), (piece.left, piece.top))

    def draw_pit_fronts(self, viewport: WorldViewport, tick: float) -> None:
        """Draws the near edges of pits, which cover a fighter who falls in."""
        for piece in self._seen(viewport):
            if piece.shape == "pit":
                self._draw_piece(viewport, piece, "_front", tick)

    def _seen(self, viewport: WorldViewport) -> list[_TerrainPiece]:
        left = viewport.left - viewport.left % _CULLED_EVERY
        if self._seen_from != left:
            first, last = left - MARGIN, left + _CULLED_EVERY + WIDTH + MARGIN
            near = [each for each in self._pieces if first - each.width < each.left < last]
            tops = cull_stacked(near, lambda each: _stack_key(each, first))
            self._seen_from, self._near = left, sorted(tops, key=_depth)
        placed, flags = self._world.stage.level.terrain, self._world.progress.flags
        return [
            each
            for each in self._near
            if viewport.sees(each.left, each.width) and placed[each.number].is_there(flags)
        ]

    def _moving(
        self, viewport: WorldViewport, blend: float
    ) -> Iterator[tuple[_TerrainPiece, bool]]:
        """Each between its last place and this, as its riders are, and whether it is cast off."""
        world = self._world
        if not world.terrain.moving:
            return
        before = {slab.mover: slab for slab in world.movers_at(world.clock - 1)}
        for slab in world.terrain.moving:
            was = before[slab.mover]
            glides = not (world.freeze or world.outcome or movers.has_started_again(was, slab))
            now = pixel_pos(slab.left, slab.top)
            left, top = lerp(pixel_pos(was.left, was.top), now, blend) if glides else now
            piece = self._by_number[world.plan.movers[slab.mover or 0].number]
            if viewport.sees(left, piece.width):
                moved = piece._replace(left=round(left), top=round(top))
                yield moved, castoffs.is_cast_off(world, slab)

    def _draw_cable(self, viewport: WorldViewport, piece: _TerrainPiece) -> None:
        """From its middle up to the top of the picture, if it has one."""
        if clip := piece.sheet.get(f"{piece.kind}_cable"):
            cable = clip.still
            for y in range(piece.top, -viewport.rise, -cable.origin[1]):
                viewport.draw(cable, (piece.left + piece.width // 2, y))

    def _draw_open_door(self, viewport: WorldViewport, door: _TerrainPiece, tick: float) -> None:
        opening, since = door.sheet[f"{door.kind}_opening"], self._opened_at.get(door.number)
        if since is not None and tick - since < opening.ticks:
            viewport.draw(opening.at((tick - since) / opening.ticks), (door.left, GROUND))
        else:
            viewport.draw(door.sheet[f"{door.kind}_open"].looped(tick), (door.left, GROUND))

    def _draw_piece(
        self, viewport: WorldViewport, piece: _TerrainPiece, layer: str, tick: float
    ) -> None:
        y = piece.top if piece.shape == "platform" else GROUND
        if piece.shape == "wall" and f"{piece.kind}_face" in piece.sheet:
            self._draw_face(viewport, piece)
            y = piece.top
        if whole := piece.sheet.get(piece.kind + layer):
            x = piece.left + (piece.width // 2 if piece.shape == "pit" else 0)
            viewport.draw(whole.looped(tick), (x, y))
            return
        left, middle, right = (
            piece.sheet[f"{piece.kind}_{part}{layer}"].looped(tick)
            for part in ("left", "middle", "right")
        )
        start = piece.left + left.size[0] - left.origin[0]
        end = (
            piece.left
            + piece.width
            - (0 if piece.shape == "pit" else right.size[0] - right.origin[0])
        )
        between = Rect(start - viewport.left, 0, max(0, end - right.origin[0] - start), HEIGHT)
        pitch = middle.marks["end"][0] if "end" in middle.marks else middle.size[0]
        with viewport.canvas.clipped(between):
            for x in range(start, end, pitch):
                if viewport.sees(x, pitch):
                    viewport.draw(middle, (x, y))
        viewport.draw(left, (piece.left, y))
        viewport.draw(right, (end, y))

    def _draw_face(self, viewport: WorldViewport, piece: _TerrainPiece) -> None:
        """Tiles the front of a wall of any size, which its top then covers as a platform would."""
        tile = piece.sheet[f"{piece.kind}_face"].still
        (across, down), (left, top) = tile.size, viewport.place((piece.left, piece.top))
        area = Rect(left, top, piece.width, GROUND - piece.top)
        with viewport.canvas.clipped(area):
            for x in range(max(left, left % -across), min(area.right, WIDTH), across):
                for y in range(max(top, top % -down), min(area.bottom, HEIGHT), down):
                    viewport.draw(
                        tile,
                        (x + viewport.left + tile.origin[0], y - viewport.rise + tile.origin[1]),
                    )

    def _draw_posts(self, viewport: WorldViewport, piece: _TerrainPiece) -> None:
        post, span = piece.sheet[f"{piece.kind}_post"].still, piece.width - 2 * _POST_INSET
        gaps = span // _MOST_BETWEEN_POSTS + 1
        with viewport.canvas.clipped((0, 0, WIDTH, GROUND + viewport.rise)):
            for number in range(gaps + 1):
                if viewport.sees(x := piece.left + _POST_INSET + span * number // gaps):
                    for y in range(piece.top, GROUND, post.size[1] - post.origin[1]):
                        if -post.size[1] < y + viewport.rise < HEIGHT + post.origin[1]:
                            viewport.draw(post, (x, y))


def _stack_key(piece: _TerrainPiece, leftmost: int) -> StackKey:
    return piece.kind, max(piece.left, leftmost) // PIXELS_PER_UNIT, piece.top // PIXELS_PER_UNIT


def _depth(piece: _TerrainPiece) -> tuple[int, int, int]:
    return _BACK_TO_FRONT.index(piece.shape), piece.top, piece.number
