"""Sparks, dust and floating scores: animations that play once at a place in the level."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle
from math import dist

from scottfu.gfx.colors import CREAM, GOLD
from scottfu.gfx.fonts import Style
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheets import Clip, Drawing, Sheet
from scottfu.gfx.variants import variant
from scottfu.sim.command import RIGHT
from scottfu.ui.easing import ease_out
from scottfu.ui.text import render_text
from scottfu.view.fighters.keylines import alpha_over
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.viewport import PixelPos, WorldViewport

_POINTS = Style(30, CREAM, ink=4, fade_to=GOLD)
_SMALL_POINTS = Style(21, CREAM, ink=3, fade_to=GOLD)
_POINTS_TICKS = 46
_POINTS_RISE = 46
_WORDS = "word"
_FRESH_TICKS, _SAME_SPOT = 6, 56
"""An effect is not played over one of its kind that is this young, and this many pixels near."""
_POINTS_NEAR, _WORDS_NEAR = 100, 170
_LINE_PITCH = 30


class Depth(Enum):
    """Where an animation comes among the fighters."""

    FLOOR = auto()
    """Dust and water, which are in the setting's shade and hide no body."""
    BEHIND = auto()
    """A knock-out's ring or a power-up's column, so that the face shows inside it."""
    BETWEEN = auto()
    """Over the enemies and under the heroes, so that the fist or the shoe shows on its spark."""
    OVER = auto()


_DEPTHS = {
    ("dust", "splash", "ground_hit", "vanish"): Depth.FLOOR,
    ("knockout", "spark_finish", "power_up"): Depth.BEHIND,
    ("spark_light", "spark_heavy", "spark_catch", "wall_hit", "heal", "ring_swell"): Depth.BETWEEN,
}
"""By how their names begin."""


@dataclass(slots=True)
class _Particle:
    """One animation that is playing."""

    clip: Clip
    place: PixelPos
    facing: int = RIGHT
    name: str = ""
    rise: int = 0
    has_text: bool = False
    """If so, it is kept wholly on screen."""
    points: int = 0
    """The minions' points that it shows, which others nearby are added to."""
    age: int = 0
    depth: Depth = Depth.OVER

    @property
    def drawn_at(self) -> PixelPos:
        x, y = self.place
        return x, y - self.rise * ease_out(self.age / self.clip.ticks)


class Particles:
    """Spawns, ages and draws the one-shot animations."""

    def __init__(self, sheet: Sheet) -> None:
        self._playing: list[_Particle] = []
        variations: dict[str, list[Clip]] = {}
        for name, clip in sheet.items():
            variations.setdefault(name.rstrip("_0123456789"), []).append(clip)
        self._variations = {name: cycle(clips) for name, clips in variations.items()}
        self._depths = {
            name: depth
            for starts, depth in _DEPTHS.items()
            for name in variations
            if name.startswith(starts)
        }

    def play(self, name: str, place: PixelPos, facing: int = RIGHT) -> None:
        """A name with numbered variations, such as `spark_light`, plays each in turn."""
        if any(
            (each.name, each.facing) == (name, facing)
            and each.age < _FRESH_TICKS
            and dist(each.place, place) < _SAME_SPOT
            for each in self._playing
        ):
            return
        clip = next(self._variations[name])
        has_text, depth = name.startswith(_WORDS), self._depths.get(name, Depth.OVER)
        if has_text:
            # Two words on one spot cannot be read, so the newer takes it.
            self._playing = [
                each
                for each in self._playing
                if not each.name.startswith(_WORDS) or dist(each.place, place) > _WORDS_NEAR
            ]
        self._playing.append(_Particle(clip, place, facing, name, has_text=has_text, depth=depth))

    @property
    def captions(self) -> list[PixelPos]:
        return [each.drawn_at for each in self._playing if each.has_text]

    def is_playing(self, name: str) -> bool:
        return any(each.name == name for each in self._playing)

    def show_points(self, points: int, place: PixelPos) -> None:
        if points:
            self.show_caption(f"{points:+}", place)

    def tally_points(self, points: int, place: PixelPos) -> None:
        """Small points. Those that would overlap are shown as their sum."""
        if not points:
            return
        near = [e for e in self._playing if e.points and dist(e.drawn_at, place) < _POINTS_NEAR]
        self._playing = [each for each in self._playing if each not in near]
        points += sum(each.points for each in near)
        self.show_caption(f"{points:+}", place, _SMALL_POINTS)
        self._playing[-1].points = points

    def show_caption(self, text: str, place: PixelPos, style: Style = _POINTS) -> None:
        image = render_text(text, style)
        clip = Clip((Drawing(image, (image.width // 2, image.height // 2), {}),), _POINTS_TICKS, 0)
        place = self._clear_of_captions(place, image.width)
        self._playing.append(_Particle(clip, place, name=text, rise=_POINTS_RISE, has_text=True))

    def _clear_of_captions(self, place: PixelPos, width: int) -> PixelPos:
        """`place`, or a line above each caption that one rising from there would run into."""
        x, y = place
        rising = (each for each in self._playing if each.rise)
        for other in sorted(rising, key=lambda each: -each.drawn_at[1]):
            (across, start), now = other.place, other.drawn_at[1]
            in_line = abs(across - x) < (width + other.clip.still.size[0]) / 2
            if in_line and now - _LINE_PITCH < y < start + _LINE_PITCH:
                y = now - _LINE_PITCH
        return x, y

    def clear(self) -> None:
        self._playing.clear()

    def update(self) -> None:
        for effect in self._playing:
            effect.age += 1
        self._playing = [effect for effect in self._playing if effect.age < effect.clip.ticks]

    def draw(
        self,
        viewport: WorldViewport,
        depth: Depth = Depth.OVER,
        heroes: Sequence[FighterSprite] = (),
    ) -> None:
        """Words are faint where they would hide one of those `heroes`."""
        for effect in self._playing:
            if effect.depth is not depth:
                continue
            progress = effect.age / effect.clip.ticks
            x, y = effect.drawn_at
            drawing = variant(effect.clip.at(progress), effect.facing)
            if effect.has_text:
                reach = max(each.size[0] for each in effect.clip.drawings) // 2
                left, right = viewport.shown
                x = max(left + reach, min(right - reach, x))
                viewport.draw(lettered(drawing), (x, y), alpha_over(heroes, (x, y)))
            else:
                viewport.draw(drawing, (x, y))
