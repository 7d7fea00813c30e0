"""Draws tutorial tips along the bottom of the screen, without pausing the game."""

from collections.abc import Sequence

from scottfu.audio.mixer import Audio
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import CREAM, GREEN, INK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.controls import Controls
from scottfu.language import N_, current, from_data
from scottfu.sim.world import World
from scottfu.ui import plates
from scottfu.ui.glyphs import PromptParts, draw_centred, parse_prompt, render_prompt, reworded
from scottfu.ui.prompts import fit_prompt
from scottfu.ui.seat_marks import seat_label, seat_mark
from scottfu.ui.text_size import text_is_larger
from scottfu.view.hud.tutorial_state import TutorialState

_TEXT = Style(21, INK, ink=0)
_DONE = plates.PlateStyle(CREAM, GREEN, CREAM)
_HEIGHT = 46
_MARGINS = 44
_GAP = 4
_LEAST_ROOM = 520
_UNDER_THE_HUD = 104
_MOST_AT_ONCE = 2
# Translators: To a player who can add his own super move to a partner's.
_INVITATION = N_(" JOIN IN!  {crouch} {jump}[ or {super}]")


class TutorialPrompts:
    """Keeps a `TutorialState` for each player, and draws their tips with their own controls."""

    def __init__(
        self, world: World, controls: Controls, audio: Audio, taught: set[str] | None = None
    ) -> None:
        """A party's tips that are learnt, or read to the end, are added to `taught`."""
        self._taught = taught = set() if taught is None else taught
        team = world.tuning.teamwork
        self._new = [each for each in team.tips if each not in taught] if team else []
        self.states = [TutorialState(world, seat, self._new) for seat in range(len(world.players))]
        self._world = world
        self._controls = controls
        self._audio = audio
        self._laid_out_for: object = None
        self._tips: list[tuple[TutorialState, Sequence[Image], Rect]] = []

    @property
    def any_showing(self) -> bool:
        return any(each.showing for each in self.states)

    def forget_layout(self) -> None:
        """Call it when a setting or a binding may have changed."""
        self._laid_out_for = None

    def update(self) -> None:
        seated = self._seated
        for sound in {tutorial.update() for tutorial in seated}:
            if sound:
                self._audio.play(sound)
        for each in seated if len(self._world.heroes) > 1 else ():
            if each.showing in self._new and each.is_done_with(each.showing):
                self._taught.add(each.showing)

    def prompts(self) -> list[tuple[TutorialState, PromptParts]]:
        """The tips to draw. One that all players share is shown once; others name a player."""
        shown = [(each, self._parts(each, each.showing)) for each in self._seated if each.showing]
        if len(shown) == len(self._seated) and all(each == shown[0][1] for _, each in shown):
            return sorted(shown, key=lambda each: each[0].learnt)[:1]
        alike: dict[tuple[object, ...], list[TutorialState]] = {}
        for tutorial, parts in shown:
            alike.setdefault((tutorial.learnt, *parts), []).append(tutorial)
        named = [
            (
                first,
                [
                    " ".join(seat_label(e.player) for e in (first, *rest)) + ":  ",
                    *dict(shown)[first],
                ],
            )
            for first, *rest in alike.values()
        ]
        return named[:_MOST_AT_ONCE]

    def draw_invitations(self, canvas: Canvas, right: int = WIDTH) -> None:
        """For the freeze of a super, which hides all else: who can join in, and how."""
        seats = [e.player for e in self._seated if self._world.players[e.player].invited]
        prompts = (self._prompt(_INVITATION, seat) for seat in seats)
        rows = [
            [seat_mark(seat), *render_prompt(self._controls, parts, _TEXT)]
            for seat, parts in zip(seats, prompts, strict=True)
        ]
        for row, area in zip(rows, self._areas(rows, right), strict=True):
            plates.draw_plate(canvas, area, plates.CAPTION)
            draw_centred(canvas, row, *area.center)

    def layout(self, right: int) -> list[tuple[Rect, Sequence[Image], bool]]:
        """Each tip's place, its pictures, and whether it has been learnt. None passes `right`."""
        controls, shown = self._controls, [(e, e.showing, e.learnt) for e in self._seated]
        devices = controls.device, controls.pad_make, controls.touching, controls.seats.taken.copy()
        if self._laid_out_for != (look := (shown, right, devices, current(), text_is_larger())):
            self._laid_out_for, self._tips = look, self._lay_out(right)
        hidden = -_UNDER_THE_HUD if controls.touching else HEIGHT
        return [
            (area.move(0, round((1 - tutorial.slide) * (hidden - area.top))), row, tutorial.learnt)
            for tutorial, row, area in self._tips
        ]

    def draw(self, canvas: Canvas, right: int = WIDTH) -> int:
        """Returns the top of what it has drawn at the foot."""
        top = HEIGHT
        for area, row, learnt in self.layout(right):
            plates.draw_plate(canvas, area, _DONE if learnt else plates.CAPTION)
            draw_centred(canvas, row, *area.center)
            top = min(top, area.top)
        return HEIGHT if self._controls.touching else top

    def _lay_out(self, right: int) -> list[tuple[TutorialState, Sequence[Image], Rect]]:
        prompts = self.prompts() if self.any_showing else []
        room = max(right, _LEAST_ROOM) - _MARGINS - _GAP
        rows = [fit_prompt(self._controls, parts, _TEXT, room) for _, parts in prompts]
        return list(zip((each for each, _ in prompts), rows, self._areas(rows, right), strict=True))

    def _areas(self, rows: Sequence[Sequence[Image]], right: int) -> list[Rect]:
        """Thumbs would hide the foot of a touch screen, so there they hang under the HUD."""
        areas = _along_the_foot(rows, right)
        if not self._controls.touching:
            return areas
        return [each._replace(top=_UNDER_THE_HUD + HEIGHT - each.bottom) for each in areas]

    @property
    def _seated(self) -> list[TutorialState]:
        """Those who play on this computer."""
        player_at = self._controls.seats.player_at
        return [self.states[e.id] for e in self._world.heroes if player_at(e.id) is not None]

    def _parts(self, tutorial: TutorialState, kind: str) -> PromptParts:
        tip, player = self._world.things.tips[kind], self._controls.seats.player_at(tutorial.player)
        text = reworded(self._controls, tip.text, tip.instead, player or 0)
        return self._prompt(from_data(text), tutorial.player)

    def _prompt(self, text: str, seat: int) -> PromptParts:
        return parse_prompt(self._controls, text, self._controls.seats.player_at(seat) or 0)


def _along_the_foot(rows: Sequence[Sequence[Image]], right: int) -> list[Rect]:
    """Side by side if they fit, or else one over another, and as near the middle as they can be."""
    widths = [sum(piece.width for piece in row) + _MARGINS for row in rows]
    lines = [widths] if sum(widths) + _GAP * len(widths) <= right else [[each] for each in widths]
    height = max([_HEIGHT, *(piece.height + _GAP for row in rows for piece in row)])
    areas = []
    for place, line in enumerate(lines):
        span = sum(line) + _GAP * len(line)
        left = max(0, min((WIDTH - span + _GAP) // 2, right - span))
        for width in line:
            areas.append(Rect(left, HEIGHT - (height + _GAP) * (len(lines) - place), width, height))
            left += width + _GAP
    return areas
