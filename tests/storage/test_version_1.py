"""Files that the first release wrote, beside what that release said of them."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from skirmish_gui.model.play.dice_tables import TABLES
from skirmish_gui.opening import open_picture
from skirmish_gui.rules import dice
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.battle.scoring import total
from skirmish_gui.rules.setup import new_game
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.storage import Saved, load
from skirmish_gui.storage.description import description
from skirmish_gui.storage.layout_file import decode, encode
from skirmish_gui.storage.user_data import UserData
from skirmish_gui.text.words.faults import explain
from tests.builders import game_options
from tests.driver import Driver

SAMPLES = Path(__file__).parent / "samples" / "version-1"
AS_RELEASED = json.loads((SAMPLES / "as-released.json").read_bytes())


def assert_has(present, released):
    """Keys may have been added."""
    if isinstance(released, dict):
        for key, value in released.items():
            assert_has(present[key], value)
    elif isinstance(released, list):
        for pair in zip(present, released, strict=True):
            assert_has(*pair)
    else:
        assert present == pytest.approx(released, abs=1e-9)


@pytest.mark.parametrize("name", AS_RELEASED)
def test_it_is_described_checked_and_scored_as_released_even_when_saved_again(name):
    opened, released = load(SAMPLES / f"{name}.skirmish"), AS_RELEASED[name]
    for document in (opened.document, decode(encode(opened)).document):
        assert_has(json.loads(json.dumps(description(document))), released["describe"])
        broken = [explain(fault, numbered=True) for fault in audit(document)]
        assert (broken or ["No rule is broken."]) == released["check"]
        if document.battle:
            totals = [total(document.game, document.battle, side) for side in (0, 1)]
            assert totals == released["totals"]


@pytest.mark.parametrize("name", ["placing", "picking-sides", "ready-made-table"])
def test_an_unfinished_game_can_be_finished(name):
    document = finish(load(SAMPLES / f"{name}.skirmish").document)
    broken = [explain(fault, numbered=True) for fault in audit(document)]
    assert list(document.layout.zones) == [0, 1]
    assert (broken or ["No rule is broken."]) == AS_RELEASED[name]["check"]


def test_a_picture_carries_its_game():
    pictured = open_picture(SAMPLES / "capture-held.png").document
    assert pictured == load(SAMPLES / "capture-held.skirmish").document


def test_a_recovery_copy_is_offered(home):
    (home / "recovery").mkdir()
    shutil.copy(SAMPLES / "placing.skirmish", home / "recovery" / f"{'0' * 32}.skirmish")
    app = Driver()
    app.click("Restore it")
    assert app.document == load(SAMPLES / "placing.skirmish").document
    app.close()


def test_the_collection_bands_and_house_rules(home):
    shutil.copytree(SAMPLES / "home", home, dirs_exist_ok=True)
    stored = UserData(home)
    (band,), rules = stored.bands.load(), stored.house_rules.load()
    assert (band.name, band.figures[0].name, band.figures[1].banner) == ("Ронины", "Kenji", True)
    assert (rules.piece_gap, rules.large_of(7), rules.traits_of("ford").going) == (0.5, 3, "open")
    assert len(stored.collection.load()) == 3


def test_a_change_to_the_programs_tables_leaves_a_saved_game_alone(monkeypatch):
    document = new_game.new_game(game_options(seed=2))
    data, areas = encode(Saved(document)), dice.areas(document.game)
    others = tuple("wild" if "wild" not in areas else "urban" for _ in range(6))
    monkeypatch.setattr(new_game, "TABLES", replace(TABLES, area=others))
    assert dice.areas(new_game.new_game(game_options(seed=2)).game) != areas
    assert dice.areas(decode(data).document.game) == areas
