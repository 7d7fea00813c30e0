"""The motifs and grooves that return from piece to piece. All are written on E."""

from tools.audio.band import (
    BASS,
    CRASH,
    HIGH_TOM,
    KICK,
    LOW_TOM,
    PEAK_CLAPS,
    PEAK_TOMS,
    SNARE,
    STABS,
)
from tools.audio.studio.notation import BAR, Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Parts

E_MINOR = "E F# G A B C D"

# Scott: two jabs, a leap, and a climb that lands ahead of the beat.
SCOTT = notes("E4:2!' E4' B4:3! A4 B4:2 D5 E5! | -:6 r:2 D5 B4 G4 A4")
# The whole tune, over Em C Em A7, Em C Am B7.
SCOTT_THEME = (
    SCOTT
    + notes("E4:2!' E4' B4:3! A4 B4:2 D5 G5! | -:4 F#5:2 E5 C#5:6> r:2")
    + SCOTT
    + notes("C5:3! B4 A4:2 E5:3! D5 C5:2 | B4:3! D#5 F#5:8!> r:2")
)
THEME_CHORDS = notes(
    "G3+B3+E4:16 | G3+C4+E4 | G3+B3+E4 | G3+C#4+E4 | G3+B3+E4 | G3+C4+E4 | A3+C4+E4 | A3+B3+D#4"
)
THEME_ROOTS = (0, -4, 0, -7, 0, -4, -7, -5)  # Semitones from E, a bar each.
# The same tune once he is winning, over E A C#m B, E A. Each piece adds its own last two bars.
_SCOTT_SMILING = notes("E4:2!' E4' B4:3! A4 B4:2 C#5 E5! | -:6 r:2 C#5 B4 G#4 A4")
SCOTT_IN_MAJOR = (
    _SCOTT_SMILING
    + notes("E4:2!' E4' B4:3! A4 B4:2 C#5 G#5! | -:4 F#5:2 E5 F#5:6 r:2")
    + _SCOTT_SMILING
)
MAJOR_CHORDS = notes("G#3+B3+E4:16 | A3+C#4+E4 | G#3+C#4+E4 | F#3+B3+D#4 | G#3+B3+E4 | A3+C#4+E4")
MAJOR_ROOTS = (0, 5, -3, -5, 0, 5)

# Dr. X: a zigzag that reaches the fifth and slips off it, onto the tritone.
DR_X = notes("E4:3! G4 F4:2 B4:4! Bb4 | -:8 G4:3 F4 E4:2")

RISE = notes("C4:16 | -")  # For the riser.
ROLL = hits("x.x. x.x. x.x. x.xx | xxxx xxxx XXXX XXXX").ramped(0.5, 1)
BACKBEAT = hits(".... X..o .o.. X... | .... X..o .o.. X..o")


def opening_crash(bars: int) -> Parts:
    return {CRASH: hits("X... .... .... ....") + rest(bars - 1)}


def snare_fill(bars: int) -> Parts:
    """A backbeat that breaks into a stutter in the last of an even number of bars."""
    return {SNARE: _lead_up(bars) + hits(".... X..o xoX. XxXX")}


def tom_fill(bars: int) -> Parts:
    """A backbeat that tumbles down the toms in the last of an even number of bars."""
    return {
        SNARE: _lead_up(bars) + hits(".... X.ox X... ...."),
        HIGH_TOM: rest(bars - 1) + hits(".... .... .xXx ...."),
        LOW_TOM: rest(bars - 1) + hits(".... .... .... XxXx"),
    }


def tumble(snare: Phrase, bars: int) -> Parts:
    """One bar of snare over and over, until the toms take the last half bar."""
    first_half = Phrase(tuple(note for note in snare.notes if note.start < BAR / 2), 1)
    return {
        SNARE: snare * (bars - 1) + first_half,
        HIGH_TOM: rest(bars - 1) + hits(".... .... XxXx ...."),
        LOW_TOM: rest(bars - 1) + hits(".... .... .... XxXX"),
    }


def rhythm_section(bass: Instrument, line: Phrase) -> Parts:
    """A bass line, with the kick on its accents."""
    return {bass: line, KICK: line.accents()}


def power_chords(bass: Phrase) -> Phrase:
    """A bass line an octave up, with its fifth."""
    return Phrase((*bass.shifted(12).notes, *bass.shifted(19).notes), bass.bars)


def surge(lead: Instrument, figure: Phrase) -> Parts:
    """A peak layer. If `figure` repeats every half bar, each chord takes only one cell."""
    return {
        lead: figure,
        PEAK_TOMS: hits("X.xx .xXo X.xx .xXo"),
        PEAK_CLAPS: hits(".... X..o .... X..o"),
    }


def sting(lead: Instrument, run: str, chord: str) -> Parts:
    """A run of five pitches, which lands on a chord that is written from its root up."""
    *climb, top = run.split()
    root = chord.partition("+")[0]
    return {
        lead: notes(" ".join(f"{pitch}:1" for pitch in climb) + f" {top}:7! r:5"),
        STABS: notes(f"r:4 {chord}:6! r:6"),
        BASS: notes(f"r:4 {root}:6! r:6").folded("G1"),
        KICK: hits(".... X... .... ...."),
        SNARE: hits("xoxx X... .... ...."),
        CRASH: hits(".... X... .... ...."),
    }


def _lead_up(bars: int) -> Phrase:
    return BACKBEAT * (bars // 2 - 1) + hits(".... X..o .o.. X...")
