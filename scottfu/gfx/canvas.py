"""The Canvas: the one interface that everything is drawn through.

A back end under `platform/` implements these classes, and `gfx/backend.py` makes its images.
Pixels cannot be read or set through them, so that they may be kept on a GPU or in a web page.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from scottfu.gfx.colors import WHITE, Color, Rgba
from scottfu.gfx.geometry import Anchor, IntVec, Rect, RectLike, Vec
from scottfu.gfx.lighting import Shading, Shadow
from scottfu.storage.settings import Quality

BlendMode = Literal["over", "add", "multiply", "mask"]
"""How an image is combined with what is under it.

- `over`: laid on top, by its alpha.
- `add`, `multiply`: on red, green and blue. They are for opaque images.
- `mask`: multiplies alpha too, and so cuts a shape out of a layer.
"""


class Transform(NamedTuple):
    """Changes to an image that are made as it is drawn, in this order, about its origin."""

    angle: float | None = None
    """Degrees anticlockwise. An image with an angle, even of 0, is filtered."""
    scale: float = 1
    mirrored: bool = False
    flash: Color | None = None
    """Added to its colours."""
    tint: Color | None = None
    """Multiplies its colours."""


UNCHANGED = Transform()
DIAGONALS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
"""The ways in which a shape is moved to make its outline."""


@lru_cache(maxsize=256)
def with_tint(transform: Transform | None, tint: Color | None) -> Transform | None:
    return (transform or UNCHANGED)._replace(tint=tint) if tint else transform


class Zoom(NamedTuple):
    """A magnified view of a canvas, and the point that is shown at the top left corner."""

    factor: float = 1
    left: float = 0
    top: float = 0

    def place(self, point: Vec) -> Vec:
        """Where a point is shown."""
        return (point[0] - self.left) * self.factor, (point[1] - self.top) * self.factor


class Image(ABC):
    """A handle to a picture that the back end holds. It is freed when the handle is dropped.

    Its size is in the canvas's units. It may hold more pixels than that, for a larger window.
    """

    __slots__ = ()
    size: IntVec

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]

    @abstractmethod
    def cropped(self, area: RectLike) -> "Image":
        """A part that lies wholly inside it."""

    @abstractmethod
    def resized(self, size: IntVec) -> "Image":
        """A smooth copy. It is slow to make, so keep it."""

    @abstractmethod
    def blurred(self, radius: int) -> "Image":
        """A copy that is out of focus. `radius` is a power of two."""

    @abstractmethod
    def bounds(self, least_alpha: int = 1) -> Rect:
        """The box round all that shows of it. It is slow, so ask once and keep the answer."""

    def resized_by(self, factor: float) -> "Image":
        return self.resized((int(self.width * factor), int(self.height * factor)))


PlacedImage = tuple[Image, IntVec]
"""An image, and where its top left corner goes."""


class Canvas(ABC):
    """Something to draw on: the window, or an offscreen layer.

    Shapes are not blended. They replace what is under them, alpha included, so a translucent
    colour is for layers. A shape is filled, unless it is given the `width` of an outline.
    """

    __slots__ = ()
    size: IntVec
    quality: Quality = "low"
    """At `low` there is no GPU, and the methods for light do what they cheaply can."""

    @abstractmethod
    def draw(
        self,
        image: Image,
        place: Vec = (0, 0),
        origin: Anchor | IntVec = (0, 0),
        transform: Transform | None = None,
        *,
        alpha: int = 255,
        blend: BlendMode = "over",
    ) -> None:
        """Draws an image with its `origin` at `place`.

        The origin is a point of the image as it is stored, or an anchor of it as it is drawn.
        """

    def draw_all(self, images: Iterable[PlacedImage]) -> None:
        """Draws them in order. A back end may do it as one batch."""
        for image, place in images:
            self.draw(image, place)

    def draw_shaded(
        self, image: Image, place: Vec, origin: IntVec, transform: Transform | None, light: Shading
    ) -> None:
        """Draws a figure in that light, which takes the place of the transform's tint."""
        self.draw(image, place, origin, with_tint(transform, light.flat))

    def draw_outline(
        self,
        image: Image,
        place: Vec,
        origin: IntVec,
        transform: Transform | None,
        color: Color,
        width: int,
    ) -> None:
        """Draws an image's shape in one colour, wider all round. Draw the image over it."""
        shape, (x, y) = (transform or UNCHANGED)._replace(flash=WHITE, tint=color), place
        for across, down in DIAGONALS:
            self.draw(image, (x + across * width, y + down * width), origin, shape)

    def draw_keylined(
        self,
        image: Image,
        place: Vec,
        origin: IntVec,
        transform: Transform | None,
        light: Shading,
        keyline: tuple[Color, int],
    ) -> None:
        """Draws a figure over its outline of that colour and width. A back end may join the two."""
        self.draw_outline(image, place, origin, transform, *keyline)
        self.draw_shaded(image, place, origin, transform, light)

    def draw_shadow(  # noqa: B027
        self, image: Image, place: Vec, origin: IntVec, transform: Transform | None, shadow: Shadow
    ) -> None:
        """Draws the shadow that an upright figure casts from `place`."""

    def draw_reflection(  # noqa: B027
        self,
        image: Image,
        place: Vec,
        origin: IntVec,
        transform: Transform | None,
        light: Shading,
        *,
        alpha: int,
        sway: float = 0,
    ) -> None:
        """Draws an upright figure as a glossy floor shows it, from `place` downward.

        Water moves its far end to the right by `sway`.
        """

    def darken(self, shade: Color, pool: Image, pools: Sequence[tuple[Vec, float]]) -> None:  # noqa: B027
        """Multiplies the picture by `shade`, to which `pool` is added at each centre and scale."""

    def finish(self, bloom: float, vignette: float) -> None:  # noqa: B027
        """Makes what is bright glow, and darkens the corners. Each strength is from 0 to 1."""

    @abstractmethod
    def fill(self, color: Color | Rgba, area: RectLike | None = None) -> None:
        """Fills an area, or the whole canvas."""

    @abstractmethod
    def tint(self, color: Color | Rgba) -> None:
        """Multiplies all that has been drawn so far by a colour, and by its alpha."""

    @abstractmethod
    def shear(self, slope: float) -> None:
        """Lowers all that has been drawn so far by `slope` for each unit right of the middle.

        What is bared stays as it was. It takes no notice of a zoom.
        """

    @abstractmethod
    def rect(self, color: Color | Rgba, area: RectLike, width: int = 0, radius: int = 0) -> None:
        """A rectangle with corners of that radius. An outline lies inside the area."""

    @abstractmethod
    def circle(self, color: Color | Rgba, center: Vec, radius: float, width: int = 0) -> None:
        """An outline lies inside the radius."""

    @abstractmethod
    def polygon(self, color: Color | Rgba, corners: Sequence[Vec], width: int = 0) -> None:
        """An outline is centred on its edges. Except on a layer, it must be convex."""

    @abstractmethod
    def line(self, color: Color | Rgba, points: Sequence[Vec], width: int = 1) -> None:
        """A line through two or more points."""

    @abstractmethod
    def clipped(self, area: RectLike) -> AbstractContextManager[None]:
        """Keeps what is drawn in a `with` block inside the area, and inside any outer one."""

    @abstractmethod
    def zoomed(self, zoom: Zoom) -> AbstractContextManager[None]:
        """Magnifies what is drawn in a `with` block, in place of any outer zoom."""

    def as_one_picture(self) -> AbstractContextManager[None]:
        """A hint that a `with` block covers the canvas, so that a zoom may enlarge it whole."""
        return nullcontext()

    @abstractmethod
    def snapshot(self, area: RectLike | None = None) -> Image:
        """A copy of what has been drawn so far in an area, or on the whole canvas.

        It takes no notice of a zoom. It is quick to draw on the same canvas, and slow to use in
        any other way.
        """


