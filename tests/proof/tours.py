"""For each screen, the way to it and the states to look at. A new screen is browsed by its keys."""

from collections.abc import Callable
from functools import partial
from itertools import count, product
from typing import NamedTuple

from msgspec.structs import replace

from scottfu.data.dojo import all_drills
from scottfu.data.goals import load_goals
from scottfu.data.media.comics import load_comics
from scottfu.data.media.lettering import load_lettering
from scottfu.data.survival import load_perks
from scottfu.gfx.lettering import draw_words
from scottfu.language import N_
from scottfu.net.network import Failure
from scottfu.net.protocol.partings import Parting
from scottfu.screens.loading import Loading
from scottfu.screens.menus.survival import PerkSelect
from scottfu.screens.play.ending_card import EndingCard
from scottfu.screens.play.story import Story
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Scene
from scottfu.screens.stunt_doubles import StuntDouble
from scottfu.session.survival_run import Run
from scottfu.storage.scores import Board, Entry
from scottfu.ui.rows import Choice
from tests import ways
from tests.arena import STORY
from tests.fingers import Fingers
from tests.online_ways import ONLINE_WAYS_TO
from tests.proof import (
    editor_tours,
    fight_tours,
    menu_tours,
    online_tours,
    options_tours,
    play_tours,
)
from tests.proof.faults import LONGEST_NAME
from tests.screens.test_extras import is_a_veteran
from tests.screens.test_help import reach_the_disk
from tests.virtual_pad import VirtualPad
from tests.ways import WAYS_TO, chooses

_ARRIVAL_TICKS, _TURNING_TICKS = 45, 14
_MOST_STATES, _MOST_UNSELECTED = 400, 12
_ALL_WRITTEN_AT = 260


class Tour(NamedTuple):
    screen: str
    steps: list
    go_round: Callable
    """Is given a `Reader`, whose game is on the screen."""
    is_online: bool = False

    def reach(self, *computers):
        for step in self.steps:
            step(*computers)
        computers[self.is_online].wait_for(self.screen)

    @property
    def area(self):
        """Its folder under `screens/`, or else `editor` or `shared`."""
        _, top, folder, *rest = screen_classes()[self.screen].__module__.split(".")
        return top if top == "editor" else folder if rest else "shared"


def screen_classes(base=Scene):
    """All of them, once a game has been launched."""
    found = {}
    for each in base.__subclasses__():
        if each.__module__.startswith("scottfu."):
            found |= {each.__name__: each, **screen_classes(each)}
    return found


def browse(reader, name=""):
    """Goes down and then right, each until it is back where it has been."""
    scene = reader.game.scene
    reader.look(name, ticks=_ARRIVAL_TICKS)
    if scene.playing:
        return
    seen = {_selection(scene)}
    for key in ("down",) if hasattr(scene, "list") else ("down", "right"):
        if not _press_on(reader, key, seen, name):
            return
    if hasattr(scene, "list"):
        _try_values(reader, scene.list, name)
    elif menu := getattr(scene, "menu", None):
        for index, button in enumerate(menu.buttons):
            menu.select(index)
            if _selection(scene) not in seen:
                reader.look(f"{name} {button.label}".strip(), ticks=_TURNING_TICKS)


def _press_on(reader, key, seen, name):
    """False if it leaves the screen. Where it moves no selection, the words tell states apart."""
    game, scene = reader.game, reader.game.scene
    passed, read = {_selection(scene)}, [reader.words]
    for _ in range(_MOST_STATES):
        before = _selection(scene)
        game.press(key)
        if game.scene is not scene:
            return False
        state = _selection(scene)
        if state == before:
            reader.look(f"{name} {key} {len(read)}".strip(), ticks=_TURNING_TICKS)
            if reader.words in read or len(read) == _MOST_UNSELECTED:
                return True
            read.append(reader.words)
        elif state in passed:
            return True
        elif state not in seen:
            reader.look(f"{name} {'.'.join(map(str, state))}".strip(), ticks=_TURNING_TICKS)
        passed.add(state)
        seen.add(state)
    raise AssertionError(f"{key} never comes round again")


def _selection(scene):
    parts = (scene, *(getattr(scene, each, None) for each in ("menu", "grid", "list")))
    places = (getattr(part, each, None) for part in parts for each in ("index", "page", "selected"))
    return tuple(each for each in places if isinstance(each, int | str))


def _try_values(reader, rows, name):
    """Shows each without choosing it, which could change the window or the language."""
    for index, row in enumerate(rows.rows):
        if isinstance(row, Choice):
            rows._select(index)
            with reader.monkeypatch.context() as patch:
                for value in row.names.keys() - {row.read()}:
                    patch.setattr(row, "read", lambda value=value: value)
                    reader.look(f"{name} {row.label}={value}".strip())


def once(reader):
    """For a screen that would soon go by itself."""
    reader.game.scene.age += _ARRIVAL_TICKS
    for _ in range(_ARRIVAL_TICKS):
        reader.game.scene.menu.update()
    reader.look()


