"""What the page tells the player about the browser. The build writes the panels into the page."""

from typing import NamedTuple

from scottfu.language import N_


class Panel(NamedTuple):
    """A message that stops the game. The page can show it when Python is not running."""

    heading: str
    text: str
    try_again: str = ""
    """The label of the button that closes it."""
    reload: str = ""
    """The label of the one that saves, and loads the page again."""
    has_details: bool = False


_CANNOT_PLAY = N_("CANNOT PLAY HERE")
# Translators: buttons. RELOAD loads the web page again.
_TRY_AGAIN, _RELOAD, _MAIN_MENU = N_("TRY AGAIN"), N_("RELOAD"), N_("MAIN MENU")
_NOT_DOWNLOADED = N_("The game could not be downloaded. Check your connection.")

NO_JAVASCRIPT = Panel(_CANNOT_PLAY, "Scott Fu needs JavaScript, which is switched off.")
"""It stays English, since without a script the page cannot choose a language."""
PANELS = {
    "no-webassembly": Panel(
        _CANNOT_PLAY,
        N_(
            "Scott Fu needs WebAssembly, which this browser lacks or has switched off. "
            "Lockdown Mode and other strict security settings do that."
        ),
    ),
    "no-webgl": Panel(
        _CANNOT_PLAY,
        N_(
            "Scott Fu needs WebGL 2, which this browser lacks or has switched off. "
            "Switch on hardware acceleration in its settings, or try another browser."
        ),
        reload=_RELOAD,
    ),
    "too-old": Panel(
        _CANNOT_PLAY,
        N_(
            "This browser's JavaScript or WebAssembly is too old for Scott Fu. "
            "Update it, or try the latest Chrome, Edge, Firefox or Safari."
        ),
    ),
    "no-script": Panel(N_("DOWNLOAD FAILED"), _NOT_DOWNLOADED, reload=_TRY_AGAIN),
    "not-started": Panel(N_("DOWNLOAD FAILED"), _NOT_DOWNLOADED, _TRY_AGAIN),
    "download-failed": Panel(
        N_("DOWNLOAD FAILED"),
        N_("The next part of the game could not be downloaded. Your game is waiting for you."),
        _TRY_AGAIN,
        _MAIN_MENU,
    ),
    "offline": Panel(
        N_("NO CONNECTION"),
        N_(
            "This part of the game has not been downloaded yet. Connect and try again, "
            "or go back and play a part that you have played before."
        ),
        _TRY_AGAIN,
        _MAIN_MENU,
    ),
    "outdated": Panel(
        N_("A NEW VERSION IS OUT"),
        N_("The rest of this one is no longer on the site. Your saves and scores are kept."),
        # Translators: a button, which loads the game's new version.
        reload=N_("UPDATE"),
    ),
    "picture-lost": Panel(
        N_("THE PICTURE HAS GONE"),
        N_(
            "The browser has taken the graphics away from this page. "
            "Wait for them, or reload. Your saves and scores are kept."
        ),
        reload=_RELOAD,
    ),
    "crashed": Panel(
        N_("SORRY!"),
        N_("Scott Fu has crashed. Whatever it had saved is kept."),
        reload=_RELOAD,
        has_details=True,
    ),
}
"""By the names that `web/src/panels.ts` and `web/index.html` know them by."""

NOTICES = {
    "full": N_(
        "This browser's storage is full, so your latest changes will be lost when you leave. "
        "Export, in Options, keeps a copy."
    ),
    "refused": N_(
        "This browser is not letting the game save, so your progress will be lost when you "
        "leave. Export, in Options, keeps a copy."
    ),
    "no sound": N_("This browser has no Web Audio, so the game is silent."),
    "no vorbis": N_(
        "This browser cannot play Ogg Vorbis, so the game is silent. "
        "On an iPhone, iPad or Mac, update the system."
    ),
    "keeping all": N_("The whole game is being downloaded. You can play meanwhile."),
    "all kept": N_("The whole game is now in this browser, and plays with no connection."),
    "not all kept": N_(
        "The whole game could not be kept. "
        "The connection failed, or this browser has no room for it or does not allow it."
    ),
}
"""For what does not stop the game."""
