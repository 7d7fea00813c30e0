"""The choice of a way to meet, and the host's choice of a game."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from scottfu.data.progress import Loadout
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CYAN, INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.screens.cards import GROUND, Card, CardRow, words_area, write_on_card
from scottfu.screens.menu_art import draw_postcard, draw_standing
from scottfu.screens.online import art
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import line_pitch, lines_that_fit, write, write_centred

Step = Callable[[], None]

_BLURB = Style(21, PAPER, "reading", ink=0)
_PRIVACY = Rect(24, 642, 950, 70)
_DARK_RED = (128, 12, 32)
_PRIVACY_HEADING, _PRIVACY_TEXT = Style(17, _DARK_RED, ink=0), Style(18, INK, "reading", ink=0)
_PRIVACY_INDENT = 178
_ORBIT_TICKS = 480
_CROWD = (("thug_glitch", 66), ("thug_spike", -70), ("thug_byte", 0))
_BOSSES = (("brute_force", 56), ("dr_x", -46))
_TO_FIT = Transform(scale=0.8, mirrored=True)
_POSTCARD_HEIGHT = 250


class WaysToMeet(NamedTuple):
    """What each card of the first screen leads to."""

    host: Step
    by_code: Step
    nearby: Step
    by_address: Step


class OnlineMenu(CardRow):
    """The first screen. It says who would learn the player's address, and has sent nothing."""

    subheading = "Nothing is sent until you choose. Play is encrypted, and there is no chat."

    def __init__(
        self,
        services: Services,
        ways: WaysToMeet,
        servers: Sequence[str],
        rejoin: MenuButton | None,
    ) -> None:
        """Each button's note is who learns the address."""
        hosting = "Anyone whom you give the code. Players on your own network see your game listed."
        if servers:
            hosting = f"{hosting}\n{_naming(servers)}"
        nearby = "Computers on your own network, which are asked for their games. No server does."
        cards = [
            Card(MenuButton("HOST", ways.host, hosting), self._draw_host),
            Card(MenuButton("JOIN", ways.by_code, who_learns(servers)), self._draw_code),
            Card(MenuButton("NEARBY", ways.nearby, nearby), self._draw_nearby),
            Card(MenuButton("ADDRESS", ways.by_address, who_learns(())), self._draw_address),
        ]
        if rejoin:
            cards.insert(0, Card(rejoin, self._draw_rejoin))
        super().__init__(services, "ONLINE", cards)

    @property
    def privacy(self) -> str:
        return self.menu.buttons[self.menu.selected].note

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        plate = _PRIVACY
        plates.draw_plate(canvas, plate, plates.CAPTION)
        heading = Rect(plate.left + 22, plate.top + 12, _PRIVACY_INDENT - 30, 0)
        write_centred(canvas, "WHO LEARNS YOUR ADDRESS", _PRIVACY_HEADING, heading)
        lines = lines_that_fit(self.privacy, _PRIVACY_TEXT, plate.width - _PRIVACY_INDENT - 24, 2)
        for row, line in enumerate(lines):
            y = plate.centery + (row - (len(lines) - 1) / 2) * line_pitch(_PRIVACY_TEXT)
            write(canvas, line, _PRIVACY_TEXT, (plate.left + _PRIVACY_INDENT, y))

    def _draw_host(self, canvas: Canvas, card: Rect, age: float) -> None:
        laptop = (card.centerx + 56, card.top + GROUND - 26)
        art.draw_waves(canvas, (laptop[0], laptop[1] - 14), 92, age)
        art.draw_laptop(canvas, self.sheet_cache, laptop)
        self._draw_hero(canvas, card, "scott", "stand", -44, age)
        _draw_blurb(canvas, card, "Open a room, and give its code to up to three friends.")

    def _draw_code(self, canvas: Canvas, card: Rect, age: float) -> None:
        self._draw_hero(canvas, card, "ada", "stand", 0, age)
        place = (card.centerx, card.top + GROUND - 16 + round(4 * sin(age / 12)))
        art.draw_ticket(canvas, Rect.at(place, (200, 46), "center"), "7K2M-Q9XD-4HTB", 19)
        _draw_blurb(canvas, card, "Type or paste the code of a friend's room.")

    def _draw_nearby(self, canvas: Canvas, card: Rect, age: float) -> None:
        middle = (card.centerx, card.top + 128)
        heroes = ("grace", "scott", "ada")
        turns = [2 * pi * (age / _ORBIT_TICKS + n / len(heroes)) for n in range(len(heroes))]
        places = [(middle[0] + 70 * sin(each), middle[1] - 70 * cos(each)) for each in turns]
        for color, width in ((INK, 11), (CYAN, 5)):
            canvas.line(color, [*places, places[0]], width)
        for hero, place in zip(heroes, places, strict=True):
            art.draw_face(canvas, self.sheet_cache, Loadout(hero), place, 30)
        _draw_blurb(canvas, card, "Pick a game on your own network. It needs no code.")

    def _draw_address(self, canvas: Canvas, card: Rect, age: float) -> None:
        self._draw_hero(canvas, card, "grace", "stand", 0, age)
        place = (card.centerx, card.top + GROUND - 16 + round(4 * sin(age / 12)))
        art.draw_ticket(canvas, Rect.at(place, (170, 46), "center"), "192.168.1.20", 19)
        _draw_blurb(canvas, card, "Go straight to the host's computer, with his code.")

    def _draw_rejoin(self, canvas: Canvas, card: Rect, age: float) -> None:
        self._draw_hero(canvas, card, "scott", "run", 0, age)
        _draw_blurb(canvas, card, "Go back to the room that you dropped out of.")

    def _draw_hero(
        self, canvas: Canvas, card: Rect, sheet: str, name: str, offset: int, age: float
    ) -> None:
        clip = self.sheet_cache.clip(sheet, name)
        drawing = clip.at(age / 32 % 1) if clip.stride else clip.looped(age)
        draw_standing(canvas, self.sheet_cache, drawing, (card.centerx + offset, card.top + GROUND))


