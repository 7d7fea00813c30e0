"""The running game: hands input, ticks and the canvas to the scene stack."""

import pygame

from scottfu.desktop.actions import Action, Input, asks
from scottfu.desktop.audio import Audio
from scottfu.desktop.controls import Controls
from scottfu.desktop.window import Window
from scottfu.scenes.flow import Flow
from scottfu.scenes.stack import Services, Stack
from scottfu.storage.player_data import PlayerData
from scottfu.storage.settings import VideoSettings
from scottfu.ui.frame_meter import FrameMeter
from scottfu.ui.library import Library
from scottfu.ui.notices import Notices
from scottfu.ui.text import forget_fonts

FRAME_RATE = 150
HIDDEN_FRAME_RATE = 15


class App:
    def __init__(
        self, data: PlayerData, *, fullscreen: bool = False, mute: bool = False, seed: int | None
    ) -> None:
        window = Window(VideoSettings(fullscreen))
        pygame.font.init()
        controls = Controls()
        self.running = True
        self.stack = Stack(window, controls)
        self.services = Services(window, controls, Audio(mute=mute), data, Library(), self.stack)
        self.flow = Flow(self.services, self.stop, seed)
        self._notices = Notices(data.notices)
        self._meter = FrameMeter()

    @property
    def frame_rate(self) -> float:
        return FRAME_RATE if self.services.window.visible else HIDDEN_FRAME_RATE

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        self.stack.clear()
        self.services.data.flush()
        forget_fonts()
        pygame.quit()

    def read_input(self) -> None:
        self._meter.start_frame()
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.stop()
            for each in self.services.controls.translate(event):
                self._handle(each)

    def tick(self) -> None:
        self.stack.update()
        self.services.audio.update()
        self._notices.update()

    def draw(self, blend: float) -> None:
        window = self.services.window
        if not window.visible:
            return
        self.stack.draw(window.canvas, blend)
        self._notices.draw(window.canvas)
        self._meter.end_frame()
        if self.services.inspecting:
            self._meter.draw(window.canvas)
        window.show()

    def _handle(self, event: Input) -> None:
        if asks(event, Action.FULLSCREEN):
            self.services.window.toggle_fullscreen()
        elif asks(event, Action.INSPECT):
            self.services.inspecting = not self.services.inspecting
        else:
            self.stack.handle(event)
