"""Which player a key or a pad belongs to."""

from dataclasses import dataclass

from scottfu.input.actions import Device


@dataclass(slots=True)
class Seat:
    """The device that one player uses."""

    device: Device
    pad: int | None = None
    """None for a pad that has been unplugged, until another takes its place."""


class Seats:
    """The players' seats, in order. With none there is one player, and every device is his."""

    def __init__(self) -> None:
        self.taken: list[Seat] = []
        self._lost: dict[int, str] = {}
        """By player, the model of the pad that he last lost."""

    @property
    def pads(self) -> list[int | None]:
        return [seat.pad for seat in self.taken]

    @property
    def typists(self) -> list[int]:
        """The players who share the keyboard, if it is shared."""
        typists = [n for n, seat in enumerate(self.taken) if seat.device is Device.KEYBOARD]
        return typists if len(typists) > 1 else []

    @property
    def share_keyboard(self) -> bool:
        return bool(self.typists)

    @property
    def waiting(self) -> bool:
        """Whether a player's pad is unplugged."""
        return Seat(Device.PAD, None) in self.taken

    def of(self, device: Device, pad: int | None) -> int | None:
        if not self.taken:
            return 0
        return next((n for n, seat in enumerate(self.taken) if seat == Seat(device, pad)), None)

    def lose(self, pad: int, model: str) -> bool:
        """Returns whether a player had it."""
        player = self.of(Device.PAD, pad) if self.taken else None
        if player is not None:
            self.taken[player].pad, self._lost[player] = None, model
        return player is not None

    def find(self, pad: int, model: str, *, any_will_do: bool) -> bool:
        """Returns whether a waiting player took it. He who lost such a pad has first claim."""
        waiting = [n for n, seat in enumerate(self.taken) if seat == Seat(Device.PAD, None)]
        takers = [n for n in waiting if self._lost.get(n) == model] or waiting * any_will_do
        if takers:
            self.taken[takers[0]].pad = pad
        return bool(takers)
