"""Keeps what was made for the latest pieces: for a few usual tables, or for the fullest one."""

from collections.abc import Callable, Sized
from functools import lru_cache
from typing import Any, Generic, TypeVar

from skirmish_gui.model.basics.limits import MAX_PIECES

T = TypeVar("T")

_TILES = 50  # pieces that are shown beside a table
_USUAL_PIECES = 100
MOST_CACHED = MAX_PIECES + _TILES


class PieceCache(Generic[T]):
    """A piece's art takes about 50 kB and its model 40, so room for all is made only on demand."""

    def __init__(self, make: Callable[..., T]) -> None:
        self._make = make
        self._cached = lru_cache(_USUAL_PIECES + _TILES)(make)
        _CACHES.append(self)

    def __call__(self, *arguments: Any) -> T:
        return self._cached(*arguments)

    def cache_clear(self) -> None:
        self._cached.cache_clear()

    def enlarge(self) -> None:
        if self._cached.cache_info().maxsize != MOST_CACHED:
            self._cached = lru_cache(MOST_CACHED)(self._make)


_CACHES: list[PieceCache[Any]] = []


def make_room_for(pieces: Sized) -> None:
    """Call this before painting a table, or its last pieces would push out its first."""
    if len(pieces) > _USUAL_PIECES:
        for cache in _CACHES:
            cache.enlarge()
