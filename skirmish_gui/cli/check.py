"""`skirmish check`"""

from argparse import ArgumentParser, Namespace

from skirmish_gui.cli.layouts import add_files, for_each_file
from skirmish_gui.cli.output import say
from skirmish_gui.model.document import Document
from skirmish_gui.rules.audit import audit
from skirmish_gui.text import tr
from skirmish_gui.text.evening import shortages
from skirmish_gui.text.words.faults import explain

RULE_BROKEN = 1


def add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)


def run(options: Namespace) -> int:
    def check(path: str, document: Document) -> int:
        broken = [explain(fault, options.units, numbered=True) for fault in audit(document)]
        say(*(f"{path}: {line}" for line in dict.fromkeys(broken) or [tr("No rule is broken.")]))
        return RULE_BROKEN if broken else 0

    return for_each_file(options, check, about_evening=shortages)
