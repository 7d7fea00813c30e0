"""Phrases, written as text. Time is counted in steps: sixteen to a bar of 4/4.

`notes("E4:2 G4 r B4+E5:10! | -:8 D5>")`
    `E4:2` is a pitch (C4 is middle C) and its steps; without steps it lasts as long as the one
    before. `r` rests, `-` ties, `+` stacks a chord and `|` ends a bar. After a note, `!` accents
    it, `?` softens it, `'` cuts it short and `>` falls off its end.

`hits("X..x ..o. X... x... | ...")`
    One character a step: `X` accent, `x` hit, `o` ghost, `.` rest. Spaces are for the eye.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import cycle
from math import ceil
from typing import Self

BAR = 16

_BEAT = 4
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_PITCH = re.compile(r"([A-G])([#b]?)(\d)")
_TOKEN = re.compile(r"(?P<what>[^:!?'>]+)(?::(?P<steps>[1-9]\d*))?(?P<marks>[!?'>]*)")
_ACCENT, _PLAIN, _SOFT = 1.0, 0.82, 0.55
_HITS = {"X": _ACCENT, "x": _PLAIN, "o": _SOFT}
_MIDDLE_C = 60


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    key: int
    force: float
    falls: bool = False


@dataclass(frozen=True)
class Phrase:
    """Whole bars of notes. `a + b` plays one after the other and `a * 3` repeats."""

    notes: tuple[Note, ...]
    bars: int

    def __add__(self, other: Self) -> "Phrase":
        later = (replace(note, start=note.start + self.bars * BAR) for note in other.notes)
        return Phrase((*self.notes, *later), self.bars + other.bars)

    def __mul__(self, times: int) -> "Phrase":
        return sum([self] * times, rest(0))

    def shifted(self, semitones: int) -> "Phrase":
        return Phrase(tuple(replace(n, key=n.key + semitones) for n in self.notes), self.bars)

    def sequenced(self, shifts: Iterable[int]) -> "Phrase":
        """The phrase once for every shift, as when a riff follows the chords."""
        return sum((self.shifted(semitones) for semitones in shifts), rest(0))

    def mirrored(self, low: str, high: str) -> "Phrase":
        """Upside down, so that these two pitches change places."""
        both = key_of(low) + key_of(high)
        return Phrase(tuple(replace(n, key=both - n.key) for n in self.notes), self.bars)

    def backwards(self) -> "Phrase":
        end = self.bars * BAR
        turned = (replace(n, start=end - n.start - ceil(n.length)) for n in reversed(self.notes))
        return Phrase(tuple(turned), self.bars)

    def lagging(self, steps: int) -> "Phrase":
        """So many steps late, as in a round: what runs off the end is played at the start."""
        end = self.bars * BAR
        late = (replace(n, start=(n.start + steps) % end) for n in self.notes)
        return Phrase(tuple(sorted(late, key=lambda note: note.start)), self.bars)

    def folded(self, lowest: str) -> "Phrase":
        """Every note moved into the octave above this pitch, so that a chord has one voicing."""
        floor = key_of(lowest)
        moved = (replace(n, key=floor + (n.key - floor) % 12) for n in self.notes)
        return Phrase(tuple(dict.fromkeys(moved)), self.bars)

    def ramped(self, first: float, last: float) -> "Phrase":
        """A crescendo or diminuendo: the force is scaled from `first` to `last`."""
        slope = (last - first) / (self.bars * BAR)
        scaled = (replace(n, force=n.force * (first + slope * n.start)) for n in self.notes)
        return Phrase(tuple(scaled), self.bars)

    def accents(self) -> "Phrase":
        """A hit on every accented note: the kick that locks with a bass line."""
        starts = sorted({note.start for note in self.notes if note.force >= _ACCENT})
        return Phrase(tuple(Note(start, 1, _MIDDLE_C, _ACCENT) for start in starts), self.bars)

    def strummed(self, rhythm: "Phrase") -> "Phrase":
        """These chords, struck in a rhythm that repeats for as long as they last."""
        if self.bars % rhythm.bars:
            raise ValueError(f"{rhythm.bars} bars of rhythm do not fill {self.bars}")
        strokes = (rhythm * (self.bars // rhythm.bars)).notes
        struck = (replace(each, key=key) for each in strokes for key in self._keys_at(each.start))
        return Phrase(tuple(struck), self.bars)

    def broken(self, order: str, steps: int = 1) -> "Phrase":
        """These chords, a note every so many steps. In `order`, 0 is a chord's lowest note."""
        ranks = cycle(int(digit) for digit in order.replace(" ", ""))
        picked = []
        for start, rank in zip(range(0, self.bars * BAR, steps), ranks, strict=False):
            if keys := self._keys_at(start):
                octave, place = divmod(rank, len(keys))
                force = _PLAIN if start % _BEAT else _ACCENT
                picked.append(Note(start, steps, keys[place] + 12 * octave, force))
        return Phrase(tuple(picked), self.bars)

    def _keys_at(self, step: float) -> list[int]:
        return sorted(n.key for n in self.notes if n.start <= step < n.start + n.length)


def rest(bars: int) -> Phrase:
    return Phrase((), bars)


def key_of(name: str) -> int:
    """The MIDI key of a pitch such as `F#4`."""
    if not (match := _PITCH.fullmatch(name)):
        raise ValueError(f"{name!r} is not a pitch; write it like C4, F#3 or Bb5")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + _ACCIDENTALS[accidental]


def notes(text: str) -> Phrase:
    written: list[Note] = []
    sounding: list[Note] = []
    now, steps = 0, 4
    bars = text.split("|")
    for number, bar in enumerate(bars):
        for token in bar.split():
            if not (match := _TOKEN.fullmatch(token)):
                raise ValueError(f"cannot read {token!r} in {bar.strip()!r}")
            steps = int(match["steps"] or steps)
            if match["what"] == "-":
                if not sounding:
                    raise ValueError(f"nothing to tie in {bar.strip()!r}")
                falls = ">" in match["marks"]
                sounding = [replace(n, length=n.length + steps, falls=falls) for n in sounding]
            else:
                written += sounding
                sounding = _chord(match["what"], now, steps, match["marks"])
            now += steps
        _check_bar(bar, now - number * BAR)
    return Phrase((*written, *sounding), len(bars))


def hits(text: str) -> Phrase:
    bars = ["".join(bar.split()) for bar in text.split("|")]
    for bar in bars:
        _check_bar(bar, len(bar))
        if unknown := set(bar) - {".", *_HITS}:
            raise ValueError(f"cannot read {min(unknown)!r} in {bar!r}")
    marks = enumerate("".join(bars))
    struck = (Note(step, 1, _MIDDLE_C, _HITS[mark]) for step, mark in marks if mark != ".")
    return Phrase(tuple(struck), len(bars))


def _chord(pitches: str, start: int, steps: int, marks: str) -> list[Note]:
    if pitches == "r":
        return []
    force = _ACCENT if "!" in marks else _SOFT if "?" in marks else _PLAIN
    length = steps * 0.55 if "'" in marks else steps
    return [Note(start, length, key_of(name), force, ">" in marks) for name in pitches.split("+")]


def _check_bar(bar: str, steps: int) -> None:
    if steps != BAR:
        raise ValueError(f"the bar {bar.strip()!r} has {steps} steps, not {BAR}")
