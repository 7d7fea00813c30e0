"""Fighters who are added and removed in play."""

from scottfu.bots.sight import look
from scottfu.data.level_format import Section
from scottfu.data.moves import State
from scottfu.sim.command import Command
from scottfu.sim.events import SectionEntered, WaveCleared
from scottfu.sim.fighters.spawning import MOST_SPAWNED, REUSE_AFTER_TICKS, remove, spawn
from scottfu.sim.snapshot import Missile
from scottfu.sim.units import fixed
from tests.arena import START, fight, story_dummies, thug, unbeatable

AHEAD = fixed(START + 200)


def test_a_spawned_enemy_is_seen_and_fights_until_he_is_removed():
    arena = unbeatable()
    enemy = spawn(arena.world, "slugger", AHEAD)
    assert enemy.weapon
    assert [(each.id, each.kind_name) for each in look(arena.world).enemies] == [(1, "slugger")]
    arena.until(arena.blows)
    remove(arena.world, enemy)
    arena.play("wait*200")
    assert (len(arena.blows()), look(arena.world).enemies, arena.score.total) == (1, [], 0)


def test_ids_survive_a_save_and_the_next_one_is_the_same():
    world = story_dummies(thug(2000)).world
    gone, kept = spawn(world, "thug", AHEAD), spawn(world, "slugger", AHEAD)
    remove(world, gone)
    twin = world.copy()
    assert [(each.id, each.kind) for each in twin.active[1:]] == [(3, kept.kind)]
    for each in (world, twin):
        for _ in range(REUSE_AFTER_TICKS):
            each.step(Command())
    assert spawn(world, "thug", AHEAD).id == spawn(twin, "thug", AHEAD).id == gone.id


def test_endless_spawning_is_bounded_and_never_shares_an_id():
    arena = story_dummies()
    world = arena.world
    crowd = [spawn(world, "thug", AHEAD) for _ in range(MOST_SPAWNED)]
    for _ in range(3):
        assert len({each.id for each in crowd}) == MOST_SPAWNED
        for each in crowd:
            remove(world, each)
        assert spawn(world, "thug", AHEAD) is None
        arena.play(f"wait*{REUSE_AFTER_TICKS}")
        crowd = [spawn(world, "thug", AHEAD) for _ in range(MOST_SPAWNED)]
    assert len(world.fighters) == 1 + MOST_SPAWNED


def test_an_id_is_not_given_out_again_while_its_missile_flies():
    arena = story_dummies()
    shooter = spawn(arena.world, "thug", AHEAD)
    remove(arena.world, shooter)
    arena.play(f"wait*{REUSE_AFTER_TICKS}")
    arena.world.missiles.append(Missile("x_beam", shooter.id, AHEAD, fixed(56), 0, 0))
    assert spawn(arena.world, "thug", AHEAD).id != shooter.id


def test_those_left_behind_in_a_section_are_removed():
    arena = story_dummies(Section("Next", START + 100, "park"))
    enemy = spawn(arena.world, "thug", fixed(START - 200))
    arena.until(lambda: arena.events(SectionEntered), Command(1))
    assert (enemy.state, list(arena.world.vacated)) == (State.GONE, [enemy.id])


def test_a_fight_does_not_wait_for_an_enemy_who_is_removed():
    arena = story_dummies(fight(START - 300, ["thug"])).play("wait*5")
    remove(arena.world, arena[1])
    assert arena.step().events(WaveCleared)
