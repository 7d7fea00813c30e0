"""The audio device. Without one, everything here quietly does nothing."""

import logging
from functools import cache
from pathlib import Path

import pygame

from scottfu.audio.ambience import Ambience
from scottfu.audio.bank import SAMPLE_RATE, Bank
from scottfu.audio.channels import Channels
from scottfu.audio.fader import Fader
from scottfu.audio.music import Music
from scottfu.data.media.mix import Priority, load_mix
from scottfu.storage.settings import AudioSettings

BUFFER_SAMPLES = 512
EFFECT_CHANNELS = 24
AMBIENCE_CHANNELS = 2
CEILING = 0.98
"""The share of full scale that everything together may reach."""
MUSIC_LEVEL = 0.5
DUCKED_LEVEL = 0.35

_DUCK_TICKS = 8
_RECOVERY_TICKS = 22
_TAKES_DECODED_A_FRAME = 3

_log = logging.getLogger(__name__)


class Audio:
    def __init__(self, own_music: Path | None = None, *, mute: bool = False) -> None:
        """A file in `own_music` replaces the track that it is named after."""
        self.ducked = False
        self._mix = load_mix()
        self._priority = cache(self._mix.priority)
        self._bank = Bank()
        self._music = Music(own_music)
        self._duck = Fader(_RECOVERY_TICKS, _DUCK_TICKS, level=1)
        self._ducked_for = 0
        self._music_volume = self._effects_volume = 1.0
        self._working = not mute and _open()
        count = AMBIENCE_CHANNELS + EFFECT_CHANNELS if self._working else 0
        channels = [pygame.mixer.Channel(number) for number in range(count)]
        self._ambience = Ambience(channels[:AMBIENCE_CHANNELS], self._bank)
        self._channels = Channels(channels[AMBIENCE_CHANNELS:])

    def apply(self, settings: AudioSettings) -> None:
        # Squared, so that each step of a slider sounds about as large as the last.
        self._music_volume = (settings.master * settings.music / 100**2) ** 2
        self._effects_volume = (settings.master * settings.effects / 100**2) ** 2

    def prepare(self) -> None:
        """Reads the ambience, so that play need not wait for it."""
        if self._working:
            self._bank.read_ambience()

    def decode_ahead(self) -> None:
        """Call once a frame. In a few seconds every effect is ready, so no fight waits for one."""
        for _ in range(_TAKES_DECODED_A_FRAME if self._working else 0):
            self._bank.decode_next()

    def play(self, name: str, *, pan: float = 0, gain: float = 1, vital: bool = False) -> None:
        """`pan` runs from -1, left, to 1. A `vital` sound always gets a channel."""
        if self._working and (take := self._bank.next_take(name)):
            priority = Priority.VITAL if vital else self._priority(name)
            self._channels.start(take, priority, gain, pan, self._effects_volume, self._room)
            self._ducked_for = max(self._ducked_for, self._mix.ducks.get(name, 0))

    def music(self, name: str | None, *, loop: bool = True) -> None:
        """Fades out what is playing, then starts this. Asking for the same again does nothing."""
        self._music.want(name, loop=loop)

    def surround(self, scenery: str) -> None:
        """Keeps this setting's ambience going. It fades out soon after the last call."""
        self._ambience.want(self._mix.ambience.get(scenery))

    def update(self) -> None:
        if not self._working:
            return
        self._duck.move(DUCKED_LEVEL if self.ducked or self._ducked_for else 1)
        self._ducked_for = max(0, self._ducked_for - 1)
        self._music.update(MUSIC_LEVEL * self._music_volume * self._duck.level)
        self._ambience.update(self._effects_volume)
        self._channels.balance(self._effects_volume, self._room)

    @property
    def _room(self) -> float:
        """The share of full scale that is left for effects."""
        return CEILING - self._music.peak - self._ambience.peak


def _open() -> bool:
    try:
        pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
        pygame.mixer.set_num_channels(AMBIENCE_CHANNELS + EFFECT_CHANNELS)
    except (pygame.error, NotImplementedError) as error:
        _log.warning("Playing in silence: %s", error)
        return False
    return True
