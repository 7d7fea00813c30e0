"""Why a player is no longer in a room."""

from enum import StrEnum, auto

from scottfu.language import N_


class Parting(StrEnum):
    """Like a `Failure`, each says what happened and what to try. Every version reads the names."""

    LEFT = auto()
    """By his own choice."""
    FULL = auto()
    OTHER_VERSION = auto()
    OTHER_CONTENT = auto()
    LOST = auto()
    HOST_LEFT = auto()
    REMOVED = auto()
    DESYNC = auto()
    UNPLAYABLE = auto()
    LACKS_CUSTOM = auto()

    @property
    def what(self) -> str:
        return _WORDS[self][0]

    @property
    def advice(self) -> str:
        return _WORDS[self][1]


# Translators: why a player is out of an online room: what happened, on one line, and then what to
# try. The host is the player who opened the room. The log is a file.
_WORDS = {
    Parting.LEFT: (
        N_("You have left the room."),
        N_("Its code lets you back in while it is open."),
    ),
    Parting.FULL: (
        N_("The room has too few seats left."),
        N_("Join with fewer players, or wait for somebody to leave."),
    ),
    Parting.OTHER_VERSION: (
        N_("The host has another version of the game."),
        N_("Both of you need the same version."),
    ),
    Parting.OTHER_CONTENT: (
        N_("The host's rules or levels are not the same as yours."),
        N_("Whoever has changed the game's files should install it again."),
    ),
    Parting.LACKS_CUSTOM: (
        N_("You do not have the host's level or pack."),
        N_("Ask the host to export it for you, drop it on this window, and join again."),
    ),
    Parting.LOST: (
        N_("The connection to the host was lost."),
        N_("Check your connection, and join again to get your seat back."),
    ),
    Parting.HOST_LEFT: (
        N_("The host has closed the room."),
        N_("You keep your progress and unlocks. You can play on, or host a room yourself."),
    ),
    Parting.REMOVED: (
        N_("The host has removed you from the room."),
        N_("You can host a room yourself."),
    ),
    Parting.DESYNC: (
        N_("Your game keeps drifting apart from the host's."),
        N_("Both of you should install the same version again. The log has the details."),
    ),
    Parting.UNPLAYABLE: (
        N_("The host sent a game that cannot be played."),
        N_("Ask the host to start a new one. The log has the details."),
    ),
}
