"""Renders beetles, at the Bug's size or scaled down to a Mite's."""

from dataclasses import replace

from tools.art.cast.bug.beetle import HEAD, Beetle, paint
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render, render_within
from tools.art.rig.sprite import STAGE
from tools.art.sheet import Reel


def reel(beetles: list[Beetle], ticks: int = 0, scale: float = 1, lift: float = 0) -> Reel:
    return Reel([sprite(beetle, scale, lift) for beetle in beetles], ticks)


def sprite(beetle: Beetle, scale: float, lift: float) -> Picture:
    """Scaled about the ground under it, and then lifted by so many pixels."""

    def draw(pen: Pen) -> None:
        with pen.at((0, -lift), scale=scale):
            paint(pen, beetle)

    spots = {"head": HEAD, "light": (0, 0), **dict(beetle.marks)}
    marks = {name: beetle.locate(spot) * scale - (0, lift) for name, spot in spots.items()}
    return replace(
        render_within(draw, STAGE),
        marks={name: (round(x), round(y)) for name, (x, y) in marks.items()},
        cue=beetle.cue,
    )


def portraits(size: float) -> dict[str, Picture]:
    sitter = Beetle((-12, 8), tilt=-8, size=size, wings=None, shell=14)
    return {
        "portrait": _portrait(sitter),
        "portrait_hurt": _portrait(sitter.but(eye="dead", jaws=30, tilt=-18)),
    }


def _portrait(beetle: Beetle) -> Picture:
    return render(lambda pen: paint(pen, beetle), Bounds(-80, -90, 80, 60))
