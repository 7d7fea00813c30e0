"""The instant replay: what it shows, how it moves about, and taking it over."""

import gc
import sys
import zlib
from itertools import cycle, islice
from random import Random

import pytest

from scottfu.data.level_format import Ground, Section
from scottfu.data.levels import own_stage
from scottfu.data.moves import Button
from scottfu.data.progress import fresh
from scottfu.session import history
from scottfu.session.episodes import (
    AFTER_A_WIN_TICKS,
    BEFORE_A_FALL_TICKS,
    YOUNG_FIGHT_TICKS,
    latest_episode,
)
from scottfu.session.highlights import Kind, Tally
from scottfu.session.modes import Mode
from scottfu.session.replay import Replay
from scottfu.session.session import Session, Status
from scottfu.sim.command import RIGHT, WAIT, Command, toward
from scottfu.sim.events import ComboEnded, FightBegan, KnockedOut, LifeLost, Reviewed, Struck
from scottfu.sim.level import progression
from scottfu.sim.snapshot import Outcome
from tests.arena import START, fight, stage_of
from tests.session.games import new_game, random_commands

HERE = START - 300
WALK = Command(RIGHT)


class Game:
    def __init__(self, *things, seats=1, **layout):
        heroes = islice(cycle(("scott", "ada", "malgosia")), seats)
        self.session = Session(Mode(stage_of(*things, mode="story", **layout), fresh(*heroes), 1))
        self.session.replayable = True
        self.world, self.events = self.session.world, []

    def tick(self, *commands):
        self.events += [(self.world.tick, each) for each in self.session.tick(*commands)]

    def repeat(self, ticks, command=WAIT):
        for _ in range(ticks):
            self.tick(command)
        return self

    def until(self, kind, player):
        had = len(self.ticks_of(kind))
        for _ in range(6000):
            self.tick(player(self.world))
            if any(isinstance(e, kind) for e in self.world.events):
                return self.ticks_of(kind)[had]
        raise AssertionError(f"no {kind.__name__}")

    def ticks_of(self, kind, counts=lambda event: True):
        return [tick for tick, each in self.events if isinstance(each, kind) and counts(each)]

    def replay(self):
        return Replay(self.session, latest_episode(self.session))


def brawls(world):
    foes = [each.x - world.hero.x for each in world.active[1:] if each.health]
    nearest = min(foes, key=abs, default=0)
    return Command(toward(nearest), None if world.tick % 8 else Button.PUNCH)


def walks(world):
    return WALK


def waits(world):
    return WAIT


@pytest.mark.parametrize(("mode", "seats"), [("custom", 4), ("survival", 1), ("survival", 2)])
def test_any_tick_is_as_it_was_whether_it_is_sought_or_played_up_to(mode, seats):
    session, random, sums = new_game(mode, seats), Random(seats), {}
    session.replayable = True
    while session.world.tick < 700 and session.status is Status.PLAYING:
        session.tick(*random_commands(session.world, random))
        sums[session.world.tick] = session.world.checksum()
    real = session.checksum()
    replay = Replay(session, latest_episode(session))
    start, end, _, _ = replay.episode
    assert end - start > 100
    while not replay.has_ended:
        replay.step()
        assert replay.world.checksum() == sums[replay.tick]
    for tick in (end, start, *random.sample(range(start, end), 12)):
        replay.seek(tick)
        assert replay.world.checksum() == sums[tick]
    assert session.checksum() == real


def test_there_is_nothing_to_show_before_a_fight_or_in_classic():
    assert latest_episode(Game(fight(2000, ["thug"])).repeat(60).session) is None
    classic = new_game("classic", 1)
    classic.replayable = True
    while classic.status is Status.PLAYING:
        classic.tick(WALK)
    assert classic.world.outcome is Outcome.DEFEAT
    assert latest_episode(classic) is None


def test_a_fight_is_shown_from_its_start_to_its_review_until_the_next_is_well_begun():
    game = Game(fight(START, ["thug"]), fight(2000, ["thug"]))
    began, won = game.until(FightBegan, walks), game.until(Reviewed, brawls)
    following = game.until(FightBegan, walks)
    first = (began, won + AFTER_A_WIN_TICKS, Outcome.VICTORY, won)
    assert latest_episode(game.repeat(YOUNG_FIGHT_TICKS - 1).session) == first
    now = game.repeat(1).world.tick
    assert latest_episode(game.session) == (following, now, None, now)


def test_a_life_lost_between_fights_is_shown_with_what_led_to_it():
    game = Game(Ground("manhole", START + 100), fight(2000, ["thug"]))
    lost = game.repeat(BEFORE_A_FALL_TICKS).until(LifeLost, walks)
    episode = latest_episode(game.repeat(200).session)
    assert episode == (lost - BEFORE_A_FALL_TICKS, lost, Outcome.DEFEAT, lost)


