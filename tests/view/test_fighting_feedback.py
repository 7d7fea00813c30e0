"""How catches, debt, combos, crowds and supers are seen and heard."""

from itertools import combinations
from types import SimpleNamespace

import msgspec
import pygame
import pytest

from scottfu.data.level_format import Enemy
from scottfu.data.moves import State, Trait
from scottfu.language import STRETCHED, speaking
from scottfu.language.stretched import stretch
from scottfu.sim import events
from scottfu.sim.ai.turns import Riled, Turn
from scottfu.sim.combat import damage
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.view.assets import sheet_names
from scottfu.view.debug_overlay import timers_of
from scottfu.view.hud.state import HitCount
from tests.arena import (
    HERO,
    MINDLESS,
    START,
    STORY,
    dummies,
    story,
    story_dummies,
    thug,
    unbeatable,
)
from tests.proof.ledger import Ledger
from tests.view.staged import Staged, brawl, brightness, pixels_of

pytestmark = pytest.mark.usefixtures("display")

LAST_PIPS = (217, 32, 20, 10)
SKY = (0, 300, 200, 80)


def facing_a_thug(**layout):
    return Staged(story_dummies(thug(START + 50), health=99, **layout))


def until_contact(scene, fighter, ticks_before):
    contact = scene[fighter].attack.contact_frame
    return scene.until(lambda: scene[fighter].frame >= contact - ticks_before)


def in_a_fight(arena):
    scene = Staged(arena)
    return scene.until(lambda: scene.hud.wave and all(e.state == "up" for e in scene.hud.wave))


def test_a_catch_rings_sparks_and_rumbles_for_its_player():
    scene = facing_a_thug().step().order(1, "haymaker")
    until_contact(scene, 1, 3).play("right")
    assert any(each.startswith("catch ") for each in timers_of(scene.world, scene.hero))
    scene.until(lambda: scene.events(events.Caught), patience=10)
    assert "catch" in scene.ear.heard
    assert "spark_catch" in scene.effects
    assert scene.rumbles[-1][2] == HERO


def test_a_blow_that_cannot_be_caught_has_its_own_glint_and_warning():
    def wind_up(*traits):
        attacks = STORY.fighters["thug"].attacks
        blow = msgspec.structs.replace(attacks["haymaker"], traits=traits)
        changes = {"thug": {"without": MINDLESS, "attacks": attacks | {"haymaker": blow}}}
        scene = Staged(story(thug(START + 150), changes=changes)).step()
        happened = []
        scene[1].swing("haymaker", happened)
        scene.view.update(happened)
        return scene.play("wait*8")

    plain, marked = wind_up(), wind_up(Trait.UNCATCHABLE)
    assert set(marked.ear.heard) - set(plain.ear.heard) == {"uncatchable_warning"}
    assert pixels_of(plain.picture()) != pixels_of(marked.picture())


def test_a_dodge_leaves_dust_and_a_trail_that_fades():
    scene = Staged(story_dummies()).play("dodge wait*10")
    assert "dust_dodge" in scene.effects
    assert len({place for _, place in scene.sprite(HERO).trail}) > 5
    assert not scene.play("wait*20").sprite(HERO).trail


def test_borrowed_health_is_striped_until_it_is_lost():
    scene = facing_a_thug().put(1, START + 300).play("special wait*90")
    pips = scene.picture(LAST_PIPS)
    red, green, blue, _ = pygame.transform.average_color(pips)
    assert green > max(3 * red, 1.25 * blue)
    greens = [pips.get_at((x, 5)).g for x in range(2, 18)]
    assert max(greens) - min(greens) > 60
    assert "low_health" not in scene.ear.heard
    scene.put(1, scene.x() + 50).order(1, "haymaker")
    scene.until(lambda: scene.events(events.DebtLost)).play("wait*40")
    assert {"debt_borrowed", "debt_lost"} <= set(scene.ear.heard) & set(scene.effects)
    assert pygame.transform.average_color(scene.picture(LAST_PIPS))[1] < 70


def test_only_the_loan_that_leaves_health_low_sounds_the_warning():
    scene = Staged(story_dummies()).play("special wait*70 " * 4)
    assert (scene.hero.health, scene.hud.seats[0].hero.debt) == (1, 7)
    assert scene.ear.heard.count("low_health") == 1


def test_the_ribbon_counts_a_true_combo_and_lingers_with_its_points():
    scene = facing_a_thug().play("punch wait*13 punch wait*13 punch wait*14 special")
    scene.until(lambda: scene.events(events.ComboEnded))
    (ended,) = scene.events(events.ComboEnded)
    assert ended.points > 0
    assert scene.play("wait*60").hud.seats[0].combo == (ended.hits, ended.damage, ended.points)
    assert scene.play("wait*60").hud.seats[0].combo == HitCount()


