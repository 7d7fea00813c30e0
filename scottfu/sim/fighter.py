"""One fighter's state machine. Heroes, thugs and bosses differ only in their data."""

from dataclasses import dataclass

from scottfu.content.fighters import COUNTS_PER_FRAME, Animation, Attack, FighterKind, State
from scottfu.sim.command import RIGHT
from scottfu.sim.events import Event, GotUp, GuardRaised, Swung

FREE = frozenset({State.STAND, State.WALK})
FALLEN = frozenset({State.FALL, State.DOWN, State.RISE})
UNTOUCHABLE = FALLEN | {State.HIT}


@dataclass(slots=True)
class Fighter:
    id: int
    kind_name: str
    kind: FighterKind
    x: int
    health: int
    facing: int = RIGHT
    state: State = State.STAND
    counter: int = 0
    """Progress through the state's animation."""
    struck: tuple[int, ...] = ()
    """Whom this swing has already met."""
    rest: int = 0
    guarding: bool = False
    falls: int = 0
    count: int = 0
    """Ticks left to lie down; 0 if no count is running."""
    ambush_at: int | None = None

    @property
    def animation(self) -> Animation:
        return self.kind.animations[State.FALL if self.state is State.DOWN else self.state]

    @property
    def frame(self) -> int:
        return self.counter // COUNTS_PER_FRAME

    @property
    def full_count(self) -> int:
        gets_up = self.kind.gets_up
        return gets_up.first_count + gets_up.longer_by * (self.falls - 1) if gets_up else 0

    @property
    def live_attack(self) -> Attack | None:
        """The attack that is on its contact frame, if any."""
        attack = self.kind.attacks.get(self.state)
        return attack if attack and attack.contact_frame == self.frame else None

    def enter(self, state: State) -> None:
        self.state, self.counter, self.struck = state, 0, ()

    def keep(self, state: State) -> None:
        if self.state is not state:
            self.enter(state)

    def swing(self, attack: State, events: list[Event]) -> None:
        self.enter(attack)
        events.append(Swung(self.id, self.kind.attacks[attack]))

    def take(self, damage: int) -> None:
        self.health = max(0, self.health - damage)
        self.enter(State.HIT if self.health else State.FALL)

    def lie_down(self) -> None:
        self.state = State.DOWN
        self.counter = self.animation.length - 1

    def get_up(self, events: list[Event]) -> None:
        self.health, self.ambush_at = self.kind.health, None
        self.enter(State.RISE)
        events.append(GotUp(self.id))

    def advance(self, events: list[Event]) -> None:
        """Let one tick pass."""
        if self.rest:
            self.rest -= 1
        if self.state is State.DOWN:
            self._count_down(events)
            return
        animation = self.kind.animations[self.state]
        self.counter += animation.speed
        if self.counter < animation.length:
            return
        if animation.loops:
            self.counter -= animation.length
        else:
            self._finish(events)

    def _count_down(self, events: list[Event]) -> None:
        if self.count:
            self.count -= 1
            if not self.count:
                self.get_up(events)

    def _finish(self, events: list[Event]) -> None:
        if self.state is State.FALL:
            self.falls += 1
            self.count = self.full_count
            self.lie_down()
            return
        if self.state in self.kind.attacks:
            self.rest, self.guarding = self.kind.rest, False
        elif self.state is State.HIT and self.kind.counters:
            self.rest, self.guarding = 0, True
            events.append(GuardRaised(self.id))
        self.enter(State.STAND)
