"""Two real windows, behind two NATs, get from the title to a shared fight by real keys."""

import json
import sys

from tests.desktop import desktop, eventually


class Window:
    def __init__(self, screen, host, folder):
        self._screen, self._file, self.folder = screen, folder / "shown.json", folder
        program = host.command(sys.executable, "-m", "tests.network.watched_game", self._file)
        self._process = screen.start([*program, "--mute", "--data-dir", folder])

    @property
    def shown(self):
        assert self._process.poll() is None, "the game has stopped"
        return json.loads(self._file.read_text("utf-8")) if self._file.exists() else {}

    def until(self, **wanted):
        eventually(lambda: wanted.items() <= self.shown.items())

    def take_the_keys(self):
        xdotool = self._screen.xdotool
        found = eventually(lambda: xdotool("search", "--onlyvisible", "--pid", self._process.pid))
        xdotool("windowactivate", "--sync", found.split()[-1])
        self.until(focused=True)

    def press(self, *keys, then=None):
        self._screen.xdotool("key", "--delay", 40, *keys)
        if then:
            self.until(screen=then)

    def go_online(self):
        self.until(screen="Welcome")
        self.take_the_keys()
        self.press("Return", then="Title")
        self.press("Return", "Down", "Down", "Down", "Return", then="OnlineMenu")

    def land_a_blow(self, seat):
        def has_landed():
            self.press("Right", "x", "x")
            return self.shown["hits"][seat]

        self.take_the_keys()
        eventually(has_landed)


def test_from_the_title_to_a_shared_fight(net, servers):
    with desktop("800x600") as screen:
        host, guest = (Window(screen, net.home().host(), servers.data_dir()) for _ in range(2))
        guest.until(screen="Welcome")
        host.go_online()
        host.press("Return", then="Lobby")
        host.until(by_code="OPEN")
        host.press("Left", "Return", then="Invitation")
        host.press("Return", "Escape", then="Lobby")

        guest.go_online()
        guest.press("Right", "Return", then="Prompt")
        guest.press("ctrl+v", "Return", then="Lobby")
        guest.press("Return")
        host.until(ready=True)
        host.take_the_keys()
        host.press("Right", "Return", then="Story")
        for each in (host, guest):
            each.take_the_keys()
            each.until(screen="Story")
            each.press("Escape", then="Play")

        eventually(lambda: guest.shown["second"])
        for seat, each in enumerate((host, guest)):
            each.land_a_blow(seat)
        host.until(hits=[True, True])
        second = host.shown["second"]
        eventually(lambda: guest.shown["confirmed"] > second)
        assert host.shown["screen"] == guest.shown["screen"] == "Play"
    for each in (host, guest):
        log = each.folder / "scottfu.log"
        assert not log.exists() or "desync" not in log.read_text("utf-8")
