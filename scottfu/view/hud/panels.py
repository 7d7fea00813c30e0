"""The fighters' corners: portrait, name and health."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN, WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.sheets import Sheet
from scottfu.gfx.variants import variant
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui.text import shortened, write
from scottfu.view.hud.pips import Pips
from scottfu.view.hud.readout import Gauge

_NAME_STYLES = {
    "hero": Style(28),
    "enemy": Style(23),
    "boss": Style(28, WHITE, fade_to=GREEN),
}
_FLINCH = (5, 5, -4, -4, 3, 3, -2, -2, 1, 1)
"""The medallion's sideways shake, tick by tick, after a blow."""

_SLIDE_TICKS = 14
_SLIDE_DISTANCE = 460
_SWAP_SHOWN = 0.6


class FighterPanel:
    """One fighter's corner, drawn round the centre of the medallion."""

    def __init__(self, sheet: Sheet, skin: str, gauge: Gauge, health_before: int) -> None:
        self.gauge = gauge
        self.plate = sheet[f"{skin}_plate"].still
        self._medallion = sheet[f"{skin}_medallion"]
        self._struck_medallion = sheet[f"{skin}_medallion_struck"].still
        self._pips = Pips(sheet, skin, gauge.full_health, health_before)
        self._style = _NAME_STYLES[skin]
        name_room = self.plate.marks["name_limit"][0] - self.plate.marks["name"][0]
        self._name = shortened(gauge.name.upper(), self._style, abs(name_room))
        self._faces_left = name_room < 0
        self._health = health_before
        self._tick = 0
        self._since_struck = len(_FLINCH)

    def shows(self, gauge: Gauge) -> bool:
        return (gauge.identity, gauge.full_health) == (self.gauge.identity, self.gauge.full_health)

    def update(self, gauge: Gauge) -> None:
        self._tick += 1
        self._since_struck = 0 if gauge.health < self._health else self._since_struck + 1
        self.gauge, self._health = gauge, gauge.health
        self._pips.update(gauge.health)

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        self.plate.draw(canvas, x, y)
        self._pips.draw(canvas, x, y)
        name_x, name_y = self.plate.marks["name"]
        place = (x + name_x, y + name_y)
        write(canvas, self._name, self._style, place, "midright" if self._faces_left else "midleft")
        if self._since_struck < len(_FLINCH):
            x += _FLINCH[self._since_struck]
            self._struck_medallion.draw(canvas, x, y)
        else:
            self._medallion.looped(self._tick).draw(canvas, x, y)
        variant(self.gauge.portrait, LEFT if self._faces_left else RIGHT).draw(canvas, x, y)


class EnemyCorner:
    """Slides a panel in from the right for whichever enemy is named, and out when none is."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._panel: FighterPanel | None = None
        self._shown = 0.0
        self._last_health: dict[int, int] = {}

    def update(self, gauge: Gauge | None) -> None:
        if gauge is None:
            self._shown = max(0, self._shown - 1 / _SLIDE_TICKS)
            if self._panel is not None:
                self._panel.update(self._panel.gauge)
            return
        if self._panel is None or not self._panel.shows(gauge):
            skin = "boss" if gauge.boss else "enemy"
            self._panel = FighterPanel(self._sheet, skin, gauge, self._health_before(gauge))
            self._shown = min(self._shown, _SWAP_SHOWN)
        self._shown = min(1, self._shown + 1 / _SLIDE_TICKS)
        self._panel.update(gauge)
        self._last_health[gauge.identity] = gauge.health

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        if self._panel is not None and self._shown:
            self._panel.draw(canvas, x + round(_SLIDE_DISTANCE * (1 - self._shown) ** 3), y)

    def _health_before(self, gauge: Gauge) -> int:
        """Where a new panel's pips start, so that the blow that brought it up is seen to drain."""
        if gauge.boss and gauge.health == gauge.full_health:
            return 0  # A boss makes an entrance: his pips fill up.
        last = self._last_health.get(gauge.identity, gauge.full_health)
        recovered_since = last < gauge.health
        return gauge.full_health if recovered_since else last
