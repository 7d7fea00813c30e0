"""What is counted while a bot plays a stage of Story."""

from collections import Counter
from dataclasses import dataclass, field

from scottfu.data.moves import Attack, State, Trait
from scottfu.data.rules import TICKS_PER_SECOND, swing_with
from scottfu.sim import events
from scottfu.sim.combat.effects.wield import Wield
from scottfu.sim.combat.hits import is_throw
from scottfu.sim.fighters.dodges import DODGING
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tools.soak.faults import fault_in

NEAR = fixed(320)
EDGE = fixed(64)
A_CROWD = 3
_MECHANISMS = {
    events.Caught: "catch",
    events.CountLengthened: "longer count",
    events.CleanBuild: "clean build",
    events.HitGround: "ground bounce",
}


@dataclass
class Run:
    """The tallies of one bot's play of one stage, or of a whole game."""

    outcome: Outcome | None = None
    seconds: float = 0
    damage: int = 0
    score: int = 0
    lives_lost: int = 0
    fault: str | None = None
    best_combo: int = 0
    moves: Counter[str] = field(default_factory=Counter)
    """The damage done by each. All weapons' swings count as one move."""
    used: Counter[str] = field(default_factory=Counter)
    """How often each mechanism was."""
    ticks: Counter[str] = field(default_factory=Counter)
    """`boss`; `outside` his fight, and there `alone` or in a `crowd`; `fighting`, at the `edge`."""
    waves: int = 0
    waves_with_a_riser: int = 0
    _someone_rose: bool = False
    _health: dict[int, int] = field(default_factory=dict)

    def note(self, world: World) -> None:
        self.outcome, self.seconds = world.outcome, world.tick / TICKS_PER_SECOND
        self.damage, self.score = world.score.damage_taken, world.score.of_stage
        self.best_combo = world.score.best_combo
        self.fault = self.fault or fault_in(world)
        self._note_pace(world)
        self._note_events(world)
        self._someone_rose = world.progress.got_up
        self._health = {each.id: each.health for each in world.active}

    def share(self, part: str, whole: str) -> float:
        return self.ticks[part] / max(1, self.ticks[whole])

    def _note_pace(self, world: World) -> None:
        hero, arena, ticks = world.hero, world.arena, self.ticks
        if world.is_decided:
            return
        if arena:
            ticks["fighting"] += 1
            ticks["edge"] += not world.on_screen(hero.x, EDGE)
            if any(e.fighter in world.boss_ids for wave in arena.waves for e in wave.arrivals):
                ticks["boss"] += 1
                return
        near = sum(
            each.health > 0 and each.state != State.EMERGE and abs(each.x - hero.x) <= NEAR
            for each in world.active
            if each.kind.role.hostile
        )
        ticks.update(outside=1, alone=not near, crowd=near >= A_CROWD)

    def _note_events(self, world: World) -> None:
        hero = world.hero
        if hero.state in DODGING and not hero.age:
            self.used["dodge"] += 1
        if hero.state == State.CARRY and not hero.age:
            self.used["carry"] += 1
        for event in world.events:
            match event:
                case events.LifeLost():
                    self.lives_lost += 1
                case events.WaveCleared():
                    self.waves += 1
                    self.waves_with_a_riser += self._someone_rose
                case events.Struck(hero.id, defender, damage, attack):
                    left = self._health.get(defender, damage)
                    self.moves[_name_of(world, attack)] += min(damage, left)
                case events.Swung(hero.id, attack) if attack.cost:
                    self.used["special"] += 1
                case events.Swung(hero.id, attack) if Trait.SPENDS_METER in attack.traits:
                    self.used["super"] += world.freeze > 0
                case events.Swung(hero.id, attack) if Trait.STAMPS in attack.traits:
                    self.used["stamp"] += 1
                case _ if type(event) in _MECHANISMS:
                    self.used[_MECHANISMS[type(event)]] += 1


def added_up(runs: list[Run]) -> Run:
    """A game's stages as one run, or many runs of a stage as one."""
    return Run(
        runs[-1].outcome,
        sum(run.seconds for run in runs),
        sum(run.damage for run in runs),
        sum(run.score for run in runs),
        sum(run.lives_lost for run in runs),
        next((run.fault for run in runs if run.fault), None),
        max(run.best_combo for run in runs),
        sum((run.moves for run in runs), Counter[str]()),
        sum((run.used for run in runs), Counter[str]()),
        sum((run.ticks for run in runs), Counter[str]()),
        sum(run.waves for run in runs),
        sum(run.waves_with_a_riser for run in runs),
    )


def _name_of(world: World, attack: Attack) -> str:
    if attack is world.tuning.bowling:
        return "thrown body"
    own = (name for name, each in world.hero.kind.attacks.items() if each is attack)
    # What the enemy in a wrestler's hands takes is a blow made for the occasion.
    doing = world.hero.attack
    grapples = doing and world.hero.kind.wrestling and (is_throw(doing) or Wield.of(doing))
    name = next(own, world.hero.state if grapples else "missile").removesuffix("_finish")
    return "weapon" if name.startswith(swing_with("")) else name
