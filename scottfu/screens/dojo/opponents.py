"""The choice of an opponent for free practice."""

from collections.abc import Callable

from scottfu.data.fighters import FighterKind, Role
from scottfu.data.rules import load_rules
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CYAN, DUSK, INK, MAUVE, NIGHT, PINK, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, index_at
from scottfu.gfx.sheets import Drawing
from scottfu.input.actions import Action, Click, Input, Point, asks
from scottfu.language import N_, _, from_data, ngettext
from scottfu.screens.dojo.figures import Figure, clip_of
from scottfu.screens.stack import Scene, Services
from scottfu.session.dojo.sparring import has_met, opponents
from scottfu.session.modes import STORY
from scottfu.sim.command import LEFT
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.showcase import SPOTLIT, UNLIT, showcase
from scottfu.ui.text import write, write_centred
from scottfu.ui.text_size import text_is_larger

_COLUMNS = 9
_FIRST = Rect(36, 130, 84, 96)
_PITCH = (88, 104)
_STAGE = Rect(846, 126, 406, 524)
_HORIZON, _GROUND = 370, 396
_UNKNOWN, _LARGE_UNKNOWN = Style(40, DUSK, ink=3), Style(200, DUSK, ink=8)
_SMALLER, _MARGIN = Transform(0, 0.74), 12
_RIMS = {Role.ENEMY: MAUVE, Role.RIVAL: CYAN, Role.BOSS: PINK}
_ROLES = {Role.ENEMY: N_("Enemy"), Role.RIVAL: N_("Rival"), Role.BOSS: N_("Boss")}
_STEPS = {
    Action.MENU_LEFT: -1,
    Action.MENU_RIGHT: 1,
    Action.MENU_UP: -_COLUMNS,
    Action.MENU_DOWN: _COLUMNS,
}


class OpponentSelect(Scene):
    """A portrait for each enemy. Whoever has not been met is a question mark."""

    hints = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Back")))

    def __init__(self, services: Services, first: str, chosen: Callable[[str], None]) -> None:
        super().__init__(services)
        self.names, self._chosen = opponents(), chosen
        self._kinds = load_rules(STORY).fighters
        done = services.data.career.value.done
        self._met = [each for each in self.names if has_met(done, each)]
        self.areas = [
            _FIRST.move(n % _COLUMNS * _PITCH[0], n // _COLUMNS * _PITCH[1])
            for n in range(len(self.names))
        ]
        self._portraits: dict[str, Drawing] = {}
        self._select(self.names.index(first))

    def resume(self) -> None:
        self.audio.ducked = False

    def handle(self, event: Input) -> None:
        under = index_at(self.areas, event.place) if isinstance(event, Point | Click) else None
        step = sum(by for action, by in _STEPS.items() if asks(event, action))
        wanted = (self.selected + step) % len(self.names) if under is None else under
        if wanted != self.selected:
            self.audio.play("menu_move")
            self._select(wanted)
        if asks(event, Action.BACK):
            self.leave()
        elif asks(event, Action.CONFIRM) or (under is not None and isinstance(event, Click)):
            self.audio.play("menu_confirm" if self._figure else "menu_deny")
            if self._figure:
                self._chosen(self.names[self.selected])

    def update(self) -> None:
        # One a tick, since each is on a sheet of its own.
        if len(self._portraits) < len(self._met):
            name = self._met[len(self._portraits)]
            self._portraits[name] = clip_of(self.sheet_cache, self._kinds[name], "portrait").still
        if self._figure:
            self._figure.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        write(canvas, _("CHOOSE AN OPPONENT"), styles.HEADLINE, (WIDTH / 2, 50), "center")
        count = _(
            "You have met {met} of {opponents}.", met=len(self._met), opponents=len(self.names)
        )
        write(canvas, count, styles.NOTE, (WIDTH / 2, 102), "center")
        for index, (name, area) in enumerate(zip(self.names, self.areas, strict=True)):
            if index != self.selected:
                self._draw_portrait(canvas, name, area, chosen=False)
        self._draw_portrait(
            canvas, self.names[self.selected], self.areas[self.selected], chosen=True
        )
        with showcase(canvas, _STAGE, _HORIZON, SPOTLIT if self._figure else UNLIT):
            self._draw_selected(canvas, self._kinds[self.names[self.selected]])

    def _select(self, index: int) -> None:
        self.selected, name = index, self.names[index]
        self._figure = Figure(self.sheet_cache, self._kinds[name]) if name in self._met else None

    def _draw_portrait(self, canvas: Canvas, name: str, area: Rect, *, chosen: bool) -> None:
        plate = plates.PlateStyle(
            PLUM if name in self._met else INK, NIGHT, _RIMS[self._kinds[name].role]
        )
        area = area.inflate(24, 20) if chosen else area
        plates.draw_plate(canvas, area, plates.SELECTED if chosen else plate)
        if portrait := self._portraits.get(name):
            with canvas.clipped(area if chosen else area.inflate(-_MARGIN, -_MARGIN)):
                canvas.draw(
                    portrait.image, area.center, portrait.origin, None if chosen else _SMALLER
                )
        elif name not in self._met:
            write(canvas, "?", _UNKNOWN, area.center, "center")

    def _draw_selected(self, canvas: Canvas, kind: FighterKind) -> None:
        x, top = _STAGE.centerx, _STAGE.top
        if self._figure:
            self._figure.draw(canvas, (x, top + _GROUND), LEFT)
            name = from_data(kind.looks[0].name).upper()
            # Translators: The role is "Enemy", "Rival" or "Boss".
            about = ngettext(
                "{role}, with {count} health.",
                "{role}, with {count} health.",
                kind.health,
                role=_ROLES[kind.role],
            )
        else:
            write(canvas, "?", _LARGE_UNKNOWN, (x, top + 220), "center")
            name, about = _("NOT YET MET"), _("Meet this one in a fight first.")
        y, words = top + _GROUND + (28 if text_is_larger() else 44), _STAGE.inflate(-60, 0)
        write(canvas, name, styles.HEADING, (x, y), "center", width=_STAGE.width - 50)
        write_centred(
            canvas, about, styles.NOTE, words._replace(top=y + 24, height=_STAGE.bottom - y - 30)
        )
