"""Deals the pieces that the dice call for: drawn afresh, or taken from a collection."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from random import Random

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.board.house_rules import PIECE_TOTALS, HouseRules
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game, Substitution
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.model.terrain.kinds import KINDS, Area, Size
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.dice import areas, seeded_random, total_of
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.stage import all_pieces, game_of, new_piece_id, stage_of
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS, generate_piece

_REPEAT_CHANCE = 0.3  # a kind grows rarer each time it is drawn, so a table is seldom all walls


def dealable(collection: Collection, scale: float) -> Collection:
    return tuple(
        owned
        for owned in collection
        if owned.quantity and owned.areas and owned.size_at(scale) != "oversize"
    )


def left_after_taking(collection: Collection, taken: Counter[str]) -> Collection:
    return tuple(
        replace(owned, quantity=max(0, owned.quantity - taken[owned.name]))
        if owned.name in taken
        else owned
        for owned in collection
    )


def only_those(collection: Collection, counts: Counter[str]) -> Collection:
    """Return the entries that are counted, in those quantities."""
    return tuple(
        replace(each, quantity=counts[each.name]) for each in collection if counts[each.name]
    )


def left_after(collection: Collection, pieces: Iterable[Piece]) -> Collection:
    """Return the collection less the pieces that are in use."""
    return left_after_taking(collection, Counter(each.owned for each in pieces if each.owned))


def unused(game: Game) -> Collection:
    left = left_after(game.shelf or (), all_pieces(game).values())
    return tuple(owned for owned in left if owned.quantity)


def sizes_wanted(game: Game, house_rules: HouseRules) -> dict[int, list[Size]]:
    """Give the sizes of the pieces of each terrain step that is not skipped."""
    wanted: dict[int, list[Size]] = {}
    for step in game.scenario.steps_that_put("terrain"):
        if step not in game.skipped_steps:
            total = total_of(game, step)
            large = house_rules.large_of(total)
            wanted[step] = ["large" if index < large else "small" for index in range(total)]
    return wanted


def _draw_afresh(
    game: Game, rolled: Sequence[Area], sizes: list[Size], rng: Random, scale: float
) -> list[Piece]:
    """Each of the rolled areas gives a piece, in their order, as far as there are pieces."""
    kinds = [rng.choice(game.tables.kinds_of(area)) for area in rolled][: len(sizes)]
    choices = game.tables.kinds_of(*rolled)
    while len(kinds) < len(sizes):
        kinds += rng.choices(choices, [_REPEAT_CHANCE ** kinds.count(kind) for kind in choices])
    rng.shuffle(kinds)
    return [
        generate_piece(kind, size, rng, 0, scale) for kind, size in zip(kinds, sizes, strict=True)
    ]


def _in_any(owned: OwnedPiece, wanted: tuple[Area, ...]) -> bool:
    return any(area in owned.areas for area in wanted)


def _take_from_shelf(
    game: Game, sizes: list[Size], rng: Random, scale: float
) -> tuple[list[Piece], list[Substitution]]:
    """Return the pieces, and the stand-ins by their indexes among those."""
    most = max(*PIECE_TOTALS, len(sizes))
    stock = [owned for owned in unused(game) for _ in range(min(owned.quantity, most))]
    if len(stock) < len(sizes) and not game.tops_up:
        total, have = (len(each) + len(game.dealt) for each in (sizes, stock))
        raise Refusal(Fault(Rule.SHELF_SHORT, total=total, have=have, missing=total - have))
    rng.shuffle(stock)
    stock.sort(key=lambda owned: KINDS[owned.kind].role == "plant")  # One tree is a poor wood.
    rolled = areas(game)
    taken: list[OwnedPiece] = []

    def take_exact(allowed: list[Size], wanted: tuple[Area, ...]) -> bool:
        found = next((o for o in stock if o.size_at(scale) in allowed and _in_any(o, wanted)), None)
        if found:
            stock.remove(found)
            sizes.remove(found.size_at(scale))
            taken.append(found)
        return found is not None

    def take_one_of(area: Area) -> bool:
        # The commoner size first, since the rarer may be all that the other area can give.
        return any(take_exact([size], (area,)) for size, _ in Counter(sizes).most_common())

    def mismatch(owned: OwnedPiece) -> tuple[bool, bool, float]:
        """The right area matters most, as it sets the table's look; then the closest size."""
        length = owned.footprint.length
        longest_or_shortest = 1 / length if size == "large" else length
        size_miss = 0 if owned.size_at(scale) == size else longest_or_shortest
        return not _in_any(owned, wanted), not _in_any(owned, rolled), size_miss

    # Each area gives a piece, the scarcer first. Every exact match is taken before any stand-in.
    by_scarcity = sorted(rolled, key=lambda area: sum(area in owned.areas for owned in stock))
    absent = [area for area in by_scarcity if not take_one_of(area)]
    while len(sizes) > len(absent) and take_exact(sizes, rolled):
        pass
    substitutions = []
    lacking: list[Size] = []
    for size in reversed(sizes):
        wanted = (absent.pop(),) if absent else rolled
        nearest = min(stock, key=mismatch, default=None)
        # A paper piece of the right area is better than an owned one of another.
        if nearest is None or (game.tops_up and not _in_any(nearest, wanted)):
            lacking.insert(0, size)
            continue
        stock.remove(nearest)
        if nearest.size_at(scale) != size or not _in_any(nearest, wanted):
            substitutions.append(Substitution(len(taken), size, wanted))
        taken.append(nearest)
    pieces = [owned.as_piece(0, rng.randrange(ART_SEEDS), scale) for owned in taken]
    paper = _draw_afresh(game, by_scarcity, lacking, rng, scale) if lacking else []
    return pieces + [replace(piece, paper=True) for piece in paper], substitutions


