"""Joining in the midst of play: a newcomer chooses his hero in the HUD, and nobody waits."""

from collections.abc import Sequence

from scottfu.data.progress import Loadout
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import GOLD, IN_SHADOW, INK, NIGHT, PAPER, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Control, Device, Input, Press
from scottfu.input.doorbell import JOINS_WITH, Doorbell
from scottfu.language import N_, shown
from scottfu.screens.party.choice import HeroChoice
from scottfu.screens.party.seat_cards import draw_row, row_height
from scottfu.screens.party.variants import HERO, heroes_of
from scottfu.screens.stack import Services
from scottfu.sim.checkpoints import party_in
from scottfu.sim.world import World
from scottfu.ui import plates
from scottfu.ui.easing import overshoot
from scottfu.ui.glyphs import PromptParts, draw_centred, parse_prompt
from scottfu.ui.prompts import fit_prompt
from scottfu.ui.seat_marks import seat_color, seat_mark
from scottfu.ui.text import fit_block, fit_line, render_text
from scottfu.view.assets import hero_sheets
from scottfu.view.hud.hud import SEAT_XS

GIVES_UP_TICKS = 20 * TICKS_PER_SECOND
"""For one who touches nothing more, and so may have pressed by accident."""

_INVITES_FOR_TICKS = 6 * TICKS_PER_SECOND
_CARD_WIDTH, _CARD_TOP, _LEFT_OF_THE_PORTRAIT = 262, 6, 30
_ROWS_TOP, _BESIDE_THE_FACE = 78, 94
_DROP_TICKS = 12
_FACE = Transform(scale=0.5)
_ROW, _PROMPT = Style(15, PAPER, ink=2), Style(17, PAPER, ink=2)
_REASON = Style(15, GOLD, "reading", ink=0)
# Translators: Of a hero, of either gender, who cannot be chosen because of being the captive.
_HELD = N_("Dr. X holds this one. Go to the rescue!")
# Translators: A newcomer's hero is being loaded.
_LOADING = N_("WARMING UP…")
_ANSWERS = N_("{punch} JOIN"), N_("{kick} NOT NOW")


