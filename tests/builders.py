"""Small layouts for tests."""

import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from skirmish_gui.model.battle import Band, Figure
from skirmish_gui.model.collection import OwnedPiece
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.game import ChooseSide, ChooseZones, EndTurn, Game
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import Table, zone_type_of
from skirmish_gui.model.terrain import KINDS
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle, UpdateForce
from skirmish_gui.rules.play import faults, play


def rectangle(length, width):
    x, y = length / 2, width / 2
    return ((-x, -y), (x, -y), (x, y), (-x, y))


def block(piece_id, position=(0, 0), length=4, width=3, kind="house", **fields):
    return Piece(
        id=piece_id, kind=kind, outline=rectangle(length, width), position=position, **fields
    )


def layout_of(*pieces, width=36, depth=36, **fields):
    return Layout(table=Table(width, depth), pieces=pieces, **fields)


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
    return Game(scenario=scenario, points=points, seed=seed, dice=dice, dealt=dealt, shelf=shelf)


def owned_block(name, length, width=2, kind="house", quantity=1, areas=None):
    return OwnedPiece(
        name=name,
        kind=kind,
        quantity=quantity,
        shape="rectangle",
        outline=rectangle(length, width),
        areas=KINDS[kind].areas if areas is None else areas,
    )


def played(document, *moves):
    for move in moves:
        document = play(document, move)
    return document


def causes(document, move):
    return [fault.cause for fault in faults(document, move)]


def refusal_of(action, *arguments):
    """The first fault of the refusal that must come, without the file's name around it."""
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    fault = caught.value.faults[0]
    return fault.facts.get("fault", fault)


def band_of(*ranks, **figure):
    return Band("Band", tuple(Figure(rank=rank, **figure) for rank in ranks))


def amended(document, player, **fields):
    return UpdateForce(player, replace(document.battle.forces[player], **fields))


def mustering(*pieces, side="north", scenario="skirmish", **dice):
    """A battle about to begin on these pieces, with `side` for whoever won the roll-off."""
    document = Document(layout_of(*pieces), game_with(scenario=scenario, **dice))
    red, blue = document.game.dice["sides"]
    zones = [ChooseZones(0, zone_type_of(side))] if scenario == "skirmish" else []
    return played(document, EndTurn(0), *zones, ChooseSide(int(blue > red), side), AdvanceBattle())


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
