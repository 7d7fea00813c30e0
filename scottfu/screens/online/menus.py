"""The choice of a way to meet, and the host's choice of a game."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from scottfu.data.progress import Loadout
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CYAN, INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, NP_, _, joined
from scottfu.screens.cards import GROUND, Card, CardRow, words_area, write_on_card
from scottfu.screens.footnote import room_beside_hints
from scottfu.screens.menu_art import draw_postcard, draw_standing
from scottfu.screens.online import art
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import fit_block
from scottfu.ui.text_size import grown, text_is_larger

Step = Callable[[], None]

_BLURB = Style(21, PAPER, "reading", ink=0)
_PRIVACY = Rect(24, 642, 950, 70)
_DARK_RED = (128, 12, 32)
_PRIVACY_HEADING, _PRIVACY_TEXT = Style(17, _DARK_RED, ink=0), Style(18, INK, "reading", ink=0)
_PRIVACY_INDENT, _PRIVACY_PADDING = 178, 6
_WIDE_PRIVACY, _BUTTONS_OVER_THE_PLATE = Rect(24, 580, 1232, 88), 68
"""For larger text. It grows upward, and the cards give way."""
_EXAMPLE_OVER_WORDS = 38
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

    # Translators: of online play. It must fit on one line.
    subheading = N_("Nothing is sent until you choose. Encrypted, with no chat.")

    def __init__(
        self,
        services: Services,
        ways: WaysToMeet,
        servers: Sequence[str],
        rejoin: MenuButton | None,
    ) -> None:
        """Each button's note is who learns the address."""
        # Translators: under WHO LEARNS YOUR ADDRESS.
        hosting = N_("Anyone who has your code. Players on your own network see your game listed.")
        hosting = _and_servers(hosting, servers)
        # Translators: under WHO LEARNS YOUR ADDRESS.
        nearby = N_("The computers on your own network. No server is contacted.")
        # Translators: buttons of about 12 letters: open an online room, or enter one by its code,
        # from a list of those on this network, or by a computer's address.
        cards = [
            Card(MenuButton(NP_("verb", "HOST"), ways.host, hosting), self._draw_host),
            Card(MenuButton(N_("JOIN"), ways.by_code, who_learns(servers)), self._draw_code),
            Card(MenuButton(N_("NEARBY"), ways.nearby, nearby), self._draw_nearby),
            Card(MenuButton(N_("ADDRESS"), ways.by_address, who_learns(())), self._draw_address),
        ]
        if rejoin:
            cards.insert(0, Card(rejoin, self._draw_rejoin))
        self._plate = _PRIVACY
        if text_is_larger():
            self._plate = _wide_plate([each.button.note for each in cards])
            self.buttons_top = self._plate.top - _BUTTONS_OVER_THE_PLATE
        super().__init__(services, N_("ONLINE"), cards)

    @property
    def privacy(self) -> str:
        return self.menu.buttons[self.menu.selected].note

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        plate = self._plate
        if not text_is_larger():
            clear = room_beside_hints(self.services, plate.left)
            plate = plate._replace(width=min(plate.width, clear))
        plates.draw_plate(canvas, plate, plates.CAPTION)
        heading, words = _parts_of(plate)
        # Translators: the address is that of the player's computer. It has two short lines.
        art.write_within(canvas, _("WHO LEARNS YOUR ADDRESS"), _PRIVACY_HEADING, heading)
        art.write_within(canvas, self.privacy, _PRIVACY_TEXT, words, centred=False)

    def _draw_host(self, canvas: Canvas, card: Rect, age: float) -> None:
        laptop = (card.centerx + 56, card.top + GROUND - 26)
        art.draw_waves(canvas, (laptop[0], laptop[1] - 14), 92, age)
        art.draw_laptop(canvas, self.sheet_cache, laptop)
        self._draw_hero(canvas, card, "scott", "stand", -44, age)
        _draw_blurb(canvas, card, N_("Open a room for up to three friends."))

    def _draw_code(self, canvas: Canvas, card: Rect, age: float) -> None:
        self._draw_hero(canvas, card, "ada", "stand", 0, age)
        top = _draw_blurb(canvas, card, N_("Type or paste a friend's code."))
        _draw_example(canvas, card, "7K2M-Q9XD-4HTB", 200, top, age)

    def _draw_nearby(self, canvas: Canvas, card: Rect, age: float) -> None:
        middle = (card.centerx, card.top + 128)
        heroes = ("grace", "scott", "ada")
        turns = [2 * pi * (age / _ORBIT_TICKS + n / len(heroes)) for n in range(len(heroes))]
        places = [(middle[0] + 70 * sin(each), middle[1] - 70 * cos(each)) for each in turns]
        for color, width in ((INK, 11), (CYAN, 5)):
            canvas.line(color, [*places, places[0]], width)
        for hero, place in zip(heroes, places, strict=True):
            art.draw_face(canvas, self.sheet_cache, Loadout(hero), place, 30)
        _draw_blurb(canvas, card, N_("Pick a game on your own network."))

    def _draw_address(self, canvas: Canvas, card: Rect, age: float) -> None:
        self._draw_hero(canvas, card, "grace", "stand", 0, age)
        top = _draw_blurb(canvas, card, N_("Go straight to the host's computer."))
        _draw_example(canvas, card, "192.168.1.20", 170, top, age)

    def _draw_rejoin(self, canvas: Canvas, card: Rect, age: float) -> None:
        self._draw_hero(canvas, card, "scott", "run", 0, age)
        _draw_blurb(canvas, card, N_("Go back to the room that you dropped out of."))

    def _draw_hero(
        self, canvas: Canvas, card: Rect, sheet: str, name: str, offset: int, age: float
    ) -> None:
        clip = self.sheet_cache.clip(sheet, name)
        drawing = clip.at(age / 32 % 1) if clip.stride else clip.looped(age)
        draw_standing(canvas, self.sheet_cache, drawing, (card.centerx + offset, card.top + GROUND))


