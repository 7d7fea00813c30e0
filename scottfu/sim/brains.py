"""What enemies want. A brain is asked only while its fighter is free to act."""

from collections.abc import Callable
from typing import NamedTuple

from scottfu.content.fighters import Mind, State
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command
from scottfu.sim.dice import Dice
from scottfu.sim.fighter import Fighter
from scottfu.sim.units import SUBUNITS


class Intent(NamedTuple):
    command: Command = WAIT
    face: int = 0
    """A way to turn without walking."""


Brain = Callable[[Fighter, Mind, Fighter, int, Dice], Intent]

_NOTHING = Intent()


def prowler(me: Fighter, mind: Mind, hero: Fighter, tick: int, dice: Dice) -> Intent:
    """Closes in once he sees the hero, then draws lots for when to strike."""
    distance = abs(hero.x - me.x)
    if distance >= mind.sight * SUBUNITS:
        return _NOTHING
    way = _toward(me, hero)
    if distance > mind.attack_range * SUBUNITS:
        return Intent(Command(way))
    # Offsetting by id keeps a crowd from drawing, and so striking, in unison.
    if (tick + me.id) % mind.draw_interval == 0:
        number = dice.below(mind.draw_from)
        if number < len(mind.draws):
            return Intent(Command(way, mind.draws[number]))
    return Intent(face=way)


def sentry(me: Fighter, mind: Mind, hero: Fighter, tick: int, dice: Dice) -> Intent:
    """Holds his ground and punches whoever comes near."""
    way = _toward(me, hero)
    if abs(hero.x - me.x) <= mind.attack_range * SUBUNITS:
        return Intent(Command(attack=State.PUNCH), face=way)
    return Intent(face=way)


BRAINS: dict[str, Brain] = {"prowler": prowler, "sentry": sentry}


def _toward(me: Fighter, other: Fighter) -> int:
    if other.x == me.x:
        return me.facing
    return RIGHT if other.x > me.x else LEFT
