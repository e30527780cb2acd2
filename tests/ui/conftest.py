import gc
import json

import pytest

from skirmish_gui.ui.setup import move_animation
from tests.builders import SMALLEST
from tests.driver import Driver


def pytest_terminal_summary(terminalreporter):
    reports = terminalreporter.getreports("passed")
    stalls = [text for each in reports for name, text in each.user_properties if name == "stall"]
    if stalls:
        terminalreporter.section("stalls of the window")
        terminalreporter.line("\n".join(stalls))


@pytest.fixture
def launch(qtbot, monkeypatch):
    monkeypatch.setattr(move_animation, "MOVE_MILLISECONDS", 40)
    drivers = []

    def start(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
    gc.collect()  # the program turns the collector off, and each window holds some 20 MB


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "table.skirmish"
    path.write_text(json.dumps(SMALLEST), encoding="utf-8")
    return path


@pytest.fixture
def edited(launch, file):
    app = launch(file)
    app.drag((9, 12), (20, 20))
    assert app.window.isWindowModified()
    return app
