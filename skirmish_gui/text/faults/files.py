"""Why a file could not be read or written."""

from enum import Enum

from skirmish_gui.rules.soundness import Unsound
from skirmish_gui.storage.files import FileFault
from skirmish_gui.storage.typed_values import Expected, ValueFault
from skirmish_gui.storage.validation import LayoutFault
from skirmish_gui.text import later

WORDING: dict[Enum, str] = {
    FileFault.IN_FILE: later("{path}: {fault}"),
    FileFault.MISSING: later("There is no such file or folder."),
    FileFault.IS_FOLDER: later("This is a folder, not a file."),
    FileFault.IS_FILE: later("This is a file, not a folder."),
    FileFault.NOT_PERMITTED: later("Permission was denied: the file or its folder is protected."),
    FileFault.DISK_FULL: later("The disk is full."),
    FileFault.SYSTEM: later("The system reports: {reason}."),
    FileFault.TOO_LARGE: later("The file is over the limit of {megabytes} MB."),
    FileFault.EMPTY: later("The file is empty."),
    FileFault.EXISTS: later("The file exists. Choose another name, or add --force to replace it."),
    FileFault.IS_INPUT: later(
        "This file is being read, so it cannot also be written. Choose another name."
    ),
    FileFault.EXPORT_SUFFIX: later(
        "A layout is saved as .skirmish. To get a {suffix} file from it, use export."
    ),
    LayoutFault.FOREIGN: later("This is not a Skirmish layout."),
    LayoutFault.NOT_UTF8: later("The text is not UTF-8. Save it again with that encoding."),
    LayoutFault.BAD_JSON: later(
        "The file is damaged: it is not valid JSON at line {line}, column {column}."
    ),
    LayoutFault.CUT_SHORT: later("The file is damaged: its JSON breaks off at line {line}."),
    LayoutFault.ABSURD: later("The file is damaged: it nests too deeply or has an endless number."),
    LayoutFault.NEWER: later(
        "A newer Skirmish saved this file (format version {version}; this program reads version "
        "{known}). Update the program to open it."
    ),
    LayoutFault.NO_VERSION: later(
        'The file has no valid format version. It needs "version": {known}.'
    ),
    ValueFault.IN_PIECE: later("Piece {number}: {fault}"),
    ValueFault.IN_NAMED_PIECE: later("Piece {number}, “{name}”: {fault}"),
    ValueFault.IN_ENTRY: later("Entry {number} of “{key}”: {fault}"),
    ValueFault.IN_KEY: later("In “{key}”: {fault}"),
    ValueFault.MISSING: later("“{key}” is missing. It should be {expected}."),
    ValueFault.WRONG: later("“{key}” should be {expected}, not {found}."),
    Expected.ANY_NUMBER: later("a number"),
    Expected.NUMBER: later("a number from {least} to {most}"),
    Expected.ANY_WHOLE_NUMBER: later("a whole number"),
    Expected.WHOLE_NUMBER: later("a whole number from {least} to {most}"),
    Expected.WHOLE_NUMBER_FROM: later("a whole number, {least} or more"),
    Expected.TEXT: later("text in quotation marks"),
    Expected.TRUE_OR_FALSE: later("true or false"),
    Expected.ONE_OF: later("one of {choices}"),
    Expected.POINT: later("a point such as [9, 12], with numbers from {least} to {most}"),
    Expected.LIST: later("a list in square brackets, each entry being {each}"),
    Expected.LIST_OF_LENGTH: later("a list of {count} in square brackets, each being {each}"),
    Expected.LIST_OF_AT_LEAST: later("a list of at least {count}, each being {each}"),
    Expected.LIST_OF_AT_MOST: later("a list of at most {count}, each being {each}"),
    Expected.KEYS: later("a group in braces with the keys {keys}"),
    Expected.GROUP: later("a group of keys and values in braces"),
    LayoutFault.MISSPELT: later("The key “{found}” is not known. Did you mean “{meant}”?"),
    LayoutFault.BAD_RECORD: later("The file is damaged: its moves do not fit its pieces."),
    Unsound.TOO_MANY_PIECES: later("Too many pieces: {count}, and the limit is {most}."),
    Unsound.TOO_MANY_POINTS: later(
        "Too many outline points in all: {count}, and the limit is {most}."
    ),
    Unsound.OUTLINE_TOO_LONG: later(
        "Too many points in the outline of piece {number}: {count}, and the limit is {most}."
    ),
    Unsound.UNKNOWN_KIND: later("{piece} has the unknown kind “{kind}”. The kinds are: {kinds}."),
    Unsound.NO_AREA: later(
        "The outline of {piece} encloses nothing: it needs three points off a line."
    ),
    Unsound.SELF_CROSSING: later("The outline of {piece} crosses itself."),
}
