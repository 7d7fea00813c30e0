"""Cancels, bounces, the true counter, and what makes every combo end."""

import pytest

from scottfu.bots.script import Script, parse_inputs
from scottfu.data.level_format import Enemy, Section
from scottfu.sim.command import WAIT
from scottfu.sim.events import ComboEnded, HitGround, SectionEntered, Struck
from scottfu.sim.fighters.fighter import HELPLESS
from scottfu.sim.world import World
from tests.arena import START, STORY, stage_of, story, story_dummies, thug

LONGEST_PAUSE = 60
LONGEST_WIND_UP = 36
LAUNCH = "punch punch punch up"
TUNING = STORY.tuning.combos


def duel(hero):
    """Against a thug who fights back, and has the health for a long combo."""
    stage = stage_of(thug(START + 46), mode="story", changes={"thug": {"health": 60}})
    return World(stage, 1, [hero])


def link(world, keys):
    """The commands that land one more true hit by that press, as early as can be; or a jump."""
    press = Script(parse_inputs(keys)).command(None)
    world, hits = world.copy(), world.players[0].combo.hits
    for pause in range(LONGEST_PAUSE):
        trial, played = world.copy(), [WAIT] * pause + [press]
        trial.step(press)
        for _ in range(0 if trial.hero.age or trial.hero.stopped else LONGEST_WIND_UP):
            if (trial.hero.state.endswith("jump") and press.press == "jump") or trial.players[
                0
            ].combo.hits > hits:
                return played
            trial.step(WAIT)
            played.append(WAIT)
        world.step(WAIT)
        if not world.players[0].combo.hits:
            break
    return None


def perform(world, presses):
    """Plays each press as it links, and yields the events of every tick."""
    for keys in presses.split():
        commands = link(world, keys)
        assert commands, f"{keys} does not link after {world.fighters[1].combo}"
        yield from map(world.step, commands)


@pytest.mark.parametrize(
    ("hero", "presses"),
    [
        ("scott", f"{LAUNCH} punch punch down+punch punch up {'punch ' * 4} down+punch punch"),
        ("malgosia", f"down+punch punch up punch punch {LAUNCH} kick down+kick punch punch kick"),
        ("ada", f"punch kick punch punch up kick {'punch ' * 7}"),
        ("grace", f"{'punch ' * 8} up punch down+punch punch kick"),
    ],
)
def test_each_hero_has_a_true_combo_of_12_hits(hero, presses):
    world = duel(hero)
    foe, hits, escaped = world.fighters[1], 0, False
    for events in perform(world, presses):
        hits += sum(isinstance(event, Struck) for event in events)
        escaped |= hits > 0 and foe.state not in HELPLESS
    assert hits == world.players[0].combo.hits >= 12
    assert not escaped


def test_a_combo_is_paid_for_when_its_victim_gets_clear():
    arena = story_dummies(thug(START + 46), health=60)
    list(perform(arena.world, "punch punch punch up punch"))
    arena.until(lambda: arena.events(ComboEnded))
    hits, damage = 4, 60 - arena[1].health
    points = TUNING.points * hits * damage
    assert arena.events(ComboEnded) == [ComboEnded(0, hits, damage, points)]
    assert (arena.score.combo_points, arena.score.best_combo) == (points, hits)


def test_a_hit_that_he_could_have_escaped_starts_the_counter_again():
    arena = story_dummies(thug(START + 46), health=60).play("punch wait*40 punch wait*8")
    assert (len(arena.blows()), arena.world.players[0].combo.hits) == (2, 1)


def test_in_a_crowd_one_who_has_got_clear_adds_nothing_while_another_keeps_it_going():
    arena = story_dummies(thug(START + 46), thug(START - 46), health=60)
    arena.play("left+down+punch down*30 right+punch wait*28 punch wait*5")
    assert [blow[2] for blow in arena.blows()] == [2, 1, 1]
    assert arena.world.players[0].combo.hits == 2


