"""Dealing the pieces that the dice call for: drawn afresh, or taken from a collection."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.board.house_rules import PIECE_TOTALS, HouseRules
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game, Substitution
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.model.terrain.kinds import Area, Size
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.dice import areas, seeded_random, total_of
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.stage import all_pieces, game_of, new_piece_id, stage_of
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS, generate_piece


def dealable(collection: Collection, scale: float) -> Collection:
    return tuple(
        owned
        for owned in collection
        if owned.quantity and owned.areas and owned.size_at(scale) != "oversize"
    )


def left_after(collection: Collection, pieces: Iterable[Piece]) -> Collection:
    """The collection less the pieces that are in use."""
    used = Counter(piece.owned for piece in pieces)
    return tuple(
        replace(owned, quantity=max(0, owned.quantity - used[owned.name])) for owned in collection
    )


def unused(game: Game) -> Collection:
    return tuple(
        owned for owned in left_after(game.shelf or (), all_pieces(game).values()) if owned.quantity
    )


def sizes_wanted(game: Game, house_rules: HouseRules) -> dict[int, list[Size]]:
    """For each terrain step that the table does not provide, the sizes of its pieces."""
    wanted: dict[int, list[Size]] = {}
    for step in game.scenario.steps_that_put("terrain"):
        if step not in game.skipped_steps:
            total = total_of(game, step)
            large = house_rules.large_of(total)
            wanted[step] = ["large" if index < large else "small" for index in range(total)]
    return wanted


def _draw_afresh(game: Game, sizes: list[Size], rng: Random, scale: float) -> list[Piece]:
    rolled, kinds_of = areas(game), game.tables.kinds_of
    kinds = [rng.choice(kinds_of(area)) for area in rolled][: len(sizes)]
    choices = kinds_of(*rolled)
    while len(kinds) < len(sizes):
        # A kind grows rarer each time it is drawn, so that a table is seldom all walls.
        kinds += rng.choices(choices, [0.3 ** kinds.count(kind) for kind in choices])
    rng.shuffle(kinds)
    return [
        generate_piece(kind, size, rng, 0, scale) for kind, size in zip(kinds, sizes, strict=True)
    ]


def _in_any(owned: OwnedPiece, wanted: tuple[Area, ...]) -> bool:
    return any(area in owned.areas for area in wanted)


def _take_from_shelf(
    game: Game, sizes: list[Size], rng: Random, scale: float
) -> tuple[list[Piece], list[Substitution]]:
    """The pieces, and the stand-ins by their places among those."""
    most = max(*PIECE_TOTALS, len(sizes))
    stock = [owned for owned in unused(game) for _ in range(min(owned.quantity, most))]
    if len(stock) < len(sizes):
        total, have = (len(each) + len(game.dealt) for each in (sizes, stock))
        raise Refusal(Fault(Rule.SHELF_SHORT, total=total, have=have, missing=total - have))
    rng.shuffle(stock)
    rolled = areas(game)
    taken: list[OwnedPiece] = []

    def take_exact(allowed: list[Size], wanted: tuple[Area, ...]) -> bool:
        found = next((o for o in stock if o.size_at(scale) in allowed and _in_any(o, wanted)), None)
        if found:
            stock.remove(found)
            sizes.remove(found.size_at(scale))
            taken.append(found)
        return found is not None

    def represent(area: Area) -> bool:
        # The commoner size first, since the rarer may be all that the other area can give.
        return any(take_exact([size], (area,)) for size, _ in Counter(sizes).most_common())

    def distance(owned: OwnedPiece) -> tuple[bool, bool, float]:
        """The right area matters most, as it sets the table's look; then the closest size."""
        length = owned.footprint.length
        size_miss = 0 if owned.size_at(scale) == size else 1 / length if size == "large" else length
        return not _in_any(owned, wanted), not _in_any(owned, rolled), size_miss

    # Each area gives a piece, the scarcer first. Every exact match is taken before any stand-in.
    by_scarcity = sorted(rolled, key=lambda area: sum(area in owned.areas for owned in stock))
    absent = [area for area in by_scarcity if not represent(area)]
    while len(sizes) > len(absent) and take_exact(sizes, rolled):
        pass
    substitutions = []
    while sizes:
        size, wanted = sizes.pop(), (absent.pop(),) if absent else rolled
        nearest = min(stock, key=distance)
        stock.remove(nearest)
        if nearest.size_at(scale) != size or not _in_any(nearest, wanted):
            substitutions.append(Substitution(len(taken), size, wanted))
        taken.append(nearest)
    return [owned.as_piece(0, rng.randrange(ART_SEEDS), scale) for owned in taken], substitutions


