"""The title screen: Scott's theme at a swagger, with Dr. X's shadow passing over it."""

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes, rest
from tools.audio.studio.score import Parts, Piece, Section

KICKS = hits("X... ...x X.x. ....")
STRUT = notes("E2:6! r:1 E2:1 E2:2! B2! r:1 E3' B2:2")
THEME_BASS = STRUT.sequenced(themes.THEME_ROOTS)
BRIDGE_BASS = STRUT.sequenced((-4, -2, 3, 0, -4, -2, -5, -5))
BRIDGE_CHORDS = notes(
    "G3+C4+E4:16 | F#3+A3+D4 | G3+B3+D4 | G3+B3+E4 | G3+C4+E4 | A3+D4+F#4 | F#3+B3+E4 | F#3+B3+D#4"
)
BRIDGE_TUNE = notes(
    "G4:6 A4:2 B4:3 C5 E5:2! | -:4 D5 A4:8 | B4:6 C5:2 D5:3 G5! F#5:2 | E5:12 r:4 |"
    "G4:6 A4:2 B4:3 C5 E5:2! | -:4 F#5 A5:8! | F#5:6 E5:2 B4:8 | D#5:8 F#5:6 r:2"
)
BRIDGE_SPARKLE = notes(
    "r:16 | r:8 D6:2 A5 F#5 A5 | r:16 | r:4 B5:2 E6 G6 E6 B5 G5 |"
    "r:16 | r:8 D6:2 F#6 D6 A5 | r:8 B5:2 E6 F#6 E6 | r:8 B5:2 D#6 F#6 B6"
)

GROOVE: Parts = {
    band.KICK: KICKS,
    band.HAT: hits("X.xo X.xo X.xo X..."),
    band.OPEN_HAT: hits(".... .... .... ..x."),
}

# The first half of the motif, twice, with the whole band on its accents.
FANFARE: Parts = {
    **themes.opening_crash(2),
    band.TRUMPETS: notes(
        "E4:2!' E4' B4:3! A4 B4:2 D5 E5! | -:12> r:4 |G4:2!' G4' C5:3! B4 C5:2 E5 F#5! | -:12> r:4"
    ),
    band.STRINGS: notes("G3+B3+E4:16 | - | G3+C4+E4:14 A3+B3+D#4:2 | -:16"),
    band.BASS: notes(
        "E2:2! E2 E2:10! E2:2! | -:8 E2:2 G2 A2 B2 | C2:2! C2 C2:10! B1:2! | -:8 B1:2 B1 D#2 F#2"
    ),
    band.KICK: hits("X.x. X... .... ..X. | .... .... X.x. x.x."),
    band.TIMPANI: notes(
        "E2:2! E2 E2:10! E2:2! | r:16 | C3:2! C3 C3:10! B2:2! | r:8 B2:1? B2? B2? B2 B2 B2 B2! B2!"
    ),
    band.SNARE: hits(".... X... .... ..X. | .... .... ooxo xxXX"),
    band.RIDE: hits("x.o. x.o. x.o. x.o."),
}
VERSE: Parts = {
    **GROOVE,
    **themes.opening_crash(8),
    **themes.snare_fill(8),
    band.BASS: THEME_BASS,
    band.SPY_GUITAR: themes.SCOTT_THEME.shifted(-12),
    band.ORGAN: themes.THEME_CHORDS.shifted(12),
}
BRIDGE: Parts = {
    **themes.opening_crash(8),
    **themes.tom_fill(8),
    band.KICK: KICKS,
    band.RIDE: hits("X.x. X.xo X.x. X.xo"),
    band.BASS: BRIDGE_BASS,
    band.STRINGS: BRIDGE_CHORDS,
    band.VIOLINS: BRIDGE_TUNE,
    band.HORNS: BRIDGE_TUNE.shifted(-12),
    band.VIBES: BRIDGE_SPARKLE,
}
SHADOW: Parts = {
    band.KICK: hits("X..x .... .... ...."),
    band.RIM: hits(".... .... X... ..o."),
    band.SNARE: rest(3) + hits("o.o. oooo xxxx XXXX"),
    band.BASS: notes("E2:3 E2:13?"),
    band.THEREMIN: themes.DR_X.shifted(12),
    band.HORNS: rest(2) + themes.DR_X.shifted(-12),
    band.TREMOLO: notes("E4+G4:16 | -"),
    band.RISER: rest(2) + themes.RISE,
}
CHORUS: Parts = {
    **GROOVE,
    **themes.opening_crash(4),
    **themes.tom_fill(8),
    band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo"),
    band.BASS: THEME_BASS,
    band.TRUMPETS: themes.SCOTT_THEME,
    band.VIOLINS: themes.SCOTT_THEME.shifted(12).ramped(0.8, 0.9),
    band.STRINGS: themes.THEME_CHORDS,
}

PIECE = Piece(
    tempo=112,
    scale=themes.E_MINOR,
    seconds=(45, 120),
    swing=0.12,
    hall=2,
    sections=(
        Section("fanfare", 4, FANFARE),
        Section("A: guitar", 8, VERSE),
        Section("B", 8, BRIDGE),
        Section("Dr. X", 4, SHADOW),
        Section("A: brass", 8, CHORUS),
    ),
)
