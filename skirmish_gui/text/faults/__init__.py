"""Faults in words, the same for the window, the sheet and the terminal."""

from enum import Enum

from skirmish_gui.model.faults import Fault, Inches, Refusal
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.units import Unit
from skirmish_gui.text import tr
from skirmish_gui.text.faults import files, setup, typed_lengths
from skirmish_gui.text.lengths import length
from skirmish_gui.text.names import piece_name

WORDING: dict[Enum, str] = files.WORDING | setup.WORDING | typed_lengths.WORDING


def _worded(fact: object, unit: Unit) -> object:
    match fact:
        case Piece():
            return piece_name(fact)
        case Inches():
            return length(fact, unit, decimals=2)
        case Fault():
            return explain(fact, unit)
    return fact


def explain(fault: Fault, unit: Unit = "in") -> str:
    facts = {name: _worded(fact, unit) for name, fact in fault.facts.items()}
    return tr(WORDING[fault.cause]).format(**facts)


def explain_all(refusal: Refusal, unit: Unit = "in") -> str:
    return "\n".join(explain(fault, unit) for fault in refusal.faults)
