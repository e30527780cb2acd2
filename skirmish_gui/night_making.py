"""Makes the tables of a club night together, so that they share one shelf evenly."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from statistics import fmean

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import AnyPlace, PlaceChoice
from skirmish_gui.model.request import TableRequest
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.any_place import with_each_place, with_scenarios_pieces
from skirmish_gui.places.needs import told_truly
from skirmish_gui.places.scenario_pieces import with_owned_step_pieces
from skirmish_gui.places.sharing import LEAST_SHARE, Dealer, Share, Wanted, cover_of
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.dealing import dealable, left_after, only_those, sizes_wanted
from skirmish_gui.rules.setup.new_game import rolled
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.table_making import MadeTable, make_table, origin_of
from skirmish_gui.text.board.places import titled

_MOST_DEALS = 3
_CAUTION = 0.9  # A later deal reckons with less cover, and so picks smaller places.
_MOST_ROUNDS = 2  # of evening up, beyond one for each four tables
_SLACK = 0.03  # Pieces that overlap count twice in the dealer's cover.


def evenness_of(layouts: Sequence[Layout]) -> float:
    """Gives the barest table's cover as a share of the fullest's."""
    covers = list(map(cover_of, layouts))
    return min(covers) / max(covers) if any(covers) else 1.0


def _require_enough(shelf: Collection, requests: Sequence[TableRequest]) -> None:
    """Say how many pieces all the book's tables lack, and not only the first that is short."""
    by_the_book = [each for each in requests if each.terrain == "book" and not each.top_up]
    wanted = (sizes_wanted(rolled(each), each.house_rules) for each in by_the_book)
    needed = sum(len(sizes) for steps in wanted for sizes in steps.values())
    table = requests[0].table
    have = sum(owned.quantity for owned in dealable(shelf, table.scale if table else 1))
    if have < needed:
        raise Refusal(Fault(Rule.SHELF_SHORT, total=needed, have=have, missing=needed - have))


def _layouts(made: Sequence[MadeTable]) -> list[Layout]:
    return [each.document.layout for each in made]


def _deals(
    wanted: list[Wanted], shelf: Collection, make: Callable[[int, Share], MadeTable]
) -> Iterator[list[MadeTable]]:
    """Yields the tables of a deal, then as they are evened up, and then those of another deal."""
    mean = None
    for _ in range(_MOST_DEALS):
        dealer = Dealer(wanted, shelf, mean)
        yield (made := list(starmap(make, enumerate(dealer.shares))))
        mean = _CAUTION * fmean(map(cover_of, _layouts(made)))
        for _ in range(_MOST_ROUNDS + len(wanted) // 4):
            made = made.copy()
            for index in dealer.even_up(_layouts(made)):
                made[index] = make(index, dealer.shares[index])
            yield made


def _places(requests: list[TableRequest], shelf: Collection, progress: Progress) -> list[MadeTable]:
    """Each scenario has its own pieces first. The dealer shares out the rest."""
    wanted, own = [], []
    for request in requests:
        # With paper every place can be made, so the dealer need not pick by what is lacking.
        chosen = with_each_place(request, request.seed or 0)[0] if request.top_up else request
        terrain = chosen.terrain
        assert isinstance(terrain, PlaceChoice | AnyPlace)
        layout = with_scenarios_pieces(with_owned_step_pieces(replace(request, collection=shelf)))
        wanted.append(Wanted(terrain, layout, request.seed or 0))
        own.append(layout.pieces)
        shelf = left_after(shelf, layout.pieces)

    def make(index: int, share: Share) -> MadeTable:
        progress(index, len(requests))
        names = Counter(piece.owned for piece in own[index] if piece.owned) + share.taken
        collection = only_those(shelf, names)
        return make_table(replace(requests[index], terrain=share.choice, collection=collection))

    tried = []
    for made in _deals(wanted, shelf, make):
        if evenness_of(_layouts(made)) >= LEAST_SHARE + _SLACK:
            return made
        tried.append(made)
    return max(tried, key=lambda each: evenness_of(_layouts(each)))


def _told_truly(made: MadeTable, shelf: Collection) -> MadeTable:
    left = left_after(shelf, made.document.layout.pieces)
    return made._replace(lacks=told_truly(made.lacks, {e.kind for e in left if e.quantity}))


def _from_one_shelf(
    requests: Sequence[TableRequest], shelf: Collection, in_use: Sequence[Piece], progress: Progress
) -> list[MadeTable]:
    """The book's dice say how many pieces its tables get, so those go first."""
    left = left_after(shelf, in_use)
    _require_enough(left, requests)
    made: dict[int, MadeTable] = {}
    for index, request in enumerate(requests):
        if request.terrain == "book":
            progress(index, len(requests))
            made[index] = make_table(replace(request, collection=left))
            left = left_after(left, made[index].document.layout.pieces)
    if places := [index for index in range(len(requests)) if index not in made]:
        composed = _places([requests[index] for index in places], left, progress)
        made.update(zip(places, composed, strict=True))
    tables = []
    for index, request in enumerate(requests):
        table = _told_truly(made[index], shelf) if in_use or requests[1:] else made[index]
        origin = origin_of(replace(request, collection=shelf), request.seed or 0)
        tables.append(table._replace(document=replace(table.document, origin=origin)))
    return tables


def make_tables(
    requests: Sequence[TableRequest], progress: Progress = no_progress, in_use: Sequence[Piece] = ()
) -> list[MadeTable]:
    """Make named tables from seeded requests, which have the same collection.

    No owned piece is on two of them, or is among those `in_use` on other tables.
    """
    shelf = requests[0].collection
    if shelf is None:
        made = []
        for done, request in enumerate(requests):
            progress(done, len(requests))
            made.append(make_table(request))
    else:
        made = _from_one_shelf(requests, shelf, in_use, progress)
    return [
        each._replace(document=titled(each.document, game_of(each.document).seed)) for each in made
    ]
