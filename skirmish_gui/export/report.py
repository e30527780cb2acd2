"""The result of a finished battle, on one page."""

from PySide6.QtGui import QPainter

from skirmish_gui.drawing.table import FRAME
from skirmish_gui.drawing.tokens import paint_token
from skirmish_gui.export.brief import conditions_rolled, short
from skirmish_gui.export.entries import entry_grid
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.page import Block, Page, abreast, rule, stack
from skirmish_gui.export.plan import terrain_painting
from skirmish_gui.export.sheet import facts_of, title_of
from skirmish_gui.export.stationery import Stationery
from skirmish_gui.export.typesetting import Style, paragraph
from skirmish_gui.model.battle import Battle
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import Game
from skirmish_gui.model.table import PLAYERS, Player
from skirmish_gui.rules import scoring
from skirmish_gui.rules.fighting import battlefield
from skirmish_gui.storage.export_faults import ExportFault
from skirmish_gui.text import battle as words
from skirmish_gui.text import tr
from skirmish_gui.text.names import PLAYER_MARKS, isolated, player_name

_MOST_EXTRAS = 6  # more free entries than this are summed in one line
_SMALLEST_MAP = 30.0


def _sum_line(paper: Stationery, text: str, figure: str, style: Style, width: float) -> Block:
    room = width - paper.em * 4
    left = paragraph(text, style, room, most=2)
    left.put(paragraph(figure, style._replace(bold=True), width, align=1))
    return Block(left.height + paper.em * 0.4, [(0, paper.em * 0.2, left)])


def _score_lines(game: Game, battle: Battle, player: Player) -> list[scoring.ScoreLine]:
    lines = list(scoring.score_lines(game, battle, player))
    extras = [line for line in lines if line.what is scoring.For.EXTRA]
    if len(extras) > _MOST_EXTRAS:
        rest = extras[_MOST_EXTRAS - 1 :]
        lines[-len(rest) :] = [scoring.ScoreLine(scoring.For.EXTRA, sum(x.points for x in rest))]
    return lines


def _casualties(battle: Battle, player: Player) -> list[str]:
    """The band's own losses, by name where it has a roster."""
    force, lost, lines = battle.forces[player], scoring.losses(battle, player), []
    for fate in ("killed", "fled", "captured"):
        if count := sum(loss.fate == fate for loss in lost):
            fallen = (index for index in sorted(force.fates) if force.fates[index] == fate)
            names = ", ".join(short(words.figure_name(force.figures[i], i)) for i in fallen)
            lines.append(f"{words.fate_name(fate)}: {count}" + (f" ({names})" if names else ""))
    return lines or [tr("None")]


def _account(paper: Stationery, game: Game, battle: Battle, player: Player, width: float) -> Block:
    colour, force = paper.theme.player_text[player], battle.forces[player]
    name = f"{PLAYER_MARKS[player]} {player_name(game, player)}"
    block = paragraph(name, paper.large(1.5)._replace(colour=colour), width, most=1)
    band = [isolated(force.band.name) if force.band else "", tr("%n figure(s)", None, force.size)]
    if force.size:
        block.add(paragraph(" · ".join(filter(None, band)), paper.quiet, width, most=1))
    else:
        block.height += paper.quiet.line_height
    block.add(rule(width, colour, 0.45), paper.em * 0.4)
    for line in _score_lines(game, battle, player):
        reason = words.line_text(line)
        block.add(_sum_line(paper, reason, words.points(line.points), paper.body, width))
        block.add(paper.hairline(width))
    return block


def _total(paper: Stationery, game: Game, battle: Battle, player: Player, width: float) -> Block:
    total = words.points(scoring.total(game, battle, player))
    return _sum_line(paper, tr("Points scored"), total, paper.large(1.5), width)


def _losses(paper: Stationery, battle: Battle, player: Player, width: float) -> Block:
    lines = (paragraph(line, paper.body, width, most=3) for line in _casualties(battle, player))
    return stack([paper.heading(tr("Own losses"), width), *lines])


def _map(paper: Stationery, document: Document, battle: Battle, room: float) -> Block:
    table = document.layout.table
    scale = min(paper.width / (table.width + 2 * FRAME), room / (table.depth + 2 * FRAME))

    def tokens(painter: QPainter) -> None:
        painter.scale(scale, scale)
        for player in PLAYERS:
            force = battle.forces[player]
            for index, (x, y) in force.tokens.items():
                if 0 <= x <= table.width and 0 <= y <= table.depth:
                    figure, lost = force.figures[index], index in force.fates
                    paint_token(painter, (x, y), figure, player, paper.theme, lost=lost)

    block = Block((table.depth + 2 * FRAME) * scale)
    # Among tokens, a zone's badge would pass for one more figure.
    badges = not any(force.tokens for force in battle.forces)
    terrain = terrain_painting(battlefield(document), paper.theme, scale, badges=badges)
    for painting in (terrain, tokens):
        block.put(painting, (paper.width - table.width * scale) / 2, FRAME * scale)
    return block


def _text(paper: Stationery, document: Document, game: Game, battle: Battle) -> list[Block]:
    width, gap = paper.width, paper.em * 3
    facts = facts_of(document, paper.options)
    masthead = paper.masthead(tr("Battle report"), title_of(document), facts, width)
    settled = scoring.is_settled(game, battle)
    verdict = words.verdict(game, battle) if settled else tr("The score is not final")
    notes = [words.how_it_ended(game, battle), *words.loose_ends(game, battle)]
    if scoring.awaits_reveal(game):
        notes.append(tr("The secret tasks are still to be revealed."))
    result = [
        paragraph(verdict, paper.large(2.6), width, most=2, align=0.5),
        paragraph(" ".join(notes), paper.quiet, width, most=4, align=0.5),
    ]
    half = (width - gap) / 2
    accounts = (_account(paper, game, battle, player, half) for player in PLAYERS)
    totals = (_total(paper, game, battle, player, half) for player in PLAYERS)
    losses = (_losses(paper, battle, player, half) for player in PLAYERS)
    conditions = entry_grid(paper, list(conditions_rolled(document, game, paper.unit)), width)
    return [
        paper.ruled_off(masthead, width),
        stack(result),
        stack(
            [abreast(part, [half, half], gap) for part in (accounts, totals, losses)],
            paper.em * 0.4,
        ),
        stack([paper.hairline(width), conditions], paper.em * 0.6),
    ]


def report_page(document: Document, options: ExportOptions) -> Page:
    """The map takes whatever room the score leaves. Refuses until the battle is over."""
    game, battle = document.game, document.battle
    if game is None or battle is None or battle.period != "over":
        raise Refusal(Fault(ExportFault.NO_RESULT))
    for paper in Stationery.choices(options):
        blocks, gap = _text(paper, document, game, battle), paper.em * 1.6
        room = paper.height - sum(block.height + gap for block in blocks)
        if room >= paper.height / 3:
            break
    if room >= _SMALLEST_MAP:
        blocks.insert(-1, _map(paper, document, battle, room))
    return paper.page(stack(blocks, gap))
