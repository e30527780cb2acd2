"""Small layouts for tests."""

import os
from pathlib import Path

from msgspec.structs import replace

from skirmish_gui.analysis.balance.fair_bounds import FairGoal, balance
from skirmish_gui.analysis.balance.matchups import matchups, zones_in
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Border, Marker, Region
from skirmish_gui.model.board.table import ZONE_DEPTHS, Table, home_type_of, homes_of, opposite
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Band, Figure
from skirmish_gui.model.play.dice_tables import TABLES
from skirmish_gui.model.play.game import ChooseHome, ChooseZones, EndTurn, Game
from skirmish_gui.model.request import TableRequest
from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.typical import TYPICAL_PIECES
from skirmish_gui.night_making import make_tables
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle, UpdateForce
from skirmish_gui.rules.play import faults, play
from skirmish_gui.rules.setup.adoption import without_steps
from skirmish_gui.rules.setup.autoplay import set_up_in_full
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.storage.scenario_file import built_in, decode_scenario
from skirmish_gui.table_making import make_table


def rectangle(length, width):
    x, y = length / 2, width / 2
    return ((-x, -y), (x, -y), (x, y), (-x, y))


def block(piece_id, position=(0, 0), length=4, width=3, kind="house", **fields):
    return Piece(
        id=piece_id, kind=kind, outline=rectangle(length, width), position=position, **fields
    )


def layout_of(*pieces, width=36, depth=36, **fields):
    return Layout(table=Table(width, depth), pieces=pieces, **fields)


def standard_zone(table, home):
    return table.zone(home, ZONE_DEPTHS[home_type_of(home)])


def standard_zones(home_type, depth, first=None):
    """Two opposite zones or, with no home for the first side, all four on offer."""
    homes = (
        enumerate([first, opposite(first)]) if first else ((None, h) for h in homes_of(home_type))
    )
    return tuple(Region(player=player, shape=Border(home, depth)) for player, home in homes)


def markers_at(*points):
    return tuple(map(Marker, points))


def scenario_named(scenario):
    return built_in()[scenario] if isinstance(scenario, str) else scenario


def written(text):
    """The scenario of this TOML text, which needs no name."""
    return decode_scenario(('name = "Test"\n' + text).encode(), "test")


def game_options(scenario="skirmish", **options):
    return TableRequest(scenario=scenario_named(scenario), **options)


# Urban, four pieces, a clear day and seven turns. Player 0 wins every roll-off.
PLAIN_DICE = {
    "area": (1,),
    "pieces": (1,),
    "weather": (1,),
    "time": (1,),
    "length": (1,),
    "first": (6, 1),
    "zones": (6, 1),
    "sides": (6, 1),
}


def game_with(*dealt, scenario="skirmish", points=200, seed=1, shelf=None, **dice):
    dice = PLAIN_DICE | dice
    scenario = scenario_named(scenario)
    return Game(
        scenario=scenario,
        tables=TABLES,
        points=points,
        seed=seed,
        dice=dice,
        skipped_steps=() if dealt else tuple(scenario.steps_that_put("terrain")),
        dealt=tuple(replace(piece, step=0) for piece in dealt),
        shelf=shelf,
    )


def owned_block(name, length, width=2, kind="house", quantity=1, areas=None):
    return OwnedPiece(
        name=name,
        kind=kind,
        quantity=quantity,
        shape="rectangle",
        outline=rectangle(length, width),
        areas=KINDS[kind].owned_areas if areas is None else areas,
    )


def played(document, *moves):
    for move in moves:
        document = play(document, move)
    return document


def causes(document, move):
    return [fault.cause for fault in faults(document, move)]


def refusal_of(action, *arguments):
    """The first fault of the refusal that must come, without the file's name around it."""
    try:  # The memory benchmark imports this file, and must not count pytest as the program's.
        action(*arguments)
    except Refusal as refusal:
        fault = refusal.faults[0]
        return fault.facts.get("fault", fault)
    raise AssertionError("It was not refused.")


