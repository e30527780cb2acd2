"""The places that the program composes, and the plain choices that go with one."""

from typing import Literal, get_args

from msgspec import Struct

PlaceKind = Literal["village", "town", "crossing", "shrine", "manor", "wilds"]
Density = Literal["sparse", "usual", "dense"]

PLACE_KINDS: tuple[PlaceKind, ...] = get_args(PlaceKind)
DENSITIES: tuple[Density, ...] = get_args(Density)


class PlaceChoice(Struct, frozen=True, omit_defaults=True):
    kind: PlaceKind
    density: Density = "usual"
    water: bool | None = None  # None leaves it to chance


class AnyPlace(Struct, frozen=True):
    """Leaves the kind to the seed, among those that suit the table and the shelf."""

    density: Density = "usual"
    water: bool | None = None

    def of_kind(self, kind: PlaceKind) -> PlaceChoice:
        return PlaceChoice(kind, self.density, self.water)
