"""Reads the players of a club night: a name on each line, or names with commas between them."""

import re
from collections.abc import Collection, Iterator

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.evening import MAX_PLAYERS
from skirmish_gui.model.play.game import LONGEST_PLAYER_NAME
from skirmish_gui.storage.pasted.lines import cells_of, lines_of
from skirmish_gui.storage.terrain_list.vocabulary import says_total

_FULL_STOP = re.compile(r"(?<=\w\w\w)\.$")  # not after an initial
_NAME_HEADING = re.compile(
    r"(?:player'?s? |full )?names?|players?|имя|имена|игроки?|фио|участники?"
)


class PlayersFault(Cause):
    TWICE = translatable("“{name}” is on the list twice. Add an initial to tell them apart.")
    LONG_NAME = translatable("“{name}” is too long for a name: the limit is {most} characters.")
    TOO_MANY = translatable("That is {count} players, and the limit is {most}.")


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _names(text: str, known: Collection[str]) -> Iterator[str]:
    """Of a spreadsheet's rows, only the column of names is read."""
    lines = [line for _, line in lines_of(text)]
    is_sheet = sum("\t" in line.strip() for line in lines) > 1
    rows = [cells_of(line, "\t;,") for line in lines]
    columns = {
        number: place
        for number, cells in enumerate(rows)
        for place, cell in reversed(list(enumerate(cells)))
        if _NAME_HEADING.fullmatch(cell.casefold()) and cell not in known
    }
    head = min(columns, default=-1)
    for number, (line, cells) in enumerate(zip(lines, rows, strict=True)):
        names = list(filter(_has_letters, cells))
        is_total = bool(names) and says_total(names[0])
        is_heading = number < head or number in columns or line.rstrip().endswith(":")
        if line in known:
            yield line
        elif is_heading or is_total:
            continue
        elif columns:
            yield from cells[columns[head] : columns[head] + 1]
        elif is_sheet:
            yield from names[:1]
        else:
            yield from (_FULL_STOP.sub("", name) for name in names)


def read_players(text: str, known: Collection[str] = ()) -> list[str]:
    """A line that is one of the `known` names is taken as it stands. Raises Refusal."""
    names: dict[str, str] = {}
    for name in filter(None, _names(text, known)):
        if name.casefold() in names:
            raise Refusal(Fault(PlayersFault.TWICE, name=name))
        if len(name) > LONGEST_PLAYER_NAME and name not in known:
            shown = name[: 2 * LONGEST_PLAYER_NAME]
            raise Refusal(Fault(PlayersFault.LONG_NAME, name=shown, most=LONGEST_PLAYER_NAME))
        names[name.casefold()] = name
    if len(names) > MAX_PLAYERS:
        raise Refusal(Fault(PlayersFault.TOO_MANY, count=len(names), most=MAX_PLAYERS))
    return list(names.values())
