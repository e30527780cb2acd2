"""`skirmish collection`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from skirmish_gui.cli.arguments import add_json
from skirmish_gui.cli.output import say, warn
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.storage.files import naming_file
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.storage.terrain_list.faults import ListFault
from skirmish_gui.text import tr
from skirmish_gui.text.summary import owned_line
from skirmish_gui.text.words.faults import explain


def add_encoding(parser: ArgumentParser) -> None:
    about = tr("the terrain list's encoding, such as cp1251; by default it is guessed")
    parser.add_argument("--encoding", metavar="NAME", help=about)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_json(parser)
    add_encoding(parser)


def _read_list(path: Path, options: Namespace) -> Collection:
    try:
        read = read_terrain_list(path, encoding=options.encoding)
    except Refusal as refusal:
        if refusal.faults[-1].cause is ListFault.GUESSED_ENCODING:
            raise Refusal(*refusal.faults, Fault(ListFault.ENCODING_OPTION)) from refusal
        raise
    notices = list(read.notices)
    if read.guessed_encoding:
        notices.append(Fault(ListFault.ENCODING_OPTION))
    if read.assumed_unit and options.units != "in":
        notices.append(Fault(ListFault.INCHES_ASSUMED))
    for notice in notices:
        warn(f"{path}: {explain(notice, options.units)}")
    return read.pieces


def read_collection(path: Path, options: Namespace, *, may_be_empty: bool = False) -> Collection:
    """Read a shelf to build from. An empty one is refused, because it gives only bare tables."""
    pieces = _read_list(path, options)
    if not may_be_empty and not any(owned.quantity for owned in pieces):
        with naming_file(path):
            raise Refusal(Fault(ListFault.NOTHING_OWNED))
    return pieces


def run(options: Namespace) -> int:
    pieces = _read_list(options.file, options)
    if not options.json:
        say(*(owned_line(owned, options.units) for owned in pieces))
        return 0
    rows = [
        {
            "name": owned.name,
            "kind": owned.kind,
            "length": round(owned.sides[0], 6),
            "width": round(owned.sides[1], 6),
            "quantity": owned.quantity,
            **({"section": owned.shape} if owned.section else {}),
            **({"angle": owned.section.angle} if owned.section and owned.shape == "bend" else {}),
        }
        for owned in pieces
    ]
    say(json.dumps(rows))
    return 0
