"""Two copies of the game start, play, restart, retry, quit and continue in one data folder."""

import tempfile
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from scottfu.data.levels import own_stage
from scottfu.session.modes import Campaign
from scottfu.session.records import Recorder
from scottfu.session.session import Session, Status
from scottfu.sim.command import WAIT
from scottfu.sim.snapshot import Outcome
from scottfu.storage import saves
from scottfu.storage.player_data import PlayerData
from tests.session.test_campaign_records import entries, fell_the_bosses, knock_out

COPIES, SLOTS = st.sampled_from([0, 1]), st.sampled_from([0, 1])
STAGES = st.sampled_from([1, 4, 5])
LIVES = 3


@dataclass(frozen=True)
class Standing:
    """What a campaign should have in its slot, worked out here without the game's help."""

    game: int
    stage: int
    lives: int = LIVES
    ticks: int = 0
    carried: int = 0

    def but(self, **changes):
        return Standing(**vars(self) | changes)


@dataclass
class Copy:
    data: PlayerData
    session: Session | None = None
    now: Standing | None = None
    slot: int = 0
    seen: int = 0
    """How often its slot had been written when it last looked."""
    saved: Standing | None = None
    """What it last wrote or continued from."""
    restarted: bool = False
    unsaved: bool = False


class TwoCopies(RuleBasedStateMachine):
    @initialize(stage=STAGES, slot=SLOTS)
    def install(self, stage, slot):
        """Both copies begin in play, often in one campaign, so that few steps are idle."""
        self.folder = tempfile.TemporaryDirectory()
        self.clock = datetime(2027, 1, 1, tzinfo=UTC)
        clock = type("Clock", (datetime,), {"now": lambda: self.clock})
        self.clock_patch = patch.object(saves, "datetime", clock)
        self.clock_patch.start()
        self.copies = [Copy(self.stored()), Copy(self.stored())]
        self.slots, self.writes, self.latest = {}, {}, None
        self.games, self.bests, self.fastest = 0, {}, None
        self.start(0, 1, stage)
        self.start(0, 0, stage)
        self.continue_(1, slot)

    def teardown(self):
        for each in getattr(self, "patches", ()):
            each.stop()
        if hasattr(self, "folder"):
            self.folder.cleanup()

    def stored(self):
        return PlayerData(Path(self.folder.name))

    def new_game(self, stage=1):
        self.games += 1
        return Standing(self.games, stage)

    def expect_a_save(self, copy):
        copy.unsaved = False
        if not copy.restarted:
            copy.saved = copy.now
        elif copy.saved.game == copy.now.game:
            copy.saved = copy.saved.but(ticks=copy.now.ticks)
        else:
            return
        if self.writes.get(copy.slot, 0) != copy.seen:
            copy.slot = min(set(range(99)) - set(self.slots))
        self.slots[copy.slot], self.latest = copy.saved, copy.slot
        copy.seen = self.writes[copy.slot] = self.writes.get(copy.slot, 0) + 1

    def open(self, copy, mode, slot, *, anew):
        claim = copy.data.saves.claim(copy.data.saves[slot], anew=anew)
        copy.session = Session(mode, Recorder(copy.data, claim))
        copy.slot, copy.seen = slot, self.writes.get(slot, 0)
        copy.restarted = copy.unsaved = False

    def playing(self, n):
        copy = self.copies[n]
        return copy if copy.session and copy.session.status is Status.PLAYING else None

    def spend_time(self, copy, action):
        world = copy.session.world
        before = world.tick
        action()
        copy.now = copy.now.but(ticks=copy.now.ticks + world.tick - before)
        copy.unsaved = True
        return world

    def expect_an_entry(self, copy, world):
        best, won = self.bests.get(copy.now.game, (0, False))
        self.bests[copy.now.game] = (
            max(best, world.score.total),
            won or world.outcome is Outcome.VICTORY,
        )

    @rule(days=st.integers(-4000, 4000))
    def the_clock_jumps(self, days):
        self.clock += timedelta(days)

    @rule(n=COPIES, slot=SLOTS, stage=STAGES)
    def start(self, n, slot, stage):
        self.quit(n)
        copy, mode = self.copies[n], Campaign.of(own_stage("story", stage), 1)
        copy.data.saves.reload()
        self.open(copy, mode, slot, anew=True)
        copy.session.recorder.save_at(mode, mode.start)
        copy.now = self.new_game(stage)
        self.expect_a_save(copy)

    @rule(n=COPIES, slot=st.none() | SLOTS)
    def continue_(self, n, slot):
        self.quit(n)
        copy, slot = self.copies[n], self.latest if slot is None else slot
        if slot in self.slots:
            copy.data.saves.reload()
            self.open(copy, Campaign.saved(copy.data.saves[slot].value, 1), slot, anew=False)
            copy.now = copy.saved = self.slots[slot]

    @rule(n=COPIES, points=st.integers(1, 5000))
    def play(self, n, points):
        if copy := self.playing(n):
            self.spend_time(copy, lambda: copy.session.tick(WAIT)).score.find(points)

    def decide(self, copy, *, leave):
        """Either the players go at once, or they watch until the fall has been counted."""
        session = copy.session
        lives = session.world.lives

        def watch():
            while session.status is Status.PLAYING and session.world.lives == lives:
                session.tick(WAIT)

        return self.spend_time(copy, session.leave if leave else watch)

    @rule(n=COPIES, leave=st.booleans())
    def lose_a_life(self, n, leave):
        if not (copy := self.playing(n)):
            return
        knock_out(copy.session, 0)
        world = self.decide(copy, leave=leave)
        copy.now = copy.now.but(lives=copy.now.lives - 1)
        if not copy.now.lives:
            self.expect_an_entry(copy, world)
            copy.now = copy.now.but(lives=LIVES, carried=0)
        self.expect_a_save(copy)
        while self.playing(n) and not world.hero.health:
            self.spend_time(copy, lambda: copy.session.tick(WAIT))
        if leave:
            copy.session = None

    @rule(n=COPIES)
    def lose_the_game(self, n):
        while self.playing(n):
            self.lose_a_life(n, leave=False)

    @rule(n=COPIES, leave=st.booleans())
    def win_the_stage(self, n, leave):
        if not (copy := self.playing(n)):
            return
        fell_the_bosses(copy.session)
        world, now = self.decide(copy, leave=leave), copy.now
        if now.stage == 5:
            self.expect_an_entry(copy, world)
            self.fastest = min(self.fastest or now.ticks, now.ticks)
            copy.now = self.new_game()
        else:
            copy.now = now.but(stage=now.stage + 1, lives=LIVES, carried=world.score.total)
        copy.restarted = False
        self.expect_a_save(copy)
        if leave:
            copy.session = None
        elif now.stage < 5:
            copy.session.advance()

    @rule(n=COPIES)
    def retry(self, n):
        session = self.copies[n].session
        if session and session.status is Status.OVER:
            session.retry(1)

    @rule(n=COPIES, whole_game=st.booleans())
    def restart(self, n, whole_game):
        if copy := self.playing(n):
            copy.session.restart(1, whole_game=whole_game)
            if copy.unsaved:
                self.expect_a_save(copy)
            copy.now = self.new_game() if whole_game else copy.now.but(lives=LIVES)
            copy.restarted = True

    @rule(n=COPIES)
    def quit(self, n):
        copy = self.copies[n]
        if copy.session:
            copy.session.leave()
            if copy.unsaved:
                self.expect_a_save(copy)
        copy.session = None

    @rule(n=COPIES)
    def close_and_open_again(self, n):
        self.quit(n)
        self.copies[n].data.flush()
        self.copies[n] = Copy(self.stored())

    @invariant()
    def the_files_hold_what_was_earned_and_no_more(self):
        data = self.stored()
        worlds = {
            slot: saved.world()
            for slot, store in enumerate(data.saves)
            if (saved := Campaign.saved(store.value, 1))
        }
        assert {
            slot: (w.stage.number, w.lives, w.score.earlier_ticks + w.tick, w.score.carried)
            for slot, w in worlds.items()
        } == {slot: (s.stage, s.lives, s.ticks, s.carried) for slot, s in self.slots.items()}
        if self.latest is not None:
            assert data.saves.latest_first()[0] is data.saves[self.latest]
        ranked = sorted(each for each in self.bests.values() if each[0])
        assert sorted((each.score, each.won) for each in entries(data)) == ranked
        assert [table.fastest_ticks for table in data.scores.value.tables] in ([], [self.fastest])
        assert not data.notices


