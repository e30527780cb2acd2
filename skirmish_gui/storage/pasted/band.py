"""Reads a band from lines such as "2 x Rank 3 Samurai", or from the rows of a spreadsheet."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.play.battle import RANKS, Band, Figure
from skirmish_gui.model.play.scenario import MAX_BAND
from skirmish_gui.storage.pasted.lines import cells_of, has_bullet, lines_of
from skirmish_gui.storage.terrain_list.vocabulary import (
    COUNTER,
    NUMBERS,
    QUANTITY,
    lookup_key,
    says_total,
)

_LONGEST_LINE = 200  # characters
_DELIMITERS = "\t;|,"
_PUNCTUATION = " ,;:.-–—"

_HEADINGS = {
    "name": r"(?:figure |model |unit )?name|figures?|models?|units?|type|имя|название|боец|модель",
    "count": r"count|qty|quantity|number|amount|кол во|количество|число|шт",
    "rank": r"rank|ранг",
    "leader": r"leader|лидер",
    "banner": r"banner|знамя",
}
_TICKS = ("yes", "y", "x", "true", "1", "да", "истина", "х")
_RANK = re.compile(r"\b(?:rank|ранг[ае]?|r|р)[ :.=]*(\d+)(?:[.,]00?)?\b", re.I)
_RANK_AFTER = re.compile(r"\b(\d+)(?:-?(?:st|nd|rd|th|й|го))? (?:rank|ранг[ае]?)\b", re.I)
_AMOUNT = r"\d+(?:[.,]\d+)?"
_POINTS = r"(?:pts?|points?|оч(?:к\w*)?)\b\.?"
_EACH = r"(?:each|ea|apiece|кажд\w+)\b\.?"
_COST = re.compile(
    rf"(?:[@=]|\b(?:по|cost:?|цена:?)) ?{_AMOUNT}(?: ?{_POINTS})?(?: {_EACH})?"
    rf"|{_AMOUNT} ?(?:{_POINTS}(?: {_EACH})?|{_EACH})",
    re.I,
)
_BANDS_COST = re.compile(r"\b\d{3} ?(?:pts?|points?|очк)", re.I)  # more than one figure costs
_LEADER = re.compile(r"\b(?:leader|лидер)\b|★", re.I)
_BANNER = re.compile(r"\b(?:banner|standard bearer|знам[её]н\w+|знамя)\b", re.I)
_COUNT_BEFORE = re.compile(rf"^[x×х]?(\d+)(?: ?(?:{COUNTER})\.?(?: |$)| ?[×*]|[ :,])", re.I)
_COUNT_AFTER = re.compile(rf"(?:^|[ (])[x×х*] ?(\d+)\b|\b(\d+) ?(?:{COUNTER})(?!\w)\.?", re.I)
_LAST_NUMBER = re.compile(r"(?:[,:(\[]| [-–—]) ?(\d+)[)\]]?$")
_LEFT_OVER = re.compile(r"[(\[][\s,;]*[)\]]|(?<=[(\[])[\s,;]+|[\s,;]+(?=[)\]])|,\s*(?=,)")


class BandFault(Cause):
    EMPTY = translatable(
        "Copy a list first, with a line such as “2 x Rank 3 Samurai” for each kind."
    )
    TOO_MANY = translatable("That list has {count} figures, and a band has at most {most}.")
    LARGEST_COUNT = translatable(
        "Line {line} gives {count} of them. If that is a cost, write “{count} pts”."
    )
    BAD_RANK = translatable("Line {line}: Rank {rank} is more than the highest, which is {most}.")
    NOT_A_NUMBER = translatable("Line {line}: “{text}” is not a whole number.")
    WHICH_NUMBER = translatable(
        "Line {line}: it is not clear which number is the count. "
        "Copy the headings too, or write it as “2 x Rank 3 Samurai”."
    )
    # Notices: the list is read all the same.
    READ_AS_COSTS = translatable(
        "These numbers are read as points: {numbers}. For a count, write “2 x Samurai”."
    )
    READ_AS_COUNTS = translatable(
        "These numbers are read as counts: {numbers}. For a cost, write “25 pts”."
    )


class PastedBand(NamedTuple):
    band: Band
    unranked: list[str]  # the names that came with no Rank
    notices: list[Fault]  # how the numbers that could be counts or costs were read


class _Line(NamedTuple):
    name: str
    how_many: int | None
    rank: int | None
    leader: bool
    banner: bool
    bare: tuple[int, ...] = ()  # the numbers that could be counts or costs


def _cut(pattern: re.Pattern[str], text: str) -> tuple[int | None, str]:
    """Give the number that a pattern finds, and the text without it."""
    if not (found := pattern.search(text)):
        return None, text
    number = int(next(filter(None, found.groups())))
    opening = "(" if found[0].count("(") > found[0].count(")") else ""
    return number, f"{text[: found.start()]} {opening}{text[found.end() :]}".strip()


def _tidied(name: str) -> str:
    return " ".join(_LEFT_OVER.sub("", name).split()).replace(" ,", ",").strip(_PUNCTUATION)


def _in_words(text: str) -> _Line:
    rank, text = _cut(_RANK, text)
    if rank is None:
        rank, text = _cut(_RANK_AFTER, text)
    count, text = _cut(_COUNT_BEFORE, _tidied(_COST.sub("", text)))
    if count is None:
        count, text = _cut(_COUNT_AFTER, text)
    bare: list[int] = []
    while found := _LAST_NUMBER.search(text := _tidied(text)):
        bare.insert(0, int(found[1]))
        text = text[: found.start()]
    first_word, _, rest = text.partition(" ")
    if count is None and rest and first_word.casefold() in NUMBERS:
        count, text = NUMBERS[first_word.casefold()], rest
    name = _tidied(_LEADER.sub("", text)) or text
    leader, banner = bool(_LEADER.search(text)), bool(_BANNER.search(text))
    return _Line(name, count, rank, leader, banner, tuple(bare))


def _columns(cells: list[str]) -> dict[str, int]:
    """It is empty unless these are headings: one for the names, and at least one more."""
    columns = {
        key: place
        for place, cell in reversed(list(enumerate(cells)))
        for key, words in _HEADINGS.items()
        if re.fullmatch(words, lookup_key(cell))
    }
    return columns if "name" in columns and len(columns) > 1 else {}


def _number(cell: str, line: int) -> int | None:
    if not cell:
        return None
    if not (found := QUANTITY.fullmatch(cell) or _RANK.fullmatch(cell)):
        raise Refusal(Fault(BandFault.NOT_A_NUMBER, line=line, text=cell))
    return int(found[1])


def _under_headings(cells: list[str], columns: dict[str, int], line: int) -> _Line:
    named = dict.fromkeys(_HEADINGS, "")
    named |= {key: cells[place] for key, place in columns.items() if place < len(cells)}
    said = _in_words(named["name"])
    count, rank = _number(named["count"], line), _number(named["rank"], line)
    return _Line(
        said.name,
        said.how_many if count is None else count,
        said.rank if rank is None else rank,
        said.leader or named["leader"].casefold() in _TICKS,
        said.banner or named["banner"].casefold() in _TICKS,
        said.bare,
    )


def _without_headings(cells: list[str], line: int) -> _Line:
    numbers = [cell for cell in cells if QUANTITY.fullmatch(cell)]
    said = _in_words(", ".join(cell for cell in cells if cell and cell not in numbers))
    for cell in numbers:
        number = _number(cell, line) or 0
        if said.how_many is None and any(map(str.isalpha, cell)):  # as in "x2"
            said = said._replace(how_many=number)
        else:
            said = said._replace(bare=(*said.bare, number))
    return said


def _possible_counts(line: _Line) -> list[int]:
    return [number for number in line.bare if number <= MAX_BAND]


def _counted(lines: dict[int, _Line]) -> tuple[dict[int, int], list[Fault]]:
    """Give each line's count, and say how the bare numbers were read. Raises Refusal.

    A list is written in one way. So if one line's only bare number must be a cost, all such are.
    """
    single = [line for line in lines.values() if len(line.bare) == 1]
    ends_in_costs = any(line.how_many is not None or not _possible_counts(line) for line in single)
    counts: dict[int, int] = {}
    guesses: dict[BandFault, list[str]] = defaultdict(list)
    for number, line in lines.items():
        possible = _possible_counts(line)
        counts[number] = 1 if line.how_many is None else line.how_many
        if not line.bare:
            continue
        if line.how_many is not None or not possible or (ends_in_costs and len(line.bare) == 1):
            guesses[BandFault.READ_AS_COSTS].append(f"{line.bare[-1]} ({line.name})")
        elif len(possible) == 1:
            counts[number] = possible[0]
            guesses[BandFault.READ_AS_COUNTS].append(f"{possible[0]} ({line.name})")
        else:
            raise Refusal(Fault(BandFault.WHICH_NUMBER, line=number))
    return counts, [Fault(cause, numbers=", ".join(each)) for cause, each in guesses.items()]


def _lines(text: str) -> Iterator[tuple[int, _Line | str]]:
    """Yield each with its number. A title or a heading is yielded as its text."""
    lines = dict(lines_of(text))
    rows = {number: cells_of(line[:_LONGEST_LINE], _DELIMITERS) for number, line in lines.items()}
    head = next((number for number, cells in rows.items() if _columns(cells)), None)
    for number, cells in rows.items():
        first, *others = [cell for cell in cells if cell] or [""]
        if _columns(cells) or says_total(first):
            continue
        is_title = first.startswith("#") or (first.endswith(":") and not others)
        if is_title or (head and (number < head or not others)):
            yield number, _tidied(_COST.sub("", first.lstrip("#")))
            continue
        if head:
            read = _under_headings(cells, _columns(rows[head]), number)
        else:
            read = _without_headings(cells, number)
        if read.rank is not None and read.rank not in RANKS:
            raise Refusal(Fault(BandFault.BAD_RANK, line=number, rank=read.rank, most=max(RANKS)))
        is_first = number == min(rows) and len(rows) > 1
        heads_a_list = has_bullet(lines.get(number + 1, "")) and not has_bullet(lines[number])
        stands_apart = number + 1 not in rows or heads_a_list or _BANDS_COST.search(lines[number])
        has_count = read.how_many is not None or _possible_counts(read)
        is_only_a_name = not has_count and read.rank is None and not read.leader
        if is_first and stands_apart and is_only_a_name:
            yield number, read.name
        elif read.name or read.rank is not None:
            yield number, read


def _with_one_leader(figures: list[Figure]) -> tuple[Figure, ...]:
    """It is the first that is called so, or else the first of the highest Rank."""
    leader = max(range(len(figures)), key=lambda i: (figures[i].leader, figures[i].rank))
    return tuple(replace(each, leader=index == leader) for index, each in enumerate(figures))


def read_band(text: str, usual: Figure) -> PastedBand:
    """What a line does not say is as the `usual` figure has it. Raises Refusal."""
    read = dict(_lines(text))
    lines = {number: line for number, line in read.items() if isinstance(line, _Line)}
    counts, notices = _counted(lines)
    if not (total := sum(counts.values())):
        raise Refusal(Fault(BandFault.EMPTY))
    if total > MAX_BAND:
        number = max(counts, key=counts.__getitem__)
        raise Refusal(
            Fault(BandFault.TOO_MANY, count=total, most=MAX_BAND),
            Fault(BandFault.LARGEST_COUNT, line=number, count=counts[number]),
        )
    figures = []
    for number, line in lines.items():
        rank = usual.rank if line.rank is None else line.rank
        figure = replace(usual, name=line.name, rank=rank, leader=line.leader, banner=line.banner)
        figures += [figure] * counts[number]
    first = read[min(read)]
    title = first if isinstance(first, str) else ""
    unranked = [line.name for n, line in lines.items() if line.rank is None and counts[n]]
    return PastedBand(Band(title, _with_one_leader(figures)), unranked, notices)
