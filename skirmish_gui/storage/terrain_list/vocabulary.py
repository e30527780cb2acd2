"""The English and Russian words for a list's columns, kinds, shapes, areas and units."""

import re
import unicodedata
from itertools import pairwise
from typing import Any

from skirmish_gui.model.basics.resources import read_table
from skirmish_gui.model.basics.units import AnyUnit, unit_named
from skirmish_gui.model.terrain.collection import FootprintShape
from skirmish_gui.model.terrain.kinds import Area, Going, Sight

_LONGEST_PHRASE = 200
_WORD = re.compile(r"[^\W_]+")
_TRAILING_UNIT = re.compile(r"[(\[,]\s*([^\W\d]+)\.?\s*(?:[)\]]|$)")
_TABLE = read_table("list_words", dict[str, Any])


def fold_case(text: str) -> str:
    return unicodedata.normalize("NFC", text[:_LONGEST_PHRASE]).casefold().replace("ё", "е")


def lookup_key(text: str) -> str:
    """The form in which words are looked up: lower case, with single spaces for punctuation."""
    return " ".join(_WORD.findall(fold_case(text)))


def _words(listed: str) -> list[str]:
    return [lookup_key(word) for word in listed.split(",")]


def _synonyms(section: str) -> dict[str, Any]:
    entries = _TABLE[section].items()
    return {word: key for key, listed in entries for word in _words(f"{key},{listed}")}


COLUMNS: dict[str, str] = _synonyms("columns")
KINDS: dict[str, str] = _synonyms("kinds")
SHAPES: dict[str, FootprintShape] = _synonyms("shapes")
AREAS: dict[str, Area] = _synonyms("areas")
SIGHTS: dict[str, Sight] = _synonyms("sights")
GOINGS: dict[str, Going] = _synonyms("goings")
COUNTERS = _words(_TABLE["counters"])
NO_AREAS = _words(_TABLE["no_areas"])
BEFORE_UNIT = _words(_TABLE["before_unit"])
_TOTAL = re.compile(rf"(?:{'|'.join(_words(_TABLE['totals']))})\b")


def says_total(text: str) -> bool:
    return bool(_TOTAL.match(lookup_key(text)))


def unit_in_note(text: str) -> AnyUnit | None:
    """The unit of "Sizes in cm" or "Our shelf (cm)", but not of "28 mm terrain"."""
    led = [word for before, word in pairwise(lookup_key(text).split()) if before in BEFORE_UNIT]
    named = (*led, *_TRAILING_UNIT.findall(fold_case(text)))
    # A lone letter is more likely an initial or a shelf's label.
    return next(filter(None, (unit_named(word) for word in named if len(word) > 1)), None)
