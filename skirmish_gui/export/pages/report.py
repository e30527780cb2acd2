"""The result of a finished battle, on one page."""

from collections.abc import Iterator
from datetime import date
from itertools import repeat
from typing import NamedTuple

from PySide6.QtGui import QPainter

from skirmish_gui.drawing.table import FRAME, with_frame
from skirmish_gui.drawing.tokens import figures_of, paint_token
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.map.diorama_map import diorama_block, diorama_of
from skirmish_gui.export.map.table_map import terrain_painting
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.note_columns import entry_grid
from skirmish_gui.export.pages.scenario_notes import conditions_rolled
from skirmish_gui.export.pages.table_facts import facts_of, title_of
from skirmish_gui.export.typeset.blocks import Block, Page, rule, side_by_side, stack
from skirmish_gui.export.typeset.fitting import best_fit
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import TextStyle, paragraph
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import battlefield
from skirmish_gui.rules.scenario_validity import authors_texts
from skirmish_gui.text import tr
from skirmish_gui.text.play import battle as words
from skirmish_gui.text.words.lengths import day_text
from skirmish_gui.text.words.names import (
    badged_name,
    dotted,
    in_users_language,
    isolated,
    shortened,
)

_MOST_EXTRAS = 6  # more awards and free entries than this are summed in one line
_SMALLEST_MAP = 30.0  # millimetres
_GOOD_MAP = 1 / 3  # of the page's height
_GAP = 1.6  # ems between the parts of the page


class _Draft(NamedTuple):
    """The report's text in one size of type."""

    paper: PageStyle
    blocks: list[Block]

    @property
    def map_height(self) -> float:
        return self.paper.height - sum(each.height + _GAP * self.paper.em for each in self.blocks)


def _sum_line(paper: PageStyle, text: str, figure: str, style: TextStyle, width: float) -> Block:
    room = width - paper.em * 4
    left = paragraph(text, style, room, most=2)
    left.put(paragraph(figure, style._replace(bold=True), width, align=1))
    return Block(left.height + paper.em * 0.4, [(0, paper.em * 0.2, left)])


def _score_lines(game: Game, battle: Battle, player: Player) -> list[scoring.ScoreLine]:
    lines = list(scoring.score_lines(game, battle, player))
    free = scoring.ScoreReason.AWARD, scoring.ScoreReason.EXTRA
    others = [index for index, line in enumerate(lines) if line.what in free]
    if len(others) <= _MOST_EXTRAS:
        return lines
    rest = others[_MOST_EXTRAS - 1 :]
    summed = scoring.ScoreLine(scoring.ScoreReason.EXTRA, sum(lines[i].points for i in rest))
    return [*(line for index, line in enumerate(lines) if index not in rest), summed]


def _casualties(battle: Battle, player: Player) -> list[str]:
    """The band's own losses, by name where it has a roster."""
    force = battle.forces[player]
    lost = scoring.losses(battle, player)
    lines = []
    for fate in ("killed", "fled", "captured"):
        if count := sum(loss.fate == fate for loss in lost):
            fallen = (index for index in sorted(force.fates) if force.fates[index] == fate)
            names = ", ".join(shortened(words.figure_name(force.figures[i], i)) for i in fallen)
            lines.append(words.fate_count(fate, count) + (f" ({names})" if names else ""))
    return lines or [tr("None")]


def _account(paper: PageStyle, game: Game, battle: Battle, player: Player, width: float) -> Block:
    colour, force = paper.theme.player_text[player], battle.forces[player]
    name = badged_name(game, player)
    block = paragraph(name, paper.large(1.5)._replace(colour=colour), width, most=1)
    band = [isolated(force.band.name) if force.band else "", tr("%n figure(s)", None, force.size)]
    if force.size:
        block.add(paragraph(dotted(*band), paper.quiet, width, most=1))
    else:
        block.height += paper.quiet.line_height
    block.add(rule(width, colour, 0.45), paper.em * 0.4)
    for line in _score_lines(game, battle, player):
        reason = words.line_text(game, line)
        block.add(_sum_line(paper, reason, words.points(line.points), paper.body, width))
        block.add(paper.hairline(width))
    return block


