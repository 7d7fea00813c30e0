"""The base class of enemy behaviours: the hooks through which the simulation calls them."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

from msgspec import Struct

from scottfu.data.fighters import FighterKind
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Component, Family, cached_on_argument
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Intent(Struct, frozen=True, gc=False):
    """What an enemy wants to do on this tick."""

    face: int = 0
    move: int = 0
    """Against the way that he faces, it is a retreat."""
    act: str | None = None
    """An attack, or another state to go into. With a move, it is for when he cannot make that."""
    pace: int = 100
    """Of his move, as a percentage of his walking speed."""


class Ranges(NamedTuple):
    """How far an enemy sees, and from how far he makes his shortest and longest attacks."""

    sight: int
    shortest: int
    longest: int


class Behaviour(Component, frozen=True):
    """One thing that an enemy does. A subclass overrides only the hooks that it needs.

    A kind's behaviours are called in the order of its data. Where a hook may return None, the first
    other answer stands.
    """

    @classmethod
    def of(cls, kind: FighterKind) -> Self | None:
        """That kind's behaviour of this class, if it has one."""
        found: Self | None = behaviours_of(kind).by_class.get(cls)
        return found

    def ranges(self) -> Ranges | None:
        """For the editor's guides and the F3 overlay."""
        return None

    def tick(self, world: WorldState, me: Fighter) -> bool:
        """Called on every tick, whatever he is doing. True means that he does nothing else."""
        return False

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        """Called while he is free to act. If no behaviour answers, he stands facing the hero."""
        return None

    def amend(self, me: Fighter, intent: Intent) -> Intent:
        """Changes what he has decided, before he does it."""
        return intent

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        """His attack, `me.state`, has reached its first contact frame."""

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        """The animation of `me.state` has played out, and he is about to leave it."""

    def on_turn_end(self, me: Fighter) -> None:
        """His attack is over or was stopped, and `me.rest` has been set."""

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        """Whether the blow does nothing to him. Not asked of one that is unblockable."""
        return False

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        """Whether he neither flinches nor flies from a blow that has hurt him and left him up."""
        return None

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        """A blow has taken its damage, and he has reacted to it."""

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        """A hero has caught his attack, `me.state`. True means that he needs no other reaction."""
        return False

    def on_beaten(self, world: WorldState, me: Fighter) -> None:
        """A blow or a wall has taken the last of his health."""

    def on_knocked_out(self, world: WorldState, me: Fighter) -> None:
        """He has come to rest on the ground with no health."""

    def on_get_up(self, world: WorldState, me: Fighter) -> None:
        """He has begun to rise."""


BEHAVIOURS = Family("behaviour", Behaviour, "scottfu.sim.ai.behaviours")


class BehaviourSet:
    """A kind's behaviours, sorted by hook so that a hook which none of them uses costs nothing."""

    def __init__(self, behaviours: tuple[Behaviour, ...]) -> None:
        def using(hook: Callable[..., object]) -> tuple[Behaviour, ...]:
            name = hook.__name__
            return tuple(each for each in behaviours if getattr(type(each), name) is not hook)

        self.all = behaviours
        self.by_class: dict[type, Any] = {type(each): each for each in behaviours}
        self.tick = using(Behaviour.tick)
        self.decide = using(Behaviour.decide)
        self.amend = using(Behaviour.amend)
        self.on_contact = using(Behaviour.on_contact)
        self.on_state_end = using(Behaviour.on_state_end)
        self.on_turn_end = using(Behaviour.on_turn_end)
        self.blocks = using(Behaviour.blocks)
        self.damage_taken = using(Behaviour.damage_taken)
        self.stands_firm = using(Behaviour.stands_firm)
        self.on_hurt = using(Behaviour.on_hurt)
        self.on_caught = using(Behaviour.on_caught)
        self.on_beaten = using(Behaviour.on_beaten)
        self.on_knocked_out = using(Behaviour.on_knocked_out)
        self.on_get_up = using(Behaviour.on_get_up)


@cached_on_argument
def behaviours_of(kind: FighterKind) -> BehaviourSet:
    return BehaviourSet(BEHAVIOURS.build(kind.behaviours))


def ranges_of(kind: FighterKind) -> Ranges | None:
    """None for a fighter who never attacks of his own accord."""
    return next(filter(None, (each.ranges() for each in behaviours_of(kind).all)), None)
