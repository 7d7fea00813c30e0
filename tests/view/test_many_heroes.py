"""The view and the HUD with more than two heroes."""

import pytest

from scottfu.gfx.backend import new_layer
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.sim.command import Command
from scottfu.view.fighters import signs
from scottfu.view.hud.tutorial_prompts import TutorialPrompts
from scottfu.view.level.scenery import Scenery
from scottfu.view.world_view import WorldView
from tests.session.games import new_game


@pytest.mark.parametrize("seats", [3, 4])
def test_each_hero_is_drawn_with_a_tag_of_its_own_colour(game, monkeypatch, seats):
    tags = {}
    monkeypatch.setattr(signs, "write", lambda _, text, style, *__: tags.update({text: style}))
    session, services = new_game("story", seats), game.services
    world, canvas = session.world, new_layer(CANVAS_SIZE)
    view = WorldView(world, Scenery, services.sheet_cache, services.audio, lambda *_: None)
    prompts = TutorialPrompts(world, services.controls, services.audio)
    for _ in range(20):
        session.tick(*[Command(1)] * seats)
        view.update(world.events)
        prompts.update()
    view.draw(canvas, 1, inspecting=True)
    prompts.draw(canvas)
    assert sorted(tags) == ["1P", "2P", "3P", "4P"][:seats]
    assert len(set(tags.values())) == seats
