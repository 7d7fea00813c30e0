"""The Docks: a shanty in D minor over a big beat. The accordion calls, and the crew heaves."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

SQUEEZE = replace(
    band.ACCORDION, name="squeeze", layers=(Layer(Patch(23), pan=0.55),), loudness=-27
)
FIDDLE = Instrument("fiddle", (Layer(Patch(110, lag=0.02), pan=0.2),), -20.5, reverb=0.3)
FIFE = Instrument("fife", (Layer(Patch(72, lag=0.01), shift=12, pan=-0.3),), -24, reverb=0.35)
FOGHORN = Instrument("foghorn", (Layer(voices.horn),), -23, band=(50, 2000), reverb=0.7, echo=0.4)
CHAINS = Instrument("chains", (Layer(voices.anvil, pan=-0.6),), -31, drive=3, pitched=False)
RIGGING = band.peak_lead("rigging", Layer(Patch(105), pan=0.4), Layer(voices.sparkle, -2, pan=-0.3))

HAUL = notes("D2:3! D2:1? r:2 D2:2! r:1 D2? A2:2! D3:1' r A2:2")
VERSE_ROOTS = (0, -7, 3, -2, 0, -4, -5, 0)  # Dm Gm F C, Dm Bb Am Dm.
VERSE_CHORDS = notes(
    "A3+D4+F4:16 | Bb3+D4+G4 | A3+C4+F4 | G3+C4+E4 | A3+D4+F4 | Bb3+D4+F4 | A3+C4+E4 | A3+D4+F4"
)
CALL = notes(
    "D4:3! F4:1 A4:2 A4 D5:3! C5:1 A4:2 F4 | G4:3! A4:1 Bb4:2 G4 D4:4! r |"
    "F4:3! A4:1 C5:2 C5 F5:3! E5:1 C5:2 A4 | G4:3! A4:1 G4:2 E4 C4:4! r |"
    "D4:3! F4:1 A4:2 A4 D5:3! C5:1 A4:2 F4 | Bb4:3! C5:1 D5:2 F5 D5:4! Bb4 |"
    "A4:3! C5:1 E5:2 C5 A4:3! G4:1 E4:2 G4 | F4:2! E4 D4:8! r:4"
)
HEAVE = notes("r:16 | r:12 C4:2! C4!")
CHORUS_ROOTS = (-4, 3, -2, 0, -4, 3, -7, -5)  # Bb F C Dm, Bb F Gm A.
CHORUS_CHORDS = notes(
    "Bb3+D4+F4:16 | A3+C4+F4 | G3+C4+E4 | A3+D4+F4 | Bb3+D4+F4 | A3+C4+F4 | Bb3+D4+G4 | A3+C#4+E4"
)
HOOK = notes(
    "F5:6! D5:2 Bb4:4 D5 | C5:6! A4:2 F4:4 A4 |"
    "G4:2 C5 E5:4! G5:4! E5:2 C5 | D5:3! E5:1 F5:2 D5 A4:6 r:2 |"
    "F5:6! D5:2 Bb4:4 F5 | A5:6! F5:2 C5:4 F5 |"
    "G5:3! F5:1 D5:2 Bb4 G4:3! Bb4:1 D5:2 G5 | E5:4! C#5 A4:6! r:2"
)
TIDE_ROOTS = (0, -2, -4, -5)  # Dm C Bb Am.
TIDE_CHORDS = notes("A3+D4+F4:16 | G3+C4+E4 | Bb3+D4+F4 | A3+C4+E4")
HORNPIPE = notes(
    "D5:1! E5 F5 D5 A5! F5 D5 F5 A5! Bb5 A5 F5 D5:2! A4 |"
    "C5:1! D5 E5 C5 G5! E5 C5 E5 G5! A5 G5 E5 C5:2! G4 |"
    "Bb4:1! C5 D5 Bb4 F5! D5 Bb4 D5 F5! G5 A5 Bb5 F5:2! D5 |"
    "E5:1! F5 G5 E5 C5! D5 E5 C5 A4:2! A5! A4:4!"
)
FOG_CHORDS = notes("A3+D4+F4:16 | - | - | A3+C#4+E4")
SCOTT_CHORDS = themes.THEME_CHORDS.shifted(-2)


def peak(chords: Phrase) -> Parts:
    return themes.surge(RIGGING, chords.folded("D5").broken("3212 0123"))


def hauling(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    return {
        **themes.opening_crash(len(roots)),
        **themes.tumble(hits(".... X..o .o.. X..o"), len(roots)),
        **themes.rhythm_section(band.BASS, HAUL.sequenced(roots)),
        **peak(chords),
        band.HAT: hits("X.xo X.x. X.xo X..."),
        band.OPEN_HAT: hits(".... .... .... ..x."),
        CHAINS: notes("r:4 A5:1 A5? r:6 D6:1 A5? r A5?"),
        SQUEEZE: chords.strummed(notes("r:2 C4:2' r C4' r C4' r C4'")),
    }


def crew(chords: Phrase, rhythm: Phrase) -> Parts:
    return {band.CREW: chords.folded("D3").strummed(rhythm)}


ALL_HANDS: Parts = {
    **hauling(TIDE_CHORDS, TIDE_ROOTS),
    **crew(TIDE_CHORDS, notes("C4:6! r:2 C4:3! r:5")),
    band.CHIMES: notes("D5:2 D5:6 D5:2 D5:6") + rest(3),
    band.ACID: TIDE_CHORDS.broken("0030 0203"),
}
VERSE: Parts = {
    **hauling(VERSE_CHORDS, VERSE_ROOTS),
    **crew(VERSE_CHORDS, HEAVE),
    band.ACCORDION: CALL,
}
CHORUS: Parts = {
    **hauling(CHORUS_CHORDS, CHORUS_ROOTS),
    band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo"),
    band.ACCORDION: HOOK,
    band.CREW: HOOK.shifted(-12),
    band.STRINGS: CHORUS_CHORDS.folded("G5"),
}
# Fog rolls in, and something large sounds its horn.
FOG: Parts = {
    **peak(FOG_CHORDS),
    FOGHORN: notes("D2+A2:14! r:2 | r:16 | D2+A2:14! r:2 | A1+E2:12 r:4"),
    band.KICK: hits("X... .... .... ...."),
    band.SNARE: rest(2) + themes.ROLL,
    band.CHIMES: notes("r:8 A4:8 | -:16"),
    band.THEREMIN: themes.DR_X.shifted(10) + rest(2),
    band.TREMOLO: FOG_CHORDS,
    band.RISER: rest(2) + themes.RISE,
}
DANCE: Parts = {
    **hauling(TIDE_CHORDS, TIDE_ROOTS),
    FIDDLE: HORNPIPE,
    FIFE: rest(4) + HORNPIPE,
    band.ACID: rest(4) + TIDE_CHORDS.broken("0030 0203"),
    **crew(TIDE_CHORDS, HEAVE),
}
BOARDING: Parts = {
    **hauling(SCOTT_CHORDS, themes.THEME_ROOTS),
    **crew(SCOTT_CHORDS, notes("C4:6! r:2 C4:3 r:5")),
    band.TAMBOURINE: hits("xoxo Xoxo xoxo Xoxo"),
    band.TRUMPETS: themes.SCOTT_THEME.shifted(-2),
    FIFE: themes.SCOTT_THEME.shifted(-2),
}

PIECE = Piece(
    tempo=126,
    scale="D E F G A Bb C",
    seconds=(75, 120),
    swing=0.28,
    calmest=Intensity.WALKING,
    punch=2,
    sting=themes.sting(band.ACCORDION, "D4 F4 A4 C5 D5", "D4+F4+A4"),
    sections=(
        Section("all hands", 4, ALL_HANDS),
        Section("A: the call", 8, VERSE),
        Section("B: the crew", 8, CHORUS),
        Section("fog: Dr. X", 4, FOG),
        Section("hornpipe", 8, DANCE),
        Section("C: Scott", 8, BOARDING),
    ),
)
