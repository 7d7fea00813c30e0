"""Inside the night train, and its carriages coming apart."""

from tools.audio.foley import METAL, POTTERY, WOOD, cloth, flutter, grit, knock, thud, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import burst, glide, noise, sine, swell, thump


def _squeal(seconds: float) -> Signal:
    """Steel on steel: notes that beat against each other as they sink."""
    notes = (sine(glide(seconds, pitch, pitch * 0.96, pitch * 0.8)) for pitch in (1850, 1990, 2780))
    return flutter(layered(*notes), 31, 12) * swell(seconds, 0.15) ** 0.6


@effect(-15)
def uncoupling(random: Random, tune: float) -> Signal:
    """The pin shears, the chain runs out, the air line bursts and the brakes bite."""
    clang = layered(
        knock(random, 0.5, 170, METAL), thump(0.4, 150, 38), burst(random, 0.06, 600, 8000)
    )
    chain = (
        delayed(0.4 * knock(random, 0.1, 900 - 50 * n, METAL), 0.1 + 0.05 * n) for n in range(7)
    )
    air = 0.35 * noise(random, 0.9, 2500, 9000) * swell(0.9, 0.1)
    parting = layered(
        saturated(clang, 4), *chain, delayed(air, 0.1), delayed(0.14 * _squeal(1.3), 0.3)
    )
    return in_room(parting, 0.2, 0.2)


@effect(-18)
def train_brakes(random: Random, tune: float) -> Signal:
    return layered(thud(random, 0.2, 110), 0.3 * _squeal(1.2), 0.3 * grit(random, 0.9, 24, 2400))


@effect(-22, takes=2)
def open_compartment(random: Random, tune: float) -> Signal:
    runners = flutter(whoosh(random, glide(0.24, 420, 760) * tune, 0.5, 4), 38)
    latch = 0.6 * knock(random, 0.05, 1500 * tune, METAL)
    return layered(latch, runners, delayed(knock(random, 0.12, 240 * tune, WOOD), 0.22))


@effect(-17, takes=2, blow=True)
def hit_trolley(random: Random, tune: float) -> Signal:
    cups = (
        delayed(0.5 * knock(random, 0.09, pitch * tune, POTTERY), at)
        for at, pitch in ((0.03, 1900), (0.08, 2500), (0.14, 1600))
    )
    crash = layered(knock(random, 0.2, 380 * tune, METAL), thud(random, 0.14, 170 * tune))
    return layered(saturated(crash, 3), *cups)


@effect(-17, takes=2, blow=True)
def hit_pillow(random: Random, tune: float) -> Signal:
    whump = layered(thud(random, 0.18, 210 * tune), burst(random, 0.12, 300, 1800))
    return layered(saturated(whump, 3), delayed(0.4 * cloth(random, 0.25, tune), 0.05))
