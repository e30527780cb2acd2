"""Each printed figure is the right one, and stands beside the right name."""

import pytest
from msgspec.structs import replace

from skirmish_gui.export.map.measurements import measure_pieces
from skirmish_gui.export.pages.scenario_notes import conditions_rolled
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Extra
from skirmish_gui.model.play.game import ChooseHome
from skirmish_gui.rules.setup import autoplay, new_game
from skirmish_gui.text.play.setup import prompt
from tests.builders import block, game_options, layout_of, markers_at
from tests.export.samples import (
    as_pdf,
    assert_says,
    drawn,
    fought,
    fullest_game,
    game,
    lines_of,
    text_of,
    with_extras,
)


def sheet_lines(layout, **options):
    with as_pdf(Document(layout), line_art=True, **options) as pdf:
        return [line for page in pdf.pages for line in lines_of(page)]


def report_columns(document):
    with as_pdf(document, form="report", line_art=True) as pdf:
        (page,) = pdf.pages
        middle = page.width / 2
        return [lines_of(page.crop((x, 0, x + middle, page.height))) for x in (0, middle)]


def test_each_column_of_the_report_is_one_players():
    left, right = map(set, report_columns(fought()))
    assert left >= {"▲ Aiko", "The Red Cranes · 4 figures", "A captured banner 5"}
    assert left >= {"Points scored 17", "Killed: 2 (Goro, Figure 3)"}
    assert right >= {"■ Борис", "8 figures", "Won a duel 2"}
    assert right >= {"Points scored 4½", "Killed: 3", "Fled: 1"}


def test_many_free_entries_are_summed_in_the_last_line():
    extras = tuple(Extra(points, f"Feat {points}") for points in range(1, 9))
    _, right = report_columns(with_extras(*extras))
    assert {"Feat 5 5", "Other points 21", "Points scored 38½"} <= set(right)


@pytest.mark.parametrize(
    ("roll", "winner", "loser"), [((6, 1), "Aiko", "Boris"), ((2, 2, 1, 6), "Boris", "Aiko")]
)
def test_the_winner_of_the_roll_for_sides_has_their_side_and_deploys_first(roll, winner, loser):
    new = new_game.new_game(game_options(seed=1, players=("Aiko", "Boris")))
    done = autoplay.finish(
        replace(new, game=replace(new.game, dice=new.game.dice | {"sides": roll}))
    )
    (side,) = (move.side for move in done.game.moves if isinstance(move, ChooseHome))
    assert prompt(done, "in").body.startswith(f"{winner} deploys first.")
    with as_pdf(done, line_art=True) as pdf:
        assert_says(pdf, f"{winner}: {side}.", f"{loser}:", f"{winner} deploys first.")


def test_each_condition_shows_its_own_dice():
    document = fullest_game()
    dice = {entry.label: entry.dice for entry in conditions_rolled(document, document.game, "in")}
    assert (dice["Weather"], dice["Time of day"]) == ((5, 3), (6, 3))


def test_the_blank_brief_numbers_the_tasks_and_gives_each_zones_depth():
    with as_pdf(game(), terrain_only=True, line_art=True) as pdf:
        assert_says(pdf, "1 Take alive", "3 Kill the enemy leader", "6 The same as")
        assert_says(pdf, "within 2″ of the home edge", "within 6″ of the home corner")


def test_a_wide_table_is_measured_from_its_nearer_long_edge():
    (measured,) = measure_pieces(Document(layout_of(block(1, (30, 30)), width=72, depth=48)), "in")
    assert measured.edges == ("west", "south")


def test_a_dealt_section_has_two_points_and_a_drawn_one_follows_its_line():
    wall = drawn(1, "wall", [(4, 4), (8, 4), (8, 7)], 0.5)
    layout, dealt = layout_of(replace(wall, step=0)), replace(game().game, dealt=(wall,), moves=())
    for record, points in ((dealt, 2), (None, 3)):
        (measured,) = measure_pieces(Document(layout, record), "in")
        assert len(measured.points) == points


def test_the_pick_list_in_centimetres():
    pieces = block(1, (10, 10), 4, 3), drawn(2, "road", [(0, 30), (10, 30)], 2)
    marks = {"markers": markers_at((18, 18), (10, 30)), "notes": (Note("Ford", (30, 10)),)}
    lines = sheet_lines(layout_of(*pieces, **marks), unit="cm")
    road, house = (line for line in lines if line.startswith(("1 Road", "2 House")))
    assert road.startswith("1 Road 25.4 cm long, 5.1 cm wide")
    assert road.endswith("A → 0 ↑ 15 B → 25.5 ↑ 15")
    assert house.startswith("2 House small, 10.2 × 7.6 cm")
    assert house.endswith(" 12.7 cm")
    assert "Marker 2 west, south → 25.5 ↑ 15" in lines
    assert "Ford (east, north: ← 15 ↓ 25.5)" in lines
    assert any(line.startswith("In centimetres") for line in lines)


def test_the_distance_from_a_to_b_stands_with_the_size_on_the_sheet_and_the_template():
    layout = layout_of(block(1, (10, 10), 4, 3, angle=20))
    with as_pdf(Document(layout), templates=True, line_art=True) as pdf:
        assert_says(pdf, "farthest apart", "4 × 3″ · A to B 5″")
        (row,) = (line for line in lines_of(pdf.pages[0]) if line.startswith("1 House"))
    assert row.endswith(" 5″")


def test_what_lies_off_the_table_is_said_to_and_is_not_on_the_map():
    layout = layout_of(markers=markers_at((-8, 4), (36, 0)), notes=(Note("Camp", (9, 40)),))
    text = "\n".join(sheet_lines(layout))
    assert "Objective off the table\nMarker 2 east, north ← 0 ↓ 0" in text
    assert "Camp (off the table)" in text
    assert (text.count("Objective"), text.count("Camp"), text.count("−")) == (1, 1, 0)


def test_the_longest_note_is_given_in_full():
    note = " ".join(f"ford{n}" for n in range(300))[:2000]
    document = replace(game(), layout=replace(game().layout, notes=(Note(note, (9, 9)),)))
    with as_pdf(document, line_art=True) as pdf:
        assert note.replace(" ", "") in text_of(pdf)


def test_a_pack_counts_its_pieces_and_gives_the_largest_of_each_size():
    pair = Document(layout_of(block(1, (9, 9), 5, 2), block(2, (20, 20), 4, 3), title="Ford"))
    with as_pdf(*[pair] * 13, line_art=True) as pdf:
        lines = lines_of(pdf.pages[0])
    assert {"13 tables · 26 pieces", "13 Ford No scenario · 36 × 36″ 2 pieces"} <= set(lines)
    assert any(line.startswith("26 × House small, up to 5 × 3″") for line in lines)
