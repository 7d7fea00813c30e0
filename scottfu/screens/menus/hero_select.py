"""The character selection screen, on which every player chooses at once."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.data.progress import Loadout
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import IN_SHADOW, INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, index_at
from scottfu.input.actions import Action, Click, Device, Input, Point, Press
from scottfu.input.doorbell import Doorbell
from scottfu.language import N_, _, from_data
from scottfu.screens.party import seat_cards
from scottfu.screens.party.choice import HeroChoice
from scottfu.screens.party.join import Join
from scottfu.screens.party.variants import HERO, Option, heroes_of
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import draw_padlock
from scottfu.ui.menu import MenuButton
from scottfu.ui.seat_marks import seat_mark
from scottfu.ui.text import write, write_snugly
from scottfu.view.fighters.costumes import Costume

_TILES_TOP, _TILE = 92, (192, 118)
_CARDS_TOP, _CARD, _LONE_CARD = 222, (300, 446), 912
_GAP = 8
_FACE, _FACE_RISE = Transform(scale=0.72), 8
_NAME, _NAME_ON_GOLD = Style(22, PAPER, ink=3), Style(22, INK, ink=0)
_CURSOR, _CURSOR_PITCH = 34, 30
_PADLOCK = 36
_ARRIVAL_TICKS = 12
_LINGERED_TICKS = 20
"""A hero's whole sheet is not read for a player who is only passing through."""
_HINTS = (
    Hint(Action.MENU_DOWN, N_("More")),
    Hint(Action.CONFIRM, N_("Choose")),
    Hint(Action.BACK, N_("Back")),
)


