"""Play itself: "Ready?", the fight, and the last few seconds after it."""

from collections.abc import Callable
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Input, Interrupted, Point, asks
from scottfu.language import N_
from scottfu.screens.extras.mark import Mark, mark_of
from scottfu.screens.party.drop_in import DropIn
from scottfu.screens.play.announcer import Announcer, IntroOutro
from scottfu.screens.play.cabinet import open_cabinet
from scottfu.screens.play.conductor import Conductor
from scottfu.screens.play.session_driver import SessionDriver
from scottfu.screens.play.thumbs import thumb_actions
from scottfu.screens.replay.offer import ReplayOffer
from scottfu.screens.stack import Scene, Services
from scottfu.session.history import REACH_TICKS
from scottfu.session.session import Session, Status
from scottfu.sim.events import Event, Looped, Played, SectionEntered, WaveCleared
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.ui.hint_bar import Hint, HintBar
from scottfu.view.assets import SceneryFor
from scottfu.view.effects.rewind import RewindEffect
from scottfu.view.hud.tutorial_prompts import TutorialPrompts
from scottfu.view.world_view import WorldView

READY_TICKS = 90
AFTERMATH_TICKS = {Outcome.VICTORY: 270, Outcome.DEFEAT: 170}
FULL_INTRO_OUTRO = IntroOutro(READY_TICKS, AFTERMATH_TICKS[Outcome.VICTORY])
SLOW_MOTION_TICKS = 16
"""Of the world's own, after the hit-stop of the blow that ends a fight."""
SLOW_MOTION_PERCENT = 30
RETURN_TICKS = 50
"""Play waits for so long after a replay, so that the players can find themselves."""

_MARK_LEFT, _MARK_FOOT = 8, 668
_CONTROLS_SHOWN_TICKS = 8 * 60
_POINTED_AT_TICKS = 2 * 60
_SKIPPABLE_AFTER_TICKS = 100
"""Longer than anyone goes on hammering the attack keys once the fight is over."""
_WALKING = (Hint(Action.LEFT, ""), Hint(Action.RIGHT, N_("Walk")))
_FIGHTING = (Hint(Action.PUNCH, N_("Punch")), Hint(Action.KICK, N_("Kick")))
_PAUSE = Hint(Action.PAUSE, N_("Pause"))


class PlayCallbacks(NamedTuple):
    """What the play screen calls to open the screens around it."""

    pause: Callable[[], None]
    restart: Callable[[], None]
    finish: Callable[[], None]
    """Called a few seconds after the stage has been won or lost."""


