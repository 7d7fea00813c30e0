"""The first stage: a big-beat chase down Scott's own street."""

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Layer, Parts, Piece, Section

SIREN = band.peak_lead("siren", Layer(voices.sparkle, pan=0.35))

# The bass's accents and the kick share steps 1, 4, 7 and 11.
KICKS = hits("X..x ..X. ..X. .... | X..x ..X. ..X. ..o.")
RIFF = notes(
    "E2:2! r:1 E2:2! r:1 G2:2! r:1 E2? A2:2! Bb2:1 A2 G2:2 |"
    "E2:2! r:1 E2:2! r:1 D2:2! r:1 D2? E2:2! E3:1 r D2:2"
)
TURNAROUND = notes(
    "C2:2! r:1 C2:2! r:1 G2:2! r:1 C2? C3:2! G2 C2 |B1:2! r:1 B1:2! r:1 F#2:2! r:1 B1? B2:2! A2 F#2"
)
PUMP = notes("E2:2! r:1 E2:2! r:1 E3:2! r:1 E2? E2:2! B2:1 E2? E3:2'")
THEME_BASS = PUMP.sequenced(themes.THEME_ROOTS)

# The guitar calls, and leaves the end of every second bar for the brass to answer.
GUITAR_TUNE = notes(
    "r:2 E3:1 E3 G3:2 B3 D4:3! C#4 B3:2 | -:4 Bb3:1 A3 G3:2 E3:4! r |"
    "r:2 E3:1 E3 G3:2 B3 D4:3! E4 G4:2! | -:3 F#4 D4:2 E4:4!> r |"
    "r:2 A3:1 A3 C4:2 E4 G4:3! F#4 E4:2 | -:4 Eb4:1 D4 C4:2 A3:4! r |"
    "G4:3! E4 C4:2 G4:3! E4 C4:2 | F#4:3! D#4 B3:2 A3:1 B3 A3:2 F#3:4>"
)
ANSWERS = notes(
    "r:16 | r:11 G4+B4+E5:2!' r:1 G4+B4+E5:2! |"
    "r:16 | r:11 A4+D5+F#5:1 r B4+E5+G5:3!> |"
    "r:16 | r:11 C5+E5+A5:2!' r:1 C5+E5+A5:2! |"
    "C5+E5+G5:2! r:4 C5+E5+G5:2! r:8 | B4+D#5+A5:2! r:4 B4+D#5+A5:6!> r:4"
)
SHOUT = notes("G4+B4+E5:2!' r:1 G4+B4+E5:2!' r:1 B4+D5+G5:4!> r:6 | r:10 A4+D5+F#5:2' G4+B4+E5:4!>")
ORGAN_COMP = notes("r:2 G4+B4+D5:2' r:4 G4+B4+D5:1 r:7 | r:2 G4+B4+D5:2' r:4 G4+B4+E5:2 r:6")
ORGAN_TURN = notes("r:2 G4+C5+E5:2' r:4 G4+C5+E5:2 r:6 | r:2 F#4+A4+D#5:2' r:4 F#4+A4+B4:2 r:6")
CHOPS = notes("r:2 E4+B4:1! E4+B4?' r:2 E4+B4:1!' r:2 E4+B4:1?' E4+B4! r:3 E4+B4:1! E4+B4?'")
ACID_LINE = notes(
    "E3:1! E3? E4 E3! G3? E3 D4! E3? E3 B3? E4! E3 G4! E3? D4 B3 |"
    "E3:1! E3? E4 E3! G3? E3 D4! E3? A3 Bb3? B3! E3 E4! D4? B3 G3"
)
DESCANT = notes(
    "B5:16 | C6:8 G5 | B5:16 | A5:8 G5:4 A5 | B5:16 | C6:8 E6 | E6:8 C6 | B5:8 A5:4 F#5"
)
HOME = notes("E4+G4+B4:16")
TURN_CHORDS = notes("E4+G4+C5:16 | D#4+F#4+B4")
VERSE_CHORDS = HOME * 4 + notes("E4+A4+C5:16 | -") + TURN_CHORDS


def peak(chords: Phrase) -> Parts:
    return themes.surge(SIREN, chords.folded("D5").broken("3023 0231"))


