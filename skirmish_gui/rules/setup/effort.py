"""Bounds the search for a set-up by its work, so that a slow machine gets the same answer.

Searches count what they spend, and the loops that make the moves stop once it is all gone.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import TypeVar

Result = TypeVar("Result")

# A unit is about a millisecond on a laptop.
WHOLE_EFFORT = 1000.0
SECOND_TRY = WHOLE_EFFORT / 4  # for a search that follows another, for the same table

MOVE = 0.3  # applying one, and asking whose turn it then is
SPOT = 0.06  # trying a piece somewhere
COURSE = 0.7  # drawing a piece from edge to edge
OVERLAY = 0.1  # joining shapes, or cutting one by another
OVERLAY_POINT = 0.0015  # and more for each point of the shapes
GROWN_PART, GROWN_POINT = 0.15, 0.001  # for each of those in a shape that is widened
STRETCH_POINT = 0.06  # the same, in a long outline
MEASURED_POINT = 0.0002  # for each point of a shape that a spot is measured from
SWEEP, SWEEP_ANGLE = 4.0, 0.6
SPREADING = 0.12  # one round of spreading a step's things together
PAIR = 0.00002  # and more for each distance that it measures

_OVERDRAFT = 1.2  # times what is allowed, at which even a single move is broken off


class Overspent(Exception):
    """It unwinds a move that alone takes far too long, for a caller that asked for that."""


@dataclass
class Account:
    allowed: float
    may_interrupt: bool = False
    spent: float = 0.0
    paid_for: set[Hashable] = field(default_factory=set)


_account = ContextVar[Account | None]("account", default=None)


@contextmanager
def _charging(account: Account) -> Iterator[Account]:
    token = _account.set(account)
    try:
        yield account
    finally:
        _account.reset(token)


def limited_to(effort: float, *, may_interrupt: bool = False) -> AbstractContextManager[Account]:
    """A search within another shares that one's account."""
    return _charging(_account.get() or Account(effort, may_interrupt))


def spend(effort: float) -> None:
    if account := _account.get():
        account.spent += effort
        if account.may_interrupt and account.spent > _OVERDRAFT * account.allowed:
            raise Overspent


def cached(most: int) -> Callable[[Callable[..., Result]], Callable[..., Result]]:
    """Caches a function. A search pays once for an answer, whether or not it was in the cache."""

    def decorate(work: Callable[..., Result]) -> Callable[..., Result]:
        @lru_cache(maxsize=most)
        def with_cost(*question: Hashable) -> tuple[Result, float]:
            with _charging(Account(math.inf)) as own:
                return work(*question), own.spent

        @wraps(work)
        def answer(*question: Hashable) -> Result:
            result, cost = with_cost(*question)
            if (account := _account.get()) and (work, question) not in account.paid_for:
                account.paid_for.add((work, question))
                spend(cost)
            return result

        return answer

    return decorate


def is_spent() -> bool:
    account = _account.get()
    return account is not None and account.spent >= account.allowed
