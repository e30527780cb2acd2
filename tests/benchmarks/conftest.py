"""Benchmarks print each figure beside its baseline and target. They never fail on time."""

import pytest

_rows = []


@pytest.fixture
def report():
    """report("drag step, p95", "1.2 ms", "full repaint 31 ms", "8 ms", met=True)"""

    def add(what, measured, baseline, target="", *, met=False):
        verdict = "met" if met else "MISSED"
        _rows.append((what, measured, baseline, target, verdict if target else ""))

    return add


def pytest_terminal_summary(terminalreporter):
    rows = [("What", "Measured", "Baseline in this run", "Target", ""), *_rows]
    widths = [max(len(row[column]) for row in rows) for column in range(5)]
    terminalreporter.section("figures")
    for row in rows:
        terminalreporter.line("  ".join(map(str.ljust, row, widths)).rstrip())
