"""The Bug: a beetle-shaped drone that hovers out of a fist's reach, and begets smaller bugs."""

from tools.art.cast.bug import flying, wrecked
from tools.art.cast.bug.sprite import portraits, reel
from tools.art.sheet import write_sheet


def bake() -> None:
    write_sheet(
        "bug",
        {
            "stand": reel(flying.hovering(), ticks=36),
            "walk": reel(flying.cruising(), ticks=24),
            "taunt": reel(flying.looping()),
            "gloat": reel(flying.gloating(), ticks=30),
            "swoop": reel(flying.swoop()),
            "stall": reel(flying.stalling()),
            "lay": reel(flying.laying()),
            "fly": reel(wrecked.swatted()),
            "tumble": reel(wrecked.tumbling(), ticks=20),
            "crash": reel(wrecked.crashing()),
            "down": reel(wrecked.twitching(), ticks=30),
            "rise": reel(wrecked.rebooting()),
            **portraits(size=0.82),
        },
    )
