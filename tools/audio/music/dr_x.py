"""The last fight: a mad toccata in F# minor, for harpsichord and choir over drum and bass."""

from dataclasses import replace

from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

SNARL = Instrument("snarl", (Layer(voices.snarl),), -21, band=(38, 5000), reverb=0, ducking=0.45)
HARPSICHORD = Instrument(
    "harpsichord", (Layer(Patch(6), pan=-0.5),), -25, band=(250, 11_000), reverb=0.25
)
DOCTOR = Instrument(
    "Dr. X",
    (Layer(voices.theremin, shift=12, pan=0.2), Layer(Patch(81), level=-1, pan=-0.2)),
    loudness=-20,
    band=(200, 8000),
    reverb=0.4,
    echo=0.25,
)
HITS = Instrument("orchestra hits", (Layer(Patch(55), pan=0.25),), -24, reverb=0.4)
ARCS = band.peak_lead("arcs", Layer(voices.supersaw, pan=0.35))
CHOIR = replace(band.CHOIR, loudness=-23.5)

LUNGE = notes("F#2:6! F#2:2? F#3:2' F#2:4! C#3:2")
CHARGE = notes("F#2:2! F#3' F#2:2 F#2! F#3' F#2! F#3' C#3")
LAIR_ROOTS = (0, -4, -7, -5, 0, -4, -7, -5)  # F#m D Bm C#, F#m D Bm6 C#.
LAIR_CHORDS = notes(
    "A3+C#4+F#4:16 | A3+D4+F#4 | B3+D4+F#4 | G#3+C#4+E#4 |"
    "A3+C#4+F#4 | A3+D4+F#4 | B3+D4+G#4 | G#3+C#4+E#4"
)
DR_X = themes.DR_X.shifted(2)
SCOTT = themes.SCOTT.shifted(2)
HOOK = (
    DR_X
    + notes("D5:3! F#5 E5:2 B4:4! D5 | C#5:8! G#4:3 E#4 G#4:2")
    + DR_X
    + notes("B4:3! D5 C#5:2 G#5:4! D5 | E#5:6! G#5:2 C#5:6! r:2")
)
BLOWS = notes("F#4:3! F#4 F#4:2! r:8 | r:16 | B4:4! r:12 | r:10 C#5:2! r C#5!")
HYMN_ROOTS = (-7, -7, 0, 0, -4, -7, -5, -5)  # Bm F#m, D Bm C#sus C#.
HYMN_CHORDS = notes(
    "B3+F#4+D5:16 | B3+F#4+B4 | A3+F#4+C#5 | C#4+F#4+A4 |"
    "D4+A4+F#5 | D4+B4+F#5 | C#4+G#4+F#5 | C#4+G#4+E#5"
)
DUEL_CHORDS = notes("A3+C#4+F#4:16 | A3+D4+F#4 | A3+C#4+F#4 | G#3+B3+E4")
LIGHTNING = notes("A3+D4+F#4:16 | B3+D4+G#4 | B3+D4+E#4 | G#3+C#4+E#4")
SCOTT_CHORDS = themes.THEME_CHORDS.shifted(2)
SKITTER = hits(".... X..o .o.. X..o")


def chase(roots: tuple[int, ...]) -> Parts:
    bars = len(roots)
    return {
        **themes.opening_crash(4),
        **themes.tumble(SKITTER, bars),
        **themes.rhythm_section(SNARL, LUNGE.sequenced(roots)),
        band.HAT: hits("X.xo X.x. Xox. X.xo"),
    }


def peak(chords: Phrase) -> Parts:
    return themes.surge(ARCS, chords.folded("E5").broken("3023 0230"))


def toccata(chords: Phrase) -> Parts:
    return {HARPSICHORD: chords.broken("5343 2343 5343 2120")}


TOCCATA: Parts = {**chase(LAIR_ROOTS), **toccata(LAIR_CHORDS), HITS: BLOWS}
LAIR: Parts = {
    **chase(LAIR_ROOTS),
    DOCTOR: HOOK,
    band.TREMOLO: LAIR_CHORDS,
    HARPSICHORD: LAIR_CHORDS.strummed(hits("X..x ..X. ..x. X...")),
}
FULL_LAIR: Parts = {
    **TOCCATA,
    DOCTOR: HOOK,
    band.HORNS: HOOK.shifted(-12),
    CHOIR: LAIR_CHORDS,
    band.OPEN_HAT: hits("..x. .... ..x. ...."),
}
RALLY: Parts = {
    **chase(themes.THEME_ROOTS),
    **themes.rhythm_section(SNARL, CHARGE.sequenced(themes.THEME_ROOTS)),
    band.RIDE: hits("X.x. X.x. X.x. X.x."),
    band.LEAD_GUITAR: themes.SCOTT_THEME.shifted(2),
    band.STRINGS: SCOTT_CHORDS,
}
# Half time, while the machine rises.
HYMN: Parts = {
    **themes.opening_crash(4),
    **themes.rhythm_section(SNARL, notes("F#2:16!").sequenced(HYMN_ROOTS)),
    band.SNARE: hits(".... .... X... ....") * 6 + themes.ROLL,
    band.TIMPANI: notes("F#3:12! F#3:2 F#3").sequenced(HYMN_ROOTS),
    CHOIR: HYMN_CHORDS,
    HARPSICHORD: HYMN_CHORDS.broken("0123 4321", 2),
    band.RISER: rest(6) + themes.RISE,
}
DUEL: Parts = {
    **chase((0, -4, 0, -2) * 2),
    **toccata(DUEL_CHORDS),
    band.SNARE: hits(".... X..o .X.. .oXo") * 7 + hits("XxXx XxXx .... ...."),
    DOCTOR: DR_X + rest(2),
    band.TRUMPETS: rest(2) + SCOTT,
    HITS: notes("F#4:4! r:12 | r:16"),
}
TRIUMPH: Parts = {
    **RALLY,
    **toccata(SCOTT_CHORDS),
    band.VIOLINS: themes.SCOTT_THEME.shifted(14),
    band.TRUMPETS: themes.SCOTT_THEME.shifted(2),
    band.STRINGS: rest(1),
    CHOIR: SCOTT_CHORDS,
}
RELAPSE: Parts = {
    **chase((-4, -7, -5, -5)),
    **toccata(LIGHTNING),
    HITS: notes("D5:6! D5 D5:4 | B4:6! B4 B4:4 | C#5:4! r C#5! r | C#5:4! r:12"),
    band.RISER: rest(2) + themes.RISE,
}

PIECE = Piece(
    tempo=180,
    scale="F# G# A B C# D E",
    seconds=(75, 120),
    hall=1.8,
    trim=-0.8,
    sting=themes.sting(band.TRUMPETS, "F#4 C#5 B4 E5 F#5", "F#4+A4+C#5"),
    sections=(
        Section("toccata", 8, {**TOCCATA, **peak(LAIR_CHORDS)}),
        Section("A: Dr. X", 8, {**LAIR, **peak(LAIR_CHORDS)}),
        Section("A with choir", 8, {**FULL_LAIR, **peak(LAIR_CHORDS)}),
        Section("B: Scott", 8, {**RALLY, **peak(SCOTT_CHORDS)}),
        Section("hymn", 8, {**HYMN, **peak(HYMN_CHORDS)}),
        Section("duel", 8, {**DUEL, **peak(DUEL_CHORDS)}),
        Section("B with brass", 8, {**TRIUMPH, **peak(SCOTT_CHORDS)}),
        Section("relapse", 4, {**RELAPSE, **peak(LIGHTNING)}),
    ),
)
