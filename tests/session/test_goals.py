"""Every unlock and achievement is earned through play. A lifetime total may start near its goal."""

from datetime import date
from functools import partial

import pytest
from msgspec.structs import replace

from scottfu.app.dojo_flow import DojoFlow
from scottfu.data.boss_rush import ladder
from scottfu.data.goals import ACHIEVEMENT, goals_named, load_goals
from scottfu.data.level_format import Enemy, Ground, Item, Prop, flags_set_in
from scottfu.data.levels import own_stage
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.moves import Button, State
from scottfu.data.progress import Loadout, fresh
from scottfu.session.boss_rush import BossRush
from scottfu.session.modes import Mode, Survival
from scottfu.session.session import Status
from scottfu.sim.command import RIGHT, Command
from scottfu.sim.events import Caught
from scottfu.sim.fighters.spawnable import kinds_to_come
from scottfu.storage.career import Tally
from scottfu.storage.player_data import PlayerData
from tests.arena import START, STORY, STORY_ENEMIES, fight
from tests.dojo.bouts import DRILLS, solution
from tests.screens.test_dojo_screens import READY_TICKS, perform
from tests.session.careers import FULL_METER, Recorded, crowd, small_stage, story_game

GOALS = load_goals()
STAGES = range(1, len(STORY.tuning.levels) + 1)
TOWER, DISK = 5, 9
PRISONERS = [each for each in STORY.tuning.lasting_flags if each.startswith("freed_")]
A_FIGHT = fight(START - 400, ["thug"])
CHARGED = [Loadout("scott", meter=FULL_METER)]

WAYS = {}
"""By goal: what plays for it, given the player's data, and returns the last game."""


def earns(*names, nearly=False):
    """If it is `nearly` met, its tally starts one short."""

    def note(way):
        for name in names:
            whole = name if "/" in name else ACHIEVEMENT + name
            WAYS[whole] = way, nearly
        return way

    return note


def clear(data, stages=(1,), **how):
    for number in stages:
        game = story_game(data, number=number, **how).walk_out()
    return game


earns("hello_world", "zero_defects", "unlock/rule/big_heads")(clear)
earns("full_coverage")(partial(clear, stages=STAGES))
earns("it_was_a_feature", "unlock/hero/brute_force_hero", "unlock/difficulty/legacy")(
    partial(clear, stages=[TOWER])
)
earns("open_source", "unlock/hero/ten_x_hero")(
    partial(clear, stages=[TOWER], start={"flags": ("freed_ten_x",)})
)
earns("clean_install")(partial(clear, stages=[DISK]))
earns("no_warranty")(partial(clear, stages=[TOWER], difficulty="hard"))
earns("undefined_behaviour")(
    partial(clear, start={"rule_changes": ("big_heads", "pinball", "low_gravity")})
)
earns("cross_platform")(partial(clear, party=STORY.tuning.heroes))
for hero in STORY.tuning.heroes:
    earns(f"unlock/second_special/{hero}")(partial(clear, stages=[1, 2], party=[hero]))
    earns(f"unlock/colors/{hero}")(partial(clear, stages=[1, 2, 3, 8], party=[hero]))


@earns("kilobash", *(name for name, goal in GOALS.items() if goal.of == ("score",)), nearly=True)
def knock_out_a_thug(data):
    return story_game(data, *crowd(1), health=1).face(1).play("punch wait*20")


@earns("sneakernet", "disk_9_of_9")
def find_the_floppies(data):
    for number in STAGES:
        game = story_game(data, Item("floppy", START + 40), number=number).play("right*20")
        game.session.leave()
    return game


@earns("free_software")
def free_the_prisoners(data):
    cages = (Prop("gnome", START + 40, sets=flag) for flag in PRISONERS)
    return story_game(data, *cages).play("down+kick wait*30")


@earns("know_your_users")
def meet_the_cast(data):
    for first in range(0, len(STORY_ENEMIES), 8):
        kinds = enumerate(STORY_ENEMIES[first : first + 8])
        game = story_game(data, *(Enemy(kind, START + 60 + 30 * n) for n, kind in kinds))
        game.play("wait*16").session.leave()
    return game


@earns("try_catch")
@earns("exception_handler", nearly=True)
def catch_a_blow(data):
    game = story_game(data, *crowd(1)).face(1).order(1, "haymaker")
    contact = game[1].attack.contact_frame
    return game.until(lambda: game[1].frame == contact - 3).play("right wait*8")


@earns("return_to_sender")
def catch_the_post(data):
    game = story_game(data, Enemy("spammer", START + 250)).order(1, "air_mail")
    missiles = game.world.missiles
    game.until(lambda: missiles and missiles[0].x - game.hero.x < -missiles[0].vx * 10)
    return game.play("right").until(lambda: game.events(Caught), patience=10)


@earns("rollback", nearly=True)
def dodge(data):
    return story_game(data, A_FIGHT).play("wait*5 dodge wait*5")


