"""How long work reports to whoever waits for it, and learns that it is no longer wanted."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Event

Progress = Callable[[int, int], object]  # given the parts done and in all; it raises to cancel

# A worker's thread holds its job's event here, so that no search needs a parameter for it.
cancel_request = ContextVar[Event | None]("cancel_request", default=None)


class Cancelled(Exception):
    """It unwinds work whose result is no longer wanted."""


def stop_if_cancelled() -> None:
    """Every long loop calls this. It raises Cancelled only in a job that was cancelled."""
    request = cancel_request.get()
    if request and request.is_set():
        raise Cancelled


def no_progress(done: int, total: int) -> None:
    """For work that nobody waits on."""
