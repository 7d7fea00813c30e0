"""The Roadworks: the Spammer, the Skater, Core Dump, and the site's hazards."""

from tools.audio.foley import AH, EH, OH, cloth, flutter, grit, knock, thud, voice, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized, spaced
from tools.audio.studio.synth import burst, glide, noise, ring, saw, sine, square, swell, thump

GIRDER = (1, 1.47, 2.09, 2.94, 4.3)
"""The modes of a steel beam."""


def _hammering(random: Random, blows: int, gap: float, pitch: float) -> Signal:
    def blow() -> Signal:
        steel = knock(random, gap, pitch * random.uniform(0.95, 1.05), GIRDER)
        return layered(thump(gap, 190, 80), 0.7 * steel, 0.5 * burst(random, gap, 1500, 6000))

    return saturated(spaced((blow() for _ in range(blows)), gap), 2.5)


def _wheels(random: Random, pitch: Signal, crest: float) -> Signal:
    return layered(flutter(whoosh(random, pitch, crest, 5), 30, 60), 0.12 * saw(pitch / 4))


@effect(-19, takes=2)
def windup_air_mail(random: Random, tune: float) -> Signal:
    """A postman's whistle, going up."""
    low, high = (flutter(sine(glide(0.11, at, at * 1.1) * tune), 45) for at in (1500, 2100))
    return layered(low * swell(0.11, 0.4), delayed(high * swell(0.11, 0.5), 0.12))


@effect(-19, takes=2)
def windup_surface_mail(random: Random, tune: float) -> Signal:
    """Tins knock together, lower and lower."""
    tins = (knock(random, 0.09, pitch * tune, GIRDER) for pitch in (520, 390, 260))
    return saturated(spaced(tins, 0.075), 2)


@effect(-22, takes=2)
def mail_throw(random: Random, tune: float) -> Signal:
    air = flutter(whoosh(random, glide(0.22, 900, 2400, 1200) * tune, 0.3), 28)
    return layered(air, 0.4 * cloth(random, 0.14, tune))


@effect(-22, takes=2)
def tin_roll(random: Random, tune: float) -> Signal:
    rim = flutter(whoosh(random, glide(0.4, 900, 700) * tune, 0.1, 12), 14)
    return layered(knock(random, 0.08, 430 * tune, GIRDER), 0.7 * rim)


@effect(-23, takes=2)
def spammer_taunt(random: Random, tune: float) -> Signal:
    """A doorbell, and a titter."""
    bell = layered(ring(0.2, 1320 * tune), delayed(ring(0.26, 1047 * tune), 0.14))
    titters = (delayed(voice(random, glide(0.07, 420, 340), EH), at) for at in (0.3, 0.39))
    return layered(bell, *titters)


@effect(-19, takes=2)
def windup_skate_high(random: Random, tune: float) -> Signal:
    return layered(
        _wheels(random, glide(0.26, 900, 2800) * tune, 0.8),
        delayed(0.6 * ring(0.1, 2640 * tune), 0.2),
    )


@effect(-19, takes=2)
def windup_skate_low(random: Random, tune: float) -> Signal:
    spin = saturated(_wheels(random, glide(0.26, 800, 260) * tune, 0.4), 3)
    return layered(spin, delayed(0.7 * thump(0.1, 170, 80), 0.2))


@effect(-21, takes=2)
def skate_dash(random: Random, tune: float) -> Signal:
    roll = _wheels(random, glide(0.55, 700, 1500, 600) * tune, 0.35) * swell(0.55, 0.35)
    return layered(roll, 0.5 * voice(random, glide(0.2, 240, 380, 300) * tune, OH))


@effect(-30, takes=3)
def step_skate(random: Random, tune: float) -> Signal:
    roll = whoosh(random, glide(0.18, 1100, 700) * tune, 0.15, 4)
    return layered(burst(random, 0.015, 1200, 5000), 0.6 * roll)


@effect(-17)
def core_dump_roar(random: Random, tune: float) -> Signal:
    bellow = saturated(voice(random, glide(0.6, 95, 150, 135, 85), AH, 0.3), 3)
    return layered(bellow, delayed(0.5 * _hammering(random, 9, 0.06, 480), 0.2))


