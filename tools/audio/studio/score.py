"""What a piece is made of: instruments, and sections that give them phrases to play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate

from scottfu.audio.layers import Intensity
from tools.audio.studio.notation import BAR, Note, Phrase, rest
from tools.audio.studio.samples import Signal, seeded

# Makes one note from its frequency, its length in seconds and its force (0 to 1).
Voice = Callable[[float, float, float], Signal]


@dataclass(frozen=True)
class Patch:
    """A General MIDI program, counted from 0. With `drum`, that key of the kit `program`."""

    program: int
    drum: int | None = None
    lag: float = 0  # Seconds its samples take to speak; it is played that much early.


@dataclass(frozen=True)
class Layer:
    source: Patch | Voice
    level: float = 0  # Decibels against the instrument's other layers.
    shift: int = 0  # Semitones.
    pan: float = 0


@dataclass(frozen=True)
class Instrument:
    """Layers that play the same notes, and their channel on the mixing desk."""

    name: str
    layers: tuple[Layer, ...]
    loudness: float  # LUFS while it plays, before mastering.
    band: tuple[float, float] = (120, 16_000)  # Hertz kept.
    drive: float = 0
    reverb: float = 0.15
    echo: float = 0
    pitched: bool = True
    ducks_others: bool = False
    ducking: float = 0  # The share of its level given up at each hit of a ducking instrument.
    enters: Intensity = Intensity.WALKING


Parts = Mapping[Instrument, Phrase]


@dataclass(frozen=True)
class Section:
    """A phrase shorter than its section repeats to fill it."""

    name: str
    bars: int
    parts: Parts

    def __post_init__(self) -> None:
        for instrument, phrase in self.parts.items():
            if self.bars % phrase.bars:
                raise ValueError(
                    f"{self.name}: {phrase.bars} bars of {instrument.name} do not fill {self.bars}"
                )

    def phrase(self, instrument: Instrument) -> Phrase:
        phrase = self.parts.get(instrument, rest(1))
        return phrase * (self.bars // phrase.bars)


@dataclass(frozen=True)
class Piece:
    tempo: float
    scale: str  # The notes of its key, such as "E F# G A B C D".
    sections: tuple[Section, ...]
    seconds: tuple[float, float]  # The shortest and longest that the file may be.
    loops: bool = True
    swing: float = 0  # How late every second step comes, as a share of a step.
    hall: float = 1.6  # Seconds of reverberation.
    trim: float = 0  # Decibels added after mastering: a dense piece must leave room for a brawl.
    calmest: Intensity = Intensity.FIGHTING  # Whatever enters later than this is a layer.
    punch: float = 0  # Decibels added to whatever enters in a fight.
    sting: Parts | None = None  # One bar, for a won fight. A piece with layers needs one.

    @property
    def step(self) -> float:
        return 60 / self.tempo / 4

    @property
    def bars(self) -> int:
        return sum(section.bars for section in self.sections)

    @property
    def length(self) -> float:
        return self.bars * BAR * self.step

    @property
    def section_starts(self) -> list[float]:
        bars = accumulate((section.bars for section in self.sections[:-1]), initial=0)
        return [bar * BAR * self.step for bar in bars]

    @property
    def instruments(self) -> list[Instrument]:
        return list(dict.fromkeys(each for section in self.sections for each in section.parts))

    @property
    def stems(self) -> dict[Intensity, list[Instrument]]:
        """Those who play in the track's own file, and then in each of its layers."""
        stems: dict[Intensity, list[Instrument]] = {}
        for instrument in self.instruments:
            stems.setdefault(max(instrument.enters, self.calmest), []).append(instrument)
        return dict(sorted(stems.items()))

    def phrase(self, instrument: Instrument) -> Phrase:
        return sum((section.phrase(instrument) for section in self.sections), rest(0))

    def performance(self, instrument: Instrument) -> list[Note]:
        """An instrument's notes in seconds, swung, and no two with quite the same force."""
        random = seeded(instrument.name)
        return [
            replace(
                note,
                start=(note.start + self.swing * (note.start % 2)) * self.step,
                # The gap keeps a note from running into a repeat of itself.
                length=(note.length - min(self.swing + 0.08, note.length / 2)) * self.step,
                force=min(1, note.force * random.uniform(0.94, 1.04)),
            )
            for note in self.phrase(instrument).notes
        ]
