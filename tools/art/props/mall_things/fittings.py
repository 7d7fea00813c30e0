"""What the Mall is built of: escalators, the gallery, shutters, planters, tables and a stall."""

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, star, union
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import (
    BLUE,
    LEAF,
    ORANGE,
    PINK,
    TEAL,
    TIN,
    VIOLET,
    WOOD,
    inked,
    stripes,
    tube,
    warning_tape,
)
from tools.art.props.terrain.platforms import PIECE_WIDTH, TILE, platform_pieces
from tools.art.props.terrain.walls import wall

RUN, RISE = 660, 380
"""Of an escalator's slope, which starts 20 above the floor."""
TERRAZZO = Tone("#f4c8b8", "#b07890", "#fff0e4")
TRUSS = Tone("#3c6488", "#243c60", "#78a8c8")
GLASS, NEON = "#88f0f0", "#ff78c0"
_TOYS = (RED, GOLD, BLUE, LEAF, PINK, VIOLET)


def _escalator(pen: Pen) -> None:
    """Its far side, behind the steps. The origin is under the middle of the lowest."""
    top = -RISE - 20
    rail = f"M-20,-10 C-76,-10 -76,-108 -20,-108 L6,-108 {RUN},{top - 88} {RUN + 70},{top - 88}"
    rail += f" C{RUN + 124},{top - 88} {RUN + 124},{top} {RUN + 70},{top}"
    with pen.inside(f"{rail} L{RUN},{top} 0,-10Z"):
        pen.wash(GLASS, 0.22, blend="SrcOver")
        for x in range(60, RUN + 60, 110):
            pen.fill([(x, top - 90), (x + 2, top - 90), (x + 2, 0), (x, 0)], WHITE, 0.45)
    tube(pen, rail, 7, CHARCOAL)
    side = (
        f"M-50,0 L-50,-24 -20,-30 {RUN - 20},{top - 6} {RUN + 110},{top - 6} {RUN + 110},{top + 48}"
    )
    pen.shape(f"{side} {RUN + 40},{top + 48} 66,0Z", TRUSS, 9, 1.4)
    for width, color, alpha in ((11, NEON, 0.35), (4, NEON, 1), (1.6, WHITE, 1)):
        pen.stroke([(60, -8), (RUN + 38, top + 40)], width, color, alpha, closed=False)


def _step(pen: Pen) -> None:
    with pen.inside(pen.shape("M0,0 L60,0 60,18 Q34,36 0,36Z", TIN, 3, 1.1)):
        for x in range(5, 60, 6):
            pen.fill(rectangle(x, 6, 2, 32), TIN.shadow)
    pen.shape(rectangle(0, 0, 60, 6), GOLD, 0, 0.7)


