"""Keeps an answer up with a drag, or with typing, without ever freezing the window."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.ui.core.background import Job

Question = TypeVar("Question")
Answer = TypeVar("Answer")

# Slow answers are sought when a drag rests for this long.
_REST_MILLISECONDS = 40


def _answer(work: Callable[[Question], Answer], question: Question) -> Answer | Refusal:
    try:
        return work(question)
    except Refusal as refusal:
        return refusal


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
        self.refusal: Refusal | None = None  # in place of an answer to what was last asked
        self._job: Job[Answer | Refusal] | None = None
        self._rest = QTimer(self, singleShot=True, interval=rest)
        self._rest.timeout.connect(self._seek)

    @property
    def is_stale(self) -> bool:
        return not self.refusal and (self.latest is None or self.latest[0] != self._asked)

    def ask(self, question: Question, *, at_once: bool) -> None:
        """Unless `at_once`, another thread works on it, and `latest` holds the old answer."""
        if question == self._asked:
            return
        self._asked, self.refusal = question, None
        if at_once:
            self._take(question, _answer(self._work, question))
        else:
            self._rest.start()

    def _take(self, question: Question, answer: Answer | Refusal) -> None:
        if not isinstance(answer, Refusal):
            self.latest = question, answer
        elif question == self._asked:
            self.latest, self.refusal = None, answer

    def _seek(self) -> None:
        question, work = self._asked, self._work
        if self._job or question is None or not self.is_stale:
            return

        def arrived(answer: Answer | Refusal) -> None:
            self._job = None
            if self.is_stale:
                self._take(question, answer)
                self._on_answer()
                self._seek()

        self._job = Job(self, lambda _: _answer(work, question)).when_done(arrived)
