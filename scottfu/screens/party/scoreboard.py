"""Each player's share of a party's score, for the screens that follow play."""

from typing import NamedTuple

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import INK, NIGHT, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import _, number
from scottfu.sim.party import shares
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.easing import clamped, overshoot
from scottfu.ui.seat_marks import seat_color, seat_mark
from scottfu.ui.text import width_of, write
from scottfu.ui.text_size import at_size
from scottfu.view.fighters.costumes import Costume

_CARD, _GAP = (152, 78), 2
_ARRIVAL_TICKS, _STAGGER_TICKS, _COUNTING_TICKS = 12, 6, 50
_FACE, _FACE_Y = Transform(scale=0.62), 14
_POINTS = at_size(styles.FIGURE, styles.FIGURE.size)
_BEST = Style(15, INK, ink=0)


class Share(NamedTuple):
    """One player's part in a game."""

    seat: int
    costume: Costume
    points: int


def shares_in(world: World) -> list[Share]:
    """Of everyone who is playing, or has left points behind. One who was alone has none."""
    seats = zip(world.players, world.fighters, shares.of_each(world), strict=False)
    found = [
        Share(hero.id, Costume.of(hero.kind, player.colors), points)
        for player, hero, points in seats
        if player.seated or points
    ]
    return found if found[1:] else []


def draw_shares(
    canvas: Canvas, sheet_cache: SheetCache, party: list[Share], foot: tuple[int, int], age: float
) -> None:
    """A row of cards centred over `foot`. They count up, and then the highest is named."""
    pitch, best = _CARD[0] + _GAP, max((each.points for each in party), default=0)
    counted = clamped(age / _COUNTING_TICKS - 0.5)
    for place, (seat, costume, points) in enumerate(party):
        arrived = overshoot((age - place * _STAGGER_TICKS) / _ARRIVAL_TICKS)
        x = foot[0] + round(pitch * (place - (len(party) - 1) / 2))
        card = Rect.at((x, foot[1] + round(200 * (1 - arrived))), _CARD, "midbottom")
        plates.draw_plate(canvas, card, plates.PlateStyle(PLUM, NIGHT, seat_color(seat)))
        leads = counted == 1 and points == best and [e.points for e in party].count(best) == 1
        face = costume.clip(sheet_cache, "portrait_cheer" if leads else "portrait").still
        canvas.draw(face.image, (x + 10, card.top + _FACE_Y), face.origin, _FACE)
        canvas.draw(seat_mark(seat, 32), (card.left + 32, card.top + 24), "center")
        write(
            canvas,
            number(round(points * counted)),
            _POINTS,
            (x - 4, card.bottom - 21),
            "center",
        )
        if leads:
            # Translators: Lead developer: on a small tag, over the player who scored the most.
            title = _("LEAD DEV")
            size = max(124, width_of(title, _BEST) + 28), 28
            tag = Rect.at((x + 10, card.top - 32), size, "center")
            plates.draw_plate(canvas, tag, plates.SELECTED)
            write(canvas, title, _BEST, tag.center, "center")
