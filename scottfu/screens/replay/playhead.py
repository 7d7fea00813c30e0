"""Where a replay is and how it is moving, with its view kept in step."""

from scottfu.session.replay import Replay
from scottfu.view.world_view import WorldView

FULL_SPEED = 100
SPEEDS = (10, 25, 50, FULL_SPEED, 200, 400)
"""In percent."""

_RUN_UP_TICKS = 8
"""So many are shown to the view before a tick that is sought, so that it has their sparks."""


class Playhead:
    """Plays, pauses and seeks. Seeking is silent, and no speed is noisier than play itself."""

    def __init__(self, replay: Replay, view: WorldView, *, calm: bool) -> None:
        self.playing = True
        self.speed = FULL_SPEED
        self._replay, self._view, self._calm = replay, view, calm
        self._sought: int | None = None
        self._owed = 0
        view.zooms = False
        view.settle_hud()

    @property
    def tick(self) -> int:
        return self._replay.tick if self._sought is None else self._sought

    def go_to(self, tick: int) -> None:
        """The work waits for `arrive` or `update`, so a mouse may ask many times in a frame."""
        self._sought = self._replay.within(tick)

    def toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.tick == self._replay.episode.end:
            self.go_to(self._replay.episode.start)

    def shift_speed(self, way: int) -> bool:
        """Returns whether there was another speed that way."""
        place = SPEEDS.index(self.speed) + way
        if found := 0 <= place < len(SPEEDS):
            self.speed = SPEEDS[place]
        return found

    def update(self, *, held: bool) -> None:
        """While it is `held`, it moves only where it is sent."""
        if self._sought is not None:
            self.arrive()
        elif self.playing and not held:
            self._play()

    def blend(self, frame_blend: float) -> float:
        """How far the picture is between two of the world's ticks."""
        return min(1, (self._owed + frame_blend * self.speed) / FULL_SPEED)

    def arrive(self) -> None:
        replay, view, sought = self._replay, self._view, self._sought
        self._sought, self._owed = None, 0
        if sought is None:
            return
        # Scrubbing through flashes would be a strobe.
        view.calm = True
        if not 0 <= sought - replay.tick <= 2 * _RUN_UP_TICKS:
            replay.seek(sought - _RUN_UP_TICKS)
            view.jump()
            view.settle_hud()
        for _ in range(sought - replay.tick):
            view.update(replay.step(), silent=True)

    def _play(self) -> None:
        self._view.calm = self._calm or self.speed > FULL_SPEED
        due, self._owed = divmod(self._owed + self.speed, FULL_SPEED)
        for more_to_come in reversed(range(due)):
            self._view.update(self._replay.step(), silent=bool(more_to_come))
        self.playing = not self._replay.has_ended
