"""Each hero's second special: what it answers, what it costs, and that the choice is kept."""

import msgspec
import pytest

from scottfu.data.level_format import Enemy
from scottfu.data.moves import State
from scottfu.data.progress import Loadout, Progress
from scottfu.data.survival import survival_rules
from scottfu.session.modes import Mode
from scottfu.sim.checkpoints import last_checkpoint, next_stage
from scottfu.sim.events import Caught
from scottfu.sim.world import World
from scottfu.view.assets import sheet_names
from tests.arena import HERO, LEFT, RIGHT, START, STORY, story_dummies
from tests.bots.test_tactics import run

SECONDS = {"scott": "pull_request", "malgosia": "non_stick", "ada": "bubble_sort"}


def playing(hero, *things, special=None):
    """Among dummies. A number stands for a thug who is that far ahead."""
    things = [Enemy("thug", START + each) if isinstance(each, int) else each for each in things]
    arena = story_dummies(*things, health=30)
    start = Progress((Loadout(hero, special=special or SECONDS[hero]),))
    arena.world = World(arena.world.stage, 1, start)
    for enemy in arena.world.fighters[1:]:
        enemy.facing = enemy.way_to(arena.hero.x)
    return arena


@pytest.mark.parametrize(("hero", "second"), SECONDS.items())
def test_it_takes_the_place_of_the_first_and_borrows_as_much(hero, second):
    first, chosen = playing(hero, special="special"), playing(hero)
    assert first.play("special").moves() == ["special"]
    assert chosen.play("down wait down").moves() == [second]
    assert chosen.world.players[HERO].debt == first.world.players[HERO].debt > 0


def test_one_that_the_hero_lacks_gives_way_to_his_first():
    assert playing("scott", special="non_stick").play("special").moves() == ["special"]


def test_the_choice_outlasts_a_rewind_a_save_a_stage_and_a_new_game():
    world = playing("ada").world
    world.load(world.save())
    saved = msgspec.json.decode(msgspec.json.encode(last_checkpoint(world)), type=Progress)
    again = Mode(world.stage, saved, 1).from_the_top(2).start
    assert {each.party[0].special for each in (saved, next_stage(world), again)} == {"bubble_sort"}


def test_only_the_chosen_specials_sheet_is_loaded():
    first, second = (playing("scott", special=each).world for each in ("special", "pull_request"))
    assert sheet_names(second) - sheet_names(first) == {"scott_pull_request"}


def test_a_perk_for_the_special_is_for_the_second_too():
    assert (
        "shoot" in survival_rules(2, ["broadcast"]).fighters["ada"].attacks["bubble_sort"].effects
    )


def test_a_pull_request_brings_those_ahead_to_arms_length_and_spares_those_behind():
    arena = playing("scott", 110, 185, -60).play("special wait*50")
    assert [arena[each].state for each in (1, 2, 3)] == [State.DIZZY, State.DIZZY, State.STAND]
    assert all(40 <= arena.x(each) - arena.x() <= 60 for each in (1, 2))
    assert arena.play("right*8").hero.state == State.HOLD


def test_a_pull_request_does_not_move_a_boss():
    arena = playing("scott", Enemy("brute_force", START + 150))
    arena.until(lambda: not arena[1].untouchable).play("special wait*50")
    assert arena.blows() and arena.x(1) == START + 150


@pytest.mark.parametrize("sides", [[LEFT], [RIGHT], [LEFT, RIGHT]])
def test_the_non_stick_answers_a_blow_from_either_side_or_both_at_once(sides):
    arena = playing("malgosia", *(50 * side for side in sides))
    for enemy in range(1, len(sides) + 1):
        arena.order(enemy, "haymaker")
    arena.play("special wait*90")
    assert len(arena.events(Caught)) == len(sides) and not arena.score.damage_taken
    damage = STORY.fighters["malgosia"].attacks["sunny_side"].damage
    assert all(each.health <= 30 - damage for each in arena.world.fighters[1:])


def test_the_non_stick_does_nothing_by_itself_and_leaves_her_open_at_its_end():
    arena = playing("malgosia", 50).play("special wait*30").order(1, "haymaker").play("wait*50")
    assert arena[1].health == 30 and arena.score.damage_taken


def test_a_bubble_sort_lifts_both_sides_and_leaves_her_in_the_air_to_go_on():
    arena = playing("ada", 45, -45).play("special").wait_for(HERO, State.JUMP)
    assert min(arena.y(each) for each in range(3)) > 50
    assert arena.play("kick").moves() == ["bubble_sort", "flying_kick"]


@pytest.mark.parametrize(
    ("hero", "crowd"),
    [
        ("scott", (50, 70, 90, 110, 130, 150)),
        ("malgosia", (-55, -45, 45, 55)),
        ("ada", (-55, -45, 45, 55)),
    ],
)
def test_the_expert_finds_it_where_it_is_the_answer(hero, crowd):
    arena, second = playing(hero, *crowd), SECONDS[hero]
    for enemy in range(1, len(crowd) + 1):
        arena.order(enemy, "haymaker").play("wait*3")
    assert second in run(arena, 240, until=lambda: second in arena.moves()).moves()