_USUALLY_OWNED = {
    "cherry": 3, "pine": 3, "maple": 3, "small-wood": 2, "bamboo": 3, "rocks": 2, "wall": 8,
    "wall-short": 4, "wall-corner": 4, "fence": 6, "fence-short": 4, "road-long": 3,
    "road-medium": 2, "road-short": 2, "road-bend": 2, "road-turn": 2, "river-long": 3,
    "river-short": 2, "river-bend": 2, "stream-long": 3, "stream-short": 2, "stream-bend": 2,
    "marsh": 2, "paddy": 3, "field": 2, "lantern": 4, "bales": 3,
}  # fmt: skip


def typical_shelf(language="en"):
    """Every typical piece, each in the number in which it is usually owned."""
    pieces = TYPICAL_PIECES.items()
    return tuple(piece.owned(language, _USUALLY_OWNED.get(key, 1)) for key, piece in pieces)


def band_of(*ranks, **figure):
    return Band("Band", tuple(Figure(rank=rank, **figure) for rank in ranks))


def amended(document, player, **fields):
    return UpdateForce(player, replace(document.battle.forces[player], **fields))


def mustering(*pieces, side="north", scenario="skirmish", **dice):
    """A battle about to begin on these pieces, with `side` for whoever won the roll-off."""
    document = Document(layout_of(*pieces), game_with(scenario=scenario, **dice))
    red, blue = document.game.dice["sides"]
    zones = [ChooseZones(0, home_type_of(side))] if scenario == "skirmish" else []
    return played(document, EndTurn(0), *zones, ChooseHome(int(blue > red), side), AdvanceBattle())


def with_forces(document, first, second):
    return played(document, UpdateForce(0, first), UpdateForce(1, second))


def advanced(document, times=1):
    return played(document, *[AdvanceBattle()] * times)


SMALLEST = {
    "version": 1,
    "table": {"width": 36, "depth": 36},
    "pieces": [
        {
            "name": "<b>Tea house",
            "kind": "house",
            "outline": [[-2, -1.5], [2, -1.5], [2, 1.5], [-2, 1.5]],
            "position": [9, 12],
            "angle": 30,
        }
    ],
}


def fail_writes(monkeypatch, number):
    real = Path.open

    def opening(path, mode="r", *rest, **options):
        if "x" in mode:
            raise OSError(number, os.strerror(number))
        return real(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", opening)


def sides_at(layout, homes):
    """The standard zones at these edges or corners, as the analysis takes them."""
    zones = zones_in(matchups(replace(layout, regions=())))
    return [next(zone for zone in zones if zone.home == home) for home in homes]


def balance_of(layout):
    return balance(layout, FairGoal(layout, matchups(layout)))


LANTERNS = """
goal = "Carry more lanterns home than the enemy does."
sides = ["Monks", "Raiders"]
table = [36, 36]
turns = "d6+6"

[[steps]]
put = "piece"
id = "yard"
kind = "garden"
size = [7, 5]
within = { centre = 0 }

[[steps]]
put = "terrain"
beyond = { yard = 3 }

[[steps]]
put = "marker"
id = "lanterns"
count = "d3+1"
by = "in turn"
within = { yard = 9 }
beyond = { edges = 5, lanterns = 4 }

[[steps]]
put = "homes"
from = ["edges"]

[[steps]]
put = "zone"
within = { home = 3 }
beyond = { corners = 4 }

[[steps]]
put = "exit"
by = "Raiders"
within = { "enemy home" = 1 }

[[scoring]]
for = "carry"
what = "lanterns"
points = 3
"""


def with_steps(*steps, head=""):
    """A scenario from the insides of TOML inline tables."""
    return written(head + "\nsteps = [" + ",".join(f"{{{step}}}" for step in steps) + "]")


def set_up(scenario, **options):
    return set_up_in_full(new_game(game_options(scenario, **options)))


def composed(request, place, **fields):
    return make_table(replace(request, terrain=place, **fields))


def game_on(layout, request, *, roll_the_rest=False):
    """A set-up by turns that is about to begin on this layout."""
    terrain = "book" if roll_the_rest else "keep"
    return new_game(replace(request, around=without_steps(layout), terrain=terrain))


def tables_for_a_night(request, count):
    seeds = range(request.seed, request.seed + count)
    return [made.document for made in make_tables([replace(request, seed=seed) for seed in seeds])]


def begun(scenario, **options):
    """With the dice accepted."""
    document = new_game(game_options(scenario, **{"seed": 1} | options))
    return play(document, EndTurn(stage_of(document.game).player))
