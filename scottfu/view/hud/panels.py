"""The HUD panels that show a fighter's portrait, name and health, and what a hero holds."""

from collections.abc import Iterator
from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Image, PlacedImage, Transform
from scottfu.gfx.colors import GOLD, GREEN, PINK, WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import fitted
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.ui.text import fit_line
from scottfu.view.hud.health_bar import HealthBar
from scottfu.view.hud.pieces import Kept, Pieces, placed, written
from scottfu.view.hud.state import FighterStatus, HeldItem, Seat

_NAME = Style(16, WHITE, ink=2)
_NAME_WIDTHS = {"enemy": 290, "twin": 200, "boss": 290}
_HERO_NAME_WIDTH = 96
_BAR_COLORS = {"enemy": PINK, "boss": GREEN}
_PORTRAIT_SCALE = 0.5
_FLINCH = (3, 3, -2, -2, 2, 2, -1, -1)
"""The portrait's sideways shake, tick by tick, after a blow."""

_NEARLY_FULL = 0.97
"""Only a full meter should look it."""
_FIRST_CHIP, _CHIP_PITCH, _CHIPS_ACROSS = (46, 37), (36, 31), 5
_ICON = (28, 21)
_ICON_RISE = 1

_SLIDE_TICKS = 12
_SLIDE_DISTANCE = 560
_SWAP_SHOWN = 0.7


class FighterPanel:
    """One fighter's portrait, name and health bar, placed by the portrait's centre."""

    def __init__(self, sheet: Sheet, status: FighterStatus, health_before: int) -> None:
        self.status = status
        self.plate = sheet[f"{status.skin}_plate"].still
        self._struck = sheet["medallion_struck"].still
        (start, top), (end, foot) = self.plate.marks["bar_start"], self.plate.marks["bar_end"]
        self._bar_place = min(start, end), top
        self._faces_left = end < start
        color = status.color or _BAR_COLORS.get(status.skin, GOLD)
        self._bar = HealthBar((end - start, foot - top), color, status, health_before)
        room = _NAME_WIDTHS.get(status.skin, _HERO_NAME_WIDTH)
        style = _NAME._replace(fade_to=status.color)
        self._name, self._style = name = fit_line(status.name.upper(), style, room)
        if status.skin not in _NAME_WIDTHS and not name.is_whole:
            # The score leaves it no room, and a player knows his own hero by the face.
            self._name = ""
        self._health = health_before
        self._since_struck = len(_FLINCH)
        self._warns = status.skin != "enemy" and not status.color
        self._kept = Kept(self._lay_out)
        self._settled: tuple[FighterStatus, int, int] | None = None
        """What it last showed, if it had nothing left to animate."""
        self._pieces: Pieces = []

    def shows(self, status: FighterStatus) -> bool:
        mine = self.status
        return status.identity == mine.identity and status.full_health == mine.full_health

    def update(self, status: FighterStatus, x: int, y: int) -> Pieces:
        if self._settled == (status, x, y):
            return self._pieces
        # Borrowing health is no blow.
        health = status.health + status.debt
        self._since_struck = 0 if health < self._health else self._since_struck + 1
        self.status, self._health = status, health
        flinch = _FLINCH[self._since_struck] if self._since_struck < len(_FLINCH) else 0
        bar = self._bar.update(status, warns=self._warns)
        self._settled = None if flinch or self._bar.is_moving else (status, x, y)
        self._pieces = self._kept(x, y, bar, status.portrait, flinch)
        return self._pieces

    def _lay_out(
        self, x: int, y: int, bar: Image, portrait: Drawing, flinch: int
    ) -> Iterator[PlacedImage]:
        yield placed(self.plate, x, y)
        yield bar, (x + self._bar_place[0], y + self._bar_place[1])
        across, down = self.plate.marks["name"]
        left = self._faces_left
        yield written(
            self._name, self._style, x + across, y + down, "midright" if left else "midleft"
        )
        if flinch:
            yield placed(self._struck, x, y)
        yield placed(_small_portrait(portrait, mirrored=left), x + flinch, y)


