"""What happened during a tick. Fighters are given by id, and places in subunits."""

from dataclasses import dataclass
from typing import NamedTuple

from scottfu.data.moves import Attack


class WorldPoint(NamedTuple):
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Swung:
    fighter: int
    attack: Attack


@dataclass(frozen=True, slots=True)
class Unleashed:
    """An attack has reached its first contact frame."""

    fighter: int
    attack: Attack


@dataclass(frozen=True, slots=True)
class Struck:
    attacker: int | None
    """Whoever is behind it, if anyone is."""
    defender: int
    damage: int
    attack: Attack
    way: int
    height: int | None = None
    """Where it landed, unless the attacker's own fist or foot shows that."""


@dataclass(frozen=True, slots=True)
class Blocked:
    attacker: int | None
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
class HitWall:
    fighter: int
    way: int


@dataclass(frozen=True, slots=True)
class FellIn:
    fighter: int


@dataclass(frozen=True, slots=True)
class Vanished:
    fighter: int


@dataclass(frozen=True, slots=True)
class PickedUp:
    fighter: int
    points: int
    kind: str


@dataclass(frozen=True, slots=True)
class PowerEnded:
    fighter: int


@dataclass(frozen=True, slots=True)
class Dropped:
    place: WorldPoint


@dataclass(frozen=True, slots=True)
class Dented:
    """A prop or a weapon took a knock."""

    material: str
    place: WorldPoint
    broken: bool
    points: int = 0


@dataclass(frozen=True, slots=True)
class Bought:
    fighter: int
    price: int


@dataclass(frozen=True, slots=True)
class MultiplierRose:
    multiplier: int


@dataclass(frozen=True, slots=True)
class MeterFilled:
    fighter: int


@dataclass(frozen=True, slots=True)
class Opened:
    door: int
    """Its place in the level's terrain."""


@dataclass(frozen=True, slots=True)
class Refused:
    door: int


@dataclass(frozen=True, slots=True)
class Landed:
    """An enemy's missile has come to its end."""

    attack: Attack
    place: WorldPoint


@dataclass(frozen=True, slots=True)
class Joined:
    """A hero drops in beside another."""

    fighter: int


@dataclass(frozen=True, slots=True)
class Left:
    fighter: int


@dataclass(frozen=True, slots=True)
class TimeRanOut:
    pass


@dataclass(frozen=True, slots=True)
class FightBegan:
    pass


@dataclass(frozen=True, slots=True)
class WaveCleared:
    size: int
    last: bool


@dataclass(frozen=True, slots=True)
class CheckpointReached:
    name: str


@dataclass(frozen=True, slots=True)
class SectionEntered:
    name: str


@dataclass(frozen=True, slots=True)
class LifeLost:
    pass


@dataclass(frozen=True, slots=True)
class Respawned:
    """The world is back as it was at the last checkpoint."""


Event = (
    Swung
    | Unleashed
    | Struck
    | Blocked
    | KnockedOut
    | GuardRaised
    | GotUp
    | HitWall
    | FellIn
    | Vanished
    | PickedUp
    | PowerEnded
    | Dropped
    | Dented
    | Bought
    | MultiplierRose
    | MeterFilled
    | Opened
    | Refused
    | Landed
    | Joined
    | Left
    | TimeRanOut
    | FightBegan
    | WaveCleared
    | CheckpointReached
    | SectionEntered
    | LifeLost
    | Respawned
)
