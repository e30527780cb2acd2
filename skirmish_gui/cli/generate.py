"""`skirmish generate`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path

from msgspec.structs import replace

from skirmish_gui.cli import writing
from skirmish_gui.cli.arguments import whole_number
from skirmish_gui.cli.collection import add_encoding, read_collection
from skirmish_gui.cli.layouts import open_layout
from skirmish_gui.cli.output import say, warn
from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import (
    LengthFault,
    Unit,
    parse_table_size,
    split_pair,
    typed_unit,
)
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import DENSITIES, PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.board.table import (
    MAX_FIGURE_MM,
    MAX_SIDES,
    RULE_INCHES,
    SEASONS,
    Table,
    usual_scale,
)
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import MAX_TABLES, Evening
from skirmish_gui.model.play.game import MAX_POINTS, MAX_SEED
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.request import DEFAULT_POINTS, DEFAULT_TABLE, TableRequest
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.night_making import make_tables
from skirmish_gui.rules.setup.adoption import without_steps
from skirmish_gui.rules.setup.club_night import new_table
from skirmish_gui.rules.setup.new_game import fresh_seed, table_for
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.storage import Saved, save
from skirmish_gui.storage.files import naming_file, require_new, require_not_input
from skirmish_gui.storage.layout_file import SUFFIX, Work, require_layout_name
from skirmish_gui.storage.scenario_file import default_scenario
from skirmish_gui.storage.user_data import UserData
from skirmish_gui.table_making import MadeTable, make_table
from skirmish_gui.text import tr
from skirmish_gui.text.board.off_table import off_table_note
from skirmish_gui.text.evening import table_number
from skirmish_gui.text.play.conditions import substitution_note
from skirmish_gui.text.play.setup import set_aside_notes
from skirmish_gui.ui.core.preferences import home

_MOST_GAMES = 100_000
_WATER = {"yes": True, "no": False}


class OptionFault(Cause):
    COLLECTION_NEEDED = translatable("--top-up adds to a terrain list. Name one with --collection.")
    PLACE_NEEDED = translatable("--density and --water go with --place.")
    TABLE_GIVEN = translatable("A layout to roll around has its own table size and scale.")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help=tr("the file to write; with --count, a folder"),
    )
    about = tr("one that `skirmish scenarios` lists, or a .toml file")
    add("--scenario", metavar="NAME|FILE", help=about)
    about = tr("how many play, where the scenario leaves it open")
    add("--sides", type=whole_number(2, MAX_SIDES), metavar="N", help=about)
    add(
        "--points",
        type=whole_number(1, MAX_POINTS),
        default=DEFAULT_POINTS,
        metavar="N",
        help=tr("points per side (200)"),
    )
    add(
        "--table",
        metavar="SIZE",
        help=tr("such as 36x36, 90x90cm or 3x3ft; by default the scenario's"),
    )
    add("--figures", type=whole_number(1, MAX_FIGURE_MM), metavar="MM", help=tr("their scale (28)"))
    about = tr("how long an inch of the rules is; by default what suits the figures")
    add("--inch", type=str.lower, choices=list(RULE_INCHES), help=about)
    about = tr("keep this layout's locked pieces, regions and markers, and roll the rest")
    add("--around", type=Path, metavar="FILE", help=about)
    add(
        "--seed",
        type=whole_number(-MAX_SEED, MAX_SEED),
        metavar="N",
        help=tr("the same seed and options give the same game"),
    )
    several = parser.add_mutually_exclusive_group()
    about = tr("one club night of this many tables, which share the terrain list")
    several.add_argument("--night", type=whole_number(1, MAX_TABLES), metavar="N", help=about)
    several.add_argument(
        "--count",
        type=whole_number(1, _MOST_GAMES),
        metavar="N",
        help=tr("this many games, with seeds that count up"),
    )
    about = tr("compose this place, instead of the standard terrain")
    add("--place", type=str.lower, choices=[*PLACE_KINDS, "any"], help=about)
    add("--density", type=str.lower, choices=DENSITIES, help=tr("how full the place is (usual)"))
    about = tr("whether the place has water; by default the seed decides")
    add("--water", type=str.lower, choices=list(_WATER), help=about)
    add("--season", type=str.lower, choices=SEASONS, help=tr("the table's colours (spring)"))
    add("--collection", type=Path, metavar="FILE", help=tr("deal only from this terrain list"))
    about = tr("add paper pieces where the terrain list falls short")
    add("--top-up", action="store_true", help=about)
    add_encoding(parser)
    add("--force", action="store_true", help=tr("replace files that exist"))
    add("--standard-rules", action="store_true", help=tr("leave out your saved house rules"))
    add("--fair", action="store_true", help=tr("search for an even table"))


def _notes(made: MadeTable, unit: Unit) -> Iterator[str]:
    game = game_of(made.document)
    yield from (substitution_note(made.document, each) for each in game.substitutions)
    yield from made.notes(unit)
    yield from filter(None, [off_table_note(made.document.layout)])
    yield from set_aside_notes(game, unit)


def _say_paper(documents: Sequence[Document], options: Namespace, path: Path) -> None:
    if options.top_up:
        from skirmish_gui.export.kit.sheet_count import top_up_text
        from skirmish_gui.export.options import PAPERS, default_paper

        paper = default_paper()
        say(f"{path}: {top_up_text(documents, paper)} ({PAPERS[paper]}).")


def _table(options: Namespace, scenario: Scenario) -> Table:
    figure_mm = options.figures or DEFAULT_TABLE.figure_mm
    scale = RULE_INCHES[options.inch] if options.inch else usual_scale(figure_mm)
    if options.table is None:
        return table_for(scenario, figure_mm, scale)
    sides = split_pair(options.table)
    if options.units == "cm" and sides and not any(map(typed_unit, sides)):
        raise Refusal(Fault(LengthFault.TABLE_UNIT, size="x".join(sides)))
    return Table(*parse_table_size(options.table), figure_mm=figure_mm, scale=scale)


def _house_rules(options: Namespace) -> HouseRules:
    if options.standard_rules:
        return HouseRules()
    stored = UserData(home()).house_rules
    try:
        rules = stored.load()
    except Refusal:
        warn(tr("Your saved house rules cannot be read. Add --standard-rules to go without."))
        raise
    if rules != HouseRules():
        warn(tr("Your saved house rules apply. Add --standard-rules to go without."))
    return rules


def _outputs(options: Namespace, scenario: Scenario, first_seed: int) -> dict[int, Path]:
    """The file for each seed. Refuses before anything is written."""
    paths = {first_seed: options.output}
    if options.count is not None:
        seeds = range(first_seed, first_seed + options.count)
        paths = {seed: options.output / f"{scenario.id}-{seed:06}{SUFFIX}" for seed in seeds}
    scenario_file = Path(options.scenario) if options.scenario else None
    for path in paths.values():
        require_not_input(path, filter(None, [options.collection, options.around, scenario_file]))
        require_layout_name(path)
        if not options.force:
            require_new(path)
    return paths


def _save(path: Path, work: Work, options: Namespace) -> None:
    """A batch keeps no earlier copies, since so many would push out those of the user's work."""
    if options.count:
        with naming_file(options.output):
            options.output.mkdir(parents=True, exist_ok=True)
    replaces = path.exists()
    copies = UserData(home()).earlier_copies
    keeping_a_copy = copies.around_save(path) if replaces and not options.count else nullcontext()
    with writing(), keeping_a_copy:
        # A new file can be rolled again, so only one that replaces another waits for the disk.
        save(path, work, durable=replaces)