def _gallery(pen: Pen) -> None:
    pen.shape(rounded(0, 8, PIECE_WIDTH, 36, 5), TRUSS, 5, 1.3)
    pen.shape(rounded(0, 1, PIECE_WIDTH, 12), TERRAZZO, 3, 1.1)
    pen.fill(rectangle(4, 2, PIECE_WIDTH - 8, 3), TERRAZZO.light)
    for x in range(TILE // 2, PIECE_WIDTH, TILE):
        pen.glow((x, 28), 13, GOLD.base, 0.7)
        pen.fill(ellipse(x, 28, 3.6), GOLD.light)


def _with_a_balustrade(piece: Picture) -> Picture:
    def draw(pen: Pen) -> None:
        pane = linear((0, -84), (0, 0), (0, GLASS, 0.12), (1, "#184868", 0.7))
        pen.fill(rectangle(-2, -84, TILE + 4, 86), pane)
        pen.fill(rectangle(0, -84, 1.2, 86), WHITE, 0.3)
        tube(pen, [(-10, -86), (TILE + 10, -86)], 5, TRUSS)
        piece.paste(pen)

    return render(draw, Bounds(0, -92, TILE, 48))


def _column(pen: Pen) -> None:
    pen.shape(rectangle(-12, -TILE, 24, 3 * TILE), TRUSS, 8, 1.1)
    pen.fill(rectangle(3, -TILE, 3, 3 * TILE), TRUSS.light)


def _shutter(pen: Pen) -> None:
    for y in range(-398, -20, 18):
        pen.shape(rectangle(4, y, 112, 18), TIN, 4, 0.7, highlights=[rectangle(4, y, 112, 3)])
    for x in (0, 110):
        pen.shape(rectangle(x, -399, 10, 399), TRUSS, 3, 1.1)
    warning_tape(pen, rectangle(0, -22, 120, 22))
    with pen.at((60, -170), -5):
        pen.shape(rounded(-46, -42, 92, 84), IVORY, 2)
        letter(pen, "301", (0, -22), 30, RED.base)
        letter(pen, "MOVED\nUPSTAIRS", (0, 16), 17, INK)


def _planter(pen: Pen) -> None:
    ivy = union(*(ellipse(x, -66 + x % 3 * 5, 15, 13) for x in range(14, 132, 16)))
    pen.shape("M2,-70 L138,-70 126,0 14,0Z", TERRAZZO, 9, 1.4)
    pen.shape(rectangle(8, -34, 124, 7), TEAL, 2, 0.6)
    with pen.inside(rectangle(-4, -79, 148, 60)):
        pen.shape(ivy, LEAF, 5, 1.1, highlights=[rectangle(0, -80, 140, 7)])
    for x, y in ((26, -62), (68, -66), (110, -60)):
        pen.shape(star(x, y, 7, 4.4, turn=x), PINK, 1, 0.6)
    letter(pen, "HEAP OF LEAVES", (70, -15), 12, TERRAZZO.shadow)


def _table(pen: Pen) -> None:
    pen.shape(rounded(2, 9, PIECE_WIDTH - 4, 10, 4), STEEL, 3, 1.1)
    cloth = pen.shape(rounded(0, 1, PIECE_WIDTH, 11, 4), IVORY, 0, 1.1)
    stripes(pen, cloth, PINK, TILE / 2)


def _table_leg(pen: Pen) -> None:
    tube(pen, [(0, -TILE), (0, 2 * TILE)], 7, STEEL)


def _toy_stall(pen: Pen) -> None:
    pen.shape(rectangle(-170, -230, 340, 230), Tone("#38305c", "#241c44", "#585088"), 8, 1.2)
    with pen.layer():
        for y in (-150, -82, -14):
            for index, x in enumerate(range(-138, 150, 46)):
                with pen.at((x, y)):
                    (_robot, _blocks, _rocket)[(index + y) % 3](pen, _TOYS[(index - y) % 6])
            pen.shape(rectangle(-166, y, 332, 7), WOOD, 2, 0.7)
        pen.wash("#241c44", 0.5)
    for index, x in enumerate(range(-190, 190, 38)):
        scallop = f"M{x * 0.86},-262 L{(x + 38) * 0.86},-262 {x + 38},-222 Q{x + 19},-198 {x},-222Z"
        pen.shape(scallop, IVORY if index % 2 else RED, 3, 0.9)
    pen.shape(rounded(-160, -318, 320, 60, 28), BLUE, 5, 1.3)
    letter(pen, "TOY PROBLEMS", (0, -288), 38, GOLD.base, ink=2.5)


def _robot(pen: Pen, tone: Tone) -> None:
    pen.shape(rounded(-13, -28, 26, 28), tone, 3, 0.7)
    pen.shape(rounded(-10, -46, 20, 17), TIN, 2, 0.7)
    for x in (-4, 4):
        pen.fill(ellipse(x, -38, 2), INK)


def _blocks(pen: Pen, tone: Tone) -> None:
    for x, y, each, digit in ((-19, -19, tone, "0"), (1, -19, ORANGE, "1"), (-9, -38, TEAL, "1")):
        pen.shape(rectangle(x, y, 19, 19), each, 2, 0.7)
        letter(pen, digit, (x + 9, y + 10), 15, WHITE)


def _rocket(pen: Pen, tone: Tone) -> None:
    pen.shape("M-17,0 L-8,-20 8,-20 17,0Z", GOLD, 2, 0.7)
    pen.shape("M-8,-4 Q-14,-34 0,-52 Q14,-34 8,-4Z", tone, 3, 0.7)
    pen.shape(ellipse(0, -28, 4.5), IVORY, 0, 0.5)


def clips() -> dict[str, Picture]:
    gallery = platform_pieces("gallery", _gallery, _column)
    railed = {
        name: _with_a_balustrade(each) for name, each in gallery.items() if "post" not in name
    }
    return {
        "escalator": render(_escalator, Bounds(-80, -RISE - 120, RUN + 130, 6), density=BROAD),
        "escalator_step": render(_step, Bounds(-2, -2, 62, 40)),
        "closed_shop": wall(_shutter, 120, 400),
        "planter": wall(_planter, 140, 80),
        "toy_stall": render(inked(_toy_stall), Bounds(-200, -330, 200, 6), density=BROAD),
        **gallery,
        **railed,
        **platform_pieces("food_table", _table, _table_leg),
    }
