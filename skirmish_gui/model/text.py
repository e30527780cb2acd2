"""An author's own words, which may come in more than one language."""

from msgspec import Struct


class Translated(Struct, frozen=True, omit_defaults=True):
    en: str
    ru: str = ""


Text = str | Translated


def in_language(text: Text, language: str = "en") -> str:
    return text if isinstance(text, str) else getattr(text, language, "") or text.en
