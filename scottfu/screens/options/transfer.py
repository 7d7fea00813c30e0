"""Export and import of all the player's data, and what he is asked and told on the way."""

from datetime import date
from functools import partial
from pathlib import Path

from scottfu.data.downloads import downloads
from scottfu.data.packs.opening import holds_a_pack
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, LILAC, ORANGE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, cause_of, joined, number
from scottfu.screens.dialogs import Dialog, Message
from scottfu.screens.files import ask_for_a_file, hand_over
from scottfu.screens.stack import Services
from scottfu.session.earlier_games import with_earlier_games
from scottfu.storage.career import CAREER
from scottfu.storage.scores import SCORES
from scottfu.storage.settings import Settings
from scottfu.storage.transfer import moving
from scottfu.storage.transfer.archive import ENDING, Archive, RefusedError, pack, unpack
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.menu import MenuButton
from scottfu.ui.rows import ActionRow, Row
from scottfu.ui.text import fit_block, write

_SOME, _NONE = Style(58, CREAM, ink=5, fade_to=ORANGE), Style(58, LILAC, ink=3)
_COUNTING_TICKS = 30
_LABEL_HEIGHT = 54
_ADDS = N_("All of this joins what you have, and so do its unlocks and records.")
_HAS_SETTINGS = N_("Whose sound, controls and assists will you use?")


def data_rows(services: Services) -> list[Row]:
    choose = partial(
        ask_for_a_file, services, N_("IMPORT"), [ENDING], partial(offer_import, services)
    )
    exports = N_("Your saves, scores, career, levels, packs and settings, as one file.")
    if not services.capabilities.shows_data_folder:
        exports = N_("Your saves, scores and levels, as one file. A browser may lose its copy.")
    rows: list[Row] = [
        ActionRow(N_("Export"), exports, partial(export_data, services)),
        ActionRow(
            N_("Import"), N_("Adds an exported file to what you have. Nothing is replaced."), choose
        ),
    ]
    if size := downloads().whole_size:
        # Translators: {size} is in megabytes.
        note = N_("What you have played works offline. This gets all {size} MB.")
        note = note.format(size=round(size / 10**6))
        rows.append(ActionRow(N_("Download the whole game"), note, downloads().keep_everything))
    return rows


def export_data(services: Services) -> None:
    archive, left_out = moving.export(services.data)
    try:
        packed = pack(archive)
    except RefusedError as error:
        _tell(services, N_("NOT EXPORTED"), cause_of(error))
        return
    notes = [N_("Import it on another computer, or in a browser.")]
    if services.data.levels.unsaved():
        notes.append(N_("Changes to levels that you have not saved are not in it."))
    if left_out:
        # Translators: {files} is a list of their names.
        unread = N_("These cannot be read, and are left out: {files}")
        notes.append(unread.format(files=", ".join(left_out)))
    hand_over(services, f"Scott Fu {date.today().isoformat()}{ENDING}", packed, *notes)


def offer_import(services: Services, file: Path) -> None:
    if holds_a_pack(file):
        _tell(services, N_("THAT IS A PACK"), N_("Import it under Play, Custom levels, Packs."))
        return
    try:
        archive = _with_a_career(unpack(file))
        news = moving.news_in(archive, services.data)
    except RefusedError as error:
        _refuse(services, error)
        return
    mine = services.preferences.now
    settings = moving.settings_here(mine, archive.settings or mine)
    if any(news) or settings != mine:
        offer = ImportOffer(services, archive, news, None if settings == mine else settings)
        services.stack.push(offer, wipe=False)
    else:
        _tell(services, N_("NOTHING NEW"), N_("You already have everything in that file."))


class ImportOffer(Dialog):
    """Shows what a file would add. Settings cannot be merged, so the player says whose to use."""

    content_height = 144

    def __init__(
        self, services: Services, archive: Archive, news: moving.News, settings: Settings | None
    ) -> None:
        self._archive = archive
        self.counts = {
            N_("SAVED GAMES"): len(news.saves) + len(news.pack_saves),
            N_("HIGH SCORES"): news.scores,
            N_("LEVELS"): len(news.levels),
        }
        if packs := len(news.packs) + len(news.drafts):
            self.counts[N_("PACKS")] = packs
        ways = [MenuButton(N_("IMPORT"), partial(self._accept, None))]
        if settings:
            # Translators: the player's own, or those in the file that is being imported.
            ways = [
                MenuButton(N_("MY SETTINGS"), partial(self._accept, None)),
                MenuButton(N_("ITS SETTINGS"), partial(self._accept, settings)),
            ]
        detail = joined("\n", _ADDS, _HAS_SETTINGS) if settings else _ADDS
        cancel = MenuButton(N_("CANCEL"), services.stack.pop)
        super().__init__(services, N_("IMPORT?"), detail, [*ways, cancel])

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        pitch, counted = area.width // len(self.counts), ease_out(self.age / _COUNTING_TICKS)
        for place, (label, count) in enumerate(self.counts.items()):
            card = Rect(area.left + place * pitch, area.top + 8, pitch - 6, area.height - 14)
            plates.draw_plate(canvas, card, plates.POINTED_AT if count else plates.DARK)
            figure, style = f"+{number(round(count * counted))}", _SOME if count else _NONE
            write(canvas, figure, style, (card.centerx, card.top + 42), "center")
            words = fit_block(label, styles.SMALL_LABEL, (card.width - 32, _LABEL_HEIGHT))
            words.draw(canvas, Rect.at((card.centerx - 4, card.bottom - 34), words.size, "center"))

    def _accept(self, settings: Settings | None) -> None:
        services = self.services
        services.stack.pop()
        try:
            moving.take_in(self._archive, services.data)
        except RefusedError as error:
            _refuse(services, error)
            return
        for section in ("audio", "controls", "assists") if settings else ():
            services.preferences.set(section, getattr(settings, section))
        self.audio.play("checkpoint")
        _tell(
            services,
            N_("IMPORTED!"),
            N_("Saved games are under Story, and levels under Custom levels."),
        )


def _with_a_career(archive: Archive) -> Archive:
    """Release 0.1.0 kept none."""
    scores, career = archive.scores or SCORES.empty(), archive.career or CAREER.empty()
    return archive._replace(career=with_earlier_games(career, scores, archive.saves))


def _refuse(services: Services, error: RefusedError) -> None:
    services.audio.play("menu_deny")
    unchanged = N_("Nothing of yours has changed.")
    _tell(services, N_("NOT IMPORTED"), joined("\n", cause_of(error), unchanged))


def _tell(services: Services, heading: str, detail: str) -> None:
    services.stack.push(Message(services, heading, detail), wipe=False)
