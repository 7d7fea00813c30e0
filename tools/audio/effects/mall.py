"""The Mall's shoppers, its chief of security, and its fountains, trolleys and machines."""

from tools.audio.foley import (
    AH,
    EH,
    METAL,
    OH,
    PLASTIC,
    cloth,
    debris,
    flutter,
    knock,
    thud,
    voice,
    whoosh,
)
from tools.audio.runs import chimes, run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import blip, burst, glide, noise, ring, saw, sine, square, swell


def _shutter_click(random: Random, tune: float) -> Signal:
    return spaced((knock(random, 0.04, pitch * tune, PLASTIC) for pitch in (1500, 1100)), 0.06)


def _motor(seconds: float, *pitches: float) -> Signal:
    pitch = glide(seconds, *pitches)
    return low_pass(layered(saw(pitch), 0.5 * sine(pitch * 6.1)), 3200)


@effect(-19, takes=2)
def windup_shopper(random: Random, tune: float) -> Signal:
    """An outraged intake of breath, over rustling paper."""
    outrage = voice(random, glide(0.32, 260, 330, 560) * tune, OH, 0.7)
    return layered(flutter(outrage, 12), 0.4 * cloth(random, 0.3, tune))


@effect(-18, takes=2)
def bags_whirl(random: Random, tune: float) -> Signal:
    turns = (whoosh(random, glide(0.14, 500, 1700, 700) * tune, 0.4) for _ in range(2))
    return layered(spaced(turns, 0.12), 0.5 * cloth(random, 0.26, 1.4 * tune))


@effect(-16.5, takes=2)
def hit_bag(random: Random, tune: float) -> Signal:
    """There are tins in it."""
    tins = debris(random, 0.16, 4, 900 * tune, METAL)
    return saturated(layered(thud(random, 0.13, 150 * tune), 0.45 * tins), 2.5)


@effect(-20)
def shopper_till(random: Random, tune: float) -> Signal:
    drawer = layered(knock(random, 0.06, 420, METAL), 0.5 * debris(random, 0.1, 4, 2600, METAL))
    return layered(drawer, delayed(layered(ring(0.4, 2093), 0.6 * ring(0.4, 2637)), 0.08))


@effect(-22, takes=2)
def shopper_cackle(random: Random, tune: float) -> Signal:
    hoots = (voice(random, glide(0.1, top, top * 0.8) * tune, EH) for top in (520, 480, 430, 390))
    return spaced(hoots, 0.11)


@effect(-23, takes=2)
def selfie(random: Random, tune: float) -> Signal:
    return layered(0.5 * blip(0.06, 1760 * tune), delayed(_shutter_click(random, tune), 0.3))


@effect(-20)
def going_live(random: Random, tune: float) -> Signal:
    """Hi-ii, and the jingle of a channel."""
    greeting = voice(random, glide(0.34, 420, 620, 500, 560) * tune, AH, 0.3)
    return layered(greeting, delayed(0.6 * chimes("E6 G#6 B6 E7", 0.08, 0.2), 0.25))


@effect(-21)
def liked(random: Random, tune: float) -> Signal:
    pops = (sine(glide(0.06, low, 2.2 * low)) * swell(0.06, 0.2) for low in (500, 630, 800))
    return spaced(pops, 0.07)


@effect(-19, takes=2)
def windup_flash(random: Random, tune: float) -> Signal:
    """A capacitor charging."""
    whine = sine(glide(0.5, 700, 2200, 4200) * tune) * swell(0.5, 0.7)
    return layered(0.7 * blip(0.05, 1320 * tune), flutter(whine, 10, 40))


@effect(-18, takes=2)
def flash_fired(random: Random, tune: float) -> Signal:
    return saturated(layered(_shutter_click(random, tune), burst(random, 0.16, 1800, 9000)), 2)


@effect(-16.5, takes=2)
def hit_flash(random: Random, tune: float) -> Signal:
    ringing = 0.4 * ring(0.25, 3100 * tune)
    return saturated(layered(thud(random, 0.1, 210 * tune), ringing), 2.5)


@effect(-26, takes=2)
def scooter_whirr(random: Random, tune: float) -> Signal:
    return _motor(0.35, 110 * tune, 190 * tune, 170 * tune) * swell(0.35, 0.3)


@effect(-19, takes=2)
def windup_scooter(random: Random, tune: float) -> Signal:
    """Meep, meep, and a motor that climbs."""
    horn = low_pass(square(glide(0.09, 620 * tune)), 2600) * swell(0.09, 0.2)
    return layered(spaced([horn] * 2, 0.13), 0.7 * _motor(0.55, 90, 420) * swell(0.55, 0.8))


@effect(-18, takes=2)
def scooter_ram(random: Random, tune: float) -> Signal:
    squeal = flutter(sine(glide(0.25, 1900, 1500) * tune), 50) * swell(0.25, 0.15)
    return saturated(layered(_motor(0.55, 430, 380, 240) * swell(0.55, 0.1), 0.5 * squeal), 2)


