"""Changes to one entry of My terrain."""

from contextlib import suppress

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.geometry import Ring
from skirmish_gui.model.terrain.collection import FootprintShape, OwnedPiece, shape_outline
from skirmish_gui.model.terrain.kinds import DWELLINGS, KINDS, LINE_KINDS
from skirmish_gui.model.terrain.typical import TYPICAL_PIECES
from skirmish_gui.storage.terrain_list import guess_from_name

NEW_KIND = DWELLINGS[0]
_NEW_OUTLINE = shape_outline("rectangle", 5, 4)


def new_entry(name: str) -> OwnedPiece:
    return OwnedPiece(
        name=name,
        kind=NEW_KIND,
        quantity=1,
        shape="rectangle",
        outline=_NEW_OUTLINE,
        areas=KINDS[NEW_KIND].areas,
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
    """A section that becomes something else keeps its outline."""
    if kind == owned.kind:
        return owned
    if owned.section and kind not in LINE_KINDS:
        owned = replace(owned, shape="outline", section=None)
    return replace(owned, kind=kind, areas=KINDS[kind].areas)


def _typical_sides(kind: str, shape: FootprintShape) -> tuple[float, float]:
    alike = [each for each in TYPICAL_PIECES.values() if each.kind == kind]
    return min(alike, key=lambda each: each.shape != shape).size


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
            return reshaped(
                owned, guess.shape, _typical_sides(guess.kind, guess.shape), guess.angle
            )
    return owned
