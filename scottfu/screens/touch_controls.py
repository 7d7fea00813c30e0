"""Lays out and draws the touch controls for whichever scene is on top."""

from math import dist

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import GOLD, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Device
from scottfu.input.touch import PAD_WAYS, Disc
from scottfu.language import N_
from scottfu.screens.stack import Services
from scottfu.ui.easing import clamped, overshoot
from scottfu.ui.text import write
from scottfu.ui.touch import pictures
from scottfu.ui.touch.layout import menu_layout, play_layout

_OVER_THE_FIGHT, _SOLID = 175, 255
_ARRIVAL_TICKS = 10
_PRESSED_SIZE = 0.92
_WAYS = dict(zip(PAD_WAYS, ((-1, 0), (1, 0), (0, 1)), strict=True))
_ARROWS_AT, _ARROW_SIZE, _KNOB_SIZE, _KNOB_TRAVEL = 0.63, 0.56, 0.62, 0.5
"""Shares of the pad's radius."""
_ON_THE_THUMBS = (*PAD_WAYS, Action.PUNCH, Action.KICK)
# Translators: To somebody who holds a phone upright.
_TURN_IT = N_("Turn sideways for a bigger picture")
_TURN_IT_STYLE = Style(52, LILAC, "reading", ink=0)


class TouchControls:
    """In play, a pad and buttons for the thumbs. On every screen, its hints as buttons."""

    def __init__(self, services: Services) -> None:
        self._services, self._controls = services, services.controls
        self._touch = services.controls.touch
        self._ages: dict[Action, int] = {}
        """For how many ticks each of the thumbs' controls has been there."""

    def lay_out(self) -> None:
        services, scene = self._services, self._services.stack.top
        glass, hints = services.window.glass, (*scene.shortcuts, *scene.hints)
        settings = services.data.settings.value.controls
        if not scene.playing or scene.hands_off:
            self._touch.layout = menu_layout(glass, hints, scene.dragging, settings.hand)
            return
        seat = self._controls.seats.of(Device.TOUCH, None)
        place = None if seat is None else self._controls.seats.place_of(seat)
        actions = frozenset(() if place is None else scene.thumb_actions(place))
        named = {each.action: each for each in (*scene.touch_hints(), *hints)}
        tabs = [each for action, each in named.items() if action not in _ON_THE_THUMBS]
        tabs.sort(key=lambda each: each.action is Action.PAUSE)
        self._touch.layout = play_layout(
            glass,
            tuple(tabs),
            actions,
            settings.touch_size,
            swap=settings.swap_attacks,
            hand=settings.hand,
        )

    def update(self) -> None:
        if self._controls.touching:
            self.lay_out()
            shown = (Action.LEFT, *(action for action, _ in self._touch.layout.buttons))
            self._ages = {e: self._ages.get(e, 0) + 1 for e in shown if self._touch.layout.pad}
        else:
            self._ages = {}

    def draw(self) -> None:
        if not self._controls.touching:
            return
        self.lay_out()
        canvas, layout = self._services.window.overlay, self._touch.layout
        for action, text, area in layout.tabs:
            pressed, place = self._touch.is_pressed(action), Rect(*area)
            faint = layout.pad and not pressed and place.top > 0
            picture = pictures.tab(action, text, place.size, pressed=pressed)
            canvas.draw(picture, place.topleft, alpha=_OVER_THE_FIGHT if faint else _SOLID)
        if pad := self._touch.pad:
            self._draw_pad(canvas, pad)
        elif (area := self._services.window.glass.area).height > area.width:
            write(
                canvas,
                _TURN_IT,
                _TURN_IT_STYLE,
                (WIDTH / 2, area.top / 2),
                "center",
                width=WIDTH - 80,
            )
        for action, disc in layout.buttons:
            pressed = self._touch.is_pressed(action)
            size = round(2 * disc.radius * (_PRESSED_SIZE if pressed else 1))
            arrived = self._ages.get(action, 0) / _ARRIVAL_TICKS
            pop = Transform(scale=0.5 + overshoot(arrived) / 2) if arrived < 1 else None
            solid = pressed or action is Action.SUPER or disc.centre[1] > HEIGHT
            picture = pictures.button(action, size, pressed=pressed, glassy=not solid)
            alpha = self._alpha(action, solid=solid)
            canvas.draw(picture, disc.centre, "center", pop, alpha=alpha)

    def _draw_pad(self, canvas: Canvas, pad: Disc) -> None:
        ((x, y), radius), alpha = pad, self._alpha(Action.LEFT, solid=pad.centre[1] > HEIGHT)
        canvas.draw(pictures.pad(round(2 * radius)), (x, y), "center", alpha=alpha)
        thumb = self._touch.thumb or (x, y)
        travel = _KNOB_TRAVEL * radius / max(radius, dist(thumb, (x, y)))
        knob = (x + (thumb[0] - x) * travel, y + (thumb[1] - y) * travel)
        canvas.draw(pictures.button(None, round(_KNOB_SIZE * radius)), knob, "center", alpha=alpha)
        builder = self._controls.command_builders[self._controls.seats.of(Device.TOUCH, None) or 0]
        for action, (across, down) in _WAYS.items():
            if down and not self._touch.layout.crouches:
                continue
            lit = self._touch.is_pressed(action) or builder.holds(action)
            arrow = pictures.sign(action, round(_ARROW_SIZE * radius), GOLD if lit else PAPER)
            place = (x + across * _ARROWS_AT * radius, y + down * _ARROWS_AT * radius)
            canvas.draw(arrow, place, "center", alpha=_SOLID if lit else alpha)

    def _alpha(self, action: Action, *, solid: bool) -> int:
        arrived = clamped(self._ages.get(action, 0) / _ARRIVAL_TICKS)
        return round(arrived * (_SOLID if solid else _OVER_THE_FIGHT))
