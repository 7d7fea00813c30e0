"""The ways to play. A mode is a value: where a game stands before one of its stages."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain, cycle, islice, pairwise
from typing import Self

import msgspec

from scottfu.data.levels import Series, Stage, own_stage
from scottfu.data.progress import Cast, Loadout, Progress
from scottfu.data.routes import Route, links_from, stage_after
from scottfu.data.rules import Rules
from scottfu.data.survival import daily_seed, survival_rules
from scottfu.data.tuning import NORMAL
from scottfu.language import N_, from_id, joined, later, shown
from scottfu.session.survival_run import Run
from scottfu.sim.checkpoints import last_checkpoint, next_stage, party_in
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.storage.saves import Save

STORY = "story"

Seating = int | Collection[int] | Mapping[int, Loadout]
"""How many seats are taken from the first, or which, or which and as whom."""

_KEPT_AT_A_CONTINUE = ("earlier_ticks", "damage_taken", "earlier_secrets", "secrets")


def new_game_id() -> str:
    return secrets.token_hex(8)


def first_progress(rules: Rules, heroes: Cast = ()) -> Progress:
    chosen = heroes or rules.tuning.heroes[:1]
    party = tuple(Loadout(each) if isinstance(each, str) else each for each in chosen)
    captive = rules.captive_of([each.hero for each in party])
    return with_every_seat(rules, Progress(party, captive=captive))


def with_every_seat(rules: Rules, start: Progress) -> Progress:
    """An empty seat suggests a hero who is not held, and if it can, one who is not playing."""
    tuning, playing = rules.tuning, [each.hero for each in start.party]
    captive = start.captive or rules.captive_of(playing)
    free = [each for each in tuning.heroes if each != captive] or tuning.heroes
    spare = (Loadout(each, seated=False) for each in cycle(sorted(free, key=playing.count)))
    party = tuple(islice(chain(start.party, spare), tuning.most_players))
    return msgspec.structs.replace(start, party=party)


class ModeState(msgspec.Struct, frozen=True):
    """What changes in a mode from one stage, wave or attempt to the next, as plain data."""

    stage_number: int | None
    start: Progress
    seed: int
    wave: int = 1
    perks: tuple[str, ...] = ()
    splits: tuple[int, ...] = ()


@dataclass(frozen=True)
class Mode:
    """One level by itself: Classic, or a custom level. The other modes add to it."""

    stage: Stage
    start: Progress
    seed: int
    game_id: str = field(default_factory=new_game_id, kw_only=True)
    """Names the game's one entry in a top ten."""

    @classmethod
    def of(cls, stage: Stage, seed: int, heroes: Cast = ()) -> Self:
        return cls(stage, first_progress(stage.rules, heroes), seed)

    @property
    def level(self) -> str | None:
        """The stage's name among the game's own levels, or its pack's."""
        number = self.stage.number
        return self.stage.rules.tuning.levels[number - 1] if number else None

    @property
    def caption(self) -> str:
        stage = self.stage
        parts = [stage.words(stage.level.name)]
        if stage.rules.tuning.difficulties:
            parts.append(from_id(stage.rules.difficulty))
        return later(lambda: "   ·   ".join(map(shown, parts)))

    @property
    def choices(self) -> Sequence[str]:
        """What the players choose one of before this stage."""
        return ()

    @property
    def state(self) -> ModeState:
        return ModeState(self.stage.number, self.start, self.seed)

    def with_state(self, state: ModeState) -> Self:
        return replace(self, start=state.start, seed=state.seed)

    def choosing(self, choice: str) -> Self:
        raise ValueError(f"there is no {choice!r} to choose")

    def world(self) -> World:
        return World(self.stage, self.seed, self.start)

    def after(self, world: World) -> Self | None:
        """The next stage, if there is one, once this one has been won in `world`."""
        return None

    def continued(self, world: World, seed: int) -> Self | None:
        """The same game from the last checkpoint, if it was lost beyond one in `world`.

        It has every life and no score. Its clock runs on, and its hurts still count.
        """
        if world.outcome is not Outcome.DEFEAT or not world.progress.stop:
            return None
        start = last_checkpoint(world)
        kept = {name: start.score[name] for name in _KEPT_AT_A_CONTINUE if name in start.score}
        start = msgspec.structs.replace(start, lives=None, score=kept, helped=self.start.helped)
        return replace(self, start=start, seed=seed)

    def retry(self, world: World, seed: int) -> Self:
        """What can be played once the game has ended in `world`."""
        return self.from_the_top(seed)

    def restart(self, world: World, seed: int) -> Self:
        """What is played in place of `world`, which has been given up."""
        return self.from_the_top(seed)

    def from_the_top(self, seed: int) -> Self:
        """A new game with the same heroes."""
        return type(self)(self.stage, self._empty_handed(), seed)

    def starting(self, **changes: object) -> Self:
        return replace(self, start=msgspec.structs.replace(self.start, **changes))

    def seating(self, players: Seating | None) -> Self:
        """With just those seats taken or, given none, as it is."""
        if players is None:
            return self
        taken = range(players) if isinstance(players, int) else players
        chosen = players if isinstance(players, Mapping) else {}
        party = (
            msgspec.structs.replace(each.played_as(chosen.get(n, each)), seated=n in taken)
            for n, each in enumerate(self.start.party)
        )
        return self.starting(party=tuple(party))

    def cast_as(self, world: World) -> Self:
        """With whoever has joined in `world`, as the hero that he chose."""
        return self.starting(party=tuple(map(Loadout.played_as, self.start.party, party_in(world))))

    def _empty_handed(self) -> Progress:
        party = tuple(each.empty_handed() for each in self.start.party)
        return Progress(party, captive=self.start.captive, rule_changes=self.start.rule_changes)


