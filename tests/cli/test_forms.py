"""The forms of export, club nights, and what Windows leaves to the program."""

import io
import sys
from pathlib import Path

import pdfplumber
import pytest

from skirmish_gui.cli import main
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.storage import Saved, save
from tests.benchmarks.scenes import stacked_woods
from tests.builders import set_up


@pytest.fixture
def files(skirmish):
    games = [set_up("capture", seed=seed) for seed in (1, 2)]
    for number, game in enumerate(games):
        save(Path(f"table[{number}].skirmish"), Saved(game))
    save(Path("night"), Evening.of(games, "Thursday"))
    save(Path("game"), Saved(games[0]))


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("game --quick -o a.pdf", b"%PDF"),
        ("game --handout --line-art -o a.svg", b"<?xml"),
        ("game --phone --no-zones -o a.png", b"\x89PNG"),
        ("game --phone -o a.pdf", b"%PDF"),
        ("night --phone -o a.pdf", b"%PDF"),
        ("game --map-only -o a.jpg", b"\xff\xd8"),
        ("game --mat 12.5 --no-grid --no-markers -o a.png", b"\x89PNG"),
        ("game --full-size --line-art -o a.pdf", b"%PDF"),
        ("game --mat 20 -o a.uvtt", b'{"format": 0.3'),
        ("game --kit --paper letter --line-art -o a.pdf", b"%PDF"),
        ("night --bands --no-ground --leave-out 1.1,2.2 -o a.pdf", b"%PDF"),
        ("night --quick -o a.pdf", b"%PDF"),
        ("night --results -o a.png", b"\x89PNG"),
    ],
)
def test_each_form_is_written(skirmish, files, line, start):
    assert skirmish(f"export {line}")[::2] == (0, "")
    assert Path(line.split()[-1]).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("export game --quick --handout -o a.pdf", "--quick and --handout do not go together"),
        ("export game --mat 50 --view diorama -o a.png", "do not go together"),
        ("export game --kit -o a.png", "It can be: .pdf."),
        ("export game --kit --leave-out 2,99 -o a.pdf", "no piece 99 to leave out"),
        ("export game --quick --bands -o a.pdf", "--quick and --kit do not go together"),
        ("export game --full-size -o a.png", "It can be: .pdf."),
        ("export game --mat 0 -o a.png", "from 1 to 1200"),
        ("export night -o a.png", "A picture holds one layout"),
        ("generate --around night -o a.skirmish", "This is a club night"),
        ("check nothing*.skirmish", "no such file"),
    ],
)
def test_what_makes_no_sense_is_refused(skirmish, files, line, said):
    ran = skirmish(line)
    assert (ran.status, said in ran.err, list(Path().glob("a.*"))) == (2, True, [])


@pytest.mark.parametrize("named", ["night", "table[*.skirmish"])
def test_a_club_night_and_a_pattern_stand_for_all_their_tables(skirmish, files, named):
    assert skirmish(f"check {named}").out.count("No rule is broken") == 2


@pytest.mark.parametrize("form", ["--quick", "--sheet", "--phone"])
def test_a_turn_brings_the_nearest_seat_to_the_bottom_of_the_map(skirmish, files, form):
    assert skirmish(f"export game {form} --turn 100 -o a.pdf").status == 0
    with pdfplumber.open("a.pdf") as pdf:
        assert "◀ south east north ▶" in pdf.pages[0].extract_text()


def test_a_heap_of_woods_is_refused(skirmish):
    save(Path("heap"), Saved(Document(stacked_woods(1))))
    ran = skirmish("analyse heap")
    assert (ran.status, "on top of each other" in ran.err) == (2, True)


def test_piped_output_on_windows_is_utf_8(skirmish, files, monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    skirmish("describe game")  # loads what would look for Windows itself
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", pipe)
        patch.delenv("PYTHONIOENCODING", raising=False)
        assert main(["describe", "game"]) == 0
    assert "36 × 36″" in pipe.buffer.getvalue().decode()