def _total(paper: PageStyle, game: Game, battle: Battle, player: Player, width: float) -> Block:
    total = words.points(scoring.total(game, battle, player))
    return _sum_line(paper, tr("Points scored"), total, paper.large(1.5), width)


def _losses(paper: PageStyle, battle: Battle, player: Player, width: float) -> Block:
    lines = (paragraph(line, paper.body, width, most=3) for line in _casualties(battle, player))
    return stack([paper.heading(tr("Own losses"), width), *lines])


def _map(paper: PageStyle, document: Document, battle: Battle, room: float) -> Block:
    if paper.options.view == "diorama":
        return diorama_block(diorama_of(document, paper.options, sky=False), paper.width, room)
    table = document.layout.table
    scale = min(paper.width / with_frame(table).width(), room / with_frame(table).height())

    def tokens(painter: QPainter) -> None:
        painter.scale(scale, scale)
        for at, figure, player, lost in figures_of(document):
            if table.holds(at):
                paint_token(painter, at, figure, player, paper.theme, lost=lost)

    block = Block(with_frame(table).height() * scale)
    # Among tokens, a zone's badge would pass for one more figure.
    badges = not any(force.tokens for force in battle.forces)
    terrain = terrain_painting(battlefield(document), paper.theme, scale, badges=badges, names=True)
    for painting in (terrain, tokens):
        block.put(painting, (paper.width - table.width * scale) / 2, FRAME * scale)
    return block


def _text(
    paper: PageStyle, document: Document, game: Game, battle: Battle, heading: tuple[str, str, str]
) -> list[Block]:
    width = paper.width
    settled = scoring.is_settled(game, battle)
    verdict = words.verdict(game, battle) if settled else tr("The score is not final")
    notes = [words.how_it_ended(game, battle), *words.missing_entries(game, battle)]
    if scoring.awaits_reveal(game):
        notes.append(tr("The secret tasks are still to be revealed."))
    result = [
        paragraph(verdict, paper.large(2.6), width, most=2, align=0.5),
        paragraph(" ".join(notes), paper.quiet, width, most=4, align=0.5),
    ]
    gap = 6 * paper.em / len(game.sides)
    each = (width + gap) / len(game.sides) - gap
    accounts = (_account(paper, game, battle, player, each) for player in game.sides)
    totals = (_total(paper, game, battle, player, each) for player in game.sides)
    losses = (_losses(paper, battle, player, each) for player in game.sides)
    conditions = entry_grid(paper, list(conditions_rolled(document, game, paper.unit)), width)
    columns = [side_by_side(part, repeat(each), gap) for part in (accounts, totals, losses)]
    return [
        paper.masthead(*heading),
        stack(result),
        stack(columns, paper.em * 0.4),
        stack([paper.hairline(width), conditions], paper.em * 0.6),
    ]


def has_result(document: Document) -> bool:
    return document.battle is not None and document.battle.period == "over"


def printed_texts(document: Document) -> Iterator[str]:
    yield from (document.layout.title, *(document.game.players if document.game else ()))
    if document.game:
        yield from map(in_users_language, authors_texts(document.game.scenario))
    for force in document.battle.forces if document.battle else ():
        yield force.band.name if force.band else ""
        yield from (force.figures[index].name for index in force.fates)
        yield from (extra.reason for extra in force.extras)


def report_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    """The map takes whatever room the score leaves. Refuses until the battle is over."""
    game, battle = document.game, document.battle
    if game is None or battle is None or not has_result(document):
        raise Refusal(Fault(ExportFault.NO_RESULT))
    facts = dotted(day_text(battle.day or date.today()), facts_of(document, options))
    heading = dotted(table_name, tr("Battle report")), title_of(document), facts
    papers = PageStyle.choices(options)
    drafts = (_Draft(paper, _text(paper, document, game, battle, heading)) for paper in papers)
    draft = best_fit(drafts, misfit=lambda each: _GOOD_MAP * each.paper.height - each.map_height)
    paper, blocks = draft
    if draft.map_height >= _SMALLEST_MAP:
        blocks.insert(-1, _map(paper, document, battle, draft.map_height))
    return [paper.page(stack(blocks, _GAP * paper.em))]
