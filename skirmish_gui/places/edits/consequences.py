"""Keeps a table whole after an edit: its roads bridged, its walls gated and its branches joined."""

from random import Random

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.kinds import AFLOAT, CROSSINGS, FLOWING, GATEWAYS, LINE_KINDS, POOLS
from skirmish_gui.model.terrain.sections import ends_of, may_join
from skirmish_gui.places.courses import as_point
from skirmish_gui.places.edits.bridges import follow_the_water
from skirmish_gui.places.edits.change import Change
from skirmish_gui.places.edits.gates import follow_the_walls
from skirmish_gui.places.edits.giving_way import gives_way
from skirmish_gui.places.edits.strokes import mended_course, rejoined
from skirmish_gui.places.site import Site
from skirmish_gui.rules.terrain.editing import in_layers

_WITH_CONSEQUENCES = (*LINE_KINDS, *POOLS, *CROSSINGS, *GATEWAYS, *AFLOAT)
_JOINED = 0.15  # inches between an end and what it joins


def has_consequences(change: Change) -> bool:
    return bool(change.old(*_WITH_CONSEQUENCES) or change.new(*_WITH_CONSEQUENCES))


def _with_branches_joined(change: Change, layout: Layout) -> Layout:
    """The program's drawn side roads and brooks follow what they branch from, or go."""
    for old in change.old(*FLOWING):
        new = layout.by_id.get(old.id)
        drawn = (p for p in layout.pieces if gives_way(p) and p.line and not p.is_rigid)
        branches = [p for p in drawn if p.id not in change.ids and may_join(p.kind, old.kind)]
        for branch in branches:
            joined = (e for e in ends_of(branch) if old.polygon.dwithin(as_point(e.at), _JOINED))
            end = next(joined, None)
            if end and new and not new.polygon.dwithin(as_point(end.at), _JOINED):
                led = rejoined(layout, branch, end, new)
                layout = layout.with_pieces(led) if led else layout.without(branch.id)
    return layout


def _mended(change: Change, source: Source, seed: int, *, locked_too: bool = False) -> Layout:
    site = Site(change.after, Random(seed), source.shelf)
    site.skip_ids_of(change.before)
    follow_the_walls(site, change, locked_too=locked_too)
    follow_the_water(site, change, top_up=source.top_up)
    return in_layers(site.in_order_of(change.after), change.ids)


def with_consequences(before: Layout, after: Layout, source: Source, seed: int) -> Layout:
    """Gives the table after a gesture, with all that follows from it but filling in."""
    change = Change(before, after)
    if not has_consequences(change):
        return after
    moved = [piece for piece in change.new(*FLOWING) if piece.id in before.by_id]
    # What moved together crosses as it did.
    others = after.without(*change.ids)
    after = after.with_pieces(
        *(mended_course(others, before.by_id[each.id], each) for each in moved)
    )
    return _mended(Change(before, _with_branches_joined(change, after)), source, seed)


def with_bridges_and_gates(layout: Layout, source: Source, seed: int) -> Layout:
    """Gives every road that lacks them its bridges and gates, in locked walls too."""
    lines = (piece.id for piece in layout.pieces if piece.kind in FLOWING)
    return _mended(Change(layout.without(*lines), layout), source, seed, locked_too=True)
