"""One player's choice of a hero and his variants, on the hero screen or in the midst of play."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from scottfu.data.fighters import FighterKind
from scottfu.data.progress import Loadout, free_colors
from scottfu.data.rules import Rules
from scottfu.data.unlocks import lock_on
from scottfu.input.actions import Action, Press
from scottfu.language import from_data
from scottfu.screens.party.variants import HERO, VARIANTS, Option, Variant
from scottfu.screens.stack import Services
from scottfu.view.fighters.costumes import Costume


class HeroChoice:
    """Up and down pick a row, and left and right change it. What is locked can be looked at."""

    def __init__(
        self,
        services: Services,
        rules: Rules,
        first: Loadout,
        others: Callable[["HeroChoice"], Sequence[Loadout]],
        barred: Mapping[str, str] | None = None,
    ) -> None:
        """`barred` gives the reason why a hero cannot be played just now."""
        self.rules = rules
        self.row = HERO
        self.ready = False
        self.age = 0
        """Ticks since anything changed."""
        self._services, self._others, self._barred = services, others, barred or {}
        self._wear(first.empty_handed())

    @property
    def kind(self) -> FighterKind:
        return self.rules.fighters[self.loadout.hero]

    @property
    def costume(self) -> Costume:
        return Costume.of(self.kind, self.loadout.colors)

    @property
    def rows(self) -> list[Variant]:
        return [each for each in VARIANTS if each is HERO or len(self._options(each)) > 1]

    @property
    def lock(self) -> str | None:
        """Why he cannot play as this, if he cannot."""
        return next(filter(None, (self.lock_on(self.chosen(row)) for row in self.rows)), None)

    def lock_on(self, option: Option) -> str | None:
        locked = lock_on(option.unlock, self._services.data.career.value.done)
        return from_data(locked) if locked else self._barred.get(str(option.value))

    def chosen(self, row: Variant) -> Option:
        options, value = self._options(row), getattr(self.loadout, row.field)
        return next((each for each in options if each.value == value), options[0])

    def handle(self, press: Press) -> None:
        if self.ready:
            return
        if Action.CONFIRM in press:
            self.confirm()
        elif Action.MENU_LEFT in press or Action.MENU_RIGHT in press:
            self.step(self.row, 1 if Action.MENU_RIGHT in press else -1)
        elif Action.MENU_UP in press or Action.MENU_DOWN in press:
            rows, way = self.rows, 1 if Action.MENU_DOWN in press else -1
            self.row = rows[(rows.index(self.row) + way) % len(rows) if self.row in rows else 0]
            self._services.audio.play("menu_move")

    def step(self, row: Variant, way: int) -> None:
        options = self._options(row)
        self.pick(row, options[(options.index(self.chosen(row)) + way) % len(options)])

    def pick(self, row: Variant, option: Option) -> None:
        """Another hero starts with his usual variants."""
        self.row = row
        if option.value != getattr(self.loadout, row.field):
            base = Loadout(self.loadout.hero) if row is HERO else self.loadout
            self._wear(replace(base, **{row.field: option.value}))
            self._services.audio.play("menu_move")

    def confirm(self) -> None:
        self.ready, self.age = self.lock is None, 0
        self._services.audio.play("menu_confirm" if self.ready else "menu_deny")

    def _wear(self, wanted: Loadout) -> None:
        worn = [each.colors for each in self._others(self) if each.hero == wanted.hero]
        colors = free_colors(self.rules.fighters[wanted.hero], wanted.colors, worn)
        self.loadout, self.age = replace(wanted, colors=colors, seated=True), 0

    def _options(self, row: Variant) -> list[Option]:
        return list(row.options(self.rules, self.loadout.hero, self._others(self)))