@earns("method_chaining", "stack_trace", "high_availability", "garbage_collection")
def super_in_a_crowd(data):
    return story_game(data, *crowd(11), party=CHARGED, health=30).play("super wait*420")


@earns("cascade_delete")
def bowl(data):
    queue = (Enemy("thug", START + x) for x in (60, *range(150, 174, 4)))
    return story_game(data, *queue).face(1).play("punch wait*12 kick wait*70")


@earns("ping", nearly=True)
def bounce_off_a_wall(data):
    game = story_game(data, *crowd(1), length=START + 200)
    return game.face(1).play("punch wait*12 kick wait*70")


@earns("dev_null", nearly=True)
def knock_down_a_pit(data):
    game = story_game(data, *crowd(1), Ground("manhole", START + 90), health=1)
    return game.face(1).play("down+kick wait*120")


@earns("debt_free")
def pay_back_a_special(data):
    game = story_game(data, Enemy("thug", START + 200), health=99).play("special wait*60")
    for _ in range(game.world.players[0].debt * STORY.tuning.blows_per_health):
        game.face(1).play("punch wait*20")
    return game


@earns("snooze_button", nearly=True)
def stamp_on_a_body(data):
    game = story_game(data, fight(START - 400, ["thug", "thug"])).play("wait*120").knock_out(1)
    game.wait_for(1, State.DOWN).until(lambda: game.hero.state == State.STAND)
    return game.put(0, game.x(1)).play("down*4 down+kick down*20")


@earns("works_first_time")
@earns("continuous_integration", nearly=True)
def build_cleanly(data):
    return story_game(data, fight(START - 400, ["thug", "thug"])).win_the_fight()


@earns("ship_it")
def show_every_move(data):
    game = story_game(data, A_FIGHT, *crowd(7), party=CHARGED, health=60).play("super wait*300")
    for inputs in (
        "punch wait*12 punch wait*14 punch wait*20",
        "punch wait*12 kick wait*20",
        "kick wait*20",
        "down+punch wait*20",
        "down+kick wait*20",
        "special wait*30",
    ):
        game.until(lambda: game[1].state == State.STAND).put(1, START).face(1).play(inputs)
    return game.win_the_fight()


def take_blows(game, count):
    game.until(lambda: game.world.arena).play("wait*120")
    for _ in range(count):
        game.put(1, START).face(1).until(lambda: not game.hero.safe)
        game[1].facing = -RIGHT
        game.order(1, "shin_kick").play("wait*60")
    return game


@earns("please_rewrite")
def fight_badly(data):
    game = story_game(data, A_FIGHT)
    return take_blows(game, 2).win_the_fight()


@earns("off_by_one")
def win_on_the_last_point(data):
    game = story_game(data, A_FIGHT, party=[Loadout("scott", health=2)])
    return take_blows(game, 1).win_the_fight()


@earns("breaking_changes", nearly=True)
def break_a_gnome(data):
    return story_game(data, Prop("gnome", START + 40)).play("down+kick wait*20")


@earns("rubber_duck_debugging", "legacy_cod", "toolchain")
def swing_weapons(data):
    weapons = list(dict.fromkeys(("rubber_duck", "cod", *STORY.things.weapons)))[:15]
    game = story_game(data, *(Item(each, START) for each in weapons), *crowd(1), health=999)
    for _ in weapons:
        game.until(lambda: game.hero.state == State.STAND).put(0, START).play("use wait*20")
        game.until(lambda: game[1].state == State.STAND).put(1, START + 450).face(1)
        game.play("punch wait*24").hero.weapon = None
    return game


@earns("microtransaction")
def buy_health(data):
    shopper, savings = [Loadout("scott", health=2)], {"score": {"carried": 900}}
    game = story_game(data, Prop("vending", START), party=shopper, start=savings)
    game.step(Command(press=Button.USE, holding=True))
    return game.until(lambda: game.score.spent, Command(holding=True), patience=60)


@earns("backwards_compatible")
def beat_classic(data):
    game = Recorded(data, Mode.of(own_stage("classic"), 1))
    boss = game[game.world.boss_ids[0]]
    boss.health = 1
    game.put(0, game.x(boss.id) - 60).put(boss.id, game.x(boss.id))
    game.world.keep_awake((0, boss.id))
    game.hero.safe = 10**6
    return game.until(lambda: game.world.outcome, Command(press=Button.KICK))


def survive(data, wave, day=None):
    first = Survival.begin(1, day=day)
    mode = first.with_state(replace(first.state, wave=wave))
    game = Recorded(data, mode)
    game.hero.safe = 10**6
    return game.win_the_fight().until(lambda: game.session.status is not Status.PLAYING)


earns("uptime")(partial(survive, wave=11))
earns("daily_stand_up")(partial(survive, wave=3, day=date(2026, 12, 31)))


@earns("works_on_my_machine")
def win_a_custom_level(data):
    return Recorded(data, Mode(small_stage(number=None), fresh("scott"), 1)).walk_out()


