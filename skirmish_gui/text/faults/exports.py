"""Why something could not be printed or exported, or a picture could not be opened."""

from enum import Enum

from skirmish_gui.storage.export_faults import ExportFault
from skirmish_gui.text import later

WORDING: dict[Enum, str] = {
    ExportFault.NOTHING_TO_EXPORT: later("There is no layout to export."),
    ExportFault.UNKNOWN_FORMAT: later(
        "The name “{name}” does not say which format to write. End it in .pdf, .svg or .png."
    ),
    ExportFault.SEVERAL_IN_PICTURE: later(
        "A picture holds one layout. Export to a .pdf file for a pack, or one layout at a time."
    ),
    ExportFault.TEMPLATES_IN_PICTURE: later(
        "Full-size templates need separate pages. Export to a .pdf file, or leave them out."
    ),
    ExportFault.PICTURE_SIZE: later(
        "A picture's longer side must be from {least} to {most} pixels, not {pixels}."
    ),
    ExportFault.PICTURE_TOO_LARGE: later(
        "This layout has too many pages ({pages}) for one picture of that size. Export to a .pdf "
        "file, or choose fewer pixels."
    ),
    ExportFault.TOO_MANY_TEMPLATES: later(
        "The templates would pass the limit of {most} pages. Choose larger paper, or export fewer "
        "or smaller pieces."
    ),
    ExportFault.NO_RESULT: later(
        "There is no result to report until the battle is over. Finish it, or export the set-up "
        "sheet."
    ),
    ExportFault.PRINTER: later("The printer did not take the pages. Check it, or export a PDF."),
    ExportFault.NOT_A_PICTURE: later("This is not a PNG picture, or it is damaged."),
    ExportFault.NO_LAYOUT_IN_PICTURE: later(
        "This picture carries no layout. Only a PNG exported by Skirmish does, and editing it or "
        "sending it through a chat program can strip the layout out."
    ),
}
