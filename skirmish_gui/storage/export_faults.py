"""Why an export was refused. It stands here because `text` words it and cannot import `export`."""

from enum import Enum, auto


class ExportFault(Enum):
    NOTHING_TO_EXPORT = auto()
    UNKNOWN_FORMAT = auto()
    SEVERAL_IN_PICTURE = auto()
    TEMPLATES_IN_PICTURE = auto()
    PICTURE_SIZE = auto()
    PICTURE_TOO_LARGE = auto()
    TOO_MANY_TEMPLATES = auto()
    NO_RESULT = auto()
    PRINTER = auto()
    NOT_A_PICTURE = auto()
    NO_LAYOUT_IN_PICTURE = auto()
