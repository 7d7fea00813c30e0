"""What can be stood on: the barrier, the pipes, the cabin, the hoarding and the scaffold."""

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture
from tools.art.props.effects.materials import (
    BLUE,
    ORANGE,
    TEAL,
    TIN,
    WOOD,
    plank,
    stripes,
    tube,
    warning_tape,
)
from tools.art.props.terrain.platforms import PIECE_WIDTH, TILE, platform_pieces
from tools.art.props.terrain.walls import RUST, wall

CABIN = Tone("#3cb878", "#1c7460", "#a0f0a8")
MUD = "#5c3830"


def _barrier(pen: Pen) -> None:
    hull = "M6,-79 L94,-79 99,-74 99,0 80,0 77,-9 62,-9 59,0 41,0 38,-9 23,-9 20,0 1,0 1,-74Z"
    body = pen.shape(hull, RED, 6, 1.4, highlights=[rectangle(0, -80, 100, 5)])
    with pen.inside(body):
        pen.fill(rectangle(0, -29, 100, 7), RED.shadow)
        pen.brush([(4, -20), (98, -20)], 2.4, RED.light)
        pen.fill("M0,0 L0,-14 Q14,-8 28,-14 Q50,-8 70,-15 Q86,-7 100,-13 L100,0Z", MUD, 0.5)
    stripes(pen, pen.shape(rounded(8, -69, 84, 35), IVORY, 3, 0.9), RED, 22, 0.6)
    pen.shape(rounded(19, -61, 62, 19), CHARCOAL, 0, 0.7)
    letter(pen, "BLOCKER", (50, -51.5), 12.5, GOLD.base)


def _pipes(pen: Pen) -> None:
    pen.shape(rectangle(8, -112, 204, 104), CHARCOAL, 0)
    for row, y in enumerate((-35, -84)):
        for column, x in enumerate((35, 85, 135, 185)):
            tone = (ORANGE, BLUE, ORANGE)[(row + column) % 3]
            pen.shape(ellipse(x, y, 24), tone, 3, 1, highlights=[ellipse(x + 13, y - 15, 8, 6)])
            bore = pen.shape(ellipse(x, y, 17), tone.toward(INK, 0.55), 0, 0.8)
            with pen.inside(bore):
                pen.fill(ellipse(x + 4, y - 4, 14), INK)
    for x in (132, 142):
        pen.fill(ellipse(x, -37, 3, 3.8), GOLD.base)
        pen.fill(ellipse(x, -37, 0.9, 3), INK)
    for x in (1, 210):
        pen.shape(rectangle(x, -112, 9, 108), WOOD, 3)
    plank(pen, 0, -11, 220, 11)
    plank(pen, 0, -119, 220, 11)
    with pen.at((72, -62), -4):
        pen.shape(rectangle(-46, -10, 92, 20), IVORY, 2, 0.8)
        letter(pen, "NAMED PIPES", (0, 0), 12.5, INK)


def _cabin(pen: Pen) -> None:
    for x in (12, 150, 292):
        pen.shape(rectangle(x, -14, 36, 14), TIN, 4)
    side = pen.shape(rectangle(2, -212, 336, 198), CABIN, 0, 1.5)
    with pen.inside(side):
        for x in range(14, 336, 16):
            pen.fill(rectangle(x, -212, 5, 198), CABIN.shadow, 0.7)
            pen.fill(rectangle(x + 5, -212, 1.6, 198), CABIN.light, 0.7)
        pen.fill(rectangle(0, -212, 340, 18), CABIN.shadow)
        for x, length in ((26, 40), (120, 20), (214, 50), (318, 30)):
            pen.brush([(x, -206), (x, -200 + length)], 5, RUST, 0.7, ends=(1, 0))
        pen.fill("M0,-14 L0,-44 Q50,-26 90,-38 Q170,-24 230,-40 L340,-32 340,-14Z", MUD, 0.45)
    for x in (0, 329):
        pen.shape(rectangle(x, -212, 11, 198), TIN, 3)
    pen.shape(rectangle(0, -24, 340, 11), CHARCOAL, 3)
    _cabin_window(pen)
    pen.shape(rounded(232, -190, 82, 166), GOLD, 6, 1.2)
    pen.shape(rounded(243, -172, 60, 42), IVORY, 2, 0.8)
    letter(pen, "STAND-UP\nIN\nPROGRESS", (273, -151), 10.5, INK)
    tube(pen, [(242, -104), (258, -104)], 4, STEEL)
    for y in range(-66, -38, 7):
        pen.brush([(246, y), (302, y)], 3, GOLD.shadow)
    pen.shape(rounded(34, -82, 174, 34), CHARCOAL, 0, 0.9)
    letter(pen, "SITE RELIABILITY", (121, -65), 18, WHITE)
    warning_tape(pen, rounded(0, -219, 340, 13, 2), 26)


