"""A blow: one attack meeting one fighter."""

from typing import NamedTuple

from scottfu.data.moves import Attack, State
from scottfu.sim.fighters.fighter import Fighter


class Blow(NamedTuple):
    """One attack meeting one fighter, and the way that it pushes him."""

    attacker: Fighter | None
    defender: Fighter
    attack: Attack
    way: int
    move: str = ""
    """The attacker's state, if the blow is his own fist's or foot's."""
    height: int | None = None
    body: Fighter | None = None
    """Whoever was thrown or swung, if that is what hit him."""
    missile: str = ""
    """The kind of missile, if that is what hit him."""

    @property
    def striker(self) -> Fighter | None:
        """Whoever has touched him, and so shares his hit-stop."""
        return self.attacker if self.move else self.body

    @property
    def launches(self) -> bool:
        """Whether it sends him flying, unless he stands firm. Ask once it has taken its damage."""
        defender = self.defender
        helpless = not defender.health or not defender.grounded or defender.kind.hovers
        return helpless or self.attack.reaction == State.FLY


def is_throw(attack: Attack) -> bool:
    return "throw" in attack.effects


def can_be_shrugged_off(attack: Attack) -> bool:
    """A throw or a super always tells, since neither can be repeated at will."""
    return not is_throw(attack) and not attack.is_super
