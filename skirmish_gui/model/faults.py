"""Why something was refused, as a value. `text.faults` puts it into words."""

from enum import Enum


class Inches(float):
    """A fact that is a length, and so is shown in the user's unit."""


class Fault:
    """A cause, and the facts that its sentence needs: pieces, `Inches`, names and numbers."""

    __slots__ = ("cause", "facts")

    def __init__(self, cause: Enum, **facts: object) -> None:
        self.cause = cause
        self.facts = facts

    def __repr__(self) -> str:
        return f"Fault({self.cause}, {self.facts})"


class Refusal(Exception):
    """A move, a file or a value was turned down, and nothing has changed."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults
