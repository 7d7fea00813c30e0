"""The badges of achievements and unlocks, and the jukebox's record: the `goals` sheet."""

from functools import partial

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Outline, ellipse, star
from tools.art.ink.palette import GOLD, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Picture, render
from tools.art.interface.badges.mounts import BRONZE, setting
from tools.art.interface.goals import mischief, pastimes, story, technique, unlocks
from tools.art.props.effects.materials import Sketch
from tools.art.props.effects.timing import around
from tools.art.sheet import Reel, write_sheet

_SCALE = 0.82
_SHIELD = "M0,-52 Q24,-43 47,-45 C52,6 42,38 0,54 C-42,38 -52,6 -47,-45 Q-24,-43 0,-52Z"
_TILE = (
    "M-34,-48 L34,-48 Q48,-48 48,-34 L48,34 Q48,48 34,48 L-34,48 Q-48,48 -48,34 "
    "L-48,-34 Q-48,-48 -34,-48Z"
)
_FAMILIES: tuple[tuple[tuple[Sketch, ...], Outline, Tone, Tone], ...] = (
    (story.EMBLEMS, _SHIELD, GOLD, Tone("#2c58b8", "#1c2468", "#4c9cf0")),
    (technique.EMBLEMS, star(0, 0, 53, 53, 4, 22.5), STEEL, Tone("#c02c50", "#5c1444", "#f06870")),
    (mischief.EMBLEMS, ellipse(0, 0, 51), BRONZE, Tone("#1c8c6c", "#104850", "#48cc90")),
    (pastimes.EMBLEMS, star(0, 0, 53, 48.5, 14), GOLD, Tone("#7838c8", "#381c78", "#b078f8")),
    (unlocks.EMBLEMS, _TILE, STEEL, Tone("#1c78a8", "#143868", "#40c0e0")),
)
_FRAME_ENAMEL = Tone("#e07028", "#983030", "#ffc060")


def _badge(emblem: Sketch, outline: Outline, metal: Tone, enamel: Tone, pen: Pen) -> None:
    setting(pen, outline, metal, enamel, inset=0.87)
    emblem(pen)


def _picture(sketch: Sketch) -> Picture:
    return render(sketch, around(58), _SCALE, 3)


def clips() -> dict[str, Reel | Picture]:
    """A frame has two drawings, and the game puts a fighter's portrait between them."""
    drawn: dict[str, Reel | Picture] = {
        emblem.__name__: _picture(partial(_badge, emblem, outline, metal, enamel))
        for emblems, outline, metal, enamel in _FAMILIES
        for emblem in emblems
    }
    back = _picture(partial(setting, outline=_TILE, metal=GOLD, enamel=_FRAME_ENAMEL, inset=0.87))
    drawn |= {front.__name__: Reel([back, _picture(front)]) for front in unlocks.FRAMES}
    return drawn | {"record": render(unlocks.record, around(58))}


def bake() -> None:
    write_sheet("goals", clips())
