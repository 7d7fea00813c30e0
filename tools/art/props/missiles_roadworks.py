"""What flies about the Roadworks: the Spammer's post, and Core Dump's rocks and girders."""

from tools.art.cast.core_dump.colors import MUD
from tools.art.cast.spammer.mail import TIN_RADIUS, envelope, tin
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import film
from tools.art.rig.cycles import wave
from tools.art.rig.fumes import DUST, plume
from tools.art.rig.smears import speed_lines, streak
from tools.art.sheet import write_sheet

PRIMER = Tone("#e8542c", "#9c2830", "#ffa064")
TARMAC = Tone("#9890b8", "#565078", "#d8d4ec")
LOOP_TICKS = 24
GIRDER_HEIGHT = 150
BOULDER_RADIUS = 24


def _flying_envelope(pen: Pen, tick: float) -> None:
    streak((-84, 0), (0, 0), 26, GOLD.base, 0.7)(pen)
    with pen.at((0, 0), 12 * wave(tick / LOOP_TICKS)):
        envelope(pen)


def _rolling_tin(pen: Pen, tick: float) -> None:
    streak((-80, -TIN_RADIUS), (0, -TIN_RADIUS), 28, "#6cd8ff", 0.7)(pen)
    with pen.at((0, -TIN_RADIUS), 360 * tick / LOOP_TICKS):
        tin(pen)


def _rubble(pen: Pen, tick: float) -> None:
    """Slabs of road heave up at the front of the wave and sink behind it."""
    phase = 2 * tick / LOOP_TICKS % 1
    pen.glow((0, -12), 46, GOLD.base, 0.6, blend="SrcOver")
    plume((-20, -8), -166, 56, phase, DUST)(pen)
    pen.shape(star(6, -12, 30, 15, 7, 50 * phase), GOLD, 0, 0.6)
    for slab in (2, 1, 0):
        age = (slab + phase) / 3
        height = 8 + 34 * wave(age**0.6 / 2)
        with pen.at((22 - 62 * age, 2), 24 - 50 * age):
            outline = [(-11, 0), (-9, 6 - height), (3, -height), (11, 10 - height), (11, 0)]
            pen.shape(outline, TARMAC, 4)
    pen.shape(star(-8 - 30 * phase, -40 - 8 * wave(phase / 2), 6, 4, 3, 200 * phase), MUD, 1, 0.7)
    pen.fill(rectangle(-100, 3, 200, 40), WHITE, blend="DstOut")


def _boulder(pen: Pen, tick: float) -> None:
    """A lump of the road, with some of its yellow line."""
    pen.glow((0, -BOULDER_RADIUS), 46, GOLD.base, 0.5, blend="SrcOver")
    plume((-16, -6), -168, 50, 2 * tick / LOOP_TICKS % 1, DUST)(pen)
    turn = 180 * tick / LOOP_TICKS
    with pen.at((0, -BOULDER_RADIUS)):
        lump = pen.shape(
            star(0, 0, BOULDER_RADIUS + 2, BOULDER_RADIUS - 3, 6, turn), TARMAC, 6, 1.6
        )
        with pen.inside(lump), pen.at((0, 0), turn):
            for side in (-1, 1):
                pen.fill(rectangle(-30, side * 5 - 2.5, 60, 5), GOLD.base)
                pen.brush([(side * 4, side * 26), (side * 8, side * 16), (0, side * 11)], 2, INK)


def _girder(pen: Pen, tick: float) -> None:
    """End first, with its origin at the bottom."""
    flicker = 14 * wave(2 * tick / LOOP_TICKS)
    lines = ([(x, -GIRDER_HEIGHT - 60 + flicker * x / 30), (x, -70)] for x in (-32, 0, 32))
    speed_lines(*lines, width=3)(pen)
    web = rectangle(-19, -GIRDER_HEIGHT, 38, GIRDER_HEIGHT)
    pen.shape(web, PRIMER, 0, 1.3, shadows=[rectangle(7, -GIRDER_HEIGHT, 12, GIRDER_HEIGHT)])
    for x in (-25, 17):
        flange = rectangle(x, -GIRDER_HEIGHT - 2, 8, GIRDER_HEIGHT + 2)
        pen.shape(flange, PRIMER, 2, 1.2, highlights=[rectangle(x + 5, -200, 3, 200)])
    for y in (-12, -26, 12 - GIRDER_HEIGHT, 26 - GIRDER_HEIGHT):
        for x in (-8, 7):
            pen.shape(ellipse(x, y, 3), GOLD, 1, 0.6)
    with pen.at((-1, -GIRDER_HEIGHT / 2), -90):
        letter(pen, "SIGSEGV", (0, 0), 19, IVORY.base)


def bake() -> None:
    girder = film(_girder, Bounds(-40, -230, 40, 6), LOOP_TICKS, 3)
    write_sheet(
        "missiles_roadworks",
        {
            "envelope": film(_flying_envelope, Bounds(-90, -30, 36, 30), LOOP_TICKS, 3),
            "tin": film(_rolling_tin, Bounds(-84, -44, 26, 4), LOOP_TICKS, 2),
            "rubble": film(_rubble, Bounds(-96, -64, 54, 6), LOOP_TICKS, 2),
            "boulder": film(_boulder, Bounds(-90, -72, 50, 24), LOOP_TICKS, 2),
            # Each girder of a volley is a kind of its own, with its own delay.
            **dict.fromkeys(("girder", "girder_late", "girder_last"), girder),
        },
    )
