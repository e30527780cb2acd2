"""A terrain list's faults and notices."""

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.text import cut_short
from skirmish_gui.model.basics.translatable import translatable

_LONGEST_QUOTE = 60


class ListFault(Cause):
    AT_LINE = translatable("Line {line}: {fault}")  # these two wrap another fault with its place
    IN_COLUMN = translatable("Column “{text}”: {fault}")
    MORE = translatable("More that are not shown: {count}.")

    UNREADABLE = translatable(
        "This is not a readable list. It may be damaged, locked with a password or in another "
        "format. Save it again as xlsx or as CSV in UTF-8."
    )
    UNKNOWN_ENCODING = translatable(
        "“{text}” is not a text encoding. Try utf-8, windows-1252 or windows-1251."
    )
    WRONG_ENCODING = translatable("The file cannot be read as {text}. Choose another encoding.")
    UNPACKS_TOO_LARGE = translatable(
        "The workbook unpacks to more than the limit of {megabytes} MB."
    )
    SHEET_TOO_LARGE = translatable(
        "The workbook spans more than the limit of {most} cells. Copy the list into a new one."
    )
    TOO_MANY_ROWS = translatable("The list has more than the limit of {most} rows.")
    NO_HEADER = translatable(
        "No header was found. A terrain list needs a row of titles, such as name, size and "
        "quantity."
    )
    MISSING_COLUMNS = translatable("The header lacks these columns: {columns}.")
    COLUMN_TWICE = translatable("The column “{text}” repeats another. Remove or rename one.")
    SPLIT_TITLE = translatable(
        "The comma in “{text}” splits it into two columns. Put the unit in brackets instead."
    )

    BROKEN_ROW = translatable(
        "The row does not split into cells. Look for an unclosed quotation mark, or a separator "
        "that differs from the header's."
    )
    SPLIT_NUMBER = translatable(
        "The row has more cells than the header, so “{text}” may hold a decimal comma. Write "
        "6.5 for 6,5, or remove the spare cell."
    )
    NO_NAME = translatable("The piece has neither a name nor a kind.")
    NAME_TOO_LONG = translatable("The name “{text}” is over the limit of {most} characters.")
    EMPTY_CELL = translatable("The cell is empty, and needs a length such as 6 or 15 cm.")
    DATE = translatable(
        "“{text}” is a date: spreadsheets turn entries such as 1/2 into dates. Format the column "
        "as text and type the number again."
    )
    NOT_A_SIZE = translatable(
        "“{text}” is not a size. Try 6x4, 150 x 100 x 90 mm or 6 in diameter."
    )
    NO_SIZE_IN_NAME = translatable(
        "The list has no size column, and “{text}” gives no size, such as 150 x 100 mm."
    )
    SIDE_LIMITS = translatable(
        "“{text}” gives a side of {side}, outside the limits of {least} to {most}. Check the "
        "number and its unit."
    )
    BAD_QUANTITY = translatable("“{text}” is not a quantity: a whole number from 0 to {most}.")
    BAD_UNIT = translatable("The row's unit “{text}” is not known. Use in, cm, mm, ft or m.")
    UNITS_CONFLICT = translatable(
        "The header gives “{text}” one unit and the row gives it another, “{unit}”. Make them "
        "agree, or write the unit after the number."
    )
    BAD_OUTLINE = translatable(
        "“{text}” is not an outline. It needs 3 to {most} points in inches, such as "
        "(0 0) (4 0) (0 3)."
    )
    BAD_ANGLE = translatable("“{text}” is not an angle in degrees, such as 45.")
    OUTLINE_DIFFERS = translatable(
        "The outline measures {length} by {width}, and the row gives another size. Correct the "
        "size, or empty the outline's cell."
    )
    NOTHING_OWNED = translatable(
        "The list has no pieces to build a table from. Add some, or leave out --collection."
    )

    ONLY_CSV = translatable("A terrain list is written as CSV. End its name with .csv.")
    # Notices: the list is read all the same.
    ENCODING_OPTION = translatable("If that is the wrong encoding, name one with --encoding.")
    INCHES_ASSUMED = translatable(
        "Sizes with no unit are read as inches. For centimetres, head the columns “Length (cm)”."
    )
    GUESSED_ENCODING = translatable(
        "The file does not name its encoding, so {encoding} was guessed."
    )  # also ends a refusal, which a wrong guess may have caused
    GUESSED_NAMES = translatable(
        "The file does not name its encoding, so {encoding} was guessed. Check these names: {names}"
    )
    NO_PIECES = translatable("The list has a header and no pieces.")
    UNKNOWN_KIND = translatable("The kind “{text}” is not known, so it comes in as “other”.")
    NO_KIND = translatable("The name “{text}” tells no kind, so it comes in as “other”.")
    TWO_KINDS = translatable(
        "“{text}” names two kinds. It comes in as “{taken}”, and not as “{passed_over}”."
    )
    HEIGHT_AS_SIDE = translatable(
        "There are only two sizes, so “{text}” and “{other}” are read as the footprint."
    )
    TYPICAL_SIZE = translatable(
        "“{text}” has no size, so its kind's typical {length} by {width} stands in."
    )
    USUAL_WIDTH = translatable(
        "The list does not tell how thick “{text}” is, so it has the usual {width}."
    )
    SEVERAL_WIDTHS = translatable(
        "“{text}” has no thickness, and the straights of its kind differ. It takes {width}."
    )
    NO_SECTION = translatable("“{text}” comes in as a straight. {fault}")
    UNKNOWN_SPECIES = translatable("The species “{text}” is none of {known}, and is passed over.")
    UNKNOWN_SHAPE = translatable("The shape “{text}” is not known, and is passed over.")
    NO_ANGLE = translatable("The bend has no angle, so it comes in as 90°.")
    UNKNOWN_HEIGHT = translatable(
        "“{text}” is not a height of up to {most}, so the piece has its kind's height."
    )
    UNKNOWN_TRAIT = translatable("“{text}” is none of {known}, so the kind's own trait holds.")
    UNKNOWN_AREA = translatable(
        "Only the areas urban, rural and wild are known. Anything else in “{text}” is left out."
    )
    UNKNOWN_UNIT = translatable(
        "The brackets in “{text}” hold no known unit (in, cm, mm, ft or m) and are passed over."
    )
    BARE_SIDE = translatable("“{text}” has no unit, unlike the other side. It is read as {side}.")
    UNIT_FROM_NOTE = translatable("Numbers with no other unit take theirs from “{text}”.")
    NO_QUANTITIES = translatable(
        "No quantity column was found, so each piece counts once. Columns not read: {text}."
    )
    NOT_A_PIECE = translatable(
        "“{text}” is passed over as a note. If it is a piece, give it a count and a size, as in "
        "“2x Hut 4x3”."
    )
    READ_AS_HEADING = translatable(
        "“{text}” has no count or size, so it is read as a heading. If it is a piece, add “x1”."
    )
    UNREAD_FIGURES = translatable(
        "“{text}” may hold a count or a size that was not read. Check this piece."
    )
    TYPICAL_WIDTH = translatable(
        "“{text}” has only one size, so its other side is a typical {width}."
    )
    RENAMED = translatable("The name “{text}” is taken, so this piece comes in as “{name}”.")
    OTHER_SHEET = translatable("Only the first list was read, not the one on sheet “{text}”.")


def quoting(cause: ListFault, text: str, **facts: object) -> Fault:
    """A fault that shows a cell's text, on one line and cut short."""
    return Fault(cause, text=" ".join(cut_short(text, _LONGEST_QUOTE).split()), **facts)


def at_line(line: int, fault: Fault) -> Fault:
    return Fault(ListFault.AT_LINE, line=line, fault=fault)


def refusal(cause: ListFault, text: str, **facts: object) -> Refusal:
    return Refusal(quoting(cause, text, **facts))
