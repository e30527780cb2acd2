"""The English and Russian words for a list's columns, kinds, shapes, areas and units."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Any

from skirmish_gui.model.basics.resources import read_table
from skirmish_gui.model.basics.units import AnyUnit, unit_named
from skirmish_gui.model.terrain.collection import FootprintShape
from skirmish_gui.model.terrain.kinds import Area, Going, Sight

_LONGEST_PHRASE = 200
_WORD = re.compile(r"[^\W_]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_TRAILING_UNIT = re.compile(r"[(\[,]\s*([^\W\d]+)\.?\s*(?:[)\]]|$)")
_ENDING = re.compile(
    r"(?<=\w{3})(?:иями|[ая]ми|[ое]го|[ое]му|[ыи]ми|ая|яя|[оеыи][ейм]|[ая][мх]|[ое]в|ую|юю|[ыи]х|ия"
    r"|[аяоеыиуюьй]|(?:(?<=[sc]h)|(?<=x)|(?<=ss))es|(?<!s)s)$"
)
_TABLE = read_table("list_words", dict[str, Any])


def fold_case(text: str) -> str:
    return unicodedata.normalize("NFC", text[:_LONGEST_PHRASE]).casefold().replace("ё", "е")


def lookup_key(text: str) -> str:
    """The form in which words are looked up: lower case, with single spaces for punctuation."""
    return " ".join(_WORD.findall(fold_case(text)))


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    return f"{word[:-3]}y" if word.endswith("ies") else _ENDING.sub("", word)


def words_of(text: str) -> list[str]:
    return _WORD.findall(_POSSESSIVE.sub("", fold_case(text)))


def stems(text: str) -> list[str]:
    """Return the words without their plural and case endings."""
    return [_stem(word) for word in words_of(text)]


def stem_key(text: str) -> str:
    """Return the form in which kinds and shapes are looked up."""
    return " ".join(stems(text))


def any_of(phrases: Iterable[str]) -> str:
    """Return a pattern for any of these as whole words, the longest that fits."""
    choices = "|".join(sorted(phrases, key=len, reverse=True)).replace(" ", "[ -]")
    return rf"(?<![^\W\d])(?:{choices})(?![^\W\d])"


def _words(listed: str) -> list[str]:
    return [lookup_key(word) for word in listed.split(",")]


def _synonyms(section: str) -> dict[str, Any]:
    entries = _TABLE[section].items()
    return {word: key for key, listed in entries for word in _words(f"{key},{listed}")}


def _by_stem(section: str) -> dict[str, Any]:
    return {stem_key(word): key for word, key in _synonyms(section).items()}


def _name_words(entry: str) -> frozenset[str]:
    return frozenset(map(stem_key, _words(_TABLE["names"][entry])))


COLUMNS: dict[str, str] = _synonyms("columns")
MEASURES: dict[str, str] = _synonyms("measures")
KINDS: dict[str, str] = _by_stem("kinds")
KIND_WORDS = frozenset(_synonyms("kinds"))
SHAPES: dict[str, FootprintShape] = _by_stem("shapes")
VAGUE_TYPES: dict[str, list[str]] = {
    word: entry.get("kinds", []) for entry in _TABLE["vague"] for word in _words(entry["words"])
}
AREAS: dict[str, Area] = _synonyms("areas")
SIGHTS: dict[str, Sight] = _synonyms("sights")
GOINGS: dict[str, Going] = _synonyms("goings")
COUNTERS = _words(_TABLE["counters"])
COUNTER = "|".join([*COUNTERS, "×"])
QUANTITY = re.compile(rf"(?:{COUNTER})? ?(\d{{1,9}})(?:[.,]00?)? ?(?:{COUNTER})?\.?", re.I)
NUMBERS = {word: int(key) for key, listed in _TABLE["numbers"].items() for word in _words(listed)}
BLANKS = _words(_TABLE["blanks"])
NO_AREAS = _words(_TABLE["no_areas"])
BEFORE_UNIT = _words(_TABLE["before_unit"])
FILLERS = _words(_TABLE["fillers"])
AROUND_FIGURES = _words(_TABLE["around_figures"])
OPENINGS = _words(_TABLE["openings"])
NOT_COUNTED = _words(_TABLE["not_counted"])
UNCOUNTED = _words(_TABLE["uncounted"])

WEAK_WORDS = _name_words("weak")
PREPOSITIONS = _name_words("prepositions")
WITH = _name_words("with")
NOT_NAMES = _name_words("not_names")
CONJUNCTIONS = _name_words("conjunctions")
RUINED = _name_words("ruined")
SEVERAL = _name_words("several")
SINGLE = frozenset(_words(_TABLE["names"]["single"]))

TREE: str = _TABLE["guesses"]["one_tree"]
TREES: str = _TABLE["guesses"]["several_trees"]
RUIN: str = _TABLE["guesses"]["ruined_building"]
BUILDINGS: list[str] = _TABLE["guesses"]["buildings"]
ROUND_KINDS: list[str] = _TABLE["guesses"]["round"]

_CHARGE = re.compile(rf"(?:{'|'.join(_words(_TABLE['charges']))})\b")
_TOTAL = re.compile(rf"(?:{'|'.join(_words(_TABLE['totals']))})\b")


def says_charge(text: str) -> bool:
    return bool(_CHARGE.match(lookup_key(text)))


def says_total(text: str) -> bool:
    return bool(_TOTAL.match(lookup_key(text)))


def unit_in_note(text: str) -> AnyUnit | None:
    """The unit of "Sizes in cm" or "Our shelf (cm)", but not of "28 mm terrain"."""
    led = [word for before, word in pairwise(lookup_key(text).split()) if before in BEFORE_UNIT]
    named = (*led, *_TRAILING_UNIT.findall(fold_case(text)))
    # A lone letter is more likely an initial or a shelf's label.
    return next(filter(None, (unit_named(word) for word in named if len(word) > 1)), None)
