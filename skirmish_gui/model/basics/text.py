"""An author's own words, which may come in more than one language."""

from msgspec import Struct


class Translated(Struct, frozen=True, omit_defaults=True):
    en: str
    ru: str = ""


Text = str | Translated


def in_language(text: Text, language: str = "en") -> str:
    return text if isinstance(text, str) else getattr(text, language, "") or text.en


def with_capital(text: Text) -> Text:
    """Gives the text with a capital first letter in each of its languages."""
    if isinstance(text, str):
        return text[:1].upper() + text[1:]
    return Translated(text.en[:1].upper() + text.en[1:], text.ru[:1].upper() + text.ru[1:])


def cut_short(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rstrip() + "…"
