"""Every screen and every kind of draw looks the same in a page as through the desktop's OpenGL."""

import io
from base64 import b64decode
from pathlib import Path

import pygame
import pytest

from scottfu.data.capabilities import IN_A_BROWSER
from scottfu.platform.desktop import platform
from tests.packs import making
from tests.renderers.conftest import _real_renderers, launch_at, window  # noqa: F401
from tests.renderers.likeness import unlike
from tests.renderers.test_every_screen import AIDED, picture_of
from tests.sampling import sampled
from tests.storage.test_transfer import SAMPLE
from tests.ways import WAYS_TO
from tests.web import draws
from tests.web.visit import Visit
from tools.browser import add_sources

LEVELS, SHARE = 48, 0.005
"""The browser sets text, and a line of it may lie a pixel or two from the desktop's."""
NOT_IN_A_PAGE = {"FileList"}
"""A browser has its own picker."""
SCREENS = [each for each in WAYS_TO if each not in NOT_IN_A_PAGE]
USUAL = {"Title", "Help", "Options", "HeroSelect", "Story", "Play", "Pause", "NameEntry", "Editor"}
# No texture is made ahead of its use, since only one frame of each screen is drawn.
ONLY_WHAT_IS_DRAWN = """() => {
    scottfu.loop.stop();
    scottfu.page.renderer.prepare = () => undefined;
}"""


@pytest.fixture(scope="module")
def in_a_page(chromium, site):
    with Visit(chromium, site, painted=True) as visit:
        visit.page.evaluate(ONLY_WHAT_IS_DRAWN)
        visit.page.set_viewport_size({"width": 1280, "height": 720})
        add_sources(visit.page, [SAMPLE, *Path(__file__).parents[1].rglob("*.py")])
        visit.python("from tests.web import in_page")
        visit.python(f"in_page.use_media({making.jpeg()!r}, {making.wav()!r})")

        def picture(name, by="picture_of"):
            png = b64decode(visit.python(f"in_page.{by}(game.platform, {name!r})"))
            return pygame.image.load(io.BytesIO(png))

        yield picture


@pytest.mark.parametrize("screen", [*sampled(SCREENS, USUAL), AIDED])
def test_a_page_draws_the_same_screen(in_a_page, launch_at, screen, tmp_path, monkeypatch):  # noqa: F811
    # The desktop is given a page's limits, so that both show the same buttons and keys.
    monkeypatch.setattr(platform, "Capabilities", lambda: IN_A_BROWSER)
    game = launch_at("high")
    game.services.network = None
    page, desktop = in_a_page(screen), picture_of(game, screen)
    for name, each in (("page", page), ("desktop", desktop)):
        pygame.image.save(each, tmp_path / f"{name}.bmp")
    assert unlike(page.convert(desktop), desktop, LEVELS) <= SHARE, f"see {tmp_path}"


@pytest.mark.parametrize("name", draws.DRAWS)
def test_a_page_draws_the_same_thing(in_a_page, window, name, tmp_path):  # noqa: F811
    window.canvas.fill(draws.GROUND)
    untouched = window.display.picture().copy()
    draws.draw(window.canvas, name)
    page, desktop = in_a_page(name, "picture_of_a_draw"), window.display.picture()
    for title, each in (("page", page), ("desktop", desktop)):
        pygame.image.save(each, tmp_path / f"{title}.bmp")
    changed = unlike(desktop, untouched, 28)
    assert unlike(page.convert(desktop), desktop, 28) < changed / 20, f"see {tmp_path}"