def test_an_episode_never_crosses_into_another_section():
    parts = (Section("Park", 0, "park"), Section("Street", 1400, "neighborhood"))
    game = Game(*parts, Ground("manhole", 1700), fight(2200, ["thug"]))
    game.until(LifeLost, walks)
    replay = game.replay()
    assert replay.world.section.name == "Street"
    game.session.history.restore(replay.world, replay.episode.start - 1)
    assert replay.world.section.name == "Park"


def test_the_moments_are_the_hits_taken_the_knockouts_and_the_combos():
    game = Game(fight(HERE, ["thug", "thug"]))
    game.repeat(400).until(Reviewed, brawls)
    moments = game.replay().moments

    def ticks(kind):
        return [each.tick for each in moments if each.kind is kind]

    assert ticks(Kind.HURT) == game.ticks_of(Struck, lambda each: each.defender == 0) != []
    assert ticks(Kind.KNOCKOUT) == game.ticks_of(KnockedOut, lambda each: each.fighter) != []
    assert ticks(Kind.COMBO) == game.ticks_of(ComboEnded, lambda each: each.hits >= 3) != []
    landed = game.ticks_of(Struck, lambda each: each.attacker == 0)
    for combo in (each for each in moments if each.kind is Kind.COMBO):
        assert sum(combo.tick - combo.lasted <= each <= combo.tick for each in landed) >= combo.hits
        assert combo.tick - combo.lasted in landed


def test_what_was_rewound_is_not_in_the_replay():
    game = Game(fight(HERE, ["thug"]))
    game.session.rewindable = True
    hurt = game.until(Struck, waits)
    assert Tally.of(game.replay().moments).hurts == 1
    game.session.rewind(20)
    replay = game.repeat(10, Command(down=True)).replay()
    assert (replay.episode.end, Tally.of(replay.moments).hurts) == (hurt - 10, 0)
    replay.seek(replay.episode.end)
    assert replay.world.checksum() == game.world.checksum()


def test_a_takeover_can_go_another_way_again_and_again_and_changes_nothing_real():
    game = Game(fight(HERE, ["thug"]))
    hurt = game.until(Struck, waits)
    game.until(Reviewed, brawls)
    real, replay, endings = game.session.checksum(), game.replay(), set()
    replay.seek(hurt - 90)
    for _ in range(2):
        attempt = replay.take_over()
        practice = attempt.session
        assert (practice.recorder, practice.world.checksum()) == (None, replay.world.checksum())
        while not attempt.performance.outcome:
            practice.tick(brawls(practice.world))
        practice.mark_helped()
        endings.add(practice.checksum())
    assert attempt.performance.tally.hurts < attempt.original.tally.hurts
    assert attempt.performance.outcome is attempt.original.outcome is Outcome.VICTORY
    assert len(endings) == 1
    assert (game.session.checksum(), replay.tick) == (real, hurt - 90)


@pytest.mark.parametrize(("limit", "value"), [("KEPT_TICKS", 900), ("KEPT_BYTES", 15_000)])
def test_a_fight_that_outlasts_the_history_is_shown_from_as_far_back_as_is_kept(
    monkeypatch, limit, value
):
    monkeypatch.setattr(history, limit, value)
    game = Game(fight(HERE, ["thug"]), changes={"scott": {"health": 999}}).repeat(2000)
    replay = game.replay()
    kept = replay.episode.end - replay.episode.start
    assert history.REACH_TICKS <= kept < 1500
    packed = len(zlib.compress(game.world.save(), 1))
    assert kept <= value + 30 if limit == "KEPT_TICKS" else kept // 30 * packed < 1.1 * value
    while not replay.has_ended:
        replay.step()
    assert replay.world.checksum() == game.world.checksum()


def size_of(kept):
    """In bytes, with all that it holds but classes and what they hold."""
    seen, waiting = {}, [kept]
    while waiting:
        if id(each := waiting.pop()) not in seen and not isinstance(each, type):
            seen[id(each)] = sys.getsizeof(each)
            waiting += gc.get_referents(each)
    return sum(seen.values())


@pytest.mark.long
def test_ten_minutes_of_four_mashers_against_a_boss_fit_whole_in_eight_mib():
    party = fresh("scott", "ada", "grace", "scott")
    session, random = Session(Mode(own_stage("story", 4), party, 1)), Random(1)
    world, session.replayable = session.world, True
    progression.start_at(world, len(world.plan.stops) - 1)
    boss = world.fighters[world.boss_ids[0]]
    boss.health = boss.full_health = 10**6
    began = None
    while began is None or world.tick < began + history.KEPT_TICKS - 60:
        commands = random_commands(world, random)
        session.tick(*(each._replace(seated=True, immortal=True) for each in commands))
        began = began or (world.tick if world.arena else None)
        assert began or world.tick < 3000
    assert latest_episode(session).start == began
    kept = size_of((session.history._stretches, session.history.highlights.moments))
    print(f"The history takes {kept / 2**20:.1f} MiB")
    assert kept < 8 * 2**20
