"""Keeps an answer up with a drag, or with typing, without ever freezing the window."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from skirmish_gui.ui.core.background import Job

Question = TypeVar("Question")
Answer = TypeVar("Answer")

# Slow answers are sought when a drag rests for this long.
_REST_MILLISECONDS = 40


class LiveResult(QObject, Generic[Question, Answer]):
    def __init__(
        self,
        parent: QObject,
        work: Callable[[Question], Answer],
        on_answer: Callable[[], object],
        rest: int = _REST_MILLISECONDS,
    ) -> None:
        super().__init__(parent)
        self._work, self._on_answer = work, on_answer
        self._asked: Question | None = None
        self.latest: tuple[Question, Answer] | None = None
        self._job: Job[Answer] | None = None
        self._rest = QTimer(self, singleShot=True, interval=rest)
        self._rest.timeout.connect(self._seek)

    @property
    def is_stale(self) -> bool:
        return self.latest is None or self.latest[0] != self._asked

    def ask(self, question: Question, *, at_once: bool) -> None:
        """Unless `at_once`, another thread works on it, and `latest` holds the old answer."""
        if question == self._asked:
            return
        self._asked = question
        if at_once:
            self.latest = question, self._work(question)
        else:
            self._rest.start()

    def _seek(self) -> None:
        question, work = self._asked, self._work
        if self._job or question is None or not self.is_stale:
            return

        def arrived(answer: Answer) -> None:
            self._job = None
            if self.is_stale:
                self.latest = question, answer
                self._on_answer()
                self._seek()

        self._job = Job(self, lambda _: work(question)).when_done(arrived)
