"""Shows how a terrain list was read, and lets the user correct its unit, encoding and rows."""

import codecs
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.units import AnyUnit
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.kinds import PLAIN_KIND
from skirmish_gui.storage.files import FileFault
from skirmish_gui.storage.terrain_list import TerrainList, read_terrain_list
from skirmish_gui.storage.terrain_list.faults import ListFault
from skirmish_gui.storage.terrain_list.importing import import_into
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.preferences import Preferences, unit_names
from skirmish_gui.ui.library.import_listing import ImportListing
from skirmish_gui.ui.library.piece_details import PieceDetails
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Label,
    column,
    finish_typing,
    framed,
    restyle,
    row,
    scrolling,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice

_GUESS_NOTICES = (ListFault.GUESSED_ENCODING, ListFault.GUESSED_NAMES)
_WRONG_UNIT_SIGNS = (ListFault.SIDE_LIMITS, ListFault.OUTLINE_DIFFERS)
_CHOICE_WIDTH = 290
_NOTICES_HEIGHT = 100


def _encoding_names() -> dict[str, str]:
    """By Python's own name for each."""
    scripts = {
        tr("Western European"): {"cp1252": "Windows-1252", "mac-roman": "Mac", "cp850": "DOS"},
        tr("Central European"): {"cp1250": "Windows-1250", "iso8859-2": "ISO-8859-2"},
        tr("Cyrillic"): {
            "cp1251": "Windows-1251",
            "koi8-r": "KOI8-R",
            "mac-cyrillic": "Mac",
            "cp866": "DOS",
        },
        tr("Baltic"): {"cp1257": "Windows-1257"},
        tr("Greek"): {"cp1253": "Windows-1253"},
        tr("Turkish"): {"cp1254": "Windows-1254"},
        tr("Hebrew"): {"cp1255": "Windows-1255"},
        tr("Arabic"): {"cp1256": "Windows-1256"},
        tr("Japanese"): {"cp932": "Shift JIS", "euc_jp": "EUC-JP"},
        tr("Chinese"): {"gb18030": "GB18030", "cp950": "Big5"},
        tr("Korean"): {"cp949": "Windows-949"},
        tr("Unicode"): {"utf-8": "UTF-8"},
    }
    return {
        codec: f"{script} ({name})"
        for script, names in scripts.items()
        for codec, name in names.items()
    }


def _innermost(fault: Fault) -> Fault:
    inner = fault.facts.get("fault")
    return _innermost(inner) if isinstance(inner, Fault) else fault


