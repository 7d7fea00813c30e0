"""Captions for the sounds that warn."""

from fnmatch import fnmatchcase
from itertools import combinations

import pytest

from scottfu.audio.pack import SoundPack, effect_of
from scottfu.data.catalog import Content, own_path
from scottfu.data.level_format import Hazard
from scottfu.data.media.captions import Blow, load_captions
from scottfu.data.rules import load_rules
from scottfu.gfx.geometry import WIDTH
from scottfu.sim.command import LEFT, RIGHT, Command
from scottfu.sim.units import fixed
from scottfu.ui.aids import ViewAids
from scottfu.view.captions.heard import MOST_AT_ONCE, WARNING_TICKS, Arrow
from scottfu.view.hud.hud import HUD_FOOT
from scottfu.view.viewport import pixels
from tests.arena import START, story, story_dummies, thug
from tests.driver import level_file
from tests.fingers import Fingers
from tests.view.staged import Staged, pixels_of

pytestmark = pytest.mark.usefixtures("display")

CAPTIONS, RULES = load_captions(), load_rules("story")
SOUNDS = {effect_of(each) for each in SoundPack(own_path(Content.SOUNDS).read_bytes()).takes}


def captioned(arena):
    return Staged(arena, lambda: ViewAids(captions=True))


def shown(game):
    return [(each.caption.text, each.arrow, each.behind) for each in game.view.warnings.heard]


def sound(game, name, aside=0, **how):
    game.view._sounds.play(name, pixels(game.hero.x) + aside, **how)


def until_a_caption(game):
    return game.until(lambda: shown(game))


def winding_up(x):
    game = captioned(story_dummies(thug(x))).step()
    before = game.world.save()
    game[1].swing("haymaker", events := [])
    game.view.update(events)
    return game, before


def test_every_sound_that_warns_has_a_caption():
    things = RULES.things
    warning = {e for e in SOUNDS if e.endswith(("_warning", "_alarm", "_siren", "_beep"))}
    warning |= {each.sound for each in things.entrances.values()}
    warning |= {each.attack.sound for each in things.missiles.values()}
    warning |= {each.sound for each in things.terrain.values() if each.rams}
    bare = {each for each in warning if each and not CAPTIONS.of(each)}
    assert bare == set(CAPTIONS.shown_otherwise)
    assert set(CAPTIONS.blows) == set(Blow.__args__)


def test_each_caption_is_short_and_for_real_sounds_that_no_hero_makes():
    for caption in CAPTIONS.warnings:
        assert len(caption.text) <= 18
        assert all(any(fnmatchcase(e, pattern) for e in SOUNDS) for pattern in caption.sounds)
    heroes = [each for each in RULES.fighters.values() if each.role == "hero"]
    own = {s for e in heroes for a in e.attacks.values() for s in (a.sound, a.contact_sound)}
    assert not [each for each in own if each and CAPTIONS.of(each)]


def test_a_blow_from_behind_says_so_until_the_hero_turns():
    game, _ = winding_up(START - 150)
    words = "High attack"
    assert shown(game) == [(words, Arrow.LEFT, True)]
    assert game.view.warnings.heard[0].area.right < WIDTH / 2
    for _ in range(4):
        game.step(Command(move=LEFT))
    assert shown(game) == [(words, Arrow.LEFT, False)]


def test_a_hazard_is_captioned_at_its_side_and_a_rewind_takes_that_away():
    game = captioned(story(Hazard("steam_vent", START + 150)))
    before = game.world.save()
    assert shown(until_a_caption(game)) == [("Steam hisses", Arrow.RIGHT, False)]
    area = game.view.warnings.heard[0].area
    assert area.left > WIDTH / 2
    assert area.top > HUD_FOOT
    with_it = pixels_of(game.picture(area))
    game.view._aids = ViewAids
    assert pixels_of(game.picture(area)) != with_it
    game.world.load(before)
    game.view.jump()
    assert not shown(game)


def test_a_rollback_takes_back_a_blow_that_was_only_predicted():
    game, before = winding_up(START + 150)
    game.world.load(game.world.save())
    game.view.correct()
    assert shown(game)
    game.world.load(before)
    game.view.correct()
    assert not shown(game)


def test_a_repeat_is_merged_but_the_other_side_is_not():
    game = captioned(story()).step()
    for _ in range(3):
        sound(game, "steam_vent_warning", 200)
        sound(game, "java_valve_warning", 300)
        sound(game, "steam_vent_warning", -200)
        for _ in range(WARNING_TICKS // 2):
            game.step()
        assert [each.side for each in game.view.warnings.heard] == [RIGHT, LEFT]
    for _ in range(WARNING_TICKS // 2):
        game.step()
    assert not shown(game)


@pytest.mark.parametrize(
    ("name", "y", "arrow"),
    [
        ("bombs_away", None, Arrow.UP),
        ("gantry_warning", None, Arrow.RIGHT),
        ("low_health", None, None),
        ("steam_vent_warning", fixed(200), Arrow.UP),
        ("steam_vent_warning", 0, Arrow.LEFT),
    ],
)
def test_the_arrow_points_to_the_danger(name, y, arrow):
    game = captioned(story()).step()
    sound(game, name, -60, y=y)
    assert shown(game)[0][1] is arrow


def test_few_are_shown_at_once_and_the_urgent_come_first():
    game = captioned(story()).step()
    for number, caption in enumerate(CAPTIONS.warnings[::-1]):
        sound(game, caption.sounds[0].replace("*", "van"), 200 if number % 2 else -200)
        heard = game.step().view.warnings.heard
        assert len(heard) <= MOST_AT_ONCE
        assert not any(a.area.overlaps(b.area) for a, b in combinations(heard, 2))
    assert [each.caption.rank for each in heard] == [2] * MOST_AT_ONCE


@pytest.mark.long
def test_the_setting_applies_at_once_when_muted_and_keeps_clear_of_thumbs(
    launch, tmp_path, monkeypatch
):
    vents = [{"kind": "steam_vent", "x": x} for x in (200, 450)]
    game = launch("--mute", "--level", level_file(tmp_path, rules="story", hazards=vents))
    game.get_ready()
    heard = game.scene._view.warnings
    game.services.preferences.change("audio", captions=True)
    game.services.preferences.change("controls", touch_size=130)
    Fingers(game, monkeypatch, "phone under a browser's bars").wake()
    for _ in range(400):
        game.wait()
        if heard.heard:
            break
    game.scene._view._sounds.play("gantry_warning")
    game.wait()
    covered = list(game.services.aids().covered())
    assert len(heard.heard) == MOST_AT_ONCE
    assert len(covered) > 3
    assert not any(each.area.overlaps(e) for each in heard.heard for e in covered)
