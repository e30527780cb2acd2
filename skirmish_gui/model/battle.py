"""The books of the battle that follows a set-up."""

from msgspec import Struct


class Battle(Struct, frozen=True, kw_only=True, omit_defaults=True):
    turn: int = 0


class Secrets(Struct, frozen=True):
    """Kept beside the document and never in it, so that no view of a document can leak them."""

    task_dice: tuple[int | None, int | None] = (None, None)
