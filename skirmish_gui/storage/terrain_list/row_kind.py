"""Decides a row's kind, from its type, its name, its tags or the heading above it."""

import re

from skirmish_gui.model.terrain.kinds import KINDS, PLAIN_KIND
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.faults import ListFault
from skirmish_gui.storage.terrain_list.guessing import NamedKind, is_ruined, kind_in
from skirmish_gui.storage.terrain_list.row_cells import RowCells
from skirmish_gui.storage.terrain_list.vocabulary import VAGUE_TYPES, lookup_key, stem_key

_BETWEEN_TAGS = re.compile("[,;|/#]")


def kinds_of_type(text: str) -> list[str] | None:
    """Return the kinds that a type covers, the usual one first. None is for an unknown type."""
    if (key := lookup_key(text)) in VAGUE_TYPES:
        return VAGUE_TYPES[key]
    kind = vocabulary.KINDS.get(stem_key(text))
    return [kind] if kind else None


def _guessed(row: RowCells, name: str, length: float) -> NamedKind | None:
    """Return what the name tells, or else the words of the type, the tags or the heading."""
    named = kind_in(name, length) or kind_in(row["kind"], length)
    if named:
        is_ruin = named.kind in vocabulary.BUILDINGS and is_ruined(row["tags"])
        return NamedKind(vocabulary.RUIN) if is_ruin else named
    for tag in (*_BETWEEN_TAGS.split(row["tags"]), row.heading):
        if kinds := kinds_of_type(tag):
            return NamedKind(kinds[0])
    return kind_in(row["tags"], length)


def read_kind(row: RowCells, name: str, length: float) -> str:
    text = row["like"] if row["like"] and kinds_of_type(row["like"]) else row["kind"]
    kinds = kinds_of_type(text)
    if kinds is not None:
        row.said.add("kind")
    if kinds and len(kinds) == 1:
        return kinds[0]
    if text in KINDS and row.header.is_export:  # there even "other" was the owner's choice
        return text
    named = kind_in(name, length) if kinds else _guessed(row, name, length)
    if kinds and not (named and named.kind in kinds):
        return kinds[0]
    if named and named.rivals:
        taken, passed_over = named.rivals
        row.notice(ListFault.TWO_KINDS, name, taken=taken, passed_over=passed_over)
    if named and named.kind != PLAIN_KIND:
        return named.kind
    if kinds is None:
        row.notice(ListFault.UNKNOWN_KIND if text else ListFault.NO_KIND, text or name)
    return PLAIN_KIND
