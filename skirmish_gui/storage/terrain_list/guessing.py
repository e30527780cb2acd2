"""What a piece's name tells of its kind and its shape."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from skirmish_gui.model.terrain.collection import FootprintShape
from skirmish_gui.model.terrain.kinds import FLOWING, LINE_KINDS, PLAIN_KIND, ROADS
from skirmish_gui.model.terrain.sections import SECTION_SHAPES
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.vocabulary import fold_case, lookup_key, stems

_LONGEST_PHRASE = 3  # words
_WIDEST_TREE = 3.5  # inches; a larger base holds several
_USUAL_ANGLES = (15, 22.5, 30, 45, 60, 90, 120, 135, 180)
_SIZE_LETTERS = ("l", "j", "г")  # "House L" is large, and no L shape

COUNT_IN_NAME = re.compile(r"^(\d{1,3}) ?[x×х] (?=\D)|(?<=\S) \(?[x×х] ?(\d{1,3})\)?$", re.I)
_PUNCTUATION = re.compile(r"[,;:|()\[\]&+–—]|\s-\s|(?<!\bw)/")
_MEASUREMENT = re.compile(
    r"""\d[\d.,/]*\s*(?:(?:mm|cm|in|inch|inches|мм|см|pcs|шт)\b|["”″]|[x×х*](?=\s*\d))"""
    r"|(?<![^\W\d])[x×х*#№]\s*\d[\d.,]*"
)
_NUMBER = re.compile(r"(?<![\w.])(\d{1,3}(?:[.,]\d+)?)(?!\d)[\s-]*(°|º|deg|град)?")
_NUMBER_AND_COUNT = re.compile(r"(?P<number>[\d.,]+) [x×х](?P<space> ?)(?P<count>\d{1,2}) ?", re.I)
_TOO_LONG_FOR_A_BEND = 45
_CYRILLIC = re.compile("[а-я]")


class Guess(NamedTuple):
    """A kind and a shape. The angle is a bend's, where the name gives one."""

    kind: str
    shape: FootprintShape
    angle: float | None = None


class NamedKind(NamedTuple):
    """`rivals` are the words of a name that fits two kinds, the one that was taken first."""

    kind: str
    rivals: tuple[str, ...] = ()


def _phrases(words: Sequence[str], known: Container[str]) -> Iterator[tuple[int, str]]:
    """Yield each known phrase, the longest that fits, and each other word, with its position."""
    start = 0
    while start < len(words):
        for size in range(min(_LONGEST_PHRASE, len(words) - start), 0, -1):
            if (phrase := " ".join(words[start : start + size])) in known:
                break
        yield start, phrase
        start += size


def _clauses(text: str) -> Iterator[list[tuple[str, str]]]:
    """Yield the kinds' phrases in each part of a name, as stems and as they were typed."""
    for part in _PUNCTUATION.split(_MEASUREMENT.sub(" ", fold_case(text))):
        found: list[tuple[str, str]] = []
        typed = vocabulary.words_of(part)
        for start, phrase in _phrases(stems(part), vocabulary.KINDS):
            if phrase in vocabulary.PREPOSITIONS:
                break
            if phrase in vocabulary.CONJUNCTIONS:
                yield found
                found = []
            elif phrase in vocabulary.KINDS:
                found.append((phrase, " ".join(typed[start : start + len(phrase.split())])))
        yield found


def _main_word(found: list[tuple[str, str]]) -> tuple[str, str]:
    """English puts the main noun last, as in "temple wall". Russian puts it first."""
    return found[0] if _CYRILLIC.search(found[0][0]) else found[-1]


def _is_several_trees(text: str, length: float) -> bool:
    if not vocabulary.SEVERAL.isdisjoint(stems(text)):
        return True
    return length > _WIDEST_TREE and vocabulary.SINGLE.isdisjoint(lookup_key(text).split())


def kind_in(text: str, length: float = 0.0) -> NamedKind | None:
    """Return the kind that a name tells. The piece's length tells a tree from a wood."""
    clauses = [clause for clause in _clauses(text) if clause]
    if not clauses:
        return None
    strong = ([word for word in each if word[0] not in vocabulary.WEAK_WORDS] for each in clauses)
    main_words = [_main_word(clause) for clause in strong if clause] or [_main_word(clauses[0])]
    (phrase, typed), *others = main_words
    kind = vocabulary.KINDS[phrase]
    if kind in vocabulary.BUILDINGS and is_ruined(text):
        return NamedKind(vocabulary.RUIN)
    if kind == vocabulary.TREE and _is_several_trees(text, length):
        return NamedKind(vocabulary.TREES)
    rival = next((word for other, word in others if vocabulary.KINDS[other] != kind), None)
    return NamedKind(kind, (typed, rival) if rival and kind != vocabulary.RUIN else ())


def is_ruined(text: str) -> bool:
    return not vocabulary.RUINED.isdisjoint(stems(text))


def angle_in(text: str, *, marked: bool = False) -> float | None:
    """Return the 45 of "Road curve 45", but not the 2 of "Road curve 2" or a length.

    With `marked`, only a number that is said to be degrees counts.
    """
    found = _NUMBER.findall(_MEASUREMENT.sub(" ", fold_case(text)))
    numbers = [(float(number.replace(",", ".")), mark) for number, mark in found]
    angles = [number for number, mark in numbers if mark]
    if not marked:
        angles += (number for number, _ in numbers if number in _USUAL_ANGLES)
    return next(iter(angles), None)


def turning_shape(kind: str, angle: float | None) -> FootprintShape:
    """Return the shape of a section of which only an angle is known."""
    return "corner" if angle == 90 and kind not in FLOWING else "bend"


def shape_in(text: str, kind: str) -> FootprintShape | None:
    """Return the shape that a name tells, among those that a piece of this kind can have."""
    phrases = (phrase for _, phrase in _phrases(stems(text), vocabulary.SHAPES))
    named = [
        vocabulary.SHAPES[phrase]
        for phrase in phrases
        if phrase in vocabulary.SHAPES and phrase not in _SIZE_LETTERS
    ]
    if kind not in LINE_KINDS:
        return next((each for each in named if each not in (*SECTION_SHAPES, "outline")), None)
    if "bend" in named:  # "Curved corner"
        return "bend"
    angle = angle_in(text, marked=not named)
    shape = next((each for each in named if each in SECTION_SHAPES), None)
    if shape == "corner" and angle not in (None, 90):
        return "bend"
    if shape or "L" in named:
        return shape or "corner"
    if "rectangle" in named:
        return "rectangle"
    return turning_shape(kind, angle) if angle and angle_in(text, marked=True) else None


def is_angle_and_count(name: str, figures: str) -> bool:
    """Tell whether figures that look like a size, as "45 x2" does, count the bends of a name.

    With a space after the x, they must also be far too long and narrow for a bend's size.
    """
    found = _NUMBER_AND_COUNT.fullmatch(figures)
    angle = angle_in(found["number"]) if found else None
    if not (found and angle) or angle_in(name):
        return False
    if found["space"] and (angle < _TOO_LONG_FOR_A_BEND or len(found["count"]) > 1):
        return False
    return is_angle_of(name, found["number"])


def is_angle_of(name: str, number: str) -> bool:
    """Tell whether a number is a usual angle, and the name that of something that turns."""
    named = kind_in(name)
    turns = shape_in(name, named.kind if named else ROADS[0]) in ("bend", "corner")
    return turns and angle_in(number) is not None


def _strong_words(text: str) -> list[tuple[str, str]]:
    words = (word for clause in _clauses(text) for word in clause)
    return [(stem, typed) for stem, typed in words if stem not in vocabulary.WEAK_WORDS]


def is_only_a_section(name: str) -> bool:
    """Tell whether a name such as "sharp bends" leaves open what it is a section of."""
    return not _strong_words(name) and shape_in(name, ROADS[0]) is not None


def line_kind_word(name: str) -> str:
    """Return the word by which a name tells a kind that comes in sections, if it does."""
    words = (typed for stem, typed in _strong_words(name) if vocabulary.KINDS[stem] in LINE_KINDS)
    return next(words, "")


def usual_shape(kind: str) -> FootprintShape:
    return "oval" if kind in vocabulary.ROUND_KINDS else "rectangle"


def guess_from_name(name: str, length: float = 0.0) -> Guess | None:
    """Return what a name such as "Road curve 45" tells, or None if it names no kind.

    `length` is the piece's longer side in inches, if that is known.
    """
    named = kind_in(name, length)
    if not named or named.kind == PLAIN_KIND:
        return None
    shape = shape_in(name, named.kind) or usual_shape(named.kind)
    return Guess(named.kind, shape, angle_in(name) if shape == "bend" else None)


def is_remark(text: str) -> bool:
    """Tell a title or a reminder, such as "My temple stuff", from a piece's name."""
    return not vocabulary.NOT_NAMES.isdisjoint(stems(text))


def is_counted_piece(text: str) -> bool:
    """Tell "Cherry tree x5" from a heading such as "Trees", which has no count."""
    return bool(COUNT_IN_NAME.search(text) and guess_from_name(text))
