"""The character selection screen."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Button
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.screens.cards import GROUND, Card, CardRow, words_area
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.menus.join import Join
from scottfu.screens.stack import Services
from scottfu.ui import styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import write, write_centred
from scottfu.view.hud.bars import draw_bar

_INVITATION = "With a friend? Press Up for two players."
_SHOWS_OFF_EVERY, _SHOWS_OFF_FOR = 200, 64
_LINGERED_TICKS = 20
"""A hero's whole sheet is not read for a player who is only passing through."""
_EVERYDAY = (Button.PUNCH, Button.KICK)
_BLURB = Style(20, PAPER, "reading", ink=0)


class HeroSelect(CardRow):
    """One player's choice of hero: a card for each, with bars that compare them."""

    def __init__(
        self,
        services: Services,
        rules: Rules,
        chosen: Callable[[Sequence[str]], None],
        first: str | None = None,
    ) -> None:
        """`first` is the first player's hero, when it is the second's turn."""
        self._rules, self._chosen, self._first = rules, chosen, first
        self._kinds = [rules.fighters[name] for name in rules.tuning.heroes]
        cards = [
            Card(
                MenuButton(kind.looks[0].name.upper(), partial(self._pick, name)),
                partial(self._draw, kind),
            )
            for name, kind in zip(rules.tuning.heroes, self._kinds, strict=True)
            if name != first
        ]
        super().__init__(services, "", cards)

    def close(self) -> None:
        self.sheet_cache.preload(())

    def leave(self) -> None:
        if not self._first:
            self.services.controls.seat()
        super().leave()

    def resume(self) -> None:
        super().resume()
        two = bool(self.services.controls.seats.taken)
        player = f"PLAYER {2 if self._first else 1}: " if two else ""
        self.heading = f"{player}CHOOSE YOUR HERO"
        if self._first:
            self.subheading = f"Player 1 is {self._rules.fighters[self._first].looks[0].name}."
        else:
            self.subheading = "Player 2 chooses next." if two else _INVITATION
        partner = Hint(Action.MENU_UP, "One player" if two else "Two players")
        self.hints = CardRow.hints if self._first else (partner, *CardRow.hints)

    def handle(self, event: Input) -> None:
        if not asks(event, Action.MENU_UP) or self._first:
            super().handle(event)
        elif self.services.controls.seats.taken:
            self.audio.play("menu_back")
            self.services.controls.seat()
            self.resume()
        else:
            self.services.stack.push(Join(self.services, lambda: None), wipe=False)

    def _pick(self, hero: str) -> None:
        if self._first:
            self._chosen((self._first, hero))
        elif self.services.controls.seats.taken:
            self.services.stack.push(HeroSelect(self.services, self._rules, self._chosen, hero))
        else:
            self._chosen((hero,))

    def _draw(self, kind: FighterKind, canvas: Canvas, card: Rect, age: float) -> None:
        sheet = kind.looks[0].sheet
        showing = (age - _SHOWS_OFF_FOR) % _SHOWS_OFF_EVERY / _SHOWS_OFF_FOR
        lingered = age > _LINGERED_TICKS
        if lingered:
            self.sheet_cache.preload([sheet, *(each.looks[0].sheet for each in self._kinds)])
        if lingered and self.sheet_cache.has(sheet) and showing < 1:
            drawing = self.sheet_cache.temporary_sheet(sheet)["special"].at(showing)
        else:
            drawing = self.sheet_cache.clip(sheet, "stand").looped(age)
        draw_standing(canvas, self.sheet_cache, drawing, (card.centerx, card.top + GROUND - 6))
        write_centred(canvas, kind.title, _BLURB, words_area(card).move(0, -20))
        best = [max(each) for each in zip(*map(_qualities, self._kinds), strict=True)]
        rows = zip(("SPEED", "REACH", "POWER"), _qualities(kind), best, strict=True)
        for row, (label, value, most) in enumerate(rows):
            y = card.bottom - 82 + row * 26
            write(canvas, label, styles.SMALL_LABEL, (card.left + 30, y))
            # Cubed, since heroes differ by a fifth where a player feels a half.
            draw_bar(
                canvas,
                Rect(card.left + 124, y - 9, card.width - 154, 18),
                (value / most) ** 3,
                GOLD,
            )


def _qualities(kind: FighterKind) -> tuple[float, float, float]:
    """Reach and power are those of his everyday blows: what punch and kick lead to."""
    choices = [*kind.moves.values(), *(attack.follow_ups for attack in kind.attacks.values())]
    own = {moves[button] for moves in choices for button in _EVERYDAY if button in moves}
    blows = [kind.attacks[name] for name in own]
    reach = fmean(each.hitbox.front for each in blows if each.hitbox)
    return kind.walk_speed, reach, fmean(each.damage for each in blows if each.damage)
