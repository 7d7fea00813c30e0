"""Writes what a session earns to the player's save slot, top tens, statistics and career."""

from collections.abc import Collection, Sequence
from datetime import date

from msgspec.structs import replace

from scottfu.data.progress import Progress
from scottfu.session.boards import boards_of, stage_board
from scottfu.session.boss_rush import BossRush
from scottfu.session.latecomer import Latecomer
from scottfu.session.modes import Campaign, Mode, SingleStage, Survival
from scottfu.session.watcher import Watcher
from scottfu.sim.checkpoints import last_checkpoint
from scottfu.sim.events import Event
from scottfu.sim.party import shares
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.storage.names import NAMELESS
from scottfu.storage.player_data import PlayerData
from scottfu.storage.saves import SlotClaim
from scottfu.storage.scores import BETWEEN_HEROES, Entry, Scores, Statistics


class Recorder:
    """Only a campaign has a `slot`."""

    def __init__(self, data: PlayerData, slot: SlotClaim | None = None) -> None:
        self.slot = slot
        self.spares_save = False
        """Set by a restart: until the next checkpoint, only the save's clock moves."""
        self.new_best = False
        """Whether the stage that ended last beat an earlier best score."""
        self.own_seats: Collection[int] | None = None
        """Online, those of this computer. The others are saved as empty, with all they hold."""
        self.watcher = Watcher(data)
        self._data = data
        self._late: Latecomer | None = None

    @property
    def saves(self) -> bool:
        return self.slot is not None and not self.spares_save

    @property
    def _has_only_watched(self) -> bool:
        """If so the game is saved, for them to go on with, but earns no score, record or win."""
        return self._late is not None and not self._late.has_fought

    def come_in(self, world: World) -> None:
        """Its players have come to a stage that others began. Set `own_seats` first."""
        self._late = Latecomer(world, self.own_seats or ())

    def watch(self, mode: Mode, world: World, events: Sequence[Event], rewindable: int) -> None:
        """As `Watcher.watch`, from when its players are in the game."""
        if self._late and self._late.world is not world:
            self._late = None
        if self._late:
            self._late.follow(self.own_seats or (), events)
            if not self._late.has_dropped_in:
                self.watcher.begin(world)
                return
        self.watcher.watch(mode, world, events, rewindable)

    def checkpoint(self, mode: Mode, world: World) -> None:
        self.spares_save = False
        self.watcher.write()
        self.save(mode, world)

    def save(self, mode: Mode, world: World) -> None:
        self.save_at(mode, replace(last_checkpoint(world), helped=mode.start.helped))

    def save_at(self, mode: Mode, start: Progress, *, finished: bool = False) -> None:
        if not (self.slot and isinstance(mode, Campaign) and mode.level):
            return
        if (own := self.own_seats) is not None:
            party = (replace(each, seated=n in own) for n, each in enumerate(start.party))
            start = replace(start, party=tuple(party))
        old = self.slot.save
        if old.progress is None:
            self._keep_stages_reached()
        if self.spares_save:
            if old.progress and old.game_id == mode.game_id:
                self.slot.write(replace(old, progress=_with_time_of(start, old.progress)))
            return
        self.slot.write(
            replace(
                old,
                difficulty=mode.stage.rules.difficulty,
                stage=mode.level,
                progress=start,
                reached=tuple(dict.fromkeys((*old.reached, mode.level))),
                finished=finished or old.finished,
                game_id=mode.game_id,
                timed=mode.timed,
                pack=mode.stage.pack.name if mode.stage.pack else "",
                stage_name=mode.stage.level.name if mode.stage.pack else "",
            )
        )

    def stage_ended(self, mode: Mode, world: World, next_mode: Mode | None) -> None:
        if self._has_only_watched:
            self.watcher.stop(world)
            if next_mode:
                self.save_at(next_mode, next_mode.start)
            return
        self.watcher.end(mode, world, next_mode)
        won = world.outcome is Outcome.VICTORY
        self.new_best = won and self._record_stage(mode, world)
        self._record_play(mode, world, game_over=next_mode is None)
        # The score goes first: if the power fails in between, it is only entered again.
        if next_mode is None:
            self._record_game(mode, world)
        if self.slot:
            self.spares_save &= not won
            onward = next_mode or mode.continued(world, mode.seed) or mode.retry(world, mode.seed)
            self.save_at(onward, onward.start, finished=won and next_mode is None)

    def interrupted(self, mode: Mode, world: World) -> None:
        """Only what can be written twice without counting twice, since the game may go on."""
        if world.tick == mode.start.ticks:
            return
        self.watcher.write()
        if self.slot:
            self.save(mode, world)
        else:
            self._record_game(mode, world)

    def left(self, mode: Mode, world: World, *, keep_score: bool) -> None:
        """The players have gone in the middle of a stage."""
        if not world.tick + world.score.earlier_ticks:
            return
        self.watcher.end(mode, world)
        self._record_play(mode, world, game_over=self.slot is None)
        if self.slot is None and keep_score:
            self._record_game(mode, world)
        elif world.tick != mode.start.ticks:
            self.save(mode, world)

    def _record_game(self, mode: Mode, world: World) -> None:
        """The entry has no name until the player gives it one."""
        if isinstance(mode, SingleStage) or self._has_only_watched:
            return
        points = shares.of_each(world)
        party = [
            world.fighters[n] for n, each in enumerate(world.players) if each.seated or points[n]
        ]
        entry = Entry(
            name=NAMELESS,
            score=world.score.total,
            hero=BETWEEN_HEROES.join(hero.kind.looks[0].name for hero in party),
            shares=tuple(points[hero.id] for hero in party) if party[1:] else (),
            date=date.today().isoformat(),
            won=world.outcome is Outcome.VICTORY,
            id=mode.game_id,
            helped=mode.start.helped,
            rules_changed=bool(mode.start.rule_changes),
            waves=mode.run.survived if isinstance(mode, Survival) else 0,
            splits=mode.splits_in(world) if isinstance(mode, BossRush) else (),
        )
        health = max(hero.health for hero in world.heroes)
        timed = not isinstance(mode, Campaign) or mode.timed
        ticks = world.score.earlier_ticks + world.tick if timed else None

        def entered(scores: Scores) -> Scores:
            for board, title in boards_of(mode):
                scores = scores.with_game(board, title, entry, health, ticks)
            return scores

        self._data.scores_for(boards_of(mode)[-1][0].level).change(entered)

    def _record_stage(self, mode: Mode, world: World) -> bool:
        """Returns whether it beat an earlier best."""
        level, store = _story_level(mode), self._data.scores
        if not level or mode.start.marked:
            return False
        board, title = stage_board(mode.stage)
        store.reload()
        score, best = world.score.of_stage, store.value.table(board, title).stage_bests.get(level)
        # A save of 0.1.0 has no time to compare for the part of its stage that it had played.
        timed = not isinstance(mode, Campaign) or mode.timed or not mode.start.checkpoint
        ticks = world.ticks_to_win if timed else None
        store.change(lambda scores: scores.with_stage(board, title, level, score, ticks))
        return best is not None and score > best

    def _keep_stages_reached(self) -> None:
        """A new game may be about to replace the only save that has reached them."""
        levels = [level for slot in self._data.saves for level in slot.value.reached]
        if set(levels) - set(self._data.scores.value.reached):
            self._data.scores.change(lambda scores: scores.with_reached(*levels))

    def _record_play(self, mode: Mode, world: World, *, game_over: bool) -> None:
        """Adds to the statistics what has happened since the stage began or was continued."""
        if self._has_only_watched:
            return
        began, tallies, streak = mode.start.ticks, mode.start.score, world.score.best_streak
        if self._late and self._late.world is world:
            began, tallies = self._late.tick, self._late.tallies
            streak *= streak > tallies["best_streak"]

        def since(tally: str) -> int:
            return max(0, int(getattr(world.score, tally)) - tallies.get(tally, 0))

        played = Statistics(
            games=int(game_over),
            victories=int(game_over and world.outcome is Outcome.VICTORY),
            ticks=max(0, world.tick - began),
            knockouts=since("knockouts"),
            damage_taken=since("damage_taken"),
            finds=since("finds"),
            best_streak=streak,
        )
        level = _story_level(mode)

        def added(scores: Scores) -> Scores:
            if level:
                scores = scores.with_reached(level)
            if level and world.score.secrets:
                scores = scores.with_secret(*stage_board(mode.stage), level)
            return scores.with_statistics(played)

        self._data.scores.change(added)


def _story_level(mode: Mode) -> str | None:
    """The one whose records are kept, if any."""
    return mode.level if mode.stage.is_own and isinstance(mode, Campaign | SingleStage) else None


def _with_time_of(later: Progress, saved: Progress) -> Progress:
    """The saved stage's own clock is left alone, since its time bonus goes by that."""
    earlier = later.score.get("earlier_ticks", 0) + later.ticks - saved.ticks
    return replace(saved, score=saved.score | {"earlier_ticks": max(0, earlier)})
