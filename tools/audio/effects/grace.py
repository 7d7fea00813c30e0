"""Grace's moves: slow air, a wrestling ring's boards and bell, and the machines that she ran."""

from tools.audio.foley import (
    AH,
    EH,
    METAL,
    OH,
    UH,
    WOOD,
    cloth,
    debris,
    flutter,
    grit,
    knock,
    thud,
    voice,
    whoosh,
)
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, layered, normalized, spaced
from tools.audio.studio.synth import blip, burst, glide, ring, saw, swell, thump


def _boards(random: Random, seconds: float, tune: float) -> Signal:
    """A ring's floor: a boom, a slap, and loose planks."""
    rattle = delayed(0.35 * debris(random, seconds * 0.7, 5, 330 * tune, WOOD), 0.03)
    boom = saturated(thump(seconds, 160 * tune, 46), 3)
    return normalized(layered(boom, 0.8 * burst(random, 0.06, 500, 3200), rattle))


def _bell(random: Random, seconds: float) -> Signal:
    return normalized(layered(ring(seconds, 1180, METAL), 0.4 * burst(random, 0.01, 3000, 9000)))


def _motor(seconds: float, *pitches: float) -> Signal:
    """A big disk drive, changing speed."""
    speed = glide(seconds, *pitches)
    return normalized(swept(saw(speed) + 0.5 * saw(speed * 1.5), speed * 5, 2))


def _beads(random: Random, seconds: float) -> Signal:
    """The chain of her glasses."""
    return grit(random, seconds, 5, 5200)


@effect(-23, takes=3)
def grace_jab(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.1, 900, 2600) * tune, 0.7)
    return layered(air, 0.3 * _beads(random, 0.09))


@effect(-22, takes=3)
def grace_cross(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.2, 500, 300, 1500) * tune, 0.75)
    return layered(0.4 * cloth(random, 0.08, 0.7 * tune), air)


@effect(-21, takes=2)
def grace_uppercut(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.25, 240, 600, 2400) * tune, 0.7, 3)
    return layered(0.5 * thud(random, 0.07, 170), air)


@effect(-22, takes=2)
def grace_pluck(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.12, 700, 2000) * tune, 0.6)
    return layered(air, delayed(layered(thud(random, 0.07, 260), cloth(random, 0.08, tune)), 0.11))


@effect(-21, takes=2)
def grace_roundhouse(random: Random, tune: float) -> Signal:
    """Oh-ho!"""
    notes = (voice(random, glide(0.11, pitch, pitch * 0.9) * tune, OH) for pitch in (230, 330))
    return layered(
        whoosh(random, glide(0.28, 300, 1200, 400) * tune, 0.65), 0.6 * spaced(notes, 0.14)
    )


@effect(-22, takes=2)
def grace_side_kick(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.25, 220, 350, 1300) * tune, 0.8)
    return layered(0.4 * knock(random, 0.05, 240 * tune, WOOD), air)


@effect(-24, takes=2)
def grace_low_punch(random: Random, tune: float) -> Signal:
    return layered(whoosh(random, glide(0.14, 1100, 420) * tune, 0.6), 0.25 * _beads(random, 0.1))


@effect(-22, takes=2)
def grace_sweep(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.28, 260, 800, 300) * tune, 0.55)
    return layered(0.6 * thud(random, 0.08, 150), air, 0.3 * grit(random, 0.26, 9, 1500))


@effect(-22, takes=2)
def grace_jump_punch(random: Random, tune: float) -> Signal:
    return layered(whoosh(random, glide(0.18, 2200, 330) * tune, 0.6, 3), 0.3 * _beads(random, 0.1))


@effect(-21, takes=2)
def grace_flying_kick(random: Random, tune: float) -> Signal:
    wool = flutter(whoosh(random, glide(0.3, 500, 1400, 600) * tune, 0.35), 24, 16)
    return layered(wool, 0.4 * cloth(random, 0.1, 0.6 * tune))


@effect(-21, takes=2)
def grace_shoulder(random: Random, tune: float) -> Signal:
    boots = spaced((thud(random, 0.06, 150 * tune) for _ in range(3)), 0.1)
    roar = voice(random, glide(0.32, 200, 270, 240) * tune, AH, 0.4)
    return layered(0.7 * boots, 0.7 * roar, 0.6 * whoosh(random, glide(0.32, 300, 1100), 0.5))


@effect(-21, takes=2)
def grace_slide(random: Random, tune: float) -> Signal:
    """Her buckle squeals on the floor."""
    squeal = _motor(0.3, 900 * tune, 700, 420) * swell(0.3, 0.3)
    drag = whoosh(random, glide(0.36, 2400, 700) * tune, 0.15, 1.4)
    return layered(thud(random, 0.1, 150), delayed(layered(0.7 * drag, 0.25 * squeal), 0.04))


@effect(-21, takes=3)
def grace_club(random: Random, tune: float) -> Signal:
    air = flutter(whoosh(random, glide(0.26, 200, 420, 1400) * tune, 0.8, 3), 18, 30)
    return layered(0.4 * cloth(random, 0.1, tune), air)


@effect(-18, takes=3)
def grace_club_slam(random: Random, tune: float) -> Signal:
    return layered(thud(random, 0.14, 200 * tune), 0.6 * _boards(random, 0.2, 1.2 * tune))


