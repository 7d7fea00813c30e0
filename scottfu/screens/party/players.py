"""The pause menu's page on which players join and leave."""

from collections.abc import Callable
from functools import partial

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, index_at
from scottfu.input.actions import Click, Device, Input, Point
from scottfu.language import N_, _, from_data, ngettext
from scottfu.screens.dialogs import Overlay
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.party.join import Join
from scottfu.screens.party.seat_cards import GROUND, draw_invitation, lighting_for
from scottfu.screens.stack import Services
from scottfu.sim.party import shares
from scottfu.sim.world import World
from scottfu.ui import styles
from scottfu.ui.menu import ROW_GAP, MenuButton
from scottfu.ui.seat_marks import seat_mark
from scottfu.ui.showcase import showcase
from scottfu.ui.text import fit_block, line_pitch, write
from scottfu.view.fighters.costumes import Costume

_PITCH, _CARDS_TOP, _CARD_HEIGHT, _BUTTON_HEIGHT = 304, 170, 372, 54
_DEVICES = {Device.KEYBOARD: N_("Keyboard"), Device.TOUCH: N_("Touch screen")}
_POINTS = Style(25, PAPER, ink=2)
_NOTE = N_("If you leave, your score, weapon, meter and health wait for you to come back.")


def add_player(services: Services, seat: int, resume: Callable[[], None]) -> None:
    """He chooses his hero once play has gone on."""

    def joined() -> None:
        services.controls.seats.choosing.add(seat)
        resume()

    services.stack.push(Join(services, [seat], joined), wipe=False)


class Players(Overlay):
    """A card for each seat, over the button that fills or empties it."""

    dozes_after = None

    def __init__(self, services: Services, world: World, resume: Callable[[], None]) -> None:
        super().__init__(services)
        self._world, self._resume, self._seats = world, resume, services.controls.seats
        # Translators: A button. "1P" is short for player 1.
        buttons = [
            MenuButton(N_("{player}P LEAVES", player=seat + 1), partial(self._remove, seat))
            if seat in self._seats.taken
            else MenuButton(
                N_("{player}P JOINS", player=seat + 1),
                partial(add_player, services, seat, self._close),
            )
            for seat in range(len(world.players))
        ]
        left, top = (WIDTH - _PITCH * len(buttons) + ROW_GAP) // 2, _CARDS_TOP + _CARD_HEIGHT + 16
        first = Rect(left, top, _PITCH - ROW_GAP, _BUTTON_HEIGHT)
        self.menu = self.make_menu(buttons, first, across=True)
        opener = services.controls.last_used
        self.menu.selected = self._seats.of(opener.device, opener.pad) or 0
        self._cards = [
            Rect(each.left - 22, _CARDS_TOP, each.width + 54, _CARD_HEIGHT)
            for each in self.menu.areas
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Point | Click):
            under = index_at(self._cards, event.place)
            event = event if under is None else type(event)(self.menu.areas[under].center)
        super().handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        self.draw_backdrop(canvas, blend)
        note = fit_block(_NOTE, styles.BODY, (WIDTH - 80, 2 * line_pitch(styles.BODY)))
        top = min(115, _CARDS_TOP - 4 - note.size[1])
        write(canvas, _("PLAYERS"), styles.HEADLINE, (WIDTH / 2, max(46, top - 45)), "center")
        note.draw(canvas, Rect(0, top, WIDTH, 0))
        for seat, card in enumerate(self._cards):
            if seat in self._seats.taken:
                self._draw_player(canvas, card, seat, age)
            else:
                draw_invitation(canvas, self.services, card, seat, (), age)
        self.menu.draw(canvas)

    def _close(self) -> None:
        self.services.stack.pop()
        self._resume()

    def _remove(self, seat: int) -> None:
        if self._seats.playing == [seat]:
            self.audio.play("menu_deny")
        else:
            self.services.controls.remove_player(seat)
            self._close()

    def _draw_player(self, canvas: Canvas, card: Rect, seat: int, age: float) -> None:
        world, device = self._world, self._seats.taken[seat]
        kind = world.fighters[seat].kind
        with showcase(canvas, card, GROUND - 24, lighting_for(seat)):
            clip = Costume.of(kind, world.players[seat].colors).clip(self.sheet_cache, "stand")
            ground = (card.centerx, card.top + GROUND)
            draw_standing(canvas, self.sheet_cache, clip.looped(age + 9 * seat), ground)
        canvas.draw(seat_mark(seat, 52), (card.left + 50, card.top + 40), "center")
        on_a_pad = _("Pad unplugged") if device.pad is None else _("Gamepad")
        lines = (
            (from_data(kind.looks[0].name).upper(), styles.HEADING),
            (ngettext("{count} point", "{count} points", shares.of_each(world)[seat]), _POINTS),
            (_DEVICES.get(device.device, on_a_pad), styles.NOTE),
        )
        for row, (line, style) in enumerate(lines):
            place = card.centerx, card.top + GROUND + 34 + 35 * row
            write(canvas, line, style, place, "center", width=card.width - 44)
