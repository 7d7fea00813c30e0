"""The Mite: what hatches from a Bug's egg. It flies low enough for a jab."""

from functools import partial

from tools.art.cast.bug import flying, wrecked
from tools.art.cast.bug.sprite import portraits, reel, sprite
from tools.art.sheet import Reel, write_sheet

SCALE = 0.6
LIFT = 53
"""In the air, so that its swoop still clears a crouching hero."""


def bake() -> None:
    aloft, fallen = partial(reel, scale=SCALE, lift=LIFT), partial(reel, scale=SCALE)
    rising = wrecked.rebooting()
    climb = LIFT / (len(rising) - 1)
    write_sheet(
        "mite",
        {
            "stand": aloft(flying.hovering(), ticks=24),
            "walk": aloft(flying.cruising(), ticks=18),
            "gloat": aloft(flying.gloating(), ticks=22),
            "swoop": aloft(flying.swoop()),
            "stall": aloft(flying.stalling()[1::2]),
            "fly": fallen(wrecked.swatted()),
            "tumble": fallen(wrecked.tumbling(), ticks=16),
            "crash": fallen(wrecked.crashing()),
            "down": fallen(wrecked.twitching(), ticks=24),
            "rise": Reel([sprite(each, SCALE, climb * n) for n, each in enumerate(rising)]),
            **portraits(size=SCALE),
        },
    )
