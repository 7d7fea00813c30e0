"""The Disk's cast, and the way through its level."""

import pytest

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.level_format import Enemy
from scottfu.data.levels import load_stage
from scottfu.data.moves import State
from scottfu.sim import checkpoints
from scottfu.sim.ai.behaviours.backs_up import Backup
from scottfu.sim.ai.behaviours.phases import CurrentPhase, Phases
from scottfu.sim.ai.behaviours.splits import SPLIT
from scottfu.sim.ai.behaviours.steals_habits import Habits
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.events import Caught, Struck, Wrapped
from scottfu.sim.fighters.shapes import kind_of
from scottfu.sim.level import progression
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from tests.arena import (
    HERO,
    START,
    STORY,
    bot_run,
    fight,
    stage_of,
    story_dummies,
    unbeatable,
)
from tests.sim import test_story_fairness as fairness

DUCK = Command(down=True)
HABITS = {"roundhouse": 9, "throw": 50, "uppercut": 30, "sweep": 2, "cross": 12}


@pytest.mark.parametrize(("inputs", "hit"), [("wait*140", True), ("wait*92 right*48", False)])
def test_a_worm_comes_up_under_a_hero_unless_he_moves_once_it_has_stopped(inputs, hit):
    arena = story_dummies(Enemy("worm", START + 240)).order(1, "dive").play(inputs)
    assert abs(arena.x(1) - START) < 5
    assert bool(arena.blows()) == hit


def test_a_worm_cannot_be_hit_or_bumped_into_underground_and_is_open_after():
    arena = story_dummies(Enemy("worm", START + 50)).order(1, "erupt").play("down+kick wait*34")
    assert not arena.blows()
    arena.play("wait*12 right*26").wait_for(1, "surface")
    assert arena.x() > arena.x(1)
    assert [blow[1:3] for blow in arena.play("left+punch wait*10").blows()] == [(HERO, 1)]


@pytest.mark.parametrize("spoilt", [False, True])
def test_a_floored_worm_splits_off_a_nibble_unless_he_is_hit_as_he_swells(spoilt):
    arena = story_dummies(Enemy("worm", START + 55)).play("down+kick").wait_for(1, SPLIT)
    arena.put(HERO, arena.x(1) - 50).play("punch wait*60" if spoilt else "wait*60")
    assert [each.kind_name for each in arena.world.spawned] == ["nibble"] * (not spoilt)


@pytest.mark.parametrize("dazed", [False, True])
def test_a_backup_is_restored_unless_he_is_dazed_first(dazed):
    arena = story_dummies(Enemy("brute_force_bak", START + 70))
    rival = arena[1]
    rival.alert = True
    arena.until(lambda: rival.remembers(Backup)).play("kick wait*40").put(1, START + 200)
    if dazed:
        rival.enter(State.DIZZY)
    hurt = rival.health
    arena.play("wait*290")
    assert hurt < rival.full_health
    assert (rival.health, arena.x(1)) == (
        (hurt, START + 200) if dazed else (rival.full_health, START + 70)
    )


def test_blows_that_land_are_counted_and_kept_from_stage_to_stage():
    arena = story_dummies(Enemy("thug", START + 50)).play(
        "punch wait*40 punch wait*40 left+kick wait*40"
    )
    assert arena.world.habits == {"scott": {"jab": 2}}
    later = World(arena.world.stage, 1, checkpoints.next_stage(arena.world))
    assert checkpoints.last_checkpoint(later).habits == {"scott": {"jab": 2}}


def doubled(phase=0, habits=HABITS):
    """A fight with the Double, from when he has looked at the hero."""
    arena = unbeatable(fight(START - 320, ["double"]))
    arena.world.habits = {"scott": dict(habits)}
    arena[1].remember(CurrentPhase(phase))
    return arena.until(lambda: arena[1].shape or arena[1].recall(Habits).doubled)


def damage_of(arena, inputs):
    arena.put(1, arena.x() + 50).hero.facing = RIGHT
    before = arena[1].health
    arena.play(f"{inputs} wait*14")
    return before - arena[1].health


def test_the_double_takes_the_heros_shape_and_uses_only_his_favourite_blows():
    arena = doubled()
    assert arena[1].kind.looks[0].sheet == "scott"
    assert arena[1].recall(Habits).moves == ("uppercut", "cross", "roundhouse")
    assert arena.world.copy().fighters[1].kind is arena[1].kind
    arena.until(lambda: len(arena.blows()) == 4)
    assert set() < set(arena.moves(1)) <= {"uppercut", "cross", "roundhouse"}


