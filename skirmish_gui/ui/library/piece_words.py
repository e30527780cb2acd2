"""An owned piece in words, and what an import changes in it."""

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.terrain.collection import FootprintShape, OwnedPiece
from skirmish_gui.model.terrain.kinds import AREAS
from skirmish_gui.storage.terrain_list.importing import Outcome
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by, length, number
from skirmish_gui.text.words.names import area_name, going_name, kind_name, sight_name, species_name

_DECIMALS = 2


def shape_names() -> dict[FootprintShape, str]:
    return {
        "rectangle": tr("Rectangle"),
        "oval": tr("Oval"),
        "L": tr("L shape"),
        "mirrored L": tr("L shape, mirrored"),
        "outline": tr("Outline, clicked out below"),
        "bend": tr("Section: a bend"),
        "corner": tr("Section: a square corner"),
        "junction": tr("Section: a T junction"),
        "crossroads": tr("Section: a crossroads"),
        "end": tr("Section: an end"),
    }


def kind_and_shape(piece: OwnedPiece) -> str:
    """Give "Road, bend 45°". A rectangle goes without saying."""
    angle = number(piece.section.angle, _DECIMALS) if piece.section else ""
    shapes: dict[FootprintShape, str] = {
        "oval": tr("round"),
        "bend": tr("bend {angle}°").format(angle=angle),
        "corner": tr("corner", "a section"),
        "junction": tr("T junction"),
        "crossroads": tr("crossroads"),
        "end": tr("end", "a section"),
        "L": tr("L shape"),
        "mirrored L": tr("L shape, mirrored"),
    }
    return ", ".join(filter(None, [kind_name(piece.kind), shapes.get(piece.shape)]))


def _fields(piece: OwnedPiece, unit: Unit) -> dict[str, str]:
    """All that a list can change, by the labels that My terrain gives it."""
    usual = tr("as its kind")
    shape = tr("Outline") if piece.shape == "outline" else shape_names()[piece.shape]
    if piece.section and piece.shape == "bend":
        shape += f", {number(piece.section.angle, _DECIMALS)}°"
    areas = ", ".join(area_name(area) for area in AREAS if area in piece.areas)
    return {
        tr("Name"): piece.name,
        tr("Kind"): kind_name(piece.kind),
        tr("Species"): species_name(piece.species) if piece.species else tr("as its name says"),
        tr("Owned"): str(piece.quantity),
        tr("Dealt in"): areas or tr("never"),
        tr("Footprint"): shape,
        tr("Size"): by(*piece.sides, unit, _DECIMALS),
        tr("Height"): usual if piece.height is None else length(piece.height, unit, _DECIMALS),
        tr("Sight"): sight_name(piece.sight) if piece.sight else usual,
        tr("Going"): going_name(piece.going) if piece.going else usual,
    }


def _differences(old: OwnedPiece, new: OwnedPiece, unit: Unit) -> list[str]:
    before, after = _fields(old, unit), _fields(new, unit)
    changed = [label for label in before if before[label] != after[label]]
    lines = [f"{label}: {before[label]} → {after[label]}" for label in changed]
    if old.outline != new.outline and not {tr("Footprint"), tr("Size")} & {*changed}:
        lines.append(tr("Takes the list's outline"))
    return lines


def outcome_lines(outcome: Outcome, unit: Unit) -> list[str]:
    """A line for each change."""
    old, listed, new = outcome
    if old is None:
        return [tr("New", "a piece")]
    if new is None:
        return [tr("Removed, with its photograph") if old.photo else tr("Removed")]
    lines = [] if old == new else _differences(old, new, unit)
    if listed and outcome.keeps_tracing:
        kept = tr("Keeps its traced footprint; the list says {size}")
        lines.append(kept.format(size=by(*listed.sides, unit)))
    return lines or [tr("No change")]
