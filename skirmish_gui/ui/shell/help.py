"""The Help menu's pages."""

from collections.abc import Mapping

from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction, QFont, QTextLength, QTextTable
from PySide6.QtWidgets import QMessageBox, QTextBrowser, QWidget

from skirmish_gui.model.basics.resources import resource
from skirmish_gui.text import tr
from skirmish_gui.ui.core.preferences import Preferences
from skirmish_gui.ui.shell.commands import keys_text
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.keys import alt_name, as_written


class HelpPage(Dialog):
    def __init__(
        self, parent: QWidget, preferences: Preferences, title: str, markdown: str
    ) -> None:
        super().__init__(parent, preferences, title)
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(title)
        self.browser.setOpenLinks(False)
        self.browser.document().setDocumentMargin(16)
        # Qt spaces paragraphs by the font's size in points, and the window's is set in pixels.
        self.browser.document().setDefaultFont(
            QFont(self.font().family(), self.fontInfo().pointSize())
        )
        self.browser.setMarkdown(markdown)
        self.lay_out(self.browser)
        self.resize(780, 640)


def rules_page(parent: QWidget, preferences: Preferences) -> HelpPage:
    language = QLocale.languageToCode(QLocale().language())
    page = resource("manual", "rules.md" if language == "en" else f"rules.{language}.md")
    return HelpPage(parent, preferences, tr("The rules"), page.read_text(encoding="utf-8"))


def _table(title: str, rows: Mapping[str, str]) -> str:
    lines = (f"| **{keys}** | {what} |" for keys, what in rows.items())
    head = "| {} | {} |".format(tr("Key or gesture"), tr("What it does"))
    return "\n".join([f"## {title}\n", head, "|---|---|", *lines, ""])


def shortcuts_page(
    parent: QWidget, preferences: Preferences, actions: Mapping[str, QAction]
) -> HelpPage:
    on_the_table = {
        "Enter": tr("Put the piece down, or press the card's button"),
        "Esc": tr("Cancel a drag"),
        tr("Space"): tr("Take the next piece or figure"),
        "← ↑ → ↓": tr("Move it a step; with Shift, four"),
        "R, Shift+R": tr("Turn it by 15°; so does the wheel during a drag"),
        "Delete": tr("Put it back; while planning, delete it"),
        "Tab": tr("Go on to the panel's controls"),
        tr("Wheel, pinch"): tr("Zoom"),
        tr("Two fingers, right or middle drag"): tr("Pan"),
    }
    in_the_diorama = {
        tr("Drag beside the table, or with the right button"): tr("Turn and tilt the table"),
        tr("The same with Shift, or middle drag"): tr("Pan"),
    }
    in_the_editor = {
        tr("Shift+click, or drag a box"): tr("Select several pieces"),
        as_written("Ctrl+A"): tr("Select all"),
        as_written("Ctrl+D"): tr("Duplicate"),
        tr("{key} during a drag").format(key=alt_name()): tr("Suspend snapping"),
        tr("Double-click a piece"): tr("Drag, add and remove its points"),
        tr("Click it again"): tr("Select the piece beneath"),
    }
    in_replays = {
        "← →, Page Up, Page Down": tr("Step"),
        "Home, End": tr("Go to the start or the end"),
        "P": tr("Play or pause"),
    }
    reordering = ", ".join(map(as_written, ("Ctrl+Left", "Ctrl+Right")))
    in_a_club_night = {reordering: tr("Move the chosen table in the order")}
    in_menus = {
        keys_text(action): action.text().replace("&", "")
        for action in actions.values()
        if keys_text(action)
    }
    sections = {
        tr("On the table"): on_the_table,
        tr("Diorama"): in_the_diorama,
        tr("Plan a table"): in_the_editor,
        tr("Replay"): in_replays,
        tr("Club night"): in_a_club_night,
        tr("Commands"): in_menus,
    }
    page = HelpPage(
        parent,
        preferences,
        tr("Keys and mouse"),
        "\n".join(map(_table, sections, sections.values())),
    )
    widths = [QTextLength(QTextLength.Type.PercentageLength, share) for share in (38, 62)]
    for table in page.browser.document().findChildren(QTextTable):
        style = table.format()
        style.setBorder(0)
        style.setBottomMargin(16)
        style.setColumnWidthConstraints(widths)
        table.setFormat(style)
    return page


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version  # slow to load

    about = tr(
        "Skirmish {version} plans, prints and demonstrates tables for the samurai skirmish game "
        "Ronin. It is unofficial, and describes the rules in its own words.\n\n"
        "It is free under the MIT licence. "
        "It is built on Qt (LGPL 3), Shapely and NumPy, and set in Inter (SIL Open Font License). "
        "The Russian translation is model-made."
    )
    QMessageBox.about(parent, tr("About Skirmish"), about.format(version=version("skirmish-gui")))
