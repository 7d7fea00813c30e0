"""Each tip comes when it is useful, to a hero who can use it, and goes when it is done."""

import pytest

from scottfu.data.level_format import Enemy, TipPlace
from scottfu.data.moves import State
from scottfu.sim.combat.catches import can_be_caught
from scottfu.sim.command import WAIT
from scottfu.sim.world import World
from scottfu.view.hud.tutorial_state import TutorialState
from tests.arena import START, STORY, Arena, fight, story_dummies

NEAR = START + 50


class Lesson(Arena):
    """An arena of dummies that notes which tips were shown, and which were learnt."""

    def __init__(self, tips, *things, hero="scott"):
        super().__init__()
        places = (TipPlace(kind, 0) for kind in tips.split())
        self.world = World(story_dummies(*places, *things, health=40).world.stage, 1, [hero])
        self.tutorial = TutorialState(self.world, 0)
        self.shown, self.learnt = [], []

    def step(self, command=WAIT):
        super().step(command)
        if sound := self.tutorial.update():
            (self.shown if sound == "tip" else self.learnt).append(self.tutorial.showing)
        return self


def thugs(*places):
    return [Enemy("thug", x) for x in places]


def swing_at_him(lesson):
    """Stops just before the blow lands."""
    lesson[1].facing = -1
    attack = lesson.order(1, "haymaker")[1].attack
    return lesson.until(lambda: lesson[1].frame >= attack.contact_frame - 3)


@pytest.mark.parametrize(
    ("tip", "hero", "inputs"),
    [
        ("dodge", "scott", "wait*5 dodge"),
        ("special", "malgosia", "wait*5 down wait down"),
        ("debt", "ada", "special wait*150"),
        ("juggle", "scott", "punch wait*12 punch wait*14 punch wait*16 jump wait*12 punch"),
        ("stamp", "scott", "down+kick wait*40 right*8 down+kick"),
        ("dart", "ada", "jump wait*8 dodge"),
    ],
)
def test_a_tip_is_shown_and_then_learnt(tip, hero, inputs):
    lesson = Lesson(tip, *thugs(NEAR, START - 120), hero=hero).play(inputs + " wait*12")
    if tip == "debt":
        lesson.hero.facing, lesson.world.players[0].repaid = 1, STORY.tuning.blows_per_health
        lesson.wait_for(1, State.STAND).put(1, lesson.x() + 45).play("punch wait*12")
    assert (lesson.shown, lesson.learnt) == ([tip], [tip])
    assert lesson.play("wait*40").tutorial.showing is None


def test_the_super_is_taught_once_the_meter_is_full():
    lesson = Lesson("super", *thugs(NEAR)).play("wait*5")
    assert lesson.shown == []
    lesson.world.players[0].meter = STORY.tuning.full_meter
    assert lesson.play("wait*5 down jump wait").learnt == ["super"]


@pytest.mark.parametrize(("hero", "tips"), [("scott", []), ("malgosia", ["riposte"])])
def test_a_heros_own_trick_is_taught_to_nobody_else(hero, tips):
    lesson = Lesson("riposte dart", *thugs(NEAR), hero=hero)
    assert swing_at_him(lesson).play("right wait*14 punch wait*9").shown == lesson.learnt == tips


def test_a_catch_is_taught_at_a_blow_that_can_be_caught():
    lesson = swing_at_him(Lesson("marked catch", *thugs(NEAR))).play("right wait*6")
    assert lesson.shown == lesson.learnt == ["catch"]


def test_a_mark_is_explained_at_a_blow_that_cannot():
    lesson = Lesson("catch marked", Enemy("intern", START + 200))
    grab = next(name for name, each in lesson[1].kind.attacks.items() if not can_be_caught(each))
    assert lesson.order(1, grab).play("wait*3").shown == ["marked"]


def test_a_clean_build_is_taught_during_a_count():
    lesson = Lesson("clean_build", fight(START - 300, ["thug", "thug"])).play("wait*20")
    lesson.put(1, NEAR).put(2, START + 200).knock_out(1).wait_for(1, State.DOWN)
    lesson[2].health = 1
    lesson.put(2, lesson.x() + lesson.hero.facing * 45).wait_for(0, State.STAND).play("punch")
    lesson.until(lambda: lesson.world.progress.fight, patience=200)
    assert lesson.shown == lesson.learnt == ["clean_build"]


def test_the_tip_on_rolling_is_gone_by_the_time_he_is_up_and_does_not_nag():
    lesson = Lesson("roll")
    for _ in range(5):
        lesson.hero.enter(State.FLY)
        lesson.hero.take_off(0, 500)
        assert lesson.step().wait_for(0, State.STAND).tutorial.showing is None
        lesson.play("wait*60")
    assert lesson.shown == ["roll"] * 3


def test_one_tip_does_not_follow_hard_on_another():
    lesson = Lesson("jump run").play("wait*5 jump")
    lesson.until(lambda: lesson.tutorial.showing is None).play("wait*30")
    assert lesson.shown == ["jump"]
    assert lesson.play("wait*30").shown == ["jump", "run"]


@pytest.mark.parametrize(("tip", "boss"), [("paunch", "brute_force"), ("patches", "dr_x")])
def test_a_bosses_idea_is_told_again_for_as_long_as_it_is_missed(tip, boss):
    lesson = Lesson(tip, Enemy(boss, NEAR))
    for _ in range(12):
        lesson.put(1, lesson.x() + 45).play("punch wait*300")
    assert len(lesson.shown) > 4
    assert lesson.learnt == []
