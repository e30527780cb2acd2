"""Long work on another thread, so that the window never freezes."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from skirmish_gui.model.basics.progress import Progress, cancel_request, stop_if_cancelled
from skirmish_gui.text import tr

T = TypeVar("T")

_POLL_MILLISECONDS = 5
_TOO_SHORT_TO_SHOW = 0.1  # seconds

_workers = WeakKeyDictionary[threading.Thread, threading.Event]()  # each with its cancel request


def stop_all_jobs() -> None:
    """Cancel every worker and wait for it, since one that outlives Qt crashes the program."""
    workers = dict(_workers)
    for cancelled in workers.values():
        cancelled.set()
    for worker in workers:
        worker.join()


class Job(QObject, Generic[T]):
    """The work gets a function to report progress to. It is cancelled when its parent goes."""

    polled = Signal()

    def __init__(self, parent: QObject, work: Callable[[Progress], T]) -> None:
        super().__init__(parent)
        # The worker holds these and not the job, which must die on the window's thread.
        self._cancelled = cancelled = threading.Event()
        self.progress = progress = [0, 0]

        def report(done: int, total: int) -> None:
            progress[:] = done, total
            stop_if_cancelled()

        self.future = future = Future[T]()

        def run() -> None:
            cancel_request.set(cancelled)
            try:
                future.set_result(work(report))
            except Exception as error:
                future.set_exception(error)

        worker = threading.Thread(target=run)
        _workers[worker] = cancelled
        worker.start()
        self.destroyed.connect(lambda: cancelled.set())
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self.polled)
        self._timer.start()

    def when_done(self, use: Callable[[T], object]) -> "Job[T]":
        def check() -> None:
            if self.future.done() and not self._cancelled.is_set():
                self.cancel()
                use(self.future.result())

        self.polled.connect(check)
        return self

    def cancel(self) -> None:
        """Nothing more is heard from the job. It is safe to call this twice."""
        if not self._cancelled.is_set():
            self._cancelled.set()
            self._timer.stop()
            self.deleteLater()


def with_progress(parent: QWidget, label: str, work: Callable[[Progress], T]) -> T | None:
    """The work's result, or None if the user cancels. Whatever it raises is raised here."""
    job = Job(parent, work)
    is_wanted = True
    if not wait([job.future], _TOO_SHORT_TO_SHOW).done:
        dialog = QProgressDialog(label, tr("Cancel"), 0, 0, parent)
        dialog.setWindowTitle(tr("Skirmish"))
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        dialog.setAutoReset(False)

        def follow() -> None:
            done, total = job.progress
            if job.future.done():
                dialog.accept()
            else:
                dialog.setMaximum(total)
                dialog.setValue(done)

        job.polled.connect(follow)
        dialog.canceled.connect(dialog.reject)
        is_wanted = bool(dialog.exec())
        dialog.reset()  # or its timer would show it again, over a question that follows
        dialog.deleteLater()
    job.cancel()
    return job.future.result() if is_wanted else None
