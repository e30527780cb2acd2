"""Switching between English and Russian."""

import os

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from skirmish_gui.model.basics.resources import resource

LANGUAGES = {"en": "English", "ru": "Русский"}

_installed: list[QTranslator] = []


def resolved(language: str) -> str:
    """The language asked for or, for an empty string, the system's if we have it."""
    # Only on Linux does Qt itself heed this variable.
    spoken = (
        name[:2] for name in (os.environ.get("LANGUAGE", ""), *QLocale.system().uiLanguages())
    )
    return next((code for code in (language, *spoken) if code in LANGUAGES), "en")


def catalogue(language: str, name: str = "skirmish", folder: str = "") -> QTranslator:
    """Empty for a language that has none."""
    translator = QTranslator()
    translator.load(f"{name}_{language}", folder or str(resource("translations")))
    return translator


def _locale_for(language: str) -> QLocale:
    """The system's has the user's own formats, so it serves if it is wholly in this language."""
    system = QLocale.system()
    if QLocale.languageToCode(system.language()) != language:
        return QLocale("en_GB" if language == "en" else language)
    # On Linux, LANGUAGE gives its name, while LANG still gives its months.
    named = QLocale(system.name())
    return system if system.monthName(1) == named.monthName(1) else named


def use_language(language: str) -> None:
    """For our words, Qt's own and numbers. Anything but English needs a QCoreApplication."""
    language = resolved(language)
    QLocale.setDefault(_locale_for(language))
    application = QCoreApplication.instance()
    if application is None:
        return
    while _installed:
        application.removeTranslator(_installed.pop())
    if language == "en":
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    _installed.extend([catalogue(language, "qtbase", qt_folder), catalogue(language)])
    for translator in _installed:
        application.installTranslator(translator)
