"""The dojo's menu: a page for each course and one for free practice, over the room itself."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from scottfu.data.dojo import Drill, drills_of, load_courses, load_dojo, name_of, standing
from scottfu.data.media.scenery import load_layout
from scottfu.data.rules import load_rules
from scottfu.data.unlocks import hero_unlock, lock_on
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN, INK, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, index_at
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.language import N_, _, from_data, shown
from scottfu.screens.dojo.belt import draw_belt
from scottfu.screens.dojo.figures import Figure
from scottfu.screens.dojo.mat import sort_of
from scottfu.screens.stack import Scene, Services
from scottfu.session.modes import STORY
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import fit_line, width_of, write
from scottfu.ui.text_size import grown, steps_down, text_is_larger
from scottfu.view.assets import SceneryFor
from scottfu.view.dojo.prompts import draw_caption, line_breaks
from scottfu.view.dojo.step_list import MARKS_SHEET
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT

_TABS = Rect(222, 16, 1044, 56)
_TAB_MARGINS, _TAB_GAP = 22, 4
_FIRST_ROW = Rect(66, 96, 440, 47)
_NAME_X, _TAG_INSET = 58, 22
_BELT = Rect(40, 614, 480, 90)
_ABOUT = Rect(560, 100, 690, 0)
_HERO_X, _FOE_X = 800, 1070
_CAMERA_X, _PAN_A_PAGE, _PAN_A_TICK = 40, 44, 0.1
_NUDGE, _ARRIVAL_TICKS, _ARRIVES_FROM = 14, 10, 60
_PRACTICE = N_(
    "Fight anyone whom you have met, with boxes, inputs and frame data. Nothing is scored."
)
_TAB, _TAB_ON_GOLD = Style(20, PAPER, ink=2), Style(20, INK, ink=0)
_TAG, _TAG_ON_GOLD = Style(16, LILAC, ink=0), Style(16, INK, ink=0)
_NAME, _NAME_ON_GOLD = Style(24, PAPER, ink=2), Style(24, INK, ink=0)
_STEPS = Style(19, PAPER, ink=3)


class Entry(NamedTuple):
    """A line of a page: a drill or, without one, free practice as that hero."""

    hero: str
    name: str
    drill: Drill | None = None


class Hall(Scene):
    """Left and right turn the page. The hero goes through the moves of whatever is selected."""

    hints = (
        Hint(Action.MENU_LEFT, ""),
        Hint(Action.MENU_RIGHT, N_("Page")),
        Hint(Action.CONFIRM, N_("Begin")),
        Hint(Action.BACK, N_("Back")),
    )

    def __init__(
        self,
        services: Services,
        sceneries: SceneryFor,
        begin: Callable[[Drill], None],
        practise: Callable[[str], None],
    ) -> None:
        super().__init__(services)
        self._sceneries, self._begin, self._practise = sceneries, begin, practise
        self._rules = rules = load_rules(STORY)
        self._lighting = load_layout(load_dojo().scenery).lighting
        self.pages = {
            from_data(course.title).upper(): [
                Entry(e.hero, e.name.upper(), e) for e in drills_of(course)
            ]
            for course in load_courses()
        }
        self.pages[N_("PRACTICE")] = [
            Entry(each, from_data(rules.fighters[each].looks[0].name).upper())
            for each in rules.tuning.playable
        ]
        self.reword()
        self._camera_x = 0.0
        self._open(0)

    @property
    def entries(self) -> Sequence[Entry]:
        return list(self.pages.values())[self.page]

    def reword(self) -> None:
        """The tabs are of one width, unless some title needs more."""
        title, count = steps_down(_TAB)[-1], steps_down(_TAG)[-1]
        needs = [
            max(width_of(name, title), width_of(self._count_on(entries, ()), count)) + _TAB_MARGINS
            for name, entries in self.pages.items()
        ]
        if max(needs) + _TAB_GAP <= _TABS.width // len(needs):
            needs = [1] * len(needs)
        edges = [_TABS.left + _TABS.width * e // sum(needs) for e in accumulate(needs, initial=0)]
        self.tabs = [_TABS._replace(left=a, width=b - a - _TAB_GAP) for a, b in pairwise(edges)]

    def point_at(self, drill: Drill) -> None:
        for page, entries in enumerate(self.pages.values()):
            for row, entry in enumerate(entries):
                if entry.drill == drill:
                    self._open(page, row)

    def resume(self) -> None:
        self._done = self.services.data.career.value.done
        self._standing = standing(self._done)
        self.audio.ducked = False
        self.audio.music(load_dojo().music)

    def handle(self, event: Input) -> None:
        turn = asks(event, Action.MENU_RIGHT) - asks(event, Action.MENU_LEFT)
        tab = index_at(self.tabs, event.place) if isinstance(event, Click) else None
        if asks(event, Action.BACK):
            self.leave()
        elif turn or tab is not None:
            self.audio.play("page")
            self._open((self.page + turn) % len(self.pages) if tab is None else tab)
        else:
            self.menu.handle(event)
            if self.menu.selected != self._shown:
                self._show_entry()

    def update(self) -> None:
        self._page_age += 1
        self._camera_x += (_CAMERA_X + self.page * _PAN_A_PAGE - self._camera_x) * _PAN_A_TICK
        for figure in self._figures:
            figure.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._draw_room(canvas, self.age + blend)
        write(canvas, _("DOJO"), styles.HEADLINE, (116, _TABS.centery), "center", width=200)
        for index, area in enumerate(self.tabs):
            self._draw_tab(canvas, index, area)
        # The tags give way to the names.
        tagged = all(fit_line(e.name, _NAME, self._room_beside(e)).is_whole for e in self.entries)
        for index, (entry, area) in enumerate(zip(self.entries, self.menu.areas, strict=True)):
            arrived = ease_out((self._page_age + blend - index) / _ARRIVAL_TICKS)
            area = area.move(round(_ARRIVES_FROM * (arrived - 1)), 0)
            self._draw_entry(canvas, entry, area, chosen=index == self.menu.selected, tagged=tagged)
        self._draw_about(canvas, self.entries[self.menu.selected])
        belt = _BELT.with_width(grown(_BELT.width))
        plates.draw_plate(canvas, belt, plates.GLASS)
        marks = self.sheet_cache.sheet(MARKS_SHEET)
        draw_belt(canvas, marks, self._standing, belt.inflate(-52, 0))

    def _open(self, page: int, row: int = 0) -> None:
        self.page, self._page_age = page, 0
        buttons = [MenuButton(each.name, partial(self._choose, each)) for each in self.entries]
        self.menu = self.make_menu(buttons, _FIRST_ROW)
        self.menu.selected = row
        self._show_entry()

    def _show_entry(self) -> None:
        self._shown, fighters = self.menu.selected, self._rules.fighters
        hero, __, drill = self.entries[self._shown]
        self._figures = [Figure(self.sheet_cache, fighters[hero], drill)]
        if drill:
            self._figures += [Figure(self.sheet_cache, fighters[drill.exercises[0].foes[0].kind])]

    def _lock_on(self, entry: Entry) -> str | None:
        return lock_on(hero_unlock(self._rules, entry.hero), self._done)

    def _choose(self, entry: Entry) -> None:
        if entry.drill:
            self._begin(entry.drill)
        elif self._lock_on(entry):
            self.audio.play("menu_deny")
        else:
            self._practise(entry.hero)

    def _draw_room(self, canvas: Canvas, tick: float) -> None:
        dojo, x = load_dojo(), round(self._camera_x)
        scenery = self._sceneries(dojo.scenery, dojo.width * PIXELS_PER_UNIT)
        scenery.draw_back(canvas, x, tick)
        self.veil_picture(canvas)
        if not self._lock_on(self.entries[self._shown]):
            for figure, at, facing in zip(
                self._figures, (_HERO_X, _FOE_X), (RIGHT, LEFT), strict=False
            ):
                figure.draw(canvas, (at, GROUND), facing)
        if not self.services.aids().high_contrast:
            scenery.draw_front(canvas, x, tick, 0)
            canvas.finish(self._lighting.bloom, self._lighting.vignette)

    def _draw_tab(self, canvas: Canvas, index: int, area: Rect) -> None:
        (title, entries), chosen = list(self.pages.items())[index], index == self.page
        drills = [each.drill for each in entries if each.drill]
        passed = sum(each.id in self._done for each in drills)
        tag = _TAG._replace(color=GREEN) if drills and passed == len(drills) else _TAG
        plates.draw_plate(canvas, area, plates.SELECTED if chosen else plates.DARK)
        (x, y), room, apart = (
            area.center,
            area.width - _TAB_MARGINS + _TAB_GAP,
            2 * text_is_larger(),
        )
        write(
            canvas,
            title,
            _TAB_ON_GOLD if chosen else _TAB,
            (x, y - 8 - apart),
            "center",
            width=room,
        )
        count, style = self._count_on(entries, self._done), _TAG_ON_GOLD if chosen else tag
        write(canvas, count, style, (x, y + 12), "center", width=room)

    @staticmethod
    def _count_on(entries: Sequence[Entry], done: Container[str]) -> str:
        drills = [each.drill for each in entries if each.drill]
        # Translators: On a narrow tab, under "PRACTICE": there is nothing to pass.
        return f"{sum(e.id in done for e in drills)} / {len(drills)}" if drills else _("FREE PLAY")

    def _draw_entry(
        self, canvas: Canvas, entry: Entry, area: Rect, *, chosen: bool, tagged: bool
    ) -> None:
        area, drill = area.move(_NUDGE * chosen, 0), entry.drill
        plates.draw_plate(canvas, area, plates.SELECTED if chosen else plates.DARK)
        if chosen:
            cursor = self.sheet_cache.sheet("badges")["cursor"]
            cursor.looped(self.age).draw(canvas, area.left - 24, area.centery)
        if drill:
            for mark in ("box", "tick") if drill.id in self._done else ("box",):
                drawing = self.sheet_cache.sheet(MARKS_SHEET)[mark].still
                drawing.draw(canvas, area.left + 34, area.centery)
        room = self._room_beside(entry) if tagged else area.width - _NAME_X - _TAG_INSET
        name = (area.left + (_NAME_X if drill else 30), area.centery)
        write(canvas, entry.name, _NAME_ON_GOLD if chosen else _NAME, name, width=room)
        if tagged:
            place = (area.right - _TAG_INSET, area.centery)
            write(canvas, self._tag_on(entry), _TAG_ON_GOLD if chosen else _TAG, place, "midright")

    def _tag_on(self, entry: Entry) -> str:
        return sort_of(entry.drill) if entry.drill else _("LOCKED") if self._lock_on(entry) else ""

    def _room_beside(self, entry: Entry) -> int:
        return _FIRST_ROW.width - _NAME_X - _TAG_INSET - width_of(self._tag_on(entry), _TAG) - 8

    def _draw_about(self, canvas: Canvas, entry: Entry) -> None:
        drill, lock = entry.drill, self._lock_on(entry)
        about = drill.about if drill else from_data(lock or _PRACTICE)
        foot = draw_caption(canvas, self.services.controls, about, _ABOUT, RIGHT)
        if drill and drill.number:
            names = [f"{shown(name_of(drill.hero, each)).upper()} → " for each in drill.steps]
            breaks = line_breaks(tuple(width_of(e, _STEPS) for e in names), _ABOUT.width - 30)
            lines = ["".join(names[start:end]) for start, end in pairwise(breaks)]
            lines[-1] = lines[-1].removesuffix(" → ")
            area = Rect(_ABOUT.left, foot + 10, _ABOUT.width, grown(26) * len(lines) + 24)
            plates.draw_plate(canvas, area, plates.GLASS)
            for row, line in enumerate(lines):
                write(
                    canvas,
                    line,
                    _STEPS,
                    (area.centerx, area.top + 12 + grown(26) * (row + 0.5)),
                    "center",
                )
