"""The end credits."""

from collections.abc import Callable

from scottfu.data.fighters import FighterKind, Role
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, PLUM
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.variants import variant
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.language import N_, _, from_data, shown
from scottfu.screens.stack import Scene, Services
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import styles
from scottfu.ui.easing import clamped, ease_out, overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.showcase import SPOTLIT, SUNSET, showcase
from scottfu.ui.text import fit_block, line_pitch, write, write_centred

_TICKS_EACH = 140
_SLIDE_TICKS = 18
_THANKS_TICKS = 600
_STAGE = Rect(150, 70, WIDTH - 300, 590)
_TRACK = Rect(_STAGE.left, _STAGE.bottom + 24, 800, 12)
_GROUND = 506
_APART = 200
_WORDS_WIDTH = _STAGE.width - 80
_OUT_OF_STEP_TICKS = 11
# Translators: As in a film's credits, over the names of one or more of the cast.
_BILLINGS = {
    Role.ENEMY: N_("FEATURING"),
    Role.RIVAL: N_("ALSO APPEARING"),
    Role.BOSS: N_("WITH SPECIAL GUEST"),
    Role.HERO: N_("STARRING"),
}
_ORDER = tuple(_BILLINGS)
_MAKERS = N_(
    "Made by the Scott Fu developers,\n"
    "based on the 2001 game design by Scott Stella.\n"
    "No thugs were harmed. They all got up again."
)


class Credits(Scene):
    """The cast walks by, one at a time, and then the makers are named."""

    hints = (Hint(Action.CONFIRM, N_("Next")), Hint(Action.BACK, N_("Skip")))
    dozes_after = None

    def __init__(self, services: Services, rules: Rules, done: Callable[[], None]) -> None:
        super().__init__(services)
        kinds = [kind for kind in rules.fighters.values() if kind.role in _ORDER and not kind.guest]
        kinds = [k for k in kinds if not services.data.saves.keeps_secret(k.secret_until)]
        # A variant is billed only if he has a part of his own.
        kinds = [k for k in kinds if not k.like or k.role is not rules.fighters[k.like].role]
        self._cast = sorted(kinds, key=lambda kind: (_ORDER.index(kind.role), kind.points))
        self._done = done

    def resume(self) -> None:
        # The last stage makes room for the whole cast.
        self.sheet_cache.keep_only(["effects"])
        self.audio.music("ending")

    def handle(self, event: Input) -> None:
        if asks(event, Action.CONFIRM) or isinstance(event, Click):
            self.audio.play("page")
            if self.age >= len(self._cast) * _TICKS_EACH:
                self._done()
            self.age += _TICKS_EACH - self.age % _TICKS_EACH
        elif asks(event, Action.BACK):
            self.audio.play("menu_back")
            self._done()

    def close(self) -> None:
        self.sheet_cache.preload(())

    def update(self) -> None:
        now_and_next = self._cast[self.age // _TICKS_EACH :][:2]
        self.sheet_cache.preload(look.sheet for kind in now_and_next for look in kind.looks)
        if self.age >= len(self._cast) * _TICKS_EACH + _THANKS_TICKS:
            self._done()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        index, age = divmod(self.age + blend, _TICKS_EACH)
        if index >= len(self._cast):
            self._draw_thanks(canvas, self.age + blend - len(self._cast) * _TICKS_EACH)
            return
        kind = self._cast[int(index)]
        hero = kind.role is Role.HERO
        with showcase(canvas, _STAGE, _GROUND - _STAGE.top - 30, SPOTLIT if hero else SUNSET):
            self._draw_turn(canvas, kind, age)
        write(canvas, _BILLINGS[kind.role], styles.HEADING, (WIDTH / 2, 40), "center")
        passed = _TRACK.with_width(_TRACK.width * (int(index) + 1) // len(self._cast))
        for color, area in ((INK, _TRACK.inflate(6, 6)), (PLUM, _TRACK), (GOLD, passed)):
            canvas.rect(color, area, radius=4)

    def _draw_turn(self, canvas: Canvas, kind: FighterKind, age: float) -> None:
        hero = kind.role is Role.HERO
        leaving = clamped(1 - (_TICKS_EACH - age) / _SLIDE_TICKS) ** 2
        shift = WIDTH * 0.7 * (1 - ease_out(age / _SLIDE_TICKS) - leaving)
        x, y = _STAGE.centerx, _GROUND
        for number, look in enumerate(kind.looks):
            across = x + shift + _APART * (number - (len(kind.looks) - 1) / 2)
            self.sheet_cache.sheet("effects")["shadow_wide"].still.draw(canvas, across, y)
            sheet = self.sheet_cache.temporary_sheet(look.sheet, Restyle.of(kind, look))
            clip = sheet["cheer" if hero else "gloat"]
            drawing = clip.looped(age + number * _OUT_OF_STEP_TICKS)
            variant(drawing, RIGHT if hero else LEFT).draw(canvas, across, y)
        name = " · ".join(shown(from_data(each.name)) for each in kind.looks).upper()
        title = fit_block(
            from_data(kind.title), styles.BODY, (_WORDS_WIDTH, 2 * line_pitch(styles.BODY))
        )
        rise = title.pitch * len(title.lines[1:]) * 2 // 3
        place = x - shift, y + (58 - rise if kind.title else 72)
        write(canvas, name, styles.HEADLINE, place, "center", width=_WORDS_WIDTH)
        top = y + 114 - rise - title.pitch // 2
        title.draw(canvas, Rect(round(x - shift), top, 0, 0))

    def _draw_thanks(self, canvas: Canvas, age: float) -> None:
        logo = self.sheet_cache.sheet("logo")["logo"].looped(age)
        logo.draw(canvas, WIDTH / 2, 210 - 400 * (1 - overshoot(age / 26)))
        write(
            canvas,
            _("THANK YOU FOR PLAYING"),
            styles.HEADLINE,
            (WIDTH / 2, 440),
            "center",
            width=WIDTH - 80,
        )
        write_centred(canvas, _MAKERS, styles.BODY, Rect(40, 500, WIDTH - 80, 0))
