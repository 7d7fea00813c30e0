"""All that changes in play, as plain records that can be saved and loaded."""

from dataclasses import dataclass, field, fields
from enum import StrEnum

from msgspec import Raw, Struct, json
from msgspec import field as struct_field

from scottfu.data.moves import Button
from scottfu.sim.command import Held
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level.terrain import Heap
from scottfu.sim.rng import Rng
from scottfu.sim.score import Score

LONG_AGO = -1000


class Outcome(StrEnum):
    """How a level ended."""

    VICTORY = "victory"
    DEFEAT = "defeat"


class Combo(Struct, array_like=True, gc=False):
    """A hero's run of true hits. It lasts while anyone whom it has hit is still helpless."""

    hits: int = 0
    damage: int = 0
    paid_hits: int = 0
    paid_damage: int = 0
    """These two count only enemies who still give points."""
    victims: tuple[int, ...] = ()


class Player(Struct, array_like=True, gc=False):
    """What a hero has beyond a fighter. The nth player's hero is the nth fighter."""

    seated: bool = True
    out_for: int = 0
    """Ticks since he fell."""
    returning: bool = False
    """A life has been spent on him, and he has yet to come back."""
    blast_due: bool = False
    """He has come back, and has yet to land."""
    command: Held = Held()
    press: Button | None = None
    press_move: int = 0
    press_down: bool = False
    press_left: int = 0
    """Ticks for which the press will still wait."""
    tapped: tuple[int, int] = (0, LONG_AGO)
    """The direction last pressed, and on which tick."""
    running: bool = False
    crouched_at: int = LONG_AGO
    """The last tick on which down was held, unless that crouch has served for a move."""
    ducked_at: int = LONG_AGO
    """The tick on which it was last pressed, unless a button has been pressed since."""
    catch_until: int = LONG_AGO
    catch_ready_at: int = 0
    darted: bool = False
    """Since he last stood or landed a blow."""
    late_jump: int = 0
    meter: int = 0
    debt: int = 0
    """Health that he has spent on specials, and can still win back."""
    repaid: int = 0
    """Blows landed toward the next point of it."""
    combo: Combo = struct_field(default_factory=Combo)
    struggles: int = 0
    powers: dict[str, int] = {}
    """Ticks left, by the item that gave each."""
    special: str | None = None
    """Which of his hero's `specials` he has chosen. Without it, the first."""
    colors: int = 0
    """Which of his hero's `colors` he wears."""
    points: int = 0
    """What he has earned by himself. `party/shares.py` adds his part of the rest."""
    lain: int = 0
    """Ticks for which he has waited for a partner to revive him."""
    revived: int = 0
    """Ticks of help that he has had."""
    heaving: int = 0
    """Ticks for which he has been about to throw a partner."""
    invited: bool = False
    """He can join the super that has just begun."""


class Pickup(Struct, array_like=True, gc=False):
    """An item or a weapon that lies about, or is falling."""

    kind: str
    x: int
    y: int = 0
    vx: int = 0
    vy: int = 0
    resting: bool = True
    uses: int = 0
    """For a weapon."""
    returns: bool = False
    away: int = 0
    """Ticks until it is back."""


class Missile(Struct, array_like=True, gc=False):
    """Something in flight that hurts."""

    kind: str
    """A kind of missile or, if it has `uses`, of weapon."""
    owner: int
    x: int
    y: int
    vx: int
    vy: int
    uses: int = 0
    age: int = 0
    struck: tuple[int, ...] = ()

    def send_back(self, by: Fighter, vx: int) -> None:
        """It begins a new flight, as his."""
        self.owner, self.vx, self.age, self.struck = by.id, vx, 0, ()


class PropState(Struct, array_like=True, gc=False):
    """A breakable or a shop in the level."""

    index: int
    """Its place among the level's props."""
    kind: str
    x: int
    y: int
    health: int
    vx: int = 0
    vy: int = 0
    pushed_by: int | None = None
    """The hero whose blow set it moving. Until it stops, it hurts only enemies."""


class Visit(Struct, array_like=True, frozen=True, gc=False):
    """A trip into a room, and where the way was left."""

    doorway: int
    section: int
    fight: int


