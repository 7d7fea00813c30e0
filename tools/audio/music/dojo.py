"""The dojo: a head-nodding beat in A minor pentatonic, for koto and bamboo flute."""

from dataclasses import replace

from tools.audio import band
from tools.audio.studio.notation import Phrase, hits, notes
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

UPRIGHT = band.bass_guitar("upright bass", Patch(32), -21)
KOTO = Instrument("koto", (Layer(Patch(107), pan=-0.3),), -22, reverb=0.35, echo=0.25)
BAMBOO = Instrument("shakuhachi", (Layer(Patch(77, lag=0.03), pan=0.2),), -22, reverb=0.5)
KEYS = Instrument("electric piano", (Layer(Patch(4), pan=0.4),), -26, reverb=0.35)
RIPPLES = replace(KOTO, name="koto ripples", loudness=-27)

CHORDS = notes("A3+C4+E4+G4:16 | F3+A3+C4+E4 | D3+F3+A3+C4 | E3+G3+B3+D4")
BASS = notes("A1:3! r:3 A1:2? r:2 E2:2 A2:2? r:2").sequenced((0, -4, 5, 7))
KATA = notes(
    "A4:2! A4 E5:3! D5:1 E5:2 G5 A5:4! | r:2 G5 E5 D5 E5:4 C5:2 D5 |"
    "A4:2! A4 D5:3! C5:1 D5:2 E5 G5:4! | E5:2 D5 B4 G4 E4:4 r"
)
BREATH = notes("E5:6 G5:2 A5:8 | C6:4 A5:2 G5 E5:6 r:2 | D5:6 E5:2 A5:4 G5:2 E5 | D5:4 B4 E5:6 r:2")


def sparring(hats: Phrase) -> Parts:
    return {
        UPRIGHT: BASS,
        KEYS: CHORDS.strummed(hits("x... ..x. .... ....")),
        band.KICK: hits("X... ..x. ..X. ...."),
        band.SNARE: hits(".... X... .... X..o"),
        band.SHAKER: hats,
    }


STEADY, BUSY = hits("x.x. x.xo x.x. x.xo"), hits("xoxo xoxo xoxo xoxx")
BONGOS: Parts = {
    band.HIGH_BONGO: hits("..x. ...x .x.. ..x."),
    band.LOW_BONGO: hits("x... .x.. ...x ...."),
}
BOW: Parts = {
    UPRIGHT: BASS,
    KEYS: CHORDS,
    BAMBOO: BREATH,
    band.RIM: hits(".... x... .... x..."),
    band.SHAKER: STEADY,
}

PIECE = Piece(
    tempo=96,
    scale="A B C D E F G",
    seconds=(30, 50),
    swing=0.18,
    sections=(
        Section("kata", 4, {**sparring(STEADY), KOTO: KATA}),
        Section("again", 4, {**sparring(BUSY), **BONGOS, KOTO: KATA, BAMBOO: KATA.shifted(12)}),
        Section("breath", 4, BOW),
        Section(
            "sparring",
            4,
            {**sparring(BUSY), BAMBOO: BREATH, RIPPLES: CHORDS.shifted(12).broken("0123 2312", 2)},
        ),
    ),
)
