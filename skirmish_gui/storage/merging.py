"""Combines two sets of changes to the same data, such as those of two windows."""

from typing import Any

import msgspec
from msgspec.structs import replace

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece, unused_name


def _merge(base: Any, ours: Any, theirs: Any) -> tuple[Any, bool]:
    """Key by key, and whether both changed one value in different ways. There, ours holds."""
    if theirs in (base, ours):
        return ours, False
    if ours == base:
        return theirs, False
    if not all(isinstance(each, dict) for each in (base, ours, theirs)):
        return ours, True
    parts = {key: _merge(base.get(key), ours.get(key), theirs.get(key)) for key in ours | theirs}
    merged = {key: value for key, (value, _) in parts.items() if value is not None}
    return merged, any(conflict for _, conflict in parts.values())


def merge_house_rules(
    base: HouseRules, ours: HouseRules, theirs: HouseRules
) -> tuple[HouseRules, bool]:
    """Both sets of changes, and whether ours overrule any of theirs."""
    merged, conflict = _merge(*map(msgspec.to_builtins, (base, ours, theirs)))
    return msgspec.convert(merged, HouseRules), conflict


def merge_collections(
    base: Collection, ours: Collection, theirs: Collection
) -> tuple[Collection, list[str]]:
    """Both sets of changes, and the names of the pieces that were changed in two ways.

    Such a piece is kept twice, ours under a new name. An edit outranks a removal.
    """
    old, mine, other = ({piece.name: piece for piece in each} for each in (base, ours, theirs))
    taken = {*mine, *other}
    pieces, conflicts = [], []
    for name in mine | other:
        versions = old.get(name), mine.get(name), other.get(name)
        merged, conflict = _merge(*map(msgspec.to_builtins, versions))
        if not conflict:
            if merged:
                pieces.append(msgspec.convert(merged, OwnedPiece))
        elif name in mine and name in other:
            taken.add(renamed := unused_name(name, taken))
            pieces += [other[name], replace(mine[name], name=renamed)]
            conflicts.append(name)
        else:
            pieces.append((mine | other)[name])
    return tuple(pieces), conflicts
