"""The Night Train: its enemies, gantries, wind and overhead line."""

from tools.audio.foley import (
    AH,
    EH,
    METAL,
    PLASTIC,
    cloth,
    flutter,
    grit,
    knock,
    thud,
    voice,
    whoosh,
)
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import blip, burst, glide, noise, ring, saw, sine, swell, thump


def _wings(seconds: float, *pitches: float) -> Signal:
    pitch = glide(seconds, *pitches)
    return flutter(low_pass(saw(pitch) + saw(pitch * 1.02), 4000), 42) * swell(seconds, 0.6) ** 0.5


def _whistle(seconds: float, *pitches: float) -> Signal:
    """A referee's, with a pea in it."""
    return flutter(sine(glide(seconds, *pitches)), 36) * swell(seconds, 0.3) ** 0.3


@effect(-19, takes=2)
def bug_rev(random: Random, tune: float) -> Signal:
    return layered(_wings(0.32, 240 * tune, 420 * tune, 980), delayed(ring(0.1, 2640), 0.27))


@effect(-22, takes=2)
def bug_swoop(random: Random, tune: float) -> Signal:
    return layered(_wings(0.36, 760 * tune, 700, 300), whoosh(random, glide(0.36, 2200, 600), 0.4))


@effect(-19, takes=2)
def bug_strain(random: Random, tune: float) -> Signal:
    gulps = (delayed(thump(0.08, top * tune, 130), at) for at, top in ((0.1, 520), (0.2, 380)))
    return layered(0.6 * _wings(0.3, 330 * tune, 120), *gulps)


@effect(-21, takes=2)
def bug_hatch(random: Random, tune: float) -> Signal:
    crack = layered(knock(random, 0.05, 900 * tune, PLASTIC), grit(random, 0.06, 5, 2000))
    return layered(crack, delayed(0.5 * _wings(0.22, 900 * tune, 1200), 0.04))


@effect(-24)
def bug_stall(random: Random, tune: float) -> Signal:
    coughs = (delayed(_wings(0.07, top, top * 0.6), at) for at, top in ((0, 300), (0.12, 220)))
    return layered(*coughs, delayed(0.5 * blip(0.14, 330, 220), 0.22))


@effect(-24)
def bug_chirp(random: Random, tune: float) -> Signal:
    return layered(*(delayed(blip(0.06, 1400, top), at) for at, top in ((0, 2100), (0.09, 2600))))


@effect(-20, takes=2)
def daemon_giggle(random: Random, tune: float) -> Signal:
    titters = (
        voice(random, glide(0.06, top, top * 0.85) * tune, EH) for top in (520, 600, 680, 780)
    )
    return spaced(titters, 0.07)


@effect(-22, takes=2)
def daemon_whistle(random: Random, tune: float) -> Signal:
    """Three notes, from one who is doing nothing at all."""
    notes = ((1320, 1400), (1050, 1100), (1180, 1570))
    return spaced((sine(glide(0.14, *each) * tune) * swell(0.14, 0.3) for each in notes), 0.16)


@effect(-19, takes=2)
def daemon_charge(random: Random, tune: float) -> Signal:
    """A flashgun charging, with sparks."""
    whine = sine(glide(0.28, 900, 3200) * tune) * swell(0.28, 0.8) ** 0.5
    return layered(whine, 0.6 * grit(random, 0.28, 10, 2500))


@effect(-21, takes=2)
def daemon_whip(random: Random, tune: float) -> Signal:
    crack = delayed(saturated(burst(random, 0.04, 1500, 9000), 3), 0.04)
    return layered(0.6 * whoosh(random, glide(0.07, 900, 3600) * tune, 0.8), crack)


@effect(-19, takes=2)
def twin_whistle(random: Random, tune: float) -> Signal:
    return layered(_whistle(0.08, 2100 * tune), delayed(_whistle(0.2, 2300 * tune, 2900), 0.11))


@effect(-19, takes=2)
def twin_marks(random: Random, tune: float) -> Signal:
    """Spikes dug in, under a starter's falling pips."""
    pips = (delayed(blip(0.1, pitch), at) for at, pitch in ((0, 392), (0.11, 294), (0.22, 196)))
    return layered(*pips, 0.4 * grit(random, 0.15, 6, 700 * tune))


@effect(-18, takes=2)
def twin_pistol(random: Random, tune: float) -> Signal:
    shot = saturated(layered(burst(random, 0.08, 500, 8000), thump(0.08, 320 * tune, 90)), 4)
    return layered(shot, 0.6 * whoosh(random, glide(0.38, 700, 2400, 600) * tune, 0.35))


