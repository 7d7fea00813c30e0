"""The music follows the fight."""

import io
import shutil

import pygame
import pytest
from msgspec import json

from scottfu.audio.layers import STING, Chart, Intensity
from scottfu.audio.mixer import Audio
from scottfu.audio.pack import SoundPack, packed
from scottfu.data.catalog import CATALOG, Content, own_path
from scottfu.platform.desktop.audio import open_audio
from scottfu.platform.desktop.lanes import MOST_LANES
from scottfu.screens.play.conductor import LONG_COMBO, PEAK_HELD_TICKS, SKIRMISH_HELD_TICKS
from tests.audio.test_audio import is_sounding, run, sounding, write_wav
from tests.driver import level_file

WALKING, FIGHTING, PEAK = Intensity
STAGES = (
    "neighborhood",
    "roadworks",
    "train",
    "offices",
    "tower",
    "mall",
    "highway",
    "docks",
    "disk",
)
LAST_FIGHT = {"x": 3000, "waves": [{"enemies": [{"kind": "thug"}]}]}


def pack_of(track):
    return SoundPack(own_path(Content.LAYERS, track).read_bytes())


def fight(x, *waves, **more):
    return {"x": x, "waves": [{"enemies": [{"kind": kind}]} for kind in waves], **more}


def is_stinging(track):
    raw = pygame.mixer.Sound(io.BytesIO(pack_of(track).ogg(STING))).get_raw()
    return any(sound.get_raw() == raw for sound in sounding())


def lanes_playing():
    return sum(pygame.mixer.Channel(number).get_busy() for number in range(MOST_LANES))


@pytest.fixture
def stage(launch, tmp_path):
    """Its game's `asked` holds each track and intensity that play has asked for, in order."""

    def start(*fights, enemies=(), **more):
        parts = {"rules": "story", "length": 4000, "fights": [*fights, LAST_FIGHT]} | more
        game = launch("--level", level_file(tmp_path, enemies, **parts))
        game.asked, music = [], game.services.audio.music

        def listen(name, **how):
            if game.asked[-1:] != [(name, how.get("intensity"))]:
                game.asked.append((name, how.get("intensity")))
            music(name, **how)

        game.services.audio.music = listen
        game.get_ready()
        game.wait()
        return game

    return start


def heat(game):
    return game.asked[-1][1]


@pytest.mark.long
def test_the_drums_play_for_a_fight_and_only_its_last_wave_ends_on_the_tracks_sting(stage):
    game = stage(fight(500, "bug", "bug"), music="docks")
    game.fight(until=lambda world: world.progress.wave == 1)
    assert is_sounding("wave_clear_0") and not is_stinging("docks")
    game.fight(until=lambda world: world.progress.fight == 1)
    assert is_stinging("docks")
    game.wait(60)
    assert game.asked == [("docks", WALKING), ("docks", FIGHTING), ("docks", WALKING)]


@pytest.mark.long
def test_a_stray_enemy_in_view_keeps_the_drums_going_for_a_while(stage):
    game = stage(enemies=[("bug", 400)])
    assert heat(game) is FIGHTING
    game.fight(until=lambda world: not any(each.health for each in world.active[1:]))
    game.wait(SKIRMISH_HELD_TICKS // 2)
    assert heat(game) is not WALKING
    game.wait(SKIRMISH_HELD_TICKS)
    assert heat(game) is WALKING


@pytest.mark.long
def test_a_long_combo_brings_in_the_peak_and_it_ends_with_the_fight(stage):
    crowd = {"x": 100, "waves": [{"enemies": [{"kind": "thug"}] * 6}] * 3}
    game = stage(crowd)
    game.fight(
        until=lambda world: world.players[0].combo.hits >= LONG_COMBO or world.progress.fight
    )
    assert [each for _, each in game.asked[-2:]] == [FIGHTING, PEAK]
    game.wait(PEAK_HELD_TICKS // 2)
    assert heat(game) is PEAK
    game.fight(until=lambda world: world.progress.fight == 1)
    game.wait(60)
    assert heat(game) is WALKING


@pytest.mark.long
@pytest.mark.parametrize(("kind", "track"), [("brute_force", "boss"), ("ten_x", "rival")])
def test_a_leaders_last_phase_is_the_peak_and_his_fall_has_his_sting(stage, kind, track):
    game = stage(fights=[fight(100, kind, music=track)])
    (leader,) = (each for each in game.world.fighters if each.kind.role.leads)
    game.fight(until=lambda _: leader.health <= leader.full_health // 4)
    # Long enough for any combo to have been forgotten.
    game.wait(PEAK_HELD_TICKS + 120)
    assert (track, FIGHTING) in game.asked and game.asked[-1] == (track, PEAK)
    game.fight(until=lambda world: world.progress.fight == 1)
    assert is_stinging(track)


def test_in_classic_the_whole_band_plays_from_start_to_finish(stage):
    game = stage(enemies=[("thug", 1100)], rules="classic", fights=[])
    game.fight(until=lambda world: world.score.knockouts)
    assert game.asked == [("neighborhood", FIGHTING)]


def test_a_players_file_replaces_the_layers_and_the_sting_too(stage, tmp_path):
    (tmp_path / "data" / "music").mkdir(parents=True)
    write_wav(tmp_path / "data" / "music" / "docks.wav")
    game = stage(fight(100, "bug"), music="docks")
    game.fight(until=lambda world: world.progress.fight == 1)
    assert pygame.mixer.music.get_busy() and not lanes_playing()
    assert is_sounding("wave_clear_0")


def test_stage_tracks_have_two_layers_and_a_leaders_theme_has_a_peak():
    themes = [
        name for name in CATALOG.ids(Content.TRACK) if name.startswith(("boss", "dr_x", "rival"))
    ]
    layers = {
        name: list(json.decode(pack_of(name).index, type=Chart).layers)
        for name in (*STAGES, *themes)
    }
    assert layers == {name: [FIGHTING, PEAK] if name in STAGES else [PEAK] for name in layers}


def chart_of(**changes):
    return json.encode({"frames": 88_200, "bars": 1, "layers": {"1": ["a", "a"]}} | changes)


@pytest.mark.parametrize(
    "contents",
    [
        b"",
        packed({}),
        packed({}, chart_of()),
        packed({"a": b"OggS"}, chart_of()),
        packed({}, chart_of(bars=2)),
        packed({}, chart_of(frames=10, layers={"1": [None, None]})),
    ],
    ids=["empty", "no chart", "no cell", "garbled cell", "short chart", "tiny bar"],
)
def test_with_damaged_layers_the_track_plays_alone(game_copy, caplog, request, contents):
    shutil.copy(own_path(Content.SOUNDS), Content.SOUNDS.path_in(game_copy))
    shutil.copy(own_path(Content.TRACK, "docks"), Content.TRACK.path_in(game_copy, "docks"))
    Content.LAYERS.path_in(game_copy, "docks").write_bytes(contents)
    audio = Audio(open_audio())
    request.addfinalizer(pygame.mixer.quit)
    audio.music("docks")
    run(audio, 5)
    audio.play("wave_clear", sting=True)
    assert ["docks's layers" in line for line in caplog.messages] == [True]
    assert pygame.mixer.music.get_busy() and not lanes_playing()
    assert is_sounding("wave_clear_0")
