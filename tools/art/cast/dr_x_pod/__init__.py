"""Dr. X's second try: a swivel chair with jets for castors."""

from tools.art.cast.dr_x.portraits import portraits
from tools.art.cast.dr_x_pod import flying
from tools.art.cast.dr_x_pod.chair import POD
from tools.art.sheet import write_sheet


def bake() -> None:
    write_sheet(
        "dr_x_pod",
        {
            "stand": POD.reel(flying.hovering(), ticks=50),
            "walk": POD.reel(flying.cruising(), ticks=30),
            "taunt": POD.reel(flying.taunting()),
            "rage": POD.reel(flying.raging()),
            "gloat": POD.reel(flying.gloating(), ticks=16),
            "ram": POD.reel(flying.ram()),
            "saws": POD.reel(flying.saws()),
            "drop": POD.reel(flying.drop()),
            "hit": POD.reel(flying.hit()),
            "bonk": POD.reel(flying.bonk()),
            "dizzy": POD.reel(flying.stalled(), ticks=52),
            "fall": POD.reel(flying.falling()),
            "down": POD.reel(flying.wrecked(), ticks=24),
            **portraits("laugh"),
        },
    )
