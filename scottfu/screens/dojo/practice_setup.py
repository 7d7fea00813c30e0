"""The settings of free practice."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from scottfu.data.dojo import load_dojo
from scottfu.data.progress import Loadout
from scottfu.data.rules import Rules, load_rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, NP_, _, from_data, from_id, joined, later, percent
from scottfu.screens.dialogs import Overlay
from scottfu.screens.menus.difficulty import locked_difficulties
from scottfu.screens.stack import Services
from scottfu.session.dojo.sparring import PLACES, Sparring, loadouts
from scottfu.session.modes import STORY
from scottfu.storage.player_data import PlayerData
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.rows import Choice, RowList, Switch
from scottfu.ui.text import write

_PANEL = Rect(230, 84, 820, 576)
_ROWS = Rect(262, 98, 756, 516)
_SPEEDS = (100, 50, 25)
_ON_OR_OFF: dict[object, str] = {False: N_("Off"), True: N_("On")}


class PracticeSetup(Overlay):
    """A page of rows over the paused bout. `done` is given what they say when it is left."""

    hints = (
        Hint(Action.MENU_LEFT, ""),
        Hint(Action.MENU_RIGHT, N_("Change")),
        Hint(Action.BACK, N_("Done")),
    )

    def __init__(
        self, services: Services, sparring: Sparring, done: Callable[[Sparring], None]
    ) -> None:
        super().__init__(services)
        self.sparring, self._done = sparring, done
        self.menu = self.make_menu((), _ROWS)
        self.list = RowList(self._rows(services.data), _ROWS, self.audio)

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.audio.play("menu_back")
            self._done(self.sparring)
        else:
            self.list.handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        write(canvas, _("SET-UP"), styles.HEADLINE, (WIDTH / 2, 44), "center")
        plates.draw_plate(canvas, _PANEL, plates.GLASS)
        self.list.draw(canvas, active=True)
        self.list.draw_note(canvas, _PANEL.bottom - 28)

    # Translators: A setting of free practice, one of its values, or the note under it. Boxes are
    # hitboxes, inputs are the buttons pressed, and the meter is the super move's.
    def _rows(self, data: PlayerData) -> list[Choice]:
        rules = load_rules(STORY)
        heroes, locked = loadouts(data.career.value.done), locked_difficulties(data)
        alone = rules.fighters[self.sparring.kind].role.leads
        many = (
            {self.sparring.many: "1"} if alone else {n + 1: str(n + 1) for n in range(len(PLACES))}
        )
        weapons = {None: NP_("weapon", "None")} | {
            each: from_data(rules.things.weapons[each].title) for each in load_dojo().weapons
        }
        hero = Choice(
            N_("Hero"),
            N_("Any second special that you have opened is here too."),
            {place: _title_of(rules, each) for place, each in enumerate(heroes)},
            lambda: heroes.index(self.sparring.hero),
            lambda place: self._change(hero=heroes[int(str(place))]),
        )
        return [
            hero,
            self._row(N_("How many"), N_("A boss or rival comes by himself."), "many", many),
            self._row(
                N_("Opponents"),
                N_("One who stands never attacks."),
                "fights",
                {False: NP_("opponents", "Stand"), True: NP_("opponents", "Fight")},
            ),
            self._row(
                N_("Difficulty"),
                N_("Their wind-ups and health, and how many attack at once."),
                "difficulty",
                {each: from_id(each) for each in rules.difficulties if each not in locked},
            ),
            self._row(
                N_("Their health"),
                N_("A boss reaches his later phases only if it runs out."),
                "endless",
                {True: NP_("health", "Endless"), False: NP_("health", "Runs out")},
            ),
            self._row(
                N_("Your health"),
                N_("If it runs out, the bout starts again."),
                "heals",
                {True: NP_("health", "Endless"), False: NP_("health", "Runs out")},
            ),
            self._row(
                N_("Meter"),
                N_("While it is full, down and then up is the super."),
                "meter",
                {False: NP_("meter", "Earned"), True: N_("Always full")},
            ),
            self._row(N_("Weapon"), N_("It lies behind you."), "weapon", weapons),
            self._row(
                N_("Speed"),
                N_("Slow it down to learn a combo's timing."),
                "speed",
                {e: later(partial(percent, e)) for e in _SPEEDS},
            ),
            self._switch(
                N_("Boxes"),
                N_("A hairline box cannot be hit. A very thick one is hitting."),
                "boxes",
            ),
            self._switch(N_("Inputs"), N_("Each with the frames until the next."), "inputs"),
            self._switch(
                N_("Frame data"),
                N_("Advantage is how much sooner you can act after a blow."),
                "frames",
            ),
        ]

    def _row(
        self, label: str, note: str, key: str, names: Mapping[Any, str], sort: type[Choice] = Choice
    ) -> Choice:
        return sort(
            label,
            note,
            dict(names),
            lambda: getattr(self.sparring, key),
            lambda value: self._change(**{key: value}),
        )

    def _switch(self, label: str, note: str, key: str) -> Choice:
        return self._row(label, note, key, _ON_OR_OFF, Switch)

    def _change(self, **changes: Any) -> None:
        self.sparring = self.sparring._replace(**changes)
        self.audio.play("menu_move")


def _title_of(rules: Rules, hero: Loadout) -> str:
    kind = rules.fighters[hero.hero]
    name = from_data(kind.looks[0].name)
    return (
        joined(": ", name, from_data(kind.specials[hero.special].title)) if hero.special else name
    )
