"""One step as a sentence with fields."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QComboBox, QLayout, QMenu, QWidget

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.table import EDGES, Edge, HomeChoice, opposite
from skirmish_gui.model.play.scenario import EACH, HOME_CHOICES, IN_TURN, PUTS, Put, Scenario, Step
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.rules.scenario_editing import (
    replaced,
    with_put_changed,
    with_step,
    with_step_named,
)
from skirmish_gui.rules.scenario_validity import landmarks_known_at
from skirmish_gui.rules.setup.distances import landmark_named
from skirmish_gui.rules.terrain.editing import LINE_WIDTHS
from skirmish_gui.text import tr
from skirmish_gui.text.words.distances import landmark_text
from skirmish_gui.text.words.names import (
    compass_name,
    home_choice_name,
    in_users_language,
    kind_name,
)
from skirmish_gui.ui.scenario.draft import Draft, Fields, picker, side_titles, word
from skirmish_gui.ui.widgets.basic import (
    add_entry,
    column,
    menu_button,
    remove_button,
    row,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Entry

PUT_NAMES: dict[Put, str] = {
    "terrain": translatable("rolled terrain"),
    "piece": translatable("a piece"),
    "marker": translatable("a marker"),
    "homes": translatable("the sides' homes"),
    "zone": translatable("a deployment zone"),
    "entry": translatable("an entry for reserves"),
    "exit": translatable("an exit"),
    "clear": translatable("ground to keep clear"),
    "area": translatable("ground to score for"),
}
_NEW_DISTANCE = 6.0


def _line(*parts: QWidget) -> QLayout:
    return row(*parts, None, spacing=6)


class StepFields(Fields[Step]):
    def __init__(self, draft: Draft, index: int) -> None:
        super().__init__(
            draft, lambda each: each.steps[index], lambda each, step: with_step(each, index, step)
        )
        self._index = index

    @property
    def _scenario(self) -> Scenario:
        return self.draft.scenario

    def _owners(self) -> dict[str, str]:
        step, scenario = self.part, self._scenario
        shared = {"": tr("Each side")}
        if step.put in ("piece", "marker"):
            shared = {
                "": tr("The program"),
                EACH: tr("Each side"),
                IN_TURN: tr("The sides in turn"),
            }
        elif step.put == "terrain":
            shared = {"": tr("The sides in turn"), EACH: tr("Each side")}
        elif step.put == "homes":
            shared = {"": tr("A roll-off's winner")}
        return shared | side_titles(scenario)

    def _subject(self) -> QLayout:
        step, draft = self.part, self.draft
        may_be_homes = step.put == "homes" or not draft.scenario.steps_that_put("homes")
        puts = {put: tr(PUT_NAMES[put]) for put in PUTS if put != "homes" or may_be_homes}

        def change_put(put: Put) -> None:
            if draft.agrees_to(removal := with_put_changed(draft.scenario, self._index, put)):
                draft.change(removal.scenario)
            else:
                draft.show_again()

        verb = tr("puts") if step.put in ("terrain", "piece", "marker") else tr("gets")
        what = picker(puts, step.put, tr("What the step puts"), change_put)
        if step.put == "clear":
            return _line(word(tr("Mark out")), what)
        verb = tr("picks first among") if step.put == "homes" else verb
        return _line(self.choice("by", tr("Whose step"), self._owners()), word(verb), what)

    def _name(self) -> QLayout:
        step, draft = self.part, self.draft
        unnamed = not step.name and step.id.rstrip(" 0123456789") == step.put
        title = "" if unnamed else in_users_language(step.title)
        name = Entry(title, tr("a name, for other steps to use"), tr("The step's name"))
        name.textEdited.connect(
            lambda text: draft.change(
                with_step_named(draft.scenario, self._index, text.strip()), name
            )
        )
        line = row(word(tr("called")), name, spacing=6)
        if step.put in ("terrain", "piece", "marker"):
            hint = tr("as rolled") if step.put == "terrain" else "1"
            line.insertWidget(0, self.amount("count", tr("How many"), hint, None))
            line.insertWidget(0, word(tr("How many")))
        if step.put in ("piece", "marker"):
            line.addWidget(self.text("label", tr("The name of each"), tr("and each one")))
        return line

    def _homes(self) -> QLayout:
        def allow(choice: HomeChoice, allowed: bool) -> None:
            chosen = {*self.part.home_choices} ^ {choice}
            self.set(homes_from=tuple(each for each in HOME_CHOICES if each in chosen))
            self.draft.reshaped.emit()  # with none ticked, edges are meant

        boxes = (
            tick_box(home_choice_name(each), each in self.part.home_choices, partial(allow, each))
            for each in HOME_CHOICES
        )
        return _line(*boxes)

    def _size(self) -> QLayout:
        sides: list[float | None] = list(self.part.size or (None, None))

        def sized(axis: int, inches: float | None) -> dict[str, object]:
            sides[axis] = inches
            known = [side for side in sides if side]
            return {"size": (known[0], known[-1]) if known else None}

        first, second = (
            self.length(name, sides[axis], partial(sized, axis))
            for axis, name in enumerate((tr("Length"), tr("Width")))
        )
        return _line(word(tr("of size")), first, word("×"), second, word(tr("(empty: any)")))

    def _course(self, across: tuple[Edge, Edge]) -> QLayout:
        edges = {edge: compass_name(edge) for edge in EDGES}

        def end(which: int, edge: Edge) -> None:
            ends = replaced(across, which, edge)
            if ends[0] == ends[1]:
                self.set(across=replaced(ends, 1 - which, opposite(edge)))
            else:
                self.set(across=ends)

        first, last = (picker(edges, across[i], tr("Edge"), partial(end, i)) for i in (0, 1))
        width = self.length(tr("Width"), self.part.width, lambda inches: {"width": inches or None})
        return _line(first, word("→"), last, word(tr("Width")), width)

    def _piece(self) -> Iterator[QLayout]:
        step = self.part
        if step.exactly:
            loosen = partial(self.set, exactly=None, kind=step.exactly.kind)
            yield _line(word(tr("exactly as it stood in the layout")), remove_button(loosen))
            return

        def run_across(wanted: bool) -> None:
            self.set(across=("west", "east") if wanted else None, size=None, angle=None, width=None)

        def change_kind(kind: str) -> None:
            self.set(kind=kind, **({} if kind in LINE_WIDTHS else {"across": None, "width": None}))

        kinds = {kind: kind_name(kind) for kind in sorted(KINDS, key=kind_name)}
        line: list[QWidget] = [word(tr("Kind")), picker(kinds, step.kind, tr("Kind"), change_kind)]
        if step.kind in LINE_WIDTHS or step.across:
            line.append(tick_box(tr("runs from edge to edge"), bool(step.across), run_across))
        yield _line(*line)
        yield self._course(step.across) if step.across else self._size()

    def _landmarks(self) -> dict[str, str]:
        scenario, step = self._scenario, self.part
        known = [*landmarks_known_at(scenario, self._index), *step.landmarks]
        names = {name: landmark_text(landmark_named(name, scenario)) for name in known}
        return names | ({step.id: tr("one another")} if step.id else {})

    def _distance(self, key: str, landmark: str) -> QLayout:
        """The landmark is looked up by its turn, since renaming a step changes its key."""
        turn = list(getattr(self.part, key)).index(landmark)

        def entry() -> tuple[str, float]:
            found: tuple[str, float] = list(getattr(self.part, key).items())[turn]
            return found

        def with_entry(*new: tuple[str, float]) -> dict[str, float]:
            return dict(replaced(tuple(getattr(self.part, key).items()), turn, *new))

        def switch(other: str) -> None:
            if other != key:
                self.set(**{key: with_entry(), other: getattr(self.part, other) | dict([entry()])})

        def free_landmarks() -> dict[str, str]:
            """Taking the landmark of another distance would replace that distance."""
            taken = with_entry()
            return {name: text for name, text in self._landmarks().items() if name not in taken}

        def move_to(turn_of_landmark: int) -> None:
            self.set(**{key: with_entry((list(free_landmarks())[turn_of_landmark], entry()[1]))})

        ways = {
            "within": tr("within", "a distance of"),
            "beyond": tr("at least", "a distance from"),
        }
        way = picker(ways, key, tr("Within or beyond"), switch)
        way.setObjectName(f"way of {landmark}")  # switching it moves the line
        way.setEnabled(not (landmark in self.part.within and landmark in self.part.beyond))
        landmarks = free_landmarks()
        offered = dict(enumerate(landmarks.values()))
        where = picker(offered, list(landmarks).index(landmark), tr("Place"), move_to)
        where.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        far = self.length(
            tr("Distance"),
            entry()[1],
            lambda inches: {key: with_entry((entry()[0], inches or 0.0))},
        )
        of = word(tr("of", "a place") if key == "within" else tr("from", "a place"))
        remove = remove_button(lambda: self.set(**{key: with_entry()}))
        return row(way, far, of, where, remove, spacing=6, stretch=where)

    def _add_distance(self, key: str) -> None:
        taken = getattr(self.part, key)
        usual = ("centre", "home", "edges") if key == "within" else ("edges", "centre")
        known = landmarks_known_at(self._scenario, self._index)
        free = next(
            landmark for landmark in (*usual, *known) if landmark in known and landmark not in taken
        )
        self.set(**{key: taken | {free: _NEW_DISTANCE}})

    def _spot(self, at: Point) -> QLayout:
        def moved(axis: int, inches: float | None) -> dict[str, object]:
            return {"at": replaced(self.part.at or at, axis, inches or 0.0)}

        x, y = (
            self.length(name, at[axis], partial(moved, axis))
            for axis, name in enumerate((tr("From the west edge"), tr("From the north edge")))
        )
        gone = {"at": None} | ({} if self.part.put == "marker" else {"radius": 0.0})
        return _line(word(tr("at the point")), x, y, remove_button(partial(self.set, **gone)))

    def _fill_additions(self, menu: QMenu) -> None:
        step, (width, depth) = self.part, self._scenario.table
        known = landmarks_known_at(self._scenario, self._index)
        for key, text in (
            ("within", tr("Within a distance of…")),
            ("beyond", tr("At least a distance from…")),
        ):
            has_more = len(getattr(step, key)) < len(known)
            add_entry(menu, text, partial(self._add_distance, key), enabled=has_more)
        at_point = partial(self.set, at=(width / 2, depth / 2))
        add_entry(
            menu, tr("At a fixed point"), at_point, enabled=step.put != "terrain" and not step.at
        )

    def _limits(self) -> Iterator[QLayout]:
        step, earlier = self.part, self._scenario.steps[: self._index]
        if step.at:
            yield self._spot(step.at)
        if step.put == "marker" or (step.at and step.put != "piece"):
            name = tr("Radius of control") if step.put == "marker" else tr("Radius")
            radius = self.length(
                name, step.radius or None, lambda inches: {"radius": inches or 0.0}
            )
            yield _line(word(name), radius)
        if step.outline:
            yield _line(
                word(tr("in the marked area")), remove_button(partial(self.set, outline=()))
            )
        for key in ("within", "beyond"):
            yield from (self._distance(key, landmark) for landmark in getattr(step, key))
        last: list[QWidget] = [menu_button(tr("Add a distance") + "    ", self._fill_additions)]
        choices = [each for homes in earlier if homes.put == "homes" for each in homes.home_choices]
        if len(choices) > 1 or step.when:
            whens: dict[HomeChoice | None, str] = {None: tr("whatever the homes")}
            for each in filter(None, [*choices, step.when]):
                whens[each] = tr("only with {homes}").format(homes=home_choice_name(each))
            last.append(self.choice("when", tr("Which homes"), whens))
        yield _line(*last)

    def lay_out(self) -> QLayout:
        step = self.part
        if step.put == "homes":
            return column(self._subject(), self._homes(), spacing=6)
        piece = self._piece() if step.put == "piece" else ()
        limits = () if step.exactly else self._limits()
        return column(self._subject(), self._name(), *piece, *limits, spacing=6)
