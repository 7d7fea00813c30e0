"""What flies along the Night Train: the twins' relay baton."""

from tools.art.cast.race_condition.kit import baton
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.props.effects.timing import around, film
from tools.art.rig.smears import crescent, streak
from tools.art.sheet import write_sheet

LOOP_TICKS = 12


def bake() -> None:
    write_sheet("missiles_train", {"baton": film(_spinning_baton, around(90), LOOP_TICKS, hold=2)})


def _spinning_baton(pen: Pen, tick: float) -> None:
    turn = 180 * tick / LOOP_TICKS
    streak((-86, 0), (0, 0), 24, GOLD.light, 0.5)(pen)
    # It spins nearly flat, so that it is seen to clear a ducking head.
    for end in (turn, turn + 180):
        crescent((0, 0), 32, (end - 110, end), 12, GOLD.light, 0.8, flatten=0.6)(pen)
    with pen.at((0, 0), stretch=(1, 0.7)), pen.at((0, 0), turn, 1.15):
        baton(pen)
