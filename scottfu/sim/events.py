"""What happened during a tick. Fighters are given by id, and places in subunits."""

from typing import NamedTuple

from msgspec import Struct

from scottfu.data.combat_tuning import Grade
from scottfu.data.moves import Attack
from scottfu.data.things import Game


class WorldPoint(NamedTuple):
    """A place in the world."""

    x: int
    y: int


class Swung(Struct, frozen=True):
    """A fighter has begun an attack."""

    fighter: int
    attack: Attack


class Unleashed(Struct, frozen=True):
    """An attack has reached its first contact frame."""

    fighter: int
    attack: Attack


class Struck(Struct, frozen=True):
    """A blow has done damage."""

    attacker: int | None
    """Whoever is behind it, if anyone is."""
    defender: int
    damage: int
    attack: Attack
    way: int
    height: int | None = None
    """Where it landed, unless the attacker's own fist or foot shows that."""


class Blocked(Struct, frozen=True):
    """A blow was blocked, and did nothing."""

    attacker: int | None
    defender: int


class Caught(Struct, frozen=True):
    """A hero has parried a blow, or sent a missile back."""

    fighter: int
    attacker: int
    place: WorldPoint


class ComboEnded(Struct, frozen=True):
    """The last victim of a hero's combo has got clear, or come to rest."""

    fighter: int
    hits: int
    damage: int
    points: int


class DebtChanged(Struct, frozen=True):
    """A hero has borrowed health for a special or, if `health` is above 0, won it back."""

    fighter: int
    health: int


class DebtLost(Struct, frozen=True):
    """A hero has been hit, and the health that he had borrowed is gone for good."""

    fighter: int


class CountLengthened(Struct, frozen=True):
    """A stamp or a thrown body will keep a knocked-out enemy down for longer."""

    fighter: int


class KnockedOut(Struct, frozen=True):
    """A fighter has lost the last of his health."""

    fighter: int
    points: int


class Healed(Struct, frozen=True):
    """An enemy has been given health."""

    fighter: int


class GuardRaised(Struct, frozen=True):
    """An enemy has begun to block."""

    fighter: int


class CalledOut(Struct, frozen=True):
    """An enemy has done something that a caption and a sound explain."""

    fighter: int
    text: str
    sound: str
    subject: str | int = ""
    """An id or a number, for `{subject}` in the text."""


class HeatRose(Struct, frozen=True):
    """An enemy's attack has come to nothing, and he is nearer to overheating."""

    fighter: int


class Exploited(Struct, frozen=True):
    """A boss who patches has been hurt in a new way, and is nearer to a crash."""

    fighter: int


class Crashed(Struct, frozen=True):
    """A boss has been hurt in too many ways, and has lost his patches."""

    fighter: int


class GotUp(Struct, frozen=True):
    """A fighter has begun to rise from the ground."""

    fighter: int


class HitWall(Struct, frozen=True):
    """A charging or thrown fighter has met a wall."""

    fighter: int
    way: int


class HitGround(Struct, frozen=True):
    """A spiked fighter has bounced off the ground."""

    fighter: int


class FellIn(Struct, frozen=True):
    """A fighter has fallen down a pit."""

    fighter: int


class Vanished(Struct, frozen=True):
    """A beaten enemy's body has been taken away."""

    fighter: int


class PickedUp(Struct, frozen=True):
    """A hero has got an item or a weapon."""

    fighter: int
    points: int
    kind: str


class PowerEnded(Struct, frozen=True):
    """A hero's power-up has run out."""

    fighter: int


class Dropped(Struct, frozen=True):
    """A weapon has begun to fall to the ground."""

    place: WorldPoint


class Dented(Struct, frozen=True):
    """A prop or a weapon took a knock."""

    material: str
    place: WorldPoint
    broken: bool
    points: int = 0


class Played(Struct, frozen=True):
    """A hero has stepped up to an arcade cabinet. Its game is no part of this world."""

    fighter: int
    game: Game


