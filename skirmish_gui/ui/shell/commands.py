"""The one table of commands. It feeds the menus, the toolbar and the list of shortcuts."""

from msgspec import Struct
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.keys import in_both_layouts

_Standard = QKeySequence.StandardKey


class Command(Struct, frozen=True):
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    tip: str = ""
    short: str = ""  # on the toolbar
    switch: bool = False
    role: QAction.MenuRole = QAction.MenuRole.NoRole


COMMANDS = {
    "start": Command(
        translatable("Start scree&n"),
        (_Standard.New,),
        translatable("What is open stays until you replace it."),
        translatable("Start"),
    ),
    "open": Command(translatable("&Open…"), (_Standard.Open,)),
    "save": Command(translatable("&Save"), (_Standard.Save,)),
    "save_as": Command(translatable("Save &as…"), ("Ctrl+Shift+S",)),
    "print": Command(
        translatable("&Print or export…"),
        (_Standard.Print,),
        translatable("Sheets, handouts, pictures and mats."),
        translatable("Print…"),
    ),
    "cut": Command(translatable("Cu&t"), (_Standard.Cut,)),
    "copy": Command(translatable("&Copy"), (_Standard.Copy,)),
    "paste": Command(translatable("&Paste"), (_Standard.Paste,)),
    "copy_picture": Command(translatable("Copy as p&icture"), ("Ctrl+Shift+C",)),
    "all_tables": Command(
        translatable("Back to the club night"), ("Ctrl+L",), short=translatable("← Club night")
    ),
    "quit": Command(translatable("&Quit"), ("Ctrl+Q",), role=QAction.MenuRole.QuitRole),
    "undo": Command(translatable("Undo"), (_Standard.Undo,), short=translatable("Undo")),
    "redo": Command(translatable("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), short=translatable("Redo")),
    "collection": Command(translatable("My t&errain…"), ("Ctrl+T",)),
    "scenario": Command(translatable("Write a &scenario…")),
    "house_rules": Command(translatable("&House rules…")),
    "finish": Command(translatable("Finish for me"), ("Ctrl+F",)),
    "finish_fairly": Command(translatable("Finish with a fair table"), ("Ctrl+Shift+F",)),
    "change_terrain": Command(translatable("Change the terrain…"), ("Ctrl+E",)),
    "demonstrate": Command(translatable("Demonstrate this game")),
    "replay": Command(translatable("Replay"), ("Ctrl+R",)),
    "zoom_in": Command(
        translatable("Zoom in"),
        ("Ctrl++", "Ctrl+=", "+", "="),
        translatable("Zoom in, as the wheel does. Drag with the right button to pan."),
        "+",
    ),
    "zoom_out": Command(translatable("Zoom out"), ("Ctrl+-", "-"), short="−"),
    "fit": Command(translatable("Fit the table"), ("Ctrl+0", "0"), short=translatable("Fit")),
    "diorama": Command(
        translatable("Diorama"),
        ("D",),
        translatable("See the table as it will stand. Drag beside it to turn it."),
        switch=True,
    ),
    "turn_left": Command(translatable("Turn the table anticlockwise"), ("Q",)),
    "turn_right": Command(translatable("Turn the table clockwise"), ("E",)),
    "next_seat": Command(translatable("Look from the next seat"), ("V",)),
    "grid": Command(
        translatable("Grid"), ("G",), translatable("A grid of inches, or of 5 cm."), switch=True
    ),
    "names": Command(translatable("Names of the pieces"), ("N",), switch=True),
    "photos": Command(translatable("Photographs of the pieces"), switch=True),
    "ruler": Command(
        translatable("Ruler"),
        ("M",),
        translatable("Measure, and see whether a line of sight is clear."),
        switch=True,
    ),
    "sight": Command(
        translatable("Sight"),
        ("S",),
        translatable("Shade what cannot be seen from a point."),
        switch=True,
    ),
    "heat": Command(
        translatable("Heat map"),
        ("H",),
        translatable("How exposed each spot is to a deployment zone."),
        switch=True,
    ),
    "fairness": Command(
        translatable("Routes and fairness"),
        ("F",),
        translatable("Ways to the objective, and how the sides compare."),
        switch=True,
    ),
    "present": Command(
        translatable("Presenter"),
        ("F5",),
        translatable("The table and a caption, full screen, for the room. Esc closes it."),
        translatable("Present"),
        True,
    ),
    "turn_presenter": Command(translatable("Turn the presenter a quarter")),
    "blank": Command(translatable("Blank the presenter"), ("B", "."), switch=True),
    "hide_figures": Command(
        translatable("Hide the figures"),
        ("T",),
        translatable("The room sees the table without its tokens. You still see them."),
        switch=True,
    ),
    "project": Command(translatable("Project onto the real table"), ("F6",), switch=True),
    "calibrate": Command(translatable("Adjust the projection's corners")),
    "true_size": Command(translatable("True size on a flat screen…")),
    "rules": Command(translatable("The rules"), ("F1",)),
    "shortcuts": Command(translatable("Keys and mouse"), ("Ctrl+/",)),
    "about": Command(translatable("About Skirmish"), role=QAction.MenuRole.AboutRole),
}

# A dash is a separator. Any other name is a submenu: a group, or one that the window fills.
MENUS = {
    translatable("&File"): "start open recent discarded - save save_as - print - all_tables quit",
    translatable(
        "&Edit"
    ): "undo redo - cut copy paste copy_picture - collection scenario house_rules",
    translatable("&Game"): "finish finish_fairly - change_terrain",
    translatable(
        "&View"
    ): "diorama turning - zoom_in zoom_out fit - ruler show - units look language",
    translatable("&Present"): "demonstrate replay - present screen real_table",
    translatable("&Help"): "rules shortcuts about",
}
GROUPS = {
    "turning": "turn_left turn_right next_seat",
    "show": "sight heat fairness - grid names photos",
    "screen": "display turn_presenter hide_figures blank",
    "real_table": "project calibrate true_size",
}
SUBMENUS = {
    "recent": translatable("Open &recent"),
    "discarded": translatable("Get back discarded work"),
    "turning": translatable("Turn the diorama"),
    "show": translatable("Show"),
    "units": translatable("Units"),
    "look": translatable("Appearance"),
    "language": translatable("Language"),
    "screen": translatable("The presenter's screen"),
    "display": translatable("On which display"),
    "real_table": translatable("On the real table"),
}
# Each part of the toolbar is there only while it is of use.
TOOLBAR = {
    "history": "undo redo -",
    "table": "diorama zoom_out fit zoom_in - ruler show -",
    "room": "present print",
}


def keys_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def make_action(window: QWidget, command: Command) -> QAction:
    action = QAction(tr(command.text), window)
    action.setCheckable(command.switch)
    action.setShortcuts(
        [each for keys in command.keys for each in in_both_layouts(QKeySequence(keys))]
    )
    # macOS would move any entry whose text holds "setup" or "about" to the program's own menu.
    action.setMenuRole(command.role)
    if command.short:
        action.setIconText(tr(command.short))
    tip = tr(command.tip or command.text).replace("&", "")
    action.setToolTip(f"{tip}  ({keys_text(action)})" if command.keys else tip)
    return action
