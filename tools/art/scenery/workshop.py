"""Collects a setting's pieces, shades them, and writes its sprite sheets and its layout."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

import msgspec

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.scenery import (
    MAX_RISE,
    Layer,
    Light,
    PiecePart,
    Placement,
    SceneryLayout,
    SheetUse,
    Surface,
)
from tools.art.ink.color import Color
from tools.art.ink.geometry import Point
from tools.art.ink.picture import Bounds, Picture
from tools.art.scenery.easel import SCALE, Easel, Glow, Wash, to_pixels
from tools.art.scenery.mood import Mood
from tools.art.scenery.painting import PLAIN, SHARP, SOFT, Painting, develop, thinned
from tools.art.sheet import Reel, write_sheet

SKY_CLIMB = 0.5
"""The `SceneryLayout.sky_climb` of every setting that has a `Sky`."""
RISE = MAX_RISE / SCALE
"""At the camera's highest, the top of the screen is this far above y = 0 in the ground layer."""
DISTANT = 0.12
"""Layers up to this depth are stored with fewer pixels, and their softness reads as distance."""
_LONGEST_DRAFT_LOOP = 4

P = TypeVar("P", bound=Picture)
Draw = Callable[[Easel], object]
Spot = tuple[str, float] | tuple[str, float, float]
"""A piece's name, its x, and optionally how much lower it stands than it was drawn."""
Props = dict[str, tuple[Draw, tuple[int, ...]]]
"""Each prop's drawing, and every x at which it stands."""


class Draft(NamedTuple):
    """A setting that has been painted, but not written."""

    layout: SceneryLayout
    reels: dict[str, Reel]
    translucent: set[str]
    """The names of its glows and veils."""


_drafts: ContextVar[list[Draft] | None] = ContextVar("drafts", default=None)


@contextmanager
def drafting() -> Iterator[list[Draft]]:
    """Within this, settings are painted hastily, and put in the list instead of in `assets/`."""
    drafts: list[Draft] = []
    token = _drafts.set(drafts)
    try:
        yield drafts
    finally:
        _drafts.reset(token)


def skirt(parallax: float, nearer: float) -> float:
    """How far a layer must carry on down behind a `nearer` one, for when the camera rises."""
    return RISE * (1 - SKY_CLIMB) * (nearer - parallax) + 3


def paint(
    draw: Draw, bounds: Bounds, seed: str, wash: Wash = None, density: float = SHARP
) -> Painting:
    """A trimmed picture. A drawing with attachments or a `shine` needs `Workshop.piece`."""
    return _develop(draw, bounds, seed, wash, density)[0]


def _develop(
    draw: Draw, bounds: Bounds, seed: str, wash: Wash, density: float
) -> tuple[Painting, Easel]:
    return develop(draw, bounds, seed, wash, density, oversample=2 if _drafts.get() is None else 1)


def animate(
    draw: Callable[[Easel, float], object],
    bounds: Bounds,
    count: int,
    wash: Wash = None,
    density: float = SHARP,
) -> list[Picture]:
    """`count` drawings of one cycle. `draw` gets the progress from 0 to 1 and the same seed."""

    def frame(progress: float) -> Picture:
        return paint(lambda easel: draw(easel, progress), bounds, "loop", wash, density)

    if _drafts.get() is not None and count > _LONGEST_DRAFT_LOOP:
        return [frame(0.4)] * count
    return [frame(index / count) for index in range(count)]


def blinking(draw: Draw, bounds: Bounds, count: int, ticks: int) -> Reel:
    """A loop in which each drawing makes its own random choices."""

    def frame(easel: Easel, progress: float) -> None:
        easel.random.seed(progress)
        draw(easel)

    return Reel(animate(frame, bounds, count), ticks)


def moved(picture: P, offset: Point) -> P:
    """The same pixels drawn elsewhere: a sheet stores them once, however far they travel."""
    x, y = picture.origin
    return replace(picture, origin=(x - to_pixels(offset[0]), y - to_pixels(offset[1])))