class ImportPreview(dialogs.Dialog):
    """`shelf` is what the user owns already. After `run`, `pieces` is what it becomes."""

    def __init__(
        self, parent: QWidget, preferences: Preferences, theme: Theme, path: Path, shelf: Collection
    ) -> None:
        super().__init__(parent, preferences, tr("Import a terrain list"))
        self._path, self._shelf = path, shelf
        self._chosen_encoding: str | None = None
        self._list = TerrainList((), ())

        self.listing = ImportListing(self.unit, shows_changes=bool(shelf))
        self.listing.setAccessibleName(path.name)
        self.details = PieceDetails(self.listing.draft, theme, self.unit, photographs=False)
        self.listing.shown.connect(self._follow_listing)
        self.listing.doubleClicked.connect(self.details.begin_typing)
        self.details.objected.connect(self.problem.say)
        how = Label(tr("Click a row to correct it. Shift or Ctrl selects several."), "muted")
        self._rows, self._side = framed(column(how, self.listing)), self.details.in_panel()
        self._count, self._effect = Label(role="muted", wrap=False), Label()
        self._messages = Label()
        self._messages.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._message_area = scrolling(column(self._messages, None))

        units: dict[AnyUnit, str] = dict(unit_names().items())
        units["mm"] = tr("Millimetres")
        # Inches whatever the window shows, so that one file gives one shelf here and in a terminal.
        self.unit_choice = Choice[AnyUnit](units, "in")
        self.unit_choice.activated.connect(self._read)
        self._unit_row = self._choice_card(
            Label(tr("Sizes with no unit are read as:")), self.unit_choice
        )
        self.encoding_choice = Choice[str]({}, "")
        self.encoding_choice.activated.connect(self._choose_encoding)
        self._encoding_row = self._choice_card(
            Label(tr("The encoding is a guess. Change it if names look garbled:")),
            self.encoding_choice,
        )
        modes = {False: tr("Add to my terrain"), True: tr("Replace my terrain")}
        self.mode_choice = Choice(modes, False)
        self.mode_choice.activated.connect(self._show_effect)
        self._mode_row = self._choice_card(self._effect, self.mode_choice)
        self.mode_choice.setAccessibleName(tr("My terrain"))
        self.untrace = tick_box(
            tr("Replace traced footprints with the list's"), on_click=lambda _: self._show_effect()
        )

        name = Label(path.name, "title")
        title = row(name, self._count, stretch=name)
        questions = (self._unit_row, self._encoding_row)
        results = (self._rows, self._message_area, self.untrace, self._mode_row)
        left = framed(column(title, *questions, *results, spacing=10))
        self.lay_out(row(left, self._side, spacing=12), accept=tr("Import"))
        self.resize(1280 if shelf else 1120, 720)
        self._read()

    @property
    def pieces(self) -> Collection:
        return self.listing.draft.pieces

    def _choice_card(self, label: Label, choice: QWidget) -> QWidget:
        """A card that stays hidden until there is something to choose."""
        choice.setAccessibleName(label.text())
        choice.setFixedWidth(_CHOICE_WIDTH)
        card = framed(row(label, choice, spacing=12, margin=8), "card")
        card.hide()
        return card

    def _choose_encoding(self) -> None:
        self._chosen_encoding = self.encoding_choice.value()
        self._read()

    def _read(self) -> None:
        try:
            read = read_terrain_list(self._path, self.unit_choice.value(), self._chosen_encoding)
        except Refusal as refusal:
            self._show(TerrainList((), refusal.faults), refused=True)
        else:
            self._show(read, refused=False)

    def _show(self, read: TerrainList, *, refused: bool) -> None:
        self._list = read
        self._show_effect()
        # A list in millimetres may be refused in inches, and then the unit is the cure.
        if read.assumed_unit or any(_innermost(f).cause in _WRONG_UNIT_SIGNS for f in read.notices):
            self._unit_row.show()
        messages = []
        for fault in read.notices:
            if fault.cause in _GUESS_NOTICES:
                self._offer_encodings(str(fault.facts["encoding"]))
            else:
                messages.append(fault)
        self._show_messages(messages, refused=refused)
        if self._encoding_row.isHidden():
            self.listing.select_first(lambda piece: piece.kind == PLAIN_KIND)
        else:
            self.listing.select_first(lambda piece: not piece.name.isascii())
        self.accept_button.setEnabled(bool(read.pieces))
        self._mode_row.setVisible(bool(self._shelf and read.pieces))

    def _offer_encodings(self, guess: str) -> None:
        codec, names = codecs.lookup(guess).name, _encoding_names()
        self.encoding_choice.set_options(names if codec in names else {codec: guess} | names, codec)
        self._encoding_row.show()

    def _show_messages(self, faults: list[Fault], *, refused: bool) -> None:
        """Notices stand below the table. A refusal takes its place."""
        unwrapped = (f.facts["fault"] if f.cause is FileFault.IN_FILE else f for f in faults)
        lines = [explain(fault, self.unit) for fault in unwrapped if isinstance(fault, Fault)]
        self._messages.setText("\n".join(lines))
        restyle(self._messages, role="error" if refused else "muted")
        needed = min(
            self._messages.heightForWidth(self.width() - self._side.width() - 60), _NOTICES_HEIGHT
        )
        self._message_area.setMaximumHeight(self.maximumHeight() if refused else max(needed, 0))
        self._message_area.setVisible(bool(lines))
        self._rows.setHidden(refused)
        self._side.setHidden(refused)

    def _show_effect(self) -> None:
        replaces, untraces = self.mode_choice.value(), self.untrace.isChecked()
        outcomes = import_into(self._shelf, self._list, replaces=replaces, untraces=untraces)
        self.untrace.setVisible(untraces or any(each.keeps_tracing for each in outcomes))
        self.listing.show_import(self._list.pieces, outcomes)
        if removed := len(outcomes) - len(self.pieces):
            self._effect.setText(tr("Removes %n piece(s) that the list lacks.", None, removed))
        else:
            self._effect.setText(tr("Only what the list says is changed. Photographs stay."))

    def _follow_listing(self) -> None:
        self.details.show_pieces(self.listing.selected_pieces)
        count = sum(piece.quantity for piece in self.listing.listed_pieces)
        self._count.say(tr("%n piece(s)", None, count) if self._list.pieces else "")

    def commit(self) -> None:
        finish_typing(self)
        self.details.require_taken()

    def unsaved_question(self) -> str:
        finish_typing(self)
        return tr("Your corrections are not imported yet.") if self.listing.is_corrected else ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a correction, and does not import the list."""
        if event.key() in ENTER_KEYS and self.details.isAncestorOf(self.focusWidget()):
            self.listing.setFocus()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.listing.draft.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.listing.draft.redo()
        else:
            super().keyPressEvent(event)
