"""A level from 0 to 1 that moves a little each tick."""

from dataclasses import dataclass


@dataclass
class Fader:
    """A volume that moves towards a target at a limited rate."""

    rise_ticks: int
    fall_ticks: int
    level: float = 0

    def move(self, target: float) -> None:
        if target == self.level:
            return
        lowest, highest = self.level - 1 / self.fall_ticks, self.level + 1 / self.rise_ticks
        self.level = max(lowest, min(highest, target))