class OffscreenLayer(Canvas, Image):
    """A canvas that is also an image: draw on it, and then draw it somewhere."""

    __slots__ = ()

    @abstractmethod
    def gradient(self, top: Color, foot: Color, area: RectLike, blend: BlendMode = "over") -> None:
        """Fills an area with a colour that changes from its top to its foot."""


class Backdrop:
    """Draws scenery that covers the whole canvas, frame after frame.

    This one draws it all every time. A back end for which that is slow can keep the picture.
    """

    def __init__(self, sky: Color) -> None:
        self.sky = sky

    @property
    def keeps_the_picture(self) -> bool:
        return False

    def draw(
        self,
        canvas: Canvas,
        layers: Sequence[Sequence[PlacedImage]],
        sky_height: int,
        offset: IntVec,
        *,
        scrolling: bool,
    ) -> None:
        """Draws `layers` from back to front, over a band of plain sky, all moved by `offset`.

        An edge that the offset bares shows the picture unmoved. A layer that has changed must be
        a new list. `scrolling` is a hint that nearly everything has moved since the last frame.
        """
        if offset == (0, 0):
            self._draw_layers(canvas, layers, sky_height)
            return
        (width, height), (x, y) = canvas.size, offset
        for edge in bared_edges(canvas.size, offset):
            with canvas.clipped(edge):
                self._draw_layers(canvas, layers, sky_height)
        moved = [[(image, (at[0] + x, at[1] + y)) for image, at in each] for each in layers]
        with canvas.clipped((x, y, width, height)):
            self._draw_layers(canvas, moved, sky_height + y)

    def _draw_layers(
        self, canvas: Canvas, layers: Sequence[Sequence[PlacedImage]], sky_height: int
    ) -> None:
        if sky_height > 0:
            canvas.fill(self.sky, (0, 0, canvas.size[0], sky_height))
        canvas.draw_all(chain.from_iterable(layers))


def bared_edges(size: IntVec, offset: IntVec) -> list[RectLike]:
    """The strips that a picture of that size no longer covers once it is moved by `offset`."""
    (width, height), (x, y) = size, offset
    side = [(0 if x > 0 else width + x, 0, abs(x), height)] if x else []
    return side + ([(0, 0 if y > 0 else height + y, width, abs(y))] if y else [])
