"""Shows the lines of a level's triggers in turn, without stopping play."""

from collections import Counter, deque
from collections.abc import Sequence

from scottfu.data.level_format import Line
from scottfu.data.people import person_of
from scottfu.gfx.geometry import Rect
from scottfu.language import Person, from_data, naming, shown
from scottfu.sim.events import Event, Triggered
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.ui.bubbles import bubble_area, draw_bubble
from scottfu.ui.easing import clamped
from scottfu.view.camera import ViewCamera
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.fighters.twins import guest_like
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import PixelPos, WorldViewport, lerp, pixel_pos

_LEAST_TICKS, _TICKS_A_LETTER = 70, 3
_FADE_TICKS = 7
_WAITS_FOR_A_SPEAKER_TICKS = 150
_MOST_WAITING = 8
_AFTER_HIS_BANNER_TICKS = 140
_ABOVE_WARNINGS = 22
_NOBODY = Person("", frozenset())
_FOLLOWS = 0.15
"""Of the way to the speaker on each tick, so that the words can be read as he darts about."""


class SpeechView:
    """One bubble at a time. A line whose speaker never comes on screen is dropped."""

    def __init__(self, world: World, sprites: FighterSprites, audio: PositionalAudio) -> None:
        self._world, self._sprites, self._audio = world, sprites, audio
        self._lines: deque[Line] = deque(maxlen=_MOST_WAITING)
        self._since_entrance: Counter[int] = Counter()
        self.reset()

    def reset(self) -> None:
        self._lines.clear()
        self.saying: str | None = None
        self._line = Line("")
        self._age = 0
        self._before = self._tip = (0.0, 0.0)

    def update(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Triggered):
                self._lines += self._world.stage.level.triggers[event.trigger].says
        self._greet_twins()
        if self.saying is None and not self._lines:
            return
        self._age += 1
        if self.saying is None:
            self._begin()
        elif self._age >= _ticks_to_read(self.saying):
            self.saying, self._age = None, 0
        else:
            wanted = self._source(self._line) or self._tip
            self._before, self._tip = self._tip, lerp(self._tip, wanted, _FOLLOWS)

    def area(self, camera: ViewCamera) -> Rect | None:
        """What the bubble covers of the screen on this tick, if there is one."""
        return bubble_area(self.saying, camera.on_screen(self._tip)) if self.saying else None

    def draw(self, viewport: WorldViewport, blend: float) -> None:
        """Call it outside the zoom, so that the words keep their size."""
        if self.saying is not None:
            edge = min(self._age + blend, _ticks_to_read(self.saying) - self._age - blend)
            tip = viewport.on_screen(lerp(self._before, self._tip, blend))
            draw_bubble(viewport.canvas, self.saying, tip, round(255 * clamped(edge / _FADE_TICKS)))

    def _greet_twins(self) -> None:
        for each in self._world.active:
            if each.makes_an_entrance or each.id in self._since_entrance:
                self._since_entrance[each.id] += 1
                due = self._since_entrance[each.id] == _AFTER_HIS_BANNER_TICKS
                if due and (found := guest_like(self._world, each.kind)):
                    hero, guest = found
                    self._lines.append(Line(from_data(guest.greeting), hero.kind_name))
                    self._lines.append(Line(from_data(guest.retort), each.kind_name))

    def _begin(self) -> None:
        line = self._lines[0]
        if source := self._source(line):
            self._line, self.saying = line, self._words(line)
            self._before = self._tip = source
            self._audio.play("tip")
        elif self._age < _WAITS_FOR_A_SPEAKER_TICKS:
            return
        self._lines.popleft()
        self._age = 0

    def _source(self, line: Line) -> PixelPos | None:
        if line.x is not None:
            return pixel_pos(fixed(line.x), fixed(line.y))
        if speaker := self._speaker(line.who):
            sprite = self._sprites[speaker.id]
            return sprite.x, min(sprite.overhead[1], sprite.mark("head")[1]) - _ABOVE_WARNINGS
        return None

    def _speaker(self, who: str) -> Fighter | None:
        world = self._world
        if who == "hero":
            return next((each for each in world.heroes if each.health), world.hero)
        seen = (e for e in world.active if e.kind_name == who and world.on_screen(e.x))
        return max(seen, key=lambda each: each.health > 0, default=None)

    def _words(self, line: Line) -> str:
        world = self._world
        hero = self._speaker("hero") or world.hero
        people = {"hero": person_of(hero.kind_name), "captive": _NOBODY}
        if world.captive:
            people["captive"] = person_of(world.captive)
        return naming(world.stage.words(line.by_hero.get(hero.kind_name, line.text)), people)


def _ticks_to_read(words: str) -> int:
    return _LEAST_TICKS + _TICKS_A_LETTER * len(shown(words))