@effect(-18.5)
def windup_quake(random: Random, tune: float) -> Signal:
    """A compressor labours."""
    chug = flutter(saturated(saw(glide(0.34, 150, 60)), 3), 22, 12) * swell(0.34, 0.3)
    return layered(chug, 0.4 * burst(random, 0.16, 1500, 5000))


@effect(-18.5)
def windup_rattle(random: Random, tune: float) -> Signal:
    """The site's klaxon."""
    hoots = (square(glide(0.13, pitch)) * swell(0.13, 0.6) ** 0.4 for pitch in (620, 465, 620))
    return spaced(hoots, 0.14)


@effect(-18.5)
def windup_pogo(random: Random, tune: float) -> Signal:
    """A great spring is squeezed."""
    creak = flutter(saw(glide(0.36, 110, 420)), 14, 40) * swell(0.36, 0.8)
    return layered(creak, 0.4 * whoosh(random, glide(0.36, 800, 3000), 0.9))


@effect(-15.5, blow=True)
def jackhammer(random: Random, tune: float) -> Signal:
    rubble = delayed(0.25 * grit(random, 0.3, 10, 900), 0.1)
    return layered(_hammering(random, 5, 0.06, 420), thud(random, 0.3, 120), rubble)


@effect(-19)
def jackhammer_long(random: Random, tune: float) -> Signal:
    return _hammering(random, 22, 0.065, 460)


@effect(-16, takes=2, blow=True)
def girder_fall(random: Random, tune: float) -> Signal:
    clang = layered(knock(random, 0.45, 240 * tune, GIRDER), 0.8 * thud(random, 0.2, 130))
    return saturated(clang, 3)


@effect(-16.5)
def heap_rise(random: Random, tune: float) -> Signal:
    """Rock grinds upward, and stops with a thud."""
    grind = flutter(saturated(saw(glide(0.45, 70, 210)), 3), 24, 14) * swell(0.45, 0.7)
    return layered(grind, 0.5 * grit(random, 0.5, 22, 900), delayed(thud(random, 0.25, 130), 0.4))


@effect(-16.5)
def heap_fall(random: Random, tune: float) -> Signal:
    """Slabs come down one after another."""
    slabs = spaced((thud(random, 0.2, pitch) for pitch in (210, 170, 140, 115)), 0.1)
    return saturated(layered(slabs, 0.6 * grit(random, 0.6, 30, 700)), 2)


@effect(-15, blow=True)
def hat_bonk(random: Random, tune: float) -> Signal:
    """A hollow knock, and the hat rings on."""
    wobble = flutter(sine(glide(0.45, 880, 620)), 16) * swell(0.45, 0.05)
    return saturated(
        layered(knock(random, 0.2, 560, GIRDER), thump(0.15, 330, 110), 0.4 * wobble), 2
    )


@effect(-22)
def steam_vent_warning(random: Random, tune: float) -> Signal:
    """The lid chatters, and a kettle begins to sing."""
    lid = (delayed(knock(random, 0.05, 760, GIRDER), at) for at in (0, 0.16, 0.28, 0.37, 0.44))
    return layered(*lid, 0.4 * sine(glide(0.55, 1500, 2300)) * swell(0.55, 0.85))


@effect(-21)
def steam_vent(random: Random, tune: float) -> Signal:
    hiss = layered(noise(random, 0.7, 2200, 8000), 0.5 * noise(random, 0.7, 300, 1100))
    return normalized(hiss) * swell(0.7, 0.1) ** 0.5


@effect(-21)
def wrecker_warning(random: Random, tune: float) -> Signal:
    """The winch's pawl clicks faster as the weight nears the top."""
    times = (0, 0.15, 0.28, 0.39, 0.48, 0.55)
    return layered(*(delayed(knock(random, 0.06, 500 + 600 * at, GIRDER), at) for at in times))


@effect(-17)
def wrecker(random: Random, tune: float) -> Signal:
    slam = layered(thud(random, 0.35, 110), 0.7 * knock(random, 0.3, 190, GIRDER))
    return in_room(saturated(slam, 3), 0.25, 0.15)
