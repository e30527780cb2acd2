"""One page that explains the scenario to a newcomer, and secret tasks on slips to fold."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from skirmish_gui.analysis.example.bands import with_example_bands
from skirmish_gui.drawing.paths import pen
from skirmish_gui.export.map.diorama_map import diorama_block, diorama_of
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.note_columns import score_boxes
from skirmish_gui.export.pages.pick_list import text_list
from skirmish_gui.export.pages.scenario_notes import task_table
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page, box, side_by_side, stack
from skirmish_gui.export.typeset.fitting import best_fit
from skirmish_gui.export.typeset.page_style import Listing, PageStyle, flow
from skirmish_gui.export.typeset.text import paragraph, width_of
from skirmish_gui.model.basics.geometry import middle_of
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules.battle.scoring import BONUS, Task
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import terrain_note
from skirmish_gui.text.board.regions import region_lines
from skirmish_gui.text.evening import players_text
from skirmish_gui.text.play import briefing
from skirmish_gui.text.play.battle import task_text
from skirmish_gui.text.play.scenario import special_rules
from skirmish_gui.text.words.lengths import table_size
from skirmish_gui.text.words.names import badged_name, dotted, isolated, scenario_name, shortened

_TYPE_SIZES = (1.35, 1.2, 1.05, 0.9, 0.78)
_LEAST_PICTURE = 0.3  # of the page's height
_TALLEST_PICTURE = 0.75  # of the page's width
_GAP = 1.2  # ems between the parts of the page
_SLIPS_ACROSS = 2


class _Draft(NamedTuple):
    """The handout's text in one size of type."""

    paper: PageStyle
    head: Block
    topics: Block

    @property
    def picture_height(self) -> float:
        return self.paper.height - self.head.height - self.topics.height - 2 * _GAP * self.paper.em

    def overflow(self) -> float:
        return _LEAST_PICTURE * self.paper.height - self.picture_height


def _topics(document: Document, unit: Unit) -> dict[str, list[str]]:
    how_to_move = {tr("How to move"): [briefing.how_to_move(document, unit)]}
    if document.game is None:
        regions = region_lines(document, unit)
        return {tr("Where you start"): regions} | how_to_move if regions else how_to_move
    game = document.game
    tasks = [f"{die}. {task}." for die, task in task_table()] if game.scenario.secret_tasks else []
    topics = {
        tr("The bands"): briefing.the_bands(document),
        tr("Where you start"): [
            *briefing.where_to_start(document, unit),
            briefing.first_to_deploy(game),
        ],
        **how_to_move,
        tr("Weather and light"): briefing.the_conditions(document, unit),
        tr("Special rules"): special_rules(game.scenario),
        tr("How to score"): briefing.how_to_score(document, unit),
        tr("Secret task: roll and hide the die"): tasks,
        tr("When it ends"): briefing.when_it_ends(document, unit),
    }
    return {title: lines for title, lines in topics.items() if lines}


def _score(paper: PageStyle, game: Game, width: float) -> Block:
    names = [shortened(badged_name(game, player)) for player in game.sides]
    return stack(
        [_topic(paper, tr("Score"), [], width), score_boxes(paper, names, width)],
        0.35 * paper.em,
    )


def _topic(paper: PageStyle, title: str, lines: list[str], width: float) -> Block:
    head = paragraph(title, paper.large(1.25)._replace(colour=paper.caption.colour), width)
    return stack([head, *(paragraph(each, paper.body, width) for each in lines)], 0.35 * paper.em)


def _picture(paper: PageStyle, document: Document, height: float) -> Block:
    game, layout = document.game, document.layout
    is_ready = game and stage_of(game).phase is Phase.READY and not game.awaits_dice
    shown = with_example_bands(document) if is_ready else Document(layout, game)
    picture = diorama_of(shown, paper.options, sky=False)
    block = diorama_block(picture, paper.width, height)
    ground = picture.ground_in(QRectF(0, 0, paper.width, height))
    for player, zone in layout.zones.items():
        name = shortened(badged_name(game, player))
        style = paper.strong._replace(colour="#ffffff")
        width = width_of(name, style) + paper.em
        outline = QRectF(0, 0, width, style.line_height)
        tag = Block()
        tag.put(box(outline, paper.theme.players[player], "#ffffff", paper.em * 0.6))
        tag.put(paragraph(name, style, width, align=0.5))
        at = ground.map(QPointF(*middle_of(zone)))
        block.put(tag, min(max(0, at.x() - width / 2), paper.width - width), at.y() + paper.em)
    return block


def _title(document: Document) -> str:
    return scenario_name(document.game.scenario) if document.game else tr("No scenario")


