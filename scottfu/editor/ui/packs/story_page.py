"""The pages of a pack's story panels and of its endings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from scottfu.data.packs.pack_format import MOST_FIGURES, Actor
from scottfu.data.packs.pack_work import PackWork
from scottfu.data.packs.story import PosedPanel
from scottfu.data.progress import Progress
from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import Edit, Option, Row
from scottfu.editor.model.packs import story
from scottfu.editor.model.packs.lists import dropped, swapped
from scottfu.editor.model.packs.media import PICTURE_ENDINGS, Upload, with_file
from scottfu.editor.model.packs.stages import flag_words
from scottfu.editor.model.packs.story import ENDINGS, Moment
from scottfu.editor.model.places import added, amended
from scottfu.editor.model.titles import labelled
from scottfu.editor.ui.packs.desk import VIEW, Desk
from scottfu.editor.ui.packs.live_panel import SCALE, LivePanel
from scottfu.editor.ui.packs.page import ROWS, Card, Command, Page
from scottfu.editor.ui.widgets import GO, Widget, lit, side_by_side
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import N_, NP_, _
from scottfu.screens.packs.pack_story import PackStory
from scottfu.screens.packs.tableau import FEET
from scottfu.screens.roster import Roster
from scottfu.sim.units import clamp
from scottfu.ui import plates, styles
from scottfu.ui.showcase import SPOTLIT, showcase
from scottfu.ui.text import shortened, width_of, write

_CHIPS, _CHIPS_A_ROW = Rect(ROWS.left - 6, ROWS.top - 2, 408, 32), 4
_LEAST_DRAG, _STICKY_GROUND = 5, 3
_HORIZON = 330


# Translators: a panel is one picture of a comic.
class StoryPage(Page):
    """Its form is for the panel, or for one of the cast, who can be dragged in the picture."""

    title, adding, rows_down = NP_("pack", "STORY"), N_("+ PANEL"), 2 * _CHIPS.height
    advice = N_(
        "Tell a comic before, between and after the stages: pose the cast, and type their lines."
    )

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.actor: int | None = None
        self._live = LivePanel(desk)
        self._shown: dict[Place, PosedPanel] = {}
        self._held: tuple[IntVec, int, int] | None = None
        """Where the mouse went down, and the actor's place then."""

    def places_in(self, work: PackWork) -> list[Place]:
        return story.panels_in(work)

    def catch_up(self) -> bool:
        selected, cast = self.selected, self.thing.cast if self.places else ()
        fresh, self._shown = super().catch_up(), {}
        now = self.thing.cast if self.places else ()
        if self.selected != selected or len(now) < len(cast):
            self.actor = None
        return fresh

    def select(self, index: int) -> None:
        self.selected, self.actor = index, None

    def card(self, index: int) -> Card:
        work, place = self.desk.work, self.places[index]
        panel = self._posed(place)
        words = panel.caption or next((each.says for each in panel.cast if each.says), "…")
        when = story.moment_words(work, story.moment_of(work, place))
        return Card(words, self.desk.panel_picture(place, panel), when)

    def heading(self) -> str:
        return _("Panel {panel} of {panels}", panel=self.selected + 1, panels=len(self.places))

    def add(self) -> None:
        self.actor = None
        if self.places:
            self.desk.apply(partial(story.with_next_panel, place=self.place))
        else:
            self.desk.apply(partial(story.with_panel, moment=Moment()))

    def rows(self) -> Iterable[Row]:
        def choose(work: PackWork) -> PackWork:
            self.desk.ask_for(N_("CHOOSE A PICTURE"), PICTURE_ENDINGS, self.with_picture)
            return work

        if self.actor is None:
            return story.panel_rows(
                self.desk.draft, self.place, Option(N_("A picture file…"), choose)
            )
        return story.actor_rows(self.desk.draft, (*self.place, "cast", self.actor))

    def commands(self) -> Sequence[Command]:
        watch = Command(N_("WATCH"), self._watch, N_("Plays the story from this panel on."), GO)
        if (actor := self.actor) is None:
            return [watch, *self.movers(), *super().commands()]
        last, remove = (
            len(self.thing.cast) - 1,
            partial(dropped, place=(*self.place, "cast", actor)),
        )
        sooner, later = (partial(self._swap, actor, actor + way) for way in (-1, 1))
        return [
            watch,
            Command(
                "←", sooner if actor else None, N_("He speaks sooner, and stands further back.")
            ),
            Command(
                "→", later if actor < last else None, N_("He speaks later, and stands in front.")
            ),
            Command(
                N_("TAKE OUT"), self.doing(remove), N_("Takes him out of this panel."), plates.HOT
            ),
        ]

    def reordering(self, way: int) -> Edit | None:
        return story.reordering(self.desk.work, self.place, way)

    def widgets(self) -> Iterator[Widget]:
        rules, cast = self.desk.draft.rules, self.thing.cast
        names = [N_("PANEL"), *(story.actor_title(each.who, rules).upper() for each in cast)]
        chips: list[tuple[str, Callable[[], None], str, plates.PlateStyle]] = []
        for actor, name in zip((None, *range(len(cast))), names, strict=True):
            tip = (
                N_("Its caption, background and music.")
                if actor is None
                else N_("His pose and line.")
            )
            chips.append((name, partial(self._pick, actor), tip, lit(actor == self.actor)))
        if len(cast) < MOST_FIGURES:
            offer = partial(self._offer_the_cast, _CHIPS.move(0, _CHIPS.height))
            chips.append((N_("+ SOMEONE"), offer, N_("Puts somebody in this panel."), plates.STAGE))
        for row, first in enumerate(range(0, len(chips), _CHIPS_A_ROW)):
            area, some = _CHIPS.move(0, row * _CHIPS.height), chips[first : first + _CHIPS_A_ROW]
            widgets = [
                Widget(name, area, run, tip, style, size=13) for name, run, tip, style in some
            ]
            yield from side_by_side(widgets, _CHIPS.width // _CHIPS_A_ROW)

    def draw(self, canvas: Canvas, tick: float) -> None:
        self._live.draw(canvas, self._posed(self.place))
        if self.actor is not None:
            with canvas.clipped(VIEW):
                canvas.rect(GOLD, self._live.figures[self.actor].inflate(8, 8), 3, radius=8)

    def press(self, pointer: IntVec) -> None:
        figures = self._live.figures[: len(self.thing.cast)]
        under = [n for n, each in enumerate(figures) if each.contains(pointer)]
        self.actor, self._held = under[-1] if under else None, None
        if self.actor is not None:
            actor, spread = (
                self.thing.cast[self.actor],
                100 * (self.actor + 1) // (len(figures) + 1),
            )
            self._held = pointer, spread if actor.x is None else actor.x, actor.y

    def drag(self, pointer: IntVec) -> None:
        if self._held is None or self.actor is None:
            return
        (start, x, y), draft = self._held, self.desk.draft
        across, up = pointer[0] - start[0], start[1] - pointer[1]
        if abs(across) + abs(up) >= _LEAST_DRAG:
            x = clamp(x + round(100 * across / VIEW.width), 0, 100)
            y = clamp(y + round(100 * up / (FEET * SCALE)), 0, 100)
            place = (*self.place, "cast", self.actor)
            moved = amended(draft.now, place, x=x, y=y * (y > _STICKY_GROUND))
            draft.now = draft.now if moved == draft.now else moved

    def with_picture(self, work: PackWork, upload: Upload) -> PackWork:
        if not self.places:
            return super().with_picture(work, upload)
        work = amended(work, self.place, scenery=None, x=0)
        return with_file(work, upload, (*self.place, "picture"))

    def _posed(self, place: Place) -> PosedPanel:
        if place not in self._shown:
            self._shown[place] = story.as_shown(self.desk.draft, place)
        return self._shown[place]

    def _pick(self, actor: int | None) -> None:
        self.actor = actor

    def _swap(self, one: int, other: int) -> None:
        self.actor = other
        self.desk.apply(partial(swapped, row=(*self.place, "cast"), one=one, other=other))

    def _offer_the_cast(self, below: Rect) -> None:
        draft, row = self.desk.draft, (*self.place, "cast")

        def adding(who: str, work: PackWork) -> PackWork:
            self.actor = len(self.thing.cast)
            return added(work, row, story.recast(Actor(who), who, draft.rules))[0]

        titles = ((who, story.actor_title(who, draft.rules)) for who in story.castable(draft))
        self.desk.form.offer([Option(title, partial(adding, who)) for who, title in titles], below)

    def _watch(self) -> None:
        desk, panels = self.desk, list(map(self._posed, self.places[self.selected :]))
        services, rules = desk.services, desk.draft.rules
        roster = Roster.of(rules, Progress(tuple(desk.party)))
        services.stack.push(PackStory(services, panels, services.stack.pop, roster, rules))


class EndingPage(Page):
    """An ending's panels are made on the story's page."""

    title, adding, row = N_("ENDINGS"), N_("+ ENDING"), ENDINGS
    advice = N_(
        "Give the pack an ending, or one for each road through it. The first that fits is shown."
    )

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._live = LivePanel(desk)

    def card(self, index: int) -> Card:
        desk, ending = self.desk, self.desk.work.manifest.endings[index]
        place = self._last_panel(index)
        picture = desk.panel_picture(place, story.as_shown(desk.draft, place)) if place else None
        when = N_("Always") if index == 0 else N_("Otherwise")
        if flag := ending.only_if or ending.unless:
            when = labelled(
                N_("If") if ending.only_if else N_("Unless"), flag_words(desk.work, flag)
            )
        elif ending.after:
            when = _("After {stage}", stage=desk.work.level_in(ending.after).name)
        return Card(ending.title, picture, when)

    def add(self) -> None:
        self.desk.apply(story.with_ending)

    def rows(self) -> Iterable[Row]:
        return story.ending_rows(self.desk.draft, self.selected)

    def commands(self) -> Sequence[Command]:
        add = self.doing(partial(story.with_panel, moment=Moment(ending=self.selected)))
        tip = N_("Adds a panel to this ending, on the story's page.")
        return [Command(N_("+ PANEL"), add, tip, GO), *self.movers(), *super().commands()]

    def draw(self, canvas: Canvas, tick: float) -> None:
        if place := self._last_panel(self.selected):
            self._live.draw(canvas, story.as_shown(self.desk.draft, place))
        else:
            with showcase(canvas, VIEW, _HORIZON, SPOTLIT):
                write(
                    canvas,
                    N_("THE END"),
                    styles.HEADLINE,
                    VIEW.center,
                    "center",
                    width=VIEW.width - 140,
                )
        title = shortened(self.thing.title.upper(), styles.HEADING, VIEW.width - 140)
        size = width_of(title, styles.HEADING) + 70, 56
        plate = Rect.at((VIEW.centerx, VIEW.top + 10), size, "midtop")
        plates.draw_plate(canvas, plate, plates.HOT)
        write(canvas, title, styles.HEADING, plate.center, "center")

    def _last_panel(self, index: int) -> Place | None:
        count = len(self.desk.work.manifest.endings[index].panels)
        return (*ENDINGS, index, "panels", count - 1) if count else None
