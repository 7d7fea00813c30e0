"""Words an error for the player. `str(error)` stays English, for the log and the command line."""

import errno

from scottfu.language.messages import N_

# Translators: the system's reason why a file could not be read or written.
_SYSTEM_CAUSES = {
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.ENOENT: N_("No such file or directory"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EROFS: N_("Read-only file system"),
    errno.EEXIST: N_("File exists"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.EIO: N_("Input/output error"),
}


def cause_of(error: BaseException) -> str:
    """The `Phrase` that it was raised with, if it was. A rare one of the system's stays English."""
    if isinstance(error, OSError) and error.strerror:
        known = _SYSTEM_CAUSES.get(error.errno or 0)
        return known if known and known == error.strerror else error.strerror
    if len(error.args) == 1 and isinstance(error.args[0], str):
        return error.args[0]
    return str(error)
