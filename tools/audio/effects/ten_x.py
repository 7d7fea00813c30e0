"""Ten-X's keytar: a fat lead through a fuzz box, in E minor."""

from tools.audio.foley import AH, EH, OH, cloth, scattered, thud, voice, whoosh
from tools.audio.runs import run
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import low_pass, saturated, swept
from tools.audio.studio.notation import key_of
from tools.audio.studio.samples import (
    Random,
    Signal,
    clock,
    delayed,
    duration,
    faded,
    layered,
    spaced,
)
from tools.audio.studio.synth import blip, burst, decay, glide, hertz, saw, sine, swell

_BAR = 50 / 60
"""Seconds: one of his beats, and one bar of his solo."""


def _bent(pitch: Signal) -> Signal:
    """Two detuned saws, whose vibrato deepens as the note is held."""
    seconds = duration(pitch)
    pitch = pitch * (1 + 0.04 * clock(seconds) * sine(glide(seconds, 7)))
    tone = saturated(saw(pitch * 0.996) + saw(pitch * 1.004, 0.2), 2.5)
    return faded(low_pass(tone, 4200), 0.002, seconds / 3)


def _lead(seconds: float, pitch: float) -> Signal:
    return _bent(glide(seconds, pitch))


def _through(seconds: float, pitches: str) -> Signal:
    """One note, bent through these."""
    return _bent(glide(seconds, *(hertz(key_of(name)) for name in pitches.split())))


def _chord(seconds: float, pitches: str) -> Signal:
    return low_pass(saturated(run(pitches, 0.012, seconds, _lead), 2), 3800)


@effect(-21)
def ten_x_tunes_up(random: Random, tune: float) -> Signal:
    return run("E5 G5 A5", 0.07, 0.09, blip)


@effect(-21)
def ten_x_tunes_down(random: Random, tune: float) -> Signal:
    return run("B3 A3 G3", 0.07, 0.09, blip)


@effect(-18)
def ten_x_high_note(random: Random, tune: float) -> Signal:
    return layered(_through(0.09, "B5"), delayed(_through(0.3, "D6 E6 E6 E6"), 0.09))


@effect(-18)
def ten_x_low_note(random: Random, tune: float) -> Signal:
    return layered(thud(random, 0.1, 110), _chord(0.34, "E2 B2 E3"))


@effect(-18)
def ten_x_chord(random: Random, tune: float) -> Signal:
    stabs = spaced((_chord(0.13, "G2 D3 G3"), _chord(0.13, "A2 E3 A3")), 0.17)
    return layered(stabs, delayed(_chord(0.75, "E3 B3 E4 B4"), 0.34))


@effect(-21)
def ten_x_count_in(random: Random, tune: float) -> Signal:
    """Drumsticks."""
    return spaced((burst(random, 0.03, 1800, 6000) for _ in range(4)), 0.11)


@effect(-19)
def ten_x_solo(random: Random, tune: float) -> Signal:
    return run("E4 G4 A4 B4 D5 B4 A4 B4", _BAR / 8, _BAR / 7, _lead)


@effect(-19)
def ten_x_solo_rises(random: Random, tune: float) -> Signal:
    return run("E5 D5 B4 G5 E5 D5 A5 G5 E5 B5 A5 G5", _BAR / 12, _BAR / 10, _lead)


@effect(-19)
def ten_x_climax(random: Random, tune: float) -> Signal:
    return _through(_BAR, "B5 D6 E6 E6 E6 E6 E6")


@effect(-18)
def ten_x_ovation(random: Random, tune: float) -> Signal:
    cheers = (
        delayed(0.4 * voice(random, glide(0.6, pitch, 1.4 * pitch, 1.2 * pitch), vowel), at)
        for pitch, vowel, at in ((230, EH, 0), (310, AH, 0.05), (180, OH, 0.1), (390, EH, 0.16))
    )
    claps = scattered(random, 0.9, 40, lambda by: burst(random, 0.02, 900 * by, 5000))
    return layered(0.5 * _chord(0.4, "E3 B3 E4"), 0.5 * claps, *cheers)


@effect(-17)
def ten_x_unplugged(random: Random, tune: float) -> Signal:
    """The pop of a jack, and the note running down."""
    return layered(thud(random, 0.06, 200), _through(0.45, "B5 E4 E3 E2") * decay(0.45) ** 0.4)


