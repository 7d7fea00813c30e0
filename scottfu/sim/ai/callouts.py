"""Words and a sound, by which a behaviour shows what it has just done."""

from typing import Annotated

from scottfu.data.loading import Record
from scottfu.data.words import words
from scottfu.sim.events import CalledOut
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Callout(Record, frozen=True):
    """A setting of a behaviour: a caption over a fighter's head, and its sound."""

    text: Annotated[str, words("A shout over this fighter's head. Keep it short.")]
    sound: str

    def make(self, world: WorldState, fighter: Fighter, subject: str | int = "") -> None:
        world.events.append(CalledOut(fighter.id, self.text, self.sound, subject))
