"""Draws a level's pits, walls and platforms."""

from typing import NamedTuple

from scottfu.data.level_format import size_of
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Sheet
from scottfu.sim.world import World
from scottfu.view.culling import StackKey, cull_stacked
from scottfu.view.viewport import GROUND, MARGIN, PIXELS_PER_UNIT, WorldViewport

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
        self._pieces = sorted(pieces, key=lambda piece: piece.width)
        self._seen_from: int | None = None
        self._near: list[_TerrainPiece] = []

    def draw(self, viewport: WorldViewport, tick: float) -> None:
        opened = set(self._world.progress.opened)
        for piece in self._seen(viewport):
            if piece.shape == "platform":
                self._draw_posts(viewport, piece)
            if piece.number in opened:
                self._draw_open_door(viewport, piece, tick)
            else:
                self._opened_at[piece.number] = tick
                self._draw_piece(viewport, piece, "", tick)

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
        return [each for each in self._near if viewport.sees(each.left, each.width)]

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

    def _draw_posts(self, viewport: WorldViewport, piece: _TerrainPiece) -> None:
        post, span = piece.sheet[f"{piece.kind}_post"].still, piece.width - 2 * _POST_INSET
        gaps = span // _MOST_BETWEEN_POSTS + 1
        with viewport.canvas.clipped((0, 0, WIDTH, GROUND + viewport.rise)):
            for number in range(gaps + 1):
                if viewport.sees(x := piece.left + _POST_INSET + span * number // gaps):
                    for y in range(piece.top, GROUND, post.size[1] - post.origin[1]):
                        viewport.draw(post, (x, y))


def _stack_key(piece: _TerrainPiece, leftmost: int) -> StackKey:
    return piece.kind, max(piece.left, leftmost) // PIXELS_PER_UNIT, piece.top // PIXELS_PER_UNIT


def _depth(piece: _TerrainPiece) -> tuple[int, int, int]:
    return _BACK_TO_FRONT.index(piece.shape), piece.top, piece.number
