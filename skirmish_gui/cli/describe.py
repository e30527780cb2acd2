"""`skirmish describe`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from skirmish_gui.cli.arguments import add_json
from skirmish_gui.cli.layouts import add_files, for_each_file
from skirmish_gui.cli.output import say
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.storage.description import description
from skirmish_gui.text.evening import results_lines
from skirmish_gui.text.summary import summary


def add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    add_json(parser)


def run(options: Namespace) -> int:
    def describe(path: str, document: Document) -> None:
        if options.json:
            say(json.dumps(description(document)))
        else:
            say(path, *summary(document, options.units), "")

    def results(evening: Evening) -> Iterable[str]:
        return () if options.json else results_lines(evening)

    return for_each_file(options, describe, about_evening=results)
