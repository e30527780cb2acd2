"""The names of places and of their choices, and what a shelf lacked for one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import Density, PlaceKind
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import CROSSINGS, LINE_KINDS
from skirmish_gui.places.needs import Lack
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length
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
_LACKS = {
    "not owned": translatable("Your terrain lacks: {pieces}."),
    "in use": translatable("The other tables leave too little. This one lacks: {pieces}."),
    "no room": translatable("There was no room for: {pieces}."),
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
        note = tr("{place}, laid out by the program").format(place=place_name(layout.place.kind))
    elif layout.terrain == "hand":
        return tr("Laid out by hand, not rolled")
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


def _lacking(lacks: Iterable[Lack], unit: Unit) -> Iterator[str]:
    """Sections and bridges will do only if they are long enough, so their length is given."""
    counts: Counter[str] = Counter()
    for pieces, _ in lacks:
        name = kind_name(pieces.kind).lower()
        if pieces.kind in LINE_KINDS or pieces.kind in CROSSINGS:
            name += f" ({length(pieces.sides[0], unit)})"
        counts[name] += pieces.quantity
    return (f"{count}\u00a0×\u00a0{name}" for name, count in counts.items())


def lacks_text(lacks: Sequence[Lack], unit: Unit) -> str:
    said = []
    for why, sentence in _LACKS.items():
        own = [lack for lack in lacks if lack.why == why]
        kinds = (kind_name(lack.pieces.kind).lower() for lack in own)
        if own:
            names = kinds if why == "no room" else _lacking(own, unit)
            said.append(tr(sentence).format(pieces=", ".join(names)))
    return " ".join(said)
