"""The set-up sheet: a map, a pick list and a brief, on one page wherever they fit."""

from collections.abc import Sequence
from dataclasses import dataclass

from skirmish_gui.export.brief import Brief, Entry, blank_brief, played_brief, zone_types
from skirmish_gui.export.labels import map_labels
from skirmish_gui.export.measuring import Survey, surveys
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.page import Block, Page, abreast, line, stack
from skirmish_gui.export.pick_list import note_list, pick_list
from skirmish_gui.export.plan import Plan, terrain_painting
from skirmish_gui.export.public import all_rolled, without_zones
from skirmish_gui.export.stationery import Listing, Stationery, flow
from skirmish_gui.export.typesetting import paragraph, width_of
from skirmish_gui.model.document import Document
from skirmish_gui.model.house_rules import PIECE_TOTALS
from skirmish_gui.model.table import Side, sides_of
from skirmish_gui.model.units import Unit
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import table_size
from skirmish_gui.text.names import scenario_name

_WIDE_TABLE = 1.3  # from this ratio of its sides, a table gets a landscape page
_MAIN_SHARE = 0.715  # of a landscape page's width, for the map and the list
_CHECK_BAR: dict[Unit, int] = {"in": 2, "cm": 5}
_TOLERABLE_SHRINK = 1.5  # a longer list than would shrink the map so much goes overleaf
_NARROWEST_ENTRY = 10.5  # in ems


def title_of(document: Document) -> str:
    game = document.game
    return document.layout.title or (scenario_name(game.scenario) if game else tr("Free layout"))


def facts_of(document: Document, options: ExportOptions) -> str:
    layout, game = document.layout, document.game
    facts = [tr("Table {size}").format(size=table_size(layout.table, options.unit))]
    if game:
        facts[:0] = [scenario_name(game.scenario)] if layout.title else []
        facts.append(tr("%n point(s) a side", None, game.points))
        if all_rolled(game) and not options.terrain_only:  # the seed gives every die away
            facts.append(tr("seed {seed}").format(seed=game.seed))
    return " · ".join(facts)


def _entry(paper: Stationery, entry: Entry, width: float) -> Block:
    em, block = paper.em, paper.heading(entry.label, width)
    if entry.headline or entry.blanks:
        side = em * (1.9 if entry.blanks else 1.45)
        faces = entry.dice or (None,) * entry.blanks
        indent = len(faces) * (side + em * 0.12) + em * 0.3 * bool(faces)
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
    return block


def _appetite(paper: Stationery, entry: Entry) -> float:
    """The width that keeps an entry about as tall as its neighbours, in proportion to theirs."""
    body = sum(width_of(words, paper.body) for words in entry.lines)
    if entry.headline:
        dice = len(entry.dice) * paper.em * 1.7
        return max(width_of(entry.headline, paper.large(1.15)) + dice, body * 0.6, paper.em * 8)
    return max(body * 0.45, paper.em * 8) + paper.em * 3


def entry_grid(paper: Stationery, entries: Sequence[Entry], width: float) -> Block:
    """Side by side if there is room, else in rows."""
    gap = paper.em * 1.5
    across = max(1, int((width + gap) / (paper.em * _NARROWEST_ENTRY + gap)))
    if across < 3:
        across = 2 if across == 2 and any(entry.headline for entry in entries) else 1
    rows = []
    for start in range(0, len(entries), across):
        row = entries[start : start + across]
        shares = [_appetite(paper, entry) if across > 2 else 1 for entry in row]
        widths = [(width - gap * (len(row) - 1)) * share / sum(shares) for share in shares]
        cells = (_entry(paper, entry, room) for entry, room in zip(row, widths, strict=True))
        rows.append(abreast(cells, widths, gap))
    return stack(rows, paper.em * 0.8)


def _brief_block(paper: Stationery, brief: Brief, width: float, *, under_rule: bool) -> Block:
    grids = [entry_grid(paper, part, width) for part in (brief.conditions, brief.rules) if part]
    block = Block()
    for grid in grids:
        if block.height or not under_rule:
            block.add(paper.hairline(width), paper.em * 0.6)
        block.add(grid, paper.em * 0.6)
    return block


def _scale_note(paper: Stationery, scale: int) -> tuple[Block, float]:
    bar, width, true_length = paper.check_bar(_CHECK_BAR[paper.unit])
    ratio = paragraph(tr("Scale 1:{scale}").format(scale=scale), paper.large(1.3), width)
    check = tr("This bar is {length} at actual size.").format(length=true_length)
    return stack([ratio, bar, paragraph(check, paper.quiet, width)], paper.em * 0.3), width


