"""A club night's results: the standings, and then each round."""

from collections.abc import Iterator
from datetime import date

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.typeset.blocks import Block, Page, stack
from skirmish_gui.export.typeset.fitting import best_fit
from skirmish_gui.export.typeset.page_style import (
    Column,
    Listing,
    PageStyle,
    Row,
    flow,
    headed_listing,
)
from skirmish_gui.export.typeset.text import paragraph
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules.evening.players import seated_at
from skirmish_gui.rules.evening.rounds import standings
from skirmish_gui.text import tr
from skirmish_gui.text.evening import (
    evening_title,
    result_text,
    round_name,
    scores_text,
    standings_table,
    table_scenario,
)
from skirmish_gui.text.words.lengths import day_text
from skirmish_gui.text.words.names import isolated, listing

_TYPE_SIZES = (1.35, 1.15, 1.0, 0.9, 0.8, 0.7)
_BLANK = "____"


def _row(table: EveningTable, number: int) -> Row:
    """A table with no result has blanks, to fill in by hand."""
    name = isolated(table.document.layout.title)
    cells = name, table_scenario(table), scores_text(table, _BLANK), result_text(table)
    return Row(str(number), cells)


def _with_note(paper: PageStyle, table: Listing, note: str) -> Listing:
    below = stack([Block(paper.em / 3), paragraph(note, paper.quiet, paper.width)])
    return table._replace(rows=[*table.rows, below])


def _standings(paper: PageStyle, evening: Evening) -> Listing:
    (_, player, *figures), *lines = standings_table(standings(evening))
    columns = [Column(player, paper.strong, wraps=True)]
    columns += (Column(title, paper.body, spare=0.3) for title in figures)
    rows = [Row(place, tuple(cells)) for place, *cells in lines]
    table = headed_listing(paper, tr("Standings"), columns, rows)
    order = tr(
        "Two draws count as one win. Ties go to the greater lead in points, and then to more "
        "points scored."
    )
    return _with_note(paper, table, order) if rows else table


def _rounds(paper: PageStyle, evening: Evening) -> Iterator[Listing]:
    """Of several rounds, each leaves out the tables that it did not use."""
    columns = [
        Column(tr("Table"), paper.strong, wraps=True),
        Column(tr("Scenario"), paper.body, wraps=True),
        Column(tr("Points scored"), paper.body, wraps=True),
        Column(tr("Result"), paper.strong, wraps=True),
    ]
    for index, tables in enumerate(evening.rounds):
        rows = [
            _row(table, number)
            for number, table in enumerate(tables, start=1)
            if table.is_played or any(table.players) or not evening.other_rounds
        ]
        title = round_name(index) if evening.other_rounds else tr("Tables")
        table = headed_listing(paper, title, columns, rows)
        seated = seated_at(tables)
        if idle := [isolated(name) for name in evening.players if name not in seated]:
            note = tr("Did not play: {players}.").format(players=listing(idle))
            table = _with_note(paper, table, note)
        yield table


def _pages(paper: PageStyle, evening: Evening) -> list[Page]:
    title = evening_title(evening)
    day = day_text(evening.day or date.today())
    head = paper.masthead(tr("Results"), title, day)
    sections = _standings(paper, evening), *_rounds(paper, evening)
    return flow(paper, head, paper.running_head(title), *sections)


def results_pages(evening: Evening, options: ExportOptions) -> list[Page]:
    papers = PageStyle.with_type_scaled(options, _TYPE_SIZES)
    drafts = (_pages(paper, evening) for paper in papers)
    return best_fit(drafts, misfit=lambda pages: len(pages) - 1)
