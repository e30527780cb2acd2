"""Keeps the keyboard on the same field while a form is built again."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QAbstractButton, QWidget


def _identity(field: QWidget) -> tuple[type, str]:
    text = field.text() if isinstance(field, QAbstractButton) else ""
    return type(field), field.objectName() or field.accessibleName() or text


def _shown(form: QWidget) -> list[QWidget]:
    return [each for each in form.findChildren(QWidget) if each.isVisibleTo(form)]


def _alike(form: QWidget, identity: tuple[type, str]) -> list[QWidget]:
    return [each for each in _shown(form) if _identity(each) == identity]


def focus_last(form: QWidget, name: str) -> None:
    """Give the focus to the last field with this accessible name."""
    named = [each for each in _shown(form) if each.accessibleName() == name]
    named[-1].setFocus()


@contextmanager
def keeping_focus(form: QWidget) -> Iterator[None]:
    """Give the focus to the new field that stands for the old, or else to the form itself.

    Fields of one name are told apart by their order. Give an object name to one that can move.
    """
    focused = form.window().focusWidget()
    if not focused or focused not in _shown(form):
        yield
        return
    identity = _identity(focused)
    position = _alike(form, identity).index(focused)
    form.setFocus()  # or hiding the field would pass the focus on, and scroll to where it went
    yield
    for field in _alike(form, identity)[position : position + 1]:
        field.setFocus()