BREAKBEAT: Parts = {
    band.KICK: KICKS,
    band.HAT: hits("X.xo X.x. X.xo X... | X.xo X.x. Xo.. X.xo"),
    band.OPEN_HAT: hits(".... .... .... ..x. | .... .... ..x. ...."),
}
BONGOS: Parts = {
    band.HIGH_BONGO: hits("..Xo ..x. o.X. .xo. | ..Xo ..x. oxX. xo.."),
    band.LOW_BONGO: hits("x... .o.. ...x ...X | x... .o.. .... ..Xx"),
}
SHAKE: Parts = {band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo")}
VERSE: Parts = {
    **BREAKBEAT,
    **themes.opening_crash(8),
    band.BASS: RIFF.sequenced((0, 0, 5)) + TURNAROUND,
    band.SPY_GUITAR: GUITAR_TUNE,
}
CHORUS: Parts = {
    **themes.opening_crash(4),
    **SHAKE,
    band.KICK: KICKS,
    band.RIDE: hits("X.x. X.xo X.x. X.xo"),
    band.BASS: THEME_BASS,
    band.TRUMPETS: themes.SCOTT_THEME,
    band.STRINGS: themes.THEME_CHORDS,
}

INTRO: Parts = {
    **BREAKBEAT,
    **themes.opening_crash(4),
    **themes.snare_fill(4),
    band.BASS: RIFF,
    band.STABS: notes("G4+B4+E5:4!> r:12") + rest(3),
}
ANSWERED_VERSE: Parts = {
    **VERSE,
    **BONGOS,
    **themes.tom_fill(8),
    band.STABS: ANSWERS,
    band.ORGAN: ORGAN_COMP.sequenced((0, 0, 5)) + ORGAN_TURN,
}
# The beat drops out and Dr. X looks in; then the drums build back.
BREAK: Parts = {
    **BONGOS,
    **themes.opening_crash(8),
    band.KICK: hits("X... .... ..x. ....") * 6 + hits("X... X... X... X... | X.x. X.x. X... ...."),
    band.RIM: hits(".... .... X... ...o"),
    band.SNARE: rest(6) + hits("x.x. x.x. x.x. x.xx | xxxx xxxx XXXX X...").ramped(0.5, 1),
    band.BASS: notes("E2:10? E2:6?") * 6 + notes("C2:4 C2 C2 C2 | B1:2 B1 B1 B1 B1:4 r"),
    band.THEREMIN: themes.DR_X.shifted(12) * 2 + rest(4),
    band.HORNS: rest(4) + themes.DR_X.shifted(-12) + notes("G3+C4:16 | F#3+B3:12! r:4"),
    band.TREMOLO: notes("E4+G4:16 | - | E4+G4 | - | E5+G5 | - | E5+G5 | D#5+F#5").ramped(0.7, 1.2),
    band.RISER: rest(6) + themes.RISE,
}
DROP: Parts = {
    **BREAKBEAT,
    **SHAKE,
    **themes.opening_crash(4),
    **themes.snare_fill(4),
    band.BASS: RIFF,
    band.ACID: (ACID_LINE * 4).ramped(0.75, 1.05),
    band.STABS: SHOUT,
    band.CHOP_GUITAR: rest(4) + CHOPS * 4,
    band.ORGAN: rest(4) + ORGAN_COMP * 2,
}
LAST_CHORUS: Parts = {
    **CHORUS,
    **BONGOS,
    **themes.snare_fill(8),
    band.VIOLINS: DESCANT,
    band.CHOP_GUITAR: CHOPS.sequenced((0, 0, 0, 5, 0, 0, 5)) + rest(1),
}
TAG: Parts = {
    **BREAKBEAT,
    **themes.opening_crash(4),
    **themes.tom_fill(4),
    band.BASS: RIFF + TURNAROUND,
    band.SPY_GUITAR: themes.SCOTT.shifted(-12) + notes("G3:3! E3 C4:10 | B3:3! A3 F#3:6> r:4"),
    band.ORGAN: ORGAN_COMP + ORGAN_TURN,
    band.RISER: rest(2) + themes.RISE,
}

PIECE = Piece(
    tempo=128,
    scale=themes.E_MINOR,
    seconds=(75, 180),
    swing=0.08,
    calmest=Intensity.WALKING,
    sting=themes.sting(band.TRUMPETS, "E4 B4 A4 D5 E5", "E4+G4+B4"),
    sections=(
        Section("intro", 4, {**INTRO, **peak(HOME)}),
        Section("A", 8, {**VERSE, **themes.snare_fill(8), **peak(VERSE_CHORDS)}),
        Section("A with brass", 8, {**ANSWERED_VERSE, **peak(VERSE_CHORDS)}),
        Section("B: Scott", 8, {**CHORUS, **themes.tom_fill(8), **peak(themes.THEME_CHORDS)}),
        Section("break: Dr. X", 8, {**BREAK, **peak(HOME * 6 + TURN_CHORDS)}),
        Section("drop", 8, {**DROP, **peak(HOME)}),
        Section("B with violins", 8, {**LAST_CHORUS, **peak(themes.THEME_CHORDS)}),
        Section("tag", 4, {**TAG, **peak(HOME * 2 + TURN_CHORDS)}),
    ),
)
