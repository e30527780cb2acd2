"""What a scenario puts and a finished table lacks, and how to put just that back."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import ROLES, Region
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game, PutPiece
from skirmish_gui.model.play.scenario import EACH, IN_TURN
from skirmish_gui.rules.dice import total_of, total_range
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.distances import things_put
from skirmish_gui.rules.setup.one_in_each import hosts
from skirmish_gui.rules.setup.stage import Phase, Stage, game_of, new_piece_id, stage_of
from skirmish_gui.rules.setup.steps import new_marker, put_moves, region_of
from skirmish_gui.rules.terrain.editing import with_spans_on_top


def _steps_in_force(game: Game) -> list[int]:
    stage = stage_of(game)
    every_step = replace(game, skipped_steps=())
    return [index for index in range(len(game.scenario.steps)) if stage.applies(every_step, index)]


def _owners_of_missing(document: Document, index: int) -> list[Player | None]:
    """Give, for each piece or marker that a step lacks, the side whose it would be."""
    game = game_of(document)
    step = game.scenario.steps[index]
    if step.put not in ("piece", "marker") or step.optional:
        return []
    is_rolled = index not in game.skipped_steps
    total = total_of(game, index) if is_rolled else total_range(game, index)[0]
    if step.one_in:
        each = len(game.players) if step.by == EACH else 1
        total = min(total, len(hosts(document.layout, game, index)) * each)
    present = [owner for owner, _ in things_put(document.layout, [index])]
    sides = game.sides if step.by in (EACH, IN_TURN) else [game.scenario.side_named(step.by)]
    lacking = Counter(islice(cycle(sides), total)) - Counter(present)
    return list(lacking.elements())[: max(0, total - len(present))]


def _missing_regions(document: Document, index: int) -> Iterator[Region]:
    """A region that the user has marked out in its place will do."""
    game, layout = game_of(document), document.layout
    step = game.scenario.steps[index]
    if step.put not in ROLES:
        return
    stand_ins = (index, None, *game.skipped_steps)
    present = {e.player for e in layout.regions if e.role == step.put and e.step in stand_ins}
    if present and step.put != "zone" and (None in present or index in game.skipped_steps):
        return
    homes = stage_of(game).homes
    for owner in game.region_owners(step):
        if owner not in present and (due := region_of(layout, game.scenario, index, homes, owner)):
            yield due


def missing_things(document: Document) -> Iterator[Fault]:
    game = game_of(document)
    lacks_zone = False
    for index in _steps_in_force(game):
        step = game.scenario.steps[index]
        regions = list(_missing_regions(document, index))
        if step.put == "zone" and any(e.player not in document.layout.zones for e in regions):
            lacks_zone = True
        elif regions or _owners_of_missing(document, index):
            yield Fault(Rule.STEP_MISSING, step=step)
    if lacks_zone:
        yield Fault(Rule.ZONE_MISSING)


def _with_one_more(document: Document, index: int, owner: Player | None) -> Layout:
    """It goes on free ground if there is any, and otherwise where it could before the terrain."""
    game, layout = game_of(document), document.layout
    step = game.scenario.steps[index]
    done = len(list(things_put(layout, [index])))
    due = Stage(Phase.PUT, owner, {}, step=index, done=done, homes=stage_of(game).homes)
    so_far = [each for each in game.scenario.steps_that_put("piece", *ROLES) if each <= index]
    so_far += game.scenario.host_steps(index)
    bare = replace(
        layout,
        pieces=tuple(each for each in layout.pieces if each.step in so_far),
        regions=tuple(each for each in layout.regions if each.step in so_far),
    )
    for ground in (layout, bare):
        for move in put_moves(replace(document, layout=ground), due, thorough=True):
            if isinstance(move, PutPiece):
                piece = replace(move.piece, id=new_piece_id(document))
                return with_spans_on_top(layout.with_pieces(piece))
            return replace(layout, markers=(*layout.markers, new_marker(step, index, move)))
    raise Refusal(Fault(Rule.NO_ROOM_TO_PUT_BACK, step=step))


def with_missing_things(document: Document) -> Layout:
    """Add what is missing and move nothing. Raises Refusal if its distances leave it no room."""
    for index in _steps_in_force(game_of(document)):
        for owner in _owners_of_missing(document, index):
            document = replace(document, layout=_with_one_more(document, index, owner))
        regions = (*document.layout.regions, *_missing_regions(document, index))
        document = replace(document, layout=replace(document.layout, regions=regions))
    return document.layout
