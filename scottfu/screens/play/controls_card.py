"""The reminder of what to press, beside the pause menu."""

from collections.abc import Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control
from scottfu.input.bindings import TITLES
from scottfu.input.controls import Controls
from scottfu.language import N_, _
from scottfu.screens.play.thumbs import fighting_actions
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.glyphs import draw_centred, glyph
from scottfu.ui.seat_marks import seat_mark
from scottfu.ui.text import write, write_snugly

Rows = tuple[tuple[str, tuple[Control, ...]], ...]
"""Each label, with the controls for it."""

_LABEL = Style(21, PAPER, ink=2)
_HEADING, _PITCH, _FOOT, _MARGIN, _GAP = 54, 41, 14, 28, 8
_WALK = N_("Walk")


def controls_in(controls: Controls, world: World) -> dict[Rows, list[int]]:
    """Each set of controls that is in use on this computer, with the seats that have it."""
    sets: dict[Rows, list[int]] = {}
    for hero in () if controls.touching else world.heroes:
        player = controls.seats.player_at(hero.id)
        if player is not None:
            rows = _rows(controls, player, fighting_actions(world, hero.id))
            sets.setdefault(rows, []).append(hero.id)
    return sets


def draw_controls_card(
    canvas: Canvas, controls: Controls, rows: Rows, seats: Sequence[int], area: Rect
) -> None:
    """It is as tall as its rows, and is headed by the marks of any `seats`."""
    card = area.with_height(_HEADING + _PITCH * len(rows) + _FOOT)
    plates.draw_plate(canvas, card, plates.GLASS)
    inside, head = card.inflate(-2 * _MARGIN, 0), (card.centerx, card.top + _HEADING // 2 + 4)
    if seats:
        draw_centred(canvas, [seat_mark(each) for each in seats], *head)
    else:
        write(canvas, _("CONTROLS"), styles.SMALL_LABEL, head, "center", width=inside.width)
    for index, (label, bound) in enumerate(rows):
        y = card.top + _HEADING + _PITCH * index + _PITCH // 2
        icons = [glyph(each, controls) for each in bound]
        width = sum(each.width for each in icons)
        write_snugly(canvas, label, _LABEL, (inside.left, y), width=inside.width - width - _GAP)
        draw_centred(canvas, icons, inside.right - width // 2, y)


def _rows(controls: Controls, player: int, actions: Sequence[Action]) -> Rows:
    rows: dict[str, tuple[Control, ...]] = {}
    for action in (each for each in TITLES if each in actions):
        label = _WALK if action in (Action.LEFT, Action.RIGHT) else TITLES[action]
        if bound := controls.for_action(action, player=player):
            rows[label] = (*rows.get(label, ()), bound[0])
    return tuple(rows.items())
