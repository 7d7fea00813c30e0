"""A hero's moves. The air follows the limb: higher as it rises, longer as it travels further."""

from tools.audio.foley import AH, EH, UH, cloth, flutter, grit, thud, voice, whoosh
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized
from tools.audio.studio.synth import blip, burst, decay, glide, noise, saw, sine, swell, thump


def _squeak(seconds: float, *pitches: float) -> Signal:
    """A rubber sole."""
    return flutter(saturated(sine(glide(seconds, *pitches)), 2), 90, 60) * swell(seconds, 0.3)


@effect(-24, takes=3)
def swing_jab(random: Random, tune: float) -> Signal:
    cuff = delayed(0.5 * burst(random, 0.015, 3000, 8000), 0.05)
    return layered(whoosh(random, glide(0.09, 1500, 3600, 2400) * tune, 0.4), cuff)


@effect(-23, takes=3)
def swing_cross(random: Random, tune: float) -> Signal:
    sleeve = delayed(0.5 * burst(random, 0.03, 1200, 4000), 0.085)
    return layered(whoosh(random, glide(0.15, 600, 1900, 900) * tune, 0.5), sleeve)


@effect(-21, takes=3)
def swing_uppercut(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.24, 280, 900, 4200) * tune, 0.7, 4)
    return layered(air, 0.35 * thump(0.07, 170, 90), 0.25 * cloth(random, 0.1, tune))


@effect(-21, takes=3)
def swing_roundhouse(random: Random, tune: float) -> Signal:
    turn = whoosh(random, glide(0.13, 350, 700) * tune, 0.5)
    leg = whoosh(random, glide(0.22, 500, 2000, 380) * tune, 0.4, 3.5)
    return layered(0.5 * turn, 0.12 * _squeak(0.05, 1700, 2100), delayed(leg, 0.08))


@effect(-22, takes=3)
def swing_side_kick(random: Random, tune: float) -> Signal:
    hem = layered(burst(random, 0.04, 700, 3500), 0.6 * thump(0.05, 240 * tune, 130))
    return layered(whoosh(random, glide(0.13, 300, 1200) * tune, 0.8), delayed(0.8 * hem, 0.11))


@effect(-24, takes=3)
def swing_low_punch(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.12, 1500, 800, 420) * tune, 0.35, 3)
    return layered(air, 0.25 * cloth(random, 0.05, tune))


@effect(-22, takes=3)
def swing_sweep(random: Random, tune: float) -> Signal:
    scrape = noise(random, 0.26, 2500, 7000) * swell(0.26, 0.45)
    air = whoosh(random, glide(0.26, 200, 560, 220) * tune, 0.45)
    return layered(air, 0.3 * scrape, 0.25 * grit(random, 0.22, 9, 2000))


@effect(-23, takes=3)
def swing_jump_punch(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.16, 3800, 2400, 800) * tune, 0.5, 5)
    return layered(air, 0.3 * cloth(random, 0.08, tune))


@effect(-21, takes=3)
def swing_flying_kick(random: Random, tune: float) -> Signal:
    trousers = flutter(whoosh(random, glide(0.3, 900, 2200, 1500, 700) * tune, 0.3), 38, 24)
    return layered(trousers, 0.5 * voice(random, glide(0.2, 250, 330, 270) * tune, AH))


@effect(-21, takes=3)
def swing_shoulder(random: Random, tune: float) -> Signal:
    rush = saturated(whoosh(random, glide(0.25, 150, 480, 260) * tune, 0.5, 1.5), 2)
    grunt = voice(random, glide(0.11, 170, 135) * tune, UH)
    return layered(rush, 0.5 * grunt, 0.5 * thud(random, 0.07, 160))


@effect(-22, takes=3)
def swing_slide(random: Random, tune: float) -> Signal:
    scrape = whoosh(random, glide(0.34, 3400, 2200, 900) * tune, 0.12, 1)
    return layered(0.6 * thud(random, 0.07, 200), scrape, 0.5 * grit(random, 0.3, 16, 1500))


@effect(-23, takes=3)
def swing_knee(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.1, 240, 800) * tune, 0.7)
    return layered(air, 0.45 * cloth(random, 0.09, tune * 0.7))


@effect(-21, takes=3)
def swing_throw(random: Random, tune: float) -> Signal:
    body = delayed(whoosh(random, glide(0.24, 260, 1100, 600) * tune, 0.45), 0.06)
    heave = voice(random, glide(0.12, 190, 260) * tune, EH)
    return layered(0.4 * cloth(random, 0.1, tune), 0.5 * heave, body)


