import json
from pathlib import Path

import pytest

from skirmish_gui.model.board.region import Border, Marker, Region
from skirmish_gui.model.document import Document
from skirmish_gui.storage import Saved, save
from tests.builders import LANTERNS, block, layout_of

TEXT = 'name = "Lanterns at the Well"\n' + LANTERNS


def described(skirmish, options):
    assert skirmish(f"generate -o out.skirmish --force --seed 1 {options}").status == 0
    assert skirmish("check out.skirmish").status == 0
    return json.loads(skirmish("describe out.skirmish --json").out)


def test_a_game_from_a_file_no_longer_needs_the_file(skirmish):
    Path("well.toml").write_text(TEXT, encoding="utf-8")
    game = described(skirmish, "--scenario well.toml")
    assert (game["scenario"], game["sides"]) == ("well", ["Monks", "Raiders"])
    assert sorted({each["step"] for each in game["placed"]}) == [0, 1, 2, 3, 4, 5]
    Path("well.toml").unlink()
    assert "Lanterns at the Well" in skirmish("describe out.skirmish").out


def test_the_users_scenarios_are_listed_and_a_bad_one_hides_no_other(skirmish, home):
    (home / "scenarios").mkdir()
    (home / "scenarios" / "well.toml").write_text(TEXT, encoding="utf-8")
    (home / "scenarios" / "bad.toml").write_text(TEXT.replace("within", "withn"), encoding="utf-8")
    ran = skirmish("scenarios --json")
    listed = {each["id"]: each for each in json.loads(ran.out)}
    assert (len(listed), listed["well"]["sides"]) == (9, ["Monks", "Raiders"])
    assert "bad.toml: Step 1 (yard)" in ran.err
    assert "In turn, the sides put d3+1 lanterns" in skirmish("scenarios well").out
    assert described(skirmish, "--scenario well")["scenario"] == "well"


def test_a_scenario_that_does_not_fit_writes_nothing(skirmish):
    Path("well.toml").write_text(TEXT.replace("edges = 5", "edges = 12"), encoding="utf-8")
    ran = skirmish("generate -o out.skirmish --scenario well.toml --table 20x20")
    assert (ran.status, "Step 3 (lanterns)" in ran.err) == (2, True)
    assert not Path("out.skirmish").exists()


def test_the_scenario_file_is_never_the_output(skirmish):
    Path("well.toml").write_text(TEXT, encoding="utf-8")
    assert skirmish("generate -o well.toml --force --scenario well.toml").status == 2
    assert Path("well.toml").read_text(encoding="utf-8") == TEXT


def test_sides_and_scale(skirmish):
    game = described(skirmish, "--scenario shrine --sides 3 --figures 15 --table 50x50cm")
    assert (len(game["homes"]), game["scale"]) == (3, {"figure_mm": 15, "inch": 0.5})
    assert "It takes: 2." in skirmish("generate -o other.skirmish --sides 3").err


@pytest.mark.parametrize("name", ["crossing", "duel"])
def test_a_fair_table_keeps_the_scenarios_distances(skirmish, name):
    assert described(skirmish, f"--scenario {name} --fair")["scenario"] == name


def test_rolling_around_a_layout_and_analysing_its_own_zones(skirmish):
    zones = Region(player=0, shape=Border("west", 4)), Region(player=1, shape=Border("north", 1))
    road = block(1, (18, 30), 36, 3, "road", locked=True)
    layout = layout_of(road, regions=zones, markers=(Marker((10, 30)),))
    save(Path("plan.skirmish"), Saved(Document(layout)))
    game = described(skirmish, "--around plan.skirmish")
    assert (game["pieces"][0]["kind"], len(game["pieces"]) > 4) == ("road", True)
    (pair,) = json.loads(skirmish("analyse plan.skirmish --json").out)["pairs"]
    assert [(side["name"], side["route"]) for side in pair["sides"]] == [("west", 6), ("north", 29)]


def test_terrain_that_finds_no_room_is_reported(skirmish):
    Path("s.toml").write_text(
        'name="S"\nsteps=[{put="terrain", count=6, within={centre=3}}]', encoding="utf-8"
    )
    ran = skirmish("generate --scenario s.toml --seed 1 -o out.skirmish")
    pieces = json.loads(skirmish("describe out.skirmish --json").out)["pieces"]
    assert ran.err.count("set it aside") == 6 - len(pieces) > 0
