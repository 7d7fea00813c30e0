"""Sparks, dust and floating scores: animations that play once at a place in the level."""

from dataclasses import dataclass
from itertools import cycle

from scottfu.gfx.colors import CREAM, GOLD
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheets import Clip, Drawing, Sheet
from scottfu.gfx.variants import variant
from scottfu.sim.command import RIGHT
from scottfu.ui.easing import ease_out
from scottfu.ui.text import render_text
from scottfu.view.viewport import PixelPos, WorldViewport

_POINTS = Style(30, CREAM, ink=4, fade_to=GOLD)
_SMALL_POINTS = Style(21, CREAM, ink=3, fade_to=GOLD)
_POINTS_TICKS = 46
_POINTS_RISE = 46
_WORDS = "word"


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
    age: int = 0


class Particles:
    """Spawns, ages and draws the one-shot animations."""

    def __init__(self, sheet: Sheet) -> None:
        self._playing: list[_Particle] = []
        variations: dict[str, list[Clip]] = {}
        for name, clip in sheet.items():
            variations.setdefault(name.rstrip("_0123456789"), []).append(clip)
        self._variations = {name: cycle(clips) for name, clips in variations.items()}

    def play(self, name: str, place: PixelPos, facing: int = RIGHT) -> None:
        """A name with numbered variations, such as `spark_light`, plays each in turn."""
        clip = next(self._variations[name])
        self._playing.append(_Particle(clip, place, facing, name, has_text=name.startswith(_WORDS)))

    def is_playing(self, name: str) -> bool:
        return any(each.name == name for each in self._playing)

    def show_points(self, points: int, place: PixelPos, *, small: bool = False) -> None:
        if points:
            self.show_caption(f"{points:+}", place, _SMALL_POINTS if small else _POINTS)

    def show_caption(self, text: str, place: PixelPos, style: Style = _POINTS) -> None:
        image = render_text(text, style)
        clip = Clip((Drawing(image, (image.width // 2, image.height // 2), {}),), _POINTS_TICKS, 0)
        self._playing.append(_Particle(clip, place, name=text, rise=_POINTS_RISE, has_text=True))

    def clear(self) -> None:
        self._playing.clear()

    def update(self) -> None:
        for effect in self._playing:
            effect.age += 1
        self._playing = [effect for effect in self._playing if effect.age < effect.clip.ticks]

    def draw(self, viewport: WorldViewport) -> None:
        for effect in self._playing:
            progress = effect.age / effect.clip.ticks
            x, y = effect.place
            drawing = variant(effect.clip.at(progress), effect.facing)
            if effect.has_text:
                reach = max(each.size[0] for each in effect.clip.drawings) // 2
                x = max(viewport.left + reach, min(viewport.left + WIDTH - reach, x))
            viewport.draw(drawing, (x, y - effect.rise * ease_out(progress)))
