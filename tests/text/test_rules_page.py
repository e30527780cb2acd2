"""The rules page agrees with the program's tables."""

from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.terrain.kinds import KINDS, SIGHTS
from skirmish_gui.text.words.names import kind_name


def test_the_rules_page_gives_the_traits_of_every_kind():
    lines = resource("manual", "rules.md").read_text(encoding="utf-8").lower().splitlines()
    rows = [line.strip("| ").split(" | ") for line in lines if line.startswith("|")]
    listed = {
        name: tuple(row[1:])
        for row in rows
        if len(row) == 3 and row[1] in SIGHTS
        for name in row[0].split(", ")
    }
    assert listed == {kind_name(name).lower(): (k.sight, k.going) for name, k in KINDS.items()}
