"""What to fetch from the cupboard, with which every sheet begins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from skirmish_gui.export.map.measurements import PieceMeasurements
from skirmish_gui.export.typeset.blocks import Block, stack
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import text_line, width_of, wrap
from skirmish_gui.model.terrain.typical import KIND_GROUPS
from skirmish_gui.text import tr
from skirmish_gui.text.evening import shelf_name
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import isolated

_KIND_ORDER = {kind: index for index, group in enumerate(KIND_GROUPS) for kind in group.kinds}
_MOST_LINES = 8  # on paper, where the map needs the rest of the page
_MOST_NUMBERS = 4  # that are given for one name
_LONGEST_NAME = 16  # ems, as are the two gaps
_WORD_GAP, _COLUMN_GAP = 0.3, 1.2


class _Entry(NamedTuple):
    amount: str
    name: str
    pieces: int


def cupboard_order(name: str, kind: str) -> tuple[int, str]:
    """Sort pieces into the groups of My terrain, and then by name."""
    return _KIND_ORDER.get(kind, len(KIND_GROUPS)), name.casefold()


def _amount(paper: PageStyle, alike: Sequence[PieceMeasurements]) -> str:
    """A drawn road or wall is laid from whatever sections there are, so its length is wanted."""
    if not alike[0].along_line:
        return f"{len(alike)} ×"
    lines = (each.piece.line for each in alike)
    total = sum(line.length for line in lines if line)
    return length(total, paper.unit, 0 if total >= 1 else 1)


def _entries(
    paper: PageStyle, measurements: Iterable[PieceMeasurements], *, numbered: bool = False
) -> list[_Entry]:
    groups: dict[tuple[str, str, bool], list[PieceMeasurements]] = {}
    for each in measurements:
        key = shelf_name(each.piece), each.piece.kind, each.along_line
        groups.setdefault(key, []).append(each)
    entries = []
    for key in sorted(groups, key=lambda key: cupboard_order(*key[:2])):
        alike = groups[key]
        name = "".join(wrap(isolated(key[0]), paper.body, _LONGEST_NAME * paper.em, most=1))
        if numbered and len(alike) <= _MOST_NUMBERS:
            numbers = ", ".join(str(each.number) for each in alike)
            name += " " + tr("(no. {numbers})").format(numbers=numbers)
        entries.append(_Entry(_amount(paper, alike), name, len(alike)))
    return entries


def _column(paper: PageStyle, entries: Sequence[_Entry]) -> tuple[Block, float]:
    """Return the entries one below another, and their width."""
    height = paper.body.line_height
    amounts_end = max(width_of(entry.amount, paper.strong) for entry in entries)
    names_start = amounts_end + _WORD_GAP * paper.em
    block = Block(len(entries) * height)
    for index, (amount, name, _) in enumerate(entries):
        y = (index + 0.5) * height
        block.put(text_line(amount, paper.strong), amounts_end - width_of(amount, paper.strong), y)
        block.put(text_line(name, paper.body), names_start, y)
    return block, names_start + max(width_of(entry.name, paper.body) for entry in entries)


def _in_columns(
    paper: PageStyle, entries: Sequence[_Entry], lines: int, width: float
) -> tuple[Block, Sequence[_Entry]]:
    """Return as many columns as have room, and the entries that are left."""
    block, x = Block(), 0.0
    for start in range(0, len(entries), lines):
        column, column_width = _column(paper, entries[start : start + lines])
        if start and x + column_width > width:
            return block, entries[start:]
        block.put(column, x)
        block.height = max(block.height, column.height)
        x += column_width + _COLUMN_GAP * paper.em
    return block, ()


def _titled(
    paper: PageStyle, title: str, entries: Sequence[_Entry], width: float, *, tall: bool
) -> Block:
    """It takes as few lines as it can. A short list stands beside its title."""
    if not entries:
        return Block()
    height = paper.body.line_height
    block = Block(height, [(0, height / 2, text_line(title.upper(), paper.caption))])
    indent = width_of(title.upper(), paper.caption) + _COLUMN_GAP * paper.em
    beside, left = _in_columns(paper, entries, 1, width - indent)
    if not left and not tall:
        block.put(beside, indent)
        return block
    for lines in range(1, (len(entries) if tall else _MOST_LINES) + 1):
        columns, left = _in_columns(paper, entries, lines, width)
        if not left:
            break
    block.add(columns)
    if count := sum(entry.pieces for entry in left):
        more = text_line(tr("and %n more piece(s), listed below", None, count), paper.quiet)
        block.add(Block(height, [(0, height / 2, more)]))
    return block


def fetch_list(
    paper: PageStyle, measurements: Sequence[PieceMeasurements], width: float, *, tall: bool = False
) -> Block:
    """With `tall`, no number of lines is too many.

    On a table from a shelf, what is not owned is listed apart, and their numbers tell which.
    """
    if not measurements:
        return Block()
    owned = [each for each in measurements if each.piece.owned]
    to_print = [each for each in measurements if each.piece.paper]
    drawn = [each for each in measurements if not each.piece.is_rigid]
    is_from_shelf = bool(owned or to_print)
    parts = {
        tr("Fetch from the cupboard"): _entries(paper, owned if is_from_shelf else drawn),
        tr("To print"): _entries(paper, to_print, numbered=True),
        tr("Not owned"): _entries(paper, drawn if is_from_shelf else [], numbered=True),
    }
    blocks = (_titled(paper, title, each, width, tall=tall) for title, each in parts.items())
    return stack([*blocks, paper.hairline(width)], 0.4 * paper.em)
