"""The HUD panels that show a fighter's portrait, name and health."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN, WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.sheets import Sheet
from scottfu.gfx.variants import variant
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui.text import shortened, write
from scottfu.view.hud.health_bar import HealthBar
from scottfu.view.hud.phase_bar import PhaseBar
from scottfu.view.hud.state import FighterStatus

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
    """One fighter's portrait, name and health bar, positioned by the portrait's centre."""

    def __init__(self, sheet: Sheet, skin: str, status: FighterStatus, health_before: int) -> None:
        self.status = status
        self.plate = sheet[f"{skin}_plate"].still
        self._medallion = sheet[f"{skin}_medallion"]
        self._struck_medallion = sheet[f"{skin}_medallion_struck"].still
        self._health_bar = (
            PhaseBar(sheet, status, health_before)
            if status.phases
            else HealthBar(sheet, skin, status.full_health, health_before)
        )
        self._style = _NAME_STYLES[skin]
        name_room = self.plate.marks["name_limit"][0] - self.plate.marks["name"][0]
        self._name = shortened(status.name.upper(), self._style, abs(name_room))
        self._faces_left = name_room < 0
        self._health = health_before
        self._tick = 0
        self._since_struck = len(_FLINCH)

    def shows(self, status: FighterStatus) -> bool:
        return (status.identity, status.full_health) == (
            self.status.identity,
            self.status.full_health,
        )

    def update(self, status: FighterStatus) -> None:
        self._tick += 1
        # Borrowing health is no blow.
        health = status.health + status.debt
        self._since_struck = 0 if health < self._health else self._since_struck + 1
        self.status, self._health = status, health
        self._health_bar.update(status)

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        self.plate.draw(canvas, x, y)
        self._health_bar.draw(canvas, x, y)
        name_x, name_y = self.plate.marks["name"]
        place = (x + name_x, y + name_y)
        write(canvas, self._name, self._style, place, "midright" if self._faces_left else "midleft")
        if self._since_struck < len(_FLINCH):
            x += _FLINCH[self._since_struck]
            self._struck_medallion.draw(canvas, x, y)
        else:
            self._medallion.looped(self._tick).draw(canvas, x, y)
        variant(self.status.portrait, LEFT if self._faces_left else RIGHT).draw(canvas, x, y)


class EnemyPanelSlot:
    """Slides the current enemy's panel in from the right, and out when there is none."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._panel: FighterPanel | None = None
        self._shown = 0.0
        self._last_health: dict[int, int] = {}

    def update(self, status: FighterStatus | None) -> None:
        if status is None:
            self._shown = max(0, self._shown - 1 / _SLIDE_TICKS)
            if self._panel is not None:
                self._panel.update(self._panel.status)
            return
        if self._panel is None or not self._panel.shows(status):
            skin = "boss" if status.boss else "enemy"
            self._panel = FighterPanel(self._sheet, skin, status, self._health_before(status))
            self._shown = min(self._shown, _SWAP_SHOWN)
        self._shown = min(1, self._shown + 1 / _SLIDE_TICKS)
        self._panel.update(status)
        self._last_health[status.identity] = status.health

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        if self._panel is not None and self._shown:
            self._panel.draw(canvas, x + round(_SLIDE_DISTANCE * (1 - self._shown) ** 3), y)

    def _health_before(self, status: FighterStatus) -> int:
        """A new panel's starting health, so that the hit that opened it is seen to drain."""
        if status.boss and status.health == status.full_health:
            return 0  # A boss makes an entrance: his pips fill up.
        last = self._last_health.get(status.identity, status.full_health)
        recovered_since = last < status.health
        return status.full_health if recovered_since else last
