"""Tabs tied up, and Tabs set free."""

from tools.art.cast.tabs.figure import Cat
from tools.art.rig.cycles import phases, wave

SITTING = Cat()
BOUND = Cat(bound=True)
REARING = Cat(
    hip=(-4, -42),
    chest=(2, -78),
    head=(4, -114),
    tilt=-8,
    fore=((-36, -116), (48, -122)),
    hind=((-16, -7), (16, -7)),
    tail=((-76, -26), (-60, -88)),
    mood="joy",
)


def _swishing(cat: Cat, swing: float, by: float = 16) -> Cat:
    toward, (x, y) = cat.tail
    return cat.but(tail=(toward, (x + by * swing, y + 8 * abs(swing))))


def standing() -> list[Cat]:
    """He has been in duller meetings. Once a cycle he nods off."""
    cats = []
    for index, phase in enumerate(phases(12)):
        dozes = index >= 10
        cat = BOUND.but(head=(12, -98 + 1.5 * wave(phase) + 4 * dozes), tilt=8 * dozes)
        cats.append(_swishing(cat.but(mood="asleep" if dozes else "bored"), wave(2 * phase)))
    return cats


def hoping() -> list[Cat]:
    eager = BOUND.but(mood="hope", tilt=-8, head=(14, -102), tail=((-64, -30), (-54, -96)))
    return [_swishing(eager, wave(at), 8).shifted(0, -12 * abs(wave(at / 2))) for at in phases(6)]


def worrying() -> list[Cat]:
    low = BOUND.but(mood="worry", tail=((-66, -4), (-84, -18)))
    return [low.but(head=(9 + shiver, -91), tilt=3 * shiver) for shiver in (-1.5, 1.5)]


def cheering() -> list[Cat]:
    cats = []
    for phase in phases(8):
        bat = 12 * wave(phase)
        paws = (-36, -116 + bat), (48, -122 - bat)
        cat = _swishing(REARING.but(fore=paws, tilt=-8 + bat / 2), wave(phase, 0.2))
        cats.append(cat.shifted(0, -16 * abs(wave(phase))))
    return cats


def running() -> list[Cat]:
    """A gallop: he stretches out, and gathers himself up."""
    cats = []
    for phase in phases(8):
        stretch, rock = wave(phase), wave(phase, 0.25)

        def paw(x: float, lag: float, phase: float = phase) -> tuple[float, float]:
            return x + 30 * wave(phase, lag), -7 - 20 * max(0, wave(phase, lag - 0.25))

        cats.append(
            Cat(
                hip=(-24 - 5 * stretch, -50 - 6 * rock),
                chest=(20 + 4 * stretch, -52 + 4 * rock),
                head=(48 + 4 * stretch, -76 + 4 * rock),
                fore=(paw(28, 0), paw(36, 0.1)),
                hind=(paw(-34, 0.5), paw(-24, 0.6)),
                tail=((-86, -56), (-92, -104 + 12 * rock)),
                mood="joy",
            )
        )
    return cats
