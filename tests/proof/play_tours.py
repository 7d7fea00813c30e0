"""All that is written over a fight: banners, tips, speech, shouts and the HUD."""

from functools import cache

from msgspec import Struct
from msgspec.structs import astuple

from scottfu.data.fighters import Role
from scottfu.data.level_format import Line
from scottfu.data.levels import own_stage
from scottfu.data.media.captions import Caption, load_captions
from scottfu.language import shown
from scottfu.sim import events
from scottfu.sim.ai.behaviour import behaviours_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.snapshot import Outcome
from scottfu.view.captions.heard import MOST_AT_ONCE, Arrow, Heard
from scottfu.view.captions.plates import find_room
from scottfu.view.hud.hud import SEAT_XS
from scottfu.view.hud.state import Deadline, HitCount, WaveMember
from tests.arena import STORY

_ARRIVED_TICKS = 16
_STAMPED_TICKS = 50


def in_classic(game):
    game.app.flow.game.play_level(own_stage("classic"))
    game.wait()


def opening(reader):
    reader.look("fight", ticks=_ARRIVED_TICKS)
    reader.look("under way", ticks=60)


def banners(reader):
    scene = reader.game.scene
    announcer, world = scene._announcer, scene.world
    opening(reader)
    reader.skip_the_world()

    def look(state):
        for _ in range(_ARRIVED_TICKS):
            announcer.tick()
        reader.look(state)

    checkpoints = (each for level in _levels() for each in level.checkpoints)
    for event in (
        events.WaveCleared(3, False),
        events.TimeRanOut(),
        events.CleanBuild(12_500),
        events.LifeLost(),
        events.CameBack(0),
        *(events.CheckpointReached(each.name) for each in checkpoints),
    ):
        announcer.announce([event])
        look(event)
    for name, kind in STORY.fighters.items():
        if kind.role.leads or kind.billing:
            announcer._bill(kind)
            look(name)
    announcer.come_back(100)
    look("back from a replay")
    world.progress.time_left = 30 * 60
    announcer.announce([])
    look("hurry")
    for world.outcome, more in ((Outcome.DEFEAT, 0), (Outcome.VICTORY, 0), (Outcome.VICTORY, 1)):
        announcer.end(100, more_to_come=more)
        look(world.outcome.name)


def tips(reader):
    scene = _quiet(reader)
    scene._view._hud._pieces = []
    reader.skip_the_world()
    state = scene.tutorial_prompts.states[0]
    for state.showing in scene.world.things.tips:
        state._age = state._left = 100
        reader.look(state.showing)


def bubbles(reader):
    scene = _quiet(reader)
    speech, scene._view._hud._pieces, scene.hints = scene._view._diorama.speech, [], ()
    reader.skip_the_world()
    lines = [line for level in _levels() for each in level.triggers for line in each.says]
    guests = [kind.guest for kind in STORY.fighters.values() if kind.guest]
    texts = [text for each in lines for text in (each.text, *each.by_hero.values())]
    texts += [text for each in guests for text in (each.greeting, each.retort)]
    for text in dict.fromkeys(texts):
        speech.reset()
        speech._lines.append(Line(text))
        speech._begin()
        speech._age = 20
        reader.look(text[:24])


def shouts(reader):
    view = _quiet(reader)._view
    behaviours = [behaviours_of(kind).all for kind in STORY.fighters.values()]
    for callout in dict.fromkeys(_all_of(Callout, behaviours)):
        view._diorama.particles.clear()
        view.update([events.CalledOut(0, callout.text, callout.sound, 2)])
        reader.look(callout.text)


def captions(reader):
    reader.game.services.preferences.change("audio", captions=True)
    warnings = _quiet(reader)._view.warnings
    listed = list({each.text: each for each in _all_of(Caption, load_captions())}.values())
    for first in range(0, len(listed), MOST_AT_ONCE):
        sides = zip(listed[first : first + MOST_AT_ONCE], (-1, 1, 1), strict=False)
        warnings.heard = [Heard(e, side, Arrow.UP, True, 50, age=20) for e, side in sides]
        find_room(warnings.heard, ())
        reader.look(listed[first].text)


def hud(reader):
    scene = _quiet(reader)
    reader.skip_the_world()
    view, stage = scene._view, scene.world.stage
    plain = view._hud_model.report(())
    seat = plain.seats[0]

    def show(state, **changes):
        for _ in range(_ARRIVED_TICKS):
            view._hud.update(plain._replace(**changes))
        reader.look(state)

    def named(status, look, **changes):
        return status._replace(name=shown(stage.fighter_words(look.name)).upper(), **changes)

    looks = {look.name: (kind, look) for kind in STORY.fighters.values() for look in kind.looks}
    places = [e.name for level in _levels() for e in (level, *level.sections) if e.name]
    foes = [each for each in looks.values() if each[0].role is not Role.HERO]
    for number in range(max(len(foes), len(places))):
        (kind, look), place = foes[number % len(foes)], places[number % len(places)]
        skin = "boss" if kind.role.leads else "enemy"
        enemy = named(seat.hero, look, identity=10 + number, skin=skin, color=None)
        show(look.name, enemies=(enemy,), stage=shown(stage.words(place)))
    busy = seat._replace(combo=HitCount(24, 120, 4800), score=1_234_500)
    wave = (WaveMember("down", 0.5, 1, 3), WaveMember("up"), WaveMember("coming"))
    show("busy", seats=(busy,), score=1_234_500, multiplier=8, wave=wave, clean=True)
    show("not clean", wave=wave, clean=False, deadline=Deadline(75, 0.8))
    heroes = [STORY.fighters[each].looks[0] for each in STORY.tuning.playable]
    for first in range(0, len(heroes), len(SEAT_XS)):
        party = enumerate(heroes[first : first + len(SEAT_XS)])
        seats = (busy._replace(hero=named(seat.hero, look, identity=n)) for n, look in party)
        view._hud._seats.clear()
        show(f"party {first}", seats=tuple(seats), score=1_234_500, wave=wave, clean=True)
    for grade in STORY.tuning.review.grades:
        view._hud.update(plain._replace(review=events.Reviewed(grade, 80, 60, 40)))
        for _ in range(_STAMPED_TICKS):
            view._hud.update(plain)
        reader.look(f"grade {grade.letter}")


def _quiet(reader):
    reader.settle()
    reader.game.scene._announcer.clear()
    return reader.game.scene


@cache
def _levels():
    return [own_stage("story", number).level for number, _ in enumerate(STORY.tuning.levels, 1)]


def _all_of(sort, part):
    if isinstance(part, sort):
        yield part
    elif isinstance(part, Struct):
        yield from _all_of(sort, astuple(part))
    elif isinstance(part, tuple | list | dict):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _all_of(sort, each)
