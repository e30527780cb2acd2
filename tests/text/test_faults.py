import ast
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from string import Formatter

import skirmish_gui
from skirmish_gui.model.basics.faults import Cause, Fault, Inches
from skirmish_gui.rules.faults import Rule
from skirmish_gui.text.words.faults import explain
from tests.builders import block

PACKAGE = Path(skirmish_gui.__file__).parent
MODULES = [
    import_module(each.name)
    for each in walk_packages([str(PACKAGE)], "skirmish_gui.")
    if "__main__" not in each.name
]
FAMILIES = {family.__name__: family for family in Cause.__subclasses__()}


def fault_calls():
    """The causes named in each `Fault(...)` of the source, and the facts given with them."""
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Fault":
                for part in ast.walk(node.args[0]):
                    family = getattr(getattr(part, "value", None), "id", "")
                    if isinstance(part, ast.Attribute) and family in FAMILIES:
                        yield FAMILIES[family][part.attr], {word.arg for word in node.keywords}


def test_no_two_causes_share_a_sentence():
    """An enumeration would make the second an alias of the first."""
    assert [
        name for name, family in FAMILIES.items() if len(family) < len(family.__members__)
    ] == []
    assert "Rule" in FAMILIES


def test_every_sentence_gets_the_facts_that_it_needs():
    calls = [(cause, facts) for cause, facts in fault_calls() if None not in facts]
    assert len(calls) > 80
    for cause, facts in calls:
        assert {name for _, name, _, _ in Formatter().parse(cause.value) if name} <= facts, cause


def test_lengths_come_in_the_users_unit_and_names_stay_as_typed():
    fault = Fault(Rule.NEAR_PIECE, piece=block(1, name="{gap} %n"), other=block(2), gap=Inches(1))
    assert explain(fault, "cm") == "{gap} %n must stay 2.54 cm from House."
    assert explain(fault, numbered=True) == "{gap} %n (#1) must stay 1″ from House (#2)."
