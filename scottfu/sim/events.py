"""What happened during a tick. Fighters are given by id, and places in subunits."""

from dataclasses import dataclass
from typing import NamedTuple

from scottfu.data.combat_tuning import Grade
from scottfu.data.moves import Attack


class WorldPoint(NamedTuple):
    """A place in the world."""

    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Swung:
    """A fighter has begun an attack."""

    fighter: int
    attack: Attack


@dataclass(frozen=True, slots=True)
class Unleashed:
    """An attack has reached its first contact frame."""

    fighter: int
    attack: Attack


@dataclass(frozen=True, slots=True)
class Struck:
    """A blow has done damage."""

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
    """A blow was blocked, and did nothing."""

    attacker: int | None
    defender: int


@dataclass(frozen=True, slots=True)
class Caught:
    """A hero has parried a blow, or sent a missile back."""

    fighter: int
    attacker: int
    place: WorldPoint


@dataclass(frozen=True, slots=True)
class ComboEnded:
    """The last victim of a hero's combo has got clear, or come to rest."""

    fighter: int
    hits: int
    damage: int
    points: int


@dataclass(frozen=True, slots=True)
class DebtChanged:
    """A hero has borrowed health for a special or, if `health` is above 0, won it back."""

    fighter: int
    health: int


@dataclass(frozen=True, slots=True)
class DebtLost:
    """A hero has been hit, and the health that he had borrowed is gone for good."""

    fighter: int


@dataclass(frozen=True, slots=True)
class CountLengthened:
    """A stamp or a thrown body will keep a knocked-out enemy down for longer."""

    fighter: int


@dataclass(frozen=True, slots=True)
class KnockedOut:
    """A fighter has lost the last of his health."""

    fighter: int
    points: int


@dataclass(frozen=True, slots=True)
class Healed:
    """An enemy has been given health."""

    fighter: int


@dataclass(frozen=True, slots=True)
class GuardRaised:
    """An enemy has begun to block."""

    fighter: int


@dataclass(frozen=True, slots=True)
class CalledOut:
    """An enemy has done something that a caption and a sound explain."""

    fighter: int
    text: str
    sound: str


@dataclass(frozen=True, slots=True)
class HeatRose:
    """An enemy's attack has come to nothing, and he is nearer to overheating."""

    fighter: int


@dataclass(frozen=True, slots=True)
class Exploited:
    """A boss who patches has been hurt in a new way, and is nearer to a crash."""

    fighter: int


@dataclass(frozen=True, slots=True)
class Crashed:
    """A boss has been hurt in too many ways, and has lost his patches."""

    fighter: int


@dataclass(frozen=True, slots=True)
class GotUp:
    """A fighter has begun to rise from the ground."""

    fighter: int


@dataclass(frozen=True, slots=True)
class HitWall:
    """A charging or thrown fighter has met a wall."""

    fighter: int
    way: int


@dataclass(frozen=True, slots=True)
class HitGround:
    """A spiked fighter has bounced off the ground."""

    fighter: int


@dataclass(frozen=True, slots=True)
class FellIn:
    """A fighter has fallen down a pit."""

    fighter: int


@dataclass(frozen=True, slots=True)
class Vanished:
    """A beaten enemy's body has been taken away."""

    fighter: int


@dataclass(frozen=True, slots=True)
class PickedUp:
    """A hero has got an item or a weapon."""

    fighter: int
    points: int
    kind: str


@dataclass(frozen=True, slots=True)
class PowerEnded:
    """A hero's power-up has run out."""

    fighter: int


@dataclass(frozen=True, slots=True)
class Dropped:
    """A weapon has begun to fall to the ground."""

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
    """A hero has spent points at a shop."""

    fighter: int
    price: int


@dataclass(frozen=True, slots=True)
class MultiplierRose:
    """A run of hits has raised the score multiplier."""

    multiplier: int


@dataclass(frozen=True, slots=True)
class MeterFilled:
    """A hero's super is ready."""

    fighter: int


@dataclass(frozen=True, slots=True)
class Opened:
    """A door has been unlocked."""

    door: int
    """Its place in the level's terrain."""


@dataclass(frozen=True, slots=True)
class HeapMoved:
    """A heap has come up out of the ground, or fallen in."""

    left: int
    right: int
    rose: bool


@dataclass(frozen=True, slots=True)
class Toppled:
    """A blow from above has brought a fighter down from his heap."""

    fighter: int


@dataclass(frozen=True, slots=True)
class Refused:
    """A hero is pushing at a door without its key."""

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
    """A player has given up his seat."""

    fighter: int


@dataclass(frozen=True, slots=True)
class TimeRanOut:
    """A checkpoint's time limit has passed, and the heroes collapse."""


@dataclass(frozen=True, slots=True)
class FightBegan:
    """A fight's ground has closed round the heroes."""


@dataclass(frozen=True, slots=True)
class WaveCleared:
    """One wave of a fight has been beaten."""

    size: int
    last: bool


@dataclass(frozen=True, slots=True)
class CleanBuild:
    """A wave has been beaten with nobody getting up."""

    points: int


@dataclass(frozen=True, slots=True)
class Reviewed:
    """A fight has been won and graded. Each mark is out of 100."""

    grade: Grade
    variety: int
    speed: int
    care: int


@dataclass(frozen=True, slots=True)
class EntranceOpened:
    """An enemy has begun to come out of the scenery."""

    entrance: int
    """Its place among the level's entrances."""
    fighter: int


@dataclass(frozen=True, slots=True)
class CheckpointReached:
    """A hero has come to the next checkpoint."""

    name: str


@dataclass(frozen=True, slots=True)
class SectionEntered:
    """The heroes have been moved to the start of the next section."""

    name: str


@dataclass(frozen=True, slots=True)
class LifeLost:
    """A hero's fall has been counted against the shared lives."""


@dataclass(frozen=True, slots=True)
class CameBack:
    """A hero has landed with a blast, after a lost life."""

    fighter: int


Event = (
    Swung
    | Unleashed
    | Struck
    | Blocked
    | KnockedOut
    | Healed
    | GuardRaised
    | CalledOut
    | HeatRose
    | Exploited
    | Crashed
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
    | HeapMoved
    | Toppled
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
    | CameBack
    | Caught
    | ComboEnded
    | DebtChanged
    | DebtLost
    | CountLengthened
    | HitGround
    | CleanBuild
    | Reviewed
    | EntranceOpened
)
