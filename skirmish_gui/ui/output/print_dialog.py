"""Print with a preview, or save as a file, in any form."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from skirmish_gui import export
from skirmish_gui.export.forms import Tables, as_evening, is_pack
from skirmish_gui.export.kit.contents import pieces_to_print
from skirmish_gui.export.options import (
    Paper,
    View,
)
from skirmish_gui.export.pictures import painted
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.terrain.paper_entries import can_be_entry
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.play import play
from skirmish_gui.storage import Saved
from skirmish_gui.storage.files import require_not_input
from skirmish_gui.text import tr
from skirmish_gui.text.evening import open_round
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.files import default_name
from skirmish_gui.ui.core.preferences import PHOTOS
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.output.form_list import FormList
from skirmish_gui.ui.output.keeping_printed import keep_printed
from skirmish_gui.ui.output.last_options import LAST_OPTIONS, last_options
from skirmish_gui.ui.output.option_fields import OptionFields
from skirmish_gui.ui.output.pages_dialog import CONTROLS_WIDTH, PagesDialog
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    add_entry,
    column,
    framed,
    menu_button,
    restyle,
    row,
    scrolling,
)
from skirmish_gui.ui.widgets.fields import Choice

_FORMAT_NAMES = {".pdf": "PDF", ".png": "PNG", ".jpg": "JPEG", ".svg": "SVG", ".dd2vtt": "DD2VTT"}
_WARNINGS_HEIGHT = 84  # pixels; a long pack's warnings scroll


def _as_on_screen(options: export.ExportOptions, workspace: Workspace) -> export.ExportOptions:
    """A diorama is seen from the same side."""
    turn, tilt = workspace.canvas.controls.goal
    options = replace(options, unit=workspace.unit)
    return replace(options, turn=turn, tilt=tilt) if tilt and options.view == "diorama" else options


def _view(workspace: Workspace) -> View:
    return "diorama" if workspace.canvas.controls.goal.tilt else "plan"


def copy_picture(workspace: Workspace) -> None:
    photos = workspace.preferences[PHOTOS]
    options = export.ExportOptions(form="map-only", view=_view(workspace), photos=photos)
    paint = partial(export.picture, workspace.document, _as_on_screen(options, workspace))
    if image := with_progress(workspace.canvas, tr("Exporting…"), paint):
        QGuiApplication.clipboard().setImage(image)
        workspace.scene.confirm(tr("Copied to the clipboard."))


def _forms_for(tables: Tables) -> list[str]:
    forms = export.FORMS.items()
    if isinstance(tables, Evening):
        paged = ((name, form) for name, form in forms if form.suffixes[0] == ".pdf")
        return [name for name, form in paged if any(map(form.applies, tables.documents))]
    return [name for name, form in forms if not form.needs_club_night and form.applies(tables[0])]


class PrintDialog(PagesDialog):
    """For the open table or, while a club night is shown, for all of its tables."""

    def __init__(self, parent: QWidget, workspace: Workspace, form: str = "") -> None:
        super().__init__(parent, workspace.preferences, tr("Print or export"))
        self._workspace, self._session = workspace, workspace.session
        last = last_options(workspace.preferences)
        tables, evening = self._tables, as_evening(self._tables, last)
        names, is_evening = _forms_for(tables), isinstance(tables, Evening)
        wanted = [form, *names] if is_evening else [form, "report", last.form, *names]
        first, layouts = evening.documents[0].layout, [each.layout for each in evening.documents]
        has_paper = any(piece.paper for each in layouts for piece in each.pieces)
        chosen = next(name for name in wanted if name in names)
        self.forms = FormList(names, chosen, needs_kit=has_paper)
        self._has_dice = any(each.game and not each.game.awaits_dice for each in evening.documents)
        self._has_photos = any(
            each.table.photo_is_ground or any(piece.photo for piece in each.pieces)
            for each in layouts
        )
        title = evening.title if is_evening else first.title
        self.fields = OptionFields(last, title, first.table, _view(workspace))
        about = tr("Once you have printed them, later tables can use these pieces too.")
        self._is_printed = False
        self.keep_button = Button(tr("Add them to My terrain"), self._keep_printed, tip=about)
        self.warnings = Label(role="error")
        self._warnings_area = scrolling(column(self.warnings, None, margin=6))
        self._warnings_area.setFixedHeight(_WARNINGS_HEIGHT)
        self._buttons = CachedPart()
        self.forms.picked.connect(self._show_pages)
        self.fields.changed.connect(self._show_pages)
        self.fields.title.entered.connect(self._retitle)
        self.fields.edge_named.connect(self._name_edge)
        controls = framed(
            column(
                self._buttons, self.sheet_count, self.fields, self.done_note, self.keep_button, None
            )
        )
        controls.setFixedWidth(CONTROLS_WIDTH)
        middle = column(self.preview, self._warnings_area)
        self.lay_out(row(self.forms, middle, controls, spacing=16))
        self.resize(1180, 820)
        self._show_pages()

    @property
    def _tables(self) -> Tables:
        """As they are now: the computer's seat may have moved since the dialog opened."""
        session = self._session
        return session.evening if session.evening and session.shows_evening else [session.document]

    @property
    def _paper(self) -> Choice[Paper]:
        return self.fields.paper

    @property
    def _is_kit(self) -> bool:
        return "left_out" in export.FORMS[self.forms.chosen].asks

    def _kit_pieces(self) -> list[Piece]:
        options = self._options()
        documents = as_evening(self._tables, options).documents
        return [each.piece for each in pieces_to_print(documents, options)]

    def _tell_done(self, note: str) -> None:
        super()._tell_done(note)
        self._note_printed(True)

    def _note_printed(self, is_printed: bool) -> None:
        self._is_printed = is_printed
        restyle(self.keep_button, role="primary" if is_printed else "")

    def _keep_printed(self) -> None:
        question = tr("Have you printed them? The kit leaves out whatever you own.")
        if not (self._is_printed or dialogs.confirm(self, question, tr("Add to My terrain"))):
            return
        with self.showing_refusal():
            said = keep_printed(self._workspace, self._kit_pieces())
            self._workspace.banner.show_note(said)
            self.accept()

    def _formats(self) -> list[str]:
        """The suffixes of the files that would hold what the preview shows, the usual one first."""
        form = export.FORMS[self.forms.chosen]
        suffixes = [suffix for suffix in form.suffixes if suffix in _FORMAT_NAMES]
        if is_pack(self._tables) and form.pages:
            return [".pdf"]
        if "phone_pages" in form.asks:
            is_paged = self.fields.phone_pages.value()
            return [suffix for suffix in suffixes if (suffix == ".pdf") == is_paged]
        return suffixes

    def _output_buttons(self) -> QLayout:
        usual, *others = self._formats()

        def save_entry(suffix: str) -> tuple[str, Callable[[], None]]:
            text = tr("Save as {format}").format(format=_FORMAT_NAMES[suffix] + "…")
            return text, partial(self._choose_and_save, suffix)

        def list_others(menu: QMenu) -> None:
            for suffix in others:
                add_entry(menu, *save_entry(suffix))

        large = [Button(*save_entry(usual))]
        if export.FORMS[self.forms.chosen].on_paper:
            large.insert(0, Button(tr("Print…"), self._print))
        restyle(large[0], role="primary")
        small = [menu_button(tr("Other formats"), list_others)] if others else []
        if ".png" in (usual, *others):
            small.append(Button(tr("Copy"), self._copy))
        return column(*large, row(*small, spacing=4), spacing=6)

    def _options(self) -> export.ExportOptions:
        options = self.fields.options(self.forms.chosen)
        kept = replace(options, line_art=self.fields.line_art.isChecked())
        self._workspace.preferences[LAST_OPTIONS] = kept
        if export.FORMS[options.form].is_diorama:
            options = replace(options, view="diorama")
        return _as_on_screen(options, self._workspace)

    def _retitle(self) -> None:
        title, tables = self.fields.title.text().strip(), self._tables
        if isinstance(tables, Evening):
            self._session.change_evening(tr("rename"), replace(tables, title=title))
        else:
            self._session.play(tr("rename"), Edit(replace(tables[0].layout, title=title)))
        self._show_pages()

    def _name_edge(self, index: int) -> None:
        """Of every table."""
        tables = self._tables

        def named(document: Document) -> Document:
            names = list(document.layout.table.edge_names)
            names[index] = self.fields.edges[index].text().strip()
            table = replace(document.layout.table, edge_names=tuple(names))
            return play(document, Edit(replace(document.layout, table=table)))

        if isinstance(tables, Evening):
            renamed = (replace(each, document=named(each.document)) for each in tables.tables)
            self._session.change_evening(tr("rename"), replace(tables, tables=tuple(renamed)))
        else:
            self._session.accept(tr("rename"), named(tables[0]))
        self.fields.name_seats()
        self._show_pages()

    def _show_pages(self) -> None:
        self.problem.say("")
        self.done_note.say("")
        self.fields.show_for(
            self.forms.chosen,
            has_photos=self._has_photos,
            has_dice=self._has_dice,
            is_pack=is_pack(self._tables),
        )
        self._buttons.show_for((self.forms.chosen, self._formats()), self._output_buttons)
        if self._is_kit:
            documents = as_evening(self._tables, export.ExportOptions()).documents
            flat_ground = self.fields.ticks["flat_ground"].isChecked()
            self.fields.kit_pieces.show_pieces(documents, flat_ground=flat_ground)
        tables, options = self._tables, self._options()
        self.warnings.setText("\n".join(export.warnings(tables, options)))
        self._warnings_area.setVisible(bool(self.warnings.text()))
        self._preview_from(partial(export.lay_out_pages, tables, options))
        self.sheet_count.setVisible(self._is_kit)
        self.keep_button.setVisible(self._is_kit and any(map(can_be_entry, self._kit_pieces())))
        self._note_printed(False)

    def _name(self) -> str:
        """Each form and each round has its own, so that saving one does not replace another."""
        tables, form = self._tables, export.FORMS[self.forms.chosen]
        name = default_name(tables if isinstance(tables, Evening) else Saved(tables[0]))
        has_all_rounds = form.needs_club_night
        round_ = open_round(tables) if isinstance(tables, Evening) and not has_all_rounds else ""
        return " - ".join(filter(None, [name, round_, tr(form.label)]))

    def _choose_and_save(self, suffix: str) -> None:
        filters = [f"{_FORMAT_NAMES[suffix]} (*{suffix})"]
        name, suffixes = self._name() + suffix, export.FORMS[self.forms.chosen].suffixes
        if path := self.choose_file(tr("Export"), filters, name, suffixes):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        tables, options = self._tables, self._options()
        options = replace(options, templates=options.templates and path.suffix.lower() == ".pdf")
        self.problem.say("")
        self.done_note.say("")
        session = self._session
        with self.showing_refusal():
            require_not_input(path, filter(None, [session.picture, session.path]))
            if with_progress(self, tr("Exporting…"), partial(export.export, tables, path, options)):
                self._tell_done(tr("Saved: {path}").format(path=path))

    def _copy(self) -> None:
        tables, options = self._tables, replace(self._options(), templates=False)
        paint = partial(export.picture, self._session.document, options)
        if is_pack(tables):
            paint = partial(painted, tables, options)
        if image := self._work(tr("Exporting…"), paint):
            QGuiApplication.clipboard().setImage(image)
            self.done_note.say(tr("Copied to the clipboard."))
