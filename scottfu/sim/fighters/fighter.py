"""One fighter's state. Heroes, thugs and bosses differ only in their data."""

from typing import Any, NamedTuple, Self, TypeVar

from msgspec import Struct, convert

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import COUNTS_PER_FRAME, Animation, Attack, Box, State, Trait
from scottfu.sim.command import RIGHT, toward
from scottfu.sim.events import Event, Swung
from scottfu.sim.units import fixed

FREE = frozenset({State.STAND, State.WALK})
ON_HIS_FEET = FREE | {State.RUN, State.SKID, State.CROUCH, State.LAND, State.CATCH}
HOLDING = frozenset({State.HOLD, State.CARRY, State.CARRY_JUMP})
"""He has an enemy, and may choose what to do with him."""
FLYING = frozenset({State.FLY, State.TUMBLE})
STUNNED = frozenset({State.HIT, State.HIT_HARD, State.DIZZY})
REELING = STUNNED | FLYING | {State.TEETER}
FALLEN = frozenset({State.FALL, State.CRASH, State.DOWN, State.RISE})
KNOCKED_DOWN = FLYING | FALLEN
ON_THE_FLOOR = frozenset({State.CRASH, State.DOWN})
HELPLESS = STUNNED | FLYING | ON_THE_FLOOR | {State.HELD}
"""He can do nothing about the next blow."""
ABSENT = frozenset({State.WAITING, State.GONE})

_OFF_HIS_FEET = KNOCKED_DOWN | ABSENT | {State.EMERGE}
_OUT_OF_REACH = FALLEN | ABSENT | {State.ROLL, State.RAGE, State.ARRIVE, State.EMERGE}
_STILL = Animation(speed=0, loops=True)


class Memory(Struct, frozen=True, array_like=True, gc=False):
    """The base of a behaviour's own state. A fighter holds at most one of each subclass.

    Every field needs a default. It is frozen, so that only `Fighter.remember` changes anything.
    """

    def __init_subclass__(cls) -> None:
        other = _MEMORY_TYPES.get(cls.__name__, cls)
        if other.__module__ != cls.__module__:
            raise TypeError(f"{other.__module__} already has a {cls.__name__}; use another name")
        _MEMORY_TYPES[cls.__name__] = cls


_MEMORY_TYPES: dict[str, type[Memory]] = {}
M = TypeVar("M", bound=Memory)


class Weapon(NamedTuple):
    """A weapon in a fighter's hands, and how many uses it has left."""

    kind: str
    uses: int


class _HasKind:
    """Gives a Struct a `kind` that is not one of its fields, and so is not saved."""

    __slots__ = ("kind",)
    kind: FighterKind


