"""`skirmish scenarios`"""

import json
from argparse import ArgumentParser, Namespace

from skirmish_gui.cli.arguments import add_json
from skirmish_gui.cli.output import say, warn
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.text import in_language
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.rules.scenario_warnings import scenario_warnings
from skirmish_gui.storage.description import side_names
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.storage.user_data import UserData
from skirmish_gui.text import tr
from skirmish_gui.text.summary import scenario_line, scenario_summary
from skirmish_gui.text.words.faults import explain, explain_all
from skirmish_gui.ui.core.preferences import home


def add_arguments(parser: ArgumentParser) -> None:
    about = tr("a scenario to check and explain: its name, or a .toml file")
    parser.add_argument("scenario", nargs="?", metavar="NAME|FILE", help=about)
    add_json(parser)


def _as_json(scenario: Scenario) -> dict[str, object]:
    return {
        "id": scenario.id,
        "name": in_language(scenario.name),
        "sides": side_names(scenario, ("",) * scenario.side_counts[-1]),
        "goal": in_language(scenario.goal),
        "from_book": scenario.from_book,
    }


def run(options: Namespace) -> int:
    folder = UserData(home()).scenarios
    found = [folder.find(options.scenario)] if options.scenario else list(built_in().values())
    for read in () if options.scenario else folder.read_all():
        if isinstance(read, Refusal):
            warn(explain_all(read, options.units))
        else:
            found.append(read)
    if options.json:
        say(json.dumps(list(map(_as_json, found))))
    elif options.scenario:
        say(*scenario_summary(found[0], options.units))
        for fault in scenario_warnings(found[0]):
            warn(explain(fault, options.units))
    else:
        say(*map(scenario_line, found), "")
        say(tr("Your own scenarios go in {folder}").format(folder=folder.path))
    return 0
