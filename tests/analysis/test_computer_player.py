import pytest

from skirmish_gui.analysis.balance import computer_player, planned_turns
from skirmish_gui.analysis.balance.computer_player import computer_turn, fair_game
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.game import Exchange, SetAside
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import finish, next_move
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.stage import Phase, stage_of
from tests.benchmarks import scenes
from tests.builders import balance_of, block, game_on, game_options, layout_of


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(computer_player, "_GAME_STEPS", 60)


def assert_complete_and_legal(document):
    assert stage_of(document.game).phase is Phase.READY
    assert list(audit(document)) == []


@pytest.mark.parametrize(
    "options",
    [
        game_options(seed=1),
        game_options(seed=2, scenario="capture", points=300),
        game_options(seed=3, house_rules=HouseRules(piece_gap=2, edge_gap=1)),
        game_options(seed=4, collection=scenes.SHELF),
    ],
    ids=["skirmish", "capture", "gaps", "collection"],
)
def test_a_fair_game_is_legal_and_fair(options):
    result = fair_game(new_game(options))
    layout = result.document.layout
    assert_complete_and_legal(result.document)
    assert result.balance == balance_of(layout)
    assert result.balance.fair


def test_a_seed_gives_one_table():
    assert fair_game(new_game(game_options(seed=5))) == fair_game(new_game(game_options(seed=5)))


@pytest.mark.usefixtures("short_search")
def test_it_takes_over_at_any_point_and_keeps_ended_turns():
    document = new_game(game_options(seed=6))
    while move := next_move(document):
        document = play(document, move)
        ended = document.game.moves[: stage_of(document.game).turn_start]
        finished = fair_game(document).document
        assert_complete_and_legal(finished)
        assert finished.game.moves[: len(ended)] == ended


@pytest.mark.usefixtures("short_search")
def test_a_crowded_table_is_finished_by_exchanges():
    rules = HouseRules(piece_gap=2)
    result = fair_game(scenes.eight_piece_game(1, table=Table(18, 18), house_rules=rules))
    assert_complete_and_legal(result.document)
    assert any(isinstance(move, Exchange | SetAside) for move in result.document.game.moves)


def test_a_ready_made_table_gets_its_fairer_zones_and_its_misses():
    layout = layout_of(block(1, (5.5, 5.5), 9, 9, "marsh"))
    result = fair_game(game_on(layout, game_options(seed=7)))
    assert stage_of(result.document.game).home_choice == "edges"
    assert result.balance.misses == (0, 0, pytest.approx(0.25 - 1 / 81))


def test_progress_can_cancel():
    calls = []

    def progress(done, total):
        assert done < total
        calls.append(done)
        if done == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        fair_game(scenes.eight_piece_game(8), progress)
    assert calls[-4:] == [0, 1, 2, 3]


def test_progress_can_cancel_before_a_piece_is_placed(monkeypatch):
    def progress(done, total):
        raise InterruptedError

    monkeypatch.setattr(
        planned_turns, "terrain_move", lambda *_: pytest.fail("searched before asking")
    )
    with pytest.raises(InterruptedError):
        fair_game(scenes.eight_piece_game(8), progress)


def test_the_computer_plays_whole_legal_turns_for_an_even_table():
    def shortfall(document):
        return balance_of(document.layout).shortfall

    games = [
        new_game(game_options(seed=seed, scenario=s))
        for seed, s in enumerate(["skirmish", "capture"])
    ]
    by_chance = sum(shortfall(finish(document)) for document in games)
    by_computer = 0
    for document in games:
        while moves := computer_turn(document):
            assert {move.player for move in moves} == {stage_of(document.game).player}
            for move in moves:
                document = play(document, move)
            assert stage_of(document.game).turn_start == len(document.game.moves)
        assert_complete_and_legal(document)
        by_computer += shortfall(document)
    assert by_computer < by_chance / 2


def test_the_computer_exchanges_a_piece_that_has_no_room():
    document = new_game(
        game_options(seed=9, table=Table(18, 18), house_rules=HouseRules(edge_gap=6))
    )
    for _ in range(2):
        moves = computer_turn(document)
        for move in moves:
            document = play(document, move)
    assert any(isinstance(move, Exchange) for move in moves)
    assert stage_of(document.game).phase is Phase.NUDGE
