"""Draws a level's pits, walls and platforms."""

from typing import NamedTuple

import pygame

from scottfu.content.layout_checks import size_of
from scottfu.content.levels import Stage
from scottfu.desktop.window import HEIGHT
from scottfu.ui.sheets import Sheet
from scottfu.view.frame import GROUND, PIXELS_PER_UNIT, Lens

_POST_INSET = 22
_MOST_BETWEEN_POSTS = 320


class _Piece(NamedTuple):
    kind: str
    shape: str
    left: int
    width: int
    top: int


class GroundView:
    def __init__(self, stage: Stage, sheet: Sheet) -> None:
        self._sheet = sheet
        pieces = []
        for ground in stage.level.terrain:
            width, height = (side * PIXELS_PER_UNIT for side in size_of(ground, stage.rules))
            shape = stage.rules.things.terrain[ground.kind].shape
            pieces.append(
                _Piece(ground.kind, shape, ground.x * PIXELS_PER_UNIT, width, GROUND - height)
            )
        order = ("pit", "platform", "wall")
        self._pieces = sorted(pieces, key=lambda piece: (order.index(piece.shape), piece.top))

    def draw(self, lens: Lens, tick: float) -> None:
        for piece in self._pieces:
            if lens.sees(piece.left, piece.width):
                if piece.shape == "platform":
                    self._draw_posts(lens, piece)
                self._draw_piece(lens, piece, "", tick)

    def draw_pit_fronts(self, lens: Lens, tick: float) -> None:
        """These go over whoever is falling in."""
        for piece in self._pieces:
            if piece.shape == "pit" and lens.sees(piece.left, piece.width):
                self._draw_piece(lens, piece, "_front", tick)

    def _draw_piece(self, lens: Lens, piece: _Piece, layer: str, tick: float) -> None:
        y = piece.top if piece.shape == "platform" else GROUND
        if whole := self._sheet.get(piece.kind + layer):
            x = piece.left + (piece.width // 2 if piece.shape == "pit" else 0)
            lens.draw(whole.looped(tick), (x, y))
            return
        left, middle, right = (
            self._sheet[f"{piece.kind}_{part}{layer}"].looped(tick)
            for part in ("left", "middle", "right")
        )
        start = piece.left + left.size[0] - left.origin[0]
        end = (
            piece.left
            + piece.width
            - (0 if piece.shape == "pit" else right.size[0] - right.origin[0])
        )
        between = pygame.Rect(start - lens.left, 0, max(0, end - right.origin[0] - start), HEIGHT)
        pitch = middle.marks["end"][0] if "end" in middle.marks else middle.size[0]
        lens.canvas.set_clip(between)
        for x in range(start, end, pitch):
            if lens.sees(x, pitch):
                lens.draw(middle, (x, y))
        lens.canvas.set_clip(None)
        lens.draw(left, (piece.left, y))
        lens.draw(right, (end, y))

    def _draw_posts(self, lens: Lens, piece: _Piece) -> None:
        post, span = self._sheet[f"{piece.kind}_post"].still, piece.width - 2 * _POST_INSET
        gaps = span // _MOST_BETWEEN_POSTS + 1
        lens.canvas.set_clip((0, 0, lens.canvas.get_width(), GROUND + lens.rise))
        for number in range(gaps + 1):
            for y in range(piece.top, GROUND, post.size[1] - post.origin[1]):
                lens.draw(post, (piece.left + _POST_INSET + span * number // gaps, y))
        lens.canvas.set_clip(None)
