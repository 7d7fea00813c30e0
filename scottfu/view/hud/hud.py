"""The heads-up display along the top of the play screen."""

from collections.abc import Collection, Iterable, Iterator

from scottfu.gfx.canvas import Canvas, PlacedImage
from scottfu.gfx.geometry import WIDTH, Rect, Vec
from scottfu.gfx.sheets import Sheet
from scottfu.ui.seat_marks import seat_mark
from scottfu.view.hud.counters import ComboCounter, ScoreCounter, TeamPlate, lives_tag
from scottfu.view.hud.journey import DeadlineBar, Journey
from scottfu.view.hud.panels import EnemyPanelSlot, SeatPanel
from scottfu.view.hud.pieces import Kept, Pieces
from scottfu.view.hud.review_card import ReviewCard
from scottfu.view.hud.state import HudState, Seat
from scottfu.view.hud.wave_counter import WaveCounter

SEAT_XS = (36, 308, 766, 1038)
"""The centre of each player's portrait: two panels on each side of the clock."""
HUD_FOOT = 154
"""With one player or two, nothing of it is lower but the review's card."""

_PANEL_Y = 35
_ENEMY_XS = (WIDTH - 36, WIDTH - 308)
_SECOND_ROW = 148
"""How much lower the right side's panels are when players have the top of it."""
_JOURNEY_Y, _WAVE_Y, _DEADLINE_Y, _REVIEW_Y = 28, 66, 66, 130
_MARGIN = 10
_TEAM_Y, _UNDER_THE_TEAM = 80, 44
_MARK, _MARK_OFFSET = 26, (-33, 8)

_HITS_OFFSET, _HITS_Y = 42, 112
_HITS_REACH = (130, 80)
"""A ribbon hides a body whose head is so near to it, across and down."""
_HIDDEN_ABOVE = 70
"""The panels hide the face of a hero whose head is higher than this."""
_FAINT, _SOLID = 96, 255
_FADING_A_TICK, _RETURNING_A_TICK = 20, 8
_SETTLING_TICKS = 48
"""Time for an empty bar to fill."""


