"""The Help screen."""

from collections.abc import Sequence
from functools import partial

from scottfu.data.media.help_pages import load_help
from scottfu.data.routes import levels_on, route_taken
from scottfu.data.rules import DEFAULT_RULES, TICKS_PER_SECOND, load_rules
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, fitted
from scottfu.gfx.sheets import Drawing
from scottfu.language import N_, _, from_data, ngettext, number, shown
from scottfu.screens.book import Book, Page
from scottfu.screens.extras.badges import draw_scaled
from scottfu.screens.help.help_cards import CardPainter, spreads_of, worded_for
from scottfu.screens.help.help_controls import draw_controls, pages_of_controls
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.showcase import showcase
from scottfu.ui.text import fit_block, fit_snugly, write, write_centred, write_snugly
from scottfu.ui.text_size import grown, text_is_larger
from scottfu.view.hud.hud import HUD_FOOT, Hud
from scottfu.view.hud.state import (
    FighterStatus,
    HeldItem,
    HitCount,
    HudState,
    Seat,
    WaveMember,
)

_TABS = ("Controls", "Goal", "Moves", "Heroes", "Weapons", "Things", "Enemies", "Stages", "Modes")
"""As many as fit across the screen."""
_PAGES_AT_HAND = 2
_HUD_PART = 280
_WEAPONS_ABREAST = {False: 3, True: 2}
"""By whether text is larger. A page has as many rows."""
_WEAPON_PICTURE = (140, 70)
_WEAPON = Style(21, GOLD, ink=2)
_TEXT = Style(22, PAPER, "reading", ink=0)
_SMALL = Style(18, PAPER, "reading", ink=0)
_GOAL = from_data("Goal")
# Translators: under a picture of the top of the screen in a fight: its left, middle and right.
_HUD_NOTES = (
    (
        N_("YOU"),
        N_(
            "Health, green if borrowed, then lives, score and the super's meter. "
            "Below are your weapon and power-ups, and your combo."
        ),
    ),
    (
        N_("THE STAGE"),
        N_("How far you have come, the time, and a light for each enemy in a fight."),
    ),
    (N_("THEM"), N_("A boss, or the enemy you hit last, and the health that he has left.")),
)
_RANKS_NOTE = N_("These are for the whole of Story. Each stage earns a rank of its own as well.")
_SCORING_HEIGHT = 124


