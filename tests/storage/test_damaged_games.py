"""Real saved games, damaged at random: each is refused, or else everything works on it."""

import json
import math
from copy import deepcopy
from pathlib import Path
from random import Random

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.battle.battle_moves import deployment_moves
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.storage.description import description
from skirmish_gui.storage.layout_file import Saved, decode, encode
from skirmish_gui.text.play.setup import log
from skirmish_gui.text.slides.replay import replay_frames
from skirmish_gui.text.summary import summary
from skirmish_gui.text.words.faults import explain, explain_all
from tests.builders import game_options
from tests.rules.random_player import fought_at_random, set_up_at_random

ODDITIES = [None, True, "", "{0}", [], {}, [[]], 0, -1, 1, 7, 1e-300, 9999, 10**400, math.nan]


def saved_games():
    samples = sorted((Path(__file__).parent / "samples").rglob("*.skirmish"))
    files = [path.read_bytes() for path in samples]
    for scenario in ("skirmish", "capture", "night-raid", "shrine"):
        steps = list(set_up_at_random(new_game(game_options(seed=3, scenario=scenario)), 3))
        chosen = steps[:: len(steps) // 4] + fought_at_random(steps[-1], 3)[::15]
        files += [encode(Saved(step, Secrets((1, 2)))) for step in chosen]
    return files


def slots(value, name=""):
    """Each place that holds a value, with the keys that lead to it. Long outlines count little."""
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys[:1] if name.endswith(("outline", "points", "traits")) else keys:
        inner = f"{name}.{key}" if isinstance(key, str) else name + "[]" * (name[-1] == "e")
        yield value, key, inner
        if isinstance(value[key], dict | list):
            yield from slots(value[key], inner)


def damaged(data, rng):
    fields = json.loads(data)
    for _ in range(rng.randint(1, 3)):
        places = list(slots(fields))
        holder, key, name = rng.choice(places)
        alike = [other[at] for other, at, called in places if called == name]
        how = rng.random()
        if how < 0.3:
            del holder[key]
        elif how < 0.5 and isinstance(holder, list):
            holder.insert(rng.randrange(len(holder)), deepcopy(holder[key]))
        else:
            holder[key] = deepcopy(rng.choice(alike if how < 0.75 else ODDITIES))
    return json.dumps(fields).encode()


def survives(data):
    """False if the file is refused. Any other exception is a failure."""
    try:
        saved = decode(data)
    except Refusal as refusal:
        assert explain_all(refusal)
        return False
    document = saved.document
    assert decode(encode(saved)) == saved
    json.dumps(description(document), allow_nan=False)
    assert all(map(explain, audit(document))) and list(summary(document, "cm"))
    if document.game:
        assert replay_frames(document, "in") and all(line.text for line in log(document, "in"))
        decode(encode(Saved(finish(document))))
    for player in document.game.sides if document.battle else ():
        deployment_moves(document, player)
    return True


def test_a_damaged_game_is_refused_or_works():
    rng, files = Random(1), saved_games()
    opened = [survives(damaged(rng.choice(files), rng)) for _ in range(300)]
    assert 40 < sum(opened) < 240