class DropIn:
    """Seats newcomers, runs their choices, and loads their heroes while the others play on."""

    def __init__(self, services: Services, world: World) -> None:
        self.choices: dict[int, HeroChoice] = {}
        self.picks: dict[int, Loadout] = {}
        """By seat, for those who have chosen and whose sheets have loaded."""
        self._services, self._world = services, world
        self._controls, self._seats = services.controls, services.controls.seats
        self._doorbell = Doorbell(services.controls)
        self._pads, self._invites_for = 0, 0

    def resume(self) -> None:
        self._doorbell.reset()

    def takes(self, event: Input) -> bool:
        """Returns whether it was a newcomer's, and so is not for the play screen."""
        if self._free_seats and self._doorbell.hears(event):
            return True
        if not isinstance(event, Press) or not event.control:
            return False
        typists = (each for each in self._seats.typists if each in self.choices)
        shared = event.player is None and event.control.name == "return"
        seat = next(typists, None) if shared else event.player
        if seat is None or seat not in self.choices or event.control.name == "escape":
            return False
        choice = self.choices[seat]
        if (Action.BACK in event or Action.KICK in event) and not choice.ready:
            self._withdraw(seat)
        else:
            choice.handle(_attack_confirms(event))
        return True

    def update(self) -> None:
        seats, world = self._seats, self._world
        if newcomers := self._doorbell.answer(len(world.players)):
            seats.choosing.update(newcomers)
            self._services.audio.play("player_joined")
        if (pads := len(self._controls.pads.plugged_in)) != self._pads:
            self._invites_for = _INVITES_FOR_TICKS if pads > self._pads else 0
            self._pads = pads
        self._invites_for = max(0, self._invites_for - 1)
        if seats.choosing or self.choices:
            wanted = (e for e in sorted(seats.choosing) if seats.place_of(e) < len(world.players))
            self.choices = {seat: self.choices.get(seat) or self._begin(seat) for seat in wanted}
            for seat, choice in list(self.choices.items()):
                self._carry_on(seat, choice)

    def draw(self, canvas: Canvas, blend: float) -> None:
        for seat, choice in self.choices.items():
            self._draw_choice(canvas, seat, choice, blend)
        invites = self._invites_for and not self.choices and self._free_seats
        if invites and Device.PAD in self._doorbell.free_devices():
            self._draw_invitation(canvas, self._seats.place_of(self._free_seats[0]))

    @property
    def _free_seats(self) -> list[int]:
        return self._seats.free(len(self._world.players))

    def _begin(self, seat: int) -> HeroChoice:
        world = self._world
        self.picks.pop(seat, None)
        has_captives = any(each.captive for each in world.stage.rules.fighters.values())
        barred = {world.captive: _HELD} if has_captives and world.captive else {}
        first = party_in(world)[self._seats.place_of(seat)]
        return HeroChoice(self._services, world.stage.rules, first, self._others, barred)

    def _others(self, choice: HeroChoice) -> list[Loadout]:
        party = party_in(self._world)
        places = (*map(self._seats.place_of, self._seats.playing), *self._seats.elsewhere)
        playing = [party[each] for each in places if each < len(party)]
        return playing + [each.loadout for each in self.choices.values() if each is not choice]

    def _carry_on(self, seat: int, choice: HeroChoice) -> None:
        choice.age += 1
        if not choice.ready:
            if choice.age > GIVES_UP_TICKS:
                self._withdraw(seat)
            return
        cache, held = self._services.sheet_cache, choice.loadout
        sheets = hero_sheets(choice.rules, held)
        cache.load_ahead(sheets)
        if seat in self.picks and self._world.players[self._seats.place_of(seat)].seated:
            self._seats.choosing.discard(seat)
            del self.choices[seat]
        elif all(map(cache.has, sheets)):
            self.picks[seat] = held
            self._controls.command_builders[seat].forget_presses()

    def _withdraw(self, seat: int) -> None:
        del self.choices[seat]
        self._controls.remove_player(seat)
        self._services.audio.play("menu_back")

    def _draw_choice(self, canvas: Canvas, player: int, choice: HeroChoice, blend: float) -> None:
        rows, seat = choice.rows, self._seats.place_of(player)
        # The hero's own row is beside his face, if every name would fit there.
        names = (each.title.upper() for each in heroes_of(choice.rules))
        beside = all(fit_line(each, _ROW, _BESIDE_THE_FACE).is_whole for each in names)
        height = row_height()
        foot, top = self._foot_of(player, choice), _ROWS_TOP - beside * height
        words_top = top + len(rows) * height + 4
        card = _card(seat, words_top + sum(max(e.height for e in line) for line in foot) + 10)
        plates.draw_plate(canvas, card, plates.PlateStyle(PLUM, NIGHT, seat_color(seat)))
        clip = "portrait_cheer" if choice.ready else "portrait"
        face = choice.costume.clip(self._services.sheet_cache, clip).still
        hop = 8 * (1 - overshoot((choice.age + blend) / _DROP_TICKS))
        centre = (card.left + 48 if beside else card.centerx, card.top + 42)
        for color, radius in ((INK, 30), (seat_color(seat), 27), (PLUM, 24)):
            canvas.circle(color, centre, radius)
        look = _FACE._replace(tint=IN_SHADOW) if choice.lock_on(choice.chosen(HERO)) else _FACE
        canvas.draw(face.image, (centre[0], centre[1] - hop), face.origin, look)
        canvas.draw(seat_mark(seat, 26), (centre[0] - 22, centre[1] + 22), "center")
        for place, row in enumerate(rows):
            area = Rect(card.left + 14, card.top + top + place * height, card.width - 32, height)
            if place < beside:
                area = Rect(card.left + 80, centre[1] - height // 2, card.width - 94, height)
            draw_row(canvas, area, row, choice, _ROW)
        y = card.top + words_top
        for line in foot:
            pitch = max(each.height for each in line)
            draw_centred(canvas, line, card.centerx - 4, y + pitch // 2)
            y += pitch

    def _foot_of(self, player: int, choice: HeroChoice) -> list[Sequence[Image]]:
        """Its lines: why he cannot join as this, or how to."""
        controls, room = self._controls, _CARD_WIDTH - 44
        if choice.lock:
            reason = fit_block(choice.lock, _REASON, (room, 0))
            return [[render_text(each, reason.style)] for each in reason.lines]
        lines = [
            fit_prompt(controls, parse_prompt(controls, each, player), _PROMPT, room)
            for each in ((_LOADING,) if choice.ready else _ANSWERS)
        ]
        gap = render_text("  ", _PROMPT)
        one_line = [each for line in lines for each in (gap, *line)][1:]
        return [one_line] if sum(each.width for each in one_line) <= room + 28 else lines

    def _draw_invitation(self, canvas: Canvas, seat: int) -> None:
        # Translators: {button} is the picture of a pad's button.
        before, __, after = shown(N_("PRESS {button} TO JOIN")).partition("{button}")
        parts: PromptParts = [before, Control(Device.PAD, JOINS_WITH[Device.PAD]), after]
        row = fit_prompt(self._controls, [e for e in parts if e], _PROMPT, _CARD_WIDTH - 62)
        card = _card(seat, max(each.height for each in row) + 12)
        plates.draw_plate(canvas, card, plates.GLASS)
        canvas.draw(seat_mark(seat, 32), (card.left + 30, card.centery), "center")
        draw_centred(canvas, row, card.centerx + 16, card.centery)


def _attack_confirms(press: Press) -> Press:
    """On a pad too, as the prompt says."""
    return Press(frozenset({Action.CONFIRM})) if Action.PUNCH in press else press


def _card(seat: int, height: int) -> Rect:
    left = min(SEAT_XS[seat] - _LEFT_OF_THE_PORTRAIT, WIDTH - _CARD_WIDTH - _CARD_TOP)
    return Rect(left, _CARD_TOP, _CARD_WIDTH, height)