def test_a_move_that_he_holds_does_nothing_to_him_and_any_other_chips():
    assert damage_of(doubled(habits={"side_kick": 1}), "kick") == 0
    assert damage_of(doubled(), "kick") == 1


def test_each_move_that_is_ducked_is_won_back_until_he_loses_the_shape():
    arena = doubled()
    boss = arena[1]
    arena.until(lambda: boss.state == State.DIZZY, DUCK)
    assert len(boss.recall(Habits).held) == 2
    arena.until(lambda: boss.shape is None, DUCK)
    assert sorted(state for state, _ in arena.spells(1) if state in HABITS) == [
        "cross",
        "roundhouse",
        "uppercut",
    ]
    assert damage_of(arena, "kick") == 4
    assert arena.until(lambda: boss.shape).score.damage_taken == 0


def test_a_catch_wins_a_move_back():
    arena = doubled()
    boss = arena[1]
    arena.until(lambda: boss.attack and boss.frame == boss.attack.contact_frame - 4)
    move = boss.state
    assert arena.play("right wait*10").events(Caught)
    assert boss.state == State.DIZZY and move not in boss.recall(Habits).held


def test_running_away_wins_nothing_back():
    arena = doubled()
    arena.until(lambda: arena[1].attack).put(HERO, arena.x(1) - 200)
    assert len(arena.until(lambda: not arena[1].attack)[1].recall(Habits).held) == 3


def test_his_second_phase_takes_gravity_and_a_fourth_move():
    arena = doubled()
    boss = arena[1]
    boss.health = Phases.of(boss.kind).thresholds(boss)[0]
    damage_of(arena, "kick")
    assert (boss.state, boss.shape) == (State.RAGE, None)
    assert len(arena.until(lambda: boss.shape)[1].recall(Habits).held) == 4
    assert arena.world.tuning.physics.gravity < STORY.tuning.physics.gravity


def test_at_last_he_is_himself_the_ends_are_joined_and_favourites_do_double():
    assert damage_of(doubled(2), "kick") == 2
    arena = doubled(2, {"side_kick": 1})
    assert damage_of(arena, "kick") == 4
    arena.order(1, "overflow").until(lambda: arena.events(Wrapped), patience=200)
    arena.until(lambda: not arena[1].attack)
    assert arena.knock_out(1).step().world.progress.bent == ()


@pytest.mark.long
@pytest.mark.parametrize("difficulty", STORY.usual_difficulties)
@pytest.mark.parametrize("hero", STORY.tuning.heroes)
def test_every_move_that_he_can_steal_is_drawn_and_can_be_answered(hero, difficulty):
    stage = stage_of(
        Enemy("double", START),
        mode="story",
        difficulty=difficulty,
        changes={"double": {"without": ("steals_habits", "keeps_away")}},
    )
    kind = kind_of(stage.rules, "double", hero)
    assert len(kind.attacks) >= 8
    for option in kind.behaviours["brawler"]["options"]:
        for distance in (fairness.CORNERED, option["far"]):
            world, worlds, case = World(stage, 1, [hero]), [], (option, distance)
            boss = world.fighters[1]
            boss.shape, boss.kind, boss.x, boss.facing = hero, kind, 100 * (START + distance), -1
            boss.swing(option["attack"], [])
            attack = boss.attack
            assert attack.contact_frame >= fairness.SHORTEST_WIND_UP[difficulty], case
            while not any(isinstance(each, Struck) for each in world.step(WAIT)):
                assert fairness.threatens(world), case
                worlds += [world.copy()] * (world.tick >= fairness.REACTION - 1)
            if attack.height == "low":
                assert fairness.can_be_timed(worlds, "jump"), case
            else:
                assert fairness.escapes(worlds[0], "duck" if attack.height else "step back"), case


def the_disk():
    return load_stage(CATALOG.path(Content.LEVEL, "story_9_disk"))


@pytest.mark.long
def test_the_expert_breaks_the_loop_finds_the_floppy_and_beats_the_double():
    world = bot_run(the_disk(), "expert", 2, 36000)
    assert world.outcome is Outcome.VICTORY
    assert {"broke_out", "gravity_off", "mirror_broken", "double_revealed"} <= set(
        world.progress.flags
    )
    assert world.score.secrets == 1


def test_gravity_is_still_off_for_a_game_that_starts_at_the_checkpoint_in_memory_lane():
    world = World(the_disk(), 1)
    progression.start_at(world, [each.name for each in world.plan.stops].index("Old Backups"))
    world.step(WAIT)
    assert world.progress.bent == ("low_gravity",)
