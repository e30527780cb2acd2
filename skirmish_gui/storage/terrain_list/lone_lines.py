"""Tells what a line with only one cell is: a piece, a heading or a note."""

from typing import Literal

from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.guessing import (
    guess_from_name,
    is_counted_piece,
    is_only_a_section,
    is_remark,
    kind_in,
)
from skirmish_gui.storage.terrain_list.row_kind import kinds_of_type
from skirmish_gui.storage.terrain_list.vocabulary import lookup_key

LoneLine = Literal["piece", "heading", "doubtful heading", "note"]

_LONGEST_NAME = 5  # words; more make a sentence


def _falls_under(kinds: list[str], name: str) -> bool:
    named = kind_in(name)
    return bool(name) and (not named or not kinds or named.kind in kinds)


def lone_line(text: str, below: str) -> LoneLine:
    """`below` is the name in the next row. "Well" is a piece, and "Roads" heads some roads."""
    if is_counted_piece(text):
        return "piece"
    is_marked = text.endswith(":") or text.startswith("#")
    key, kinds = lookup_key(text), kinds_of_type(text)
    if kinds is None:
        is_name = len(key.split()) <= _LONGEST_NAME and not is_remark(text)
        return "piece" if is_name and not is_marked and guess_from_name(text) else "note"
    covers_next = _falls_under(kinds, below)
    if is_marked or key not in vocabulary.KIND_WORDS:  # A plural is not among those words.
        return "heading" if is_marked or covers_next else "doubtful heading"
    is_wide = key in vocabulary.VAGUE_TYPES or is_only_a_section(below)
    return "doubtful heading" if covers_next and is_wide else "piece"
