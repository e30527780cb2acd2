"""Why something was refused, as a value. `text.faults` fills in and translates its sentence."""

from enum import Enum


class Cause(Enum):
    """A family of reasons. Each value is an English sentence, with a field for each fact."""


class Inches(float):
    """A fact that is a length, and so is shown in the user's unit."""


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
