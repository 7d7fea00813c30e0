"""The choice among the ways to play that are not a story."""

from collections.abc import Callable
from math import pi, sin

from scottfu.data.boss_rush import ladder, rush_rules
from scottfu.data.levels import own_stage
from scottfu.data.routes import in_order_of_play
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import INK, PAPER
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, _
from scottfu.screens.cards import GROUND, Card, CardRow, words_area, write_on_card
from scottfu.screens.menu_art import draw_postcard
from scottfu.screens.stack import Services
from scottfu.session.boards import best_splits, stages_reached, survival_table
from scottfu.session.modes import STORY
from scottfu.ui import styles
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import race_time, write

Step = Callable[[], None]

_CROWD = (("thug_glitch", 88), ("thug_spike", -92), ("thug_byte", 0))
_BOSSES = (("brute_force", 92), ("root", -98), ("dr_x", -8))
_TO_FIT = Transform(scale=0.8, mirrored=True)
_POSTCARD = (196, 110)
_PILE = ((-46, 88), (52, 128), (-14, 186))
"""Each postcard's middle, across from the card's middle and down from its top."""
_BOB, _BOB_TICKS = 4, 90


class Challenges(CardRow):
    """A card for each, with the player's best so far."""

    def __init__(
        self, services: Services, survival: Step, boss_rush: Step, stage_select: Step
    ) -> None:
        self._reached = stages_reached(services.data)
        cards = [
            Card(MenuButton(N_("SURVIVAL"), survival), self._draw_survival),
            Card(MenuButton(N_("BOSS RUSH"), boss_rush), self._draw_rush),
            Card(MenuButton(N_("STAGE SELECT"), stage_select), self._draw_stages),
        ]
        super().__init__(services, N_("CHALLENGES"), cards)

    def _draw_survival(self, canvas: Canvas, card: Rect, age: float) -> None:
        self.draw_figures(canvas, card, _CROWD, age)
        waves = survival_table(self.services.data).most_waves
        best = _("Most waves: {waves}", waves=waves) if waves else _("No record yet")
        _draw_words(canvas, card, _("Endless waves on one life, with a perk after each."), best)

    def _draw_rush(self, canvas: Canvas, card: Rect, age: float) -> None:
        for sheet, offset in _BOSSES:
            drawing = self.sheet_cache.clip(sheet, "stand").looped(age + offset)
            ground = (card.centerx + offset, card.top + GROUND)
            canvas.draw(drawing.image, ground, drawing.origin, _TO_FIT)
        runs = (best_splits(self.services.data, each) for each in rush_rules().difficulties)
        splits = min(runs, key=lambda run: (-len(run), run[-1:]))
        if len(splits) == len(ladder()):
            best = _("Fastest: {time}", time=race_time(splits[-1]))
        else:
            best = _("Most bosses: {bosses}", bosses=len(splits)) if splits else _("No record yet")
        _draw_words(canvas, card, _("Every boss on one health bar, against the clock."), best)

    def _draw_stages(self, canvas: Canvas, card: Rect, age: float) -> None:
        order = in_order_of_play(own_stage(STORY).rules.tuning)
        for turn, (stage, (across, down)) in enumerate(zip(order[2::-1], _PILE, strict=True)):
            bob = round(_BOB * sin(2 * pi * (age / _BOB_TICKS + turn / len(_PILE))))
            frame = Rect.at((card.centerx + across, card.top + down + bob), _POSTCARD, "center")
            canvas.rect(INK, frame.inflate(20, 20), radius=6)
            canvas.rect(PAPER, frame.inflate(15, 15), radius=4)
            draw_postcard(canvas, f"stage_{stage}", frame)
        blurb = _("Any stage that you have reached, for a better grade.")
        _draw_words(canvas, card, blurb, _("Stages open: {stages}", stages=len(self._reached)))


def _draw_words(canvas: Canvas, card: Rect, blurb: str, best: str) -> None:
    text = words_area(card)
    write_on_card(canvas, blurb, card, foot=40)
    write(canvas, best, styles.FIGURE, (text.centerx, card.bottom - 36), "center", width=text.width)
