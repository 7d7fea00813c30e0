"""A replay's timeline: knock-outs over the track, combos on it, and hits taken under it."""

from collections.abc import Sequence

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import CREAM, CYAN, INK, LILAC, NIGHT, PINK, mixed
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.screens.replay.marks import mark
from scottfu.session.episodes import Episode
from scottfu.session.highlights import Kind, Moment
from scottfu.ui.text import width_of, write

LEAD_TICKS = TICKS_PER_SECOND
"""A skip lands so long before a mark, which leaves time to do something about it."""

_GRACE_TICKS = TICKS_PER_SECOND // 2
"""A skip back goes on past a stop that is nearer than this, or play would keep it there."""
_INSET = 14
_TRACK_HEIGHT = 20
_LANES = {Kind.KNOCKOUT: -23, Kind.HURT: 23, Kind.LIFE_LOST: 23}
"""From the track's middle, in the order of drawing."""
_DIVIDERS = (Kind.WAVE_WON, Kind.FIGHT_WON)
_PLAYED = mixed(PINK, NIGHT, 0.25)
_HITS = Style(13, INK, ink=0, least=13)
_COUNT, _COUNT_OFFSET = Style(13, CREAM, ink=2, least=13), 7
_MARK_WIDTH, _CLUSTER_WIDTH = 15, 30
_NEEDLE, _KNOB_RADIUS = 4, 11


class Timeline:
    """Knows which tick is where in its `area`, and draws itself there."""

    def __init__(self, area: Rect, episode: Episode, moments: Sequence[Moment]) -> None:
        self.area = area
        self._start, self._end = episode.start, episode.end
        self._track = area.inflate(-2 * _INSET, _TRACK_HEIGHT - area.height)
        marked = (each for each in moments if each.kind in (*_LANES, Kind.COMBO))
        leads = (max(self._start, each.tick - each.lasted - LEAD_TICKS) for each in marked)
        self._stops = sorted({self._start, *leads, self._end})
        self._marks = self._draw_marks(moments)

    def x_of(self, tick: int) -> int:
        share = max(0, tick - self._start) / (self._end - self._start)
        return self._track.left + round(self._track.width * share)

    def tick_at(self, x: int) -> int:
        share = (x - self._track.left) / self._track.width
        return self._start + round((self._end - self._start) * share)

    def stop_after(self, tick: int) -> int:
        """Marks that come in a cluster count as one."""
        return next((each for each in self._stops if each > tick + _GRACE_TICKS), self._end)

    def stop_before(self, tick: int) -> int:
        earlier = [each for each in self._stops if each < tick - _GRACE_TICKS]
        return max(earlier, default=self._start)

    def draw(self, canvas: Canvas, tick: int) -> None:
        track, area, x = self._track, self.area, self.x_of(tick)
        canvas.rect(INK, track.inflate(6, 6), radius=5)
        canvas.fill(NIGHT, track)
        canvas.fill(_PLAYED, track.with_width(x - track.left))
        canvas.draw(self._marks, area.topleft)
        needle = Rect.at((x, area.centery), (_NEEDLE, area.height - 8), "center")
        for color, grown in ((INK, 2), (CREAM, 0)):
            canvas.fill(color, needle.inflate(2 * grown, 2 * grown))
            canvas.circle(color, needle.center, _KNOB_RADIUS + grown)

    def _draw_marks(self, moments: Sequence[Moment]) -> Image:
        layer, left = new_layer(self.area.size), self.area.left
        layer.fill((*INK, 0))
        middle = self.area.height // 2
        for moment in moments:
            x = self.x_of(moment.tick) - left
            if moment.kind in _DIVIDERS:
                layer.fill(LILAC, Rect.at((x, middle), (2, self.area.height - 16), "center"))
            elif moment.kind is Kind.COMBO:
                width = max(_NEEDLE, x - (self.x_of(moment.tick - moment.lasted) - left))
                bar = Rect.at((x, middle), (width, _TRACK_HEIGHT - 6), "midright")
                layer.rect(INK, bar.inflate(4, 4), radius=4)
                layer.rect(CYAN, bar, radius=3)
                if width_of(str(moment.hits), _HITS) + 2 <= width:
                    write(layer, str(moment.hits), _HITS, bar.center, "center")
        for kind, lane in _LANES.items():
            places = [self.x_of(each.tick) - left for each in moments if each.kind is kind]
            for x, count in _clusters(places):
                layer.draw(mark(kind), (x, middle + lane), "center")
                if count > 1:
                    write(layer, str(count), _COUNT, (x + _COUNT_OFFSET, middle + lane))
        return layer


def _clusters(places: Sequence[int]) -> list[tuple[int, int]]:
    """Marks that would hide each other are drawn as one. Gives each one's place and count."""
    clusters: list[tuple[int, int]] = []
    for x in places:
        first, count = clusters[-1] if clusters else (x, 0)
        if count and x - first < (_CLUSTER_WIDTH if count > 1 else _MARK_WIDTH):
            clusters[-1] = first, count + 1
        else:
            clusters.append((x, 1))
    return clusters
