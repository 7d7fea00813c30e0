"""The Superhighway: eurobeat in A minor, with a half-time stretch of synthwave."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

BASS = replace(band.bass_guitar("synth bass", Patch(39)), ducking=0.5)
SAWS = Instrument(
    "saws",
    (Layer(voices.supersaw, pan=0.3), Layer(voices.supersaw, level=-2, shift=-12, pan=-0.3)),
    loudness=-20,
    band=(220, 10_000),
    reverb=0.3,
    echo=0.3,
    ducking=0.2,
)
DRIVER = Instrument(
    "square lead", (Layer(Patch(80)),), -20.5, band=(200, 7000), reverb=0.35, echo=0.35
)
LAMPS = Instrument(
    "lamps", (Layer(voices.sparkle, pan=-0.55),), -27, band=(250, 9000), echo=0.45, ducking=0.4
)
HITS = Instrument("orchestra hits", (Layer(Patch(55), pan=0.25),), -25, reverb=0.35)
TURBO = band.peak_lead("turbo", Layer(voices.pulse, pan=0.45))

PISTONS = notes("A1:2! A2 A1! A2 A1! A2 A1! A2")
CRUISE = notes("A1:1! A1? A2 A1 A1! A1? A2 A1 A1! A1? A2 A1 A1! A1? A2 E2")
RIFF_ROOTS = (8, 10, 0, 7) * 2  # F G Am Em, F G Am E.
RIFF_CHORDS = notes(
    "A3+C4+F4:16 | B3+D4+G4 | A3+C4+E4 | G3+B3+E4 | A3+C4+F4 | B3+D4+G4 | A3+C4+E4 | G#3+B3+E4"
)
GEARS = notes(
    "A5:2! A5:1 C6:2! A5:1 G5:2 A5:2! F5:1 G5:2 A5:1 C6:2 |"
    "B5:2! B5:1 D6:2! B5:1 A5:2 G5:2! D5:1 G5:2 A5:1 B5:2 |"
    "C6:2! C6:1 E6:2! C6:1 B5:2 A5:2! E5:1 A5:2 B5:1 C6:2"
)
RIFF = GEARS + notes("B5:3! G5 E5:2 G5:1 A5 B5 G5 E5:4") + GEARS + notes("E6:3! D6 B5:2 G#5:4! E5")
VERSE_ROOTS = (0, 0, 8, 8, 5, 5, 7, 7)  # Am F, Dm Em E.
VERSE_CHORDS = notes("A3+C4+E4:16 | - | A3+C4+F4 | - | A3+D4+F4 | - | G3+B3+E4 | G#3+B3+E4")
VERSE_TUNE = notes(
    "E4:2 A4 A4 B4 C5:4! B4:2 A4 | E5:6! D5:2 C5:4 r |"
    "F4:2 A4 A4 B4 C5:4! D5:2 E5 | C5:6! A4 r:4 |"
    "D4:2 F4 A4 D5 F5:4! E5:2 D5 | E5:3! D5 A4:6 r:4 |"
    "B4:3! C5 D5:2 E5:3! D5 B4:2 | G#4:4 B4 E5:6! r:2"
)
RAMP_CHORDS = notes("A3+D4+F4:16 | G3+B3+E4 | A3+C4+F4 | B3+D4+G4")
RAMP_TUNE = notes(
    "F5:3! E5 D5:2 A4:8 | G5:3! F5 E5:2 B4:8 | A5:3! G5 F5:2 C5:4 F5 | G5:2! G5 r G5 B5:4! D6"
)
CHORUS_ROOTS = (0, 8, 10, 3, 5, 0, 8, 7)  # Am F G C, Dm Am F E.
CHORUS_CHORDS = notes(
    "A3+C4+E4:16 | A3+C4+F4 | B3+D4+G4 | G3+C4+E4 | A3+D4+F4 | A3+C4+E4 | A3+C4+F4 | G#3+B3+E4"
)
HOOK = notes(
    "E5:4! A5 B5:2 C6:4! B5:2 | A5:6! F5:2 C5:4 F5 | D5:4! G5 A5:2 B5:4! A5:2 |"
    "G5:6! E5:2 C5:4 E5 | F5:4! A5 D6:4! C6:2 B5 | C6:3! B5 A5:2 E5:8 |"
    "F5:3! A5 C6:2 D6:3! C6 A5:2 | B5:8! G#5:4 E5"
)
NIGHT_CHORDS = notes("A3+C4+E4:16 | - | A3+C4+F4 | - | A3+C4+E4 | - | A3+C4+F4 | G#3+B3+E4")
PASSING = notes("A2:16 | -")


def peak(chords: Phrase) -> Parts:
    return themes.surge(TURBO, chords.folded("G5").broken("3210 3210"))


def fast_lane(chords: Phrase, roots: tuple[int, ...], bass: Phrase = PISTONS) -> Parts:
    return {
        **themes.opening_crash(len(roots)),
        **themes.tumble(hits(".... X... .... X..."), len(roots)),
        **themes.rhythm_section(BASS, bass.sequenced(roots)),
        **peak(chords),
        band.HAT: hits("xo.o xo.o xo.o xo.o"),
        band.OPEN_HAT: hits("..x. ..x. ..x. ..x."),
        band.PAD: chords,
    }


def lamps(chords: Phrase) -> Parts:
    return {LAMPS: chords.broken("0232 1343")}


IGNITION: Parts = {
    **fast_lane(RIFF_CHORDS, RIFF_ROOTS),
    SAWS: RIFF,
    HITS: notes("F4:4! r:12 | G4:4! r:12 | A4:4! r:12 | r:10 E4:2! r E4!"),
}
VERSE: Parts = {
    **fast_lane(VERSE_CHORDS, VERSE_ROOTS, CRUISE),
    DRIVER: VERSE_TUNE,
    band.ENGINE: rest(2) + PASSING + rest(4),
}
RAMP: Parts = {
    **fast_lane(RAMP_CHORDS, (5, 7, 8, 10), CRUISE),
    **lamps(RAMP_CHORDS),
    DRIVER: RAMP_TUNE,
    band.RISER: rest(2) + themes.RISE,
}
CHORUS: Parts = {**fast_lane(CHORUS_CHORDS, CHORUS_ROOTS), **lamps(CHORUS_CHORDS), SAWS: HOOK}
# An empty stretch at night, with Dr. X in the mirror.
NIGHT: Parts = {
    **themes.opening_crash(8),
    **peak(NIGHT_CHORDS),
    **lamps(NIGHT_CHORDS),
    BASS: notes("A1:6? A1? A1:4?").sequenced((0, 0, 8, 8, 0, 0, 8, 7)),
    band.KICK: hits("X... ..x. .... ...."),
    band.SNARE: hits(".... .... X... ....") * 6 + themes.ROLL,
    band.PAD: NIGHT_CHORDS,
    band.THEREMIN: themes.DR_X.shifted(5) + rest(2) + themes.DR_X.shifted(17) + rest(2),
    band.ENGINE: rest(2) + PASSING.shifted(-3) + rest(2) + PASSING.shifted(4),
    band.RISER: rest(6) + themes.RISE,
}
OVERTAKING: Parts = {
    **fast_lane(themes.THEME_CHORDS.shifted(5), (0, 8, 0, 5, 0, 8, 5, 7), CRUISE),
    band.LEAD_GUITAR: themes.SCOTT_THEME.shifted(5),
}
FLAT_OUT: Parts = {
    **CHORUS,
    DRIVER: notes(
        "C5:8 E5 | F5:8 A4 | B4:8 D5 | E5:8 G4 | A4:8 F5 | E5:8 C5 | A4:8 F5 | E5:8 B4"
    ).ramped(0.7, 0.7),
    HITS: notes("A4:4! r:12") + rest(3) + notes("D4:4! r:12") + rest(3),
}

PIECE = Piece(
    tempo=162,
    scale="A B C D E F G",
    seconds=(75, 120),
    hall=2,
    calmest=Intensity.WALKING,
    punch=2.5,
    sting=themes.sting(SAWS, "E5 G5 C6 B5 A5", "A4+C5+E5"),
    sections=(
        Section("riff", 8, IGNITION),
        Section("A", 8, VERSE),
        Section("ramp", 4, RAMP),
        Section("B", 8, CHORUS),
        Section("night: Dr. X", 8, NIGHT),
        Section("C: Scott", 8, OVERTAKING),
        Section("B flat out", 8, FLAT_OUT),
    ),
)
