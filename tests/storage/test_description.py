import numpy as np
import pytest
from msgspec.structs import replace
from shapely import Polygon

from skirmish_gui.analysis.balance.matchups import border_matchups
from skirmish_gui.analysis.balance.side_figures import Comparison, SideFigures
from skirmish_gui.analysis.routes import Route
from skirmish_gui.cli.analyse import pair_json
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import (
    EndTurn,
    Exchange,
    Nudge,
    PlacePiece,
    SetAside,
    Substitution,
)
from skirmish_gui.model.terrain.kinds import DEFAULT_TRAITS, KINDS, Traits
from skirmish_gui.storage.description import description
from tests.builders import block, game_with, layout_of, markers_at, standard_zones


def bounds(ring):
    return pytest.approx(Polygon(ring).bounds)


def test_a_turned_piece_and_its_hole_are_given_on_the_table():
    hole = ((1, 0), (3, 0), (1, 1))
    yard = block(7, (20, 10), 8, 4, "wall", angle=90, holes=(hole,), owned="Yard", sight="clear")
    (piece,) = description(Document(layout_of(yard)))["pieces"]
    assert bounds(piece.pop("outline")) == (18, 6, 22, 14)
    np.testing.assert_allclose(piece.pop("holes"), [[(20, 11), (20, 13), (19, 11)]])
    assert piece == {
        "id": 7,
        "name": "Wall",
        "kind": "wall",
        "size": "large",
        "sight": "clear",
        "going": HouseRules().traits_of("wall").going,
        "length": 8,
        "width": 4,
        "owned": "Yard",
    }


def test_a_layouts_own_facts():
    markers, notes = ((5, 6), (7, 8)), (Note("Ford", (1, 2)),)
    layout = layout_of(
        width=48, depth=30, title="Ambush", markers=markers_at(*markers), notes=notes
    )
    described = description(Document(layout))
    assert (described["title"], described["table"]) == ("Ambush", {"width": 48, "depth": 30})
    assert (described["objective"], described["markers"]) == ((5, 6), list(markers))
    assert list(described["notes"]) == [{"text": "Ford", "position": (1, 2)}]
    assert description(Document(layout_of()))["title"] is None


def test_house_rules_give_the_traits_of_every_kind():
    rules = HouseRules(traits=DEFAULT_TRAITS | {"wood": Traits("clear", "open")})
    traits = description(Document(layout_of(house_rules=rules)))["house_rules"]["traits"]
    assert traits.keys() == KINDS.keys()
    assert traits["wood"] == {"sight": "clear", "going": "open"}


def test_each_zone_belongs_to_its_player():
    layout = layout_of(regions=standard_zones("edges", 6, "south"))
    deployment = description(Document(layout))["deployment"]
    assert deployment["type"] == "edges"
    assert [(z["player"], z["side"], bounds(z["polygon"])) for z in deployment["zones"]] == [
        (0, "south", (0, 30, 36, 36)),
        (1, "north", (0, 0, 36, 6)),
    ]


def test_a_game_in_progress_shows_its_stand_ins_but_no_roll_that_is_still_to_come():
    game = game_with(*map(block, range(1, 5)), seed=77)
    game = replace(game, substitutions=(Substitution(2, "large", ("urban",)),))
    described = description(Document(layout_of(), game))
    purposes = {roll["purpose"] for roll in described["dice"]}
    assert purposes == {"area", "pieces", "weather", "time", "length", "first"}
    assert (described["seed"], described["areas"]) == (77, ("urban",))
    assert list(described["substitutions"]) == [{"piece": 2, "size": "large", "areas": ("urban",)}]


def test_a_game_on_a_ready_made_table_has_no_areas():
    assert description(Document(layout_of(), game_with()))["areas"] == []


def test_each_move_gives_its_player_and_where_it_left_the_piece():
    moves = (
        *(EndTurn(0), PlacePiece(0, 1, (9, 9), 0), Exchange(0, 2, block(5)), SetAside(0, 5)),
        *(EndTurn(0), Nudge(1, 1, (10, 9))),
    )
    game = replace(game_with(*map(block, range(1, 5))), moves=moves)
    described = description(Document(layout_of(block(1, (10, 9))), game))["moves"]
    assert [
        move | {"outline": move["outline"] and bounds(move["outline"])} for move in described
    ] == [
        {"action": "place", "player": 0, "piece": 1, "outline": (7, 7.5, 11, 10.5)},
        {"action": "exchange", "player": 0, "piece": 5, "outline": None, "replaces": 2},
        {"action": "set_aside", "player": 0, "piece": 5, "outline": None},
        {"action": "nudge", "player": 1, "piece": 1, "outline": (8, 7.5, 12, 10.5)},
    ]


def test_a_route_is_rounded_and_a_walled_in_side_has_none():
    north, south = border_matchups(Table(36, 36), "edges", 6)[0].sides
    sides = SideFigures(north, 0.25, Route((), 12.345678)), SideFigures(south, None, None)
    pair = pair_json(Comparison("edges", sides, to_centre=True))
    assert pair["type"] == "edges"
    assert [(s["name"], bounds(s["polygon"]), s["hidden"], s["route"]) for s in pair["sides"]] == [
        ("north", (0, 0, 36, 6), 0.25, 12.3457),
        ("south", (0, 30, 36, 36), None, None),
    ]
