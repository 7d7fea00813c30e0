"""The front of the arcade cabinet, round a hole for its screen: the `bezel` sheet."""

from scottfu.gfx.geometry import HEIGHT, WIDTH
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.props.effects.materials import BLUE, ORANGE, PINK, SCREEN, TEAL, tube
from tools.art.sheet import write_sheet

LEFT, TOP, ACROSS, DOWN = 160, 84, 960, 540
_PANEL = TOP + DOWN + 22
_CLOCK = (1200, 186)
_STICK, _PUNCH, _KICK = (330, 694), (820, 684), (930, 684)


def bake() -> None:
    front = render(_front, Bounds(0, 0, WIDTH, HEIGHT), density=BROAD)
    marks = {"screen": (LEFT, TOP), "screen_end": (LEFT + ACROSS, TOP + DOWN), "clock": _CLOCK}
    front.marks.update(marks | {"stick": _STICK, "punch": _PUNCH, "kick": _KICK})
    clips = {
        "front": front,
        "stick": render(_stick, Bounds(-30, -84, 30, 10)),
        "button": render(lambda pen: _button(pen, 11), Bounds(-42, -34, 42, 22)),
        "button_down": render(lambda pen: _button(pen, 2), Bounds(-42, -34, 42, 22)),
    }
    write_sheet("bezel", clips)


def _front(pen: Pen) -> None:
    pen.wash(linear((0, 0), (0, HEIGHT), (0, BLUE.base), (1, BLUE.shadow)), blend="SrcOver")
    for side in (-1, 1):
        with pen.at((WIDTH / 2, 0), stretch=(side, 1)):
            for index, tone in enumerate((GOLD, ORANGE, RED, PINK)):
                y = 330 + 34 * index
                bolt = [(500, y), (570, y + 60), (570, y + 10), (650, y + 80)]
                pen.stroke(bolt, 24, INK, closed=False)
                pen.stroke(bolt, 19, tone.base, closed=False)
    pen.shape(rounded(LEFT - 20, TOP - 18, ACROSS + 40, DOWN + 44, 34), CHARCOAL, 6, 2)
    glass = rounded(LEFT, TOP, ACROSS, DOWN, 30)
    pen.stroke(glass, 8, INK)
    pen.fill(glass, INK, blend="DstOut")
    pen.shape(rounded(-20, -20, WIDTH + 40, 86, 12), GOLD, 6, 2)
    letter(pen, "SCOTT FU", (WIDTH / 2, 31), 58, RED.base, ink=3.5)
    for x, words in ((250, "SINCE 2001"), (1030, "FREE PLAY")):
        letter(pen, words, (x, 32), 28, INK)
    for x in (60, 430, 850, 1220):
        pen.shape(star(x, 32, 20, 9), RED, 2, 1.2)
    pen.shape(rounded(_CLOCK[0] - 52, _CLOCK[1] - 70, 104, 116, 10), CHARCOAL, 3, 1.6)
    pen.fill(rounded(_CLOCK[0] - 44, _CLOCK[1] - 36, 88, 72, 6), SCREEN)
    inscribe(pen, "TIME", (_CLOCK[0], _CLOCK[1] - 53), 22, WHITE, room=(92, 18))
    for row in range(7):
        for column in range(5):
            pen.fill(ellipse(34 + column * 18, 126 + row * 18, 5), INK)
    pen.shape(f"M30,{_PANEL} L{WIDTH - 30},{_PANEL} {WIDTH + 30},740 -30,740Z", RED, 0, 2)
    pen.fill(rectangle(30, _PANEL + 1, WIDTH - 60, 5), RED.light)
    pen.shape(ellipse(*_STICK, 46, 15), CHARCOAL, 3, 1.4)


def _stick(pen: Pen) -> None:
    tube(pen, [(0, 0), (0, -46)], 9, STEEL)
    pen.shape(ellipse(0, -56, 23), GOLD, 6, 1.6, highlights=[ellipse(8, -65, 6, 4)])


def _button(pen: Pen, height: float) -> None:
    pen.shape(ellipse(0, 2, 38, 16), CHARCOAL, 2, 1.4)
    pen.shape(rounded(-29, -height, 58, height + 11, 11), TEAL, 5, 1.2)
    pen.shape(ellipse(0, -height, 29, 11), TEAL, 0, 1, highlights=[ellipse(8, -height - 3, 10, 3)])