class HeroSelect(Scene):
    """A roster with a cursor for each player, over a card for each seat."""

    def __init__(
        self,
        services: Services,
        rules: Rules,
        chosen: Callable[[Sequence[Loadout]], None],
        party: Sequence[Loadout] = (),
    ) -> None:
        """Those who are seated already start on their choices in `party`."""
        super().__init__(services)
        self.choices: list[HeroChoice] = []
        for each in party[: len(services.controls.seats.playing)]:
            self.choices.append(HeroChoice(services, rules, each, self._others))
        self._rules, self._chosen = rules, chosen
        self._most = rules.tuning.most_players
        self._controls = services.controls
        self._doorbell = Doorbell(services.controls)
        self._roster = heroes_of(rules)
        buttons = [MenuButton(_name_of(e), partial(self._pick, e)) for e in self._roster]
        self.menu = self.make_menu(buttons, Rect.at((0, 0), _TILE), across=True)
        """The roster. What it has selected is the hero of whoever has the mouse."""
        self.menu.areas = _in_a_row([_TILE[0]] * len(buttons), _TILES_TOP, _TILE[1])
        self._seat_everyone()

    def close(self) -> None:
        self.sheet_cache.preload(())

    def leave(self) -> None:
        self._controls.seat()
        super().leave()

    def resume(self) -> None:
        self.audio.ducked = False
        self._doorbell.reset()
        self._seat_everyone()

    def handle(self, event: Input) -> None:
        if isinstance(event, Point | Click):
            self._point(event)
        elif isinstance(event, Press) and not (self._has_room and self._doorbell.hears(event)):
            self._press(event)
        self._follow()

    def update(self) -> None:
        if self._doorbell.answer(self._most):
            self.audio.play("player_joined")
            self._seat_everyone()
        for each in self.choices:
            each.age += 1
            if each.age == _LINGERED_TICKS:
                self.sheet_cache.preload(name for e in self.choices for name in _sheets_of(e))

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        self.draw_wallpaper(canvas)
        heading = _("CHOOSE YOUR HEROES") if self.choices[1:] else _("CHOOSE YOUR HERO")
        write(canvas, heading, styles.HEADLINE, (WIDTH / 2, 46), "center", width=WIDTH - 80)
        for index, (hero, tile) in enumerate(zip(self._roster, self.menu.areas, strict=True)):
            rise = round(30 * (1 - ease_out((age - 2 * index) / _ARRIVAL_TICKS)))
            self._draw_tile(canvas, hero, tile.move(0, -rise), blend)
        for seat, card in enumerate(self._cards):
            if seat < len(self.choices):
                seat_cards.draw_choice(canvas, self.services, card, seat, self.choices[seat], blend)
            else:
                free = self._doorbell.free_devices() or [Device.PAD]
                seat_cards.draw_invitation(canvas, self.services, card, seat, free, age)

    @property
    def _has_room(self) -> bool:
        return len(self.choices) < self._most

    @property
    def _can_invite(self) -> bool:
        return self._has_room and not self._controls.seats.share_keyboard

    @property
    def _cards(self) -> list[Rect]:
        widths = [_CARD[0]] * len(self.choices) if self.choices[1:] else [_LONE_CARD]
        return _in_a_row(widths + [_CARD[0]] * self._has_room, _CARDS_TOP, _CARD[1])

    @property
    def _lead(self) -> int:
        """Whom the mouse and Enter act for: one who is still choosing, at the keys if any is."""
        taken = self._controls.seats.taken

        def rank(seat: int) -> tuple[bool, bool]:
            return self.choices[seat].ready, seat in taken and taken[seat].device is Device.PAD

        return min(range(len(self.choices)), key=rank)

    def _seat_everyone(self) -> None:
        """Each newcomer starts on a hero whom nobody has. Someone is left to choose."""
        seats = self._controls.seats
        if sorted(seats.taken) != list(range(len(seats.taken))) or len(seats.taken) > self._most:
            kept = [seats.taken[each] for each in sorted(seats.taken)][: self._most]
            self._controls.seat(*(kept if kept[1:] else ()))
        while len(self.choices) < (len(seats.taken) or 1):
            hero = min(self._rules.tuning.heroes, key=[e.loadout.hero for e in self.choices].count)
            self.choices.append(HeroChoice(self.services, self._rules, Loadout(hero), self._others))
        if all(each.ready for each in self.choices):
            for each in self.choices:
                each.ready = False
        seats.choosing = set(seats.taken)
        self._follow()

    def _others(self, choice: HeroChoice) -> list[Loadout]:
        return [each.loadout for each in self.choices if each is not choice]

    def _follow(self) -> None:
        lead = self.choices[self._lead]
        self.menu.selected = self._roster.index(lead.chosen(HERO))
        invites = self._can_invite and lead.row is HERO
        self.hints = (Hint(Action.MENU_UP, N_("Add a player")), *_HINTS) if invites else _HINTS

    def _press(self, press: Press) -> None:
        seat = self._lead if press.player is None else press.player
        choice, by_pad = self.choices[seat], press.pad is not None
        if by_pad and press.player is None:
            return
        # A stick that wobbles must not stop a whole party.
        invites = self._can_invite and not (by_pad and self.choices[1:])
        if Action.BACK in press:
            self._go_back(seat)
        elif Action.MENU_UP in press and choice.row is HERO and invites and not press.repeat:
            self._invite()
        elif not choice.ready:
            choice.handle(press)
            self._begin_if_ready()

    def _go_back(self, seat: int) -> None:
        if self.choices[seat].ready:
            self.choices[seat].ready = False
        elif not seat:
            self.leave()
            return
        else:
            del self.choices[seat]
            self._controls.remove_player(seat)
            self._seat_everyone()
        self.audio.play("menu_back")

    def _invite(self) -> None:
        self.services.stack.push(Join(self.services, [len(self.choices)]), wipe=False)

    def _point(self, event: Point | Click) -> None:
        choice, tile = self.choices[self._lead], index_at(self.menu.areas, event.place)
        seat = index_at(self._cards, event.place)
        if tile is not None:
            choice.pick(HERO, self._roster[tile])
            if isinstance(event, Click):
                self.menu.buttons[tile].choose()
        elif isinstance(event, Click) and seat == len(self.choices):
            self._invite()
        elif isinstance(event, Click) and seat is not None:
            self._click_card(self.choices[seat], self._cards[seat], event.place)

    def _click_card(self, choice: HeroChoice, card: Rect, place: tuple[int, int]) -> None:
        for row, area in seat_cards.row_areas(card, choice).items():
            if area.contains(place) and not choice.ready:
                choice.step(row, -1 if place[0] < area.left + area.width // 4 else 1)
                return
        if choice.ready:
            choice.ready = False
        else:
            choice.confirm()
            self._begin_if_ready()

    def _pick(self, hero: Option) -> None:
        choice = self.choices[self._lead]
        choice.pick(HERO, hero)
        choice.confirm()
        self._begin_if_ready()

    def _begin_if_ready(self) -> None:
        if all(each.ready for each in self.choices):
            self._controls.seats.choosing = set()
            self._chosen([each.loadout for each in self.choices])

    def _draw_tile(self, canvas: Canvas, hero: Option, tile: Rect, blend: float) -> None:
        on_it = [(n, e) for n, e in enumerate(self.choices) if e.loadout.hero == hero.value]
        plates.draw_plate(canvas, tile, plates.SELECTED if on_it else plates.DARK)
        locked = self.choices[0].lock_on(hero) is not None
        clip = "portrait_cheer" if any(each.ready for __, each in on_it) else "portrait"
        face = Costume.of(self._rules.fighters[str(hero.value)]).clip(self.sheet_cache, clip).still
        shown = _FACE._replace(tint=IN_SHADOW) if locked else _FACE
        canvas.draw(face.image, (tile.centerx, tile.centery - _FACE_RISE), face.origin, shown)
        if locked:
            draw_padlock(canvas, (tile.centerx, tile.centery - _FACE_RISE), _PADLOCK)
        style = _NAME_ON_GOLD if on_it else _NAME
        place = tile.centerx - 4, tile.bottom - 21
        write_snugly(canvas, _name_of(hero), style, place, "center", width=tile.width - 24)
        for seat, choice in on_it:
            hop = 14 * (1 - overshoot((choice.age + blend) / _ARRIVAL_TICKS))
            x = tile.right - 28 if seat % 2 else tile.left + 36
            y = tile.top + 24 + _CURSOR_PITCH * (seat // 2) - hop
            canvas.draw(seat_mark(seat, _CURSOR), (x, y), "center")


def _name_of(hero: Option) -> str:
    return from_data(hero.title).upper()


def _sheets_of(choice: HeroChoice) -> list[str]:
    return [choice.costume.sheet, *choice.kind.sheets_of(choice.loadout.special)]


def _in_a_row(widths: Sequence[int], top: int, height: int) -> list[Rect]:
    left, areas = (WIDTH - sum(widths) - _GAP * (len(widths) - 1)) // 2, []
    for width in widths:
        areas.append(Rect(left, top, width, height))
        left += width + _GAP
    return areas