def _wide_plate(notes: Sequence[str]) -> Rect:
    room = _parts_of(_WIDE_PRIVACY)[1].width, 0
    tallest = max(fit_block(each, _PRIVACY_TEXT, room).size[1] for each in notes)
    size = _WIDE_PRIVACY.width, max(_WIDE_PRIVACY.height, tallest + 2 * _PRIVACY_PADDING)
    return Rect.at(_WIDE_PRIVACY.midbottom, size, "midbottom")


def _parts_of(plate: Rect) -> tuple[Rect, Rect]:
    """The heading's, and the note's."""
    inside, indent = plate.inflate(0, -2 * _PRIVACY_PADDING), grown(_PRIVACY_INDENT)
    return (
        inside._replace(left=plate.left + 22, width=indent - 30),
        inside._replace(left=plate.left + indent, width=plate.width - indent - 24),
    )


# Translators: under WHO LEARNS YOUR ADDRESS.
def who_learns(servers: Sequence[str]) -> str:
    """The address of one who joins through those servers."""
    if servers:
        return _and_servers(N_("The host, and no other player."), servers)
    return N_("The host, and nobody else. No server is contacted.")


def _and_servers(players: str, servers: Sequence[str]) -> str:
    # Translators: under WHO LEARNS YOUR ADDRESS. The field is a list of their names.
    named = N_("These servers, which put you in touch: {servers}", servers=", ".join(servers))
    return joined("\n", players, named) if servers else players


class GameSelect(CardRow):
    """The host's choice of what the room plays."""

    subheading = N_("You all keep your own saves, scores and unlocks.")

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
            Card(MenuButton(N_("NEW STORY"), new), self._draw_story),
            *([Card(MenuButton(N_("SAVED GAME"), saved), self._draw_save)] if saved else []),
            Card(MenuButton(N_("SURVIVAL"), survival), self._draw_survival),
            Card(MenuButton(N_("BOSS RUSH"), boss_rush), self._draw_rush),
            Card(MenuButton(N_("CUSTOM"), custom), self._draw_custom),
        ]
        super().__init__(services, N_("WHAT SHALL WE PLAY?"), cards)

    def _draw_story(self, canvas: Canvas, card: Rect, age: float) -> None:
        draw_postcard(canvas, "stage_1", card.with_height(_POSTCARD_HEIGHT))
        _draw_blurb(canvas, card, N_("Dusk to dawn, from the first stage."))

    def _draw_save(self, canvas: Canvas, card: Rect, age: float) -> None:
        draw_postcard(canvas, "map", card.with_height(_POSTCARD_HEIGHT))
        _draw_blurb(canvas, card, N_("Carry on with one of your games, from its last checkpoint."))

    def _draw_custom(self, canvas: Canvas, card: Rect, age: float) -> None:
        draw_postcard(canvas, "panel_chase", card.with_height(_POSTCARD_HEIGHT))
        _draw_blurb(canvas, card, N_("A pack or a level that all of you have."))

    def _draw_survival(self, canvas: Canvas, card: Rect, age: float) -> None:
        self.draw_figures(canvas, card, _CROWD, age)
        _draw_blurb(canvas, card, N_("Endless waves, with a vote for a perk after each."))

    def _draw_rush(self, canvas: Canvas, card: Rect, age: float) -> None:
        for sheet, offset in _BOSSES:
            drawing = self.sheet_cache.clip(sheet, "stand").looped(age + offset)
            ground = (card.centerx + offset, card.top + GROUND)
            canvas.draw(drawing.image, ground, drawing.origin, _TO_FIT)
        _draw_blurb(canvas, card, N_("Every boss in turn, against the clock."))


def _draw_blurb(canvas: Canvas, card: Rect, blurb: str) -> int:
    """Returns the top of its words."""
    area = words_area(card)
    return write_on_card(
        canvas, blurb, card.move(0, 6), styles.BODY if area.width > 220 else _BLURB
    )


def _draw_example(canvas: Canvas, card: Rect, text: str, width: int, over: int, age: float) -> None:
    y = min(card.top + GROUND - 16, over - _EXAMPLE_OVER_WORDS) + round(4 * sin(age / 12))
    art.draw_ticket(canvas, Rect.at((card.centerx, y), (width, 46), "center"), text, 19)