def deal(game: Game, layout: Layout) -> Game:
    """Give the game the pieces that its dice call for. It is refused if the shelf has too few."""
    game = replace(game, dealt=(), substitutions=())
    rng = seeded_random(game.seed, "shapes")
    first_id = layout.next_id
    for step, sizes in sizes_wanted(game, layout.house_rules).items():
        made: list[Substitution] = []
        if game.shelf is None:
            pieces = _draw_afresh(game, areas(game), sizes, rng, layout.table.scale)
        else:
            pieces, made = _take_from_shelf(game, sizes, rng, layout.table.scale)
        dealt = tuple(replace(piece, id=first_id + i, step=step) for i, piece in enumerate(pieces))
        noted = tuple(replace(each, piece=first_id + each.piece) for each in made)
        game = replace(game, dealt=game.dealt + dealt, substitutions=game.substitutions + noted)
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
    """List what a dealt piece could be changed to before placing begins."""
    if game.shelf is None:
        return game.tables.kinds_of(*areas(game))
    return list(dict.fromkeys(owned.kind for owned in _swaps(game, piece)))


def redealt(game: Game, piece: Piece, kind: str) -> Game:
    """Swap this piece for another of its size, of one of the kinds on offer."""
    rng = seeded_random(game.seed, "redeal", piece.art_seed, kind)
    if game.shelf is None:
        fresh = generate_piece(kind, piece.size, rng, piece.id, piece.scale)
    else:
        owned = rng.choice([owned for owned in _swaps(game, piece) if owned.kind == kind])
        fresh = owned.as_piece(piece.id, rng.randrange(ART_SEEDS), piece.scale)
    fresh = replace(fresh, step=piece.step)
    return replace(game, dealt=tuple(fresh if old.id == piece.id else old for old in game.dealt))


def replacements(document: Document, piece: Piece) -> list[Piece]:
    """List what a piece with no room could be exchanged for, the most like it first."""
    game = game_of(document)
    new_id = new_piece_id(document)
    rng = seeded_random(game.seed, "exchange", piece.id)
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
    for piece in (each for each in game.dealt if not (each.paper and game.tops_up)):
        line = piece.owned or "", piece.outline
        stock[line] -= 1
        if stock[line] < 0:
            yield Fault(Rule.NOT_OWNED, piece=piece)


def deal_faults(game: Game, house_rules: HouseRules) -> Iterator[Fault]:
    """Yield where the pieces dealt differ from what the dice called for."""
    by_step = sizes_wanted(game, house_rules).values()
    sizes = list(chain(*by_step))
    rolled = areas(game)
    if len(game.dealt) != len(sizes):
        yield Fault(Rule.WRONG_COUNT, dealt=len(game.dealt), rolled=len(sizes))
    if game.shelf is not None:
        yield from _unowned(game, game.shelf)
        if game.substitutions or any(piece.paper for piece in game.dealt):
            return
    large = sum(piece.size != "small" for piece in game.dealt)
    if large != sizes.count("large"):
        yield Fault(Rule.WRONG_SIZES, dealt=large, rolled=sizes.count("large"))
    owned_areas: dict[str | None, tuple[Area, ...]] = {o.name: o.areas for o in game.shelf or ()}
    present: set[Area] = set()
    for piece in game.dealt:
        usual = tuple(area for area in rolled if piece.kind in game.tables.kinds_of(area))
        own = set(owned_areas.get(piece.owned, usual)).intersection(rolled)
        present |= own
        if not own:
            yield Fault(Rule.WRONG_AREA, piece=piece)
    if len(rolled) > 1 and len(present) < 2 and any(len(each) > 1 for each in by_step):
        yield Fault(Rule.AREA_MISSING)