def _write_night(request: TableRequest, options: Namespace, first_seed: int) -> None:
    seeds = range(first_seed, first_seed + options.night)
    made = make_tables([replace(request, seed=seed, set_up="plan with dice") for seed in seeds])
    for index, each in enumerate(made):
        for note in _notes(each, options.units):
            warn(f"{table_number(index)}: {note}")
    tables = tuple(new_table(each.document) for each in made)
    _save(options.output, Evening(tables=tables, shelf=request.collection), options)
    _say_paper([each.document for each in made], options, options.output)
    wrote = tr(
        "Wrote a club night of %n table(s) to {path}, from seed {seed}.", None, options.night
    )
    say(wrote.format(path=options.output, seed=first_seed))


def _write_games(request: TableRequest, options: Namespace, outputs: dict[int, Path]) -> None:
    for seed, path in outputs.items():
        made = make_table(replace(request, seed=seed))
        for note in _notes(made, options.units):
            warn(f"{path}: {note}")
        _save(path, Saved(made.document), options)
        _say_paper([made.document], options, path)
    if options.count:
        wrote = tr("Wrote %n game(s) to {path}, from seed {seed}.", None, options.count)
    else:
        wrote = tr("Wrote {path} (seed {seed}).")
    say(wrote.format(path=options.output, seed=min(outputs)))


def _around(options: Namespace) -> Layout | None:
    if options.around is None:
        return None
    layout = without_steps(open_layout(options.around).layout)
    if options.table or options.figures or options.inch:
        raise Refusal(Fault(OptionFault.TABLE_GIVEN))
    table = replace(layout.table, season=options.season or layout.table.season)
    return replace(layout, table=table)


def _place(options: Namespace) -> PlaceChoice | AnyPlace | None:
    if options.place:
        place = AnyPlace(options.density or "usual", _WATER.get(options.water))
        return place if options.place == "any" else place.of_kind(options.place)
    if options.density or options.water:
        raise Refusal(Fault(OptionFault.PLACE_NEEDED))
    return None


def _collection(options: Namespace) -> Collection | None:
    if options.collection:
        return read_collection(options.collection, options, may_be_empty=options.top_up)
    if options.top_up:
        raise Refusal(Fault(OptionFault.COLLECTION_NEEDED))
    return None


def _request(options: Namespace, scenario: Scenario) -> TableRequest:
    around = _around(options)
    sides = options.sides or (len(around.zones) if around else 0)
    return TableRequest(
        scenario=scenario,
        points=options.points,
        players=("",) * sides,
        terrain=_place(options) or "book",
        table=replace(_table(options, scenario), season=options.season or DEFAULT_TABLE.season),
        collection=_collection(options),
        house_rules=_house_rules(options),
        around=around,
        top_up=options.top_up,
        fair=options.fair,
    )


def run(options: Namespace) -> int:
    folder = UserData(home()).scenarios
    scenario = folder.find(options.scenario) if options.scenario else default_scenario()
    request = _request(options, scenario)
    first_seed = fresh_seed() if options.seed is None else options.seed
    outputs = _outputs(options, scenario, first_seed)
    if options.night:
        _write_night(request, options, first_seed)
    else:
        _write_games(request, options, outputs)
    return 0
