"""Chooses among the drafts of a page, which differ in their size of type."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Draft = TypeVar("Draft")


def best_fit(drafts: Iterable[Draft], misfit: Callable[[Draft], float]) -> Draft:
    """Gives the first draft that fits or, if none does, the first of those that come nearest.

    A draft fits if its `misfit` is zero or less. Later drafts are then never made.
    """
    tried = []
    for draft in drafts:
        if (amount := misfit(draft)) <= 0:
            return draft
        tried.append((amount, draft))
    return min(tried, key=lambda each: each[0])[1]
