"""Which menu follows which. Scenes know only their own job and what to call when it is done."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from scottfu.content.levels import Stage, own_stage
from scottfu.content.rules import load_rules
from scottfu.scenes.about import About
from scottfu.scenes.demo import Demo
from scottfu.scenes.dialogs import Dialog, Question
from scottfu.scenes.difficulty import DifficultySelect
from scottfu.scenes.editor.flow import CustomFlow
from scottfu.scenes.game_flow import GameFlow
from scottfu.scenes.help import Help
from scottfu.scenes.hero_select import HeroSelect
from scottfu.scenes.high_scores import HighScores
from scottfu.scenes.join import Join
from scottfu.scenes.options import Options
from scottfu.scenes.sitting import CAMPAIGN, Sitting
from scottfu.scenes.slots import SlotSelect, StageSelect
from scottfu.scenes.stack import Scene, Services
from scottfu.scenes.survival_flow import SurvivalFlow
from scottfu.scenes.title import Title
from scottfu.storage.saves import Save
from scottfu.storage.store import Store
from scottfu.ui.menu import Button


class Flow:
    def __init__(self, services: Services, quit_game: Callable[[], None], seed: int | None) -> None:
        self._services = services
        self._stack = services.stack
        self._quit = quit_game
        self.game = GameFlow(services, self.title, quit_game, seed)
        self.survival = SurvivalFlow(services, self.game)
        self.custom = CustomFlow(services, self.game)
        self._showings = count()

    def title(self) -> None:
        def opens(scene: Callable[[Services], Scene]) -> Callable[[], None]:
            return lambda: self._stack.push(scene(self._services))

        buttons = [
            Button("PLAY", lambda: title.open(self._modes())),
            Button("HIGH SCORES", opens(HighScores)),
            Button("OPTIONS", opens(Options)),
            Button("HELP", opens(Help)),
            Button("ABOUT", opens(About)),
            Button("QUIT", self._quit),
        ]
        self._services.controls.seat()
        title = Title(self._services, buttons, self._demo)
        self._stack.show(title)

    def play(self, stage: Stage) -> None:
        """Straight in, with no slot to save to."""
        self.game.play(Sitting.of(stage))

    def _modes(self) -> list[Button]:
        slots = self._services.data.saves
        for slot in slots:
            slot.reload()
        latest = Sitting.saved_in(max(slots, key=lambda slot: slot.value.saved_at))
        return [
            *([self._continue_button(latest)] if latest else []),
            Button("STORY", self._story, "Five stages, dusk to dawn, for one or two. Start here!"),
            Button("CLASSIC", self._classic, "The 2001 game: one street, one life, two moves."),
            Button("SURVIVAL", self.survival.choose, "Endless waves, with a perk after each."),
            Button("CUSTOM LEVELS", self.custom.browse, "Build your own levels, and play them."),
        ]

    def _continue_button(self, saved: Sitting) -> Button:
        note = f"{saved.whereabouts}   ·   {saved.company.tell('{heroes}')}"
        return Button("CONTINUE", partial(self._continue, saved), note)

    def _classic(self) -> None:
        self._services.controls.seat()
        self.game.begin(Sitting.of(own_stage("classic")))

    def _story(self) -> None:
        slots = self._services.data.saves
        if any(slot.value.bookmark for slot in slots):
            self._stack.push(SlotSelect(self._services, self._open_slot))
        else:
            self._new_game(slots[0])

    def _open_slot(self, slot: Store[Save]) -> None:
        saved = Sitting.saved_in(slot)
        if saved is None:
            # A save in a stage that this version lacks is still somebody's game.
            (self._ask_to_replace if slot.value.bookmark else self._new_game)(slot)
            return
        buttons = [
            self._continue_button(saved),
            Button("STAGES", partial(self._stages, saved, slot.value)),
            Button("NEW GAME", partial(self._ask_to_replace, slot)),
        ]
        detail = "Carry on from the last checkpoint, play a stage again, or start afresh."
        heading = saved.stage.level.name.upper()
        self._stack.push(Dialog(self._services, heading, detail, buttons), wipe=False)

    def _stages(self, saved: Sitting, save: Save) -> None:
        numbers = (
            n for n, name in enumerate(saved.stage.rules.tuning.levels, 1) if name in save.reached
        )
        stages = [saved.from_the_top(number).stage for number in numbers] or [saved.stage]

        def chosen(stage: Stage) -> None:
            self.game.play(replace(saved.from_the_top(stage.number), replay=True))

        self._stack.push(StageSelect(self._services, stages, chosen))

    def _ask_to_replace(self, slot: Store[Save]) -> None:
        detail = "The game saved in this slot will be lost. Its high scores are kept."
        replace_it = Button("REPLACE", partial(self._new_game, slot))
        self._stack.push(Question(self._services, "NEW GAME?", detail, replace_it), wipe=False)

    def _new_game(self, slot: Store[Save]) -> None:
        rules = load_rules(CAMPAIGN)

        def begin(heroes: Sequence[str], difficulty: str) -> None:
            self.game.begin(Sitting.of(own_stage(CAMPAIGN, 1, difficulty), *heroes, slot=slot))

        def chosen(heroes: Sequence[str]) -> None:
            self._stack.push(DifficultySelect(self._services, rules, partial(begin, heroes)))

        self._stack.push(HeroSelect(self._services, rules, chosen))

    def _continue(self, saved: Sitting) -> None:
        """A game that two were playing asks for the second again, who may decline."""
        self.game.play(saved)
        if sum(each.seated for each in saved.start.party) > 1:
            self._stack.push(Join(self._services, lambda: None), wipe=False)

    def _demo(self) -> None:
        self._stack.push(Demo(self._services, next(self._showings)))