@effect(-19, takes=2)
def twin_hup(random: Random, tune: float) -> Signal:
    call = voice(random, glide(0.13, 210, 340) * tune, AH)
    return layered(call, delayed(0.6 * ring(0.18, 2200 * tune, METAL), 0.12))


@effect(-22, takes=2)
def twin_baton(random: Random, tune: float) -> Signal:
    return flutter(whoosh(random, glide(0.36, 1500, 1000) * tune, 0.15, 9), 20)


@effect(-23, takes=2)
def twin_pant(random: Random, tune: float) -> Signal:
    breaths = (
        whoosh(random, glide(0.14, top, top * 0.7) * tune, 0.3, 4) for top in (1500, 950) * 2
    )
    return spaced(breaths, 0.15)


@effect(-19)
def twin_tag(random: Random, tune: float) -> Signal:
    """Slaps, and a whistle that climbs."""
    slaps = spaced((saturated(burst(random, 0.05, 900, 6000), 3) for _ in range(3)), 0.2)
    return layered(slaps, 0.5 * _whistle(0.55, 1700, 2000, 3000))


@effect(-17, takes=2, blow=True)
def twin_clash(random: Random, tune: float) -> Signal:
    """Two hollow heads."""
    heads = layered(
        knock(random, 0.2, 520 * tune, PLASTIC), knock(random, 0.2, 610 * tune, PLASTIC)
    )
    return saturated(layered(heads, thud(random, 0.16, 150 * tune)), 3)


@effect(-25, takes=2)
def enemy_healed(random: Random, tune: float) -> Signal:
    return layered(blip(0.07, 520 * tune, 660), delayed(blip(0.1, 740 * tune, 1050), 0.06))


@effect(-18)
def twin_last_lap(random: Random, tune: float) -> Signal:
    """The bell, and a shout."""
    clangs = (delayed(knock(random, 0.2, 1250, METAL), at) for at in (0, 0.12, 0.24, 0.36))
    return layered(*clangs, 0.8 * voice(random, glide(0.5, 190, 300, 240), AH, 0.4))


@effect(-19)
def twin_fanfare(random: Random, tune: float) -> Signal:
    return layered(_whistle(0.2, 2400), delayed(chimes("E5 G5 B5 E6", 0.07, 0.2), 0.2))


@effect(-18)
def gantry_warning(random: Random, tune: float) -> Signal:
    """The driver's two-tone horn."""

    def horn(seconds: float, pitch: float) -> Signal:
        reeds = saw(glide(seconds, pitch)) + 0.6 * saw(glide(seconds, pitch * 1.19))
        return low_pass(reeds, 2400) * swell(seconds, 0.3) ** 0.2

    return in_room(layered(horn(0.24, 370), delayed(horn(0.36, 311), 0.24)), 0.2, 0.2)


@effect(-19)
def gantry(random: Random, tune: float) -> Signal:
    rush = whoosh(random, glide(0.9, 300, 1300, 260), 0.6, 2)
    return layered(flutter(rush, 14, 22), delayed(0.4 * knock(random, 0.3, 180, METAL), 0.5))


@effect(-24)
def gust_warning(random: Random, tune: float) -> Signal:
    return whoosh(random, glide(0.6, 500, 1100), 0.8, 12)


@effect(-22)
def gust(random: Random, tune: float) -> Signal:
    howl = whoosh(random, glide(1.4, 700, 1150, 850, 1000, 500), 0.25, 8)
    return layered(howl, 0.7 * whoosh(random, glide(1.4, 420, 260), 0.2, 1))


@effect(-23)
def pantograph_warning(random: Random, tune: float) -> Signal:
    hum = low_pass(saw(glide(0.4, 50, 100)), 900) * swell(0.4, 0.8)
    return layered(hum, 0.6 * grit(random, 0.4, 7, 2600))


@effect(-20)
def pantograph(random: Random, tune: float) -> Signal:
    arc = saw(glide(0.55, 100, 92)) * noise(random, 0.55, 900, 6000) * swell(0.55, 0.1)
    return layered(saturated(arc, 4), burst(random, 0.05, 1000, 9000))


@effect(-17, takes=2, blow=True)
def break_canvas(random: Random, tune: float) -> Signal:
    rip = flutter(burst(random, 0.18, 900 * tune, 6000), 90, 50)
    letters = delayed(0.4 * cloth(random, 0.3, tune), 0.08)
    return layered(saturated(layered(thud(random, 0.14, 190 * tune), rip), 3), letters)
