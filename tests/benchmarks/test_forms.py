"""Each form and format against the nearest plainer one, on a usual table and on a large one."""

import numpy as np
import pytest

from skirmish_gui.export import ExportOptions, export
from skirmish_gui.model.board.place import PLACE_KINDS
from tests.benchmarks.timing import milliseconds
from tests.export.samples import TABLES, crowded
from tests.export.test_table_forms import place

QUICK, PICTURE = ExportOptions(form="quick"), ExportOptions(form="map-only")
# Each export and its baseline, as a suffix and options; then how many times as long it may take.
PAIRS = {
    "phone's pages, against the quick sheet": (
        ("pdf", ExportOptions(form="phone")),
        ("pdf", QUICK),
        4,
    ),
    "quick sheet from the east, against the south": (
        ("pdf", ExportOptions(form="quick", seat="east")),
        ("pdf", QUICK),
        1.5,
    ),
    "quick sheet as SVG, against PDF": (("svg", QUICK), ("pdf", QUICK), 4),
    "picture as JPEG, against PNG": (("jpg", PICTURE), ("png", PICTURE), 1),
}


def exported(documents, folder, suffix, options):
    """The median of the milliseconds, and the most kilobytes."""
    paths = [folder / f"{index}.{suffix}" for index in range(len(documents))]
    jobs = zip(documents, paths, strict=True)

    def export_next():
        document, path = next(jobs)
        export([document], path, options)

    times = milliseconds(export_next, len(paths))
    return np.median(times), max(path.stat().st_size for path in paths) / 1000


def described(time, size):
    return f"{time:.0f} ms, at most {size:.0f} kB"


@pytest.mark.parametrize("table", ["36x36", "72x48"])
def test_forms(qapp, tmp_path, report, table):
    documents = [place(kind, 6000, table=TABLES[table]) for kind in PLACE_KINDS]
    exported(documents, tmp_path, "pdf", QUICK)  # so that all find their art cached
    for name, (own, plainer, times) in PAIRS.items():
        taken, baseline = (exported(documents, tmp_path, *each) for each in (own, plainer))
        is_met = taken[0] <= times * baseline[0]
        report(
            f"{name}, {table}",
            described(*taken),
            described(*baseline),
            f"{times} times",
            met=is_met,
        )


@pytest.mark.parametrize("form", ["sheet", "quick"])
def test_sheets_of_large_places(qapp, tmp_path, report, form):
    seeds = range(6100, 6103)
    documents = [place(kind, seed, table=TABLES["72x48"]) for kind in PLACE_KINDS for seed in seeds]
    time, size = exported(documents, tmp_path, "pdf", ExportOptions(form=form))
    report(f"{form}, 18 places on 72x48", described(time, size), "", "500 kB", met=size < 500)


def test_phones_pages_of_a_crowd(qapp, tmp_path, report):
    options = ExportOptions(form="phone")
    few, many = (exported([crowded(count)], tmp_path, "pdf", options) for count in (50, 500))
    baseline = f"50 pieces: {described(*few)}"
    report(
        "phone's pages, 500 pieces",
        described(*many),
        baseline,
        "10 times",
        met=many[0] <= 10 * few[0],
    )


@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_mat_for_a_print_shop(qapp, tmp_path, report, suffix):
    village = [place("village", 6200, table=TABLES["72x48"])]
    coarse, fine = (
        exported(village, tmp_path, suffix, ExportOptions(form="mat", pixels_an_inch=pixels))
        for pixels in (50, 150)
    )
    baseline = f"at 50: {described(*coarse)}"
    report(
        f"mat of 72x48 at 150, {suffix}",
        described(*fine),
        baseline,
        "9 times",
        met=fine[0] <= 9 * coarse[0],
    )
