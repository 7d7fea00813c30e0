"""Small fights, played through the real screens."""

from scottfu.session.modes import Mode, first_progress
from scottfu.sim.command import toward
from tests.arena import START, fight, stage_of

WEAK = {"thug": {"health": 3}}


def in_a_fight(game, *things, changes=WEAK, ticks=60):
    stage = stage_of(fight(START - 300, ["thug"]), *things, mode="story", changes=changes)
    game.app.flow.game.play(Mode(stage, first_progress(stage.rules), 1))
    game.wait()
    game.get_ready()
    game.wait(ticks)
    return game


def punch_until(game, done):
    for _ in range(300):
        if done():
            return
        world = game.scene.world
        foes = [each.x - world.hero.x for each in world.active[1:] if each.health]
        game.press("right" if toward(min(foes, key=abs, default=0)) > 0 else "left", "lshift")
        game.wait(6)
    raise AssertionError("the fight never ended")


def after_a_fight(game):
    in_a_fight(game)
    punch_until(game, lambda: game.scene.replay_offer.is_shown)
    return game
