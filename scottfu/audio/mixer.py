"""The mixer: effects, ambience and music together, at the player's volumes."""

import logging
from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scottfu.audio.ambience import Ambience
from scottfu.audio.bank import Bank
from scottfu.audio.channels import Channels
from scottfu.audio.device import AudioDevice, AudioError
from scottfu.audio.fader import Fader
from scottfu.audio.layers import Intensity
from scottfu.audio.music import Music
from scottfu.data.media.mix import Priority, load_mix
from scottfu.storage.settings import AudioSettings

EFFECT_CHANNELS = 24
AMBIENCE_CHANNELS = 2
CEILING = 0.98
"""The share of full scale that everything together may reach."""
MUSIC_LEVEL = 0.5
DUCKED_LEVEL = 0.35

_DUCK_TICKS = 8
_RECOVERY_TICKS = 22
_TAKES_DECODED_A_FRAME = 4

_log = logging.getLogger(__name__)


class _Output(NamedTuple):
    """The parts of the mixer that need a device."""

    bank: Bank
    music: Music
    ambience: Ambience
    effects: Channels

    @property
    def room(self) -> float:
        """The share of full scale that is left for effects."""
        return CEILING - self.music.peak - self.ambience.peak


class Audio:
    """Plays the game's sounds and music by name. With no device, it does nothing."""

    def __init__(self, device: AudioDevice | None, own_music: Path | None = None) -> None:
        """A file in `own_music` replaces the track that it is named after."""
        self.ducked = False
        self._device, self._own_music = device, own_music
        self._mono = False
        self._mix = load_mix()
        self._priority = cache(self._mix.priority)
        self._duck = Fader(_RECOVERY_TICKS, _DUCK_TICKS, level=1)
        self._ducked_for = 0
        self._music_volume = self._effects_volume = 1.0
        self._output = _open(device, own_music) if device else None

    def apply(self, settings: AudioSettings) -> None:
        # Squared, so that each step of a slider sounds about as large as the last.
        self._music_volume = (settings.master * settings.music / 100**2) ** 2
        self._effects_volume = (settings.master * settings.effects / 100**2) ** 2
        if settings.mono != self._mono:
            self._mono = settings.mono
            self._refit_the_device()

    def prepare(self) -> None:
        """Reads the ambience, so that play need not wait for it."""
        if self._output:
            self._output.bank.read_ambience()

    def can_decode(self, contents: bytes) -> bool:
        """As far as can be told at once. With no device, nothing can be."""
        try:
            return self._device is None or bool(self._device.decode(contents))
        except AudioError:
            return False

    def do_without(self, effects: Container[str]) -> None:
        """Frees the memory of effects that are not expected, until the next call."""
        if self._output:
            self._output.bank.do_without(effects)

    def decode_ahead(self) -> None:
        """Call once a frame. In a few seconds every effect is ready, so no fight waits for one."""
        if self._output:
            for _ in range(_TAKES_DECODED_A_FRAME):
                self._output.bank.decode_next()

    def play(
        self,
        name: str,
        *,
        pan: float = 0,
        gain: float = 1,
        vital: bool = False,
        sting: bool = False,
    ) -> None:
        """`pan` runs from -1, left, to 1. A `vital` sound always gets a channel.

        A `sting` is replaced by the track's own, if it has one, so as to be in its key.
        """
        if not (output := self._output):
            return
        if take := (sting and output.music.sting()) or output.bank.next_take(name):
            priority = Priority.VITAL if vital or sting else self._priority(name)
            # The mean of a panned sound's two sides is quieter than the sound.
            pan = 0 if self._mono else pan
            output.effects.start(take, priority, gain, pan, self._effects_volume, output.room)
            self._ducked_for = max(self._ducked_for, self._mix.ducks.get(name, 0))

    def music(
        self, name: str | None, *, loop: bool = True, intensity: Intensity = Intensity.FIGHTING
    ) -> None:
        """Fades out what is playing, then starts this.

        Asking for the same again changes only its `intensity`, at the next bar line.
        """
        if self._output:
            self._output.music.want(name, intensity, loop=loop)

    def surround(self, scenery: str) -> None:
        """Keeps this setting's ambience going. It fades out soon after the last call."""
        if self._output:
            self._output.ambience.want(self._mix.ambience.get(scenery))

    def update(self) -> None:
        if not (output := self._output):
            return
        self._duck.move(DUCKED_LEVEL if self.ducked or self._ducked_for else 1)
        self._ducked_for = max(0, self._ducked_for - 1)
        output.music.update(MUSIC_LEVEL * self._music_volume * self._duck.level)
        output.ambience.update(self._effects_volume)
        output.effects.balance(self._effects_volume, output.room)

    def _refit_the_device(self) -> None:
        if not (self._device and (old := self._output)):
            return
        try:
            if self._device.set_mono(self._mono):
                self._output = new = _open(self._device, self._own_music)
                new.bank.do_without(old.bank.absent)
                new.music.take_over_from(old.music)
        except AudioError as error:
            _log.warning("Playing in silence: %s", error)
            self._device = self._output = None


def _open(device: AudioDevice, own_music: Path | None) -> _Output:
    bank, channels = Bank(device), device.open_channels(AMBIENCE_CHANNELS + EFFECT_CHANNELS)
    return _Output(
        bank,
        Music(device, own_music),
        Ambience(channels[:AMBIENCE_CHANNELS], bank),
        Channels(channels[AMBIENCE_CHANNELS:]),
    )
