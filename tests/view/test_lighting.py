"""The light on the fighters, what they cast on the floor, and the light and debris of blows."""

from itertools import pairwise

import pygame
import pytest

from scottfu.data.level_format import Ground, Hazard, Prop, Section
from scottfu.data.media.scenery import Lighting
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Zoom
from scottfu.gfx.colors import WHITE
from scottfu.gfx.lighting import Shading
from scottfu.gfx.sheets import load_sheet
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.sim.units import fixed
from scottfu.view.effects import flares
from scottfu.view.effects.debris import MOST_BITS, Debris, embers
from scottfu.view.lighting.field import Lamp, LightField
from scottfu.view.lighting.shading import FIGHTING, FLAT_LEVELS, HERO, RILED, WAITING, Palette
from scottfu.view.viewport import GROUND, WorldViewport
from tests.arena import START, story_dummies, thug
from tests.recording import RecordingCanvas
from tests.view.staged import Staged

pytestmark = pytest.mark.usefixtures("display")

NIGHT = Lighting(ambient="#b4c4f4")
LAMP = Lamp(1000, 100, 700, (255, 170, 60), 1, 1)


class LightCanvas(RecordingCanvas):
    """Notes what is lit, cast and added, too."""

    def __init__(self, quality="high"):
        super().__init__()
        self.quality = quality
        self.shadings, self.shadows, self.added, self._mirrored = [], [], [], []

    def draw(self, image, *how, blend="over", **options):
        super().draw(image, *how, **options)
        if blend == "add":
            self.added.append(image)

    def draw_shaded(self, image, place, origin, transform, light):
        self.draw(image, place, origin)
        self.shadings.append(light)

    def draw_shadow(self, image, place, origin, transform, shadow):
        self.shadows.append(shadow)

    def draw_reflection(self, image, place, origin, transform, light, *, alpha, sway=0):
        self._mirrored.append((light, alpha))

    @property
    def reflections(self):
        """The alphas of the fighters' own, since onlookers are mirrored too."""
        return [alpha for light, alpha in self._mirrored if light in self.shadings]


def in_the_rain(*things):
    return Staged(story_dummies(Section("Rain", 0, "roadworks"), *things, health=99)).step()


def frame(scene, quality="high"):
    canvas = LightCanvas(quality)
    scene.view.draw(canvas, 1)
    return canvas


def bits(scene):
    return len(scene.view._diorama._impacts.debris._bits)


def kicked(*, calm=False):
    scene = in_the_rain(thug(START + 50))
    scene.view.calm = calm
    return scene.play("kick").until(scene.blows)


def walk_past_the_lamp(standing, lighting=NIGHT):
    field, palette = LightField(0.5), Palette(lighting)
    field.light_by([LAMP])
    places = (field.at(x, GROUND) for x in range(200, 1800, 4))
    return [(palette.shading(exposure, standing), shadow) for exposure, shadow in places]


def warmth(color):
    return color[0] - color[2]


def test_the_side_toward_a_lamp_is_warm_and_the_shadow_leans_away():
    walk = walk_past_the_lamp(FIGHTING)
    (before, its_shadow), (after, shadow_after) = walk[140], walk[260]
    assert warmth(before.corners[1]) > 0 > warmth(before.corners[0])
    assert warmth(before.right_rim) > 0 > warmth(before.left_rim)
    assert warmth(after.corners[0]) > 0 > warmth(after.corners[1])
    assert its_shadow.lean < 0 < shadow_after.lean
    assert sum(before.corners[3]) < sum(before.corners[0])


def test_light_changes_smoothly_and_has_few_shades_with_no_gpu():
    walk = [shading for shading, _ in walk_past_the_lamp(FIGHTING)]
    steps = [a - b for x, y in pairwise(walk) for a, b in zip(x.mean, y.mean, strict=True)]
    assert 0 < max(map(abs, steps)) <= 10
    assert len({each.flat for each in walk}) == FLAT_LEVELS


def test_heroes_are_brightest_and_nobody_is_lost_in_the_blackest_setting():
    hero, fighting, waiting = (
        walk_past_the_lamp(each, Lighting(ambient="#000000"))[0][0].mean
        for each in (HERO, FIGHTING, WAITING)
    )
    assert min(hero) > 225 > min(fighting) > max(waiting) > 125


def test_a_riled_enemy_is_outlined_in_red_and_keeps_his_colours():
    for shading, _ in walk_past_the_lamp(RILED):
        assert min(shading.mean) > 0.8 * max(shading.mean)
        for red, green, blue in (shading.left_rim, shading.right_rim):
            assert red > 4 * max(green, blue)


def test_a_live_wire_lights_whoever_is_near_only_while_it_is_live():
    scene = in_the_rain(Hazard("live_wire", START + 60))
    dead = frame(scene).shadings[-1]
    live = frame(scene.play("wait*150"))
    assert live.added
    assert warmth(live.shadings[-1].corners[1]) < warmth(dead.corners[1])
    assert frame(scene.play("wait*120")).shadings[-1] == dead


def test_what_a_fighter_casts_fades_as_he_jumps():
    scene = in_the_rain()
    standing, jumping = frame(scene), frame(scene.play("jump*14"))
    assert 0 < jumping.reflections[0] < standing.reflections[0]
    assert 0 < jumping.shadows[0].alpha < standing.shadows[0].alpha


