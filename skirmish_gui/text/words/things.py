"""What the things of a scenario's step are called in a sentence, one or several.

An author's name for them cannot be inflected, so it is quoted where its form would not fit.
"""

from skirmish_gui.model.basics.faults import Landmark
from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.play.scenario import ENEMY, OWN, Step
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.rules.setup.distances import landmark_of
from skirmish_gui.text import tr
from skirmish_gui.text.words.kind_phrases import AS_LANDMARKS, COMMON_NAMES
from skirmish_gui.text.words.names import (
    kind_in_plural,
    kind_name,
    local,
    role_name,
    without_isolates,
)


def _plain_name(sort: str) -> str:
    if sort in KINDS:
        return kind_name(sort).lower()
    roles = (role_name(role).lower() for role in ROLES if role == sort)
    return next(roles, tr("piece") if sort == "terrain" else tr("marker"))


def _plain_plural(sort: str) -> str:
    if sort in KINDS:
        return kind_in_plural(sort)
    return tr("markers") if sort == "marker" else tr("pieces")


def _own_name(things: Landmark) -> str:
    name = local(things.title) or local(things.label)
    plain = (_plain_name(things.sort), _plain_plural(things.sort), things.sort, "piece")
    return "" if name.lower() in plain else name


def is_plain(things: Landmark) -> bool:
    """Whether it is a single thing, with no name but its kind's."""
    return not (_own_name(things) or things.is_several)


def own_name(step: Step) -> str:
    """The author's name for a step's things, unless it says no more than their kind does."""
    return _own_name(landmark_of(step)) or local(step.exactly.name if step.exactly else "")


def is_plural(name: str) -> bool:
    """This guess is only for English, as other languages' patterns quote every name."""
    return name.isascii() and name.endswith("s") and not name.endswith(("ss", "us", "is", "'s"))


def thing_name(step: Step) -> str:
    """What one of them is called, in lower case unless by its author."""
    return local(step.label) or own_name(step) or _plain_name(step.piece_kind or step.put)


def several_name(step: Step) -> str:
    """`bells`, `fords`, or `“gold” markers`"""
    name, plural = own_name(step), _plain_plural(step.piece_kind or step.put)
    has_own_plural = step.name and step.label and local(step.label) != name
    if not name or is_plural(name) or has_own_plural:
        return name or plural
    return tr("“{name}” {things}").format(name=name, things=plural)


def _after_from(things: Landmark, name: str) -> str:
    """A language with cases puts a noun of its own before the name."""
    if things.sort == "marker" and things.is_several:
        pattern = tr("{name}", "markers, after “from”")
    elif things.sort == "marker":
        pattern = tr("{name}", "a marker, after “from”")
    elif things.sort in (*ROLES, "homes"):
        pattern = tr("{name}", "a region, after “from”")
    elif things.is_several:
        pattern = tr("{name}", "pieces, after “from”")
    else:
        pattern = tr("{name}", "a piece, after “from”")
    return pattern.format(name=name)


def as_landmark(things: Landmark) -> str:
    """`the well`, `any ford`, `the bells` or `an enemy's banner`"""
    name = _own_name(things)
    if not (name or things.key) and things.sort:
        one, several = AS_LANDMARKS[things.sort]
        return tr(several if things.is_several else one)
    name = name or _plain_name(things.sort)
    if things.key == OWN:
        pattern = tr("the side's own {things}")
    elif things.key == ENEMY:
        pattern = tr("an enemy's {things}")
    elif not things.is_several or is_plural(name) or local(things.label) not in ("", name):
        common = {tr(word): phrase for word, phrase in COMMON_NAMES.items()}
        if (phrase := common.get(without_isolates(name))) is not None:
            return tr(phrase)
        pattern = tr("the {things}")
    else:
        pattern = tr("any {things}")
    return pattern.format(things=_after_from(things, name))
