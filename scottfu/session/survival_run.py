"""A run of Survival: each wave is a world of its own, and this is what passes between them."""

from dataclasses import dataclass, replace

import msgspec

from scottfu.data.levels import Stage
from scottfu.data.perks import Perk
from scottfu.data.progress import Loadout, Progress
from scottfu.data.rules import Rules
from scottfu.data.survival import load_perks, load_survival, survival_rules
from scottfu.session.survival_waves import Purpose, rng_for, shuffled, wave_level, wave_name
from scottfu.sim.checkpoints import recovering
from scottfu.sim.world import World

_RUNNING_TALLIES = (
    "knockouts",
    "knockout_points",
    "streak",
    "streak_points",
    "best_streak",
    "combo_points",
    "best_combo",
    "clean_builds",
    "clean_build_points",
    "review_points",
    "finds",
    "find_points",
    "spent",
)


@dataclass(frozen=True)
class Run:
    """As it stands before a wave. Every bonus for the waves behind it is in the `carried` score."""

    seed: int
    start: Progress
    wave: int = 1
    perks: tuple[str, ...] = ()

    @property
    def survived(self) -> int:
        return self.wave - 1

    def stage(self) -> Stage:
        heroes = sum(each.seated for each in self.start.party)
        rules = survival_rules(self.wave, self.perks, heroes)
        props = [perk.prop for perk in self._perks() if perk.prop]
        level = wave_level(self.seed, self.wave, rules, props, heroes)
        return Stage(level, rules, has_own_words=True, made_up_name=wave_name(self.seed, self.wave))

    def world(self, stage: Stage | None = None) -> World:
        stage = stage or self.stage()
        party = tuple(self._equipped(each, stage.rules) for each in self.start.party)
        luck = rng_for(self.seed, self.wave, Purpose.LUCK).state
        return World(stage, luck, msgspec.structs.replace(self.start, party=party))

    def after(self, world: World, *, helped: bool = False) -> "Run":
        """Once this wave has been won there. A fallen partner is up again, and debts stand."""
        survival, score = load_survival(), world.score
        party = recovering(world, survival.heals)
        tallies = {name: getattr(score, name) for name in _RUNNING_TALLIES}
        won = score.time_points + score.health_points + score.no_damage_points
        tallies["carried"] = score.carried + won + survival.wave_points * self.wave
        start = Progress(party, lives=world.lives, ticks=world.tick, score=tallies, helped=helped)
        return replace(self, start=start, wave=self.wave + 1)

    def offer(self) -> list[str]:
        perks = load_perks()
        order = shuffled(rng_for(self.seed, self.wave, Purpose.OFFER), perks)
        free = [name for name in order if perks[name].repeats or name not in self.perks]
        return free[: load_survival().offered]

    def taking(self, name: str) -> "Run":
        perk, start, perks = load_perks()[name], self.start, (*self.perks, name)
        full_meter = survival_rules(self.wave, perks).tuning.full_meter

        def given(held: Loadout) -> Loadout:
            if perk.refills:
                return msgspec.structs.replace(held, health=None, meter=full_meter)
            health = held.health and held.health + max(0, perk.health)
            return msgspec.structs.replace(held, health=health)

        carried = start.score.get("carried", 0) + perk.points * self.survived
        start = msgspec.structs.replace(
            start,
            party=tuple(map(given, start.party)),
            lives=start.lives and start.lives + perk.lives,
            score=start.score | {"carried": carried},
        )
        return replace(self, start=start, perks=perks)

    def _perks(self) -> list[Perk]:
        return [load_perks()[name] for name in self.perks]

    def _equipped(self, held: Loadout, rules: Rules) -> Loadout:
        things = rules.things
        for perk in self._perks():
            if perk.weapon and not held.weapon:
                uses = things.weapons[perk.weapon].uses
                held = msgspec.structs.replace(held, weapon=perk.weapon, uses=uses)
            if perk.power and (power := things.items[perk.power].power):
                held = msgspec.structs.replace(held, powers=held.powers | {perk.power: power.ticks})
        return held
