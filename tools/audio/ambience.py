"""The sound of each setting, as a stereo loop. Every layer wraps round, so there is no seam."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from tools.audio.foley import METAL, flutter, knock, thud, whoosh
from tools.audio.studio.filters import in_room, limited, low_pass, panned
from tools.audio.studio.meters import at_loudness
from tools.audio.studio.samples import (
    RATE,
    Random,
    Signal,
    clock,
    frames,
    layered,
    seeded,
    spaced,
)
from tools.audio.studio.synth import blip, burst, glide, noise, sine, swell

SECONDS = 10
LOUDNESS = -35  # LUFS: 13 below the music as it is played.
_CEILING = -23  # dBFS


@dataclass(frozen=True)
class Ambience:
    recipe: Callable[[Random], Signal]

    def render(self) -> Signal:
        sound = self.recipe(seeded(self.recipe.__name__))
        for _ in range(2):
            sound = limited(at_loudness(sound, LOUDNESS), _CEILING, 0.003)
        return sound


def _wash(random: Random, low: float, high: float) -> Signal:
    """Noise between two pitches, different in each ear, with a deviation of 1."""
    hertz = np.fft.rfftfreq(frames(SECONDS), 1 / RATE) + 1e-6
    shape = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    spectrum = shape * np.exp(2j * np.pi * random.random((2, len(hertz))))
    sound = np.fft.irfft(spectrum, frames(SECONDS))
    return np.asarray(sound / sound.std())


def _tide(random: Random, depth: float, *cycles: int) -> Signal:
    """A level that rises and falls, by so many whole cycles in a loop."""
    turn = 2 * np.pi * clock(SECONDS) / SECONDS
    waves = [np.sin(count * turn + random.uniform(0, 2 * np.pi)) for count in cycles]
    return np.asarray(1 + depth * np.mean(waves, axis=0))


def _hum(random: Random, pitch: int, *overtones: float) -> Signal:
    tones = [share * sine(glide(SECONDS, pitch * n)) for n, share in enumerate(overtones, 1)]
    return np.stack([np.sum(tones, axis=0) * _tide(random, 0.2, 2, 5) for _ in range(2)])


def _placed(sounds: Iterable[tuple[Signal, float, float]]) -> Signal:
    """From each sound, when it starts, and its pan."""
    track = np.zeros((2, frames(SECONDS)))
    for sound, start, pan in sounds:
        track[:, (np.arange(len(sound)) + frames(start)) % track.shape[1]] += panned(sound, pan)
    return track


def _strewn(random: Random, count: int, make: Callable[[float], Signal]) -> Signal:
    """Near and far, at odd moments. Each is made from a factor for its pitch."""
    return _placed(
        (
            random.uniform(0.3, 1) * make(random.uniform(0.75, 1.3)),
            (place + random.random()) * SECONDS / count,
            random.uniform(-0.9, 0.9),
        )
        for place in range(count)
    )


def _drip(by: float) -> Signal:
    return sine(glide(0.04, 900 * by, 1900 * by)) * swell(0.04, 0.1)


def _thunder(random: Random) -> Signal:
    roll = noise(random, 4.5, 35, 190) * (1 + 0.8 * noise(random, 4.5, 3, 11))
    return _placed([(roll * swell(4.5, 0.12), 3.5, -0.3)])


def _rails(random: Random, room: float) -> Signal:
    """Two bogies cross each joint: ta-tum, ta-tum."""
    joints, wheels = 8, ((0, 0.7, 0.5), (0.13, 1, 0.4), (0.42, 0.6, -0.4), (0.55, 0.9, -0.5))

    def clack() -> Signal:
        steel = 0.45 * knock(random, 0.08, random.uniform(390, 450), METAL)
        return in_room(layered(thud(random, 0.11, 150), steel), room, room / 2)

    return _placed(
        (force * clack(), 0.3 + joint * SECONDS / joints + after, pan)
        for joint in range(joints)
        for after, force, pan in wheels
    )


def crickets(random: Random) -> Signal:
    def cricket(pitch: float, chirps: int, pan: float) -> Signal:
        pulse = sine(glide(0.022, pitch, pitch * 0.97)) * swell(0.022, 0.4)
        chirp = spaced([pulse] * 4, 0.034)
        starts = ((n + pan + random.uniform(0, 0.15)) * SECONDS / chirps for n in range(chirps))
        return _placed((chirp, start, pan) for start in starts)

    def bird(by: float) -> Signal:
        return flutter(sine(glide(0.35, 2200, 3100, 2500, 2900) * by), 14) * swell(0.35, 0.3)

    field = cricket(4300, 19, -0.7) + 0.7 * cricket(4750, 23, 0.6) + 0.4 * cricket(3900, 14, 0.1)
    leaves = 0.07 * _wash(random, 150, 1400) * _tide(random, 0.6, 1, 3)
    return field * _tide(random, 0.4, 1, 2) + leaves + 0.4 * _strewn(random, 3, bird)


def town(random: Random) -> Signal:
    """Far traffic on wet roads, neon, and gutters that drip."""
    cars = _strewn(random, 3, lambda by: whoosh(random, glide(3, 500, 1300, 400) * by, 0.5, 0.8))
    distance = 0.11 * _wash(random, 50, 380) * _tide(random, 0.3, 1, 2)
    return distance + cars + 0.04 * _hum(random, 120, 1, 0.5, 0.6) + 0.5 * _strewn(random, 9, _drip)


def rain(random: Random) -> Signal:
    sheets = 0.2 * _wash(random, 700, 6500) * _tide(random, 0.25, 1, 3)
    sheets += 0.1 * _wash(random, 90, 700)
    drops = _strewn(random, 260, lambda by: burst(random, 0.012, 1800 * by, 7000))
    return sheets + 0.8 * drops + 0.4 * _strewn(random, 14, _drip) + 2 * _thunder(random)


def rails(random: Random) -> Signal:
    air = 0.03 * _wash(random, 400, 2600) * _tide(random, 0.5, 2, 3)
    return 0.8 * _rails(random, 0.2) + air + 0.09 * _wash(random, 40, 170)


def tunnel(random: Random) -> Signal:
    roar = 0.22 * _wash(random, 60, 520) * _tide(random, 0.25, 16)
    flanges = 0.05 * _wash(random, 2350, 2450) * _tide(random, 1, 1) ** 2 / 4
    return 0.7 * _rails(random, 1.1) + roar + flanges


def office(random: Random) -> Signal:
    """Tubes and vents, someone typing, and the storm through glass."""
    keys = _strewn(random, 60, lambda by: burst(random, 0.02, 1200 * by, 4200))
    vents = 0.045 * _wash(random, 70, 600) + 0.008 * _wash(random, 900, 3000)
    tubes = 0.12 * _hum(random, 120, 1, 0.45, 0.3, 0.1, 0.15)
    return vents + tubes + 0.25 * keys * _tide(random, 1, 2) + 0.6 * low_pass(_thunder(random), 140)


def shops(random: Random) -> Signal:
    """A far crowd under a glass roof, a fountain, and tills."""
    crowd = 0.09 * _wash(random, 220, 900) * _tide(random, 0.5, 2, 7, 13)
    fountain = 0.02 * _wash(random, 1800, 6000) * _tide(random, 0.3, 3, 5)
    tills = _strewn(random, 9, lambda by: blip(0.09, 1500 * by))
    return crowd + fountain + 0.22 * tills + 0.3 * _strewn(random, 16, _drip)


def machines(random: Random) -> Signal:
    """Fans that beat against each other, drives and bleeps."""
    fans = 0.05 * _wash(random, 150, 1900) + 0.06 * (
        _hum(random, 187, 1, 0.4) + _hum(random, 190, 1)
    )
    seeks = _strewn(random, 7, lambda by: flutter(burst(random, 0.25, 1500, 5000), 38 * by))
    bleeps = _strewn(random, 11, lambda by: blip(0.07, 1700 * by))
    return fans + 0.12 * _hum(random, 60, 1, 0.6) + 0.5 * seeks + 0.3 * bleeps


def vats(random: Random) -> Signal:
    bubbles = _strewn(random, 70, lambda by: sine(glide(0.07, 260, 640) * by**2) * swell(0.07, 0.3))
    pump = 0.12 * _wash(random, 50, 260) * _tide(random, 0.6, 6)
    return (
        0.7 * bubbles
        + pump
        + 0.08 * _hum(random, 100, 1, 0.3, 0.4)
        + 0.015 * _wash(random, 2000, 6000)
    )


def wind(random: Random) -> Signal:
    """Gusts, and cables that sing in them."""
    gusts = _tide(random, 0.9, 1, 2, 5)
    songs = [_wash(random, at, at * 1.04) * _tide(random, 1, 1, 3) ** 2 for at in (430, 640, 910)]
    air = _wash(random, 60, 420) * gusts + 0.25 * _wash(random, 500, 2800) * gusts**2
    return np.asarray(air + 0.16 * np.sum(songs, axis=0))


def harbour(random: Random) -> Signal:
    """Water laps at the piles, a buoy tolls, and a ship sounds its horn a long way off."""
    laps = 0.09 * _wash(random, 180, 1300) * _tide(random, 1, 4, 7) ** 2
    horn = (sine(glide(2.4, 98)) + 0.6 * sine(glide(2.4, 196))) * swell(2.4, 0.3) ** 0.6
    tolls = _strewn(random, 3, lambda _: knock(random, 1.2, 620, METAL))
    return laps + 0.3 * tolls + _placed([(0.4 * horn, 5.5, 0.5)]) + 0.3 * _strewn(random, 8, _drip)


def motorway(random: Random) -> Signal:
    """A diesel at its cruising speed, tyres over the joints, and traffic tearing the other way."""
    engine = 0.16 * _hum(random, 46, 1, 0.9, 0.7, 0.4, 0.3) + 0.1 * _wash(random, 70, 700)
    cars = _strewn(random, 9, lambda by: whoosh(random, glide(1, 1500, 1300, 450) * by, 0.45, 1.2))
    joints = _strewn(random, 5, lambda by: spaced([thud(random, 0.1, 110 * by)] * 3, 0.09))
    return engine + 0.9 * cars + 0.4 * joints + 0.025 * _wash(random, 900, 3500)


LOOPS = {
    f"ambience_{recipe.__name__}": Ambience(recipe)
    for recipe in (
        crickets,
        town,
        rain,
        rails,
        tunnel,
        office,
        shops,
        machines,
        vats,
        wind,
        harbour,
        motorway,
    )
}
