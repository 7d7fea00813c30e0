"""What differs from one platform to another, as far as a player can tell."""

from typing import NamedTuple

from scottfu.language import N_


class Capabilities(NamedTuple):
    """A platform's answers. Those given here are the desktop's."""

    barred_keys: frozenset[str] = frozenset()
    """Keys that are never bound in play. A stored binding to one is kept, and does nothing."""
    awkward_keys: frozenset[str] = frozenset()
    """Keys that work, but clash with the system's shortcuts, so that prompts show others first."""
    can_quit: bool = True
    shows_data_folder: bool = True
    """Whether the player can look into his data folder, so that it is worth naming to him."""
    video_options: frozenset[str] = frozenset({"fullscreen", "window_width", "quality", "vsync"})
    """Those of the window's `VideoSettings` that make a difference."""
    # Translators: libraries and their licences. Keep the names as they are.
    built_with: tuple[tuple[str, str], ...] = (
        (N_("pygame-ce"), "LGPL 2.1"),
        (N_("SDL and its image, mixer and font libraries"), N_("zlib")),
        (N_("FreeType"), N_("FreeType License")),
        (N_("Other codecs and libraries inside pygame"), N_("each under its own licence")),
        (N_("zstandard, aioice, paho-mqtt"), N_("BSD 3-Clause")),
        (N_("platformdirs, cffi, ifaddr, truststore"), N_("MIT")),
        (N_("PyNaCl, OpenSSL; libsodium, dnspython"), N_("Apache 2.0; ISC")),
    )
    """The back end's own libraries, and their licences."""


SHIFT_AND_CTRL = frozenset({"lshift", "rshift", "lctrl", "rctrl"})

IN_A_BROWSER = Capabilities(
    # Ctrl kicks, and Ctrl+W closes the tab.
    barred_keys=frozenset({"w"}),
    # A page cannot stop five taps of Shift from opening Sticky Keys.
    awkward_keys=SHIFT_AND_CTRL,
    can_quit=False,
    shows_data_folder=False,
    video_options=frozenset({"fullscreen", "quality"}),
    # Translators: libraries and their licences. Keep the names as they are.
    built_with=((N_("Pyodide"), "MPL 2.0"), (N_("earcut"), N_("ISC")), (N_("fzstd"), N_("MIT"))),
)
