"""Which input gives which move, learned by trying each on the simulation's own input handling."""

from collections.abc import Hashable
from itertools import product
from typing import NamedTuple

from scottfu.bots.agile.forecast import Forecast
from scottfu.data.moves import COUNTS_PER_FRAME, Attack, Button, Stance, State
from scottfu.sim.combat import blows
from scottfu.sim.command import RIGHT, Command
from scottfu.sim.fighters import gestures, heroes
from scottfu.sim.fighters.fighter import HOLDING, ON_HIS_FEET, Fighter
from scottfu.sim.snapshot import LONG_AGO

_BUTTONS = (Button.PUNCH, Button.KICK, Button.JUMP)
_NEUTRAL, _FORWARD, _BACK = 0, 1, -1
_STATE_OF = {Stance.STAND: State.STAND, Stance.RUN: State.RUN, Stance.AIR: State.JUMP}
_TAKES_INPUT = ON_HIS_FEET | HOLDING | {State.JUMP, State.DART, State.USE, State.SEIZED}


class Move(NamedTuple):
    """A state that one press puts the hero in."""

    name: str
    press: Command
    """For a hero who faces right."""
    attack: Attack | None
    wind_up: int = 0
    ticks: int = 0
    speed: int = 0
    """At which it carries him forward."""
    ranged: bool = False
    """It has no hitbox, or it lets something fly."""

    def toward(self, way: int) -> Command:
        """The press, for a hero who faces that way."""
        return self.press._replace(move=self.press.move * way)

    def aimed(self, hero: Fighter, way: int) -> Command:
        """The press, with a direction only if he must turn: a tap would lock his catch out."""
        return self.press._replace(move=0 if way == hero.facing else way)


class MoveModel:
    """One hero's moves. Each situation is tried once, and what came of it is remembered."""

    def __init__(self) -> None:
        self._learned: dict[Hashable, tuple[Move, ...]] = {}

    def attacks(self, forecast: Forecast, stance: Stance) -> tuple[Move, ...]:
        """What he could do if he were standing, running or in the air, with down held or not."""
        key = (stance, *_equipment(forecast))
        if key not in self._learned:
            found = _try(_alone(forecast, stance), _presses(_FORWARD))
            self._learned[key] = tuple(each for each in found if each.attack)
        return self._learned[key]

    def special(self, forecast: Forecast) -> Move | None:
        key = (Button.SPECIAL, *_equipment(forecast))
        if key not in self._learned:
            start = _alone(forecast, Stance.STAND)
            self._learned[key] = _try(start, [Command(press=Button.SPECIAL)])
        return next(iter(self._learned[key]), None)

    def follow_ups(self, forecast: Forecast) -> tuple[Move, ...]:
        """What he can do at once out of a hold, a catch or an attack that has connected."""
        hero = forecast.hero
        ripostes = hero.state == State.CATCH and Stance.CATCH in hero.kind.moves
        if not (ripostes or hero.state in HOLDING or (hero.struck and hero.attack)):
            return ()
        recovering = hero.attack and hero.frame >= hero.attack.recovery_frame
        key = (hero.state, recovering, hero.grounded, hero.partner is None, *_equipment(forecast))
        if key not in self._learned:
            self._learned[key] = _try(forecast, _presses(_NEUTRAL, _BACK, _FORWARD))
        return self._learned[key]

    def can_choose(self, forecast: Forecast) -> bool:
        """Whether a command on the next tick would be obeyed."""
        if forecast.world.freeze or forecast.hero.stopped:
            return False
        return forecast.hero.state in _TAKES_INPUT or bool(self.follow_ups(forecast))


def is_charged(forecast: Forecast) -> bool:
    return 0 < forecast.world.tuning.full_meter <= forecast.player.meter


def _alone(forecast: Forecast, stance: Stance) -> Forecast:
    """With nothing about that a press would pick up, buy or stamp on."""
    start = forecast.copy()
    start.forget_enemies()
    start.world.pickups, start.world.props = [], []
    start.hero.enter(_STATE_OF[stance])
    start.hero.grounded = stance != Stance.AIR
    return start


def _equipment(forecast: Forecast) -> tuple[Hashable, ...]:
    weapon = forecast.hero.weapon
    return (weapon and weapon.kind,)


def _presses(*ways: int) -> list[Command]:
    """Simplest first. Down with jump is left out, since that asks for the super."""
    return [
        Command(way, button, down)
        for down, way, button in product((False, True), ways, _BUTTONS)
        if not (down and button == Button.JUMP)
    ]


def _try(start: Forecast, presses: list[Command]) -> tuple[Move, ...]:
    """Each move that some press starts, with the first press that does."""
    found: dict[str, Move] = {}
    for press in presses:
        trial = start.copy()
        world, player, hero = trial.world, trial.player, trial.hero
        hero.facing, player.crouched_at = RIGHT, LONG_AGO
        gestures.listen(player, press, world.tick + 1, world.tuning)
        heroes.play(world, player, hero)
        if not player.press_left and not hero.counter and hero.state not in found:
            found[hero.state] = _learn(trial, press)
    return tuple(found.values())


def _learn(trial: Forecast, press: Command) -> Move:
    """Skips to the first contact of the move that he has just begun, to see what it does."""
    world, hero = trial.world, trial.hero
    name, attack, animation, missiles = hero.state, hero.attack, hero.animation, len(world.missiles)
    if attack is None:
        return Move(name, press, None)
    hero.counter, hero.vx = attack.contact_frame * COUNTS_PER_FRAME, 0
    blows.drive(world, hero)
    ranged = attack.hitbox is None or len(world.missiles) > missiles
    wind_up = animation.ticks_to(attack.contact_frame)
    return Move(name, press, attack, wind_up, animation.ticks, hero.vx * hero.facing, ranged)