@effect(-21, takes=3)
def swing_back_throw(random: Random, tune: float) -> Signal:
    """Up and over, then down behind."""
    lift = whoosh(random, glide(0.18, 200, 900) * tune, 0.7)
    drop = delayed(whoosh(random, glide(0.18, 1500, 220) * tune, 0.5, 3.5), 0.17)
    return layered(0.6 * lift, 0.4 * voice(random, glide(0.2, 140, 200) * tune, UH, 0.6), drop)


@effect(-16.5, takes=2)
def special(random: Random, tune: float) -> Signal:
    """A power chord bursts into a whirlwind."""
    chord = layered(*(saw(glide(0.5, pitch / 2, pitch, pitch, pitch)) for pitch in (165, 247, 330)))
    surge = saturated(swept(chord, glide(0.5, 900, 6000, 700), 4), 2) * decay(0.5) ** 0.4
    whirl = flutter(whoosh(random, glide(0.55, 700, 3200, 900) * tune, 0.35), 11, 17)
    sparkle = delayed(0.3 * chimes("E6 B6 E7", 0.06, 0.25), 0.1)
    return layered(0.9 * thud(random, 0.25, 190), 0.6 * surge, whirl, sparkle)


@effect(-21, takes=3)
def swing_weapon(random: Random, tune: float) -> Signal:
    """A thin edge whistles where a limb only rushes."""
    path = glide(0.18, 1000, 2900, 1200) * tune
    return layered(whoosh(random, path, 0.45, 12), 0.4 * whoosh(random, path / 3, 0.45))


@effect(-20, takes=3)
def swing_heavy_weapon(random: Random, tune: float) -> Signal:
    path = glide(0.32, 140, 260, 620, 170) * tune
    return layered(whoosh(random, path, 0.6, 8), 0.45 * whoosh(random, path * 3, 0.6, 4))


@effect(-22, takes=3)
def hurl(random: Random, tune: float) -> Signal:
    spin = flutter(whoosh(random, glide(0.34, 2200, 1500, 800) * tune, 0.15, 6), 19, 14)
    return layered(0.4 * burst(random, 0.03, 1500, 5000), spin)


@effect(-25, takes=3)
def jump(random: Random, tune: float) -> Signal:
    lift = 0.35 * sine(glide(0.12, 220, 520) * tune) * swell(0.12, 0.3)
    air = whoosh(random, glide(0.13, 500, 1700) * tune, 0.3)
    return layered(0.7 * thud(random, 0.04, 230 * tune), 0.6 * air, lift)


@effect(-20, takes=2)
def jump_spring(random: Random, tune: float) -> Signal:
    pitch = glide(0.36, 150, 380, 520, 600) * tune * (1 + 0.16 * sine(glide(0.36, 26, 17)))
    boing = normalized(swept(saw(pitch), pitch * 3, 5)) * decay(0.36) ** 0.5
    return layered(0.7 * thud(random, 0.07, 200), boing)


@effect(-25, takes=3)
def land(random: Random, tune: float) -> Signal:
    other_foot = delayed(0.6 * thud(random, 0.07, 220 * tune), random.uniform(0.02, 0.035))
    return layered(thud(random, 0.11, 165 * tune), other_foot, 0.25 * cloth(random, 0.12, tune))


@effect(-25, takes=3)
def skid(random: Random, tune: float) -> Signal:
    rubber = _squeak(0.2, 1500 * tune, 1900 * tune, 1250 * tune)
    return layered(0.6 * rubber, whoosh(random, glide(0.22, 2600, 1100), 0.15, 1))


@effect(-24, takes=3)
def roll(random: Random, tune: float) -> Signal:
    shoulder, hip, feet = (thud(random, 0.08, pitch * tune) for pitch in (170, 140, 220))
    tumble = layered(shoulder, delayed(0.7 * hip, 0.09), delayed(0.5 * feet, 0.2))
    return layered(tumble, 0.6 * cloth(random, 0.28, tune))


@effect(-21, takes=3)
def grab(random: Random, tune: float) -> Signal:
    palm = layered(burst(random, 0.035, 500 * tune, 2600), 0.7 * thump(0.06, 260 * tune, 140))
    return layered(saturated(palm, 2), delayed(0.7 * cloth(random, 0.12, tune), 0.025))


@effect(-22)
def teeter(random: Random, tune: float) -> Signal:
    """A wobbling whistle, and pebbles going over the edge."""
    wobble = sine(glide(0.5, 620, 800) * (1 + 0.14 * sine(glide(0.5, 7, 10)))) * swell(0.5, 0.5)
    return layered(0.4 * blip(0.04, 520), 0.6 * wobble, 0.5 * grit(random, 0.45, 7, 1200))
