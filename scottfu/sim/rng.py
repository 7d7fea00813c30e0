"""The simulation's own random numbers (SplitMix64), the same on every system."""

from msgspec import Struct

_MASK = (1 << 64) - 1


class Rng(Struct, array_like=True, gc=False):
    """A seeded random number generator, whose whole state is one number."""

    state: int

    def below(self, limit: int) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64
