"""Which player a key or a pad belongs to."""

from dataclasses import dataclass

from scottfu.input.actions import Action, Device
from scottfu.input.bindings import BindingTable

SHARED_KEYBOARD: tuple[BindingTable, ...] = (
    {
        Action.LEFT: ("a",),
        Action.RIGHT: ("d",),
        Action.JUMP: ("w",),
        Action.CROUCH: ("s",),
        Action.PUNCH: ("f",),
        Action.KICK: ("g",),
        Action.SPECIAL: ("h",),
        Action.DODGE: ("t",),
        Action.SUPER: ("y",),
    },
    {
        Action.LEFT: ("left",),
        Action.RIGHT: ("right",),
        Action.JUMP: ("up",),
        Action.CROUCH: ("down",),
        Action.PUNCH: ("comma",),
        Action.KICK: ("period",),
        Action.SPECIAL: ("slash",),
        Action.DODGE: ("l",),
        Action.SUPER: ("semicolon",),
    },
)
"""The parts of a keyboard that is shared, given out in the order of the seats."""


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
    def shared_keys(self) -> dict[int, BindingTable]:
        """By player, his part of the keyboard. It is empty unless the keyboard is shared."""
        typists = [n for n, seat in enumerate(self.taken) if seat.device is Device.KEYBOARD]
        return dict(zip(typists, SHARED_KEYBOARD, strict=False)) if len(typists) > 1 else {}

    @property
    def share_keyboard(self) -> bool:
        return bool(self.shared_keys)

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
