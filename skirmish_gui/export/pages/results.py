"""A club night's results, on one dated page."""

from datetime import date

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.export.typeset.fitting import best_fit
from skirmish_gui.export.typeset.page_style import Column, PageStyle, Row, flow, listing
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules.setup.club_night import scores_of
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import terrain_note
from skirmish_gui.text.evening import evening_title, result_text, table_facts
from skirmish_gui.text.play.battle import points
from skirmish_gui.text.words.lengths import day_text
from skirmish_gui.text.words.names import isolated, player_label, shortened

_TYPE_SIZES = (1.35, 1.15, 1.0, 0.9, 0.8, 0.7)
_BLANK = "____"


def _row(table: EveningTable, number: int, options: ExportOptions) -> Row:
    """A table with no result has blanks, to fill in by hand."""
    game, scores = table.game, scores_of(table)
    sides = (
        f"{shortened(player_label(game, who))}:\u00a0{points(scores[who]) if scores else _BLANK}"
        for who in (game.sides if game else ())
    )
    name = isolated(table.document.layout.title)
    facts = filter(None, [table_facts(table, options.unit), terrain_note(table.document.layout)])
    return Row(str(number), (name, " · ".join(facts), ", ".join(sides), result_text(table)))


def _pages(paper: PageStyle, evening: Evening, rows: list[Row]) -> list[Page]:
    title = evening_title(evening)
    day = day_text(evening.day or date.today())
    head = paper.underlined(paper.title_block(tr("Results"), title, day, paper.width), paper.width)
    columns = [
        Column(tr("Table"), paper.strong, wraps=True),
        Column(tr("Scenario"), paper.body, wraps=True),
        Column(tr("Points scored"), paper.body, wraps=True),
        Column(tr("Result"), paper.strong, wraps=True),
    ]
    table = listing(paper, columns, rows, paper.width)
    return list(flow(paper, head, paper.running_head(title), table))


def results_pages(evening: Evening, options: ExportOptions) -> list[Page]:
    rows = [_row(table, number, options) for number, table in enumerate(evening.tables, start=1)]
    papers = PageStyle.with_type_scaled(options, _TYPE_SIZES)
    drafts = (_pages(paper, evening, rows) for paper in papers)
    return best_fit(drafts, misfit=lambda pages: len(pages) - 1)
