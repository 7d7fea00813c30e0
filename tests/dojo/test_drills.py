"""Every lesson and trial can be passed through commands, and only by doing what it asks."""

import json
from dataclasses import replace

import msgspec
import pytest

from scottfu.data.catalog import CATALOG, GAME_ROOT, Content
from scottfu.data.dojo import load_courses, standing
from scottfu.data.moves import Button
from scottfu.data.reader.problems import ContentError
from scottfu.session.dojo.inputs import in_an_exercise
from scottfu.session.dojo.judge import Verdict
from scottfu.sim.command import WAIT, Aids, Command
from scottfu.sim.events import ComboEnded, Struck
from scottfu.sim.fighters.fighter import HELPLESS
from tests.arena import STORY
from tests.dojo.bouts import DRILLS, EXERCISES, Bout, solution
from tests.sampling import sampled

TRIALS = [id for id, drill in DRILLS.items() if drill.number]
LONG_PAUSE = [WAIT] * 200
OTHER_BUTTON = {Button.PUNCH: Button.KICK, Button.KICK: Button.PUNCH}


def last_press(commands):
    return max(index for index, each in enumerate(commands) if each.press)


@pytest.mark.parametrize("hero", STORY.tuning.heroes)
def test_each_hero_has_a_lesson_and_eight_trials_that_grow_to_a_long_combo(hero):
    assert DRILLS[f"lesson/{hero}"].hero == hero
    lengths = [len(DRILLS[f"trial/{hero}/{n}"].steps) for n in range(1, 9)]
    assert lengths[0] <= 4
    assert max(lengths[:4]) < min(lengths[6:])
    assert lengths[-1] >= 12


