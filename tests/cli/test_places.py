import json
from pathlib import Path

import pytest

from tests.cli.test_scenarios import described


@pytest.mark.parametrize(
    "more", ["", "--fair", "--scenario crossing", "--figures 15 --table 24x24"]
)
def test_a_place_is_named_passes_its_check_and_prints(skirmish, more):
    game = described(skirmish, f"--place Village --season autumn {more}")
    assert (game["place"], game["season"]) == ("village", "autumn")
    assert game["title"].endswith(" village")
    assert skirmish("export out.skirmish -o out.pdf").status == 0


def test_a_rolled_table_is_no_place_and_takes_no_density(skirmish):
    assert described(skirmish, "")["place"] is None
    ran = skirmish("generate -o x.skirmish --density dense")
    assert ran.status == 2 and "--place" in ran.err


def test_what_the_shelf_lacked_is_said(skirmish):
    Path("shelf.csv").write_text(
        "name,kind,length,width,quantity\nR,river,12,3,1\nH,house,4,3,2", encoding="utf-8"
    )
    ran = skirmish("generate -o x.skirmish --place crossing --collection shelf.csv")
    assert ran.status == 0 and "lacks: 2\xa0×\xa0river (12″)" in ran.err
    pieces = json.loads(skirmish("describe x.skirmish --json").out)["pieces"]
    assert {piece["owned"] for piece in pieces} == {"H"}


def test_a_section_is_shown_as_it_was_measured(skirmish):
    Path("shelf.csv").write_text(
        "name,kind,length,width,shape\nB,road,6,2,bend 30", encoding="utf-8"
    )
    (bend,) = json.loads(skirmish("collection shelf.csv --json").out)
    assert [bend[key] for key in ("length", "width", "section", "angle")] == [6, 2, "bend", 30]


@pytest.mark.parametrize("rows", ["", "Hut,house,4,3,0"])
def test_an_empty_shelf_is_refused_and_makes_no_bare_table(skirmish, rows):
    Path("shelf.csv").write_text(f"name,kind,length,width,quantity\n{rows}", encoding="utf-8")
    ran = skirmish("generate -o x.skirmish --place village --collection shelf.csv")
    assert ran.status == 2 and "shelf.csv: The list has no pieces to build a table" in ran.err
    assert not Path("x.skirmish").exists()
    assert skirmish("collection shelf.csv").status == 0
