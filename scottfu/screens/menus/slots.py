"""The save slot screen."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.data.rules import load_rules
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import IN_SHADOW, NIGHT, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, _, from_id, joined, later, ngettext
from scottfu.screens.cards import GROUND, Card, CardRow, words_area
from scottfu.screens.extras.mark import Mark, mark_of
from scottfu.screens.menu_art import draw_postcard, draw_standing
from scottfu.screens.roster import Roster
from scottfu.screens.scores.wording import date_of
from scottfu.screens.stack import Services
from scottfu.session.modes import STORY, Campaign
from scottfu.storage.saves import SLOTS, Save
from scottfu.storage.store import Store
from scottfu.ui import styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import fit_snugly, write, write_centred
from scottfu.ui.text_size import text_is_larger

_PICTURE_HEIGHT, _ABOVE_THE_WORDS, _UNDER_THE_WORDS = 228, 14, 12
_MOST_CARDS = 5
_SMALLER = Style(21, PAPER, "reading", ink=0)
"""With larger text, under which it is still larger than the body's usual size."""


class SlotSelect(CardRow):
    """A card for each save slot, with a summary of its progress. Many take several pages."""

    def __init__(
        self, services: Services, chosen: Callable[[Store[Save]], None], page: int = 0
    ) -> None:
        slots, rules = services.data.saves, load_rules(STORY)
        heroes = [rules.fighters[name].looks[0].sheet for name in rules.tuning.heroes]
        by_age = [slots.number_of(slot) for slot in slots.latest_first()]
        extra = [n for n in by_age if n > SLOTS and slots[n - 1].value.progress]
        listed = [*range(1, SLOTS + 1), *extra]
        most = SLOTS if text_is_larger() else _MOST_CARDS
        pages = [listed[n : n + most] for n in range(0, len(listed), most)]
        numbers = sorted(pages[page % len(pages)])
        cards = []
        for number in numbers:
            slot = slots[number - 1]
            saved = Campaign.saved(slot.value, 0)
            draw = (
                partial(self._draw_save, saved, _summary(saved, slot.value))
                if saved
                else partial(self._draw_empty, heroes[(number - 1) % len(heroes)])
            )
            # Translators: a place for one saved game.
            label = N_("SLOT {number}", number=number)
            cards.append(Card(MenuButton(label, partial(chosen, slot)), draw))
        super().__init__(
            services, N_("SAVED GAMES"), cards, numbers.index(min(numbers, key=by_age.index))
        )
        if pages[1:]:
            self.subheading = N_(
                "Page {page} of {pages}", page=page % len(pages) + 1, pages=len(pages)
            )
            self.hints = (Hint(Action.MENU_DOWN, N_("More")), *self.hints)
        self._chosen, self._page = chosen, page

    def handle(self, event: Input) -> None:
        way = asks(event, Action.MENU_DOWN) - asks(event, Action.MENU_UP)
        if way and self.subheading:
            self.audio.play("page")
            self.services.stack.drop_top()
            self.services.stack.push(SlotSelect(self.services, self._chosen, self._page + way))
        else:
            super().handle(event)

    def _draw_save(
        self, saved: Campaign, lines: Sequence[str], canvas: Canvas, card: Rect, age: float
    ) -> None:
        """Its words take what they need from the foot of its picture."""
        stage, floor = saved.stage, words_area(card).inflate(8, 0)
        body = _SMALLER if text_is_larger() else styles.BODY
        blocks = [
            fit_snugly(stage.words(stage.level.name).upper(), styles.FIGURE, floor.width),
            *(fit_snugly(each, body, floor.width) for each in lines[:-1]),
            fit_snugly(lines[-1], styles.NOTE, floor.width),
        ]
        spare = card.height - _ABOVE_THE_WORDS - _UNDER_THE_WORDS - sum(e.size[1] for e in blocks)
        picture = card.with_height(max(0, min(_PICTURE_HEIGHT, spare)))
        with canvas.clipped(picture.inflate(0, 8)):
            whole = Rect.at(picture.center, (card.width, _PICTURE_HEIGHT), "center")
            draw_postcard(canvas, f"stage_{stage.number}", whole)
        if picture.height < _PICTURE_HEIGHT:
            canvas.fill(
                NIGHT, card._replace(top=picture.bottom, height=card.height - picture.height)
            )
        top = picture.bottom + _ABOVE_THE_WORDS
        for block in blocks:
            top = block.draw(canvas, floor._replace(top=top))
        mark, place = mark_of(saved.start), (card.centerx, picture.bottom - 6)
        Mark(self.sheet_cache, ()).draw(canvas, mark, place, "midbottom", floor.width)

    def _draw_empty(self, hero: str, canvas: Canvas, card: Rect, age: float) -> None:
        """A hero waits in the shadows until the card is selected."""
        drawing = self.sheet_cache.clip(hero, "stand").looped(age)
        ground = (card.centerx, card.top + GROUND)
        if age:
            draw_standing(canvas, self.sheet_cache, drawing, ground)
        else:
            canvas.draw(drawing.image, ground, drawing.origin, Transform(tint=IN_SHADOW))
        words = words_area(card)
        place = words.centerx, words.top + 36
        write(canvas, _("NEW GAME"), styles.HEADING, place, "center", width=words.width)
        write_centred(canvas, _("This slot is free."), styles.NOTE, words.move(0, 64))


def _summary(saved: Campaign, save: Save) -> list[str]:
    world = saved.world()
    points, lives = world.score.total, world.lives
    return [
        saved.stage.words(world.plan.stops[world.progress.stop].name) or N_("From the start"),
        joined(", ", Roster.playing(world).players, from_id(saved.stage.rules.difficulty)),
        joined(
            ", ",
            later(lambda: ngettext("{count} point", "{count} points", points)),
            later(lambda: ngettext("{count} life", "{count} lives", lives)),
        ),
        # Translators: this saved game has reached an ending.
        joined("   ", N_("★ Finished") if save.finished else "", date_of(save.saved_at)),
    ]