class Fighter(Struct, _HasKind, array_like=True):
    """A hero, enemy, boss or captive. Every field is saved, and `kind_name` stands for `kind`."""

    id: int
    kind_name: str
    x: int
    health: int
    full_health: int
    """His kind's, or more for an enemy who faces several heroes."""
    facing: int = RIGHT
    y: int = 0
    vx: int = 0
    vy: int = 0
    grounded: bool = True
    footing: int = 0
    """The height of the ground that he last stood on."""
    foothold: int = 0
    """Where he last stood on it."""

    state: str = State.STAND
    counter: int = 0
    """Progress through the state's animation."""
    age: int = 0
    """Ticks in this state."""
    haste: int = 100
    struck: tuple[int, ...] = ()
    """Whom this swing, or this flight, has already met."""
    struck_earlier: tuple[int, ...] = ()
    """Whom a swing that hits several times met before its present hit."""
    unleashed: bool = False
    weapon: Weapon | None = None
    partner: int | None = None
    """Whom he holds, or who holds him."""

    safe: int = 0
    """Ticks for which he cannot be hit."""
    stopped: int = 0
    """Ticks of hit-stop left."""
    combo: tuple[str, ...] = ()
    """The moves that have hit him since he could last act. Any other harm has an empty name."""
    spiked: bool = False
    picked_up: bool = False
    """Off the floor, in this combo."""
    thrown_by: int | None = None
    """While set, his flying body bowls others over."""
    falls: int = 0
    """Knock-outs so far."""
    paid_for: int = 0
    """How much of his health has counted toward combo points."""
    count: int = 0
    """Ticks left to lie down; 0 if he is staying there."""

    rest: int = 0
    """Ticks until he may attack again."""
    alert: bool = False
    """He has noticed a hero."""
    in_fight: bool = False
    shape: str | None = None
    """The hero whose shape he has taken. His `kind` is then made from that hero's."""
    memory: dict[str, Any] = {}
    """His behaviours' state, by the name of each `Memory` class."""

    @classmethod
    def new(cls, id: int, kind_name: str, kind: FighterKind, x: int = 0) -> Self:
        fighter = cls(id, kind_name, x, kind.health, kind.health)
        fighter.kind = kind
        return fighter

    @property
    def animation(self) -> Animation:
        """One who is down lies in the last frame of his fall."""
        state = State.FALL if self.state == State.DOWN else self.state
        return self.kind.animations.get(state, _STILL)

    @property
    def frame(self) -> int:
        return self.counter // COUNTS_PER_FRAME

    @property
    def attack(self) -> Attack | None:
        return self.kind.attacks.get(self.state)

    @property
    def live_attack(self) -> Attack | None:
        """The attack that is on a contact frame, if any."""
        attack = self.kind.attacks.get(self.state)
        if attack is None:
            return None
        into = self.counter // COUNTS_PER_FRAME - attack.contact_frame
        return attack if 0 <= into < attack.contact_frames else None

    @property
    def can_cancel(self) -> bool:
        """Whether his attack has connected, and has only its recovery left."""
        attack = self.kind.attacks.get(self.state)
        return bool(attack and self.struck and self.frame >= attack.recovery_frame)

    @property
    def hurtbox(self) -> Box | None:
        attack = self.kind.attacks.get(self.state)
        return (attack and attack.hurtbox) or self.kind.hurtboxes.get(self.state, self.kind.hurtbox)

    @property
    def untouchable(self) -> bool:
        if self.safe or not self.health or self.state in _OUT_OF_REACH or self.does(Trait.SAFE):
            return True
        return self.state in REELING and not self.kind.open_while_reeling

    @property
    def upright(self) -> bool:
        """In the fight and on his feet, if only just."""
        return self.health > 0 and self.state not in _OFF_HIS_FEET

    @property
    def carries(self) -> bool:
        """Whether he is a wrestler with an enemy in his hands."""
        has_someone = self.partner is not None and self.state != State.SEIZED
        return has_someone and self.kind.wrestling is not None

    @property
    def is_out(self) -> bool:
        """Beaten, and done falling."""
        return not self.health and self.state in (State.DOWN, State.GONE)

    @property
    def is_on_the_count(self) -> bool:
        """Knocked out, but due to get up."""
        return self.count > 0 and not self.health

    @property
    def makes_an_entrance(self) -> bool:
        """A boss or rival does, once. He is not safe in any later taunt."""
        return self.state == State.TAUNT and self.safe > 0 and self.kind.role.leads

    def way_to(self, x: int) -> int:
        """The way that he must face to look at that place."""
        return toward(x - self.x, self.facing)

    def can(self, state: str) -> bool:
        return state in self.kind.animations

    def does(self, trait: Trait) -> bool:
        attack = self.kind.attacks.get(self.state)
        return attack is not None and trait in attack.traits

    def enter(self, state: str) -> None:
        self.state, self.counter, self.age, self.struck, self.unleashed = state, 0, 0, (), False
        self.haste, self.struck_earlier = 100, ()

    def keep(self, state: str) -> None:
        if self.state != state:
            self.enter(state)

    def swing(self, attack: str, events: list[Event]) -> None:
        self.enter(attack)
        events.append(Swung(self.id, self.kind.attacks[attack]))

    def take_off(self, vx: int, vy: int) -> None:
        self.vx, self.vy, self.grounded = vx, vy, False

    def leave_the_hover(self) -> None:
        """One who hovers is drawn above his place. Before he is sent flying, it moves up to him."""
        if self.kind.hovers and self.upright and self.hurtbox:
            self.y += fixed(self.hurtbox.bottom)

    def lie_down(self) -> None:
        self.enter(State.DOWN)
        self.counter = self.animation.length - 1

    def remember(self, memory: Memory) -> None:
        self.memory[type(memory).__name__] = memory

    def remembers(self, sort: type[Memory]) -> bool:
        return sort.__name__ in self.memory

    def recall(self, sort: type[M]) -> M:
        """The one that he holds, or else one with its defaults."""
        memory: M | None = self.memory.get(sort.__name__)
        return sort() if memory is None else memory

    def forget(self, sort: type[Memory]) -> None:
        self.memory.pop(sort.__name__, None)

    def restore_memory(self) -> None:
        """Turns the plain lists that a saved fighter decodes to back into their classes."""
        for name, values in self.memory.items():
            self.memory[name] = convert(values, _MEMORY_TYPES[name])
