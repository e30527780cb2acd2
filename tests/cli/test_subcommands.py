import json
import re
from pathlib import Path

import pytest
from shapely import Polygon

from skirmish_gui.export import FORMS
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.document import Document
from skirmish_gui.storage import Saved, load, save
from skirmish_gui.storage.user_data import UserData
from tests.builders import block, layout_of, markers_at, standard_zones
from tests.rules.independent_checks import check_finished_game

EXPORT_SUFFIXES = sorted({suffix for form in FORMS.values() for suffix in form.suffixes})
SHELF = "name,kind,length,width,quantity\nHut,house,10cm,3,5\nHall,house,9,5,3\nOni,demons,2,2,1\n"


@pytest.fixture(autouse=True)
def files(tmp_path):
    layouts = {
        "free": layout_of(block(1, (9, 12), name="Чайная", angle=90)),
        "zoned": layout_of(regions=standard_zones("edges", 2, "west")),
        "faulty": layout_of(block(1, (1, 9)), block(2, (2, 9)), block(3, (18, 18), length=13)),
    }
    for name, layout in layouts.items():
        save(tmp_path / name, Saved(Document(layout)))
    (tmp_path / "damaged").write_text('{"version": 1, "table": ', encoding="utf-8")
    (tmp_path / "shelf.csv").write_text(SHELF, encoding="utf-8")
    (tmp_path / "bare.csv").write_text(
        SHELF.replace(",5\n", ",1\n").replace(",3\n", ",1\n"), encoding="utf-8"
    )


@pytest.fixture
def told(skirmish):
    def told(line):
        ran = skirmish(f"{line} --json")
        assert ran.status == 0, ran.err
        return [json.loads(row) for row in ran.out.splitlines()]

    return told


@pytest.fixture
def generated(skirmish, told):
    def generated(options):
        assert skirmish(f"generate --force -o game {options}").status == 0
        assert skirmish("check game") == (0, "game: No rule is broken.\n", "")
        return told("describe game")[0]

    return generated


