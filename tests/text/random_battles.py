"""Scenarios made up at random, with every way to score and to bring a band on."""

import msgspec

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.storage.scenario_file import decode_scenario
from tests.builders import set_up
from tests.rules.random_scenarios import random_scenario


def _award(rng, steps, sides):
    kinds = ["hold", "carry", "hold or carry", "figures in"] * 2
    kind = rng.choice([*kinds, "leave", "kill leader", "leader alive", "other"])
    award = {"for": kind, "points": rng.choice([1, 2, 3, 5, 10])}
    if kind in kinds:
        puts = ["marker"] if "carry" in kind else ["marker", "piece", "area"]
        names = [step["id"] for step in steps if step["put"] in puts]
        award["what"] = rng.choice(names if "carry" in kind else [*names, "enemy half"])
    if kind == "hold" and rng.random() < 0.2:
        award["what"] = "quarters"
    if kind in ("hold", "figures in") and rng.random() < 0.35:
        award |= {"each_turn": True, "from_turn": rng.randint(1, 3)}
    if kind == "other":
        award |= {"text": "A poem recited", "counted": rng.random() < 0.5}
    if rng.random() < 0.2:
        award["by"] = rng.choice(sides)
    if rng.random() < 0.15:
        award["then"] = rng.choice(["ends", "wins", "wins at the end"])
    return award


def _side(rng):
    rules = {"points_percent": rng.choice([100, 100, 100, 50, 150, 200])}
    if rng.random() < 0.15:
        rules["figures"] = rng.choice([1, 2, 3, 7, 12])
    if rng.random() < 0.2:
        rules["reserves"] = {"percent": rng.choice([30, 50, 100]), "waves": rng.randint(1, 2)}
        rules["reserves"] |= rng.choice([{}, {"on": 4}, {"rolled_edge": True}])
    return rules


def _plain_values(rng):
    values = random_scenario(rng)
    steps = [step for step in values["steps"] if step["put"] != "zone"]
    if not any(step["put"] == "homes" for step in steps):
        steps.append({"put": "homes", "from": [rng.choice(["edges", "corners"])]})
    prize = {"put": "marker", "id": "loot", "count": rng.randint(1, 3), "within": {"centre": 9}}
    prize |= {"radius": rng.choice([0, 0, 3]), "hidden": prize["count"] > 1 and rng.random() < 0.3}
    steps += [prize, {"put": "zone", "within": {"home": rng.randint(2, 6)}}]
    if rng.random() < 0.3:
        steps.append({"put": "area", "id": "yard", "within": {"centre": rng.randint(2, 6)}})
    if rng.random() < 0.3:
        steps.append({"put": "exit", "within": {rng.choice(["home", "enemy home"]): 1}})
    sides = values["sides"]
    return values | {
        "steps": steps,
        "turns": rng.choice(["d6+6", "d6+6", 6, 8, 15, "none"]),
        "standard_points": rng.random() < 0.8,
        "secret_tasks": rng.random() < 0.15,
        "side": {side: _side(rng) for side in sides},
        "scoring": [_award(rng, steps, sides) for _ in range(rng.randint(1, 3))],
    }


def random_table(rng):
    """Tries until a scenario is valid and fits."""
    while True:
        try:
            scenario = decode_scenario(msgspec.toml.encode(_plain_values(rng)), "random")
            return set_up(scenario, seed=rng.randrange(1000), table=None)
        except Refusal:
            continue
