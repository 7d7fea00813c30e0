"""Filters out gamepad presses that are reported twice.

A remapping program shows one pad as two devices, and some pads report their d-pad as a stick too.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

_BUTTON_TICKS = 3
_WAY_TICKS = 15
"""How late a duplicate can be. Two readings of one stick cross their lines at different moments."""


class PadChange(NamedTuple):
    """A gamepad's named control going down or coming up."""

    pad: int
    name: str
    down: bool
    in_menus: bool = True
    """False for a press that only its player's hero should act on."""


@dataclass(slots=True)
class _PadPress:
    """A recent press, and the tick on which it came."""

    pad: int
    name: str
    at: int
    held: bool = True


class DuplicateFilter:
    """Lets through one of each pair of presses that are really the same press.

    A pad that has duplicated another is taken for its twin, until it presses something by itself.
    A twin's press waits a moment for the other's, so that the same one of the two always counts.
    A seated pad is a player's own, so its hero gets every press at once.
    """

    def __init__(self) -> None:
        self.apart: Container[int | None] = ()
        """Seated pads that have a cursor of their own, and so never echo another player's."""
        self._now = 0
        self._recent: list[_PadPress] = []
        self._twins: set[int] = set()
        self._waiting: list[_PadPress] = []

    def sift(self, change: PadChange, seated: Container[int | None]) -> list[PadChange]:
        pad, name = change.pad, change.name
        if not change.down:
            for each in (*self._recent, *self._waiting):
                each.held &= (each.pad, each.name) != (pad, name)
            return [change]
        press = _PadPress(pad, name, self._now)
        duplicated = [each for each in self._recent if self._alike(each, press, seated)]
        if pad not in seated and any(each.pad != pad for each in duplicated):
            self._twins.add(pad)
            return []
        if pad not in seated and pad in self._twins:
            self._waiting.append(press)
            return []
        self._twins |= {
            each.pad for each in duplicated if each.pad != pad and each.pad not in seated
        }
        self._waiting = [each for each in self._waiting if not self._alike(each, press, seated)]
        self._recent.append(press)
        return [change._replace(in_menus=not duplicated)]

    def tick(self) -> list[PadChange]:
        """The presses that waited, and turned out to be their pad's own."""
        self._now += 1
        self._recent = [each for each in self._recent if each.held and not self._is_old(each)]
        changes = []
        for each in [each for each in self._waiting if self._is_old(each)]:
            self._waiting.remove(each)
            self._twins.discard(each.pad)
            changes.append(PadChange(each.pad, each.name, down=True))
            if not each.held:
                changes.append(PadChange(each.pad, each.name, down=False))
        return changes

    def is_twin(self, pad: int | None) -> bool:
        return pad in self._twins

    def forget(self) -> None:
        """After an interruption, when what was pressed no longer counts."""
        self._recent.clear()
        self._waiting.clear()

    def forget_twins(self) -> None:
        """Call when a pad has gone, since its twin may now be the only one left."""
        self._twins.clear()
        self.forget()

    def _is_old(self, press: _PadPress) -> bool:
        return self._now - press.at >= (_WAY_TICKS if _way(press) else _BUTTON_TICKS)

    def _alike(self, first: _PadPress, second: _PadPress, seated: Container[int | None]) -> bool:
        if first.pad == second.pad:
            # Also a d-pad that is rocked into a diagonal, which in a menu is meant as one step.
            return first.held and bool(_way(first) and _way(second))
        if second.pad in seated and first.pad in seated:
            return first.name == second.name and second.pad not in self.apart
        # Twins agree on ways, but need not agree on which button is which.
        return _way(first) == _way(second)


def _way(press: _PadPress) -> str | None:
    part, _, way = press.name.partition("_")
    return way if part in ("dpad", "stick") else None
