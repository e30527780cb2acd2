"""Takes the count and the sizes out of a piece's words: "six fences, about 6in long"."""

import re
from typing import NamedTuple

from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.guessing import is_angle_of
from skirmish_gui.storage.terrain_list.size_cell import LONE_LENGTH, NUMBER, SCALE, UNIT, find_size
from skirmish_gui.storage.terrain_list.vocabulary import COUNTER, MEASURES, any_of, lookup_key

_PUNCTUATION = " ,;:.-–—"
_GAP = "\0"  # It stands where a count or a size was taken out.

_AROUND = any_of(vocabulary.AROUND_FIGURES)
_NOT_COUNTED = any_of(vocabulary.NOT_COUNTED)
_NO_UNIT = rf"(?! ?(?:{UNIT}|\d/))"
_NUMBER_WORD = any_of(vocabulary.NUMBERS)
_COUNT = rf"(?:\d{{1,4}}|{_NUMBER_WORD})"
_OPENING = re.compile(rf"^(?:(?:{_AROUND}|{any_of(vocabulary.OPENINGS)}) )+(?=\w)", re.I)
_ARTICLE = re.compile(r"^an? ", re.I)
_ONE_LENGTH = rf"{NUMBER} ?(?:{UNIT})(?! ?[x×х] ?\d)"
# "2 x 6in walls" counts them, as its plural shows, and "6 x 4in hut" starts with its size.
COUNT_BEFORE = re.compile(
    rf"(\d{{1,4}}) ?[x×х] (?={_ONE_LENGTH}(?:$|\D*s\b))"
    rf"|({_COUNT})(?! ?[x×х] ?(?!{SCALE})\d)(?: of| ?(?:{COUNTER})\.?)?"
    rf"(?:$| (?!{_NOT_COUNTED}){_NO_UNIT}(?=[^\W\d]|{SCALE} ))",
    re.I,
)
_COUNT_AFTER = re.compile(
    rf" [x×х](\d{{1,4}})(?![.,/]?\d)(?! ?[x×х])\b{_NO_UNIT}"
    rf"|\([x×х] ?(\d{{1,4}})\)"
    rf"|[ (]({_COUNT}) ?(?:{COUNTER}|of them)(?!\w| ?\d)\.?\)?"
    rf"|(?:[,:] | [-–—] | \()(?:[x×х] )?({_COUNT})\)?\.?$",
    re.I,
)
_LABEL = any_of(word for word in MEASURES if len(word) > 1)
_LABELLED = re.compile(
    rf"(?<![\d.,/]){NUMBER} ?(?:(?:{UNIT})\.?)? ?(?P<after>{_LABEL})"
    rf"(?!:? ?{NUMBER} ?(?:{UNIT})(?! ?{_LABEL}))"  # Then the label leads the next length.
    rf"|(?P<before>{_LABEL})[.:]? ?{NUMBER}(?: ?(?:{UNIT}))?",
    re.I,
)
_WORDS_AROUND_GAP = re.compile(
    rf"(?:(?:{_AROUND}\.?|[~≈])[ :]*)*{_GAP}(?: ?{_AROUND}\.?)*", re.IGNORECASE
)
_EMPTY_BRACKETS = re.compile(rf"\([{_GAP} ,]*\)")
# As in "4 x 6in wall" and "hedges 6in x8".
_SIDE_OR_COUNT = re.compile(
    rf"^\d+ [x×х] (?!{SCALE}){_ONE_LENGTH}(?= \w)|{NUMBER} ?(?:{UNIT}) [x×х]\d+$", re.I
)
_UNREAD = re.compile(
    rf"{SCALE}|\d+[ -]?(?:°|{_NOT_COUNTED})"
    rf"|(?P<figure>\b\d[\d.]*(?=\b|[x×х]|{UNIT}))|(?P<word>{any_of(vocabulary.UNCOUNTED)})",
    re.I,
)


class LineParts(NamedTuple):
    """Each is as it was typed, and empty if the line does not give it."""

    name: str
    size: str = ""
    quantity: str = ""
    height: str = ""
    doubt: str = ""  # a part that may hold a count or a size that was not read


def _taken_out(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]}{_GAP}{text[found.end() :]}"


def without_opening(text: str) -> str:
    """Drop the words that lead up to a piece, such as "I have about"."""
    return _OPENING.sub("", text)


def _without_count(text: str) -> tuple[str, str]:
    """Return the rest of a line, and its count. In "Hut 6 x4" the last number is no count."""
    if found := COUNT_BEFORE.match(text):
        return text[found.end() :], found[1] or found[2]
    for found in _COUNT_AFTER.finditer(text):
        rest, count = _taken_out(text, found), next(filter(None, found.groups()))
        is_a_side = find_size(text) and not find_size(rest)
        if not is_a_side and not is_angle_of(rest, count):
            return rest, count
    return text, "1" if _ARTICLE.match(text) else ""


def _without_sizes(text: str) -> tuple[str, str, str]:
    """Return the rest of a line, its size and its height."""
    text = _GAP + text  # The count is gone, so a size may come first.
    sides, height = [], ""
    if whole := find_size(text):
        text = _taken_out(text, whole)
        sides.append(whole[0].strip())
    for found in list(_LABELLED.finditer(text)):
        label = found["after"] or found["before"]
        if MEASURES[lookup_key(label)] == "height":
            height = found[0].replace(label, "").strip(_PUNCTUATION)
        elif not whole:
            sides.append(found[0])
        else:
            continue
        text = text.replace(found[0], _GAP, 1)
    if not sides and (length := LONE_LENGTH.search(text)):
        text = _taken_out(text, length)
        sides.append(length[0])
    return text, " x ".join(sides), height


def _name_from(text: str) -> str:
    parts = _EMPTY_BRACKETS.sub(_GAP, _WORDS_AROUND_GAP.sub(_GAP, text)).split(_GAP)
    name = ", ".join(filter(None, (part.strip(_PUNCTUATION) for part in parts)))
    return _ARTICLE.sub("", name.replace("(, ", "(").replace(", )", ")"))


def _has_unread_figures(name: str) -> bool:
    return any(
        found["word"] or (found["figure"] and not is_angle_of(name, found["figure"]))
        for found in _UNREAD.finditer(name)
    )


def parts_of_line(line: str) -> LineParts:
    text, count = _without_count(without_opening(line))
    text, size, height = _without_sizes(text)
    words, _, last = text.rpartition(_GAP)
    if words and not count and (found := vocabulary.QUANTITY.fullmatch(last.strip(_PUNCTUATION))):
        text, count = words + _GAP, found[1]
    name = _name_from(text)
    doubt = name if _has_unread_figures(name) else ""
    if (found := _SIDE_OR_COUNT.search(line)) and (not count or found.start() == 0):
        doubt = found[0]
    return LineParts(name, size, count, height, doubt)
