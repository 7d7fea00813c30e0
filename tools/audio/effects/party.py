"""Playing together: joining, reviving, throwing a partner and the team super."""

from tools.audio.foley import cloth, flutter, thud, whoosh
from tools.audio.runs import chimes, run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized
from tools.audio.studio.synth import blip, glide, saw, swell, thump


@effect(-19)
def player_joined(random: Random, tune: float) -> Signal:
    """A plug goes home, and the new device is recognised."""
    plug = layered(thud(random, 0.07, 260), 0.4 * whoosh(random, glide(0.05, 3000, 6000), 0.5))
    return layered(plug, delayed(layered(run("E5 B5", 0.07, 0.1), chimes("E6", 0, 0.35)), 0.06))


@effect(-24, takes=2)
def revive_pump(random: Random, tune: float) -> Signal:
    return layered(thump(0.09, 190 * tune, 110), delayed(0.5 * blip(0.07, 988), 0.03))


@effect(-18)
def revived(random: Random, tune: float) -> Signal:
    """A computer spins up, and sounds its starting chord."""
    spin = normalized(swept(saw(glide(0.22, 70, 262)), glide(0.22, 300, 4000), 4)) * swell(
        0.22, 0.8
    )
    chord = layered(low_pass(run("C4 G4 C5 E5", 0, 0.55), 3000), 0.6 * chimes("C6 G6", 0.05, 0.5))
    return in_room(layered(0.5 * spin, delayed(chord, 0.2)), 0.3, 0.2)


@effect(-21, takes=2)
def partner_heave(random: Random, tune: float) -> Signal:
    lift = whoosh(random, glide(0.22, 300, 1400) * tune, 0.7)
    return layered(thud(random, 0.1, 150 * tune), 0.5 * cloth(random, 0.16, tune), 0.7 * lift)


@effect(-24)
def partner_hop(random: Random, tune: float) -> Signal:
    return blip(0.19, 392, 523, 784)


@effect(-18, takes=2)
def cannonball(random: Random, tune: float) -> Signal:
    """A cork's pop, and a whistle that goes away."""
    whistle = 0.35 * blip(0.4, 1760 * tune, 1570 * tune, 990 * tune)
    wind = flutter(whoosh(random, glide(0.4, 2600, 900) * tune, 0.15, 4), 24)
    return layered(saturated(thump(0.14, 320 * tune, 80), 2), 0.7 * wind, delayed(whistle, 0.04))


@effect(-17.5)
def team_join(random: Random, tune: float) -> Signal:
    """A clap, and a climb that is left hanging for the next to join."""
    clap = whoosh(random, glide(0.06, 1500, 2600), 0.05)
    climb = layered(run("A4 D5 F#5 A5", 0.05, 0.16), delayed(chimes("D6 A6", 0.05, 0.5), 0.15))
    return in_room(layered(clap, 0.7 * thump(0.12, 180, 70), climb), 0.35, 0.25)


@effect(-15.5)
def team_blast(random: Random, tune: float) -> Signal:
    """The climb's chord comes down at last, on a drum."""
    boom = saturated(layered(thump(0.5, 150, 42), thud(random, 0.3, 170)), 3)
    chord = low_pass(run("D3 A3 D4 F#4 A4 D5", 0, 0.7), 4200)
    wave = whoosh(random, glide(0.6, 5000, 500), 0.08)
    return in_room(
        layered(boom, 0.8 * chord, 0.5 * wave, 0.4 * chimes("D6 F#6 A6", 0.05, 0.5)), 0.45, 0.3
    )
