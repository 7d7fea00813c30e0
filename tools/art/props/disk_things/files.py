"""What can be broken in the Disk: a zip file, a recycle bin, a cookie and the Break key."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.disk_things.parts import MANILA, crumbs, page
from tools.art.props.effects.materials import COFFEE, LEAF, TEAL, WOOD, inked
from tools.art.props.furniture.wear import crack, sketches_by_state, states
from tools.art.sheet import Reel


def _zip_file(pen: Pen, damaged: bool) -> None:
    if damaged:
        for x, turn in ((-14, -18), (16, 14)):
            with pen.at((x, -60), turn):
                page(pen, 36, 50)
    pen.shape("M-42,0 L-42,-88 -12,-88 -4,-78 42,-78 42,0Z", Tone.flat(MANILA.shadow), 0, 1.2)
    pen.shape("M-42,0 Q-52,-36 -42,-70 L42,-70 Q52,-36 42,0Z", MANILA, 6, 1.2)
    slider = -28 if damaged else -62
    if damaged:
        pen.shape([(-4, -70), (32, -70), (14, slider)], CHARCOAL, 0, 0.8)
    for row, y in enumerate(range(slider, -4, 6)):
        pen.shape(rectangle(8 + row % 2 * 4, y, 9, 5), STEEL, 0, 0.5)
    pen.shape(rounded(8, slider - 4, 13, 24, 4), STEEL, 2.5, 0.8)
    letter(pen, "ZIP", (-19, -30), 22, INK)


def _recycle_bin(pen: Pen, damaged: bool) -> None:
    for x, y in ((-16, -94), (14, -98)):
        pen.shape(star(x, y, 17, 13, 6, x), IVORY, 4, 0.8)
    with pen.inside(pen.shape("M-38,-88 L38,-88 29,0 -29,0Z", TEAL, 9, 1.2)):
        pen.fill(rectangle(20, -88, 6, 88), TEAL.light, 0.6)
    pen.shape(rounded(-42, -92, 84, 11, 4), TEAL, 3)
    for turn in (0, 120, 240):
        with pen.at((0, -42), turn):
            pen.shape("M-13,-14 L3,-18 3,-24 15,-12 3,-4 3,-10 -9,-7Z", Tone.flat(WHITE), 0, 0.5)
    if damaged:
        crack(pen, (-20, -82), 0, 1.8)
        crack(pen, (24, -40), 20, 1.3)


def _cookie(pen: Pen, _: bool) -> None:
    with pen.outside(star(30, -62, 20, 15, 6)):
        pen.shape(ellipse(0, -36, 34), WOOD, 6, 1.2)
    for x, y in ((-14, -52), (6, -38), (-18, -26), (16, -20), (-2, -14)):
        pen.shape(star(x, y, 6, 4.6, 3, x * 9), COFFEE, 1.5, 0.5)


def _break_key(pen: Pen, damaged: bool) -> None:
    top = -66 if damaged else -88
    pen.shape(rounded(-58, -14, 116, 14, 3), CHARCOAL, 3, 1.2)
    pen.shape([(-52, -12), (-42, top + 6), (42, top + 6), (52, -12)], Tone.flat(RED.shadow), 0, 1.2)
    pen.shape(rounded(-41, top, 82, 52, 8), RED, 4, 0.9, highlights=[rectangle(-41, top, 82, 5)])
    letter(pen, "BREAK", (0, top + 27), 25, WHITE, ink=1.5)
    if damaged:
        crack(pen, (14, top), 10, 1.7)


def clips() -> dict[str, Reel | Picture]:
    cookies = sketches_by_state("cookie", _cookie, lambda pen: crumbs(pen, 12, WOOD))
    return {
        **states("zip_file", _zip_file, lambda pen: crumbs(pen, 44, MANILA, IVORY), 44),
        **states("recycle_bin", _recycle_bin, lambda pen: crumbs(pen, 38, TEAL, IVORY, LEAF), 32),
        **states("break_key", _break_key, lambda pen: crumbs(pen, 54, RED, CHARCOAL), 56),
        **{name: render(inked(each), Bounds(-42, -78, 42, 14)) for name, each in cookies.items()},
    }