def tally(reader):
    reader.game.scene.age = reader.game.scene.stamped_at
    reader.look(ticks=_ARRIVAL_TICKS)


def title(reader):
    browse(reader)
    reader.game.choose("PLAY")
    browse(reader, "PLAY")


def hall(reader):
    for page in reader.game.scene.pages:
        reader.look(page, ticks=30)
        _press_on(reader, "down", set(), page)
        reader.game.press("right")


def lessons(reader):
    reader.look()
    reader.skip_the_world()
    for drill in all_drills():
        for number in range(len(drill.exercises)):
            reader.game.app.flow.dojo.begin(drill, number)
            reader.game.wait()
            reader.look(f"{drill.id} {number}")
    fight_tours.remarks(reader)
    reader.game.scene.show()
    reader.look("demonstration")
    reader.game.scene.reset()
    reader.game.wait(10)
    reader.game.scene._pass()
    reader.look("passed", ticks=20)


def perks(reader):
    game, names, world = reader.game, list(load_perks()), reader.game.world
    WAYS_TO["PerkSelect"][-1](game)
    scene, offered = game.scene, len(game.labels)
    for first in range(0, len(names), offered):
        offer = (names * 2)[first : first + offered]
        reader.monkeypatch.setattr(Run, "offer", lambda run, offer=offer: offer)
        game.app.stack.push(PerkSelect(game.services, scene._run, world, print, print))
        reader.look(offer[0], ticks=20)


def comics(reader):
    """Every caption, as each company of heroes has it, and every guest's aside."""
    game, told, tuning = reader.game, load_comics(), STORY.tuning
    scenes = [told.opening, *told.after.values(), *(each.panels for each in told.endings)]
    longest = max(tuning.heroes, key=len)
    rosters = [
        Roster(hero, captive, partner, others=others)
        for hero, captive in product(tuning.heroes, tuning.captives)
        for partner, others in ((None, ()), (longest, ()), (longest, (hero,)))
    ]
    if not reader.camera:
        # The words on the pictures have a tour of their own.
        backdrop = game.services.sheet_cache.picture("backdrop")
        reader.monkeypatch.setattr(Story, "_picture", lambda story, panel: backdrop)

    def show(panels, index, roster, state):
        story = Story(game.services, panels, print, roster)
        story.index, story.age = index, _ALL_WRITTEN_AT
        game.app.stack.scenes[-1] = story
        reader.look(state)

    for panels in scenes:
        for index, panel in enumerate(panels):
            wordings = {}
            for each in sorted(rosters, key=lambda each: len(each.caption(panel))):
                own = panel.by_captive.get(each.captive) or panel.by_hero.get(each.hero)
                wordings[own, bool(each.partner)] = each
            for roster in {each.caption(panel): each for each in wordings.values()}.values():
                show(panels, index, roster, panel.picture)
    for name in tuning.guests:
        double = StuntDouble.of(STORY.fighters[name], 0)
        for aside in double.asides:
            doubles = (double._replace(asides=(aside,)),)
            show(told.opening, 0, Roster(longest, longest, doubles=doubles), name)


def endings(reader):
    game = reader.game
    is_a_veteran(game)
    for ending in load_comics().endings:
        game.app.stack.show(EndingCard(game.services, ending, Roster("ada", "scott"), print))
        reader.look(ending.panels[-1].picture, ticks=_ARRIVAL_TICKS)


def credits(reader):
    game, scene = reader.game, reader.game.scene
    for turn in range(len(scene._cast) + 1):
        scene.age += 40
        reader.look(turn)
        game.press("return")


def pack_story(reader):
    scene = reader.game.scene
    for index, _ in enumerate(scene.panels):
        scene.index, scene.age = index, _ALL_WRITTEN_AT
        reader.look(index)


def announcements(reader):
    app = reader.game.app
    for name in load_goals():
        app.services.data.goals_met.append(name)
        app.announcements._shown = None
        app.announcements.update()
        reader.look(name)


def inscriptions(reader):
    lettering, scene = load_lettering(), reader.game.scene
    rooms = dict(lettering.pictures)
    for sheet, clips in lettering.sheets.items():
        rooms |= {f"{sheet} {name}": set().union(*each) for name, each in clips.items()}
    for name, words in rooms.items():
        scene.draw = lambda canvas, blend, words=words: draw_words(canvas, words)
        reader.look(name)


def loading(reader):
    steps = (0.5 for _ in count())
    reader.game.app.stack.push(Loading(reader.game.services, steps, print))
    reader.look(ticks=_ARRIVAL_TICKS)


def troubles(reader):
    browse(reader)
    for why in (*Failure, *(each for each in Parting if each is not Parting.LEFT)):
        reader.game.scene.what, reader.game.scene.advice = why.what, why.advice
        reader.look(why.name)


def by_touch(reader):
    Fingers(reader.game, reader.monkeypatch, "laptop").wake()
    reader.game.wait(20)
    reader.look()


