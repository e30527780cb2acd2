"""A step's distances, each as a line of fields: within 6″ of the well, or on the river."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QComboBox, QLayout, QMenu, QWidget

from skirmish_gui.model.board.table import homes_of
from skirmish_gui.model.play.scenario import (
    HOME_LANDMARKS,
    IMPASSABLE,
    TABLE_LANDMARKS,
    Scenario,
    Step,
)
from skirmish_gui.rules.scenario_editing import replaced
from skirmish_gui.rules.scenario_validity import landmarks_known_at
from skirmish_gui.rules.setup.distances import landmark_named, split_landmark
from skirmish_gui.text import tr
from skirmish_gui.text.words.distances import landmark_text
from skirmish_gui.ui.scenario.draft import Fields, picker, word
from skirmish_gui.ui.widgets.basic import add_entry, remove_button, row

# "on" and "at" are both `within` 0: the first of ground, and the second of a point.
Way = Literal["within", "beyond", "on", "at"]

_NEW_DISTANCE = 6.0
_POINTS = ("centre", "corners", *homes_of("corners"))


def _key_of(way: Way) -> str:
    return "beyond" if way == "beyond" else "within"


def _is_needless(landmark: str, scenario: Scenario) -> bool:
    """If only one side has a thing, "own" and "enemy" mean the thing itself, or nothing at all."""
    whose, step_id = split_landmark(landmark, scenario)
    owners = {scenario.steps[index].by for index in scenario.steps_with_id(step_id)}
    return bool(whose) and len(owners) == 1 and owners <= set(scenario.side_names)


class DistanceFields:
    def __init__(self, fields: Fields[Step], index: int) -> None:
        self._fields, self._index = fields, index

    def _landmarks(self) -> dict[str, str]:
        """The scenario's own things come first, and then the homes."""
        scenario, step = self._fields.draft.scenario, self._fields.part
        offered = landmarks_known_at(scenario, self._index)
        known = [name for name in offered if not _is_needless(name, scenario)] + step.landmarks
        usual = [name for name in (IMPASSABLE, *HOME_LANDMARKS, *TABLE_LANDMARKS) if name in known]
        own = [name for name in known if name not in usual]
        names = {name: landmark_text(landmark_named(name, scenario)) for name in (*own, *usual)}
        if step.id and (step.puts_several or step.id in step.landmarks):
            return names | {step.id: tr("one another")}
        return {name: text for name, text in names.items() if name != step.id}

    def _is_a_point(self, landmark: str) -> bool:
        is_marker = landmark_named(landmark, self._fields.draft.scenario).sort == "marker"
        return is_marker or landmark in _POINTS

    def _likely_landmark(self, way: Way) -> str | None:
        """Give one that the step has no such distance from yet."""
        step = self._fields.part
        free = [name for name in self._landmarks() if name not in getattr(step, _key_of(way))]
        if way in ("on", "at"):
            others = (
                name for name in free if name != IMPASSABLE and not name.endswith(step.id or " ")
            )
            return next((name for name in others if self._is_a_point(name) == (way == "at")), None)
        usual = ("centre", "home", "edges") if way == "within" else ("edges", "centre")
        return next((name for name in (*usual, *free) if name in free), None)

    def _add(self, way: Way, landmark: str) -> None:
        key = _key_of(way)
        inches = _NEW_DISTANCE if way == key else 0.0
        self._fields.set(**{key: getattr(self._fields.part, key) | {landmark: inches}})

    def fill_additions(self, menu: QMenu) -> None:
        ways: dict[Way, str] = {
            "within": tr("Within a distance of…"),
            "beyond": tr("At least a distance from…"),
            "on": tr("On or in…"),
            "at": tr("Exactly at…"),
        }
        for way, text in ways.items():
            landmark = self._likely_landmark(way)
            add_entry(menu, text, partial(self._add, way, landmark or ""), enabled=bool(landmark))

    def line(self, key: str, landmark: str) -> QLayout:
        """The landmark is looked up by its turn, since renaming a step changes its key."""
        fields = self._fields
        turn = list(getattr(fields.part, key)).index(landmark)

        def entry() -> tuple[str, float]:
            found: tuple[str, float] = list(getattr(fields.part, key).items())[turn]
            return found

        def with_entry(*new: tuple[str, float]) -> dict[str, float]:
            return dict(replaced(tuple(getattr(fields.part, key).items()), turn, *new))

        def switch(way: Way) -> None:
            (name, inches) = entry()
            other = _key_of(way)
            inches = (inches or _NEW_DISTANCE) if way == other else 0.0
            if other == key:
                fields.set(**{key: with_entry((name, inches))})
            else:
                fields.set(
                    **{key: with_entry(), other: getattr(fields.part, other) | {name: inches}}
                )

        def free_landmarks() -> dict[str, str]:
            """Taking the landmark of another distance would replace that distance."""
            taken = with_entry()
            return {name: text for name, text in self._landmarks().items() if name not in taken}

        def move_to(turn_of_landmark: int) -> None:
            fields.set(**{key: with_entry((list(free_landmarks())[turn_of_landmark], entry()[1]))})

        touching: Way = "at" if self._is_a_point(landmark) else "on"
        ways: dict[Way, str] = {
            "within": tr("within", "a distance of"),
            "beyond": tr("at least", "a distance from"),
            touching: tr("exactly at") if touching == "at" else tr("on or in"),
        }
        if landmark in fields.part.within and landmark in fields.part.beyond:
            ways = {way: text for way, text in ways.items() if _key_of(way) == key}
        now: Way = "beyond" if key == "beyond" else "within" if entry()[1] else touching
        way = picker(ways, now, tr("Within or beyond"), switch)
        way.setObjectName(f"way of {landmark}")  # switching it moves the line
        way.setEnabled(len(ways) > 1)
        landmarks = free_landmarks()
        offered = dict(enumerate(landmarks.values()))
        where = picker(offered, list(landmarks).index(landmark), tr("Place"), move_to)
        where.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        how_far: list[QWidget] = []
        if now == key:
            far = fields.length(
                tr("Distance"),
                entry()[1],
                lambda inches: {key: with_entry((entry()[0], inches or 0.0))},
            )
            how_far = [far, word(tr("of", "a place") if key == "within" else tr("from", "a place"))]
        remove = remove_button(lambda: fields.set(**{key: with_entry()}))
        return row(way, *how_far, where, remove, spacing=6, stretch=where)