class Bought(Struct, frozen=True):
    """A hero has spent points at a shop."""

    fighter: int
    price: int


class MultiplierRose(Struct, frozen=True):
    """A run of hits has raised the score multiplier."""

    multiplier: int


class MeterFilled(Struct, frozen=True):
    """A hero's super is ready."""

    fighter: int


class Opened(Struct, frozen=True):
    """A door has been unlocked."""

    door: int
    """Its place in the level's terrain."""


class HeapMoved(Struct, frozen=True):
    """A heap has come up out of the ground, or fallen in."""

    left: int
    right: int
    rose: bool


class Toppled(Struct, frozen=True):
    """A blow from above has brought a fighter down from his heap."""

    fighter: int


class Refused(Struct, frozen=True):
    """A hero is pushing at a door without its key."""


class FlagSet(Struct, frozen=True):
    """Something has happened that other things in the level may be waiting for."""

    flag: str


class Triggered(Struct, frozen=True):
    """A trigger has gone off."""

    trigger: int
    """Its place among the level's triggers."""


class ForkOpened(Struct, frozen=True):
    """The level is won, and the heroes must choose a way on."""


class Landed(Struct, frozen=True):
    """An enemy's missile has come to its end."""

    attack: Attack
    place: WorldPoint


class Joined(Struct, frozen=True):
    """A hero drops in beside another."""

    fighter: int


class Seated(Struct, frozen=True):
    """A player has taken a seat, perhaps as another hero than it had."""

    fighter: int


class Revived(Struct, frozen=True):
    """A fallen hero has been got up by a partner."""

    fighter: int
    by: int


class Fed(Struct, frozen=True):
    """A hero has had a share of a partner's food."""

    fighter: int


class JoinedIn(Struct, frozen=True):
    """A hero has added his super to a partner's."""

    fighter: int


class TeamBlast(Struct, frozen=True):
    """A team super's freeze has ended."""

    heroes: tuple[int, ...]


class Left(Struct, frozen=True):
    """A player has given up his seat."""

    fighter: int


class TimeRanOut(Struct, frozen=True):
    """A checkpoint's time limit has passed, and the heroes collapse."""


class FightBegan(Struct, frozen=True):
    """A fight's ground has closed round the heroes."""


class WaveCleared(Struct, frozen=True):
    """One wave of a fight has been beaten."""

    size: int
    last: bool


class CleanBuild(Struct, frozen=True):
    """A wave has been beaten with nobody getting up."""

    points: int


class Reviewed(Struct, frozen=True):
    """A fight has been won and graded. Each mark is out of 100."""

    grade: Grade
    variety: int
    speed: int
    care: int


class EntranceOpened(Struct, frozen=True):
    """An enemy has begun to come out of the scenery."""

    entrance: int
    """Its place among the level's entrances."""
    fighter: int


class CheckpointReached(Struct, frozen=True):
    """A hero has come to the next checkpoint."""

    name: str


class SectionEntered(Struct, frozen=True):
    """The heroes have been moved to another section."""

    name: str


class Looped(Struct, frozen=True):
    """The heroes have been put back at the start of a loop."""

    laps: int


class Wrapped(Struct, frozen=True):
    """A fighter has gone out at this `place`, and come in at the ground's other end."""

    fighter: int
    place: WorldPoint


class LifeLost(Struct, frozen=True):
    """A hero's fall has been counted against the shared lives."""


class CameBack(Struct, frozen=True):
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
    | Played
    | MultiplierRose
    | MeterFilled
    | Opened
    | HeapMoved
    | Toppled
    | Refused
    | FlagSet
    | Triggered
    | ForkOpened
    | Landed
    | Joined
    | Seated
    | Revived
    | Fed
    | JoinedIn
    | TeamBlast
    | Left
    | TimeRanOut
    | FightBegan
    | WaveCleared
    | CheckpointReached
    | SectionEntered
    | Looped
    | Wrapped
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
