"""The one way to make a table, for the gallery, the editor, the evening and the terminal."""

from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.analysis.balance.computer_player import fair_game, fair_goal
from skirmish_gui.analysis.balance.fair_bounds import Balance, balance
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import CONDITIONS
from skirmish_gui.model.request import Origin, Source, TableRequest
from skirmish_gui.places.any_place import with_each_place
from skirmish_gui.places.compose import compose
from skirmish_gui.places.edits.consequences import with_bridges_and_gates
from skirmish_gui.places.needs import Lack, lack_of
from skirmish_gui.places.scenario_pieces import with_owned_step_pieces
from skirmish_gui.rules.dice import is_valid
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.adoption import without_steps
from skirmish_gui.rules.setup.autoplay import finish, set_up_in_full
from skirmish_gui.rules.setup.dealing import stand_ins
from skirmish_gui.rules.setup.effort import SECOND_TRY
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.new_game import fresh_seed, layout_before_terrain, new_game
from skirmish_gui.rules.setup.plans import as_plan
from skirmish_gui.rules.setup.requests import request_of, with_zones_for, without_scenario
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.rules.terrain.editing import with_spans_on_top
from skirmish_gui.text.board.fairness import shortfall
from skirmish_gui.text.board.places import is_place_title, lacks_text, titled


class MadeTable(NamedTuple):
    document: Document
    lacks: tuple[Lack, ...] = ()
    is_even: bool | None = None  # for a place whose sides were meant to be
    balance: Balance | None = None  # if a fair table was asked for

    def notes(self, unit: Unit) -> list[str]:
        """Say where the table falls short of what was asked for."""
        miss = shortfall(self.balance, unit) if self.balance else ""
        return [note for note in (lacks_text(self.lacks, unit), miss) if note]


def _composed(request: TableRequest, progress: Progress) -> MadeTable:
    document, (_, lacks, is_even) = compose(request, progress)
    if request.fair:
        measured = balance(document.layout, fair_goal(document))
        return MadeTable(document, lacks, measured.fair, measured)
    return MadeTable(document, lacks, is_even)


def _any_place(request: TableRequest, seed: int, progress: Progress) -> MadeTable:
    """Rigid pieces may find no room round a scenario's things. The next place is then tried."""
    tried = []
    for chosen in with_each_place(request, seed):
        tried.append(_composed(chosen, progress))
        if request.collection is None or all(lack.why != "no room" for lack in tried[-1].lacks):
            break
    return min(tried, key=lambda each: len(each.lacks))


def _by_the_book(request: TableRequest, progress: Progress) -> MadeTable:
    start = new_game(request)
    finished = set_up_in_full(start)  # which also shows that the scenario fits
    if request.set_up == "by turns":
        return MadeTable(start)
    if request.fair:
        found = fair_game(start, progress)
        return MadeTable(found.document, balance=found.balance)
    return MadeTable(finished)


def _over_the_terrain(request: TableRequest, start: Layout) -> Document:
    """Set the scenario up as if there were no terrain, and put its things on top of it."""
    own_steps = request.scenario.steps_that_put("piece") if request.scenario else []
    adopted = tuple(piece for piece in start.pieces if piece.step in own_steps)
    try:
        with_adopted = new_game(replace(request, around=replace(start, pieces=adopted)))
        bare = set_up_in_full(with_adopted, SECOND_TRY)
    except NoRoom:  # not even beside the pieces that it took for its own
        start, adopted = without_steps(start), ()
        empty = new_game(replace(request, around=replace(start, pieces=())))
        bare = finish(empty, thorough=False, most_effort=SECOND_TRY)
    added = (piece for piece in bare.layout.pieces if piece not in adopted)
    first_id = start.next_id
    added = (replace(piece, id=new_id) for new_id, piece in enumerate(added, first_id))
    layout = replace(bare.layout, pieces=(*start.pieces, *added))
    return replace(bare, layout=with_spans_on_top(layout))


