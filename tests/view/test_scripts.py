"""What is seen and heard of speech, set pieces, doorways, forks and tilts."""

import pytest
from msgspec.structs import replace

from scottfu.data.level_format import Doorway, Enemy, Exit, Line, Section, SetPiece, Trigger, Zone
from scottfu.data.moves import Box
from scottfu.data.things import Flight, SetPieceKind, ZoneKind
from scottfu.gfx.colors import PAPER
from scottfu.sim.snapshot import Fork, Outcome
from tests.arena import START, story, story_dummies
from tests.view.staged import Staged, pixels_of

pytestmark = pytest.mark.usefixtures("display")
RUNNER = SetPieceKind(
    "thug_byte", Box(-20, 20, 0, 90), "stand", "walk", ticks=30, flight=Flight(9), sound="skid"
)
KINDS = {"set_pieces": {"runner": RUNNER}, "zones": {"list": ZoneKind(tilt=5)}}


def said(arena, ticks):
    lines = [arena.step().view._diorama.speech.saying for _ in range(ticks)]
    return [each for each in dict.fromkeys(lines) if each]


def test_lines_come_in_turn_by_who_plays_and_keep_any_braces():
    lines = (
        Line("{hero} wants {captive} {0} {x!r}"),
        Line("Nobody says this", who="slugger"),
        Line("Who?", who="thug", by_hero={"scott": "You!", "ada": "Her!"}),
    )
    arena = Staged(story_dummies(Enemy("thug", START + 200), Trigger(0, says=lines)))
    assert said(arena, 420) == ["Scott wants Malgosia {0} {x!r}", "You!"]
    assert arena.world.clock == 420


def test_a_bubble_is_drawn_on_screen_even_for_a_speaker_beyond_it():
    arena = Staged(story(Trigger(0, says=(Line("Over here", x=START + 900, y=100),))))
    picture = arena.play("wait*20").picture()
    assert any(picture.get_at((1255, y))[:3] == PAPER for y in range(380, 430))


def test_a_set_piece_idles_plays_with_its_sound_and_is_back_after_a_rewind():
    things = SetPiece("runner", START + 150, waits_for="go"), Trigger(0, after=10, sets="go")
    arena, bare = Staged(story(*things, added=KINDS)), Staged(story())
    spot = (800, 500, 100, 100)

    def shows():
        return arena.picture(spot).get_at((40, 20)) != bare.picture(spot).get_at((40, 20))

    saved = arena.world.save()
    assert shows()
    assert "skid" in arena.play("wait*45").ear.heard and bare.play("wait*45") and not shows()
    arena.world.load(saved)
    arena.view.jump()
    assert shows()


def test_a_set_piece_waits_out_its_delay_even_once_the_level_is_won():
    kinds = {"set_pieces": {"runner": replace(RUNNER, delay=40)}}
    things = SetPiece("runner", START + 150, waits_for="go"), Trigger(0, sets="go")
    arena = Staged(story(*things, added=kinds)).play("wait*20")
    arena.world.outcome = Outcome.VICTORY
    assert "skid" not in arena.play("wait*15").ear.heard
    assert arena.play("wait*30").ear.heard.count("skid") == 1


def test_a_doorway_opens_for_a_hero_unless_it_is_locked():
    def picture(key):
        room = Section("Cellar", 2000, "park", room=True)
        arena = Staged(story(room, Doorway("lift", START + 25, "Cellar", key=key)))
        return pixels_of(arena.play("wait*30").picture((560, 400, 120, 60)))

    assert picture(None) != picture("red_card")


def test_a_fork_shows_both_ways():
    arena = Staged(story(Exit("left", "Here", "to_mall"), Exit("right", "There", "to_roadworks")))
    ends = (30, 290, 100, 20), (1150, 290, 100, 20)
    arena.play("wait*30")
    arena.world.progress.fork = Fork(arena.world.camera.left, age=30)
    signed = [pixels_of(arena.picture(each)) for each in ends]
    arena.world.progress.fork = None
    assert all(pixels_of(arena.picture(e)) != was for e, was in zip(ends, signed, strict=True))


def test_a_tilt_lowers_one_side_of_the_picture_and_raises_the_other():
    arena = Staged(story(Zone("list", 0, 3000), added=KINDS)).play("down*70")
    tilted = arena.picture()
    arena.world.tilt.now = 0
    level = arena.picture()
    for x, drop in ((2, -56), (1277, 55)):
        moved = [pixels_of(tilted.subsurface((x, 300 + drop + e, 1, 200))) for e in (-1, 0, 1)]
        assert pixels_of(level.subsurface((x, 300, 1, 200))) in moved
