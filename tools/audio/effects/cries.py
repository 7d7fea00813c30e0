"""Each fighter's efforts and cries. A voice is named after the sheet that he is drawn from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from tools.audio.foley import AH, EH, OH, UH
from tools.audio.studio.effect import Effect
from tools.audio.studio.filters import band_pass, high_pass, saturated
from tools.audio.studio.samples import Random, Signal, clock, duration, normalized
from tools.audio.studio.synth import glide, noise, saw, sine, swell

Vowel = tuple[int, int]
EE, OO = (310, 2250), (330, 750)
_THIRD_RESONANCE = 2600


@dataclass(frozen=True)
class Throat:
    pitch: float  # Hertz, when speaking.
    vowel: Vowel
    size: float = 1  # Of the mouth: a larger one resonates lower, and is slower.
    breath: float = 0.25
    growl: float = 0  # How much of the octave below is in it.
    wobble: float = 0  # Depth of vibrato.
    machine: float = 0  # Hertz of a ring modulator.


HEROES = {
    "scott": Throat(165, AH),
    "malgosia_hero": Throat(285, AH, size=0.86, breath=0.35),
    "ada": Throat(370, EH, size=0.78, breath=0.2),
    "grace": Throat(196, OH, size=1.02, breath=0.3, growl=0.3, wobble=0.04),
}
ENEMIES = {
    "thug_spike": Throat(128, UH, growl=0.3),
    "thug_glitch": Throat(178, EH, size=0.94, wobble=0.03),
    "thug_crash": Throat(104, OH, size=1.1, growl=0.45),
    "thug_byte": Throat(148, AH, breath=0.55),
    "spambot": Throat(330, EH, size=0.75, breath=0.05, machine=170),
    "popup": Throat(410, OH, size=0.76, breath=0.08, wobble=0.09),
    "temp": Throat(300, UH, size=0.82, breath=0.4, wobble=0.06),
    "slugger": Throat(116, EH, size=1.06, growl=0.55, breath=0.4),
    "skater": Throat(215, OH, size=0.9, wobble=0.02),
    "spammer": Throat(195, EE, size=0.95, growl=0.2, breath=0.12),
    "gatekeeper": Throat(98, AH, size=1.14, breath=0.15),
    "shopper": Throat(305, OH, size=0.92, growl=0.35, wobble=0.08),
    "influencer": Throat(395, AH, size=0.8, breath=0.5, growl=0.15),
    "captcha": Throat(122, EH, size=1.12, growl=0.4, breath=0.15, wobble=0.03),
    "intern": Throat(140, UH, breath=0.8, wobble=0.07),
    "manager": Throat(86, OO, size=1.16, breath=0.6, growl=0.5, wobble=0.06),
    "daemon": Throat(470, EE, size=0.72, growl=0.5, wobble=0.05),
    "bug": Throat(720, EE, size=0.6, breath=0.1, machine=130),
    "mite": Throat(980, EE, size=0.5, breath=0.1, machine=190),
    "phisher": Throat(158, EE, size=1.02, breath=0.65, wobble=0.04),
    "pirate": Throat(122, AH, size=1.05, growl=0.75, wobble=0.03),
    "captain_torrent": Throat(70, OH, size=1.32, growl=0.6, breath=0.3, wobble=0.03),
    "bruiser": Throat(92, UH, size=1.15, breath=0.1, machine=58),
    "ten_x": Throat(240, EH, size=0.92, breath=0.35, wobble=0.08),
    "brute_force": Throat(74, AH, size=1.28, growl=0.8, breath=0.45),
    "core_dump": Throat(82, OH, size=1.22, growl=0.65, wobble=0.04),
    "courier": Throat(240, AH, size=0.9, breath=0.45, wobble=0.03),
    "road_hog": Throat(90, EE, size=1.2, growl=0.9, breath=0.5, wobble=0.08),
    "race": Throat(255, EH, size=0.88, breath=0.5),
    "condition": Throat(228, OO, size=0.9, breath=0.5),
    "root": Throat(205, EH, size=0.92, growl=0.7, machine=31),
    "worm": Throat(240, EH, size=0.84, breath=0.15, wobble=0.12, machine=44),
    "nibble": Throat(560, EH, size=0.66, breath=0.15, wobble=0.12, machine=66),
    "double": Throat(165, AH, size=1.1, growl=0.6, breath=0.05, machine=330),
    "dr_x": Throat(136, AH, size=1.04, growl=0.2, wobble=0.05),
    "dr_x_pod": Throat(136, AH, size=1.04, wobble=0.05, machine=210),
    "dr_x_mech": Throat(68, OH, size=1.3, growl=0.4, breath=0.05, machine=95),
}


def _mouth(source: Signal, vowel: Vowel, size: float) -> Signal:
    resonances = zip((*vowel, _THIRD_RESONANCE), (1, 0.9, 0.5), strict=True)
    bands = [
        share * band_pass(source, 0.86 * at / size, 1.14 * at / size) for at, share in resonances
    ]
    return np.asarray(np.sum(bands, axis=0))


def _syllable(
    random: Random, throat: Throat, melody: Signal, vowels: tuple[Vowel, Vowel], crest: float
) -> Signal:
    """It opens on a breath, and its mouth moves from one vowel to the other."""
    seconds = duration(melody)
    unsteady = 0.035 * noise(random, seconds, 20, 70) + throat.wobble * sine(glide(seconds, 9))
    pitch = throat.pitch * melody * (1 + unsteady)
    voiced = np.clip(clock(seconds) / 0.025, 0.2, 1)
    source = voiced * saw(pitch) * (1 + throat.growl * sine(pitch / 2))
    source += (throat.breath + 1.5 * (1 - voiced)) * noise(random, seconds, 400, 4500)
    moved = np.linspace(0, 1, len(source))
    first, last = (_mouth(source, vowel, throat.size) for vowel in vowels)
    sound = first * (1 - moved) + last * moved + 0.12 * source
    if throat.machine:
        sound *= 0.3 + sine(glide(seconds, throat.machine))
    return normalized(high_pass(saturated(sound, 1.8) * swell(seconds, crest) ** 0.6, 110))


def _shout(throat: Throat, random: Random, tune: float) -> Signal:
    """Hah! A hero's comes with the blow."""
    melody = glide(0.15 * throat.size, 1.25, 1.5, 1.1) * tune
    return _syllable(random, throat, melody, (EH, throat.vowel), 0.2)


