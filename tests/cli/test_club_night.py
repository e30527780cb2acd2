"""What the terminal says of a club night."""

from pathlib import Path

from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules.setup.plans import as_plan
from skirmish_gui.storage import save
from tests.builders import block, layout_of, owned_block, set_up


def test_check_says_what_the_shelf_is_short_of(skirmish):
    table = EveningTable(Document(layout_of(block(1, (9, 9), owned="Inn"))))
    save(Path("night"), Evening(tables=(table, table), shelf=(owned_block("Inn", 4),)))
    status, said, _ = skirmish("check night")
    assert status == 0
    assert "night: Inn: the tables need 2, but the collection has only 1." in said


def test_describe_gives_typed_results_and_no_zone_that_is_not_yet_taken(skirmish):
    for keep_dice in (True, False):
        plan = as_plan(set_up("skirmish", seed=2), keep_dice=keep_dice)
        save(Path("night"), Evening(tables=(EveningTable(plan, typed_scores=(2, 9)),)))
        said = skirmish("describe night")[1]
        assert "Table 1. Blue wins, 9 to 2" in said
        assert ("  Red: " in said) == keep_dice
    assert "wins" not in skirmish("describe night --json")[1]
