"""What the world remembers of a hero whose player has an aid on."""

from scottfu.sim.command import Aids
from scottfu.sim.fighters.fighter import Memory
from scottfu.sim.state import WorldState


class Aided(Memory, frozen=True):
    """No other hero holds one, so a game without aids saves nothing of them."""

    aids: Aids = Aids()
    recent: tuple[str, ...] = ()
    """The moves that the one button last chose."""
    leaps_at: int | None = None
    """Whom the one button has jumped at, or with."""
    called_off: bool = False
    """A direction has been tapped since the last press, so no string goes on by itself."""


def catch_window(world: WorldState, seat: int) -> int:
    step, tuning = world.fighters[seat].recall(Aided).aids.wider_catch, world.tuning
    return tuning.aids.catch_windows[step - 1] if step and tuning.aids else tuning.catch.window
