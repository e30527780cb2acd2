"""Remembers secrets that were seen, so that reopening an earlier save cannot swap them."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.storage.files import digest
from skirmish_gui.storage.user_data import UserFile

_MOST_BATTLES = 200


def _key(document: Document, secrets: Secrets) -> str:
    """A battle that has no key yet goes by its table, as every earlier save of it will."""
    table = game_of(document).seed, document.layout.pieces
    return secrets.key or digest(msgspec.json.encode(table))


class SeenTasks:
    def __init__(self, store: UserFile[dict[str, Secrets]]) -> None:
        self._store = store

    def remember(self, document: Document, secrets: Secrets) -> None:
        key = _key(document, secrets)
        known = self._store.load_or({})
        others = [entry for entry in known.items() if entry[0] != key][1 - _MOST_BATTLES :]
        with suppress(Refusal):  # the recovery copy, in the same folder, tells of the trouble
            self._store.save(dict([*others, (key, secrets)]))

    def recall(self, document: Document, secrets: Secrets, *, new_battle: bool) -> Secrets:
        """Return the secrets to play with. A battle under way keeps its own tasks."""
        key = _key(document, secrets)
        known = self._store.load_or({}).get(key, secrets)
        draw = known.marker_draw if secrets.marker_draw is None else secrets.marker_draw
        if known.task_dice == secrets.task_dice:
            secrets = replace(secrets, seen=tuple(sorted({*known.seen, *secrets.seen})))
        elif new_battle and not secrets.seen:
            secrets = known
        return replace(secrets, key=key, marker_draw=draw)