def test_a_super_in_a_crowd_makes_a_combo_of_30():
    crowd = [thug(START + way * gap) for way in (-1, 1) for gap in (70, 130, 190)]
    arena = charged(story_dummies(*crowd, health=20))
    arena.play("super").until(lambda: arena.events(ComboEnded))
    assert arena.score.best_combo >= 30


def charged(arena):
    arena.world.players[0].meter = STORY.tuning.full_meter
    return arena


def test_hits_on_those_who_give_no_points_do_not_raise_what_a_combo_pays():
    def points(*others):
        arena = charged(story_dummies(thug(START + 70), *others, health=20))
        for fighter in arena.world.fighters[2:]:
            fighter.falls = 1
        return arena.play("super").until(lambda: arena.events(ComboEnded)).score.combo_points

    assert points(thug(START - 70)) == points() > 0


def test_a_combo_ends_when_its_victim_is_left_behind_in_another_section():
    arena = story_dummies(thug(START - 46), Section("Next", START + 30, "park"), health=60)
    arena.play("left+punch wait*6 punch wait*10 right*30")
    assert arena.events(SectionEntered)
    assert arena[1].state in HELPLESS
    assert [each.hits for each in arena.events(ComboEnded)] == [2]


def test_the_combo_that_wins_a_stage_is_paid_for():
    mindless = {"brute_force": {"behaviours": {}, "health": 1}, "thug": {"behaviours": {}}}
    arena = story(Enemy("brute_force", START + 60), thug(START - 46), changes=mindless)
    arena.play("punch wait*28 left+down+punch").until(lambda: arena.world.outcome)
    assert arena[2].state in HELPLESS
    assert [each.hits for each in arena.events(ComboEnded)] == [2]


def test_a_repeated_move_stuns_for_less_each_time():
    arena, stuns = story_dummies(thug(START + 46), health=60), []
    for _ in range(3):
        arena.put(1, START + 46).play("down+punch").until(lambda: arena[1].stopped, patience=10)
        alone = arena.world.copy()
        while alone.fighters[1].state == "dizzy":
            alone.step(WAIT)
        stuns.append(alone.tick - arena.world.tick)
        arena.wait_for(0, "stand")
    assert stuns[0] > stuns[1] > stuns[2]


def test_free_specials_in_a_corner_wear_out_like_any_other_move():
    arena = story_dummies(thug(2970), start=2930, health=300)
    arena.hero.health = 1
    arena.play("special wait*3 " * 150)
    hits_a_special = 3
    assert hits_a_special < arena.score.best_combo <= hits_a_special * TUNING.most_repeats


def test_a_spiked_body_bounces_once():
    world = duel("scott")
    ticks = [*perform(world, "punch punch punch up punch punch"), *map(world.step, [WAIT] * 90)]
    events = [event for tick in ticks for event in tick]
    assert events.count(HitGround(1)) == 1


def test_a_body_on_the_floor_can_be_picked_up_only_once():
    arena = story_dummies(thug(START + 46), health=60).play("down+kick")
    for _ in range(2):
        arena.wait_for(1, "down").put(1, START + 40).play("down+kick wait*16")
    assert arena.moves() == ["sweep", "stamp", "sweep"]
    assert len(arena.blows()) == 2


def test_only_those_in_a_blow_stand_still():
    arena = story_dummies(thug(START + 46), Enemy("slugger", START - 200)).order(2, "high_swing")
    arena.play("kick").until(arena.blows)
    before = [each.age for each in arena.world.fighters]
    arena.play("wait*5")
    assert [each.age - age for each, age in zip(arena.world.fighters, before, strict=True)] == [
        0,
        0,
        5,
    ]


@pytest.mark.parametrize(("enemy", "rebounds"), [("thug", True), ("bruiser", False)])
def test_ada_rebounds_only_from_one_whom_she_staggers(enemy, rebounds):
    arena = story_dummies(Enemy(enemy, START + 50))
    arena.world = World(arena.world.stage, 1, ["ada"])
    arena.play("up wait*22 punch").until(arena.blows, patience=12)
    assert (arena.hero.vy > 0) == rebounds
