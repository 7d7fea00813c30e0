"""The cards over a mimic, one for each of the hero's favourite moves, and the static on him."""

from functools import lru_cache

from scottfu.gfx.colors import GOLD, GREEN, WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.language import _, from_id, per_language, shown
from scottfu.sim.ai.behaviours.steals_habits import Habits
from scottfu.sim.fighters.fighter import Fighter
from scottfu.ui.text import width_of, write
from scottfu.ui.text_size import steps_down, text_is_larger
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.viewport import PixelPos, WorldViewport, offset

HABITS_SHEET = "glitches"

_PITCH, _OVERHEAD, _RAISED = 134, 450, 12
_ROOM, _NAME_Y, _NOTE_Y = 116, -7, 10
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
    scale = _scale(tuple(habits.moves), text_is_larger())
    pitch = _PITCH * scale
    half, (left, right) = len(habits.moves) * pitch / 2, viewport.shown
    first = min(max(feet[0], left + half), right - half) - half + pitch / 2
    for index, (move, uses) in enumerate(zip(habits.moves, habits.uses, strict=True)):
        card = _card(fighter, habits, move)
        at = first + index * pitch, sprite.underfoot[1] - _OVERHEAD - _RAISED * (card == "in_use")
        viewport.draw(_enlarged(sheet[f"card_{card}"].still, scale), at)
        lines = shown(from_id(move)).upper(), _note(card, uses)
        for text, style, y in zip(lines, _STYLES[card], (_NAME_Y, _NOTE_Y), strict=True):
            place = viewport.place(offset(at, (0, round(y * scale))))
            write(viewport.canvas, text, style, place, "center", width=round(_ROOM * scale))


# Translators: On a small card, under the name of a move that the Double has stolen from the hero:
# it is the hero's again; it does double damage; or the hero has hit with it so many times.
def _note(card: str, uses: int) -> str:
    if card == "won":
        return _("WON BACK")
    return _("DOES DOUBLE") if card == "doubled" else _("YOU LANDED {hits}", hits=uses)


@per_language(4)
def _scale(moves: tuple[str, ...], larger: bool) -> float:
    """The cards grow until their words fit."""
    name, note = (steps_down(each)[-1] for each in _STYLES["held"])
    widths = [width_of(from_id(each).upper(), name) for each in moves]
    widths += [width_of(_note(card, 999), note) for card in _COLORS]
    return max(1.4 if larger else 1, (max(widths) + 1) / _ROOM)


@lru_cache(maxsize=len(_COLORS))
def _enlarged(card: Drawing, scale: float) -> Drawing:
    if scale == 1:
        return card
    x, y = card.origin
    return Drawing(card.image.resized_by(scale), (round(x * scale), round(y * scale)), {})


def _card(mimic: Fighter, habits: Habits, move: str) -> str:
    if habits.doubled:
        return "doubled"
    return "in_use" if mimic.state == move else "held" if move in habits.held else "won"
