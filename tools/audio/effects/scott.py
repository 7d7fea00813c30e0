"""Scott's downward blows and his super, the Force Push."""

from tools.audio.foley import AH, EH, UH, cloth, flutter, grit, thud, voice, whoosh
from tools.audio.runs import chimes, run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized, spaced
from tools.audio.studio.synth import burst, decay, glide, saw, swell, thump

# In seconds, from the ticks in his rules.
_STAMP_LANDS = 8 / 60
_PULL_BEGINS, _HAUL = (48 + 6) / 60, 12 / 60
_PUSH_LANDS = 12 / 60
_HOOK_BITES = 8 / 60
_POWER_CHORD = (82.4, 123.5, 164.8, 247)


def _chord(cutoff: Signal, seconds: float, *bend: float) -> Signal:
    """The power chord of his special, an octave down."""
    strings = (saw(glide(seconds, *bend) * pitch) for pitch in _POWER_CHORD)
    return saturated(normalized(swept(layered(*strings), cutoff, 4)), 2)


@effect(-20, takes=3)
def scott_stamp(random: Random, tune: float) -> Signal:
    """The knee comes up, and the sole comes down flat."""
    sole = layered(thud(random, 0.15, 150 * tune), 0.7 * burst(random, 0.03, 900, 4500))
    landing = layered(sole, 0.25 * grit(random, 0.14, 6, 1600))
    lift = whoosh(random, glide(0.13, 500, 1300, 400) * tune, 0.7)
    return layered(0.3 * cloth(random, 0.08, tune), 0.4 * lift, delayed(landing, _STAMP_LANDS))


@effect(-20.5, takes=3)
def swing_hammer(random: Random, tune: float) -> Signal:
    """Two arms, a little apart, from overhead to the knees."""
    path = glide(0.22, 1500, 2600, 700, 200) * tune
    arms = layered(whoosh(random, path, 0.5, 4), delayed(whoosh(random, path * 0.7, 0.5), 0.02))
    return layered(arms, 0.5 * voice(random, glide(0.15, 220, 150) * tune, UH))


@effect(-16.5)
def scott_super(random: Random, tune: float) -> Signal:
    """A command is typed and a chord winds up under the panel. Then four hauls, each higher."""
    strike = layered(thud(random, 0.25, 200), 0.5 * chimes("E6 B6 E7", 0.04, 0.4))
    keys = spaced((burst(random, 0.014, 1800, 7000) for _ in range(8)), 0.055)
    winding = _chord(glide(_PULL_BEGINS, 300, 900, 5000), _PULL_BEGINS, 1, 1, 2)
    hauls = (
        layered(
            whoosh(random, glide(_HAUL, 400, 2600) * 1.15**step, 0.75, 4),
            0.6 * thud(random, 0.1, 170),
            0.45 * run(commits, 0.05, 0.09),
        )
        for step, commits in enumerate(("E4 B4 E5", "G4 D5 G5", "A4 E5 A5", "B4 F#5 B5"))
    )
    return layered(
        strike,
        delayed(0.4 * keys, 0.2),
        0.55 * winding * swell(_PULL_BEGINS, 0.9),
        delayed(spaced(hauls, _HAUL), _PULL_BEGINS),
    )


@effect(-15)
def scott_super_finish(random: Random, tune: float) -> Signal:
    """A breath in, a boom with his shout in it, and commits tinkling away."""
    breath = whoosh(random, glide(_PUSH_LANDS, 300, 4500), 0.9, 4)
    boom = saturated(layered(thump(0.7, 150, 42), burst(random, 0.2, 500, 6000)), 4)
    chord = _chord(glide(0.8, 6000, 1500, 300), 0.8, 1) * decay(0.8) ** 0.5
    gale = flutter(whoosh(random, glide(0.8, 3500, 1200, 250), 0.1), 24, 9)
    push = layered(
        boom,
        0.7 * chord,
        0.6 * gale,
        0.55 * voice(random, glide(0.36, 270, 320, 220), AH),
        delayed(0.2 * chimes("E7 B6 G6 E6 B5", 0.07, 0.22), 0.2),
    )
    gathering = layered(0.5 * breath, 0.25 * voice(random, glide(0.14, 170, 210), EH, 0.7))
    return in_room(layered(gathering, delayed(push, _PUSH_LANDS)), 0.5, 0.15)


@effect(-17)
def scott_pull_request(random: Random, tune: float) -> Signal:
    """The cast, the bite of the hook, and a ratchet winding in over falling commits."""
    cast = whoosh(random, glide(_HOOK_BITES, 700, 5200), 0.8, 4)
    bite = layered(
        thud(random, 0.1, 260), burst(random, 0.03, 2000, 9000), 0.5 * chimes("B6", 0, 0.2)
    )
    ratchet = spaced((burst(random, 0.012, 1500, 5000) for _ in range(10)), 0.034)
    haul = layered(
        0.5 * ratchet,
        0.5 * run("B5 G5 E5 B4 E4", 0.065, 0.1),
        0.5 * voice(random, glide(0.26, 200, 260, 180), UH),
    )
    return layered(cast, delayed(bite, _HOOK_BITES), delayed(haul, _HOOK_BITES + 0.1))
