"""Paper terrain from a terminal."""

import json
import re
from pathlib import Path

import pdfplumber

from skirmish_gui.model.terrain.paper_entries import starter_entries
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.storage.user_data import UserData

TOP_UP = "generate -o t.skirmish --place town --seed 2 --collection shelf.csv --top-up"
SHELF = "name,kind,length,width,quantity\nHut,house,4,3,2\n"


def test_a_topped_up_table_says_what_is_paper_and_how_much(skirmish):
    Path("shelf.csv").write_text(SHELF)
    sheets = re.search(r"Your terrain, and (\d+) sheets of paper", skirmish(TOP_UP).out)[1]
    skirmish("export t.skirmish --kit -o kit.pdf")
    with pdfplumber.open("kit.pdf") as kit:
        assert len(kit.pages) == int(sheets) + 1
    pieces = json.loads(skirmish("describe t.skirmish --json").out)["pieces"]
    paper = [each for each in pieces if each.get("paper")]
    assert len(paper) == len(pieces) - 2 == skirmish("describe t.skirmish").out.count("(to print)")
    skirmish("export t.skirmish --quick -o sheet.pdf")
    with pdfplumber.open("sheet.pdf") as sheet:
        words = sheet.pages[0].extract_text()
    assert "TO PRINT" in words and "NOT OWNED" not in words


def test_sheets_are_counted_with_no_display(process, tmp_path):
    (tmp_path / "shelf.csv").write_text(SHELF)
    assert "sheets of paper" in process(TOP_UP + " --night 2").out


def test_the_starter_kit_is_printed_listed_and_added_once(skirmish, home):
    assert "Hut (kit)" in skirmish("starter").out
    ran = skirmish("starter -o kit.pdf --paper a4 --list kit.csv --add")
    assert "16 sheets" in ran.out and "42 pieces added" in ran.out
    assert Path("kit.pdf").read_bytes().startswith(b"%PDF")
    assert read_terrain_list(Path("kit.csv")).pieces == starter_entries()
    assert "already" in skirmish("starter --add").out
    assert UserData(home).collection.load() == starter_entries()


def test_the_starter_kit_replaces_no_list_and_is_only_a_pdf(skirmish):
    Path("mine.csv").write_text(SHELF)
    assert skirmish("starter --list mine.csv").status == 2
    assert skirmish("starter -o mine.csv").status == 2
    assert Path("mine.csv").read_text() == SHELF
