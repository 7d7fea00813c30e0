"""How hard each weight of blow shakes the screen and the pads."""

from collections.abc import Callable
from enum import Enum

from scottfu.view.camera import ViewCamera

Rumble = Callable[[float, int, int | None], None]
"""Given a strength from 0 to 1, milliseconds, and which player, if not all."""


class Jolt(Enum):
    """Pixels of shake, and a rumble's strength and milliseconds."""

    LIGHT = 2.5, 0.4, 60
    THUD = 4, 0.5, 80
    CATCH = 5, 0.9, 70
    HEAVY = 6, 0.7, 110
    HURT = 7, 1, 200
    KNOCKOUT = 8, 0.8, 140
    SMASH = 10, 0.7, 110
    FINISH = 16, 1, 260

    def __init__(self, shake: float, strength: float, milliseconds: int) -> None:
        self.shake = shake
        self.rumble = strength, milliseconds


class Jolts:
    """Shakes the camera, and the pads with it."""

    def __init__(self, camera: ViewCamera, rumble: Rumble) -> None:
        self._camera = camera
        self._rumble = rumble

    def shake(self, jolt: Jolt) -> None:
        self._camera.shake(jolt.shake)

    def shake_and_rumble(self, jolt: Jolt, player: int | None = None) -> None:
        """With no player, every pad rumbles."""
        self.shake(jolt)
        self._rumble(*jolt.rumble, player)
