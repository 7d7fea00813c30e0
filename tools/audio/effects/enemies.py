"""What enemies do. A wind-up's pitch tells where the blow will land."""

from tools.audio.foley import AH, EH, OH, WOOD, cloth, flutter, grit, knock, thud, voice, whoosh
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized, spaced
from tools.audio.studio.synth import burst, glide, noise, ring, saw, sine, square, swell, thump


@effect(-18.5, takes=3)
def windup_high(random: Random, tune: float) -> Signal:
    """A clean whistle up to a glint. Its range never meets that of `windup_low`."""
    pitch = glide(0.2, 800, 1250, 2400) * tune
    whistle = (sine(pitch) + 0.25 * sine(2 * pitch)) * swell(0.2, 0.8) ** 0.5
    return layered(whistle, delayed(0.7 * ring(0.12, 2640 * tune), 0.16))


@effect(-18.5, takes=3)
def windup_low(random: Random, tune: float) -> Signal:
    """A rough buzz down to a bump."""
    pitch = glide(0.22, 480, 250, 110) * tune
    buzz = normalized(swept(square(pitch) + saw(pitch * 1.01), pitch * 4, 4))
    return layered(buzz * swell(0.22, 0.55) ** 0.4, delayed(0.7 * thump(0.1, 170, 80), 0.17))


@effect(-19, takes=3)
def windup_bat(random: Random, tune: float) -> Signal:
    """Two taps of the bat, then a ratchet drawn tight."""
    tap = knock(random, 0.06, 620 * tune, WOOD)
    ratchet = flutter(saw(glide(0.2, 30, 85)) * whoosh(random, glide(0.2, 900, 1800), 0.8, 9), 40)
    return saturated(layered(tap, delayed(tap, 0.075), delayed(normalized(ratchet), 0.11)), 2)


@effect(-23, takes=3)
def swing_enemy(random: Random, tune: float) -> Signal:
    """Rougher and duller than a hero's."""
    air = flutter(whoosh(random, glide(0.18, 420, 1050, 330) * tune, 0.4, 1.6), 70)
    return layered(saturated(air, 2), 0.3 * voice(random, glide(0.09, 135, 105) * tune, OH))


@effect(-22, takes=3)
def taunt(random: Random, tune: float) -> Signal:
    """A snigger in three falling breaths."""
    gap = random.uniform(0.115, 0.14)
    laughs = (voice(random, glide(0.1, top, top * 0.8) * tune, EH) for top in (260, 225, 190))
    return spaced(laughs, gap)


@effect(-23, takes=3)
def vault(random: Random, tune: float) -> Signal:
    over = flutter(whoosh(random, glide(0.28, 500, 2000, 700) * tune, 0.5, 5), 13)
    palms = burst(random, 0.035, 600, 3000)
    return layered(0.8 * palms, delayed(over, 0.03), 0.25 * cloth(random, 0.2, tune))


@effect(-23, takes=3)
def vanish(random: Random, tune: float) -> Signal:
    puff = whoosh(random, glide(0.25, 2600, 500) * tune, 0.08, 1)
    bits = delayed(0.25 * chimes("E7 B6 G6 E6", 0.04, 0.1), 0.04)
    return layered(0.6 * thump(0.05, 700 * tune, 200), puff, bits)


@effect(-17, takes=2)
def brute_roar(random: Random, tune: float) -> Signal:
    pitch = glide(0.7, 80, 125, 118, 105, 66) * tune
    throat = layered(voice(random, pitch, AH, 0.3), 0.7 * voice(random, pitch * 0.51, OH, 0.3))
    return in_room(saturated(flutter(throat, 34, 24), 3), 0.3, 0.18)


@effect(-20, takes=2)
def brute_snort(random: Random, tune: float) -> Signal:
    def breath(seconds: float) -> Signal:
        nose = whoosh(random, glide(seconds, 1300, 600) * tune, 0.2, 3)
        return layered(flutter(nose, 55, 35), 0.35 * voice(random, glide(seconds, 75, 58), OH))

    return layered(0.7 * breath(0.1), delayed(breath(0.22), 0.13))


@effect(-18)
def brute_charge(random: Random, tune: float) -> Signal:
    stamps = (delayed(thud(random, 0.13, 135), at) for at in (0, 0.16, 0.3, 0.42, 0.52))
    rush = whoosh(random, glide(0.66, 180, 900), 0.8, 1.5)
    return layered(*stamps, 0.7 * rush, 0.5 * voice(random, glide(0.6, 75, 120), OH, 0.7))


@effect(-15, takes=2, blow=True)
def brute_pound(random: Random, tune: float) -> Signal:
    slam = layered(thud(random, 0.45, 125 * tune), 0.7 * burst(random, 0.1, 400, 3500))
    quake = flutter(noise(random, 0.6, 50, 260), 16, 9) * swell(0.6, 0.15)
    rubble = delayed(0.25 * grit(random, 0.42, 14, 800), 0.1)
    return layered(saturated(layered(slam, quake), 3), rubble)


@effect(-25, takes=3)
def step_heavy(random: Random, tune: float) -> Signal:
    weight = low_pass(thud(random, 0.17, 115 * tune), 1200)
    return layered(weight, delayed(0.18 * grit(random, 0.08, 4, 1200), 0.02))
