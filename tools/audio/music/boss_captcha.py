"""Captcha: a game show in Bb major, with a clock to think by and a buzzer for being wrong."""

from dataclasses import replace

from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

BASS = band.bass_guitar("bass", Patch(33))
CLOCK = Instrument("clock", (Layer(Patch(115), pan=0.5),), -27, pitched=False)
BUZZER = Instrument("buzzer", (Layer(voices.horn),), -22, drive=4, pitched=False)
PONDER = replace(band.MARIMBA, loudness=-22)
PRIZES = band.peak_lead("prizes", Layer(Patch(13), pan=-0.35), Layer(Patch(9), -4, pan=0.35))

BOUNCE = notes("Bb1:3! Bb1:1? F2:2 Bb2' Bb1:2! Bb1! F2 Bb2'")
SHOW_ROOTS = (0, -3, 2, 7, 0, 5, 2, 7)  # Bb G7 Cm F7, Bb Eb C7 F7.
SHOW_CHORDS = notes(
    "Bb3+D4+F4:16 | B3+D4+F4 | C4+Eb4+G4 | A3+Eb4+F4 |"
    "Bb3+D4+F4 | Bb3+Eb4+G4 | Bb3+E4+G4 | A3+Eb4+F4"
)
THEME = notes(
    "F4:2 Bb4 D5 F5:3! r:1 D5:2' F5:4! | G5:3! F5 D5:2 B4:4! r |"
    "G4:2 C5 Eb5 G5:3! r:1 Eb5:2' G5:4! | A5:3! G5 Eb5:2 C5:4! r |"
    "D5:2 F5 Bb5:4! A5:2 Bb5 F5:4 | G5:2' G5' Bb5:4! G5:2 Eb5 Bb4:4 |"
    "C5:2' E5' G5' Bb5:4! G5:2 E5:4 | F5:2!' r F5!' r A5:4!> r"
)
TITLE_CHORDS = notes("Bb3+D4+F4:16 | C4+Eb4+G4 | A3+D4+F4 | A3+Eb4+F4")
THINK_CHORDS = notes("Bb3+D4+G4:16 | Bb3+Eb4+G4 | C4+Eb4+G4 | A3+D4+F#4")
THINK_ROOTS = (-3, 5, 2, 4)  # Gm Eb Cm D.
# His theme, less sure of itself.
DOUBT = notes(
    "D4:2 G4 Bb4 D5:4 r:2 Bb4 D5 | Eb5:4 r G4:2 Bb4 Eb5:4 | C5:2 r Eb5 r G5 r Eb5 r | F#5:4 r:12"
)
WRONG = notes("r:8 C3+C#3:7! r:1")


def peak(chords: Phrase) -> Parts:
    return themes.surge(PRIZES, chords.folded("F5").broken("0123 0123"))


def house_band(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    return {
        **themes.opening_crash(4),
        **themes.snare_fill(4),
        **themes.rhythm_section(BASS, BOUNCE.sequenced(roots)),
        **peak(chords),
        band.RIDE: hits("X.xo X.xo X.xo X.xo"),
        band.HIGH_BONGO: hits("..xo ..X. .xo. X.xo"),
        band.ORGAN: chords.strummed(notes("C4:3! r C4:2' r C4:4 r:2")),
    }


TITLES: Parts = {
    **house_band(TITLE_CHORDS, (0, 2, 4, 7)),
    band.STABS: TITLE_CHORDS.shifted(12).strummed(notes("C4:1! C4 C4:2' r C4:6! r:4")),
    band.TIMPANI: notes("Bb2:12! F2:2 F2 | C3:16 | D3:12! A2:2 A2 | F2:2 F2 F2 F2 F2! F2! F2! F2!"),
    band.BELLS: notes("r:12 D6:2 Bb5 | r:12 Eb6:2 C6 | r:12 F6:2 D6 | r:12 A6:2 F6"),
}
SHOW: Parts = {
    **house_band(SHOW_CHORDS, SHOW_ROOTS),
    band.TRUMPETS: THEME,
    band.STABS: SHOW_CHORDS.shifted(12).strummed(notes("r:16 | r:12 C4:1! r C4:2!'")),
}
THINKING: Parts = {
    **peak(THINK_CHORDS),
    BASS: notes("Bb1:3 r:5 F2:3? r:5").sequenced(THINK_ROOTS),
    CLOCK: notes("G5:4 C5 G5 C5"),
    PONDER: DOUBT,
    band.PIZZICATO: THINK_CHORDS.strummed(hits(".... x... .... x...")),
    BUZZER: rest(3) + WRONG,
}
FORFEIT: Parts = {
    **house_band(THINK_CHORDS, THINK_ROOTS),
    band.HORNS: DOUBT.shifted(-12),
    band.MUTED_TRUMPET: DOUBT,
    band.TREMOLO: THINK_CHORDS.shifted(12),
    band.RISER: rest(2) + themes.RISE,
}

PIECE = Piece(
    tempo=164,
    scale="Bb C D Eb F G A",
    seconds=(40, 90),
    swing=0.12,
    trim=-0.5,
    sting=themes.sting(band.TRUMPETS, "F4 Bb4 D5 F5 Bb5", "Bb4+D5+F5+G5"),
    sections=(
        Section("titles", 4, TITLES),
        Section("theme", 8, SHOW),
        Section("thinking time", 4, THINKING),
        Section("forfeit", 4, FORFEIT),
        Section(
            "theme with bells",
            8,
            {**SHOW, band.BELLS: THEME.shifted(12), band.STRINGS: SHOW_CHORDS},
        ),
    ),
)
