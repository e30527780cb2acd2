"""A club night's typed result, where a side can win outright with fewer points."""

import pdfplumber
from msgspec.structs import replace

from skirmish_gui.export import ExportOptions, export
from skirmish_gui.model.evening import Evening
from skirmish_gui.rules.evening.rounds import standings, with_next_round
from skirmish_gui.rules.setup.club_night import new_table, scores_of, with_document
from skirmish_gui.storage.layout_file import decode_work, encode
from skirmish_gui.ui.evening.players_form import PlayersForm
from tests.builders import set_up, with_steps
from tests.driver import pick, settle
from tests.export.samples import assert_says, text_of

SCENARIO = with_steps(
    'put="marker", id="scroll"',
    'put="homes"',
    'put="zone", within={home=2}',
    head='scoring = [{ for = "carry", what = "scroll", then = "wins" }]',
)


def table_of(scenario, **result):
    return replace(new_table(set_up(scenario, seed=1)).with_players(["Ann", "Bob"]), **result)


def test_the_side_with_fewer_points_wins_outright_everywhere(app):
    app.session.start(
        Evening(tables=(table_of(SCENARIO, typed_scores=(2, 9)), table_of("capture")))
    )
    settle()
    choice = app.window.findChild(PlayersForm).outright_winner
    assert choice.isVisible()
    pick(choice, choice.itemText(1))
    evening = decode_work(encode(app.session.saved))
    assert [(each.name, each.won, each.scored) for each in standings(evening)] == [
        ("Ann", 1, 2),
        ("Bob", 0, 9),
    ]
    assert "wins outright" in app.words()
    assert not with_next_round(evening).tables[0].is_played
    app.key("Ctrl+Z")
    assert standings(app.session.saved)[0].name == "Bob"


def test_other_scenarios_have_no_such_choice(app):
    app.session.start(Evening(tables=(table_of("capture"),)))
    settle()
    assert not app.window.findChild(PlayersForm).outright_winner.isVisible()


def test_an_outright_win_needs_no_scores_and_goes_with_its_scenario():
    table = table_of(SCENARIO, outright_winner=0)
    assert scores_of(table) == (0, 0)
    assert with_document(table, table.document, table.secrets) == table
    other = replace(table.game, scenario=replace(SCENARIO, scoring=()))
    changed = with_document(table, replace(table.document, game=other), table.secrets)
    assert not changed.is_played


def test_the_results_name_the_outright_winner_and_only_the_scenario(tmp_path):
    evening = Evening(tables=(table_of(SCENARIO, typed_scores=(2, 9), outright_winner=0),))
    export(evening, tmp_path / "results.pdf", ExportOptions(form="results"))
    with pdfplumber.open(tmp_path / "results.pdf") as pdf:
        assert_says(pdf, "Ann wins outright")
        assert "×" not in text_of(pdf)
