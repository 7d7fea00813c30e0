"""What passes in front of the fighters: the tops of bushes, and leaves on the wind."""

from functools import partial
from random import Random

from scottfu.data.media.scenery import Layer
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, wildlife
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel, Wash
from tools.art.scenery.workshop import Spot, Workshop, layer

SHADE = foliage.Leaves("#100b20", "#141028", "#191a36", "#2f3858")
BUSH_REACHES = (50, 84, 110)


def falling_leaves(workshop: Workshop, spacing: int) -> Layer:
    """These land on the pavement, behind the fighters."""
    for index, color in enumerate(foliage.FALLEN):
        workshop.loop(
            f"leaf_{index}", wildlife.falling_leaf(color, 300 + index * 12, 420 + index * 70)
        )
    random = Random("leaves")
    spots = [
        (f"leaf_{index % len(foliage.FALLEN)}", index * spacing + random.uniform(0, 120), 100)
        for index in range(17)
    ]
    return layer("falling leaves", spots, period=17 * spacing)


def layers(workshop: Workshop, wash: Wash = None) -> list[Layer]:
    bounds = Bounds(-160, 492, 160, SCREEN_HEIGHT)
    names = [f"near_bush_{reach}" for reach in BUSH_REACHES]
    for name, reach in zip(names, BUSH_REACHES, strict=True):
        workshop.piece(name, partial(_bush, reach=reach), bounds, wash)
    workshop.piece("near_weeds", _weeds, bounds, wash)
    random = Random("foreground")
    spots: list[Spot] = [
        (random.choice([*names, "near_weeds"]), index * 640 + random.uniform(-40, 240))
        for index in range(13)
    ]
    return [layer("foreground", spots, 1.35, period=13 * 640)]


def _bush(easel: Easel, reach: float) -> None:
    foliage.crown(easel, (0, SCREEN_HEIGHT + 8), (reach, 24), round(reach / 4.5), 22, SHADE)
    with easel.at((reach, 0), stretch=(0.6, 1)):
        _weeds(easel)


def _weeds(easel: Easel) -> None:
    for _ in range(34):
        x = easel.between(-50, 50)
        top = SCREEN_HEIGHT - easel.between(14, 42) * (1 - abs(x) / 80)
        bend = x * 0.3 + easel.between(-10, 10)
        blade = f"M{x:.1f},{SCREEN_HEIGHT + 2} Q{x:.1f},{top + 8:.1f} {x + bend:.1f},{top:.1f}"
        easel.brush(blade, 3.6, easel.random.choice(SHADE[:3]), ends=(1, 0))
