"""One step as a sentence with fields."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.table import EDGES, Edge, HomeChoice, opposite
from skirmish_gui.model.play.scenario import EACH, HOME_CHOICES, IN_TURN, PUTS, Put, Scenario, Step
from skirmish_gui.rules.scenario_editing import (
    replaced,
    with_put_changed,
    with_step,
    with_step_named,
)
from skirmish_gui.rules.scenario_validity import STEP_KEYS, things_to_be_in
from skirmish_gui.rules.terrain.editing import LINE_WIDTHS
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import (
    compass_name,
    home_choice_name,
    in_users_language,
    local,
)
from skirmish_gui.ui.scenario.distance_fields import DistanceFields
from skirmish_gui.ui.scenario.draft import Draft, Fields, picker, side_titles, word
from skirmish_gui.ui.widgets.basic import (
    add_entry,
    add_ticked,
    column,
    menu_button,
    remove_button,
    row,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Count, Entry
from skirmish_gui.ui.widgets.terrain_fields import going_options, kind_names, sight_options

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
_USUAL_HIDDEN = 3  # markers
_DICE = "\n"  # among the sides that may pick a home first; no name can be this


def _line(*parts: QWidget) -> QLayout:
    return row(*parts, None, spacing=6)


class StepFields(Fields[Step]):
    def __init__(self, draft: Draft, index: int, measure_from_homes: Callable[[], None]) -> None:
        super().__init__(
            draft, lambda each: each.steps[index], lambda each, step: with_step(each, index, step)
        )
        self._index, self._measure_from_homes = index, measure_from_homes
        self._distances = DistanceFields(self, index)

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
        elif step.put == "area":
            shared = {"": tr("The table"), EACH: tr("Each side")}
        elif step.put == "homes":
            shared = {"": tr("A roll-off's winner")}
        return shared | side_titles(scenario)

    def _first_picker(self) -> QWidget:
        def use(who: str) -> None:
            self.set(by="" if who == _DICE else who, rolled=who == _DICE)

        now = _DICE if self.part.rolled else self.part.by
        return picker(self._owners() | {_DICE: tr("Dice")}, now, tr("Whose step"), use)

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
        if step.by == IN_TURN or (step.put == "terrain" and not step.by):
            verb = tr("put", "the sides do")
        what = picker(puts, step.put, tr("What the step puts"), change_put)
        if step.put == "clear":
            return _line(word(tr("Mark out")), what)
        if step.put == "homes":
            return _line(
                self._first_picker(),
                word(tr("give") if step.rolled else tr("picks first among")),
                what,
            )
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
        if step.put in ("terrain", "piece", "marker") and not step.one_in:
            hint = tr("as rolled") if step.put == "terrain" else "1"
            line.insertWidget(0, self.amount("count", tr("How many"), hint, None))
            line.insertWidget(0, word(tr("How many")))
        if step.put in ("piece", "marker"):
            line.addWidget(self.text("label", tr("The name of each"), tr("each one's label")))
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
            self.set(
                across=("west", "east") if wanted else None,
                size=None,
                angle=None,
                width=None,
                one_in="",
            )

        def change_kind(kind: str) -> None:
            self.set(kind=kind, **({} if kind in LINE_WIDTHS else {"across": None, "width": None}))

        kinds = kind_names()
        line: list[QWidget] = [word(tr("Kind")), picker(kinds, step.kind, tr("Kind"), change_kind)]
        if step.kind in LINE_WIDTHS or step.across:
            line.append(tick_box(tr("runs from edge to edge"), bool(step.across), run_across))
        yield _line(*line)
        yield self._course(step.across) if step.across else self._size()
        if step.angle is not None:
            yield self._angle(step.angle)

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
        step = self.part
        (width, depth) = self._scenario.table
        if not step.exactly:
            self._distances.fill_additions(menu)
            if any(homes > self._index for homes in self._scenario.steps_that_put("homes")):
                add_entry(menu, tr("From a side's home or half…"), self._measure_from_homes)
            at_point = partial(self.set, at=(width / 2, depth / 2))
            is_free = step.put != "terrain" and not (step.at or step.one_in)
            add_entry(menu, tr("At a fixed point"), at_point, enabled=is_free)
            menu.addSeparator()
        keys = STEP_KEYS[step.put]
        if "one_in" in keys and not (step.at or step.across or step.exactly):
            hosts = things_to_be_in(self._scenario, self._index)
            in_each = partial(self.set, one_in="" if step.one_in else hosts[-1], count=None)
            add_ticked(menu, tr("One in each quarter, piece or region"), bool(step.one_in), in_each)
        if "singly" in keys:
            self.offer(menu, "singly", tr("One piece at a time, with no nudging"))
        if "optional" in keys:
            self.offer(menu, "optional", tr("Optional"))
        if "hidden" in keys:
            is_single = not step.one_in and step.count in (None, 1)
            count = _USUAL_HIDDEN if is_single else step.count
            hide = partial(self.set, hidden=not step.hidden, count=count)
            add_ticked(menu, tr("Face down, and only one is real"), step.hidden, hide)
        if step.put == "piece":
            self._fill_piece_options(menu)

    def _fill_piece_options(self, menu: QMenu) -> None:
        step = self.part
        has_traits = bool(step.sight or step.going)
        usual = HouseRules().traits_of(step.piece_kind)
        sight, going = (None, None) if has_traits else (usual.sight, usual.going)
        own_traits = partial(self.set, sight=sight, going=going)
        add_ticked(menu, tr("Its own sight and going"), has_traits, own_traits)
        if not (step.across or step.exactly):
            turn = partial(self.set, angle=0.0 if step.angle is None else None)
            add_ticked(menu, tr("At a fixed angle"), step.angle is not None, turn)

    def _own_traits(self) -> QLayout:
        usual = tr("as its kind")
        return _line(
            word(tr("Sight")),
            self.choice("sight", tr("Sight"), sight_options(usual)),
            word(tr("Going")),
            self.choice("going", tr("Going"), going_options(usual)),
        )

    def _angle(self, angle: float) -> QLayout:
        field = Count(0, 359, round(angle) % 360, tr("Angle"))
        field.setSuffix("°")
        field.valueChanged.connect(lambda degrees: self.set(field, angle=float(degrees)))
        return _line(word(tr("turned clockwise by")), field)

    def _one_in(self) -> QLayout:
        scenario, hosts = self._scenario, {}
        for name in dict.fromkeys([*things_to_be_in(scenario, self._index), self.part.one_in]):
            steps = scenario.steps_with_id(name)
            hosts[name] = local(scenario.steps[steps[0]].title) if steps else tr("the quarters")
        return _line(word(tr("one in each of")), self.choice("one_in", tr("One in each of"), hosts))

    def _additions(self) -> QWidget:
        return menu_button(tr("Add a distance or a rule"), self._fill_additions)

    def _limits(self) -> Iterator[QLayout]:
        step, earlier = self.part, self._scenario.steps[: self._index]
        if step.one_in:
            yield self._one_in()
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
            yield from (self._distances.line(key, landmark) for landmark in getattr(step, key))
        last: list[QWidget] = [self._additions()]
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
        traits = [self._own_traits()] if step.sight or step.going else []
        limits = [_line(self._additions())] if step.exactly else self._limits()
        return column(self._subject(), self._name(), *piece, *traits, *limits, spacing=6)