class SeatPanel:
    """A player's panel: his hero's, with the super's meter and a chip for each thing he holds."""

    def __init__(self, sheet: Sheet, seat: Seat) -> None:
        self.fighter = FighterPanel(sheet, seat.hero, seat.hero.health)
        self._sheet = sheet
        self._meter, self._full_meter = sheet["meter"], sheet["meter_full"]
        self._kept = Kept(self._lay_out)

    def update(self, seat: Seat, x: int, y: int, tick: int) -> Pieces:
        if seat.meter is None:
            meter = None
        elif seat.meter < 1:
            meter = self._meter.at(seat.meter * _NEARLY_FULL)
        else:
            meter = lettered(self._full_meter.looped(tick))
        chips = [(each.picture, self._gauge(each)) for each in seat.held] if seat.held else ()
        return self._kept(x, y, self.fighter.update(seat.hero, x, y), meter, tuple(chips))

    def _gauge(self, held: HeldItem) -> Drawing | None:
        if held.left is None:
            return None
        steps = self._sheet["wear" if held.wears else "time_left"]
        return steps.at(max(held.left, 1 / len(steps.drawings)))

    def _lay_out(
        self,
        x: int,
        y: int,
        fighter: Pieces,
        meter: Drawing | None,
        chips: tuple[tuple[Drawing, Drawing | None], ...],
    ) -> Iterator[PlacedImage]:
        yield from fighter
        chip = self._sheet["chip"].still
        for index, (picture, gauge) in enumerate(chips):
            row, column = divmod(index, _CHIPS_ACROSS)
            across = x + _FIRST_CHIP[0] + column * _CHIP_PITCH[0]
            down = y + _FIRST_CHIP[1] + row * _CHIP_PITCH[1]
            yield placed(chip, across, down)
            yield placed(_icon(picture), across, down - (_ICON_RISE if gauge else 0))
            if gauge:
                yield placed(gauge, across + chip.marks["gauge"][0], down + chip.marks["gauge"][1])
        if meter:
            across, down = self.fighter.plate.marks["meter"]
            yield placed(meter, x + across, y + down)


class EnemyPanelSlot:
    """Slides the current enemy's panel in from the right, and out when there is none."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._panel: FighterPanel | None = None
        self.shown = 0.0
        """How far in the panel is, from 0 to 1."""
        self._last_health: dict[int, int] = {}

    def update(self, status: FighterStatus | None, x: int, y: int) -> Pieces:
        if status is None:
            self.shown = max(0, self.shown - 1 / _SLIDE_TICKS)
        else:
            if self._panel is None or not self._panel.shows(status):
                self._panel = FighterPanel(self._sheet, status, self._health_before(status))
                self.shown = min(self.shown, _SWAP_SHOWN)
            self.shown = min(1, self.shown + 1 / _SLIDE_TICKS)
            self._last_health[status.identity] = status.health
        if self._panel is None or not self.shown:
            return []
        away = round(_SLIDE_DISTANCE * (1 - self.shown) ** 3)
        return self._panel.update(status or self._panel.status, x + away, y)

    def _health_before(self, status: FighterStatus) -> int:
        """A new panel's starting health, so that the hit that opened it is seen to drain."""
        if status.skin != "enemy" and status.health == status.full_health:
            return 0  # A boss makes an entrance: his bar fills up.
        last = self._last_health.get(status.identity, status.full_health)
        recovered_since = last < status.health
        return status.full_health if recovered_since else last


@lru_cache(maxsize=48)
def _small_portrait(portrait: Drawing, *, mirrored: bool) -> Drawing:
    width, height, x, y = (round(e * _PORTRAIT_SCALE) for e in (*portrait.size, *portrait.origin))
    image = portrait.image.resized((width, height))
    if not mirrored:
        return Drawing(image, (x, y), {})
    turned = new_layer(image.size)
    turned.draw(image, (width, 0), transform=Transform(mirrored=True))
    return Drawing(turned, (width - x, y), {})


@lru_cache(maxsize=24)
def _icon(picture: Drawing) -> Drawing:
    long = picture.size[0] > 2 * picture.size[1]
    side = 2 * max(picture.size)
    room, turn = new_layer((side, side)), Transform(angle=30 if long else 0)
    room.draw(picture.image, (side // 2, side // 2), "center", turn)
    image = room.cropped(room.bounds())
    width, height = size = fitted(image.size, _ICON)
    return Drawing(image.resized(size), (width // 2, height // 2), {})
