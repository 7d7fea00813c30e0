"""Race and Condition: a canon in B minor, in which the second voice keeps gaining on the first."""

from tools.audio import band, themes, voices
from tools.audio.studio.notation import BAR, Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

BASS = band.bass_guitar("bass", Patch(34, lag=0.024))
RACE = Instrument(
    "Race", (Layer(Patch(110, lag=0.02), pan=-0.55), Layer(voices.pulse, -8, pan=-0.55)), -21.5
)
CONDITION = Instrument(
    "Condition",
    (Layer(Patch(29, lag=0.012), shift=-12, pan=0.55), Layer(Patch(105), -3, -12, pan=0.55)),
    loudness=-21.5,
    band=(150, 7000),
)
SPARKS = band.peak_lead("sparks", Layer(voices.sparkle))

SPRINT = notes("B1:2! B1 F#2 B2' B1! B1! F#2 B2'")
ROOTS = (0, 0, -4, -4, 3, 3, -2, 7)  # Bm G, D A F#m.
CHORDS = notes("F#3+B3+D4:16 | - | G3+B3+D4 | - | F#3+A3+D4 | - | E3+A3+C#4 | F#3+A3+C#4")
HOME = notes("F#3+B3+D4:16")
# It has no semitones, so it agrees with itself at any distance. Each run is followed by a breather.
SUBJECT = notes(
    "B4:1! D5 E5 F#5 B5:2! F#5 A5:1 F#5 E5 D5 F#5:2! D5 | B4:4! D5 F#4:6! r:2 |"
    "D5:1! E5 F#5 A5 B5:2! D6 B5:1 A5 F#5 E5 D5:2! B4 | D5:4! F#5 B4:6! r:2 |"
    "F#5:2! A5 D6! A5 F#5:1 A5 B5 A5 F#5:2! D5 | A4:4! D5 A5:6! r:2 |"
    "E5:1! F#5 A5 B5 A5:2! E5 A5:1 F#5 E5 D5 E5:2! A4 | E5:4! A4 F#5:4! r"
)
WAITING = notes("B4:1! D5 E5 F#5 r:12 | B4:1! D5 E5 F#5 r:12 | F#5:2! r:6 F#5:2! r:6")
DEAD_HEAT = notes(
    "B4:1! D5 E5 F#5 D5! E5 F#5 A5 E5! F#5 A5 B5 F#5! A5 B5 D6 | B5:3! B5! A5:2 F#5:4! r"
)


def peak(chords: Phrase) -> Parts:
    return themes.surge(SPARKS, chords.folded("A5").broken("0213 0213"))


def running(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    return {
        **themes.opening_crash(len(roots)),
        **themes.tumble(hits(".... X..o .... X.o."), len(roots)),
        **themes.rhythm_section(BASS, SPRINT.sequenced(roots)),
        **peak(chords),
        band.HAT: hits("X.xx X.xx X.xx X.xx"),
        band.PIANO: chords.strummed(hits("..X. ..X. ..X. ..X.")),
    }


def lap(behind: int) -> Parts:
    return {**running(CHORDS, ROOTS), RACE: SUBJECT, CONDITION: SUBJECT.lagging(behind)}


# Each waits for the other.
DEADLOCK: Parts = {
    **themes.rhythm_section(BASS, notes("B1:4! r:12")),
    **peak(HOME),
    RACE: WAITING + notes("F#5:1! r F#5 r F#5 r F#5 r F#5! r F#5 r A5! r A5 r"),
    CONDITION: (WAITING + rest(1)).lagging(4),
    band.RIM: hits("X... x... X... x..."),
    band.SNARE: rest(2) + themes.ROLL,
    band.TREMOLO: HOME,
    band.RISER: rest(2) + themes.RISE,
}

PIECE = Piece(
    tempo=176,
    scale="B C# D E F# G A",
    seconds=(40, 90),
    hall=1.2,
    trim=-0.5,
    sting=themes.sting(RACE, "B4 D5 E5 F#5 B5", "B3+D4+F#4"),
    sections=(
        Section("a bar behind", 8, lap(BAR)),
        Section("half a bar", 8, {**lap(BAR // 2), band.RIDE: hits("X.x. X.x. X.x. X.x.")}),
        Section("deadlock", 4, DEADLOCK),
        Section("a beat", 8, {**lap(BAR // 4), band.STRINGS: CHORDS.shifted(12)}),
        Section("dead heat", 2, {**running(HOME, (0, 0)), RACE: DEAD_HEAT, CONDITION: DEAD_HEAT}),
    ),
)
