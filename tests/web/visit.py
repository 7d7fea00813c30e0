"""One player's visit to the site, through a file server of its own."""

import time
from contextlib import ExitStack
from pathlib import Path

from tools import browser
from tools.release.web.server import QuietHandler

SMALL = {"width": 400, "height": 225}
TOP = "game.app.stack.top"
SCREEN = f"type({TOP}).__name__"
# With no GPU, carrying out the drawing is most of what a test costs.
PAINT_NOTHING = """() => {
    const {renderer} = scottfu.page;
    renderer.submit = ({overlay}) => void (renderer.shown += Boolean(overlay));
    renderer.prepare = () => undefined;
}"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
DEAF_MS = 650


class Tab:
    """One page of a visit."""

    def __init__(self, context, errors, *, painted):
        self.page, self._painted = context.new_page(), painted
        self.page.on("pageerror", lambda error: errors.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and errors.append(said.text))

    def open(self, address, **how):
        browser.open_game(self.page, address, **how)
        self._begin()

    def reload(self):
        self.page.reload()
        self.wait_for_the_title()

    def wait_for_the_title(self):
        browser.wait_for_the_title(self.page)
        self._begin()

    def _begin(self):
        if not self._painted:
            self.page.evaluate(PAINT_NOTHING)

    def hide(self, hidden=True):
        """Playwright's pages are never hidden, so the browser's part is played here."""
        self.page.evaluate(HIDE, hidden)

    def panel(self, name):
        """Waits for it, and returns its words."""
        return self.page.wait_for_selector(f"#{name}").inner_text()

    def answer_the_panel(self):
        self.page.wait_for_timeout(DEAF_MS)
        self.page.keyboard.press("Enter")

    def wait_for_a_notice(self, words):
        self.wait_until(f"any({words!r} in each for each in game.app.services.data.notices)")

    def wait_until_stored(self):
        self.frames()
        self.wait_until("not game.mirror.busy")

    def python(self, code):
        return browser.in_python(self.page, code)

    @property
    def screen(self):
        return self.python(SCREEN)

    def wait_until(self, condition):
        """It is in Python."""
        script = "code => scottfu.python.runPython(`bool(${code})`)"
        self.page.wait_for_function(script, arg=condition, polling=50)

    def wait_for(self, screen):
        self.wait_until(f"{SCREEN} == '{screen}'")

    def frames(self, count=2):
        shown = self.page.evaluate("scottfu.page.renderer.shown")
        self.page.wait_for_function(f"scottfu.page.renderer.shown >= {shown + count}", polling=20)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def choose(self, *labels):
        """By real keys."""
        menu = "game.app.stack.top.menu"
        for label in labels:
            across = self.python(f"{menu}.areas[0].top == {menu}.areas[-1].top")
            steps = f"[e.label for e in {menu}.buttons].index({label!r}) - {menu}.selected"
            for _ in range(self.python(f"({steps}) % len({menu}.buttons)")):
                self.press("ArrowRight" if across else "ArrowDown")
            self.press("Enter")


class Visit(Tab):
    """Use it in a `with` block, which fails if the console has had an error."""

    def __init__(self, chromium, site, *, opened=True, painted=False, viewport=SMALL, **context):
        self.site = site
        self.sent = []
        """When the server began to send each file, and which."""
        self.refuses = lambda file: False
        self.replaces = {}
        """What the server sends in place of a file of the site's."""
        self.connected = True
        self.errors = []
        self._opened = opened
        self._context = chromium.new_context(viewport=viewport, **{"locale": "en-GB"} | context)
        self._context.set_default_timeout(browser.PATIENCE_MS)
        super().__init__(self._context, self.errors, painted=painted)

    def __enter__(self):
        visit = self

        class Handler(QuietHandler):
            def translate_path(self, path):
                file = Path(super().translate_path(path))
                file = file / "index.html" if file.is_dir() else file
                return str(visit.replaces.get(file, file))

            def do_GET(self):  # noqa: N802
                file = Path(self.translate_path(self.path))
                if not visit.connected:
                    self.close_connection = True
                elif visit.refuses(file):
                    self.send_error(503)
                else:
                    visit.sent.append((time.time(), file))
                    super().do_GET()

        with ExitStack() as steps:
            self.address = steps.enter_context(browser.serving(self.site, Handler))
            steps.callback(self._context.close)
            steps.callback(lambda: self.errors and print(*self.errors, sep="\n"))
            if self._opened:
                self.open(self.address)
            self._steps = steps.pop_all()
        return self

    def __exit__(self, failure, *details):
        self._steps.close()
        assert failure or not self.errors

    def another_tab(self):
        tab = Tab(self._context, self.errors, painted=False)
        tab.open(self.address)
        return tab

    def excuse(self, words):
        """The errors so far are expected, and must all have these words."""
        assert all(words in each for each in self.errors), self.errors
        self.errors.clear()
