import ast
from enum import Enum
from importlib import import_module
from pathlib import Path
from string import Formatter

import skirmish_gui
from skirmish_gui.model.faults import Fault, Inches
from skirmish_gui.rules.faults import Rule
from skirmish_gui.text.faults import WORDING, explain
from tests.builders import block

PACKAGE = Path(skirmish_gui.__file__).parent
FAMILIES = {type(cause).__name__: type(cause) for cause in WORDING}


def fault_calls():
    """The causes named in each `Fault(...)` of the source, and the facts given with them."""
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Fault":
                for part in ast.walk(node.args[0]):
                    family = getattr(getattr(part, "value", None), "id", "")
                    if isinstance(part, ast.Attribute) and family in FAMILIES:
                        yield FAMILIES[family][part.attr], {word.arg for word in node.keywords}


def test_every_cause_has_words():
    modules = (
        import_module(f"skirmish_gui.{layer}.{path.stem}")
        for layer in ("model", "rules", "storage")
        for path in (PACKAGE / layer).glob("[a-z]*.py")
    )
    families = {
        value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, type(Enum)) and name.endswith(("Rule", "Fault", "Unsound"))
    }
    assert {cause for family in families for cause in family} <= WORDING.keys()
    assert Rule in families


def test_every_sentence_gets_the_facts_that_it_needs():
    calls = [(cause, facts) for cause, facts in fault_calls() if None not in facts]
    assert len(calls) > 80
    for cause, facts in calls:
        assert {name for _, name, _, _ in Formatter().parse(WORDING[cause]) if name} <= facts, cause


def test_lengths_come_in_the_users_unit_and_names_stay_as_typed():
    fault = Fault(Rule.NEAR_PIECE, piece=block(1, name="{gap} %n"), other=block(2), gap=Inches(1))
    assert explain(fault, "cm") == "{gap} %n must stay 2.54 cm from House."
    assert explain(fault, numbered=True) == "{gap} %n (#1) must stay 1″ from House (#2)."