@pytest.mark.parametrize(("id", "number"), EXERCISES)
def test_the_commands_of_its_demonstration_pass_it_and_half_of_them_do_not(id, number):
    commands = solution(id, number)
    assert Bout(id, number).replay(commands).judge.verdict is Verdict.PASSED
    inputs = [index for index, each in enumerate(commands) if each.press] or [
        index for index, each in enumerate(commands) if each != WAIT
    ]
    half = commands[: inputs[(len(inputs) - 1) // 2]]
    assert Bout(id, number).replay([*half, *LONG_PAUSE]).judge.verdict is not Verdict.PASSED


@pytest.mark.parametrize("id", sampled(TRIALS, TRIALS[7::8]))
def test_a_trial_is_one_combo_by_the_games_own_counter(id):
    bout, escaped = Bout(id), False
    for command in solution(id):
        victims = {each.defender for each in bout.step(command).events if isinstance(each, Struck)}
        states = {bout.world.fighters[each].state for each in victims}
        escaped |= bool(states) and states.isdisjoint(HELPLESS)
    hits = sum(isinstance(each, Struck) for each in bout.events)
    assert bout.world.players[0].combo.hits == hits > 1
    assert not escaped
    assert not any(isinstance(each, ComboEnded) for each in bout.events)


@pytest.mark.parametrize("id", sampled(TRIALS, TRIALS[::3]))
def test_a_trial_fails_with_a_pause_before_its_last_press(id):
    commands = solution(id)
    last = last_press(commands)
    judge = Bout(id).replay([*commands[:last], *LONG_PAUSE, *commands[last:]]).judge
    assert judge.verdict is Verdict.FAILED
    assert 0 < judge.done < len(judge.exercise.steps)
    assert judge.remark


@pytest.mark.parametrize("id", sampled(TRIALS, TRIALS[::8]))
def test_a_trial_is_not_passed_with_the_attack_buttons_swapped(id):
    swapped = [e._replace(press=OTHER_BUTTON.get(e.press, e.press)) for e in solution(id)]
    # A riposte is made with either.
    passes = set(DRILLS[id].steps) == {"catch", "riposte", "bowl"}
    assert (Bout(id).replay([*swapped, *LONG_PAUSE]).judge.verdict is Verdict.PASSED) == passes


@pytest.mark.long
@pytest.mark.parametrize(("id", "number"), [e for e in EXERCISES if e[0] not in TRIALS])
def test_no_lesson_is_passed_by_standing_still_or_by_hammering_kick(id, number):
    assert Bout(id, number).replay([WAIT] * 400).judge.verdict is not Verdict.PASSED
    kicks = [Command(press=Button.KICK), *[WAIT] * 5] * 70
    assert Bout(id, number).replay(kicks).judge.verdict is not Verdict.PASSED


def test_the_right_blows_do_not_count_if_he_recovers_on_the_tick_of_one():
    def linked_after(pause):
        return Bout("lesson/scott").play(f"down+punch wait*{pause} punch wait*8 punch wait*30")

    pauses = range(55, 70)
    latest = max(e for e in pauses if linked_after(e).judge.verdict is Verdict.PASSED)
    late = linked_after(latest + 1)
    assert [each.attack for each in late.events if isinstance(each, Struck)] == [
        late.world.hero.kind.attacks[each] for each in late.exercise.steps
    ]
    assert late.judge.remark == "JAB came too late: he had got clear."


@pytest.mark.parametrize(
    ("id", "inputs", "remark"),
    [
        ("trial/scott/1", "kick wait*20", "That was SIDE KICK. First is JAB."),
        ("trial/scott/1", "punch wait*60", "Dropped: he got clear between JAB and CROSS."),
        (
            "trial/scott/1",
            "punch wait*20 punch wait*9",
            "That was JAB. For CROSS, press as JAB lands.",
        ),
        (
            "trial/scott/1",
            "punch wait*8 punch wait*12 punch wait*20",
            "That was UPPERCUT. Next is ROUNDHOUSE.",
        ),
        (
            "trial/scott/1",
            "left*30 right punch wait*20",
            "JAB missed: he was out of reach, so get closer.",
        ),
        ("trial/scott/1", "left punch wait*20", "JAB missed: he was behind you."),
        ("lesson/duck_and_jump", "wait*200", "That one was high."),
        ("lesson/roll", "wait*300", "You got up where you fell."),
        ("lesson/count", "kick wait*300", "One beat the count."),
        ("lesson/catch", "wait*200", "Too late."),
        ("lesson/catch", "right wait*5 " * 30, "Too many taps."),
    ],
)
def test_it_says_what_went_wrong(id, inputs, remark):
    judge = Bout(id).play(inputs).judge
    assert judge.remark.startswith(remark)
    assert judge.verdict is not Verdict.PASSED


@pytest.mark.parametrize(
    ("tap", "frames_before", "remark"),
    [("right", 10, "Too early, by 2 frames."), ("left", 2, "Wrong way."), ("right", 8, "")],
)
def test_a_catch_is_told_how_it_missed(tap, frames_before, remark):
    bout = Bout("lesson/catch")
    foe = bout.world.fighters[1]
    bout.until(lambda: foe.attack and foe.attack.contact_frame - foe.frame == frames_before)
    judge = bout.play(f"{tap} wait*14").judge
    assert judge.remark.startswith(remark)
    assert judge.done == (not remark)


def test_a_blow_that_falls_short_is_not_one_that_was_ducked():
    bout = Bout("lesson/duck_and_jump")
    foe = bout.world.fighters[1]
    assert bout.until(lambda: foe.attack).play("left*20 down*30").judge.done == 0
    assert bout.until(lambda: not foe.attack).until(lambda: foe.attack).play("down*50").judge.done


def test_a_fight_won_without_the_steps_fails():
    bout = Bout("lesson/review").play(
        "right*4 kick wait*32 " * 4 + "right*20 down+kick wait*130 " * 12
    )
    assert bout.judge.remark == "The fight ended without this: A NEW MOVE."


@pytest.mark.parametrize("id", ["trial/scott/6", "trial/malgosia/5", "trial/ada/5"])
def test_a_demonstration_outlives_a_retuning_that_its_old_commands_do_not(id):
    def slower(rules):
        stop = msgspec.structs.replace(rules.tuning.hit_stop, light=14, heavy=20)
        return replace(rules, tuning=msgspec.structs.replace(rules.tuning, hit_stop=stop))

    assert Bout(id, retune=slower).show().judge.verdict is Verdict.PASSED
    old = Bout(id, retune=slower).replay([*solution(id), *LONG_PAUSE])
    assert old.judge.verdict is not Verdict.PASSED


def test_belts_rise_from_white_and_black_takes_everything():
    ids = list(DRILLS)
    belts = [standing(ids[:count]).belt.name for count in range(len(ids) + 1)]
    assert (belts[0], belts[-2], belts[-1]) == ("white", "brown", "black")
    to_go = standing(()).to_go
    assert belts[to_go - 1 : to_go + 1] == ["white", "yellow"]


def test_a_misspelt_step_is_refused_with_its_file_and_drill(tmp_path):
    course = json.loads(CATALOG.path(Content.COURSE, "scott").read_text(encoding="utf-8"))
    course["trials"][0]["steps"][0] = "jabb"
    file = Content.COURSE.path_in(tmp_path, "scott")
    file.parent.mkdir(parents=True)
    file.write_text(json.dumps(course), encoding="utf-8")
    CATALOG.set_roots(tmp_path, GAME_ROOT)
    try:
        with pytest.raises(ContentError, match=r'scott\.json.*Hello, World.*"jabb".*"jab"'):
            load_courses()
    finally:
        CATALOG.set_roots(GAME_ROOT)


def with_aids(id, number, aids, fingers=lambda command: command):
    bout = Bout(id, number)
    for command in (*solution(id, number), *[WAIT] * 30):
        if not bout.judge.verdict:
            command = fingers(command)._replace(aids=aids)
            bout.step(in_an_exercise(command, bout.world, bout.exercise.steps, bout.judge.done))
    return bout.judge


@pytest.mark.parametrize(("id", "number"), sampled(EXERCISES, EXERCISES[:2]))
def test_no_aid_stands_in_the_way_of_an_exercise(id, number):
    judge = with_aids(id, number, Aids(one_button=True, wider_catch=3, no_mashing=True))
    assert judge.verdict is Verdict.PASSED, judge.remark


@pytest.mark.parametrize("id", sampled(TRIALS, TRIALS[1:2]))
def test_the_one_button_plays_every_blow_of_a_trial(id):
    def fingers(command):
        kicks = command.press in (Button.PUNCH, Button.KICK)
        return command._replace(press=Button.PUNCH, down=False) if kicks else command

    judge = with_aids(id, 0, Aids(one_button=True), fingers)
    assert judge.verdict is Verdict.PASSED, judge.remark
