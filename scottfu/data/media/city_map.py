"""Where Story's stages and the roads between them lie on the map. Distances are pixels."""

from typing import Annotated

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.reader.conform import Name
from scottfu.data.words import words

Spot = tuple[int, int]


class Place(Record, frozen=True):
    """A stage on the map."""

    at: Spot
    blurb: Annotated[str, words("About a stage, on the map.")]
    roads: dict[Name, tuple[Spot, Spot]] = {}
    """By the level that each leads to: the two inner control points of its Bézier curve."""


class CityMap(Record, frozen=True):
    """Every place, by its level."""

    places: dict[Name, Place]

    def along(self, start: str, end: str, share: float) -> tuple[float, float]:
        """The point that lies `share` of the way along a road."""
        controls = (self.places[start].at, *self.places[start].roads[end], self.places[end].at)
        rest = 1 - share
        weights = (rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3)
        x, y = (
            sum(weight * each for weight, each in zip(weights, axis, strict=True))
            for axis in zip(*controls, strict=True)
        )
        return x, y


@CATALOG.cached
def load_city_map() -> CityMap:
    return load_content(CityMap, Content.CITY_MAP)
