"""Whether a game's seed is worth printing."""

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.layout import Layout
from skirmish_gui.places.compose import Brief, compose_game
from skirmish_gui.rules.setup.autoplay import set_up_in_full
from skirmish_gui.rules.setup.new_game import Options, new_game
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.storage.scenario_file import built_in


def _terrain_of(layout: Layout) -> list[object]:
    return [(each.kind, each.outline, each.position, each.angle) for each in layout.pieces]


def seed_makes_table(document: Document) -> bool:
    """Tells whether the seed, with only the choices that a sheet prints, makes this table again.

    It makes the table to find out, because a file does not say whether players placed the pieces,
    whether a fair table was searched for, or which version of the program made it.
    """
    layout = document.layout
    game = game_of(document)
    scenario = built_in().get(game.scenario.id)
    if scenario is None or layout.has_owned_pieces:
        return False
    options = Options(
        scenario=scenario,
        points=game.points,
        table=layout.table,
        players=game.players,
        seed=game.seed,
    )
    try:
        if layout.place:
            again = compose_game(Brief(options, layout.place)).document.layout
        else:
            again = set_up_in_full(new_game(options)).layout
    except Refusal:
        return False
    # A print may leave the markers out.
    same_markers = not layout.markers or layout.markers == again.markers
    return same_markers and _terrain_of(layout) == _terrain_of(again)
