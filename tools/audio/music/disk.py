"""The Disk: a sound chip in C# minor. Scott's theme is stored here upside down, and backwards."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Piece, Section

BASS = Instrument(
    "triangle", (Layer(voices.staircase),), -21.5, band=(38, 6000), reverb=0, ducking=0.3
)
SECOND = replace(
    band.CHIP_LEAD, name="second pulse", layers=(Layer(voices.pulse, pan=0.65),), loudness=-26
)
RIPPLE = Instrument(
    "ripple", (Layer(voices.pip, pan=-0.6),), -26, band=(200, 6000), echo=0.3, ducking=0.3
)
KICK = replace(band.KICK, layers=(Layer(voices.kick),), loudness=-21)
SNARE = band.in_fights(
    Instrument("noise", (Layer(voices.static),), -22.5, band=(150, 8000), pitched=False)
)
TICK = band.in_fights(
    Instrument("tick", (Layer(voices.static, shift=24, pan=0.4),), -33, pitched=False)
)
OVERCLOCK = band.peak_lead("overclock", Layer(voices.pip, pan=0.4))

SEEK = notes("C#2:2! C#3:1' C#2 r C#2 C#3:2! C#2:1 r C#2:2! G#2:1 C#3 G#2:2")
SPIN = notes("C#2:2! C#3' C#2! C#3' C#2! C#3' C#2! C#3:1 G#2")
TRACK_ROOTS = (0, -4, 3, -2, 0, -4, 5, -5)  # C#m A E B, C#m A F#m G#.
TRACK_CHORDS = notes(
    "G#3+C#4+E4:16 | A3+C#4+E4 | G#3+B3+E4 | F#3+B3+D#4 |"
    "G#3+C#4+E4 | A3+C#4+E4 | A3+C#4+F#4 | G#3+C4+D#4"
)
HOOK = notes(
    "G#5:2!' G#5' C#5:3! E5 C#5:2 B4 G#4 | A4:1 C#5 E5 A5 G#5:2! E5 C#5:4 r:2 E5:1 F#5 |"
    "G#5:2!' G#5' B4:3! E5 G#5:2 B5 G#5 | F#5:3! D#5 B4:2 F#5:6! r:2 |"
    "G#5:2!' G#5' C#5:3! E5 C#5:2 B4 G#4 | A4:1 C#5 E5 A5 C#6:2! B5 A5:4 r:2 G#5:1 A5 |"
    "F#5:2!' F#5' A5:3! C#6 A5:2 F#5 C#5 | D#5:3! G#5 C6:2 D#6:4! C6:2 G#5"
)
# In a mirror, E minor is E major: the chords come out as E G#m E E7, E G#m B Am6.
INSIDE_OUT = themes.SCOTT_THEME.mirrored("E4", "B5")
INSIDE_OUT_CHORDS = themes.THEME_CHORDS.mirrored("E3", "B4")
INSIDE_OUT_ROOTS = (3, -5, 3, 3, 3, -5, -2, -4)
BOOT_ROOTS = (0, 0, -4, -2)
BOOT_CHORDS = notes("G#3+C#4+E4:16 | - | A3+C#4+E4 | F#3+B3+D#4")
ERROR_CHORDS = notes("G#3+C#4+E4:16 | - | - | - | - | - | A3+C#4+E4 | G#3+C4+D#4")
# The head sticks on the first notes of Scott's motif.
STUCK = notes("C#5:1! C#5 r C#5! C#5 r C#5! C#5 G#5! G#5? G#5? G#5? r:4 | G#5:1! r G#5? r:13")
BACKBEAT = hits(".... X... .... X..o")
STUTTER = hits(".... X... XoXo XXXX")


def peak(chords: Phrase) -> Parts:
    return themes.surge(OVERCLOCK, chords.folded("E5").broken("0314 2531"))


def spinning(chords: Phrase, roots: tuple[int, ...], bass: Phrase) -> Parts:
    line = bass.sequenced(roots)
    return {
        **peak(chords),
        BASS: line,
        KICK: line.accents(),
        SNARE: BACKBEAT * 3 + STUTTER,
        TICK: hits("x.Xo x.Xo x.Xo x.Xo"),
        RIPPLE: chords.broken("0123 1234"),
        band.GLITCH: rest(3) + notes("r:12 C6:1 r G5:2"),
    }


BOOT: Parts = {
    **spinning(BOOT_CHORDS, BOOT_ROOTS, SEEK),
    band.CHIP_LEAD: notes(
        "C#5:1! G#5 C#6:6! r:8 | r:16 | A4:1! E5 A5:6! r:8 | B4:1! F#5 B5:6! r:8"
    ),
    band.GLITCH: notes("r:10 C5:6 | r:4 E6:2 r G5:1 r G5 r C4:4"),
}
READ: Parts = {**spinning(TRACK_CHORDS, TRACK_ROOTS, SEEK), band.CHIP_LEAD: HOOK}
MIRROR: Parts = {**spinning(INSIDE_OUT_CHORDS, INSIDE_OUT_ROOTS, SPIN), band.CHIP_LEAD: INSIDE_OUT}
BAD_SECTORS: Parts = {
    **peak(ERROR_CHORDS),
    BASS: notes("C#2:10! r:2 C#2:1 C#2 r:2").sequenced((0, 0, 0, 0, 0, 0, -4, -5)),
    KICK: hits("X... .... .... xx.."),
    SNARE: hits(".... .... X... ....") * 6 + themes.ROLL,
    band.CHIP_LEAD: STUCK + rest(2) + STUCK + rest(2),
    band.THEREMIN: rest(2) + themes.DR_X.shifted(9) + rest(4),
    SECOND: rest(2) + themes.DR_X.shifted(-3) + rest(2) + notes("A4:16 | G#4"),
    band.GLITCH: notes("r:12 D6:4 | r:4 A4:3 r:1 F6:1 r F6 r C5:4"),
    band.RISER: rest(6) + themes.RISE,
}
REWIND: Parts = {
    **spinning(BOOT_CHORDS, BOOT_ROOTS, SEEK),
    band.CHIP_LEAD: themes.SCOTT.shifted(9).backwards() * 2,
}

PIECE = Piece(
    tempo=150,
    scale="C# D# E F# G# A B",
    seconds=(75, 120),
    hall=0.9,
    calmest=Intensity.WALKING,
    punch=1,
    sting={
        band.CHIP_LEAD: notes("G#5:1 C#5 E5 G#5 C#6:7! r:5"),
        RIPPLE: notes("r:4 C#4+E4+G#4:8 r:4").broken("0123"),
        BASS: notes("r:4 C#2:6! r:6"),
        KICK: hits(".... X... .... ...."),
        SNARE: hits("xoxx X... .... ...."),
    },
    sections=(
        Section("boot", 4, BOOT),
        Section("A", 8, READ),
        Section("B: Scott upside down", 8, MIRROR),
        Section("bad sectors: Dr. X", 8, BAD_SECTORS),
        Section("A with a copy", 8, {**READ, SECOND: HOOK.shifted(-12).lagging(2)}),
        Section("Scott backwards", 4, REWIND),
        Section("B in octaves", 8, {**MIRROR, SECOND: INSIDE_OUT.shifted(12)}),
    ),
)