@earns("time_travel")
def take_over_a_replay(data):
    game = story_game(data).play("wait*5")
    game.session.practise_from(game.world)
    return game


@earns("heavy_lifting", nearly=True)
def swing_one_at_another(data):
    game = story_game(data, *crowd(2, apart=40), party=["grace"])
    return game.until(lambda: game.hero.partner, Command(RIGHT)).play("punch wait*40")


@earns("mob_programming")
def fight_together(data):
    return story_game(data, A_FIGHT, party=["scott"] * 4).win_the_fight()


@earns("pair_programming")
def join_in_a_super(data):
    game = story_game(data, party=CHARGED * 2).play("super wait*5")
    game.session.tick(Command(), Command(press=Button.SUPER))
    return game.play("wait*200")


@earns("batch_job")
def finish_a_boss_rush(data):
    first = BossRush.begin(1, fresh("scott"))
    earlier = tuple(range(1, len(ladder())))
    game = Recorded(data, first.with_state(replace(first.state, splits=earlier)))
    game.hero.safe = 10**6
    return game.win_the_fight().until(lambda: game.world.outcome)


LAST_DRILLS = {
    "achievement/read_the_manual": "lesson/dodge",
    "achievement/unit_tested": "trial/ada/1",
}
"""The dojo has no recorder, so these are earned through its screens."""


@pytest.mark.long
@pytest.mark.parametrize(("name", "last"), LAST_DRILLS.items())
def test_it_is_earned_in_the_dojo_and_not_by_a_demonstration(game, name, last):
    goal, career = GOALS[name], game.services.data.career
    others = [each for each in DRILLS if goal.counts(each) and each != last][: goal.target - 1]
    career.change(lambda before: before.with_done(*others).with_goals_met())
    dojo = DojoFlow(game.services, game.app.flow.game)
    dojo.enter()
    game.wait()
    for number in range(len(DRILLS[last].exercises)):
        dojo.begin(DRILLS[last], number)
        game.wait(READY_TICKS)
        game.scene.show()
        game.wait(len(solution(last, number)) + READY_TICKS)
        assert not career.value.has(name)
        dojo.begin(DRILLS[last], number)
        game.wait(READY_TICKS)
        perform(game, last, number)
    game.wait()
    assert career.value.has(name) and game.app.announcements.showing == name


def test_the_manual_is_every_lesson():
    goal = GOALS["achievement/read_the_manual"]
    assert sum(map(goal.counts, DRILLS)) == goal.target


def test_there_is_a_way_to_earn_every_goal():
    assert {*WAYS, *LAST_DRILLS} == set(GOALS)
    assert len(goals_named(ACHIEVEMENT)) >= 36


@pytest.mark.parametrize("name", WAYS)
def test_it_is_earned_through_play_announced_once_and_stored(tmp_path, name):
    data, goal, (way, nearly) = PlayerData(tmp_path), GOALS[name], WAYS[name]
    if nearly:
        head_start = [Tally(goal.of[0], goal.target - 1)]
        data.career.change(lambda career: career.with_deeds(head_start).with_goals_met())
    assert not data.career.value.has(name)
    way(data).session.leave()
    assert PlayerData(tmp_path).career.value.has(name)
    assert data.goals_met.count(name) == 1


def test_doing_nothing_earns_nothing(tmp_path):
    data = PlayerData(tmp_path)
    story_game(data, A_FIGHT, *crowd(3)).play("wait*200").session.leave()
    assert not data.goals_met


def test_the_real_stages_have_what_the_arenas_stood_in_for():
    stages = [own_stage("story", number) for number in STAGES]
    things = set()
    for level in (each.level for each in stages):
        own = {e.kind for e in level.items} | {e.holds for e in level.props}
        assert "floppy" in own | {each.drops for each in level.triggers}
        things |= own
    weapons = things & STORY.things.weapons.keys()
    assert {"rubber_duck", "cod"} <= weapons
    assert len(weapons) >= GOALS["achievement/toolchain"].target
    assert set(PRISONERS) <= {flag for each in stages for flag in flags_set_in(each.level)}
    met = set()
    for stage in stages:
        own = {each.kind_name for each in Mode.of(stage, 1).world().fighters}
        met |= {n for n, kind in STORY.fighters.items() if kind in kinds_to_come(stage, own)} | own
    assert met >= set(STORY_ENEMIES)


def test_each_achievement_has_a_badge_of_its_own():
    drawn = load_sheet_index("goals")
    boxes = {
        name: drawn[goal.badge or name.rpartition("/")[2]].cells[-1].box
        for name, goal in GOALS.items()
    }
    own = [box for name, box in boxes.items() if name.startswith(ACHIEVEMENT)]
    assert len(set(own)) == len(own)


def test_no_unlock_is_closed_to_a_player_who_needs_assists():
    unaided = {deed for goal in GOALS.values() if goal.unaided for deed in goal.of}
    for name, goal in GOALS.items():
        assert goal.unaided == any(map(goal.counts, unaided)), name
        assert name.startswith(ACHIEVEMENT) or not goal.unaided
