"""A worm struck, floored, grabbed and thrown."""

from tools.art.cast.worm.acts import REARED
from tools.art.cast.worm.body import THROAT, Coil, between
from tools.art.ink.geometry import points, rotated, vector
from tools.art.rig.cycles import phases, wave
from tools.art.rig.smears import dizzy_stars, sweat

_MIDDLE = (0, -62)
_COLLARED = (("collar", THROAT),)
_LYING = Coil(
    ((96, -15), (68, -22), (40, -34), (12, -25), (-16, -25), (-42, -26), (-68, -32)),
    tilt=-118, face="out", jaw=26,
)  # fmt: skip
_HOOP = Coil(
    tuple((x, y - 62) for x, y in (rotated((40, 0), -44 * n - 190) for n in range(7))),
    tilt=-150, face="hurt", jaw=30,
)  # fmt: skip


def _recovering(struck: Coil) -> list[Coil]:
    beads = sweat(struck.spine[-1], 50)
    return [
        struck,
        between(struck, REARED, -0.12).but(in_front=(beads,)),
        between(struck, REARED, 0.5),
    ]


def flinching() -> list[Coil]:
    return _recovering(REARED.moved(-36, -4, rooted=True).but(tilt=-38, face="hurt", jaw=34))


def doubling_over() -> list[Coil]:
    bent = ((-80, -15), (-48, -19), (-16, -27), (-36, -62), (-38, -100), (-12, -124), (18, -120))
    return _recovering(Coil(bent, 28, "hurt", 38))


def reeling() -> list[Coil]:
    def swirl(phase: float) -> Coil:
        coil = REARED.moved(18 * wave(phase), 12 + 6 * wave(phase, 0.25), rooted=True)
        x, y = coil.spine[-1]
        stars = dizzy_stars((x, y - 50), phase)
        return coil.but(
            tilt=16 * wave(phase, 0.1), face="dizzy", jaw=22, spin=phase, in_front=(stars,)
        )

    return [swirl(phase) for phase in phases(5)]


def flying() -> list[Coil]:
    def flung(step: int) -> Coil:
        spine = tuple((16 * wave(n / 5, step / 4), 20 - 27 * n) for n in range(7))
        return Coil(spine, -20, "hurt", 38).turned(-38 - 15 * step, _MIDDLE).moved(0, 2 * step - 8)

    return [flung(step) for step in range(5)]


def tumbling() -> list[Coil]:
    return [_HOOP.turned(-360 * phase, _MIDDLE) for phase in phases(5)]


def _rippled(height: float, phase: float) -> Coil:
    lifts = [vector(0, -height * (1 + wave(n / 4, phase)) / 2) for n in range(7)]
    return _LYING.along(points(_LYING.spine) + lifts)


def crashing() -> list[Coil]:
    return [
        _LYING.but(face="hurt", swell=1.2, cue="land"),
        _rippled(30, 0),
        _rippled(14, 0.5),
        _LYING,
    ]


def lying() -> list[Coil]:
    return [
        _rippled(4, phase).but(in_front=(dizzy_stars((-66, -104), phase),)) for phase in phases(2)
    ]


def rising() -> list[Coil]:
    """He rolls up into a hoop, and unwinds from it."""
    hoops = [_HOOP.turned(turn, _MIDDLE).but(face="angry", jaw=8) for turn in (-30, 70)]
    return [_rippled(14, 0.5), *hoops, between(hoops[-1], REARED, 0.7)]


def _dangling(swing: float) -> Coil:
    spine = tuple((swing * wave(n / 6) * (6 - n) / 4 - 8, -22 - 21.5 * n) for n in range(7))
    return Coil(spine, -24, "hurt", 28, marks=_COLLARED)


def squirming() -> list[Coil]:
    return [_dangling(swing) for swing in (22, 0, -22, 0)]


def kneed() -> list[Coil]:
    return [_dangling(swing).but(jaw=44, tilt=0) for swing in (-46, -20)]


def lifted() -> list[Coil]:
    return [_dangling(20).turned(turn, (0, -126)) for turn in (-10, -50, -90)]


def flipped() -> list[Coil]:
    return [_dangling(-20).turned(turn, (0, -126)) for turn in (20, 100, 180)]