@pytest.mark.parametrize(
    "ground", [Ground("scaffold", START + 100, 200, 40), Ground("trench", START + 100, 200)]
)
def test_nothing_is_cast_on_the_floor_from_a_platform_or_over_a_pit(ground):
    scene = in_the_rain(ground)
    scene.hero.y, scene.hero.grounded = fixed(44), False
    assert frame(scene.step()).shadows
    canvas = frame(scene.put(0, START + 200).step())
    assert not canvas.shadows + canvas.reflections


def test_with_no_gpu_only_the_nearest_few_are_mirrored():
    scene = in_the_rain(*(thug(START + 40 * n) for n in range(1, 7))).play("wait*10")
    assert len(frame(scene).reflections) == 7
    assert len(frame(scene, "low").reflections) == 3


def test_a_blow_flares_throws_embers_and_glares_on_those_near():
    scene = kicked()
    canvas = frame(scene)
    assert canvas.added
    assert bits(scene)
    assert all(each.glare for each in canvas.shadings)
    assert not frame(scene.play("wait*60")).added


def test_the_spark_comes_between_the_victim_and_the_hero():
    scene = kicked()
    spark = next(each for each in scene.playing if each.name.startswith("spark"))
    order = [each.image for each in frame(scene).drawn]
    drawings = scene.sprite(1).drawing, spark.clip.still, scene.sprite(0).drawing
    victim, between, hero = (order.index(each.image) for each in drawings)
    assert victim < between < hero


def test_calm_has_no_flares_and_fewer_embers():
    scene = kicked(calm=True)
    canvas = frame(scene)
    assert not canvas.added
    assert not any(each.glare for each in canvas.shadings)
    assert 0 < bits(scene) < bits(kicked()) / 2


def test_a_rewind_leaves_the_light_as_it_was():
    scene = in_the_rain(thug(START + 50))
    saved, before = scene.world.save(), frame(scene)
    scene.play("kick").until(scene.blows).world.load(saved)
    scene.view.jump()
    after = frame(scene)
    assert (after.shadings, after.shadows, after.added) == (before.shadings, before.shadows, [])
    assert not bits(scene)


def test_feet_splash_on_a_wet_floor_and_raise_dust_on_a_dry_one():
    wet, dry = (each.play("right*60").effects for each in (in_the_rain(), Staged(story_dummies())))
    steps = {"splash_step", "dust_step"}
    assert (steps & set(wet), steps & set(dry)) == ({"splash_step"}, {"dust_step"})


def test_a_broken_crate_throws_chips():
    scene = in_the_rain(Prop("crate", START + 45))
    while scene.world.props[0].health:
        assert not bits(scene.play("wait*60"))
        scene.play("down+kick wait*20")
    assert bits(scene)


def test_no_more_than_three_large_flares_come_in_a_second():
    lights, began = flares.Flares(load_sheet("glows")), []
    for tick in range(300):
        lights.update(calm=False)
        lights.light(flares.HEAVY, (0, 0))
        began += [tick for each in lights.lit if each.kind.large and not each.age]
    assert len(began) > 10
    assert min(fourth - first for first, fourth in zip(began, began[3:], strict=False)) > 60


def test_embers_are_bounded_stay_above_the_floor_and_burn_out():
    debris, lowest = Debris(load_sheet("glows")), []
    debris.throw(embers(200, 24), (600, 500), 1, GROUND)
    for _ in range(60):
        canvas = LightCanvas()
        debris.draw(WorldViewport(canvas, 0, 0))
        assert len(canvas.drawn) <= MOST_BITS
        lowest += [each.area.centery for each in canvas.drawn]
        debris.update(calm=False)
    assert GROUND < max(lowest) < GROUND + 36
    assert not canvas.drawn


@pytest.mark.parametrize("zoom", [Zoom(), Zoom(2, 100, 100)])
def test_the_dark_spares_a_pool_of_light_wherever_the_zoom_puts_it(zoom):
    canvas = SoftwareCanvas(pygame.Surface((1280, 720)))
    canvas.fill(WHITE)
    with canvas.zoomed(zoom):
        canvas.darken((20, 20, 60), load_sheet("glows")["lantern"].still.image, [((400, 300), 0.5)])
    assert min(canvas.surface.get_at(zoom.place((400, 300)))) > 240
    for place in ((400, 200), (400, 400), (500, 300)):
        assert canvas.surface.get_at(zoom.place(place))[:3] == pytest.approx((20, 20, 60), abs=3)


def test_a_reflection_is_upside_down_and_fades_away():
    canvas, figure = SoftwareCanvas(pygame.Surface((100, 200))), new_layer((20, 150))
    figure.fill((255, 0, 0))
    figure.fill((0, 255, 0), (0, 120, 20, 30))
    light = Shading(((*WHITE, 255),) * 4, WHITE)
    canvas.draw_reflection(figure, (50, 50), (10, 150), None, light, alpha=255)
    above, feet, waist, head = (canvas.surface.get_at((50, y)) for y in (45, 55, 80, 130))
    assert above[:3] == (0, 0, 0)
    assert feet.g > waist.r > head.r > 0
