"""Why something was refused, as a value. The text layer fills in and translates its sentence."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from enum import Enum
from typing import NamedTuple

from skirmish_gui.model.basics.text import Text


class Cause(Enum):
    """A family of reasons. Each value is an English sentence, with a field for each fact."""


class Inches(float):
    """A fact that is a length, and so is shown in the user's unit."""


class Landmark(NamedTuple):
    """A fact that is a landmark: one of the table's, or what a step put and what that is called."""

    key: str
    title: Text = ""
    sort: str = ""  # a kind of piece, or else what the step puts
    label: Text = ""  # of each one, where there can be several
    is_several: bool = False


class SideName(NamedTuple):
    """A fact that is a scenario's side. With no name of its own, it goes by its colour."""

    name: Text
    player: int


class Numbered(NamedTuple):
    """A fact that is one of several things, with the number that it has on the table."""

    thing: object
    number: int


class Fault:
    """A cause, and the facts that its sentence needs: pieces, `Inches`, names and numbers."""

    __slots__ = ("cause", "facts")

    def __init__(self, cause: Cause, **facts: object) -> None:
        self.cause = cause
        self.facts = facts

    def __repr__(self) -> str:
        return f"Fault({self.cause}, {self.facts})"


class Refusal(Exception):
    """A move, a file or a value was turned down, and nothing has changed."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


@contextmanager
def refusals_within(place: Cause, **facts: object) -> Iterator[None]:
    """Wrap each fault of a refusal in one that says where it is, such as in which file."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(Fault(place, fault=each, **facts) for each in refusal.faults)) from refusal


def likely_word(found: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that a misspelt one was probably meant to be."""
    by_case = {word.lower(): word for word in known}
    close = get_close_matches(found[:40].lower(), by_case, n=1, cutoff=cutoff)
    return by_case[close[0]] if close else None
