"""Every screen, in each language: all translated, nothing clipped, every control named."""

import re

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSlider,
    QWidget,
)

from skirmish_gui.model.document import Document
from skirmish_gui.text.words.language import use_language
from skirmish_gui.ui.core.preferences import LANGUAGE
from tests.builders import block, layout_of
from tests.driver import settle
from tests.screenshots import tour

# Markup, names, formats and keys.
NOT_TRANSLATED = re.compile(
    r"<[^>]*>|&nbsp;|Skirmish|Ronin|Qt|LGPL|Shapely|NumPy|Inter|SIL Open Font License|"
    r"Tabletop Simulator|Foundry|Universal|DD2VTT|VTT|MIT|JPEG|"
    r"Enter|Delete|PDF|PNG|SVG|CSV|Letter|Ctrl|Shift|Alt|Esc"
)


@pytest.fixture(autouse=True)
def back_to_english(qapp):
    yield
    use_language("en")


def shown(screen, kind):
    return [widget for widget in screen.findChildren(kind) if widget.isVisible()]


def english_in(screen):
    texts = [widget.text() for kind in (QLabel, QAbstractButton) for widget in shown(screen, kind)]
    texts += [field.placeholderText() for field in shown(screen, QLineEdit)]
    texts += [box.itemText(i) for box in shown(screen, QComboBox) for i in range(box.count())]
    texts += [action.text() for menu in screen.findChildren(QMenu) for action in menu.actions()]
    texts += [widget.toolTip() for widget in shown(screen, QWidget) if not widget.inherits("Tile")]
    return [text for text in texts if re.search("[A-Za-z]{3}", NOT_TRANSLATED.sub("", text))]


def clipped_in(screen):
    tight = [button for button in shown(screen, QAbstractButton) if button.text()]
    tight += [label for label in shown(screen, QLabel) if not label.wordWrap()]
    clipped = [widget.text() for widget in tight if widget.width() < widget.sizeHint().width() - 10]
    panels = [
        area
        for area in shown(screen, QScrollArea)
        if area.widget().width() > area.viewport().width()
    ]
    overflow = [
        button for button in shown(screen, QAbstractButton) if button.inherits("QToolBarExtension")
    ]
    return clipped + panels + overflow


def too_large(screen):
    """For a 1366 × 768 laptop, less its title bar and task bar."""
    least = screen.minimumSizeHint()
    return [least] if least.width() > 1350 or least.height() > 690 else []


def unnamed_in(screen):
    kinds = QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QSlider
    controls = [control for kind in kinds for control in shown(screen, kind)]
    own = [c for c in controls if not isinstance(c.parent(), QAbstractSpinBox | QComboBox)]
    return [
        control
        for control in own
        if not (
            control.accessibleName() or (isinstance(control, QAbstractButton) and control.text())
        )
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_screen(launch, language):
    faults = {}

    def inspect(name, screen):
        faults[name] = (
            clipped_in(screen)
            + unnamed_in(screen)
            + too_large(screen)
            + (english_in(screen) if language == "ru" else [])
        )

    tour(launch(language=language), inspect)
    assert len(faults) > 30
    assert {name: found for name, found in faults.items() if found} == {}


def test_switching_language_keeps_the_work_and_its_history(app, home, qtbot):
    app.load(Document(layout_of(block(1, (10, 10), 4.5))))
    app.drag((10, 10), (20, 20))
    work, old = app.document, app.window
    app.program.preferences[LANGUAGE] = "ru"
    qtbot.waitUntil(lambda: app.window is not old)
    settle()
    assert "1 элемент" in app.words()
    assert (app.document, len(list(home.glob("recovery/*.skirmish")))) == (work, 1)
    app.key("Ctrl+Z", "Space")
    assert app.layout.pieces[0].position == (10, 10)
    assert app.mode.inspector.piece.sides.first.text() == "4,5″"
    app.key("Ctrl+Y")
    app.expect("Отмена")
    assert not app.window.close()
