"""The ladder of bosses as this player may see it, and each one's medallion."""

from typing import NamedTuple

from scottfu.data.boss_rush import Bout, billing_of, ladder, rush_rules
from scottfu.data.fighters import FighterKind
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import INK, LILAC, MAUVE, NIGHT, PLUM, RED, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Vec
from scottfu.gfx.sheets import Drawing
from scottfu.language import from_data
from scottfu.screens.stack import Services
from scottfu.session.boards import rush_table, stages_reached
from scottfu.storage.player_data import PlayerData
from scottfu.ui.text import write

UNKNOWN = "? ? ?"

_PORTRAIT_RADIUS = 47
_BEATEN_TINT = (205, 190, 225)
_CROSS = 0.62
"""How far each stroke reaches, as a share of the radius."""


class Rung(NamedTuple):
    """One bout, as the screens show it."""

    bosses: tuple[FighterKind, ...]
    face: Drawing | None
    """None for a boss who is still a secret."""

    @property
    def name(self) -> str:
        return from_data(billing_of(self.bosses[0])) if self.face else UNKNOWN


def rungs_for(services: Services, beaten: int, *, fought: bool) -> list[Rung]:
    """`fought` says whether the boss after the `beaten` ones has been seen in this run."""
    rungs, fighters = [], rush_rules().fighters
    for index, bout in enumerate(ladder()):
        bosses, face = tuple(fighters[name] for name in bout.bosses), None
        if index < beaten + fought or _is_known(services.data, index, bout):
            clip = "portrait_hurt" if index < beaten else "portrait"
            face = services.sheet_cache.clip(bosses[0].looks[0].sheet, clip).still
        rungs.append(Rung(bosses, face))
    return rungs


def draw_medallion(
    canvas: Canvas, rung: Rung, place: Vec, radius: int, ring: Color = MAUVE, *, crossed: float = 0
) -> None:
    """`crossed` is how much of a cross is drawn over a beaten boss, from 0 to 1."""
    edge = max(2, radius // 10)
    for color, extra in ((INK, 2 * edge), (ring, edge), (NIGHT if crossed else PLUM, 0)):
        canvas.circle(color, place, radius + extra)
    if rung.face is None:
        write(canvas, "?", Style(radius * 3 // 2, LILAC, ink=edge), place, "center")
        return
    tint = _BEATEN_TINT if crossed else None
    look = Transform(scale=radius / _PORTRAIT_RADIUS, mirrored=True, tint=tint)
    canvas.draw(rung.face.image, place, rung.face.origin, look)
    (x, y), reach = place, radius * _CROSS
    for color, width in ((INK, 3 * edge + 2), (RED, 2 * edge)):
        for stroke, way in enumerate((1, -1)):
            if (drawn := min(1, 2 * crossed - stroke)) > 0:
                along = reach * (2 * drawn - 1)
                canvas.line(
                    color, [(x - way * reach, y - reach), (x + way * along, y + along)], width
                )


def _is_known(data: PlayerData, index: int, bout: Bout) -> bool:
    rules, boss = rush_rules(), bout.bosses[0]
    if rules.fighters[boss].secret_until is None or data.career.value.has(f"met/{boss}"):
        return True
    runs = (entry for each in rules.difficulties for entry in rush_table(data, each).entries)
    return bout.source in stages_reached(data) or any(len(run.splits) > index for run in runs)
