import ast
from pathlib import Path
from random import Random

import skirmish_gui
from skirmish_gui.model.terrain.kinds import KINDS, LAND, OUTLINES, PLAIN_KIND
from skirmish_gui.rules.terrain.random_pieces import generate_piece

SOURCE = Path(skirmish_gui.__file__).parent
RECIPES_ART_AND_NAMES = (
    "places/filling",
    "places/yard_furnishing",
    "places/recipe",
    "drawing/art/",
    "drawing/diorama/",
    "text/words/names.py",
    "text/words/kind_phrases.py",
)
EXCEPTIONS = {
    ("model/board/place.py", "shrine"),  # A place has the same name.
    ("text/board/places.py", "shrine"),
}


def test_only_recipes_art_and_names_name_a_kind():
    kinds = KINDS.keys() - {PLAIN_KIND}  # That is an everyday word as well.
    named = {
        (name, node.value)
        for path in SOURCE.rglob("*.py")
        if not (name := path.relative_to(SOURCE).as_posix()).startswith(RECIPES_ART_AND_NAMES)
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and node.value in kinds
    }
    assert named - EXCEPTIONS == set()


def test_the_table_refers_only_to_its_own_kinds():
    referred = [name for kind in KINDS.values() for name in kind.stand_ins + kind.borders]
    assert {*referred, *LAND, *OUTLINES} <= KINDS.keys()


def test_a_kind_needs_no_outline_of_its_own(monkeypatch):
    monkeypatch.delitem(OUTLINES, "well")
    well, plain = (generate_piece(kind, "small", Random(1), 1) for kind in ("well", PLAIN_KIND))
    assert (well.kind, well.outline) == ("well", plain.outline)