class Help(Book):
    """Illustrated pages on the controls, moves, enemies, stages and modes."""

    def __init__(self, services: Services) -> None:
        self._rules = load_rules(DEFAULT_RULES)
        painter = CardPainter(services)
        known = (e for e in load_help() if not services.data.saves.keeps_secret(e.secret_until))
        worded = (worded_for(services.controls, each) for each in known)
        spreads = (spread for each in worded for spread in spreads_of(services.controls, each))
        self._cards = {Page(e.page.tab, partial(painter.draw, e)): e.page for e in spreads}
        weapons, larger = list(self._rules.things.weapons), text_is_larger()
        most, controls = _WEAPONS_ABREAST[larger] ** 2, partial(draw_controls, services.controls)
        notes = [[each] for each in _HUD_NOTES] if larger else [list(_HUD_NOTES)]
        scoring = (self._draw_scoring, self._list_ranks) if larger else (self._draw_score,)
        pages = [
            *(Page(N_("Controls"), partial(controls, each)) for each in range(pages_of_controls())),
            *self._cards,
            *(Page(_GOAL, partial(self._draw_screen, each)) for each in notes),
            *(Page(_GOAL, each) for each in scoring),
            *(
                Page(N_("Weapons"), partial(self._draw_weapons, weapons[first : first + most]))
                for first in range(0, len(weapons), most)
            ),
        ]
        pages.sort(key=lambda page: _TABS.index(page.tab))
        super().__init__(services, N_("HELP"), pages)
        self._hud: Image | None = None
        self._read_ahead()

    def close(self) -> None:
        self.sheet_cache.preload(())

    def turn_to(self, index: int) -> None:
        super().turn_to(index)
        self._read_ahead()

    def _read_ahead(self) -> None:
        coming = [self._cards[page] for page in self.pages[self.index :] if page in self._cards]
        cards = (card for page in coming[:_PAGES_AT_HAND] for card in page.cards)
        self.sheet_cache.preload(figure.sheet for card in cards for figure in card.figures)

    def _draw_weapons(self, names: list[str], canvas: Canvas, area: Rect, age: float) -> None:
        abreast = _WEAPONS_ABREAST[text_is_larger()]
        across, down = area.width // abreast, area.height // abreast
        for index, name in enumerate(names):
            weapon = self._rules.things.weapons[name]
            row, column = divmod(index, abreast)
            cell = Rect(area.left + column * across, area.top + row * down, across, down)
            cell = cell.inflate(-6, -12)
            plates.draw_plate(canvas, cell, plates.DARK)
            picture = self.sheet_cache.sheet(weapon.sheet)[name].still.image
            size = fitted(picture.size, _WEAPON_PICTURE)
            if size[0] < picture.width:
                picture = picture.resized(size)
            canvas.draw(picture, (cell.left + 96, cell.top + grown(56)), "center")
            x, room = cell.left + 176, cell.width - 192
            # Translators: what one blow of a weapon does.
            damage = ngettext("{count} damage", "{count} damage", weapon.swing.damage)
            # Translators: the blows that a weapon lasts for.
            uses = ngettext("{count} use", "{count} uses", weapon.uses)
            title = from_data(weapon.title).upper()
            write_snugly(canvas, title, _WEAPON, (x, cell.top + grown(30)), width=room)
            write(canvas, damage, styles.NOTE, (x, cell.top + grown(58)), width=room)
            write(canvas, uses, styles.NOTE, (x, cell.top + grown(82)), width=room)
            place, room = (
                (cell.centerx - 4, (cell.top + grown(88) + cell.bottom) // 2),
                cell.width - 40,
            )
            write_snugly(canvas, from_data(weapon.note), _SMALL, place, "center", width=room)

    def _draw_screen(
        self, notes: Sequence[tuple[str, str]], canvas: Canvas, area: Rect, age: float
    ) -> None:
        self._hud = self._hud or self._picture_of_hud(area.width - 30)
        stage = Rect(area.left, area.top, area.width, self._hud.height + 24)
        with showcase(canvas, stage, stage.height):
            canvas.draw(self._hud, stage.center, "center")
        if not notes[1:]:
            third = self._hud.width // len(_HUD_NOTES)
            part = Rect.at(stage.center, (third, stage.height - 16), "center")
            canvas.rect(GOLD, part.move(third * (_HUD_NOTES.index(notes[0]) - 1), 0), 3, radius=8)
        pitch = area.width // len(notes)
        for index, (heading, text) in enumerate(notes):
            column = Rect(area.left + index * pitch + 14, stage.bottom + 70, pitch - 28, 0)
            place = column.centerx, column.top - 28
            write(canvas, heading, styles.HEADING, place, "center", width=column.width)
            write_centred(canvas, text, _TEXT, column.with_height(area.bottom + 12 - column.top))

    def _picture_of_hud(self, width: int) -> Image:
        sheet = self.sheet_cache.temporary_sheet
        scott, spike = (shown(from_data(each)).upper() for each in ("Scott", "Spike"))
        place = shown(from_data("The Neighborhood"))
        hero = FighterStatus(0, scott, sheet("scott")["portrait"].still, 5, 8, "seat_1", debt=2)
        thug = FighterStatus(1, spike, sheet("thug_spike")["portrait"].still, 6, 10)
        hud = Hud(self.sheet_cache.sheet("hud"))
        bat = HeldItem(self.sheet_cache.sheet("weapons")["bat"].still, 0.5, wears=True)
        espresso = HeldItem(self.sheet_cache.sheet("items")["espresso_icon"].still, 0.7)
        seat = Seat(hero, 0.6, (bat, espresso), HitCount(12, 19))
        wave = (WaveMember("down", 0.7), WaveMember("up"), WaveMember("up"))
        state = HudState((seat,), (thug,), 12_800, 2, place, 0.4, 62, 3, wave, True)
        for __ in range(TICKS_PER_SECOND):
            hud.update(state)
        picture = new_layer((WIDTH, HUD_FOOT + 8))
        hud.draw(picture)
        # Its left, middle and right are drawn together, so that each can be larger.
        parts = new_layer((3 * _HUD_PART, picture.height))
        for index in range(3):
            area = ((WIDTH - _HUD_PART) * index // 2, 0, _HUD_PART, picture.height)
            parts.draw(picture.cropped(area), (index * _HUD_PART, 0))
        return parts.resized_by(width / parts.width)

    def _draw_score(self, canvas: Canvas, area: Rect, age: float) -> None:
        words = area.inflate(-40, 0).with_height(_SCORING_HEIGHT - 4)
        write_centred(canvas, self._scoring(), styles.BODY, words)
        shelf, ranks = Rect(area.left, area.top + _SCORING_HEIGHT, area.width, 296), self._ranks()
        pitch = (shelf.width - 40) // len(ranks)
        with showcase(canvas, shelf, 156):
            for index, (medal, title, least) in enumerate(ranks):
                x, y = shelf.left + 20 + pitch // 2 + index * pitch, shelf.top + 100
                medal.draw(canvas, x, y)
                write_snugly(canvas, title, _TEXT, (x, y + 110), "center", width=pitch - 10)
                write(canvas, number(least), styles.FIGURE, (x, y + 148), "center")
        place = area.centerx, area.bottom - 18
        write(canvas, _RANKS_NOTE, styles.NOTE, place, "center", width=area.width)

    def _draw_scoring(self, canvas: Canvas, area: Rect, age: float) -> None:
        words = fit_block(self._scoring(), styles.BODY, area.size)
        heading = (area.centerx, area.centery - words.size[1] // 2 - 12)
        write(canvas, _("SCORE"), styles.HEADING, heading, "center")
        words.draw(canvas, area._replace(top=heading[1] + 36))

    def _list_ranks(self, canvas: Canvas, area: Rect, age: float) -> None:
        ranks, note = self._ranks(), fit_snugly(_RANKS_NOTE, styles.NOTE, area.width)
        rows = -(-len(ranks) // 2)
        size = area.width // 2, (area.height - note.size[1]) // rows
        for index, (medal, title, least) in enumerate(ranks):
            column, row = divmod(index, rows)
            cell = (
                Rect.at(area.topleft, size).move(column * size[0], row * size[1]).inflate(-6, -10)
            )
            plates.draw_plate(canvas, cell, plates.DARK)
            draw_scaled(canvas, medal, (cell.left + 76, cell.centery), 0.6)
            x = cell.left + 140
            write(canvas, title, _TEXT, (x, cell.centery - 20), width=cell.right - 20 - x)
            write(canvas, number(least), styles.FIGURE, (x, cell.centery + 22))
        note.draw(canvas, area._replace(top=area.bottom - note.size[1]))

    def _scoring(self) -> str:
        scoring = self._rules.tuning.scoring
        worth = ngettext(
            "A thug is worth {count} point the first time he falls, and tougher enemies more.",
            "A thug is worth {count} points the first time he falls, and tougher enemies more.",
            self._rules.fighters["thug"].points,
        )
        multiplier = ngettext(
            "Every {count} hit in a row raises the multiplier, up to ×{most}, until you are hit.",
            "Every {count} hits in a row raise the multiplier, up to ×{most}, until you are hit.",
            scoring.hits_per_multiplier,
            most=scoring.highest_multiplier,
        )
        # Translators: "neither" is neither the score nor the multiplier.
        again = _("A thug who got up adds to neither.")
        # Translators: a Clean Build is a wave in which nobody gets up again.
        others = _(
            "Combos, Clean Builds and grades pay too, as do speed, health left and no damage."
        )
        return f"{worth} {multiplier} {again}\n{others}"

    def _ranks(self) -> list[tuple[Drawing, str, int]]:
        """Each one's medal and title, and the least score that earns it in the whole of Story."""
        tuning, badges = self._rules.tuning, self.sheet_cache.sheet("badges")
        scores = tuning.scoring.rank_scores(*levels_on(tuning, route_taken(tuning)))
        return [
            (badges[f"rank_{index}"].still, from_data(tuning.scoring.ranks[index].title), least)
            for index, least in enumerate(scores)
        ]