@effect(-18)
def captcha_siren(random: Random, tune: float) -> Signal:
    wail = low_pass(square(glide(0.9, 520, 1040, 560, 1040, 560, 1040, 420)), 2800)
    return in_room(wail * swell(0.9, 0.15) ** 0.4, 0.3, 0.2)


@effect(-19)
def quiz_set(random: Random, tune: float) -> Signal:
    """A public address chime, which ends on a question."""
    return in_room(chimes("C6 G5 E6 F#6", 0.13, 0.3), 0.3, 0.25)


@effect(-18)
def quiz_right(random: Random, tune: float) -> Signal:
    return layered(knock(random, 0.06, 700, PLASTIC), chimes("G6 C7", 0.07, 0.25))


@effect(-17.5)
def quiz_passed(random: Random, tune: float) -> Signal:
    fanfare = layered(chimes("G6 C7 E7 G7", 0.07, 0.3), 0.5 * run("G5 C6 E6 G6", 0.07, 0.12))
    return layered(knock(random, 0.06, 700, PLASTIC), fanfare)


@effect(-18)
def quiz_wrong(random: Random, tune: float) -> Signal:
    buzzer = low_pass(square(glide(0.42, 117, 110)) + saw(glide(0.42, 124, 115)), 2200)
    return layered(knock(random, 0.06, 500, PLASTIC), buzzer * swell(0.42, 0.1) ** 0.3)


@effect(-19, takes=2)
def windup_shutter(random: Random, tune: float) -> Signal:
    """A bunch of keys, and a chain over its pulley."""
    links = (knock(random, 0.04, (600 + 60 * n) * tune, METAL) for n in range(8))
    return layered(0.7 * debris(random, 0.15, 6, 2800, METAL), spaced(links, 0.055))


@effect(-21, takes=2)
def shutter_falls(random: Random, tune: float) -> Signal:
    return flutter(noise(random, 0.5, 500 * tune, 3200), 18, 46) * swell(0.5, 0.7)


@effect(-16.5, takes=2)
def hit_racket(random: Random, tune: float) -> Signal:
    strings = ring(0.2, 540 * tune)
    return saturated(layered(thud(random, 0.08, 260 * tune), 0.7 * strings), 2.5)


@effect(-16.5, takes=2)
def hit_custard(random: Random, tune: float) -> Signal:
    splat = flutter(noise(random, 0.22, 300 * tune, 2600), 45, 14) * swell(0.22, 0.08)
    return saturated(layered(thud(random, 0.12, 130 * tune), 0.8 * splat), 3)


@effect(-23)
def fountain_warning(random: Random, tune: float) -> Signal:
    glugs = (
        sine(glide(0.08, low, 2 * low)) * swell(0.08, 0.3) for low in (180, 220, 260, 330, 400)
    )
    return spaced(glugs, 0.09)


@effect(-22, takes=2)
def fountain(random: Random, tune: float) -> Signal:
    jet = layered(noise(random, 0.65, 1100 * tune, 7000), 0.6 * noise(random, 0.65, 200, 900))
    return flutter(jet, 13) * swell(0.65, 0.12)


@effect(-23)
def perfume_warning(random: Random, tune: float) -> Signal:
    return chimes("A6 C#7 E7", 0.12, 0.22)


@effect(-22, takes=2)
def perfume(random: Random, tune: float) -> Signal:
    return noise(random, 0.5, 3500 * tune, 9500) * swell(0.5, 0.06)


@effect(-27)
def low_sign(random: Random, tune: float) -> Signal:
    """It creaks on its chains."""
    return low_pass(saw(glide(0.3, 60, 110, 70)), 2600) * swell(0.3, 0.5)


@effect(-23, takes=2)
def open_curtain(random: Random, tune: float) -> Signal:
    return layered(debris(random, 0.2, 8, 2400 * tune, METAL), 0.8 * cloth(random, 0.28, tune))


@effect(-23, takes=2)
def open_ball_pit(random: Random, tune: float) -> Signal:
    return debris(random, 0.45, 20, 760 * tune, PLASTIC)


@effect(-20, takes=2)
def trolley_rattle(random: Random, tune: float) -> Signal:
    """Wire, and the one wheel that always squeaks."""
    squeak = flutter(sine(glide(0.6, 1900, 2300) * tune), 9) ** 3
    return layered(debris(random, 0.6, 26, 1300 * tune, METAL), 0.25 * squeak * swell(0.6, 0.3))


@effect(-18)
def tins_tumble(random: Random, tune: float) -> Signal:
    return layered(thud(random, 0.15, 120), debris(random, 0.9, 34, 820, METAL))


@effect(-20)
def insert_coin(random: Random, tune: float) -> Signal:
    drop = debris(random, 0.18, 4, 2900, METAL)
    return layered(drop, delayed(0.8 * run("C5 G5 C6 E6 G6", 0.06, 0.08), 0.2))
