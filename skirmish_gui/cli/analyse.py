"""`skirmish analyse`"""

import json
from argparse import ArgumentParser, Namespace

from skirmish_gui.analysis.balance.side_figures import Comparison, fairness
from skirmish_gui.cli.arguments import add_json
from skirmish_gui.cli.layouts import add_files, for_each_file
from skirmish_gui.cli.output import say
from skirmish_gui.model.basics.geometry import main_outline
from skirmish_gui.model.board.table import COLOURS
from skirmish_gui.model.document import Document
from skirmish_gui.text.board.fairness import comparison, comparison_title, disclaimer


def add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    add_json(parser)


def pair_json(pair: Comparison) -> dict[str, object]:
    sides = [
        {
            "name": side.zone.home or COLOURS[side.zone.player or 0],
            "player": side.zone.player,
            "polygon": main_outline(side.zone.area).tolist(),
            "hidden": side.hidden,
            "route": side.route and round(side.route.cost, 4),
        }
        for side in pair.sides
    ]
    return {"type": pair.type, "sides": sides}


def run(options: Namespace) -> int:
    def analyse(path: str, document: Document) -> None:
        pairs, table = fairness(document.layout), document.layout.table
        if options.json:
            say(json.dumps({"pairs": [pair_json(pair) for pair in pairs]}))
            return
        say(path)
        for pair in pairs:
            say(f"  {comparison_title(pair, table, document.game)}")
            say(*(f"    {line}" for line in comparison(pair, table, document.game, options.units)))

    status = for_each_file(options, analyse)
    if not (options.json or status):
        say(disclaimer())
    return status
