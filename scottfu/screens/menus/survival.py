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
from scottfu.language import N_, _, from_data, joined, month_and_year, ngettext, shown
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
from scottfu.ui.text import shared_size, width_of, write
from scottfu.ui.text_size import at_size, text_is_larger
from scottfu.view.hud.perks import draw_perks

INPUT_DELAY_TICKS = 24
"""How long input is ignored at first, in case the player is still mashing a button."""

_FREE_RUN_CROWD = (("thug_glitch", 88), ("thug_spike", -92), ("thug_byte", 0))
_BLURBS = {False: styles.BODY, True: styles.BODY._replace(size=22)}
"""By whether text is larger, when the words must not rise over the date."""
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
            # Translators: in Survival, a run with new waves each time. It is not about money.
            Card(MenuButton(N_("FREE RUN"), partial(chosen, None)), self._draw_free_run),
            Card(MenuButton(N_("DAILY RUN"), partial(chosen, today)), self._draw_daily_run),
        ]
        super().__init__(services, N_("SURVIVAL"), cards)

    def _draw_free_run(self, canvas: Canvas, card: Rect, age: float) -> None:
        self.draw_figures(canvas, card, _FREE_RUN_CROWD, age)
        _draw_blurb(
            canvas, card, _("One life, endless waves, and new ones every time."), self._all_time
        )

    def _draw_daily_run(self, canvas: Canvas, card: Rect, age: float) -> None:
        page = Rect(card.centerx - 105, card.top + (18 if text_is_larger() else 50), 200, 196)
        month = Rect(page.left + 6, page.top - 6, page.width + 2, 58)
        plates.draw_plate(canvas, page, plates.CAPTION)
        plates.draw_plate(canvas, month, plates.HOT)
        words = month_and_year(self._today).upper()
        write(canvas, words, styles.LABEL, month.center, "center", width=month.width - 24)
        write(canvas, str(self._today.day), _DAY, (page.centerx, page.centery + 24), "center")
        _draw_blurb(canvas, card, _("The same waves for everyone, until midnight."), self._todays)


def _draw_blurb(canvas: Canvas, card: Rect, blurb: str, table: Table) -> None:
    text = words_area(card)
    write_on_card(canvas, blurb, card, _BLURBS[text_is_larger()], foot=40)
    best = _("Best: {score}", score=table.entries[0].score) if table.entries else _("No record yet")
    write(canvas, best, styles.FIGURE, (text.centerx, card.bottom - 36), "center", width=text.width)


class PerkSelect(CardRow):
    """The choice of a perk between two waves."""

    # Translators: take the perk that is selected; give up the run.
    hints = (Hint(Action.CONFIRM, N_("Take")), Hint(Action.BACK, N_("End run")))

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
        coming = (
            N_("Next: a boss") if has_boss(run.wave) else N_("Next: wave {wave}", wave=run.wave)
        )
        self.subheading = joined("   ·   ", health, coming)
        cards = [
            Card(
                MenuButton(from_data(load_perks()[name].title).upper(), partial(chosen, name)),
                partial(self._draw_perk, name),
            )
            for name in run.offer()
        ]
        super().__init__(services, N_("PICK A PERK"), cards, len(cards) // 2)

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
        write_on_card(canvas, from_data(load_perks()[name].text), card)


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
        # Translators: beside the number, on two short lines.
        label = ngettext("WAVE\nSURVIVED", "WAVES\nSURVIVED", waves).splitlines()
        room = _PERKS_LEFT - 160
        style = at_size(styles.LABEL, shared_size(label, styles.LABEL, room))
        for row, word in enumerate(label):
            y = count[1] + 32 * row - 16 * (len(label) - 1)
            write(canvas, word, style, (count[0] + 12, y), width=room)
        left, width = strip.left + _PERKS_LEFT, strip.width - _PERKS_LEFT - 30
        draw_perks(canvas, self._icons, perks, (left, strip.top + 32), width)
        write(canvas, _perk_list(perks, width), styles.NOTE, (left, strip.bottom - 22))


def _perk_list(perks: Sequence[str], width: int) -> str:
    """The titles of the perks, or as many as fit in the width."""
    titles = [shown(from_data(load_perks()[name].title)) for name in dict.fromkeys(perks)]
    for named in range(len(titles), 0, -1):
        text = ", ".join(titles[:named])
        if rest := len(titles) - named:
            # Translators: {perks} is a list of names, and {count} is how many it leaves out.
            text = ngettext(
                "{perks} and {count} more", "{perks} and {count} more", rest, perks=text
            )
        if width_of(text, styles.NOTE) <= width:
            return text
    return ""


def _itemise(run: Run, world: World) -> list[ScoreLine]:
    return [
        ScoreLine(N_("Wave bonuses"), str(run.survived), world.score.carried),
        *earnings(world),
    ]
