"""The ending and the credits: Scott's tune as a slow anthem in Ab major, and a song for home."""

from dataclasses import replace

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

BASS = band.bass_guitar("fretless bass", Patch(35), -22)
HORNS = replace(band.HORNS, loudness=-20.5)
GUITAR = Instrument("nylon guitar", (Layer(Patch(24), pan=-0.55),), -26, reverb=0.3)
CELESTA = Instrument("celesta", (Layer(Patch(8), pan=0.15),), -22, reverb=0.5, echo=0.3)
HARP = Instrument("harp", (Layer(Patch(46), pan=0.5),), -26, reverb=0.45)

AMBLE = notes("Ab2:6! Ab2:1? Ab2! Ab2:4! Eb2:2 Ab2")
ANTHEM_TUNE = themes.SCOTT_IN_MAJOR.shifted(4) + notes(
    "F5:3! Ab5 Bb5:2 C6:3! Bb5 Ab5:2 | Bb5:3! G5 Eb5:2 Bb5:8!"
)
ANTHEM_CHORDS = themes.MAJOR_CHORDS.shifted(4) + notes("Db4+F4+Ab4:16 | Bb3+Eb4+G4")
ANTHEM_BASS = AMBLE.sequenced((0, -7, -3, -5, 0, -7, -10, -5))  # Ab Db Fm Eb, Ab Db Bbm7 Eb.
SONG_BASS = AMBLE.sequenced((0, -8, -7, -5, -3, -7, -10, -5))  # Ab Cm Db Eb, Fm Db Bbm Eb.
SONG_CHORDS = notes(
    "Ab3+C4+Eb4:16 | G3+C4+Eb4 | Ab3+Db4+F4 | G3+Bb3+Eb4 |"
    "Ab3+C4+F4 | Ab3+Db4+F4 | Bb3+Db4+F4 | Ab3+Bb3+Eb4:8 G3+Bb3+Eb4"
)
SONG_TUNE = notes(
    "r:2 C5 Eb5 Ab5:6! G5:2 Ab5 | G5:6! Eb5:2 C5:6 r:2 |"
    "r:2 Db5 F5 Ab5:6! Bb5:2 Ab5 | G5:3! F5:1 Eb5:10 r:2 |"
    "r:2 F5 Ab5 C6:6! Bb5:2 C6 | Db6:4! C6:2 Ab5 F5:6 r:2 |"
    "F5:3 Ab5 Bb5:2 Db6:3! C6 Ab5:2 | Bb5:14! r:2"
)
# Dr. X's zigzag with its teeth drawn: in the major, it slips onto the fourth and comes to rest.
DR_X_TAMED = notes(
    "Ab5:3! C6 Bb5:2 Eb6:4! Db6 | -:8 C6:3 Bb5 Ab5:2 | F5:3! Ab5 G5:2 C6:4! Bb5 | -:12 r:4"
)
LULLABY_CHORDS = notes("Ab3+C4+Eb4:16 | Ab3+Db4+F4 | Ab3+C4+F4 | G3+Bb3+Eb4")

ANTHEM: Parts = {
    **themes.opening_crash(8),
    **themes.tumble(hits(".... X... ...o X..."), 8),
    **themes.rhythm_section(BASS, ANTHEM_BASS),
    band.HAT: hits("X.xo X.x. X.xo X.xo"),
    band.PIANO: ANTHEM_CHORDS.strummed(notes("C4:4! C4:3 C4:3 C4:2? C4:4")),
    HORNS: ANTHEM_TUNE.shifted(-12),
    band.VIOLINS: ANTHEM_TUNE,
    band.TIMPANI: notes("Ab2:16!") + rest(6) + notes("r:8 Eb3:1? Eb3? Eb3? Eb3 Eb3 Eb3 Eb3! Eb3!"),
}
SONG: Parts = {
    **themes.rhythm_section(BASS, SONG_BASS),
    band.RIM: hits(".... X... .... X...") * 7 + hits(".... X... .x.x X.x."),
    band.HAT: hits("x.oo x.o. x.oo x.oo"),
    GUITAR: SONG_CHORDS.broken("0123 2132", 2),
    band.STRINGS: rest(4) + notes("C4+Ab4:16 | Db4+Ab4 | F4+Bb4 | Eb4+Bb4"),
    band.PIANO: SONG_CHORDS.strummed(notes("C4:7? C4:9?")),
    band.FLUTE: SONG_TUNE,
}
LULLABY: Parts = {
    BASS: notes("Ab2:16 | Db2 | F2 | Eb2:8 Eb2:4 Eb2"),
    HARP: LULLABY_CHORDS.broken("0123 4321", 2),
    CELESTA: DR_X_TAMED,
    band.CHOIR: LULLABY_CHORDS.ramped(0.8, 1),
    band.SNARE: rest(3) + hits("o.o. oooo xxxx XXXX").ramped(0.6, 1),
}
FINALE: Parts = {
    **ANTHEM,
    **themes.opening_crash(4),
    HORNS: notes(
        "C4:8 Eb4 | F4:4 Ab4 F4:8 | F4 Ab4 | G4:4 Bb4:2 Ab4 G4:4 Eb4 |"
        "C4:8 Eb4 | F4:4 Ab4 F4:8 | Db4 F4 | G4:8 Eb4"
    ).ramped(0.8, 0.9),
    band.TRUMPETS: ANTHEM_TUNE,
    band.CHOIR: ANTHEM_CHORDS,
    band.BELLS: ANTHEM_TUNE.shifted(12),
    band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo"),
}

PIECE = Piece(
    tempo=84,
    scale="Ab Bb C Db Eb F G",
    seconds=(75, 120),
    swing=0.06,
    hall=2.3,
    sections=(
        Section("A: Scott", 8, ANTHEM),
        Section("B: home", 8, SONG),
        Section("lullaby: Dr. X", 4, LULLABY),
        Section("A with everyone", 8, FINALE),
    ),
)