def _gather(throat: Throat, random: Random, tune: float) -> Signal:
    """Hrra! An enemy's rises through his wind-up."""
    melody = glide(0.19 * throat.size, 0.9, 1, 1.35) * tune
    return _syllable(random, throat, melody, (OO, throat.vowel), 0.65)


def _wince(throat: Throat, random: Random, tune: float) -> Signal:
    """Oof! It crests after the blow's own thump."""
    melody = glide(0.18 * throat.size, 1.6, 1.3, 0.85) * tune
    return _syllable(random, throat, melody, (throat.vowel, OO), 0.35)


def _wail(throat: Throat, random: Random, tune: float) -> Signal:
    """Waaoh! It falls away as he does."""
    melody = glide(0.48 * throat.size, 1.4, 2, 1.7, 1.25, 0.75) * tune
    return _syllable(random, throat, melody, (AH, OH), 0.3)


def _voices(
    throats: dict[str, Throat], effort: Callable[[Throat, Random, float], Signal], takes: int
) -> Iterator[Effect]:
    for name, throat in throats.items():
        yield Effect(f"voice_{name}_effort", partial(effort, throat), -23, takes, blow=False)
        yield Effect(f"voice_{name}_hurt", partial(_wince, throat), -22, takes, blow=False)
        yield Effect(f"voice_{name}_cry", partial(_wail, throat), -21, 1, blow=False)


EFFECTS = (*_voices(HEROES, _shout, takes=3), *_voices(ENEMIES, _gather, takes=2))
