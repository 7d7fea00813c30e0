"""The way to every screen that needs no room: steps from the title, each given a `Driver`."""

from msgspec.structs import replace

from scottfu.data.level_format import Prop
from scottfu.data.media.comics import load_comics
from scottfu.data.packs.opening import load_pack
from scottfu.editor.ui.packs.screen import PackEditor
from scottfu.editor.ui.screen import Editor
from scottfu.language import N_
from scottfu.screens.dialogs import Message
from scottfu.screens.menus.title import IDLE_TICKS
from scottfu.screens.options.pad_offer import PadOffer
from scottfu.screens.options.welcome import Welcome
from scottfu.screens.packs.the_end import TheEnd
from scottfu.screens.play.credits import Credits
from scottfu.screens.play.ending_card import EndingCard
from scottfu.screens.roster import Roster
from scottfu.sim.level import progression
from scottfu.sim.snapshot import Outcome
from scottfu.view.fighters.costumes import Costume
from tests import editor_driver
from tests.arena import START, STORY, stage_of
from tests.fights import after_a_fight, punch_until
from tests.packs.making import as_zip, full_files
from tests.screens.test_dojo_screens import in_trial, perform
from tests.screens.test_extras import is_a_veteran
from tests.screens.test_options import open_row
from tests.screens.test_transfer import drop
from tests.storage.test_transfer import SAMPLE
from tests.virtual_pad import FLIGHT_STICK, VirtualPad

ONLY_BASES = {
    "TallyScreen",
    "Overlay",
    "Book",
    "CardRow",
    "Mat",
    "GridScreen",
    "TextEntry",
    "ClosingCard",
}


def in_story(game):
    game.choose("PLAY", "STORY", "SCOTT", "NORMAL")
    game.press("escape")
    game.get_ready()


def at_a_cabinet(game):
    game.app.flow.game.play_level(stage_of(Prop("arcade_cabinet", START), mode="story"))
    game.wait()
    game.get_ready()


def paused(game):
    in_story(game)
    game.press("escape")


def with_a_save(game):
    paused(game)
    game.choose("SAVE AND QUIT", "PLAY", "STORY")


def in_survival(game):
    game.choose("PLAY", "CHALLENGES", "SURVIVAL", "FREE RUN", "ADA")
    game.get_ready()


def in_a_rush(game):
    game.choose("PLAY", "CHALLENGES", "BOSS RUSH", "ADA", "NORMAL")
    game.wait_for("RushPlay")
    game.get_ready()


def editing(game):
    game.choose("PLAY", "CUSTOM LEVELS")
    game.press("return")
    game.scene.bench.change(replace(game.scene.bench.level, name="Arena"))
    editor_driver.add_a_thug(game)


def at_the_shelf(game):
    game.choose("PLAY", "CUSTOM LEVELS")
    game.press("down", "return")
    drop(game, as_zip(game.services.data.folder.with_name("night.zip"), full_files()))


def edits_a_pack(game):
    """On a page with no picture that is made behind the screen."""
    game.choose("EDIT A COPY")
    editor_driver.press(game, "ENDINGS", "DELETE")


def closes_a_pack(game):
    pack = load_pack(game.services.data.packs.installed()["night-out"])
    heroes = [Costume.of(pack.stage().rules.fighters["ada"])]
    game.app.stack.show(
        TheEnd(game.services, pack.stage(), "Early Night", heroes, game.app.flow.title)
    )


def ends(outcome, screen):
    def end(game):
        game.wait(5)
        game.world.score.find_points, game.world.outcome = 5000, outcome
        game.wait_for(screen)

    return end


def reaches_a_checkpoint(game):
    progression.start_at(game.world, 1)


def chooses(*labels):
    return lambda game: game.choose(*labels)


def presses(*keys):
    return lambda game: game.press(*keys)


def pushes(scene, *arguments):
    return lambda game: game.app.stack.push(scene(game.services, *arguments))


def rebinds(game):
    open_row(game, "KEYBOARD", "Punch")
    game.press("return")


def lists_exports(game):
    open_row(game, "YOUR DATA", "Export")
    game.press("return", "return", "down", "return")


def uses_a_new_pad(game):
    VirtualPad(game, "Retro Pad", FLIGHT_STICK).press(0)


def rolls_credits(game):
    game.app.stack.show(Credits(game.services, STORY, game.app.flow.title))


def shows_an_ending(game):
    card = EndingCard(
        game.services, load_comics().endings[1], Roster("ada", "scott"), game.app.flow.title
    )
    game.app.stack.show(card)


def wins_in_practice(game):
    punch_until(game, lambda: game.screen == "Comparison")


def passes_a_trial(game):
    perform(game, "trial/scott/1")
    game.wait_for("Passed")