class Hud:
    """Lays out and animates the HUD's widgets. It knows only the `HudState` that it is given."""

    def __init__(self, sheet: Sheet) -> None:
        self.state: HudState | None = None
        self.scored = True
        """Otherwise the score, the clock and the way through the stage are left out."""
        self.reserved: Collection[int] = ()
        """Seats that have no panel, but whose places must be left clear."""
        self._sheet = sheet
        self._tick = 0
        self._seats: dict[int, SeatPanel] = {}
        self._ribbons: dict[int, ComboCounter] = {}
        self._scores: dict[int, ScoreCounter] = {}
        self._marks, self._lives = Kept(_marks), Kept(lives_tag)
        self._team = TeamPlate(WIDTH // 2, _TEAM_Y)
        self._enemies = [EnemyPanelSlot(sheet) for _ in _ENEMY_XS]
        self._journey = Journey(sheet)
        self._wave = WaveCounter(sheet)
        self._deadline = DeadlineBar(sheet)
        self._review = ReviewCard(sheet)
        self._pieces: Pieces = []
        self._alpha = _SOLID

    def update(self, state: HudState) -> None:
        """Call once a tick: every animation advances here, so that drawing changes nothing."""
        self.state, self._tick = state, self._tick + 1
        seats = {each.hero.identity % len(SEAT_XS): each for each in state.seats}
        if seats.keys() != self._seats.keys():
            for kept in (self._seats, self._ribbons, self._scores):
                kept.clear()
        pieces = []
        if self.scored:
            crowded = bool(
                0 not in seats or len(seats) > 1 or self.reserved or self._enemies[1].shown
            )
            pieces = self._journey.update(state, WIDTH // 2, _JOURNEY_Y, crowded=crowded)
        for place, seat in seats.items():
            pieces += self._update_seat(place, seat)
            if len(seats) > 1:
                pieces += self._scores[place].update(seat.score)
            elif self.scored:
                pieces += self._scores[place].update(state.score, state.multiplier)
                pieces += self._lives(state.lives, SEAT_XS[place], _PANEL_Y)
        wave_y = _WAVE_Y
        if len(seats) > 1:
            pieces += self._marks(tuple(seats)) + self._team.update(state)
            wave_y += _UNDER_THE_TEAM
        lowered = _SECOND_ROW if max((*seats, *self.reserved)) >= len(SEAT_XS) // 2 else 0
        for place, slot in enumerate(self._enemies):
            status = state.enemies[place] if place < len(state.enemies) else None
            if status or slot.shown:
                pieces += slot.update(status, _ENEMY_XS[place], _PANEL_Y + lowered)
        if state.wave:
            pieces += self._wave.update(state.wave, state.clean, WIDTH // 2, wave_y, self._tick)
        if state.deadline:
            pieces += self._deadline.update(state.deadline, WIDTH - _MARGIN, _DEADLINE_Y + lowered)
        self._review.update(state.review, _REVIEW_Y + lowered)
        self._pieces = pieces

    def settle(self, state: HudState) -> None:
        self._review.clear()
        for _ in range(_SETTLING_TICKS):
            self.update(state)

    def take_over_from(self, old: "Hud", state: HudState) -> None:
        self.scored, self.reserved = old.scored, old.reserved
        self.settle(state)
        self._review.take_over_from(old._review)

    @property
    def review_foot(self) -> int:
        return self._review.foot

    @property
    def areas(self) -> list[Rect]:
        """What it covers below `HUD_FOOT`."""
        areas = (Rect.at(place, image.size) for image, place in self._pieces + self._review.pieces)
        return [each for each in areas if each.bottom > HUD_FOOT]

    def give_way_to(self, places: Iterable[Vec], heroes: Iterable[Vec]) -> None:
        """Call once a tick. A ribbon fades for any of the places, and the panels for a hero."""
        hidden = any(y < _HIDDEN_ABOVE for _, y in heroes)
        if hidden or self._alpha < _SOLID:
            change = -_FADING_A_TICK if hidden else _RETURNING_A_TICK
            self._alpha = max(_FAINT, min(_SOLID, self._alpha + change))
        if shown := [(place, each) for place, each in self._ribbons.items() if each.pieces]:
            across, down = _HITS_REACH
            level = [x for x, y in places if abs(y - _HITS_Y) < down]
            for place, ribbon in shown:
                middle = SEAT_XS[place] + _HITS_OFFSET
                ribbon.fade(in_the_way=any(abs(x - middle) < across for x in level))

    def draw(self, canvas: Canvas) -> None:
        _draw_faded(canvas, self._pieces, self._alpha)
        for ribbon in self._ribbons.values():
            if ribbon.pieces:
                _draw_faded(canvas, ribbon.pieces, ribbon.alpha)
        self._review.draw(canvas)

    def _update_seat(self, place: int, seat: Seat) -> Pieces:
        panel, x = self._seats.get(place), SEAT_XS[place]
        if panel is None or not panel.fighter.shows(seat.hero):
            panel = self._seats[place] = SeatPanel(self._sheet, seat)
            self._ribbons[place] = ComboCounter(self._sheet)
            self._scores[place] = ScoreCounter.on_a_panel(self._sheet, x, _PANEL_Y)
        self._ribbons[place].update(seat.combo, x + _HITS_OFFSET, _HITS_Y)
        return panel.update(seat, x, _PANEL_Y, self._tick)


def _marks(seats: tuple[int, ...]) -> Iterator[PlacedImage]:
    across, down = _MARK_OFFSET
    for seat in seats:
        yield seat_mark(seat, _MARK), (SEAT_XS[seat] + across, _PANEL_Y + down)


def _draw_faded(canvas: Canvas, pieces: Pieces, alpha: int) -> None:
    if alpha == _SOLID:
        canvas.draw_all(pieces)
    elif alpha:
        for image, place in pieces:
            canvas.draw(image, place, alpha=alpha)
