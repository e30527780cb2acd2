import pytest

from skirmish_gui.ui import glide
from tests.driver import Driver


@pytest.fixture
def launch(qtbot, monkeypatch):
    monkeypatch.setattr(glide, "GLIDE_MILLISECONDS", 40)
    drivers = []

    def start(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def app(launch):
    return launch()
