"""What each subcommand does. Each returns its exit status."""

import json
from argparse import Namespace
from collections.abc import Callable
from functools import wraps
from pathlib import Path

from msgspec.structs import replace

from skirmish_gui.cli import BAD_INPUT, writing
from skirmish_gui.cli.output import say, warn
from skirmish_gui.model.collection import Collection
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.house_rules import HouseRules
from skirmish_gui.model.table import Table
from skirmish_gui.model.units import LengthFault, parse_table_size, split_pair, typed_unit
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.autoplay import finish
from skirmish_gui.rules.opening import DEFAULT_TABLE, Options, fresh_seed, new_game
from skirmish_gui.rules.stage import game_of
from skirmish_gui.storage import Saved, load, save
from skirmish_gui.storage.description import description, fairness_description
from skirmish_gui.storage.files import about, require_new, require_not_input
from skirmish_gui.storage.keepsakes import Keepsakes
from skirmish_gui.storage.layout_file import SUFFIX, require_layout_name
from skirmish_gui.storage.list_faults import ListFault
from skirmish_gui.text import tr
from skirmish_gui.text.conditions import substitution_note
from skirmish_gui.text.faults import explain, explain_all
from skirmish_gui.text.summary import owned_line, summary
from skirmish_gui.ui.preferences import home

RULE_BROKEN = 1

Subcommand = Callable[[Namespace], int]


def _refusing(subcommand: Subcommand) -> Subcommand:
    @wraps(subcommand)
    def run(options: Namespace) -> int:
        try:
            return subcommand(options)
        except Refusal as refusal:
            warn(explain_all(refusal, options.units))
            return BAD_INPUT

    return run


def _open(path: Path) -> Document:
    if path.suffix.lower() == ".png":
        from skirmish_gui.export import open_picture

        return open_picture(path).document
    return load(path).document


def _for_each_file(handle: Callable[[Path, Document, Namespace], int]) -> Subcommand:
    """A bad file does not stop the others, and the worst status counts."""

    def on(path: Path) -> Subcommand:
        return _refusing(lambda options: handle(path, _open(path), options))

    def run(options: Namespace) -> int:
        return max([on(path)(options) for path in options.files])

    run.__name__ = handle.__name__
    return run


def _read_collection(path: Path, options: Namespace) -> Collection:
    from skirmish_gui.storage.terrain_list import read_terrain_list

    try:
        read = read_terrain_list(path, encoding=options.encoding)
    except Refusal as refusal:
        if refusal.faults[-1].cause is ListFault.GUESSED_ENCODING:
            raise Refusal(*refusal.faults, Fault(ListFault.ENCODING_OPTION)) from refusal
        raise
    notices = list(read.notices)
    notices += [Fault(ListFault.ENCODING_OPTION)] if read.guessed_encoding else []
    notices += (
        [Fault(ListFault.INCHES_ASSUMED)] if read.assumed_unit and options.units != "in" else []
    )
    for notice in notices:
        warn(f"{path}: {explain(notice, options.units)}")
    return read.pieces


def _set_up(wanted: Options, path: Path, options: Namespace) -> Document:
    document = new_game(wanted)
    for substitution in game_of(document).substitutions:
        warn(f"{path}: {substitution_note(game_of(document), substitution)}")
    if not options.fair:
        return finish(document)
    from skirmish_gui.analysis.computer import fair_game
    from skirmish_gui.text.fairness import shortfall

    found = fair_game(document)
    if miss := shortfall(found.balance, options.units):
        warn(f"{path}: {miss}")
    return found.document


def _table(options: Namespace) -> Table:
    if options.table is None:
        return DEFAULT_TABLE
    sides = split_pair(options.table)
    if options.units == "cm" and sides and not any(map(typed_unit, sides)):
        raise Refusal(Fault(LengthFault.TABLE_UNIT, size="x".join(sides)))
    return Table(*parse_table_size(options.table))


