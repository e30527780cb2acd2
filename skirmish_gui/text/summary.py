"""A table or a terrain list as lines for a terminal."""

from collections.abc import Iterator

from msgspec.structs import replace

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import CONDITIONS
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.request import TableRequest
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.plans import with_zones_untaken
from skirmish_gui.rules.setup.stage import game_of, rolls_made
from skirmish_gui.text import tr
from skirmish_gui.text.board.off_table import off_table_note
from skirmish_gui.text.board.places import terrain_note
from skirmish_gui.text.board.regions import region_lines, standard_homes
from skirmish_gui.text.play.battle import missing_entries
from skirmish_gui.text.play.conditions import (
    conditions_text,
    fixed_conditions,
    left_for_the_night,
    own_sight_rule,
    reading,
    substitution_note,
)
from skirmish_gui.text.play.reserves import reserves_rule
from skirmish_gui.text.play.scenario import (
    end_rule,
    origin_note,
    points_text,
    scoring_sentences,
    side_title,
    special_rules,
    standard_scoring,
)
from skirmish_gui.text.play.setup import prompt, zone_warnings
from skirmish_gui.text.play.steps import step_sentence
from skirmish_gui.text.words.distances import point_text
from skirmish_gui.text.words.lengths import by, length, piece_dimensions, table_size
from skirmish_gui.text.words.names import (
    as_paper,
    isolated,
    kind_name,
    listing,
    local,
    marker_name,
    piece_name,
    scenario_name,
    size_name,
)


def owned_line(owned: OwnedPiece, unit: Unit) -> str:
    size = f"{by(*owned.sides, unit)}, {size_name(owned.size_at(1))}"
    return f"{owned.quantity:3} × {isolated(owned.name)}: {kind_name(owned.kind)}, {size}"


def added_text(before: Collection, after: Collection) -> str:
    added = sum(each.quantity for each in after) - sum(each.quantity for each in before)
    if not added:
        return tr("My terrain has these pieces already.")
    return tr("%n piece(s) added to My terrain.", None, added)


def scenario_line(scenario: Scenario) -> str:
    origin = f" ({note})" if (note := origin_note(scenario)) else ""
    return f"{scenario.id:12} {scenario_name(scenario)}{origin}. {local(scenario.goal)}".rstrip()


def scenario_summary(scenario: Scenario, unit: Unit) -> Iterator[str]:
    document = new_game(TableRequest(scenario=scenario))
    # Rolled weather could otherwise hide the scenario's own limits of sight.
    rolled = game_of(document)
    game = replace(
        rolled, dice={why: roll for why, roll in rolled.dice.items() if why not in CONDITIONS}
    )
    document = replace(document, game=game)
    yield scenario_line(scenario)
    yield listing([side_title(game, player) for player in game.sides])
    if any(rules.figures for rules in scenario.side.values()):
        yield points_text(game)
    yield from filter(None, [conditions_text(document, unit)])
    for number, step in enumerate(scenario.steps, start=1):
        yield f"{number:3}. {step_sentence(scenario, step, unit)}"
    yield reserves_rule(game)
    yield from special_rules(scenario)
    if scenario.standard_points:
        yield standard_scoring()
    yield from scoring_sentences(game, document.layout, unit)
    yield from filter(None, [end_rule(scenario)])


def summary(document: Document, unit: Unit) -> Iterator[str]:
    layout, game = document.layout, document.game
    if game:
        yield tr("{scenario}, {points}, on {table} (seed {seed})").format(
            scenario=scenario_name(game.scenario),
            points=points_text(game),
            table=table_size(layout.table, unit),
            seed=game.seed,
        )
        made = rolls_made(game)
        for purpose in (*made, *fixed_conditions(game)):
            dice = " ".join(map(str, game.dice[purpose])) if purpose in made else ""
            yield "  {:8} {}: {}".format(dice, *reading(document, purpose, unit))
        yield from filter(None, [own_sight_rule(game, unit), left_for_the_night(game)])
        yield from special_rules(game.scenario)
        yield from (substitution_note(document, made) for made in game.substitutions)
    yield from filter(None, [terrain_note(layout)])
    stage = prompt(document, unit)
    missing = missing_entries(game, document.battle) if game and document.battle else []
    yield " ".join([f"{stage.title}.", stage.body, *missing])
    for piece in layout.pieces:
        x, y = (length(value, unit) for value in piece.centroid)
        yield tr(
            "  #{id} {piece}: {size}, {dimensions}; centre {x} from the west, {y} from the north"
        ).format(
            id=piece.id,
            piece=as_paper(piece_name(piece)) if piece.paper else piece_name(piece),
            size=size_name(piece.size),
            dimensions=piece_dimensions(piece, unit),
            x=x,
            y=y,
        )
    for index, marker in enumerate(layout.markers):
        if marker.name and marker.position != layout.table.centre:
            yield f"  {marker_name(layout, index)}: {point_text(marker.position, unit)}"
    yield from filter(None, [off_table_note(layout)])
    shown = replace(document, layout=with_zones_untaken(document))
    yield from region_lines(shown, unit)
    yield from (f"  {name}: {home}" for name, home in standard_homes(shown))
    yield from zone_warnings(layout, game)
