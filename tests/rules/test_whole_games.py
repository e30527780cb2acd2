"""Seeded games of random moves, judged apart from the rules' own code."""

from itertools import count, islice

import pytest

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.game import EndTurn, Exchange, PlacePiece, SetAside
from skirmish_gui.rules.audit import audit, replay
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.position_search import has_room, open_quarters
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.storage.description import description
from skirmish_gui.storage.layout_file import Saved, decode, encode
from tests.builders import game_options, owned_block
from tests.rules.independent_checks import check_finished_game, room_by_brute_force
from tests.rules.random_player import fought_at_random, set_up_at_random

SHELF = tuple(
    owned_block(f"{kind} {length}", length, length - 1, kind, quantity=2)
    for kind in ("house", "wood")
    for length in (3, 6, 12)
)
TABLES = {
    "36x36": {},
    "90 cm": {"table": Table(90 / 2.54, 90 / 2.54), "scenario": "capture"},
    "72x18": {"table": Table(72, 18)},
    "24x24": {"table": Table(24, 24)},
    "18x18": {"table": Table(18, 18)},
    "gaps": {"table": Table(30, 30), "house_rules": HouseRules(piece_gap=2, edge_gap=1)},
    "shelf": {"table": Table(24, 24), "collection": SHELF},
}


def eight_piece_games(**options):
    games = (new_game(game_options(seed=seed, points=300, **options)) for seed in count())
    return (document for document in games if len(document.game.dealt) == 8)


def reopened(document):
    return decode(encode(Saved(document))).document


@pytest.mark.parametrize("table", TABLES)
def test_no_accepted_moves_break_a_rule_or_dead_end(table):
    for start in islice(eight_piece_games(**TABLES[table]), 2):
        steps = list(set_up_at_random(start, start.game.seed))
        assert all(reopened(step) == step for step in steps)
        middle = steps[len(steps) // 2]
        assert list(audit(middle)) == []
        for finished in (steps[-1], finish(middle)):
            check_finished_game(description(finished), total=8)
            assert list(audit(finished)) == []


@pytest.mark.parametrize("scenario", ["skirmish", "capture"])
def test_a_game_is_clean_and_reopens_the_same_at_every_point(scenario):
    for seed in range(4):
        steps = list(set_up_at_random(new_game(game_options(seed=seed, scenario=scenario)), seed))
        for step in steps + fought_at_random(steps[-1], seed):
            assert reopened(step) == step
            assert list(audit(step)) == []


def test_finish_for_me_plays_legal_games():
    for seed in range(40):
        document = finish(new_game(game_options(seed=seed, points=100 + 5 * seed)))
        check_finished_game(description(document), len(document.game.dealt))


def test_a_table_with_room_for_nothing_still_has_a_way_on():
    document = finish(new_game(game_options(seed=1, house_rules=HouseRules(edge_gap=17))))
    assert (document.layout.pieces, list(audit(document))) == ((), [])
    assert stage_of(document.game).phase is Phase.READY


def test_the_same_seed_gives_the_same_game_and_another_seed_another():
    first, again, other = (finish(new_game(game_options(seed=seed))) for seed in (5, 5, 6))
    assert first == again
    assert first.layout != other.layout


def test_where_the_search_finds_no_room_neither_does_brute_force():
    verdicts = []
    for start in islice(eight_piece_games(table=Table(18, 18)), 6):
        steps = replay(finish(start))
        for step, move in zip(steps, steps[-1].game.moves, strict=False):
            stage = stage_of(step.game)
            if isinstance(move, PlacePiece | Exchange | SetAside):
                piece, quarters = stage.pool[move.piece], open_quarters(step.layout, stage)
                found = room_by_brute_force(step.layout, piece, quarters, step=0.25, degrees=6)
                verdicts.append((has_room(step, piece), found))
    assert (False, True) not in verdicts
    assert {(False, False), (True, True)} <= set(verdicts)


def test_a_replay_runs_from_the_bare_table_to_the_game_itself():
    document = finish(new_game(game_options(seed=2, scenario="capture")))
    first, second, *_, last = replay(document)
    assert first == new_game(game_options(seed=2, scenario="capture"))
    assert isinstance(second.game.moves[0], EndTurn)
    assert last == document


def test_the_search_leaves_no_centroid_on_a_quarter_line():
    for seed in range(500, 540):
        game = finish(new_game(game_options(seed=seed, table=Table(18, 18))))
        placed = (
            after.layout.pieces[-1]
            for after, move in zip(replay(game)[1:], game.game.moves, strict=True)
            if isinstance(move, PlacePiece)
        )
        assert min(abs(at - 9) for piece in placed for at in piece.centroid) > 1e-6
