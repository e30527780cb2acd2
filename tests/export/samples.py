"""Documents to export, and ways to read an export back."""

import io
from functools import cache
from random import Random

import numpy as np
import pdfplumber
import shapely
from msgspec.structs import replace

from skirmish_gui.export import ExportOptions
from skirmish_gui.export.forms import lay_out_pages
from skirmish_gui.export.printing import pdf_bytes
from skirmish_gui.model.basics.progress import no_progress
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Band, Battle, Extra, Figure, Force, Loss
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import CentreLine, Piece
from skirmish_gui.rules.dice import game_length
from skirmish_gui.rules.setup import autoplay, new_game
from skirmish_gui.rules.terrain.random_pieces import generate_piece, line_outline
from tests.builders import game_options, layout_of, markers_at

MM = 72 / 25.4  # PDF points
TABLES = {
    "24x24": Table(24, 24),
    "36x30": Table(36, 30),
    "36x36": Table(36, 36),
    "90x90cm": Table(90 / 2.54, 90 / 2.54),
    "72x48": Table(72, 48),
}
LONG_NAME = "Старая чайная у моста через реку, with the mossy roof that was repainted in spring"


@cache
def game(seed=1, table="36x36", **options):
    new = new_game.new_game(game_options(seed=seed, table=TABLES[table], **options))
    return autoplay.finish(new)


@cache
def fullest_game(table="36x36", scenario="skirmish"):
    """Eight pieces, and weather and a time of day that take the most words."""
    games = (game(seed, table, points=300, scenario=scenario) for seed in range(99))
    found = next(each for each in games if len(each.layout.pieces) == 8)
    dice = found.game.dice | {"weather": (5, 3), "time": (6, 3)}
    return replace(found, game=replace(found.game, dice=dice))


def renamed(document, name):
    """With this name on everything that can have one."""
    layout = document.layout
    layout = replace(
        layout,
        title=name,
        table=replace(layout.table, edge_names=(name,) * 4),
        pieces=tuple(replace(piece, name=name) for piece in layout.pieces),
    )
    return replace(document, layout=layout, game=replace(document.game, players=(name, name)))


def drawn(piece_id, kind, points, width=2.0):
    line = CentreLine(tuple(points), width)
    outline, holes = line_outline(line, rounded=kind != "wall")
    return Piece(id=piece_id, kind=kind, outline=outline, holes=holes, line=line)


@cache
def crowded(count, width=72, depth=48):
    rng = Random(count)
    river = drawn(1, "river", [(0, 9), (14, 12), (25, 24), (41, 26), (55, 38), (width, 40)], 3)
    road = drawn(2, "road", [(30, 0), (34, 18), (31, 33), (38, depth)])
    scattered = [
        generate_piece(rng.choice(list(KINDS)), "small", rng, piece_id).centred_on(
            (rng.uniform(3, width - 3), rng.uniform(3, depth - 3)), rng.uniform(0, 360)
        )
        for piece_id in range(3, count + 1)
    ]
    notes = (Note("The ford is knee-deep", (20, 18)),)
    layout = layout_of(river, road, *scattered, width=width, depth=depth, notes=notes)
    return Document(replace(layout, title="The valley road", markers=markers_at((36, 22))))


def fought(revealed=(3, 4)):
    document = game(5, players=("Aiko", "Борис"))
    figures = (Figure("Takeda", 4, leader=True), Figure("Goro", 2), Figure(rank=0), Figure(rank=1))
    first = Force(
        band=Band("The Red Cranes", figures),
        fates={1: "killed", 2: "killed"},
        tokens={0: (17, 19), 1: (20, 16), 3: (15, 21)},
        claims=("banner", "leader"),
    )
    tally = (Loss(3, "killed"), Loss(1, "killed"), Loss(1, "killed"), Loss(3, "fled"))
    second = Force(headcount=8, tally=tally, extras=(Extra(2, "Won a duel"),))
    battle = Battle(period="over", turn=game_length(document.game), forces=(first, second))
    return Document(document.layout, replace(document.game, revealed=revealed), battle)


def with_extras(*extras):
    """A finished battle in which the second player has these free entries."""
    document = fought()
    first, second = document.battle.forces
    forces = first, replace(second, extras=extras)
    return replace(document, battle=replace(document.battle, forces=forces))


def as_pdf(*documents, **options):
    data = pdf_bytes(lay_out_pages(documents, ExportOptions(**options)), "", no_progress)
    return pdfplumber.open(io.BytesIO(data))


def text_of(pdf):
    """In the order of painting, without white space, so that wrapping makes no difference."""
    return squeezed("".join(char["text"] for page in pdf.pages for char in page.chars))


def lines_of(page):
    """Each line from left to right, with single spaces."""
    return [" ".join(line.split()) for line in page.extract_text().splitlines()]


def assert_says(pdf, *phrases):
    text = text_of(pdf)
    assert [phrase for phrase in phrases if squeezed(phrase) not in text] == []


def squeezed(text):
    return "".join(text.split())


def assert_tidy(pdf):
    """No letter lies on another, reads sideways or comes within 5 mm of the paper's edge."""
    for page in pdf.pages:
        chars = [char for char in page.chars if char["text"].strip()]
        assert all(char["upright"] for char in chars)
        left, top, right, bottom = np.array(
            [(char["x0"], char["top"], char["x1"], char["bottom"]) for char in chars]
        ).T
        assert min(left.min(), top.min()) > 5 * MM
        assert min(page.width - right.max(), page.height - bottom.max()) > 5 * MM
        # Kerning tucks neighbours a little way into each other's boxes.
        dx, dy = (right - left) * 0.35, (bottom - top) * 0.1
        boxes = shapely.box(left + dx, top + dy, right - dx, bottom - dy)
        pairs = shapely.STRtree(boxes).query(boxes, "intersects").T.tolist()
        clashes = [(chars[a]["text"], chars[b]["text"], top[a]) for a, b in pairs if a < b]
        assert not clashes, (page.page_number, clashes[:5])


def paths_of(page):
    """Each drawn path as points in millimetres."""
    return [np.array(path["pts"]) / MM for path in page.curves + page.rects]


def has_box(page, width, height=None, within=0.1):
    sizes = (np.ptp(points, axis=0) for points in paths_of(page))
    return any(
        abs(x - width) < within and (height is None or abs(y - height) < within) for x, y in sizes
    )
