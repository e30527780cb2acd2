"""Why a terrain list was refused, and the notices on one that was read."""

from enum import Enum

from skirmish_gui.storage.list_faults import ListFault
from skirmish_gui.text import later

WORDING: dict[Enum, str] = {
    ListFault.AT_LINE: later("Line {line}: {fault}"),
    ListFault.IN_COLUMN: later("Column “{text}”: {fault}"),
    ListFault.ENCODING_OPTION: later("If that is the wrong encoding, name one with --encoding."),
    ListFault.INCHES_ASSUMED: later(
        "Sizes with no unit are read as inches. For centimetres, head the columns “Length (cm)”."
    ),
    ListFault.MORE: later("More that are not shown: {count}."),
    ListFault.UNKNOWN_ENCODING: later(
        "“{text}” is not a text encoding. Try utf-8, windows-1252 or windows-1251."
    ),
    ListFault.WRONG_ENCODING: later("The file cannot be read as {text}. Choose another encoding."),
    ListFault.UNREADABLE: later(
        "This is not a readable list. It may be damaged, locked with a password or in another "
        "format. Save it again as xlsx or as CSV in UTF-8."
    ),
    ListFault.UNPACKS_TOO_LARGE: later(
        "The workbook unpacks to more than the limit of {megabytes} MB."
    ),
    ListFault.SHEET_TOO_LARGE: later(
        "The workbook spans more than the limit of {most} cells. Copy the list into a new one."
    ),
    ListFault.TOO_MANY_ROWS: later("The list has more than the limit of {most} rows."),
    ListFault.NO_HEADER: later(
        "No header was found. A terrain list needs a row with the columns name, kind, length "
        "and width."
    ),
    ListFault.MISSING_COLUMNS: later("The header lacks these columns: {columns}."),
    ListFault.COLUMN_TWICE: later("The column “{text}” repeats another. Remove or rename one."),
    ListFault.SPLIT_TITLE: later(
        "The comma in “{text}” splits it into two columns. Put the unit in brackets instead."
    ),
    ListFault.BROKEN_ROW: later(
        "The row does not split into cells. Look for an unclosed quotation mark, or a separator "
        "that differs from the header's."
    ),
    ListFault.SPLIT_NUMBER: later(
        "The row has more cells than the header, so “{text}” may hold a decimal comma. Write "
        "6.5 for 6,5, or remove the spare cell."
    ),
    ListFault.NO_NAME: later("The piece has neither a name nor a kind."),
    ListFault.NAME_TOO_LONG: later("The name “{text}” is over the limit of {most} characters."),
    ListFault.EMPTY_CELL: later("The cell is empty, and needs a length such as 6 or 15 cm."),
    ListFault.DATE: later(
        "“{text}” is a date: spreadsheets turn entries such as 1/2 into dates. Format the column "
        "as text and type the number again."
    ),
    ListFault.NOT_A_SIZE: later("“{text}” is not a length and a width. Try 6x4 or 15x10 cm."),
    ListFault.SIDE_LIMITS: later(
        "“{text}” gives a side of {side}, outside the limits of {least} to {most}. Check the "
        "number and its unit."
    ),
    ListFault.BAD_QUANTITY: later("“{text}” is not a quantity: a whole number from 0 to {most}."),
    ListFault.BAD_UNIT: later("The row's unit “{text}” is not known. Use in, cm, mm, ft or m."),
    ListFault.UNITS_CONFLICT: later(
        "The header gives “{text}” one unit and the row gives it another, “{unit}”. Make them "
        "agree, or write the unit after the number."
    ),
    ListFault.BAD_OUTLINE: later(
        "“{text}” is not an outline. It needs 3 to {most} points in inches, such as "
        "(0 0) (4 0) (0 3)."
    ),
    ListFault.OUTLINE_DIFFERS: later(
        "The outline measures {length} by {width}, and the row gives another size. Correct the "
        "size, or empty the outline's cell."
    ),
    ListFault.GUESSED_ENCODING: later(
        "The file does not name its encoding, so {encoding} was guessed."
    ),
    ListFault.GUESSED_NAMES: later(
        "The file does not name its encoding, so {encoding} was guessed. Check these names: {names}"
    ),
    ListFault.NO_PIECES: later("The list has a header and no pieces."),
    ListFault.UNKNOWN_KIND: later("The kind “{text}” is not known, so it comes in as “other”."),
    ListFault.NO_KIND: later("No kind is given, so the piece comes in as “other”."),
    ListFault.UNKNOWN_SHAPE: later(
        "The shape “{text}” is not known, so it comes in as a rectangle."
    ),
    ListFault.UNKNOWN_AREA: later(
        "Only the areas urban, rural and wild are known. Anything else in “{text}” is left out."
    ),
    ListFault.UNKNOWN_UNIT: later(
        "The brackets in “{text}” hold no known unit (in, cm, mm, ft or m) and are passed over."
    ),
    ListFault.BARE_SIDE: later(
        "“{text}” has no unit, unlike the other side. It is read as {side}."
    ),
    ListFault.UNIT_FROM_NOTE: later("Numbers with no other unit take theirs from “{text}”."),
    ListFault.NO_QUANTITIES: later(
        "No quantity column was found, so each piece counts once. Columns not read: {text}."
    ),
    ListFault.NOT_A_PIECE: later("“{text}” has no kind or size, and is passed over as a note."),
    ListFault.RENAMED: later("The name “{text}” is taken, so this piece comes in as “{name}”."),
    ListFault.OTHER_SHEET: later("Only the first list was read, not the one on sheet “{text}”."),
}
