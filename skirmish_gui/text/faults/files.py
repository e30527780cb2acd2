"""Why a file could not be read or written."""

from enum import Enum

from skirmish_gui.storage.files import FileFault
from skirmish_gui.text import later

WORDING: dict[Enum, str] = {
    FileFault.IN_FILE: later("{path}: {fault}"),
    FileFault.MISSING: later("There is no such file or folder."),
    FileFault.IS_FOLDER: later("This is a folder, not a file."),
    FileFault.NOT_PERMITTED: later("Permission was denied: the file or its folder is protected."),
    FileFault.DISK_FULL: later("The disk is full."),
    FileFault.SYSTEM: later("The system reports: {reason}."),
    FileFault.TOO_LARGE: later("The file is over the limit of {megabytes} MB."),
    FileFault.EMPTY: later("The file is empty."),
}
