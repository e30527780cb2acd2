"""An author's own words, which may come in more than one language."""

from msgspec import Struct


class Translated(Struct, frozen=True, omit_defaults=True):
    en: str
    ru: str = ""


Text = str | Translated


def in_language(text: Text, language: str = "en") -> str:
    return text if isinstance(text, str) else getattr(text, language, "") or text.en


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def with_capital(text: Text) -> Text:
    """Gives the text with a capital first letter in each of its languages."""
    if isinstance(text, str):
        return capitalised(text)
    return Translated(capitalised(text.en), capitalised(text.ru))


def cut_short(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rstrip() + "…"