def test_the_ribbon_and_the_review_follow_a_change_of_language_at_once():
    def words():
        scene.view._hud.draw(ledger := Ledger())
        return [each.text for each in ledger.marks if any(map(str.isalpha, each.text[1:]))]

    scene = facing_a_thug().play("punch wait*13 punch wait*13 punch wait*14 special")
    scene.until(lambda: scene.events(events.ComboEnded))
    scene.view.update([events.Reviewed(STORY.tuning.review.grades[0], 80, 60, 40)])
    scene.play("wait*40")
    english = words()
    with speaking(STRETCHED):
        scene.view.reword()
        assert {"HITS!", "VARIETY"} <= set(english)
        assert {stretch("HITS!"), stretch("VARIETY")} <= set(words())
        assert set(english) & set(words()) == {"ARENA"}


def test_classic_keeps_its_streak_on_the_ribbon_and_its_crowd_as_it_was():
    scene = Staged(dummies(*(thug(START + 60 * n) for n in (1, 2, 3, 4))))
    lanes = [scene.sprite(n).lane for n in (1, 2, 3, 4)]
    scene.play("punch wait*30")
    assert (scene.hud.seats[0].combo, scene.hud.clean) == (HitCount(1), None)
    assert [scene.sprite(n).lane for n in (1, 2, 3, 4)] == lanes
    assert not any(scene.sprite(n).shaded for n in (1, 2, 3, 4))