def deal(game: Game, layout: Layout) -> Game:
    """The game with the pieces that its dice call for. Refuses if the shelf has too few."""
    game, rng = replace(game, dealt=(), substitutions=()), seeded_random(game.seed, "shapes")
    first_id, scale = max(layout.by_id, default=0) + 1, layout.table.scale
    for step, sizes in sizes_wanted(game, layout.house_rules).items():
        if game.shelf is None:
            pieces, stand_ins = _draw_afresh(game, sizes, rng, scale), list[Substitution]()
        else:
            pieces, stand_ins = _take_from_shelf(game, sizes, rng, scale)
        dealt = (replace(piece, id=first_id + i, step=step) for i, piece in enumerate(pieces))
        made = (replace(each, piece=first_id + each.piece) for each in stand_ins)
        game = replace(
            game, dealt=(*game.dealt, *dealt), substitutions=(*game.substitutions, *made)
        )
        first_id += len(pieces)
    return game


def stand_ins(document: Document) -> list[Substitution]:
    """Give those that are in use, without any that have been set aside or exchanged."""
    game = document.game
    if game is None or not game.substitutions:
        return []
    in_use = document.layout.by_id.keys() | stage_of(game).pool.keys()
    return [made for made in game.substitutions if made.piece in in_use]


def _swaps(game: Game, piece: Piece) -> list[OwnedPiece]:
    alike = (owned for owned in unused(game) if owned.size_at(piece.scale) == piece.size)
    return [owned for owned in alike if owned.name != piece.owned and _in_any(owned, areas(game))]


def kinds_on_offer(game: Game, piece: Piece) -> list[str]:
    """What a dealt piece could be changed to before placing begins."""
    if game.shelf is None:
        return game.tables.kinds_of(*areas(game))
    return list(dict.fromkeys(owned.kind for owned in _swaps(game, piece)))


def redealt(game: Game, piece: Piece, kind: str) -> Game:
    """The game with this piece swapped for another of its size, of one of the kinds on offer."""
    rng = seeded_random(game.seed, "redeal", piece.art_seed, kind)
    if game.shelf is None:
        fresh = generate_piece(kind, piece.size, rng, piece.id, piece.scale)
    else:
        owned = rng.choice([owned for owned in _swaps(game, piece) if owned.kind == kind])
        fresh = owned.as_piece(piece.id, rng.randrange(ART_SEEDS), piece.scale)
    fresh = replace(fresh, step=piece.step)
    return replace(game, dealt=tuple(fresh if old.id == piece.id else old for old in game.dealt))


def replacements(document: Document, piece: Piece) -> list[Piece]:
    """What a piece with no room could be exchanged for, the most like it first."""
    game = game_of(document)
    new_id, rng = new_piece_id(document), seeded_random(game.seed, "exchange", piece.id)
    if game.shelf is None:
        offered = [generate_piece(piece.kind, "small", rng, new_id, piece.scale)]
    else:
        smaller = [owned for owned in unused(game) if _is_smaller(owned, piece)]
        smaller.sort(key=lambda o: (o.kind != piece.kind, not _in_any(o, areas(game))))
        offered = [
            owned.as_piece(new_id, rng.randrange(ART_SEEDS), piece.scale) for owned in smaller
        ]
    return [replace(each, step=piece.step) for each in offered]


def _is_smaller(owned: OwnedPiece, piece: Piece) -> bool:
    new, old = owned.footprint, piece.footprint
    return new.length <= old.length and new.polygon.area < old.polygon.area


def may_replace(document: Document, piece: Piece, replacement: Piece) -> bool:
    game = game_of(document)
    if replacement.id in all_pieces(game) | document.layout.by_id:
        return False
    if game.shelf is None:
        return replacement.kind == piece.kind and replacement.size == "small"
    offered = {(other.owned, other.outline) for other in replacements(document, piece)}
    return (replacement.owned, replacement.outline) in offered


def _unowned(game: Game, shelf: Collection) -> Iterator[Fault]:
    stock = Counter({(owned.name, owned.outline): owned.quantity for owned in shelf})
    for piece in game.dealt:
        stock[line := (piece.owned or "", piece.outline)] -= 1
        if stock[line] < 0:
            yield Fault(Rule.NOT_OWNED, piece=piece)


def deal_faults(game: Game, house_rules: HouseRules) -> Iterator[Fault]:
    """Where the pieces dealt differ from what the dice called for."""
    sizes, rolled = list(chain(*sizes_wanted(game, house_rules).values())), areas(game)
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
        usual = tuple(area for area in rolled if piece.kind in game.tables.kinds_of(area))
        homes = set(owned_areas.get(piece.owned, usual)).intersection(rolled)
        present |= homes
        if not homes:
            yield Fault(Rule.WRONG_AREA, piece=piece)
    if len(rolled) > 1 and len(present) < 2 <= max(
        map(len, sizes_wanted(game, house_rules).values()), default=0
    ):
        yield Fault(Rule.AREA_MISSING)
