"""A club night's results, on one dated page."""

from datetime import date

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.export.typeset.page_style import Column, PageStyle, Row, flow, listing
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules.setup.club_night import scores_of
from skirmish_gui.text import tr
from skirmish_gui.text.battle import points
from skirmish_gui.text.evening import evening_title, result_text, table_facts
from skirmish_gui.text.lengths import day_text
from skirmish_gui.text.names import isolated, player_label, shortened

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
    return Row(
        str(number), (name, table_facts(table, options.unit), ", ".join(sides), result_text(table))
    )


def results_pages(evening: Evening, options: ExportOptions) -> list[Page]:
    title, day = evening_title(evening), day_text(evening.day or date.today())
    rows = [_row(table, number, options) for number, table in enumerate(evening.tables, start=1)]
    for paper in PageStyle.times_usual(options, _TYPE_SIZES):
        columns = [
            Column(tr("Table"), paper.strong, wraps=True),
            Column(tr("Scenario"), paper.body, wraps=True),
            Column(tr("Points scored"), paper.body, wraps=True),
            Column(tr("Result"), paper.strong, wraps=True),
        ]
        head = paper.underlined(
            paper.title_block(tr("Results"), title, day, paper.width), paper.width
        )
        table = listing(paper, columns, rows, paper.width)
        if len(pages := list(flow(paper, head, paper.running_head(title), table))) == 1:
            break
    return pages
