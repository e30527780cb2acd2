"""How long work reports to whoever waits for it."""

from collections.abc import Callable

Progress = Callable[[int, int], object]  # given the parts done and in all; it raises to cancel


def no_progress(done: int, total: int) -> None:
    """For work that nobody waits on."""
