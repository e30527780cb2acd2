"""The real command, timed from outside, start-up included."""

import os
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest

from skirmish_gui.model.document import Document
from skirmish_gui.storage import Saved, save
from tests.benchmarks import scenes

GAMES = 1000
PATIENCE = 60  # seconds

COPY = """
import pathlib, sys
source, target = map(pathlib.Path, sys.argv[1:])
target.mkdir()
for path in source.iterdir():
    (target / path.name).write_bytes(path.read_bytes())
"""
READ = """
import json, sys, shapely
print(sum(shapely.Polygon(p["outline"]).is_valid for p in json.load(open(sys.argv[1]))["pieces"]))
"""


def timed(*arguments):
    """The finished process, its seconds on the clock, and its seconds of processor time."""
    start, used = time.perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, timeout=PATIENCE)
    used = sum(os.times()[2:4]) - used
    return done, time.perf_counter() - start, used


def skirmish(*arguments):
    return timed("-m", "skirmish_gui", *arguments)


@pytest.mark.parametrize(("table", "points"), [("36x36", 200), ("24x24", 300), ("72x48", 300)])
def test_generate(report, tmp_path, table, points):
    games, options = tmp_path / "games", ("--table", table, "--points", points, "--seed", 50_000)
    _, seconds, used = skirmish("generate", "--count", GAMES, "-o", games, *options)
    _, copying, _ = timed("-c", COPY, games, tmp_path / "copies")
    checked, _, _ = skirmish("check", *games.iterdir())
    assert checked.stdout.count(b"No rule is broken") == GAMES
    report(
        f"generate --count {GAMES}, {table}, {points} points",
        f"{GAMES / seconds:.0f} games/s ({used:.1f} s of processor time)",
        f"copying the files {GAMES / copying:.0f}/s",
        "100 games/s",
        met=GAMES / seconds >= 100,
    )


LAYOUTS = {
    "8 pieces": lambda: scenes.standard(11),
    "500 pieces, 100,000 points": lambda: scenes.at_the_limits(11),
    "the same in a heap": lambda: scenes.crammed(scenes.at_the_limits(11), 10),
}


@pytest.fixture(scope="module", params=LAYOUTS)
def named_file(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("layouts") / "table.skirmish"
    save(path, Saved(Document(LAYOUTS[request.param]())))
    return request.param, path


@pytest.mark.parametrize(
    ("command", "target"), [("describe --json", 2), ("check", 2), ("analyse --json", 10)]
)
def test_reading(report, named_file, command, target):
    name, path = named_file
    baseline = f"json and shapely alone {timed('-c', READ, path)[1]:.2f} s"
    try:
        done, seconds, used = skirmish(*command.split(), path)
    except subprocess.TimeoutExpired:
        report(f"{command}, {name}", f"over {PATIENCE} s", baseline, f"{target} s", met=False)
        return
    assert done.stdout and not done.stderr
    measured = f"{seconds:.2f} s ({used:.2f} of processor time)"
    report(f"{command}, {name}", measured, baseline, f"{target} s", met=seconds <= target)


@pytest.mark.parametrize("suffix", ["pdf", "png"])
def test_export_grows_slowly(report, tmp_path, suffix):
    layouts = {
        "8": scenes.standard(12),
        "80": scenes.of_every_kind(21, 80),
        "500": scenes.of_every_kind(22, 500),
        "500 of 200 points": scenes.at_the_limits(12),
    }
    times = {name: [] for name in layouts}
    for name, layout in layouts.items():
        save(tmp_path / name, Saved(Document(layout)))
    for name in [*layouts] * 5:
        times[name].append(
            skirmish("export", tmp_path / name, "-o", tmp_path / f"{name}.{suffix}")[1]
        )
    least = np.median(times.pop("8"))
    for name, samples in times.items():
        ratio, size = (
            np.median(samples) / least,
            (tmp_path / f"{name}.{suffix}").stat().st_size / 1e6,
        )
        most = 1.5 if name == "80" else 4
        report(
            f"export {name} pieces, {suffix}",
            f"{ratio:.2f}×, {size:.1f} MB",
            f"8 pieces {least:.2f} s",
            f"{most}×" if suffix == "pdf" else "",
            met=ratio <= most and size <= 5,
        )


@pytest.mark.parametrize("kinds", [("wood",), ("marsh",), ("wood", "house", "marsh", "field")])
def test_a_stack_of_large_pieces(report, tmp_path, kinds):
    save(path := tmp_path / "stack", Saved(Document(scenes.stacked_woods(7, 120, kinds))))
    start, most = time.perf_counter(), 0
    command = [sys.executable, "-m", "skirmish_gui", "analyse", path]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, process.memory_info().rss / 1e6)
            time.sleep(0.01)
    seconds, outcome = time.perf_counter() - start, "refused" if process.returncode else "answered"
    baseline = f"json and shapely alone {timed('-c', READ, path)[1]:.2f} s"
    what = f"analyse 500 of 200″: {', '.join(kinds)}"
    report(
        what,
        f"{outcome} in {seconds:.1f} s, {most:.0f} MB",
        baseline,
        "10 s, 500 MB",
        met=seconds <= 10 and most <= 500,
    )
