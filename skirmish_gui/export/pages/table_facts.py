"""What several forms say or show of a table."""

from collections.abc import Iterator

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.scenario_notes import (
    unrolled,
)
from skirmish_gui.export.redaction import all_dice_are_public
from skirmish_gui.model.document import Document
from skirmish_gui.model.region import Region
from skirmish_gui.rules.scenario_validity import authors_texts
from skirmish_gui.rules.setup.stage import game_of, home_choices, homes_step, stage_of
from skirmish_gui.rules.setup.steps import zones_on_offer
from skirmish_gui.text import tr
from skirmish_gui.text.evening import players_text
from skirmish_gui.text.lengths import scale_text, table_size
from skirmish_gui.text.names import in_users_language, isolated, scenario_name
from skirmish_gui.text.scenario import origin_note, points_text


def title_of(document: Document) -> str:
    game, title = document.game, isolated(document.layout.title)
    return title or (scenario_name(game.scenario) if game else tr("Free layout"))


def facts_of(document: Document, options: ExportOptions) -> str:
    layout, game = document.layout, document.game
    facts = [tr("Table {size}").format(size=table_size(layout.table, options.unit))]
    if layout.table.scale != 1:
        facts.append(scale_text(layout.table))
    if game:
        facts[:0] = [scenario_name(game.scenario)] if layout.title else []
        facts += filter(None, [origin_note(game.scenario), points_text(game), players_text(game)])
        if all_dice_are_public(game) and not options.terrain_only:  # the seed gives every die away
            facts.append(tr("seed {seed}").format(seed=game.seed))
    return " · ".join(facts)


def zones_to_choose(document: Document, options: ExportOptions) -> list[Region]:
    """Until the table has zones, each that a side could have."""
    has_zones = any(region.role == "zone" for region in document.layout.regions)
    if has_zones or not options.zones or not (document.game or options.terrain_only):
        return []
    game = game_of(document := unrolled(document))
    asking = game.scenario.steps[homes_step(game) :][:1]
    return [
        Region(shape=shape)
        for step in asking
        for choice in home_choices(game, step)
        for shape in zones_on_offer(document, stage_of(game), choice).values()
    ]


def printed_texts(document: Document) -> Iterator[str]:
    layout = document.layout
    yield from (layout.title, *layout.table.edge_names)
    yield from (piece.name for piece in layout.pieces)
    yield from (note.text for note in layout.notes)
    yield from (in_users_language(each.name) for each in layout.regions)
    yield from (in_users_language(each.name) for each in layout.markers)
    if document.game:
        yield from map(in_users_language, authors_texts(document.game.scenario))
        yield from document.game.players