def _on_kept_terrain(request: TableRequest) -> MadeTable:
    start = new_game(request)
    if request.set_up == "by turns":
        set_up_in_full(start)  # only to show that the scenario fits
        return MadeTable(start)
    try:  # A plan has another way, which must be left its share of the time.
        return MadeTable(set_up_in_full(start, SECOND_TRY))
    except NoRoom:
        return MadeTable(_over_the_terrain(request, start.layout))


def origin_of(request: TableRequest, seed: int) -> Origin:
    shelf = request.collection
    shelf = shelf and tuple(replace(owned, photo="") for owned in shelf)
    needs_more = request.around or request.collection is not None or request.fair
    is_standard = request.house_rules == HouseRules() and request.set_up != "by turns"
    is_repeatable = is_standard and not needs_more
    return Origin(seed, shelf, request.top_up, request.fair, is_repeatable)


def _with_terrain(request: TableRequest, seed: int, progress: Progress) -> MadeTable:
    if isinstance(request.terrain, AnyPlace):
        return _any_place(request, seed, progress)
    if isinstance(request.terrain, PlaceChoice):
        return _composed(request, progress)
    if request.terrain == "book":
        return _by_the_book(request, progress)
    return _on_kept_terrain(request)


def _with_drawn_pieces_told(made: MadeTable, request: TableRequest) -> MadeTable:
    """What the shelf could not give the scenario is lacking, or else is to be made of paper."""
    document, layout = made.document, made.document.layout
    own_steps = game_of(document).scenario.steps_that_put("piece")
    earlier = request.around.by_id if request.around else {}
    added = (piece for piece in layout.pieces if piece.id not in earlier)
    drawn = [piece for piece in added if piece.step in own_steps and not piece.is_rigid]
    if not request.top_up:
        return made._replace(lacks=(*map(lack_of, drawn), *made.lacks))
    layout = layout.with_pieces(*(replace(piece, paper=True) for piece in drawn))
    return made._replace(document=replace(document, layout=layout))


def _with_kept_ways_joined(request: TableRequest) -> TableRequest:
    """Put a bridge wherever a road that stays crosses water, and a gate where it meets a wall."""
    if request.around is None or request.terrain == "keep":
        return request
    kept = layout_before_terrain(request)
    source = Source(request.collection, request.top_up)
    joined = with_bridges_and_gates(kept, source, request.seed or 0)
    first_id = request.around.next_id
    new = [piece for piece in joined.pieces if piece.id not in kept.by_id]
    locked = (replace(piece, id=n, locked=True) for n, piece in enumerate(new, first_id))
    joined = joined.without(*(piece.id for piece in new)).with_pieces(*locked)
    return replace(request, around=joined) if joined != kept else request


def _with_joints_unlocked(layout: Layout, around: Layout) -> Layout:
    """In a place, a bridge or gate that the program added may be moved with its road."""
    added = (piece for piece in layout.pieces if piece.id not in around.by_id)
    joints = (piece for piece in added if piece.composed and piece.locked)
    return layout.with_pieces(*(replace(piece, locked=False) for piece in joints))


def make_table(request: TableRequest, progress: Progress = no_progress) -> MadeTable:
    """Raises Refusal, with the step that finds no room or what the collection lacks."""
    seed = fresh_seed() if request.seed is None else request.seed
    around = request.around
    request = _with_kept_ways_joined(replace(request, seed=seed))
    from_shelf = with_owned_step_pieces(request)
    try:
        made = _with_terrain(from_shelf, seed, progress)
    except NoRoom:  # Drawn pieces of the scenario's own sizes may fit where the owned do not.
        if from_shelf == request:
            raise
        made = _with_terrain(request, seed, progress)
    if request.collection is not None:
        made = _with_drawn_pieces_told(made, request)
    document = made.document
    if around and document.layout.place:
        document = replace(document, layout=_with_joints_unlocked(document.layout, around))
    if request.terrain != "keep":
        document = replace(document, origin=origin_of(request, seed))
        if around and around.terrain != document.layout.terrain and is_place_title(around):
            document = replace(document, layout=replace(document.layout, title=""))
        if document.layout.place:
            document = titled(document, seed)
    if request.scenario is None:
        document = replace(document, layout=without_steps(document.layout), game=None)
    elif request.set_up in ("plan", "plan with dice"):
        document = as_plan(document, keep_dice=request.set_up == "plan with dice")
    return made._replace(document=document)


