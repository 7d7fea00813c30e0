"""Survival mode's screens: choosing a run, choosing a perk, and the results."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from scottfu.data.survival import load_perks
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, INK, ORANGE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, Rect
from scottfu.input.actions import Action, Input, Point, asks
from scottfu.screens.cards import Card, CardRow, words_area, write_on_card
from scottfu.screens.play.results import Results, ScoreLine, earnings
from scottfu.screens.stack import Services
from scottfu.session.boards import survival_table
from scottfu.session.survival_run import Run
from scottfu.session.survival_waves import has_boss
from scottfu.sim.world import World
from scottfu.storage.scores import Table
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import width_of, write
from scottfu.view.hud.perks import draw_perks

INPUT_DELAY_TICKS = 24
"""How long input is ignored at first, in case the player is still mashing a button."""

_FREE_RUN_CROWD = (("thug_glitch", 88), ("thug_spike", -92), ("thug_byte", 0))
_DAY = Style(112, INK, ink=0)
_WAVES = Style(60, CREAM, ink=6, fade_to=ORANGE)
_STRIP = Rect(24, 620, 830, 92)
_PERKS_LEFT = 330


class RunSelect(CardRow):
    """The choice between a free run and the daily run."""

    def __init__(
        self, services: Services, today: date, chosen: Callable[[date | None], None]
    ) -> None:
        self._today = today
        self._all_time, self._todays = (survival_table(services.data, d) for d in (None, today))
        cards = [
            Card(MenuButton("FREE RUN", partial(chosen, None)), self._draw_free_run),
            Card(MenuButton("DAILY RUN", partial(chosen, today)), self._draw_daily_run),
        ]
        super().__init__(services, "SURVIVAL", cards)

    def _draw_free_run(self, canvas: Canvas, card: Rect, age: float) -> None:
        self.draw_figures(canvas, card, _FREE_RUN_CROWD, age)
        _draw_blurb(
            canvas, card, "One life, endless waves, and new ones every time.", self._all_time
        )

    def _draw_daily_run(self, canvas: Canvas, card: Rect, age: float) -> None:
        page = Rect(card.centerx - 105, card.top + 50, 200, 196)
        month = Rect(page.left + 6, page.top - 6, page.width + 2, 58)
        plates.draw_plate(canvas, page, plates.CAPTION)
        plates.draw_plate(canvas, month, plates.HOT)
        write(canvas, f"{self._today:%b %Y}".upper(), styles.LABEL, month.center, "center")
        write(canvas, str(self._today.day), _DAY, (page.centerx, page.centery + 24), "center")
        _draw_blurb(canvas, card, "The same waves for everyone, until midnight.", self._todays)


def _draw_blurb(canvas: Canvas, card: Rect, blurb: str, table: Table) -> None:
    text = words_area(card)
    write_on_card(canvas, blurb, card, foot=40)
    best = f"Best: {table.entries[0].score:,}" if table.entries else "No score yet"
    write(canvas, best, styles.FIGURE, (text.centerx, card.bottom - 36), "center", width=text.width)


class PerkSelect(CardRow):
    """The choice of a perk between two waves."""

    hints = (Hint(Action.CONFIRM, "Take"), Hint(Action.BACK, "End run"))

    def __init__(
        self,
        services: Services,
        run: Run,
        world: World,
        chosen: Callable[[str], None],
        back: Callable[[], None],
    ) -> None:
        """`world` is the wave just won."""
        self._run, self._back = run, back
        self._icons = services.sheet_cache.sheet("perks")
        health = "   ".join(
            f"♥ {run.start.party[hero.id].health}/{hero.kind.health}" for hero in world.heroes
        )
        coming = "a boss" if has_boss(run.wave) else f"wave {run.wave}"
        self.subheading = f"{health}   ·   Next: {coming}"
        cards = [
            Card(
                MenuButton(load_perks()[name].title.upper(), partial(chosen, name)),
                partial(self._draw_perk, name),
            )
            for name in run.offer()
        ]
        super().__init__(services, "PICK A PERK", cards, len(cards) // 2)

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self._back()
        elif self.age >= INPUT_DELAY_TICKS or isinstance(event, Point):
            super().handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        draw_perks(canvas, self._icons, self._run.perks, (32, HEIGHT - 40))

    def _draw_perk(self, name: str, canvas: Canvas, card: Rect, age: float) -> None:
        lift = 10 * ease_out(age / 10)
        self._icons[name].still.draw(canvas, card.centerx, card.top + 150 - lift)
        write_on_card(canvas, load_perks()[name].text, card)


class RunResults(Results):
    """The results screen at the end of a Survival run."""

    def __init__(
        self, services: Services, run: Run, world: World, done: Callable[[], None]
    ) -> None:
        super().__init__(
            services, world, done, whole_game=True, lines=_itemise(run, world), start=run.start
        )
        self.picture.foot_is_taken = True
        self.run = run
        self._icons = self.sheet_cache.sheet("perks")

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        perks, waves = self.run.perks, self.run.survived
        strip = _STRIP
        strip = strip.with_width(strip.width if perks else _PERKS_LEFT)
        strip = strip.move(0, round(strip.height * (1 - ease_out((self.age + blend) / 20))))
        plates.draw_plate(canvas, strip, plates.GLASS)
        count = (strip.left + 130, strip.centery)
        write(canvas, str(waves), _WAVES, count, "midright")
        for word, down in (("WAVE" if waves == 1 else "WAVES", -16), ("SURVIVED", 16)):
            write(canvas, word, styles.LABEL, (count[0] + 12, count[1] + down))
        left, width = strip.left + _PERKS_LEFT, strip.width - _PERKS_LEFT - 30
        draw_perks(canvas, self._icons, perks, (left, strip.top + 32), width)
        write(canvas, _perk_list(perks, width), styles.NOTE, (left, strip.bottom - 22))


def _perk_list(perks: Sequence[str], width: int) -> str:
    """The titles of the perks, or as many as fit in the width."""
    titles = [load_perks()[name].title for name in dict.fromkeys(perks)]
    for shown in range(len(titles), 0, -1):
        rest = len(titles) - shown
        text = ", ".join(titles[:shown]) + (f" and {rest} more" if rest else "")
        if width_of(text, styles.NOTE) <= width:
            return text
    return ""


def _itemise(run: Run, world: World) -> list[ScoreLine]:
    return [
        ScoreLine("Wave bonuses", str(run.survived), world.score.carried),
        *earnings(world),
    ]
