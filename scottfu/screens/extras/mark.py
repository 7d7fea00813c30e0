"""The tag on a game that has an assist or a rule change, and so sets no record."""

from scottfu.data.goals import load_goals
from scottfu.data.progress import Progress
from scottfu.data.unlocks import rule_unlock
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Anchor, IntVec, Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import N_, shown
from scottfu.screens.extras.badges import Badge
from scottfu.ui import plates
from scottfu.ui.text import fit_snugly, write_snugly

_WORDS = Style(15, PAPER, ink=2)
_HEIGHT, _MARGIN, _PITCH = 32, 14, 30
# Translators: a tag on a game that is played with assists, with rule changes, or with both.
_MARKS = {
    (False, False): "",
    (True, False): N_("Assists"),
    (False, True): N_("Changed rules"),
    (True, True): N_("Assists, changed rules"),
}


def mark_of(start: Progress) -> str:
    """It is empty for a game that is played by the rules."""
    return _MARKS[start.helped, bool(start.rule_changes)]


class Mark:
    """A few words, and the badge of each rule change."""

    def __init__(self, sheet_cache: SheetCache, rule_changes: tuple[str, ...]) -> None:
        unlocks = set(map(rule_unlock, rule_changes))
        self._badges = [Badge.of(sheet_cache, each) for each in load_goals() if each in unlocks]

    def draw(
        self,
        canvas: Canvas,
        words: str,
        place: IntVec,
        anchor: Anchor = "topleft",
        width: int = WIDTH,
    ) -> None:
        if not words:
            return
        indent = _MARGIN + _PITCH * len(self._badges)
        words, room = shown(words).upper(), width - indent - _MARGIN
        block = fit_snugly(words, _WORDS, room)
        height = _HEIGHT + (len(block.lines) - 1) * block.style.size
        plate = Rect.at(place, (indent + block.size[0] + _MARGIN, height), anchor)
        plates.draw_plate(canvas, plate, plates.DARK)
        for index, badge in enumerate(self._badges):
            badge.draw(canvas, (plate.left + _MARGIN + 11 + _PITCH * index, plate.centery), 0.34)
        write_snugly(canvas, words, _WORDS, (plate.left + indent, plate.centery), width=room)
