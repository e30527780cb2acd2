"""What each subcommand does. Each returns its exit status."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import wraps
from pathlib import Path

from msgspec.structs import replace

from skirmish_gui.cli import BAD_INPUT
from skirmish_gui.model.collection import Collection
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Refusal
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.autoplay import finish
from skirmish_gui.rules.opening import Options, fresh_seed, new_game
from skirmish_gui.rules.stage import game_of
from skirmish_gui.storage import Saved, load, save
from skirmish_gui.storage.description import description, fairness_description
from skirmish_gui.storage.files import about
from skirmish_gui.storage.layout_file import SUFFIX
from skirmish_gui.text import tr
from skirmish_gui.text.conditions import substitution_note
from skirmish_gui.text.faults import explain, explain_all
from skirmish_gui.text.summary import owned_line, summary

RULE_BROKEN = 1

Subcommand = Callable[[Namespace], int]


def _remark(text: str) -> None:
    print(text, file=sys.stderr)


def _refusing(subcommand: Subcommand) -> Subcommand:
    @wraps(subcommand)
    def run(options: Namespace) -> int:
        try:
            return subcommand(options)
        except Refusal as refusal:
            _remark(explain_all(refusal, options.units))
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

    read = read_terrain_list(path)
    for notice in read.notices:
        _remark(f"{path}: {explain(notice, options.units)}")
    return read.pieces


def _set_up(wanted: Options, path: Path, options: Namespace) -> Document:
    document = new_game(wanted)
    for substitution in game_of(document).substitutions:
        _remark(f"{path}: {substitution_note(game_of(document), substitution)}")
    if not options.fair:
        return finish(document)
    from skirmish_gui.analysis.computer import fair_game
    from skirmish_gui.text.fairness import shortfall

    found = fair_game(document)
    if miss := shortfall(found.balance, options.units):
        _remark(f"{path}: {miss}")
    return found.document


@_refusing
def generate(options: Namespace) -> int:
    collection = options.collection and _read_collection(options.collection, options)
    wanted = Options(
        scenario=options.scenario, points=options.points, table=options.table, collection=collection
    )
    first, output = fresh_seed() if options.seed is None else options.seed, options.output
    if options.count is None:
        save(output, Saved(_set_up(replace(wanted, seed=first), output, options)))
        print(tr("Wrote {path} (seed {seed}).").format(path=output, seed=first))
        return 0
    for seed in range(first, first + options.count):
        path = output / f"{options.scenario}-{seed:06}{SUFFIX}"
        document = _set_up(replace(wanted, seed=seed), path, options)
        with about(output):
            output.mkdir(parents=True, exist_ok=True)
        # A new file can be rolled again, so only one that replaces another waits for the disk.
        save(path, Saved(document), durable=path.exists())
    print(
        tr("Wrote %n game(s) to {path}, from seed {seed}.", None, options.count).format(
            path=output, seed=first
        )
    )
    return 0


@_for_each_file
def describe(path: Path, document: Document, options: Namespace) -> int:
    if options.json:
        print(json.dumps(description(document)))
    else:
        print(path, *summary(document, options.units), "", sep="\n")
    return 0


@_for_each_file
def check(path: Path, document: Document, options: Namespace) -> int:
    broken = dict.fromkeys(
        explain(fault, options.units, numbered=True) for fault in audit(document)
    )
    for line in broken or [tr("No rule is broken.")]:
        print(f"{path}: {line}")
    return RULE_BROKEN if broken else 0


@_for_each_file
def analyse(path: Path, document: Document, options: Namespace) -> int:
    from skirmish_gui.analysis.fairness import fairness
    from skirmish_gui.text.fairness import comparison, disclaimer, pair_title

    pairs, table = fairness(document.layout), document.layout.table
    if options.json:
        print(json.dumps(fairness_description(pairs)))
        return 0
    print(path)
    for pair in pairs:
        print(f"  {pair_title(pair, table)}", *comparison(pair, table, options.units), sep="\n    ")
    if path is options.files[-1]:
        print(disclaimer())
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
    for path in exporting.export([_open(path) for path in options.files], options.output, wanted):
        print(tr("Wrote {path}.").format(path=path))
    return 0


@_refusing
def collection(options: Namespace) -> int:
    pieces = _read_collection(options.files[0], options)
    if not options.json:
        print(*(owned_line(owned, options.units) for owned in pieces), sep="\n")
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
    print(json.dumps(rows))
    return 0
