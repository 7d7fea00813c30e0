"""Boss rush: its grounds, what passes between bosses, its clock and its top ten."""

import json

import pytest

from scottfu.bots.autoplay import new_session
from scottfu.cli.main import main
from scottfu.data.boss_rush import ladder, load_rush, rank_of, rush_rules, rush_stage
from scottfu.data.derived_modes import BOSS_RUSH
from scottfu.data.fighters import Role
from scottfu.data.levels import own_stage
from scottfu.data.progress import fresh
from scottfu.session.boards import best_splits, rush_table, stages_reached
from scottfu.session.boss_rush import BossRush
from scottfu.session.records import Recorder
from scottfu.session.session import Session, Status
from scottfu.sim.combat import damage
from scottfu.sim.command import WAIT
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.storage.player_data import PlayerData
from tests.arena import STORY
from tools.soak.faults import fault_in

RUNGS = range(len(ladder()))


def beat_the_boss(session, ticks=5):
    world = session.world
    seats = [WAIT] * len(world.players)
    for _ in range(ticks - 1):
        session.tick(*seats)
    for boss in world.boss_ids:
        world.fighters[boss].health = 0
        world.dismiss(world.fighters[boss])
    session.tick(*seats)
    assert world.outcome is Outcome.VICTORY


def recorded_run(data, bosses, ticks, *, helped=False):
    session = Session(BossRush.begin(1, fresh("scott")).starting(helped=helped), Recorder(data))
    for _ in range(bosses):
        beat_the_boss(session, ticks)
        if session.next_mode:
            session.advance()
    session.leave()


def test_the_ladder_has_every_boss_of_story_once():
    fought = [
        each.kind
        for bout in ladder()
        for wave in bout.level.fights[0].waves
        for each in wave.enemies
        if STORY.fighters[each.kind].role is Role.BOSS
    ]
    assert sorted(fought) == sorted(n for n, e in STORY.fighters.items() if e.role is Role.BOSS)
    assert [bout.source for bout in ladder()] == [1, 2, 6, 3, 7, 8, 4, 5, 9]
    assert len(load_rush().grades) == len(STORY.tuning.scoring.ranks)


@pytest.mark.parametrize("rung", RUNGS)
def test_a_boss_has_his_own_ground_and_music_and_nothing_there_heals(rung):
    level, story = ladder()[rung].level, World(own_stage("story", ladder()[rung].source), 1)
    [arena] = (each for each in story.plan.arenas if story.boss_ids[0] in each.fighters)
    [section] = (each for each in story.plan.sections if each.left <= arena.left < each.right)
    world = BossRush(rush_stage(rung), fresh("ada", "scott"), 1, (1,) * rung).world()
    world.step(WAIT, WAIT)
    assert (world.arena.fight.waves, world.arena.music) == (arena.fight.waves, arena.music)
    assert (world.arena.left, world.section.right) == (
        arena.left - section.left,
        section.right - section.left,
    )
    assert (world.section.scenery, world.progress.time_left) == (section.scenery, None)
    assert fault_in(world) is None
    about = [each.holds for each in level.props] + [each.kind for each in world.pickups]
    assert not [name for name, item in STORY.things.items.items() if item.heals and name in about]
    assert not [each for each in level.props if STORY.things.props[each.kind].sells]
    assert not (level.enemies or level.checkpoints or any(e.holds for e in level.entrances))


def test_a_change_to_a_story_level_shows_in_the_rush(game_copy):
    file = game_copy / "levels" / f"{STORY.tuning.levels[0]}.json"
    written = json.loads(file.read_text("utf-8"))
    written["fights"][-1] |= {"music": "mall", "width": 800}
    file.write_text(json.dumps(written), "utf-8")
    level = rush_stage(0).level
    assert (level.fights[0].music, level.fights[0].width) == ("mall", 800)


def test_health_and_meter_carry_on_with_a_little_healing_and_a_fallen_partner_gets_up():
    session, heals = new_session(BOSS_RUSH, 1, ["scott", "ada"], "hard"), load_rush().heals
    session.world.hero.health, session.world.players[0].meter = 2, 33
    damage.collapse(session.world, session.world.heroes[1])
    beat_the_boss(session)
    session.advance()
    world = session.world
    assert [hero.health for hero in world.heroes] == [2 + heals, heals]
    assert (world.players[0].meter, world.lives, world.stage.rules.difficulty) == (33, 1, "hard")


def test_the_clock_counts_ticks_of_play_and_the_last_boss_ends_the_game():
    session = new_session(BOSS_RUSH, 1)
    for rung in RUNGS:
        beat_the_boss(session, 10 + rung)
        session.tick(WAIT)
        if session.status is Status.STAGE_WON:
            session.advance()
    splits = session.mode.splits_in(session.world)
    assert splits == tuple(sum(range(10, 11 + rung)) for rung in RUNGS)
    assert (session.status, session.ticks) == (Status.OVER, splits[-1])


def test_one_fall_ends_the_run_even_on_easy():
    session = new_session(BOSS_RUSH, 1, difficulty="easy")
    damage.collapse(session.world, session.world.hero)
    for _ in range(300):
        session.tick(WAIT)
    assert (session.world.outcome, session.can_continue) == (Outcome.DEFEAT, False)


def test_a_state_saved_at_one_boss_can_be_loaded_at_another():
    session = new_session(BOSS_RUSH, 1)
    beat_the_boss(session)
    session.advance()
    saved, other = session.save(), new_session(BOSS_RUSH, 1)
    other.load(saved)
    for each in (session, other):
        beat_the_boss(each, 60)
    assert (other.save(), other.next_mode.splits) == (session.save(), (5, 65))


def test_the_top_ten_goes_by_bosses_beaten_and_then_by_time(tmp_path):
    data = PlayerData(tmp_path)
    for bosses, ticks in ((2, 3), (9, 6), (3, 9), (9, 4), (2, 2)):
        recorded_run(data, bosses, ticks)
    recorded_run(data, 9, 2, helped=True)
    table = rush_table(data := PlayerData(tmp_path), "normal")
    ranked = [(len(each.splits), each.splits[-1]) for each in table.entries]
    assert ranked == [(9, 18), (9, 36), (9, 54), (3, 27), (2, 4), (2, 6)]
    assert (best_splits(data, "normal")[-1], table.fastest_ticks) == (36, 36)
    assert (best_splits(data, "hard"), stages_reached(data)) == ((), [1])


def test_ranks_go_by_bosses_and_then_by_a_time_that_allows_for_the_difficulty():
    quickest = load_rush().grades[-1].seconds * 60
    runs = [(), (1,) * 3, (1,) * 8, (10**6,) * 9, (quickest + 1,) * 9, (quickest,) * 9]
    assert [rank_of(each, rush_rules()) for each in runs] == [0, 1, 2, 3, 4, 5]
    assert rank_of(runs[4], rush_rules("hard")) == 5


def test_simulate_reports_bosses_and_splits_and_takes_no_stage(capsys):
    flags = ["simulate", "--mode", "boss_rush", "--bot", "idle"]
    assert main([*flags, "--ticks", "5", "--players", "2", "--difficulty", "legacy"]) == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["ticks"], line["bosses"], line["splits"]) == (5, 0, [])
    with pytest.raises(SystemExit, match="2"):
        main([*flags, "--stage", "2"])
    assert "takes no level or stage" in capsys.readouterr().err
