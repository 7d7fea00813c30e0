"""What the game tells the player during play."""

from tools.audio.runs import chimes, run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import blip, burst, glide, ring, swell, thump, wind


@effect(-18)
def pickup(random: Random, tune: float) -> Signal:
    bubble = 0.7 * blip(0.07, 260, 700)
    climb = layered(0.5 * run("G4 B4 D5 G5 B5", 0.05, 0.14), chimes("G5 B5 D6 G6 B6", 0.05, 0.35))
    return in_room(layered(bubble, 0.7 * climb), 0.6, 0.25)


@effect(-16.5)
def disk(random: Random, tune: float) -> Signal:
    """Plastic in the palm, the shutter snapping, a drive's chatter, and a chime."""
    catch = layered(thump(0.06, 420, 200), burst(random, 0.025, 1500, 6000))
    shutter = delayed(0.6 * ring(0.05, 2900, (1, 1.4, 2.3)), 0.05)
    chatter = delayed(0.45 * run("E3 E3 B3 E3", 0.035, 0.03), 0.09)
    chime = layered(chimes("B5 E6 F#6 B6", 0.075, 0.7), 0.4 * run("B4 E5 F#5 B5", 0.075, 0.3))
    return in_room(layered(catch, shutter, chatter, delayed(0.7 * chime, 0.22)), 0.9, 0.3)


@effect(-21, takes=3)
def alert(random: Random, tune: float) -> Signal:
    """A grunt and a yelp in the shape of "uh-HUH?"."""
    yelp = delayed(blip(0.15, 620 * tune, 930 * tune, 990 * tune), 0.065)
    pop = 0.3 * burst(random, 0.01, 1500, 6000)
    return in_room(layered(pop, 0.7 * blip(0.06, 415 * tune), yelp), 0.3, 0.15)


@effect(-20)
def multiplier(random: Random, tune: float) -> Signal:
    sparkle = 0.2 * wind(random, glide(0.25, 4000, 11_000), 4) * swell(0.25, 0.4)
    climb = layered(run("E5 B5 E6", 0.055, 0.16), delayed(0.6 * chimes("E6 B6", 0.055, 0.4), 0.055))
    return in_room(layered(climb, sparkle), 0.5, 0.2)


@effect(-19)
def low_health(random: Random, tune: float) -> Signal:
    """A heartbeat, with a monitor's beeps so that small speakers carry it."""
    heart = layered(thump(0.18, 120, 55), delayed(0.75 * thump(0.2, 105, 50), 0.2))
    return layered(saturated(heart, 2.5), 0.55 * run("B5 Bb5", 0.2, 0.15))
