"""Words and a sound, by which a behaviour shows what it has just done."""

from scottfu.data.loading import Record
from scottfu.sim.events import CalledOut
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Callout(Record, frozen=True):
    """A setting of a behaviour: a caption over a fighter's head, and its sound."""

    text: str
    sound: str

    def make(self, world: WorldState, fighter: Fighter, subject: str = "") -> None:
        """`subject` takes the place of `{}` in the text."""
        world.events.append(CalledOut(fighter.id, self.text.replace("{}", subject), self.sound))
