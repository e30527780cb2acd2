"""What several forms say or show of a table."""

from collections.abc import Iterator

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.redaction import before_the_dice
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules.scenario_validity import authors_texts
from skirmish_gui.rules.setup.stage import game_of, home_choices, homes_step, stage_of
from skirmish_gui.rules.setup.steps import zones_on_offer
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import density_name, terrain_note, water_name
from skirmish_gui.text.evening import players_text
from skirmish_gui.text.play.scenario import origin_note, points_text
from skirmish_gui.text.play.setup import table_title
from skirmish_gui.text.words.lengths import scale_text, table_size
from skirmish_gui.text.words.names import dotted, in_users_language, isolated, scenario_name


def title_of(document: Document) -> str:
    return isolated(document.layout.title) or table_title(document)


def _seed_makes_table(document: Document, game: Game) -> bool:
    """Whether the seed, with only the choices that a sheet prints, makes this table again."""
    origin = document.origin
    is_as_made = origin and origin.is_repeatable and not document.layout.changed_by_hand
    return bool(
        origin and is_as_made and origin.seed == game.seed and game.scenario.id in built_in()
    )


def _seed_text(layout: Layout, game: Game) -> str:
    """Gives the seed, with the choices that it needs and that the other facts leave out."""
    choices = []
    if layout.place:
        choices += [density_name(layout.place.density), water_name(layout.place.water)]
    if len(game.scenario.side_counts) > 1:
        choices.append(tr("%n side(s)", None, len(game.sides)))
    if any(game.points_of(player) != game.points for player in game.sides):
        choices.append(tr("%n point(s)", None, game.points))
    seed = tr("seed {seed}").format(seed=game.seed)
    return f"{seed} ({', '.join(choices).lower()})" if choices else seed


def size_text(table: Table, unit: Unit) -> str:
    size = tr("Table {size}").format(size=table_size(table, unit))
    return dotted(size, scale_text(table) if table.scale != 1 else "")


def facts_of(document: Document, options: ExportOptions) -> str:
    """Gives the line under a title."""
    layout, game = document.layout, document.game
    facts = [scenario_name(game.scenario) if game and layout.title else ""]
    facts.append(size_text(layout.table, options.unit))
    if game:
        facts += [origin_note(game.scenario), points_text(game)]
    facts.append(terrain_note(layout))
    # The seed would give away any dice that were rolled and are left off the sheet.
    if game and not options.terrain_only and _seed_makes_table(document, game):
        facts.append(_seed_text(layout, game))
    facts.append(players_text(game))
    return dotted(*facts)


def zones_to_choose(document: Document, options: ExportOptions) -> list[Region]:
    """Until the table has zones, each that a side could have."""
    has_zones = any(region.role == "zone" for region in document.layout.regions)
    game = document.game
    if game is None or game.is_planned or has_zones or not options.zones:
        return []
    document = before_the_dice(document)
    game = game_of(document)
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
    yield from (note.text for note in layout.notes)
    for named in (layout.pieces, layout.regions, layout.markers):
        yield from (in_users_language(each.name) for each in named)
    if document.game:
        yield from map(in_users_language, authors_texts(document.game.scenario))
        yield from document.game.players