def who_learns(servers: Sequence[str]) -> str:
    """The address of one who joins through those servers."""
    if servers:
        return f"The host, and no other player.\n{_naming(servers)}"
    return "The host, and nobody else. No server is contacted."


def _naming(servers: Sequence[str]) -> str:
    return f"These servers, which put you in touch: {', '.join(servers)}"


class GameSelect(CardRow):
    """The host's choice of what the room plays."""

    subheading = "Everybody keeps his own save, scores and unlocks."

    def __init__(
        self,
        services: Services,
        new: Step,
        saved: Step | None,
        survival: Step,
        boss_rush: Step,
        custom: Step,
    ) -> None:
        cards = [
            Card(MenuButton("NEW STORY", new), self._draw_story),
            *([Card(MenuButton("SAVED GAME", saved), self._draw_save)] if saved else []),
            Card(MenuButton("SURVIVAL", survival), self._draw_survival),
            Card(MenuButton("BOSS RUSH", boss_rush), self._draw_rush),
            Card(MenuButton("CUSTOM", custom), self._draw_custom),
        ]
        super().__init__(services, "WHAT SHALL WE PLAY?", cards)

    def _draw_story(self, canvas: Canvas, card: Rect, age: float) -> None:
        draw_postcard(canvas, "stage_1", card.with_height(_POSTCARD_HEIGHT))
        _draw_blurb(canvas, card, "Dusk to dawn, from the first stage.")

    def _draw_save(self, canvas: Canvas, card: Rect, age: float) -> None:
        draw_postcard(canvas, "map", card.with_height(_POSTCARD_HEIGHT))
        _draw_blurb(canvas, card, "Carry on with one of yours, from its last checkpoint.")

    def _draw_custom(self, canvas: Canvas, card: Rect, age: float) -> None:
        draw_postcard(canvas, "panel_chase", card.with_height(_POSTCARD_HEIGHT))
        _draw_blurb(canvas, card, "A pack or a level that all of you have.")

    def _draw_survival(self, canvas: Canvas, card: Rect, age: float) -> None:
        self.draw_figures(canvas, card, _CROWD, age)
        _draw_blurb(canvas, card, "Endless waves, with a vote for a perk after each.")

    def _draw_rush(self, canvas: Canvas, card: Rect, age: float) -> None:
        for sheet, offset in _BOSSES:
            drawing = self.sheet_cache.clip(sheet, "stand").looped(age + offset)
            ground = (card.centerx + offset, card.top + GROUND)
            canvas.draw(drawing.image, ground, drawing.origin, _TO_FIT)
        _draw_blurb(canvas, card, "Every boss in turn, against the clock.")


def _draw_blurb(canvas: Canvas, card: Rect, blurb: str) -> None:
    area = words_area(card)
    write_on_card(canvas, blurb, card.move(0, 6), styles.BODY if area.width > 220 else _BLURB)
