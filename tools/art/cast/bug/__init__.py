"""The Bug: a beetle-shaped drone that hovers out of a fist's reach, and begets smaller bugs."""

from dataclasses import replace

from tools.art.cast.bug import flying, wrecked
from tools.art.cast.bug.beetle import HEAD, Beetle, paint
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.rig.sprite import STAGE
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    sitter = Beetle((-12, 8), tilt=-8, size=0.82, wings=None, shell=14)
    write_sheet(
        "bug",
        {
            "stand": _reel(flying.hovering(), ticks=36),
            "walk": _reel(flying.cruising(), ticks=24),
            "taunt": _reel(flying.looping()),
            "gloat": _reel(flying.gloating(), ticks=30),
            "swoop": _reel(flying.swoop()),
            "stall": _reel(flying.stalling()),
            "lay": _reel(flying.laying()),
            "fly": _reel(wrecked.swatted()),
            "tumble": _reel(wrecked.tumbling(), ticks=20),
            "crash": _reel(wrecked.crashing()),
            "down": _reel(wrecked.twitching(), ticks=30),
            "rise": _reel(wrecked.rebooting()),
            "portrait": _portrait(sitter),
            "portrait_hurt": _portrait(sitter.but(eye="dead", jaws=30, tilt=-18)),
        },
    )


def _reel(beetles: list[Beetle], ticks: int = 0) -> Reel:
    return Reel([_sprite(beetle) for beetle in beetles], ticks)


def _sprite(beetle: Beetle) -> Picture:
    spots = {"head": HEAD, "light": (0, 0), **dict(beetle.marks)}
    marks = {name: beetle.locate(spot).round() for name, spot in spots.items()}
    return replace(
        render(lambda pen: paint(pen, beetle), STAGE),
        marks={name: (int(x), int(y)) for name, (x, y) in marks.items()},
        cue=beetle.cue,
    )


def _portrait(beetle: Beetle) -> Picture:
    return render(lambda pen: paint(pen, beetle), Bounds(-80, -90, 80, 60))
