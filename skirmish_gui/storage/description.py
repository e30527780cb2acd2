"""The public view of a document, for other programs. Coordinates are all on the table."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from shapely.geometry import mapping
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import main_outline
from skirmish_gui.model.basics.text import in_language
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.board.table import COLOURS, Compass, Player, home_type_of
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Exchange, Nudge, PlacePiece, PutPiece, SetAside
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules import dice
from skirmish_gui.rules.audit import replay
from skirmish_gui.rules.setup.distances import things_put
from skirmish_gui.rules.setup.stage import conditions_to_roll, game_of, rolls_made, stage_of

Json = dict[str, Any]


def _piece(layout: Layout, piece: Piece) -> Json:
    traits = layout.traits(piece)
    return {
        "id": piece.id,
        "name": in_language(piece.name) or piece.kind.capitalize(),
        "kind": piece.kind,
        "size": piece.size,
        "sight": traits.sight,
        "going": traits.going,
        "outline": piece.points.tolist(),
        "holes": [piece.to_table(hole).tolist() for hole in piece.holes],
        "length": piece.footprint.length,
        "width": piece.footprint.width,
        "owned": piece.owned,
        **({"paper": True} if piece.paper else {}),
    }


def _moves(document: Document) -> Iterator[Json]:
    for move, after in zip(game_of(document).moves, replay(document)[1:], strict=True):
        if not isinstance(move, PlacePiece | Nudge | Exchange | SetAside):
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


def _zone_homes(layout: Layout) -> dict[Player, Compass]:
    zones = (region for region in layout.regions if region.role == "zone")
    return {zone.player: zone.home for zone in zones if zone.home and zone.player is not None}


def _homes(document: Document) -> dict[Player, Compass]:
    """Where zones were marked out by hand, give the edges and corners that they lie along."""
    game, layout = document.game, document.layout
    chosen = stage_of(game).homes if game else {}
    if game and (game.is_planned or not layout.changed_by_hand):
        return chosen
    return chosen | _zone_homes(layout)


def _deployment(document: Document) -> Json | None:
    layout = document.layout
    regions = [region for region in layout.regions if region.role == "zone"]
    if not regions:
        return None
    homes = _homes(document) | _zone_homes(layout)
    zones = [
        {"player": player, "side": homes.get(player), "polygon": main_outline(zone).tolist()}
        for player, zone in layout.zones.items()
    ]
    named = (*homes.values(), *(region.home for region in regions))
    return {"type": next((home_type_of(home) for home in named if home), None), "zones": zones}


def _placed(document: Document) -> Iterator[Json]:
    game, layout = game_of(document), document.layout
    placers: dict[int, Player | None] = {
        move.piece: move.player for move in game.moves if isinstance(move, PlacePiece)
    }
    placers |= {move.piece.id: move.player for move in game.moves if isinstance(move, PutPiece)}
    for index, step in enumerate(game.scenario.steps):
        things: list[tuple[Player | None, BaseGeometry]] = [
            (placers.get(each.id), each.polygon) for each in layout.pieces if each.step == index
        ]
        if step.put == "homes":
            homes = sorted(stage_of(game).homes.items())
            things = [(player, layout.table.border(home)) for player, home in homes]
        elif not things:
            things = list(things_put(layout, [index]))
        for player, geometry in things:
            yield {"step": index, "put": step.put, "player": player, "geometry": mapping(geometry)}


def _region(layout: Layout, region: Region) -> Json:
    return {
        "role": region.role,
        "name": in_language(region.name),
        "player": region.player,
        "geometry": mapping(layout.geometry(region)),
    }


def side_names(scenario: Scenario, players: Sequence[str]) -> list[str]:
    """The scenario's names for its sides or, if it has none, the players' or their colours'."""
    by_colour = [name or colour for name, colour in zip(players, COLOURS, strict=False)]
    return scenario.side_names[: len(players)] or by_colour


def description(document: Document) -> Json:
    layout, game = document.layout, document.game
    rolls = [{"purpose": why, "dice": game.dice[why]} for why in rolls_made(game)] if game else []
    to_roll = conditions_to_roll(game) if game else []
    has_length = game and game.scenario.has_turn_limit and "length" not in to_roll
    colours = list(COLOURS[: max(layout.zones, default=-1) + 1])
    known = {*layout.house_rules.traits, *(piece.kind for piece in layout.pieces)}
    traits = {kind: layout.house_rules.traits_of(kind) for kind in KINDS if kind in known}
    return {
        "title": layout.title or None,
        "table": {"width": layout.table.width, "depth": layout.table.depth},
        "scenario": game and game.scenario.id,
        "points": game and game.points,
        "seed": game and game.seed,
        "turns": dice.game_length(game) if game and has_length else None,
        "rules": [in_language(rule) for rule in game.scenario.rules] if game else [],
        "areas": dice.areas(game) if game and game.dealt else [],
        "weather": dice.weather(game) if game and "weather" not in to_roll else None,
        "time": dice.time_of_day(game) if game and "time" not in to_roll else None,
        "sight_by_turn": dice.sight_by_turn(game) if game and not to_roll else [],
        "dice": rolls,
        "house_rules": msgspec.to_builtins(replace(layout.house_rules, traits=traits)),
        "pieces": [_piece(layout, piece) for piece in layout.pieces],
        "moves": list(_moves(document)) if game else [],
        "substitutions": msgspec.to_builtins(game.substitutions) if game else [],
        "deployment": _deployment(document),
        "objective": layout.objective,
        "markers": [marker.position for marker in layout.markers],
        "notes": msgspec.to_builtins(layout.notes),
        "sides": side_names(game.scenario, game.players) if game else colours,
        "homes": [home for _, home in sorted(_homes(document).items())],
        "place": layout.place and layout.place.kind,
        "terrain": "place" if layout.place else layout.terrain,
        "changed_by_hand": layout.changed_by_hand,
        "season": layout.table.season,
        "placed": list(_placed(document)) if game else [],
        "regions": [_region(layout, region) for region in layout.regions],
        "scale": {"figure_mm": layout.table.figure_mm, "inch": layout.table.scale},
    }
