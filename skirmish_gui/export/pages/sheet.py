"""The set-up sheet: a map, a pick list and scenario notes, on one page wherever they fit."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from skirmish_gui.export.map.diorama_map import diorama_block, diorama_of
from skirmish_gui.export.map.labels import map_labels
from skirmish_gui.export.map.measurements import PieceMeasurements, measure_pieces
from skirmish_gui.export.map.table_map import TableMap, facing, has_much_terrain, terrain_painting
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.fetch_list import fetch_list
from skirmish_gui.export.pages.note_columns import notes_block
from skirmish_gui.export.pages.pick_list import areas_and_notes, pick_list, text_list
from skirmish_gui.export.pages.scenario_notes import ScenarioNotes, scenario_notes
from skirmish_gui.export.pages.table_facts import facts_of, title_of, zones_to_choose
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page, stack
from skirmish_gui.export.typeset.fitting import best_fit
from skirmish_gui.export.typeset.page_style import Listing, PageStyle, flow_blocks
from skirmish_gui.export.typeset.text import paragraph
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.house_rules import PIECE_TOTALS
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import dotted

_WIDE_TABLE = 1.3  # from this ratio of its sides, a table may get a landscape page
_MAIN_SHARE = 0.715  # of a landscape page's width, for the map and the list
_CHECK_BAR: dict[Unit, int] = {"in": 2, "cm": 5}
_A3_CHECK_BAR: dict[Unit, int] = {"in": 3, "cm": 7}
_TOLERABLE_SHRINK = 1.35  # a longer list than would shrink the map so much goes overleaf
_MOST_POINTS = 150  # that could ever share a page with the map
_FEW_POINTS = 3 * max(PIECE_TOTALS)  # any standard game has fewer, and keeps to one page
_FEW_STEPS = 12
_SMALLEST_DIORAMA, _LARGEST_DIORAMA = 40, 120  # millimetres wide
_DIORAMA_SHAPE = 1.45
_MOST_IN_DIORAMA = 60  # pieces


def _scale_note(paper: PageStyle, scale: float) -> tuple[Block, float]:
    units = (_A3_CHECK_BAR if paper.options.paper == "a3" else _CHECK_BAR)[paper.unit]
    bar, width, true_length = paper.check_bar(units)
    ratio = paragraph(tr("Scale 1:{scale}").format(scale=scale), paper.large(1.3), width)
    check = tr("This bar is {length} at actual size.").format(length=true_length)
    return stack([ratio, bar, paragraph(check, paper.quiet, width)], paper.em * 0.3), width


@dataclass
class _Draft:
    """A sheet's text in one size of type, and so the room that is left for its map."""

    paper: PageStyle
    document: Document
    page_kind: str
    facts: str
    measurements: Sequence[PieceMeasurements]
    notes: ScenarioNotes
    lists_what_to_fetch: bool = True
    shows_diorama: bool = False

    @property
    def _beside(self) -> bool:
        """Whether the header and the notes stand in a column beside the map."""
        return self.paper.landscape and bool(self.notes.conditions)

    @property
    def _main(self) -> float:
        """The width of the map and the lists."""
        return self.paper.width * (_MAIN_SHARE if self._beside else 1)

    @property
    def _side(self) -> float:
        """The width of the header and the notes."""
        return self.paper.width - self._main - self.paper.em * 2 if self._beside else self._main

    @cached_property
    def lists(self) -> list[Listing]:
        paper, document, width = self.paper, self.document, self._main
        texts: dict[str, Iterable[str]] = {
            **areas_and_notes(document, paper.options),
            tr("The scenario"): self.notes.steps,
            **self.notes.long_rules,
        }
        pieces = pick_list(paper, document, self.measurements, width)
        return [pieces, *(text_list(paper, title, each, width) for title, each in texts.items())]

    @cached_property
    def _to_fetch(self) -> Block:
        listed = self.measurements if self.lists_what_to_fetch else ()
        return fetch_list(self.paper, listed, self._main)

    @cached_property
    def _notes(self) -> Block:
        return notes_block(self.paper, self.notes, self._side, under_rule=self._beside)

    def _header(self, scale: float, *, further: bool = False) -> Block:
        paper, document, width = self.paper, self.document, self._side
        note, note_width = _scale_note(paper, scale)
        facts = tr("Further pieces") if further else self.facts
        words = self.page_kind, title_of(document), facts
        if self._beside:
            header = stack([paper.title_block(*words, width), note], paper.em)
            return paper.underlined(header, width)
        title_block = paper.title_block(*words, width - note_width - paper.em * 2)
        header = Block(max(title_block.height, note.height))
        header.put(title_block)
        header.put(note, width - note_width, header.height - note.height)
        return paper.underlined(header, width)

    @cached_property
    def _words_height(self) -> float:
        """The height of the header and the notes."""
        return self._height_of([self._header(1), self._notes])

    def _height_of(self, blocks: Sequence[Block]) -> float:
        return sum(block.height + self.paper.em for block in blocks if block.height)

    def table_map(self, *, with_lists: bool) -> TableMap | None:
        """The largest map that has room, if any has."""
        if self._beside and self._words_height > self.paper.height:
            return None
        room = self.paper.height - self._height_of([self._to_fetch])
        if not self._beside:
            room -= self._words_height
        if with_lists:
            room -= self._height_of([each.whole for each in self.lists])
        return TableMap.largest(self.paper, self.document.layout.table, self._main, room)

    def small_diorama(self, width: float, height: float) -> Block:
        """For room that is spare. It is empty if it would be too small to tell anything."""
        paper, table = self.paper, self.document.layout.table
        title = paper.heading(tr("How it should look"), width)
        width, height = min(width, _LARGEST_DIORAMA), height - title.height
        height = min(height, width / _DIORAMA_SHAPE)
        least = max(_SMALLEST_DIORAMA, 0.8 * math.hypot(table.width, table.depth) / table.scale)
        is_a_blur = len(self.measurements) > _MOST_IN_DIORAMA or has_much_terrain(
            self.document.layout
        )
        if height * _DIORAMA_SHAPE < least or is_a_blur or not self.measurements:
            return Block()
        self.shows_diorama = True
        picture = diorama_of(Document(self.document.layout), paper.options, sky=False)
        return stack([title, diorama_block(picture, height * _DIORAMA_SHAPE, height, small=True)])

    def content(
        self,
        table_map: TableMap,
        shown: Sequence[PieceMeasurements],
        labels: Block,
        *,
        with_lists: bool,
    ) -> Block:
        """A page with the map of these pieces. The notes go with the map that shows them all."""
        paper, layout = self.paper, self.document.layout
        whole = len(shown) == len(layout.pieces)
        if not whole:
            ids = {measured.piece.id for measured in shown}
            layout = layout.without(*layout.by_id.keys() - ids)
        on_offer = zones_to_choose(self.document, paper.options)
        terrain = terrain_painting(layout, paper.theme, table_map.mm_per_inch, on_offer)
        header = self._header(table_map.scale, further=not whole)
        notes = self._notes if whole else Block()
        gap = paper.em
        words = stack([header, notes], gap)
        lists = [each.whole for each in self.lists] if with_lists else []
        plan = table_map.block(terrain, labels, self._main)
        to_fetch = self._to_fetch if whole else Block()
        if self._beside:
            parts = [to_fetch, plan, *lists]
        else:
            parts = [stack([header, to_fetch], gap / 2), plan, *lists, notes]
        main = [each for each in parts if each.height]
        below = paper.height - sum(block.height + gap for block in main)
        aside = self._main - table_map.width - gap
        if whole and self._beside:
            words.add(self.small_diorama(self._side, paper.height - words.height - gap), gap)
        elif whole and with_lists and below * _DIORAMA_SHAPE > aside:
            if (look := self.small_diorama(self._main, below)).height:
                main.append(look)
        elif whole and (look := self.small_diorama(aside, plan.height)).height:
            plan.parts = table_map.block(terrain, labels, table_map.width).parts
            plan.put(look, table_map.width + gap, (plan.height - look.height) / 2)
        spare = paper.height - sum(block.height for block in main)
        airy = min(spare / max(1, len(main) - 1), paper.em * 2.5)
        content = stack(main, airy if with_lists else paper.em)
        if self._beside:
            content.put(words, paper.width - self._side)
        return content


