"""One fighter's state machine. Heroes, thugs and bosses differ only in their data."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from msgspec import Struct

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import COUNTS_PER_FRAME, Animation, Attack, Box, State, Trait
from scottfu.data.rules import percent
from scottfu.sim.command import RIGHT
from scottfu.sim.events import Event, GotUp, GuardRaised, Swung

FREE = frozenset({State.STAND, State.WALK})
ON_HIS_FEET = FREE | {State.RUN, State.SKID, State.CROUCH, State.LAND}
FLYING = frozenset({State.FLY, State.TUMBLE})
STUNNED = frozenset({State.HIT, State.HIT_HARD, State.DIZZY})
REELING = STUNNED | FLYING | {State.TEETER}
FALLEN = frozenset({State.FALL, State.CRASH, State.DOWN, State.RISE})
ABSENT = frozenset({State.WAITING, State.GONE})

_OUT_OF_REACH = FALLEN | ABSENT | {State.ROLL, State.RAGE, State.ARRIVE}
_STILL = Animation(speed=0, loops=True)


class Weapon(NamedTuple):
    kind: str
    uses: int


class Fighter(Struct, array_like=True, dict=True):
    """A hero, enemy, boss or captive. Every field is saved.

    `kind` is no field: it is fixed data, which `find_kind` looks up by `kind_name`.
    """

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
    unleashed: bool = False
    weapon: Weapon | None = None
    partner: int | None = None
    """Whom he holds, or who holds him."""

    safe: int = 0
    """Ticks for which he cannot be hit."""
    guarding: bool = False
    riled: bool = False
    poise: int = 0
    juggles: int = 0
    battered: int = 0
    """Blows taken since he last got an attack off, or was knocked out."""
    thrown_by: int | None = None
    """While set, his flying body bowls others over."""
    lesson: tuple[str, int] = ("", 0)
    """The move that last hit him, and how many times running."""
    falls: int = 0
    """Knock-outs so far."""
    count: int = 0
    """Ticks left to lie down; 0 if he is staying there."""

    rest: int = 0
    alert: bool = False
    plan: int | None = None
    """While it is his turn, which of his mind's plays he means to make."""
    station: int = 0
    """How far from the hero he should wait."""
    outflanked: int = 0
    """For how many ticks the hero has been behind him."""
    phase: int = 0
    in_fight: bool = False
    ambush_at: int | None = None

    @classmethod
    def new(cls, id: int, kind_name: str, kind: FighterKind, x: int = 0) -> Self:
        fighter = cls(id, kind_name, x, kind.health, kind.health)
        fighter.kind = kind
        return fighter

    def find_kind(self, kinds: Mapping[str, FighterKind]) -> None:
        self.kind: FighterKind = kinds[self.kind_name]

    @property
    def animation(self) -> Animation:
        state = State.FALL if self.state == State.DOWN else self.state
        return self.kind.animations.get(state, _STILL)

    @property
    def frame(self) -> int:
        return self.counter // COUNTS_PER_FRAME

    @property
    def full_count(self) -> int:
        gets_up = self.kind.gets_up
        if gets_up is None or (gets_up.only_in_fights and not self.in_fight):
            return 0
        return gets_up.first_count + gets_up.longer_by * (self.falls - 1)

    @property
    def attack(self) -> Attack | None:
        return self.kind.attacks.get(self.state)

    @property
    def live_attack(self) -> Attack | None:
        """The attack that is on a contact frame, if any."""
        attack = self.kind.attacks.get(self.state)
        return (
            attack
            if attack and attack.contact_frame <= self.frame < attack.recovery_frame
            else None
        )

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
        return self.health > 0 and not (
            self.state in FALLEN or self.state in FLYING or self.state in ABSENT
        )

    @property
    def is_out(self) -> bool:
        """Beaten, and done falling."""
        return not self.health and self.state in (State.DOWN, State.GONE)

    def can(self, state: str) -> bool:
        return state in self.kind.animations

    def does(self, trait: Trait) -> bool:
        attack = self.kind.attacks.get(self.state)
        return attack is not None and trait in attack.traits

    def enter(self, state: str) -> None:
        self.state, self.counter, self.age, self.struck, self.unleashed = state, 0, 0, (), False
        self.haste = 100

    def keep(self, state: str) -> None:
        if self.state != state:
            self.enter(state)

    def swing(self, attack: str, events: list[Event]) -> None:
        self.enter(attack)
        events.append(Swung(self.id, self.kind.attacks[attack]))

    def take_off(self, vx: int, vy: int) -> None:
        self.vx, self.vy, self.grounded = vx, vy, False

    def lie_down(self) -> None:
        self.enter(State.DOWN)
        self.counter = self.animation.length - 1

    def get_up(self, events: list[Event]) -> None:
        if gets_up := self.kind.gets_up:
            self.health = self.health or max(1, percent(self.full_health, gets_up.health))
        self.ambush_at = None
        self.enter(State.RISE)
        events.append(GotUp(self.id))

    def advance(self, events: list[Event], lying: int) -> None:
        """Let one tick pass. `lying` is how long a knock-down, short of a knock-out, lasts."""
        self.age += 1
        if self.rest:
            self.rest -= 1
        if self.safe:
            self.safe -= 1
        if self.poise:
            self.poise -= 1
        if self.state == State.DOWN:
            self._count_down(events)
            return
        animation = self.animation
        self.counter += animation.speed * self.haste // 100
        if self.counter < animation.length:
            return
        if animation.loops:
            self.counter %= animation.length
        elif self.state in (State.FALL, State.CRASH):
            self.falls += not self.health
            self.count = lying if self.health else self.full_count
            self.lie_down()
        else:
            self._finish(animation.then, events)

    def end_turn(self) -> None:
        phases = self.kind.phases[: self.phase]
        self.rest = percent(self.kind.rest, phases[-1].rest if phases else 100)
        self.plan, self.riled = None, False

    def _count_down(self, events: list[Event]) -> None:
        if self.count:
            self.count -= 1
            if not self.count:
                self.get_up(events)

    def _finish(self, then: str, events: list[Event]) -> None:
        if self.attack:
            self.guarding = False
            self.end_turn()
            if self.does(Trait.TURNS):
                self.facing = -self.facing
        elif self.state == State.HIT and self.kind.counters:
            self.rest, self.guarding = 0, True
            events.append(GuardRaised(self.id))
        elif self.state == State.RISE and self.kind.retaliates:
            self.rest, self.riled = 0, True
            events.append(GuardRaised(self.id))
        if then in self.kind.attacks:
            self.swing(then, events)
        else:
            self.enter(then if self.grounded or not self.can(State.JUMP) else State.JUMP)
