"""The running game: hands input, ticks and the canvas to the scene stack."""

from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from scottfu.app.platform import Platform
from scottfu.app.title_flow import TitleFlow
from scottfu.audio.mixer import Audio
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.input.actions import (
    Action,
    Click,
    Device,
    FileDropped,
    Input,
    Interrupted,
    Point,
    Reconnected,
    asks,
)
from scottfu.input.controls import Controls
from scottfu.input.devices import Finger, PadAxis, PadControlsMoved, WindowEvent
from scottfu.language import N_, cause_of
from scottfu.screens.extras.announcements import Announcements
from scottfu.screens.language_choice import LanguageChoice
from scottfu.screens.new_pads import NewPadWatcher
from scottfu.screens.preferences import Preferences
from scottfu.screens.stack import Services, Stack
from scottfu.storage.player_data import PlayerData, screenshot_stamp
from scottfu.ui.overlays import FpsCounter, Notices

if TYPE_CHECKING:
    from scottfu.app.flow import Flow
    from scottfu.screens.touch_controls import TouchControls

_POINTER_SHOWN_TICKS = 2 * TICKS_PER_SECOND
_TICKS_A_DOZING_FRAME = 8


class App:
    """The whole game on one platform, which it closes when it is itself closed."""

    def __init__(
        self, platform: Platform, data: PlayerData, *, seed: int | None, language: str | None = None
    ) -> None:
        """`language` overrules the settings for this run only."""
        self._platform, window = platform, platform.window
        controls = Controls(platform.input_devices, platform.capabilities, data.notices.append)
        audio = Audio(platform.audio_device, data.folder / "music")
        choice = LanguageChoice(platform.languages, language, data.notices.append)
        preferences = Preferences(data.settings, window, controls, audio, choice)
        self.running = True
        self.stack = Stack(window, controls)
        self.services = Services(
            window,
            controls,
            audio,
            data,
            preferences,
            SheetCache(),
            self.stack,
            platform.capabilities,
            platform.files,
            platform.network,
            platform.clipboard,
        )
        self.title_flow = TitleFlow(self.services, self.stop, seed)
        self._notices = Notices(data.notices)
        self.announcements = Announcements(self.services)
        self._ever_touched = False
        self._meter = FpsCounter()
        self._new_pad_watcher = NewPadWatcher(self.services)
        self._pointer_still = 0
        self._left_alone = self._undrawn = 0

    @property
    def flow(self) -> "Flow":
        return self.title_flow.flow

    @property
    def frame_rate(self) -> float:
        rate = self.services.window.frame_rate
        if self.is_shared:
            # Even when it is minimized: packets that go in bursts would hold the others up.
            rate = max(rate, TICKS_PER_SECOND)
        return min(rate, TICKS_PER_SECOND) if self._dozing else rate

    @property
    def is_shared(self) -> bool:
        """Whether players on other computers wait for its ticks."""
        return self.stack.companion is not None

    @property
    def loading(self) -> bool:
        return self.stack.top.loading

    @cached_property
    def _touch_controls(self) -> "TouchControls":
        # Imported here so that a title with no touch screen need not wait for them.
        from scottfu.screens.touch_controls import TouchControls

        return TouchControls(self.services)

    @property
    def _dozing(self) -> bool:
        """A menu that is left alone is seldom drawn. Input is read as often as ever."""
        top = self.stack.top
        if top.playing or top.dozes_after is None:
            return False
        # A screen that has only just come up has not been left alone.
        return min(self._left_alone, top.age) > top.dozes_after * TICKS_PER_SECOND

    @property
    def _in_play(self) -> bool:
        return self.stack.top.playing and not self.stack.top.hands_off

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        services = self.services
        with ExitStack() as steps:
            # They run last to first, each even if the one before it failed.
            for step in (
                self._platform.close,
                services.data.flush,
                self.title_flow.leave_any_game,
                self.stack.clear,
            ):
                steps.callback(step)

    def read_input(self) -> None:
        self._meter.start_frame()
        for event in self.services.controls.poll():
            # A stick at rest goes on reporting; one that is pushed becomes a press.
            if not isinstance(event, PadAxis | PadControlsMoved):
                self._wake()
            if event is WindowEvent.CLOSE_REQUESTED:
                self.stop()
            if isinstance(event, Finger):
                self._touch_controls.lay_out()
            for each in self.services.controls.translate(event):
                self._handle(each)

    def tick(self) -> None:
        for each in self.services.controls.tick():
            self._handle(each)
        self.services.preferences.language.update()
        self.stack.update()
        if self.services.controls.unattended and self._in_play and self.stack.top.age == 1:
            # A player left or lost his pad on the way here, where there was nothing to pause.
            self.stack.handle(Interrupted())
        self.services.window.keep_screen_awake(self._in_play)
        self._left_alone += 1
        if self.services.data.notices or self.announcements.showing:
            self._wake()
        self._undrawn += 1
        self.services.audio.update()
        self._notices.update()
        self._ever_touched |= self.services.controls.touching
        if self._ever_touched:
            self._touch_controls.update()
        if not self.loading:
            self.announcements.update()
        self._pointer_still += 1
        wanted = self._pointer_still < _POINTER_SHOWN_TICKS or not self.stack.top.playing
        self.services.window.show_pointer(
            wanted and self.services.controls.device is not Device.TOUCH
        )

    def load_step(self) -> bool:
        return self.stack.top.load_step() or self.title_flow.load_step()

    def finish_loading(self) -> None:
        """Runs a loading screen to its end now, for a caller that has no loop."""
        while self.loading:
            self.load_step()

    def draw(self, blend: float) -> None:
        due = not self._dozing or self._undrawn >= _TICKS_A_DOZING_FRAME
        if due and self.services.window.visible:
            self._undrawn = 0
            self.paint(blend)
            self.services.window.show()
        if not self.loading:
            self.services.audio.decode_ahead()

    def paint(self, blend: float) -> None:
        services, window = self.services, self.services.window
        self.stack.draw(window.canvas, blend)
        if not self.loading:
            self.announcements.draw(window.canvas, blend)
        self._notices.draw(window.canvas)
        self._meter.end_frame()
        if services.inspecting or services.data.settings.value.video.frame_counter:
            self._meter.draw(window.canvas)
        if services.controls.touching:
            self._touch_controls.draw()

    def _wake(self) -> None:
        self._left_alone = 0

    def _handle(self, event: Input) -> None:
        services = self.services
        if isinstance(event, Reconnected) and not services.controls.focused:
            # It would resume a game that nobody is watching.
            return
        self._wake()
        if isinstance(event, Point | Click):
            self._pointer_still = 0
        if isinstance(event, FileDropped):
            self.flow.take_in(event.file)
        elif self.stack.top.listening:
            self.stack.handle(event)
        elif asks(event, Action.FULLSCREEN):
            services.preferences.change("video", fullscreen=not services.window.fullscreen)
        elif asks(event, Action.INSPECT):
            services.inspecting = not services.inspecting
        elif asks(event, Action.SCREENSHOT):
            self._take_screenshot()
        elif not self._new_pad_watcher.offers_setup(event):
            self.stack.handle(event)

    def _take_screenshot(self) -> None:
        # Drawn afresh, so that the notice of the last screenshot is not in this one.
        window, data = self.services.window, self.services.data
        self.stack.draw(window.canvas, 0)
        png = window.screenshot()
        try:
            if self.services.capabilities.shows_data_folder:
                file: Path | None = data.save_screenshot(png)
            else:
                file = self.services.files.give(f"Scott Fu {screenshot_stamp()}.png", png)
            notice = N_("Screenshot downloaded.")
            if file:
                notice = N_("Screenshot saved in {folder}", folder=str(file.parent))
            self.services.audio.play("page")
        except OSError as error:
            notice = N_("The screenshot could not be saved: {cause}.", cause=cause_of(error))
        if notice not in data.notices:
            data.notices.append(notice)
