"""The one table of commands. It feeds the menus, the toolbar and the list of shortcuts."""

from msgspec import Struct
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from skirmish_gui.text import later, tr

_Standard = QKeySequence.StandardKey


class Command(Struct, frozen=True):
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    tip: str = ""
    short: str = ""  # on the toolbar
    switch: bool = False


COMMANDS = {
    "start": Command(
        later("&New game or table"),
        (_Standard.New,),
        later("The start screen. The open table stays until you replace it."),
        later("Start"),
    ),
    "open": Command(later("&Open…"), (_Standard.Open,)),
    "save": Command(later("&Save"), (_Standard.Save,)),
    "save_as": Command(later("Save &as…"), ("Ctrl+Shift+S",)),
    "print": Command(
        later("&Print or export…"),
        (_Standard.Print,),
        later("The set-up sheet: on paper, or as PDF, SVG or PNG."),
        later("Print…"),
    ),
    "copy_picture": Command(later("&Copy a picture of the table"), (_Standard.Copy,)),
    "club_night": Command(later("Plan a c&lub night…")),
    "quit": Command(later("&Quit"), ("Ctrl+Q",)),
    "undo": Command(later("Undo"), (_Standard.Undo,), short=later("Undo")),
    "redo": Command(later("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), short=later("Redo")),
    "collection": Command(later("My &terrain…"), ("Ctrl+T",)),
    "house_rules": Command(later("&House rules…")),
    "finish": Command(later("Finish for me"), ("Ctrl+F",)),
    "finish_fairly": Command(later("Finish with a fair table"), ("Ctrl+Shift+F",)),
    "edit_freely": Command(later("Edit freely"), ("Ctrl+E",)),
    "play_here": Command(later("Play on this table…"), ("Ctrl+G",)),
    "replay": Command(later("Replay"), ("Ctrl+R",)),
    "zoom_in": Command(
        later("Zoom in"),
        ("Ctrl++", "Ctrl+=", "+", "="),
        later("Zoom in, as the wheel does. Drag with the right button to pan."),
        "+",
    ),
    "zoom_out": Command(later("Zoom out"), ("Ctrl+-", "-"), short="−"),
    "fit": Command(later("Fit the table"), ("Ctrl+0", "0"), short=later("Fit")),
    "grid": Command(later("Grid"), ("G",), later("A grid of inches, or of 5 cm."), switch=True),
    "ruler": Command(
        later("Ruler"),
        ("M",),
        later("Measure, and see whether a line of sight is clear."),
        switch=True,
    ),
    "sight": Command(
        later("Sight"), ("S",), later("Shade what cannot be seen from a point."), switch=True
    ),
    "heat": Command(
        later("Heat map"),
        ("H",),
        later("How exposed each spot is to a deployment zone."),
        later("Heat"),
        True,
    ),
    "fairness": Command(
        later("Routes and fairness"),
        ("F",),
        later("Ways to the centre, and how the sides compare."),
        later("Routes"),
        True,
    ),
    "present": Command(
        later("Presenter"),
        ("F5",),
        later("The table and a caption, full screen, for the room. Esc closes it."),
        later("Present"),
        True,
    ),
    "turn_presenter": Command(later("Turn the presenter a quarter")),
    "blank": Command(later("Blank the presenter"), ("B", "."), switch=True),
    "project": Command(later("Project onto the real table"), ("F6",), switch=True),
    "calibrate": Command(later("Adjust the projection's corners")),
    "rules": Command(later("The rules"), ("F1",)),
    "shortcuts": Command(later("Keys and mouse"), ("Ctrl+/",)),
    "about": Command(later("About Skirmish")),
}

# A dash is a separator. A name that is no command is a submenu, which the window fills.
MENUS = {
    later(
        "&File"
    ): "start open recent examples discarded - save save_as - print copy_picture club_night - quit",
    later("&Edit"): "undo redo - collection house_rules",
    later("&Game"): "finish finish_fairly - edit_freely play_here - replay",
    later("&View"): "zoom_in zoom_out fit - grid ruler sight heat fairness - units look language",
    later("&Present"): "present display turn_presenter blank - project calibrate",
    later("&Help"): "rules shortcuts about",
}
SUBMENUS = {
    "recent": later("Open &recent"),
    "examples": later("Examples"),
    "discarded": later("Get back discarded work"),
    "units": later("Units"),
    "look": later("Appearance"),
    "language": later("Language"),
    "display": later("On which display"),
}
TOOLBAR = "undo redo - zoom_out fit zoom_in - grid ruler sight heat fairness - present print"


def keys_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def make_action(window: QWidget, command: Command) -> QAction:
    action = QAction(tr(command.text), window)
    action.setCheckable(command.switch)
    action.setShortcuts([QKeySequence(keys) for keys in command.keys])
    if command.short:
        action.setIconText(tr(command.short))
    tip = tr(command.tip or command.text).replace("&", "")
    action.setToolTip(f"{tip}  ({keys_text(action)})" if command.keys else tip)
    return action
