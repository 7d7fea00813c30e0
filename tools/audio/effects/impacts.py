"""The final blow, and blows that meet armour, a material, another body or a wall."""

from tools.audio.foley import METAL, PLASTIC, WOOD, cloth, debris, grit, knock, thud, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import burst, decay, glide, ring, sine, thump


@effect(-14.5, takes=2, blow=True)
def hit_finish(random: Random, tune: float) -> Signal:
    """A crack that echoes down the street, while time sags."""
    crack = saturated(layered(thud(random, 0.3, 240 * tune), burst(random, 0.18, 900, 6000)), 4)
    echoes = (delayed(low_pass(crack, 2400 / lap) * 0.4**lap, 0.16 * lap) for lap in (1, 2))
    boom = 0.6 * saturated(thump(0.8, 120, 42), 3)
    sag = 0.3 * whoosh(random, glide(0.7, 5000, 300), 0.1, 6)
    return in_room(layered(crack, *echoes, boom, sag), 0.5, 0.2)


@effect(-17.5, takes=3, blow=True)
def hit_armor(random: Random, tune: float) -> Signal:
    """Dead and short, with no crack: the blow did not get through."""
    plate = knock(random, 0.13, 290 * tune, METAL)
    buckles = delayed(0.2 * debris(random, 0.08, 3, 2400, METAL), 0.04)
    return layered(low_pass(saturated(layered(plate, thump(0.16, 150, 85)), 4), 2500), buckles)


@effect(-17, takes=3, blow=True)
def hit_wood(random: Random, tune: float) -> Signal:
    plank = layered(knock(random, 0.15, 340 * tune, WOOD), 0.6 * thump(0.1, 220, 110))
    return layered(saturated(plank, 3.5), 0.3 * grit(random, 0.08, 4, 1800))


@effect(-17, takes=3, blow=True)
def hit_metal(random: Random, tune: float) -> Signal:
    # Two rings a little apart beat against each other, as a dented sheet does.
    clang = layered(knock(random, 0.34, 440 * tune, METAL), 0.6 * ring(0.3, 457 * tune, METAL))
    return saturated(
        layered(clang, 0.6 * thump(0.08, 260, 120), burst(random, 0.06, 2500, 9000)), 2
    )


@effect(-17.5, takes=3, blow=True)
def hit_plastic(random: Random, tune: float) -> Signal:
    shell = layered(knock(random, 0.07, 720 * tune, PLASTIC), thump(0.12, 520 * tune, 240 * tune))
    lid = delayed(0.4 * knock(random, 0.04, 1050 * tune, PLASTIC), random.uniform(0.05, 0.07))
    return saturated(layered(shell, lid), 3)


@effect(-16.5, takes=3, blow=True)
def hit_body(random: Random, tune: float) -> Signal:
    """One body into another, with a clatter of skittles."""
    bodies = layered(thud(random, 0.18, 190 * tune), delayed(thud(random, 0.18, 140 * tune), 0.045))
    skittles = delayed(0.6 * debris(random, 0.18, 6, 850, WOOD), 0.03)
    return layered(bodies, skittles, 0.3 * cloth(random, 0.15, tune))


@effect(-16, takes=3, blow=True)
def wall_bounce(random: Random, tune: float) -> Signal:
    slam = saturated(layered(thud(random, 0.24, 150 * tune), burst(random, 0.07, 500, 3000)), 3)
    rebound = delayed(0.4 * sine(glide(0.16, 150, 420) * tune) * decay(0.16) ** 0.5, 0.07)
    return layered(slam, rebound, delayed(0.25 * grit(random, 0.22, 8, 1500), 0.06))


@effect(-16, takes=2, blow=True)
def bonk(random: Random, tune: float) -> Signal:
    """A hollow knock, and the head inside left ringing."""
    helmet = layered(thump(0.16, 820 * tune, 380 * tune), knock(random, 0.1, 560 * tune, PLASTIC))
    dizzy = sine(glide(0.5, 1150, 900) * tune * (1 + 0.05 * sine(glide(0.5, 13, 8)))) * decay(0.5)
    return layered(saturated(helmet, 2), 0.7 * thud(random, 0.18, 140), delayed(0.4 * dizzy, 0.06))
