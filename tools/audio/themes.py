"""The motifs and grooves that return from piece to piece. All are written on E."""

from tools.audio.band import CRASH, HIGH_TOM, LOW_TOM, SNARE
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Parts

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

# Dr. X: a zigzag that reaches the fifth and slips off it, onto the tritone.
DR_X = notes("E4:3! G4 F4:2 B4:4! Bb4 | -:8 G4:3 F4 E4:2")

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


def _lead_up(bars: int) -> Phrase:
    return BACKBEAT * (bars // 2 - 1) + hits(".... X..o .o.. X...")
