"""The Mall: lift music in F major that turns into city pop once the drummer joins in."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

SLAP = band.bass_guitar("slap bass", Patch(37))
KEYS = Instrument("electric piano", (Layer(Patch(5), pan=0.45),), -25, band=(180, 9000), reverb=0.3)
MUZAK = Instrument(
    "flute and vibes",
    (Layer(Patch(73, lag=0.02), pan=-0.15), Layer(Patch(11), level=-2, pan=0.25)),
    loudness=-20.5,
    reverb=0.4,
    echo=0.15,
)
SINGER = Instrument(
    "sax and synth",
    (Layer(Patch(65), shift=-12, pan=-0.2), Layer(Patch(62), level=-2, pan=0.2)),
    loudness=-19.5,
    reverb=0.35,
    echo=0.2,
)
NYLON = Instrument("nylon guitar", (Layer(Patch(24), pan=-0.5),), -24, reverb=0.25)
CUTTING = band.in_fights(replace(band.CHOP_GUITAR, echo=0))
TANNOY = replace(band.VIBES, name="tannoy", loudness=-22, band=(500, 3500), drive=2, reverb=0.7)
TILLS = band.peak_lead("tills", Layer(Patch(8), pan=0.4), Layer(voices.sparkle, pan=-0.3))

STRUT = notes("F2:3! F2:1? F3:1' r F2:2! r:1 F2? C3:2! F3:1' r C3 F3'")
DISCO = notes("F2:2! F3' F2! F3:1' F3' F2:2! F3' F2:1! C3 F3:2'")
AISLE_ROOTS = (0, -8, -10, -5, -8, -3, -10, -5)  # Fmaj7 Am7 Gm7 C9, Am7 Dm7 Gm7 C9.
AISLE_CHORDS = notes(
    "A3+C4+E4:16 | G3+C4+E4 | Bb3+D4+F4 | Bb3+D4+G4 | G3+C4+E4 | A3+C4+F4 | Bb3+D4+F4 | Bb3+D4+G4"
)
BROWSING = notes(
    "r:2 A4:2 C5 E5:4! D5:2 C5 A4 | C5:3! G4 A4:6 r:4 |"
    "r:2 Bb4:2 D5 F5:4! E5:2 D5 Bb4 | D5:3! A4 G4:6 r:4 |"
    "r:2 C5:2 E5 G5:4! F5:2 E5 C5 | E5:3! F5 A5:4! G5:2 F5 D5 |"
    "F5:3! D5 Bb4:2 A4:3 Bb4 D5:2 | C5:8! r"
)
ESCALATOR_ROOTS = (-7, -8, -3, 0)  # Bbmaj7 A7 Dm7 F7.
ESCALATOR_CHORDS = notes("A3+D4+F4:16 | G3+C#4+E4 | A3+C4+F4 | A3+C4+Eb4")
GOING_UP = notes(
    "D5:2' D5' r:1 F5:3! E5:2 D5 F5:4 | E5:2' E5' r:1 G5:3! F5:2 E5 C#5:4 |"
    "D5:3! F5 A5:6! G5:2 F5 | Eb5:3! F5 A5:2 C6:4!> r"
)
SALE_ROOTS = (-7, -5, -8, -3, -10, -5, 0, 0)  # Bbmaj7 C Am7 Dm7, Gm7 C Fmaj7 F7.
SALE_CHORDS = notes(
    "A3+D4+F4:16 | G3+C4+E4 | G3+C4+E4 | A3+C4+F4 | Bb3+D4+F4 | G3+C4+E4 | A3+C4+E4 | A3+C4+Eb4"
)
HOOK = notes(
    "A5:3! G5 F5:2 A5:2!' r:1 C6:3! A5:2 | G5:3! F5 E5:2 G5:4 r:2 C5:1 D5 |"
    "E5:3! G5 C6:2! A5:3 G5 E5:2 | F5:2 E5:1 D5:7!> r:2 D5:2 F5 |"
    "A5:3! G5 F5:2 A5:2!' r:1 D6:3! Bb5:2 | G5:3! A5 Bb5:2 C6:3! G5 E5:2 |"
    "F5:2 G5:1 A5:7! r:2 G5:2 F5 | Eb5:3! F5 C5:6> r:4"
)
DOOR_CHORDS = notes("A3+D4+F4:16 | G3+C4+E4 | Bb3+D4+F4 | Bb3+D4+G4")
SCOTT_CHORDS = themes.MAJOR_CHORDS.shifted(1) + notes("Bb3+D4+F4:16 | G3+C4+E4")
SCOTT_TUNE = themes.SCOTT_IN_MAJOR.shifted(1) + notes(
    "Bb4:3! A4 G4:2 D5:3! C5 Bb4:2 | C5:3! E5 G5:6!> r:4"
)
NOTICE_CHORDS = notes("A3+D4+F4:16 | - | - | G3+C4+E4")
PUNCHES = notes("C4:2!' r:1 C4:2!' r:1 C4:4! r:6 | r:16")


def peak(chords: Phrase) -> Parts:
    return themes.surge(TILLS, chords.folded("E5").broken("0123 2343"))


def shopping(chords: Phrase, roots: tuple[int, ...], bass: Phrase) -> Parts:
    """A piano that floats, a guitar that never stops cutting, and the kit."""
    return {
        **themes.opening_crash(len(roots)),
        **themes.tumble(hits(".... X... .... X..o"), len(roots)),
        **themes.rhythm_section(SLAP, bass.sequenced(roots)),
        **peak(chords),
        band.HAT: hits("Xoxo Xo.o Xoxo Xo.o"),
        band.OPEN_HAT: hits(".... ..x. .... ..x."),
        band.LOW_BONGO: hits("...x ..o. ...x ..xx"),
        KEYS: chords.strummed(notes("C4:6! C4:4 r:1 C4:3? C4:2'")),
        CUTTING: chords.shifted(12).strummed(hits("..Xo .oX. o.Xo .X.o")),
    }


DOORS: Parts = {
    **shopping(DOOR_CHORDS, (-7, -8, -10, -5), STRUT),
    band.STABS: DOOR_CHORDS.shifted(12).strummed(PUNCHES),
    MUZAK: notes("r:16 | r:4 C6:2 A5 G5 E5 C5:4 | r:16 | r:4 D6:2 Bb5 G5 F5 D5:4"),
}
SALE: Parts = {
    **shopping(SALE_CHORDS, SALE_ROOTS, DISCO),
    SINGER: HOOK,
    band.VIOLINS: notes("D6:16 | E6 | C6:8 E6 | F6:16 | D6 | E6:8 G6 | E6:16 | Eb6:8 C6"),
}
# Attention, shoppers: three chimes, a bossa nova, and Dr. X on the public address.
NOTICE: Parts = {
    **themes.rhythm_section(SLAP, notes("D2:6! A1:2? A1:6! D2:2?").sequenced((0, 0, 0, -2))),
    **peak(NOTICE_CHORDS),
    TANNOY: notes("D5:4 A5 F5:8") + rest(3),
    NYLON: NOTICE_CHORDS.strummed(notes("C4:3 C4 C4:4 C4:3 C4")),
    band.RIM: hits("x..x ..x. ..x. .x.."),
    band.THEREMIN: rest(1) + themes.DR_X.shifted(10) + rest(1),
    band.RISER: rest(2) + themes.RISE,
}
SPREE: Parts = {
    **shopping(SCOTT_CHORDS, (0, -7, -3, -5, 0, -7, -10, -5), DISCO),
    band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo"),
    band.LEAD_GUITAR: SCOTT_TUNE,
    band.STRINGS: SCOTT_CHORDS.folded("G5"),
}
CHECKOUT: Parts = {
    **shopping(notes("A3+C4+E4:16 | A3+C4+Eb4"), (0, 0), STRUT),
    SINGER: notes("A5:3! G5 F5:2 A5:2!' r:1 C6:5! | r:8 Eb5:2 F5 A5 C6"),
}

PIECE = Piece(
    tempo=120,
    scale="F G A Bb C D E",
    seconds=(75, 120),
    swing=0.06,
    hall=1.9,
    calmest=Intensity.WALKING,
    punch=2,
    sting=themes.sting(SINGER, "A5 G5 F5 A5 C6", "F4+A4+C5+E5"),
    sections=(
        Section("doors", 4, DOORS),
        Section("A: muzak", 8, {**shopping(AISLE_CHORDS, AISLE_ROOTS, STRUT), MUZAK: BROWSING}),
        Section(
            "escalator", 4, {**shopping(ESCALATOR_CHORDS, ESCALATOR_ROOTS, STRUT), SINGER: GOING_UP}
        ),
        Section("B: the sale", 8, SALE),
        Section("notice: Dr. X", 4, NOTICE),
        Section("C: Scott", 8, SPREE),
        Section("checkout", 2, CHECKOUT),
    ),
)
