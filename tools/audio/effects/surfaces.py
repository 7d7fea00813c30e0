"""Footsteps, on each surface and on the road."""

from tools.audio.foley import METAL, POTTERY, WOOD, cloth, grit, knock
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import burst, ring, thump


@effect(-30, takes=4)
def step_metal(random: Random, tune: float) -> Signal:
    """A hollow plate rings under the heel, then rattles on its bolts."""
    plate = layered(knock(random, 0.16, 340 * tune, METAL), 0.6 * thump(0.05, 200 * tune, 110))
    rattle = 0.3 * knock(random, 0.06, 1250 * tune, METAL)
    return layered(plate, delayed(rattle, random.uniform(0.03, 0.05)))


@effect(-32, takes=4)
def step_carpet(random: Random, tune: float) -> Signal:
    """A heel with no click in it, and the sole brushing the pile."""
    heel = layered(0.6 * thump(0.06, 170 * tune, 95), burst(random, 0.07, 160, 650 * tune))
    pile = 0.2 * low_pass(cloth(random, 0.09, tune), 2400)
    return layered(low_pass(heel, 900), delayed(pile, random.uniform(0.015, 0.03)))


@effect(-30, takes=4)
def step_wood(random: Random, tune: float) -> Signal:
    """A plank booms under the heel, and the toe follows."""
    heel = layered(knock(random, 0.09, 210 * tune, WOOD), 0.5 * thump(0.06, 150 * tune, 90))
    toe = 0.35 * knock(random, 0.04, 480 * tune, WOOD)
    return layered(heel, delayed(toe, random.uniform(0.035, 0.055)))


@effect(-32, takes=5)
def step(random: Random, tune: float) -> Signal:
    """A rubber heel, then the toe scuffing grit."""
    heel = layered(0.7 * thump(0.05, 210 * tune, 105), 0.7 * burst(random, 0.045, 250, 1400 * tune))
    toe = 0.3 * burst(random, 0.06, 1200 * tune, 5500)
    return layered(heel, delayed(toe, random.uniform(0.022, 0.04)))


@effect(-29, takes=4)
def step_boot(random: Random, tune: float) -> Signal:
    heel = layered(
        thump(0.09, 160 * tune, 72),
        0.5 * ring(0.04, 410 * tune, (1, 1.9, 3.3)),
        0.5 * burst(random, 0.02, 900, 4000),
    )
    sole = 0.45 * burst(random, 0.08, 300, 2200 * tune)
    return in_room(layered(heel, delayed(sole, random.uniform(0.035, 0.05))), 0.2, 0.1)


@effect(-31, takes=4)
def step_gravel(random: Random, tune: float) -> Signal:
    stones = grit(random, 0.1, 16, 1300 * tune)
    return layered(0.35 * thump(0.04, 170 * tune, 95), stones, 0.3 * burst(random, 0.1, 500, 2500))


@effect(-31, takes=4)
def step_paving(random: Random, tune: float) -> Signal:
    heel = layered(knock(random, 0.03, 780 * tune, POTTERY), 0.6 * thump(0.035, 260 * tune, 140))
    toe = delayed(0.3 * burst(random, 0.025, 2000, 7000), random.uniform(0.03, 0.045))
    return layered(heel, toe)
