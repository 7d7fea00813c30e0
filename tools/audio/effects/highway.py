"""The Superhighway: the Courier and his parcels, the Road Hog and his van, and the road itself."""

from tools.audio.foley import (
    EH,
    METAL,
    OH,
    POTTERY,
    WOOD,
    debris,
    flutter,
    grit,
    knock,
    thud,
    voice,
    whoosh,
)
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import band_pass, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import blip, burst, glide, noise, ring, saw, sine, swell, thump


def _horn(seconds: float, *pitches: float, bend: float = 1) -> Signal:
    """A chord of reeds. With a `bend` under 1, it drops as it goes by."""
    reeds = layered(*(saw(glide(seconds, each, each, each * bend)) for each in pitches))
    return saturated(band_pass(reeds, 250, 2600), 2) * swell(seconds, 0.3) ** 0.25


def _engine(seconds: float, *firings: float) -> Signal:
    """So many firings a second."""
    rate = glide(seconds, *firings)
    return (
        saturated(low_pass(saw(rate) + 0.6 * saw(rate * 1.5), 1800), 4) * swell(seconds, 0.7) ** 0.5
    )


def _squeal(random: Random, seconds: float, *pitches: float) -> Signal:
    pitch = glide(seconds, *pitches) * (1 + 0.03 * noise(random, seconds, 30, 90))
    return saturated(sine(pitch) + 0.4 * sine(pitch * 1.5), 2) * swell(seconds, 0.3) ** 0.6


def _bang(random: Random, seconds: float, pitch: float) -> Signal:
    return saturated(layered(thump(seconds, pitch, 45), burst(random, seconds * 0.7, 200, 7000)), 4)


@effect(-20, takes=2)
def courier_doorbell(random: Random, tune: float) -> Signal:
    return spaced((ring(0.3, pitch * tune, (1, 2, 3.01)) for pitch in (988, 784)), 0.14)


@effect(-23)
def parcel_tick(random: Random, tune: float) -> Signal:
    """Tick, tock, faster and faster."""
    moments = (0, 0.24, 0.45, 0.63, 0.78, 0.9)
    ticks = (knock(random, 0.04, (1500, 1100)[n % 2], POTTERY) for n in range(len(moments)))
    return layered(*map(delayed, ticks, moments))


@effect(-16, takes=2)
def parcel_burst(random: Random, tune: float) -> Signal:
    """A paper bag, and the alarm clock's last word."""
    bell = flutter(ring(0.35, 2300 * tune, METAL), 24)
    chips = delayed(0.4 * grit(random, 0.3, 12, 1200), 0.08)
    return layered(_bang(random, 0.24, 240 * tune), delayed(0.35 * bell, 0.04), chips)


@effect(-18)
def hog_horn(random: Random, tune: float) -> Signal:
    blasts = ((0.12, 0), (0.12, 0.16), (0.42, 0.32))
    return layered(*(delayed(_horn(seconds, 233, 277), at) for seconds, at in blasts))


@effect(-19, takes=2)
def hog_grunt(random: Random, tune: float) -> Signal:
    oinks = (flutter(voice(random, glide(0.14, 95, top, 110) * tune, OH), 34) for top in (150, 210))
    return spaced(oinks, 0.15)


@effect(-19, takes=2)
def hog_squeal(random: Random, tune: float) -> Signal:
    return flutter(voice(random, glide(0.6, 380, 880, 940, 520) * tune, EH, 0.3), 27)


@effect(-18, takes=2)
def van_rev(random: Random, tune: float) -> Signal:
    return layered(_engine(0.18, 60, 130 * tune), delayed(_engine(0.36, 70, 210 * tune), 0.18))


@effect(-20, takes=2)
def van_skid(random: Random, tune: float) -> Signal:
    return layered(_squeal(random, 0.5, 1500 * tune, 1350, 1000), 0.6 * _engine(0.5, 170, 120))


@effect(-20, takes=2)
def sign_scrape(random: Random, tune: float) -> Signal:
    grinding = flutter(noise(random, 0.8, 1800 * tune, 7000), 53) * swell(0.8, 0.15) ** 0.5
    return layered(grinding, 0.6 * knock(random, 0.3, 420, METAL), 0.6 * _engine(0.8, 190, 140))


