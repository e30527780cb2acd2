"""Changes to one entry of My terrain."""

import math
from contextlib import suppress

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.geometry import Ring
from skirmish_gui.model.terrain.collection import FootprintShape, OwnedPiece, shape_outline
from skirmish_gui.model.terrain.kinds import DWELLINGS, KINDS, LINE_KINDS
from skirmish_gui.model.terrain.typical import typical_sides
from skirmish_gui.storage.terrain_list import guess_from_name, usual_shape

NEW_KIND = DWELLINGS[0]
_NEW_OUTLINE = shape_outline("rectangle", 5, 4)
_FOOTPRINT_FIELDS = ("shape", "outline", "section")
_SAME_SIDE = 0.001  # inches


def new_entry(name: str) -> OwnedPiece:
    return OwnedPiece(
        name=name,
        kind=NEW_KIND,
        quantity=1,
        shape="rectangle",
        outline=_NEW_OUTLINE,
        areas=KINDS[NEW_KIND].owned_areas,
    )


def reshaped(
    owned: OwnedPiece, shape: FootprintShape, sides: tuple[float, float], angle: float | None = None
) -> OwnedPiece:
    """A bend keeps its angle unless one is given. Raises Refusal."""
    if angle is None:
        angle = owned.section.angle if owned.section else 90
    return owned.shaped(shape, *sides, angle)


def photographed(owned: OwnedPiece, outline: Ring, photo: str) -> OwnedPiece:
    return replace(owned, shape="outline", outline=outline, section=None, photo=photo)


def of_kind(owned: OwnedPiece, kind: str) -> OwnedPiece:
    """A section keeps its outline, and a plain block that becomes a tree or a hill is rounded."""
    if kind == owned.kind:
        return owned
    is_plain_block = owned.shape == usual_shape(owned.kind) == "rectangle"
    if owned.section and kind not in LINE_KINDS:
        owned = replace(owned, shape="outline", section=None)
    elif is_plain_block and usual_shape(kind) != "rectangle":
        owned = reshaped(owned, usual_shape(kind), owned.sides)
    return replace(owned, kind=kind, areas=KINDS[kind].owned_areas)


def corrected_alike(owned: OwnedPiece, before: OwnedPiece, after: OwnedPiece) -> OwnedPiece:
    """Make the changes that turned `before` into `after`, and keep the rest, such as the size."""
    fields = {
        name for name in after.__struct_fields__ if getattr(before, name) != getattr(after, name)
    }
    has_new_footprint = not fields.isdisjoint(_FOOTPRINT_FIELDS)
    if has_new_footprint:
        fields.update(_FOOTPRINT_FIELDS)
    corrected = replace(owned, **{name: getattr(after, name) for name in fields})
    sides = zip(before.sides, after.sides, strict=True)
    keeps_size = all(math.isclose(old, new, abs_tol=_SAME_SIDE) for old, new in sides)
    if has_new_footprint and keeps_size and after.shape != "outline":
        with suppress(Refusal):
            return reshaped(corrected, after.shape, owned.sides)
    return corrected


def as_its_name_tells(owned: OwnedPiece) -> OwnedPiece:
    """Give a new entry the kind that a name such as "Road curve 45" tells.

    Unless it has a footprint of its own by then, it takes the shape too, in a typical size.
    """
    has_footprint = owned.outline != _NEW_OUTLINE
    guess = guess_from_name(owned.name, owned.sides[0] if has_footprint else 0)
    if guess is None:
        return owned
    owned = of_kind(owned, guess.kind)
    if not has_footprint:
        with suppress(Refusal):  # The name may give an angle that no bend has.
            return reshaped(owned, guess.shape, typical_sides(guess.kind, guess.shape), guess.angle)
    return owned