def by_pad(reader):
    VirtualPad(reader.game).press(13)
    reader.look(ticks=_ARRIVAL_TICKS)


def pad_setup(reader):
    pad = reader.game.pads[0]
    for button in range(11):
        reader.look(button, ticks=20)
        pad.press(button)


def notice(reader):
    app = reader.game.app
    app.services.data.notices.append(N_("The language will change once it has been downloaded."))
    reader.look()


def fills_the_tables(game):
    entry = Entry(LONGEST_NAME, 9_999_999, "Malgosia & Scott", "2001-12-28", True, "", True, 100)
    entry = replace(entry, rules_changed=True)

    def filled(scores):
        for board in (Board("story"), Board("survival"), Board("story", level="custom")):
            for _ in range(10):
                scores = scores.with_game(board, "W" * 40, entry, 8, 10**6)
        return scores

    game.services.data.scores.change(filled)


_GOING_ROUND = {
    "Title": title,
    "Options": options_tours.options,
    "Welcome": options_tours.welcome,
    "Hall": hall,
    "DrillPlay": lessons,
    "Story": comics,
    "PackStory": pack_story,
    "EndingCard": endings,
    "Credits": credits,
    "Results": fight_tours.results,
    "RunResults": tally,
    "RushResults": fight_tours.rush_results,
    "Versus": fight_tours.versus,
    "PracticePlay": fight_tours.frame_data,
    "Takeover": fight_tours.takeover,
    "Editor": editor_tours.editor,
    "PackEditor": editor_tours.pack_editor,
    "EnemyForm": editor_tours.enemy_form,
    "PadSetup": pad_setup,
    "Listening": once,
    "Connecting": online_tours.connecting,
    "Trouble": troubles,
    "Play": play_tours.banners,
    "WavePlay": play_tours.opening,
    "RushPlay": fight_tours.rush_clock,
}
_BEFOREHAND = {"Help": [reach_the_disk], "Credits": [reach_the_disk]}


def _online(screen, reader):
    (browse if screen == "Play" else _GOING_ROUND.get(screen, browse))(reader)
    if screen in online_tours.RARER:
        online_tours.RARER[screen](reader)


def _further(screen, go_round=browse, steps=None):
    return Tour(screen, WAYS_TO[screen] if steps is None else steps, go_round)


def _and_then(tour, more):
    def go_round(reader):
        tour.go_round(reader)
        more(reader)

    return tour._replace(go_round=go_round)


TOURS = {
    **{
        name: Tour(name, [*_BEFOREHAND.get(name, ()), *steps], _GOING_ROUND.get(name, browse))
        for name, steps in WAYS_TO.items()
    },
    **{
        name + "-online" * (name in WAYS_TO): Tour(name, steps, partial(_online, name), True)
        for name, steps in ONLINE_WAYS_TO.items()
    },
    "Title-files": _further("Title", online_tours.file_troubles),
    **{
        name: _further(name.partition("-")[0], go_round or browse, steps)
        for name, (steps, go_round) in menu_tours.FURTHER.items()
    },
    "Loading": _further("Title", loading),
    "Editor-troubles": _further("Editor", editor_tours.troubles),
    "LevelList-yours": _further("LevelList", editor_tours.your_levels),
    "PerkSelect-all": _further("WavePlay", perks),
    "Title-notice": _further("Title", notice),
    "Title-inscriptions": _further("Title", inscriptions),
    "Title-goals": _further("Title", announcements),
    "HighScores-full": _further("HighScores", steps=[fills_the_tables, chooses("HIGH SCORES")]),
    "GoalBoard-unlocks": _further("GoalBoard", steps=[chooses("EXTRAS", "UNLOCKS")]),
    "Extras-veteran": _further("Extras", steps=[is_a_veteran, chooses("EXTRAS")]),
    "HeroSelect-veteran": _further("HeroSelect", steps=[is_a_veteran, *WAYS_TO["HeroSelect"]]),
    "Results-defeat": _further("Results", tally, ways.DEFEATED),
    "Options-refusals": _further("Options", options_tours.refusals),
    "Options-touch": _further("Options", options_tours.by_touch),
    "Welcome-touch": _further("Welcome", by_touch),
    "Help-touch": _further("Help", by_touch),
    "Help-pad": _further("Help", by_pad),
    "Play-touch": _further("Play", by_touch),
    "Play-party": _further("Play", fight_tours.newcomers),
    "Play-tips": _further("Play", play_tours.tips),
    "Play-bubbles": _further("Play", play_tours.bubbles),
    "Play-captions": _further("Play", play_tours.captions),
    "Play-hud": _further("Play", play_tours.hud),
    "Play-shouts": _further("Play", play_tours.shouts),
    "Play-classic": _further("Play", play_tours.opening, [play_tours.in_classic]),
}
TOURS |= {name: _and_then(TOURS[name], more) for name, more in menu_tours.AFTERWARDS.items()}
