"""The Offices: a spy's shuffle on tiptoe, in F harmonic minor, with a storm at the windows."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

UPRIGHT = band.bass_guitar("upright bass", Patch(32))
KICK = replace(band.KICK, loudness=-23.5, band=(35, 1500))
BRUSH = band.in_fights(
    Instrument("brushes", (Layer(Patch(band.BRUSH_KIT, 39), pan=-0.15),), -25, pitched=False)
)
CLARINETS = Instrument(
    "clarinets",
    (Layer(Patch(71, lag=0.01), pan=-0.2), Layer(Patch(70), level=-3, shift=-12, pan=0.3)),
    loudness=-21,
    reverb=0.3,
)
XYLOPHONE = band.peak_lead("xylophone", Layer(Patch(13), pan=0.3), Layer(Patch(59), level=-2))
TYPEWRITER = Instrument(
    "typewriter", (Layer(voices.anvil, pan=0.65),), -35, drive=6, reverb=0.2, pitched=False
)
THUNDER = Instrument(
    "thunder",
    (Layer(voices.thunder, pan=-0.5), Layer(voices.thunder, shift=1, pan=0.5)),
    loudness=-25,
    band=(40, 4000),
    reverb=0.4,
    pitched=False,
)

CREEP = notes(
    "F2:2!' r:1 C2:1? F2:2' r:1 Ab2:1! r:2 G2:2!' E2' C2' |"
    "F2:2!' r:1 C2:1? F2:2' r:1 Db2:1! r:2 C2:2!' r:1 C2? Db2 E2"
)
VERSE_BASS = CREEP * 2 + notes(
    "Bb1:2!' r:1 F2:1? Bb1:2' r:1 Db2:1! r:2 F2:2!' G2' F2' |"
    "Bb1:2!' r:1 F2:1? Bb2:2' r:1 Ab2:1! r:2 F2:2!' r:1 Bb1? C2:2 |"
    "Db2:2!' r:1 Ab1:1? Db2:2' r:1 F2:1! r:2 Ab2:2!' F2' Db2' |"
    "C2:2!' r:1 G2:1? Bb2:2' r:1 C2:3! r:3 C2:1? Db2 E2"
)
VERSE_CHORDS = notes("Ab3+C4+F4:16 | - | - | - | Bb3+Db4+F4 | - | Ab3+Db4+F4 | G3+Bb3+E4")
OFFBEATS = hits("..x. ..X. ..x. .oX.")
HOOK = notes(
    "C4:2' r:1 F4:1 Ab4:2' r:1 G4:1! r:4 E4:1 F4 G4:2' | Ab4:2' r:1 C5:1 B4:4! C5:2' r:6 |"
    "C4:2' r:1 F4:1 Ab4:2' r:1 G4:1! r:4 E4:1 F4 G4:2' | Ab4:1 G4 F4 Db4 C4:4! r:8 |"
    "F4:2' r:1 Bb4:1 Db5:2' r:1 C5:1! r:4 Ab4:1 Bb4 C5:2' | Db5:2' r:1 F5:1 E5:4! F5:2' r:6 |"
    "F5:2' r:1 Db5:1 Ab4:2' r:1 B4:5! Ab4:2' F4' | G4:2' r:1 Bb4:1 Db5:2' r:1 C5:3! r:6"
)
GLANCES = notes(
    "r:16 | r:11 Ab4+C5+E5+G5:5 | r:16 | r:10 C6:1 Ab5 G5 E5 C5:2 |"
    "r:16 | r:11 Db5+F5+C6:5 | r:16 | r:11 Bb4+E5+Ab5:5"
)
CAUGHT = notes(
    "r:16 | r:11 Ab4+C5+G5:3!> r:2 | r:16 | r:10 Ab4+C5+F5:1! r:2 Ab4+C5+F5:3!> |"
    "r:16 | r:11 Db5+F5+Bb5:3!> r:2 | Db5+F5+Ab5:2!' r:14 | r:7 Bb4+E5+G5:5!> r:4"
)
WALK = notes(
    "F2:2! G2 Ab2 C3 F2! Ab2 G2 F2 | Db2! F2 Ab2 F2 Db2! C2 Db2 C2 |"
    "Bb1! C2 Db2 F2 G2! F2 Db2 B1 | C2! E2 G2 Bb2 C3! Bb2 G2 E2"
)
WALK_CHORDS = notes("Ab3+C4+G4:16 | Ab3+C4+F4 | G3+Db4+F4 | Bb3+Db4+E4")
SCOTT = themes.SCOTT.shifted(1)
PROWL = (
    SCOTT
    + notes("Db5:3! C5:1 Bb4:2 F5:5! Db5:1 Bb4:2 G4 | E5:3! Db5:1 C5:6> r:6")
    + SCOTT
    + notes("Db5:1 F5 G5:2! F5:1 Db5 Bb4 G5:5! F5:2 Ab5 | G5:3! E5:1 Db5 Bb4 G4 C5:5!> r:4")
)
HOME = notes("Ab3+C4+F4:16")


def peak(chords: Phrase) -> Parts:
    return themes.surge(XYLOPHONE, chords.folded("C5").broken("3210 1231"))


WINDOWS: Parts = {band.RAIN: notes("C4:16 | - | - | -")}
CLAP = notes("C3:16! | -") + rest(2)
SHUFFLE: Parts = {
    **WINDOWS,
    band.HAT: hits("X.xo X.xo X.xo X.xo"),
    BRUSH: hits(".... X... ...o X...") * 3 + hits(".... X..o x.xo XoXx"),
}
VERSE: Parts = {
    **SHUFFLE,
    UPRIGHT: VERSE_BASS,
    KICK: VERSE_BASS.accents(),
    band.PIZZICATO: VERSE_CHORDS.strummed(OFFBEATS),
    CLARINETS: HOOK,
    band.VIBES: GLANCES,
}
CORRIDOR: Parts = {
    **SHUFFLE,
    band.HAT: hits("..x. ..x. ..x. ..x."),
    band.RIDE: hits("X.xo X.xo X.xo X.xo"),
    band.RIM: hits(".... X... .... X..."),
    UPRIGHT: WALK,
    KICK: WALK.accents(),
    band.PIANO: WALK_CHORDS.strummed(notes("C4:3 C4:1' r:3 C4:3? r:3 C4:2' r:1")),
    band.MUTED_TRUMPET: PROWL,
}
# The lights fail, leaving a heartbeat and Dr. X.
BLACKOUT: Parts = {
    **WINDOWS,
    THUNDER: CLAP,
    KICK: hits("Xx.. .... Xx.. ...."),
    UPRIGHT: notes("F2:8 F2? | F2 F2? | F2 F2? | C2 C2:2 C2 Db2 E2"),
    band.THEREMIN: themes.DR_X.shifted(13) + rest(2),
    CLARINETS: rest(2) + themes.DR_X.shifted(1),
    band.TREMOLO: notes("F4+Ab4:16 | - | F5+Ab5 | E5+G5").ramped(0.7, 1.2),
    band.LOW_TOM: rest(3) + hits(".... .... o.ox xxXX"),
}
ALARM: Parts = {
    **VERSE,
    **themes.opening_crash(4),
    **themes.tom_fill(8),
    band.VIBES: rest(1),
    band.RIDE: hits("X.xo X.xo X.xo X.xo"),
    band.FLUTE: HOOK.shifted(12),
    band.STABS: CAUGHT,
    band.TREMOLO: VERSE_CHORDS,
}
TIPTOE: Parts = {
    **SHUFFLE,
    THUNDER: CLAP.shifted(2),
    UPRIGHT: CREEP,
    KICK: CREEP.accents(),
    TYPEWRITER: notes("r:16 | C7:1? D7? C7? r D7? C7? r C7? D7? C7? D7? r F7:4"),
    band.PIZZICATO: HOME.strummed(OFFBEATS),
    band.VIBES: SCOTT + notes("Ab4+C5+E5+G5:16 | -:8 G4+Bb4+E5"),
}

PIECE = Piece(
    tempo=92,
    scale="F G Ab Bb C Db E",
    seconds=(75, 120),
    swing=0.3,
    hall=1.9,
    calmest=Intensity.WALKING,
    punch=2.5,
    sting=themes.sting(band.MUTED_TRUMPET, "C5 Ab4 G4 E5 F5", "F4+Ab4+C5"),
    sections=(
        Section("A", 8, {**VERSE, **peak(VERSE_CHORDS)}),
        Section("B: Scott", 8, {**CORRIDOR, **peak(WALK_CHORDS)}),
        Section("blackout: Dr. X", 4, {**BLACKOUT, **peak(HOME * 3 + notes("G3+Bb3+E4:16"))}),
        Section("A with brass", 8, {**ALARM, **peak(VERSE_CHORDS)}),
        Section("tiptoe", 4, {**TIPTOE, **peak(HOME)}),
    ),
)
