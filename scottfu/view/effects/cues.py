"""Cues that no simulation event triggers: enemy alerts, countdown ticks and the GO sign."""

from collections.abc import Sequence

from scottfu.data.moves import State
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheets import Clip
from scottfu.gfx.variants import turned
from scottfu.sim.events import Event, Reviewed, WaveCleared
from scottfu.sim.level.climbs import height_to_climb
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.view.effects.feedback import EventFeedback
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.hud.review_card import REVIEW_TICKS
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import pixels

_NOTICED_INSIDE = fixed(30)
_COUNT_BEATS = range(2 * TICKS_PER_SECOND, 0, -20)
"""The ticks left before a downed enemy gets up at which the countdown is heard."""

_GO_AFTER_TICKS = 4 * TICKS_PER_SECOND
_GO_AFTER_A_FIGHT_TICKS = 70
_GO_SHOWN_TICKS = 150
_GO_UP_DEGREES = 64
_WORTH_POINTING_UP = fixed(120)
_GO_PLACE = (WIDTH - 150, 260)


class EnemyCues:
    """Watches enemies on screen: alerts when one notices the hero, ticks before one gets up."""

    def __init__(
        self, world: World, sprites: FighterSprites, feedback: EventFeedback, audio: PositionalAudio
    ) -> None:
        self._world = world
        self._sprites = sprites
        self._feedback = feedback
        self._audio = audio
        self._noticed: set[int] = set()
        self.sees_an_enemy = False

    def reset(self) -> None:
        self._noticed &= {each.id for each in self._world.active if each.state != State.STAND}

    def update(self) -> None:
        world, self.sees_an_enemy = self._world, False
        for enemy in world.active:
            if not (enemy.kind.role.hostile and world.on_screen(enemy.x, _NOTICED_INSIDE)):
                continue
            if enemy.state != State.STAND and enemy.id not in self._noticed:
                self._noticed.add(enemy.id)
                if enemy.state == State.WALK and not (enemy.in_fight or enemy.kind.minion):
                    self._feedback.notice(self._sprites[enemy.id])
            if enemy.health:
                self.sees_an_enemy = True
            elif enemy.in_fight and enemy.count in _COUNT_BEATS:
                self._audio.play("count_tick", pixels(enemy.x))


class GoSign:
    """The "GO" arrow, shown when the way ahead has been clear for a while."""

    def __init__(self, world: World, clip: Clip, audio: PositionalAudio) -> None:
        self._world = world
        self._points_up = False
        self._clip = clip
        self._audio = audio
        self.reset()

    def reset(self) -> None:
        self._due_in = _GO_AFTER_TICKS

    def update(self, events: Sequence[Event], *, way_is_clear: bool) -> None:
        if any(isinstance(event, Reviewed) for event in events):
            # One thing at a time.
            self._due_in = REVIEW_TICKS
        elif any(isinstance(event, WaveCleared) and event.last for event in events):
            self._due_in = _GO_AFTER_A_FIGHT_TICKS
        elif way_is_clear and self._due_in > -_GO_SHOWN_TICKS:
            self._due_in -= 1
            if self._due_in == 0:
                self._audio.play("go")
        else:
            self._due_in = _GO_AFTER_TICKS
        self._points_up = self._is_shown and _way_is_up(self._world)

    def draw(self, canvas: Canvas, tick: float) -> None:
        if self._is_shown:
            sign = lettered(self._clip.looped(tick))
            (turned(sign, _GO_UP_DEGREES) if self._points_up else sign).draw(canvas, *_GO_PLACE)

    @property
    def areas(self) -> list[Rect]:
        """What it covers of the screen."""
        if not self._is_shown:
            return []
        sign = lettered(self._clip.still)
        return [Rect(*_GO_PLACE, *sign.size).move(-sign.origin[0], -sign.origin[1])]

    @property
    def _is_shown(self) -> bool:
        return -_GO_SHOWN_TICKS < self._due_in <= 0


def _way_is_up(world: World) -> bool:
    climb = height_to_climb(world, world.hero)
    return climb is not None and climb[1] - world.hero.footing > _WORTH_POINTING_UP
