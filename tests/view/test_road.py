"""The picture on the Superhighway: a lower camera, vehicles for a floor, and the Road Hog's van."""

from msgspec.structs import replace

from scottfu.data.level_format import Enemy, Ground, SetPiece, Trigger
from scottfu.data.levels import Stage
from scottfu.data.media.scenery import load_layout
from scottfu.sim.ai.behaviours.drives import Van
from scottfu.sim.events import FellIn
from scottfu.sim.world import World
from scottfu.view.viewport import GROUND
from tests.arena import START, story_dummies
from tests.view.staged import Staged, pixels_of

DROP = load_layout("flyover").drop
SIDE_RAIL = (700, GROUND - DROP + 28, 60, 8)


def on_the_road(*things):
    arena = story_dummies(*things)
    stage = arena.world.stage
    arena.world = World(Stage(replace(stage.level, scenery="flyover"), stage.rules), 1)
    return Staged(arena)


def is_orange(picture):
    red, green, blue, _ = picture.get_at((0, 0))
    return red > green > blue


def test_a_vehicle_takes_the_place_of_the_trailer_once_it_has_drawn_alongside(display):
    vehicle = SetPiece("transporter", START + 100, waits_for="near")
    staged = on_the_road(vehicle, Trigger(START + 10, sets="near"))
    trailer = on_the_road().picture(SIDE_RAIL)
    assert pixels_of(trailer) != pixels_of(staged.picture(SIDE_RAIL))
    assert not is_orange(trailer) and not is_orange(staged.picture(SIDE_RAIL))
    assert is_orange(staged.play("right*10 wait*90").picture(SIDE_RAIL))
    assert "lorry_horn" in staged.ear.heard


def test_one_who_falls_off_bounces_away_down_the_road(display):
    staged = on_the_road(Ground("road", START + 80, 200), Enemy("spambot", START + 50))
    staged.play("kick").until(lambda: staged.events(FellIn)).play("wait*6")
    with_him = pixels_of(staged.picture())
    staged.view._diorama._left_behind.reset()
    assert with_him != pixels_of(staged.picture())


def test_the_van_is_round_its_driver_until_it_has_been_wrecked(display):
    def cab(staged):
        return pixels_of(staged.picture((1000, 380, 100, 100)))

    hog, empty = Staged(story_dummies(Enemy("road_hog", START + 160))), Staged(story_dummies())
    assert cab(hog) != cab(empty)
    hog[1].remember(Van(left_at=-300, x=hog[1].x, wrecked_at=-200))
    assert cab(hog) == cab(empty)