def _with_largest_map(
    drafts: Sequence[_Draft], *, with_lists: bool
) -> tuple[_Draft, TableMap] | None:
    """Gives None if no draft has room for a map."""
    maps = ((draft, draft.table_map(with_lists=with_lists)) for draft in drafts)
    draft, table_map = best_fit(maps, misfit=lambda pair: pair[1].scale if pair[1] else math.inf)
    return (draft, table_map) if table_map else None


def _is_standard(layout: Layout, points: int, notes: ScenarioNotes) -> bool:
    """Tells whether there is as little to say as in a standard game, which keeps to one page."""
    has_long_notes = len(notes.steps) > _FEW_STEPS or bool(notes.long_rules)
    return points <= _FEW_POINTS and not layout.notes and not has_long_notes


def sheet_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    """Makes one page, unless the lists would squeeze the map: then they follow it."""
    page_kind = dotted(table_name, tr("Set-up sheet"))
    document = as_printed(document, options)
    layout = document.layout
    facts = facts_of(document, options)
    notes = scenario_notes(document, options.unit, to_play_from=options.in_pack)
    measurements = measure_pieces(document, options.unit, options.seat)
    papers = PageStyle.choices(options)
    seen = facing(layout.table, options.seat)
    if seen.width / seen.depth >= _WIDE_TABLE:
        papers += PageStyle.choices(options, landscape=True)
    drafts = [_Draft(paper, document, page_kind, facts, measurements, notes) for paper in papers]
    points = sum(len(measured.points) for measured in measurements) + len(layout.markers)
    is_standard = _is_standard(layout, points, notes)
    pages = _pages(drafts, points, is_standard=is_standard)
    if is_standard and pages[1:]:  # Its few rows say what to fetch, and one page matters more.
        shorter = [
            replace(draft, lists_what_to_fetch=False, shows_diorama=False) for draft in drafts
        ]
        return min(pages, _pages(shorter, points, is_standard=True), key=len)
    return pages


