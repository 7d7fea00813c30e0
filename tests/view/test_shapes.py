"""A mimic is drawn from the hero's sheet while he is in the hero's shape."""

import pytest

from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.moves import State
from scottfu.sim.fighters.shapes import kind_of
from tests.arena import STORY
from tests.driver import level_file


@pytest.mark.parametrize("hero", STORY.tuning.playable)
def test_every_state_of_a_shape_has_a_clip(hero):
    kind = kind_of(STORY, "double", hero)
    clips = {each.clip or state for state, each in kind.animations.items()}
    assert clips <= load_sheet_index(kind.looks[0].sheet).keys()


@pytest.mark.long
def test_his_sprite_changes_sheet_with_his_shape(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, [("double", 400)], rules="story"))
    game.get_ready()
    boss, sprites = game.world.fighters[game.world.boss_ids[0]], game.scene._view._sprites
    while not boss.shape:
        assert sprites[boss.id].look.sheet == "double"
        game.wait()
    game.wait()
    assert sprites[boss.id].look.sheet == "scott"
    assert (
        sprites[boss.id].sheet[State.STAND].still.image
        is not sprites[0].sheet[State.STAND].still.image
    )
