"""The footwork of a run, for anyone of Scott's build."""

from collections.abc import Sequence

from tools.art.cast.scott.story.keys import leg, on
from tools.art.rig.pose import Leg


def running_legs(
    travel: float,
    footfall: float,
    rolls: Sequence[float],
    swing: Sequence[tuple[float, float, float]],
) -> list[tuple[Leg, Leg]]:
    """The near and far leg for each drawing of a run that covers `travel`.

    A foot lands at `footfall`, goes back along the ground through `rolls`, and returns by `swing`.
    """
    count = len(rolls) + len(swing)
    feet = [on(footfall - travel / count * index, roll) for index, roll in enumerate(rolls)]
    feet += [leg(*place) for place in swing]
    return [
        (feet[(index + count // 2) % count].but(socket=4), foot.but(socket=-4))
        for index, foot in enumerate(feet)
    ]
