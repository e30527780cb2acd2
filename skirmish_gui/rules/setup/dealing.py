"""Dealing the pieces that the dice call for: drawn afresh, or taken from a collection."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from skirmish_gui.model.collection import Collection, OwnedPiece
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import Game, Substitution
from skirmish_gui.model.house_rules import PIECE_TOTALS, HouseRules
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.terrain import KINDS, Area, Size, kinds_of
from skirmish_gui.rules.dice import areas, piece_total, seeded_random
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.stage import all_pieces
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS, generate_piece


def dealable(collection: Collection) -> Collection:
    return tuple(
        owned for owned in collection if owned.quantity and owned.areas and owned.size != "oversize"
    )


def left_after(collection: Collection, pieces: Iterable[Piece]) -> Collection:
    """The collection less the pieces that are in use."""
    used = Counter(piece.owned for piece in pieces)
    return tuple(
        replace(owned, quantity=max(0, owned.quantity - used[owned.name])) for owned in collection
    )


def unused(game: Game) -> Collection:
    return dealable(left_after(game.shelf or (), all_pieces(game).values()))


def sizes_wanted(game: Game, house_rules: HouseRules) -> list[Size]:
    total = piece_total(game)
    large = house_rules.large_of(total)
    return ["large" if index < large else "small" for index in range(total)]


def _draw_afresh(rolled: tuple[Area, ...], sizes: list[Size], rng: Random) -> tuple[Piece, ...]:
    kinds = [rng.choice(kinds_of(area)) for area in rolled]
    choices = kinds_of(*rolled)
    while len(kinds) < len(sizes):
        # A kind grows rarer each time it is drawn, so that a table is seldom all walls.
        kinds += rng.choices(choices, [0.3 ** kinds.count(kind) for kind in choices])
    rng.shuffle(kinds)
    return tuple(
        generate_piece(kind, size, rng, piece_id)
        for piece_id, (kind, size) in enumerate(zip(kinds, sizes, strict=True), start=1)
    )


def _in_any(owned: OwnedPiece, wanted: tuple[Area, ...]) -> bool:
    return any(area in owned.areas for area in wanted)


def _take_from_shelf(game: Game, shelf: Collection, sizes: list[Size], rng: Random) -> Game:
    stock = [owned for owned in shelf for _ in range(min(owned.quantity, max(PIECE_TOTALS)))]
    if len(stock) < len(sizes):
        missing = len(sizes) - len(stock)
        raise Refusal(Fault(Rule.SHELF_SHORT, total=len(sizes), have=len(stock), missing=missing))
    rng.shuffle(stock)
    rolled = areas(game)
    taken: list[OwnedPiece] = []

    def take_exact(allowed: list[Size], wanted: tuple[Area, ...]) -> bool:
        found = next((o for o in stock if o.size in allowed and _in_any(o, wanted)), None)
        if found:
            stock.remove(found)
            sizes.remove(found.size)
            taken.append(found)
        return found is not None

    def represent(area: Area) -> bool:
        # The commoner size first, since the rarer may be all that the other area can give.
        return any(take_exact([size], (area,)) for size, _ in Counter(sizes).most_common())

    # Each area gives a piece, the scarcer first. Every exact match is taken before any stand-in.
    by_scarcity = sorted(rolled, key=lambda area: sum(area in owned.areas for owned in stock))
    absent = [area for area in by_scarcity if not represent(area)]
    while len(sizes) > len(absent) and take_exact(sizes, rolled):
        pass
    substitutions = []
    while sizes:
        size, wanted = sizes.pop(), (absent.pop(),) if absent else rolled
        nearest = _nearest(stock, size, wanted, rolled)
        stock.remove(nearest)
        taken.append(nearest)
        if nearest.size != size or not _in_any(nearest, wanted):
            substitutions.append(Substitution(len(taken), size, wanted))
    dealt = tuple(
        owned.as_piece(piece_id, rng.randrange(ART_SEEDS))
        for piece_id, owned in enumerate(taken, start=1)
    )
    return replace(game, dealt=dealt, substitutions=tuple(substitutions))


def _nearest(
    stock: list[OwnedPiece], size: Size, wanted: tuple[Area, ...], rolled: tuple[Area, ...]
) -> OwnedPiece:
    """The right area matters most, as it sets the table's look; then the closest size."""

    def distance(owned: OwnedPiece) -> tuple[bool, bool, float]:
        length = owned.footprint.length
        size_miss = 0 if owned.size == size else 1 / length if size == "large" else length
        return not _in_any(owned, wanted), not _in_any(owned, rolled), size_miss

    return min(stock, key=distance)