def test_a_generated_game_is_described_in_full(generated):
    game = generated("--seed 1")
    assert game["table"] == {"width": 36, "depth": 36}
    assert (game["scenario"], game["points"], game["objective"]) == ("skirmish", 200, None)
    dice = {roll["purpose"]: roll["dice"] for roll in game["dice"]}
    assert (dice["area"], game["areas"]) == ([4], ["wild"])
    assert (dice["weather"], game["weather"], game["time"]) == ([5, 4], "rain", "day")
    assert game["sight_by_turn"] == [24] * game["turns"] == [24] * (dice["length"][0] + 6)
    assert game["house_rules"]["large_pieces"] == [1, 2, 2, 2, 3]
    assert {"id", "name", "kind", "size", "sight", "going", "outline"} <= game["pieces"][0].keys()
    assert [zone["player"] for zone in game["deployment"]["zones"]] == [0, 1]
    check_finished_game(game, total=(dice["pieces"][0] + 1) // 2 + 3)


@pytest.mark.parametrize(
    ("size", "width", "depth"), [("48x30", 48, 30), ("90x90cm", 35.433, 35.433), ("3x2ft", 36, 24)]
)
def test_scenario_points_and_table(generated, size, width, depth):
    game = generated(f"--scenario capture --points 201 --table {size} --seed 2")
    assert game["table"] == pytest.approx({"width": width, "depth": depth}, abs=0.001)
    assert game["objective"] == pytest.approx([width / 2, depth / 2], abs=0.001)
    assert (game["points"], game["deployment"]["type"]) == (201, "corners")
    assert len(game["pieces"]) >= 6


def test_count_fills_a_folder_with_seeds_that_count_up(skirmish, told, generated):
    assert skirmish("generate --count 3 --seed 99 -o club/night").status == 0
    games = told("describe " + " ".join(sorted(map(str, Path("club/night").iterdir()))))
    assert games == [generated(f"--seed {seed}") for seed in (99, 100, 101)]


def test_without_a_seed_games_differ(generated):
    assert len({str(generated("")) for _ in range(3)}) > 1


def test_a_collection_gives_its_own_pieces_and_says_what_stands_in(skirmish, told):
    ran = skirmish("generate -o game --seed 1 --collection shelf.csv")
    assert ran.status == 0
    assert "Hall stands in" in ran.err and "demons" in ran.err
    areas = {p["name"]: Polygon(p["outline"]).area for p in told("describe game")[0]["pieces"]}
    assert areas == pytest.approx({"Hut": 30 / 2.54, "Hall": 45})


def test_a_fair_game_is_legal_and_has_the_same_dice(generated):
    fair, plain = generated("--seed 3 --fair"), generated("--seed 3")
    check_finished_game(fair, len(plain["pieces"]))
    assert fair["dice"] == plain["dice"]
    assert fair["pieces"] != plain["pieces"]


def test_a_table_with_no_scenario_has_null_or_nothing_for_what_does_not_apply(told):
    (free,) = told("describe free")
    nulls = "scenario points turns weather time deployment objective"
    assert {free[key] for key in nulls.split()} == {None}
    assert free["areas"] == free["sight_by_turn"] == free["dice"] == free["moves"] == []
    assert free["pieces"][0]["name"] == "Чайная"
    assert Polygon(free["pieces"][0]["outline"]).bounds == pytest.approx((7.5, 10, 10.5, 14))


def test_describe_for_people(skirmish):
    assert "Чайная: small, 10.2 × 7.6 cm" in skirmish("describe free --units cm").out


def test_check_lists_every_broken_rule(skirmish):
    ran = skirmish("check faulty")
    assert ran.status == 1
    assert ran.out.splitlines() == [
        "faulty: House (#1) overhangs the table's edge.",
        "faulty: House (#3) is oversize: 13″ long, and the limit is 12″.",
        "faulty: House (#2) overlaps House (#1).",
    ]


def test_a_bad_file_outranks_a_broken_rule_and_stops_no_other_file(skirmish):
    assert skirmish("check faulty free").status == 1
    ran = skirmish("check damaged faulty free")
    assert (ran.status, len(ran.out.splitlines()), len(ran.err.splitlines())) == (2, 4, 1)


def test_analyse_gives_the_pairs_of_the_zone_type_or_all_four(skirmish, told):
    free, zoned = told("analyse free zoned")
    assert [pair["type"] for pair in free["pairs"]] == ["edges"] * 2 + ["corners"] * 2
    sides = [side for pair in zoned["pairs"] for side in pair["sides"]]
    assert [side["name"] for side in sides] == ["north", "south", "west", "east"]
    assert [(side["hidden"], side["route"]) for side in sides] == [(0, pytest.approx(16))] * 4
    assert Polygon(sides[0]["polygon"]).bounds == (0, 0, 36, 2)
    assert "Both reach the centre in about 16″." in skirmish("analyse zoned").out


def test_collection_shows_a_list_as_it_was_understood(skirmish, told):
    assert told("collection shelf.csv") == [
        [
            {"name": "Hut", "kind": "house", "length": 3.937008, "width": 3, "quantity": 5},
            {"name": "Hall", "kind": "house", "length": 9, "width": 5, "quantity": 3},
            {"name": "Oni", "kind": "other", "length": 2, "width": 2, "quantity": 1},
        ]
    ]
    assert "3 × Hall: House, 9 × 5″, large" in skirmish("collection shelf.csv").out


@pytest.mark.parametrize(
    ("line", "signature"),
    [
        ("free zoned -o out.pdf --templates --terrain-only --title Club", b"%PDF"),
        ("free -o out.svg --units cm --line-art", b"<?xml"),
        ("free -o out.png --map-only --pixels 300", b"\x89PNG"),
    ],
)
def test_export_writes_each_format(skirmish, line, signature):
    assert skirmish(f"export {line}").status == 0
    assert next(Path().glob("out.*")).read_bytes().startswith(signature)


@pytest.mark.parametrize(("paper", "longer_side"), [("a5", 595), ("A3", 1191), ("letter", 792)])
def test_export_uses_the_paper_asked_for(skirmish, paper, longer_side):
    import pdfplumber

    skirmish(f"export free -o out.pdf --paper {paper}")
    with pdfplumber.open("out.pdf") as pdf:
        assert max(pdf.pages[0].bbox) == pytest.approx(longer_side, abs=1)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("genrate", "generate"),
        ("genrate -o out", "generate"),
        ("--colour", "COMMAND"),
        ("--lang de", "de"),
        ("check", "FILE"),
        ("check free --lang de", "de"),
        ("generate", "-o"),
        ("generate -o out --scenario siege", "siege"),
        ("generate -o out --points 0", "whole number"),
        ("generate -o out --seed 1.5", "1.5"),
        ("generate -o out --count 0", "whole number"),
        ("generate -o out --table 36", "36"),
        ("generate -o out --table 36xinf", "inf"),
        ("generate -o out --table 17x36", "18"),
        ("generate -o nowhere/out", "no such file or folder"),
        ("generate -o .", "folder"),
        ("generate -o free --count 2", "is a file"),
        ("generate -o out --collection damaged", "damaged"),
        ("generate -o out --count 2 --seed 1 --collection bare.csv", "4 missing"),
        ("generate -o free", "--force"),
        ("generate -o ./shelf.csv --collection shelf.csv --force", "being read"),
        ("generate -o sheet.PDF --force", "export"),
        *((f"generate -o out{suffix}", "export") for suffix in EXPORT_SUFFIXES),
        ("starter -o out.pdf --list out.xlsx", "CSV"),
        ("generate -o out --table 90x90 --units cm", "90x90cm or 90x90in"),
        ("describe absent", "absent: There is no such file"),
        ("describe damaged --json", "breaks off"),
        ("analyse shelf.csv", "not a Skirmish layout"),
        ("collection free", "free"),
        ("export free damaged -o out.pdf", "damaged"),
        ("export free -o out.doc", "pdf"),
        ("export free -o out.pdf --paper a0", "a0"),
        ("export free -o out.pdf --report", "battle"),
    ],
)
def test_bad_input_ends_with_status_2_names_the_cause_and_writes_nothing(skirmish, line, named):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    ran = skirmish(line)
    assert (ran.status, ran.out) == (2, "")
    assert named in ran.err.split("error:")[-1]
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("more", ["", "--night 2"])
def test_a_file_that_is_replaced_by_force_is_kept_as_an_earlier_save(skirmish, home, more):
    before = Path("free").read_bytes()
    assert skirmish(f"generate -o free --force {more}").status == 0
    (kept,) = UserData(home).earlier_copies.replaced()
    assert kept.path.read_bytes() == before != Path("free").read_bytes()


