"""The Offices' staff, their boss and their faulty equipment."""

from tools.audio.foley import AH, EH, OH, PLASTIC, UH, WOOD, flutter, knock, thud, voice, whoosh
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import blip, burst, glide, noise, saw, sine, square, swell, thump


@effect(-19, takes=2)
def windup_intern(random: Random, tune: float) -> Signal:
    """An eager, rising squeak."""
    return flutter(voice(random, glide(0.28, 380, 460, 820) * tune, EH, 0.7), 22)


@effect(-19, takes=2)
def windup_manager(random: Random, tune: float) -> Signal:
    """He clears his throat, and it becomes a question."""
    cough = voice(random, glide(0.08, 120, 100) * tune, UH)
    return layered(cough, delayed(voice(random, glide(0.3, 105, 130, 240) * tune, AH, 0.7), 0.1))


@effect(-19, takes=2)
def windup_squeeze(random: Random, tune: float) -> Signal:
    """A contented hum, over a creak that tightens."""
    creak = low_pass(saw(glide(0.5, 24, 70)), 2200) * swell(0.5, 0.8)
    return layered(voice(random, glide(0.5, 170, 230, 190) * tune, OH), 0.5 * creak)


@effect(-16.5, takes=2)
def hit_squeeze(random: Random, tune: float) -> Signal:
    """A squeaky toy."""
    squeak = sine(glide(0.18, 900, 1900, 1200) * tune) * swell(0.18, 0.3)
    return saturated(layered(thud(random, 0.12, 150), 0.6 * squeak), 2)


@effect(-17, takes=2)
def rubber_stamp(random: Random, tune: float) -> Signal:
    slam = layered(thump(0.2, 190 * tune, 55), knock(random, 0.1, 340 * tune, WOOD))
    return saturated(layered(slam, delayed(0.5 * knock(random, 0.05, 800, PLASTIC), 0.09)), 3)


@effect(-24, takes=2)
def zombie_moan(random: Random, tune: float) -> Signal:
    return flutter(voice(random, glide(0.45, 190, 230, 130) * tune, UH, 0.3), 9)


@effect(-19, takes=2)
def windup_whistle(random: Random, tune: float) -> Signal:
    """A guard's pea whistle, sagging because the rush comes low."""
    pitch = glide(0.3, 1900, 1850, 1200) * tune
    return flutter(layered(sine(pitch), 0.3 * noise(random, 0.3, 1500, 3000)), 38) * swell(0.3, 0.2)


@effect(-22)
def access_denied(random: Random, tune: float) -> Signal:
    buzz = low_pass(square(glide(0.13, 155 * tune)) + saw(glide(0.13, 164 * tune)), 2400)
    return layered(*(delayed(buzz * swell(0.13, 0.2) ** 0.3, at) for at in (0, 0.17)))


@effect(-19, takes=2)
def windup_root(random: Random, tune: float) -> Signal:
    """A modem's handshake, climbing."""
    tones = spaced((blip(0.07, pitch * tune) for pitch in (980, 1270, 1180, 1650, 2100)), 0.06)
    return layered(tones, 0.25 * noise(random, 0.3, 1500, 4000) * swell(0.3, 0.8))


@effect(-19, takes=2)
def windup_roots(random: Random, tune: float) -> Signal:
    """Mains hum, sinking into the floor."""
    hum = low_pass(saw(glide(0.4, 300, 120, 60) * tune), 1400) * swell(0.4, 0.4)
    return saturated(layered(flutter(hum, 30), 0.3 * burst(random, 0.05, 2000, 7000)), 2)


@effect(-18, takes=2)
def cable_crack(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.07, 900, 3600) * tune, 0.8)
    return saturated(layered(0.5 * air, delayed(burst(random, 0.09, 1400, 8000), 0.04)), 4)


@effect(-20, takes=2)
def root_blink(random: Random, tune: float) -> Signal:
    sweep = flutter(square(glide(0.3, 1800, 200, 1400) * tune), 45) * swell(0.3, 0.3)
    return layered(low_pass(sweep, 4000), 0.4 * burst(random, 0.04, 2000, 7000))


@effect(-22)
def root_typing(random: Random, tune: float) -> Signal:
    keys = (knock(random, 0.04, random.uniform(900, 1500) * tune, PLASTIC) for _ in range(14))
    return layered(*(delayed(key, n * random.uniform(0.06, 0.064)) for n, key in enumerate(keys)))


@effect(-17.5)
def root_cackle(random: Random, tune: float) -> Signal:
    laughs = (
        voice(random, glide(0.13, top, top * 0.75) * tune, AH) for top in range(250, 140, -25)
    )
    cackle = spaced(laughs, 0.13)
    return in_room(saturated(flutter(cackle, 60), 2), 0.35, 0.25)


@effect(-18, takes=2)
def exception_thrown(random: Random, tune: float) -> Signal:
    """An error beep, falling away as it flies."""
    beep = low_pass(square(glide(0.2, 880, 830, 440) * tune), 3000) * swell(0.2, 0.1)
    return layered(0.6 * beep, whoosh(random, glide(0.2, 700, 2400) * tune, 0.4))


@effect(-17, takes=2)
def exception_returned(random: Random, tune: float) -> Signal:
    """A bat on a ball, and the beep going back up."""
    beep = low_pass(square(glide(0.12, 660, 1320) * tune), 3600) * swell(0.12, 0.1)
    return saturated(layered(knock(random, 0.08, 620 * tune, WOOD), 0.5 * beep), 2)


