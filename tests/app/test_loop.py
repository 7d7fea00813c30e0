"""The fixed-step loop, against a pretend clock."""

import pytest

from scottfu.app import loop
from scottfu.platform.desktop.window import MINIMIZED_FRAME_RATE, VSYNC_HEADROOM


class Machine:
    """A game whose frames take as long as it is told."""

    loading = False

    def __init__(self, frame_seconds, seconds, frame_rate=1000):
        self.frame_seconds, self.seconds, self.frame_rate = frame_seconds, seconds, frame_rate
        self.now = self.ticks = self.slept = 0
        self.shown = []
        loop.run(self, lambda: self.now, self.sleep)

    @property
    def running(self):
        return self.now < self.seconds * 1e9

    def sleep(self, seconds):
        self.slept += seconds
        self.now += round(seconds * 1e9)

    def read_input(self):
        pass

    def tick(self):
        self.ticks += 1

    def load_step(self):
        return False

    def draw(self, blend):
        self.shown.append((self.now / 1e9, self.ticks + blend))
        self.now += round(self.frame_seconds(len(self.shown)) * 1e9)


@pytest.mark.parametrize("hertz", [30, 60, 75, 144, 240])
def test_sixty_ticks_a_second_and_even_motion_on_any_display(hertz):
    machine = Machine(lambda _: 1 / hertz, seconds=20)
    assert machine.ticks == pytest.approx(1200, abs=2)
    assert all(shown == pytest.approx(time * 60) for time, shown in machine.shown)


def test_a_stall_is_dropped_and_not_caught_up():
    machine = Machine(lambda frame: 3 if frame == 30 else 1 / 60, seconds=4)
    assert 60 <= machine.ticks <= 66


def test_without_vsync_it_sleeps_and_does_not_spin():
    machine = Machine(lambda _: 0.001, seconds=2, frame_rate=100)
    assert len(machine.shown) == 200
    assert machine.slept == pytest.approx(1.8)


@pytest.mark.parametrize("hertz", [59.94, 60, 143.9])
def test_with_vsync_every_refresh_gets_a_frame_and_the_loop_adds_no_wait(hertz):
    machine = Machine(lambda _: 1 / hertz, seconds=20, frame_rate=int(hertz) * VSYNC_HEADROOM)
    assert len(machine.shown) == pytest.approx(20 * hertz, abs=1)
    assert machine.slept == 0


def test_no_time_is_lost_while_minimized():
    machine = Machine(lambda _: 0, seconds=20, frame_rate=MINIMIZED_FRAME_RATE)
    assert machine.ticks == pytest.approx(1200, abs=4)
