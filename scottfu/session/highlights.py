"""The moments of a history that a replay is cut by, and that its timeline shows."""

from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from scottfu.sim import events
from scottfu.sim.world import World

FEWEST_COMBO_HITS = 3


class Kind(Enum):
    """What happened at a moment."""

    FIGHT_BEGAN = auto()
    WAVE_WON = auto()
    """Any but a fight's last."""
    FIGHT_WON = auto()
    CUT = auto()
    """The heroes were moved to another place."""
    HURT = auto()
    LIFE_LOST = auto()
    KNOCKOUT = auto()
    COMBO = auto()


class Moment(NamedTuple):
    """Something that happened, and the tick that showed it."""

    tick: int
    kind: Kind
    in_fight: bool
    hits: int = 0
    lasted: int = 0
    """These two are a combo's, which ends on `tick`."""


class Tally(NamedTuple):
    """What some moments add up to."""

    hurts: int
    lives_lost: int
    knockouts: int
    best_combo: int

    @staticmethod
    def of(moments: Iterable[Moment]) -> "Tally":
        moments = list(moments)
        count = [each.kind for each in moments].count
        best = max((each.hits for each in moments), default=0)
        return Tally(count(Kind.HURT), count(Kind.LIFE_LOST), count(Kind.KNOCKOUT), best)


class Highlights:
    """Picks the moments out of a world's events, oldest first."""

    def __init__(self, world: World) -> None:
        self.moments: deque[Moment] = deque()
        self._world = world
        self._combos_began: dict[int, int] = {}

    def note(self, happened: Sequence[events.Event]) -> None:
        """Call with what each step of the world returned."""
        world = self._world
        for event in happened:
            match event:
                case events.Struck(_, fighter) | events.FellIn(fighter) if self._is_hero(fighter):
                    self._add(Kind.HURT)
                case events.Struck(int(attacker)) if self._is_hero(attacker):
                    blows = (e for e in happened if isinstance(e, events.Struck))
                    now = sum(each.attacker == attacker for each in blows)
                    if world.players[attacker].combo.hits <= now:
                        self._combos_began[attacker] = world.tick
                case events.ComboEnded(fighter, hits) if hits >= FEWEST_COMBO_HITS:
                    lasted = world.tick - self._combos_began.get(fighter, world.tick)
                    self._add(Kind.COMBO, hits, max(0, lasted))
                case events.KnockedOut(fighter) if not self._is_hero(fighter):
                    self._add(Kind.KNOCKOUT)
                case events.LifeLost():
                    self._add(Kind.LIFE_LOST)
                case events.FightBegan():
                    self._add(Kind.FIGHT_BEGAN)
                case events.WaveCleared(_, last):
                    self._add(Kind.FIGHT_WON if last else Kind.WAVE_WON)
                case events.SectionEntered() | events.Looped():
                    self._add(Kind.CUT)

    def between(self, after: int, until: int) -> list[Moment]:
        return [each for each in self.moments if after < each.tick <= until]

    def forget_after(self, tick: int) -> None:
        while self.moments and self.moments[-1].tick > tick:
            self.moments.pop()

    def forget_before(self, tick: int) -> None:
        while self.moments and self.moments[0].tick < tick:
            self.moments.popleft()

    def _is_hero(self, fighter: int) -> bool:
        return fighter < len(self._world.players)

    def _add(self, kind: Kind, hits: int = 0, lasted: int = 0) -> None:
        world = self._world
        self.moments.append(Moment(world.tick, kind, world.arena is not None, hits, lasted))
