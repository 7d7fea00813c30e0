"""The cards over a mimic, one for each of the hero's favourite moves, and the static on him."""

from scottfu.gfx.colors import GOLD, GREEN, WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheets import Sheet
from scottfu.language import from_id
from scottfu.sim.ai.behaviours.steals_habits import Habits
from scottfu.sim.fighters.fighter import Fighter
from scottfu.ui.text import write
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.viewport import PixelPos, WorldViewport, offset

HABITS_SHEET = "glitches"

_PITCH, _OVERHEAD, _RAISED = 134, 450, 12
_NAME_AT, _NOTE_AT = (0, -7), (0, 10)
_FADED = (150, 142, 180)
_COLORS = {"held": WHITE, "in_use": GOLD, "won": _FADED, "doubled": GREEN}
_STYLES = {
    card: (Style(19, color, ink=1), Style(13, color, ink=1)) for card, color in _COLORS.items()
}


def draw_habits(
    viewport: WorldViewport, sheet: Sheet, sprite: FighterSprite, feet: PixelPos, tick: float
) -> None:
    fighter = sprite.fighter
    habits = fighter.recall(Habits)
    if fighter.shape:
        viewport.draw(sheet["static"].looped(0 if sprite.calm else tick), feet)
    if not (fighter.shape or habits.doubled) or not 0 < feet[0] - viewport.left < WIDTH:
        return
    half, (left, right) = len(habits.moves) * _PITCH / 2, viewport.shown
    first = min(max(feet[0], left + half), right - half) - half + _PITCH / 2
    for index, (move, uses) in enumerate(zip(habits.moves, habits.uses, strict=True)):
        card = _card(fighter, habits, move)
        at = first + index * _PITCH, sprite.underfoot[1] - _OVERHEAD - _RAISED * (card == "in_use")
        viewport.draw(sheet[f"card_{card}"].still, at)
        note = {"won": "WON BACK", "doubled": "DOES DOUBLE"}.get(card, f"YOU LANDED {uses}")
        for text, style, place in zip(
            (from_id(move).upper(), note), _STYLES[card], (_NAME_AT, _NOTE_AT), strict=True
        ):
            write(viewport.canvas, text, style, viewport.place(offset(at, place)), "center")


def _card(mimic: Fighter, habits: Habits, move: str) -> str:
    if habits.doubled:
        return "doubled"
    return "in_use" if mimic.state == move else "held" if move in habits.held else "won"
