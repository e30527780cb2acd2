import numpy as np
import pytest
import shapely

from skirmish_gui.export import ExportOptions
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.forms import lay_out_pages
from skirmish_gui.export.options import PAPER_MM
from skirmish_gui.export.pages.tiling import OVERLAP
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from tests.builders import block, layout_of
from tests.export.samples import (
    LONG_NAME,
    as_pdf,
    assert_tidy,
    drawn,
    fullest_game,
    has_box,
    paths_of,
    renamed,
    text_of,
)


def alone(*pieces):
    return Document(layout_of(*pieces))


@pytest.mark.parametrize("paper", PAPER_MM)
@pytest.mark.parametrize(("unit", "square"), [("in", 25.4), ("cm", 25)])
def test_a_template_and_its_test_square_are_true_size(paper, unit, square):
    piece = block(1, (9, 9), 150 / 25.4, 80 / 25.4, angle=37)
    with as_pdf(alone(piece), templates=True, paper=paper, unit=unit) as pdf:
        _, page = pdf.pages
        assert has_box(page, 150, 80) or has_box(page, 80, 150)
        assert has_box(page, square, square)
        assert {"A", "B", "Front"} <= {word["text"] for word in page.extract_words()}
        assert "This side up" in page.extract_text()


def test_a_template_is_not_mirrored():
    hook = Piece(id=1, kind="other", outline=((0, 0), (5, 0), (5, 1), (1, 1), (1, 2), (0, 2)))
    with as_pdf(alone(hook), templates=True) as pdf:
        (printed,) = (path for path in paths_of(pdf.pages[1]) if np.ptp(path, axis=0).min() > 45)
    own = np.array(hook.outline) @ (25.4, 25.4j)
    turned = (printed[:6] @ (1, 1j) - printed[0] @ (1, 1j))[1:] / own[1:]
    assert turned == pytest.approx([turned[0]] * 5, abs=0.005)


def test_tiles_joined_at_their_marks_give_the_whole_outline():
    with as_pdf(alone(block(1, (18, 18), 12, 8)), templates=True) as pdf:
        left, right = (paths_of(page) for page in pdf.pages[1:])
        window = pdf.pages[1].width * 25.4 / 72 - 20

    def outline(paths):
        return max(paths, key=lambda path: shapely.MultiPoint(path).envelope.area)

    def marks(paths):
        rings = [path for path in paths if np.ptp(path, axis=0) == pytest.approx((6, 6), abs=0.1)]
        return np.array([(ring.min(axis=0) + ring.max(axis=0)) / 2 for ring in rings])

    shifts = marks(left) - marks(right)
    assert shifts == pytest.approx(np.array([(window - OVERLAP, 0)] * 3), abs=0.2)
    assert outline(left) == pytest.approx(outline(right) + shifts[0], abs=0.1)
    assert sorted(np.ptp(outline(left), axis=0)) == pytest.approx([8 * 25.4, 12 * 25.4], abs=0.1)


def test_pages_that_would_be_empty_are_left_out_and_every_bend_is_marked():
    wall = drawn(1, "wall", [(2, 2), (32, 2), (32, 32)], 1)
    with as_pdf(alone(wall), templates=True) as pdf:
        tiles = pdf.pages[1:]
        assert len(tiles) <= 10
        assert {"A", "B", "C"} <= {word["text"] for page in tiles for word in page.extract_words()}


def test_identical_pieces_share_a_template():
    with as_pdf(alone(block(1, (5, 5)), block(2, (20, 20), angle=45)), templates=True) as pdf:
        assert len(pdf.pages) == 2
        assert "cut2" in text_of(pdf)


def test_templates_are_tidy_on_small_paper(wordier):
    with as_pdf(renamed(fullest_game(), LONG_NAME), templates=True, paper="a5") as pdf:
        assert_tidy(pdf)


def test_endless_templates_are_refused():
    with pytest.raises(Refusal) as refusal:
        lay_out_pages([alone(block(1, (0, 0), 9000, 9000))], ExportOptions(templates=True))
    assert refusal.value.faults[0].cause is ExportFault.TOO_MANY_TEMPLATES
