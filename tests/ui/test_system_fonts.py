import os
import subprocess
import sys

import pytest

SCRIPT = """
from PySide6 import QtWidgets
from skirmish_gui.drawing.theme import DARK, LIGHT
from skirmish_gui.ui.widgets.style import apply_theme

application = QtWidgets.QApplication(["skirmish", "-style", "Fusion"])
for theme in (LIGHT, DARK):
    apply_theme(theme)
    for name in ("QMenu", "QMenuBar", "QListWidget", "QTableWidget", "QMessageBox"):
        print(getattr(QtWidgets, name)().font().family())
"""


@pytest.mark.skipif(sys.platform == "linux", reason="There may be no desktop to take fonts from.")
def test_menus_lists_and_messages_are_in_our_font_and_not_the_systems():
    on_the_desktop = {key: value for key, value in os.environ.items() if key != "QT_QPA_PLATFORM"}
    families = subprocess.check_output(
        [sys.executable, "-c", SCRIPT], env=on_the_desktop, text=True
    )
    assert set(families.splitlines()) == {"Inter"}
