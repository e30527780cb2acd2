import pytest
from msgspec.structs import replace

from skirmish_gui.model.basics.text import Translated
from skirmish_gui.model.terrain.species import species_in
from tests.builders import block, owned_block


@pytest.mark.parametrize(
    ("name", "species"),
    [
        ("Cherry tree", "cherry"),
        ("PINE stand 2", "pine"),
        ("Maples and pines", "maple"),
        ("Old oak", "broadleaf"),
        ("Cedar-grove", "cedar"),
        ("Сакура", "cherry"),
        ("Сосны", "pine"),
        ("Кленовая роща", "maple"),
        ("Клён", "maple"),
        (Translated("Big one", "Большая ёлка"), "cedar"),
        ("Porcupine wood", None),
        ("First tree", None),
        ("Борода", None),
        ("", None),
    ],
)
def test_a_name_tells_a_species_by_a_whole_word(name, species):
    assert species_in(name) == species


def test_a_chosen_species_outranks_the_name_and_only_trees_have_one():
    cherry = owned_block("Cherry tree", 2, 2, "tree")
    assert cherry.as_piece(1).shown_species == "cherry"
    assert replace(cherry, species="pine").as_piece(1).shown_species == "pine"
    assert replace(block(1, kind="house"), name="Pine lodge").shown_species is None
