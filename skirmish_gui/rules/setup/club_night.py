"""Several tables for one evening, sharing one shelf of terrain."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.autoplay import require_room
from skirmish_gui.rules.setup.dealing import dealable, left_after, sizes_wanted
from skirmish_gui.rules.setup.new_game import Options, fresh_seed, new_game, rolled

MAX_TABLES = 50


def roll_tables(
    options: Options, count: int, finish: Callable[[Document], Document]
) -> Iterator[Document]:
    """Finished tables with seeds that count up. No owned piece is on two of them."""
    first = fresh_seed() if options.seed is None else options.seed
    each = [replace(options, seed=seed) for seed in range(first, first + count)]
    shelf = options.collection
    if shelf is not None:
        wanted = (sizes_wanted(rolled(table), options.house_rules) for table in each)
        total = sum(len(sizes) for steps in wanted for sizes in steps.values())
        scale = options.table.scale if options.table else 1
        if (have := sum(owned.quantity for owned in dealable(shelf, scale))) < total:
            raise Refusal(Fault(Rule.SHELF_SHORT, total=total, have=have, missing=total - have))
    for table in each:
        document = finish(require_room(new_game(replace(table, collection=shelf))))
        shelf = shelf and left_after(shelf, document.layout.pieces)
        yield document
