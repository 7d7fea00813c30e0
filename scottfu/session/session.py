"""One game, from its first stage to its end. Screens, bots and tools all play through this."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Raw, Struct, json

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.session.deeds import REPLAY_TAKEN_OVER
from scottfu.session.history import History
from scottfu.session.modes import Mode, ModeState, Seating
from scottfu.session.records import Recorder
from scottfu.sim.command import Command
from scottfu.sim.events import CheckpointReached, Event, LifeLost
from scottfu.sim.party import revival
from scottfu.sim.snapshot import Outcome
from scottfu.sim.state import checksum
from scottfu.sim.world import World

_LONGEST_SETTLING_TICKS = 20 * TICKS_PER_SECOND


class Status(Enum):
    """Whether a session is in a stage, between two, or finished."""

    PLAYING = auto()
    STAGE_WON = auto()
    """`Session.next_mode` is waiting for `Session.advance`."""
    OVER = auto()


class _SavedSession(Struct):
    """What `Session.save` encodes."""

    mode: ModeState
    status: Status
    ticks: int
    world: Raw


_decode_session = json.Decoder(_SavedSession).decode


class Session:
    """Takes a command for each seat on each tick, and tells its recorder whatever is worth keeping.

    Without a recorder, nothing is saved or scored.
    """

    mode: Mode
    world: World
    next_mode: Mode | None
    history: History
    status: Status

    def __init__(self, mode: Mode, recorder: Recorder | None = None) -> None:
        self.recorder = recorder
        self.rewindable = False
        """Whether ticks are kept for `rewind`."""
        self.replayable = False
        """Whether they are kept, with their highlights, for the instant replay."""
        self.ticks = 0
        """Played, in all stages."""
        self._begin(mode)

    def tick(self, *commands: Command) -> list[Event]:
        """Plays one tick. Once `status` has changed, nothing moves."""
        if self.status is not Status.PLAYING:
            return []
        for command in commands:
            if command.aids and command.aids.make_it_easier and self.world.tuning.aids:
                self.mark_helped()
        if self.rewindable or self.replayable:
            self.history.record(*commands, final=not self.rewindable)
        events = self.world.step(*commands)
        if self.replayable and events:
            self.history.highlights.note(events)
        self.ticks += 1
        if self.recorder:
            self.recorder.watch(self.mode, self.world, events, self.history.ticks)
        if self.world.outcome:
            self._end_stage()
        elif self.recorder:
            for event in events:
                if isinstance(event, CheckpointReached):
                    self.recorder.checkpoint(self.mode, self.world)
                elif isinstance(event, LifeLost):
                    self.recorder.save(self.mode, self.world)
        return events

    def save(self) -> bytes:
        """All that decides the rest of the game."""
        world = Raw(self.world.save())
        return json.encode(_SavedSession(self.mode.state, self.status, self.ticks, world))

    def load(self, saved: bytes) -> None:
        """Goes to a state that was saved in this game, by this session or another.

        Within a stage, `world` stays the same object. What the recorder has written stays written.
        """
        session = _decode_session(saved)
        if self.mode.start.helped != session.mode.start.helped:
            self.mode = self.mode.starting(helped=session.mode.start.helped)
        if self.mode.state != session.mode:
            self._begin(self.mode.with_state(session.mode))
        self.world.load(session.world)
        self._watch_afresh()
        self.history = History(self.world)
        self.status, self.ticks = session.status, session.ticks
        self.next_mode = self._mode_after_stage() if self.status is Status.STAGE_WON else None

    def take_up(self, ticks: int, *, stopped: bool) -> None:
        """Call once `world` has been given another session's state, which had played so many."""
        self.ticks = ticks
        if self.world.outcome:
            self._end_stage()
        elif stopped:
            self.status = Status.OVER

    def record_with(self, recorder: Recorder | None) -> None:
        """From now on. What the last one wrote stays as it is."""
        self.recorder = recorder
        self._watch_afresh()

    def abandon(self) -> None:
        """Ends it and keeps nothing more, since its state cannot be trusted."""
        self.recorder, self.next_mode, self.status = None, None, Status.OVER

    def checksum(self) -> str:
        return checksum(self.save())

    def rewind(self, ticks: int) -> None:
        if self.history.ticks:
            self.mark_helped()
            self.history.rewind(ticks)
            self._watch_afresh()

    def practise_from(self, world: World) -> "Session":
        """Another session, with no recorder, that goes on from this state of the present stage."""
        practice = Session(self.mode)
        practice.replayable = True
        practice.world.load(world.save())
        if self.recorder:
            self.recorder.watcher.credit(self.mode, REPLAY_TAKEN_OVER)
        return practice

    def mark_helped(self) -> None:
        """An assist has been used, which marks the score for the rest of the game."""
        if not self.mode.start.helped:
            self.mode = self.mode.starting(helped=True)

    @property
    def choices(self) -> Sequence[str]:
        """What `advance` takes one of."""
        return self.next_mode.choices if self.next_mode else ()

    def advance(self, choice: str | None = None, players: Seating | None = None) -> None:
        """Begins the stage after the one that has been won, in a new `world`."""
        if self.next_mode is None:
            raise ValueError("no stage has been won")
        mode = self.next_mode.choosing(choice) if choice else self.next_mode
        self._begin(mode.seating(players))

    @property
    def can_continue(self) -> bool:
        return self.mode.continued(self.world, self.mode.seed) is not None

    def continue_game(self, seed: int, players: Seating | None = None) -> None:
        """Goes on from the last checkpoint once the lives have run out."""
        mode = self.mode.continued(self.world, seed)
        if mode is None:
            raise ValueError("the game was not lost beyond a checkpoint")
        self._begin(mode.seating(players))

    def retry(self, seed: int, players: Seating | None = None) -> None:
        """Plays again once it is over: a lost campaign's stage, or else a new game."""
        self._begin(self.mode.cast_as(self.world).retry(self.world, seed).seating(players))

    def restart(
        self, seed: int, players: Seating | None = None, *, whole_game: bool = False
    ) -> None:
        """Gives this attempt up for another. The save stays until the next checkpoint."""
        mode, world = self.mode.cast_as(self.world), self.world
        self.leave(keep_score=False)
        again = mode.from_the_top(seed) if whole_game else mode.restart(world, seed)
        if self.recorder:
            self.recorder.spares_save = True
        self._begin(again.seating(players))

    def keep(self) -> None:
        """Writes the save or the score as it stands, in case there is no chance to `leave`."""
        if self.status is Status.PLAYING and self.recorder:
            self.recorder.interrupted(self.mode, self.world)

    def leave(self, *, keep_score: bool = True) -> None:
        """Stops here, however and whenever the players go.

        A game that has a save slot can be continued. Any other is over, and its score is entered.
        """
        self._settle()
        if self.status is Status.STAGE_WON:
            # The next stage's world, unplayed, holds the score with every bonus counted.
            self.advance()
        if self.status is Status.PLAYING:
            self.status = Status.OVER
            if self.recorder:
                self.recorder.left(self.mode, self.world, keep_score=keep_score)

    def _begin(self, mode: Mode) -> None:
        self.mode = mode
        self.next_mode = None
        self.world = mode.world()
        self.history = History(self.world)
        self.status = Status.PLAYING
        self._watch_afresh()

    def _watch_afresh(self) -> None:
        if self.recorder:
            self.recorder.watcher.begin(self.world)

    def _end_stage(self) -> None:
        mode, world = self.mode.cast_as(self.world), self.world
        if world.outcome is Outcome.VICTORY:
            self.next_mode = self._mode_after_stage()
        self.status = Status.STAGE_WON if self.next_mode else Status.OVER
        if self.recorder:
            self.recorder.stage_ended(mode, world, self.next_mode)

    def _mode_after_stage(self) -> Mode | None:
        following, start = self.mode.after(self.world), self.mode.start
        return following and following.starting(
            helped=start.helped, rule_changes=start.rule_changes
        )

    def _settle(self) -> None:
        """Lets a fall finish, so that leaving neither undoes a win nor saves a life.

        A fork is left open in a game that is saved, which asks again when it is continued.
        """
        saved = self.recorder is not None and self.recorder.saves
        idle = [
            Command(seated=each.seated, immortal=each.command.immortal)
            for each in self.world.players
        ]
        for _ in range(_LONGEST_SETTLING_TICKS):
            if self.status is not Status.PLAYING or not _is_unsettled(self.world):
                return
            if saved and self.world.progress.fork:
                return
            self.tick(*idle)


def _is_unsettled(world: World) -> bool:
    """Whether a win or a lost life is on its way, and has yet to be counted."""
    if world.outcome or world.is_decided:
        return True
    falling = [
        (not hero.health or hero.y < 0) and not world.players[hero.id].returning
        for hero in world.heroes
    ]
    # A partner's fall costs a life only if there is one to spare, and he is past reviving.
    lost = (e for e, falls in zip(world.heroes, falling, strict=True) if falls)
    return all(falling) or (world.lives > 1 and not all(revival.time_left(world, e) for e in lost))
