"""A boss's phases can be told apart, and neither the dark nor the HUD hides a body."""

import pygame
import pytest

from scottfu.data.level_format import Enemy, Line, Trigger, Zone
from scottfu.data.moves import State
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.ui.seat_marks import seat_color
from scottfu.view.fighters.keylines import alpha_over
from tests.arena import START, dummies, story_dummies, thug
from tests.view.staged import Staged, brightness, pixels_of

pytestmark = pytest.mark.usefixtures("display")

SKY = (0, 300, 200, 80)


def facing_root():
    return Staged(story_dummies(Enemy("root", START + 60))).play("wait*90")


def color_of(scene, area):
    return pygame.transform.average_color(scene.picture(area))[:3]


def test_a_bosses_bar_has_a_colour_for_each_phase_and_loses_the_first_first():
    scene = facing_root()
    first, second, last = ((x, 34, 10, 5) for x in (880, 1000, 1140))
    colors = [color_of(scene, each) for each in (first, second, last)]
    assert colors[0][1] > colors[0][0]
    assert colors[1][0] > colors[1][1] > colors[2][1]
    scene[1].health = scene.hud.enemies[0].phases[0]
    scene.play("wait*60")
    assert sum(color_of(scene, first)) < sum(colors[0]) / 2
    assert [color_of(scene, each) for each in (second, last)] == colors[1:]


def test_roots_second_phase_is_announced_and_lit_red():
    scene = facing_root()
    red, _, blue = color_of(scene, SKY)
    scene[1].health = scene.hud.enemies[0].phases[0]
    scene.play("kick").until(lambda: scene[1].state == State.RAGE).step()
    assert "VERSION 2.0" in [each.name for each in scene.playing]
    red_now, _, blue_now = color_of(scene.play("wait*40"), SKY)
    assert red_now / blue_now > 2 * red / blue


def test_nobody_is_shaded_in_the_dark():
    crowd = [thug(START + x) for x in (100, 120, 140)]
    lit, dark = (
        Staged(story_dummies(*crowd, *zones)).play("wait*30")
        for zones in ([], [Zone("tunnel", 0, START + 500)])
    )
    assert brightness(dark.picture()) < brightness(lit.picture())
    assert lit.sprite(1).shaded
    assert not dark.sprite(1).shaded


def test_the_ribbon_fades_only_while_a_body_is_behind_it():
    def alpha_with_a_body_at(x):
        enemy.x, enemy.y = scene.world.camera.left + fixed(x), fixed(180)
        for _ in range(20):
            scene.view.update(())
        return ribbon.alpha

    scene = Staged(story_dummies(thug(START + 50))).step()
    ribbon, enemy = scene.view._hud._ribbons[0], scene[1]
    scene.world.players[0].combo.hits = 5
    assert alpha_with_a_body_at(40) < 255 / 2
    assert alpha_with_a_body_at(300) == 255


@pytest.mark.parametrize(("height", "fades"), [(190, False), (230, True)])
def test_the_panels_fade_for_a_hero_who_has_climbed_behind_them(height, fades):
    scene, health = Staged(story_dummies()).play("wait*60"), (80, 32, 160, 10)
    solid = sum(color_of(scene, health))
    scene.hero.y = scene.hero.footing = fixed(height)
    for _ in range(30):
        scene.view.update(())
    assert (sum(color_of(scene, health)) != pytest.approx(solid, abs=10)) == fades


def test_a_hero_is_outlined_while_he_is_in_a_heap_but_not_in_classic():
    def white(scene):
        picture = scene.picture()
        return pygame.mask.from_threshold(picture, (255, 255, 255), (1, 1, 1)).count()

    heap = [thug(START + x) for x in (-50, 50)]
    scene = Staged(story_dummies(*heap)).play("wait*6")
    outlined, scene.sprite(0).keyline = white(scene), 0
    assert outlined > white(scene) + 500
    scene.put(2, START + 250).play("wait*30")
    assert scene.sprite(0).keyline
    assert not scene.play("wait*30").sprite(0).keyline
    assert not Staged(dummies(*heap)).play("wait*6").sprite(0).keyline


def test_in_a_party_the_outline_has_the_seats_colour():
    scene = story_dummies()
    scene.world = World(scene.world.stage, 1, ("scott", "ada"))
    scene = Staged(scene)

    def coloured(width):
        scene.sprite(1).keyline = width
        return pygame.mask.from_threshold(scene.picture(), seat_color(1), (3, 3, 3)).count()

    assert coloured(2) > coloured(0) + 300


def test_a_word_is_faint_only_over_a_hero():
    hero = Staged(story_dummies()).sprite(0)
    places = (hero.mark("head"), hero.overhead, (hero.x + 100, hero.y - 100))
    assert [alpha_over([hero], each) < 255 for each in places] == [True, False, False]


def test_the_combo_counter_never_hides_a_speech_bubble():
    def bubble(hits):
        line = Line("Can you read this under the counter?", x=START - 270, y=250)
        scene = Staged(story_dummies(Trigger(0, says=(line,)))).play("wait*3")
        scene.world.players[0].combo.hits = hits
        for _ in range(20):
            scene.view.update(())
        area = scene.view._diorama.speech.area(scene.view._camera)
        assert area.contains((80, 120))
        return pixels_of(scene.picture(area.inflate(-40, -8)))

    assert bubble(12) == bubble(0)
