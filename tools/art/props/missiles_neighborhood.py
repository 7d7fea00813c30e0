"""What Brute Force brings up out of the Loading Yard: a burst water main."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, union
from tools.art.ink.palette import STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import film_cycle
from tools.art.props.terrain.hazards import LOOP_TICKS, WATER, water_jet
from tools.art.rig.cycles import wave
from tools.art.rig.finish import finished
from tools.art.sheet import write_sheet

PAVING = Tone("#9890b8", "#565078", "#d8d4ec")
SLAB = "M-13,0 L-11,-17 -2,-24 12,-19 13,0Z"


def _burst_main(pen: Pen, phase: float) -> None:
    pen.fill(union(ellipse(0, 4, 62, 12), ellipse(-30, 11, 30, 7)), WATER.shadow, 0.6)
    pen.brush([(-52, 12), (-22, 14)], 1.8, WATER.light, 0.8)
    water_jet(pen, phase, lambda pen: _torn_pipe(pen, phase))


def _torn_pipe(pen: Pen, phase: float) -> None:
    with finished(pen):
        with pen.at((0, 2), 3 * wave(4 * phase)):
            pen.shape("M-10,0 L-10,-28 -16,-38 -5,-32 0,-39 5,-31 16,-37 10,-27 10,0Z", STEEL, 5)
            pen.shape(rectangle(-13, -19, 26, 7), STEEL, 2)
        for x, tilt, size in ((-40, -48, 0.6), (42, 54, 0.55), (-21, -26, 1), (22, 30, 0.9)):
            with pen.at((x, 6), tilt, size):
                pen.shape(SLAB, PAVING, 4)


def bake() -> None:
    main = film_cycle(_burst_main, Bounds(-84, -204, 84, 32), LOOP_TICKS, hold=2)
    write_sheet("missiles_neighborhood", {"burst_main": main})
