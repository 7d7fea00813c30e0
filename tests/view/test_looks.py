"""Which look each fighter is given."""

from scottfu.data.level_format import Enemy
from scottfu.data.progress import Loadout, Progress
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import looks_in
from tests.arena import STORY, stage_of


def test_the_captive_is_the_office_cat_when_every_hero_is_playing():
    party = Progress(tuple(map(Loadout, STORY.tuning.heroes)))
    world = World(stage_of(Enemy("dr_x_mech", 900), mode="story"), 1, party)
    assert (world.captive, looks_in(world)[-1].sheet) == ("tabs", "tabs")
