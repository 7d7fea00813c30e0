"""The Tower: horns climb out of B minor, a step a bar, into a sunrise in D major."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

BASS = replace(band.bass_guitar("synth bass", Patch(38)), ducking=0.5)
SPARKLE = Instrument(
    "sparkle", (Layer(voices.sparkle, pan=0.45),), -28, band=(300, 12_000), echo=0.5, ducking=0.4
)
CELLOS = Instrument("cellos", (Layer(Patch(48, lag=0.03), pan=-0.3),), -26, reverb=0.25)
HORNS = replace(band.HORNS, loudness=-20)
VIOLINS = replace(band.VIOLINS, loudness=-22.5)
FANFARE = band.peak_lead("fanfare", Layer(Patch(56), pan=-0.3), Layer(voices.blare, pan=0.3))

STRIDE = notes("D2:2! D3:1' D2 D2:2! D3:1' D2 D2:2! D3:1' D2 D2:2! D3'")
CLIMB_ROOTS = (-3, -1, 0, 2, 4, 5, 7, 7)  # Bm A/C# D Em, D/F# G Asus A.
CLIMB_CHORDS = notes(
    "D3+F#3+B3:16 | E3+A3+C#4 | F#3+A3+D4 | G3+B3+E4 | A3+D4+F#4 | B3+D4+G4 | A3+D4+E4 | A3+C#4+E4"
)
HOOK = notes(
    "B3:6! F#4:2 F#4:6! D4:1 E4 | E4:6! C#4:2 A3:8 | D4:6! A4:2 A4:6! F#4:1 G4 | G4:6! E4:2 B3:8 |"
    "F#4:6! D5:2 D5:6! A4:1 B4 | B4:6! G4:2 D5:4 B4 | D5:6! A4:2 E5:8! | C#5:12! r:4"
)
ECHOES = notes(
    "F#5:16 | E5:8 A5:2 G5 F#5 E5 | F#5:16 | G5:8 B5:2 A5 G5 B5 |"
    "A5:16 | B5:8 G5:2 A5 B5 D6 | E6:16 | -:8 A5:1 B5 C#6 D6 E6:4"
)
# Scott's tune goes on up through Bb and C, from outside the key.
SUNRISE_TUNE = themes.SCOTT_IN_MAJOR.shifted(-2) + notes(
    "F5:3! D5 Bb4:2 F5:4! D5 | G5:3! E5 C5:2 G5:8!"
)
SUNRISE_CHORDS = themes.MAJOR_CHORDS.shifted(-2) + notes("F3+Bb3+D4:16 | G3+C4+E4")
SUNRISE_ROOTS = (*themes.MAJOR_ROOTS, -4, -2)
STAIR_CHORDS = notes("A3+D4+F#4:16 | B3+D4+G4 | A3+C#4+E4 | A#3+C#4+F#4")


def peak(chords: Phrase) -> Parts:
    return themes.surge(FANFARE, chords.folded("A4").strummed(hits("X.xx X.x. X.xx X.x.")))


def ascent(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    """Four to the floor, under strings that never stop running."""
    bars = len(roots)
    return {
        **themes.opening_crash(bars),
        **themes.tumble(hits(".... X... .... X..."), bars),
        **themes.rhythm_section(BASS, STRIDE.sequenced(roots)),
        band.HAT: hits("xo.o xo.o xo.o xo.o"),
        band.OPEN_HAT: hits("..x. ..x. ..x. ..x."),
        **peak(chords),
        CELLOS: chords.broken("0020 0200 2001 2010"),
    }


def glitter(chords: Phrase) -> Parts:
    return {SPARKLE: chords.shifted(12).broken("0123 1234 2345 4321")}


CLIMB: Parts = {**ascent(CLIMB_CHORDS, CLIMB_ROOTS), HORNS: HOOK}
HIGHER: Parts = {**CLIMB, **glitter(CLIMB_CHORDS), VIOLINS: ECHOES}
SUNRISE: Parts = {
    **ascent(SUNRISE_CHORDS, SUNRISE_ROOTS),
    **themes.opening_crash(4),
    band.TRUMPETS: SUNRISE_TUNE,
    band.CHOIR: SUNRISE_CHORDS,
    band.TIMPANI: notes("D3:12! A2:2 A2") + rest(3),
    band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo"),
}
# The upload ticks on, and Dr. X calls down from the roof.
COUNTDOWN: Parts = {
    **themes.opening_crash(8),
    **themes.rhythm_section(
        BASS, notes("B1:12! B1:4?") * 6 + notes("G1:8! G1! | A1:4! A1! A1! A1!")
    ),
    **glitter(notes("B2+D3+B3:16 | - | F#3+B3+D4 | - | B2+D3+B3 | - | G3+B3+D4 | A3+C#4+E4")),
    **peak(notes("F#3+B3+D4:16 | - | - | - | - | - | G3+B3+D4 | A3+C#4+E4")),
    band.RIM: hits("X... x... X... x..."),
    band.SNARE: rest(6) + themes.ROLL,
    band.CHIMES: notes("B4:16 | -"),
    band.THEREMIN: themes.DR_X.shifted(7) + rest(2) + themes.DR_X.shifted(7) + rest(2),
    HORNS: rest(2) + themes.SCOTT.shifted(-5) + rest(2) + notes("G4:6 B4:2 D5:8 | E5:16!"),
    band.RISER: rest(6) + themes.RISE,
}
SUMMIT: Parts = {
    **HIGHER,
    band.CHOIR: CLIMB_CHORDS,
    band.SNARE: hits("x.oo X.oo x.oo XoXo") * 7 + hits("xoxo XxXx .... ...."),
    band.BELLS: HOOK.shifted(24),
}
FULL_DAY: Parts = {
    **SUNRISE,
    **glitter(SUNRISE_CHORDS),
    VIOLINS: SUNRISE_TUNE.shifted(12),
    band.CHIMES: notes("D5:8 A4 | B4 G4") + rest(2),
}
STAIRS: Parts = {
    **ascent(STAIR_CHORDS, (0, 5, 7, 4)),
    **glitter(STAIR_CHORDS),
    band.TRUMPETS: notes("A5:16! | -:4 r:12") + rest(2),
    HORNS: notes("F#4:16 | G4:6 B4:2 D5:8 | C#5:6 A4:2 E4:8 | F#4:6 C#4:2 A#3:8"),
}

PIECE = Piece(
    tempo=138,
    scale="D E F# G A B C#",
    seconds=(75, 120),
    hall=2.1,
    calmest=Intensity.WALKING,
    trim=-0.3,
    punch=2.5,
    sting=themes.sting(band.TRUMPETS, "D4 A4 B4 C#5 D5", "D4+F#4+A4"),
    sections=(
        Section("A", 8, CLIMB),
        Section("A with violins", 8, HIGHER),
        Section("B: Scott", 8, SUNRISE),
        Section("countdown: Dr. X", 8, COUNTDOWN),
        Section("A with choir", 8, SUMMIT),
        Section("B with bells", 8, FULL_DAY),
        Section("stairs", 4, STAIRS),
    ),
)
