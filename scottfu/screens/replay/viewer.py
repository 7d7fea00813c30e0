"""The instant replay's screen: the fight in a panel, its inputs beside it and a timeline below."""

from functools import lru_cache

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CREAM, GOLD, INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, Interrupted, Point, Press, Release
from scottfu.input.touch import Dragging
from scottfu.language import N_, NP_, _
from scottfu.screens.play.conductor import Conductor
from scottfu.screens.replay.deck import PLAY_BUTTON, SPEED_BUTTON, Deck
from scottfu.screens.replay.inputs import InputLog
from scottfu.screens.replay.marks import draw_key
from scottfu.screens.replay.playhead import FULL_SPEED, SPEEDS, Playhead
from scottfu.screens.replay.takeover import Takeover, TakeoverCallbacks
from scottfu.screens.stack import Scene, Services
from scottfu.session.episodes import Episode
from scottfu.session.highlights import Tally
from scottfu.session.replay import Replay
from scottfu.session.session import Session, Status
from scottfu.sim.world import World
from scottfu.ui import plates
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import write
from scottfu.ui.text_size import text_is_larger
from scottfu.view.assets import SceneryFor
from scottfu.view.world_view import WorldView

_PICTURE = Rect(22, 18, 960, 540)
_BORDERS = ((INK, 9), (PAPER, 6), (INK, 2))
_SIDE = Rect(996, 66, 270, 498)
_BADGE = Rect(1000, 10, 268, 62)
_INPUTS = Rect(1022, 108, 226, 332)
_KEY = Rect(1018, 446, 216, 104)
_FOR_LARGER_TEXT = 96
"""The width that the side panel then takes from the picture."""
_BADGE_WORD = Style(40, CREAM, ink=4, fade_to=GOLD)
_TITLE = Style(20, PAPER, ink=2)
_BLINK_TICKS = 30

_WAYS = {Action.MENU_LEFT: -1, Action.MENU_RIGHT: 1}
_SCRUBS_AFTER_TICKS = 14
_GATHERS_EVERY_TICKS, _FASTEST_SCRUB = 8, 16
"""A held direction moves one more tick at a time, so often and up to so many."""
_FASTEST_WIND = 3
"""With toggles, where the press that stops it may be slow to come."""


