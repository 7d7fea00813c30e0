"""Props, weapons, missiles and hazards."""

from tools.audio.foley import (
    METAL,
    PLASTIC,
    POTTERY,
    WOOD,
    cloth,
    debris,
    flutter,
    grit,
    knock,
    scattered,
    thud,
    whoosh,
)
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import low_pass, saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, faded, layered
from tools.audio.studio.synth import burst, decay, glide, noise, ring, saw, square, swell, thump


@effect(-16.5, takes=3, blow=True)
def break_wood(random: Random, tune: float) -> Signal:
    split = layered(thud(random, 0.16, 210 * tune), 1.2 * grit(random, 0.09, 12, 700))
    planks = delayed(0.55 * debris(random, 0.3, 7, 400 * tune, WOOD), 0.06)
    return layered(saturated(split, 3), planks)


@effect(-16.5, takes=2, blow=True)
def break_metal(random: Random, tune: float) -> Signal:
    crumple = layered(knock(random, 0.4, 230 * tune, METAL), burst(random, 0.2, 900, 7000))
    parts = scattered(random, 0.32, 6, lambda by: knock(random, 0.2, 1000 * by, METAL))
    return layered(saturated(crumple, 3), 0.5 * thump(0.15, 200, 70), delayed(0.5 * parts, 0.07))


@effect(-17, takes=2, blow=True)
def break_plastic(random: Random, tune: float) -> Signal:
    pop = layered(thump(0.12, 600 * tune, 180), grit(random, 0.06, 7, 2200))
    return layered(saturated(pop, 3), delayed(0.5 * debris(random, 0.24, 8, 1000, PLASTIC), 0.05))


@effect(-17, takes=2, blow=True)
def break_pottery(random: Random, tune: float) -> Signal:
    crack = layered(knock(random, 0.1, 950 * tune, POTTERY), burst(random, 0.14, 2000, 8000))
    shards = delayed(0.6 * debris(random, 0.34, 16, 2700 * tune, POTTERY), 0.03)
    return layered(saturated(crack, 3), 0.5 * thud(random, 0.1, 200), shards)


@effect(-16.5, blow=True)
def break_pinata(random: Random, tune: float) -> Signal:
    """Paper bursts, a party horn blows, and sweets rain down."""
    pop = saturated(layered(thump(0.1, 420, 120), burst(random, 0.09, 600, 5000)), 3)
    horn = swept(saw(glide(0.32, 440, 659, 659, 659)), glide(0.32, 1500, 3500), 3)
    sweets = delayed(0.4 * debris(random, 0.5, 14, 1900, PLASTIC), 0.1)
    toot = delayed(0.35 * flutter(horn, 60) * swell(0.32, 0.4) ** 0.5, 0.07)
    return layered(pop, 0.5 * cloth(random, 0.25, 1.5), toot, sweets)


@effect(-20, takes=2)
def weapon_get(random: Random, tune: float) -> Signal:
    draw = whoosh(random, glide(0.13, 1800, 6000) * tune, 0.7, 8)
    glint = delayed(0.6 * chimes("B5 E6", 0.04, 0.18), 0.08)
    return layered(knock(random, 0.05, 380 * tune, WOOD), 0.6 * draw, glint)


@effect(-22, takes=3)
def weapon_drop(random: Random, tune: float) -> Signal:
    """One end lands, then the other, ever quicker."""
    bounces = ((0, 520), (0.1, 690), (0.17, 520), (0.215, 690), (0.24, 520))
    return layered(
        *(
            delayed(0.68**place * knock(random, 0.07, pitch * tune, WOOD), at / tune)
            for place, (at, pitch) in enumerate(bounces)
        )
    )


@effect(-21, takes=3)
def coin(random: Random, tune: float) -> Signal:
    """Takes differ in their clink but keep their notes."""
    clink = knock(random, 0.06, 3900 * tune, METAL)
    return layered(0.5 * clink, chimes("G6 D7", 0.045, 0.2))


@effect(-27)
def vending_hum(random: Random, tune: float) -> Signal:
    motor = low_pass(saw(glide(0.8, 120)) + 0.6 * square(glide(0.8, 61)), 900)
    rattle = 0.12 * flutter(noise(random, 0.8, 1500, 3500), 24)
    return layered(0.6 * knock(random, 0.03, 900, PLASTIC), faded(motor + rattle, 0.03, 0.25))


@effect(-19)
def vending_drop(random: Random, tune: float) -> Signal:
    """A latch, a can down the chute, and the tray."""
    chute = delayed(0.5 * debris(random, 0.2, 5, 620, METAL), 0.08)
    tray = layered(thud(random, 0.14, 190), knock(random, 0.2, 340, METAL))
    return layered(0.6 * knock(random, 0.04, 1300, PLASTIC), chute, delayed(0.7 * tray, 0.3))


@effect(-22)
def sprinkler_warning(random: Random, tune: float) -> Signal:
    """The head pops up and the pipe gurgles."""
    bubbles = scattered(random, 0.35, 9, lambda by: thump(0.06, 300 * by, 800 * by))
    pressure = 0.35 * whoosh(random, glide(0.45, 1500, 5500), 0.9, 4)
    return layered(knock(random, 0.04, 1100, PLASTIC), delayed(0.7 * bubbles, 0.04), pressure)


@effect(-23, takes=2)
def sprinkler(random: Random, tune: float) -> Signal:
    def spurt() -> Signal:
        return layered(burst(random, 0.16, 2800 * tune, 9000), 0.3 * ring(0.02, 1500, PLASTIC))

    spray = 0.25 * noise(random, 0.6, 1500, 7000) * swell(0.6, 0.3)
    return layered(spray, *(delayed(spurt(), 0.11 * place) for place in range(5)))


@effect(-22)
def live_wire_warning(random: Random, tune: float) -> Signal:
    hum = swept(saw(glide(0.45, 100, 125)), glide(0.45, 300, 2600), 4) * swell(0.45, 0.9)
    return layered(0.4 * hum, grit(random, 0.42, 6, 3500))


@effect(-19, takes=2)
def live_wire(random: Random, tune: float) -> Signal:
    mains = saw(glide(0.42, 120 * tune))
    arc = mains + 1.5 * noise(random, 0.42, 2000, 8000) * (mains > 0.3)
    sputter = saturated(arc, 4) * (0.65 + 0.35 * noise(random, 0.42, 12, 45)) * decay(0.42) ** 0.3
    return layered(0.7 * thump(0.06, 3500, 400), low_pass(sputter, 9000))


@effect(-24, takes=3)
def missile_land(random: Random, tune: float) -> Signal:
    return layered(thud(random, 0.11, 210 * tune), delayed(0.4 * grit(random, 0.16, 6, 1800), 0.02))
