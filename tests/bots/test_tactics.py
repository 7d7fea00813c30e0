"""The expert uses each mechanism where it pays, and no crowd keeps a bot from ending a wave."""

from collections import Counter

import pytest
from msgspec.structs import replace

from scottfu.bots.limits import EXPERT, NOVICE
from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Arrival, Enemy, Fight, Ground, Minions, Wave
from scottfu.data.moves import Box, Button, State, Trait
from scottfu.sim.ai.behaviour import BEHAVIOURS, Behaviour
from scottfu.sim.command import RIGHT
from scottfu.sim.events import Caught, CleanBuild, CountLengthened, Struck, WaveCleared
from scottfu.sim.rng import Rng
from scottfu.sim.snapshot import Missile
from scottfu.sim.units import fixed
from tests.arena import MINDLESS, START, STORY, fight, story, story_dummies
from tests.sampling import sampled

CROWD = Minions(("spambot", "popup", "temp"), 4)


class Stubborn(Behaviour, frozen=True):
    """Nothing hurts him until he is dizzy, from a catch or from a thrown body."""

    by: str

    def damage_taken(self, me, blow, amount):
        return amount * (me.state == State.DIZZY)

    def stands_firm(self, world, me, blow):
        if self.by == "body" and blow.body and me.state != State.DIZZY:
            me.enter(State.DIZZY)
        return True

    def on_caught(self, world, me):
        me.enter(State.DIZZY if self.by == "catch" else State.STAND)
        return True


@pytest.fixture(autouse=True)
def _stubborn_is_a_behaviour(monkeypatch):
    monkeypatch.setitem(BEHAVIOURS.classes, "stubborn", Stubborn)


def run(arena, ticks, bot="expert", seed=1, until=lambda: False):
    player = make_bot(bot, seed)
    while arena.world.tick < ticks and not (arena.world.outcome or until()):
        command = player.command(look(arena.world))
        assert command.press in (None, Button.PUNCH, Button.KICK, Button.JUMP)
        arena.step(command)
    return arena


def stubborn(by, minions=None):
    """A fight with a boss who is otherwise a plain thug."""
    brawler = STORY.fighters["thug"].behaviours["brawler"]
    behaviours = {"stubborn": {"by": by}, "brawler": brawler}
    changes = {"thug": {"behaviours": behaviours, "role": STORY.fighters["dr_x"].role}}
    return story(Fight(700, (Wave((Arrival("thug"),), minions),)), changes=changes)


def surrounded(kind, *offsets, **layout):
    return story_dummies(*(Enemy(kind, START + each) for each in offsets), **layout)


def test_the_expert_catches_a_boss_whom_nothing_else_opens():
    arena = run(stubborn("catch"), 1500)
    assert arena.world.outcome == "victory" and arena.events(Caught)
    assert sum(not each.damage for each in arena.events(Struck)) <= 2


def test_the_expert_throws_minions_at_a_boss_whom_nothing_else_opens():
    assert run(stubborn("body", CROWD), 5000).world.outcome == "victory"


def test_the_expert_sends_a_missile_back_at_a_thrower():
    name = next(n for n, e in STORY.things.missiles.items() if e.attack.hitbox and not e.delay)
    arena = surrounded("thug", 200)
    arena.world.missiles.append(Missile(name, 1, fixed(START + 90), fixed(60), -fixed(4), 0))
    run(arena, 60)
    assert arena.events(Caught) and arena[1].health < arena[1].full_health


@pytest.mark.parametrize("limits", [EXPERT, NOVICE])
def test_a_bot_knows_how_often_its_timing_misses(limits):
    rng, window = Rng(1), STORY.tuning.catch.window
    errors = Counter(limits.timing_error(rng) for _ in range(4000))
    assert (min(errors), max(errors)) == (-limits.scatter, limits.scatter)
    for lead in range(window):
        missed = sum(times for error, times in errors.items() if not 0 <= lead - error < window)
        assert missed / 4000 == pytest.approx(limits.odds_of_missing(lead, window), abs=0.03)


