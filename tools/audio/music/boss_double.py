"""The Double: Scott's theme on the left, and on the right a sound chip moving the other way."""

from dataclasses import replace

from tools.audio import band, themes, voices
from tools.audio.studio.notation import BAR, Phrase, hits, notes, rest
from tools.audio.studio.score import Layer, Parts, Patch, Piece, Section

SCOTT = replace(
    band.TRUMPETS,
    layers=(Layer(Patch(61), pan=-0.5), Layer(Patch(56), level=-2, pan=-0.5)),
    loudness=-20.5,
)
DOUBLE = replace(band.CHIP_LEAD, layers=(Layer(voices.pulse, pan=0.5),), loudness=-21, echo=0.15)
GUITARS = replace(band.HEAVY_GUITARS, loudness=-26)
SHARDS = band.peak_lead("shards", Layer(voices.supersaw))

CHASE = notes("E2:2! E2 E3' E2! r:1 E2 E2:2! B2 E3'")
HOME = notes("G3+B3+E4:16")
# Scott's rhythm, falling wherever he climbs, and bent to fit his chords.
CONTRARY = notes("B4:2!' B4' E4:3! F#4 E4:2 B3 G3! | -:6 r:2 B3 E4 G4 F#4")
CONTRARY_THEME = (
    CONTRARY
    + notes("B4:2!' B4' E4:3! F#4 E4:2 B3 G3! | -:4 A3:2 C#4 E4:6> r:2")
    + CONTRARY
    + notes("E4:3! G4 C5:2 A3:3! B3 E4:2 | F#4:3! B3 A3:8!> r:2")
)
JABS = notes("E4:2!' E4' B4:4! r:8")
MOCKERY = notes("r:8 B5:1! B5 B5 B5 E5:4! | r:8 B5:1! B5 E5 E5 B4! B4 E4 E4")


def peak(chords: Phrase) -> Parts:
    return themes.surge(SHARDS, chords.folded("G5").broken("0123 3210"))


def duel(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    line = CHASE.sequenced(roots)
    return {
        **themes.opening_crash(4),
        **themes.tumble(hits(".... X..o .o.. X..o"), len(roots)),
        **themes.rhythm_section(band.BASS, line),
        **peak(chords),
        GUITARS: themes.power_chords(line),
        band.HAT: hits("X.xo X.x. Xox. X.xo"),
    }


FACE_OFF: Parts = {
    **duel(HOME, (0,) * 4),
    SCOTT: themes.SCOTT + rest(2),
    DOUBLE: rest(2) + CONTRARY.shifted(12),
}
ROUND: Parts = duel(themes.THEME_CHORDS, themes.THEME_ROOTS)
MIRROR: Parts = {**ROUND, SCOTT: themes.SCOTT_THEME, DOUBLE: CONTRARY_THEME}
# Whatever Scott starts, the copy finishes.
COPYING: Parts = {
    **themes.rhythm_section(band.BASS, notes("E2:8! r")),
    **peak(HOME),
    SCOTT: JABS,
    DOUBLE: MOCKERY,
    band.GLITCH: notes("r:14 C6:2 | r:4 G5:3 r:9"),
    band.TREMOLO: HOME,
    band.SNARE: rest(2) + themes.ROLL,
    band.RISER: rest(2) + themes.RISE,
}
STOLEN: Parts = {
    **ROUND,
    DOUBLE: themes.SCOTT_THEME.shifted(12),
    SCOTT: CONTRARY_THEME,
    band.CHOIR: themes.THEME_CHORDS,
    band.RIDE: hits("X.x. X.x. X.x. X.x."),
}
CLINCH: Parts = {
    **duel(notes("G3+B3+E4:16 | G3+C4+E4"), (0, -4, 0, -4)),
    SCOTT: themes.SCOTT,
    DOUBLE: themes.SCOTT.shifted(12).lagging(BAR // 2),
}

PIECE = Piece(
    tempo=166,
    scale=themes.E_MINOR,
    seconds=(40, 90),
    trim=-0.5,
    sting=themes.sting(band.TRUMPETS, "E4 B4 A4 D5 E5", "E4+G4+B4"),
    sections=(
        Section("face-off", 4, FACE_OFF),
        Section("mirror", 8, MIRROR),
        Section("copying", 4, COPYING),
        Section("stolen", 8, STOLEN),
        Section("clinch", 4, CLINCH),
    ),
)
