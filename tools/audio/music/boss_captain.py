"""Captain Torrent: a swashbuckler in D minor, for horns, cannon and a flood of strings."""

from dataclasses import replace

from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

BASS = band.bass_guitar("bass", Patch(34, lag=0.024))
HORNS = replace(band.HORNS, loudness=-20)
TORRENT = replace(band.VIOLINS, name="torrent", loudness=-25, reverb=0.25)
CANNON = Instrument(
    "cannon", (Layer(voices.thunder),), -25, band=(45, 4000), reverb=0.4, pitched=False
)
FIFES = band.peak_lead("fifes", Layer(Patch(72, lag=0.01), pan=0.4), Layer(voices.sparkle, -3))

SWELL = notes("D2:3! D2:1 A2:2 D2 D2:3! D2:1 A2:2! D3'")
ROOTS = (0, -5, 0, -2, 3, -7, -5, -5)  # Dm A Dm C, F Gm A.
CHORDS = notes(
    "A3+D4+F4:16 | A3+C#4+E4 | A3+D4+F4 | G3+C4+E4 | A3+C4+F4 | Bb3+D4+G4 | A3+C#4+E4 | -"
)
THEME = notes(
    "D4:2! r:1 D4 A4:4! F4:3 A4:1 D5:4! | C#5:3! A4:1 E4:4 G4:3! F4:1 E4:4 |"
    "D4:2! r:1 D4 A4:4! F4:3 A4:1 F5:4! | E5:3! C5:1 G4:4 E5:6!> r:2 |"
    "F5:3! E5:1 F5:2 C5 A4:4 C5 | D5:3! C5:1 D5:2 Bb4 G4:4 Bb4 |"
    "A4:2 C#5 E5 G5 F5:3! E5:1 D5:2 E5 | A4:8! r"
)
BATTLE_ROOTS = (0, -4, -7, -5)  # Dm Bb Gm A.
BATTLE_CHORDS = notes("A3+D4+F4:16 | Bb3+D4+F4 | Bb3+D4+G4 | A3+C#4+E4")
ALONE = notes(
    "D4:3 D4:1 A4:4 F4:3 A4:1 D5:4 | F5:6 D5:2 Bb4:8 | G4:3 G4:1 D5:4 Bb4:3 D5:1 G5:4 | E5:12 r:4"
)


def peak(chords: Phrase) -> Parts:
    return themes.surge(FIFES, chords.folded("G5").broken("3231 2101"))


def under_sail(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    return {
        **themes.opening_crash(4),
        **themes.tumble(hits("..oo X.oo ..oo X.xo"), len(roots)),
        **themes.rhythm_section(BASS, SWELL.sequenced(roots)),
        **peak(chords),
        band.TAMBOURINE: hits("X.xo X.xo X.xo X.xo"),
        TORRENT: chords.shifted(12).broken("5432 4321 3210 1234"),
    }


BROADSIDE: Parts = {
    **under_sail(BATTLE_CHORDS, BATTLE_ROOTS),
    CANNON: notes("C3:16! | r:8 D3:8!"),
    band.CREW: BATTLE_CHORDS.folded("D3").strummed(notes("C4:3! C4:1 C4:4! r:4 C4:4!")),
}
# Becalmed, he takes up the accordion.
BECALMED: Parts = {
    **themes.rhythm_section(BASS, notes("D2:12! A2:4?").sequenced(BATTLE_ROOTS)),
    **peak(BATTLE_CHORDS),
    band.ACCORDION: ALONE,
    band.TREMOLO: BATTLE_CHORDS,
    band.SNARE: rest(2) + themes.ROLL,
    band.RISER: rest(2) + themes.RISE,
}
NO_QUARTER: Parts = {
    **under_sail(CHORDS, ROOTS),
    band.TRUMPETS: THEME,
    band.ACCORDION: THEME.shifted(12).ramped(0.7, 0.7),
    band.CREW: CHORDS.folded("D3").strummed(notes("C4:6! r:2 C4:6 r:2")),
    CANNON: rest(7) + notes("r:8 D3:8!"),
}

PIECE = Piece(
    tempo=142,
    scale="D E F G A Bb C",
    seconds=(40, 90),
    swing=0.2,
    hall=1.9,
    trim=-0.5,
    sting=themes.sting(band.TRUMPETS, "D4 A4 F4 A4 D5", "D4+F4+A4"),
    sections=(
        Section("broadside", 4, BROADSIDE),
        Section("theme", 8, {**under_sail(CHORDS, ROOTS), HORNS: THEME}),
        Section("becalmed", 4, BECALMED),
        Section("no quarter", 8, NO_QUARTER),
    ),
)