def test_a_catch_is_not_timed_alike_every_time():
    leads = set()
    for seed in range(6):
        arena = stubborn("catch")
        run(arena, 600, seed=seed, until=lambda arena=arena: arena.events(Caught))
        leads.add(arena.world.tick - arena.world.players[0].tapped[1])
    assert len(leads) >= 3


def test_the_expert_rolls_through_a_blow_that_nothing_else_answers():
    thug = STORY.fighters["thug"]
    wall = replace(
        thug.attacks["haymaker"], hitbox=Box(0, 300, 0, 300), traits=(Trait.UNCATCHABLE, Trait.SAFE)
    )
    changes = {"thug": {"without": MINDLESS, "attacks": thug.attacks | {"haymaker": wall}}}
    arena = run(story(Enemy("thug", START + 70), changes=changes).order(1, "haymaker"), 45)
    assert State.DODGE in dict(arena.spells(0)) and not arena.score.damage_taken


def test_the_expert_borrows_health_against_a_ring_of_enemies_but_not_against_one():
    assert "special" in run(surrounded("thug", -60, -45, 45, 60), 30).moves()
    assert "special" not in run(surrounded("thug", 45), 200).moves()


def test_the_expert_does_not_borrow_the_last_of_its_health():
    arena = surrounded("thug", -60, -45, 45, 60)
    arena.hero.health = 3
    assert "special" not in run(arena, 30).moves()


@pytest.mark.parametrize(("kind", "pays"), [("thug", True), ("spambot", False)])
def test_the_expert_keeps_a_super_for_those_who_count(kind, pays):
    arena = surrounded(kind, -200, 150, 220)
    arena.world.players[0].meter = STORY.tuning.full_meter
    assert ("super" in run(arena, 100).moves()) == pays


@pytest.mark.parametrize(("count", "pays"), [(100, True), (2000, False)])
def test_the_expert_stamps_on_a_count_that_would_run_out(count, pays):
    arena = surrounded("thug", 30, 280)
    arena[1].lie_down()
    arena[1].health, arena[1].count = 0, count
    arena[1].in_fight = arena[2].in_fight = True
    assert bool(run(arena, 60).events(CountLengthened)) == pays


def test_the_expert_softens_a_wave_for_a_clean_build():
    arena = story(fight(700, ["thug"] * 4))
    assert run(arena, 2500, until=lambda: arena.events(WaveCleared)).events(CleanBuild)


def test_the_expert_climbs_to_an_enemy_on_a_platform():
    decks = Ground("deck", START + 60, 80, 60), Ground("deck", START + 170, 110, 130)
    arena = story_dummies(*decks, Enemy("thug", START + 230, y=130))
    assert not run(arena, 600, until=lambda: not arena[1].health)[1].health


@pytest.mark.parametrize("bot", sampled(["kicker", "novice", "expert"], ["kicker", "novice"]))
def test_endless_minions_do_not_keep_a_bot_from_one_who_stays_off_screen(bot):
    wave = Wave((Arrival("thug"),), CROWD)
    changes = {"thug": {"without": (*MINDLESS, "learns")}, "scott": {"health": 99}}
    arena = story(Fight(500, (wave,), width=1200), changes=changes).play("wait*3").put(1, 1650)
    assert look(arena.world).markers == [RIGHT]
    assert run(arena, 2500, bot, until=lambda: arena.events(WaveCleared)).events(WaveCleared)


def test_the_expert_throws_a_dazed_enemy_into_a_crowd():
    arena = surrounded("thug", 45, 150, 180, 210)
    arena[1].enter(State.DIZZY)
    run(arena, 80)
    assert "throw" in arena.moves() and all(
        arena[n].health < arena[n].full_health for n in (1, 2, 3)
    )
