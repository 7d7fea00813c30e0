"""What a worm does of his own accord: swaying, inching along, pecking, burrowing and splitting."""

from random import Random

from tools.art.cast.worm.body import BIT, DRILL_TIP, FLESH, Coil, between
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, points, rectangle, star
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import quiver
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Drawing, Pair
from tools.art.rig.smears import SMEAR, speed_lines, streak

REARED = Coil(((-76, -15), (-42, -19), (0, -27), (14, -62), (-10, -96), (-14, -128), (4, -152)))
STRIDE = 96
RUBBLE = Tone("#8c7cc8", "#4c4088", "#d8d0ff")

_GLINTS, _STRIKES = (("glint", DRILL_TIP),), (("strike", (54, -3)),)
_BURIED = Coil(tuple((0, 380 - 40 * n) for n in range(7)), -90, "angry", burrowing=True)


def _swaying(phase: float) -> Coil:
    shifts = [
        (min(n, 4) * 1.7 * wave(phase, n * 0.1), n * 0.6 * wave(phase, 0.3)) for n in range(7)
    ]
    coil = REARED.along(points(REARED.spine) + shifts)
    return coil.but(tilt=4 * wave(phase, 0.7), jaw=8 + 5 * wave(phase), spin=phase)


def swaying() -> list[Coil]:
    return [_swaying(phase) for phase in phases(6)]


def inching() -> list[Coil]:
    """His tail is drawn up into a hump, which then pushes the rest of him on."""

    def step(phase: float) -> Coil:
        hump = (1 + wave(phase)) / 2
        tail = ((-92 + 34 * hump, -15), (-50 + 16 * hump, -19 - 34 * hump))
        coil = REARED.moved(12 - 16 * hump, 8 * wave(phase, 0.4), rooted=True)
        cue = "" if phase else "step"
        return coil.but(spine=(*tail, *coil.spine[2:]), tilt=8 - 8 * hump, spin=phase, cue=cue)

    return [step(phase) for phase in phases(6)]


def laughing() -> list[Coil]:
    return [
        REARED.moved(-14, -6 + 7 * wave(phase), rooted=True).but(
            face="happy", tilt=-34 + 8 * wave(phase), jaw=26 + 12 * wave(phase), spin=phase
        )
        for phase in phases(3)
    ]


def taunting() -> list[Coil]:
    laugh = laughing()
    return [half := between(REARED, laugh[0], 0.5), *laugh * 4, half]


def leaping() -> list[Coil]:
    arch = ((-62, -14), (-56, -46), (-36, -72), (-8, -84), (18, -86), (36, -96), (50, -112))
    return [Coil(arch, -24, jaw=20).turned(turn, (0, -80)) for turn in (-20, 4, 26)]


def landing() -> list[Coil]:
    return [REARED.moved(10, drop, rooted=True).but(swell=1.15) for drop in (34, 12)]


def peck() -> list[Coil]:
    """He draws back like a spring with the drill screaming, and shoots out at head height."""

    def drawn(step: int) -> Coil:
        sprung = ((-76, -15), (-42, -19), (2, -27), (26, -64), (-4, -104), (-44, -136), (-42, -172))
        coil = Coil(sprung).moved(-6 * step, step % 2 * -5, rooted=True)
        x, y = coil.spine[-1]
        whine = quiver((x + 50, y - 10), 24 + step % 2 * 5, (-70, 60))
        return coil.but(
            face="angry", tilt=-8, jaw=20, spin=step / 7, in_front=(whine,), marks=_GLINTS
        )

    shot = ((-60, -15), (-28, -19), (0, -44), (2, -94), (18, -138), (52, -158), (92, -160))
    out = Coil(shot, 2, "angry", 4, marks=_STRIKES)
    wake = streak((-60, -162), (130, -162), 54, SMEAR, 0.75)
    drooping = out.moved(-18, 44, rooted=True).but(tilt=34, face="hurt", marks=())
    return [
        between(REARED, drawn(0), 0.5).but(marks=_GLINTS),
        *map(drawn, (0, 1, 2, 3, 2, 3)),
        out.but(behind=(wake,)),
        out.but(spin=0.15, behind=(speed_lines("M0,-196 L90,-200", "M50,-122 L120,-126"),)),
        drooping,
        between(drooping, REARED, 0.5),
        between(drooping, REARED, 0.85),
    ]


def nip() -> list[Coil]:
    """He sinks on his coils, and darts along the floor at the ankles."""
    low = ((-86, -15), (-66, -22), (-52, -56), (-30, -70), (-22, -46), (-16, -44), (-2, -56))
    sunk = [
        Coil(low, 10, "angry", 24, step / 5, marks=_GLINTS).moved(-5 * step, step, rooted=True)
        for step in range(4)
    ]
    flat = ((-66, -15), (-42, -22), (-18, -40), (8, -44), (32, -28), (58, -30), (88, -38))
    out = Coil(flat, 0, "angry", 4, marks=_STRIKES)
    wake = streak((-70, -36), (130, -36), 50, SMEAR, 0.7)
    return [
        between(REARED, sunk[0], 0.6).but(marks=_GLINTS),
        *sunk,
        out.but(behind=(wake,)),
        out.but(face="hurt", marks=()),
        between(out, REARED, 0.4),
        between(out, REARED, 0.8),
    ]


