"""What the packages themselves say, in each of the game's languages."""

from scottfu.data.languages import known_codes, load_language
from scottfu.language import N_, shown, speaking

INSTALLER = {
    # Translators: the heading of the Windows installer's last page.
    "Ready": N_("Scott Fu is ready"),
    # Translators: the Windows installer's last page.
    "WhereItIs": N_("You will find it in the Start menu and on the desktop."),
    # Translators: the Windows installer's last page.
    "Keys": N_("Walk with the arrow keys. Shift punches and Ctrl kicks."),
    # Translators: a tick box on the Windows installer's last page.
    "PlayNow": N_("Play now"),
    # Translators: the Windows uninstaller.
    "WillBeRemoved": N_("Scott Fu will be removed. Your scores, saves and settings are kept."),
    # Translators: the Windows installer. Retry is Windows' own button.
    "Running": N_("Scott Fu is running. Close it, then choose Retry."),
    # Translators: a line in the Windows installer's list of what it is doing.
    "Removing": N_("Removing the older copy"),
}
"""By the names that `setup.nsi` knows them by."""


def in_each_language(phrase: str) -> dict[str, str]:
    """By code, with English first."""
    texts = {}
    for code in known_codes():
        with speaking(load_language(code)):
            texts[code] = str(shown(phrase))
    return texts
