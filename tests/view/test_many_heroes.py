"""The view and the HUD with more than two heroes."""

import pytest

from scottfu.gfx.backend import new_layer
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.sim.command import Command
from scottfu.view.fighters import party_signs
from scottfu.view.hud.tutorial_prompts import TutorialPrompts
from scottfu.view.level.scenery import Scenery
from scottfu.view.world_view import WorldView
from tests.session.games import new_game


@pytest.mark.parametrize("seats", [3, 4])
def test_each_hero_is_drawn_with_his_own_mark(game, monkeypatch, seats):
    marks, draw = {}, party_signs.seat_mark
    monkeypatch.setattr(
        party_signs, "seat_mark", lambda n, size: marks.setdefault(n, draw(n, size))
    )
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
    assert sorted(marks) == list(range(seats))
    assert len({bytes(each.surface.get_buffer()) for each in marks.values()}) == seats


def test_marks_in_a_heap_stand_apart_and_others_stay_over_their_heroes():
    *heap, apart = party_signs.spread([300, 300, 303, 900])
    assert (sum(heap) / 3, apart) == (301, 900)
    assert heap[1] - heap[0] == heap[2] - heap[1] > 40
