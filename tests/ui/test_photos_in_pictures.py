"""Which photographs an exported PNG reopens with, and what it says of the others."""

import base64
import random

import pytest
from msgspec.structs import replace
from PIL import Image

from skirmish_gui.export import ExportOptions, export
from skirmish_gui.export.pictures import MOST_PHOTO_BYTES
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import AREAS
from skirmish_gui.opening import lacks_photos, open_picture
from skirmish_gui.rules.audit import audit
from skirmish_gui.storage.layout_file import encode
from tests.builders import block, layout_of, owned_block, set_up

NOTICE = "does not hold all of this table's photographs"


def photo(seed, length=400):
    return base64.b64encode(random.Random(seed).randbytes(length * 3 // 4)).decode()


def photographed(length=400, **table):
    pieces = (block(number, (9, 9 * number), photo=photo(number, length)) for number in (1, 2))
    return Document(replace(layout_of(*pieces), table=Table(36, 36, **table)))


def exported(document, folder, **options):
    return export([document], folder / "a.png", ExportOptions(picture_pixels=300, **options))[0]


def test_a_picture_reopens_with_the_photographs_of_its_pieces_and_ground(launch, tmp_path):
    document = photographed(1_200_000, photo=photo(0), photo_is_ground=True)
    app = launch(path := exported(document, tmp_path))
    assert app.document == document
    assert NOTICE not in app.words()
    with Image.open(path) as image:
        image.load()


@pytest.mark.parametrize(
    ("length", "options"), [(MOST_PHOTO_BYTES // 2 + 4, {}), (400, {"photos": False})]
)
def test_a_picture_without_its_photographs_says_so(launch, tmp_path, length, options):
    app = launch(exported(photographed(length), tmp_path, **options))
    assert [piece.photo for piece in app.layout.pieces] == ["", ""]
    assert NOTICE in app.words()
    app.load(photographed())
    assert NOTICE not in app.words()


def test_a_picture_holds_no_photograph_of_what_is_not_on_the_table(tmp_path):
    hut, inn, tracing = photo(1), photo(2), photo(3)
    shelf = (
        replace(owned_block("Hut", 4, quantity=9, areas=AREAS), photo=hut),
        replace(owned_block("Inn", 9, quantity=0, areas=AREAS), photo=inn),
    )
    game = set_up("capture", seed=1, collection=shelf, table=Table(36, 36, photo=tracing))
    reopened = open_picture(path := exported(game, tmp_path))
    carried = encode(reopened).decode()
    assert (hut in carried, inn in carried, tracing in carried) == (True, False, False)
    assert reopened.layout.pieces == game.layout.pieces
    assert not list(audit(reopened.document))
    assert lacks_photos(path)
