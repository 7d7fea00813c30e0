"""The Tower: its lasers, the Bruiser, and Dr. X with his machines."""

from tools.audio.foley import AH, METAL, PLASTIC, cloth, debris, flutter, knock, thud, voice, whoosh
from tools.audio.runs import run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import burst, decay, glide, noise, saw, sine, square, swell, thump


def _hum(seconds: float, *pitches: float) -> Signal:
    pitch = glide(seconds, *pitches)
    return low_pass(saw(pitch) + saw(pitch * 1.015) + 0.5 * sine(pitch * 6), 5000)


def _beam(pitch: float) -> Signal:
    return flutter(_hum(0.4, pitch * 1.3, pitch, pitch, pitch), 45) * swell(0.4, 0.1) ** 0.5


def _charging(pitch: float) -> Signal:
    return flutter(sine(glide(0.35, pitch, pitch * 2)), 12, 30) * swell(0.35, 0.7) ** 0.4


def _steam(random: Random, seconds: float) -> Signal:
    return noise(random, seconds, 2500, 9000) * swell(seconds, 0.15)


def _explosion(random: Random, seconds: float, pitch: float) -> Signal:
    return saturated(layered(burst(random, seconds, 80, 2400), thump(seconds, pitch, 45)), 3)


def _laugh(random: Random, *pitches: float) -> Signal:
    breaths = (voice(random, glide(0.13, top, top * 0.78), AH) for top in pitches)
    return spaced(breaths, 0.15)


@effect(-23)
def laser_low(random: Random, tune: float) -> Signal:
    return _beam(110 * tune)


@effect(-23)
def laser_high(random: Random, tune: float) -> Signal:
    return _beam(330 * tune)


@effect(-23)
def laser_post(random: Random, tune: float) -> Signal:
    return _beam(196 * tune)


@effect(-22)
def laser_low_warning(random: Random, tune: float) -> Signal:
    return _charging(330 * tune)


@effect(-22)
def laser_high_warning(random: Random, tune: float) -> Signal:
    return _charging(990 * tune)


@effect(-22)
def laser_post_warning(random: Random, tune: float) -> Signal:
    return _charging(590 * tune)


@effect(-17, takes=2, blow=True)
def hit_laser(random: Random, tune: float) -> Signal:
    zap = square(glide(0.2, 1800, 300, 120) * tune) * decay(0.2)
    return saturated(layered(zap, burst(random, 0.14, 1500, 7000), thump(0.14, 220, 80)), 3)


@effect(-19, takes=2)
def windup_piston(random: Random, tune: float) -> Signal:
    """A valve clanks, and the pressure whistles up."""
    whistle = sine(glide(0.26, 900, 1300, 2300) * tune) * swell(0.26, 0.8) ** 0.5
    return layered(knock(random, 0.08, 420 * tune, METAL), whistle, 0.4 * _steam(random, 0.26))


@effect(-19, takes=2)
def piston(random: Random, tune: float) -> Signal:
    clank = knock(random, 0.16, 240 * tune, METAL)
    return saturated(layered(clank, thump(0.12, 190, 70), 0.6 * _steam(random, 0.28)), 2)


@effect(-22)
def overheat(random: Random, tune: float) -> Signal:
    """A kettle going off the boil."""
    kettle = flutter(sine(glide(0.6, 2100, 2000, 1100) * tune), 22) * swell(0.6, 0.1)
    return layered(_steam(random, 0.6), 0.5 * kettle)


@effect(-20)
def pressure_up(random: Random, tune: float) -> Signal:
    """A ratchet, and a kettle coming on."""
    clicks = spaced((knock(random, 0.04, (500 + 140 * n) * tune, METAL) for n in range(3)), 0.05)
    kettle = sine(glide(0.3, 1200, 1900) * tune) * swell(0.3, 0.7)
    return layered(clicks, delayed(layered(0.5 * kettle, 0.5 * _steam(random, 0.3)), 0.1))


@effect(-18)
def patched(random: Random, tune: float) -> Signal:
    """Tape torn off the roll, slapped on, and a smug chime."""
    tear = flutter(noise(random, 0.14, 1200, 6000), 90) * swell(0.14, 0.8)
    slap = knock(random, 0.07, 380 * tune, PLASTIC)
    return layered(tear, delayed(slap, 0.14), delayed(0.7 * run("B5 F#5", 0.09, 0.2), 0.2))


