"""What happened during a tick. Fighters are given by id."""

from dataclasses import dataclass

from scottfu.content.fighters import Attack


@dataclass(frozen=True, slots=True)
class Swung:
    fighter: int
    attack: Attack


@dataclass(frozen=True, slots=True)
class Struck:
    attacker: int
    defender: int
    damage: int


@dataclass(frozen=True, slots=True)
class Blocked:
    attacker: int
    defender: int


@dataclass(frozen=True, slots=True)
class KnockedOut:
    fighter: int
    points: int


@dataclass(frozen=True, slots=True)
class GuardRaised:
    fighter: int


@dataclass(frozen=True, slots=True)
class GotUp:
    fighter: int


@dataclass(frozen=True, slots=True)
class PickedUp:
    fighter: int
    points: int


@dataclass(frozen=True, slots=True)
class MultiplierRose:
    multiplier: int


Event = Swung | Struck | Blocked | KnockedOut | GuardRaised | GotUp | PickedUp | MultiplierRose
