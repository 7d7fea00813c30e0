"""The screen flow of the menus. A scene knows only its own job, and what to call when done."""

from functools import partial
from itertools import count, islice
from pathlib import Path

from scottfu.app.challenge_flow import ChallengeFlow
from scottfu.app.custom_flow import CustomFlow
from scottfu.app.dojo_flow import DojoFlow
from scottfu.app.extras_flow import ExtrasFlow
from scottfu.app.game_flow import GameFlow, Step
from scottfu.app.pack_flow import PackFlow
from scottfu.app.survival_flow import SurvivalFlow
from scottfu.data.catalog import Content
from scottfu.data.downloads import Wanted, albums, downloads
from scottfu.data.levels import Stage, own_stage
from scottfu.data.packs.opening import holds_a_pack, is_pack
from scottfu.data.progress import Cast
from scottfu.data.rules import load_rules
from scottfu.language import N_, joined
from scottfu.screens.dialogs import Dialog, Question
from scottfu.screens.help.help import Help
from scottfu.screens.menus.demo import start_demo
from scottfu.screens.menus.slots import SlotSelect
from scottfu.screens.options.options import Options
from scottfu.screens.options.transfer import offer_import
from scottfu.screens.roster import Roster
from scottfu.screens.scores.high_scores import HighScores
from scottfu.screens.stack import Services
from scottfu.session.earlier_games import credit_earlier_games
from scottfu.session.modes import STORY, Campaign, Mode
from scottfu.storage.saves import Save, SlotClaim
from scottfu.storage.store import Store
from scottfu.storage.transfer import archive
from scottfu.ui.menu import MenuButton
from scottfu.view.sheet_checks import STAGE_SHEETS

_FOR_ANY_GAME = (Wanted(Content.PICTURE, "backdrop"), Wanted(Content.SOUNDS), *albums(STAGE_SHEETS))