@effect(-16.5, takes=2)
def hit_exception(random: Random, tune: float) -> Signal:
    fizz = flutter(noise(random, 0.18, 1500, 6000), 60) * swell(0.18, 0.1)
    return saturated(layered(thud(random, 0.12, 170 * tune), 0.5 * fizz), 3)


@effect(-18)
def root_crashes(random: Random, tune: float) -> Signal:
    """A machine powers down, to a chime that says it is good news."""
    dying = low_pass(saw(glide(0.5, 520, 180, 50) * tune), 2000) * swell(0.5, 0.1)
    return layered(0.6 * dying, delayed(chimes("E6 G6 C7", 0.06, 0.2), 0.1))


@effect(-18, takes=2)
def root_kill(random: Random, tune: float) -> Signal:
    arc = flutter(saw(glide(0.25, 1400, 140) * tune), 70) * swell(0.25, 0.1)
    return saturated(layered(low_pass(arc, 5000), burst(random, 0.12, 900, 8000)), 4)


@effect(-21)
def meeting_bell(random: Random, tune: float) -> Signal:
    return chimes("A6 G6 A6 G6 A6 G6", 0.13, 0.25)


@effect(-18, takes=2)
def meeting_called(random: Random, tune: float) -> Signal:
    """Two words, bellowed down a corridor."""
    first = voice(random, glide(0.16, 150, 190) * tune, OH)
    second = voice(random, glide(0.3, 210, 220, 130) * tune, AH)
    return in_room(saturated(spaced((first, second), 0.18), 3), 0.3, 0.25)


@effect(-19, takes=2)
def intern_call(random: Random, tune: float) -> Signal:
    """Yoo-hoo."""
    return spaced((voice(random, glide(0.15, p, p * 1.05) * tune, OH) for p in (700, 560)), 0.17)


@effect(-20, takes=2)
def guard_halt(random: Random, tune: float) -> Signal:
    """Two pips of his whistle."""
    pip = flutter(
        layered(sine(glide(0.09, 2100 * tune)), 0.3 * noise(random, 0.09, 1800, 3200)), 38
    )
    return spaced([pip * swell(0.09, 0.2)] * 2, 0.13)


@effect(-19)
def keycard(random: Random, tune: float) -> Signal:
    swipe = whoosh(random, glide(0.08, 1500, 4000) * tune, 0.3)
    return layered(0.5 * swipe, delayed(chimes("B5 E6 B6", 0.07, 0.2), 0.05))


@effect(-22)
def paper_jam_warning(random: Random, tune: float) -> Signal:
    grind = flutter(low_pass(saw(glide(0.4, 90, 130, 70) * tune), 1800), 16) * swell(0.4, 0.5)
    return layered(grind, *(delayed(0.5 * blip(0.08, 1480), at) for at in (0, 0.16)))


@effect(-21, takes=2)
def paper_jam(random: Random, tune: float) -> Signal:
    sheets = flutter(noise(random, 0.6, 1200 * tune, 6000), 18)
    return layered(sheets, 0.4 * low_pass(saw(glide(0.6, 140 * tune)), 900)) * swell(0.6, 0.15)


@effect(-22)
def short_circuit_warning(random: Random, tune: float) -> Signal:
    whine = 0.3 * sine(glide(0.45, 500, 2600) * tune) * swell(0.45, 0.8)
    return layered(whine, *(delayed(burst(random, 0.03, 2000, 8000), at) for at in (0, 0.2, 0.31)))


@effect(-20, takes=2)
def short_circuit(random: Random, tune: float) -> Signal:
    arc = layered(saw(glide(0.6, 100 * tune)), flutter(noise(random, 0.6, 1800, 7000), 50, 23))
    return low_pass(saturated(arc, 4), 7000) * swell(0.6, 0.1)


@effect(-25)
def faulty_lights_warning(random: Random, tune: float) -> Signal:
    """A tube that will not strike."""
    buzz = layered(low_pass(saw(glide(0.1, 100 * tune)), 2500), burst(random, 0.02, 2000, 6000))
    return layered(*(delayed(buzz * swell(0.1, 0.1), at) for at in (0, 0.2, 0.36)))


@effect(-23)
def faulty_lights(random: Random, tune: float) -> Signal:
    hum = low_pass(saw(glide(0.45, 100 * tune)), 1200) * swell(0.45, 0.1)
    return layered(knock(random, 0.08, 1300 * tune, PLASTIC), 0.5 * hum)


@effect(-19, takes=2)
def thunderstorm(random: Random, tune: float) -> Signal:
    roll = flutter(noise(random, 1.1, 40, 320 * tune), 11, 5) * swell(1.1, 0.15)
    return saturated(layered(0.7 * burst(random, 0.25, 500, 5000), roll), 2)


@effect(-19)
def door_open(random: Random, tune: float) -> Signal:
    """The reader approves, the bolt drops and the door slides."""
    slide = whoosh(random, glide(0.4, 500, 2200, 900) * tune, 0.4, 1.5)
    bolt = delayed(thud(random, 0.1, 140), 0.14)
    return layered(0.6 * chimes("G6 D7", 0.07, 0.12), bolt, delayed(0.7 * slide, 0.16))
