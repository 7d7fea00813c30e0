"""Footsteps on steel plate, carpet and planks."""

from tools.audio.foley import METAL, WOOD, cloth, knock
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import low_pass
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import burst, thump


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
