"""Remembers secret tasks that were seen, so that reopening an earlier save cannot swap them."""

from contextlib import suppress

import msgspec

from skirmish_gui.model.battle import Secrets
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Refusal
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.storage.files import digest
from skirmish_gui.storage.user_data import UserFile

_MOST_GAMES = 50


def _key(document: Document) -> str:
    return digest(msgspec.json.encode((game_of(document).seed, document.layout.pieces)))


class SeenTasks:
    def __init__(self, store: UserFile[dict[str, Secrets]]) -> None:
        self._store = store

    def remember(self, document: Document, secrets: Secrets) -> None:
        key, known = _key(document), self._store.load_or({})
        others = [entry for entry in known.items() if entry[0] != key][1 - _MOST_GAMES :]
        with suppress(Refusal):  # the recovery copy, in the same folder, tells of the trouble
            self._store.save(dict([*others, (key, secrets)]))

    def recall(self, document: Document, secrets: Secrets, *, new_battle: bool) -> Secrets:
        """The secrets to play with. A battle under way keeps its own tasks."""
        known = self._store.load_or({}).get(_key(document), secrets)
        if known.task_dice == secrets.task_dice:
            return Secrets(secrets.task_dice, tuple(sorted({*known.seen, *secrets.seen})))
        return known if new_battle and not secrets.seen else secrets
