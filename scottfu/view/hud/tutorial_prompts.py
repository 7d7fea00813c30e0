"""Draws tutorial tips along the bottom of the screen, without pausing the game."""

from scottfu.audio.mixer import Audio
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, GREEN, INK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.controls import Controls
from scottfu.sim.world import World
from scottfu.ui import plates
from scottfu.ui.glyphs import PromptParts, draw_centred, parse_prompt, render_prompt
from scottfu.ui.seat_marks import seat_mark
from scottfu.view.hud.tutorial_state import TutorialState

_TEXT = Style(21, INK, ink=0)
_DONE = plates.PlateStyle(CREAM, GREEN, CREAM)
_HEIGHT = 46
_MARGINS = 44
_GAP = 4
_MOST_AT_ONCE = 2
_INVITATION, _INVITATION_Y = " JOIN IN!  {crouch} {jump}[ or {super}]", 306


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

    def update(self) -> None:
        for sound in {tutorial.update() for tutorial in self._seated}:
            if sound:
                self._audio.play(sound)
        for each in self._seated if len(self._world.heroes) > 1 else ():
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
                [" ".join(f"{e.player + 1}P" for e in (first, *rest)) + ":  ", *dict(shown)[first]],
            )
            for first, *rest in alike.values()
        ]
        return named[:_MOST_AT_ONCE]

    def draw_invitations(self, canvas: Canvas) -> None:
        """For the freeze of a super, which hides all else: who can join in, and how."""
        seats = [seat for seat, each in enumerate(self._world.players) if each.invited]
        for place, seat in enumerate(seats):
            parts = parse_prompt(self._controls, _INVITATION, seat)
            row = [seat_mark(seat), *render_prompt(self._controls, parts, _TEXT)]
            size = (sum(piece.width for piece in row) + _MARGINS, _HEIGHT)
            area = Rect.at((WIDTH // 2, _INVITATION_Y + place * (_HEIGHT + _GAP)), size, "center")
            plates.draw_plate(canvas, area, plates.CAPTION)
            draw_centred(canvas, row, *area.center)

    def draw(self, canvas: Canvas) -> None:
        if not any(tutorial.showing for tutorial in self.states):
            return
        prompts = self.prompts()
        rows = [render_prompt(self._controls, parts, _TEXT) for _, parts in prompts]
        widths = [sum(piece.width for piece in row) + _MARGINS for row in rows]
        stacked = sum(widths) + _GAP * len(rows) > WIDTH
        left = (WIDTH - sum(widths) - _GAP * (len(rows) - 1)) // 2
        for index, ((tutorial, _), row, width) in enumerate(
            zip(prompts, rows, widths, strict=True)
        ):
            rise = (_HEIGHT + _GAP) * (len(rows) - index if stacked else 1)
            x = (WIDTH - width) // 2 if stacked else left
            area = Rect(x, HEIGHT - round(tutorial.slide * rise), width, _HEIGHT)
            plates.draw_plate(canvas, area, _DONE if tutorial.learnt else plates.CAPTION)
            draw_centred(canvas, row, *area.center)
            left += width + _GAP

    @property
    def _seated(self) -> list[TutorialState]:
        return [self.states[hero.id] for hero in self._world.heroes]

    def _parts(self, tutorial: TutorialState, kind: str) -> PromptParts:
        return parse_prompt(self._controls, self._world.things.tips[kind].text, tutorial.player)
