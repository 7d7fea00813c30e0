"""The figures of a training mode: what each side did on every tick, and who could act first."""

from collections import deque
from enum import Enum, auto

from scottfu.data.moves import Attack, State
from scottfu.session.dojo.faults import nearest_foe
from scottfu.session.dojo.witness import move_of
from scottfu.sim.command import WAIT
from scottfu.sim.events import Blocked, Caught, Struck, Swung
from scottfu.sim.fighters.fighter import HELPLESS, HOLDING, ON_HIS_FEET, Fighter
from scottfu.sim.world import World

TICKS_KEPT = 80

_LONGEST_WAIT_TICKS = 180
_STUCK = HELPLESS | {State.RISE, State.SEIZED, State.TEETER}
_ABLE = ON_HIS_FEET | HOLDING | {State.JUMP}


class Phase(Enum):
    """What a fighter is doing on one tick."""

    FREE = auto()
    STARTUP = auto()
    ACTIVE = auto()
    RECOVERY = auto()
    STUNNED = auto()
    SAFE = auto()


class FrameData:
    """Call `see` after every step of the world."""

    def __init__(self, world: World) -> None:
        self.strip: deque[tuple[Phase, Phase]] = deque(maxlen=TICKS_KEPT)
        """The hero's and his opponent's, since both were last at rest. Hit-stop is left out."""
        self.move: tuple[str, Attack] | None = None
        """The hero's latest."""
        self.advantage: int | None = None
        """By how many ticks he could act first after the last blow, had he done nothing more."""
        self.combo = self.best = (0, 0)
        """Hits and damage."""
        self._world = world
        self._opponent: int | None = None
        self._at_rest, self._was_held = True, False

    def see(self) -> None:
        world, hero = self._world, self._world.hero
        for event in world.events:
            match event:
                case Swung(hero.id, attack):
                    self.move = move_of(hero, attack), attack
                case Struck(hero.id, other) | Blocked(hero.id, other) | Caught(hero.id, other):
                    self._opponent = other
                case Struck(int(other), hero.id):
                    self._opponent = other
        traded = any(isinstance(each, Struck | Blocked | Caught) for each in world.events)
        if traded and self._opponent is not None:
            self.advantage = advantage_over(world, self._opponent)
        if (combo := world.players[0].combo).hits:
            self.combo = combo.hits, combo.damage
            self.best = max(self.best, self.combo, key=lambda each: each[::-1])
        if not self._was_held:
            self._extend_strip()
        self._was_held = bool(world.freeze or hero.stopped)

    def _extend_strip(self) -> None:
        world = self._world
        known = self._opponent is not None and self._opponent in world.awake
        foe = world.fighters[self._opponent or 0] if known else nearest_foe(world)
        phases = _phase_of(world.hero), _phase_of(foe) if foe else Phase.FREE
        was_at_rest, self._at_rest = self._at_rest, phases == (Phase.FREE, Phase.FREE)
        if self._at_rest:
            self._opponent = None
            return
        if was_at_rest:
            self.strip.clear()
        self.strip.append(phases)


def advantage_over(world: World, opponent: int) -> int | None:
    """Found by playing on in a copy, with the two alone. None if either is out of the fight."""
    world = world.copy()
    world.missiles.clear()
    for other in world.active:
        if other.id not in (world.hero.id, opponent):
            world.dismiss(other)
    pair = world.hero, world.fighters[opponent]
    free_at: list[int | None] = [None, None]
    for tick in range(_LONGEST_WAIT_TICKS):
        if not all(each.health for each in pair):
            break
        for side, fighter in enumerate(pair):
            if free_at[side] is None and not _is_busy(fighter, of_a_hero=not side):
                free_at[side] = tick
        if (his := free_at[0]) is not None and (theirs := free_at[1]) is not None:
            return theirs - his
        world.step(WAIT)
    return None


def _is_busy(fighter: Fighter, *, of_a_hero: bool) -> bool:
    if fighter.stopped or fighter.attack or fighter.state in _STUCK:
        return True
    return of_a_hero and fighter.state not in _ABLE


def _phase_of(fighter: Fighter) -> Phase:
    if attack := fighter.attack:
        if fighter.live_attack:
            return Phase.ACTIVE
        return Phase.STARTUP if fighter.frame < attack.contact_frame else Phase.RECOVERY
    if fighter.state in _STUCK:
        return Phase.STUNNED
    if fighter.state in (State.DODGE, State.DART, State.ROLL):
        return Phase.SAFE if fighter.untouchable else Phase.RECOVERY
    return Phase.FREE
