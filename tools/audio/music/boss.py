"""A boss: galloping guitars in C Phrygian, where Dr. X's motif and Scott's trade blows."""

from dataclasses import replace

from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Layer, Parts, Patch, Piece, Section

SHRED = band.peak_lead("shred", Layer(Patch(30, lag=0.01), pan=0.3), Layer(voices.sparkle, -3))
THEREMIN = replace(band.THEREMIN, loudness=-21)


def peak(chords: Phrase) -> Parts:
    return themes.surge(SHRED, chords.folded("C5").broken("3103 1021"))


def low_end(bass: Phrase) -> Parts:
    return {band.BASS: bass, band.HEAVY_GUITARS: themes.power_chords(bass)}


DR_X = themes.DR_X.shifted(8)
GALLOP = notes("C2:2! C2:1 C2 C2:2! C2:1 C2 C2:2! C2:1 C2 C2:2! C2:1 C2")
RIFF = notes(
    "C2:2! C2:1 C2 C2:2! C2:1 C2 Db2:2! C2:1 C2 Eb2:2! Db2 |"
    "C2:2! C2:1 C2 C2:2! C2:1 C2 Gb2:3! F2! Db2:2!"
)
# Semitones from C, a bar each: Cm Ab Fm Db, Cm Ab Bbm Db.
DUEL_ROOTS = (0, 8, 5, 1, 0, 8, -2, 1)
DUEL_CHORDS = notes(
    "G3+C4+Eb4:16 | Ab3+C4+Eb4 | Ab3+C4+F4 | Ab3+Db4+F4 |"
    "G3+C4+Eb4 | Ab3+C4+Eb4 | Bb3+Db4+F4 | Ab3+Db4+F4"
)
MENACE = DR_X + notes(
    "C5:3! Eb5 Db5:2 G5:4! Ab5 | G5:6! F5:2 Eb5:4 Db5 |"
    "F5:3! Ab5 Gb5:2 C6:4! Bb5 | -:8 Ab5:3 Gb5 F5:2 |"
    "G5:6! Eb5:2 C5:4 Eb5 | Db5:4! Bb4 C5:6!> r:2"
)
DEFIANCE = notes(
    "C4:2!' C4' G4:3! F4 G4:2 Bb4 C5! | -:8 Eb5:4! C5 | Ab4:6! G4:2 F4:4 C5! | Db5:8! C5:4 Ab4 |"
    "C4:2!' C4' G4:3! F4 G4:2 Bb4 Eb5! | -:8 C5:4 Eb5 | F5:6! Db5:2 Bb4:4 Db5 | F5:8! Ab5:6!> r:2"
)
HOME = notes("C4+G4:16")
THREAT_CHORDS = (HOME * 2).sequenced((0, 0, 5, 0))
GLOAT_CHORDS = notes("C4+G4:16 | - | C4+F4 | - | C4+G4 | - | Db4+Ab4 | -")
JABS = notes("G4+C5+Eb5:2!' r:14 | r:8 Gb4+Db5:3! F4+C5! Ab4+Db5:2!")
WHIRL = notes("C5:1! G4 Eb5 G4 Db5! G4 C5 G4 G5! G4 F5 G4 Eb5! G4 Db5 G4")

DRIVE: Parts = {
    band.KICK: hits("X.xx ..xx X.xx ..x. | X.xx ..xx X..X ..X."),
    band.HAT: hits("X.x. X.x. X.x. X.x."),
    band.SNARE: hits(".... X... .... X...") * 7 + hits(".... X... XxXx XxXX"),
    **themes.opening_crash(4),
}
DOUBLE_TIME: Parts = {
    band.KICK: hits("X... X... X... X..x"),
    band.SNARE: hits("..X. ..X. ..X. ..X.") * 7 + hits("..X. ..X. .... ...."),
    band.HIGH_TOM: rest(7) + hits(".... .... XxXx ...."),
    band.LOW_TOM: rest(7) + hits(".... .... .... XxXx"),
    band.RIDE: hits("X.x. X.x. X.x. X.x."),
    **themes.opening_crash(2),
}
ONSLAUGHT: Parts = {**DRIVE, **low_end(RIFF), **peak(HOME), band.STABS: JABS}
THREAT: Parts = {
    **DRIVE,
    **low_end(RIFF.sequenced((0, 0, 5, 0))),
    **peak(THREAT_CHORDS),
    THEREMIN: MENACE,
    band.HORNS: MENACE.shifted(-12),
}
DUEL: Parts = {
    **DOUBLE_TIME,
    **low_end(GALLOP.sequenced(DUEL_ROOTS)),
    **peak(DUEL_CHORDS),
    band.TRUMPETS: DEFIANCE,
    band.STRINGS: DUEL_CHORDS,
}
# Half time: the organ has the floor, until the drums gather again.
GLOAT: Parts = {
    **themes.opening_crash(8),
    band.KICK: hits("X... .... .... ..x.") * 6 + hits("X... X... X... X...") * 2,
    band.SNARE: hits(".... .... X... ....") * 6
    + hits("x.x. x.x. x.x. x.x. | xxxx xxxx XXXX XXXX").ramped(0.5, 1),
    band.TIMPANI: notes("C3:12! C3:2 C3").sequenced((0, 0, -7, -7, 0, 0, 1, 1)),
    band.BASS: notes("C2:16 | - | F2 | - | C2 | - | Db2 | Db2:4! Db2 Db2 Db2"),
    band.PIPES: DR_X.sequenced((0, 5, 0)) + notes("Db5+F5+Ab5:16 | Db5+F5+Bb5"),
    band.TREMOLO: GLOAT_CHORDS,
    **peak(GLOAT_CHORDS),
    band.RISER: rest(6) + themes.RISE,
}
FRENZY: Parts = {**ONSLAUGHT, band.ACID: WHIRL.shifted(-12), band.PIPES: DR_X.shifted(12) + rest(2)}
LAST_DUEL: Parts = {
    **DUEL,
    band.PIPES: DUEL_CHORDS.shifted(12),
    band.VIOLINS: notes("G5:16 | Ab5:8 C6 | C6:16 | Db6:8 F6 | Eb6:16 | C6:8 Eb6 | F6:16 | Db6"),
}

PIECE = Piece(
    tempo=168,
    scale="C Db Eb F G Ab Bb",
    seconds=(75, 120),
    hall=1.3,
    trim=-0.5,
    sting=themes.sting(band.TRUMPETS, "C4 G4 F4 Bb4 C5", "C4+G4+C5"),
    sections=(
        Section("riff", 8, ONSLAUGHT),
        Section("A: Dr. X", 8, THREAT),
        Section("B: Scott", 8, DUEL),
        Section("half time", 8, GLOAT),
        Section("A with organ", 8, {**THREAT, band.PIPES: MENACE, band.OPEN_HAT: hits("..x." * 4)}),
        Section("B with violins", 8, LAST_DUEL),
        Section("frenzy", 8, FRENZY),
    ),
)
