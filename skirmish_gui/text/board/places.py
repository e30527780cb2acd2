"""The names of places and of their choices, and what a shelf lacked for one."""

from collections.abc import Iterable

from msgspec.structs import replace

from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import Density, PlaceKind
from skirmish_gui.model.document import Document
from skirmish_gui.places.supply import Lack
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import kind_name

# Each place's name, and its title.
_PLACES: dict[PlaceKind, tuple[str, str]] = {
    "village": (translatable("Village"), translatable("{name} village")),
    "town": (translatable("Town"), translatable("{name} town")),
    "crossing": (translatable("Crossing"), translatable("{name} crossing")),
    "shrine": (translatable("Shrine"), translatable("{name} shrine")),
    "manor": (translatable("Manor"), translatable("{name} manor")),
    "wilds": (translatable("Wilds"), translatable("{name} wilds")),
}
# A name is one of each, as in "Matsubara", the pine plain.
_FIRST_PARTS = translatable("Matsu Take Kuro Shira Taka Ishi Fuji Sugi Aka Naka Kita")
_SECOND_PARTS = translatable("bara yama kawa zawa oka no mori")
_DENSITIES = {
    "sparse": translatable("Sparse"),
    "usual": translatable("Usual"),
    "dense": translatable("Dense"),
}


def place_name(kind: PlaceKind) -> str:
    return tr(_PLACES[kind][0])


def density_name(density: Density) -> str:
    return tr(_DENSITIES[density])


def water_name(water: bool | None) -> str:
    if water is None:
        return tr("Any water")
    return tr("Water") if water else tr("Dry")


def terrain_note(layout: Layout) -> str:
    """Say how the terrain differs from the book's. It is empty for the book's own."""
    if layout.place:
        note = tr("{place}: not the book's terrain").format(place=place_name(layout.place.kind))
    elif layout.terrain == "hand":
        return tr("Laid out by hand: not the book's terrain")
    else:
        note = tr("The book's terrain") if layout.changed_by_hand else ""
    return tr("{terrain}, changed by hand").format(terrain=note) if layout.changed_by_hand else note


def titled(document: Document, seed: int) -> Document:
    """With a name such as a real place might have, unless it has a title."""
    layout = document.layout
    if layout.title:
        return document
    parts = tr(_FIRST_PARTS).split(), tr(_SECOND_PARTS).split()
    name = "".join(each[seed % len(each)] for each in parts)
    pattern = tr(_PLACES[layout.place.kind][1]) if layout.place else tr("{name} field")
    title = pattern.format(name=name)
    return replace(document, layout=replace(layout, title=title))


def is_place_title(layout: Layout) -> bool:
    """Whether the title is one that the program gave, and not the user's own."""
    bare = Document(replace(layout, title=""))
    names = range(len(tr(_FIRST_PARTS).split()) * len(tr(_SECOND_PARTS).split()))
    return any(titled(bare, seed).layout.title == layout.title for seed in names)


def _lack_sentence(lack: Lack) -> str:
    match lack.purpose:
        case "cross the table" if lack.missing:
            return tr("%n more {kind} section(s) would cross this table.", None, lack.missing)
        case "cross the table":
            return tr("You own no {kind} sections.")
        case "ends":
            return tr("No run of your {kind} sections ends at the edges. A shorter one would help.")
        case "cross the water" if lack.missing:
            return tr("A bridge or ford would take a road over the water.")
        case "cross the water":
            return tr("Your bridges are too short for this water.")
        case "room":
            return tr("There was no room for the {kind}.")
        case "enclose" if not lack.missing:
            return tr("You own no {kind} sections.")
        case "enclose":
            return tr("%n more {kind} section(s) would enclose the yard.", None, lack.missing)
    return tr("This place wants a {kind}, and you own none.")


def lacks_text(lacks: Iterable[Lack]) -> str:
    return " ".join(
        _lack_sentence(lack).format(kind=kind_name(lack.kind).lower()) for lack in lacks
    )