@effect(-20, takes=2)
def grace_whirl(random: Random, tune: float) -> Signal:
    passes = (whoosh(random, glide(0.17, at, 3 * at, at) * tune, 0.5, 3) for at in (260, 340, 420))
    whoop = voice(random, glide(0.36, 240, 380, 330) * tune, OH, 0.5)
    return layered(spaced(passes, 0.17), delayed(0.45 * whoop, 0.16))


@effect(-20, takes=2)
def grace_throw(random: Random, tune: float) -> Signal:
    """Heave, ho!"""
    heave = voice(random, glide(0.18, 200, 260) * tune, EH, 0.7)
    away = layered(
        whoosh(random, glide(0.24, 400, 1700, 700) * tune, 0.3),
        0.8 * voice(random, glide(0.18, 300, 210) * tune, OH),
    )
    return layered(0.3 * cloth(random, 0.06, tune), 0.6 * heave, delayed(away, 0.24))


@effect(-20, takes=2)
def grace_back_throw(random: Random, tune: float) -> Signal:
    over = whoosh(random, glide(0.4, 220, 1400, 360) * tune, 0.7, 3)
    strain = voice(random, glide(0.32, 170, 200, 310) * tune, UH, 0.8)
    return layered(0.4 * thud(random, 0.06, 160), over, 0.6 * strain)


@effect(-20, takes=2)
def grace_air_throw(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.32, 700, 3000, 400) * tune, 0.55, 3)
    shout = delayed(voice(random, glide(0.16, 350, 240) * tune, AH), 0.15)
    return layered(0.4 * cloth(random, 0.07, tune), air, 0.7 * shout)


@effect(-20, takes=2)
def grace_piledriver(random: Random, tune: float) -> Signal:
    """A whoop, and the whistle of something heavy on its way down."""
    falling = delayed(whoosh(random, glide(0.26, 3000, 900) * tune, 0.6, 12), 0.14)
    whoop = voice(random, glide(0.22, 240, 400) * tune, OH, 0.5)
    return layered(0.3 * cloth(random, 0.06, tune), 0.7 * whoop, falling)


@effect(-15.5, takes=2)
def grace_head_crash(random: Random, tune: float) -> Signal:
    return layered(_boards(random, 0.45, tune), delayed(0.3 * _bell(random, 0.5), 0.1))


@effect(-21, takes=2)
def grace_stamp(random: Random, tune: float) -> Signal:
    air = whoosh(random, glide(0.15, 500, 1200, 300) * tune, 0.7)
    return layered(
        0.3 * _beads(random, 0.08), 0.5 * air, delayed(_boards(random, 0.18, 1.3 * tune), 0.15)
    )


@effect(-22, takes=2)
def grace_scoop(random: Random, tune: float) -> Signal:
    """Upsy-daisy."""
    up = delayed(voice(random, glide(0.24, 190, 220, 320) * tune, UH, 0.6), 0.12)
    return layered(0.6 * cloth(random, 0.14, 0.8 * tune), 0.3 * grit(random, 0.1, 4, 1800), up)


@effect(-16.5, takes=2)
def grace_special(random: Random, tune: float) -> Signal:
    """A disk comes up to speed."""
    motor = _motor(0.66, 70 * tune, 210, 330, 360) * swell(0.66, 0.7) ** 0.5
    arms = flutter(whoosh(random, glide(0.66, 400, 1300, 1700), 0.6), 8, 15)
    return layered(knock(random, 0.08, 300, METAL), 0.55 * motor, arms)


@effect(-16)
def grace_hard_reset(random: Random, tune: float) -> Signal:
    """The floor is hit, and a machine beeps as it starts again."""
    air = whoosh(random, glide(0.28, 300, 1400, 400), 0.75)
    blow = layered(_boards(random, 0.5, 0.9), delayed(0.3 * blip(0.14, 988), 0.3))
    return layered(0.3 * thud(random, 0.06, 200), 0.5 * air, delayed(blow, 0.27))


@effect(-16.5)
def grace_super(random: Random, tune: float) -> Signal:
    """Under the panel, the bell and a hall of machines; then four stamps."""
    bells = spaced((_bell(random, 0.4) for _ in range(3)), 0.17)
    hall = _motor(0.9, 60, 120, 240) * swell(0.9, 0.85)
    stamps = spaced((_boards(random, 0.24, pitch) for pitch in (1, 1.1, 1.2, 1.35)), 0.2)
    return layered(0.6 * bells, 0.4 * hall, delayed(stamps, 0.9))


@effect(-15.5)
def grace_super_finish(random: Random, tune: float) -> Signal:
    """Off, with every motor running down; and on again."""
    falling = whoosh(random, glide(0.27, 900, 2800, 600), 0.7, 6)
    dying = _motor(0.6, 300, 110, 40) * swell(0.6, 0.05)
    off = layered(_boards(random, 0.7, 0.8), 0.6 * knock(random, 0.1, 420, METAL), 0.45 * dying)
    on = delayed(0.35 * chimes("C5 G5 C6 E6", 0.03, 0.5), 0.55)
    return layered(0.3 * thud(random, 0.06, 180), 0.5 * falling, delayed(layered(off, on), 0.27))
