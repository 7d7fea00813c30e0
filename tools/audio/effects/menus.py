"""Menus, comic panels and the results screen."""

from tools.audio.foley import WOOD
from tools.audio.runs import chimes, run
from tools.audio.studio.effect import Effect, effect
from tools.audio.studio.filters import in_room, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import blip, burst, glide, noise, ring, square, swell, thump, wind


def _tick(random: Random) -> Signal:
    return 0.35 * burst(random, 0.008, 2000, 8000)


@effect(-25, takes=3)
def menu_move(random: Random, tune: float) -> Signal:
    """Takes differ in their knock but keep their note, or scrolling would sound out of tune."""
    return layered(_tick(random), blip(0.06, 988), 0.5 * thump(0.04, 500 * tune, 250 * tune))


@effect(-19)
def menu_confirm(random: Random, tune: float) -> Signal:
    notes = layered(run("B4 E5", 0.06, 0.17), 0.5 * chimes("B5 E6", 0.06, 0.35))
    return in_room(layered(_tick(random), 0.8 * thump(0.1, 280, 110), notes), 0.4, 0.18)


@effect(-22)
def menu_back(random: Random, tune: float) -> Signal:
    notes = low_pass(run("B4 E4", 0.065, 0.12), 2500)
    return in_room(layered(_tick(random), 0.4 * thump(0.07, 220, 110), notes), 0.3, 0.12)


@effect(-21)
def menu_deny(random: Random, tune: float) -> Signal:
    buzz = (
        low_pass(square(glide(0.1, 156)) + square(glide(0.1, 165)), 1800) * swell(0.1, 0.1) ** 0.3
    )
    return layered(_tick(random), buzz, delayed(buzz, 0.13))


@effect(-21)
def pause(random: Random, tune: float) -> Signal:
    """A tape deck's key, and the tape winding down."""
    key = layered(_tick(random), 0.6 * thump(0.05, 360, 160))
    tape = delayed(0.5 * blip(0.24, 494, 330, 90), 0.04)
    return in_room(layered(key, tape, 0.6 * chimes("E6 B5", 0.08, 0.3)), 0.4, 0.2)


@effect(-22, takes=3)
def page(random: Random, tune: float) -> Signal:
    air = wind(random, glide(0.26, 600, 1800, 4200) * tune, 1.3) * swell(0.26, 0.6)
    crinkle = noise(random, 0.26, 3000, 9000) * noise(random, 0.26, 25, 90) * swell(0.26, 0.5)
    landing = layered(0.35 * thump(0.07, 240, 120), 0.45 * burst(random, 0.04, 700, 3500))
    return layered(air, 0.6 * crinkle, delayed(landing, 0.21))


def _keystroke(random: Random, tune: float) -> Signal:
    """A buckling spring: the click, the key bottoming out, and its release."""
    click = layered(burst(random, 0.012, 2500, 9000), 0.25 * ring(0.05, 3100 * tune))
    clack = layered(ring(0.04, 520 * tune, (1, 2.1, 3.4)), 0.6 * burst(random, 0.03, 500, 2500))
    release = 0.3 * burst(random, 0.015, 1800, 6000)
    return layered(click, delayed(0.8 * clack, 0.011), delayed(release, random.uniform(0.06, 0.08)))


# Named apart from its recipe, so as not to hide the built-in `type`.
KEYSTROKE = Effect("type", _keystroke, loudness=-25, takes=4, blow=False)


@effect(-24, takes=3)
def tally(random: Random, tune: float) -> Signal:
    ratchet = 0.6 * burst(random, 0.02, 1200 * tune, 4500 * tune)
    return layered(ratchet, 0.6 * blip(0.05, 1319), 0.6 * chimes("B6", 0, 0.13))


@effect(-16)
def stamp(random: Random, tune: float) -> Signal:
    desk = layered(thump(0.32, 180, 54), 0.6 * ring(0.13, 215, WOOD))
    slap = burst(random, 0.08, 600, 4500)
    rattle = delayed(0.12 * burst(random, 0.1, 1800, 5000), 0.1)
    return in_room(layered(saturated(layered(desk, slap), 3.5), rattle), 0.7, 0.22)