class Flow:
    """Opens the menus under the title, and hands over to the flow of each mode."""

    def __init__(
        self, services: Services, show_title: Step, quit_game: Step, seed: int | None
    ) -> None:
        self._services = services
        self._stack = services.stack
        self._show_title = show_title
        self.game = GameFlow(services, self.title, quit_game, seed)
        self.survival = SurvivalFlow(services, self.game)
        self.challenges = ChallengeFlow(services, self.game, self.title, self.survival)
        self.dojo = DojoFlow(services, self.game)
        self.packs = PackFlow(services, self.game)
        self.custom = CustomFlow(services, self.game, self.packs)
        self.extras = ExtrasFlow(services)
        self._showings = count()
        credit_earlier_games(services.data)
        downloads().fetch_ahead(_FOR_ANY_GAME)
        services.sheet_cache.load_ahead(STAGE_SHEETS)

    def title(self) -> None:
        self.game.leave()
        self._show_title()
        self._services.sheet_cache.load_ahead(STAGE_SHEETS)

    def high_scores(self) -> None:
        self._stack.push(HighScores(self._services))

    def options(self) -> None:
        self._stack.push(Options(self._services))

    def help(self) -> None:
        self._stack.push(Help(self._services))

    def take_in(self, file: Path) -> None:
        """A file has been dropped on the window, or chosen in the system's picker."""
        is_zip = file.suffix.lower() == archive.ENDING
        is_a_pack = holds_a_pack(file) if is_zip and not file.is_dir() else is_pack(file)
        in_a_game = any(each.playing for each in self._stack.scenes)
        if self._stack.companion and (in_a_game or (is_zip and not is_a_pack)):
            self._services.data.notices.append(N_("To open a file, leave the room first."))
        elif is_a_pack:
            self.packs.take_in(file)
        elif not is_zip:
            if not self.packs.making.takes_in(file):
                self.custom.take_in(file)
        elif self._stack.top.playing:
            self._services.data.notices.append(N_("To import your data, drop it on a menu."))
        else:
            offer_import(self._services, file)

    def demo(self) -> None:
        start_demo(self._services, next(self._showings))

    def play(self, stage: Stage) -> None:
        self.game.play_level(stage)

    def modes(self) -> list[MenuButton]:
        slots = self._services.data.saves
        slots.reload()
        offers = filter(None, map(self._continue_button, slots.latest_first()))
        return [
            *islice(offers, 1),
            MenuButton(
                # Translators: the story lasts one night, and is for one to four players.
                N_("STORY"),
                self._story,
                N_("Dusk to dawn, by many roads, for one to four. Start here!"),
            ),
            MenuButton(
                N_("CLASSIC"), self._classic, N_("The 2001 game: one street, one life, two moves.")
            ),
            MenuButton(
                N_("CHALLENGES"),
                self.challenges.choose,
                N_("Survival, boss rush and stage select."),
            ),
            *self._online_buttons(),
            MenuButton(N_("DOJO"), self.dojo.enter, N_("Lessons, combo trials and free practice.")),
            MenuButton(
                N_("CUSTOM LEVELS"),
                self.custom.browse,
                N_("Build and play your own levels and packs."),
            ),
        ]

    def _online_buttons(self) -> list[MenuButton]:
        services, network = self._services, self._services.network
        if network is None or not services.data.settings.value.online.enabled:
            return []

        def choose() -> None:
            # Imported here, since nothing of the network is before the player asks for it.
            from scottfu.app.online.online_flow import OnlineFlow

            OnlineFlow(services, network, self.game, self.title).choose()

        return [
            MenuButton(
                N_("ONLINE"), choose, N_("Story, Survival and boss rush, with faraway friends.")
            )
        ]

    def _continue_button(self, slot: Store[Save]) -> MenuButton | None:
        saved = Campaign.saved(slot.value, 0)
        if saved is None:
            return None
        heroes = Roster.of(saved.stage.rules, saved.start).players
        note = joined("   ·   ", saved.caption, heroes)
        return MenuButton(N_("CONTINUE"), partial(self._continue, slot), note)

    def _classic(self) -> None:
        self._services.controls.seat()
        self.game.begin(Mode.of(own_stage("classic"), self.game.new_seed()))

    def _story(self) -> None:
        slots = self._services.data.saves
        slots.reload()
        if any(slot.value.progress for slot in slots):
            self._stack.push(SlotSelect(self._services, self._open_slot))
        else:
            self._new_game(slots.claim(slots[0], anew=True))

    def _open_slot(self, slot: Store[Save]) -> None:
        slot.reload()
        # Claimed now, so that only the game that the player is shown can be replaced.
        claim = self._services.data.saves.claim(slot, anew=True)
        saved, carry_on = Campaign.saved(slot.value, 0), self._continue_button(slot)
        if saved is None or carry_on is None:
            # A save in a stage that this version lacks is still somebody's game.
            (self._ask_to_replace if slot.value.progress else self._new_game)(claim)
            return
        buttons = [carry_on, MenuButton(N_("NEW GAME"), partial(self._ask_to_replace, claim))]
        detail = N_("Carry on from the last checkpoint, or start again.")
        heading = saved.stage.words(saved.stage.level.name).upper()
        self._stack.push(Dialog(self._services, heading, detail, buttons), wipe=False)

    def _ask_to_replace(self, slot: SlotClaim) -> None:
        detail = N_("The game saved in this slot will be lost. Its high scores are kept.")
        replace_it = MenuButton(N_("REPLACE"), partial(self._new_game, slot))
        self._stack.push(Question(self._services, N_("NEW GAME?"), detail, replace_it), wipe=False)

    def _new_game(self, slot: SlotClaim) -> None:
        def begin(heroes: Cast, difficulty: str) -> None:
            stage = own_stage(STORY, 1, difficulty)
            self.game.begin(Campaign.of(stage, self.game.new_seed(), heroes), slot)

        self.game.choose_cast(load_rules(STORY), begin)

    def _continue(self, slot: Store[Save]) -> None:
        # Another copy may have played on since the menu opened.
        slot.reload()
        saved = Campaign.saved(slot.value, self.game.new_seed())
        if saved is None:
            self.title()
        else:
            self.game.resume(saved, self._services.data.saves.claim(slot))