def _pages(drafts: Sequence[_Draft], points: int, *, is_standard: bool) -> list[Page]:
    apart = _with_largest_map(drafts, with_lists=False)
    assert apart is not None  # the header and the notes are bounded, and always leave room
    together = _with_largest_map(drafts, with_lists=True) if points <= _MOST_POINTS else None
    squeezes_map = together and together[1].scale > apart[1].scale * _TOLERABLE_SHRINK
    if squeezes_map and not is_standard:
        together = None

    draft, table_map = together or apart
    if not together:  # small labels hide less of a crowded map
        alike = [other for other in drafts if other.paper.landscape == draft.paper.landscape]
        draft, table_map = _with_largest_map(alike[::-1], with_lists=False) or apart
    document, measurements = draft.document, draft.measurements
    contents = [
        draft.content(table_map, shown, labels, with_lists=bool(together) and not index)
        for index, (shown, labels) in enumerate(map_labels(table_map, document, measurements))
    ]
    if together:
        return [draft.paper.page(content) for content in contents]
    upright = drafts[1]  # in the middle size of type
    paper = upright.paper
    top = paper.running_head(dotted(draft.page_kind, title_of(document)))
    first = stack([top]) if draft.paper.landscape else contents.pop()
    maps = [draft.paper.page(content) for content in contents]
    lists = list(flow_blocks(paper, first, top, *upright.lists))
    if not draft.shows_diorama:
        last, gap = lists[-1], 1.5 * paper.em
        last.add(upright.small_diorama(paper.width, paper.height - last.height - gap), gap)
    return [*maps, *map(paper.page, lists)]
