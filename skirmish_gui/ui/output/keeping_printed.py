"""Adds the pieces of a printed kit to My terrain."""

from collections.abc import Sequence

from skirmish_gui.model.evening import Evening
from skirmish_gui.model.terrain.paper_entries import can_be_entry, entry_for, with_at_least
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.setup.club_night import pieces_on
from skirmish_gui.rules.setup.printed_pieces import printed_for
from skirmish_gui.text import tr
from skirmish_gui.text.summary import added_text
from skirmish_gui.text.words.names import kind_name, users_language
from skirmish_gui.ui.core.workspace import Workspace


def keep_printed(workspace: Workspace, pieces: Sequence[Piece]) -> str:
    """The tables' pieces then stand for their entries. Says what was done, or raises Refusal."""
    session, stored = workspace.session, workspace.user_data.collection
    before = stored.load()
    work = session.saved
    evening = session.evening
    kept = list(filter(can_be_entry, pieces))
    new = ((each, entry_for(each, kind_name(each.kind), users_language())) for each in kept)
    in_use = pieces_on(work) if isinstance(work, Evening) else session.document.layout.pieces
    night_shelf = evening.shelf if evening else None
    printed = printed_for((*before, *(night_shelf or ())), new, in_use)
    after = with_at_least(before, printed.entries)
    stored.save(after)  # first, so that nothing else changes if this is refused

    label = tr("add to My terrain")
    if evening:
        changed = printed.on_tables_of(evening) if session.shows_evening else evening
        session.change_evening(label, printed.on_shelf_of(changed))
    if not session.shows_evening:
        session.accept(label, printed.on_table(session.document))
    # On this news a club night takes My terrain for its shelf, and one with another would be dealt
    # again, just after its kit was printed.
    if night_shelf in (None, before, after):
        workspace.user_data_changed.emit(stored)
    said = added_text(before, after)
    if len(kept) < len(pieces):
        said += " " + tr("Roads, water and walls that were drawn for this table are left out.")
    return said
