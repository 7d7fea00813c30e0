"""Taking the hero's shape, and with it the moves that he uses most."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from scottfu.data.moves import Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import Turn, end_turn, interrupt
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters import shapes
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

COPY = "copy"


class Habits(Memory, frozen=True):
    """A hero's favourite moves, as they were when he last looked."""

    hero: str = ""
    moves: tuple[str, ...] = ()
    uses: tuple[int, ...] = ()
    """How often each had landed."""
    held: tuple[str, ...] = ()
    """Those that have yet to be won back."""
    doubled: bool = False
    """He can no longer take them, and they are what hurts him most."""


class Unanswered(Memory, frozen=True):
    """Held from when a stolen move makes contact until it has hit or missed."""

    move: str = ""


class StealsHabits(Behaviour, frozen=True):
    """In the hero's shape he uses the hero's favourite moves, which then do nothing to him.

    Other blows chip. A move that is caught, or that misses a hero who stayed near, is won back, and
    he staggers. With none left he is dizzy in his own shape, and then starts again. In a phase
    beyond `steals` he keeps his own shape, and the favourites do double. It needs a `mimicry`.
    """

    steals: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    """How many moves, in each phase."""
    answered_within: Positive
    chip: Count
    stolen: Callout
    held: Callout
    """For a blow with a move that he holds."""
    won_back: Callout
    """With `{}` for the move."""
    unmasked: Callout
    doubled: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("animation", COPY), Need("animation", State.DIZZY)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if me.shape:
            _keep_to_what_he_holds(world, me)
            return None
        if not me.alert or me.recall(Habits).doubled:
            return None
        phase = phase_of(me)
        moves, uses = _favourites(world, me, hero, self.steals[min(phase, len(self.steals) - 1)])
        if phase >= len(self.steals):
            me.remember(Habits(hero.kind_name, moves, uses, doubled=True))
            self.doubled.make(world, me)
            return None
        me.remember(Habits(hero.kind_name, moves, uses, held=moves))
        return Intent(me.way_to(hero.x), act=COPY)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state == COPY:
            _become(world, me, me.recall(Habits).hero)
            self.stolen.make(world, me)
        if me.state in (COPY, shapes.HEAVY_LANDING):
            end_turn(me)

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        if me.shape:
            me.remember(Unanswered(me.state))

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.remembers(Unanswered) and (me.struck or (me.grounded and not me.live_attack)):
            near = abs(world.nearest_hero(me.x).x - me.x) <= fixed(self.answered_within)
            if near and not me.struck:
                self._give_back(world, me, me.recall(Unanswered).move)
            me.forget(Unanswered)
        return False

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        if stolen := me.shape is not None:
            self._give_back(world, me, me.state)
            me.forget(Unanswered)
        return stolen

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        habits = me.recall(Habits)
        if habits.doubled:
            return amount * 2 if blow.move in habits.moves else amount
        if me.state == State.DIZZY or blow.attack.is_super:
            return amount
        return 0 if _holds(me, blow) else min(amount, self.chip)

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        return _holds(me, blow) or None

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if me.state == State.RAGE:
            _let_go(world, me)
        elif me.health and _holds(me, blow):
            self.held.make(world, me)

    def on_beaten(self, world: WorldState, me: Fighter) -> None:
        _let_go(world, me)

    def _give_back(self, world: WorldState, me: Fighter, move: str) -> None:
        habits = me.recall(Habits)
        if held := tuple(each for each in habits.held if each != move):
            me.remember(replace(habits, held=held))
            self.won_back.make(world, me, move)
        else:
            _let_go(world, me)
            self.unmasked.make(world, me)
        interrupt(me, State.DIZZY)
        me.vx = 0


def _favourites(
    world: WorldState, me: Fighter, hero: Fighter, count: int
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Of those that he could copy, and how often each has landed. Ties go by the hero's data."""
    landed = world.habits.get(hero.kind_name, {})
    copied = shapes.kind_of(world.stage.rules, me.kind_name, hero.kind_name).attacks
    moves = tuple(sorted(copied, key=lambda move: -landed.get(move, 0))[:count])
    return moves, tuple(landed.get(move, 0) for move in moves)


def _keep_to_what_he_holds(world: WorldState, me: Fighter) -> None:
    """The crowd gives him a turn with any of the hero's moves."""
    brawler, held = Brawler.of(me.kind), me.recall(Habits).held
    if (
        brawler
        and me.remembers(Turn)
        and brawler.options[me.recall(Turn).option].attack not in held
    ):
        options = [n for n, option in enumerate(brawler.options) if option.attack in held]
        me.remember(Turn(options[world.rng.below(len(options))]))


def _holds(me: Fighter, blow: Blow) -> bool:
    return me.shape is not None and me.state != State.DIZZY and blow.move in me.recall(Habits).held


def _let_go(world: WorldState, me: Fighter) -> None:
    _become(world, me, None)
    me.forget(Habits)
    me.forget(Unanswered)


def _become(world: WorldState, me: Fighter, shape: str | None) -> None:
    me.shape, me.kind = shape, shapes.kind_of(world.stage.rules, me.kind_name, shape)
    # A turn names an option of the kind that he was.
    me.forget(Turn)
