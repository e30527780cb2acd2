"""Why an export was refused."""

from skirmish_gui.model.basics.faults import Cause
from skirmish_gui.model.basics.translatable import translatable


class ExportFault(Cause):
    NOTHING_TO_EXPORT = translatable("There is no layout to export.")
    UNKNOWN_FORMAT = translatable(
        "The name “{name}” does not say which format to write. "
        "End it in .pdf, .svg, .png, .jpg or .dd2vtt."
    )
    WRONG_FORMAT = translatable("This form cannot be a {suffix} file. It can be: {suffixes}.")
    SEVERAL_FORMS = translatable("{first} and {second} do not go together. Export one at a time.")
    MAT_TOO_LARGE = translatable(
        "The mat would be too large. This table takes at most {most} pixels an inch."
    )
    TOO_TALL = translatable("This layout's list is too long for one picture. Export a .pdf file.")
    SEVERAL_IN_PICTURE = translatable(
        "A picture holds one layout. Export to a .pdf file for a pack, or one layout at a time."
    )
    TEMPLATES_IN_PICTURE = translatable(
        "Full-size templates need separate pages. Export to a .pdf file, or leave them out."
    )
    PICTURE_SIZE = translatable(
        "A picture's longer side must be from {least} to {most} pixels, not {pixels}."
    )
    PICTURE_TOO_LARGE = translatable(
        "This layout has too many pages ({pages}) for one picture of that size. Export to a .pdf "
        "file, or choose fewer pixels."
    )
    TOO_MANY_TEMPLATES = translatable(
        "At full size it would pass the limit of {most} pages. Choose larger paper, or export "
        "fewer or smaller pieces."
    )
    TOO_MANY_SHEETS = translatable(
        "The kit would pass the limit of {most} sheets. Choose larger paper, leave out the flat "
        "ground, or print fewer tables at a time."
    )
    EMPTY_KIT = translatable("The kit would be empty: every piece is owned or left out.")
    NO_SUCH_PIECE = translatable("There is no piece {number} to leave out.")
    NO_RESULT = translatable(
        "There is no result to report until the battle is over. Finish it, or export the set-up "
        "sheet."
    )
    PRINTER = translatable("The printer did not take the pages. Check it, or export a PDF.")
