"""Enemies are seen to come out of the scenery."""

from itertools import pairwise

import pygame
import pytest

from scottfu.data.level_format import Arrival, Entrance, Fight, Minions, Wave
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.moves import State
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.sim.command import WAIT
from scottfu.sim.fighters.spawning import remove
from scottfu.sim.world import World
from scottfu.view.assets import sheet_names
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.level.entrances import EntrancesView
from scottfu.view.viewport import GROUND, WorldViewport
from tests.arena import STORY, stage_of
from tests.driver import level_file

KINDS = list(STORY.things.entrances)
SEEN = pygame.Rect(560, 200, 480, 480)


@pytest.fixture
def street(display):
    sheets = SheetCache()
    return lambda *things: Street(sheets, *things)


class Street:
    def __init__(self, sheets, *things):
        self.world = World(stage_of(*things, mode="story", start=100), 1)
        self.view, self.sprites = (
            EntrancesView(self.world, sheets),
            FighterSprites(self.world, sheets),
        )

    def step(self):
        self.world.step(WAIT)
        self.sprites.update(frozen=False, calm=False)

    @property
    def emerging(self):
        return [each for each in self.sprites if each.fighter.state == State.EMERGE]

    def picture(self):
        canvas = SoftwareCanvas(pygame.Surface(SEEN.size))
        viewport = WorldViewport(canvas, SEEN.left, -SEEN.top)
        self.view.draw(viewport, self.emerging, 0)
        self.view.draw_leaving(viewport, self.emerging, 0)
        return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize("kind", KINDS)
def test_he_is_hidden_at_first_and_then_moves_smoothly_to_his_place(street, kind):
    scene, entrance = street(Entrance(kind, 400, ("slugger",))), STORY.things.entrances[kind]
    shut, places = scene.picture(), []
    scene.step()
    (sprite,) = scene.emerging
    assert scene.picture() == shut
    while scene.emerging:
        places.append(scene.view.pose(sprite, 0).place)
        scene.step()
    assert max(abs(a - b) for pair in pairwise(places) for a, b in zip(*pair, strict=True)) < 32
    sill = GROUND + load_sheet_index(entrance.sheet)[kind].cells[0].marks["sill"][1]
    if entrance.way_out == "leap":
        assert places[0][1] > sill + 100
    else:
        assert places[0][1] == pytest.approx(sill) and sill < sprite.y
    assert places[-1] == pytest.approx((sprite.x, sprite.y), abs=4)
    assert scene.picture() != shut
    for _ in range(30):
        scene.step()
    assert scene.picture() == shut


@pytest.mark.long
def test_any_enemy_has_the_drawings_for_each_way_out(street):
    for name, kind in STORY.fighters.items():
        if kind.role == "enemy":
            ways = zip(("van", "bush", "rack"), (340, 400, 460), strict=True)
            scene = street(*(Entrance(way, x, (name,)) for way, x in ways))
            pictures = set()
            for tick in range(48):
                scene.step()
                pictures |= {scene.picture()} if tick % 6 == 0 else set()
            assert len(pictures) == 8, name


def test_a_rewind_shows_each_tick_as_it_was(street):
    scene, past = street(Entrance("van", 400, ("thug", "thug"))), []
    for tick in range(125):
        scene.step()
        past += [(scene.world.save(), scene.picture())] if tick % 6 == 4 else []
    for saved, picture in reversed(past):
        scene.world.load(saved)
        scene.sprites.reset()
        assert scene.picture() == picture


def test_a_minion_on_his_way_out_of_a_won_fight_falls_once_he_is_out():
    wave = Wave((Arrival("thug"),), Minions(("spambot",)))
    world = World(stage_of(Fight(0, (wave,)), Entrance("lift", 100), mode="story", start=300), 1)
    while not (late := [each for each in world.active if each.state == State.EMERGE]):
        world.step(WAIT)
        assert world.tick < 900
    remove(world, world.fighters[len(world.players)])
    world.step(WAIT)
    assert (world.arena, late[0].state) == (None, State.EMERGE)
    for _ in range(STORY.things.entrances["lift"].ticks):
        world.step(WAIT)
    assert not late[0].health


def test_a_stage_loads_its_entrances_and_all_who_may_come_out():
    wave = Wave((Arrival("thug"),), Minions(("popup",)))
    stage = stage_of(Fight(1500, (wave,)), Entrance("van", 400, ("skater",)), mode="story")
    cast = {look.sheet for name in ("popup", "skater") for look in STORY.fighters[name].looks}
    assert {"entrances", *cast} <= sheet_names(World(stage, 1))


def test_the_game_draws_and_sounds_one(launch, tmp_path):
    van = {"kind": "van", "x": 500, "holds": ["slugger", "slugger"]}
    game = launch("--level", level_file(tmp_path, rules="story", start=80, entrances=[van]))
    game.get_ready()
    for _ in range(8):
        game.wait(8)
        game.picture()
    assert "open_van" in game.sounds
