"""The view of fighters who come and go in play."""

from scottfu.sim.fighters.spawning import REUSE_AFTER_TICKS, remove, spawn
from scottfu.sim.units import fixed
from scottfu.view.fighters.sprites import FighterSprites
from tests.driver import level_file


def test_each_holder_of_an_id_is_drawn_as_himself_and_only_while_he_is_there(launch, tmp_path):
    game = launch("--level", level_file(tmp_path, rules="story"))
    game.get_ready()
    world = game.world
    sprites = FighterSprites(world, game.services.sheet_cache)

    def drawn_after(ticks):
        for _ in range(ticks):
            game.wait()
            sprites.update(frozen=False, calm=False)
        game.picture()
        return [(each.fighter.id, each.look) for each in sprites][1:]

    for name in ("thug", "slugger"):
        enemy = spawn(world, name, world.hero.x + fixed(200))
        assert drawn_after(2) == [(len(world.players), enemy.kind.looks[0])]
        remove(world, enemy)
        assert drawn_after(REUSE_AFTER_TICKS) == []