def _head(paper: PageStyle, document: Document, page_kind: str, facts: str) -> Block:
    width = paper.width
    head = paper.masthead(page_kind, _title(document), facts)
    goal, *more = briefing.the_goal(document)
    head.add(paragraph(goal, paper.large(1.3), width), _GAP * paper.em / 2)
    head.add(paragraph(" ".join(more), paper.body, width))
    return head


def _two_columns(paper: PageStyle, topics: dict[str, list[str]], game: Game | None) -> Block:
    """The topics keep their order, and break where the columns come out most even."""
    gap = _GAP * paper.em
    width = paper.width / 2 - gap
    parts = [_topic(paper, topic, lines, width) for topic, lines in topics.items()]
    if game:
        parts.append(_score(paper, game, width))
    breaks = range(len(parts), 0, -1)
    ways = ((stack(parts[:first], gap), stack(parts[first:], gap)) for first in breaks)
    columns = min(ways, key=lambda way: max(column.height for column in way))
    return side_by_side(columns, [width, width], 2 * gap)


def handout_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    document = as_printed(document, options)
    game, layout = document.game, document.layout
    topics = _topics(document, options.unit)
    page_kind = dotted(table_name, tr("How to play"))
    size = table_size(layout.table, options.unit)
    facts = dotted(isolated(layout.title), size, terrain_note(layout), players_text(game))
    drafts = (
        _Draft(paper, _head(paper, document, page_kind, facts), _two_columns(paper, topics, game))
        for paper in PageStyle.with_type_scaled(options, _TYPE_SIZES)
    )
    draft = best_fit(drafts, misfit=_Draft.overflow)
    paper, head, columns = draft
    gap = _GAP * paper.em
    if draft.overflow() <= 0:
        picture = _picture(
            paper, document, min(draft.picture_height, _TALLEST_PICTURE * paper.width)
        )
        pages = [paper.page(stack([head, picture, columns], gap))]
    else:  # a scenario of very many words
        head.add(_picture(paper, document, _LEAST_PICTURE * paper.height), gap)
        lists = [text_list(paper, topic, lines, paper.width) for topic, lines in topics.items()]
        if game:
            lists.append(Listing(Block(gap), [_score(paper, game, paper.width)]))
        pages = flow(paper, head, paper.running_head(_title(document)), *lists)
    if options.slips and game and game.scenario.secret_tasks:
        pages += _slip_pages(PageStyle.choices(options)[0], game, table_name)
    return pages


def _slip(paper: PageStyle, owner: str, task: Task, width: float, height: float) -> Block:
    """Folded at the dashes with its print inside, it shows nothing."""
    half, pad = width / 2, paper.em

    def fold(painter: QPainter) -> None:
        painter.setPen(pen(paper.theme.muted, 0.15, dashed=True))
        painter.drawLine(QPointF(half, 0), QPointF(half, height))

    worth = tr("Worth {points} points. Show it at the end.").format(points=BONUS)
    left = [
        paper.heading(tr("Secret task"), half),
        paragraph(owner, paper.strong, half - 2 * pad, most=2),
    ]
    left.append(paragraph(worth, paper.quiet, half - 2 * pad))
    die = Block(2 * pad, [(0, 0, paper.die(task.value, 2 * pad))])
    right = stack([die, paragraph(task_text(task), paper.large(1.1), half - 2 * pad)], pad / 2)
    slip = Block(
        height, [(0, 0, box(QRectF(0, 0, width, height), None, paper.theme.ink)), (0, 0, fold)]
    )
    slip.put(stack(left, pad / 3), pad, pad)
    slip.put(right, half + pad, pad)
    return slip


def _slip_pages(paper: PageStyle, game: Game, table_name: str) -> Iterator[Page]:
    """All six tasks for each side, so that not even whoever prints them knows a secret."""
    how = tr(
        "Cut the slips out and fold them at the dashes, print inside. Each player draws one of "
        "their own six. In the program, tick “Real die” and enter the slip's die at the end."
    )
    head = stack(
        [paper.title_block(table_name, tr("Secret tasks"), how, paper.width), Block(paper.em)]
    )
    width, height = paper.width / _SLIPS_ACROSS, (paper.height - head.height) / len(Task)
    for first in game.sides[::_SLIPS_ACROSS]:
        owners = (badged_name(game, who) for who in game.sides[first : first + _SLIPS_ACROSS])
        sets = (
            stack(_slip(paper, owner, task, width, height) for task in Task) for owner in owners
        )
        yield paper.page(stack([head, side_by_side(sets, [width] * _SLIPS_ACROSS, 0)]))
