"""An arm or leg with no elbow or knee, for machines and cartoons."""

from dataclasses import dataclass

import numpy as np

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Path, Points, ellipse, union
from tools.art.ink.pen import Pen
from tools.art.rig.legs import by_distance
from tools.art.rig.skeleton import Limb

_ALONG = np.linspace(0, 1, 25)[:, None]


@dataclass(frozen=True)
class Hose:
    """It serves as an `ArmStyle` and as a `LegStyle`."""

    tone: Tone
    radius: float
    ribs: int = 0
    seat: float = 0
    covers_shoe: bool = False

    def silhouette(self, limb: Limb) -> Path:
        outer, inner = self._edges(limb)
        x, y = limb.upper.start
        return union(np.concatenate((outer, inner[::-1])), ellipse(x, y, self.radius))

    def draw(self, pen: Pen, limb: Limb) -> None:
        pen.shape(self.silhouette(limb), by_distance(self.tone, limb), self.radius * 0.7)
        outer, inner = self._edges(limb)
        for rib in range(1, self.ribs + 1):
            at = rib * len(outer) // (self.ribs + 1)
            pen.brush([outer[at], inner[at]], 1, ends=(0.9, 0.9))

    def _edges(self, limb: Limb) -> tuple[Points, Points]:
        root, joint, end = limb.upper.start, limb.upper.end, limb.end
        pull = 1.5 * joint - 0.25 * (root + end)
        spine = (1 - _ALONG) ** 2 * root + 2 * _ALONG * (1 - _ALONG) * pull + _ALONG**2 * end
        across = np.gradient(spine, axis=0)[:, ::-1] * (-1, 1)
        across *= self.radius / np.linalg.norm(across, axis=1, keepdims=True)
        return spine + across, spine - across