class ReplayViewer(Scene):
    """Shows an episode of a session that is waiting, and opens the practice on a takeover."""

    dragging = Dragging.GRABS

    def __init__(
        self, services: Services, session: Session, episode: Episode, sceneries: SceneryFor
    ) -> None:
        super().__init__(services)
        self._session, self._sceneries = session, sceneries
        self.replay = replay = Replay(session, episode)
        self._view = WorldView(
            replay.world,
            sceneries,
            self.sheet_cache,
            self.audio,
            lambda *_rumble: None,
            services.aids,
        )
        calm = services.data.settings.value.assists.calm
        self.playhead = Playhead(replay, self._view, calm=calm)
        self.deck = Deck(replay, self.playhead)
        self.inputs = InputLog(replay)
        self._conductor = Conductor(replay.world, self.audio)
        self._tally = Tally.of(replay.moments)
        self._title = _title_of(replay.world)
        self._dragging = False
        self._held_for = 0
        self._winds = 0
        """With toggles, the way that it goes until the next press."""
        self._choose_hints()
        self.audio.play("rewind")

    def reword(self) -> None:
        self._view.reword()

    def resume(self) -> None:
        self.audio.ducked = self._dragging = False

    def close(self) -> None:
        # Play asks for its own track on its next tick. The screens after it have none.
        if self._session.status is not Status.PLAYING:
            self.audio.music(None)

    def handle(self, event: Input) -> None:
        was_winding = self._winds
        if not (isinstance(event, Point | Release) or (isinstance(event, Press) and event.repeat)):
            self._winds = 0
        match event:
            case Press() if was_winding:
                pass
            case Press():
                self._press(event)
            case Click(place):
                self._click(place)
            case Point((x, _), dragging=True) if self._dragging:
                self.playhead.go_to(self.deck.timeline.tick_at(x))
            case Point() | Release():
                self._dragging = False
            case Interrupted():
                self.playhead.playing = self._dragging = False

    def update(self) -> None:
        playhead, controls = self.playhead, self.services.controls
        way = sum(way for action, way in _WAYS.items() if controls.is_held(action))
        way, fastest = (self._winds, _FASTEST_WIND) if self._winds else (way, _FASTEST_SCRUB)
        self._held_for = self._held_for + 1 if way else 0
        if (scrubbed_for := self._held_for - _SCRUBS_AFTER_TICKS) >= 0:
            stride, before = min(fastest, 1 + scrubbed_for // _GATHERS_EVERY_TICKS), playhead.tick
            playhead.go_to(before + way * stride)
            self._winds *= playhead.tick != before
        playhead.update(held=self._dragging)
        if self._is_running:
            self._conductor.update()
        self.dozes_after = None if playhead.playing else Scene.dozes_after
        self._choose_hints()

    def draw(self, canvas: Canvas, blend: float) -> None:
        between_ticks = self.playhead.blend(blend) if self._is_running else 1
        self._view.draw(canvas, between_ticks, inspecting=self.services.inspecting)
        picture = canvas.snapshot()
        self.draw_wallpaper(canvas)
        frame, side, inputs, key = _picture_area(), *map(_widened, (_SIDE, _INPUTS, _KEY))
        for color, width in _BORDERS:
            canvas.rect(color, frame.inflate(2 * width, 2 * width), radius=width)
        canvas.draw(picture, frame.topleft, (0, 0), Transform(scale=frame.width / WIDTH))
        plates.draw_plate(canvas, side, plates.GLASS)
        place = inputs.centerx, inputs.top - 15
        write(canvas, self._title, _TITLE, place, "center", width=inputs.width)
        self.inputs.draw(canvas, inputs)
        draw_key(canvas, key, self._tally)
        self._draw_badge(canvas, _widened(_BADGE))
        self.deck.draw(canvas)

    @property
    def _is_running(self) -> bool:
        return self.playhead.playing and not self._dragging

    @property
    def _taps_wind(self) -> bool:
        return self.playhead.playing and self.services.controls.toggles().holds

    def _draw_badge(self, canvas: Canvas, badge: Rect) -> None:
        plates.draw_plate(canvas, badge, plates.HOT)
        place = badge.centerx + 18, badge.centery
        write(canvas, _("REPLAY"), _BADGE_WORD, place, "center", width=badge.width - 90)
        lamp = (badge.left + 44, badge.centery)
        canvas.circle(INK, lamp, 13)
        if not self._is_running or self.age // _BLINK_TICKS % 2 == 0:
            canvas.circle(CREAM, lamp, 9)

    def _choose_hints(self) -> None:
        winds = self._taps_wind or bool(self._winds)
        self.hints = _hints(winds, self.playhead.playing, self.replay.is_decided)

    def _press(self, press: Press) -> None:
        playhead, timeline = self.playhead, self.deck.timeline
        up = (Action.MENU_UP in press) - (Action.MENU_DOWN in press)
        way = -up if press.wheel else sum(way for each, way in _WAYS.items() if each in press)
        if press.repeat:
            return
        if Action.SKIP_BACK in press or Action.SKIP_ON in press:
            stop = timeline.stop_after if Action.SKIP_ON in press else timeline.stop_before
            playhead.go_to(stop(playhead.tick))
            self.audio.play("menu_move")
        elif way:
            self._winds = way * (self._taps_wind and not press.wheel)
            playhead.playing, self._held_for = False, 0
            playhead.go_to(playhead.tick + way)
        elif up:
            self.audio.play("menu_move" if playhead.shift_speed(up) else "menu_deny")
        elif Action.CONFIRM in press:
            self._toggle()
        elif Action.TAKE_OVER in press:
            self._take_over()
        elif Action.BACK in press or Action.REPLAY in press:
            self.leave()

    def _click(self, place: tuple[int, int]) -> None:
        playhead, timeline = self.playhead, self.deck.timeline
        if timeline.area.contains(place):
            self._dragging = True
            playhead.go_to(timeline.tick_at(place[0]))
        elif SPEED_BUTTON.contains(place):
            playhead.speed = SPEEDS[SPEEDS.index(playhead.speed) - 1]
            self.audio.play("menu_move")
        elif PLAY_BUTTON.contains(place) or _picture_area().contains(place):
            self._toggle()

    def _toggle(self) -> None:
        self.playhead.toggle()
        self.audio.play("menu_move")

    def _take_over(self) -> None:
        """Once the episode is decided there is nothing to take over, so it goes to the start."""
        playhead, stack = self.playhead, self.services.stack
        playhead.playing = False
        playhead.arrive()
        if self.replay.is_decided:
            playhead.go_to(self.replay.episode.start)
            playhead.arrive()

        def again() -> None:
            stack.back_to(self)
            self._take_over()

        def back_to_the_game() -> None:
            stack.back_to(self)
            self.leave()

        callbacks = TakeoverCallbacks(again, lambda: stack.back_to(self), back_to_the_game)
        speed = min(FULL_SPEED, playhead.speed)
        attempt = self.replay.take_over()
        stack.push(Takeover(self.services, attempt, self._sceneries, callbacks, speed))


def _picture_area() -> Rect:
    taken = _FOR_LARGER_TEXT * text_is_larger()
    return _PICTURE.inflate(-taken, -taken * 9 // 16).move(-taken // 2, 0)


def _widened(area: Rect) -> Rect:
    taken = _FOR_LARGER_TEXT * text_is_larger()
    return area._replace(left=area.left - taken, width=area.width + taken)


@lru_cache(maxsize=8)
def _hints(winds: bool, is_playing: bool, is_decided: bool) -> tuple[Hint, ...]:
    # Translators: Under a replay, in a crowded row, so keep each short. To wind is to go fast
    # forward or back; to step, a frame at a time; marks are moments to skip to; and to take over
    # is to play on from here.
    return (
        Hint(Action.MENU_LEFT, ""),
        Hint(Action.MENU_RIGHT, NP_("replay", "Wind") if winds else NP_("replay", "Step")),
        Hint(Action.SKIP_BACK, ""),
        Hint(Action.SKIP_ON, NP_("replay", "Marks")),
        Hint(Action.MENU_DOWN, ""),
        Hint(Action.MENU_UP, N_("Speed")),
        Hint(Action.CONFIRM, N_("Pause") if is_playing else NP_("replay", "Play")),
        Hint(Action.TAKE_OVER, N_("Try again") if is_decided else N_("Take over")),
        Hint(Action.BACK, N_("Back")),
    )


def _title_of(world: World) -> str:
    """The fight's boss or rival, or else the place."""
    kinds = [world.fighters[each].kind for each in world.arena.fighters] if world.arena else []
    stage = world.stage
    names = (stage.fighter_words(each.looks[0].name) for each in kinds if each.role.leads)
    return next(names, stage.words(world.section.name or stage.level.name)).upper()
