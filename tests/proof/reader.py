"""Launches the game in a language and a size of text, and looks at whatever it is shown."""

import gc
from contextlib import closing
from gettext import NullTranslations

from babel import lists

from scottfu.app.app import App
from scottfu.editor.ui import kept
from scottfu.gfx.geometry import Rect
from scottfu.language import ENGLISH, STRETCHED, current
from scottfu.platform.desktop.software.backend import SoftwareBackend
from scottfu.platform.desktop.window import SdlWindow
from scottfu.view.diorama import Diorama
from tests.online import Computer, Net
from tests.proof.faults import Fault, faults_in
from tests.proof.ledger import Blind, Ledger, watch_images

SETTLED_TICKS = 20


class Reader:
    """Gathers the faults of one tour. A `camera` is also given each look, for real pictures."""

    def __init__(self, monkeypatch, camera=None):
        self.game = None
        self.monkeypatch = monkeypatch
        self.looks = 0
        self.marks = []
        """Of the last look."""
        self._found, self.camera = {}, camera
        watch_images(monkeypatch)
        monkeypatch.setattr(kept, "_FRAMES_KEPT", 0)
        monkeypatch.setattr(App, "draw", lambda app, blend: None)
        if not camera:
            monkeypatch.setattr(SdlWindow, "canvas", Blind())
            monkeypatch.setattr(SoftwareBackend, "prepare", lambda *image, **how: None)

    @property
    def faults(self):
        """Each once, with the state in which it was first seen."""
        return list(self._found.values())

    @property
    def words(self):
        return {each.text for each in self.marks}

    def take(self, tour, folder, launch, code, larger):
        # Collecting would go over all that the suite remembers, again and again.
        gc.disable()
        try:
            self._take(tour, folder, launch, ("--mute", "--language", code), larger)
        finally:
            gc.enable()

    def _take(self, tour, folder, launch, flags, larger):
        if not tour.is_online:
            self.begin(launch(*flags), larger)
            tour.reach(self.game)
            tour.go_round(self)
            return
        with closing(Net(folder)) as net:
            game, other = (Computer(net, folder / name, *flags) for name in ("one", "other"))
            self.begin(other, larger)
            self.begin(game, larger)
            tour.reach(net, game, other)
            tour.go_round(self)

    def skip_the_world(self):
        """For the many looks at what is drawn over it, once it has itself been looked at."""
        if not self.camera:
            self.monkeypatch.setattr(Diorama, "draw", lambda *given, **how: None)

    def settle(self, ticks=SETTLED_TICKS):
        for _ in range(ticks):
            self.game.app.stack.update()

    def look(self, state="", ticks=0):
        self.settle(ticks)
        app, ledger = self.game.app, Ledger()
        app.stack._wipe = None
        app._notices._age = app.announcements._age = SETTLED_TICKS
        with self.monkeypatch.context() as patch:
            patch.setattr(SdlWindow, "canvas", ledger)
            app.paint(0)
        self.marks, self.looks = ledger.marks, self.looks + 1
        faults = faults_in(ledger.marks)
        for fault in faults:
            self._keep(str(state), fault)
        if self.camera:
            self.camera(self.game, str(state), faults)

    def _keep(self, state, fault):
        self._found.setdefault((fault.what, fault.text, fault.source), (state, fault))

    def begin(self, game, larger):
        self.game = game
        if larger:
            game.services.preferences.change("video", larger_text=True)
        if current() is STRETCHED:
            self.monkeypatch.setattr(lists, "format_list", _stretched_list)
        elif current() is not ENGLISH:
            self.monkeypatch.setattr(current().catalog, "_fallback", _Gaps(self._keep))


def _stretched_list(items, style, locale):
    """Babel has no false language, and its "and" would look like English that was glued in."""
    return " & ".join(items)


class _Gaps(NullTranslations):
    """Is asked for whatever a real language's catalog lacks."""

    def __init__(self, keep):
        super().__init__()
        self._keep = keep

    def gettext(self, message):
        self._keep("", Fault("not in the catalog", message, Rect(0, 0, 0, 0), current().code))
        return message

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, msgid1, msgid2, n):
        self.gettext(msgid1)
        return msgid1 if n == 1 else msgid2
