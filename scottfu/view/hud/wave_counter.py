"""The wave counter: a light for each enemy of a wave, who must all be down at once."""

from collections.abc import Iterator

from scottfu.gfx.canvas import PlacedImage
from scottfu.gfx.colors import CREAM, GOLD, ORANGE, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.sheets import Sheet
from scottfu.language import _
from scottfu.view.hud.pieces import Kept, Pieces, placed, written
from scottfu.view.hud.state import WaveMember

_PITCH = 27
_WIDEST_ROW = 216
_CAPTION_DROP = 23
_CAPTION = Style(13, PAPER, ink=2)
_URGENT = (Style(17, CREAM, ink=3, fade_to=GOLD), Style(17, CREAM, ink=3, fade_to=ORANGE))
_LABEL = Style(13, PAPER, ink=0, least=13)
_PULSE_TICKS = 14
_MOST_SECONDS = 99
_BADGES = {True: "build_clean", False: "build_broken"}


class WaveCounter:
    """Placed by the middle of its row. A badge at the end tells whether the build is clean."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._kept = Kept(self._lay_out)

    def update(
        self, wave: tuple[WaveMember, ...], clean: bool | None, x: int, y: int, tick: int
    ) -> Pieces:
        return self._kept(wave, clean, x, y, tick // _PULSE_TICKS % 2)

    def _lay_out(
        self, wave: tuple[WaveMember, ...], clean: bool | None, x: int, y: int, pulse: int
    ) -> Iterator[PlacedImage]:
        places = len(wave) + (clean is not None)
        pitch = min(_PITCH, _WIDEST_ROW / places)
        across = [round(x + (index - (places - 1) / 2) * pitch) for index in range(places)]
        if clean is not None:
            yield placed(self._sheet[_BADGES[clean]].still, across[-1], y)
        for member, middle in zip(wave, across, strict=False):
            yield placed(self._sheet[f"light_{member.state}"].at(member.left), middle, y)
            if member.state == "down":
                yield from self._label(member, middle, y)
        down = sum(each.state == "down" for each in wave)
        if down == len(wave) - 1:
            # Translators: All the enemies but one are knocked down.
            yield written(_("ONE MORE!"), _URGENT[pulse], x, y + _CAPTION_DROP)
        else:
            # Translators: So many enemies are knocked down, of all who are in the wave.
            count = _("{down} OF {enemies} DOWN", down=down, enemies=len(wave))
            yield written(count, _CAPTION, x, y + _CAPTION_DROP)

    def _label(self, member: WaveMember, x: int, y: int) -> Iterator[PlacedImage]:
        """One who lies off screen shows his seconds, and an arrow to where he is."""
        yield written(str(min(_MOST_SECONDS, member.seconds)) if member.side else "Z", _LABEL, x, y)
        if member.side:
            yield placed(
                self._sheet["light_left" if member.side < 0 else "light_right"].still, x, y
            )
