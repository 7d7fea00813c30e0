"""The HUD is small, has room for four players, and is cheap to draw."""

from itertools import combinations

import pygame
import pytest

from scottfu.data.level_format import Enemy
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect, union
from scottfu.sim.command import Command
from scottfu.sim.fighters.fighter import Weapon
from scottfu.sim.world import World
from scottfu.view.hud import pieces
from scottfu.view.hud.hud import HUD_FOOT, SEAT_XS
from tests.arena import START, STORY, story_dummies, thug
from tests.recording import RecordingCanvas
from tests.view.staged import Staged

pytestmark = pytest.mark.usefixtures("display")

POWERS = {name: 500 for name, item in STORY.things.items.items() if item.power}


def party(seats, *things):
    arena = story_dummies(*things)
    arena.world = World(arena.world.stage, 1, (STORY.tuning.heroes * 2)[:seats])
    return Staged(arena)


def wait(scene, ticks):
    for _ in range(ticks):
        scene.view.update(scene.world.step(*[Command()] * len(scene.world.players)))
    return scene


def drawn(scene):
    canvas = RecordingCanvas()
    scene.view._hud.draw(canvas)
    return canvas.drawn


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_laden_panels_and_a_boss_fit_across_the_top_and_do_not_meet(seats):
    scene = party(seats, Enemy("brute_force", START + 200))
    for hero, player in zip(scene.world.heroes, scene.world.players, strict=True):
        hero.weapon, player.powers = Weapon("bat", 3), dict(POWERS)
        player.meter = scene.world.tuning.full_meter
    hud = wait(scene, 30).view._hud
    widgets = [
        *(hud._update_seat(place, seat) for place, seat in enumerate(scene.hud.seats)),
        hud._journey.update(scene.hud, WIDTH // 2, 0, crowded=seats > 1),
        hud._enemies[0]._panel._kept._pieces,
    ]
    areas = [union([Rect.at(place, image.size) for image, place in each]) for each in widgets]
    assert len(areas) == seats + 2
    assert not any(pygame.Rect(a).colliderect(b) for a, b in combinations(areas, 2))
    whole = union([each.area for each in drawn(scene)])
    assert 0 <= whole.left < whole.right <= WIDTH
    assert whole.bottom < (HUD_FOOT if seats <= 2 else HEIGHT * 0.3)


def test_each_panel_shows_its_own_heros_health():
    def reds():
        bars = (scene.picture((x + 150, 33, 60, 8)) for x in SEAT_XS)
        return [pygame.transform.average_color(each)[0] for each in bars]

    scene = wait(party(4), 5)
    assert min(reds()) > 180
    scene[2].health = 3
    wait(scene, 40)
    assert [red > 120 for red in reds()] == [True, True, False, True]


def test_twins_have_a_bar_each_in_their_own_colours():
    scene = wait(party(1, Enemy("race", START + 150), Enemy("condition", START + 200)), 60)
    assert {each.name for each in scene.hud.enemies} == {"RACE", "CONDITION"}
    cyan, magenta = (
        pygame.transform.average_color(scene.picture((x, 34, 100, 5))) for x in (800, 1080)
    )
    assert cyan[1] > 2 * cyan[0]
    assert magenta[0] > 2 * magenta[1]


def test_a_quiet_hud_is_a_few_kept_images_and_is_not_laid_out_again(monkeypatch):
    scene = wait(party(1, thug(START + 250)), 65)
    before = {each.image for each in drawn(scene)}
    monkeypatch.setattr(pieces, "render_text", None)
    after = drawn(wait(scene, 30))
    assert len(after) <= 20
    # Only the heart beats.
    assert len({each.image for each in after} - before) <= 1