class Fork(Struct, array_like=True, gc=False):
    """The choice of a way on, once the level is won."""

    left: int
    """The screen's edge, where it is held."""
    age: int = 0


class Tilt(Struct, array_like=True, gc=False):
    """How far the ground dips to the right, in hundredths of a degree."""

    now: int = 0
    heaved_to: int = 0
    heaved_until: int = 0
    """Until this time on the clock, a fighter's heave overrides any zone."""


class FightTally(Struct, array_like=True, gc=False):
    """What the grade after a fight goes by."""

    began: int = 0
    moves: tuple[str, ...] = ()
    dealt: int = 0
    taken: int = 0


class LevelProgress(Struct, array_like=True, gc=False):
    """How far through the level the heroes are."""

    section: int = 0
    stop: int = 0
    fight: int = 0
    """Which is being fought, or is next."""
    wave: int | None = None
    """Which is being fought, while the heroes are kept to a fight's ground."""
    wave_age: int = 0
    minions: int = 0
    """How many have come in this wave."""
    next_minion: int = 0
    """Ticks until another may."""
    got_up: bool = False
    """Whether anyone has beaten the count in this wave."""
    tally: FightTally = struct_field(default_factory=FightTally)
    let_out: dict[int, int] = {}
    """How many of those that it holds each entrance has let out."""
    left_at: dict[int, int] = {}
    """The clock when someone last finished coming out of each entrance."""
    next_turn: int = 0
    """Ticks until another enemy may be given a turn."""
    time_left: int | None = None
    keys: tuple[str, ...] = ()
    opened: tuple[int, ...] = ()
    zones: dict[int, int] = {}
    """For how many ticks each that is at work has been."""
    flags: dict[str, int] = {}
    """The clock when each was set."""
    tripped: tuple[int, ...] = ()
    due: dict[int, int] = {}
    """The clock at which each trigger that has been tripped, but has yet to act, will."""
    entering: int | None = None
    """The doorway that a hero has asked to go through."""
    visit: Visit | None = None
    visited: tuple[int, ...] = ()
    """Rooms, by their places among the plan's sections."""
    fork: Fork | None = None
    laps: dict[int, int] = {}
    """How often each zone that loops has sent the heroes back."""
    brought: dict[int, str] = {}
    """The kind of zone that a fighter has brought with him, by his id."""
    bent: tuple[str, ...] = ()
    """The kinds of zone that are bending the rules."""


class Camera(Struct, array_like=True, gc=False):
    """The screen's left edge and height in the world, and how far it looks ahead."""

    left: int = 0
    rise: int = 0
    lead: int = 0


@dataclass(slots=True)
class Snapshot:
    """All that changes in play. A field added here, or to a Struct in it, is saved and checksummed.

    It is a dataclass only because a Struct's subclass, unlike `World`, can have no `__init__`.
    """

    rng: Rng
    score: Score
    lives: int
    fighters: list[Fighter]
    """An id is a place in this list."""
    players: list[Player]
    pickups: list[Pickup]
    props: list[PropState]
    at_checkpoint: Raw
    """The snapshot taken at the last checkpoint. It stays encoded, so saving only copies it."""
    missiles: list[Missile] = field(default_factory=list)
    heaps: tuple[Heap, ...] = ()
    awake: tuple[int, ...] = ()
    """The fighters who are simulated: those who have been near the screen and are not gone."""
    vacated: dict[int, int] = field(default_factory=dict)
    """The tick on which each spawned fighter who is gone went, by his id."""
    camera: Camera = field(default_factory=Camera)
    progress: LevelProgress = field(default_factory=LevelProgress)
    tilt: Tilt = field(default_factory=Tilt)
    habits: dict[str, dict[str, int]] = field(default_factory=dict)
    """How often each hero has landed each of his moves, by their names."""
    tick: int = 0
    clock: int = 0
    """Like `tick`, but it stands still in a freeze."""
    freeze: int = 0
    """Ticks for which the whole world waits, as a super begins."""
    in_the_super: tuple[int, ...] = ()
    """In a party, the heroes for whom it waits."""
    outcome: Outcome | None = None


NO_SNAPSHOT = Raw(b"null")
decode_snapshot = json.Decoder(Snapshot).decode
SAVED_FIELDS = tuple(each.name for each in fields(Snapshot))
