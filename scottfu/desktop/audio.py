"""The audio device. Without one, everything here quietly does nothing."""

import logging
from collections import defaultdict, deque

import pygame

from scottfu.content.locations import MUSIC, SOUNDS
from scottfu.storage.settings import AudioSettings

SAMPLE_RATE = 44_100
BUFFER_SAMPLES = 512
CHANNELS = 24
MUSIC_LEVEL = 0.5
DUCKED_LEVEL = 0.35
FADE_TICKS = 14

_log = logging.getLogger(__name__)


class Audio:
    def __init__(self, *, mute: bool = False) -> None:
        self.ducked = False
        self._takes: dict[str, deque[pygame.mixer.Sound]] = defaultdict(deque)
        self._wanted: tuple[str, bool] | None = None
        self._playing: tuple[str, bool] | None = None
        self._level = 0.0
        self._music_volume = self._effects_volume = 1.0
        self._working = not mute and self._open()

    def apply(self, settings: AudioSettings) -> None:
        # Squared, so that each step of a slider sounds about as large as the last.
        self._music_volume = (settings.master * settings.music / 100**2) ** 2
        self._effects_volume = (settings.master * settings.effects / 100**2) ** 2

    def _open(self) -> bool:
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
            for file in sorted(SOUNDS.glob("*.wav")):
                self._takes[file.stem.rpartition("_")[0]].append(pygame.mixer.Sound(file))
        except (pygame.error, NotImplementedError) as error:
            _log.warning("Playing in silence: %s", error)
            return False
        return True

    def play(self, name: str, *, pan: float = 0, gain: float = 1) -> None:
        """`pan` runs from -1, left, to 1. Only a full-gain sound may cut another short."""
        if not self._working:
            return
        takes = self._takes[name]
        takes.rotate()
        if channel := pygame.mixer.find_channel(gain >= 1):
            # Playing resets the channel's own volume, so the slider's goes on the sound.
            takes[0].set_volume(self._effects_volume)
            channel.play(takes[0])
            channel.set_volume(gain * min(1, 1 - pan), gain * min(1, 1 + pan))

    def music(self, name: str | None, *, loop: bool = True) -> None:
        """Fades out what is playing, then starts this. Asking for the same again does nothing."""
        self._wanted = (name, loop) if name else None

    def update(self) -> None:
        if not self._working:
            return
        if self._wanted != self._playing and self._level <= 0:
            self._start_wanted()
        target = (DUCKED_LEVEL if self.ducked else 1) if self._wanted == self._playing else 0
        step = 1 / FADE_TICKS
        self._level = max(self._level - step, min(self._level + step, target))
        pygame.mixer.music.set_volume(self._level * MUSIC_LEVEL * self._music_volume)

    def _start_wanted(self) -> None:
        self._playing, self._level = self._wanted, 1
        pygame.mixer.music.stop()
        if self._playing:
            name, loop = self._playing
            try:
                pygame.mixer.music.load(MUSIC / f"{name}.ogg")
                pygame.mixer.music.play(-1 if loop else 0)
            except (pygame.error, OSError) as error:
                _log.warning("Cannot play the music %s: %s", name, error)
