"""The camera moves in and out smoothly, hides no threat and changes no rule."""

from itertools import islice, pairwise

import pytest

from scottfu.bots.autoplay import new_session
from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Ground, Hazard, Zone
from scottfu.data.moves import State
from scottfu.gfx.canvas import Zoom
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.sim.combat.boxes import area_of
from scottfu.sim.events import WaveCleared
from scottfu.sim.level import hazards, progression
from scottfu.sim.snapshot import Pickup
from scottfu.sim.units import fixed
from scottfu.view.lens import Glide
from scottfu.view.viewport import GROUND, pixel_pos, pixels
from tests.arena import HERO, START, story, story_dummies, thug
from tests.view.staged import Staged, brawl
from tools.camera import filmed, turns

CLOSE = 4 / 3
HERO_HEIGHT = 200


def threats(world):
    """Each one's name, and its left, right and top in the world."""
    for each in world.active:
        watched = each.state != State.ARRIVE if world.is_hero(each) else each.attack
        if watched and each.kind.hurtbox and (world.is_hero(each) or not world.freeze):
            body = area_of(each, each.kind.hurtbox)
            yield f"{each.kind_name} {each.state}", body.left, body.right, body.top
    if world.freeze:
        return
    for each in world.missiles:
        coming = any((hero.x - each.x) * each.vx >= 0 for hero in world.heroes)
        if coming and not world.is_hero(world.fighters[each.owner]):
            yield each.kind, each.x - fixed(20), each.x + fixed(20), each.y + fixed(20)
    for each in hazards.in_view(world):
        if each.phase != "idle":
            yield each.kind, each.area.left, each.area.right, each.area.top
    for before, after in pairwise(world.terrain.floors):
        for brink in (before.right, after.left):
            if any(abs(brink - hero.x) < fixed(110) for hero in world.heroes):
                yield "pit", brink - fixed(20), brink + fixed(20), 0


def hidden(world, zoom):
    """The threats of which less shows than would with no zoom."""
    for name, left, right, top in threats(world) if zoom.factor > 1 else ():
        left, right = (pixels(each - world.camera.left) for each in (left, right))
        top = pixel_pos(0, top - world.camera.rise)[1]
        if right > 0 and left < WIDTH:
            x, y = zoom.place((max(0, left), max(0, top)))
            if min(x, y, WIDTH - zoom.place((min(WIDTH, right), 0))[0]) < -0.01:
                yield name


def watch(ticks):
    """Checks every tick, and returns the factors."""
    factors = []
    for world, zoom in ticks:
        assert list(hidden(world, zoom)) == [], world.tick
        assert zoom.factor >= 1
        assert min(zoom.left, zoom.top) >= 0
        right, foot = zoom.place((WIDTH, HEIGHT))
        assert right >= WIDTH - 0.01
        assert foot == pytest.approx(HEIGHT)
        factors.append(zoom.factor)
    return factors


def at_the_boss(stage):
    session = new_session("story", 1, only_stage=stage)
    progression.start_at(session.world, len(session.world.plan.stops) - 1)
    return session


@pytest.mark.long
def test_a_boss_fight_is_mostly_close_and_hides_nothing():
    factors = watch(islice(filmed(at_the_boss(1), "novice", 1), 1800))
    assert factors.count(CLOSE) > len(factors) / 3
    assert max(factors) > CLOSE


@pytest.mark.long
@pytest.mark.parametrize(
    ("stage", "bot", "cast"),
    [
        (1, "expert", ["malgosia", "ada"]),
        (2, "novice", ["ada"]),
        (3, "expert", ["malgosia", "ada"]),
        (4, "expert", ["scott"]),
        (5, "novice", ["ada"]),
    ],
)
def test_a_whole_stage_hides_no_threat_and_is_not_nervous(stage, bot, cast):
    factors = watch(filmed(new_session("story", stage, cast, only_stage=stage), bot, stage))
    assert CLOSE in factors
    assert turns(factors) < 10 * len(factors) / 3600


@pytest.mark.usefixtures("display")
def test_the_checksum_is_the_same_with_and_without_the_view():
    plain, shown = story(brawl("thug")), Staged(story(brawl("thug")))
    bot, factors = make_bot("novice", 1), set()
    while plain.world.tick < 600:
        command = bot.command(look(plain.world))
        plain.step(command)
        factors.add(zoom_of(shown.step(command)).factor)
        if plain.world.tick % 150 == 0:
            shown.picture()
    assert max(factors) >= CLOSE
    assert shown.world.checksum() == plain.world.checksum()


def test_classic_never_zooms():
    ticks = islice(filmed(new_session("classic", 1), "expert", 1), 1500)
    assert {zoom for _, zoom in ticks} == {Zoom()}