class Play(Scene):
    """The play screen: ticks a session with the players' commands, and draws its world."""

    playing = True

    def __init__(
        self,
        services: Services,
        session: Session,
        sceneries: SceneryFor,
        callbacks: PlayCallbacks,
        *,
        intro_outro: IntroOutro = FULL_INTRO_OUTRO,
        driver: SessionDriver | None = None,
    ) -> None:
        super().__init__(services)
        self.session = session
        session.replayable = True
        self._driver = driver or SessionDriver(services, session)
        self.world: World = self._driver.world
        world = self.world
        self.tutorial_prompts = TutorialPrompts(
            world, services.controls, self.audio, services.taught
        )
        self.intro_outro = intro_outro
        self.hints = (*self._driver.hints, *_first_hints(world, intro_outro))
        self._hints_until = _CONTROLS_SHOWN_TICKS
        self._view = WorldView(
            world, sceneries, self.sheet_cache, self.audio, services.controls.rumble, services.aids
        )
        self._announcer = Announcer(world, self.audio, intro_outro)
        self._conductor = Conductor(session.world, self.audio)
        self._driver.view = self._view
        self.replay_offer = ReplayOffer(services, session, sceneries)
        self._waits_until = intro_outro.ready_ticks
        self._has_begun = False
        self._back_at: int | None = None
        """The age at which play goes on after a replay."""
        self.drop_in = DropIn(services, world)
        self._driver.picks = self.drop_in.picks
        self._mark = Mark(self.sheet_cache, world.rule_changes)
        self._rewind_effect = RewindEffect()
        self._rewinding = False
        self._callbacks = callbacks
        self._ended_at: int | None = None
        self._slow_for = 0
        self._owed = 0
        """Percent of a tick of the world that is due."""
        self.audio.music(None)

    def resume(self) -> None:
        self._driver.resume()
        self.drop_in.resume()
        self.tutorial_prompts.forget_layout()
        self.audio.ducked = False
        self._view.calm = self._driver.settings.calm

    def reword(self) -> None:
        self._view.reword()

    def thumb_actions(self, seat: int) -> list[Action]:
        return thumb_actions(self.world, seat)

    def touch_hints(self) -> list[Hint]:
        over = self._ended_at is not None
        offers = (
            (Hint(Action.REWIND, N_("Rewind")), self._driver.settings.rewind and not over),
            (Hint(Action.REPLAY, N_("Replay")), self.replay_offer.is_shown),
            (_PAUSE, not over),
            (Hint(Action.CONFIRM, N_("Skip")), self._skippable),
        )
        return [*self._driver.hints, *(hint for hint, offered in offers if offered)]

    def handle(self, event: Input) -> None:
        if self._driver.takes(event) or (self._ended_at is None and self.drop_in.takes(event)):
            return
        if asks(event, Action.REPLAY) and self.replay_offer.stands:
            self._replay()
        elif self._ended_at is not None:
            if asks(event, Action.CONFIRM) and self._skippable:
                self._callbacks.finish()
        elif asks(event, Action.PAUSE) or isinstance(event, Interrupted):
            self._callbacks.pause()
        elif asks(event, Action.RESTART):
            self._callbacks.restart()
        elif isinstance(event, Point):
            # The hint is the mouse's only way to the menu.
            self.hints = self.hints or (_PAUSE,)
            self._hints_until = max(self._hints_until, self.age + _POINTED_AT_TICKS)

    def update(self) -> None:
        self._announcer.tick()
        self.drop_in.update()
        self._view.keep_room_for(self.drop_in.choices)
        self._rewinding = self._rewinding and self._driver.rewinding
        if self.age <= self._waits_until:
            self._driver.wait()
            self._view.update(())
        elif self._driver.rewinding:
            self._rewind()
        else:
            self._owed += self._pace
            if self._owed >= 100:
                self._owed = 0 if self._pace == 100 else self._owed - 100
                self._step()
        is_ready = self.age >= self.intro_outro.ready_ticks and self._driver.is_under_way
        if is_ready and not self._has_begun:
            self._has_begun = True
            self._announcer.begin()
        if self.age == self._hints_until:
            self.hints = ()
        if self.world.outcome and self.session.status is not Status.PLAYING:
            self._aftermath(self.world.outcome)
        elif self.age == self._back_at and self.services.controls.unattended:
            # A pad was unplugged during the replay, where there was nothing to pause.
            self.handle(Interrupted())

    def draw(self, canvas: Canvas, blend: float) -> None:
        between_ticks = min(1, (self._owed + blend * self._pace) / 100)
        self._view.draw(canvas, between_ticks, inspecting=self.services.inspecting)
        if self._rewinding:
            left, calm = self.session.history.ticks / REACH_TICKS, self._view.calm
            self._rewind_effect.draw(canvas, self.age, left, calm=calm)
            return
        # A super's panel has the screen to itself.
        if not self.world.freeze:
            tips = self.tutorial_prompts
            tips_top = tips.draw(canvas, self._hints_left) if tips.any_showing else HEIGHT
            foot = min(_MARK_FOOT, self.draw_corner(canvas, tips_top))
            self._mark.draw(
                canvas, mark_of(self.session.mode.start), (_MARK_LEFT, foot), "bottomleft"
            )
            self._announcer.draw(canvas, blend)
            self.replay_offer.draw(canvas, self._view.review_foot)
            self.drop_in.draw(canvas, blend)
        else:
            self.tutorial_prompts.draw_invitations(canvas, self._hints_left)

    def covered(self) -> list[Rect]:
        tips = self.tutorial_prompts.layout(WIDTH) if self.services.controls.touching else ()
        return [*self._announcer.areas, *(area for area, _, _ in tips)]

    def draw_corner(self, canvas: Canvas, foot: int) -> int:
        """Draws whatever a mode keeps at the bottom left, above `foot`. Returns its top."""
        return foot

    @property
    def _hints_left(self) -> int:
        hints = HintBar(self.services.controls, self.hints).layout()
        return min((area.left for _, _, area in hints), default=WIDTH)

    @property
    def _skippable(self) -> bool:
        return self._ended_at is not None and self.age - self._ended_at > _SKIPPABLE_AFTER_TICKS

    @property
    def _pace(self) -> int:
        slowed = self._slow_for and not self._in_hit_stop
        return SLOW_MOTION_PERCENT if slowed else self._driver.settings.speed

    @property
    def _in_hit_stop(self) -> bool:
        return self.world.freeze > 0 or any(each.stopped for each in self.world.active)

    def _replay(self) -> None:
        if self._ended_at is None:
            self._back_at, self._waits_until = self.age + 1, self.age + RETURN_TICKS
            self._announcer.come_back(RETURN_TICKS)
        self.replay_offer.accept()

    def _rewind(self) -> None:
        if not self._rewinding:
            self.audio.play("rewind")
        self._rewinding, self._slow_for = True, 0
        self._driver.rewind()
        self._announcer.clear()

    def _step(self) -> None:
        if self._slow_for and not self._in_hit_stop:
            self._slow_for -= 1
        events = self._driver.step()
        for event in events:
            self._direct(event)
        self._view.update(events)
        self._announcer.announce(events)
        self._conductor.update()
        self.replay_offer.update(events)
        self.tutorial_prompts.update()

    def _direct(self, event: Event) -> None:
        if isinstance(event, WaveCleared) and self._driver.allows_slow_motion:
            self._slow_for = SLOW_MOTION_TICKS
        elif isinstance(event, SectionEntered | Looped):
            self.services.stack.start_wipe()
        elif isinstance(event, Played) and self.services.stack.top is self:
            is_ours = self.services.controls.seats.player_at(event.fighter) is not None
            if is_ours:
                open_cabinet(self.services, self.world, event.fighter, event.game)

    def _aftermath(self, outcome: Outcome) -> None:
        won = outcome is Outcome.VICTORY
        ticks = self.intro_outro.victory_ticks if won else AFTERMATH_TICKS[outcome]
        if self._ended_at is None:
            self._ended_at, self.hints = self.age, ()
            self._announcer.end(ticks, more_to_come=self.session.next_mode is not None)
        elif self.age - self._ended_at >= ticks:
            self._callbacks.finish()


def _first_hints(world: World, intro_outro: IntroOutro) -> tuple[Hint, ...]:
    """A level's tips need some of the room, and each of a party has controls of his own."""
    if world.heroes[1:] or not intro_outro.shows_controls:
        return (_PAUSE,)
    return (*(() if world.stage.level.tips else _WALKING), *_FIGHTING, _PAUSE)
