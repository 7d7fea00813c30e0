"""Glass, signs, puddles and onlookers: where they stand, and what real fights do to them."""

from functools import cache, partial
from itertools import combinations, pairwise
from typing import get_args

import msgspec
import pytest

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Checkpoint, Entrance, Ground, Hazard, Section, size_of
from scottfu.data.levels import own_stage
from scottfu.data.media.fixtures import BURSTS_SHEET, Cause, Furnishing, Manner, load_fixtures
from scottfu.data.media.scenery import scenery_names
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.moves import State
from scottfu.sim.command import LEFT, RIGHT, Command
from scottfu.sim.events import CleanBuild, ComboEnded, Struck
from scottfu.sim.world import World
from scottfu.view.assets import sheet_names
from scottfu.view.level.fixtures import view
from scottfu.view.level.fixtures.causes import LONG_COMBO, disturbances
from scottfu.view.level.fixtures.placement import FreeGround, Site, is_built_on, site_in
from scottfu.view.viewport import pixels
from tests.arena import HERO, START, STORY, fight, story, story_dummies, thug, unbeatable
from tests.audio.test_audio_cues import BAKED
from tests.view.staged import Staged, brawl, pixels_of

pytestmark = pytest.mark.usefixtures("display")

FIXTURES = load_fixtures()
STAGES = range(1, len(STORY.tuning.levels) + 1)
SCREEN = 1280


class Watched(Staged):
    """A fight beside one fixture, which keeps the states that it goes through."""

    def __init__(self, arena):
        super().__init__(arena)
        self.states = [self.fixture.state_name]

    @property
    def fixture(self):
        return next(iter(self.view._diorama._fixtures.near.values()), None)

    def step(self, *command):
        super().step(*command)
        if self.fixture and self.fixture.state_name != self.states[-1]:
            self.states.append(self.fixture.state_name)
        return self

    def bot_plays(self, done, patience=3000):
        bot = make_bot("expert", 1)
        while not done():
            assert self.world.tick < patience
            self.step(bot.command(look(self.world)))
        return self


@pytest.fixture
def beside(monkeypatch):
    """Stands one fixture of a kind at `x`, in world units, and no other."""

    def stage(kind, x, arena):
        def only(stretch, section, ground, setting, fixtures):
            return Site(kind, 2 * x) if stretch == (2 * x - section[0]) // setting.period else None

        monkeypatch.setattr(view, "site_in", only)
        return Watched(arena)

    return stage


def one_dummy(health=1):
    """With the least health, one kick floors him, and he comes down at `landing`."""
    return story_dummies(thug(START + 50), health=health)


KICK = "kick,wait*110"


@cache
def landing():
    return round(one_dummy().play(KICK).x(1))


