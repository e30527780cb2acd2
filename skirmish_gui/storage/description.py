"""The public view of a document, for other programs. Coordinates are all on the table."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Exchange, Nudge, Place, SetAside
from skirmish_gui.model.geometry import corners
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.terrain import KINDS
from skirmish_gui.rules import dice
from skirmish_gui.rules.audit import replay
from skirmish_gui.rules.setup.stage import game_of, rolls_made

Json = dict[str, Any]


def _piece(layout: Layout, piece: Piece) -> Json:
    traits = layout.traits(piece)
    return {
        "id": piece.id,
        "name": piece.name or piece.kind.capitalize(),
        "kind": piece.kind,
        "size": piece.size,
        "sight": traits.sight,
        "going": traits.going,
        "outline": piece.points.tolist(),
        "holes": [piece.to_table(hole).tolist() for hole in piece.holes],
        "length": piece.footprint.length,
        "width": piece.footprint.width,
        "owned": piece.owned,
    }


def _moves(document: Document) -> Iterator[Json]:
    for move, after in zip(game_of(document).moves, replay(document)[1:], strict=True):
        if not isinstance(move, Place | Nudge | Exchange | SetAside):
            continue
        action = type(move).__struct_config__.tag
        entry: Json = {
            "action": action,
            "player": move.player,
            "piece": move.piece,
            "outline": None,
        }
        if isinstance(move, Exchange):
            entry |= {"piece": move.replacement.id, "replaces": move.piece}
        elif not isinstance(move, SetAside):
            entry["outline"] = after.layout.by_id[move.piece].points.tolist()
        yield entry


def _deployment(layout: Layout) -> Json | None:
    if (deployment := layout.deployment) is None:
        return None
    zones = [
        {"player": player, "side": deployment.side_of(player), "polygon": corners(zone).tolist()}
        for player, zone in layout.zones.items()
    ]
    return {"type": deployment.type, "zones": zones}


def description(document: Document) -> Json:
    layout, game = document.layout, document.game
    rolls = [{"purpose": why, "dice": game.dice[why]} for why in rolls_made(game)] if game else []
    traits = {kind: layout.house_rules.traits_of(kind) for kind in KINDS}
    return {
        "title": layout.title or None,
        "table": {"width": layout.table.width, "depth": layout.table.depth},
        "scenario": game and game.scenario,
        "points": game and game.points,
        "seed": game and game.seed,
        "turns": game and dice.game_length(game),
        "areas": dice.areas(game) if game and game.dealt else [],
        "weather": game and dice.weather(game),
        "time": game and dice.time_of_day(game),
        "sight_by_turn": dice.sight_by_turn(game) if game else [],
        "dice": rolls,
        "house_rules": msgspec.to_builtins(replace(layout.house_rules, traits=traits)),
        "pieces": [_piece(layout, piece) for piece in layout.pieces],
        "moves": list(_moves(document)) if game else [],
        "substitutions": msgspec.to_builtins(game.substitutions) if game else [],
        "deployment": _deployment(layout),
        "objective": layout.objective,
        "markers": layout.markers,
        "notes": msgspec.to_builtins(layout.notes),
    }