@effect(-19)
def ten_x_feedback(random: Random, tune: float) -> Signal:
    squeal = sine(glide(0.5, 1500, 1980, 2000)) + 0.5 * sine(glide(0.5, 2090, 2110))
    return layered(0.6 * _chord(0.15, "E3 F3 B3"), saturated(squeal, 2) * swell(0.5, 0.5))


@effect(-17, takes=2, blow=True)
def ten_x_clang(random: Random, tune: float) -> Signal:
    """A fistful of wrong notes."""
    cluster = layered(*(_lead(0.2, pitch * tune) for pitch in (233, 247, 349, 370)))
    return saturated(layered(2 * thud(random, 0.1, 170 * tune), cluster * decay(0.2)), 2)


@effect(-19)
def ten_x_slide(random: Random, tune: float) -> Signal:
    """A thumb down the keys, and the squeak of his knees."""
    keys = run("E6 D6 B5 A5 G5 E5 D5 B4 A4 G4 E4", 0.04, 0.07, _lead)
    return layered(keys, 0.7 * whoosh(random, glide(0.65, 2600, 900), 0.2))


@effect(-20)
def ten_x_flees(random: Random, tune: float) -> Signal:
    """Three sagging notes."""
    bends = ((0.2, "A3 G3"), (0.2, "G3 F3"), (0.45, "F3 E3 E3 D3"))
    return spaced((_through(seconds, pitches) for seconds, pitches in bends), 0.22)


@effect(-22)
def ten_x_first_note(random: Random, tune: float) -> Signal:
    """His chain of three blows plays a riff."""
    return layered(0.3 * burst(random, 0.02, 2000, 7000), _through(0.12, "E4"))


@effect(-21)
def ten_x_second_note(random: Random, tune: float) -> Signal:
    return _chord(0.18, "G3 D4 G4")


@effect(-20)
def ten_x_third_note(random: Random, tune: float) -> Signal:
    swing = whoosh(random, glide(0.2, 600, 4200), 0.7)
    return layered(0.7 * swing, _through(0.34, "A4 B4 E5 E5"))


@effect(-20)
def ten_x_pedal(random: Random, tune: float) -> Signal:
    """A boot on the wah-wah."""
    chord = _chord(0.24, "E3 B3")
    wah = 0.5 * swept(chord, glide(duration(chord), 400, 2400, 500), 4)
    return layered(
        0.3 * cloth(random, 0.1, tune), delayed(layered(thud(random, 0.12, 150), wah), 0.13)
    )


@effect(-16.5)
def ten_x_super(random: Random, tune: float) -> Signal:
    """An amplifier is plugged in and counted in under the panel. Then four chords, each higher."""
    hum = 0.4 * saturated(sine(glide(0.9, 100)) + sine(glide(0.9, 1500, 2000)), 2) * swell(0.9, 0.9)
    sticks = spaced((burst(random, 0.03, 1800, 6000) for _ in range(4)), 0.2)
    chords = ("E2 B2 E3", "G2 D3 G3", "A2 E3 A3", "B2 F#3 B3")
    beats = spaced((layered(thud(random, 0.1, 120), _chord(0.19, each)) for each in chords), 0.2)
    solo = run("E5 G5 A5 B5 G5 A5 B5 D6 B5 D6 E6 G6", 0.066, 0.08, _lead)
    concert = layered(beats, 0.5 * solo)
    return layered(thud(random, 0.1, 200), hum, delayed(0.6 * sticks, 0.1), delayed(concert, 0.9))


@effect(-15)
def ten_x_super_finish(random: Random, tune: float) -> Signal:
    """The keytar meets the stage, and the fireworks go up."""
    jets = spaced((whoosh(random, glide(0.3, 900, 3500), 0.2) for _ in range(3)), 0.09)
    crash = layered(1.5 * thud(random, 0.4, 110), _chord(0.8, "E2 B2 E3 B3 E4"), 0.5 * jets)
    swing = whoosh(random, glide(0.2, 400, 3800), 0.9, 4)
    return layered(0.5 * swing, delayed(saturated(crash, 2), 0.2))
