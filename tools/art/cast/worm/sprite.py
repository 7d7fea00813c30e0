"""Renders poses, at the Worm's size or a Nibble's."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tools.art.cast.worm import acts, knocks
from tools.art.cast.worm.body import Breed, Coil, paint
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, union
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render, render_within
from tools.art.rig.sprite import PORTRAIT_RADIUS, STAGE, reel_of
from tools.art.sheet import Reel


class Species(NamedTuple):
    """A breed, and how large it is drawn."""

    breed: Breed
    scale: float

    def reel(self, coils: list[Coil], ticks: int = 0, stride: int = 0) -> Reel:
        return reel_of(self._sprite, coils, ticks, round(stride * self.scale))

    def everyday_clips(self) -> dict[str, Reel | Picture]:
        """Those that every ordinary enemy has."""
        sitter = acts.REARED.moved(-16, 152)
        return {
            "stand": self.reel(acts.swaying(), ticks=48),
            "walk": self.reel(acts.inching(), stride=acts.STRIDE),
            "taunt": self.reel(acts.taunting()),
            "gloat": self.reel(acts.laughing(), ticks=20),
            "vault": self.reel(acts.leaping()),
            "land": self.reel(acts.landing()),
            "hit": self.reel(knocks.flinching()),
            "hit_hard": self.reel(knocks.doubling_over()),
            "dizzy": self.reel(knocks.reeling(), ticks=48),
            "fly": self.reel(knocks.flying()),
            "tumble": self.reel(knocks.tumbling(), ticks=20),
            "crash": self.reel(knocks.crashing()),
            "down": self.reel(knocks.lying(), ticks=30),
            "rise": self.reel(knocks.rising()),
            "held": self.reel(knocks.squirming(), ticks=24),
            "held_hit": self.reel(knocks.kneed()),
            "lifted": self.reel(knocks.lifted()),
            "flipped": self.reel(knocks.flipped()),
            "portrait": self._portrait(sitter.but(tilt=-8)),
            "portrait_hurt": self._portrait(sitter.but(tilt=-20, face="hurt", jaw=30)),
        }

    def _draw(self, coil: Coil, pen: Pen) -> None:
        with pen.at((0, 0), scale=self.scale):
            paint(pen, coil, self.breed)

    def _sprite(self, coil: Coil) -> Picture:
        spots = {"head": (0, 0), **dict(coil.marks)}
        places = {name: coil.locate(at, self.breed) * self.scale for name, at in spots.items()}
        marks = {name: (round(x), round(y)) for name, (x, y) in places.items()}
        return replace(render_within(partial(self._draw, coil), STAGE), marks=marks, cue=coil.cue)

    def _portrait(self, coil: Coil) -> Picture:
        def draw(pen: Pen) -> None:
            with pen.inside(union(ellipse(0, 0, PORTRAIT_RADIUS), rectangle(-80, -90, 160, 110))):
                paint(pen, coil, self.breed._replace(head_size=1))

        return render(draw, Bounds(-80, -90, 80, PORTRAIT_RADIUS + 2))


WORM = Species(Breed(), 1)
NIBBLE = Species(Breed(4, 1.3, Tone("#ffa060", "#d8504c", "#ffe0b8")), 0.6)