def _hole(x: float, reach: float = 36) -> Drawing:
    def draw(pen: Pen) -> None:
        pen.fill(ellipse(x, 0, reach, reach / 4), INK)
        pen.stroke(ellipse(x, 0, reach, reach / 4), 2.4, BIT)

    return draw


def _rubble(x: float, heap: float, thrown: float, seed: int) -> Drawing:
    """The floor broken into blocks: a `heap` so high, and chips `thrown` so far above it."""

    def draw(pen: Pen) -> None:
        chance = Random(seed)
        for across in (-34, 34, -22, 22, -9, 10):
            height, size = heap * (1 - abs(across) / 44), chance.uniform(13, 18)
            with pen.at((x + across, -height * chance.uniform(0.5, 0.9)), chance.uniform(-35, 35)):
                pen.shape(rectangle(-size / 2, -size / 2, size, size), RUBBLE, 4, 0.9)
        for chip in range(6 if thrown else 0):
            place = x + (chip - 2.5) * (9 + thrown / 9), -heap - thrown * chance.uniform(0.3, 1)
            with pen.at(place, chance.uniform(0, 90)):
                pen.shape(
                    rectangle(-3.5, -3.5, 7, 7), Tone.flat(BIT) if chip % 2 else RUBBLE, 0, 0.6
                )

    return draw


def dive() -> list[Coil]:
    """He looks down, arches over, and pours himself into the floor."""
    peering = REARED.moved(-8, -22, rooted=True).but(tilt=40, face="angry", marks=_GLINTS)
    route = [(-76, -15), (-52, -22), (-44, -58), (-34, -98), (-6, -120), (22, -100), (28, -62)]
    route += [(28, depth) for depth in range(-24, 280, 38)]

    def poured(step: int) -> Coil:
        return Coil(
            tuple(route[step : step + 7]), 88, "angry", spin=step / 7, burrowing=True,
            behind=(_hole(28),), in_front=(_rubble(28, 8, 30 + step % 2 * 26, step),),
        )  # fmt: skip

    return [
        peering,
        between(peering, poured(0), 0.6),
        *map(poured, (0, 1, 2)),
        poured(3).but(marks=(("strike", (0, 0)),)),
        *map(poured, (4, 5, 6)),
    ]


def erupt() -> list[Coil]:
    """His aerial cuts through the floor like a fin. It stops, and out he comes."""

    def under(depth: float, heap: float, thrown: float, seed: int, glint: Pair) -> Coil:
        return _BURIED.moved(0, depth - 140).but(
            spin=seed / 7, marks=(("glint", glint),), behind=(_hole(0, 30 + heap / 2),),
            in_front=(_rubble(0, heap, thrown, seed),),
        )  # fmt: skip

    fins = [under(4, 10, 14, n, (0, -34)).but(tilt=0) for n in range(3)]
    heaving = [under(44 - 7 * n, 16 + 3 * n, 22 + n % 2 * 18, n, (60, 0)) for n in range(4)]

    def burst(pen: Pen) -> None:
        with pen.inside(rectangle(-80, -150, 160, 150)):
            pen.fill(star(0, -20, 54, 30, 11), SMEAR, 0.85)

    out = under(-40, 12, 76, 5, (0, 0)).but(marks=(("strike", (20, 0)),), jaw=16)
    return [
        *fins * 4,
        *(each for each in heaving for _ in range(2)),
        out.but(behind=(burst, *out.behind)),
        out.moved(0, -12).but(spin=0.1),
        out.moved(0, -44).but(marks=()),
    ]


def surfacing() -> list[Coil]:
    """He shoots up too far, and is stuck by the tail until he has wriggled it free."""

    def stuck(height: float, sway: float, tilt: float) -> Coil:
        spine = tuple((sway * wave(n / 7) * n / 6, 24 - (24 + height) * n / 6) for n in range(7))
        return Coil(
            spine, tilt, "hurt", 24, burrowing=True, behind=(_hole(0),),
            in_front=(_rubble(0, 8, 0, 1),),
        )  # fmt: skip

    tugs = [stuck(156, 22, 16), stuck(168, -22, -18)]
    return [
        stuck(176, 0, -84).but(face="angry"),
        stuck(198, 8, -50).but(face="happy"),
        *tugs * 2,
        between(tugs[0], REARED, 0.6),
    ]


def splitting() -> list[Coil]:
    """His waist swells until it pops."""

    def strained(step: int) -> Coil:
        shaking = quiver((4, -60), 50 + step % 2 * 6, (-10, 190))
        coil = REARED.moved(step % 2 * 6, 4 * step, rooted=True)
        return coil.but(swell=1.15 + step * 0.13, face="angry", tilt=-14, in_front=(shaking,))

    def pop(pen: Pen) -> None:
        pen.shape(star(0, -50, 62, 32, 9), Tone.flat(FLESH.light), 0, 0.8)

    relieved = REARED.moved(0, -16, rooted=True).but(swell=0.7, face="happy", jaw=30, tilt=-24)
    return [*map(strained, (0, 3, 4, 5, 4, 5)), relieved.but(behind=(pop,))]
