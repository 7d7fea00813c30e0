"""Monolith Heights and its yard: the wrecking ball, the hoist, the Load Balancer and the plant."""

from tools.audio.effects.roadworks import GIRDER
from tools.audio.foley import flutter, grit, knock, scattered, thud, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import glide, noise, ring, saw, sine, swell, thump


@effect(-14, takes=2, blow=True)
def wrecking_ball(random: Random, tune: float) -> Signal:
    """A great bell of iron, with a body on the other side of it."""
    gong = knock(random, 0.5, 170 * tune, GIRDER)
    return saturated(layered(gong, thud(random, 0.3, 130), 0.5 * grit(random, 0.3, 8, 1400)), 3)


@effect(-13.5)
def wall_collapse(random: Random, tune: float) -> Signal:
    """One crack, and then slabs and bricks for a long time."""
    slabs = spaced((thud(random, 0.3, pitch) for pitch in (150, 200, 130, 170, 115)), 0.13)
    bricks = scattered(random, 1.3, 26, lambda by: thud(random, 0.06, 420 * by))
    rumble = noise(random, 1.4, 80, 500) * swell(1.4, 0.1)
    whole = layered(
        thump(0.5, 190, 60), slabs, 0.6 * bricks, rumble, grit(random, 1.2, 40, 900) / 2
    )
    return in_room(saturated(whole, 2.5), 0.25, 0.15)


@effect(-18)
def hoist_start(random: Random, tune: float) -> Signal:
    """Two bells, the brake comes off, and the motor takes the strain."""
    bells = spaced((ring(0.25, 1180) for _ in range(2)), 0.16)
    motor = flutter(saturated(saw(glide(1, 70, 150, 170)), 2), 12, 26) * swell(1, 0.4)
    return layered(0.6 * bells, delayed(knock(random, 0.2, 220, GIRDER), 0.3), delayed(motor, 0.35))


@effect(-19)
def site_whistle(random: Random, tune: float) -> Signal:
    def blast(seconds: float) -> Signal:
        return flutter(sine(glide(seconds, 2200, 2400)), 38) * swell(seconds, 0.3) ** 0.5

    return layered(blast(0.1), delayed(blast(0.32), 0.14))


@effect(-20, takes=2)
def delegated(random: Random, tune: float) -> Signal:
    """The buck is passed: a swish, and a desk bell."""
    return layered(
        whoosh(random, glide(0.14, 900, 2600), 0.6), delayed(ring(0.2, 1760 * tune), 0.1)
    )


@effect(-18, takes=2)
def rivet_struck(random: Random, tune: float) -> Signal:
    sizzle = 0.3 * noise(random, 0.35, 3000, 8000) * swell(0.35, 0.2)
    return layered(knock(random, 0.2, 880 * tune, GIRDER), sizzle)


@effect(-19)
def digger_horn(random: Random, tune: float) -> Signal:
    def parp(seconds: float) -> Signal:
        chord = layered(saw(glide(seconds, 294)), saw(glide(seconds, 370)))
        return chord * swell(seconds, 0.3) ** 0.3

    return layered(parp(0.13), delayed(parp(0.34), 0.18))


@effect(-20)
def trolley_whistle(random: Random, tune: float) -> Signal:
    """The night train calls, over the clack of the trolley's wheels."""
    call = layered(*(sine(glide(0.7, at, at * 1.03, at * 0.97)) for at in (622, 740, 932)))
    clacks = spaced((knock(random, 0.05, pitch, GIRDER) for pitch in (420, 360) * 4), 0.11)
    return layered(call * swell(0.7, 0.25) ** 0.6, clacks)
