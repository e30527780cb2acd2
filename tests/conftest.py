import os
from random import Random, SystemRandom

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QLocale

from skirmish_gui.model.basics.resources import resource

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# On Windows that platform looks for fonts only in this folder, and warns if there is none.
os.environ["QT_QPA_FONTDIR"] = str(resource("fonts"))
os.environ["LANGUAGE"], os.environ["LC_ALL"] = "en", "C.UTF-8"
QLocale.setDefault(QLocale("en_GB"))  # on Windows and macOS, Qt does not go by the variables

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def application(qapp):
    """Made first: an export would start a lesser one, under which widgets abort."""
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has its own folder for settings, the collection and recovery copies."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SKIRMISH_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def repeatable_dice(request, monkeypatch):
    """A test rolls the same dice in every run. SKIRMISH_DICE picks others."""
    dice = Random(request.node.nodeid + os.environ.get("SKIRMISH_DICE", ""))
    monkeypatch.setattr(SystemRandom, "random", lambda _: dice.random())
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: dice.getrandbits(bits))
