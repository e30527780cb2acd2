"""What the things of a scenario's step are called, one or several, in a sentence.

An author's name for them cannot be inflected, so it is quoted where its form would not fit.
"""

from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.play.scenario import EACH, Step
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import kind_in_plural, kind_name, local, role_name


def step_kind(step: Step) -> str:
    return step.exactly.kind if step.exactly else step.kind


def puts_several(step: Step) -> bool:
    if step.put in ROLES:
        return False
    return (
        step.put == "terrain" or bool(step.one_in) or step.count not in (None, 1) or step.by == EACH
    )


def _plain_name(step: Step) -> str:
    if step.put == "piece":
        return kind_name(step_kind(step)).lower()
    roles = (role_name(role).lower() for role in ROLES if role == step.put)
    return next(roles, tr("piece") if step.put == "terrain" else tr("marker"))


def _plain_plural(step: Step) -> str:
    if step.put == "piece":
        return kind_in_plural(step_kind(step))
    return tr("pieces") if step.put == "terrain" else tr("markers")


def own_name(step: Step) -> str:
    """The author's name for a step's things, unless it says no more than their kind does."""
    name = (
        local(step.title) or local(step.label) or local(step.exactly.name if step.exactly else "")
    )
    plain = (_plain_name(step), _plain_plural(step), step_kind(step), step.put)
    return "" if name.lower() in plain else name


def is_plural(name: str) -> bool:
    """A guess that is made only for English, as other languages' patterns quote every name."""
    return name.isascii() and name.endswith("s") and not name.endswith(("ss", "us", "is", "'s"))


def thing_name(step: Step) -> str:
    """What one of them is called, in lower case unless by its author."""
    return local(step.label) or own_name(step) or _plain_name(step)


def several_name(step: Step) -> str:
    """`bells`, `fords`, or `“gold” markers`"""
    name = own_name(step)
    if not name:
        return _plain_plural(step)
    has_own_plural = bool(step.label) and local(step.label) != name and name.isascii()
    if is_plural(name) or (has_own_plural and bool(step.name)):
        return name
    return tr("“{name}” {things}").format(name=name, things=_plain_plural(step))
