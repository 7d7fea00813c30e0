"""What a practised player knows about a kind of enemy: how he may attack, and where he stops."""

from typing import NamedTuple

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Attack
from scottfu.data.rules import Rules
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.behaviours.keeps_away import KeepsAway
from scottfu.sim.combat.effects.hurl import Hurl
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.fighters.shapes import kind_of
from scottfu.sim.units import fixed


class Threat(NamedTuple):
    """An attack that an enemy might begin at any moment. Distances are in subunits."""

    far: int
    """The greatest distance from which he begins it."""
    wind_up: int
    damage: int
    speed: int
    """How fast it comes across, if it does not simply reach. With none, it counts as instant."""
    reach: int


class FighterFacts(NamedTuple):
    """The habits of one kind of enemy, which a bot uses to guess what he may decide."""

    threats: tuple[Threat, ...]
    stops: tuple[int, ...]
    """The distances from the hero at which he may stop walking, farthest first."""


class FactsCache(dict[tuple[str, str | None], FighterFacts]):
    """The facts of each kind of fighter by name and shape, read from the rules on first use."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __missing__(self, key: tuple[str, str | None]) -> FighterFacts:
        self[key] = facts = _facts_of(kind_of(self._rules, *key))
        return facts


def _facts_of(kind: FighterKind) -> FighterFacts:
    brawler, keeps_away = Brawler.of(kind), KeepsAway.of(kind)
    options, station = brawler.options if brawler else (), keeps_away.distance if keeps_away else 0
    threats = tuple(_threat(kind.attacks[each.attack], each.far) for each in options)
    stops = sorted({fixed(station), *(each.far for each in threats)}, reverse=True)
    return FighterFacts(threats, tuple(stops))


def _threat(attack: Attack, far: int) -> Threat:
    motion = Lunge.of(attack) or Pounce.of(attack) or Hurl.of(attack)
    speed = max([motion.speed if motion else 0, *(abs(shot.speed) for shot in shots_of(attack))])
    reach = attack.hitbox.front if attack.hitbox else 0
    return Threat(
        fixed(far), attack.contact_frame, max(1, attack.damage), fixed(speed), fixed(reach)
    )