@effect(-20, takes=2)
def tyre_bounce(random: Random, tune: float) -> Signal:
    bounces = ((1, 0), (0.7, 0.2), (0.45, 0.34), (0.3, 0.44))
    return layered(*(delayed(by * thump(0.14, 330 * tune, 130), at) for by, at in bounces))


@effect(-18)
def van_loaded(random: Random, tune: float) -> Signal:
    """Its springs take the weight, and a scanner approves."""
    springs = sine(glide(0.4, 210) * (1 + 0.25 * sine(glide(0.4, 14)))) * swell(0.4, 0.05)
    return layered(knock(random, 0.15, 190, WOOD), 0.7 * springs, delayed(blip(0.12, 1760), 0.12))


@effect(-17)
def van_overflow(random: Random, tune: float) -> Signal:
    coughs = (_bang(random, 0.14, pitch) for pitch in (220, 170, 130))
    errors = spaced((blip(0.14, pitch) for pitch in (880, 660, 440, 220)), 0.13)
    return layered(spaced(coughs, 0.19), 0.6 * errors, 0.6 * debris(random, 0.6, 9, 300, WOOD))


@effect(-16)
def van_wreck(random: Random, tune: float) -> Signal:
    """It runs wild, and then comes down twice."""
    crashes = (
        by * layered(_bang(random, 0.4, 150), 0.7 * debris(random, 0.5, 12, 520, METAL))
        for by in (1, 0.6)
    )
    wild = layered(_engine(0.6, 90, 260), 0.6 * _squeal(random, 0.6, 1100, 1700))
    return layered(0.7 * wild, delayed(spaced(crashes, 0.72), 0.6))


@effect(-20)
def lorry_horn(random: Random, tune: float) -> Signal:
    return layered(_horn(0.2, 165, 208, 247), delayed(_horn(0.55, 165, 208, 247, bend=0.94), 0.26))


@effect(-22, takes=2)
def open_convertible(random: Random, tune: float) -> Signal:
    hood = delayed(0.7 * knock(random, 0.12, 240 * tune, METAL), 0.22)
    return layered(spaced((_horn(0.08, 415 * tune, 523 * tune) for _ in range(2)), 0.11), hood)


@effect(-22, takes=2)
def open_scooter(random: Random, tune: float) -> Signal:
    return layered(0.7 * _engine(0.34, 190, 340 * tune), delayed(_horn(0.1, 700 * tune), 0.18))


@effect(-23)
def java_valve_warning(random: Random, tune: float) -> Signal:
    """A percolator, coming to the boil."""
    pops = (sine(glide(0.06, 240, 520) * (1 + n / 7)) * swell(0.06, 0.3) for n in range(8))
    return layered(spaced(pops, 0.08), 0.3 * _squeal(random, 0.7, 1900, 2700))


@effect(-20, takes=2)
def java_valve(random: Random, tune: float) -> Signal:
    gush = flutter(whoosh(random, glide(0.65, 700, 2400, 1200) * tune, 0.15, 1.2), 19)
    return layered(gush, 0.8 * thud(random, 0.1, 220))


@effect(-19)
def overhead_sign_warning(random: Random, tune: float) -> Signal:
    """The chains of a height gauge, and a rising call."""
    return layered(0.6 * debris(random, 0.3, 9, 1500, METAL), chimes("C6 E6 G6", 0.11, 0.25))


@effect(-21)
def overhead_sign(random: Random, tune: float) -> Signal:
    return whoosh(random, glide(0.9, 900, 2400, 500), 0.5)


@effect(-19)
def toll_barrier_warning(random: Random, tune: float) -> Signal:
    """A till, and two falling buzzes: payment declined."""
    till = layered(knock(random, 0.05, 700, METAL), delayed(ring(0.35, 2600), 0.05))
    return layered(till, delayed(spaced((_horn(0.16, each) for each in (330, 247)), 0.2), 0.3))


@effect(-21)
def toll_barrier(random: Random, tune: float) -> Signal:
    return flutter(whoosh(random, glide(1.1, 500, 1100, 300), 0.55), 17)