def _house_rules(options: Namespace) -> HouseRules:
    if options.standard_rules:
        return HouseRules()
    stored = Keepsakes(home()).house_rules
    try:
        rules = stored.load()
    except Refusal:
        warn(tr("Your saved house rules cannot be read. Add --standard-rules to go without."))
        raise
    if rules != HouseRules():
        warn(tr("Your saved house rules apply. Add --standard-rules to go without."))
    return rules


def _outputs(options: Namespace, first_seed: int) -> dict[int, Path]:
    """The file for each seed. Refuses before anything is written."""
    paths = {first_seed: options.output}
    if options.count is not None:
        seeds = range(first_seed, first_seed + options.count)
        paths = {seed: options.output / f"{options.scenario}-{seed:06}{SUFFIX}" for seed in seeds}
    for path in paths.values():
        require_not_input(path, filter(None, [options.collection]))
        require_layout_name(path)
        if not options.force:
            require_new(path)
    return paths


@_refusing
def generate(options: Namespace) -> int:
    first, output = fresh_seed() if options.seed is None else options.seed, options.output
    wanted = Options(
        scenario=options.scenario,
        points=options.points,
        table=_table(options),
        collection=options.collection and _read_collection(options.collection, options),
        house_rules=_house_rules(options),
    )
    for seed, path in _outputs(options, first).items():
        document = _set_up(replace(wanted, seed=seed), path, options)
        if options.count:
            with about(output):
                output.mkdir(parents=True, exist_ok=True)
        with writing():
            # A new file can be rolled again, so only one that replaces another waits for the disk.
            save(path, Saved(document), durable=path.exists())
    if options.count:
        wrote = tr("Wrote %n game(s) to {path}, from seed {seed}.", None, options.count)
    else:
        wrote = tr("Wrote {path} (seed {seed}).")
    say(wrote.format(path=output, seed=first))
    return 0


@_for_each_file
def describe(path: Path, document: Document, options: Namespace) -> int:
    if options.json:
        say(json.dumps(description(document)))
    else:
        say(path, *summary(document, options.units), "")
    return 0


@_for_each_file
def check(path: Path, document: Document, options: Namespace) -> int:
    broken = dict.fromkeys(
        explain(fault, options.units, numbered=True) for fault in audit(document)
    )
    for line in broken or [tr("No rule is broken.")]:
        say(f"{path}: {line}")
    return RULE_BROKEN if broken else 0


@_for_each_file
def analyse(path: Path, document: Document, options: Namespace) -> int:
    from skirmish_gui.analysis.fairness import fairness
    from skirmish_gui.text.fairness import comparison, disclaimer, pair_title

    pairs, table = fairness(document.layout), document.layout.table
    if options.json:
        say(json.dumps(fairness_description(pairs)))
        return 0
    say(path)
    for pair in pairs:
        say(f"  {pair_title(pair, table)}")
        say(*(f"    {line}" for line in comparison(pair, table, options.units)))
    if path is options.files[-1]:
        say(disclaimer())
    return 0


@_refusing
def export(options: Namespace) -> int:
    from skirmish_gui import export as exporting

    wanted = exporting.ExportOptions(
        paper=options.paper or exporting.default_paper(),
        unit=options.units,
        line_art=options.line_art,
        terrain_only=options.terrain_only,
        templates=options.templates,
        report=options.report,
        title=options.title,
        picture_pixels=options.pixels,
        map_only=options.map_only,
    )
    require_not_input(options.output, options.files)
    documents = [_open(path) for path in options.files]
    for warning in exporting.warnings(documents, wanted):
        warn(warning)
    with writing():
        exporting.export(documents, options.output, wanted)
    say(tr("Wrote {path}.").format(path=options.output))
    return 0


@_refusing
def collection(options: Namespace) -> int:
    pieces = _read_collection(options.files[0], options)
    if not options.json:
        say(*(owned_line(owned, options.units) for owned in pieces))
        return 0
    rows = [
        {
            "name": owned.name,
            "kind": owned.kind,
            "length": round(owned.footprint.length, 6),
            "width": round(owned.footprint.width, 6),
            "quantity": owned.quantity,
        }
        for owned in pieces
    ]
    say(json.dumps(rows))
    return 0