def test_the_wave_counter_shows_a_count_off_screen_and_a_broken_build():
    scene = in_a_fight(unbeatable(brawl("thug", "thug")))
    scene.until(lambda: scene.world.on_screen(scene[1].x, fixed(200)))
    damage.collapse(scene.world, scene[1])
    scene.wait_for(1, State.DOWN)
    assert (scene.hud.clean, scene.hud.wave[0].side) == (True, 0)
    scene[1].x = scene.world.camera.left - fixed(100)
    light = scene.step().hud.wave[0]
    assert (light.side, light.seconds) == (-1, -(-scene[1].count // 60))
    assert scene.wait_for(1, State.RISE).step().hud.clean is False


def test_the_counts_over_a_heap_stand_side_by_side():
    scene = in_a_fight(unbeatable(brawl("thug", "thug", "thug")))
    scene.until(lambda: all(scene.world.on_screen(scene[n].x, fixed(200)) for n in (1, 2)))
    for each in (1, 2):
        damage.collapse(scene.world, scene[each])
    scene.until(lambda: scene[1].state == scene[2].state == State.DOWN)
    scene[2].x = scene[1].x
    drawn = []
    viewport = SimpleNamespace(draw=lambda ring, place, _: drawn.append((place[0], ring.size[0])))
    lit = scene.step().view._diorama._light.on(scene.view._sprites, 1)
    scene.view._diorama.signs.draw_counts(viewport, lit, [])
    (left, width), (right, _) = drawn
    assert right - left > 0.85 * width


def test_the_review_comes_and_goes_above_the_fighters():
    def pictures():
        drawn = scene.picture()
        review, card._review = card._review, None
        bare, card._review = scene.picture(), review
        return drawn, bare

    scene = in_a_fight(unbeatable(brawl("thug", "thug")))
    card = scene.view._hud._review
    for each in (1, 2):
        damage.collapse(scene.world, scene[each])
    scene.until(lambda: scene.events(events.Reviewed)).play("wait*60")
    assert {"clean_build", "review"} <= set(scene.ear.heard)
    drawn, bare = pictures()
    same = pygame.mask.from_threshold(drawn, 0, (1, 1, 1), bare)
    same.invert()
    covered = pygame.Rect(same.get_bounding_rects()[0]).unionall(same.get_bounding_rects())
    assert covered.width > 240
    assert covered.top > 84
    assert covered.bottom < 180
    scene.play("wait*140")
    assert len({pixels_of(each) for each in pictures()}) == 1


def test_in_a_crowd_neighbours_take_different_lanes_and_those_who_wait_are_shaded():
    scene = Staged(story_dummies(*(thug(START + x) for x in (100, 120, 140, -60))))
    scene[4].remember(Turn())
    scene.order(4, "haymaker").play("wait*28")
    waiting, attacker = [scene.sprite(n) for n in (1, 2, 3)], scene.sprite(4)
    assert all(abs(a.lane - b.lane) > 7 for a, b in combinations(waiting, 2))
    assert all(each.shaded and each.depth < attacker.depth for each in waiting)
    assert not attacker.shaded
    shaded = brightness(scene.picture())
    for each in waiting:
        each.shaded = False
    assert brightness(scene.picture()) > shaded


def test_a_lone_enemy_is_never_shaded():
    assert not facing_a_thug().play("wait*5").sprite(1).shaded


def test_a_minion_falls_without_a_word_and_leaves_the_panel_alone():
    scene = Staged(story_dummies(Enemy("spambot", START + 45)))
    scene.play("down+kick").until(lambda: not scene[1].health, patience=30)
    assert "knockout_small" in scene.effects
    assert not {"word", "knockout"} & set(scene.effects)
    assert scene.hud.enemies == ()


def test_a_riled_enemy_stands_in_shade_until_his_turn():
    scene = Staged(story_dummies(*(thug(START + x) for x in (100, 120, 140))))
    scene[1].remember(Riled())
    assert scene.play("wait*5").sprite(1).shaded
    scene[1].remember(Turn())
    assert not scene.play("wait*5").sprite(1).shaded


def bowling_at(count, apart=22):
    pins = (Enemy("spambot", START + 80 + apart * n) for n in range(count))
    scene = Staged(story_dummies(thug(START + 45), *pins))
    scene[1].enter(State.TUMBLE)
    scene[1].thrown_by = HERO
    scene[1].take_off(fixed(8), fixed(4))
    return scene


def test_minions_bowled_together_fly_to_different_heights_and_land_in_shade():
    scene, pins = bowling_at(3, apart=2), (2, 3, 4)
    flight = [[scene.sprite(n).y for n in pins] for _ in range(30) if scene.step()]
    peaks = map(min, zip(*flight, strict=True))
    assert all(abs(a - b) > 20 for a, b in combinations(peaks, 2))
    scene.until(lambda: all(scene[n].state == State.DOWN for n in pins)).play("wait*5")
    for sprite in map(scene.sprite, pins):
        assert sprite.shaded
        assert sprite.y == pytest.approx(sprite.underfoot[1], abs=1)


def test_two_minions_bowled_together_are_no_strike_and_share_a_spark_and_a_sum():
    scene = bowling_at(2, apart=2)
    scene.until(lambda: len(scene.events(events.KnockedOut)) == 2)
    total = sum(each.points for each in scene.events(events.KnockedOut))
    names = [each.name for each in scene.playing]
    assert [name for name in names if name.startswith("+")] == [f"+{total}"]
    assert names.count("knockout_small") == 1
    assert "word_strike" not in names


def test_bowling_five_calls_one_strike_and_stacks_no_sound():
    scene = bowling_at(5)
    words = [sum(e.name == "word_strike" for e in scene.step().playing) for _ in range(60)]
    assert len(scene.events(events.KnockedOut)) == 5
    assert max(words) == 1
    assert all(len(tick) == len(set(tick)) for tick in scene.ear.ticks)


def test_hit_stop_holds_only_the_drawings_of_those_in_it():
    scene = Staged(story_dummies(thug(START + 150), thug(START - 150))).step()
    scene[1].stopped = 31
    seen = [(scene.step().sprite(1).drawing, scene.sprite(2).drawing) for _ in range(30)]
    stopped, free = (len({each.image for each in own}) for own in zip(*seen, strict=True))
    assert stopped == 1 < free


@pytest.mark.long
@pytest.mark.parametrize("hero", STORY.tuning.heroes)
def test_a_super_dims_the_scene_shows_its_clips_in_turn_and_ends(hero, monkeypatch):
    arena = story_dummies(thug(START + 100), health=99)
    arena.world = World(arena.world.stage, 1, [hero])
    assert f"super_{hero}" in sheet_names(arena.world)
    scene, shown = Staged(arena), []
    clip = scene.view._diorama.supers._clip
    monkeypatch.setattr(
        scene.view._diorama.supers, "_clip", lambda *how: shown.append(how[1]) or clip(*how)
    )
    supers = scene.view._diorama.supers
    panel_of = supers.panel_of
    monkeypatch.setattr(supers, "panel_of", lambda star: shown.append("panel") or panel_of(star))
    usual = brightness(scene.picture(SKY))
    scene.world.players[HERO].meter = scene.world.tuning.full_meter
    scene.play("super wait*20")
    assert brightness(scene.picture(SKY)) < 0.7 * usual
    assert scene.ear.heard.count("super_freeze") == 1
    while scene.hero.attack:
        scene.play("wait*15").picture()
    assert list(dict.fromkeys(shown)) == ["panel", "blast", "finish"]
    assert shown.count("finish") == 1
    assert brightness(scene.play("wait*40").picture(SKY)) == pytest.approx(usual, rel=0.1)


def test_calm_keeps_the_camera_still_in_a_super():
    def moves(*, calm):
        scene = Staged(story_dummies())
        scene.view.calm = calm
        scene.world.players[HERO].meter = scene.world.tuning.full_meter
        feet = (540, 600, 200, 60)
        held = scene.play("super wait*24").picture(feet)
        return brightness(held) != pytest.approx(
            brightness(scene.play("wait*23").picture(feet)), 0.02
        )

    assert (moves(calm=False), moves(calm=True)) == (True, False)
