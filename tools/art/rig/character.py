"""Everything that makes one character look like itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Path
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Hand, Pose
from tools.art.rig.skeleton import Build, Figure, Limb

HeadPart = Callable[[Pen, Pose], object]
"""Draws in head space."""
BodyPart = Callable[[Pen, Figure], object]
"""Draws in pose space, usually through `Figure.torso`."""
LimbPart = Callable[[Pen, Limb], object]
"""Draws in pose space, usually through `Limb.upper` and `Limb.lower`."""


class ArmStyle(Protocol):
    def silhouette(self, limb: Limb) -> Path: ...

    def draw(self, pen: Pen, limb: Limb) -> None: ...


class LegStyle(Protocol):
    @property
    def tone(self) -> Tone: ...

    @property
    def seat(self) -> float:
        """How far the pelvis reaches beyond a hip joint."""

    @property
    def covers_shoe(self) -> bool: ...

    def draw(self, pen: Pen, limb: Limb) -> None: ...


class Shoe(Protocol):
    def draw(self, pen: Pen, shin: float) -> None:
        """Draw in shoe space. `shin` is how many degrees the shin leans toward the toe."""


@dataclass(frozen=True)
class Character:
    build: Build
    skin: Tone
    arms: ArmStyle
    legs: LegStyle
    shoe: Shoe
    head: HeadPart
    torso: BodyPart
    gloves: Tone | None = None
    far_shoe: Shoe | None = None
    """If it is not the same as the near one."""
    gauntlet: Callable[[Pen, Hand], object] | None = None
    """Drawn in hand space in place of the near hand."""
    hair_behind: HeadPart | None = None
    """Drawn first of all."""
    behind_body: BodyPart | None = None
    """Drawn behind every limb, like the lining of a coat."""
    over_torso: BodyPart | None = None
    """A layer of its own in `Pose.order`, for a tie or a collar."""
    arm_trim: LimbPart | None = None
    """Drawn over each arm and its hand: wrist bands, tattoos."""
    leg_trim: LimbPart | None = None