TestTwoCopies = TwoCopies.TestCase
TestTwoCopies.settings = settings(
    max_examples=12, stateful_step_count=30, derandomize=True, deadline=None, database=None
)

WALKS = {
    "both copies play on from one save": [
        ("lose_a_life", 0, False),
        ("win_the_stage", 1, False),
        ("lose_a_life", 0, True),
    ],
    "each copy enters a score": [
        ("start", 1, 1, 1),
        ("win_the_stage", 0, False),
        ("win_the_stage", 1, False),
        ("lose_the_game", 0),
        ("lose_the_game", 1),
    ],
    "a campaign is lost twice, continued and won": [
        ("win_the_stage", 0, False),
        ("lose_the_game", 0),
        ("retry", 0),
        ("lose_the_game", 0),
        ("close_and_open_again", 0),
        ("continue_", 0, None),
        ("win_the_stage", 0, True),
    ],
    "a stage and then the whole game are restarted and left": [
        ("lose_a_life", 0, False),
        ("restart", 0, False),
        ("play", 0, 100),
        ("continue_", 0, 0),
        ("restart", 0, True),
        ("lose_the_game", 0),
    ],
}


@pytest.mark.parametrize("walk", WALKS)
def test_a_walk_too_long_to_leave_to_chance(walk):
    machine = TwoCopies()
    try:
        machine.install(stage=4, slot=0)
        for step, *arguments in WALKS[walk]:
            getattr(machine, step)(*arguments)
            machine.the_files_hold_what_was_earned_and_no_more()
    finally:
        machine.teardown()
