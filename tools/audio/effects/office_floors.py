"""The Offices' other floors: the Boardroom's power cut, the franker, a burnout and a duck."""

from tools.audio.foley import METAL, OH, UH, WOOD, flutter, knock, thud, voice, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import band_pass, in_room, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import burst, decay, glide, noise, ring, saw, sine, swell


@effect(-17)
def power_cut(random: Random, tune: float) -> Signal:
    """A breaker drops, and the mains hum runs down."""
    hum = saturated(saw(glide(0.9, 220, 150, 40)), 2) * decay(0.9) ** 0.4
    return in_room(
        layered(knock(random, 0.2, 190, METAL), thud(random, 0.2, 120), 0.6 * hum), 0.3, 0.2
    )


@effect(-14)
def all_rise(random: Random, tune: float) -> Signal:
    """Thunder, chairs pushed back, and a moan from the whole table."""
    roll = flutter(noise(random, 1.3, 50, 420), 12, 5) * swell(1.3, 0.1)
    thunder = saturated(layered(burst(random, 0.3, 500, 6000), roll), 2.5)
    scrapes = (
        flutter(saw(glide(0.2, at, at * 1.3)), 45) * swell(0.2, 0.4) for at in (310, 380, 270)
    )
    moans = (voice(random, glide(1, at, at * 1.2, at * 0.9), OH, 0.5) for at in (98, 117, 139, 208))
    return layered(
        thunder, delayed(0.25 * spaced(scrapes, 0.09), 0.3), delayed(0.3 * layered(*moans), 0.45)
    )


@effect(-21)
def franker_warning(random: Random, tune: float) -> Signal:
    """A ratchet winds it up."""
    return spaced((knock(random, 0.06, 520 + 60 * click, METAL) for click in range(7)), 0.1)


@effect(-18)
def franker(random: Random, tune: float) -> Signal:
    slam = saturated(layered(thud(random, 0.2, 150), knock(random, 0.12, 300, WOOD)), 2)
    return layered(slam, delayed(0.35 * ring(0.25, 2090), 0.12))


@effect(-19)
def burnout(random: Random, tune: float) -> Signal:
    """A groan, and the air going out of a tyre."""
    hiss = whoosh(random, glide(0.7, 4200, 900), 0.1)
    return layered(voice(random, glide(0.6, 190, 150, 80), UH), 0.5 * hiss)


@effect(-21)
def duck_door(random: Random, tune: float) -> Signal:
    """Its hinge squeaks as a duck does."""
    pitch = glide(0.18, 1100, 1750, 1300) * tune
    reed = layered(band_pass(saw(pitch), 900, 4200), 0.5 * sine(pitch)) * swell(0.18, 0.15) ** 0.5
    return layered(thud(random, 0.12, 190), 0.8 * reed)