def spots_of(props: Props) -> list[Spot]:
    return [(name, x) for name, (_, places) in props.items() for x in places]


def layer(
    name: str,
    spots: Iterable[Spot],
    parallax: float = 1,
    *,
    period: float = 0,
    drift: float = 0,
    anchor: Literal["start", "end"] = "start",
    margins: tuple[float, float] | None = None,
) -> Layer:
    """A `Layer` measured in drawing units, with each placement's loops out of step."""
    placements = tuple(
        Placement(
            spot[0],
            to_pixels(spot[1]),
            to_pixels(spot[2]) if len(spot) == 3 else 0,
            phase=index * 137 % 600,
        )
        for index, spot in enumerate(spots)
    )
    room = margins and (to_pixels(margins[0]), to_pixels(margins[1]))
    return Layer(name, placements, parallax, to_pixels(period), drift * SCALE, anchor, room)


def falling(still: Layer, fall: float, period: float) -> Layer:
    """The layer moving down by `fall` drawing units a tick, and repeating every `period`."""
    return msgspec.structs.replace(still, fall=fall * SCALE, fall_period=to_pixels(period))


class Workshop:
    """Each piece is darkened and hazed by the `mood`, for the nearest layer that it is in."""

    def __init__(self, setting: str, mood: Mood | None = None) -> None:
        self._setting = setting
        self.mood = mood or Mood()
        self._reels: dict[str, Reel] = {}
        self._translucent: set[str] = set()
        self._bright: set[str] = set()
        self._pieces: dict[str, tuple[PiecePart, ...]] = {}
        self._lights: dict[str, tuple[Light, ...]] = {}
        self._glow_names: dict[tuple[type, Glow], str] = {}

    def piece(
        self, name: str, draw: Draw, bounds: Bounds, wash: Wash = None, density: float = SHARP
    ) -> Painting:
        """A still picture, varied by its name, along with its lights and attachments."""
        painting, easel = _develop(draw, bounds, name, wash, density)
        self.loop(name, Reel([painting]))
        self._pieces[name] += tuple(
            PiecePart(what, to_pixels(x), to_pixels(y), easel.random.randrange(600))
            if isinstance(what, str)
            else PiecePart(self._name_of(what), to_pixels(x), to_pixels(y))
            for what, x, y in easel.attachments
        )
        self._lights[name] = tuple(easel.lights)
        return painting

    def strip(
        self,
        name: str,
        draw: Draw,
        bounds: Bounds,
        parallax: float,
        wash: Wash = None,
        drift: float = 0,
    ) -> Layer:
        """A layer that is one tile, from x = 0 to `bounds.right`, over and over."""
        self.piece(name, draw, bounds, wash)
        return layer(name, [(name, 0)], parallax, period=bounds.right, drift=drift)

    def props(self, props: Props, bounds: Bounds, wash: Wash = None) -> list[Spot]:
        """Paint several pieces that fit the same `bounds`, and say where they all stand."""
        for name, (draw, _) in props.items():
            self.piece(name, draw, bounds, wash)
        return spots_of(props)

    def loop(self, name: str, reel: Reel, *, bright: bool = False) -> None:
        """An animation that can be placed by itself or attached to a piece.

        The mood leaves a `bright` one alone.
        """
        self._reels[name] = reel
        self._pieces[name] = (PiecePart(name),)
        if bright:
            self._bright.add(name)

    def veil(self, name: str, reel: Reel) -> None:
        """Like `loop`, for pictures that are mostly translucent, such as reflections."""
        self.loop(name, reel)
        self._translucent.add(name)

    def glow(self, name: str, reel: Reel) -> None:
        """Like `veil`, for light itself, which the mood leaves alone."""
        self.veil(name, reel)
        self._bright.add(name)

    def write(
        self,
        back: Sequence[Layer],
        front: Sequence[Layer],
        surface: Surface = "road",
        zenith: Color | None = None,
        depths: Mapping[str, float] | None = None,
        sky_climb: float = SKY_CLIMB,
        drop: float = 0,
        floor: str | None = None,
    ) -> None:
        """With a `zenith`, the layers part as the camera rises, so each needs its `skirt`.

        `depths` has, by name, any layer that should look nearer or farther than its parallax.
        A tall setting needs a lower `sky_climb`, to keep its horizon in view.
        `SceneryLayout` explains `drop` and `floor`. With a `drop`, the layers never part.
        """
        layers = (*back, *front)
        depths = {each.name: each.parallax for each in layers} | dict(depths or {})
        reels = {name: self._finish(name, at) for name, at in self._clip_depths(layers, depths)}
        placed = sorted({each.piece for layer in layers for each in layer.placements})
        sheets: dict[SheetUse, dict[str, Reel]] = {}
        solid, soft = SheetUse(self._setting, run_length=True), SheetUse(f"{self._setting}-glow")
        for name in sorted(reels, key=self._translucent.__contains__):
            sheets.setdefault(soft if name in self._translucent else solid, {})[name] = reels[name]
        layout = SceneryLayout(
            tuple(sheets),
            {name: self._pieces[name] for name in placed},
            tuple(back),
            tuple(front),
            surface,
            lighting=self.mood.lighting,
            lights={name: self._lights[name] for name in placed if self._lights.get(name)},
            drop=to_pixels(drop),
            floor=floor,
        )
        if zenith:
            zenith = self.mood.color(zenith, depths[back[0].name])
            climb = 1 if drop else sky_climb
            layout = msgspec.structs.replace(layout, sky_climb=climb, zenith=zenith)
        if (drafts := _drafts.get()) is not None:
            drafts.append(Draft(layout, reels, self._translucent))
            return
        for sheet, clips in sheets.items():
            write_sheet(sheet.name, clips, "scenery")
        if soft not in sheets:
            for stale in (Content.SHEET, Content.ALBUM):
                own_path(stale, soft.name).unlink(missing_ok=True)
        text = msgspec.json.encode(layout)
        own_path(Content.SCENERY, self._setting).write_bytes(text.replace(b"],", b"],\n") + b"\n")

    def _name_of(self, glow: Glow) -> str:
        key = type(glow), glow
        if key not in self._glow_names:
            name = self._glow_names[key] = f"{type(glow).__name__.lower()}#{len(self._glow_names)}"
            self.glow(name, Reel([paint(glow.draw, glow.bounds, "glow", density=SOFT)]))
        return self._glow_names[key]

    def _clip_depths(
        self, layers: Sequence[Layer], depths: Mapping[str, float]
    ) -> list[tuple[str, float]]:
        """Each clip that is shown, with the depth of the nearest layer that shows it."""
        nearest = {
            part.clip: depths[layer.name]
            for layer in sorted(layers, key=lambda each: depths[each.name])
            for placement in layer.placements
            for part in self._pieces[placement.piece]
        }
        if missing := nearest.keys() - self._reels.keys():
            raise ValueError(f"{self._setting} attaches loops that it lacks: {sorted(missing)}")
        return list(nearest.items())

    def _finish(self, name: str, depth: float) -> Reel:
        """A clip as it is stored. Pictures that share their pixels are shaded once."""
        mood, reel = Mood() if name in self._bright else self.mood, self._reels[name]
        density = PLAIN if depth <= DISTANT else SHARP
        finished = {
            key: thinned(each.under(mood, depth) if isinstance(each, Painting) else each, density)
            for key, each in {id(each.pixels): each for each in reel.pictures}.items()
        }
        pictures = [
            replace(finished[id(each.pixels)], origin=each.origin) for each in reel.pictures
        ]
        return replace(reel, pictures=pictures)
