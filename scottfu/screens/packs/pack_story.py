"""A pack's cutscenes."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from scottfu.data.media.comics import ComicPanel
from scottfu.data.packs.story import PosedPanel
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Canvas, Image
from scottfu.screens.packs.tableau import Tableau, compose
from scottfu.screens.play.story import Story, draw_caption
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Services
from scottfu.ui.bubbles import draw_bubble
from scottfu.ui.easing import clamped, overshoot

_FIRST_LINE_AT, _BETWEEN_LINES, _TICKS_A_LETTER = 22, 16, 1
_POP_TICKS, _POP = 8, 18
_PANELS_KEPT = 3


class PackStory(Story):
    """Its panels are put together as they come, and their bubbles pop up in turn."""

    def __init__(
        self,
        services: Services,
        panels: Sequence[ComicPanel],
        done: Callable[[], None],
        roster: Roster,
        rules: Rules,
        music: str = "story",
        worded: Callable[[str], str] = str,
    ) -> None:
        """`worded` is the pack's `words`."""
        super().__init__(services, panels, done, roster, music)
        self._rules, self._worded = rules, worded
        self._composed: dict[int, Tableau] = {}

    @property
    def tableau(self) -> Tableau:
        return self._tableau_of(self.panels[self.index])

    def resume(self) -> None:
        asked = (
            each.music for each in self.panels[self.index :: -1] if isinstance(each, PosedPanel)
        )
        self.audio.music(next(filter(None, asked), self._music))

    def update(self) -> None:
        if self.age - self._turned_at in self._cues(self.tableau):
            self.audio.play("tip")
        super().update()

    def _turn_to(self, index: int) -> None:
        super()._turn_to(index)
        if index < len(self.panels):
            self.resume()

    def _picture(self, panel: ComicPanel) -> Image:
        return self._tableau_of(panel).picture

    def _letters_on(self, panel: ComicPanel) -> int:
        tableau = self._tableau_of(panel)
        return len(tableau.caption) + sum(len(each.words) for each in tableau.bubbles)

    def _draw_words(self, canvas: Canvas, panel: ComicPanel, age: float) -> None:
        tableau = self._tableau_of(panel)
        for (words, (x, y)), cue in zip(tableau.bubbles, self._cues(tableau), strict=True):
            if (shown := (age - cue) / _POP_TICKS) > 0:
                tip = x, y + _POP * (1 - overshoot(shown))
                draw_bubble(canvas, words, tip, round(255 * clamped(2 * shown)))
        if tableau.caption:
            draw_caption(canvas, tableau.caption, age)

    def _cues(self, tableau: Tableau) -> list[int]:
        """The tick at which each bubble comes."""
        waits = (_BETWEEN_LINES + _TICKS_A_LETTER * len(each.words) for each in tableau.bubbles)
        return list(accumulate(waits, initial=_FIRST_LINE_AT))[:-1]

    def _tableau_of(self, panel: ComicPanel) -> Tableau:
        assert isinstance(panel, PosedPanel)
        kept = self._composed
        if id(panel) not in kept:
            if len(kept) >= _PANELS_KEPT:
                del kept[next(iter(kept))]
            rules, party = self._rules, self._roster.party
            kept[id(panel)] = compose(panel, rules, party, self.sheet_cache, worded=self._worded)
        return kept[id(panel)]