def deal(game: Game, house_rules: HouseRules) -> Game:
    """The game with the pieces that its dice call for. Refuses if the shelf has too few."""
    sizes, rng = sizes_wanted(game, house_rules), seeded_random(game.seed, "shapes")
    if game.shelf is not None:
        return _take_from_shelf(game, game.shelf, sizes, rng)
    return replace(game, dealt=_draw_afresh(areas(game), sizes, rng))


def _swaps(game: Game, piece: Piece) -> list[OwnedPiece]:
    return [
        owned
        for owned in unused(game)
        if owned.size == piece.size and owned.name != piece.owned and _in_any(owned, areas(game))
    ]


def kinds_on_offer(game: Game, piece: Piece) -> list[str]:
    """What a dealt piece could be changed to before placing begins."""
    if game.shelf is None:
        return kinds_of(*areas(game))
    return list(dict.fromkeys(owned.kind for owned in _swaps(game, piece)))


def redealt(game: Game, piece: Piece, kind: str) -> Game:
    """The game with this piece swapped for another of its size, of one of the kinds on offer."""
    rng = seeded_random(game.seed, "redeal", piece.art_seed, kind)
    if game.shelf is None:
        fresh = generate_piece(kind, piece.size, rng, piece.id)
    else:
        owned = rng.choice([owned for owned in _swaps(game, piece) if owned.kind == kind])
        fresh = owned.as_piece(piece.id, rng.randrange(ART_SEEDS))
    return replace(game, dealt=tuple(fresh if old.id == piece.id else old for old in game.dealt))


def replacements(game: Game, piece: Piece) -> list[Piece]:
    """What a piece with no room could be exchanged for, the most like it first."""
    new_id, rng = max(all_pieces(game)) + 1, seeded_random(game.seed, "exchange", piece.id)
    if game.shelf is None:
        return [generate_piece(piece.kind, "small", rng, new_id)]
    smaller = [owned for owned in unused(game) if _is_smaller(owned, piece)]
    smaller.sort(key=lambda o: (o.kind != piece.kind, not _in_any(o, areas(game))))
    return [owned.as_piece(new_id, rng.randrange(ART_SEEDS)) for owned in smaller]


def _is_smaller(owned: OwnedPiece, piece: Piece) -> bool:
    new, old = owned.footprint, piece.footprint
    return new.length <= old.length and new.polygon.area < old.polygon.area


def may_replace(game: Game, piece: Piece, replacement: Piece) -> bool:
    if replacement.id in all_pieces(game):
        return False
    if game.shelf is None:
        return replacement.kind == piece.kind and replacement.size == "small"
    offered = {(other.owned, other.outline) for other in replacements(game, piece)}
    return (replacement.owned, replacement.outline) in offered


def _unowned(game: Game, shelf: Collection) -> Iterator[Fault]:
    stock = Counter({(owned.name, owned.outline): owned.quantity for owned in shelf})
    for piece in game.dealt:
        stock[line := (piece.owned or "", piece.outline)] -= 1
        if stock[line] < 0:
            yield Fault(Rule.NOT_OWNED, piece=piece)


def deal_faults(game: Game, house_rules: HouseRules) -> Iterator[Fault]:
    """Where the pieces dealt differ from what the dice called for."""
    sizes, rolled = sizes_wanted(game, house_rules), areas(game)
    if len(game.dealt) != len(sizes):
        yield Fault(Rule.WRONG_COUNT, dealt=len(game.dealt), rolled=len(sizes))
    if game.shelf is not None:
        yield from _unowned(game, game.shelf)
        if game.substitutions:
            return
    large = sum(piece.size != "small" for piece in game.dealt)
    if large != sizes.count("large"):
        yield Fault(Rule.WRONG_SIZES, dealt=large, rolled=sizes.count("large"))
    owned_areas: dict[str | None, tuple[Area, ...]] = {o.name: o.areas for o in game.shelf or ()}
    present: set[Area] = set()
    for piece in game.dealt:
        homes = set(owned_areas.get(piece.owned, KINDS[piece.kind].areas)).intersection(rolled)
        present |= homes
        if not homes:
            yield Fault(Rule.WRONG_AREA, piece=piece)
    if len(rolled) > 1 and len(present) < len(rolled):
        yield Fault(Rule.AREA_MISSING)
