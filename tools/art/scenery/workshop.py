"""Collects a setting's pieces, then writes its sprite sheets and its layout."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Literal

import msgspec

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.scenery import (
    MAX_RISE,
    Layer,
    PiecePart,
    Placement,
    SceneryLayout,
    SheetUse,
    Surface,
)
from tools.art.ink.color import Color
from tools.art.ink.geometry import Point
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.scenery.easel import SCALE, Easel, Wash, to_pixels
from tools.art.sheet import Reel, write_sheet

SKY_CLIMB = 0.5
"""The `SceneryLayout.sky_climb` of every setting that has a `Sky`."""
RISE = MAX_RISE / SCALE
"""At the camera's highest, the top of the screen is this far above y = 0 in the ground layer."""

Draw = Callable[[Easel], object]
Spot = tuple[str, float] | tuple[str, float, float]
"""A piece's name, its x, and optionally how much lower it stands than it was drawn."""
Props = dict[str, tuple[Draw, tuple[int, ...]]]
"""Each prop's drawing, and every x at which it stands."""


def skirt(parallax: float, nearer: float) -> float:
    """How far a layer must carry on down behind a `nearer` one, for when the camera rises."""
    return RISE * (1 - SKY_CLIMB) * (nearer - parallax) + 3


def paint(draw: Draw, bounds: Bounds, seed: str, wash: Wash = None) -> Picture:
    """A trimmed picture. A drawing that attaches loops needs `Workshop.piece`."""
    return _paint_with_parts(draw, bounds, seed, wash)[0]


def _paint_with_parts(
    draw: Draw, bounds: Bounds, seed: str, wash: Wash
) -> tuple[Picture, list[PiecePart]]:
    parts: list[PiecePart] = []

    def on_easel(pen: Pen) -> None:
        easel = Easel(pen.canvas, seed)
        draw(easel)
        easel.nightfall(wash)
        for loop, x, y in easel.attachments:
            parts.append(PiecePart(loop, to_pixels(x), to_pixels(y), easel.random.randrange(600)))

    picture = render(on_easel, bounds, SCALE).trimmed()
    return replace(picture, pixels=picture.pixels.copy()), parts


def animate(
    draw: Callable[[Easel, float], object], bounds: Bounds, count: int, wash: Wash = None
) -> list[Picture]:
    """`count` drawings of one cycle. `draw` gets the progress from 0 to 1 and the same seed."""

    def frame(progress: float) -> Picture:
        return paint(lambda easel: draw(easel, progress), bounds, "loop", wash)

    return [frame(index / count) for index in range(count)]


def blinking(draw: Draw, bounds: Bounds, count: int, ticks: int) -> Reel:
    """A loop in which each drawing makes its own random choices."""

    def frame(easel: Easel, progress: float) -> None:
        easel.random.seed(progress)
        draw(easel)

    return Reel(animate(frame, bounds, count), ticks)


def moved(picture: Picture, offset: Point) -> Picture:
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
    def __init__(self, setting: str) -> None:
        self._setting = setting
        self._solids: dict[str, Reel] = {}
        self._glows: dict[str, Reel] = {}
        self._pieces: dict[str, tuple[PiecePart, ...]] = {}

    def piece(self, name: str, draw: Draw, bounds: Bounds, wash: Wash = None) -> Picture:
        """A still picture, varied by its name, along with any loops it attaches."""
        picture, attached = _paint_with_parts(draw, bounds, name, wash)
        self._solids[name] = Reel([picture])
        self._pieces[name] = (PiecePart(name), *attached)
        return picture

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

    def loop(self, name: str, reel: Reel) -> None:
        """An animation that can be placed by itself or attached to a piece."""
        self._solids[name] = reel
        self._pieces[name] = (PiecePart(name),)

    def glow(self, name: str, reel: Reel) -> None:
        """Like `loop`, for pictures that are mostly translucent."""
        self._glows[name] = reel
        self._pieces[name] = (PiecePart(name),)

    def write(
        self,
        back: Sequence[Layer],
        front: Sequence[Layer],
        surface: Surface = "road",
        zenith: Color | None = None,
    ) -> None:
        """With a `zenith`, the layers part as the camera rises, so each needs its `skirt`."""
        placed = {each.piece for layer in (*back, *front) for each in layer.placements}
        pieces = {name: self._pieces[name] for name in sorted(placed)}
        shown = {part.clip for parts in pieces.values() for part in parts}
        if missing := shown - {*self._solids, *self._glows}:
            raise ValueError(f"{self._setting} attaches loops that it lacks: {sorted(missing)}")
        sheets = {SheetUse(self._setting, run_length=True): self._solids}
        if shown & set(self._glows):
            sheets[SheetUse(f"{self._setting}-glow")] = self._glows
        for sheet, reels in sheets.items():
            write_sheet(sheet.name, {name: reel for name, reel in reels.items() if name in shown})
        layout = SceneryLayout(tuple(sheets), pieces, tuple(back), tuple(front), surface)
        if zenith:
            layout = msgspec.structs.replace(layout, sky_climb=SKY_CLIMB, zenith=zenith)
        text = msgspec.json.encode(layout)
        own_path(Content.SCENERY, self._setting).write_bytes(text.replace(b"],", b"],\n") + b"\n")