@effect(-18)
def patch_held(random: Random, tune: float) -> Signal:
    """The buzzer for a wrong answer."""
    buzz = low_pass(square(glide(0.09, 185, 175) * tune), 2600) * swell(0.09, 0.2) ** 0.3
    return spaced((buzz, buzz), 0.11)


@effect(-20)
def bug_opened(random: Random, tune: float) -> Signal:
    return layered(run("D6 A6 D7", 0.035, 0.08), 0.3 * knock(random, 0.03, 900 * tune, PLASTIC))


@effect(-18)
def dr_x_laugh(random: Random, tune: float) -> Signal:
    return _laugh(random, *(top * tune for top in (250, 360, 330, 300, 265, 220)))


@effect(-18)
def dr_x_rage(random: Random, tune: float) -> Signal:
    return saturated(flutter(voice(random, glide(0.6, 210, 390, 370, 240) * tune, AH), 28), 2)


@effect(-19, takes=2)
def x_beam(random: Random, tune: float) -> Signal:
    return _hum(0.3, 1400 * tune, 420, 220) * decay(0.3)


@effect(-19)
def blink(random: Random, tune: float) -> Signal:
    """A modem's chatter."""
    return layered(run("E6 A5 G6 C6 B6 E6 E7", 0.03, 0.05), 0.2 * _steam(random, 0.2))


@effect(-20, takes=2)
def cape_sweep(random: Random, tune: float) -> Signal:
    return layered(whoosh(random, glide(0.3, 300, 1100, 260) * tune, 0.3), cloth(random, 0.3, tune))


@effect(-19)
def pod_rev(random: Random, tune: float) -> Signal:
    return _hum(0.5, 160 * tune, 300, 820) * swell(0.5, 0.85) ** 0.4


@effect(-19)
def pod_ram(random: Random, tune: float) -> Signal:
    jet = whoosh(random, glide(0.6, 1500, 700, 380) * tune, 0.1, 1.4)
    return saturated(layered(jet, 0.4 * _hum(0.6, 500, 240) * decay(0.6)), 2)


@effect(-19)
def pod_saws(random: Random, tune: float) -> Signal:
    return flutter(_hum(0.35, 520 * tune, 700, 480), 70) * swell(0.35, 0.2) ** 0.5


@effect(-19)
def bombs_away(random: Random, tune: float) -> Signal:
    falling = sine(glide(0.6, 2200, 1500, 700) * tune) * swell(0.6, 0.2) ** 0.5
    return layered(knock(random, 0.06, 500, PLASTIC), 0.6 * falling)


@effect(-16.5, takes=2)
def explosion(random: Random, tune: float) -> Signal:
    return _explosion(random, 0.45, 150 * tune)


@effect(-22, takes=2)
def step_mech(random: Random, tune: float) -> Signal:
    return layered(thud(random, 0.2, 90 * tune), 0.5 * knock(random, 0.14, 170 * tune, METAL))


@effect(-18)
def mech_boot(random: Random, tune: float) -> Signal:
    """Two thumps on the case, a start-up chime in a minor key, and the laugh."""
    bang = knock(random, 0.1, 210, METAL)
    chime = 0.6 * run("E3 B3 E4 G4 A#4", 0.06, 0.4)
    laugh = _laugh(random, *(top * tune for top in (170, 150, 130, 110)))
    return layered(bang, delayed(bang, 0.28), delayed(chime, 0.45), delayed(laugh, 0.9))


@effect(-19)
def forking(random: Random, tune: float) -> Signal:
    """Each beep comes twice as fast as the last."""
    bursts = (run(" ".join([f"E{4 + n}"] * 2**n), 0.16 / 2**n, 0.12 / 2**n) for n in range(4))
    return spaced(bursts, 0.16)


@effect(-18)
def blue_screen(random: Random, tune: float) -> Signal:
    spin_down = 0.4 * _hum(0.6, 400 * tune, 50) * decay(0.6)
    return layered(run("A#4 E4 A#3", 0.11, 0.22), spin_down)


@effect(-16)
def mech_collapse(random: Random, tune: float) -> Signal:
    bangs = (delayed(_explosion(random, 0.3, (200 - 20 * n) * tune), 0.17 * n) for n in range(5))
    return layered(*bangs, delayed(0.6 * debris(random, 0.6, 9, 420, METAL), 0.6))
