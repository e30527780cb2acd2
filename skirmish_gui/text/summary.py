"""A table or a terrain list as lines for a terminal."""

from collections.abc import Iterator

from skirmish_gui.model.collection import OwnedPiece
from skirmish_gui.model.document import Document
from skirmish_gui.model.table import PLAYERS
from skirmish_gui.model.units import Unit
from skirmish_gui.rules.setup.stage import rolls_made
from skirmish_gui.text import tr
from skirmish_gui.text.conditions import reading, substitution_note, zones_rule
from skirmish_gui.text.lengths import dimensions, length, table_size
from skirmish_gui.text.names import (
    isolated,
    kind_name,
    piece_name,
    player_name,
    scenario_name,
    side_name,
    size_name,
)
from skirmish_gui.text.setup import prompt, zone_warnings


def owned_line(owned: OwnedPiece, unit: Unit) -> str:
    size = f"{dimensions(owned.footprint, unit)}, {size_name(owned.size)}"
    return f"{owned.quantity:3} × {isolated(owned.name)}: {kind_name(owned.kind)}, {size}"


def summary(document: Document, unit: Unit) -> Iterator[str]:
    layout, game = document.layout, document.game
    if game:
        yield tr("{scenario}, {points} points a side, on {table} (seed {seed})").format(
            scenario=scenario_name(game.scenario),
            points=game.points,
            table=table_size(layout.table, unit),
            seed=game.seed,
        )
        for purpose in rolls_made(game):
            dice = " ".join(map(str, game.dice[purpose]))
            yield "  {:8} {}: {}".format(dice, *reading(document, purpose, unit))
        yield from (substitution_note(game, made) for made in game.substitutions)
    stage = prompt(document, unit)
    yield f"{stage.title}. {stage.body}"
    for piece in layout.pieces:
        x, y = (length(value, unit) for value in piece.centroid)
        yield tr(
            "  #{id} {piece}: {size}, {dimensions}; centre {x} from the west, {y} from the north"
        ).format(
            id=piece.id,
            piece=piece_name(piece),
            size=size_name(piece.size),
            dimensions=dimensions(piece.footprint, unit),
            x=x,
            y=y,
        )
    if deployment := layout.deployment:
        yield zones_rule(deployment, unit)
        for player in PLAYERS:
            if side := deployment.side_of(player):
                yield f"  {player_name(game, player)}: {side_name(side, layout.table)}"
    yield from zone_warnings(layout, game)
