"""Roadworks: industrial funk in G Dorian, with anvils for cowbells, in the rain."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

SLAP = band.bass_guitar("slap bass", Patch(36))
CLAVINET = Instrument(
    "clavinet", (Layer(Patch(7), pan=-0.6),), -26, band=(250, 7000), drive=2, echo=0.15
)
SAXES = Instrument(
    "saxes",
    (Layer(Patch(65), pan=-0.2), Layer(Patch(66), level=-2, shift=-12, pan=0.35)),
    loudness=-20,
    drive=1.3,
    reverb=0.25,
)
ANVILS = Instrument("anvils", (Layer(voices.anvil, pan=0.6),), -29, reverb=0.35, pitched=False)
GIRDER = Instrument(
    "girder", (Layer(voices.anvil, pan=-0.3),), -27, drive=5, reverb=0.4, pitched=False
)
ORGAN_SOLO = replace(band.ORGAN, name="organ solo", layers=(Layer(Patch(18)),), loudness=-21)
PIPEWORK = band.peak_lead("steel drums", Layer(Patch(114), pan=0.35), Layer(voices.acid, level=-3))

RIFF = notes(
    "G1:2! r:1 G2:1' r:2 G1:1! G1? r:2 Bb1:2! C2:1 r D2 F2 |"
    "G1:2! r:1 G2:1' r:2 F2:1! G2? r:1 D2:2! r:1 C2:1! Bb1 A1 Bb1"
)
RIFF_ON_C = notes(
    "C2:2! r:1 C3:1' r:2 C2:1! C2? r:2 E2:2! F2:1 r G2 Bb2 |"
    "C2:2! r:1 C3:1' r:2 Bb2:1! C3? r:1 G2:2! r:1 E2:1! D2 C2 A1"
)
TURN = notes(
    "Bb1:3! Bb2' Bb1:2? C2:3! C3' C2:2? | D2:2! r:1 D2:2! r:1 C2:1 D2:3! r:2 D3:1 C3 A2 F2"
)
STRUT = notes("G1:3! G1:1? G2:2' G1:1! r r G1? D2:2! G2:1 r D2 G2'")
VERSE_CHORDS = notes(
    "Bb3+D4+F4:16 | - | - | - | Bb3+D4+E4 | - | Bb3+D4+F4:8 C4+E4+G4 | C4+D4+A4:16"
)
CLUCK = hits("..Xo .xo. X.ox .oX. | ..Xo .xo. .Xo. xo.x")
HOOK = notes(
    "r:2 D4:1 F4 G4:2!' r:1 Bb4:2! G4:1 r F4 G4:2!' r | Db5:1! C5:2 Bb4:1 C5:2' Bb4:1 G4:3!> r:6 |"
    "r:2 D4:1 F4 G4:2!' r:1 Bb4:2! G4:1 r F4 G4:2!' r | D5:2!' F5:1 D5 r C5:2 D5:5!> r:4 |"
    "r:2 G4:1 Bb4 C5:2!' r:1 E5:2! C5:1 r Bb4 C5:2!' r | F5:1! E5:2 D5:1 E5:2' D5:1 C5:3!> r:6 |"
    "F5:3! D5 Bb4:2 G5:3! E5 C5:2 | D5:2!' r:1 D5:2!' r:1 C5:1 D5:5!> r:4"
)
ANSWERS = rest(1) + notes("r:12 Bb4+D5+G5:1! r:1 Bb4+D5+G5:2!'")
CLOCKING_IN = notes("Bb4+D5+G5:6!> r:4 Bb4+D5+F5:2!' r:4") + ANSWERS + rest(1)
BRIDGE_ROOTS = (0, 3, 10, 5, 0, 3, 2, 7)  # Gm Bb F C, Gm Bb Am D.
BRIDGE_CHORDS = notes(
    "G3+Bb3+D4:16 | F3+Bb3+D4 | F3+A3+C4 | G3+C4+E4 | G3+Bb3+D4 | F3+Bb3+D4 | A3+C4+E4 | A3+D4+F#4"
)
SCOTT = themes.SCOTT.shifted(3)
BRIDGE_TUNE = (
    SCOTT
    + notes("A4:3! C5 F5:2 E5:3! C5 A4:2 | G4:3 C5 E5:6!> r:4")
    + SCOTT
    + notes("E5:3! C5 A4:2 E5:3! G5 A5:2 | A5:3! F#5 D5:6!> r:4")
)
SOLO = notes(
    "r:2 D5:1 F5 G5+Bb5:3! F5:1 G5 r D5 Db5 C5 Bb4 G4:2 | Bb4:1 C5 r D5+F5:3! C5:1 Bb4 G4:4 r |"
    "G5:1! D5 F5 G5! D5 F5 Bb5! D5 F5 C6! D5 F5 D6:2! C6:1 Bb5 | G5+D6:8! F5:1 E5 D5 C5 Bb4 A4 G4:2"
)
HOME = notes("G3+Bb3+D4:16")


def peak(chords: Phrase) -> Parts:
    return themes.surge(PIPEWORK, chords.folded("C5").broken("3103 2032"))


WEATHER: Parts = {band.RAIN: notes("C4:16 | - | - | -")}
SITE: Parts = {
    **WEATHER,
    ANVILS: notes("r:2 D6:1 r:2 G5:1? r:2 D6:1 r:2 G5:1 r:2 G5:1? r"),
    GIRDER: rest(1) + notes("r:12 G3:4!"),
    band.STEAM: notes("r:14 C4:2 | r:16"),
    band.HAT: hits("Xoxo Xox. Xoxo Xo.o"),
    band.OPEN_HAT: hits(".... ...x .... ..x."),
}
GROOVE: Parts = {
    **SITE,
    **themes.opening_crash(4),
    **themes.snare_fill(4),
    **themes.rhythm_section(SLAP, RIFF),
    CLAVINET: notes("Bb3+D4+F4:16 | Bb3+D4+E4").strummed(CLUCK),
}
VERSE: Parts = {
    **SITE,
    **themes.opening_crash(8),
    **themes.tom_fill(8),
    **themes.rhythm_section(SLAP, RIFF * 2 + RIFF_ON_C + TURN),
    CLAVINET: VERSE_CHORDS.strummed(CLUCK),
    SAXES: HOOK,
}
BRIDGE: Parts = {
    **WEATHER,
    **themes.opening_crash(4),
    **themes.snare_fill(8),
    **themes.rhythm_section(SLAP, STRUT.sequenced(BRIDGE_ROOTS)),
    band.RIDE: hits("X.xo X.x. X.xo X.x."),
    GIRDER: notes("r:4 D4:4 r D4"),
    band.ORGAN: BRIDGE_CHORDS,
    band.LEAD_GUITAR: BRIDGE_TUNE,
}
# The band downs tools, and the machines carry on for Dr. X.
MACHINES: Parts = {
    **SITE,
    **themes.rhythm_section(SLAP, notes("G1:6! r:4 G1:2! r:4")),
    band.HAT: rest(1),
    GIRDER: notes("r:4 G3:4! r:4 G3:1 G3 G3 G3 | r:4 G3:4! G3:1 G3 G3 G3 G3 G3 G3! G3!"),
    band.SNARE: rest(2) + themes.ROLL,
    band.THEREMIN: themes.DR_X.shifted(3) + themes.DR_X.shifted(15),
    band.RISER: rest(2) + themes.RISE,
}
OVERTIME: Parts = {
    **VERSE,
    band.STABS: ANSWERS * 3
    + rest(1)
    + notes("A4+D5+G5:2!' r:1 A4+D5+G5:2!' r:2 A4+D5+F#5:5!> r:4"),
    band.ORGAN: VERSE_CHORDS.strummed(notes("C4:2! r:10 C4:3 r:1")),
    band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo"),
}

PIECE = Piece(
    tempo=104,
    scale="G A Bb C D E F",
    seconds=(75, 120),
    swing=0.17,
    hall=1.2,
    calmest=Intensity.WALKING,
    punch=1,
    sting=themes.sting(SAXES, "D4 F4 Bb4 F4 G4", "G4+Bb4+D5"),
    sections=(
        Section("groove", 4, {**GROOVE, band.STABS: CLOCKING_IN, **peak(HOME)}),
        Section("A", 8, {**VERSE, **peak(VERSE_CHORDS)}),
        Section("B: Scott", 8, {**BRIDGE, **peak(BRIDGE_CHORDS)}),
        Section("machines: Dr. X", 4, {**MACHINES, **peak(HOME)}),
        Section("organ", 4, {**GROOVE, ORGAN_SOLO: SOLO, **peak(HOME)}),
        Section("A with brass", 8, {**OVERTIME, **peak(VERSE_CHORDS)}),
    ),
)
