"""The cache of sprite sheets, single clips and full-screen pictures."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from scottfu.gfx import garbage
from scottfu.gfx.canvas import Image
from scottfu.gfx.pictures import Cameo, load_picture
from scottfu.gfx.restyle import AS_DRAWN, Restyle, restyled
from scottfu.gfx.sheets import Clip, Sheet, load_clip, load_sheet, load_sheet_in_steps
from scottfu.gfx.steps import Steps, finish, in_turn
from scottfu.language import current

_PICTURES_KEPT = 3
_CLIPS_KEPT = 20
_RESTYLED_CLIPS_KEPT = 16


class SheetCache:
    """Loads sprite sheets by name, at once or in steps, and holds those in use.

    A resident sheet stays until `keep_only` drops it. A menu's sheets are temporary, and stay only
    until the next `preload`: every fighter's sheet would not fit in memory beside a paused game.
    """

    def __init__(self) -> None:
        self._resident: dict[str, Sheet] = {}
        self._temporary: dict[str, Sheet] = {}
        self._preloading: dict[str, Steps[None]] = {}
        self._loading_ahead: dict[str, Steps[None]] = {}
        self._restyled: dict[tuple[str, Restyle], Sheet] = {}
        self._load_clip = lru_cache(maxsize=_CLIPS_KEPT)(load_clip)
        self._restyle_clip = lru_cache(maxsize=_RESTYLED_CLIPS_KEPT)(_restyled_clip)
        self._pictures = lru_cache(maxsize=_PICTURES_KEPT)(lambda _, *what: load_picture(*what))
        """By language first, since a picture has words."""

    def sheet(self, name: str, style: Restyle = AS_DRAWN) -> Sheet:
        """A resident sheet, loaded now if it is missing."""
        if name in self._loading_ahead:
            finish(self._loading_ahead.pop(name))
        elif name not in self._resident:
            self._resident[name] = load_sheet(name)
        return self._resident[name] if style is AS_DRAWN else self._in_style(name, style)

    def clip(self, sheet: str, name: str, style: Restyle = AS_DRAWN) -> Clip:
        """One clip, without loading the hundreds of other drawings on its sheet."""
        if sheet in self._resident:
            if style == AS_DRAWN or (sheet, style) in self._restyled:
                return self._in_style(sheet, style)[name]
            clip = self._resident[sheet][name]
        else:
            clip = self._load_clip(sheet, name)
        return clip if style == AS_DRAWN else self._restyle_clip(name, clip, style)

    def picture(
        self,
        name: str,
        figures: tuple[str, ...] = (),
        styles: tuple[tuple[str, Restyle], ...] = (),
        cameos: tuple[Cameo, ...] = (),
    ) -> Image:
        """As `load_picture`."""
        return self._pictures(current(), name, figures, styles, cameos)

    def has(self, name: str) -> bool:
        return name in self._resident or name in self._temporary

    def keep_only(self, names: Collection[str]) -> None:
        """Drops every picture, and every sheet but these that is resident or loading ahead."""
        for sheets in (self._resident, self._loading_ahead):
            for name in sheets.keys() - names:
                del sheets[name]
        self._drop_unused_styles()
        self._restyle_clip.cache_clear()
        self._pictures.cache_clear()
        garbage.collect()

    def load_only(self, names: Collection[str]) -> Steps[None]:
        """Makes these the resident sheets. The others go first, so two stages never overlap."""
        self.keep_only(names)
        self.load_ahead(names)
        missing, self._loading_ahead = self._loading_ahead, {}
        yield from in_turn(list(missing.values()))
        garbage.collect()

    def load_ahead(self, names: Iterable[str]) -> None:
        """Queues these to become resident, so that a coming `load_only` has less left to do."""
        for name in sorted(set(names) - self._resident.keys() - self._loading_ahead.keys()):
            if name in self._temporary:
                self._resident[name] = self._temporary[name]
            else:
                self._loading_ahead[name] = self._load_into(self._resident, name)

    def preload(self, names: Iterable[str]) -> None:
        """Queues these as the temporary sheets, in order, and drops the other temporary ones."""
        wanted = dict.fromkeys(names)
        for name in self._temporary.keys() - wanted.keys():
            del self._temporary[name]
        self._drop_unused_styles()
        self._preloading = {
            name: self._preloading.get(name) or self._load_into(self._temporary, name)
            for name in wanted
            if not self.has(name)
        }

    def preload_step(self) -> bool:
        """Does one step of the queued loading, a menu's first. False if there was none to do."""
        queue = self._preloading or self._loading_ahead
        name = next(iter(queue), None)
        if name is not None and next(queue[name], None) is None:
            del queue[name]
        return name is not None

    def temporary_sheet(self, name: str, style: Restyle = AS_DRAWN) -> Sheet:
        """A sheet for a menu. Whatever `preload` has not yet loaded of it is loaded now."""
        if not self.has(name):
            begun = self._preloading.pop(name, None)
            finish(begun or self._load_into(self._temporary, name))
        return self._in_style(name, style)

    def _in_style(self, name: str, style: Restyle) -> Sheet:
        sheet = self._resident[name] if name in self._resident else self._temporary[name]
        if style != AS_DRAWN and (name, style) not in self._restyled:
            self._restyled[name, style] = restyled(sheet, style)
        return self._restyled.get((name, style), sheet)

    def _drop_unused_styles(self) -> None:
        self._restyled = {key: each for key, each in self._restyled.items() if self.has(key[0])}

    @staticmethod
    def _load_into(sheets: dict[str, Sheet], name: str) -> Steps[None]:
        sheets[name] = yield from load_sheet_in_steps(name, compact=True)


def _restyled_clip(name: str, clip: Clip, style: Restyle) -> Clip:
    return restyled({name: clip}, style)[name]
