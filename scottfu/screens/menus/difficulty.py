"""The difficulty selection screen."""

from collections.abc import Callable
from functools import partial

from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.screens.cards import Card, CardRow, words_area
from scottfu.screens.stack import Services
from scottfu.ui import styles
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import write_centred

_LINE_UPS = (
    (("thug_glitch", 0),),
    (("thug_spike", 62), ("thug_glitch", -56)),
    (("thug_glitch", 88), ("thug_spike", -92), ("slugger", 0)),
)


class DifficultySelect(CardRow):
    """A card for each difficulty, with more enemies on the harder ones."""

    def __init__(
        self, services: Services, rules: Rules, chosen: Callable[[str], None], first: str
    ) -> None:
        cards = [
            Card(
                MenuButton(name.upper(), partial(chosen, name)),
                partial(self._draw, n, each.summary),
            )
            for n, (name, each) in enumerate(rules.tuning.difficulties.items())
        ]
        super().__init__(services, "HOW HARD?", cards, rules.difficulties.index(first))

    def _draw(self, index: int, summary: str, canvas: Canvas, card: Rect, age: float) -> None:
        self.draw_figures(canvas, card, _LINE_UPS[index], age)
        write_centred(canvas, summary, styles.BODY, words_area(card))
