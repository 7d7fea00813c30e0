"""The card that closes a pack."""

from collections.abc import Callable

from scottfu.data.levels import Stage
from scottfu.data.rules import load_rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.language import _
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.play.closing_card import ClosingCard
from scottfu.screens.stack import Services
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.showcase import SPOTLIT, showcase
from scottfu.ui.text import fit_line, width_of, write
from scottfu.view.fighters.costumes import Costume

_STAGE, _GROUND, _APART = Rect(150, 112, WIDTH - 300, 548), 510, 190
_MOST_ON_STAGE = 5
_ARRIVAL_TICKS, _STAGGER_TICKS, _OUT_OF_STEP_TICKS = 22, 7, 11


class TheEnd(ClosingCard):
    """The heroes and the pack's own enemies take a bow, over its name and its maker's."""

    def __init__(
        self,
        services: Services,
        stage: Stage,
        title: str,
        heroes: list[Costume],
        done: Callable[[], None],
    ) -> None:
        super().__init__(services, done)
        self.title = stage.words(title)
        assert stage.pack
        self._name, self._author = stage.words(stage.pack.name), stage.pack.author
        self._cast = [(each, "cheer", RIGHT) for each in heroes]
        own = load_rules(stage.rules.name).fighters
        enemies = [kind for name, kind in stage.rules.fighters.items() if name not in own]
        enemies.sort(key=lambda each: -each.health)
        for place, kind in enumerate(enemies[: _MOST_ON_STAGE - len(heroes)]):
            bow = Costume.of(kind), "gloat"
            if place % 2:
                self._cast.insert(0, (*bow, RIGHT))
            else:
                self._cast.append((*bow, LEFT))

    def draw(self, canvas: Canvas, blend: float) -> None:
        age, middle, room = self.age + blend, _STAGE.centerx, _STAGE.width - 120
        self.draw_wallpaper(canvas)
        with showcase(canvas, _STAGE, _GROUND - _STAGE.top - 30, SPOTLIT):
            for place, (costume, pose, facing) in enumerate(self._cast):
                away = WIDTH * (1 - ease_out((age - place * _STAGGER_TICKS) / _ARRIVAL_TICKS))
                x = middle + _APART * (place - (len(self._cast) - 1) / 2) - away * facing
                drawing = costume.clip(self.sheet_cache, pose).looped(
                    age + place * _OUT_OF_STEP_TICKS
                )
                draw_standing(canvas, self.sheet_cache, drawing, (x, _GROUND), facing)
        drop = 160 * (1 - overshoot(age / _ARRIVAL_TICKS))
        write(canvas, _("THE END"), styles.HEADLINE, (middle, 56 - drop), "center")
        if self.title:
            title = fit_line(self.title.upper(), styles.HEADING, room)
            plate = Rect.at((middle, 156), (width_of(*title) + 90, 64), "center")
            plates.draw_plate(canvas, plate, plates.HOT)
            write(canvas, *title, plate.center, "center")
        name = self._name.upper()
        write(canvas, name, styles.HEADLINE, (middle, _GROUND + 62), "center", width=room)
        line = (
            _("Made by {author}", author=self._author)
            if self._author
            else _("Thank you for playing.")
        )
        write(canvas, line, styles.BODY, (middle, _GROUND + 118), "center", width=room)
