"""Platforms of any length, and their legs. A piece's origin is its top left corner."""

from collections.abc import Callable

from tools.art.ink.color import INK
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import TEAL, WOOD, Sketch, inked, tube

TILE = 40
"""The width of every piece, and the height of every length of leg."""
# Pieces are cut from a platform this long, so that the middle one has a twin on either side.
PIECE_WIDTH = 5 * TILE


def _deck(pen: Pen) -> None:
    pen.shape(rounded(4, 9, PIECE_WIDTH - 8, 17, 2), RED, 4, 1.2)
    pen.fill(rectangle(4, 9, PIECE_WIDTH - 8, 5), RED.shadow)
    for x in range(0, PIECE_WIDTH, TILE):
        pen.shape(ellipse(x + TILE / 2, 18.5, 2.6), GOLD, 1, 0.6)
    for x in range(0, PIECE_WIDTH, TILE // 2):
        tone = WOOD.toward(WOOD.shadow, 0.2) if x % TILE else WOOD
        end = rounded(x + 1.5, 1.5, 17, 9.5, 2)
        pen.shape(end, tone, 2.2, 1, highlights=[rectangle(x, 1, 20, 3)])
        pen.brush(f"M{x + 5},9 Q{x + 10},3 {x + 15},9", 1, tone.shadow)


def _deck_post(pen: Pen) -> None:
    timber = WOOD.toward(WOOD.shadow, 0.3)
    pen.shape(rectangle(-7, -TILE, 14, 3 * TILE), timber, 6, 1.1)
    pen.brush("M2,3 Q5,14 1,26", 1.2, timber.shadow)
    pen.brush("M-2,20 Q0,28 -2,38", 1, INK, 0.6)


def _awning(pen: Pen) -> None:
    for index in range(2 * PIECE_WIDTH // TILE):
        left, right = max(2, index * TILE / 2), min(PIECE_WIDTH - 2, (index + 1) * TILE / 2)
        tone = IVORY if index % 2 else RED
        scallop = f"M{left},22 L{right},22 {right},31 C{right},43 {left},43 {left},31Z"
        pen.shape(scallop, tone.toward(tone.shadow, 0.4), 2.5, 1)
        cloth = rectangle(left, 4, right - left, 20)
        pen.shape(cloth, tone, 0, 0.6, highlights=[rectangle(left, 17, right - left, 3)])
        pen.fill(rectangle(left, 4, right - left, 6), tone.shadow, 0.5)
    tube(pen, [(5, 4), (PIECE_WIDTH - 5, 4)], 5.4, TEAL)


def _awning_post(pen: Pen) -> None:
    tube(pen, [(0, -TILE), (0, 2 * TILE)], 6, STEEL)


def platform_pieces(name: str, platform: Sketch, post: Sketch) -> dict[str, Picture]:
    def cut(start: int) -> Picture:
        def draw(pen: Pen) -> None:
            with pen.at((-start, 0)):
                inked(platform)(pen)

        return render(draw, Bounds(0, -2, TILE, 48))

    return {
        f"{name}_left": cut(0),
        f"{name}_middle": cut(2 * TILE),
        f"{name}_right": cut(PIECE_WIDTH - TILE),
        f"{name}_post": _post_piece(post),
    }


def span_pieces(
    name: str, span: Callable[[Pen, float, float], None], post: Sketch, foot: int
) -> dict[str, Picture]:
    """For a platform that is told where its ends are. An end outside the tile is not seen."""

    def cut(left: float, right: float) -> Picture:
        return render(inked(lambda pen: span(pen, left, right)), Bounds(0, -2, TILE, foot))

    return {
        f"{name}_left": cut(2, 2 * TILE),
        f"{name}_middle": cut(-TILE, 2 * TILE),
        f"{name}_right": cut(-TILE, TILE - 2),
        f"{name}_post": _post_piece(post),
    }


def _post_piece(post: Sketch) -> Picture:
    return render(inked(post), Bounds(-12, 0, 12, TILE))


def clips() -> dict[str, Picture]:
    return platform_pieces("deck", _deck, _deck_post) | platform_pieces(
        "awning", _awning, _awning_post
    )
