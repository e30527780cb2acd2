"""A place keeps the distances of the scenario whose terrain it stands for."""

from itertools import combinations

import pytest
import shapely

from skirmish_gui.cli import main
from skirmish_gui.model.place import PLACE_KINDS
from skirmish_gui.storage.layout_file import decode
from tests.places.checks import FLAT, cover


@pytest.fixture
def generate(tmp_path):
    """Composes a place for a scenario, which is given as the insides of TOML inline tables."""

    def run(kind, *steps, options="--seed 1"):
        scenario, output = tmp_path / "ours.toml", tmp_path / "table.skirmish"
        tables = ",".join(f"{{{step}}}" for step in steps)
        scenario.write_text(f'name = "Ours"\nsides = ["A", "B"]\nsteps = [{tables}]')
        files = ["--scenario", str(scenario), "-o", str(output), "--force"]
        assert main(["generate", "--place", kind, *files, *options.split()]) == 0
        return decode(output.read_bytes()).document.layout

    return run


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_nothing_is_built_on_ground_that_is_kept_clear(generate, kind):
    layout = generate(kind, 'put="clear", at=[15, 18], radius=9', 'put="terrain"')
    clear = shapely.Point(15, 18).buffer(8.99)
    assert [piece.kind for piece in layout.pieces if piece.polygon.intersects(clear)] == []
    assert cover(layout) > 0.15


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_not_even_a_road_or_a_stream_crosses_a_small_clearing(generate, kind):
    steps = 'put="clear", within={centre=4}', 'put="terrain"'
    layout = generate(kind, *steps, options="--seed 2 --water yes")
    clear = shapely.Point(18, 18).buffer(3.99)
    assert [piece.kind for piece in layout.pieces if piece.polygon.intersects(clear)] == []


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_pieces_keep_the_gap_that_the_scenario_asks_between_them(generate, kind):
    layout = generate(kind, 'put="terrain", id="land", beyond={land=3}')
    joined = {*FLAT, "torii", "gate", "wall"}  # these meet each other by their nature
    pairs = [(a, b) for a, b in combinations(layout.pieces, 2) if not {a.kind, b.kind} <= joined]
    assert len(pairs) > 10
    assert [(a.kind, b.kind) for a, b in pairs if a.polygon.distance(b.polygon) < 3] == []
