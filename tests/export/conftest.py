import pytest
from PySide6.QtCore import QTranslator


@pytest.fixture(autouse=True)
def gui(qapp):
    return qapp


class _Wordier(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        filler = "щель жёлтых шишек " * 20
        return text + filler[: round(len(text) * 0.35)].rstrip()


@pytest.fixture
def wordier(qapp):
    """A language in which everything is a third longer, in wide letters."""
    translator = _Wordier()
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)
