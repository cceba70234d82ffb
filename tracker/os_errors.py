"""Why the operating system refused, in the player's language."""

import errno
import sys

from tracker.i18n import N_, _

_CAUSES = {
    errno.ENOENT: N_("No such file or directory"),
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EEXIST: N_("File exists"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EDQUOT: N_("Disk quota exceeded"),
    errno.EROFS: N_("Read-only file system"),
    errno.EFBIG: N_("File too large"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.ELOOP: N_("Too many levels of symbolic links"),
    errno.EINVAL: N_("Invalid argument"),
    errno.EBUSY: N_("Device or resource busy"),
    errno.EIO: N_("Input/output error"),
}


def cause_of(error: OSError) -> str:
    """A rare failure is quoted in the system's own words."""
    # Windows gives the same error for a file that is forbidden and for one that another program has open.
    if isinstance(error, PermissionError) and (sys.platform == "win32" or hasattr(error, "winerror")):
        return _("Permission denied. If the file is open in Excel or another program, close it and try again")
    if error.errno in _CAUSES:
        return _(_CAUSES[error.errno])
    return _("the system reports “{words}”", words=error.strerror or str(error))
