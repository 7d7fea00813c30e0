"""Conveyor belts, the franker that they feed, and a cart of post."""

from functools import partial

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import BLUE, TIN, WOOD, footprint, tube, warning_tape
from tools.art.props.entrances.parts import at_night, entrance
from tools.art.props.offices_things.supplies import BEIGE, paper
from tools.art.sheet import Reel

_PITCH, _FAR, _NEAR, _FOOT = 72, -20, 18, 36
_TOP = -860
"""Out of sight, however high the camera is."""
_HOUSING, _RAISED = -372, -286
_RIM = -104


def _belt(pen: Pen, way: int, tone: Tone) -> None:
    pen.fill(rectangle(-2, _FAR - 5, _PITCH + 4, _FOOT - _FAR + 5), INK)
    pen.fill(rectangle(-2, _FAR, _PITCH + 4, _NEAR - _FAR), CHARCOAL.base)
    for y in (_FAR - 4, _NEAR):
        pen.fill(rectangle(-2, y, _PITCH + 4, 3), STEEL.shadow)
    for x in range(0, _PITCH + 1, 18):
        pen.fill(rectangle(x - 1, _FAR, 2, _NEAR - _FAR), CHARCOAL.shadow)
        pen.shape(ellipse(x, 28, 5.5), TIN, 2, 0.4)
    with pen.at((_PITCH / 2, -1), stretch=(way, 1)):
        pen.fill("M-18,-13 L-2,-13 18,0 -2,13 -18,13 2,0Z", tone.base)


def _belt_end(pen: Pen) -> None:
    warning_tape(pen, rounded(-9, _FAR - 8, 18, _FOOT - _FAR + 10, 4), 12)


def _franker(pen: Pen, foot: float, lamp: Tone, mark: float = 0) -> None:
    """`foot` is the height of the stamp's face."""
    pen.glow((0, 0), 80, RED.base, mark, flatten=0.3, blend="SrcOver")
    pen.stroke(ellipse(0, 0, 46, 13), 3, RED.base, 0.45 + mark / 2)
    pen.shape(rectangle(-11, _HOUSING, 22, foot - _HOUSING - 50), STEEL, 6, 1)
    with pen.at((0, foot)):
        pen.shape("M-14,-62 Q-30,-82 0,-86 Q30,-82 14,-62 L20,-42 -20,-42Z", WOOD, 5, 1.1)
        pen.shape(rectangle(-50, -10, 100, 10), RED, 2, 1.1)
        pen.shape(rounded(-54, -44, 108, 35, 5), WOOD, 5, 1.2)
        letter(pen, "RETURN TO\nSENDER", (0, -26), 14, INK)
    pen.shape(rectangle(-16, _TOP, 32, _HOUSING - _TOP), CHARCOAL, 8, 1)
    pen.shape(rounded(-56, _HOUSING - 66, 112, 66, 8), BLUE, 7, 1.3)
    warning_tape(pen, rectangle(-56, _HOUSING - 14, 112, 14), 18)
    letter(pen, "POST", (-14, _HOUSING - 40), 24, WHITE, ink=1.2)
    pen.shape(ellipse(36, _HOUSING - 40, 10), lamp, 2, 0.8)


def _cart(pen: Pen) -> None:
    footprint(pen, -76, 76)
    with at_night(pen):
        for x in (-56, 56):
            pen.shape(ellipse(x, -10, 10), CHARCOAL, 2, 1)
        pen.shape(f"M-78,{_RIM} L78,{_RIM} 68,-20 -68,-20Z", BEIGE, 9, 1.2)
        pen.fill(rectangle(-71, -44, 142, 9), BLUE.shadow)
        letter(pen, "SMTP", (0, -70), 30, RED.shadow)
        tube(pen, [(-82, _RIM), (82, _RIM)], 6, TIN)


def _post(pen: Pen, amount: float) -> None:
    with at_night(pen):
        for number, x in enumerate((-54, 52, -30, 28, -4)):
            up = 13 + number * 3 + amount * (40 + number * 12)
            paper(pen, (x * (1 + 0.6 * amount), _RIM - up), number * 70 + x * amount * 2, 1.2)


def clips() -> dict[str, Reel | Picture]:
    def franker(foot: float, lamp: Tone, mark: float = 0) -> Picture:
        draw = partial(_franker, foot=foot, lamp=lamp, mark=mark)
        return render(draw, Bounds(-82, _TOP, 82, 26), density=BROAD)

    belts: dict[str, Picture] = {}
    end = render(_belt_end, Bounds(-12, _FAR - 12, 12, _FOOT + 6))
    for name, tone in (("belt", GOLD), ("express", RED)):
        for side, way in (("left", -1), ("right", 1)):
            tile = render(partial(_belt, way=way, tone=tone), Bounds(0, _FAR - 5, _PITCH, _FOOT))
            belts |= {f"{name}_{side}": tile, f"{name}_{side}_end": end}
    down, halfway = franker(0, RED, 1), franker(_RAISED / 2, RED)
    mouth = Bounds(-70, -300, 70, _RIM)
    return {
        **belts,
        "franker": franker(_RAISED, TOXIC),
        "franker_warning": Reel(
            [franker(_RAISED - 14, RED, 1), franker(_RAISED - 6, GOLD, 0.5)], 20
        ),
        "franker_active": Reel([down] * 6 + [halfway], 14),
        **entrance("mail_cart", _cart, _post, Bounds(-112, -240, 112, 14), mouth),
    }