@pytest.mark.parametrize("target", [1280, 960.5, 800, 961])
def test_a_glide_arrives_exactly_without_going_past(target):
    glide, values = Glide(960), [960]
    for _ in range(60):
        glide.toward(target, 1.3)
        values.append(glide.value)
    assert values in (sorted(values), sorted(values, reverse=True))
    assert values[-10:] == [target] * 10


def zoom_of(scene, blend=1):
    return scene.view._camera.lens.zoom(blend)


def duel(*things, enemies=1):
    """Enemies who stand still beside the hero."""
    scene = Staged(story_dummies(brawl(*["thug"] * enemies), *things)).play("wait*2")
    for number in range(1, enemies + 1):
        scene[number].x = scene.hero.x + fixed(30 + 20 * number)
    return scene


@pytest.mark.usefixtures("display")
class TestInAFight:
    def test_it_eases_in_until_a_hero_is_over_a_third_of_the_screen_and_rests(self):
        scene = duel()
        factors = [zoom_of(scene.step()).factor for _ in range(200)]
        assert factors == sorted(factors)
        assert max(after - before for before, after in pairwise(factors)) < 0.02
        assert (factors[0], set(factors[-50:])) == (1, {CLOSE})
        assert HERO_HEIGHT * zoom_of(scene, 0.3).factor > HEIGHT / 3
        assert zoom_of(scene, 0.3) == zoom_of(scene)
        assert zoom_of(scene).place((0, GROUND))[1] < HEIGHT - 90

    def test_it_moves_between_ticks(self):
        scene = duel()
        scene.until(lambda: zoom_of(scene).factor > 1.1)
        assert zoom_of(scene, 0).factor < zoom_of(scene, 0.5).factor < zoom_of(scene).factor

    def test_a_stray_is_a_small_fight_only_at_close_quarters(self):
        scene = Staged(story_dummies(thug(START + 250)))
        scene[1].alert = True
        assert zoom_of(scene.play("wait*240")) == Zoom()
        zoom = zoom_of(scene.put(1, START - 60).play("wait*240"))
        assert zoom.factor == CLOSE
        assert zoom.place((pixels(scene.hero.x - scene.world.camera.left) + 350, 0))[0] < WIDTH

    def test_it_stays_out_for_a_crowd(self):
        assert zoom_of(duel(enemies=5).play("wait*200")) == Zoom()

    def test_it_is_still_with_the_calm_assist(self):
        scene = duel().play("wait*200")
        scene.view.calm = True
        assert {zoom_of(scene.step(), 0) for _ in range(200)} == {Zoom()}

    def test_it_is_out_at_once_after_a_rewind(self):
        scene = duel()
        saved = scene.world.save()
        assert zoom_of(scene.play("wait*200")).factor == CLOSE
        scene.world.load(saved)
        scene.view.jump()
        assert zoom_of(scene, 0) == Zoom()

    def test_a_last_blow_is_closer_still_and_then_the_way_on_is_shown(self):
        scene = duel().play("wait*200")
        scene[1].health = 1
        scene.play("kick").until(lambda: WaveCleared in map(type, scene.world.events))
        assert zoom_of(scene.play("wait*15")).factor > CLOSE
        assert zoom_of(scene.play("wait*80")) == Zoom()

    def test_a_super_pushes_in_and_is_out_again_before_anyone_moves(self):
        scene = duel()
        scene.world.players[HERO].meter = scene.world.tuning.full_meter
        assert zoom_of(scene.play("super wait*20")).factor > CLOSE
        assert zoom_of(scene.until(lambda: not scene.world.freeze)).factor == 1

    def test_a_pickup_that_drops_far_off_is_brought_into_view(self):
        scene = duel().play("wait*200")
        x = scene.world.camera.left + fixed(30)
        assert zoom_of(scene).left > pixels(fixed(30))
        scene.world.pickups.append(Pickup("health", x, fixed(40), resting=False))
        assert zoom_of(scene.play("wait*40")).left < pixels(fixed(10))

    @pytest.mark.parametrize(
        "danger",
        [
            Hazard("sprinkler", START - 290),
            Zone("gantry", 0, 2 * START),
        ],
        ids=["hazard", "sweep"],
    )
    def test_a_danger_behind_the_hero_stays_in_view(self, danger):
        scene = duel(danger)
        scene[1].x = scene.hero.x + fixed(250)
        watch((scene.step().world, zoom_of(scene)) for _ in range(330))

    def test_a_pit_is_in_view_well_before_the_hero_is_at_it(self):
        scene = duel(Ground("gap", START - 270, width=90))
        scene[1].x = scene.hero.x + fixed(250)
        brink = pixels(fixed(START - 180) - scene.play("wait*200").world.camera.left)
        assert zoom_of(scene).place((brink, 0))[0] > 100