def laid_out_by_hand(layout: Layout, request: TableRequest) -> Document:
    """Give a table that remembers the request's shelf, and whether paper tops that up."""
    if request.collection is None:
        return Document(layout)
    return Document(layout, origin=_origin_round(layout, request))


def _origin_round(layout: Layout, request: TableRequest) -> Origin:
    return origin_of(replace(request, around=layout), request.seed or fresh_seed())


def empty_table(request: TableRequest) -> Document:
    """Give a table with only its scenario's things."""
    document = make_table(replace(request, terrain="keep")).document
    return replace(laid_out_by_hand(document.layout, request), game=document.game)


def empty_sketch(request: TableRequest) -> Document:
    """Give an empty table that will fill in as the user draws."""
    terrain = request.terrain
    wanted = terrain if isinstance(terrain, PlaceChoice | AnyPlace) else AnyPlace()
    place = wanted.of_kind(PLACE_KINDS[0]) if isinstance(wanted, AnyPlace) else wanted
    bare = replace(layout_before_terrain(replace(request, terrain=place)), fills_in=True)
    return replace(empty_table(replace(request, around=bare)), origin=_origin_round(bare, request))


def with_scenario(document: Document, request: TableRequest) -> Document:
    """Give the same terrain the request's scenario. The dice that both need stand."""
    if document.game and request == request_of(document):
        return document
    layout = without_scenario(document)
    if request.scenario:
        layout = with_zones_for(layout, len(request.players) or request.scenario.side_counts[-1])
    made = make_table(replace(request, terrain="keep", around=layout)).document
    old, new = document.game, made.game
    if old and new and new.is_planned and not new.awaits_dice:
        shared = (why for why in (*CONDITIONS, "sides") if why in old.dice and why in new.dice)
        kept = {why: old.dice[why] for why in shared if is_valid(new, why, old.dice[why])}
        new = replace(new, dice=new.dice | kept)
    return replace(made, game=new, origin=document.origin)


def with_new_terrain(document: Document, request: TableRequest) -> MadeTable:
    """Make other terrain round the locked pieces and the scenario's things. The game stays."""
    layout, game = document.layout, document.game
    around = with_zones_for(layout, len(game.sides)) if game else layout
    made = make_table(replace(request, around=around, set_up="played out"))
    new = made.document.layout
    own_steps = game.scenario.steps_that_put("piece") if game else []
    # A scenario's piece that the user has deleted stays away.
    kept = {piece.id: piece for piece in layout.pieces if piece.locked or piece.step in own_steps}
    pieces = (p for p in new.pieces if p.id in kept or p.step not in own_steps)
    layout = replace(layout, pieces=tuple(pieces), terrain=new.terrain, title=new.title)
    # A locked wall may have been opened for a locked road.
    unlocked = tuple(replace(piece, locked=False) for piece in document.layout.pieces)
    changed = play(
        replace(document, layout=replace(document.layout, pieces=unlocked)), Edit(layout)
    )
    if not document.battle and (game is None or game.is_planned):
        changed = replace(changed, layout=replace(changed.layout, changed_by_hand=False))
    if changed.game:
        substitutions = tuple(stand_ins(made.document))
        changed = replace(changed, game=replace(changed.game, substitutions=substitutions))
    return made._replace(document=replace(changed, origin=made.document.origin))
