"""The scenario notes, set in columns."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from skirmish_gui.export.pages.scenario_notes import NoteEntry, ScenarioNotes
from skirmish_gui.export.typeset.blocks import Block, box, line, side_by_side, stack
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import paragraph, width_of

_NARROWEST_ENTRY = 10.5  # in ems
_SCORE_BOX_HEIGHT = 1.9  # in ems


def score_boxes(paper: PageStyle, names: Sequence[str], width: float) -> Block:
    """A box for each side's score, with the side's name or mark in its corner."""
    height, pad = _SCORE_BOX_HEIGHT * paper.em, paper.em / 4
    rows = []
    for name in names:
        row = Block(height)
        row.put(box(QRectF(0, 0, width, height), None, paper.theme.ink))
        row.put(paragraph(name, paper.body, width - 2 * pad, most=1), pad, pad)
        rows.append(row)
    return stack(rows, pad)


def _entry(paper: PageStyle, entry: NoteEntry, width: float) -> Block:
    em, block = paper.em, paper.heading(entry.label, width)
    if entry.headline or entry.blanks:
        side = em * (1.9 if entry.blanks else 1.45)
        faces = entry.dice or (None,) * entry.blanks
        indent = len(faces) * (side + em * 0.12) + (em * 0.3 if faces else 0)
        result = Block(side + em * 0.3)
        for index, face in enumerate(faces):
            result.put(paper.die(face, side), index * (side + em * 0.12), em * 0.1)
        if entry.blanks:
            result.put(line(indent, side, width, side, paper.theme.muted, 0.15))
        headline = paragraph(entry.headline, paper.large(1.15), width - indent)
        result.put(headline, indent, em * 0.08)
        result.height = max(result.height, headline.height + em * 0.2)
        block.add(result)
    style = paper.quiet if entry.headline else paper.body
    block.add(stack(paragraph(words, style, width) for words in entry.lines))
    block.add(score_boxes(paper, entry.boxes, width))
    key = max((width_of(roll, paper.strong) for roll, _ in entry.table), default=0)
    for roll, meaning in entry.table:
        cells = paragraph(roll, paper.strong, key), paragraph(meaning, style, width - key - em / 2)
        block.add(side_by_side(cells, [key, width], em / 2))
    return block


def _preferred_width(paper: PageStyle, entry: NoteEntry) -> float:
    """The width that keeps an entry about as tall as its neighbours, in proportion to theirs."""
    texts = *entry.lines, *(meaning for _, meaning in entry.table)
    body = sum(width_of(words, paper.body) for words in texts)
    if entry.headline:
        dice = len(entry.dice) * paper.em * 1.7
        return max(width_of(entry.headline, paper.large(1.15)) + dice, body * 0.6, paper.em * 8)
    if entry.boxes:
        return paper.em * _NARROWEST_ENTRY
    heading = width_of(entry.label.upper(), paper.caption)
    return max(body * (0.46 if entry.table else 0.4), heading * 1.5) + paper.em * 4


def entry_grid(paper: PageStyle, entries: Sequence[NoteEntry], width: float) -> Block:
    """Side by side if there is room, else in rows."""
    gap = paper.em * 1.5
    across = max(1, int((width + gap) / (paper.em * _NARROWEST_ENTRY + gap)))
    if across < 3:
        across = 2 if across == 2 and any(entry.headline for entry in entries) else 1
    rows = []
    for start in range(0, len(entries), across):
        row = entries[start : start + across]
        shares = [_preferred_width(paper, entry) if across > 2 else 1 for entry in row]
        widths = [(width - gap * (len(row) - 1)) * share / sum(shares) for share in shares]
        cells = (_entry(paper, entry, room) for entry, room in zip(row, widths, strict=True))
        rows.append(side_by_side(cells, widths, gap))
    return stack(rows, paper.em * 0.8)


def notes_block(paper: PageStyle, notes: ScenarioNotes, width: float, *, under_rule: bool) -> Block:
    parts = notes.conditions, [entry for entry in notes.rules if not entry.is_long]
    grids = [entry_grid(paper, part, width) for part in parts if part]
    block = Block()
    for grid in grids:
        if block.height or not under_rule:
            block.add(paper.hairline(width), paper.em * 0.6)
        block.add(grid, paper.em * 0.6)
    return block
