"""Markers that lie face down. Which is real stands in the secrets until it is turned over."""

from random import SystemRandom

from msgspec.structs import replace

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import EACH
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup.stage import game_of

_DRAW_BITS = 48


def has_hidden_markers(game: Game) -> bool:
    return any(step.hidden for step in game.scenario.steps)


def with_marker_draw(secrets: Secrets) -> Secrets:
    """The system's randomness is used, so that no seed or public die gives the real one away."""
    if secrets.marker_draw is not None:
        return secrets
    return replace(secrets, marker_draw=SystemRandom().getrandbits(_DRAW_BITS))


def is_hidden(document: Document, marker: int) -> bool:
    step = document.layout.markers[marker].step
    return bool(document.game and step is not None and document.game.scenario.steps[step].hidden)


def face_down(document: Document) -> list[int]:
    known = document.battle.turned_over if document.battle else {}
    markers = range(len(document.layout.markers))
    return [each for each in markers if is_hidden(document, each) and each not in known]


def hider(document: Document, marker: int) -> Player | None:
    """Tells which side knows the real one: the side whose own markers these are, if any."""
    scenario, own = game_of(document).scenario, document.layout.markers[marker]
    by = scenario.steps[own.step or 0].by
    return own.player if by == EACH else scenario.side_named(by)


def set_of(document: Document, marker: int) -> list[int]:
    """Lists the markers among which one is real: a step's or, if each side puts some, a side's."""
    markers = document.layout.markers
    alike = (index for index, each in enumerate(markers) if each.step == markers[marker].step)
    return [each for each in alike if hider(document, each) == hider(document, marker)]


def is_real(document: Document, secrets: Secrets, marker: int) -> bool:
    """What has been turned over stands, even if the secrets were lost and drawn again."""
    known = document.battle.turned_over if document.battle else {}
    alike = set_of(document, marker)
    if found := [each for each in alike if known.get(each)]:
        return marker in found
    seeded_random(secrets.marker_draw or 0, "hidden", alike[0]).shuffle(alike)
    return marker == next((each for each in alike if each not in known), None)


def after_turning(document: Document, marker: int, *, real: bool) -> dict[int, bool]:
    """Gives all that is then known. The real one gives away the rest, as does the last but one."""
    known = (document.battle.turned_over if document.battle else {}) | {marker: real}
    others = [each for each in set_of(document, marker) if each not in known]
    if real or len(others) == 1:
        known |= dict.fromkeys(others, not real)
    return known
