"""What a practised player knows about each kind of fighter, worked out once from the rules."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Attack, Box, State, Trait
from scottfu.data.rules import Rules
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.behaviours.keeps_away import KeepsAway
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.fighters.fighter import FALLEN, FLYING, FREE, REELING

_OUT_OF_REACH = FALLEN | {State.ROLL, State.RAGE}
_AFTER_A_FALL: dict[str, str] = {State.CRASH: State.DOWN, State.DOWN: State.RISE}


@dataclass(frozen=True, slots=True)
class Pose:
    """One state of one kind of fighter."""

    state: str
    ticks: float
    then: str
    free: bool
    upright: bool
    hurtbox: Box | None
    """None while he cannot be hit."""
    attack: Attack | None = None
    contact: float = inf
    recovery: float = inf
    """The ticks on which contact starts and stops."""


class Menace(NamedTuple):
    """An attack that an enemy might begin at any moment."""

    far: int
    wind_up: int
    damage: int
    speed: float
    """How fast it comes across, if it does not simply reach."""
    reach: int


class FighterFacts(NamedTuple):
    poses: dict[str, Pose]
    menaces: tuple[Menace, ...]
    stops: tuple[int, ...]
    """The distances at which he may stop walking, farthest first."""


class FactsCache(dict[str, FighterFacts]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __missing__(self, name: str) -> FighterFacts:
        kind = self._rules.fighters[name]
        poses = {state: self._pose(kind, state) for state in (*State, *kind.animations)}
        brawler, keeps_away = Brawler.of(kind), KeepsAway.of(kind)
        plays = brawler.options if brawler else ()
        keeps_off = keeps_away.distance if keeps_away else 0
        menaces = tuple(_menace(poses[play.attack], play.far) for play in plays)
        stops = sorted({keeps_off, *(play.far for play in plays)}, reverse=True)
        self[name] = facts = FighterFacts(poses, menaces, tuple(stops))
        return facts

    def _pose(self, kind: FighterKind, state: str) -> Pose:
        animation, attack = kind.animations.get(state), kind.attacks.get(state)
        ticks = animation.ticks if animation and not animation.loops else inf
        if state == State.DOWN:
            ticks = self._rules.tuning.physics.lying
        then = _AFTER_A_FALL.get(state, animation.then if animation else State.STAND)
        hurtbox = (attack and attack.hurtbox) or kind.hurtboxes.get(state, kind.hurtbox)
        shielded = state in REELING and not kind.open_while_reeling
        if state in _OUT_OF_REACH or shielded or (attack and Trait.SAFE in attack.traits):
            hurtbox = None
        facts = (state, ticks, then, state in FREE, state not in FALLEN | FLYING, hurtbox)
        if not (attack and animation):
            return Pose(*facts)
        contact, recovery = map(animation.ticks_to, (attack.contact_frame, attack.recovery_frame))
        return Pose(*facts, attack, contact, recovery)


def _menace(pose: Pose, far: int) -> Menace:
    attack = pose.attack or Attack(0)
    motion = Lunge.of(attack) or Pounce.of(attack)
    speed = max([motion.speed if motion else 0, *(abs(shot.speed) for shot in shots_of(attack))])
    reach = attack.hitbox.front if attack.hitbox else 0
    return Menace(far, attack.contact_frame, max(1, attack.damage), speed, reach)
