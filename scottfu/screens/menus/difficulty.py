"""The difficulty selection screen."""

from collections.abc import Callable
from functools import partial

from scottfu.data.rules import Rules, load_rules
from scottfu.data.unlocks import difficulty_unlock, lock_on
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import IN_SHADOW
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, _, from_data, from_id
from scottfu.screens.cards import GROUND, Card, CardRow, FigureGroup, words_area, write_on_card
from scottfu.screens.stack import Services
from scottfu.session.modes import STORY
from scottfu.storage.player_data import PlayerData
from scottfu.ui import styles
from scottfu.ui.indicators import draw_padlock
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import write

_LINE_UPS = (
    (("thug_glitch", 0),),
    (("thug_spike", 54), ("thug_glitch", -48)),
    (("thug_glitch", 72), ("thug_spike", -74), ("slugger", 0)),
    (("bruiser", 46), ("daemon", -78), ("gatekeeper", 0)),
)
_LOCKED = Transform(mirrored=True, tint=IN_SHADOW)


def locked_difficulties(data: PlayerData) -> dict[str, str]:
    """Story's, each with how it opens."""
    rules, done = load_rules(STORY), data.career.value.done
    locks = {name: lock_on(difficulty_unlock(rules, name), done) for name in rules.difficulties}
    return {name: from_data(how) for name, how in locks.items() if how}


class DifficultySelect(CardRow):
    """A card for each difficulty, with more enemies on the harder ones."""

    def __init__(
        self, services: Services, rules: Rules, chosen: Callable[[str], None], first: str
    ) -> None:
        locked, cards = locked_difficulties(services.data), []
        for (name, each), line_up in zip(rules.tuning.difficulties.items(), _LINE_UPS, strict=True):
            if name in locked:
                choose = partial(services.audio.play, "menu_deny")
                draw = partial(self._draw_locked, line_up, locked[name])
            else:
                choose = partial(chosen, name)
                draw = partial(self._draw, line_up, from_data(each.summary))
            title = from_data(each.title) if each.title else from_id(name)
            cards.append(Card(MenuButton(title.upper(), choose), draw))
        super().__init__(services, N_("HOW HARD?"), cards, rules.difficulties.index(first))

    def _draw(self, group: FigureGroup, words: str, canvas: Canvas, card: Rect, age: float) -> None:
        self.draw_figures(canvas, card, group, age)
        write_on_card(canvas, words, card)

    def _draw_locked(
        self, group: FigureGroup, how: str, canvas: Canvas, card: Rect, age: float
    ) -> None:
        for sheet, offset in group:
            drawing = self.sheet_cache.clip(sheet, "stand").looped(age + offset)
            ground = (card.centerx + offset, card.top + GROUND)
            canvas.draw(drawing.image, ground, drawing.origin, _LOCKED)
        draw_padlock(canvas, (card.centerx, card.top + 160), 64)
        words, top = words_area(card), write_on_card(canvas, how, card, head=40)
        place = words.centerx, top + 14
        write(canvas, _("LOCKED"), styles.HEADING, place, "center", width=words.width)