class SingleStage(Mode):
    """One of Story's stages, played by itself for its own best score."""


@dataclass(frozen=True)
class Campaign(Mode):
    """Story's stages or a pack's, by its map. It is one game with one clock, however retried."""

    timed: bool = field(default=True, kw_only=True)
    """Whether its whole time is known."""
    route: Route = field(default=(), kw_only=True)
    """The stages to play, whatever is chosen or found. Without it, the players decide."""

    @classmethod
    def saved(cls, save: Save, seed: int, pack: Series | None = None) -> Self | None:
        """None if the slot is empty, or is in a stage that Story or the pack lacks."""
        first = pack.stage() if pack else own_stage(STORY)
        rules = first.rules
        if save.progress is None or save.stage not in rules.tuning.levels:
            return None
        difficulty = save.difficulty if save.difficulty in rules.difficulties else NORMAL
        stage = first.at(difficulty).numbered(rules.tuning.levels.index(save.stage) + 1)
        game_id = save.game_id or new_game_id()
        # Whoever opens it is the first player, even if that seat had been left.
        party = tuple(sorted(save.progress.party, key=lambda each: not each.seated))
        start = with_every_seat(rules, msgspec.structs.replace(save.progress, party=party))
        return cls(stage, start, seed, game_id=game_id, timed=save.timed)

    def with_state(self, state: ModeState) -> Self:
        return replace(
            super().with_state(state), stage=self.stage.numbered(state.stage_number or 1)
        )

    def world(self) -> World:
        return World(self.stage, self.seed, self.start, forks=not self.route)

    def after(self, world: World) -> Self | None:
        tuning, here, start = self.stage.rules.tuning, self.stage.number or 1, next_stage(world)
        if self.route:
            number = dict(pairwise(self.route)).get(here)
            # No fork was offered, so the flag that it would have set is added.
            if number and (flag := links_from(tuning, here)[number].flag):
                start = msgspec.structs.replace(start, flags=(*start.flags, flag))
        else:
            number = stage_after(tuning, here, start.flags, world.score.stages_with_secrets)
        return replace(self, stage=self.stage.numbered(number), start=start) if number else None

    def retry(self, world: World, seed: int) -> Self:
        if world.outcome is Outcome.VICTORY:
            return self.from_the_top(seed)
        return self._stage_again(world, seed, carried=0, lives=None)

    def restart(self, world: World, seed: int) -> Self:
        if world.outcome is Outcome.DEFEAT:
            return self.retry(world, seed)
        # The score is kept, so the lives that earlier stages cost stay lost.
        return self._stage_again(world, seed, world.score.carried, self.start.lives)

    def from_the_top(self, seed: int) -> Self:
        return type(self)(self.stage.numbered(1), self._empty_handed(), seed)

    def _stage_again(self, world: World, seed: int, carried: int, lives: int | None) -> Self:
        score = {
            "carried": carried,
            "earlier_ticks": world.score.earlier_ticks + world.tick,
            "earlier_secrets": world.score.earlier_secrets,
        }
        again, start = replace(self, start=self._empty_handed(), seed=seed), self.start
        # Their shares of what is carried keep their proportions.
        shares = zip(again.start.party, start.party, strict=True)
        party = tuple(msgspec.structs.replace(new, points=old.points) for new, old in shares)
        return again.starting(
            party=party,
            lives=lives,
            score=score,
            helped=start.helped,
            flags=start.flags,
            habits=start.habits,
        )


@dataclass(frozen=True)
class Survival(Mode):
    """Endless waves, with a perk to choose before each but the first."""

    wave: int = 1
    perks: tuple[str, ...] = ()
    day: date | None = None
    """For a daily run: the day on which it began."""

    @classmethod
    def begin(cls, seed: int, start: Progress | None = None, day: date | None = None) -> Self:
        run = Run(daily_seed(day) if day else seed, start or first_progress(survival_rules()))
        return cls(run.stage(), run.start, run.seed, day=day)

    @property
    def run(self) -> Run:
        return Run(self.seed, self.start, self.wave, self.perks)

    @property
    def caption(self) -> str:
        # Translators: A run is one game of Survival. The daily one is the same for everybody.
        run = N_("Daily Run") if self.day else N_("Free Run")
        return joined("   ·   ", run, N_("Wave {wave}", wave=self.wave))

    @property
    def choices(self) -> Sequence[str]:
        return self.run.offer() if len(self.perks) < self.run.survived else ()

    @property
    def state(self) -> ModeState:
        return ModeState(None, self.start, self.seed, self.wave, self.perks)

    def with_state(self, state: ModeState) -> Self:
        run = Run(state.seed, state.start, state.wave, state.perks)
        return replace(self._at(run), seed=run.seed)

    def choosing(self, choice: str) -> Self:
        return self._at(self.run.taking(choice))

    def seating(self, players: Seating | None) -> Self:
        """A wave is made for the party that meets it."""
        seated = super().seating(players)
        return self if seated.start == self.start else seated._at(seated.run)

    def world(self) -> World:
        return self.run.world(self.stage)

    def after(self, world: World) -> Self:
        return self._at(self.run.after(world))

    def from_the_top(self, seed: int) -> Self:
        return self.begin(seed, self._empty_handed(), self.day and date.today())

    def _at(self, run: Run) -> Self:
        return replace(self, stage=run.stage(), start=run.start, wave=run.wave, perks=run.perks)


def mode_for(stage: Stage, seed: int, start: Progress, route: Route = ()) -> Mode:
    """The campaign from that stage on if it is part of one, or else the level by itself."""
    if stage.pack or (stage.number and len(stage.rules.tuning.levels) > 1):
        return Campaign(stage, start, seed, route=route)
    return Mode(stage, start, seed)
