"""The camera shows the hero, and the floor that he will come down to."""

import pytest

from scottfu.data.level_format import Ground
from scottfu.data.levels import own_stage
from scottfu.gfx.geometry import HEIGHT
from scottfu.sim.command import Command
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.view.viewport import GROUND, pixel_pos, pixels
from tests.arena import RIGHT, START, STORY, story_dummies
from tools.soak.faults import FLOOR_ABOVE_BOTTOM, fault_in

HUD_HEIGHT = 110


def on_a_deck(height):
    arena = story_dummies(Ground("deck", START - 50, 100, height))
    arena.hero.y = arena.hero.footing = fixed(height)
    return arena.play("wait*90")


def row_of(arena, y):
    return pixel_pos(0, y)[1] + pixels(arena.world.camera.rise)


@pytest.mark.parametrize("stage", range(1, len(STORY.tuning.levels) + 1))
def test_from_a_stages_highest_platform_both_the_floor_and_the_hero_show(stage):
    world = World(own_stage("story", stage, "normal"), 1)
    tall = [range(each.left, each.right) for each in world.plan.sections if each.tall]
    slabs = world.terrain.between(0, fixed(world.stage.level.length))
    slabs = [slab for slab in slabs if not any(slab.left in each for each in tall)]
    arena = on_a_deck(
        max((slab.top for slab in slabs if not slab.solid), default=fixed(10)) // fixed(1)
    )
    assert row_of(arena, 0) < HEIGHT
    assert row_of(arena, arena.hero.y + fixed(arena.hero.hurtbox.top)) > HUD_HEIGHT


def test_it_follows_him_higher_and_has_the_floor_back_before_he_lands():
    arena = on_a_deck(260)
    assert row_of(arena, arena.hero.y + fixed(arena.hero.hurtbox.top)) > HUD_HEIGHT
    assert fault_in(arena.world).endswith("the camera has lost the floor")
    arena.until(lambda: arena.y() < 30, Command(RIGHT))
    assert row_of(arena, 0) < HEIGHT


def test_the_soak_knows_where_the_floor_is_drawn():
    assert GROUND + pixels(FLOOR_ABOVE_BOTTOM) == HEIGHT
