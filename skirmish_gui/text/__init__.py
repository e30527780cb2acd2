"""Every sentence that more than one view says, and the means to translate the rest."""

from PySide6.QtCore import QCoreApplication


def tr(text: str, disambiguation: str | None = None, n: int = -1) -> str:
    """Translate. Qt Linguist finds calls by this name, and only if `n` is passed by position.

    English plurals are written `%n piece(s)`.
    """
    translated = QCoreApplication.translate("", text, disambiguation, n)
    return translated if n < 0 else translated.replace("(s)", "" if n == 1 else "s")
