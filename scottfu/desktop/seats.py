"""Which player a key or a pad belongs to."""

from dataclasses import dataclass

from scottfu.desktop.actions import Action, Device
from scottfu.desktop.bindings import Table

SHARED_KEYBOARD: tuple[Table, Table] = (
    {
        Action.LEFT: ("a",),
        Action.RIGHT: ("d",),
        Action.JUMP: ("w",),
        Action.CROUCH: ("s",),
        Action.PUNCH: ("f",),
        Action.KICK: ("g",),
        Action.SPECIAL: ("h",),
    },
    {
        Action.LEFT: ("left",),
        Action.RIGHT: ("right",),
        Action.JUMP: ("up",),
        Action.CROUCH: ("down",),
        Action.PUNCH: ("comma",),
        Action.KICK: ("period",),
        Action.SPECIAL: ("slash",),
    },
)


@dataclass(slots=True)
class Seat:
    device: Device
    pad: int | None = None
    """None for a pad that has been unplugged, until another takes its place."""


class Seats:
    """While there are none, there is one player, and every device is his."""

    def __init__(self) -> None:
        self.taken: list[Seat] = []

    @property
    def share_keyboard(self) -> bool:
        return [seat.device for seat in self.taken] == [Device.KEYBOARD] * 2

    @property
    def waiting(self) -> bool:
        """Whether a player's pad is unplugged."""
        return Seat(Device.PAD, None) in self.taken

    def of(self, device: Device, pad: int | None) -> int | None:
        if not self.taken:
            return 0
        return next((n for n, seat in enumerate(self.taken) if seat == Seat(device, pad)), None)

    def lose(self, pad: int) -> bool:
        """Returns whether a player had it."""
        seat = self.of(Device.PAD, pad) if self.taken else None
        if seat is not None:
            self.taken[seat].pad = None
        return seat is not None

    def find(self, pad: int) -> bool:
        """Returns whether a player was waiting for one."""
        seat = self.of(Device.PAD, None) if self.taken else None
        if seat is not None:
            self.taken[seat].pad = pad
        return seat is not None