IN_PRACTICE = [chooses("PLAY", "DOJO"), presses("left", "return"), presses("return")]
DEFEATED = [in_story, ends(Outcome.DEFEAT, "Results")]
STOPPED = [*DEFEATED, presses("return", "return"), chooses("STOP HERE")]
WAYS_TO = {
    "Title": [],
    Welcome.__name__: [lambda game: game.app.title_flow.welcome()],
    "Demo": [lambda game: game.wait_for("Demo", IDLE_TICKS + 1)],
    "HighScores": [chooses("HIGH SCORES")],
    "Help": [chooses("HELP")],
    "Extras": [chooses("EXTRAS")],
    "About": [chooses("EXTRAS", "ABOUT")],
    "GoalBoard": [is_a_veteran, chooses("EXTRAS", "ACHIEVEMENTS")],
    "RuleSwitches": [is_a_veteran, chooses("EXTRAS", "RULE CHANGES")],
    "GallerySelect": [is_a_veteran, chooses("EXTRAS", "GALLERY")],
    "CastGallery": [is_a_veteran, chooses("EXTRAS", "GALLERY", "THE CAST")],
    "ComicShelf": [is_a_veteran, chooses("EXTRAS", "GALLERY", "THE COMICS")],
    "Jukebox": [is_a_veteran, chooses("EXTRAS", "JUKEBOX")],
    "Options": [chooses("OPTIONS")],
    "Listening": [rebinds],
    "FileList": [lists_exports],
    "ImportOffer": [lambda game: drop(game, SAMPLE)],
    PadOffer.__name__: [uses_a_new_pad],
    "PadSetup": [uses_a_new_pad, chooses("SET UP")],
    "Message": [pushes(Message, N_("NOT SAVED"), N_("No space left on device"))],
    "HeroSelect": [chooses("PLAY", "STORY")],
    "DifficultySelect": [chooses("PLAY", "STORY", "ADA")],
    "Story": [chooses("PLAY", "STORY", "ADA", "HARD")],
    "Play": [in_story],
    "Cabinet": [at_a_cabinet, presses("lshift")],
    "ReplayViewer": [after_a_fight, presses("backspace")],
    "Takeover": [after_a_fight, presses("backspace", "t")],
    "Comparison": [after_a_fight, presses("backspace", "t"), wins_in_practice],
    "Pause": [paused],
    "Question": [paused, chooses("RESTART")],
    "Join": [paused, chooses("ADD PLAYER 2")],
    "Players": [paused, chooses("ADD PLAYER 2"), presses("return", "escape"), chooses("PLAYERS")],
    "SlotSelect": [with_a_save],
    "Dialog": [with_a_save, presses("return")],
    "Challenges": [chooses("PLAY", "CHALLENGES")],
    "StageSelect": [chooses("PLAY", "CHALLENGES", "STAGE SELECT")],
    "Results": [in_story, ends(Outcome.VICTORY, "Results")],
    "Journey": [in_story, ends(Outcome.VICTORY, "Results"), presses("return", "return", "escape")],
    "EndingCard": [shows_an_ending],
    "ContinueOffer": [in_story, reaches_a_checkpoint, DEFEATED[1], presses("return", "return")],
    "NameEntry": STOPPED,
    "TopTenAfterGame": [*STOPPED, presses("escape")],
    "Credits": [rolls_credits],
    "RunSelect": [chooses("PLAY", "CHALLENGES", "SURVIVAL")],
    "WavePlay": [in_survival],
    "PerkSelect": [in_survival, ends(Outcome.VICTORY, "PerkSelect")],
    "RunResults": [in_survival, ends(Outcome.DEFEAT, "RunResults")],
    "Hall": [chooses("PLAY", "DOJO")],
    "DrillPlay": [in_trial],
    "Passed": [in_trial, passes_a_trial],
    "OpponentSelect": IN_PRACTICE[:-1],
    "PracticePlay": IN_PRACTICE,
    "PracticeSetup": [*IN_PRACTICE, presses("escape"), chooses("SET-UP")],
    "RushPlay": [in_a_rush],
    "Versus": [in_a_rush, ends(Outcome.VICTORY, "Versus")],
    "RushResults": [in_a_rush, ends(Outcome.DEFEAT, "RushResults")],
    "LevelList": [chooses("PLAY", "CUSTOM LEVELS")],
    "PackShelf": [at_the_shelf],
    "PackStory": [at_the_shelf, chooses("PLAY", "ADA", "HARD")],
    "TheEnd": [at_the_shelf, closes_a_pack],
    Editor.__name__: [editing],
    PackEditor.__name__: [at_the_shelf, edits_a_pack],
    "Naming": [editing, lambda game: editor_driver.press(game, "LEVEL", "Click to change it.")],
    "Leaving": [editing, lambda game: editor_driver.press(game, "← BACK")],
    "Rehearsal": [editing, presses("return")],
    "EnemyForm": [editing, lambda game: editor_driver.press(game, "CUSTOMISE…")],
}