@dataclass
class _Draft:
    """A sheet's text in one size of type, and so the room that is left for its map."""

    paper: Stationery
    document: Document
    kicker: str
    main: float  # the width of the map's column
    lists: tuple[Listing, ...]
    brief: Block

    @property
    def _gap(self) -> float:
        return self.paper.em

    @property
    def _side(self) -> float:
        return _side_width(self.paper, self.main)

    def _header(self, scale: int) -> Block:
        paper, document = self.paper, self.document
        note, note_width = _scale_note(paper, scale)
        words = self.kicker, title_of(document), facts_of(document, paper.options)
        if paper.landscape:
            header = stack([paper.masthead(*words, self._side), note], paper.em)
            return paper.ruled_off(header, self._side)
        room = paper.width - note_width - paper.em * 2
        masthead = paper.masthead(*words, room)
        header = Block(max(masthead.height, note.height))
        header.put(masthead)
        header.put(note, paper.width - note_width, header.height - note.height)
        return paper.ruled_off(header, paper.width)

    @property
    def overflows(self) -> bool:
        """Whether the brief is too long for a column beside the map."""
        column = self._header(1).height + self._gap + self.brief.height
        return self.paper.landscape and column > self.paper.height

    def plan(self, *, with_lists: bool) -> Plan:
        others = [each.whole for each in self.lists if with_lists]
        if not self.paper.landscape:
            others += [self._header(1), self.brief]
        taken = sum(block.height + self._gap for block in others if block.height)
        table = self.document.layout.table
        return Plan.largest(self.paper, table, self.main, self.paper.height - taken)

    def content(self, plan: Plan, labels: Block, *, with_lists: bool, with_brief: bool) -> Block:
        paper, layout = self.paper, self.document.layout
        terrain = terrain_painting(layout, paper.theme, plan.mm_per_inch, self._zones_on_offer())
        main = [plan.block(terrain, labels, self.main)]
        main += [each.whole for each in self.lists if with_lists]
        header, brief = self._header(plan.scale), self.brief if with_brief else Block()
        columns = [main, [header, brief]] if paper.landscape else [[header, *main, brief]]
        blocks = [[block for block in column if block.height] for column in columns]
        spare = paper.height - sum(block.height for block in blocks[0])
        airy = min(spare / max(1, len(blocks[0]) - 1), self._gap * 2.5)
        gaps = (airy if with_lists else self._gap, self._gap)
        return abreast(
            map(stack, blocks, gaps), [self.main] * 2, paper.width - self.main - self._side
        )

    def _zones_on_offer(self) -> tuple[Side, ...]:
        layout = self.document.layout
        if layout.deployment:
            return () if layout.zones else tuple(sides_of(layout.deployment.type))
        if self.document.game or self.paper.options.terrain_only:
            return tuple(side for kind in zone_types(self.document) for side in sides_of(kind))
        return ()


def _side_width(paper: Stationery, main: float) -> float:
    """Of the brief."""
    return paper.width - main - paper.em * 2 if paper.landscape else paper.width


def _draft(
    paper: Stationery, document: Document, kicker: str, found: list[Survey], brief: Brief
) -> _Draft:
    main = paper.width * (_MAIN_SHARE if paper.landscape else 1)
    layout = document.layout
    lists = pick_list(paper, layout, found, main), note_list(paper, layout, main)
    words = _brief_block(paper, brief, _side_width(paper, main), under_rule=paper.landscape)
    return _Draft(paper, document, kicker, main, lists, words)


def sheet_pages(document: Document, options: ExportOptions, kicker: str) -> list[Page]:
    """The largest map, and for that map the largest type."""
    if options.terrain_only:
        document = without_zones(document)
    found, table = surveys(document, options.unit), document.layout.table
    brief = (blank_brief if options.terrain_only else played_brief)(document, options.unit)

    def drafts(*, landscape: bool) -> list[_Draft]:
        papers = Stationery.choices(options, landscape=landscape)
        made = (_draft(paper, document, kicker, found, brief) for paper in papers)
        return [draft for draft in made if not draft.overflows]

    wide = table.width / table.depth >= _WIDE_TABLE
    choices = (wide and drafts(landscape=True)) or drafts(landscape=False)
    draft = min(choices, key=lambda draft: draft.plan(with_lists=True).scale)
    plan, roomiest = draft.plan(with_lists=True), draft.plan(with_lists=False)
    standard = sum(len(each.rows) for each in draft.lists) <= max(PIECE_TOTALS) + 1
    together = standard or plan.scale <= roomiest.scale * _TOLERABLE_SHRINK
    if not together:
        draft = min(choices, key=lambda draft: (draft.plan(with_lists=False).scale, draft.paper.em))
        plan = draft.plan(with_lists=False)

    paper = draft.paper
    *earlier, last = (
        draft.content(plan, labels, with_lists=together and not index, with_brief=not index)
        for index, labels in enumerate(map_labels(plan, document, found))
    )
    pages = [paper.page(content) for content in earlier]
    if together:
        return [*pages, paper.page(last)]
    top = paper.running_head(f"{kicker} · {title_of(document)}")
    return [*pages, *flow(paper, last, top, *draft.lists)]
