"""Faults in words, the same for the window, the sheet and the terminal."""

from skirmish_gui.model.basics.faults import Fault, Inches, Landmark, Numbered, Refusal, SideName
from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.scenario import Step
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.distances import landmark_text
from skirmish_gui.text.words.lengths import length, table_size
from skirmish_gui.text.words.names import isolated, listing, local, piece_name, side_name
from skirmish_gui.text.words.things import thing_name


def _worded(fact: object, unit: Unit, numbered: bool) -> object:
    match fact:
        case Piece():
            return f"{piece_name(fact)} (#{fact.id})" if numbered else piece_name(fact)
        case Marker():
            return capitalised(local(fact.name)) or tr("The marker")
        case Numbered():
            return f"{_worded(fact.thing, unit, numbered)} {fact.number}"
        case Step():
            return thing_name(fact)
        case Landmark():
            return landmark_text(fact)
        case SideName():
            return local(fact.name) or side_name(None, fact.player)
        case tuple([Table(), *_]):
            return listing([table_size(table, unit) for table in fact])
        case Inches():
            return length(fact, unit, decimals=2)
        case str():
            return isolated(fact)
        case Fault():
            return explain(fact, unit, numbered=True)
    return fact


def explain(fault: Fault, unit: Unit = "in", *, numbered: bool = False) -> str:
    """`numbered` adds the pieces' ids, for a reader who cannot see which is meant."""
    facts = {name: _worded(fact, unit, numbered) for name, fact in fault.facts.items()}
    return tr(fault.cause.value).format(**facts)


def explain_all(refusal: Refusal, unit: Unit = "in") -> str:
    return "\n".join(explain(fault, unit) for fault in refusal.faults)
