"""Painting that can stop between its steps, so that a window can spread it over several frames."""

from collections.abc import Iterator

Steps = Iterator[None]  # a generator, which yields wherever it may be left for a while


def finish(steps: Steps) -> None:
    for _ in steps:
        pass
