"""The window's colours and shapes, made from the theme that the table is painted in."""

from string import Template

from msgspec.structs import asdict
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from skirmish_gui.drawing.fonts import load_fonts
from skirmish_gui.drawing.theme import DARK, LIGHT, Theme
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.ui.core.preferences import Look

_AMBER = "#e0a526"
_SIDE = Template("""
QLabel[player="$player"] { color: $text; }
QFrame[role=card][player="$player"] { background: $wash; border-color: $text; }
QPushButton[role=primary][player="$player"] { background: $fill; color: white; }
""")


def theme_for(look: Look) -> Theme:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if look == "dark" or (look == "system" and system_is_dark) else LIGHT


def mix(base: str, other: str, share: float) -> str:
    first, second = QColor(base), QColor(other)
    channels = (QColor.red, QColor.green, QColor.blue)
    red, green, blue = (round(of(first) + (of(second) - of(first)) * share) for of in channels)
    return QColor(red, green, blue).name()


def _palette(theme: Theme) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(theme.card), QColor(theme.panel))
    colours = {
        theme.ink: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.panel: (role.Window, role.Base, role.ToolTipBase),
        theme.card: (role.Button, role.AlternateBase),
        theme.muted: (role.PlaceholderText,),
        theme.players[1]: (role.Highlight, role.Accent),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    palette.setColor(role.HighlightedText, QColor("white"))
    palette.setColor(role.Link, QColor(theme.player_text[1]))
    for each in colours[theme.ink]:
        palette.setColor(
            QPalette.ColorGroup.Disabled, each, QColor(mix(theme.muted, theme.panel, 0.4))
        )
    return palette


def _sheet(theme: Theme) -> str:
    sides = (
        _SIDE.substitute(player=player, fill=fill, text=text, wash=mix(theme.panel, fill, 0.1))
        for player, (fill, text) in enumerate(zip(theme.players, theme.player_text, strict=True))
    )
    return Template(resource("style.qss").read_text(encoding="utf-8")).substitute(
        asdict(theme),
        sides="".join(sides),
        blue=theme.players[1],
        blue_text=theme.player_text[1],
        faded=mix(theme.muted, theme.panel, 0.4),
        hover=mix(theme.card, theme.ink, 0.08),
        field_border=mix(theme.border, theme.muted, 0.35),
        banner=mix(theme.panel, _AMBER, 0.25),
        focus=_AMBER,
        icons=resource("icons").as_posix(),
        shade="dark" if theme.dark else "light",
    )


def apply_theme(theme: Theme) -> None:
    application, sheet = QApplication.instance(), _sheet(theme)
    assert isinstance(application, QApplication)
    if application.styleSheet() == sheet:
        return
    is_first = not application.styleSheet()
    application.setPalette(_palette(theme))
    application.setStyleSheet(sheet)
    # The first sheet brings back the system's own fonts for menus, lists and message boxes.
    if is_first:
        lettering = QFont(load_fonts())
        lettering.setPixelSize(13)
        application.setFont(lettering)
