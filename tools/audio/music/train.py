"""The Night Train: harmonica and banjo in B minor, over a snare that chuffs like an engine."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

BASS = band.bass_guitar("bass", Patch(33))
HARMONICA = Instrument(
    "harmonica", (Layer(Patch(22, lag=0.015)),), -20.5, band=(250, 6000), drive=2, echo=0.3
)
BANJO = Instrument("banjo", (Layer(Patch(105), pan=0.6),), -27, band=(200, 9000))
STRUM = Instrument("steel guitar", (Layer(Patch(25), pan=-0.65),), -27, band=(180, 12_000))
FIDDLES = Instrument(
    "fiddles",
    (Layer(Patch(110, lag=0.02), pan=-0.2), Layer(Patch(48, lag=0.03), level=-2)),
    loudness=-21,
    reverb=0.4,
)
WHISTLE = Instrument("whistle", (Layer(voices.whistle, pan=-0.3),), -23, reverb=0.7, echo=0.5)
CHUFF = Instrument("brushes", (Layer(Patch(band.BRUSH_KIT, 38), pan=0.2),), -27, pitched=False)
RAILS = Instrument("rails", (Layer(voices.anvil, pan=0.5),), -31, drive=4, pitched=False)
TWANG = replace(band.SPY_GUITAR, loudness=-23)
MANDOLIN = band.peak_lead("mandolin", Layer(Patch(15), pan=-0.3), Layer(voices.sparkle, level=-3))

WHEELS = notes("B1:2! B1? F#2 B1! B1! B1? F#2 B2'")
VERSE_ROOTS = (0, 0, 3, -2, -4, -4, 5, 7)  # Bm Bm D A, G G Em F#.
VERSE_CHORDS = notes(
    "F#3+B3+D4:16 | - | F#3+A3+D4 | E3+A3+C#4 | G3+B3+D4 | - | G3+B3+E4 | F#3+A#3+C#4"
)
HOOK = notes(
    "F#4:2 A4 B4:8! A4:2 B4 | D5:3! B4 A4:2 B4:6> r:2 |"
    "F#4:2 A4 D5:8! E5:2 F#5 | E5:3! C#5 A4:2 E5:6> r:2 |"
    "D5:2 E5 G5:8! F#5:2 E5 | D5:3! B4 G4:2 B4:4 D5 |"
    "E5:3! D5 B4:2 G5:3! F#5 E5:2 | F#5:6! C#5:2 A#4:4 r"
)
PLAINS_ROOTS = (-4, -2, 3, 0, -4, -2, 7, 7)  # G A D Bm, G A F#sus F#.
PLAINS_CHORDS = notes(
    "G3+B3+D4:16 | A3+C#4+E4 | A3+D4+F#4 | B3+D4+F#4 | B3+D4+G4 | A3+C#4+E4 | B3+C#4+F#4 |"
    "A#3+C#4+F#4"
)
PLAINS_TUNE = notes(
    "B5:12! A5:2 G5 | A5:6 E5 A5:4 | F#5:12! E5:2 D5 | F#5:6 D5 B4:4 |"
    "B5:12! A5:2 B5 | C#6:6! A5 E6:4! | C#6:8 B5 | A#5:12! r:4"
)
CALL = notes("B4+D5+F#5:4! r:2 B4+D5+F#5:10! | -:6 r:10")


def peak(chords: Phrase) -> Parts:
    return themes.surge(MANDOLIN, chords.folded("E5").broken("3322 1122"))


def carriages(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    """Everything that rolls along under a tune."""
    return {
        **themes.opening_crash(len(roots)),
        **themes.tumble(hits(".... X... .... X..."), len(roots)),
        **themes.rhythm_section(BASS, WHEELS.sequenced(roots)),
        **peak(chords),
        CHUFF: hits("xoXo xoXo xoXo xoXx"),
        RAILS: notes("r:8 F#4:1 F#4? r B3 B3? r:3"),
        STRUM: chords.strummed(notes("C4:2 C4! C4:1? C4? C4:2! C4 C4! C4:1? C4? C4:2!")),
    }


def picking(chords: Phrase) -> Parts:
    return {BANJO: chords.broken("1241 2413 1241 2432")}


OPEN_LINE = notes("F#3+B3+D4:16 | - | - | E3+A3+C#4")
DEPARTURE: Parts = {
    **carriages(OPEN_LINE, (0, 0, 0, -2)),
    **picking(OPEN_LINE),
    band.STEAM: hits("X.x. X.x. X.x. X.x."),
    WHISTLE: CALL + rest(2),
}
VERSE: Parts = {**carriages(VERSE_CHORDS, VERSE_ROOTS), HARMONICA: HOOK}
FULL_VERSE: Parts = {
    **VERSE,
    **picking(VERSE_CHORDS),
    band.OPEN_HAT: hits("..x. ..x. ..x. ..x."),
    TWANG: notes(
        "B2:16! | r:8 B2:2 D3 E3 F3 | F#3:16! | r:8 E3:2 C#3 B2 A2 |"
        "G2:16! | r:8 G2:2 A2 B2 D3 | E3:16! | r:8 F#3:2! E3 C#3 A#2"
    ),
}
PLAINS: Parts = {
    **carriages(PLAINS_CHORDS, PLAINS_ROOTS),
    band.RIDE: hits("X.x. X.x. X.x. X.x."),
    band.PIANO: PLAINS_CHORDS.broken("0234 5432", 2),
    FIDDLES: PLAINS_TUNE,
}
# The walls close in: the top of the band goes, and something is waiting in the dark.
TUNNEL: Parts = {
    **peak(notes("B3+D4+F#4:16 | - | - | - | - | - | B3+E4+G4 | A#3+C#4+F#4")),
    **themes.rhythm_section(BASS, notes("B1:6! B1:2? B1:6! B1:2?")),
    RAILS: notes("F#4:1 F#4? r B3! B3 r:3 F#4:1 F#4? r B3! B3 r:3"),
    band.LOW_TOM: hits("o.oo o.oo o.oo x.oo"),
    band.SNARE: rest(6) + themes.ROLL,
    band.THEREMIN: themes.DR_X.shifted(7) + rest(2) + themes.DR_X.shifted(7) + rest(2),
    TWANG: rest(2) + themes.DR_X.shifted(-17) + rest(4),
    band.TREMOLO: notes("B3+D4:16 | - | - | - | B3+D4 | - | B3+E4 | C#4+F#4").ramped(0.7, 1.2),
    WHISTLE: rest(6) + CALL,
    band.RISER: rest(6) + themes.RISE,
}
SCOTT_CHORDS = themes.THEME_CHORDS.shifted(-5)
ROOFTOPS: Parts = {
    **carriages(SCOTT_CHORDS, (0, -4, 0, 5, 0, -4, 5, 7)),
    **picking(SCOTT_CHORDS),
    band.TAMBOURINE: hits("xoXo xoXo xoXo xoXo"),
    band.RIDE: hits("X... X... X... X..."),
    FIDDLES: themes.SCOTT_THEME.shifted(7),
    TWANG: themes.SCOTT_THEME.shifted(-5),
}

PIECE = Piece(
    tempo=152,
    scale="B C# D E F# G A",
    seconds=(75, 120),
    calmest=Intensity.WALKING,
    punch=1.5,
    sting=themes.sting(HARMONICA, "F#4 A4 D5 A4 B4", "B3+D4+F#4"),
    sections=(
        Section("whistle", 4, DEPARTURE),
        Section("A", 8, VERSE),
        Section("A with banjo", 8, FULL_VERSE),
        Section("B: the plains", 8, PLAINS),
        Section("tunnel: Dr. X", 8, TUNNEL),
        Section("C: Scott", 8, ROOFTOPS),
        Section("A with strings", 8, {**FULL_VERSE, band.STRINGS: VERSE_CHORDS.shifted(24)}),
    ),
)