def sites(world):
    ground = FreeGround(world)
    for section in world.plan.sections:
        span, setting = (
            (pixels(section.left), pixels(section.right)),
            FIXTURES.settings[section.scenery],
        )
        stretches = range(int(span[1] - span[0]) // setting.period + 1)
        found = map(
            partial(site_in, section=span, ground=ground, setting=setting, fixtures=FIXTURES),
            stretches,
        )
        yield section, [each for each in found if each]


def room_in(world, left, right):
    """Its pixels, less any run of over a screen that is all pits, vehicles or stacks."""
    left, right = pixels(left), pixels(right)
    gaps = [(max(a, left), min(b, right)) for a, b in FreeGround(world).gaps(left, right)]
    gaps = [(left, left), *((a, b) for a, b in gaps if a < b), (right, right)]
    taken = (after[0] - before[1] for before, after in pairwise(gaps))
    return right - left - sum(each for each in taken if each > SCREEN)


def edges(site):
    half = FIXTURES.kinds[site.kind].width / 2
    return (site.x - half) / 2, (site.x + half) / 2


def test_every_setting_has_fixtures_that_behave_in_two_ways_or_more():
    assert sorted(FIXTURES.settings) == scenery_names()
    for setting in FIXTURES.settings.values():
        assert len({FIXTURES.kinds[name].manner for name in setting.kinds}) >= 2
    used = {name for setting in FIXTURES.settings.values() for name in setting.kinds}
    assert used == set(FIXTURES.kinds)


def test_every_state_has_its_clip_its_burst_and_its_sound():
    index = cache(load_sheet_index)
    for name, kind in FIXTURES.kinds.items():
        states = FIXTURES.manners[kind.manner].states
        assert any(each.sound for each in states.values())
        for title, state in states.items():
            clip = index(kind.sheet)[f"{name}_{state.clip or title}"]
            assert not state.then or state.ticks or clip.ticks
            assert not state.burst or index(BURSTS_SHEET)[state.burst].ticks
            assert not state.sound or state.sound in BAKED


@pytest.mark.parametrize(
    ("states", "complaint"),
    [
        ({"up": {"then": "dwon"}, "down": {}}, "down"),
        ({"up": {"then": "down"}, "down": {"then": "up"}}, "never comes to rest"),
    ],
)
def test_a_manner_that_cannot_run_is_refused(states, complaint):
    with pytest.raises(msgspec.ValidationError, match=complaint):
        msgspec.convert({"states": states, "triggers": []}, Manner)


@pytest.mark.parametrize("number", STAGES)
def test_a_stage_has_one_or_two_to_a_screen_and_some_at_every_fight(number):
    world = World(own_stage("story", number), 1)
    everywhere = []
    for section, found in sites(world):
        if not (room := room_in(world, section.left, section.right)):
            continue
        assert len({each.kind for each in found}) >= 2
        assert room <= len(found) * SCREEN <= 2.5 * pixels(section.right - section.left)
        assert all(edges(a)[1] < edges(b)[0] for a, b in pairwise(found))
        twins = (b.x - a.x for a, b in combinations(found, 2) if a.kind == b.kind)
        assert all(apart > SCREEN for apart in twins)
        everywhere += found
    for arena in world.plan.arenas:
        middle = (arena.left + arena.right) // 2
        aloft = arena.floor or any(each.slab.spans(middle) for each in world.plan.movers)
        if aloft or not room_in(world, arena.left, arena.right):
            continue
        assert any(pixels(arena.left) < each.x < pixels(arena.right) for each in everywhere)
    assert {FIXTURES.kinds[each.kind].sheet for each in everywhere} <= sheet_names(world)
    assert len([name for name in sheet_names(world) if name.startswith(BURSTS_SHEET)]) == 2


@pytest.mark.parametrize("number", STAGES)
def test_none_stands_on_a_thing_of_the_level(number):
    world = World(own_stage("story", number), 1)
    level, things = world.stage.level, world.things
    # Those of a tall section stand on its walls.
    terrain = (each for each in level.terrain if not is_built_on(world, each))
    taken = [(each.x, each.x + size_of(each, STORY)[0]) for each in terrain]
    boxes = [(each.x, things.entrances[each.kind].box) for each in level.entrances]
    boxes += [(each.x, things.hazards[each.kind].attack.hitbox) for each in level.hazards]
    taken += [(x + box.back, x + box.front) for x, box in boxes]
    taken += [(each.x - 20, each.x + 20) for each in level.checkpoints]
    for left, right in (edges(each) for _, found in sites(world) for each in found):
        assert all(right < start or end < left for start, end in taken)


@pytest.mark.parametrize(
    "thing",
    [
        partial(Ground, "trench", width=70),
        partial(Ground, "hedge"),
        partial(Entrance, "van"),
        partial(Hazard, "sprinkler"),
        partial(Checkpoint, "Here"),
    ],
)
def test_one_steps_aside_for_a_thing_put_in_its_place(thing):
    def second(*things):
        return next(sites(story(*things, start=100).world))[1][1]

    x = second().x // 2
    left, right = edges(second(thing(x)))
    assert right < x or x < left


def test_a_stretch_with_no_room_is_left_empty():
    world = story(Ground("trench", 300, width=600), start=100).world
    setting = Furnishing((("cat",),), "#ffffff", 600)
    found = [site_in(n, (0, 6000), FreeGround(world), setting, FIXTURES) for n in range(4)]
    assert [each is not None for each in found] == [True, False, False, True]


def test_a_long_level_holds_only_those_in_view():
    def held(length):
        return len(Staged(story(length=length, start=length - 1000)).view._diorama._fixtures.near)

    assert 1 <= held(1_000_000) <= held(3000) + 1 <= 5


def test_glass_cracks_and_shatters_under_a_thrown_body_and_stays_broken(beside):
    arena = beside("bus_shelter", landing(), one_dummy())
    whole = arena.fixture.drawing(0)
    arena.play(KICK)
    assert (arena.states[:2], arena.states[-1]) == (["whole", "cracking"], "broken")
    assert arena.ear.heard.count("break_pottery") == 1
    assert arena.fixture.drawing(0) is not whole
    arena.until(lambda: arena.fixture is None, Command(RIGHT))
    arena.put(HERO, START).world.camera.left = one_dummy().world.camera.left
    assert arena.step().fixture.state_name == "broken"


def test_a_light_blow_beside_glass_or_a_fall_far_from_it_does_nothing(beside):
    arena = beside("bus_shelter", START + 50, one_dummy(health=99)).play("punch,wait*60")
    assert arena.events(Struck)
    assert arena.states == ["whole"]
    assert beside("bus_shelter", START - 200, one_dummy()).play(KICK).states == ["whole"]


@pytest.mark.parametrize(
    ("kind", "states", "sound"),
    [
        ("park_sign", ["still", "swing", "sway", "still"], "hit_wood"),
        ("lollipop", ["front", "to_back", "back"], "tin_roll"),
        ("shop_sign", ["lit", "short", "dark"], "faulty_lights"),
        ("puddle", ["still", "fallen_in", "rocking", "still"], "splash"),
        ("granny", ["watch", "duck", "watch"], "gasp"),
        ("cat", ["sit", "bristle", "stare", "sit"], "miaow"),
        ("pigeons", ["peck", "scatter", "gone"], "wings"),
    ],
)
def test_each_answers_a_body_that_comes_down_beside_it(beside, kind, states, sound):
    arena = beside(kind, landing(), one_dummy()).play(KICK).play("wait*120")
    remaining = iter(arena.states)
    assert all(state in remaining for state in states)
    assert sound in arena.ear.heard


def test_a_puddle_ripples_under_feet_but_not_under_a_jump(beside):
    walked = beside("puddle", START + 90, story()).play("right*70")
    assert "trodden" in walked.states
    assert "fallen_in" not in walked.states
    leapt = beside("puddle", START, story()).play("jump*12")
    assert leapt.hero.state == State.JUMP
    assert leapt.states == ["still"]
    assert "trodden" in leapt.wait_for(HERO, State.STAND).states


def test_the_calm_assist_has_a_sign_fade_without_sparks(beside):
    def shorted(calm):
        arena = beside("shop_sign", landing(), one_dummy())
        arena.view.calm = calm
        arena.play("kick").until(lambda: arena.states[-1] in ("short", "fade"))
        sparks = len(arena.view._diorama._fixtures._bursts)
        shown = [
            arena.step().fixture.drawing(arena.view._diorama._fixtures._tick).image
            for _ in range(45)
        ]
        return sparks, sum(a is not b for a, b in pairwise(shown)), arena.states[-1]

    (sparks, changes, end), calmly = shorted(calm=False), shorted(calm=True)
    assert (sparks, end) == (1, "dark")
    assert changes > 6
    assert calmly == (0, 2, "dark")


def test_an_onlooker_turns_to_the_hero_films_from_afar_and_flinches_nearer(beside):
    far = beside("student", START + 290, one_dummy(health=99)).play("punch,wait*40")
    assert far.states == ["watch", "raise_phone", "film"]
    assert far.fixture.facing == LEFT
    near = beside("student", START - 60, one_dummy()).play(KICK)
    assert near.states[:2] == ["watch", "flinch"]
    assert near.fixture.facing == RIGHT


def test_an_onlooker_cheers_a_clean_build(beside):
    arena = beside("student", START + 100, story_dummies(fight(START - 300, ["thug"] * 3)))
    arena.step().until(lambda: all(arena[each].upright for each in (1, 2, 3)))
    for each in (1, 2, 3):
        arena.knock_out(each)
    arena.until(lambda: arena.events(CleanBuild), patience=200)
    assert arena.states[-1] == "cheer"
    assert "cheer" in arena.ear.heard


def test_an_onlooker_cheers_a_long_combo_and_not_a_short_one(beside):
    arena = beside("student", START + 100, unbeatable(brawl("thug", "thug", "thug", minions=3)))
    arena.bot_plays(lambda: any(each.hits >= LONG_COMBO for each in arena.events(ComboEnded)))
    assert arena.states[-1] == "cheer"
    short = beside("student", START + 100, one_dummy(health=99)).play(
        "punch,wait*10,punch,wait*150"
    )
    assert short.events(ComboEnded)
    assert "cheer" not in short.states


def test_an_onlooker_gasps_when_a_hero_falls(beside):
    arena = beside("student", START - 250, story(thug(START + 60)))
    arena.hero.health = 1
    assert arena.until(lambda: not arena.hero.health).states[-1] == "gasp"


def test_a_super_shatters_glass_from_afar(beside):
    arena = beside("bus_shelter", START - 200, story())
    arena.world.players[0].meter = STORY.tuning.full_meter
    arena.play("super,wait*200")
    assert arena.states == ["whole", "giving_way", "broken"]


def test_a_rewind_mends_only_what_broke_since(beside):
    arena = beside("bus_shelter", landing(), one_dummy())
    before = arena.world.save()
    after = arena.play(KICK).world.save()
    for saved, state in ((after, "broken"), (before, "whole")):
        arena.world.load(saved)
        arena.view.jump()
        assert arena.fixture.state_name == state


def test_the_next_section_has_its_own_and_none_is_broken():
    arena = Staged(story(Section("Offices", START + 400, "lobby")))
    arena.world.players[0].meter = STORY.tuning.full_meter
    arena.play("super,wait*200")
    fixtures = arena.view._diorama._fixtures
    assert any(each.state_name != each.manner.start for each in fixtures.near.values())
    arena.until(lambda: arena.world.section.scenery == "lobby", Command(RIGHT))
    assert fixtures.near
    for each in fixtures.near.values():
        assert each.name in FIXTURES.settings["lobby"].kinds
        assert each.state_name == each.manner.start


def test_a_fixture_is_drawn_and_changes_as_it_breaks(beside):
    x = landing()
    arena = beside("bus_shelter", x, one_dummy())
    area = (round(2 * x - pixels(arena.world.camera.left)) + 20, 440, 50, 60)
    whole = pixels_of(arena.picture(area))
    arena.fixture.settle("broken")
    assert pixels_of(arena.picture(area)) != whole


@pytest.mark.long
def test_a_fight_sets_fixtures_off_and_its_checksum_is_as_without_them(monkeypatch):
    def played(arena):
        bot = make_bot("expert", 1)
        return [arena.step(bot.command(look(arena.world))).world.checksum() for _ in range(900)]

    def crowd():
        return unbeatable(brawl("thug", "slugger", "thug", minions=3))

    causes = set()

    def noting(*tick):
        found = disturbances(*tick)
        causes.update(each.cause for each in found)
        return found

    monkeypatch.setattr(view, "disturbances", noting)
    assert played(Staged(crowd())) == played(crowd())
    assert causes >= {"step", "blow", "heavy_blow", "flight", "crash", "knock_out"}


def test_every_cause_has_an_answer():
    answered = {c for each in FIXTURES.manners.values() for t in each.triggers for c in t.by}
    assert answered == set(get_args(Cause))
