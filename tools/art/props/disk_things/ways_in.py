"""What enemies come out of in the Disk, a folder and a window, and the door that is hidden."""

from tools.art.cast.double.head import CYAN, MAGENTA, SHELL
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.props.disk_things.parts import MANILA, page, window
from tools.art.props.effects.materials import footprint
from tools.art.props.entrances.parts import at_night, box, entrance, gloom
from tools.art.sheet import Reel

_DARK_MODE = Tone.flat("#302860")
_FOLDER_MOUTH = Bounds(-84, -420, 84, -40)
_WINDOW_MOUTH = Bounds(-70, -206, 70, 0)
_HIDDEN_MOUTH = Bounds(-52, -134, 52, 0)
_HIDDEN_SET_BACK = 38


def _folder(pen: Pen) -> None:
    footprint(pen, -90, 90)
    with at_night(pen):
        pen.shape(
            "M-90,0 L-90,-146 -30,-146 -16,-128 90,-128 90,0Z", Tone.flat(MANILA.shadow), 0, 1.2
        )
        for x, turn in ((-34, -7), (36, 6)):
            with pen.at((x, -40), turn):
                page(pen, 76, 92)


def _flap(pen: Pen, amount: float) -> None:
    top, flare = -108 + 52 * amount, 90 + 22 * amount
    with at_night(pen):
        pen.shape([(-90, 0), (-flare, top), (flare, top), (90, 0)], MANILA, 6, 1.2)
        with pen.at((0, top / 2), stretch=(1, top / -108)):
            pen.shape(rounded(-70, -24, 140, 44, 3), IVORY, 0, 0.6)
            letter(pen, "New folder (9)", (0, -2), 19, INK, face="reading")


def _window(pen: Pen) -> None:
    footprint(pen, -78, 78)
    with at_night(pen):
        window(pen, Bounds(-78, -236, 78, 2), "not_a_virus.exe", SHELL)
    gloom(pen, box(_WINDOW_MOUTH), MAGENTA.base)


def _question(pen: Pen, amount: float) -> None:
    """It asks whether to let more enemies in, and is minimised into the title bar."""
    left, top, right, sill = _WINDOW_MOUTH
    with pen.inside(box(_WINDOW_MOUTH)), at_night(pen), pen.at((0, (top + 8) * amount)):
        pen.shape(rectangle(left, top, right - left, sill - top), _DARK_MODE, 0, 0.8)
        pen.shape("M0,-188 L28,-140 -28,-140Z", GOLD, 3)
        letter(pen, "!", (0, -157), 30, INK)
        for x in (-44, -16, 12):
            pen.fill(ellipse(x, -110, 7), CYAN.base)
            pen.fill(
                f"M{x - 12},-86 Q{x - 12},-101 {x},-101 Q{x + 12},-101 {x + 12},-86Z", CYAN.base
            )
        letter(pen, "?", (44, -102), 44, CYAN.base, face="reading")
        for x in (-60, 6):
            pen.shape(rounded(x, -58, 54, 28, 3), SHELL, 3, 0.8)
            pen.stroke([(x + 18, -44), (x + 25, -37), (x + 37, -51)], 4, IVORY.base, closed=False)


def _hidden_door(pen: Pen) -> None:
    left, top, right, sill = map(round, _HIDDEN_MOUTH)
    # Its sides run on down to the fighters' line, so that it can stand on a thin platform.
    for y in range(top, sill + _HIDDEN_SET_BACK, 17):
        for x in (left, right):
            pen.fill(rectangle(x - 1.5, y, 3, 9), CYAN.base)
    for x in range(left, right, 17):
        pen.fill(rectangle(x, top - 1.5, 9, 3), CYAN.base)
    letter(pen, ".hidden", (0, top + 30), 20, CYAN.light, face="reading")


def _hidden_leaf(pen: Pen, amount: float) -> None:
    pen.fill(box(_HIDDEN_MOUTH._replace(bottom=_HIDDEN_SET_BACK)), GOLD.light, 0.12 + 0.7 * amount)
    pen.stroke(ellipse(34, -42, 6), 2.5, CYAN.base)
    pen.fill(star(-24, -24, 9, 2, 4), GOLD.light)


def clips() -> dict[str, Reel | Picture]:
    return {
        **entrance("folder", _folder, _flap, Bounds(-120, -156, 120, 20), _FOLDER_MOUTH),
        **entrance("dialog", _window, _question, Bounds(-96, -244, 96, 20), _WINDOW_MOUTH),
        **entrance(
            "hidden_door",
            _hidden_door,
            _hidden_leaf,
            Bounds(-60, -140, 60, 44),
            _HIDDEN_MOUTH,
            _HIDDEN_SET_BACK,
        ),
    }
