"""The choices of free practice, and whom a player may make them among."""

from collections.abc import Container
from typing import NamedTuple

from scottfu.data.dojo_format import Foe, Setup
from scottfu.data.progress import Loadout
from scottfu.data.rules import load_rules
from scottfu.data.tuning import NORMAL
from scottfu.data.unlocks import hero_unlock, lock_on, special_unlock
from scottfu.session.modes import STORY
from scottfu.sim.ai.behaviours.laps import Laps

FIRST_OPPONENT = Foe().kind
PLACES = (90, -110, 160, -180, 230, -250)
"""Of each opponent in turn, from the hero."""
_LEADERS_STAND_AT = 170


class Sparring(NamedTuple):
    """What is set up on the mat, and what is shown over it."""

    hero: Loadout
    kind: str = FIRST_OPPONENT
    many: int = 1
    fights: bool = False
    difficulty: str = NORMAL
    endless: bool = True
    """Whether the opponents' health is."""
    heals: bool = True
    meter: bool = False
    weapon: str | None = None
    speed: int = 100
    boxes: bool = False
    inputs: bool = True
    frames: bool = True

    @property
    def setup(self) -> Setup:
        """A boss or rival comes once, with his twin if he has one."""
        fighters = load_rules(STORY, self.difficulty).fighters
        kind = fighters[self.kind]
        placed = [(self.kind, at) for at in PLACES[: self.many]]
        if kind.role.leads:
            placed = [(self.kind, _LEADERS_STAND_AT)]
            placed += [(laps.twin, -_LEADERS_STAND_AT)] if (laps := Laps.of(kind)) else []
        foes = tuple(
            Foe(name, at, None if self.endless else fighters[name].health, self.fights)
            for name, at in placed
        )
        return Setup(
            foes=foes,
            weapon=self.weapon,
            meter=self.meter,
            heals=self.heals,
            difficulty=self.difficulty,
        )


def opponents() -> list[str]:
    """Every enemy, then the rivals, then the bosses, each by what he is worth."""
    hostile = {name: e for name, e in load_rules(STORY).fighters.items() if e.role.hostile}

    def rank(name: str) -> tuple[bool, bool, bool, int]:
        kind = hostile[name]
        return name != FIRST_OPPONENT, kind.role == "boss", kind.role.leads, kind.points

    return sorted(hostile, key=rank)


def has_met(done: Container[str], kind: str) -> bool:
    return kind == FIRST_OPPONENT or f"met/{kind}" in done


def loadouts(done: Container[str]) -> list[Loadout]:
    """Each hero who is open, with each special that is."""
    rules = load_rules(STORY)
    return [
        Loadout(hero, special=special)
        for hero in rules.tuning.playable
        for special in (None, *list(rules.fighters[hero].specials)[1:])
        if not lock_on(hero_unlock(rules, hero), done)
        and not lock_on(special_unlock(rules, hero, special), done)
    ]