def test_new_files_and_batches_push_out_no_earlier_saves(skirmish, home):
    for options in ("-o new", *["-o games --count 2 --seed 1 --force"] * 2):
        assert skirmish(f"generate {options}").status == 0
    assert not (home / "earlier").exists()


@pytest.mark.parametrize("line", ["--lang ru describe free", "describe --lang=ru free"])
def test_the_language_goes_before_or_after_the_subcommand_and_leaves_json_alone(
    skirmish, told, line
):
    assert "10,2 × 7,6" in skirmish(f"{line} --units cm").out
    assert told(line) == told("describe free --lang en")


@pytest.mark.parametrize(
    "command", ["", "generate", "describe", "check", "export", "analyse", "collection"]
)
def test_help(skirmish, command):
    ran = skirmish(f"{command} --help")
    assert ran.status == 0
    assert ran.out.startswith(f"usage: skirmish {command}")


@pytest.mark.parametrize(
    ("line", "asked"),
    [
        ("", (None, None)),
        ("free", ("free", None)),
        ("absent.skirmish --lang ru", ("absent.skirmish", "ru")),
    ],
)
def test_with_no_subcommand_the_window_opens(skirmish, monkeypatch, line, asked):
    opened = []
    monkeypatch.setattr(
        "skirmish_gui.ui.shell.application.run", lambda *given: opened.append(given)
    )
    skirmish(line)
    assert opened == [asked]


def test_count_refuses_before_it_writes_any_file(skirmish):
    Path("night").mkdir()
    (taken := Path("night/skirmish-000003.skirmish")).write_text("a battle", encoding="utf-8")
    assert skirmish("generate -o night --count 4 --seed 1").status == 2
    assert (list(Path("night").iterdir()), taken.read_text(encoding="utf-8")) == (
        [taken],
        "a battle",
    )
    assert skirmish("generate -o night --count 4 --seed 1 --force").status == 0
    assert load(taken).document.game.seed == 3


def test_a_picture_is_not_exported_over_itself_under_any_name(skirmish):
    skirmish("export free -o g.png --pixels 200")
    carried = Path("g.png").read_bytes()
    Path("link.png").hardlink_to("g.png")
    for output in ("g.png", "link.png"):
        assert skirmish(f"export g.png -o {output} --terrain-only").status == 2
    assert Path("g.png").read_bytes() == carried


def test_generate_follows_the_saved_house_rules_and_says_so(skirmish, told, home):
    UserData(home).house_rules.save(HouseRules(piece_gap=2))
    assert "house rules apply" in skirmish("generate -o ours").err
    assert skirmish("generate -o book --standard-rules").err == ""
    assert [game["house_rules"]["piece_gap"] for game in told("describe ours book")] == [2, 0]
    (home / "house-rules.json").write_text("{", encoding="utf-8")
    ran = skirmish("generate -o other")
    assert (ran.status, "--standard-rules" in ran.err, "breaks off" in ran.err) == (2, True, True)


def test_check_reports_a_marker_off_the_table(skirmish):
    save(Path("marked"), Saved(Document(layout_of(markers=markers_at((36, 0), (-8, 5))))))
    assert skirmish("check marked")[:2] == (1, "marked: Marker 2 lies off the table.\n")


def test_a_guessed_encoding_is_named_and_can_be_overruled(skirmish, told):
    Path("tea.csv").write_bytes("name,kind,length,width\nMaison à thé,house,4,3\n".encode("cp1252"))
    assert "--encoding" in skirmish("collection tea.csv").err
    assert told("collection tea.csv --encoding cp1252")[0][0]["name"] == "Maison à thé"
    assert skirmish("collection tea.csv --encoding nonsense").status == 2


def test_the_unit_shown_does_not_change_how_a_list_is_read(skirmish, told):
    assert told("collection shelf.csv --units cm") == told("collection shelf.csv")
    assert "read as inches" in skirmish("collection shelf.csv --units cm").err


def test_a_pack_that_needs_more_than_the_shelf_has_says_so(skirmish):
    skirmish("generate -o night --count 3 --seed 1 --collection shelf.csv")
    ran = skirmish(f"export {' '.join(map(str, Path('night').iterdir()))} -o pack.pdf")
    assert ran.status == 0
    assert re.search(r"Hall.*\b3\b", ran.err)