def _cabin_window(pen: Pen) -> None:
    pen.shape(rounded(34, -182, 174, 88), IVORY, 3, 1.1)
    glass = pen.shape(rectangle(41, -175, 160, 73), GOLD, 0, 0.8)
    pen.fill(glass, linear((0, -175), (0, -102), (0, "#fff0b0"), (1, "#ff9c48")))
    with pen.inside(glass):
        for y in range(-174, -156, 5):
            pen.fill(rectangle(41, y, 160, 3), ORANGE.shadow, 0.7)
        for outline in (
            "M52,-102 Q52,-122 68,-124 Q58,-134 64,-140 L60,-141 Q66,-158 84,-150 L94,-138 86,-137"
            " Q88,-128 80,-123 L98,-114 98,-122 109,-122 109,-108 92,-106 92,-102Z",
            "M138,-140 L182,-140 182,-112 164,-112 168,-102 152,-102 156,-112 138,-112Z",
        ):
            pen.fill(outline, "#84343c")
        letter(pen, "503", (160, -126), 17, GOLD.light)
    pen.shape(rectangle(119, -176, 5, 75), IVORY, 1.5, 0.7)


def _hoarding(pen: Pen) -> None:
    face = pen.shape(rectangle(2, -274, 136, 274), BLUE, 9, 1.5)
    with pen.inside(face):
        for x in (47, 93):
            pen.stroke([(x, -274), (x, 0)], 1.6, BLUE.shadow, closed=False)
        for x, y in ((30, -90), (112, -250), (104, -104)):
            pen.brush([(x, y), (x, y + 50)], 3, BLUE.light, 0.7)
        pen.fill(rectangle(0, -274, 140, 16), BLUE.shadow)
    for x in (0, 131):
        pen.shape(rectangle(x, -274, 9, 274), TIN, 3)
        for y in range(-254, -30, 36):
            pen.shape(ellipse(x + 4.5, y, 1.8), STEEL, 0, 0.5)
    warning_tape(pen, rectangle(0, -26, 140, 26), 28)
    warning_tape(pen, rounded(0, -279, 140, 13, 2), 26)
    pen.shape(rounded(17, -246, 106, 44), RED, 3)
    letter(pen, "403", (70, -232), 25, WHITE)
    letter(pen, "FORBIDDEN", (70, -212), 14, WHITE)
    # The safety notice is the clue to what gets a hero over.
    pen.shape(rounded(20, -190, 100, 130, 5), IVORY, 3)
    pen.shape(ellipse(70, -146, 37), BLUE, 0, 0.8)
    pen.shape("M50,-173 L70,-173 71,-159 Q92,-158 92,-145 L49,-145Z", RED, 3)
    pen.shape(rounded(47, -147, 47, 5, 2), IVORY, 0, 0.8)
    tube(pen, "M60,-140 L80,-136 60,-131 80,-126 60,-121 80,-118", 3, GOLD)
    letter(pen, "BOOTS MUST\nBE WORN", (70, -86), 14, INK)


def _scaffold(pen: Pen) -> None:
    for x in range(0, PIECE_WIDTH, TILE):
        tube(pen, [(x + 5, 14), (x + TILE / 2, 30), (x + TILE - 5, 14)], 3, STEEL)
    tube(pen, [(8, 31), (PIECE_WIDTH - 8, 31)], 5, TEAL)
    pen.shape(
        rounded(2, 1.5, PIECE_WIDTH - 4, 14, 2), GOLD, 3, 1.2, highlights=[rectangle(0, 1, 200, 3)]
    )
    for x in range(0, PIECE_WIDTH, TILE):
        pen.fill([(x + 16, 5), (x + 30, 5), (x + 24, 15), (x + 10, 15)], CHARCOAL.base)


def _scaffold_post(pen: Pen) -> None:
    tube(pen, [(0, -TILE), (0, 2 * TILE)], 8, STEEL)
    pen.shape(rounded(-7, 26, 14, 9, 2), TEAL, 2, 0.8)
    pen.fill(ellipse(1, 30.5, 1.6), INK)


def clips() -> dict[str, Picture]:
    return {
        "barrier": wall(_barrier, 100, 80),
        "pipes": wall(_pipes, 220, 120),
        "cabin": wall(_cabin, 340, 220),
        "hoarding": wall(_hoarding, 140, 280),
        **platform_pieces("scaffold", _scaffold, _scaffold_post),
    }
