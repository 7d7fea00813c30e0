"""The rarer states of results, boss rush, the dojo, the replay and a party."""

from types import SimpleNamespace

from msgspec.structs import replace

from scottfu.data.boss_rush import load_rush
from scottfu.data.dojo import load_dojo, name_of
from scottfu.data.levels import own_stage
from scottfu.data.progress import Loadout
from scottfu.gfx.colors import INK
from scottfu.gfx.geometry import HEIGHT, Rect
from scottfu.input.doorbell import JOINS_WITH
from scottfu.language import from_data, shown
from scottfu.screens.party.seat_cards import draw_choice, draw_invitation
from scottfu.screens.party.variants import HERO, heroes_of
from scottfu.screens.play.results import Results, ranking_of
from scottfu.screens.rush.ladder import rungs_for
from scottfu.session.dojo import faults
from scottfu.session.modes import Mode
from scottfu.sim.snapshot import Outcome
from scottfu.view.effects.team_panel import Star, draw_team_panel
from scottfu.view.fighters.habits import HABITS_SHEET, draw_habits
from scottfu.view.hud.rush_clock import draw_rush_clock
from tests.arena import STORY
from tests.proof import play_tours

_SETTLED_TICKS = 60
_ONE_OF_FOUR = Rect(24, 220, 302, 440)
_SPLITS = tuple(range(9_000, 90_000, 9_000))


def _drawn_alone(reader, state, draw):
    with reader.monkeypatch.context() as patch:
        patch.setattr(
            reader.game.scene, "draw", lambda canvas, blend: (canvas.fill(INK), draw(canvas))
        )
        reader.look(state)


def results(reader):
    """The longest tally that there can be, with each rank."""
    game, world = reader.game, Mode.of(own_stage("story"), 1).world()
    world.outcome = Outcome.VICTORY
    game.scene.age = game.scene.stamped_at
    reader.look(ticks=_SETTLED_TICKS)
    score = world.score
    score.carried, score.spent, score.secrets, score.damage_taken = 1_234_500, 500, 1, 24
    score.best_streak, score.best_combo, score.combo_points = 124, 24, 124_500
    scene = game.app.stack.scenes[-1] = Results(game.services, world, print, whole_game=False)
    scene.age, scene._new_best = scene.stamped_at + _SETTLED_TICKS, True
    for rank, scene._rank in enumerate(world.tuning.scoring.ranks):
        scene.ranking = ranking_of(world, whole_game=False)._replace(rank=rank, next_at=123_500)
        reader.look(f"rank {rank}")


def rush_results(reader):
    scene = reader.game.scene
    scene.age = scene.stamped_at
    reader.look(ticks=_SETTLED_TICKS)
    scene.splits, scene._best, scene.new_best, scene._won = _SPLITS, _SPLITS[::-1], True, True
    scene.rungs, scene.age = rungs_for(scene.services, len(_SPLITS), fought=False), 200
    for scene.rank in range(len(load_rush().grades)):
        reader.look(f"rank {scene.rank}")


def versus(reader):
    """Each boss's words, over the same picture."""
    scene = reader.game.scene
    reader.look(ticks=_SETTLED_TICKS)
    scene._best, scene._names = _SPLITS, [from_data("Malgosia"), from_data("Brute Force")]
    for rung in scene.rungs:
        scene._name, scene._title = rung.name, from_data(rung.bosses[0].title)
        reader.look(rung.name)
    scene._names, scene._health = scene._names * 2, [(10, 12)] * 4
    scene._rung = scene._rung._replace(face=None)
    reader.look("a party and a secret")


def rush_clock(reader):
    play_tours.opening(reader)
    _drawn_alone(
        reader, "best", lambda c: draw_rush_clock(c, 60, 8, 9, _SPLITS, won=False, foot=HEIGHT)
    )


def remarks(reader):
    scene, deeds = reader.game.scene, load_dojo().deeds.values()
    move = name_of("scott", "flying_kick").upper()
    said = [from_data(text) for each in deeds for text in (each.advice, each.fault) if text]
    for scene.remark in (*said, faults._TOO_FAR.format(move=move)):
        scene._remarked_at = scene.age - _SETTLED_TICKS
        reader.look(scene.remark[:24])


def frame_data(reader):
    game, hero = reader.game, STORY.fighters["scott"]
    game.wait(10)
    game.press("lshift")
    reader.look(ticks=30)
    reader.skip_the_world()
    data = game.scene.frame_data
    data.combo = data.best = 24, 120
    longest = max(hero.attacks, key=lambda each: len(shown(name_of("scott", each))))
    data.move = longest, hero.attacks[longest]
    reader.look("a long combo")


def newcomers(reader):
    """Each hero's card in the HUD, with each of its rows; a team's super; and signs."""
    scene, services = play_tours._quiet(reader), reader.game.services
    reader.skip_the_world()
    drop_in = scene.drop_in
    _drawn_alone(reader, "invitation", lambda canvas: drop_in._draw_invitation(canvas, 1))
    choice = drop_in._begin(1)

    def on_a_narrow_card(canvas):
        draw_choice(canvas, services, _ONE_OF_FOUR, 1, choice, 0)
        draw_invitation(canvas, services, _ONE_OF_FOUR.move(320, 0), 2, JOINS_WITH, 0)

    for hero in heroes_of(STORY):
        choice.pick(HERO, hero)
        for special in STORY.fighters[hero.value].specials:
            choice.loadout = replace(choice.loadout, special=special)
            _drawn_alone(reader, special, lambda c: drop_in._draw_choice(c, 1, choice, 0))
            choice.row = choice.rows[-1]
            _drawn_alone(reader, f"{special} of four", on_a_narrow_card)
    choice.loadout, choice.ready = Loadout("ada"), True
    _drawn_alone(reader, "ready", lambda canvas: drop_in._draw_choice(canvas, 1, choice, 0))
    panel = services.sheet_cache.clip("super_scott", "panel").still
    stars = [Star(seat, panel, 255, 30) for seat in range(4)]
    _drawn_alone(reader, "team", lambda canvas: draw_team_panel(canvas, stars, 30, calm=True))
    signs(reader)


def signs(reader):
    """What must be read in the level: a fork's signs, and the Double's cards."""
    view = reader.game.scene._view
    ways, moves = view._diorama.ways, sorted(STORY.fighters["scott"].attacks, key=len)[-3:]
    habits = SimpleNamespace(moves=moves, uses=(124, 40, 3), held=moves[:2], doubled=False)
    mimic = SimpleNamespace(recall=lambda memory: habits, shape="scott", state=moves[0])
    sprite = SimpleNamespace(fighter=mimic, calm=True, underfoot=(0, 600))
    sheet = reader.game.services.sheet_cache.sheet(HABITS_SHEET)

    def draw(canvas):
        viewport = view._camera.viewport(canvas, 0, calm=True)
        ways._draw_fork(canvas, _SETTLED_TICKS, 0)
        draw_habits(viewport, sheet, sprite, (viewport.left + 200, 600), 0)

    _drawn_alone(reader, "signs", draw)


def takeover(reader):
    reader.game.scene._speed = 25
    reader.look(ticks=_SETTLED_TICKS)
